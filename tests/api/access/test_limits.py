from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from auditor.domain.keys import KeyLimits
from auditor.errors import LimitError
from auditor.runs.new_run import NewRun
from auditor.store.tables import now
from auditor.store.transitions import RUN
from auditor_api.rest import create_app
from tests.support.clips import moving_square
from tests.support.keyed import client_of, idle_server, make_key, refusal
from tests.support.lab import FILTERS, PROMPTS
from tests.support.processes import until

AUDIT = {"prompt": "Two men play shogi in Japan", "variants": ["base"]}
FORM = {"Content-Type": "multipart/form-data; boundary=x"}
DOLLAR_A_CLIP = "hosted = true\nconcurrency = 4\nprice_per_clip = 1"


def unread():
    pytest.fail("The body was read.")
    yield


def submitter(lab, profiles, **limits):
    auditor, app = idle_server(lab, **profiles)
    return auditor, client_of(app, make_key(auditor, "submit", **limits))


def work(lab, auditor):
    """Let a worker finish what is queued, and stop it."""
    worker = lab.open()
    worker.serve()
    until(lambda: not auditor.access.get("submit").queued_clips)
    worker.close()


@pytest.mark.parametrize(
    ("path", "form", "own_mb", "most_mb"),
    [
        ("/v1/runs", False, None, 1),
        ("/v1/ratings", False, None, 25),
        ("/v1/ratings", True, None, 201),
        ("/v1/audits", True, None, 501),
        ("/v1/checks", True, None, 2001),
        ("/v1/checks", True, 9000, 9000),
        ("/v1/audits", True, 3, 3),
        ("/v1/campaigns", True, 9000, 1),
        ("/sign-in", True, 9000, 1),
    ],
)
def test_a_body_over_its_size_is_refused_unread(lab, path, form, own_mb, most_mb):
    auditor, app = idle_server(lab)
    client = client_of(app, make_key(auditor, "admin", max_body_mb=own_mb))
    kind = FORM if form else {"Content-Type": "application/json"}

    def declare(size, content):
        return client.post(path, content=content, headers=kind | {"Content-Length": str(size)})

    assert refusal(declare(most_mb * 10**6 + 1, unread())) == (413, "too_large")
    assert declare(most_mb * 10**6, b"").status_code != 413


def test_a_body_of_no_declared_length_is_held_to_the_keys_size(lab):
    _, client = submitter(lab, {}, max_body_mb=0.01)
    chunks, kind = iter([b" " * 6000] * 2), {"Content-Type": "application/json"}
    reply = client.post("/v1/runs/estimate", content=chunks, headers=kind)
    assert reply.status_code == 413 and "0.01 MB" in reply.text


def test_each_key_has_a_rate_of_its_own(lab):
    auditor, client = submitter(lab, {"top": "[access]\nrequests_per_minute = 2"})
    quick = client_of(client.app, make_key(auditor, "read", requests_per_minute=3))
    assert [client.get("/v1/runs").status_code for _ in range(2)] == [200, 200]
    late = client.post("/v1/audits", content=unread(), headers=FORM)
    assert refusal(late) == (429, "rate_limit") and 0 < int(late.headers["retry-after"]) <= 60
    assert [quick.get("/v1/runs").status_code for _ in range(4)] == [200, 200, 200, 429]


def test_the_queue_holds_against_new_runs_uploads_and_resumes(lab):
    auditor, client = submitter(lab, {}, max_queued_clips=PROMPTS)
    assert refusal(client.post("/v1/runs", json=FILTERS | {"seeds": 2})) == (403, "queue_limit")
    once = {"json": FILTERS | {"name": "a"}, "headers": {"Idempotency-Key": "k"}}
    first = client.post("/v1/runs", **once).json()
    full = client.post("/v1/audits", content=unread(), headers=FORM)
    assert refusal(full) == (429, "queue_limit") and full.headers["retry-after"]
    assert client.post("/v1/runs", **once).json()["id"] == first["id"]

    client.post("/v1/runs/a/cancel")
    assert client.post("/v1/audits", json=AUDIT).status_code == 202
    assert refusal(client.post("/v1/runs/a/resume")) == (429, "queue_limit")
    assert auditor.runs.get("a").counts.cancelled == PROMPTS


@pytest.mark.parametrize("limit", [{"max_monthly_spend": 10}, {"max_queued_clips": 10}])
def test_requests_that_reach_two_servers_at_once_cannot_share_what_is_left(lab, limit):
    auditor, app = idle_server(lab, generator=DOLLAR_A_CLIP)
    key = make_key(auditor, "submit", **limit)
    clients = [client_of(each, key) for each in (app, idle_server(lab)[1])] * 4
    assert [client.get("/v1/keys/me").json()["spent"] for client in clients[:2]] == [0, 0]
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda client: client.post("/v1/runs", json=FILTERS), clients))
    assert Counter(reply.status_code for reply in replies) == {202: 2, 429: 6}
    assert len(auditor.runs.list().items) == 2


