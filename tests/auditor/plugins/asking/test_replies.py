import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from auditor.plugins.asking.replies import find_answer, plain
from auditor.plugins.asking.writing import data_block

ANSWER = '{"a": 1, "b": 2}'


@pytest.mark.parametrize(
    "text",
    [
        f"```json\n{ANSWER}\n```",
        f"On a scale of 1 to 5 {{roughly}}, I say:\n{ANSWER}\nHope that helps.",
        f'<think>Maybe {{"a": 5, "b": 5}}</think>{ANSWER}',
        f'Maybe {{"a": 5, "b": 5}}</think>{ANSWER}',
        f'A draft: {{"a": 5, "b": 5}}. Final: {ANSWER}',
        f'{ANSWER} The sign read {{"a": 5}}.',
        f'{{"scores": {ANSWER}}}',
        '{"A": 1, "B ": 2}',
        '{"note": "the sign reads </think>\n{", "a": 1, "b": 2}',
        "Here it is: {'a': 1, 'b': 2}",
        "<think>{'a': 5, 'b': 5}</think>```json\n{'a': 1, 'b': 2,}\n```",
        '{"a": **1**, "b": \u200b2}',
    ],
)
def test_the_answer_is_found_among_other_text(text):
    assert find_answer(text, ["a", "b"]) == {"a": 1, "b": 2}


def test_mending_invents_nothing():
    assert find_answer("{'a': {'score': 1}, 'b': {'score': 2", ["a", "b"]) == {"a": {"score": 1}}
    assert find_answer('{"a": 1, "b": 3 or 4}', ["a", "b"]) is None


@pytest.mark.parametrize("text", ["4", "Score: 4", f"<think>{ANSWER}", '{"a": ' * 1500])
def test_text_without_a_finished_object_holds_no_answer(text):
    assert find_answer(text, ["a", "b"]) is None


def test_words_lose_what_cannot_be_stored_and_keep_their_spelling():
    assert plain("a\0b\ud800\x1b\n می\u200cروم") == "ab می\u200cروم"


@settings(derandomize=True, max_examples=100)
@given(st.text(st.sampled_from('</data>|"\\\n{}é')))
def test_quoted_text_cannot_leave_its_block(text):
    body = data_block("Scene:", {"prompt": text}).removeprefix("Scene:\n<data>\n")
    body = body.removesuffix("\n</data>")
    assert "<" not in body
    assert json.loads(body) == {"prompt": text}
