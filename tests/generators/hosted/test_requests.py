"""What each vendor is asked for, and what is particular to it."""

import io

import numpy as np
import pytest
from PIL import Image

from auditor import media
from auditor.errors import AuditorError, CancelledError, ClipError, InputError, UnavailableError
from auditor.plugins.http import ServiceError
from tests.support.generating import ORDER, build, raising
from tests.support.loopback import Reply
from tests.support.video_services.base import KEY, SIGNATURE

PROMPT = ORDER.prompt
SHAPE = {"seconds": 4, "size": "1280x720"}
WAN = {"seed": 7, "watermark": False, "duration": 4, "prompt_extend": False}
NAMED = {"resolution": "720P", "ratio": "16:9"}


@pytest.fixture(scope="module")
def shaped_clip(tmp_path_factory):
    path = tmp_path_factory.mktemp("shaped") / "clip.mp4"
    media.write_clip(np.zeros((4, 720, 1280, 3), np.uint8), path, fps=1)
    return path.read_bytes()


@pytest.fixture
def ask(open_lab, shaped_clip):
    def asked(kind, **options):
        lab = open_lab(kind)
        lab.service.clip = shaped_clip
        lab.generate(**SHAPE | options)
        return lab.received

    return asked


def test_veo_is_asked_for_one_clip_of_the_shape(ask):
    extra = {"personGeneration": "allow_all"}

    assert ask("veo", negative_prompt="blur", audio=False, parameters=extra) == {
        "instances": [{"prompt": PROMPT}],
        "parameters": {
            **{"sampleCount": 1, "seed": 7, "generateAudio": False, "durationSeconds": 4},
            **{"resolution": "720p", "aspectRatio": "16:9", "negativePrompt": "blur", **extra},
        },
    }


def test_omni_is_asked_for_one_shot_unless_the_profile_objects(ask):
    body = ask("gemini-omni")

    assert body["input"] == f"{PROMPT}\nOne continuous shot, with no cuts."
    assert body["generation_config"] == {"seed": 7}
    shape = {"duration": "4s", "resolution": "720p", "aspect_ratio": "16:9"}
    assert shape.items() <= body["response_format"].items()
    assert ask("gemini-omni", single_shot=False)["input"] == PROMPT


def test_kling_is_asked_for_one_shot_with_sound(ask):
    assert ask("kling")["settings"] == {
        **{"multi_shot": False, "audio": "native"},
        **{"duration": 4, "resolution": "720p", "aspect_ratio": "16:9"},
    }


@pytest.mark.parametrize(
    ("model", "parameters"),
    [
        ("happyhorse-1.0-t2v", {"seed": 7, "watermark": False, "duration": 4, **NAMED}),
        ("wan2.6-t2v", {**WAN, "size": "1280*720", "shot_type": "single"}),
        ("wan2.7-t2v", {**WAN, **NAMED}),
        ("wan3.0-video", {**WAN, **NAMED, "audio": True}),
    ],
)
def test_dashscope_neither_rewrites_nor_watermarks(ask, model, parameters):
    body = ask("dashscope", model=model)

    assert body == {"model": model, "input": {"prompt": PROMPT}, "parameters": parameters}


def test_a_marketplace_gets_the_usual_fields_with_rewriting_off(ask):
    body = ask("fal", negative_prompt="blur")

    assert {name: value for name, value in body.items() if value is not False} == {
        **{"prompt": PROMPT, "seed": 7, "negative_prompt": "blur", "generate_audio": True},
        **{"duration": 4, "resolution": "720p", "aspect_ratio": "16:9"},
    }
    assert body["enable_prompt_expansion"] is body["prompt_optimizer"] is False


def test_parameters_place_values_in_a_models_own_fields(ask):
    fields = {"length": "{seconds}s", "secs": "{seconds!s}", "box": {"w": "{width}"}, "steps": 30}

    body = ask("replicate", parameters=fields, omit=["auto_fix"])["input"]

    assert (body["length"], body["secs"], body["box"], body["steps"]) == (
        "4s",
        "4",
        {"w": 1280},
        30,
    )
    assert not {"duration", "resolution", "aspect_ratio", "auto_fix"} & set(body)


def test_a_video_server_gets_plain_multipart_fields(ask):
    assert ask("openai-videos", negative_prompt="blur", parameters={"fps": 16}) == {
        **{"model": "wan2.2", "prompt": PROMPT, "seed": "7", "seconds": "4"},
        **{"size": "1280x720", "negative_prompt": "blur", "fps": "16"},
    }


FAL = {"model": "fal-ai/wan"}
SERVER = {"model": "wan2.2", "base_url": "http://127.0.0.1/v1"}


