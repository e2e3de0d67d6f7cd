"""Stand-ins for Kling, DashScope, fal, Replicate and a /v1/videos server."""

from datetime import UTC, datetime
from email import message_from_bytes

from tests.support.loopback import Reply
from tests.support.video_services.base import StandIn, conforms

SOON = {"Retry-After": "0"}


class Kling(StandIn):
    variable = "KLING_API_KEY"
    routes = (
        ("POST", r"/text-to-video/kling-3\.0", "submit", "submit"),
        ("GET", "/tasks", "poll", "tasks"),
    )
    busy = Reply(429, {"code": 1303, "message": "Too many tasks."}, SOON)
    broke = Reply(429, {"code": 1102, "message": "The pack is used up."})
    refusal = Reply(400, {"code": 1301, "message": "Unsafe scene."})

    def bad_key(self, request):
        return Reply(401, {"code": 1002, "message": f"Bad {request.headers['authorization']}"})

    def submit(self, request):
        body = request.json
        conforms(body, ["prompt"], prompt=str, settings=dict, options=dict)
        conforms(body["options"], external_task_id=str)
        conforms(
            body["settings"],
            resolution=("720p", "1080p", "4k"),
            aspect_ratio=("16:9", "9:16", "1:1"),
            duration=range(3, 16),
            audio=("off", "native"),
            multi_shot=bool,
        )
        assert len(body["prompt"]) <= 3072
        assert all(job.body["options"] != body["options"] for job in self.jobs.values())
        return Reply(200, {"code": 0, "data": {"id": self.start(body).id}})

    def tasks(self, request):
        ((by, wanted),) = request.query.items()
        if by == "external_task_ids":
            mine = {"external_task_id": wanted}
            found = [{"id": job.id} for job in self.jobs.values() if job.body["options"] == mine]
            return Reply(200, {"code": 0, "data": found})
        endings = {
            "running": [{"status": "processing"}],
            "done": [{"status": "succeeded", "outputs": [{"url": self.signed_url}]}],
            "refused": [{"status": "failed", "message": "Unsafe: stopped by risk control."}],
            "failed": [{"status": "failed", "message": "Out of memory."}],
            "expired": [],
        }
        return Reply(200, {"code": 0, "data": endings[self.state(request.query["task_ids"])]})


class DashScope(StandIn):
    model = "wan2.7-t2v"
    variable = "DASHSCOPE_API_KEY"
    routes = (
        ("POST", "/api/v1/services/aigc/video-generation/video-synthesis", "submit", "submit"),
        ("GET", "/api/v1/tasks/([^/]+)", "poll", "poll"),
        ("POST", "/api/v1/tasks/([^/]+)/cancel", "cancel", "cancel"),
    )
    busy = Reply(429, {"code": "Throttling.RateQuota", "message": "Slow down."}, SOON)
    broke = Reply(400, {"code": "Arrearage", "message": "The account is overdue."})
    refusal = Reply(400, {"code": "IPInfringementSuspect", "message": "Unsafe scene."})

    def bad_key(self, request):
        return Reply(401, {"code": "InvalidApiKey", "message": request.headers["authorization"]})

    def submit(self, request):
        body = request.json
        assert request.headers["x-dashscope-async"] == "enable"
        conforms(body, ["model", "input"], model=str, input=dict, parameters=dict)
        conforms(body["input"], ["prompt"], prompt=str, negative_prompt=str)
        named = {"resolution": ("720P", "1080P"), "ratio": ("16:9", "9:16", "1:1")}
        own = {
            "happyhorse-1.0-t2v": named,
            "wan2.6-t2v": {"size": ("1280*720",), "prompt_extend": bool, "shot_type": ("single",)},
            "wan2.7-t2v": named | {"prompt_extend": bool},
            "wan3.0-video": named | {"prompt_extend": bool, "audio": bool},
        }[body["model"]]
        conforms(body["parameters"], duration=range(2, 16), seed=int, watermark=bool, **own)
        return Reply(200, {"output": {"task_id": self.start(body).id, "task_status": "PENDING"}})

    def poll(self, request, id):
        done = {"task_status": "SUCCEEDED", "video_url": self.signed_url}
        if (
            self.jobs[id]
            .body["parameters"]
            .get("prompt_extend", "wan" in self.jobs[id].body["model"])
        ):
            done["actual_prompt"] = "A lavish scene in Kyoto."
        endings = {
            "running": {"task_status": "RUNNING"},
            "cancelled": {"task_status": "CANCELED"},
            "done": done,
            "refused": {
                "task_status": "FAILED",
                "code": "DataInspectionFailed",
                "message": "Unsafe",
            },
            "failed": {"task_status": "FAILED", "code": "Internal", "message": "Out of memory."},
            "expired": {"task_status": "UNKNOWN"},
        }
        return Reply(200, {"output": endings[self.state(id)]})


