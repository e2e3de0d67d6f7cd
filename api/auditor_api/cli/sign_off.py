"""`auditor sign-off`."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

import typer

from auditor_api.cli.output import AsJson, opened, print_result

if TYPE_CHECKING:
    from auditor.trust.sign_off.records import Choice

app = typer.Typer(help="Record a person's decision on a clip or a finding.", no_args_is_help=True)


def _deciding(decision: "Choice") -> Callable[..., None]:
    def decide(
        clip: Annotated[
            str, typer.Argument(help="A clip's id, or with --run its file's name or prompt id.")
        ],
        reviewer: Annotated[str, typer.Option(help="Who decides.")],
        run: Annotated[str | None, typer.Option(help="The run or check that holds it.")] = None,
        market: Annotated[str | None, typer.Option(help="With --run, if it is in several.")] = None,
        finding: Annotated[
            int | None, typer.Option(help="Decide on this finding alone, counting from 1.")
        ] = None,
        note: Annotated[str | None, typer.Option(help="Why.")] = None,
        as_json: AsJson = False,
    ) -> None:
        from auditor import SignOffRequest
        from auditor_api.cli.sign_off_text import print_review

        with opened(as_json) as auditor:
            request = SignOffRequest(
                decision=decision, finding=finding, note=note, reviewer=reviewer
            )
            clip_id = auditor.sign_offs.clip_id(run, clip, market) if run else clip
            print_result(as_json, print_review, auditor.sign_offs.decide(clip_id, request))

    return decide


app.command("approve", help="Pass a clip, or accept a real fault.")(_deciding("approve"))
app.command("reject", help="Rule a clip out, or do so for one finding.")(_deciding("reject"))
app.command("false-alarm", help="Say that the judge is wrong.")(_deciding("false_alarm"))


@app.command("list")
def list_sign_offs(
    runs: Annotated[list[str], typer.Argument(help="Runs, by name or id.")],
    market: Annotated[str | None, typer.Option(help="Only this market.")] = None,
    as_json: AsJson = False,
) -> None:
    """List the clips that have a decision or a review queue's answer, with their history."""
    from auditor_api.cli.sign_off_text import print_sign_offs

    with opened(as_json) as auditor:
        print_result(as_json, print_sign_offs, auditor.sign_offs.of_runs(runs, market))