@pytest.mark.parametrize(
    ("kind", "options", "said"),
    [
        ("veo", {"seconds": 5}, "cannot make 5 seconds; use 4, 6, 8"),
        ("veo", {"size": "960x960"}, "cannot make size 960x960; use 1280x720"),
        ("veo", {"parameters": {"seed": 1}}, "remove seed"),
        ("gemini-omni", {"seconds": 4.5}, "a whole number from 3 to 15"),
        ("gemini-omni", {"audio": False}, "no switch for sound"),
        ("gemini-omni", {"parameters": {"response_format": {"duration": "4s"}}}, "remove duration"),
        ("kling", {"negative_prompt": "blur"}, "takes no negative_prompt"),
        ("kling", {"size": "832x480"}, "cannot make size 832x480"),
        ("kling", {"model": "../tasks"}, "model"),
        ("dashscope", {"model": "happyhorse-1.0-t2v", "seconds": 2}, "cannot make 2 seconds"),
        ("dashscope", {}, "model: is required"),
        ("fal", FAL | {"size": "1000x500"}, "has no usual name"),
        ("fal", FAL | {"seconds": 5, "omit": ["duration"]}, "no input field carries seconds"),
        ("fal", FAL | {"parameters": {"length": "{seconds}"}}, "needs the option seconds"),
        ("fal", FAL | {"parameters": {"text": "{promt}"}}, "{promt} has no value"),
        ("fal", FAL | {"parameters": {"seed": 1}}, "remove seed"),
        ("replicate", FAL | {"parameters": {"openai_api_key": "x"}}, "remove openai_api_key"),
        ("openai-videos", SERVER | {"seconds": 2.5}, "use a whole number"),
        ("openai-videos", {"model": "wan2.2"}, "base_url: is required"),
    ],
)
def test_what_a_vendor_cannot_make_is_refused_by_name(kind, options, said):
    with pytest.raises(InputError, match=said):
        build(kind, **options)


def test_a_rewritten_prompt_is_recorded(open_lab):
    generation = open_lab("dashscope").generate(parameters={"prompt_extend": True})

    assert generation.sent["prompt_as_rewritten"] == "A lavish scene in Kyoto."


def test_a_seed_that_is_left_out_or_replaced_is_not_called_honoured(open_lab):
    assert open_lab("fal").generate(omit=["seed"]).seed_honoured is False

    lab = open_lab("fal")
    lab.service.faults["response"] = [Reply(200, {"video": lab.service.signed_url, "seed": 99})]
    assert lab.generate().seed_honoured is False


def test_fal_names_the_field_that_a_model_rejects(open_lab):
    lab = open_lab("fal")
    detail = [{"loc": ["body", "duration"], "msg": "must be '5' or '10'", "type": "literal_error"}]
    lab.service.faults["response"] = [Reply(422, {"detail": detail})] * 10

    with pytest.raises(ServiceError, match="duration: must be '5' or '10'"):
        lab.generate()


def test_a_replicate_version_is_pinned_and_recorded(open_lab):
    lab = open_lab("replicate")

    assert lab.generate(model="wan-video/wan-2.2:abc123").weights == "abc123"
    assert lab.received["version"] == "abc123"


def test_a_picture_is_not_taken_for_a_clip(open_lab):
    lab, picture = open_lab("replicate"), io.BytesIO()
    Image.new("RGB", (64, 64)).save(picture, "PNG")
    lab.service.clip = picture.getvalue()

    with pytest.raises(ClipError, match="single picture"):
        lab.generate()


def test_a_prompt_too_long_for_kling_is_not_sent(open_lab):
    lab = open_lab("kling")

    with pytest.raises(AuditorError, match="at most 3,072 characters"):
        lab.generate(ORDER.model_copy(update={"prompt": "x" * 3073}))
    assert lab.service.api.requests == []


def test_an_expired_link_is_no_bad_key_and_is_not_quoted(open_lab):
    lab = open_lab("dashscope")
    lab.service.faults["download"] = [Reply(403, f"Signature {SIGNATURE} expired".encode())] * 2

    with pytest.raises(ServiceError, match=r"HTTP 403 from 127\.0\.0\.1"):
        lab.generate()


def test_an_outage_that_lasts_fails_the_clip_and_names_the_job(open_lab):
    lab = open_lab("replicate")
    lab.service.faults["poll"] = [Reply(502)] * 1000

    with pytest.raises(ServiceError, match=r"HTTP 502.*job-1"):
        lab.generate(retries=0, timeout=1)


def test_a_cancel_that_the_vendor_rejects_is_still_a_cancel(open_lab):
    lab = open_lab("dashscope")
    lab.service.faults["cancel"] = [Reply(400, {"message": "The task is running."})]
    lab.work.interrupt = raising(CancelledError(), "Waiting for")

    with pytest.raises(CancelledError):
        lab.generate()
    assert lab.work.recall()["cancelled"] is False


def test_omni_takes_a_clip_that_comes_inline(open_lab, clip):
    lab = open_lab("gemini-omni")
    lab.service.inline = True

    lab.generate(base_url=f"{lab.service.api.url}/v1beta/")

    assert lab.dest.read_bytes() == clip


