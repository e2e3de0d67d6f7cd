"""A video service and a judge's model that keep their own books, and a home that pays them."""

import json
import threading
from contextlib import ExitStack

from auditor import ClipFilter
from tests.support.clips import moving_square
from tests.support.lab import small
from tests.support.loopback import Reply, Server
from tests.support.model_services import completion, filled_in
from tests.support.video_services.others import OpenAIVideos

#: US dollars. A verdict takes two calls.
CLIP, CALL = 1, 0.25
PRICES = "input_price = 250\noutput_price = 0"
NO_CREDIT = Reply(400, {"error": {"message": "Your credit is too low."}})


class Videos(OpenAIVideos):
    """It bills each job that it starts. `fate()` says how the job goes."""

    def __init__(self, clip):
        super().__init__(clip)
        self.key, self.fate, self.fates, self._lock = None, lambda: "done", {}, threading.Lock()

    def submit(self, request):
        with self._lock:
            if (fate := self.fate()) == "declined":
                return Reply(400, {"error": {"message": "No such size."}})
            reply = super().submit(request)
            self.fates[reply.body["id"]] = fate
        return Reply(504, b"") if fate == "lost" else reply

    def poll(self, request, id):
        if self.fates[id] == "rejected":
            return Reply(400, {"error": {"message": "Bad poll."}})
        return super().poll(request, id)

    def state(self, id):
        fate = "cancelled" if self.jobs[id].cancelled else self.fates[id]
        return "done" if fate == "garbled" else fate

    def content(self, request, id):
        # A trailing box makes each job's video its own.
        own = (12).to_bytes(4) + b"free" + int(id.removeprefix("job-")).to_bytes(4)
        return Reply(200, b"<html>" if self.fates[id] == "garbled" else self.clip + own)


class Chat:
    """It bills each reply that it writes. `edit(answer, shown)` may give a `Reply` in its place."""

    def __init__(self):
        self.model, self.usage, self.edit = "judge-1", True, lambda answer, shown: answer
        #: For each call that was billed, whether it showed the clip.
        self.billed = []
        self.server = Server(self._respond)

    def _respond(self, request):
        shown = b"image_url" in request.body
        schema = request.json["response_format"]["json_schema"]["schema"]
        answer = self.edit(filled_in(schema), shown)
        if not isinstance(answer, Reply) or answer.status == 504:
            self.billed.append(shown)
        if isinstance(answer, Reply):
            return answer
        reply = completion(json.dumps(answer))
        reply.body |= {"model": self.model} | ({} if self.usage else {"usage": None})
        return reply


class Night(ExitStack):
    def __init__(self, lab):
        super().__init__()
        clip = moving_square(lab.folder / "clip.mp4").read_bytes()
        self.lab, self.videos, self.chat = lab, self.enter_context(Videos(clip)), Chat()
        self.enter_context(self.chat.server)
        self.auditor = None

    def open(self, judge=PRICES, generator=f"price_per_clip = {CLIP}"):
        shared = "model = 'm'\nconcurrency = 4\nretries = 0"
        self.auditor = self.lab.open(
            top=f"[generators.videos]\nkind = 'openai-videos'\n{shared}\npoll_seconds = 0.02\n"
            f"base_url = '{self.videos.api.url}/v1'\n{generator}\n"
            f"[judges.chat]\nkind = 'openai-chat'\n{shared}\ninstruments = []\nframes = 1\n"
            f"base_url = '{self.chat.server.url}/v1'\n{judge}\n"
        )
        self.runs = self.auditor.runs
        return self

    def start(self, **request):
        if not self.auditor:
            self.open()
        return self.runs.submit(small(**{"generator": "videos", "judge": "chat"} | request))

    def end(self, run):
        """The run once it has ended and this process has nothing of it in hand."""
        self.runs.wait(run.id, 120)
        if worker := self.auditor._engine.worker:
            with worker._changed:
                assert worker._changed.wait_for(lambda: not worker._in_hand, 120)
        return self.runs.get(run.id)

    @property
    def billed(self):
        return len(self.videos.jobs) * CLIP + len(self.chat.billed) * CALL

    def clips(self, run):
        return self.runs.clips(run.id, ClipFilter(limit=1000)).items

    def scores(self, run):
        judged = (clip for clip in self.clips(run) if clip.status == "judged")
        return {(clip.id, name) for clip in judged for name in clip.scores}


def without(*keys):
    """An edit by which the judge never scores these."""
    return lambda answer, shown: {k: v for k, v in answer.items() if shown or k not in keys}
