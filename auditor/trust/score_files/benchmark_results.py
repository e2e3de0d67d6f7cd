"""Reads CultureVidBench's results: a line for each attempt to judge a clip.

Of several lines for a clip the last success counts, and with only errors the clip has failed. Audio
is not applicable where `audio_in_scope` is false or, in a line without it, outside celebration,
dance, concert, wedding, funeral and religion. A value that is neither 1 to 5 nor "NA" fails that
score alone.
"""

from collections import Counter
from dataclasses import replace
from typing import Any

from auditor.domain.culturevidbench import AUDIO_ASPECTS, CRITERIA, ID_RULE, parse_id
from auditor.domain.markets import market_in, market_name
from auditor.tables import Column, Row, TableFile, each, heading_key
from auditor.trust.score_files.records import JUDGE_FAILED, RecordStatus, ScoreFile, ScoreRecord
from auditor.trust.score_files.rows import TRUTHS, name_in
from auditor.trust.score_files.rulings import action_in, norm_record

SIGNS = (Column("result", ("error",), required=True), Column("custom_id", ("video_id",), True))
_COLUMNS = (
    *map(Column, ("custom_id", "video_id", "model_name", "evaluator_model", "result", "error")),
    *map(Column, ("country", "cultural_element", "prompt", "audio_in_scope")),
    *map(Column, ("verdict", "verdict_text", "norms")),
)
NO_CLIP: dict[RecordStatus, str] = {
    "refused": "The generator refused:",
    "failed": "The generator failed:",
}
_AUDIO_RULE = "CultureVidBench counts audio only for " + ", ".join(AUDIO_ASPECTS)
_OUT_OF_SCOPE = "the file's audio_in_scope is false"


def read(file: TableFile) -> ScoreFile:
    table = file.read(_COLUMNS)
    latest: dict[tuple[str, str | None, str | None], list[ScoreRecord]] = {}
    for attempt in each(table.rows, _attempt):
        key = (attempt[0].clip, attempt[0].generator, attempt[0].judge)
        if key not in latest or _succeeded(attempt) or not _succeeded(latest[key]):
            latest[key] = attempt
    records = [record for attempt in latest.values() for record in attempt]
    reasons = Counter(record.reason for record in records)
    notes = {
        "Lines set aside because a clip's last success counts": len(table.rows) - len(latest),
        f"Audio scores left out because {_AUDIO_RULE}": reasons[_AUDIO_RULE],
        f"Audio scores left out because {_OUT_OF_SCOPE}": reasons[_OUT_OF_SCOPE],
        "Criteria recorded as failed because they have no score from 1 to 5": sum(
            record.status == "failed" and record.dimension in CRITERIA.values()
            for record in records
        ),
    }
    warnings = (f"{note}: {count:,}." for note, count in notes.items() if count)
    return ScoreFile(file.name, "culturevidbench", records, (*table.warnings, *warnings))


def _succeeded(attempt: list[ScoreRecord]) -> bool:
    return any(record.status in ("scored", "not_applicable") for record in attempt)


def _attempt(row: Row) -> list[ScoreRecord]:
    clip = _clip(row)
    result, error = row.nested("result"), row.raw("error")
    if error or not result:
        why = error.get("message", error) if isinstance(error, dict) else error
        return [_without_result(clip, _text(why) or "the line has no result")]
    by_key = (
        {heading_key(key)[:2]: said for key, said in result.items()}
        if isinstance(result, dict)
        else {}
    )
    if not by_key.keys() & CRITERIA.keys():
        raise row.error("result", f"must map the criteria {', '.join(CRITERIA)} to their scores")
    norms = row.nested("norms") or []
    return [
        *(_criterion(clip, key, by_key[key]) for key in CRITERIA if key in by_key),
        *(
            norm_record(clip, said, "norms")
            for said in (norms if isinstance(norms, list) else [norms])
        ),
    ]


def _without_result(clip: ScoreRecord, why: str) -> ScoreRecord:
    """An error is the judge's, unless our own export says that there was no clip to judge."""
    for status, lead in NO_CLIP.items():
        if why.startswith(lead):
            return replace(clip, status=status, reason=why.removeprefix(lead).strip() or None)
    return replace(clip, status="failed", reason=why, clip_status=JUDGE_FAILED)


def _clip(row: Row) -> ScoreRecord:
    custom = name_in(row, "custom_id")
    generator, _, tail = (custom or "").rpartition("_")
    written = name_in(row, "video_id") or tail
    if not written:
        raise row.error("video_id", "is empty")
    known, market = parse_id(written), market_in(row, "country")
    if known is None and market is None:
        raise row.error(
            "video_id",
            f"{written[:40]!r} is not a CultureVidBench id ({ID_RULE}), and no country is given",
        )
    if known and market not in (None, known.market):
        raise row.error(
            "country", f"contradicts the id {known.digits}, which is {market_name(known.market)}'s"
        )
    prompt_id = known.digits if known else written
    generator = name_in(row, "model_name") or generator
    return ScoreRecord(
        clip=f"{generator}_{prompt_id}" if generator else prompt_id,
        score=None,
        prompt_id=prompt_id,
        market=known.market if known else market,
        aspect=known.aspect if known else None,
        generator=generator or None,
        judge=name_in(row, "evaluator_model"),
        prompt=row.optional("prompt"),
        element=row.optional("cultural_element"),
        audio_in_scope=TRUTHS.get(heading_key(row.text("audio_in_scope"))),
        verdict=action_in(row, "verdict"),
        verdict_text=row.optional("verdict_text"),
        row=row,
        column="result",
    )


def _criterion(clip: ScoreRecord, key: str, said: Any) -> ScoreRecord:
    said = said if isinstance(said, dict) else {"score": said}
    texts = (said.get(name) for name in ("observation", "audio_observation", "justification"))
    evidence = " ".join(dict.fromkeys(filter(None, map(_text, texts))))
    record = replace(clip, dimension=CRITERIA[key], evidence=evidence or None)
    given = _text(said.get("score"))
    if heading_key(given) in ("na", "notapplicable"):
        return replace(record, status="not_applicable", reason="the judge answered NA")
    if record.dimension == "audio" and (why := _why_no_audio(clip)):
        return replace(record, status="not_applicable", reason=why)
    try:
        level = float(given)
    except ValueError:
        level = 0
    if not 1 <= level <= 5:
        # The file is a model's raw replies, so one bad reply is that score's failure alone.
        answer = f"answered {given[:40]!r}, not a score from 1 to 5" if given else "gave no score"
        return replace(record, status="failed", reason=f"the judge {answer}")
    return replace(record, score=(level - 1) / 4)


def _why_no_audio(clip: ScoreRecord) -> str | None:
    if clip.audio_in_scope is None:
        return None if clip.aspect in (None, *AUDIO_ASPECTS) else _AUDIO_RULE
    return None if clip.audio_in_scope else _OUT_OF_SCOPE


def _text(value: object) -> str:
    """A model's words, less what no database can hold."""
    text = "" if value is None else str(value)
    return text.replace("\0", "").encode(errors="replace").decode().strip()
