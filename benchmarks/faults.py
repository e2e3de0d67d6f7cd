"""Whether a run loses or doubles anything while workers, the database and the vendors fail.

    python -m benchmarks.faults [--clips 2000] [--kills 20] [--errors 0.1] [--cut-off 60]

Three workers and a server share a PostgreSQL, with the default time for a takeover. The checks
set the vendors' own books against the database, where triggers record every job id and attempt.

With --cut-off, which needs root, each worker has a network namespace of its own. One is cut off
from the database and the vendors for so many seconds, and must then go on working.
"""

import argparse
import hashlib
import random
import statistics
import tempfile
import threading
import time
from collections import Counter, defaultdict
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import httpx
import psycopg

from benchmarks.cluster import Cluster, conclude, finish, submit
from benchmarks.namespaces import HUB, Network, own_network
from benchmarks.vendors import Chat, Faults, Vendors, vendors
from tests.support.loopback import Server
from tests.support.postgres import Postgres, postgres

WORKERS, SLOTS, JOBS, QUESTIONS = 3, 24, 32, 16
CLIP_PRICE, TAKEOVER_SECONDS, DOWN_SECONDS = 0.25, 60, 5
RUN = "faults"

_TRIGGERS = """
CREATE TABLE stored_job (clip_id text, job_id text);
CREATE TABLE attempt (id text, clip_id text, stage text, worker text, at float, freed boolean);
CREATE INDEX ON attempt (id);
CREATE INDEX ON attempt (clip_id);
CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    IF TG_TABLE_NAME = 'clip' THEN
        INSERT INTO stored_job VALUES (NEW.id, NEW.job->'job'->>'id');
    ELSIF NEW.attempt IS NULL THEN
        UPDATE attempt SET freed = TRUE WHERE id = OLD.attempt;
    ELSE
        INSERT INTO attempt VALUES (NEW.attempt, NEW.clip_id, NEW.stage,
            current_setting('application_name'), extract(epoch FROM clock_timestamp()));
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER note AFTER UPDATE OF job ON clip FOR EACH ROW EXECUTE FUNCTION note();
CREATE TRIGGER note AFTER UPDATE OF attempt ON task FOR EACH ROW EXECUTE FUNCTION note();
"""
_CLIPS = """
SELECT clip.id, plan.body->'variants'->>clip.variant, clip.seed, clip.sha256, score.element
FROM clip JOIN plan USING (run_id, prompt_id) LEFT JOIN score USING (verdict_id)
"""
_TAKEOVERS = """
SELECT lost.worker, (
    SELECT min(at) FROM attempt WHERE (clip_id, stage) = (lost.clip_id, lost.stage) AND at > lost.at
)
FROM attempt AS lost WHERE freed
"""


class Saboteur:
    """Kills workers evenly over the run, replaces each, and restarts the database halfway."""

    def __init__(
        self,
        cluster: Cluster,
        database: Postgres,
        network: Network | None,
        options: argparse.Namespace,
    ) -> None:
        self._cluster, self._database, self._kills = cluster, database, options.kills
        self._network, self._cut_seconds = network, options.cut_off
        self._random = random.Random(options.seed)
        #: The worker that is cut off, and when that began.
        self.cut: dict[str, float] = {}
        self._living = [f"worker-{number}" for number in range(WORKERS)]
        self.killed: dict[str, float] = {}
        self.restarts = 0
        cluster.workers(*self._living)

    def __call__(self, run: dict[str, Any]) -> None:
        counts = run["counts"]
        done = 1 - (counts["pending"] + counts["ready"] / 2) / counts["total"]
        if done >= 0.15 and self._network and not self.cut:
            # The oldest has work in hand. It is spared from now on, to show what it does once back.
            self._network.cut(victim := self._living.pop(0))
            self.cut[victim] = time.time()
            threading.Timer(self._cut_seconds, self._network.mend, [victim]).start()
        elif done >= 0.5 and not self.restarts:
            self._database.stop()
            time.sleep(DOWN_SECONDS)
            self._database.start()
            self.restarts += 1
        elif len(self.killed) < min(self._kills, int(done * (self._kills + 3))):
            victim = self._living.pop(self._random.randrange(len(self._living)))
            self._cluster.kill(victim)
            self.killed[victim] = time.time()
            self._living.append(f"worker-{WORKERS + len(self.killed)}")
            self._cluster.workers(self._living[-1])


