"""A run's clips, each with the subject by which ratings know it in any run."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from more_itertools import chunked
from sqlalchemy import Connection

from auditor.base.digest import digest
from auditor.store import ratings as store
from auditor.store.tables import RunRow


@dataclass(frozen=True, slots=True)
class Clip:
    id: str
    #: A video under a prompt and a market. An imported clip has no video, and is its own subject.
    subject: str
    run_id: str
    name: str | None
    sha256: str | None
    prompt_id: str
    market: str | None
    aspect: str | None
    generator: str | None
    variant: str
    judged: bool

    def stored(self) -> dict[str, str | None]:
        """Its fields in a rating."""
        own = ("subject", "run_id", "sha256", "prompt_id", "market", "generator")
        called = {"clip": self.name or self.id, "clip_id": self.id}
        return {name: getattr(self, name) for name in own} | called


@dataclass(frozen=True)
class Roster:
    run: RunRow
    clips: list[Clip]

    @property
    def name(self) -> str:
        return self.run.label

    @cached_property
    def by_subject(self) -> dict[str, Clip]:
        return {clip.subject: clip for clip in self.clips}

    @cached_property
    def frame(self) -> str:
        """Equal for two runs of the same clips."""
        return digest(sorted(self.by_subject))[:32]


def load_roster(connection: Connection, run: RunRow) -> Roster:
    return Roster(run, list(_clips(run, store.clips(connection, run.id))))


def roster_part(connection: Connection, run: RunRow, clip_ids: Collection[str]) -> list[Clip]:
    """Those clips as the whole roster has them, at the cost of reading little else."""
    return [
        clip
        for batch in map(set, chunked(clip_ids, 500))
        for clip in _clips(run, store.clips(connection, run.id, batch))
        if clip.id in batch
    ]


def _clips(run: RunRow, rows: Iterable[Any]) -> Iterator[Clip]:
    copies: Counter[tuple[str | None, ...]] = Counter()
    for row in rows:
        # Two clips of a run can share a video. Each stays its own subject, so none counts twice.
        same = (row.sha256, row.prompt, row.market)
        copies[same] += 1
        subject = digest([*same, copies[same]])[:32] if row.sha256 else row.id
        about = (row.prompt_id, row.market, row.aspect, row.generator, row.variant)
        judged = row.status == "judged"
        yield Clip(row.id, subject, run.id, row.name, row.sha256 or None, *about, judged)
