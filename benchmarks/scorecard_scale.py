"""Measure the time and memory of scorecards and market answers as the stored clips grow.

    python -m benchmarks.scorecard_scale [--clips 21000 210000] [--nights 365] [--home DIR]

The scores are random. Plans are the bank's own, so that rows have their real size. Each call is
the first in a process of its own, with its modules imported and the database open, as in a server
that has just started, so no kept answer helps it. Linux and macOS only.

`unsummarised` is a scorecard of runs that no server saw end and that nobody has read, as after an
upgrade. It leaves the runs' summaries, which the other calls find.

The database is SQLite, with seven generators in three variants, or a year of nightly `core` runs.
The time runs through to JSON, and memory is the growth of the process's peak.
"""

import argparse
import gc
import resource
import shutil
import sys
import tempfile
import time
from datetime import timedelta
from itertools import product
from pathlib import Path
from statistics import fmean

import numpy as np

from auditor import DIMENSIONS, Auditor, Plan, Settings
from auditor.domain.dimensions import in_groups
from auditor.domain.plan import FACETS, VARIANTS
from auditor.runs.suites.records import Selection
from auditor.store.rows import new_id, plan_row
from auditor.store.tables import ClipRow, PlanRow, RunRow, ScoreRow, VerdictRow, now, table_of
from benchmarks.decode_memory import in_new_process

GENERATORS, MARKET = 7, "JP"
GENERATION = {"model": "random", "sent": {"prompt": "x" * 200}, "seconds": 1, "seed_honoured": True}
VIDEO = {"seconds": 5.0, "width": 832, "height": 480, "has_audio": True}
VIDEO |= {"still": False, "frames": 80, "fps": 16, "media_type": "video/mp4"}
#: The market's page opens its worst clips, so a verdict must be well formed.
UNREAD = {name: {"status": "not_assessed", "reason": "-"} for name in DIMENSIONS}


def store(
    auditor: Auditor, name: str, generator: int, plans: list[Plan], variants: tuple, days_ago: int
) -> None:
    """Straight into the tables, and without evidence, which no statistic reads."""
    random = np.random.default_rng([generator, days_ago])
    maker = f"generator-{generator + 1}"
    run = RunRow(
        id=new_id(), kind="suite", name=name, status="done", generator=maker,
        created_at=now() - timedelta(days=days_ago), finished_at=now(),
        judge="random", judge_profile={}, fingerprint="0" * 16,
        judge_card={"makeup": {}, "screening": False},
    )  # fmt: skip
    verdicts, scores, clips = [], [], []
    for position, (plan, variant) in enumerate(product(plans, variants)):
        level = 0.8 - 0.03 * generator - 0.01 * (ord(plan.market[0]) - ord("A"))
        level += {"base": 0, "no_geo": -0.1, "enriched": 0.05}[variant]
        drawn = level + random.normal(0, 0.15) + random.normal(0, 0.2, len(DIMENSIONS))
        values = dict(zip(DIMENSIONS, drawn.clip(0, 1).round(2).tolist(), strict=True))
        mean = round(fmean(values[facet] for facet in FACETS), 2)
        values |= dict.fromkeys(in_groups("overall"), mean)
        refused, verdict = random.random() < 0.01, new_id()
        intruder = plan.look_alikes[0] if values["element"] < 0.25 else None
        findings = [{"dimension": "element", "text": "Wrong.", "intruder": intruder}]
        verdicts.append(
            {"id": verdict, "sha256": verdict * 2, "plan_hash": "", "fingerprint": run.fingerprint}
            | {
                "complete": True,
                "created_at": run.created_at,
            }
            | {"body": {"scores": UNREAD, "findings": findings}}
        )
        scores.append(
            values
            | {"verdict_id": verdict, "statuses": "s" * len(values)}
            | {"intruders": intruder and [intruder]}
            | {"triage": "fix" if intruder else "nothing_found"}
            | {"summary": f"Looks like {intruder}, not {plan.element}."}
        )
        clips.append(
            {"id": new_id(), "run_id": run.id, "prompt_id": plan.id, "position": position}
            | {"generator": maker, "variant": variant, "seed": 0, "sha256": verdict * 2}
            | {"status": "refused" if refused else "judged", "generation": GENERATION}
            | {"verdict_id": None if refused else verdict, "video": VIDEO}
        )
    own = [plan_row(run.id, plan).model_dump() for plan in plans]
    tables = {RunRow: [run.model_dump()], PlanRow: own, VerdictRow: verdicts, ScoreRow: scores}
    with auditor._store.database.begin() as connection:
        for model, rows in (tables | {ClipRow: clips}).items():
            connection.execute(table_of(model).insert(), rows)


