"""Reads a file in the VideoNorms layout, and finds its clips."""

import posixpath
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from auditor import media
from auditor.domain.markets import NO_MARKET, market_in
from auditor.errors import ClipError, InputError
from auditor.media import MediaLimits
from auditor.tables import Column, Row, each, heading_key, read_table
from auditor.trust.exams.labels import EXPECTED, Spellings, outcome

_COLUMNS = (
    Column("item_id", ("item", "id"), required=True),
    Column("culture", ("market", "country"), required=True),
    Column("video_file", ("clip", "video")),
    # Its `timestamp_` columns tell when the norm is at stake within the clip, and are not needed.
    Column("segment_start"),
    Column("segment_end"),
    Column("transcript"),
    Column("norm_category", ("category",)),
    Column("specific_norm", ("norm",), required=True),
    Column("norm_adherence", ("gold", "label"), required=True),
    Column("verbal_evidence"),
    Column("nonverbal_evidence"),
    Column("drafted_by"),
)
_NO_EVIDENCE = {"noverbalevidence", "nononverbalevidence", "noevidence", "无", "没有"}
# Cuts fall on key frames, so a clip may run somewhat over its span.
_SLACK_SECONDS = 10


@dataclass(frozen=True)
class Item:
    id: str
    market: str
    #: Relative to the folder of clips, with forward slashes.
    file: str | None
    #: Where in its episode the clip lies, in seconds.
    span: tuple[float, float] | None
    transcript: str | None
    category: str | None
    norm: str
    gold: str
    verbal: str | None
    nonverbal: str | None


def read_items(
    path: Path | str, *, encoding: str | None = None, sheet: str | None = None
) -> tuple[list[Item], list[str]]:
    """The items, and warnings about the file."""
    table = read_table(path, _COLUMNS, encoding=encoding, sheet=sheet)
    seen: dict[tuple[str, str], tuple[Row, Item]] = {}
    spellings = Spellings()

    def keep(row: Row) -> None:
        item = _item(row, spellings)
        first, earlier = seen.setdefault((item.market, item.id), (row, item))
        if earlier != item:
            raise row.error("item_id", f"row {first.position} is another item with this id")

    each(table.rows, keep)
    warnings = list(table.warnings)
    if repeats := len(table.rows) - len(seen):
        warnings.append(f"Rows that repeat an earlier one, and were counted once: {repeats:,}.")
    if drafters := sorted({name[:80] for r in table.rows if (name := r.optional("drafted_by"))}):
        warnings.append(
            f"These labels were drafted by {', '.join(drafters[:5])}. Drafts anchor raters, so a "
            "judge that drafted them, or one like it, has an advantage on this exam."
        )
    return [item for _, item in seen.values()], warnings


class ClipFolder:
    """The user's cuts of the clips, laid out as the file says, or side by side."""

    def __init__(self, folder: Path, items: Sequence[Item], limits: MediaLimits) -> None:
        if not folder.is_dir():
            raise InputError(f"{folder} is not a folder.")
        self._folder, self._limits = folder.resolve(), limits
        self._named: dict[str, set[str]] = {}
        for item in items:
            if item.file:
                self._named.setdefault(posixpath.basename(item.file), set()).add(item.file)

    def find(self, item: Item) -> Path:
        """Raises `ClipError`, with why the item cannot be used."""
        if item.file is None:
            raise ClipError("It names no video_file.")
        name = posixpath.basename(item.file)
        places = [item.file, name] if len(self._named[name]) == 1 else [item.file]
        path = next(filter(None, map(self._inside, places)), None)
        cut = f" from {clock(item.span[0])} to {clock(item.span[1])}" if item.span else ""
        if path is None:
            advice = f" Cut it{cut}." if cut else ""
            raise ClipError(f"{item.file} is not in the folder.{advice}")
        seconds = media.check_clip(path, name=item.file, limits=self._limits).seconds
        if item.span and seconds > 2 * (item.span[1] - item.span[0]) + _SLACK_SECONDS:
            raise ClipError(f"{item.file} lasts {clock(seconds)}, so it is not yet cut{cut}.")
        return path

    def _inside(self, place: str) -> Path | None:
        try:
            path = (self._folder / place).resolve()
            if not path.is_file():
                return None
        except (OSError, RuntimeError):
            return None
        if not path.is_relative_to(self._folder):
            raise ClipError(f"{place} is a link that leads out of the folder. Copy the clip in.")
        return path


def _item(row: Row, spellings: Spellings) -> Item:
    market, label = market_in(row, "culture"), row.required("norm_adherence")
    if market is None or market == NO_MARKET:
        raise row.error("culture", "names no market. Give one such as US or China")
    if (gold := outcome(label)) is None:
        raise row.error("norm_adherence", f"{label[:40]!r} is not a label. {EXPECTED}")
    return Item(
        id=row.required("item_id"),
        market=market,
        file=_relative(row),
        span=_span(row),
        transcript=row.optional("transcript"),
        category=spellings.of("category", row.optional("norm_category")),
        norm=row.required("specific_norm"),
        gold=gold,
        verbal=_evidence(row, "verbal_evidence"),
        nonverbal=_evidence(row, "nonverbal_evidence"),
    )


def _span(row: Row) -> tuple[float, float] | None:
    start, end = row.number("segment_start"), row.number("segment_end")
    if start is None or end is None:
        return None
    # Whole, so that 1.200 written for 1200 is not taken for a second and a bit.
    if not (0 <= start < end and start.is_integer() and end.is_integer()):
        raise row.error("segment_end", f"{start:g} to {end:g} is not a span in whole seconds")
    return start, end


def clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"


def _relative(row: Row) -> str | None:
    if (text := row.optional("video_file")) is None:
        return None
    path = posixpath.normpath(text.replace("\\", "/"))
    if PureWindowsPath(path).anchor or path.split("/")[0] == "..":
        raise row.error(
            "video_file", f"{text[:80]!r} leads out of the folder of clips. Give a path inside it"
        )
    return path


def _evidence(row: Row, column: str) -> str | None:
    text = row.optional(column)
    return None if heading_key(text) in _NO_EVIDENCE else text
