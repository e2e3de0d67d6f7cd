"""Tables, migrations and clip files."""

import threading
from functools import cached_property
from typing import TYPE_CHECKING

from auditor.settings import Settings

# SQLAlchemy takes half a second to import, and planning does not need it.
if TYPE_CHECKING:
    from sqlalchemy import Engine

    from auditor.store.clips import ClipStore
    from auditor.store.runs import Runs
    from auditor.store.scores import Scores
    from auditor.store.summaries import Summaries


class Store:
    """One home's database and clip files. Each opens when it is first used."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._database: Engine | None = None
        self._opening = threading.Lock()

    @property
    def database(self) -> "Engine":
        from auditor.store.database import open_database

        # From Python 3.12 on, cached_property would let two threads open one each.
        with self._opening:
            if self._database is None:
                self._database = open_database(self._settings)
            return self._database

    @cached_property
    def runs(self) -> "Runs":
        from auditor.store.runs import Runs

        return Runs(self.database)

    @cached_property
    def scores(self) -> "Scores":
        from auditor.store.scores import Scores

        return Scores(self.database)

    @cached_property
    def summaries(self) -> "Summaries":
        from auditor.store.summaries import Summaries

        # The dot keeps the folder out of backups.
        return Summaries(self.database, self._settings.home / ".summaries")

    @cached_property
    def clips(self) -> "ClipStore":
        from auditor.store.clips import ClipStore

        return ClipStore(self._settings.clips_url or str(self._settings.home / "clips"))

    def close(self) -> None:
        if self._database is not None:
            self._database.dispose()
