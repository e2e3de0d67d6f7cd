import pytest

from auditor import Auditor, AuditRequest
from auditor.errors import InputError, UnavailableError
from auditor.models import JUDGE_OPTIONS
from auditor_judges.reasoning.kinds import JudgeOptions
from tests.support.loopback import Server
from tests.support.model_services import KEY, build_judge, chat_service


def test_a_profile_in_the_configuration_judges_an_audit(isolated_home, monkeypatch, sounding_clip):
    monkeypatch.setenv("QWEN_KEY", KEY)
    with Server(chat_service) as server:
        isolated_home.write_text(
            f'[judges.qwen]\nkind = "openai-chat"\nbase_url = "{server.url}/v1"\n'
            'model = "Qwen/Qwen3-VL-32B-Instruct"\napi_key_env = "QWEN_KEY"\ninstruments = []\n'
        )
        with Auditor() as auditor:
            prompt = "A chef shapes sushi and serves it at a small counter in Tokyo, Japan"
            report = auditor.audit(AuditRequest(prompt=prompt, judge="qwen"), sounding_clip)
    assert report.status == "done"
    assert report.clips[0].scores["culture_score"].value == 0.75
    assert [request.headers["authorization"] for request in server.requests] == [
        f"Bearer {KEY}"
    ] * 2


def test_all_three_instruments_are_the_default():
    assert JudgeOptions().instruments == ("text", "audio", "quality")


def test_the_options_kept_from_a_model_are_the_judges_own():
    assert set(JudgeOptions.model_fields) - {"device"} == JUDGE_OPTIONS - {"tuning"}


def test_the_fingerprint_moves_with_what_could_move_a_score():
    def fingerprint(**options):
        return build_judge("gemini", **options).card().fingerprint

    changes = [{}, {"protocol": "direct"}, {"fps": 1}, {"model": "other"}, {"max_tokens": 99}]
    assert len({fingerprint(**change) for change in changes}) == len(changes)
    assert fingerprint(concurrency=9, input_price=1, api_key_env="OTHER") == fingerprint()
    assert not build_judge("gemini").card().screening


@pytest.mark.parametrize("wrong", [{"protocl": "direct"}, {"protocol": "fast"}, {"fps": 25}])
def test_a_wrong_option_is_named(wrong):
    with pytest.raises(InputError, match=next(iter(wrong))):
        build_judge("gemini", **wrong)


def test_transformers_takes_the_model_that_fits_the_gpu(monkeypatch):
    monkeypatch.setattr(
        "auditor_judges.models.transformers.model.default_model", lambda device: f"for-{device}"
    )
    judge = build_judge("transformers", device="cuda:1", protocol="direct")
    assert (judge.whereabouts.model, judge.hosted) == ("for-cuda:1", False)


def test_transformers_without_a_gpu_needs_a_model_by_name():
    with pytest.raises(UnavailableError, match="Name a `model`"):
        build_judge("transformers", device="cpu")
    assert build_judge("transformers", device="cpu", model="some/model").concurrency == 1
