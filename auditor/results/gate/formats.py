"""A comparison as Markdown for a pull request, and as JUnit XML for a CI server."""

import re
from collections.abc import Iterable, Sequence
from xml.etree import ElementTree

from auditor.results.gate import wording
from auditor.results.gate.records import Comparison

#: A place, a name, a result unless it passed, and a message.
_Case = tuple[str, str, str | None, str]

_CLIPS_SHOWN = 10
# Control characters, and what XML 1.0 cannot hold.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# An underscore inside a word is plain. Mentions and bare links come alive in a pull request.
_MARKUP = re.compile(r"[\\`*\[\]<>|~&$#!]|(?<![^\W_])_|_(?![^\W_])")
_LIVE = re.compile(r"@|:(?=//)|(?<=www)\.", re.IGNORECASE)


def as_markdown(comparison: Comparison) -> str:
    short = [wording.power_row(comparison, each) for each in comparison.power if not each.enough]
    worse = [wording.worse_row(clip) for clip in comparison.worse_clips[:_CLIPS_SHOWN]]
    sections = {
        "Regressions": _bullets(wording.findings(comparison, comparison.regressions)),
        "In doubt": _bullets(wording.findings(comparison, comparison.doubts)),
        "Too little power": _table(wording.POWER_HEADINGS, short),
        "Scores": _table(wording.score_headings(comparison), wording.score_rows(comparison)),
        f"Clips that got worse ({len(worse)} of {comparison.worse_total:,})": _table(
            wording.WORSE_HEADINGS, worse if comparison.regressions else []
        ),
        "Untested": _bullets(wording.untested(comparison)),
        "Notes": _bullets(comparison.notes),
    }
    blocks = [
        f"## {wording.VERDICTS[comparison.verdict]}: {_escaped(wording.title(comparison))}",
        _escaped(comparison.summary),
        _escaped(wording.basis(comparison)),
        *("\n".join([f"### {name}", "", *body]) for name, body in sections.items() if body),
    ]
    return "\n\n".join(blocks) + "\n"


def refusal_as_markdown(reason: str) -> str:
    paragraphs = (_escaped(line.strip()) for line in reason.splitlines())
    return "\n\n".join(["## Not compared", *paragraphs]) + "\n"


def as_junit(comparison: Comparison) -> str:
    """A regression is a failure, a doubt or too little power an error, and the untested skipped."""
    cases: list[_Case] = []
    for cell in (*comparison.cells, *comparison.untested):
        name = f"{cell.dimension} {cell.kind}" if cell.kind != cell.dimension else cell.kind
        skipped = "error" if cell.kind == "floor" else "skipped"
        result = {"regression": "failure", "untested": skipped}.get(cell.outcome)
        cases.append((wording.place(comparison, cell), name, result, cell.text))
    for doubt in comparison.doubts:
        cases.append((wording.place(comparison, doubt), "doubt", "error", doubt.text))
    for each in comparison.power:
        place, _, *figures = wording.power_row(comparison, each)
        message = ", ".join(map(": ".join, zip(wording.POWER_HEADINGS[2:], figures, strict=True)))
        cases.append((place, f"{each.dimension} power", None if each.enough else "error", message))
    said = [f"{wording.VERDICTS[comparison.verdict]}. {comparison.summary}", *comparison.notes]
    return _junit(wording.title(comparison), cases, said)


def refusal_as_junit(reason: str) -> str:
    return _junit("Not compared", [("auditor", "compare", "error", reason)], [reason])


def _junit(title: str, cases: Iterable[_Case], said: Iterable[str]) -> str:
    suite = ElementTree.Element("testsuite", name=_printable(title))
    for place, name, result, text in cases:
        case = ElementTree.SubElement(suite, "testcase", classname=_printable(place), name=name)
        if result:
            message = _printable(text)
            ElementTree.SubElement(case, result, message=message).text = message
    totals = {"tests": str(len(suite))}
    for total, result in (("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
        totals[total] = str(len(suite.findall(f"testcase/{result}")))
    suite.attrib |= totals
    ElementTree.SubElement(suite, "system-out").text = "\n".join(map(_printable, said))
    root = ElementTree.Element("testsuites", {"name": "auditor compare", **totals})
    root.append(suite)
    ElementTree.indent(root)
    body = ElementTree.tostring(root, encoding="unicode")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n'


def _bullets(lines: Iterable[str]) -> list[str]:
    return [f"- {_escaped(line)}" for line in lines]


def _table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    if not rows:
        return []
    every = [headings, ["---"] * len(headings), *rows]
    return [f"| {' | '.join(map(_escaped, row))} |" for row in every]


def _escaped(text: str) -> str:
    inert = _LIVE.sub("\\g<0>\N{ZERO WIDTH SPACE}", _printable(text))
    return _MARKUP.sub(r"\\\g<0>", inert)


def _printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text)