def seed_study(home: Path, clips: int) -> list[str]:
    """A run for each generator, in three variants. The bank's prompts repeat under new ids."""
    with Auditor(Settings(home=home, database_url=None)) as auditor:
        bank = auditor.prompts.plans(Selection("full"))
        order = np.random.default_rng(0).permutation(len(bank))
        plans = [
            (plan := bank[order[i % len(bank)]]).model_copy(update={"id": f"{plan.id}-{i}"})
            for i in range(clips // GENERATORS // len(VARIANTS))
        ]
        names = [f"run-{generator + 1}" for generator in range(GENERATORS)]
        for generator, name in enumerate(names):
            if not auditor._store.runs.named(name):
                store(auditor, name, generator, plans, VARIANTS, 0)
    return names


def seed_nights(home: Path, nights: int) -> list[str]:
    """The `core` suite every night, from one generator."""
    with Auditor(Settings(home=home, database_url=None)) as auditor:
        plans = auditor.prompts.plans(Selection("core"))
        for night in range(nights):
            if not auditor._store.runs.named(f"night-{night}"):
                store(auditor, f"night-{night}", 0, plans, ("base",), night)
    return ["night-0"]


def measure(home: Path, call: str, runs: list[str]) -> tuple[float, float, float]:
    """Seconds by the clock and of the CPU, through to JSON, and the MB that the peak grew by."""
    from fastapi.testclient import TestClient

    from auditor_api.rest import create_app
    from auditor_api.web.warming import warm

    with Auditor(Settings(home=home, database_url=None)) as auditor:
        scorecards = auditor.scorecards
        auditor._store.database.connect().close()
        client = TestClient(
            create_app(auditor), base_url="http://localhost", client=("127.0.0.1", 1)
        )
        # As `auditor serve` does before it listens.
        warm()
        client.get("/healthz")
        gc.collect()
        gc.freeze()
        if call == "unsummarised":
            shutil.rmtree(home / ".summaries", ignore_errors=True)
            call = "scorecard"
        arguments = {"scorecard": [runs], "market": [MARKET]}.get(call, [])
        before, start, cpu = _peak(), time.perf_counter(), time.process_time()
        if call == "page":
            client.get(f"/markets/{MARKET}").raise_for_status()
        else:
            getattr(scorecards, call)(*arguments).model_dump_json()
        return time.perf_counter() - start, time.process_time() - cpu, _peak() - before


def _peak() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak * (1 if sys.platform == "darwin" else 1024) / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--clips", type=int, nargs="*", default=[21_000, 210_000])
    parser.add_argument("--nights", type=int, default=365, help="0 leaves the nightly runs out.")
    parser.add_argument("--repeats", type=int, default=3, help="The median is shown.")
    parser.add_argument("--home", type=Path, help="Keep the databases here, for the next time.")
    options = parser.parse_args()
    cases = [(f"{clips:,} clips", seed_study, clips) for clips in options.clips]
    cases += [(f"{options.nights} nights of core", seed_nights, options.nights)] * bool(
        options.nights
    )
    calls = ("unsummarised", "scorecard", "market", "page", "markets", "overview")
    print(f"| stored | {' | '.join(calls)} |\n|---|{'---|' * len(calls)}")
    with tempfile.TemporaryDirectory() as folder:
        for label, seed, size in cases:
            home = (options.home or Path(folder)) / f"{seed.__name__}-{size}"
            # A child starts with its parent's peak, so the parent does no heavy work.
            runs = in_new_process(seed, home, size)
            cells = []
            for call in calls:
                tries = [in_new_process(measure, home, call, runs) for _ in range(options.repeats)]
                clock, cpu, memory = np.median(tries, axis=0)
                cells.append(f"{clock * 1000:,.0f} ms ({cpu * 1000:,.0f} of CPU), {memory:.0f} MB")
            print(f"| {label} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
