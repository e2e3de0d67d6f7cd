import base64

import av
import numpy as np
import pytest
from PIL import Image

from auditor.errors import AuditorError, CancelledError, UnavailableError
from auditor_judges.models import gemini
from tests.support.generating import Journal, raising
from tests.support.loopback import Reply, Server, keep_to_loopback
from tests.support.model_services import (
    KEY,
    SHOGI,
    GeminiService,
    build_judge,
    candidate,
    two_seconds,
)


@pytest.fixture(scope="module")
def clip(tmp_path_factory):
    return two_seconds(tmp_path_factory.mktemp("clips") / "from-veo.mp4")


@pytest.fixture
def requests():
    return []


@pytest.fixture
def judge(clip, monkeypatch, requests):
    keep_to_loopback(monkeypatch)
    monkeypatch.setenv("GEMINI_API_KEY", KEY)

    def run(service, path=clip, work=None, suffix="", **options):
        with Server(service) as server:
            server.requests = requests
            built = build_judge("gemini", base_url=server.url + suffix, **options)
            return built.judge(path, SHOGI, work or Journal())

    return run


@pytest.fixture
def large(monkeypatch):
    monkeypatch.setattr(gemini, "INLINE_BYTES", 100)


def first_part(request):
    return request.json["contents"][0]["parts"][0]


def once(reply):
    left = [reply]
    return lambda _: left.pop() if left else None


def exhausted(quota="", message="You exceeded your quota, please check your billing details."):
    details = [{"violations": [{"quotaId": quota}]}, {"retryDelay": "0.01s"}]
    return Reply(429, {"error": {"message": message, "details": details}})


@pytest.mark.parametrize("suffix", ["", "/v1beta"])
def test_the_clip_itself_goes_once_at_a_stated_frame_rate(judge, clip, requests, suffix):
    verdicts = judge(GeminiService(), suffix=suffix, fps=2, thinking_level="low")
    first, second = requests
    part, config = first_part(first), first.json["generationConfig"]
    assert base64.b64decode(part["inlineData"]["data"]) == clip.read_bytes()
    assert (part["videoMetadata"], part["mediaProcessing"]) == ({"fps": 2}, "STATIC")
    assert config["responseMimeType"] == "application/json"
    assert config["thinkingConfig"] == {"thinkingLevel": "LOW"}
    assert config["mediaResolution"] == "MEDIA_RESOLUTION_HIGH"
    assert "temperature" not in config
    assert list(first_part(second)) == ["text"]
    assert verdicts.scores["element"].value == verdicts.scores["audio"].value == 0.75


def test_thinking_counts_towards_tokens_and_cost(judge):
    usage = judge(GeminiService(), input_price=2, output_price=10).usage
    assert (usage.requests, usage.input_tokens, usage.output_tokens) == (2, 2000, 300)
    assert (usage.cost, usage.model_version) == (0.007, "gemini-answered-001")


def test_a_still_goes_as_a_jpeg(judge, tmp_path, requests):
    Image.new("RGBA", (64, 64), "red").save(tmp_path / "still.png")
    judge(GeminiService(), tmp_path / "still.png")
    assert list(first_part(requests[0])) == ["inlineData"]
    assert base64.b64decode(first_part(requests[0])["inlineData"]["data"])[:2] == b"\xff\xd8"


@pytest.mark.parametrize(
    ("name", "codec", "turn"),
    [
        ("a.mkv", "libx264", 0),
        ("a.avi", "mpeg4", 0),
        ("a.mp4", "mpeg4", 0),
        ("a.mp4", "libx264", 180),
    ],
)
def test_a_clip_that_might_be_misread_goes_as_an_mp4_copy(
    judge, tmp_path, requests, name, codec, turn
):
    with av.open(tmp_path / name, "w") as file:
        track = file.add_stream(codec, 8, width=64, height=48)
        if turn:
            track.set_display_rotation(turn)
        for shade in range(0, 240, 30):
            file.mux(track.encode(av.VideoFrame.from_ndarray(np.full((48, 64, 3), shade, "u1"))))
        file.mux(track.encode(None))
    judge(GeminiService(), tmp_path / name)
    sent = first_part(requests[0])["inlineData"]
    assert sent["mimeType"] == "video/mp4"
    assert base64.b64decode(sent["data"])[4:8] == b"ftyp"
    assert base64.b64decode(sent["data"]) != (tmp_path / name).read_bytes()


