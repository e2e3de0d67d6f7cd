"""Finds the scores that stand for a rated dimension."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from auditor.domain.scores import DIMENSIONS
from auditor.domain.shared_facets import row_means
from auditor.domain.stats.jackknife import Floats
from auditor.errors import InputError
from auditor.tables import heading_key
from auditor.trust.ratings.records import UNNAMED
from auditor.trust.validation.study import Study


def parse_maps(texts: Iterable[str]) -> dict[str, list[str]]:
    """Each is like `alignment=subject+action`."""
    maps: dict[str, list[str]] = {}
    for text in texts:
        rated, _, scored = (part.strip() for part in text.partition("="))
        # In a URL's query, an unescaped plus arrives as a space.
        parts = [part.strip() for part in scored.split("+")]
        if set(scored.split()) <= set(DIMENSIONS) and scored:
            parts = scored.split()
        if not rated or not all(parts):
            raise InputError(
                f"The map {text[:100]!r} must name a rated dimension and the scores to set "
                "against it, as in alignment=subject+action."
            )
        if maps.setdefault(rated, parts) != parts:
            raise InputError(f"{rated[:100]!r} is mapped twice. Keep one of the two.")
    return maps


def checked_maps(study: Study, maps: Mapping[str, Sequence[str]]) -> dict[str, list[str]]:
    """The maps in the study's own spelling."""
    scored = list(dict.fromkeys(name for own in study.scores.values() for name in own))
    return {
        _spelt(rated, study.rated, "rated"): [
            # One of our dimensions may be scored on none of the rated clips, which is no slip.
            part if part in DIMENSIONS else _spelt(part, scored, "scored")
            for part in dict.fromkeys(parts)
        ]
        for rated, parts in maps.items()
    }


def stand_ins(study: Study, judge: str, dimension: str, maps: Mapping[str, list[str]]) -> list[str]:
    own = study.scores[judge]
    if dimension in maps:
        return [part for part in maps[dimension] if part in own]
    if same := _same(dimension, own):
        return [same]
    return list(own) if len(own) == 1 and UNNAMED in (dimension, *own) else []


def mean_score(scores: Mapping[str, Floats], parts: Sequence[str]) -> Floats:
    """For each clip, the mean of those parts that it has."""
    return row_means(np.stack([scores[part] for part in parts]).T)


def listed(names: Iterable[str]) -> str:
    every = list(names)
    return ", ".join(name[:60] for name in every[:12]) + ", …" * (len(every) > 12) or "none"


def _same(name: str, names: Iterable[str]) -> str | None:
    key, every = heading_key(name), list(names)
    return (
        name if name in every else next((n for n in every if key and heading_key(n) == key), None)
    )


def _spelt(name: str, names: Iterable[str], kind: str) -> str:
    if same := _same(name, names):
        return same
    raise InputError(
        f"The map names {name[:100]!r}, which is not a {kind} dimension. "
        f"These are: {listed(names)}."
    )
