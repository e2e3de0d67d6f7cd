"""Stand-ins for Veo on Vertex AI, with a token endpoint, and for Gemini Omni."""

import base64
import json
from functools import cache
from urllib.parse import parse_qsl

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from google.auth import jwt

from tests.support.loopback import Reply
from tests.support.video_services.base import StandIn, conforms

MODEL = r"/v1/projects/lab/locations/us-central1/publishers/google/models/veo-3\.1-generate-001"


def error(status, code, message, **more):
    return Reply(status, {"error": {"code": code, "message": message, **more}})


@cache
def key_pair():
    key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
    pem = serialization.Encoding.PEM
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    public = key.public_key().public_bytes(pem, serialization.PublicFormat.PKCS1)
    return private.decode(), public.decode()


class Veo(StandIn):
    routes = (
        ("POST", "/token", "token", "token"),
        ("POST", f"{MODEL}:predictLongRunning", "submit", "submit"),
        ("POST", f"{MODEL}:fetchPredictOperation", "poll", "poll"),
    )
    busy = error(429, 429, "Quota exceeded.", details=[{"retryDelay": "0.01s"}])
    broke = error(403, 403, "This API method requires billing to be enabled.")
    refusal = error(400, 400, "The prompt violates the usage guidelines.")
    token_seconds = 3600

    def sign_in(self, monkeypatch, folder):
        account = {
            "type": "service_account",
            "project_id": "lab",
            "client_email": "auditor@lab.invalid",
            "private_key": key_pair()[0],
            "token_uri": f"{self.api.url}/token",
        }
        (folder / "account.json").write_text(json.dumps(account))
        monkeypatch.setenv("GOOGLE_APPLICATION_CREDENTIALS", str(folder / "account.json"))
        self.issued = self.key

    def bad_key(self, request):
        return error(401, 401, f"Invalid credentials: {request.headers['authorization']}")

    def token(self, request):
        form = dict(parse_qsl(request.body.decode()))
        claims = jwt.decode(form["assertion"], certs=key_pair()[1], clock_skew_in_seconds=5)
        assert claims["scope"] == "https://www.googleapis.com/auth/cloud-platform"
        return Reply(200, {"access_token": self.issued, "expires_in": self.token_seconds})

    def submit(self, request):
        body = request.json
        conforms(body, ["instances"], instances=list, parameters=dict)
        conforms(*body["instances"], ["prompt"], prompt=str)
        conforms(
            body["parameters"],
            durationSeconds=(4, 6, 8),
            aspectRatio=("16:9", "9:16"),
            resolution=("720p", "1080p", "4k"),
            seed=int,
            generateAudio=bool,
            negativePrompt=str,
            sampleCount=(1,),
            personGeneration=str,
        )
        return Reply(200, {"name": f"projects/lab/operations/{self.start(body).id}"})

    def poll(self, request):
        state = self.state(request.json["operationName"].removeprefix("projects/lab/operations/"))
        if state == "expired":
            return error(404, 404, "The operation was not found.")
        filtered = {"raiMediaFilteredCount": 1, "raiMediaFilteredReasons": ["Unsafe scene."]}
        video = {"bytesBase64Encoded": base64.b64encode(self.clip).decode()}
        endings = {
            "running": {},
            "done": {"done": True, "response": {"raiMediaFilteredCount": 0, "videos": [video]}},
            "refused": {"done": True, "response": filtered},
            "failed": {"done": True, "error": {"code": 13, "message": "Out of memory."}},
        }
        return Reply(200, endings[state])


class GeminiOmni(StandIn):
    variable = "GEMINI_API_KEY"
    routes = (
        ("POST", "/v1beta/interactions", "submit", "submit"),
        ("GET", "/v1beta/interactions/([^/]+)", "poll", "poll"),
        ("POST", "/v1beta/interactions/([^/]+)/cancel", "cancel", "cancel"),
        ("GET", "/v1beta/files/clip1", "file", "file"),
        ("GET", "/v1beta/files/clip1:download", "redirect", "redirect"),
        ("GET", "/download/v1beta/files/clip1:download", "download", "content"),
    )
    busy = error(429, "rate_limit_exceeded", "Slow down.", details=[{"retryDelay": "0.01s"}])
    broke = error(429, "quota_exceeded", "The daily quota is used up.")
    refusal = error(400, "prohibited_content", "Unsafe scene.")
    inline = False

    def authorised(self, request):
        return request.headers["x-goog-api-key"] == self.key

    def bad_key(self, request):
        if not (key := request.headers["x-goog-api-key"]):
            return error(403, 403, "Callers must be registered.")
        return error(400, 400, f"API key not valid: {key}", details=[{"reason": "API_KEY_INVALID"}])

    def submit(self, request):
        body = request.json
        conforms(
            body,
            ["model", "input", "response_format", "background"],
            model=("gemini-omni-1.2-flash",),
            input=str,
            background=(True,),
            response_format=dict,
            generation_config=dict,
        )
        conforms(body["generation_config"], seed=int)
        conforms(
            body["response_format"],
            ["type"],
            type=("video",),
            delivery=("uri",),
            aspect_ratio=("16:9", "9:16"),
            resolution=("360p", "720p", "1080p", "4k"),
            duration=[f"{seconds}s" for seconds in range(3, 16)],
        )
        return Reply(200, {"id": self.start(body).id, "status": "queued"})

    def poll(self, request, id):
        if (state := self.state(id)) == "expired":
            return error(404, "not_found", "No such interaction.")
        video = {"type": "video", "uri": f"{self.api.url}/v1beta/files/clip1:download?alt=media"}
        if self.inline:
            video = {"type": "video", "data": base64.b64encode(self.clip).decode()}
        steps = [{"type": "thought"}, {"type": "model_output", "content": [video]}]
        endings = {
            "running": {"status": "in_progress"},
            "cancelled": {"status": "cancelled"},
            "done": {"status": "completed", "steps": steps, "model": "gemini-omni-1.2-flash-001"},
            "refused": {"status": "failed", "errors": [{"code": "safety", "message": "Unsafe."}]},
            "failed": {"status": "failed", "errors": [{"code": "x", "message": "Out of memory."}]},
        }
        return Reply(200, endings.get(state, {"status": state}))

    def file(self, request):
        return Reply(200, {"state": "ACTIVE" if self.count("file") > 1 else "PROCESSING"})

    def redirect(self, request):
        assert request.query == {"alt": "media"} and self.count("file") > 1
        return Reply(302, headers={"Location": self.signed_url})

    def content(self, request):
        return Reply(200, self.clip)
