"""Deletes the videos that only old runs use. No row of the database changes."""

import shutil
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from filelock import FileLock, Timeout

from auditor.errors import ConflictError, InputError, NotFoundError
from auditor.service.operations.records import Pruned
from auditor.settings import Settings
from auditor.store import Store, video_uses
from auditor.store.tables import now
from auditor.trust.ratings.service import Ratings

MOST_DAYS = 36_500
#: A video that was stored or held this recently may belong to a run that is being submitted.
GRACE_SECONDS = 24 * 3600
#: Uses are looked up again for each batch, so that a long pruning sees what began meanwhile.
_BATCH = 500


def prune(
    settings: Settings,
    store: Store,
    days: int,
    keep: Iterable[str],
    dry_run: bool,
    progress: Callable[[str], None],
) -> Pruned:
    if not 1 <= days <= MOST_DAYS:
        raise InputError(f"The age must be from 1 to {MOST_DAYS:,} days, not {days}.")
    cutoff, recent = now() - timedelta(days=days), time.time() - GRACE_SECONDS
    baselines, ratings = _baselines(settings, store, keep), Ratings(store, settings)
    # A video that no run names is left alone: this may not be the database that it belongs to.
    with store.database.connect() as connection:
        old = video_uses.of_old_runs(connection, cutoff)
    kept: Counter[str] = Counter()
    sizes = []
    with _alone(settings):
        stored = store.clips.videos()
        candidates = sorted(old & stored.keys())
        for start in range(0, len(candidates), _BATCH):
            progress(f"Looking at video {start + 1:,} of {len(candidates):,}")
            batch, rated = candidates[start : start + _BATCH], ratings.videos()
            with store.database.connect() as connection:
                uses = video_uses.still_used(connection, batch, cutoff, baselines)
            uses["rated"] = rated
            for sha256 in batch:
                if reason := next((why for why, used in uses.items() if sha256 in used), None):
                    kept[reason] += 1
                elif stored[sha256].written < recent and (
                    dry_run or _delete(settings, store, sha256, recent)
                ):
                    sizes.append(stored[sha256].size)
                else:
                    kept["just_stored"] += 1
    return Pruned(dry_run=dry_run, videos=len(sizes), bytes=sum(sizes), kept=kept)


def _baselines(settings: Settings, store: Store, keep: Iterable[str]) -> set[str]:
    """A name that is misspelt stops everything, since its run's videos would otherwise go."""
    found = {store.runs.find(run).id for run in ([keep] if isinstance(keep, str) else keep)}
    for name, schedule in settings.schedules.items():
        try:
            if baseline := schedule.compared_with:
                found.add(store.runs.find(baseline).id)
        except NotFoundError as error:
            raise InputError(
                f"The baseline of the schedule {name!r} is missing, so nothing was pruned. {error}"
            ) from None
    return found


@contextmanager
def _alone(settings: Settings) -> Iterator[None]:
    try:
        lock = FileLock(settings.home / "prune.lock").acquire(timeout=0)
    except Timeout:
        raise ConflictError("Another process is pruning this home. Wait for it to end.") from None
    with lock:
        yield


def _delete(settings: Settings, store: Store, sha256: str, unless_since: float) -> bool:
    if deleted := store.clips.discard(sha256, unless_since):
        shutil.rmtree(settings.cache / "previews" / sha256[:2] / sha256, ignore_errors=True)
    return deleted
