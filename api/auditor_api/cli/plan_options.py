"""The options that shape a plan, shared by the commands that make one."""

from typing import Annotated, Any

import typer

from auditor.errors import InputError

Prompt = Annotated[str, typer.Argument(help="The scene, as a generator would be asked for it.")]
Market = Annotated[
    str | None,
    typer.Option(help="ISO code or country name; 'none' for the four general scores only."),
]
Elements = Annotated[
    list[str] | None,
    typer.Option("--element", help="A cultural element to judge, the main one first. Repeatable."),
]
Forbidden = Annotated[
    list[str] | None, typer.Option("--forbid", help="A thing that must not appear. Repeatable.")
]
Skip = Annotated[
    list[str] | None,
    typer.Option("--skip", help="An element, or a probe's question, to leave out. Repeatable."),
]
LookAlikes = Annotated[
    list[str] | None,
    typer.Option("--look-alike", help="What might be drawn in the main one's place. Repeatable."),
]
Probes = Annotated[
    list[str] | None,
    typer.Option("--probe", help="'FACET: what to see [| the wrong version]'. Repeatable."),
]
ExpectText = Annotated[
    list[str] | None, typer.Option("--expect-text", help="Text that must be shown. Repeatable.")
]
Brands = Annotated[
    list[str] | None, typer.Option("--brand", help="A name to accept as a word. Repeatable.")
]
Norms = Annotated[
    list[str] | None,
    typer.Option("--norm", help="A norm's id, or 'NORM | adherence | violation'. Repeatable."),
]


def plan_fields(
    prompt: str,
    market: str | None,
    elements: list[str] | None,
    look_alikes: list[str] | None,
    probes: list[str] | None,
    expect_text: list[str] | None,
    brands: list[str] | None,
    norms: list[str] | None,
    forbidden: list[str] | None,
    skip: list[str] | None,
) -> dict[str, Any]:
    return {
        "prompt": prompt,
        "market": market,
        "elements": elements or (),
        "look_alikes": look_alikes or (),
        "probes": [_probe(text) for text in probes or ()],
        "expect_text": expect_text or (),
        "brands": brands or (),
        "norms": norms or (),
        "forbidden": forbidden or (),
        "skip": skip or (),
    }


def _probe(text: str) -> dict[str, str | None]:
    facet, colon, rest = text.partition(":")
    if not colon:
        raise InputError(
            f"--probe {text!r} names no facet. Write it as "
            "'context: shoes are left at the door | shoes are worn indoors'."
        )
    expect, _, instead = rest.partition("|")
    return {"dimension": facet.strip().lower(), "expect": expect, "instead": instead or None}
