from datetime import timedelta

import pytest
from typer.testing import CliRunner

from auditor.store.tables import now
from auditor_api.cli import app as command
from auditor_api.rest import create_app
from tests.support.browser import browser, page, serving  # noqa: F401
from tests.support.clips import moving_square
from tests.support.keyed import client_of, idle_server, make_key
from tests.support.lab import FILTERS
from tests.support.seeding import Seeded, store_run

HTML = {"Accept": "text/html"}
PUBLIC = "[access]\npublic_url = 'HTTPS://Auditor.example:443/'"


@pytest.fixture
def site(lab):
    auditor, app = idle_server(lab)
    return auditor, client_of(app), {"key": make_key(auditor, "submit").key}


def test_a_browser_is_sent_to_sign_in_and_back(site):
    _, client, form = site
    sent = client.get("/runs?cursor=a%26b", headers=HTML)
    assert sent.headers["location"] == "/sign-in?next=%2Fruns%3Fcursor%3Da%2526b"
    assert 'value="/runs?cursor=a%26b"' in client.get(sent.headers["location"]).text

    wrong = client.post("/sign-in", data={"key": "cak_mistyped"})
    assert wrong.status_code == 401 and "not known" in wrong.text and "mistyped" not in wrong.text
    reply = client.post("/sign-in", data=form | {"next": "/runs?cursor=a%26b"})
    cookie = reply.headers["set-cookie"]
    assert reply.headers["location"] == "/runs?cursor=a%26b"
    assert "HttpOnly" in cookie and "SameSite=lax" in cookie
    assert "Secure" not in cookie and form["key"] not in cookie
    assert client.get("/v1/keys/me").json()["name"] == "submit"
    assert client.get("/v1/keys").status_code == 403


def test_next_never_leaves_the_site(site):
    _, client, form = site
    away = (
        "//a.example",
        "/\\a.example",
        "https://a.example",
        "/\t/a.example",
        "/\n",
        "javascript:1",
    )
    for wanted in away:
        assert client.post("/sign-in", data=form | {"next": wanted}).headers["location"] == "/"


@pytest.mark.parametrize("end", ["signing out", "revocation", "age"])
def test_a_session_ends_on_the_server(site, monkeypatch, end):
    auditor, client, form = site
    copied = {"Cookie": client.post("/sign-in", data=form).headers["set-cookie"].split(";")[0]}
    assert client.get("/v1/runs", headers=copied).status_code == 200
    if end == "signing out":
        client.post("/sign-out")
        assert not client.cookies
    elif end == "revocation":
        auditor.access.revoke("submit")
    else:
        monkeypatch.setattr("auditor.store.keys.now", lambda: now() + timedelta(days=8))
    assert client.get("/v1/runs", headers=copied).status_code == 401


def test_a_cookie_changes_nothing_unless_our_own_page_sent_it(site):
    auditor, client, form = site
    foreign = {"Origin": "http://localhost:9"}
    assert client.post("/sign-in", data=form, headers=foreign).status_code == 403
    client.post("/sign-in", data=form)
    for headers in ({}, foreign, {"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}):
        assert client.post("/v1/runs", json=FILTERS, headers=headers).status_code == 403
    assert not auditor.runs.list().items
    own = {"Origin": "http://localhost"}
    assert client.post("/v1/runs", json=FILTERS, headers=own).status_code == 202


@pytest.mark.parametrize("host", ["auditor.example", "api:8000"])
def test_behind_a_tls_proxy_the_cookie_is_secure_whatever_host_it_passes_on(lab, host):
    auditor, app = idle_server(lab, top=PUBLIC)
    client, form = client_of(app, url=f"http://{host}"), {"key": make_key(auditor, "read").key}
    reply = client.post("/sign-in", data=form, headers={"Origin": "https://auditor.example"})
    assert reply.status_code == 303 and "Secure" in reply.headers["set-cookie"]
    plain = client.post("/sign-in", data=form, headers={"Origin": "http://auditor.example"})
    assert plain.status_code == 403


def test_raters_links_are_printed_with_the_public_url(lab, tmp_path):
    store_run(lab.open(top=PUBLIC), "r", [Seeded("p", video=moving_square(tmp_path / "a.mp4"))])
    printed = CliRunner().invoke(command, ["ratings", "campaign", "r", "--rater", "Aiko"]).stdout
    assert "https://auditor.example/rate/" in printed


def test_a_person_signs_in_starts_an_audit_and_signs_out(lab, page):  # noqa: F811
    auditor = lab.open()
    key = make_key(auditor, "Aiko <b>", "submit")
    with serving(create_app(auditor)) as url:
        page.goto(f"{url}/audits")
        page.get_by_label("Your key").fill(key.key)
        page.keyboard.press("Enter")
        page.wait_for_url(f"{url}/audits")
        assert page.evaluate("document.cookie") == ""
        page.fill("[name=prompt]", "Two men play shogi in Japan")
        page.click("form[data-api] button.primary")
        page.wait_for_url(f"{url}/audits/*")
        assert "Aiko <b>" in page.inner_text(".masthead")
        auditor.wait(auditor.audits().items[0].id)
        page.goto(f"{url}/bank")
        page.get_by_role("button", name="Sign out").click()
        page.wait_for_url(f"{url}/sign-in")
        page.go_back()
        assert page.url == f"{url}/sign-in?next=%2Fbank"
        page.goto(f"{url}/runs")
        assert page.url == f"{url}/sign-in?next=%2Fruns"
