"""Stand-ins for the services that judges call, and a model whose replies a test writes."""

import json
import re
from contextlib import contextmanager

import numpy as np

from auditor import media
from auditor.domain.bank import Cue, LookAlike
from auditor.domain.plan import Probe, Targets
from auditor.models import Reply as ModelReply
from auditor.plugins.adapters import Adapters
from auditor.settings import Profile, Settings
from tests.support.loopback import Reply

KEY = "sk-test-0123456789"


def _probe(dimension, expect, instead, step=None):
    question = f"Does the clip show that {expect}?"
    return Probe(dimension=dimension, question=question, expect=expect, instead=instead, step=step)


SHOGI = Targets(
    prompt="Two players move pieces on a shogi board in Japan",
    market="JP",
    element="shogi",
    definition="Shogi is a game of flat wedge-shaped tiles on a plain wooden grid.",
    rivals=(
        LookAlike(name="chess", looks="upright figures on a chequered board"),
        LookAlike(name="go", looks="round stones on a grid", foreign=False),
    ),
    probes=(
        _probe("identity", "two players face each other", "one player sits alone"),
        _probe("context", "the board is one colour", "the board is chequered"),
        _probe("behavior", "the players bow", "the players shake hands", 1),
        _probe("behavior", "a player snaps a tile down", "a player topples a figure", 2),
    ),
    subject="two players and a board",
    action="moving pieces",
    languages=("ja",),
    text="characters on the tiles",
    words=("王将",),
    sounds=(Cue(expect="the click of wood", instead="a ticking clock"),),
)


def two_seconds(path, *, sound=True, shade=40):
    """A square that crosses the picture, with a tone unless `sound` is off."""
    pictures = np.full((16, 64, 96, 3), shade, np.uint8)
    for index, picture in enumerate(pictures):
        picture[20:40, 4 * index : 4 * index + 20] = 255
    tone = 0.3 * np.sin(np.arange(32_000, dtype=np.float32) / 6)[None] if sound else None
    media.write_clip(pictures, path, fps=8, audio=tone, audio_rate=16_000)
    return path


def build_judge(kind, **options):
    return Adapters(Settings()).judge(Profile(kind=kind, **{"instruments": [], **options}))


def filled_in(schema, score="4"):
    """A good reply to any of a judge's questions."""
    return {
        key: {
            name: {
                "observations": [{"time": 0.5, "what": f"Something that bears on {key}"}],
                "begins": 0.5,
                "reason": "It matches",
                "score": score,
                "in_view": True,
                "in_setting": True,
                "verbal": [],
                "nonverbal": [{"time": 0.5, "what": f"Something that bears on {key}"}],
                "reactions": [],
                "verdict": "adhered",
            }.get(name, "")
            for name in entry["properties"]
        }
        for key, entry in schema["properties"].items()
    }


class ScriptedModel:
    """`gather` and `score` get a good reply, and return the reply to give in its place."""

    hosted, concurrency = True, 1

    def __init__(self, gather=None, score=None, hears=True):
        self._edits, self._hears = {True: gather, False: score}, hears
        #: Each question, with whether the clip went with it.
        self.asked = []

    def makeup(self):
        return {"model": "scripted"}

    @contextmanager
    def view(self, footage):
        self._shown = footage is not None
        self.hears = self._hears and self._shown
        self.times = [frame.time for frame in footage.decoded.frames] if footage else []
        yield self

    def ask(self, questions):
        [question] = questions
        self.asked.append((question, self._shown))
        reply = filled_in(question.schema)
        if edit := self._edits[self._shown]:
            reply = edit(reply)
        if isinstance(reply, dict):
            reply = json.dumps(reply)
        return [ModelReply(reply) if isinstance(reply, str) else reply]


def completion(content, finish="stop", **message):
    choice = {"message": {"role": "assistant", "content": content, **message}}
    return Reply(
        body={
            "model": "judge-2026-11",
            "choices": [{**choice, "finish_reason": finish}],
            "usage": {"prompt_tokens": 1000, "completion_tokens": 100},
        }
    )


def chat_service(request):
    if (request.method, request.path) != ("POST", "/v1/chat/completions"):
        return Reply(404, {"error": {"message": "no such route"}})
    schema = request.json["response_format"]["json_schema"]["schema"]
    return completion(json.dumps(filled_in(schema)))


def candidate(parts, finish="STOP"):
    counts = {"promptTokenCount": 1000, "candidatesTokenCount": 100, "thoughtsTokenCount": 50}
    return Reply(
        body={
            "candidates": [{"content": {"parts": parts}, "finishReason": finish}],
            "usageMetadata": counts,
            "modelVersion": "gemini-answered-001",
        }
    )


class GeminiService:
    """`generate` replaces the answer to generateContent; an upload passes through `states`."""

    def __init__(self, generate=None, states=("ACTIVE",)):
        self._generate, self._states = generate, list(states)
        self.files = {}

    def __call__(self, request):
        root, command = (
            f"http://{request.headers['host']}",
            request.headers["x-goog-upload-command"],
        )
        if request.headers["x-goog-api-key"] != KEY:
            details = [{"reason": "API_KEY_INVALID"}]
            return Reply(400, {"error": {"message": "API key not valid.", "details": details}})
        if request.path == "/upload/v1beta/files" and command == "start":
            return Reply(headers={"x-goog-upload-url": f"{root}/upload/session?id=1"})
        if request.path == "/upload/session" and command == "upload, finalize":
            self.files["files/abc"] = request.body
            return Reply(body={"file": self._file(root)})
        if request.path == "/v1beta/files/abc" and self.files:
            if request.method == "DELETE":
                self.files.clear()
                return Reply(body={})
            return Reply(body=self._file(root))
        if not re.fullmatch(r"/v1beta/models/[\w.-]+:generateContent", request.path):
            return Reply(404, {"error": {"message": "not found"}})
        if self._generate and (reply := self._generate(request)):
            return reply
        answer = filled_in(request.json["generationConfig"]["responseJsonSchema"])
        draft = json.dumps(filled_in(request.json["generationConfig"]["responseJsonSchema"], "1"))
        return candidate([{"text": json.dumps(answer)}, {"text": draft, "thought": True}])

    def _file(self, root):
        state = self._states.pop(0) if len(self._states) > 1 else self._states[0]
        return {"name": "files/abc", "uri": f"{root}/v1beta/files/abc", "state": state}
