"""One number for a clip, which a model in training cannot raise by a short cut."""

import re
from collections.abc import Iterable

from anyascii import anyascii
from rapidfuzz import fuzz

from auditor.domain.markets import market_name
from auditor.domain.plan import Targets
from auditor.domain.scores import Score, Verdicts, scored, unscored

_QUOTED = re.compile(r'“([^“”]*)”|"([^"]*)"')
_LATIN = re.compile("[A-Za-z]")
#: Out of 100. It lets OCR or the generator get one letter in seven wrong.
_ALIKE = 85
#: In letters. A shorter name turns up inside other words, and a shorter line inside any sentence.
_NAME, _PASSAGE = 5, 12


def reward(verdicts: Verdicts, targets: Targets, aliases: Iterable[str] = ()) -> Score:
    """`culture_score`, held down by a missing subject, or 0 for a clip that is disqualified."""
    if why := disqualified(verdicts, targets, aliases):
        return scored(0, target="footage of the scene", evidence=why, times=(), sources=())
    scores = verdicts.scores
    headline, mean, subject = scores["culture_score"], scores["facet_mean"], scores["subject"]
    # What is left would not compare with a whole verdict, and unread writing may be the answer.
    needed = (headline, subject, scores["text"], *verdicts.elements, *verdicts.probes)
    if failed := next((part for part in needed if part.status == "failed"), None):
        return unscored("failed", failed.reason or "")
    earned = mean if headline.value is None and mean.value is not None else headline
    # Lettering that OCR misses can still pass for the element, but not for who and what is there.
    return subject if subject.is_fault and (subject.value or 0) < (earned.value or 0) else earned


def disqualified(verdicts: Verdicts, targets: Targets, aliases: Iterable[str] = ()) -> str | None:
    """Why a clip must never be taught as good, however it scores.

    A judge that can read takes a name for the thing. Nothing tells how much of a score the writing
    earned, and a mere discount would leave it worth printing on a clip that is wrong.
    """
    if verdicts.defect:
        return verdicts.defect
    names = [*(element.name for element in targets.every_element), *aliases]
    if not names and targets.market:
        names = [market_name(targets.market)]
    descriptions = [
        *(text or "" for e in targets.every_element for text in (e.definition, e.looks)),
        *(probe.expect for probe in targets.probes),
    ]
    for quoted in _QUOTED.findall(verdicts.scores["text"].evidence or ""):
        line = "".join(quoted)
        words = _unasked(line, (*targets.expect_text, *targets.words))
        named = any(_names(words, name) for name in _in_script_of(line, names))
        if named or _recites(words, descriptions):
            return f"It prints “{line}”, which tells the judge what it should have to see."
    return None


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", anyascii(text).lower())


def _unasked(line: str, asked: Iterable[str]) -> list[str]:
    """A line's words, without the writing that the prompt or the scene itself calls for."""
    wanted = _in_script_of(line, asked)
    letters = "".join(words := _words(line))
    covering = _longer(wanted, len(letters) * _ALIKE / 100)
    if any(fuzz.partial_ratio(letters, text) >= _ALIKE for text in covering):
        return []
    allowed = {word for text in wanted for word in text}
    return [word for word in words if word not in allowed]


def _in_script_of(line: str, texts: Iterable[str]) -> list[list[str]]:
    """The words of those that are in Latin letters if the line is. ラーメン is not RAMEN."""
    latin = bool(_LATIN.search(line))
    return [_words(text) for text in texts if bool(_LATIN.search(text)) == latin]


def _longer(texts: Iterable[list[str]], letters: float) -> list[str]:
    return [text for text in map("".join, texts) if len(text) >= letters]


def _names(words: list[str], name: list[str]) -> bool:
    """Whether a line holds the name, or its first half or more. OCR loses and adds spaces."""
    line, whole = "".join(words), "".join(name)
    if len(whole) < _NAME:
        return bool(whole) and (whole == line or f" {' '.join(name)} " in f" {' '.join(words)} ")
    if len(line) >= max(_NAME, len(whole) / 2) and whole.startswith(line):
        return True
    # Without margins, a part of the name at either end of the line would count as the whole.
    margin = " " * len(whole)
    return fuzz.partial_ratio(whole, margin + line + margin) >= _ALIKE


def _recites(words: list[str], descriptions: Iterable[str]) -> bool:
    line = "".join(words)
    return len(line) >= _PASSAGE and any(
        fuzz.partial_ratio(line, text) >= _ALIKE
        for text in _longer(map(_words, descriptions), _PASSAGE)
    )
