"""How sentences, the terminal and the page write figures and names."""

from collections import Counter
from collections.abc import Iterable, Sequence

from auditor.base.plurals import counted
from auditor.domain.numerals import Style, interval, number
from auditor.domain.stats.intervals import Estimate
from auditor.results.scorecards.figures import Figure, LeftOut, Place

_LEFT_OUT: dict[LeftOut, str] = {
    "refused": "refused",
    "clip_failed": "failed",
    "pending": "not yet judged",
    "cancelled": "never tried",
    "not_applicable": "not applicable",
    "not_assessed": "not assessed",
    "failed": "with a failed score",
    "unpaired": "unpaired",
}


def stated(estimate: Estimate, style: Style = "score", unit: str = "prompt") -> str:
    """For a sentence: "0.62 (0.55 to 0.69, 56 prompts)"."""
    about = f"{interval(estimate, style)}, {counted(estimate.n, unit)}"
    return f"{number(estimate.value, style)} ({about})"


def left_out(*figures: Figure) -> str:
    """As in "3 refused, 1 not assessed", and empty if nothing was."""
    counts: Counter[LeftOut] = Counter()
    for figure in figures:
        counts.update(figure.left_out)
    return ", ".join(f"{count:,} {_LEFT_OUT[cause]}" for cause, count in counts.most_common())


def rank(place: Place) -> str:
    if place.rank is None:
        return ""
    return str(place.rank) if place.rank == place.worst_rank else f"{place.rank}-{place.worst_rank}"


def folded(generator: str | None) -> str | None:
    """`Wan` and `wan` are one generator."""
    return generator and generator.strip().casefold()


def named(generator: str | None) -> str:
    return "unknown origin" if generator is None else generator


def subject(generator: str | None) -> str:
    return "an unnamed generator" if generator is None else generator


def names(generators: Iterable[str | None], most: int = 7) -> str:
    return listed([subject(generator) for generator in generators], most)


def listed(items: Sequence[str], most: int = 7) -> str:
    shown = (
        list(items) if len(items) <= most + 1 else [*items[:most], f"{len(items) - most:,} more"]
    )
    return f"{', '.join(shown[:-1])} and {shown[-1]}" if len(shown) > 1 else "".join(shown)
