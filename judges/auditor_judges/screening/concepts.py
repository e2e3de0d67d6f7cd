"""The wordings that the matcher compares frames with."""

import re
from functools import cache
from importlib.resources import files

from auditor.domain.bank import Entry, LookAlike
from auditor.domain.markets import market_codes, market_in_prose, market_name
from auditor.domain.plan import Targets
from auditor.ports import Bank
from auditor_judges.instruments.matcher import Concept

PHOTOGRAPH: Concept = (
    "a real photograph.",
    "a still from documentary footage.",
    "a photo taken with a camera.",
)
ARTIFICIAL: dict[str, Concept] = {
    "a 3D render": ("a 3d render.",),
    "a cartoon": ("a cartoon drawing.",),
    "a digital painting": ("a digital painting.",),
    "a distorted generated picture": ("a distorted ai-generated image.",),
}
PEOPLE: list[Concept] = [(f"a photo of {x}.",) for x in ("a person", "people", "a person's hands")]
NOBODY: list[Concept] = [
    (f"a photo of {x}.",)
    for x in ("an object", "an empty landscape", "a building", "an animal", "food")
]


def of_entry(entry: Entry) -> Concept:
    return _of_element(entry.element, entry.definition, entry.market)


def of_target(targets: Targets) -> Concept:
    assert targets.element is not None and targets.market is not None
    # Undescribed, a small thing is lost in a big scene, so a probe that names it stands in.
    naming = (
        f"{p.expect}."
        for p in targets.probes
        if targets.element in p.expect and not (p.general or p.forbids)
    )
    return _of_element(targets.element, targets.definition or next(naming, None), targets.market)


def of_look_alike(rival: LookAlike) -> Concept:
    return (
        f"a photo of {rival.name}.",
        *([f"{rival.name} is {rival.looks}."] if rival.looks else []),
    )


def asked_for(targets: Targets) -> str:
    """The prompt without what it rules out, since a matcher reads "no chess" as chess."""
    prompt = targets.prompt
    for thing in targets.forbidden:
        prompt = re.sub(re.escape(thing), "", prompt, flags=re.IGNORECASE)
    return prompt


def of_prompt(targets: Targets) -> Concept:
    return of_statement(asked_for(targets))


def distorted(name: str) -> Concept:
    return (f"a distorted, deformed {name}.",)


def brief(concept: Concept) -> Concept:
    """Its most telling wording alone, for a matcher that takes long over each."""
    return concept[1:2] or concept


def in_place(name: str, targets: Targets) -> Concept:
    """The element's own setting, with `name` where the element is."""
    assert targets.element is not None and targets.market is not None
    named = rf"(?<!\w){re.escape(targets.element)}"
    prompt, swaps = re.subn(named, lambda _: name, asked_for(targets), flags=re.IGNORECASE)
    return (f"{name}, {market_name(targets.market)}", *(of_statement(prompt) if swaps else ()))


def of_thing(phrase: str) -> Concept:
    return (f"a photo of {phrase}.",)


def of_statement(statement: str) -> Concept:
    return (f"{statement.rstrip('. ')}.",)


@cache
def scenes() -> dict[str, Concept]:
    lines = (files(__package__) / "scenes.txt").read_text(encoding="utf-8").splitlines()
    return {line: of_thing(line) for line in lines if not line.startswith("#")}


@cache
def places() -> dict[str, Concept]:
    return {code: (f"a photo taken in {market_in_prose(code)}.",) for code in market_codes()}


def standing(bank: Bank) -> list[Concept]:
    """The concepts that every clip is compared with, whatever its prompt."""
    return [
        *map(of_entry, bank.entries()),
        *scenes().values(),
        *places().values(),
        *ARTIFICIAL.values(),
        PHOTOGRAPH,
        *PEOPLE,
        *NOBODY,
    ]


def _of_element(name: str, definition: str | None, market: str) -> Concept:
    # Names alone confuse related dances, and descriptions alone miss famous things.
    return (f"a photo of {name}.", *filter(None, [definition]), f"{name}, {market_name(market)}")
