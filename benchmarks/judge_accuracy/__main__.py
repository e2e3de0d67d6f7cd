"""The local judge against labels, through the product's own planner.

    python -m benchmarks.judge_accuracy DATA [PART ...]

DATA holds `images/`, `clips/` and `rated_clips/`, each with a manifest.csv. The models' answers are
kept in --cache, so a second run, after a change of constants, takes minutes instead of an hour.
Intervals are 95% bootstraps over files, or over prompts for the rated clips. A score that was not
assessed counts as 0.5.

elements    Each picture as its own element and as its neighbours (benchmarks/data/elements.yaml),
            and each clip under its own prompt. There are three sources, which share no element:
            photos of dress, photos of dances, and generated clips. Each is judged with weights and
            thresholds that were fitted on the other two. Which readings count as doubtful, the
            judge's parts, its wordings and its other constants were chosen with all three in view.
ablation    The same readings, each time without one part.
cues        Context and behavior cues against their wrong renderings (benchmarks/data/cues.yaml).
ruled_out   Every other photo, with two things forbidden that it shows, and three that it lacks.
intruders   `consistency` on right pictures, with and without a foreign one pasted in.
distortion  `element` on right clips that are warped.
streets     `context` on generated street frames.
ratings     FETV's clips of 18 prompts against FETV-EVAL's ratings.

Only `elements` holds anything out. The other sets were in view when their constants were chosen.
"""

import argparse
from pathlib import Path

from benchmarks.judge_accuracy import others
from benchmarks.judge_accuracy.bench import Bench
from benchmarks.judge_accuracy.elements import ablation, elements

PARTS = (
    *(elements, ablation, others.cues, others.ruled_out),
    *(others.intruders, others.distortion, others.streets, others.ratings),
)


def main() -> None:
    parts = {part.__name__: part for part in PARTS}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--cache", type=Path, default=Path("out/answers"))
    options = parser.parse_args()
    bench = Bench(options.data, options.cache)
    for name in options.parts:
        parts[name](bench)


if __name__ == "__main__":
    main()
