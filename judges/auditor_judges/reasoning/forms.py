"""The two forms that a model fills in: their JSON Schemas, and how each entry is read back."""

import math
import re
from dataclasses import dataclass
from typing import Literal

from pydantic import JsonValue

from auditor.plugins.asking.replies import BadEntryError, plain
from auditor.plugins.asking.writing import closed

Abstention = Literal["N/A", "cannot tell"]

_ABSTENTIONS: dict[str, Abstention] = {
    "na": "N/A",
    "notapplicable": "N/A",
    "cannottell": "cannot tell",
    "canttell": "cannot tell",
}
_RATING = re.compile(r"([1-5])(?:\.0+)?(?:\s*/\s*5)?")
_TIME = re.compile(r"(?:(\d{1,3}):)?(\d{1,4}(?:\.\d+)?)\s*(?:s|secs?|seconds?)?")
_FILLERS = {"", "na", "none", "null"}
# What models write for a finding that they were told to leave empty, in its letters alone.
_NO_FAULT = re.compile(
    r"(thereare|thereis)?"
    r"(no(significant|major|cultural|visible)*((fault|issue|error|problem|finding|intruder)s?)?"
    r"|none|nothing(wrong|toreport)?|notapplicable)"
    r"(is|are|was|were)?(found|seen|noted|observed|detected|identified|present)?"
)
# Models round times to the second.
_TIME_SLACK = 1.0

TEXT: JsonValue = {"type": "string"}
# Strings throughout, because not every provider takes an enum of mixed types.
_SCORE: JsonValue = {"type": "string", "enum": [*"12345", "N/A", "cannot tell"]}


@dataclass(frozen=True)
class Observation:
    #: None where the model gave no time within the clip.
    time: float | None
    what: str


@dataclass(frozen=True)
class Notes:
    """The evidence for one criterion."""

    observations: tuple[Observation, ...]
    #: When an ordered step starts, if it happens.
    begins: float | None = None
    #: False for a typical detail that the clip does not show, rightly or wrongly.
    in_view: bool = True


@dataclass(frozen=True)
class Grade:
    rating: int | Abstention
    reason: str
    finding: str
    intruder: str


def notes_fields(*, step: bool, typical: bool) -> dict[str, JsonValue]:
    observation = closed({"time": {"type": "number"}, "what": TEXT})
    fields: dict[str, JsonValue] = {"observations": {"type": "array", "items": observation}}
    fields |= {"in_view": {"type": "boolean"}} if typical else {}
    return fields | ({"begins": {"type": ["number", "null"]}} if step else {})


def grade_fields() -> dict[str, JsonValue]:
    return {"reason": TEXT, "score": _SCORE, "finding": TEXT, "intruder": TEXT}


def direct_fields(*, step: bool, typical: bool) -> dict[str, JsonValue]:
    """The score comes first, so that nothing the model writes can lead up to it."""
    notes = notes_fields(step=step, typical=typical)
    return {"score": _SCORE, **notes, "finding": TEXT, "intruder": TEXT}


def read_notes(entry: JsonValue, *, seconds: float, step: bool, typical: bool) -> Notes:
    fields = entry if isinstance(entry, dict) else {"observations": entry}
    listed = fields.get("observations", [fields])
    observations = []
    for item in listed if isinstance(listed, list) else [listed]:
        parts = item if isinstance(item, dict) else {"what": item}
        if what := read_words(parts.get("what")):
            observations.append(Observation(read_time(parts.get("time"), seconds), what))
    if not observations:
        raise BadEntryError("it has no evidence")
    if typical and letters(str(fields.get("in_view"))) in ("false", "no"):
        return Notes(tuple(observations), in_view=False)
    if not step:
        return Notes(tuple(observations))
    begins = read_time(fields.get("begins"), seconds)
    if begins is None and fields.get("begins", "") is not None:
        raise BadEntryError(f"“begins” must be null or a time from 0 to {seconds:g} seconds")
    return Notes(tuple(observations), begins)


def read_grade(entry: JsonValue, *, may_not_apply: bool) -> Grade:
    fields = entry if isinstance(entry, dict) else {"score": entry}
    rating = _rating(fields.get("score"))
    if rating == "N/A" and not may_not_apply:
        raise BadEntryError("its score is N/A, but it applies to this clip")
    faults = (read_words(fields.get(name)) for name in ("finding", "intruder"))
    finding, intruder = ("" if _NO_FAULT.fullmatch(letters(said)) else said for said in faults)
    return Grade(rating, read_words(fields.get("reason")), finding, intruder)


def _rating(value: JsonValue) -> int | Abstention:
    """The whole field must be the score: "not a 5" and "3 or 4" are none."""
    if value is None:
        raise BadEntryError("it has no score")
    text = plain(str(value)).strip("*_` ")
    if match := _RATING.fullmatch(text):
        return int(match[1])
    if abstention := _ABSTENTIONS.get(letters(text)):
        return abstention
    raise BadEntryError(f"its score, “{plain(text, 20)}”, is not a whole number from 1 to 5")


def read_time(value: JsonValue, seconds: float) -> float | None:
    match = _TIME.fullmatch(str(value).strip())
    time = 60 * int(match[1] or 0) + float(match[2]) if match else math.inf
    return min(time, seconds) if time <= seconds + _TIME_SLACK else None


def read_words(value: JsonValue) -> str:
    """A field's text, or nothing where a filler stands in for it."""
    return plain(value) if isinstance(value, str) and letters(value) not in _FILLERS else ""


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))
