"""How quickly one server answers many readers while a run goes on.

    python -m benchmarks.load [--readers 50] [--think 2] [--seconds 60] [--sqlite]

The home holds seven generators' runs of 3,000 clips each and 30 nights of `core`, with random
scores. A worker does a run of 2,016 clips meanwhile. Each address is read once beforehand, which is
timed apart. Then the readers choose by `MIX`: with random pauses, and then with none.

The home is on PostgreSQL, without ratings or keys. The readers ask for status (35%), lists of clips
(20%), pages (20%), markets' answers (15%) and scorecards (10%). Of all that, 42% is about the
run that is under way, of which the server keeps nothing.
"""

import argparse
import http.client
import random
import tempfile
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, nullcontext
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from sqlalchemy import text

from auditor import DIMENSIONS, Auditor, Settings
from auditor.domain.plan import VARIANTS
from auditor.runs.suites.records import Selection
from auditor.store.tables import ClipRow, VerdictRow, table_of
from benchmarks.cluster import Cluster, conclude, cpu_seconds, submit
from benchmarks.scorecard_scale import GENERATORS, VIDEO, store
from benchmarks.vendors import vendors
from tests.support.postgres import postgres
from tests.support.processes import until
from tests.support.seeding import Seeded, verdicts_of

P95_MS, PROMPTS, NIGHTS = 250, 1000, 30
#: Each address, with its share of a hundred requests. `live` is the run that is under way.
MIX = {
    "/v1/runs/live": 20,
    "/runs/live/progress": 10,
    "/v1/runs": 5,
    "/v1/runs/live/clips?status=judged": 10,
    "/v1/runs/{run}/clips?market={market}&worst=element": 10,
    "/v1/runs/{run}/scorecard": 8,
    "/v1/runs/live/scorecard": 2,
    "/v1/markets/{market}": 12,
    "/v1/markets": 3,
    "/": 4,
    "/runs": 2,
    "/runs/{run}": 4,
    "/runs/{run}/clips": 4,
    "/markets/{market}": 6,
}


class Read(NamedTuple):
    kind: str
    status: int
    ms: float


def seed(settings: Settings) -> dict[str, list[str]]:
    """Fill the home, and give the values for the addresses' blanks."""
    runs = [f"run-{generator + 1}" for generator in range(GENERATORS)]
    with Auditor(settings) as auditor:
        full, core = (auditor.prompts.plans(Selection(name)) for name in ("full", "core"))
        plans = random.Random(0).sample(full, PROMPTS)
        for generator, name in enumerate(runs):
            store(auditor, name, generator, plans, VARIANTS, 0)
        for night in range(1, NIGHTS + 1):
            store(auditor, f"night-{night}", 0, core, ("base",), night)
        said = verdicts_of(Seeded("", scores=dict.fromkeys(DIMENSIONS, 0.2), intruder="chess"))
        with auditor._store.database.begin() as connection:
            # Pages show evidence and these facts, which `store` leaves out.
            video = VIDEO | {"still": False, "frames": 81, "fps": 16, "media_type": "video/mp4"}
            connection.execute(table_of(ClipRow).update(), {"video": video})
            connection.execute(
                table_of(VerdictRow).update(), {"body": said.model_dump(mode="json")}
            )
            if settings.database_url:
                connection.execute(text("ANALYZE"))
    return {"run": runs, "market": sorted({plan.market for plan in plans})}


def read(connection: http.client.HTTPConnection, kind: str, **blanks: str) -> Read:
    began = time.perf_counter()
    connection.request("GET", kind.format(**blanks))
    reply = connection.getresponse()
    reply.read()
    if reply.status >= 500:
        connection.close()
    return Read(kind, reply.status, 1000 * (time.perf_counter() - began))


def reader(
    port: int, number: int, blanks: dict[str, list[str]], think: float, end: float
) -> list[Read]:
    chance, reads = random.Random(number), []
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=120)) as connection:
        while time.monotonic() + (pause := think * chance.uniform(0, 2)) < end:
            time.sleep(pause)
            if pause > 4:
                # The server closes a connection that has rested for five seconds.
                connection.close()
            (kind,) = chance.choices([*MIX], [*MIX.values()])
            chosen = {name: chance.choice(values) for name, values in blanks.items()}
            reads.append(read(connection, kind, **chosen))
    return reads


