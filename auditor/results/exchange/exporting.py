"""Writes a run to a file."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

from auditor.errors import InputError
from auditor.results.exchange import clip_exports, pairs
from auditor.results.exchange.clip_exports import Record
from auditor.results.exchange.records import Export, ExportOptions
from auditor.results.exchange.stored_clips import stored_clips
from auditor.results.exchange.videos import Videos
from auditor.results.scorecards.combining import one_judge
from auditor.store import Store
from auditor.store.gating import stopped_early
from auditor.store.tables import RunRow
from auditor.store.transitions import OPEN_RUN
from auditor.tables import is_flat, write_table
from auditor.trust.standing import Standing


def export(
    store: Store,
    run: RunRow,
    standing: Standing,
    path: Path,
    options: ExportOptions,
    with_videos: bool,
) -> Export:
    _check(run, path, options)
    runs = [run, *_second_run(store, run, options.against)]
    clips = chain.from_iterable(stored_clips(store.database, one, standing) for one in runs)
    videos = Videos(store.clips, path.parent / f"{path.stem}_videos" if with_videos else None)
    left: Counter[str] = Counter()
    columns: Sequence[str]
    if options.format == "pairs":
        records = pairs.pairs(clips, options.dimensions, options.margin, videos, left)
        columns = pairs.COLUMNS
    elif options.format == "probes":
        records = clip_exports.probes(clips, videos, left, standing.norms.status)
        columns = clip_exports.PROBE_COLUMNS
    elif options.format == "scores":
        records = clip_exports.scores(clips, videos, standing.norms.status)
        columns = clip_exports.SCORE_COLUMNS
    else:
        records, columns = clip_exports.benchmark(clips, videos, left), ()
    rows = 0

    def counted() -> Iterator[Record]:
        nonlocal rows
        for record in records:
            rows += 1
            yield record

    write_table(path, counted(), columns)
    notes = [f"{what}: {count:,}." for what, count in left.items() if count]
    return Export(
        run_id=run.id,
        format=options.format,
        rows=rows,
        videos=videos.copied,
        notes=[*_cautions(runs, options), *notes, *videos.notes()],
    )


def _check(run: RunRow, path: Path, options: ExportOptions) -> None:
    if options.format != "pairs" and options != ExportOptions(format=options.format):
        raise InputError("A second run, a margin and dimensions are only for --format pairs.")
    if options.format == "culturevidbench" and is_flat(path):
        raise InputError("CultureVidBench's results are JSON Lines. End the name in .jsonl.")
    if options.format == "probes" and run.kind == "import":
        raise InputError(
            f"The scores of {run.label!r} were imported, so it has no probes. "
            "Export scores or pairs."
        )


def _second_run(store: Store, run: RunRow, against: str | None) -> list[RunRow]:
    if against is None or (other := store.runs.find(against)).id == run.id:
        return []
    one_judge([run, other])
    return [other]


def _cautions(runs: Sequence[RunRow], options: ExportOptions) -> list[str]:
    notes = [f"The run {run.label!r} has not finished." for run in runs if run.status in OPEN_RUN]
    notes += filter(None, map(stopped_early, runs))
    if options.format in ("probes", "pairs") and (runs[0].judge_card or {}).get("screening"):
        notes.append(
            "The labels are a screening judge's, and a model trained on them learns its mistakes. "
            "Validate the judge against ratings first."
        )
    return notes
