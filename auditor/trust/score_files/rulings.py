"""Reads what our own exports say of a clip beside its scores: its verdict and its norms."""

import json
from dataclasses import replace
from typing import get_args

from auditor.domain.norms import NormVerdict
from auditor.domain.scores import Status
from auditor.domain.triage import Action
from auditor.tables import Row, heading_key
from auditor.trust.score_files.records import ScoreRecord

#: Leads a norm's id where a dimension would stand.
NORM = "norm:"

_ACTIONS: dict[str, Action] = {heading_key(name): name for name in get_args(Action)}


def action_in(row: Row, column: str) -> Action | None:
    """Other tools have verdicts of their own, which are no reason to refuse the scores."""
    cell = row.cells.get(column)
    return _ACTIONS.get(heading_key(cell)) if isinstance(cell, str) else None


def as_score(said: NormVerdict) -> tuple[Status, float | None]:
    """1 for a norm that is kept, and 0 for one that is broken."""
    if said.status != "judged":
        return said.status, None
    if said.verdict == "not_observable":
        return "not_applicable", None
    return "scored", float(said.verdict == "adhered")


def norm_record(clip: ScoreRecord, written: object, column: str) -> ScoreRecord:
    try:
        # By way of JSON, which turns away what no database could hold.
        text = json.dumps(written, allow_nan=False).replace("\\u0000", "\\ufffd")
        said = NormVerdict.model_validate_json(text)
    except (ValueError, TypeError):
        raise clip.error(column, "does not hold a norm's verdict as an export writes it") from None
    status, score = as_score(said)
    return replace(clip, dimension=NORM + said.norm.id, status=status, score=score, norm=said)
