"""`auditor validate`"""

from pathlib import Path
from typing import Annotated

import typer

from auditor_api.cli.options import Encoding, Maps, Sheet, Width
from auditor_api.cli.output import AsJson, opened, print_result

app = typer.Typer()


@app.command()
def validate(
    runs: Annotated[
        list[str] | None,
        typer.Argument(metavar="RUN", help="Two runs of the same clips compare two judges."),
    ] = None,
    ratings: Annotated[
        Path | None, typer.Option(help="A table of ratings, in place of the stored ones.")
    ] = None,
    scores: Annotated[
        Path | None, typer.Option(help="A table of scores, on any scale, by one judge or several.")
    ] = None,
    maps: Maps = None,
    width: Width = 0.1,
    markets: Annotated[
        bool, typer.Option("--by-market", help="Print every market's figures too.")
    ] = False,
    encoding: Encoding = None,
    sheet: Sheet = None,
    as_json: AsJson = False,
) -> None:
    """Measure how far a judge agrees with people's ratings."""
    from auditor_api.cli.validate_text import print_validation

    with opened(as_json) as auditor:
        report = auditor.validation.validate(
            runs or (),
            ratings=ratings,
            scores=scores,
            maps=maps or (),
            width=width,
            encoding=encoding,
            sheet=sheet,
        )
    print_result(as_json, print_validation, report, markets)
