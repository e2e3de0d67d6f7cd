"""Reads the two tables that a validation can be given."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from auditor.tables import TableFile
from auditor.trust.ratings.files import read_rating_table
from auditor.trust.score_files.reading import read_score_file
from auditor.trust.score_files.records import ScoreFile
from auditor.trust.validation.stored import SourcedRating

_IMPORT_OPTION = re.compile(r"pass --(rater|dimension)")


class RatingLine(NamedTuple):
    said: SourcedRating
    #: What the row calls its clip, best first.
    names: tuple[str, ...]
    prompt_id: str | None
    market: str | None
    generator: str | None


@dataclass(frozen=True)
class RatingFile:
    name: str
    lines: list[RatingLine]
    warnings: list[str]


def rating_file(path: Path | str, encoding: str | None, sheet: str | None) -> RatingFile:
    file = _opened(path, encoding, sheet)
    table = read_rating_table(file)
    # Beside a random sample, what is marked as not random may be a review queue's.
    has_sample = any(given.random for given in table.given)
    lines = []
    for given in table.given:
        one, row = given.rating, given.row
        picked = (has_sample and given.random is False) if given.picked is None else given.picked
        said = SourcedRating(
            one.clip, one.rater, one.dimension, one.rating, one.random, picked=picked
        )
        names = tuple(filter(None, (one.clip, row.text("sha256"), row.text("name"))))
        lines.append(RatingLine(said, names, row.text("prompt_id"), one.market, one.generator))
    # The reader's advice names options that only an import has.
    warnings = [_IMPORT_OPTION.sub(r"add a column '\1'", warning) for warning in table.warnings]
    return RatingFile(file.name, lines, warnings)


def score_file(path: Path | str, encoding: str | None, sheet: str | None) -> ScoreFile:
    """Without an export's norms, which nobody rates from 1 to 5."""
    file = read_score_file(_opened(path, encoding, sheet))
    return replace(file, records=[record for record in file.records if record.norm is None])


def _opened(path: Path | str, encoding: str | None, sheet: str | None) -> TableFile:
    is_workbook = Path(path).suffix.lower() in (".xlsx", ".xlsm")
    return TableFile(path, encoding=encoding, sheet=sheet if is_workbook else None)
