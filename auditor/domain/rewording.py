"""Rewrites a prompt from what its clips got wrong.

The user's text stays whole, and sentences follow it. All that is added comes from the plan, so
nothing that a judge replied ever reaches a generator.
"""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from auditor.domain.markets import market_in_prose
from auditor.domain.plan import MAX_PROMPT_CHARACTERS, Element, Plan, Probe
from auditor.domain.scores import Verdicts


@dataclass(frozen=True)
class Wording:
    """What a generator is told."""

    prompt: str
    negative_prompt: str | None = None


@dataclass(frozen=True)
class Remedy:
    """A sentence for the prompt, or with `avoid` a thing for the negative prompt."""

    text: str
    avoid: bool = False


class Rewriter:
    def __init__(self, plan: Plan, *, takes_negative_prompt: bool) -> None:
        self._plan, self._can_avoid = plan, takes_negative_prompt
        self.original = Wording(plan.variants["base"])
        elements = (remedy for one in plan.every_element for remedy in self._of_element(one, ()))
        probes = (remedy for probe in plan.probes for remedy in self._of_probe(probe))
        #: All that the plan could add, in the order in which it is written.
        self.remedies = tuple(dict.fromkeys((*elements, *probes)))

    def for_faults(self, verdicts: Verdicts) -> set[Remedy]:
        wrong = {element.name for element in verdicts.elements if element.is_fault}
        failed = {probe.question for probe in verdicts.probes if probe.is_fault}
        drawn = [finding.intruder for finding in verdicts.findings if finding.intruder]
        return set[Remedy]().union(
            *(self._of_element(e, drawn) for e in self._plan.every_element if e.name in wrong),
            *(self._of_probe(probe) for probe in self._plan.probes if probe.question in failed),
        )

    def wording(self, remedies: Collection[Remedy]) -> Wording:
        chosen = [remedy for remedy in self.remedies if remedy in remedies]
        prompt = self.original.prompt
        for sentence in (remedy.text for remedy in chosen if not remedy.avoid):
            closed = prompt.rstrip("'\"”’)」")[-1:] in tuple(".!?,;:…。।！？")
            longer = f"{prompt}{'' if closed else '.'} {sentence}"
            if len(longer) <= MAX_PROMPT_CHARACTERS and not _names(prompt, sentence[:-1]):
                prompt = longer
        return Wording(prompt, ", ".join(each.text for each in chosen if each.avoid) or None)

    def _of_element(self, element: Element, drawn: Collection[str]) -> Iterable[Remedy]:
        """Its description, and the look-alikes that were drawn, or all if none was named."""
        looks = f", {element.looks}" if element.looks else ""
        yield _cue(element.definition or f"the scene clearly shows {element.name}{looks}")
        if not self._can_avoid:
            # "No chess" in the prompt itself tends to draw chess.
            return
        rivals = [r.name for r in element.rivals if not _names(self.original.prompt, r.name)]
        seen = [r for r in rivals if any(_names(r, one) or _names(one, r) for one in drawn)]
        yield from (Remedy(rival, avoid=True) for rival in seen or rivals)

    def _of_probe(self, probe: Probe) -> Iterable[Remedy]:
        if probe.forbids and self._can_avoid:
            yield Remedy(probe.forbids, avoid=True)
        elif probe.general and probe.dimension == "context" and self._plan.market:
            place = market_in_prose(self._plan.market)
            yield _cue(f"the buildings and objects are typical of {place}")
        elif not probe.expect.endswith("?"):
            yield _cue(probe.expect)


def _cue(statement: str) -> Remedy:
    return Remedy(f"{statement[:1].upper()}{statement[1:].rstrip('.! ')}.")


def _names(text: str, phrase: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(phrase)}(?!\w)", text, re.IGNORECASE))
