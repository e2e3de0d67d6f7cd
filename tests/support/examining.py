"""Judges that sit exams in tests, and a small file in the VideoNorms layout."""

import csv
import json
import re
from contextlib import contextmanager
from functools import cache

from auditor.models import Reply
from auditor.plugins.adapters import Adapters
from auditor.ports import JudgeCard
from auditor.trust.exams.questions import questions
from auditor.trust.exams.stories import stories
from tests.support.clips import moving_square
from tests.support.model_services import completion


@cache
def _asked():
    return [(s, q) for s in stories() for q in questions()[s.id]]


def find_question(text):
    """The story and question of a prompt that quotes the story, or names its id."""
    return next(
        (story, question)
        for story, question in _asked()
        if (story.text in text or f"[{story.id}]" in text) and f"Question: {question.text}" in text
    )


def letter(question, label):
    return "ABCDE"[list(question.options).index(label)]


def knows_all(story, question):
    return letter(question, question.gold)


class Pupil:
    """A judge in this process, and its own model. `answer` gives its reply to each question."""

    hosted, concurrency = False, 1

    def __init__(self, name, answer=knows_all, sees=lambda footage: "[seat-praise]"):
        self.version, self.answer, self.sees = name, answer, sees
        self.model = self
        #: Each question, with the footage that went with it.
        self.asked = []

    def check(self):
        pass

    def release(self):
        pass

    def card(self):
        return JudgeCard(makeup={"pupil": self.version}, screening=False)

    @contextmanager
    def view(self, footage):
        self._footage = footage
        yield self

    def ask(self, asked):
        self.asked += [(question, self._footage) for question in asked]
        return [
            Reply(f"Answer: {self.answer(*find_question(question.text))}")
            if question.opening
            else Reply(self.sees(self._footage))
            for question in asked
        ]


def enrol(monkeypatch, config, **pupils):
    """Give each pupil a profile under its name."""
    profiles = (f'\n[judges.{name}]\nkind = "fake"\npupil = "{name}"\n' for name in pupils)
    config.write_text(config.read_text() + "".join(profiles))
    build = Adapters.judge
    monkeypatch.setattr(
        Adapters, "judge", lambda self, p: pupils.get(p.options.get("pupil")) or build(self, p)
    )


def chat_profile(name, url, **options):
    lines = [f"[judges.{name}]", 'kind = "openai-chat"', f'base_url = "{url}/v1"']
    settings = {"model": name, "instruments": [], "retries": 0, **options}
    return "\n".join([*lines, *(f"{k} = {json.dumps(v)}" for k, v in settings.items()), ""])


def text_of(request):
    parts = request.json["messages"][-1]["content"]
    return "\n".join(part["text"] for part in parts if part["type"] == "text")


def norm_service(request):
    """Calls a norm violated if its text has "rude" in it, and grades all evidence 4."""
    fields, text = (
        request.json["response_format"]["json_schema"]["schema"]["properties"],
        text_of(request),
    )
    if "answer" in fields:
        return completion('{"answer": "D"}')
    [(key, entry)] = fields.items()
    reply = {
        "verbal": [{"quote": "hello", "what": "A greeting"}],
        "nonverbal": [{"time": 0.25, "what": "A square moves"}],
        "reactions": [],
        "reason": "It follows from the evidence",
        "verdict": "violated" if re.search(r"\brude\b", text) else "adhered",
    }
    return completion(json.dumps({key: {name: reply[name] for name in entry["properties"]}}))


def item(number, culture, label, norm, **more):
    return {
        "item_id": f"i{number}",
        "language": "zh" if culture == "China" else "en",
        "culture": culture,
        "show": "A show",
        "genre": "comedy",
        "setting": "workplace",
        "video_file": f"videos/{culture}/{number}.mp4",
        "segment_start": 65,
        "segment_end": 80,
        "timestamp_start": "0:04",
        "timestamp_end": "0:06",
        "transcript": f'甲: hello, 你好\n乙: "line {number}"',
        "norm_category": "问候" if culture == "China" else "Greeting",
        "specific_norm": norm,
        "norm_adherence": label,
        "verbal_evidence": "Says hello,\nthen waits",
        "nonverbal_evidence": "Nods",
        **more,
    }


#: `norm_service` gets the third wrong, and the last has no clip.
ITEMS = [
    item(1, "China", "遵守", "Greet your elders first"),
    item(2, "China", "违反", "Do not be rude to a guest"),
    item(3, "China", "违反", "Stand to greet a teacher"),
    item(4, "US", "Adherence", "Greet a colleague"),
    item(5, "US", "Violation", "Do not be rude to a waiter"),
    item(6, "US", "Adherence", "Shake hands"),
]


def write_csv(path, rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return path


def benchmark(folder, items=ITEMS, missing=("i6",)):
    """Write the file and its clips into `folder`, and return the file."""
    for index, each in enumerate(items):
        path = folder / each["video_file"]
        path.parent.mkdir(parents=True, exist_ok=True)
        if each["item_id"] not in missing:
            moving_square(path, shade=10 * index)
    return write_csv(folder / "benchmark.csv", items)