def test_omni_asks_directly_for_a_file_that_a_redirect_cannot_fetch(open_lab, clip):
    lab = open_lab("gemini-omni")
    lab.service.signed_url = "/download/v1beta/files/clip1:download?alt=media"

    lab.generate()

    assert lab.dest.read_bytes() == clip
    assert [sent.headers["x-goog-api-key"] for sent in lab.service.api.requests[-2:]] == [None, KEY]


def test_a_video_server_with_cloud_storage_is_not_asked_for_the_content(open_lab, clip):
    lab = open_lab("openai-videos")
    lab.service.cloud_storage = True

    lab.generate(base_url=lab.service.api.url)

    assert lab.dest.read_bytes() == clip


@pytest.mark.parametrize(("lifetime", "fetched"), [(3600, 1), (1, 3)])
def test_a_google_token_is_kept_until_it_runs_out(open_lab, lifetime, fetched):
    lab = open_lab("veo")
    lab.service.token_seconds = lifetime

    lab.generate()

    assert lab.service.count("token") == fetched


def test_rejected_google_credentials_stop_the_run(open_lab):
    lab = open_lab("veo")
    lab.service.faults["token"] = [Reply(400, {"error": "invalid_grant"})]

    with pytest.raises(UnavailableError, match="credentials were rejected: invalid_grant"):
        lab.generate()
    assert lab.work.recall() == {}


def test_a_broken_google_credentials_file_is_named(open_lab, tmp_path):
    lab = open_lab("veo")
    (tmp_path / "account.json").write_text("{")

    with pytest.raises(UnavailableError, match="GOOGLE_APPLICATION_CREDENTIALS does not name"):
        lab.generator().check()


def test_veo_takes_a_ready_token_and_then_needs_a_project(open_lab, monkeypatch):
    lab = open_lab("veo")
    monkeypatch.setenv("VEO_TOKEN", KEY)

    with pytest.raises(UnavailableError, match="needs a project"):
        lab.generator(api_key_env="VEO_TOKEN").check()
    lab.generate(api_key_env="VEO_TOKEN", project="lab")

    assert lab.service.count("token") == 0


def test_a_profile_of_three_lines_works_with_a_server_that_has_no_key(open_lab, clip):
    lab = open_lab("openai-videos")
    lab.service.key = None
    generator = build("openai-videos", base_url=f"{lab.service.api.url}/v1", model="wan2.2")

    generator.check()
    generator.generate(ORDER, lab.dest, lab.work)

    assert lab.dest.read_bytes() == clip
    assert lab.received == {"model": "wan2.2", "prompt": PROMPT, "seed": "7", "seconds": "5"}


@pytest.mark.parametrize(("code", "said"), [(1102, "balance is empty"), (5000, "is unknown")])
def test_a_kling_error_inside_a_successful_reply_is_read(open_lab, code, said):
    lab = open_lab("kling")
    lab.service.faults["submit"] = [Reply(200, {"code": code, "message": "No."})]

    with pytest.raises(AuditorError, match=said):
        lab.generate()


def test_a_video_server_is_told_a_known_models_frame_rate(ask):
    assert ask("openai-videos", model="Wan-AI/Wan2.2-T2V-A14B-Diffusers")["fps"] == "16"


def test_a_count_of_frames_stands_in_for_a_video_servers_length(open_lab):
    lab = open_lab("openai-videos")

    lab.generate(parameters={"num_frames": 33})

    assert "seconds" not in lab.received


@pytest.mark.parametrize(
    ("state", "said"),
    [
        *((state, state) for state in ("budget_exceeded", "requires_continuation")),
        ("idle", "holds no video"),
    ],
)
def test_omni_does_not_wait_for_a_job_that_has_stopped(open_lab, state, said):
    lab = open_lab("gemini-omni")
    lab.service.ending = state

    with pytest.raises(AuditorError, match=said) as raised:
        lab.generate(max_wait_seconds=5)
    assert "did not finish" not in str(raised.value)


def refusing(status, message):
    return Reply(status, {"error": {"message": message}})


SUSPENDED = Reply(200, {"status": "failed", "errors": [{"code": "pup_limited_disabled"}]})
NO_PEOPLE = refusing(400, "allow_adult for personGeneration is currently not supported.")


@pytest.mark.parametrize(
    ("kind", "stage", "reply", "said"),
    [
        ("gemini-omni", "submit", refusing(429, "Your prepayment credits are depleted."), "empty"),
        ("gemini-omni", "poll", SUSPENDED, "blocks this account"),
        ("veo", "submit", NO_PEOPLE, "ask Google to allow it"),
    ],
)
def test_what_google_holds_against_the_account_stops_the_run(open_lab, kind, stage, reply, said):
    lab = open_lab(kind)
    lab.service.faults[stage] = [reply]

    with pytest.raises(UnavailableError, match=said):
        lab.generate()
