"""The dimensions on which a clip is scored, and what is known of each.

To add one, put it last in `Dimension`, describe it in `ABOUT`, and write a migration that adds a
float column of its name to the table `score`. With a `target` here and a scale in `rubrics.py`,
judges that work from rubrics score it. In verdicts from before, and in those of a judge that does
not know it, it is `not_assessed`.
"""

from dataclasses import dataclass
from typing import Literal, get_args

Dimension = Literal[
    "identity", "context", "behavior", "culture_score",
    "element", "consistency", "text", "audio",
    "subject", "action", "realism", "quality",
    "facet_mean",
]  # fmt: skip

#: In the order in which they are shown. `facet` is a mean of probes, and `overall` sums up facets.
#: `prompt` and `picture` leave culture aside.
Group = Literal["facet", "overall", "cultural", "prompt", "picture"]


@dataclass(frozen=True)
class About:
    label: str
    group: Group
    question: str
    #: What a judge looks for, where that is the same for every prompt.
    target: str | None = None
    #: The lowest stands for the whole, of those that have scores.
    headline: int = 9


ABOUT: dict[Dimension, About] = {
    "identity": About("Identity", "facet", "Who takes part, in what dress?"),
    "context": About("Context", "facet", "Does the setting fit?"),
    "behavior": About("Behavior", "facet", "Are gestures and steps right?"),
    "culture_score": About(
        "Culture score", "overall", "The facets, but no better than the elements", headline=1
    ),
    "facet_mean": About("Facet mean", "overall", "The plain mean of the facets scored"),
    "element": About("Element", "cultural", "Is the element there, and right?", headline=2),
    "consistency": About(
        "Consistency", "cultural", "Is it free of things from other cultures?", headline=3
    ),
    "text": About("Text", "cultural", "Is visible text real, correct and fitting?"),
    "audio": About("Audio", "cultural", "Do speech and music fit?"),
    "subject": About("Subject", "prompt", "Does it show who and what was asked for?"),
    "action": About("Action", "prompt", "Does it show the action asked for?"),
    "realism": About(
        "Realism", "picture", "Does it look real?", "Looks like camera footage of something real."
    ),
    "quality": About(
        "Quality", "picture", "Is it sharp and stable?", "Sharp, well exposed and stable."
    ),
}

#: Oldest first. A score's row keeps its statuses in this order, so it must never change.
AS_ADDED: tuple[Dimension, ...] = get_args(Dimension)
#: Those that every judge and every stored verdict has always had.
REQUIRED = AS_ADDED[:12]


def in_groups(*groups: Group) -> tuple[Dimension, ...]:
    return tuple(name for group in groups for name in AS_ADDED if ABOUT[name].group == group)


#: In the order in which they are shown.
DIMENSIONS = in_groups(*get_args(Group))
CULTURAL = in_groups("facet", "cultural")
GENERAL = in_groups("prompt", "picture")
#: In the order in which they can stand for the whole.
HEADLINES = tuple(sorted(DIMENSIONS, key=lambda name: ABOUT[name].headline))
