"""Writes the agreed labels as an exam in the VideoNorms layout, with their videos.

Each kind of reference evidence is the longest edit by a rater who gave the agreed verdict, or else
the draft's. Evidence drafted for the opposite verdict, and left unedited, is dropped.
"""

import os
import tempfile
import textwrap
import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from auditor.base.atomic import replacing
from auditor.domain.markets import market_languages
from auditor.errors import ConflictError, InputError
from auditor.results.exchange.videos import Videos
from auditor.runs.exams.items import clock
from auditor.runs.exams.own.labels import DECIDED, Label
from auditor.runs.exams.own.records import BuiltExam, Consensus
from auditor.runs.exams.own.sections import rule_in_words
from auditor.store.clips import ClipStore
from auditor.tables import write_table

TABLE, _ABOUT = "exam.csv", "about-this-exam.txt"
_SPELLINGS = {"adhered": "Adherence", "violated": "Violation"}

Facts = Mapping[str, dict[str, Any]]


def write_exam(
    output: Path, labels: Sequence[Label], consensus: Consensus, store: ClipStore, facts: Facts
) -> BuiltExam:
    """`output` is a folder, or a .zip of one. `facts` describes each clip's video, by its id."""
    if not consensus.items:
        raise ConflictError(
            f"There is no item yet. {rule_in_words(consensus.rule)} "
            f"`auditor exam consensus {consensus.campaign}` shows where the labels stand."
        )
    if output.suffix.lower() != ".zip":
        _refuse_others_files(output)
        return _write_folder(output, labels, consensus, store, facts)
    with tempfile.TemporaryDirectory() as folder:
        built = _write_folder(Path(folder), labels, consensus, store, facts)
        with replacing(output) as file, zipfile.ZipFile(file, "w") as archive:
            for path in sorted(Path(folder).rglob("*.*")):
                archive.write(path, path.relative_to(folder))
    return built.model_copy(update={"output": str(output)})


def _refuse_others_files(folder: Path) -> None:
    if os.path.lexists(folder / TABLE) and not os.path.lexists(folder / _ABOUT):
        raise InputError(f"{folder} has an {TABLE} that was not built here. Name another folder.")


def _write_folder(
    folder: Path, labels: Sequence[Label], consensus: Consensus, store: ClipStore, facts: Facts
) -> BuiltExam:
    videos, rows = Videos(store, folder / "videos"), []
    for label in labels:
        if (verdict := label.outcome(consensus.rule)) in DECIDED:
            info = facts.get(label.clip_id, {})
            if file := videos.place(label.sha256, info):
                rows.append(_row(label, verdict, file, info.get("seconds"), consensus))
    if not rows:
        raise ConflictError("The videos of the agreed items are no longer in the clip store.")
    with replacing(folder / _ABOUT) as about:
        about.write(_about(consensus, len(rows)).encode(errors="replace"))
    write_table(folder / TABLE, rows)
    return BuiltExam(
        output=str(folder),
        items=len(rows),
        videos=videos.copied,
        consensus=consensus,
        notes=[f"{note} Their items are left out." for note in videos.notes()],
    )


def _row(
    label: Label, verdict: str, file: str, seconds: float | None, consensus: Consensus
) -> dict[str, Any]:
    norm = label.draft.norm
    return {
        "item_id": f"{consensus.campaign}-{label.id}",
        "language": next(iter(market_languages(label.market)), None),
        "culture": label.market,
        "show": None,
        "genre": None,
        "setting": norm.setting,
        "video_file": file,
        "timestamp_start": clock(0) if seconds else None,
        "timestamp_end": clock(seconds) if seconds else None,
        # A run keeps only the words that its judge quoted, which would give the label away.
        "transcript": None,
        "norm_category": norm.category,
        "specific_norm": norm.text,
        "norm_adherence": _SPELLINGS[verdict],
        "verbal_evidence": label.reference(verdict, "verbal") or None,
        "nonverbal_evidence": label.reference(verdict, "nonverbal") or None,
        "norm_id": norm.id,
        "raters": len(label.votes),
        "raters_agreeing": sum(vote.verdict == verdict for vote in label.votes),
        "draft_verdict": label.draft.verdict,
        "drafted_by": consensus.judge,
    }


def _about(consensus: Consensus, items: int) -> str:
    paragraphs = [
        f"An exam on social norms, in the VideoNorms layout. Items: {items:,}.",
        f"The judge {consensus.judge} (fingerprint {consensus.fingerprint}) drafted the labels in "
        f"the run {consensus.run}. Raters of each market accepted or edited them in the campaign "
        f"{consensus.campaign}. {rule_in_words(consensus.rule)}",
        *consensus.notes,
        "There are no transcripts, so a judge transcribes each clip itself. To sit the exam, "
        "from this folder:",
    ]
    text = "\n\n".join(textwrap.fill(paragraph, 100) for paragraph in paragraphs)
    return f"{text}\n\n    auditor exam videonorms {TABLE} --clips . --judge NAME\n"