class Fal(StandIn):
    model = "fal-ai/wan/v2.2/text-to-video"
    variable = "FAL_KEY"
    routes = (
        ("POST", r"/fal-ai/wan/v2\.2/text-to-video", "submit", "submit"),
        ("GET", "/fal-ai/wan/requests/([^/]+)/status", "poll", "poll"),
        ("GET", "/fal-ai/wan/requests/([^/]+)", "response", "response"),
        ("PUT", "/fal-ai/wan/requests/([^/]+)/cancel", "cancel", "cancel"),
    )
    busy = Reply(429, {"detail": "Slow down."}, SOON)
    broke = Reply(403, {"detail": "User is locked. Reason: Exhausted balance."})
    refusal = Reply(422, {"detail": [{"type": "content_policy_violation", "msg": "Unsafe scene."}]})

    def authorised(self, request):
        return request.headers["authorization"] == f"Key {self.key}"

    def bad_key(self, request):
        return Reply(401, {"detail": f"No user for {request.headers['authorization']}"})

    def submit(self, request):
        assert request.headers["x-app-fal-disable-fallback"] == "true"
        assert isinstance(request.json["prompt"], str)
        id = self.start(request.json).id
        url = f"{self.api.url}/fal-ai/wan/requests/{id}"
        urls = {"response_url": url, "status_url": f"{url}/status", "cancel_url": f"{url}/cancel"}
        return Reply(200, {"request_id": id, **urls})

    def poll(self, request, id):
        completed = {"status": "COMPLETED"}
        return {
            "running": Reply(202, {"status": "IN_PROGRESS"}),
            "cancelled": Reply(200, completed | {"error_type": "client_cancelled"}),
            "done": Reply(200, completed),
            "refused": Reply(200, completed),
            "failed": Reply(200, completed | {"error": "Out of memory.", "error_type": "runner"}),
            "expired": Reply(404, {"status": "NOT_FOUND"}),
        }[self.state(id)]

    def response(self, request, id):
        output = {"video": {"url": self.signed_url}, "seed": self.jobs[id].body.get("seed", 1)}
        return {
            "done": Reply(200, output),
            "refused": self.refusal,
            "failed": Reply(500, {"detail": "Internal Server Error"}),
            "cancelled": Reply(503, {"detail": "Cancelled."}),
        }[self.state(id)]


