import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import MetaData, create_engine, text

from auditor import Auditor, InputError, Settings, UnavailableError
from auditor.store.answering import answers
from auditor.store.clips import ClipStore
from auditor.store.database import connect, database_url, migrations, open_database
from auditor.store.schema import METADATA
from tests.support.clips import moving_square


def test_the_migrations_build_exactly_the_models():
    with open_database(Settings()).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), METADATA) == []


def test_the_url_moves_the_database(tmp_path):
    settings = Settings(database_url=f"sqlite:///{tmp_path}/elsewhere.db")
    open_database(settings)
    assert (tmp_path / "elsewhere.db").exists()
    assert not (settings.home / "auditor.db").exists()


def test_a_database_from_a_newer_release_is_refused():
    with open_database(Settings()).begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(UnavailableError, match="newer"):
        open_database(Settings())


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    (tmp_path / "notes.db").write_text("my notes " * 100)
    with pytest.raises(UnavailableError, match=r"notes\.db.*not a database"):
        open_database(Settings(database_url=f"sqlite:///{tmp_path}/notes.db"))
    assert (tmp_path / "notes.db").read_text() == "my notes " * 100


@pytest.mark.parametrize("url", ["nonsense", "sqlite://", "mysql://user:hunter2@localhost/db"])
def test_an_unusable_url_is_refused_without_repeating_it(url):
    with pytest.raises(InputError, match="AUDITOR_DATABASE_URL") as error:
        open_database(Settings(database_url=url))
    assert "hunter2" not in str(error.value)


def test_a_missing_postgresql_driver_gives_the_command_that_installs_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(UnavailableError, match=r"pip install .psycopg"):
        open_database(Settings(database_url="postgresql:///audits"))


def first_home(folder, *changes):
    """Write the first release's home into the test's database, and return its rows by table."""
    with closing(sqlite3.connect(folder / "first.db")) as database:
        database.executescript(Path(__file__).with_name("first_home.sql").read_text("utf-8"))
        database.executescript(";".join(changes))
    source, tables, settings = create_engine(f"sqlite:///{folder}/first.db"), MetaData(), Settings()
    tables.reflect(source, only=["run", "plan", "verdict", "clip"])
    with source.connect() as old:
        rows = {t.name: old.execute(t.select()).mappings().all() for t in tables.sorted_tables}
    settings.home.mkdir(exist_ok=True)
    if settings.database_url is None:
        (settings.home / "auditor.db").write_bytes((folder / "first.db").read_bytes())
        return rows
    with connect(database_url(settings)).begin() as new:
        command.upgrade(migrations(new), "0001")
        for table in tables.sorted_tables:
            new.execute(table.insert(), rows[table.name])
    return rows


def test_a_home_from_the_first_release_opens_whole(tmp_path):
    rows = first_home(tmp_path)
    with Auditor() as auditor:
        chess, shogi = (auditor.report(audit.id) for audit in auditor.audits().items)
        assert "no longer in the clip store" in auditor.report_html(chess.id)
        (listed,) = auditor.runs.clips(chess.id).items
        assert auditor.runs.get(chess.id).judge.fingerprint == chess.judge.fingerprint
    assert chess.clips[0].findings[0].intruder == "Western chess"
    assert shogi.clips[0].scores["element"].value > 0.9
    assert {chess.plan.plan_hash} == {row["plan_hash"] for row in rows["plan"]}
    assert {chess.judge.fingerprint} == {row["fingerprint"] for row in rows["verdict"]}
    assert listed.scores["element"] == chess.clips[0].scores["element"].value
    assert (listed.verdict, listed.element) == (chess.clips[0].verdict, "shogi")


def test_an_earlier_home_knows_which_model_answered(tmp_path):
    usage = r"""'"usage": {"model_version": "m-05", "note": "\u0000"}}'"""
    first_home(tmp_path, f"UPDATE verdict SET body = rtrim(body, '}}') || ', ' || {usage}")
    with Auditor() as auditor:
        run, store = auditor.audits().items[0].id, auditor._store
        assert [answer.model for answer in answers(store.database, run)] == ["m-05"]
        assert store.runs.get(run).judge_model == "m-05"


def test_audits_that_the_first_release_left_unfinished_are_finished(tmp_path):
    video = ClipStore(str(Settings().home / "clips")).put(moving_square(tmp_path / "clip.mp4"))
    fake = """'{"kind": "fake"}'"""
    oldest = "(SELECT id FROM run ORDER BY created_at LIMIT 1)"
    first_home(
        tmp_path,
        f"UPDATE run SET status = 'running', finished_at = NULL, judge_profile = {fake}",
        f"UPDATE clip SET status = 'ready', verdict_id = NULL, sha256 = '{video}'",
        f"UPDATE run SET generator = 'g', generator_profile = {fake} WHERE id = {oldest}",
        f"UPDATE clip SET status = 'pending', sha256 = NULL, seed = 0 WHERE run_id = {oldest}",
    )
    with Auditor() as auditor:
        auditor.serve()
        reports = [auditor.wait(audit.id, 120) for audit in auditor.audits().items]
    assert [(report.status, report.clips[0].status) for report in reports] == [
        ("done", "judged")
    ] * 2
    assert [report.clips[0].generator for report in reports] == [None, "g"]
