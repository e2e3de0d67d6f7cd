"""Scores in from tables, and runs out to files."""

from pathlib import Path

from auditor.plugins.adapters import Adapters
from auditor.results.exchange import exporting, importing
from auditor.results.exchange.records import Export, ExportOptions, ImportOptions, ScoreImport
from auditor.store import Store
from auditor.tables import TableFile
from auditor.trust.standing import Standings


class Exchange:
    def __init__(self, store: Store, adapters: Adapters, standings: Standings) -> None:
        self._store, self._adapters, self._standings = store, adapters, standings

    def import_scores(
        self,
        path: Path | str,
        name: str | None = None,
        options: ImportOptions | None = None,
        *,
        shown_as: str | None = None,
    ) -> ScoreImport:
        """Make a run from a scores table or CultureVidBench's results.

        Args:
            path: A CSV, TSV, JSON, JSON Lines or xlsx file.
            name: The run's name. Default: the file's. The same scores under the same name change
                nothing; other scores are refused.
            options: How to read the file, and what to assume where its rows are silent.
            shown_as: An upload's own name, for messages and the default name.
        """
        options = options or ImportOptions()
        file = TableFile(path, encoding=options.encoding, sheet=options.sheet, name=shown_as)
        name = Path(file.name).stem if name is None else name
        return importing.import_scores(self._store, self._adapters.bank, file, name, options)

    def export(
        self,
        run: str,
        path: Path | str,
        options: ExportOptions | None = None,
        *,
        videos: bool = False,
    ) -> Export:
        """Write a run to a file.

        Args:
            run: A run's name or id, or an audit's id.
            path: Its ending chooses the type: .csv, .tsv, .json, .jsonl or .xlsx.
            options: The format, which is a scores table by default, and how to draw pairs.
            videos: Also copy the clips into a folder beside the file.
        """
        found, options = self._store.runs.find(run), options or ExportOptions()
        standing = self._standings.of(found.fingerprint)
        return exporting.export(self._store, found, standing, Path(path), options, videos)
