"""What an element is set against, and what would be foreign to its scene."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from auditor.base.digest import digest
from auditor.domain.bank import Entry, LookAlike
from auditor.domain.plan import Targets
from auditor.ports import Bank
from auditor_judges.instruments.matcher import Concept
from auditor_judges.screening import concepts

# The aspects that a picture can tell apart. Dishes and gestures look alike across the world.
DISTINCTIVE = ("clothing", "architecture", "decoration", "dance", "celebration")


@dataclass(frozen=True)
class Rivals:
    """Concepts by the name that evidence calls them."""

    look_alikes: dict[str, Concept]
    #: Those, the bank's other elements of the aspect, and scenes that a right clip would not show.
    field: dict[str, Concept]
    #: The look-alikes that were written for this element, each put in its place in the prompt.
    stand_ins: dict[str, Concept]
    #: Those of them that belong to another culture.
    foreign: set[str]
    #: Distinctive elements of markets with which this one shares no community that we know of.
    strangers: dict[str, Concept]
    #: All that may rightly be in the scene.
    at_home: list[Concept]
    #: The part of it that comes from the plan.
    own: list[Concept]
    has_bank: bool

    def concepts(self) -> list[Concept]:
        """Those that the bank does not hold."""
        return [*self.look_alikes.values(), *self.stand_ins.values(), *self.own]


class Field:
    """The bank, arranged once for finding any plan's rivals."""

    def __init__(self, bank: Bank) -> None:
        self._bank, self._entries = bank, bank.entries()
        self.standing = concepts.standing(bank)
        self._concepts = {entry.id: concepts.of_entry(entry) for entry in self._entries}
        self._names = {entry.id: _names(entry) for entry in self._entries}
        self._by_name = cache(self._index)
        self.rivals = lru_cache(maxsize=256)(self._rivals)

    @cached_property
    def digest(self) -> str:
        """All that is read of the bank: a change of it makes another judge."""
        read = [
            [e.aspect, e.origin, e.aliases, [r.name for r in e.look_alikes if not r.foreign]]
            for e in self._entries
        ]
        return digest([self.standing, read])[:16]

    def names_in(self, targets: Targets) -> list[str]:
        """All that the plan's elements and their look-alikes are called, in any language."""
        known = {element.entry for element in targets.every_element}
        return [
            *(name for entry in self._entries if entry.id in known for name in entry.every_name),
            *(element.name for element in targets.every_element),
            *(rival.name for element in targets.every_element for rival in element.rivals),
        ]

    def _index(self, market: str) -> dict[str, Entry]:
        """Where markets share a name, it means this market's."""
        ranked = sorted(self._entries, key=lambda e: (e.market == market, e.origin is None))
        return {name: entry for entry in ranked for name in self._names[entry.id]}

    def _asked_for(self, targets: Targets, prompt: str, by_name: Mapping[str, Entry]) -> set[str]:
        ids = {e.id for name, e in by_name.items() if name in prompt and mentions(prompt, name)}
        ids |= {element.entry for element in targets.every_element if element.entry}
        # The same feast or dish in another market is no rival of it.
        wanted = {name for key in ids for name in self._names.get(key, ())}
        return ids | {key for key, names in self._names.items() if not wanted.isdisjoint(names)}

    def _rivals(self, targets: Targets) -> Rivals:
        assert targets.market is not None
        by_name, prompt = self._by_name(targets.market), concepts.asked_for(targets).casefold()
        asked_for = self._asked_for(targets, prompt, by_name)

        def as_concept(rival: LookAlike) -> Concept:
            entry = by_name.get(rival.name.casefold())
            known = entry and entry.id != targets.entry
            return self._concepts[entry.id] if entry and known else concepts.of_look_alike(rival)

        look_alikes = {rival.name: as_concept(rival) for rival in targets.rivals}
        foreign = {r.name for r in targets.rivals if r.foreign and not mentions(prompt, r.name)}
        # The nearest entries to an element outside the bank are guesses, not known look-alikes.
        written = [name for name in look_alikes if targets.entry or name.casefold() not in by_name]
        own = [entry for entry in self._entries if entry.market == targets.market]
        adopted = {r.name.casefold() for entry in own for r in entry.look_alikes if not r.foreign}
        adopted |= {name for entry in own for name in self._names[entry.id]}
        kin = _kin_markets(targets, self._bank)
        others = [entry for entry in self._entries if entry.id not in asked_for]
        peers = self._named(
            entry
            for entry in others
            if targets.aspect in (None, entry.aspect)
            # An element outside the bank may be one of its market's under another name.
            and (targets.entry or entry.market != targets.market)
        )
        scenes = {n: c for n, c in concepts.scenes().items() if not _is_asked_for(n, targets)}
        at_home = [
            *(self._concepts[entry.id] for entry in own),
            *(self._concepts[key] for key in sorted(asked_for) if key in self._concepts),
            *(concept for name, concept in look_alikes.items() if name not in foreign),
            concepts.places()[targets.market],
            *concepts.scenes().values(),
        ]
        planned = [concepts.of_prompt(targets)] if targets.prompt else []
        if targets.element:
            planned += [concepts.of_target(targets), concepts.in_place(targets.element, targets)]
        return Rivals(
            has_bank=bool(own),
            look_alikes=look_alikes,
            field=peers | scenes | look_alikes,
            stand_ins={name: concepts.in_place(name, targets) for name in written},
            foreign=foreign.intersection(written),
            strangers=self._named(
                entry
                for entry in others
                if entry.aspect in DISTINCTIVE
                and entry.market not in kin
                and adopted.isdisjoint(self._names[entry.id])
            ),
            at_home=at_home + planned,
            own=planned,
        )

    def _named(self, entries: Iterable[Entry]) -> dict[str, Concept]:
        return {entry.element: self._concepts[entry.id] for entry in entries}


def _names(entry: Entry) -> set[str]:
    return {name.casefold() for name in (entry.element, *entry.aliases)}


def _is_asked_for(scene: str, targets: Targets) -> bool:
    """A faithful clip of someone eating dumplings is also one of "a person eating"."""
    if targets.entry or not targets.element:
        return False
    last = scene.split()[-1]
    return mentions(targets.element.casefold(), last) or (
        last.endswith("ing") and mentions((targets.action or "").casefold(), last)
    )


def _kin_markets(targets: Targets, bank: Bank) -> set[str]:
    """Markets whose first language is spoken here too, as Chinese is in Malaysia."""
    spoken = set(targets.languages) - {"en"}
    files = filter(None, map(bank.market, bank.markets()))
    return {f.market for f in files if f.market == targets.market or spoken & set(f.languages[:1])}


def mentions(text: str, name: str) -> bool:
    """Whether casefolded text holds the name as whole words."""
    return re.search(rf"(?<!\w){re.escape(name.casefold())}s?(?!\w)", text) is not None