def first_reads(port: int, blanks: dict[str, list[str]]) -> dict[str, int]:
    """The slowest first answer at each kind of address, with nothing kept and nobody else there."""
    runs, markets = blanks["run"], blanks["market"]
    pairs = [{"run": runs[n % len(runs)], "market": market} for n, market in enumerate(markets)]
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=120)) as connection:
        return {
            kind: round(
                max(
                    read(connection, kind, **pair).ms
                    for pair in pairs[: None if "{" in kind else 1]
                )
            )
            for kind in MIX
        }


def crowd(
    port: int, pid: int, blanks: dict[str, list[str]], readers: int, think: float, seconds: float
) -> dict[str, Any]:
    began, cpu = time.monotonic(), cpu_seconds(pid)
    with ThreadPoolExecutor(readers) as pool:
        each = pool.map(lambda n: reader(port, n, blanks, think, began + seconds), range(readers))
        reads = [one for own in each for one in own]
    by_kind = defaultdict(list)
    for one in reads:
        by_kind[one.kind].append(one.ms)
    p50, p95, p99 = np.percentile([one.ms for one in reads], [50, 95, 99])
    return {
        "mean_pause_seconds": think,
        "requests_a_second": round(len(reads) / (time.monotonic() - began), 1),
        "statuses": Counter(one.status for one in reads),
        "ms": {"p50": round(p50), "p95": round(p95), "p99": round(p99)},
        "server_cpu_ms_a_request": round(1000 * (cpu_seconds(pid) - cpu) / len(reads), 1),
        "p95_ms": {kind: round(np.percentile(by_kind[kind], 95)) for kind in MIX if by_kind[kind]},
    }


def measure(options: argparse.Namespace, folder: Path, url: str | None) -> tuple[dict, list[str]]:
    blanks = seed(Settings(home=folder / "home", database_url=url))
    with (
        vendors(2, 2) as world,
        Cluster(folder, world.config(16, 16), url, hosted_slots=16) as cluster,
    ):
        client = cluster.serve()
        cluster.workers("worker")
        submit(client, 2000, "live")

        def judged() -> int:
            return client.get("/v1/runs/live").json()["counts"]["judged"]

        before = until(judged)
        port, pid = client.base_url.port, cluster.processes["server"].pid
        found: dict[str, Any] = {"readers": options.readers}
        found["first_reads_ms"] = first_reads(port, blanks)
        for name, think, share in (("with_pauses", options.think, 1), ("without_pauses", 0, 1 / 3)):
            found[name] = crowd(port, pid, blanks, options.readers, think, share * options.seconds)
        found["clips_judged_meanwhile"] = judged() - before
        running = client.get("/v1/runs/live").json()["status"] == "running"
        broken = cluster.troubles()
    promises = {
        "The run goes on throughout": running and found["clips_judged_meanwhile"] > 0,
        "Every answer is a 200": {
            *found["with_pauses"]["statuses"],
            *found["without_pauses"]["statuses"],
        }
        == {200},
        f"With pauses, p95 is under {P95_MS} ms": found["with_pauses"]["ms"]["p95"] < P95_MS,
    }
    return found, broken + [promise for promise, kept in promises.items() if not kept]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--readers", type=int, default=50)
    parser.add_argument("--think", type=float, default=2, help="A reader's mean pause, in seconds.")
    parser.add_argument("--seconds", type=float, default=60, help="A third as long without pauses.")
    parser.add_argument("--sqlite", action="store_true", help="In place of PostgreSQL.")
    options = parser.parse_args()
    database = nullcontext() if options.sqlite else postgres()
    with tempfile.TemporaryDirectory() as folder, database as server:
        conclude(*measure(options, Path(folder), server and server.url))


if __name__ == "__main__":
    main()
