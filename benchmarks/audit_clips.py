"""Audits every clip of a folder in one warm process, and times it.

    python -m benchmarks.audit_clips FOLDER [--out out/clips] [--only NAME ...]

FOLDER has a manifest.csv with `file`, `prompt`, `market` and `element`. Each report is written as
JSON and HTML. The home and the cache are new, so no verdict or prompt embedding is reused.

The published figures are from 36 generated clips of 4 to 10 s, up to 1536×1024, in float32.

Only four of those clips show text. Veo 3.1 Fast's “Keep it tea.” scores 1.00, LTX-2's “Kove try
Toe tse” 0.15, Ovi's “Keppit teu” 0.35, and CogVideoX's malformed title card 0.
"""

import argparse
import csv
import resource
import tempfile
import time
from pathlib import Path
from statistics import median

from auditor import DIMENSIONS, Auditor, AuditRequest, Settings


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("--out", type=Path, default=Path("out/clips"))
    parser.add_argument("--only", nargs="+", help="file names to audit")
    options = parser.parse_args()
    rows = csv.DictReader((options.folder / "manifest.csv").read_text("utf-8").splitlines())
    options.out.mkdir(parents=True, exist_ok=True)
    seconds = []
    print(f"{'':22}{' '.join(name[:4] for name in DIMENSIONS)}")
    with tempfile.TemporaryDirectory() as new, Auditor(Settings(home=new, cache=new)) as auditor:
        for row in (row for row in rows if not options.only or row["file"] in options.only):
            fields = {name: row[name] or None for name in ("prompt", "market", "element")}
            start = time.perf_counter()
            report = auditor.audit(AuditRequest(**fields), options.folder / row["file"])
            seconds.append(time.perf_counter() - start)
            page = options.out / f"{row['file']}.html"
            page.write_text(auditor.report_html(report.id), "utf-8")
            page.with_suffix(".json").write_text(report.model_dump_json(indent=2), "utf-8")
            (clip,) = report.clips
            values = (score.value for score in clip.scores.values())
            shown = " ".join("   -" if value is None else f"{value:.2f}" for value in values)
            said = clip.verdict.text if clip.verdict else report.error
            print(f"{row['file']:22}{shown} {seconds[-1]:4.1f} s  {said[:70]}", flush=True)
    warm = seconds[1:] or seconds
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
    print(f"First {seconds[0]:.1f} s; warm median {median(warm):.1f} s, slowest {max(warm):.0f} s")
    print(f"Peak memory {peak:.1f} GB")


if __name__ == "__main__":
    main()
