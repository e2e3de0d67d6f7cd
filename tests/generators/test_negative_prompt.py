"""An order's own negative prompt."""

import json
import sys

import pytest

from tests.support.generating import ORDER, Journal, build

AVOIDING = ORDER.model_copy(update={"negative_prompt": "-chess"})
ECHO = "import sys; open(sys.argv[1], 'w').write(sys.argv[3])"


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("veo", {"model": "veo-3.1-generate-preview"}),
        ("dashscope", {"model": "wan2.5-t2v-preview"}),
        ("openai-videos", {"model": "ours", "base_url": "http://127.0.0.1/v1"}),
        ("fal", {"model": "ours/video"}),
        ("replicate", {"model": "ours/video"}),
    ],
)
def test_a_vendor_is_sent_it_after_the_profiles(kind, options):
    generator = build(kind, negative_prompt="blur", **options)

    assert generator.abilities.takes_negative_prompt
    assert '"blur, -chess"' in json.dumps(generator._vendor.body(AVOIDING))


def test_a_marketplaces_model_is_not_assumed_to_take_one():
    assert build("fal", model="ours/video").abilities.takes_negative_prompt is None


def test_a_program_gets_it_as_an_argument_that_is_no_option(tmp_path):
    command = [sys.executable, "-S", "-c", ECHO, "{output}", "{prompt}", "{negative_prompt}"]
    generator = build("command", command=command, negative_prompt="")

    made = generator.generate(AVOIDING, tmp_path / "out", Journal())

    assert generator.abilities.takes_negative_prompt
    assert (tmp_path / "out").read_text() == " -chess"
    assert made.sent["negative_prompt"] == "-chess"


def test_it_is_never_offered_where_it_would_run_as_code():
    command = ["sh", "-c", "make --avoid {negative_prompt} {prompt_file} {output}"]

    generator = build("command", command=command, negative_prompt="blur")

    assert generator.abilities.takes_negative_prompt is False
