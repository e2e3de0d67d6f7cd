"""Runs a suite with several seeds a prompt, and writes its better and worse clips for DPO.

python examples/preference_pairs.py wan2.1-1.3b dpo

Each line of dpo/pairs.jsonl has `prompt`, `chosen` and `rejected`, whose paths start at dpo/.
"""

import argparse
from pathlib import Path

from auditor import Auditor, AuditorError, ExportOptions, RunRequest


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("generator", help="a configured generator")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--suite", default="smoke")
    parser.add_argument("--seeds", type=int, default=4, help="clips for each prompt")
    given = parser.parse_args(arguments)

    file = given.folder / "pairs.jsonl"
    given.folder.mkdir(parents=True, exist_ok=True)
    with Auditor() as auditor:
        request = RunRequest(suite=given.suite, generator=given.generator, seeds=given.seeds)
        run = auditor.runs.wait(auditor.runs.submit(request).id)
        if run.status != "done":
            raise AuditorError(run.error)
        export = auditor.exchange.export(run.id, file, ExportOptions(format="pairs"), videos=True)
    print(f"Wrote {export.rows} pairs to {file}.", *export.notes, sep="\n")


if __name__ == "__main__":
    try:
        main()
    except AuditorError as error:
        raise SystemExit(f"Error: {error}") from None
