"""`auditor judges` and `auditor judges tune`."""

from typing import TYPE_CHECKING, Annotated

import typer

from auditor_api.cli.options import Maps
from auditor_api.cli.output import AsJson, opened, plain, print_result

if TYPE_CHECKING:
    from auditor.plugins.catalogue import JudgeList

_CLIPS = {True: "clips leave this machine", False: "clips stay here", None: None}


app = typer.Typer()


@app.callback(invoke_without_command=True)
def judges(context: typer.Context, as_json: AsJson = False) -> None:
    """List the judges, whether each sends clips away, and whether it is ready here."""
    context.obj = as_json
    if context.invoked_subcommand is not None:
        return
    with opened(as_json) as auditor:
        listed = auditor.judges()
    print_result(as_json, _print_judges, listed)


@app.command()
def tune(
    context: typer.Context,
    runs: Annotated[list[str], typer.Argument(metavar="RUN", help="Rated runs of one judge.")],
    name: Annotated[str, typer.Option(help="What to call the new judge.")],
    maps: Maps = None,
    as_json: AsJson = False,
) -> None:
    """Teach a judge from your ratings, and save it as a new one if it agrees with them better."""
    from auditor_api.cli.validate_text import print_tuning

    as_json = as_json or context.obj
    with opened(as_json) as auditor:
        report = auditor.tune_judge(runs, name, maps=maps or ())
    print_result(as_json, print_tuning, report)


def _print_judges(listed: "JudgeList") -> None:
    for entry in sorted(listed.items, key=lambda entry: not entry.ready):
        about = f"{entry.kind}, default" if entry.default else entry.kind
        lines = [
            f"{entry.name} ({about}): {'ready' if entry.ready else 'not ready'}",
            " · ".join(filter(None, [entry.model, _CLIPS[entry.clips_leave]])),
            entry.reason,
        ]
        print(plain("\n  ".join(filter(None, lines))))
