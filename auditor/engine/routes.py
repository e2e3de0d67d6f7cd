"""Which DBOS queue each stage of a run goes to."""

from collections.abc import Callable
from typing import Any

from auditor.base.adapter import Adapter
from auditor.base.digest import digest
from auditor.engine.queues import hosted_queue
from auditor.plugins.adapters import Adapters
from auditor.settings import Profile
from auditor.store.tables import RunRow


def vendor_key(stage: str, profile: dict[str, Any]) -> str:
    """Limits belong to a profile, whichever runs use it."""
    return digest([stage, profile])


def routes_of(run: RunRow, adapters: Adapters) -> dict[str, list[str]]:
    """Each stage's queue and partition.

    They are stored with the run, since whoever ends one stage queues the next, and may lack its
    plug-in.
    """
    routes = {}
    for stage, queue, profile, build in (
        ("generate", run.generate_queue, run.generator_profile, adapters.generator),
        ("judge", run.judge_queue, run.judge_profile, adapters.judge),
    ):
        if profile and queue == "hosted":
            limit = _limit(Profile(**profile), build)
            routes[stage] = [hosted_queue(limit), vendor_key(stage, profile)]
        elif profile and queue:
            # A process is handed one task of each priority, so an urgent one is never behind
            # another that is waiting for the accelerator.
            routes[stage] = [queue, str(run.priority)]
    if "judge" in routes:
        queue, partition = routes["judge"]
        routes["prepare"] = [queue, "prepare" if run.judge_queue == "hosted" else partition]
    if run.gate:
        routes["look"] = routes["prepare"]
    return routes


def _limit(profile: Profile, build: Callable[[Profile], Adapter]) -> int:
    stated = profile.options.get("concurrency")
    limits = [stated] if isinstance(stated, int) and stated > 0 else []
    try:
        return min([build(profile).concurrency, *limits])
    except Exception:
        # A worker may have the plug-in that this process lacks, and says so if it has not.
        return min(limits, default=1)