def test_a_large_clip_is_uploaded_once_and_deleted(judge, clip, large, requests):
    service = GeminiService(once(candidate([], "MAX_TOKENS")), states=("PROCESSING", "ACTIVE"))
    assert judge(service).complete
    steps = [request.method for request in requests]
    assert steps == ["POST", "POST", "GET", "POST", "POST", "DELETE", "POST"]
    assert b"veo" not in requests[0].body
    assert requests[1].body == clip.read_bytes()
    assert first_part(requests[4])["fileData"]["fileUri"].endswith("/files/abc")
    assert service.files == {}


@pytest.mark.parametrize(
    ("service", "cancel_at", "kind", "said"),
    [
        ({"generate": lambda _: Reply(400, {"error": "bad"})}, None, AuditorError, "bad"),
        ({"generate": lambda _: exhausted("PerDay")}, None, UnavailableError, "daily"),
        ({"states": ["FAILED"]}, None, AuditorError, "could not read"),
        ({"states": ["PROCESSING"]}, None, AuditorError, "not ready"),
        ({"states": ["PROCESSING"]}, "Waiting", CancelledError, "stop"),
        ({}, "Asking", CancelledError, "stop"),
    ],
)
def test_an_upload_is_deleted_after_a_failure_or_a_cancel(
    judge, large, requests, service, cancel_at, kind, said
):
    work = Journal(cancel_at and raising(CancelledError("stop"), cancel_at))
    with pytest.raises(kind, match=said):
        judge(GeminiService(**service), work=work, timeout=0.7)
    assert requests[-1].method == "DELETE"


def test_a_delete_that_fails_is_logged_and_costs_no_score(judge, large, caplog):
    service = GeminiService()
    assert judge(lambda r: Reply(400) if r.method == "DELETE" else service(r)).complete
    assert "files/abc stays with Gemini" in caplog.text


def test_a_bad_key_is_not_retried(judge, monkeypatch, requests):
    monkeypatch.setenv("GEMINI_API_KEY", "wrong-key")
    with pytest.raises(UnavailableError, match=r"key was rejected.*GEMINI_API_KEY"):
        judge(GeminiService())
    assert len(requests) == 1


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        (exhausted("GenerateRequestsPerDayPerProjectPerModel"), "daily quota"),
        (exhausted(message="Your prepayment credits are depleted."), "balance is empty"),
        (exhausted(message="Your project has exceeded its monthly spending cap."), "spending cap"),
        (candidate([], "PUP_LIMITED_DISABLED"), "blocks this account"),
    ],
)
def test_a_spent_or_blocked_account_stops_the_run_at_once(judge, requests, reply, said):
    with pytest.raises(UnavailableError, match=said):
        judge(GeminiService(once(reply)))
    assert len(requests) == 1


def test_a_quota_for_the_minute_is_waited_out(judge):
    assert judge(GeminiService(once(exhausted("GenerateRequestsPerMinute")))).complete


def test_an_older_model_is_asked_without_the_field_that_it_refuses(judge, requests):
    refusal = Reply(400, {"error": {"message": 'Unknown name "mediaProcessing"'}})
    assert judge(GeminiService(once(refusal))).complete
    assert list(first_part(requests[1])) == ["inlineData", "videoMetadata"]


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        (Reply(body={"promptFeedback": {"blockReason": "PROHIBITED_CONTENT"}}), "PROHIBITED"),
        (candidate([{"text": "{}"}], "SAFETY"), "SAFETY"),
        (candidate([{"text": "{}"}], "SOMETHING_NEW"), "SOMETHING_NEW"),
        (candidate([{"text": "hmm", "thought": True}], "MAX_TOKENS"), "truncated"),
        (candidate([{"text": "{"}], "CONTINUATION"), "truncated"),
    ],
)
def test_only_a_reply_that_stopped_by_itself_is_read(judge, reply, said):
    score = judge(GeminiService(lambda _: reply)).scores["element"]
    assert score.status == "failed"
    assert said in score.reason
