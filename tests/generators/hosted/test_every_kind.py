from contextlib import nullcontext

import pytest

from auditor.engine.persistence import Interrupted
from auditor.errors import (
    AuditorError,
    CancelledError,
    ClipError,
    JobWithdrawnError,
    RefusedError,
    UnavailableError,
)
from auditor.plugins.http import ServiceError, UnknownOutcomeError, UnreachableError
from tests.support.generating import ORDER, raising
from tests.support.loopback import Reply

OVERLOADED = Reply(503, {"message": "Overloaded."}, {"Retry-After": "0"})
CRASHED = Reply(500, b"<html>Oops</html>", {"Retry-After": "0"})


def test_a_clip_is_submitted_polled_downloaded_and_recorded(lab, clip):
    generation = lab.generate(price_per_clip=0.1, price_per_second=0.4)

    assert lab.dest.read_bytes() == clip
    assert lab.service.count("submit") == 1
    # A video server is always told a length; the others are billed for the second that they made.
    assert generation.cost == (2.1 if lab.kind == "openai-videos" else 0.5)
    assert generation.seconds > 0
    as_text = {name: str(value) for name, value in generation.sent.items()}
    assert lab.received == (as_text if lab.kind == "openai-videos" else generation.sent)
    assert (generation.model, generation.seed_honoured) == {
        "veo": ("veo-3.1-generate-001", None),
        "gemini-omni": ("gemini-omni-1.2-flash-001", None),
        "kling": ("kling-3.0", False),
        "dashscope": ("wan2.7-t2v", None),
        "fal": ("fal-ai/wan/v2.2/text-to-video", True),
        "replicate": ("wan-video/wan-2.2", True),
        "openai-videos": ("Wan2.2-A14B", None),
    }[lab.kind]


def test_checking_sends_nothing(lab):
    lab.generator().check()

    assert lab.service.api.requests == []


def test_a_missing_key_is_named_and_abilities_are_still_known(lab, monkeypatch):
    variable = getattr(lab.service, "variable", "GOOGLE_APPLICATION_CREDENTIALS")
    monkeypatch.delenv(variable)

    assert lab.generator().abilities.takes_seed is (lab.kind != "kling")
    for act in (lab.generator().check, lab.generate):
        with pytest.raises(UnavailableError, match=variable):
            act()
    assert lab.service.api.requests == []
    assert lab.work.recall() == {}


def test_a_bad_key_stops_the_run_without_quoting_it(lab):
    lab.service.key = "another-key"

    with pytest.raises(UnavailableError, match=r"key was rejected.*\[key\]"):
        lab.generate()
    assert lab.work.recall() == {}


def test_an_empty_balance_stops_the_run_at_once_and_the_clip_can_be_bought_later(lab):
    lab.service.faults["submit"] = [lab.service.broke]

    with pytest.raises(UnavailableError, match=r"balance is empty|quota is spent|billing"):
        lab.generate()
    assert lab.service.count("submit") == 1
    assert lab.generate().cost is None


def test_a_wrong_path_stops_the_run(lab):
    with pytest.raises(UnavailableError, match="Check base_url and model"):
        lab.generate(base_url=f"{lab.service.api.url}/elsewhere")


def test_a_prompt_refused_at_the_submit_keeps_its_reason(lab):
    lab.service.faults["submit"] = [lab.service.refusal]

    with pytest.raises(RefusedError, match=r"Unsafe|usage guidelines"):
        lab.generate()


def test_a_job_refused_later_keeps_its_reason(lab):
    lab.service.ending = "refused"

    with pytest.raises(RefusedError, match="Unsafe"):
        lab.generate()


def test_a_failed_job_is_no_refusal_and_is_not_bought_again(lab):
    lab.service.ending = "failed"

    for _ in range(2):
        with pytest.raises(ServiceError, match=r"Out of memory.*job-1"):
            lab.generate()
    assert lab.service.count("submit") == 1
    assert lab.service.count("poll") == 3


def test_rate_limits_and_overload_are_waited_out(lab):
    lab.service.faults["submit"] = [lab.service.busy, OVERLOADED]
    lab.service.faults["poll"] = [lab.service.busy]

    lab.generate(retries=2)

    assert lab.service.count("submit") == 3
    assert len(lab.service.jobs) == 1


def test_a_lasting_rate_limit_fails_the_clip_with_nothing_bought(lab):
    lab.service.faults["submit"] = [lab.service.busy] * 2

    with pytest.raises(ServiceError) as raised:
        lab.generate()
    assert raised.value.status == 429
    assert lab.work.recall() == {}


def test_polling_outlasts_server_errors_a_wrong_page_and_a_dropped_connection(lab, clip):
    lab.service.faults["poll"] = [CRASHED] * 3 + [Reply(200, b"<html>Sign in</html>"), "drop"]

    lab.generate(retries=0)

    assert lab.dest.read_bytes() == clip
    assert lab.service.count("submit") == 1


def test_a_server_error_at_the_submit_is_never_resent(lab):
    lab.service.faults["submit"] = [CRASHED]

    for _ in range(2):
        with pytest.raises(UnknownOutcomeError, match="may have accepted and billed it"):
            lab.generate()
    assert lab.service.count("submit") == 1


@pytest.mark.parametrize("manner", ["hang", "cut"])
def test_a_submit_whose_reply_is_lost_is_looked_up_or_reported(lab, clip, manner):
    lab.service.faults["submit"] = [manner]

    if lab.kind in ("kling", "replicate"):
        lab.generate(timeout=1)
        assert lab.dest.read_bytes() == clip
    else:
        with pytest.raises(UnknownOutcomeError, match=r"(timed out|broke off).*is unknown"):
            lab.generate(timeout=1)
    assert lab.service.count("submit") == 1