class Rater(threading.Thread):
    """Rates judged clips, and sends each rating until the server has accepted it."""

    def __init__(self, http: httpx.Client, seed: int) -> None:
        super().__init__(daemon=True)
        self._http, self._random = http, random.Random(seed)
        self.stopped = threading.Event()
        self.sent: list[tuple[str, str, float]] = []
        self.statuses: Counter[int] = Counter()

    def run(self) -> None:
        while not self.stopped.wait(0.5):
            page = self._send("GET", f"/v1/runs/{RUN}/clips?status=judged&limit=20")["items"]
            if page:
                clip, rater = self._random.choice(page)["id"], f"rater-{len(self.sent)}"
                rating = self._random.randint(1, 5)
                self.sent.append((clip, rater, rating))
                row = {"clip": clip, "rater": rater, "dimension": "element", "rating": rating}
                self._send("POST", "/v1/ratings", json={"run": RUN, "ratings": [row]})

    def _send(self, method: str, path: str, **body: Any) -> Any:
        while True:
            reply = self._http.request(method, path, **body)
            self.statuses[reply.status_code] += 1
            if reply.status_code != 503:
                return reply.raise_for_status().json()
            time.sleep(0.5)


def retry_failures(cluster: Cluster, http: httpx.Client) -> tuple[Counter[str], list[str]]:
    """How often each clip failed with an unknown outcome, and any other reason for a failure."""
    unknown, others = Counter[str](), []
    for _ in range(10):
        page = http.get(f"/v1/runs/{RUN}/clips?status=failed&limit=1000").json()["items"]
        if not page:
            break
        unknown.update(clip["id"] for clip in page if "is unknown" in clip["reason"])
        others += [clip["reason"] for clip in page if "is unknown" not in clip["reason"]]
        cluster.command("runs", "retry", RUN, "--detach").check_returncode()
        finish(http, RUN)
    return unknown, others


def count_faults(
    db: psycopg.Connection[Any], world: Vendors, store: Path, unknown: Counter[str]
) -> dict[str, int]:
    """Each of these counts must be 0."""
    bought, stored = defaultdict(list), defaultdict(set)
    for job in world.videos.jobs.values():
        bought[job.order].append(job)
    for clip_id, job_id in db.execute("SELECT * FROM stored_job WHERE job_id IS NOT NULL"):
        stored[clip_id].add(job_id)
    found = Counter[str]()
    for clip_id, prompt, seed, sha256, element in db.execute(_CLIPS):
        *earlier, last = bought.pop((prompt, seed))
        video, file = world.videos.video(last.id), store / str(sha256)[:2] / str(sha256)
        kept = file.exists() and file.read_bytes() == video
        found["clips_lost"] += not kept or sha256 != hashlib.sha256(video).hexdigest()
        found["clips_bought_again_unasked"] += len(earlier) > unknown[clip_id]
        again = stored[clip_id] != {last.id} or any(job.polled for job in earlier)
        found["stored_jobs_submitted_again"] += again
        found["scores_lost_or_misplaced"] += element != (Chat.rating(int(last.id)) - 1) / 4
    found["jobs_for_no_clip"] = len(bought)
    for table in ("verdict", "score"):
        extra = f"SELECT (SELECT count(*) FROM {table}) - count(DISTINCT verdict_id) FROM clip"
        found[f"{table}s_doubled"] = db.execute(extra).fetchall()[0][0]
    found["tasks_left"] = len(db.execute("SELECT * FROM task").fetchall())
    return dict(found)


