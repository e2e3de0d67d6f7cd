"""What goes wrong in one market: intrusions, broken norms and the worst clips."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from auditor.base.plurals import counted
from auditor.domain.scores import Dimension
from auditor.domain.stats.intervals import Estimate, group_means, mean_interval
from auditor.results.scorecards.figures import (
    ClipLink,
    Intrusion,
    ViolatedNorm,
    Violations,
    WorstClip,
)
from auditor.results.scorecards.grid import CAUSE, Floats, Grid, count_causes
from auditor.results.scorecards.queries import ClipWords

ReadWords = Callable[[Collection[str]], Mapping[str, ClipWords]]

SHOWN = 5
_EXAMPLES = 3


@dataclass(frozen=True)
class Faults:
    intrusions: list[Intrusion]
    worst_clips: list[WorstClip]
    violations: list[Violations]
    violated_norms: list[ViolatedNorm]


def faults(grid: Grid, dimension: Dimension, read: ReadWords) -> Faults:
    """The table decides what is listed. `read` then fetches the words of those clips alone."""
    intruded, worst, broken = _intruded(grid), _worst(grid, dimension), _broken(grid)
    wanted = [
        *worst,
        *(rows[0] for rows in intruded.values()),
        *(rows[0] for rows in broken.values()),
    ]
    ids = grid.table.clip_id
    words = read(set(ids[wanted])) if wanted else {}
    return Faults(
        [_intrusion(grid, key, rows, words[ids[rows[0]]]) for key, rows in intruded.items()],
        [_worst_clip(grid, row, dimension, words[ids[row]]) for row in worst],
        _violations(grid),
        [_violated(grid, norm, rows, words[ids[rows[0]]]) for norm, rows in broken.items()],
    )


@lru_cache(maxsize=4096)
def _key(intruder: str) -> str:
    """Judges that write freely say "Chess", "chess." and "a chess" for one thing."""
    words = intruder.casefold().strip(" .").split()
    return " ".join(words[1:] if words[1:] and words[0] in ("a", "an", "the") else words)


def _intruded(grid: Grid) -> dict[str, list[int]]:
    """The rows of the commonest intruders, those of its commonest element first."""
    rows = defaultdict(list)
    for row in np.flatnonzero(grid.table.intruders).tolist():
        for key in dict.fromkeys(map(_key, grid.table.intruders[row])):
            rows[key].append(row)
    found = _commonest(rows)
    for own in found.values():
        elements = Counter(grid.table.element[own])
        own.sort(key=lambda row: -elements[grid.table.element[row]])
    return found


def _intrusion(grid: Grid, key: str, rows: list[int], words: ClipWords) -> Intrusion:
    table = grid.table
    name = next(name for name in table.intruders[rows[0]] if _key(name) == key).strip(" .")
    element = table.element[rows[0]]
    text = name
    if element:
        stands_in = key in map(_key, words.stand_ins)
        text += f" for {element}" if stands_in else f" in a scene with {element}"
        if others := len(set(table.element[rows])) - 1:
            text += f", and in {counted(others, 'other scene')}"
    shown = np.where(table.status == "judged", 0.0, np.nan)
    shown[rows] = 1
    return Intrusion(
        text=text,
        intruder=name,
        element=element,
        prompts=len(set(grid.prompt[rows])),
        clips=len(rows),
        rate=_by_prompt(grid, shown),
        generators=[generator for generator, _ in Counter(table.generator[rows]).most_common()],
        examples=_links(grid, rows),
    )


def _worst(grid: Grid, dimension: Dimension) -> list[int]:
    scores = grid.table.scores(dimension)
    rows: dict[int, int] = {}
    # NaN sorts last.
    for row in np.argsort(scores, kind="stable").tolist():
        if len(rows) == SHOWN or not scores[row] < 1:
            break
        rows.setdefault(int(grid.prompt[row]), row)
    return list(rows.values())


def _worst_clip(grid: Grid, row: int, dimension: Dimension, words: ClipWords) -> WorstClip:
    table = grid.table
    return WorstClip(
        id=table.clip_id[row],
        run=table.run_id[row],
        generator=table.generator[row],
        prompt_id=table.prompt_id[row],
        prompt=words.prompt,
        dimension=dimension,
        score=table.scores(dimension)[row],
        finding=words.finding,
    )


def _broken(grid: Grid) -> dict[str, list[int]]:
    rows = defaultdict(list)
    for row in np.flatnonzero(grid.table.norms).tolist():
        for norm, verdict in grid.table.norms[row].items():
            if verdict == "violated":
                rows[norm].append(row)
    return _commonest(rows)


def _conduct(verdicts: Collection[str | None]) -> tuple[float, int]:
    """1 for a violation and 0 for none, or NaN with its cause."""
    if "violated" in verdicts or "adhered" in verdicts:
        return float("violated" in verdicts), 0
    if "failed" in verdicts:
        return np.nan, CAUSE["failed"]
    unseen = all(verdict == "not_observable" for verdict in verdicts)
    return np.nan, CAUSE["not_applicable" if unseen else "not_assessed"]


def _violations(grid: Grid) -> list[Violations]:
    if not any(grid.table.norms):
        return []
    values, causes = zip(
        *(_conduct((norms or {}).values()) for norms in grid.table.norms), strict=True
    )
    of_clips = np.where(grid.table.status == "judged", causes, grid.causes[:, 0])
    keys, groups = grid.groups()
    figures = grid.figures(group_means(values, grid.unit, grid.units), of_clips, groups)
    return [
        Violations(**fields, generator=key[0]) for key, fields in zip(keys, figures, strict=True)
    ]


def _violated(grid: Grid, norm: str, rows: list[int], words: ClipWords) -> ViolatedNorm:
    asked = {
        row: _conduct([norms[norm]])
        for row, norms in enumerate(grid.table.norms)
        if norm in (norms or ())
    }
    values = np.full(len(grid.table), np.nan)
    values[list(asked)] = [value for value, _ in asked.values()]
    causes = np.array([cause for _, cause in asked.values()])
    return ViolatedNorm(
        **vars(_by_prompt(grid, values)),
        left_out=count_causes(causes, np.zeros_like(causes), 1)[0],
        norm=norm,
        text=words.norms.get(norm),
        clips=len(rows),
        examples=_links(grid, rows),
    )


def _commonest(rows: Mapping[str, list[int]]) -> dict[str, list[int]]:
    return dict(sorted(rows.items(), key=lambda item: (-len(item[1]), item[0]))[:SHOWN])


def _by_prompt(grid: Grid, values: Floats) -> Estimate:
    return mean_interval(group_means(values, grid.prompt, grid.prompts))


def _links(grid: Grid, rows: Sequence[int]) -> list[ClipLink]:
    table = grid.table
    return [ClipLink(id=table.clip_id[row], run=table.run_id[row]) for row in rows[:_EXAMPLES]]
