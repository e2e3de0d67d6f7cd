"""`auditor improve`."""

from typing import TYPE_CHECKING, Annotated

import typer

from auditor_api.cli import plan_options
from auditor_api.cli.options import Checkpoint, Generator, Judge, MaxCost
from auditor_api.cli.output import FAILED, AsJson, opened, print_result, say

if TYPE_CHECKING:
    from auditor import Improvement


def improve(
    prompt: plan_options.Prompt,
    generator: Generator = None,
    checkpoint: Checkpoint = None,
    judge: Judge = None,
    max_cost: MaxCost = None,
    max_clips: Annotated[int, typer.Option(help="More of them confirm a smaller gain.")] = 20,
    seed: Annotated[int, typer.Option(help="The first seed.")] = 0,
    market: plan_options.Market = None,
    elements: plan_options.Elements = None,
    look_alikes: plan_options.LookAlikes = None,
    probes: plan_options.Probes = None,
    expect_text: plan_options.ExpectText = None,
    brands: plan_options.Brands = None,
    norms: plan_options.Norms = None,
    forbidden: plan_options.Forbidden = None,
    skip: plan_options.Skip = None,
    as_json: AsJson = False,
) -> None:
    """Rewrite a prompt from what its clips get wrong, and confirm the gain on fresh seeds."""
    from auditor import ImproveRequest

    with opened(as_json) as auditor:
        fields = plan_options.plan_fields(
            prompt,
            market,
            elements,
            look_alikes,
            probes,
            expect_text,
            brands,
            norms,
            forbidden,
            skip,
        )
        request = ImproveRequest.model_validate(
            fields
            | {"generator": generator, "judge": judge, "seed": seed}
            | {"max_cost": max_cost, "max_clips": max_clips}
        )
        show_improvement(auditor.improve(request, checkpoint=checkpoint, progress=say), as_json)


def show_improvement(result: "Improvement", as_json: bool) -> None:
    from auditor_api.cli.improve_text import print_improvement

    print_result(as_json, print_improvement, result)
    if result.status in ("failed", "cancelled"):
        say(f"Error: {result.error or 'The improvement was cancelled.'}")
        say(f"To go on: auditor runs resume {result.id}")
        raise typer.Exit(FAILED)