def measure(
    options: argparse.Namespace, folder: Path, network: Network | None
) -> tuple[dict[str, Any], list[str]]:
    faults = Faults(options.errors, options.seed)
    with vendors(1, 0.2, faults) as world, postgres(HUB if network else "") as database:
        config = world.config(JOBS, QUESTIONS, f"price_per_clip = {CLIP_PRICE}", 'media = "video"')
        with Cluster(folder, config, database.url, hosted_slots=SLOTS) as cluster:
            http = cluster.serve()
            if network:
                cluster.place = network.add
            saboteur = Saboteur(cluster, database, network, options)
            with psycopg.connect(database.url) as db:
                db.execute(_TRIGGERS)
            began, rater = time.monotonic(), Rater(http, options.seed)
            submit(http, options.clips, RUN)
            rater.start()
            first = finish(http, RUN, saboteur)
            unknown, others = retry_failures(cluster, http)
            run, rating = finish(http, RUN), rater.is_alive()
            rater.stopped.set()
            rater.join()
            seconds, broken = time.monotonic() - began, cluster.troubles()
        with psycopg.connect(database.url) as db:
            zeros = count_faults(db, world, folder / "home" / "clips", unknown)
            ratings = Counter(db.execute("SELECT clip_id, rater, rating FROM rating"))
            takeovers = db.execute(_TAKEOVERS).fetchall()
            last_begun = dict(
                db.execute("SELECT worker, max(at) FROM attempt GROUP BY 1").fetchall()
            )
    silenced = saboteur.killed | saboteur.cut
    zeros["ratings_lost"] = (Counter(rater.sent) - ratings).total()
    zeros["ratings_doubled"] = (ratings - Counter(rater.sent)).total()
    zeros["living_workers_taken_for_dead"] = len({w for w, _ in takeovers} - {*silenced})
    waits = [at - silenced[w] for w, at in takeovers if w in silenced and at]
    clips, jobs = run["counts"]["total"], [*world.videos.jobs.values()]
    at_once = world.videos.most_at_once([job for job in jobs if job.polled])
    promises = {
        "Every clip is judged": (run["status"], run["counts"]["judged"]) == ("done", clips),
        "Each clip is counted once in the spending": run["spent"] - run["possibly_spent"]
        == clips * CLIP_PRICE,
        "The spending covers all that was billed": run["spent"] >= len(jobs) * CLIP_PRICE,
        "All the faults were dealt": (len(saboteur.killed), saboteur.restarts)
        == (options.kills, 1),
        "A worker that was cut off goes on": len(saboteur.cut) == bool(network)
        and all(last_begun[w] > at + options.cut_off for w, at in saboteur.cut.items()),
        "Its work was taken over": {*saboteur.cut} <= {worker for worker, _ in takeovers},
        "Ratings were accepted throughout": rating and len(rater.sent) > 0,
        "Takeovers take under a minute": max(waits, default=0) < TAKEOVER_SECONDS,
        "The generator's concurrency holds": at_once <= JOBS,
        "The judge's concurrency holds": world.chat.most_at_once <= QUESTIONS,
    }
    broken += [promise for promise, kept in promises.items() if not kept]
    broken += [f"{name} is {count}" for name, count in zeros.items() if count]
    return {
        "clips": clips,
        "seconds": round(seconds),
        "kills": len(saboteur.killed),
        "database_restarts": saboteur.restarts,
        "cut_off": {w: sum(lost == w for lost, _ in takeovers) for w in saboteur.cut},
        "calls": faults.calls,
        "error_replies": faults.spoilt,
        "ratings": len(rater.sent),
        "replies_to_the_rater": rater.statuses,
        "must_be_zero": zeros,
        "judged_without_a_retry": first["counts"]["judged"],
        "unknown_outcomes": {
            "clips": len(unknown),
            "submits": unknown.total(),
            "accepted_and_so_paid_for_twice": len(jobs) - clips,
        },
        "dollars": {
            "billed": len(jobs) * CLIP_PRICE,
            **{name: run[name] for name in ("spent", "possibly_spent")},
        },
        "other_failures_retried": others,
        "verdicts_paid_for_twice_in_part": sum(
            max(asked.values()) > 1 for asked in world.chat.answered.values()
        ),
        "takeovers": {
            "clips": len(waits),
            "median_seconds": round(statistics.median(waits or [0]), 1),
            "most_seconds": round(max(waits, default=0), 1),
        },
        "jobs_at_once": {
            "allowed": JOBS,
            "most": at_once,
            "most_with_unknown_outcomes": world.videos.most_at_once(jobs),
        },
        "questions_at_once": {"allowed": QUESTIONS, "most": world.chat.most_at_once},
    }, broken


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clips", type=int, default=2000, help="Rounded up to whole seeds.")
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--errors", type=float, default=0.1, help="The share of 429s and 5xxs.")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cut-off", type=float, default=0, metavar="SECONDS")
    options = parser.parse_args()
    with own_network() if options.cut_off else nullcontext() as network:
        if network:
            Server.host = HUB
        with tempfile.TemporaryDirectory() as folder:
            conclude(*measure(options, Path(folder), network))


if __name__ == "__main__":
    main()
