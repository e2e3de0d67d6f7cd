import threading
from dataclasses import fields

import numpy as np
import pytest

from auditor import Auditor
from auditor.store import summaries
from auditor.store.runs import Opening
from auditor.store.scores import Scores
from auditor.store.transitions import CLIP
from tests.support.processes import until
from tests.support.seeding import Seeded, store_run
from tests.support.standing import breaking

CLIPS = [
    Seeded("a", scores={"element": 0.3, "text": "failed"}, intruder="échecs", seed=2**40),
    breaking(Seeded("b", None, generator=None, seed=None, aspect=None)),
    Seeded("c", status="failed", variant="no_geo"),
]


@pytest.fixture
def auditor(monkeypatch):
    monkeypatch.setattr(summaries, "LARGE", len(CLIPS))
    with Auditor() as opened:
        yield opened


def files(auditor):
    return list(auditor.settings.home.glob(".summaries/*.npz"))


def test_an_ended_run_is_read_from_its_summary_as_from_its_rows(auditor, monkeypatch):
    run, store = store_run(auditor, "run", CLIPS), auditor._store
    rows = store.summaries.table([run])
    monkeypatch.delattr(Scores, "table")
    kept = store.summaries.table([run])
    for name in {field.name for field in fields(rows)} - {"name", "sha256"}:
        np.testing.assert_array_equal(getattr(kept, name), getattr(rows, name), strict=True)


def test_a_summary_that_is_damaged_or_out_of_date_is_made_again(auditor):
    run, store = store_run(auditor, "run", CLIPS, generate_queue="hosted"), auditor._store

    def last():
        return store.summaries.table([run]).status[-1]

    assert last() == "failed"
    (file,) = files(auditor)
    whole = file.read_bytes()
    for damaged in (b"", b"text", whole[:-99], whole[:999] + bytes(999) + whole[1998:]):
        file.write_bytes(damaged)
        assert (last(), file.read_bytes() != damaged) == ("failed", True)
    store.runs.reopen(run, "failures", Opening(None, {}, lambda *_: None), None)
    assert last() == "pending"
    with store.database.begin() as connection:
        connection.execute(CLIP.update().filter_by(status="pending").values(status="refused"))
    store.runs.finish(run, "done")
    assert last() == "refused"


def test_a_server_summarises_large_runs_as_they_end(auditor, monkeypatch):
    monkeypatch.setattr(summaries, "_LOOK_SECONDS", 0.01)
    store, stopped = auditor._store, threading.Event()
    keeper = threading.Thread(target=store.summaries.keep_current, args=[stopped])
    keeper.start()
    try:
        store_run(auditor, "small", CLIPS[:1])
        run = store_run(auditor, "large", CLIPS, status="running", finished_at=None)
        store.runs.finish(run, "done")
        assert [file.stem for file in until(lambda: files(auditor))] == [run]
    finally:
        stopped.set()
        keeper.join()