def test_spending_holds_for_runs_audits_and_a_resume_with_a_higher_cap(lab):
    auditor, client = submitter(lab, {"generator": DOLLAR_A_CLIP}, max_monthly_spend=6)
    assert refusal(client.post("/v1/runs", json=FILTERS | {"seeds": 2})) == (403, "spending_limit")
    client.post("/v1/runs", json=FILTERS | {"name": "capped", "max_cost": 1})
    client.post("/v1/runs", json=FILTERS | {"name": "whole", "max_cost": 1000})
    assert auditor.access.get("submit").held == pytest.approx(5.4)
    work(lab, auditor)
    status = auditor.access.get("submit")
    assert (status.spent, status.held, auditor.runs.get("whole").status) == (5, 0, "done")

    resumed = client.post("/v1/runs/capped/resume", json={"max_cost": 1000})
    assert refusal(resumed) == (429, "spending_limit") and "needs $3.00" in resumed.text
    with pytest.raises(LimitError):
        auditor.runs.resume("capped", max_cost=1000)
    assert [client.post("/v1/audits", json=AUDIT).status_code for _ in range(2)] == [202, 429]
    work(lab, auditor)
    assert len(lab.made) == auditor.access.get("submit").spent == 6
    # What costs nothing is still allowed.
    assert client.post("/v1/runs/whole/rejudge", json={"judge": "harsh"}).status_code == 202

    auditor.access.limit("submit", KeyLimits(max_monthly_spend=100))
    assert client.post("/v1/runs/capped/resume").json()["max_cost"] == 1
    work(lab, auditor)
    client.post("/v1/runs/capped/resume", json={"max_cost": 1000})
    work(lab, auditor)
    assert (len(lab.made), auditor.runs.get("capped").status) == (9, "done")


def test_a_price_that_is_not_known_is_learnt_by_one_run_at_a_time(lab, tmp_path):
    auditor, client = submitter(
        lab, {"judge": "hosted = true\ninput_price = 1"}, max_monthly_spend=2
    )

    def audit(shade):
        video = moving_square(tmp_path / "clip.mp4", shade=shade).read_bytes()
        return client.post("/v1/audits", data=AUDIT, files={"video": video})

    assert audit(10).status_code == 202 and auditor.access.get("submit").held == 1
    assert "not known yet" in audit(60).text
    work(lab, auditor)
    assert [audit(shade).status_code for shade in (60, 110)] == [202, 429]
    work(lab, auditor)
    assert len(lab.judged) == auditor.access.get("submit").spent == 2


def test_a_service_without_prices_is_closed_to_a_key_with_a_spending_limit(lab):
    _, client = submitter(lab, {"generator": "hosted = true"}, max_monthly_spend=100)
    reply = client.post("/v1/audits", json=AUDIT)
    assert refusal(reply) == (403, "spending_limit") and "price_per_clip" in reply.text


def test_cancelling_does_not_give_back_what_is_under_way_or_was_sent(lab):
    auditor = lab.open(generator=f"{DOLLAR_A_CLIP}\ngated")
    auditor.serve()
    client = client_of(create_app(auditor), make_key(auditor, "submit", max_monthly_spend=5))
    client.post("/v1/runs", json=FILTERS | {"name": "a"})
    until(lambda: len(lab.made) == PROMPTS)
    client.post("/v1/runs/a/resume", json={"max_cost": 0})
    assert auditor.access.get("submit").spent == PROMPTS

    client.post("/v1/runs/a/cancel")
    assert refusal(client.post("/v1/runs", json=FILTERS)) == (429, "spending_limit")
    auditor.close()
    assert lab.open().access.get("submit").spent == PROMPTS


def test_last_months_spending_stays_there_when_its_run_is_resumed(lab):
    auditor, client = submitter(lab, {"generator": DOLLAR_A_CLIP}, max_monthly_spend=2)
    client.post("/v1/runs", json=FILTERS | {"name": "a", "max_cost": 2})
    work(lab, auditor)
    assert client.post("/v1/runs/a/resume", json={"max_cost": 4}).status_code == 429
    with auditor._store.database.begin() as connection:
        connection.execute(RUN.update().values(finished_at=now() - timedelta(days=32)))
    assert client.post("/v1/runs/a/resume", json={"max_cost": 4}).status_code == 202
    work(lab, auditor)
    assert (auditor.runs.get("a").spent, auditor.access.get("submit").spent) == (4, 2)


def test_many_seeds_are_counted_or_refused_without_being_laid_out(lab, monkeypatch):
    _, client = submitter(lab, {}, max_queued_clips=PROMPTS)
    laid_out, add = [], NewRun.add
    monkeypatch.setattr(NewRun, "add", lambda *a, **k: laid_out.append(1) or add(*a, **k))
    many = FILTERS | {"seeds": 100}
    forecast = client.post("/v1/runs/estimate", json=many).json()
    assert forecast["clips"] == forecast["to_generate"] == 100 * PROMPTS
    assert refusal(client.post("/v1/runs", json=many)) == (403, "queue_limit")
    assert len(laid_out) == PROMPTS
    monkeypatch.setattr("auditor.runs.suite_runs.MAX_CLIPS", 99 * PROMPTS)
    assert refusal(client.post("/v1/runs/estimate", json=many))[1] == "bad_input"