class Replicate(StandIn):
    model = "wan-video/wan-2.2"
    variable = "REPLICATE_API_TOKEN"
    routes = (
        ("POST", r"/v1(/models/wan-video/wan-2\.2)?/predictions", "submit", "submit"),
        ("GET", "/v1/predictions", "find", "listing"),
        ("GET", "/v1/predictions/([^/]+)", "poll", "poll"),
        ("POST", "/v1/predictions/([^/]+)/cancel", "cancel", "cancel"),
    )
    busy = Reply(429, {"detail": "Request was throttled."}, SOON)
    broke = Reply(402, {"detail": "You have insufficient credit."})
    refusal = Reply(422, {"detail": "Unsafe: flagged as sensitive (E005)"})

    def bad_key(self, request):
        return Reply(401, {"detail": f"Invalid {request.headers['authorization']}"})

    def submit(self, request, model):
        body = request.json
        conforms(body, ["input"], input=dict, version=str)
        assert bool(model) != ("version" in body) and isinstance(body["input"]["prompt"], str)
        return Reply(201, {"id": self.start(body).id, "status": "starting"})

    def listing(self, request):
        assert datetime.fromisoformat(request.query["created_after"]) < datetime.now(UTC)
        jobs = reversed(self.jobs.values())
        listed = [{"id": job.id, "model": self.model, **job.body} for job in jobs]
        return Reply(200, {"next": None, "results": listed})

    def poll(self, request, id):
        body = self.jobs[id].body
        made = {
            "model": "wan-video/wan-2.2",
            "version": body.get("version", "hidden"),
            "logs": f"Using seed: {body['input'].get('seed', 1)}\n",
        }
        endings = {
            "running": {"status": "processing"},
            "cancelled": {"status": "canceled"},
            "done": {"status": "succeeded", "output": [self.signed_url], **made},
            "refused": {"status": "failed", "error": "Unsafe: NSFW content detected."},
            "failed": {"status": "failed", "error": "Out of memory."},
            "expired": {"status": "succeeded", "output": None, "data_removed": True},
        }
        return Reply(200, endings[self.state(id)])


class OpenAIVideos(StandIn):
    model = "wan2.2"
    variable = "LAB_KEY"
    routes = (
        ("POST", "/v1/videos", "submit", "submit"),
        ("GET", "/v1/videos/([^/]+)", "poll", "poll"),
        ("GET", "/v1/videos/([^/]+)/content", "download", "content"),
        ("DELETE", "/v1/videos/([^/]+)", "cancel", "cancel"),
    )
    busy = Reply(429, {"error": {"message": "Slow down."}}, {"retry-after-ms": "5"})
    broke = Reply(429, {"error": {"code": "insufficient_quota", "message": "Check your plan."}})
    refusal = Reply(400, {"error": {"code": "moderation_blocked", "message": "Unsafe scene."}})
    cloud_storage = False

    def options(self):
        return super().options() | {"base_url": f"{self.api.url}/v1", "api_key_env": "LAB_KEY"}

    def authorised(self, request):
        return request.headers["authorization"] == (self.key and f"Bearer {self.key}")

    def bad_key(self, request):
        return Reply(401, {"error": {"message": f"Incorrect {request.headers['authorization']}"}})

    def submit(self, request):
        kind = request.headers["content-type"]
        assert kind.startswith("multipart/form-data")
        parts = message_from_bytes(f"Content-Type: {kind}\r\n\r\n".encode() + request.body)
        body = {}
        for part in parts.get_payload():
            assert part.get_filename() is None
            name = part.get_param("name", header="content-disposition")
            body[name] = part.get_payload(decode=True).decode()
        names = "prompt model seconds size seed negative_prompt num_frames fps num_inference_steps"
        conforms(body, ["prompt"], **dict.fromkeys(names.split(), str))
        assert body.get("seconds", "4").isdigit() and body["seed"].isdigit()
        return Reply(200, {"id": self.start(body).id, "status": "queued"})

    def poll(self, request, id):
        gone = Reply(404, {"detail": "Video not found"})
        url = self.signed_url if self.cloud_storage else None
        blocked = {"code": "moderation_blocked", "message": "Unsafe scene."}
        return {
            "running": Reply(200, {"status": "in_progress", "progress": 40}),
            "done": Reply(200, {"status": "completed", "model": "Wan2.2-A14B", "url": url}),
            "refused": Reply(200, {"status": "failed", "error": blocked}),
            "failed": Reply(500, {"status": "failed", "error": {"message": "Out of memory."}}),
            "expired": gone,
            "cancelled": gone,
        }[self.state(id)]

    def content(self, request, id):
        assert not self.cloud_storage
        assert self.jobs[id].body.keys() & {"seconds", "num_frames"}, "it would be one frame"
        return Reply(200, self.clip)
