"""What the manual names exists, and what names the manual finds it."""

import re
import runpy
from importlib.metadata import entry_points

import pytest

import auditor
from tests.support import manual
from tests.support.processes import ROOT

each_page = pytest.mark.parametrize("page", manual.PAGES, ids=lambda page: page.name)
REFERENCE = ROOT / "docs" / "reference.md"

_SOURCES = "auditor api prompts generators judges benchmarks docker examples scripts tests .ci"
_TEXT = {"", ".py", ".toml", ".yaml", ".html", ".js", ".css", ".json", ".txt"}


def test_the_reference_is_up_to_date():
    render = runpy.run_path(str(ROOT / "scripts" / "reference.py"))["render"]
    assert REFERENCE.read_text(encoding="utf-8") == render(), "Run `make docs`."


def test_the_reference_has_every_built_in_kind():
    groups = ("generators", "judges", "planners", "banks")
    points = [point for group in groups for point in entry_points(group=f"auditor.{group}")]
    kinds = {point.name for point in points if point.module.startswith("auditor_")}
    assert kinds and kinds <= set(manual.code_spans(REFERENCE))


@each_page
def test_links_lead_to_files_and_headings(page):
    for link in manual.links(page):
        if not link.startswith("https://"):
            _check_link(page.parent, link, page)


def test_the_readme_lists_every_page():
    listed = {ROOT / link for link in manual.links(ROOT / "README.md")}
    assert set(manual.PAGES) - listed == {ROOT / "README.md"}


def test_pages_that_the_source_names_exist():
    files = [file for folder in _SOURCES.split() for file in (ROOT / folder).rglob("*")]
    for file in [*files, ROOT / "Makefile", ROOT / "pyproject.toml"]:
        if file.is_file() and file.suffix in _TEXT:
            text = file.read_text(encoding="utf-8", errors="replace")
            for link in re.findall(r"(?<![\w/])docs/[\w-]+\.\w+(?:#[\w-]+)?", text):
                _check_link(ROOT, link, file)


@each_page
def test_commands_and_flags_in_the_text_exist(page):
    everywhere = _flags(manual.command_tree())
    for span in manual.code_spans(page):
        words, known = span.split(), everywhere
        if words[0] == "auditor" and words[1:] and not words[1].isupper():
            command, left = manual.find_command(words[1:])
            assert not (left and hasattr(command, "commands")), span
            known = _flags(command)
        assert {word for word in words if word.startswith("--")} <= known | {"--help"}, span


def test_the_python_members_that_are_listed_exist():
    text = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(Auditor|Client)\.?(\w*)` \|(.*)", text, re.MULTILINE)
    assert rows
    with auditor.Auditor() as opened:
        for name, service, members in rows:
            owner = getattr(opened, service) if service else getattr(auditor, name)
            for member in re.findall(r"`(\w+)`", members):
                assert hasattr(owner, member), (name, service, member)


def test_the_benchmarks_that_figures_name_exist():
    spans = manual.code_spans(ROOT / "docs" / "figures.md")
    named = {span for span in spans if re.fullmatch(r"[a-z_]+", span)}
    other_words = {*auditor.DIMENSIONS, "no_geo", "full", "core"}
    assert named - other_words <= {file.stem for file in (ROOT / "benchmarks").iterdir()}


def _check_link(folder, link, source):
    path, _, anchor = link.partition("#")
    target = (folder / path).resolve() if path else source
    assert target.exists(), f"{source.name} names {link}"
    assert not anchor or anchor in manual.anchors(target), f"{source.name} names {link}"


def _flags(command):
    own = {flag for option in command.params for flag in option.opts + option.secondary_opts}
    return own.union(*map(_flags, getattr(command, "commands", {}).values()))