def test_a_crash_before_the_job_id_is_stored_never_buys_twice(lab):
    lab.generate()
    del lab.work.states[2:]
    assert lab.work.recall()["job"] is None

    if lab.kind in ("kling", "replicate"):
        lab.generate()
    else:
        with pytest.raises(UnknownOutcomeError, match="stopped during a submit"):
            lab.generate()
    assert lab.service.count("submit") == 1


def test_a_job_that_never_ends_is_given_up(lab):
    lab.service.ending = "running"

    with pytest.raises(ServiceError, match=r"did not finish in 0.05 seconds.*job-1"):
        lab.generate(max_wait_seconds=0.05)
    assert lab.service.count("cancel") == (lab.kind not in ("veo", "kling"))


def test_an_expired_job_is_reported_and_not_bought_again(lab):
    lab.service.ending = "expired"

    for _ in range(2):
        with pytest.raises(AuditorError, match="has expired"):
            lab.generate()
    assert lab.service.count("submit") == 1


def test_a_download_that_breaks_off_is_fetched_again(lab, clip):
    # Veo's clip comes inside the reply to the second poll.
    lab.service.faults |= {"poll": ["", "cut"]} if lab.kind == "veo" else {"download": ["cut"]}

    lab.generate(retries=0)

    assert lab.dest.read_bytes() == clip
    assert lab.service.count("submit") == 1


@pytest.mark.parametrize("damage", ["error page", "cut short"])
def test_a_download_that_does_not_decode_fails_the_clip(lab, clip, damage):
    lab.service.clip = (
        clip[: len(clip) * 3 // 4] if damage == "cut short" else b"<html>Denied</html>"
    )

    with pytest.raises(ClipError, match="The clip from"):
        lab.generate()
    assert lab.service.count("submit") == 1


def test_a_download_over_the_limit_leaves_no_file(lab):
    with pytest.raises(AuditorError, match="limit"):
        lab.generate(limits={"max_bytes": 500})
    assert not lab.dest.exists()


def test_a_shutdown_leaves_the_job_to_the_next_process(lab, clip):
    lab.work.interrupt = raising(Interrupted, "Waiting for")
    with pytest.raises(Interrupted):
        lab.generate()

    lab.work.interrupt = None
    lab.generate()

    assert lab.dest.read_bytes() == clip
    assert (lab.service.count("submit"), lab.service.count("cancel")) == (1, 0)


def test_a_shutdown_while_rate_limited_leaves_no_unknown_outcome(lab):
    lab.service.faults["submit"] = [lab.service.busy]
    lab.work.interrupt = raising(Interrupted, "again")
    with pytest.raises(Interrupted):
        lab.generate()

    lab.work.interrupt = None
    lab.generate()

    assert len(lab.service.jobs) == 1


def test_a_cancel_reaches_the_vendor_and_only_a_cancelled_job_is_ordered_anew(lab):
    cancels = lab.kind not in ("veo", "kling")
    lab.work.interrupt = raising(CancelledError(), "Waiting for")
    with pytest.raises(CancelledError):
        lab.generate()
    assert lab.service.jobs["job-1"].cancelled is cancels

    lab.work.interrupt = None
    with pytest.raises(JobWithdrawnError) if cancels else nullcontext():
        lab.generate()
    assert len(lab.service.jobs) == 1


def test_a_cancel_fetches_the_clip_of_a_job_that_has_finished(lab, clip):
    def cancel(_):
        # Omni's file takes one look more than its job.
        if any(job.polls > (lab.kind == "gemini-omni") for job in lab.service.jobs.values()):
            raise CancelledError

    lab.work.interrupt = cancel
    lab.generate()

    assert (lab.dest.read_bytes(), lab.service.count("cancel")) == (clip, 0)


def test_a_poll_that_is_turned_down_is_sent_again(open_lab, clip):
    lab, rejected = open_lab("dashscope"), Reply(400, {"message": "Bad request."})
    lab.service.faults["poll"] = [rejected, rejected, "", rejected, rejected]

    lab.generate()

    assert lab.dest.read_bytes() == clip


def test_a_look_up_at_replicate_takes_no_other_clips_job(open_lab):
    lab = open_lab("replicate")
    lab.generate(ORDER.model_copy(update={"seed": 8}))
    for options in ({}, {"omit": ["seed"]}):
        lab.work.remember({})
        lab.service.faults["submit"] = ["drop" if options else CRASHED]
        with pytest.raises(UnknownOutcomeError):
            lab.generate(**options)


def test_a_paid_clip_of_the_wrong_length_or_size_is_kept_with_a_note(lab, clip):
    generation = lab.generate(seconds=4, size="1280x720")

    assert lab.dest.read_bytes() == clip
    assert "made 1.0 seconds for seconds = 4 and 96x64 for size = 1280x720" in generation.notes[-1]


def test_a_service_that_vanishes_leaves_the_id_of_the_paid_job(lab, monkeypatch):
    def vanish(*_):
        raise UnreachableError("Cannot connect.")

    generator = lab.generator(timeout=5)
    monkeypatch.setattr(type(generator._vendor), "fetch", vanish)
    with pytest.raises(UnreachableError, match="job-1"):
        generator.generate(ORDER, lab.dest, lab.work)
