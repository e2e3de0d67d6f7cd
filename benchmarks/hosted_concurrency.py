"""How many requests hosted judging keeps in flight, against a stand-in on this machine.

python -m benchmarks.hosted_concurrency [--clips 96] [--instruments text audio quality]

It audits a silent 5 s 832×480 clip against 2 s of latency, with 16 requests allowed. The mean runs
from the first request to the last reply, so the ramps at both ends weigh more in a short run. On
two cores, which also run the stand-in, the CPU is the limit: 13.8 requests are in flight over 320
clips without instruments, and 2.5 over 40 with them. Keeping 10 in flight with instruments would
take about six cores, and speech recognition adds to that.
"""

import argparse
import json
import os
import shutil
import tempfile
import time
from pathlib import Path

from auditor import Auditor, AuditRequest, Profile, Settings
from tests.support.loopback import Reply, Request, Server
from tests.support.model_services import chat_service

PROMPT = "Two players move pieces on a shogi board in Japan"
EXAMPLE = Path(__file__).parents[1] / "examples" / "clips" / "shogi.mp4"


def distinct_copy(source: Path, dest: Path, number: int) -> Path:
    """An MP4 with an empty box added, so that no stored verdict is reused."""
    shutil.copy(source, dest)
    with dest.open("ab") as file:
        file.write((12).to_bytes(4) + b"free" + number.to_bytes(4))
    return dest


def measure(args: argparse.Namespace, folder: Path) -> dict[str, object]:
    spans: list[tuple[float, float]] = []

    def slowly(request: Request) -> Reply:
        start = time.monotonic()
        time.sleep(args.latency)
        spans.append((start, time.monotonic()))
        return chat_service(request)

    with Server(slowly) as server:
        judge = Profile(
            kind="openai-chat",
            base_url=f"{server.url}/v1",
            model="stand-in",
            concurrency=args.allowed,
            instruments=args.instruments,
        )
        planner = Profile(kind="bank")
        settings = Settings(home=folder / "home", judges={"hosted": judge}, planner=planner)
        request = AuditRequest(prompt=PROMPT, judge="hosted")
        clips = [distinct_copy(args.clip, folder / f"{n}.mp4", n) for n in range(args.clips + 1)]
        with Auditor(settings) as auditor:
            auditor.serve()
            # The first audit loads the bank and the instruments.
            auditor.audit(request, clips.pop())
            spans.clear()
            cpu = time.process_time()
            audits = [auditor.submit(request, clip) for clip in clips]
            statuses = [auditor.wait(audit).status for audit in audits]
            cpu = time.process_time() - cpu
    if statuses != ["done"] * args.clips:
        raise SystemExit(f"Not every audit was done: {statuses}")
    seconds = max(end for _, end in spans) - min(start for start, _ in spans)
    return {
        "clips": args.clips,
        "instruments": args.instruments,
        "requests": len(spans),
        "seconds": round(seconds, 1),
        # From the first request to the last reply, so the ramps at both ends count against it.
        "mean_in_flight": round(sum(end - start for start, end in spans) / seconds, 1),
        "most_in_flight": max(sum(a <= start < b for a, b in spans) for start, _ in spans),
        "load_average": round(os.getloadavg()[0], 1),
        "cpu_seconds_a_clip": round(cpu / args.clips, 2),
    }


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--clips", type=int, default=96)
    parser.add_argument("--clip", type=Path, default=EXAMPLE, help="An MP4 file.")
    parser.add_argument("--latency", type=float, default=2)
    parser.add_argument("--allowed", type=int, default=16)
    parser.add_argument("--instruments", nargs="*", default=[])
    with tempfile.TemporaryDirectory() as folder:
        print(json.dumps(measure(parser.parse_args(), Path(folder))))


if __name__ == "__main__":
    main()
