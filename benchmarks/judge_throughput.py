"""Clips a second of the local judge's three models, by precision and by clips at once.

    python -m benchmarks.judge_throughput [--dtype auto float32] [--at-once 1 8] [--random FOLDER]

Each clip has a prompt of the bank that is new to the judge. No instrument runs, and nothing is
stored. FOLDER is for a machine that cannot get the weights: it holds `small`, `large` and `vlm`,
each with a model's files but for its weights, which are then drawn at random. That costs the same
for each model, but changes how often the cascade asks the larger two, so the share is printed.
"""

import argparse
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path
from types import SimpleNamespace

from auditor import PlanRequest, Profile, Settings
from auditor.plugins.adapters import Adapters

CLIP = Path(__file__).parents[1] / "examples" / "clips" / "shogi.mp4"
KINDS = {"matcher": "small", "large_matcher": "large", "model": "vlm"}


def with_random_weights(folder: Path) -> dict[str, str]:
    from transformers import AutoConfig, AutoModel, AutoModelForImageTextToText

    for name in KINDS.values():
        kind = AutoModelForImageTextToText if name == "vlm" else AutoModel
        kind.from_config(AutoConfig.from_pretrained(folder / name)).save_pretrained(folder / name)
    return {option: str(folder / name) for option, name in KINDS.items()}


def measure(options: dict, at_once: list[int], clips: int) -> None:
    steps = []
    with tempfile.TemporaryDirectory() as new:
        adapters = Adapters(Settings(home=new, cache=new))
        judge = adapters.judge(Profile(kind="local", instruments=[], **options))
        requests = (PlanRequest(prompt=entry.prompt) for entry in adapters.bank.entries())
        plans = map(adapters.planner().plan, requests)

        def judged(plan):
            with adapters.using(judge):
                return judge.judge(CLIP, plan.targets(), SimpleNamespace(progress=steps.append))

        judged(next(plans))
        print(judge.card().makeup["examiner"]["matcher"])
        for threads in at_once:
            batch, start = [next(plans) for _ in range(clips)], time.perf_counter()
            steps.clear()
            with ThreadPoolExecutor(threads) as pool:
                assert all(said.complete for said in pool.map(judged, batch))
            rate = clips / (time.perf_counter() - start)
            large, vlm = (sum(word in step for step in steps) / clips for word in ("closer", "VLM"))
            print(f"  {threads} at once: {rate:.2f} a second; large {large:.0%}, VLM {vlm:.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--dtype", nargs="+", default=["auto"])
    parser.add_argument("--device", nargs="+", default=["auto"])
    parser.add_argument("--at-once", nargs="+", type=int, default=[1, 8])
    parser.add_argument("--clips", type=int, default=48)
    parser.add_argument("--random", type=Path, metavar="FOLDER")
    given = parser.parse_args()
    models = with_random_weights(given.random) if given.random else {}
    for device, dtype in product(given.device, given.dtype):
        measure({"device": device, "dtype": dtype, **models}, given.at_once, given.clips)


if __name__ == "__main__":
    main()
