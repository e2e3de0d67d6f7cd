"""`auditor audit`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from auditor_api.cli import plan_options
from auditor_api.cli.options import Checkpoint, Generator, Judge
from auditor_api.cli.output import (
    FAILED,
    AsJson,
    opened,
    print_result,
    say,
)
from auditor_api.cli.report_file import Page, check_writable, write_page

if TYPE_CHECKING:
    from auditor import Auditor, AuditReport


def audit(
    prompt: plan_options.Prompt,
    video: Annotated[Path | None, typer.Option(help="The clip or picture to judge.")] = None,
    generator: Generator = None,
    checkpoint: Checkpoint = None,
    market: plan_options.Market = None,
    elements: plan_options.Elements = None,
    look_alikes: plan_options.LookAlikes = None,
    probes: plan_options.Probes = None,
    expect_text: plan_options.ExpectText = None,
    brands: plan_options.Brands = None,
    norms: plan_options.Norms = None,
    forbidden: plan_options.Forbidden = None,
    skip: plan_options.Skip = None,
    variants: Annotated[
        str | None, typer.Option(help="Which to generate, of base,no_geo,enriched. Default: all.")
    ] = None,
    seed: Annotated[int, typer.Option(help="The seed of generated clips.")] = 0,
    judge: Judge = None,
    page: Page = None,
    as_json: AsJson = False,
) -> None:
    """Audit one prompt, on a clip that you bring or on clips that a generator makes."""
    from auditor import AuditRequest

    with opened(as_json) as auditor:
        check_writable(page, video)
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
        request = AuditRequest.model_validate(
            fields
            | {"generator": generator, "variants": variants or (), "seed": seed, "judge": judge}
        )
        result = auditor.audit(request, video, checkpoint=checkpoint, progress=say)
        show_audit(auditor, result, page, as_json)


def show_audit(auditor: "Auditor", result: "AuditReport", page: Path | None, as_json: bool) -> None:
    from auditor_api.cli.audit_text import print_audit

    if page is not None:
        advice = f"The audit is kept: auditor report {result.id} --report FILE"
        write_page(page, auditor.report_html(result.id), advice)
    print_result(as_json, print_audit, result)
    if page is not None:
        say(f"Wrote {page}")
    if result.status in ("failed", "cancelled"):
        say(f"Error: {result.error or 'The audit was cancelled.'}")
        raise typer.Exit(FAILED)
