"""Finds the JSON object in a model's reply."""

import json
import re
from collections.abc import Collection

import json_repair
from pydantic import JsonValue

_LANDMARK = re.compile(r"\{|</?think(?:ing)?>")
# Models put real line breaks inside strings.
_DECODER = json.JSONDecoder(strict=False)
_THINKING = re.compile(r"^.*</think(?:ing)?>|<think(?:ing)?>.*", re.DOTALL)
# Of a bare `3 or 4`, a repair would keep the 3.
_HEDGE = re.compile(r"""["']\s*:\s*[*\d.]+[ \t]+[^\s,}"']""")


class BadEntryError(ValueError):
    """One entry of a reply cannot be used. The message is shown to the model and to the user."""


def find_answer(text: str, keys: Collection[str]) -> dict[str, JsonValue] | None:
    """The entries for `keys`, from the object that has most of them; None if there is no object.

    Drafts in a thinking block do not count, and of two equal objects the later is the answer.
    """
    answers = [_entries(found, keys) for found in _objects(text)]
    if all(len(answer) < len(keys) for answer in answers):
        # Mended objects go first, so that a sound one wins a tie.
        answers = [_entries(found, keys) for found in _mended(text)] + answers
    return max(reversed(answers), key=len, default=None)


def plain(text: str, limit: int = 600) -> str:
    """A model's words as one line that any database and terminal takes."""
    line = " ".join("".join(c for c in text if _is_safe(c)).split())
    return line if len(line) <= limit else f"{line[: limit - 1]}…"


def _is_safe(character: str) -> bool:
    # Persian and the Indic scripts are spelt with the two joiners.
    return character.isprintable() or character.isspace() or character in "\u200c\u200d"


def _objects(text: str) -> list[dict[str, JsonValue]]:
    found: list[dict[str, JsonValue]] = []
    position, thinking = 0, False
    while match := _LANDMARK.search(text, position):
        position = match.end()
        if match[0] == "{":
            try:
                value, position = _DECODER.raw_decode(text, match.start())
            except (ValueError, RecursionError):
                continue
            if not thinking:
                found.append(value)
        elif match[0].startswith("</"):
            # Some chat templates open the block themselves, so only its end is seen.
            found, thinking = [], False
        else:
            thinking = True
    return found


def _mended(text: str) -> list[dict[str, JsonValue]]:
    """Objects with single quotes, Markdown or the like. An entry that is cut off stays lost."""
    text = _THINKING.sub("", text)
    text = text[text.find("{") : text.rfind("}") + 1]
    if _HEDGE.search(text):
        return []
    try:
        value = json_repair.loads(text)
    except (ValueError, RecursionError):
        return []
    values = value if isinstance(value, list) else [value]
    return [found for found in values if found and isinstance(found, dict)]


def _entries(found: dict[str, JsonValue], keys: Collection[str]) -> dict[str, JsonValue]:
    named = {key.strip().lower(): value for key, value in found.items()}
    if entries := {key: named[key] for key in keys if key in named}:
        return entries
    # A wrapper of the model's own, such as {"scores": {...}}.
    inner = [value for value in found.values() if isinstance(value, dict)]
    return {key: inner[0][key] for key in keys if key in inner[0]} if len(inner) == 1 else {}
