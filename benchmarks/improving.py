"""How often `auditor improve` finds a planted cue, and how often it takes noise for a gain.

    python -m benchmarks.improving [--searches 400] [--max-clips 20]

Each search is the product's own, on a prompt of the bank and its real plan. Only the clips and
their scores are simulated. One of the plan's specific cues is planted: a stand-in generator does
better when its prompt holds that sentence. A search succeeds if it reports `improved` with the cue
in its prompt. The search's thresholds were set before these stand-ins were written.
"""

import argparse
import random
from collections import Counter
from statistics import fmean

from auditor import Auditor, Selection
from auditor.domain.headline import settled
from auditor.domain.improving import Search, Take, first_round
from auditor.domain.plan import FACETS
from auditor.domain.rewording import Rewriter
from auditor.domain.scores import DIMENSIONS, ProbeVerdict, collect, scored

_DERIVED = {*FACETS, "culture_score", "facet_mean"}


def verdicts(plan, value_of):
    """`value_of` is asked for each probe, and with None for the element."""

    def score(probe):
        value = min(1, max(0, value_of(probe)))
        return scored(value, target="a cue", evidence="simulated", times=(), sources=())

    probes = [
        ProbeVerdict(**vars(score(probe)), dimension=probe.dimension, question=probe.question)
        for probe in plan.probes
    ]
    element = score(None)
    others = element.model_copy(update={"value": 0.8})
    scores = {name: others for name in DIMENSIONS if name not in _DERIVED} | {"element": element}
    return settled(collect(scores, probes, ()), plan)


def search(plan, clip, max_clips=20):
    """The ended search and its number of clips. `clip(wording, seed)` gives a clip's `Take`."""
    rewriter, takes = Rewriter(plan, takes_negative_prompt=True), []
    wanted = first_round(rewriter.original, 0)
    while wanted:
        takes += [clip(wording, seed) for seed in wanted.seeds for wording in wanted.wordings]
        found = Search(rewriter, takes)
        wanted = found.next_round(max_clips - len(takes))
    return found, len(takes)


def hit_or_miss(without, given, *, shown=True):
    """The element is right with one of two chances. Unless `shown`, the cue's probe never fails."""

    def stand_in(rng, cue, prompted):
        level = 0.85 if rng.random() < (given if prompted else without) else 0.15
        wrong = (None, cue) if shown else (None,)
        return lambda probe: rng.gauss(level if probe in wrong else 0.8, 0.1)

    return stand_in


def shifted(gain, spread):
    """All of a clip's scores move together, and the cue's own probe further."""

    def stand_in(rng, cue, prompted):
        level = rng.gauss(0.4 + gain * prompted, spread)
        return lambda probe: rng.gauss(level - 0.2 * (probe == cue and not prompted), 0.05)

    return stand_in


def one_level(draw):
    def stand_in(rng, *_):
        level = draw(rng)
        return lambda _: level

    return stand_in


PLANTED = {
    "right 10% of the time, 90% with the cue": hit_or_miss(0.1, 0.9),
    "right 20%, 90% with the cue": hit_or_miss(0.2, 0.9),
    "right 30%, 80% with the cue": hit_or_miss(0.3, 0.8),
    "right 10%, 90%, and no probe points to the cue": hit_or_miss(0.1, 0.9, shown=False),
    "the cue adds 0.4, clips vary by 0.15": shifted(0.4, 0.15),
    "the cue adds 0.3, clips vary by 0.15": shifted(0.3, 0.15),
    "the cue adds 0.2, clips vary by 0.15": shifted(0.2, 0.15),
}
NOISE = {
    "each probe uniform": lambda rng, *_: lambda _: rng.random(),
    "each clip normal": one_level(lambda rng: rng.gauss(0.4, 0.15)),
    "each clip 0 or 1": one_level(lambda rng: rng.random() < 0.5),
    "one clip in five good": one_level(lambda rng: 0.9 if rng.random() < 0.2 else 0.1),
}


def trial(plan, stand_in, rng, max_clips=20):
    """The outcome, whether the cue was in the best try, and the clips that it took."""
    cue = rng.choice([probe for probe in plan.probes if not (probe.general or probe.forbids)])

    def holds_it(wording):
        return cue.expect.lower() in wording.prompt.lower()

    def clip(wording, seed):
        return Take(wording, seed, verdicts(plan, stand_in(rng, cue, holds_it(wording))))

    found, clips = search(plan, clip, max_clips)
    return found.outcome, bool(found.leader and holds_it(found.leader)), clips


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--searches", type=int, default=400)
    parser.add_argument("--max-clips", type=int, default=20)
    asked, rng = parser.parse_args(), random.Random(0)
    with Auditor() as auditor:
        plans = list(auditor.prompts.plans(Selection("core")))
    for title, stand_ins in (("Cue found and confirmed", PLANTED), ("Improved, on noise", NOISE)):
        print(title)
        for name, stand_in in stand_ins.items():
            ends = [
                trial(rng.choice(plans), stand_in, rng, asked.max_clips)
                for _ in range(asked.searches)
            ]
            share = fmean(
                outcome == "improved" and (cued or stand_ins is NOISE) for outcome, cued, _ in ends
            )
            outcomes = dict(Counter(outcome for outcome, _, _ in ends).most_common())
            print(f"  {share:6.1%}  {name}; {fmean(end[2] for end in ends):.1f} clips; {outcomes}")


if __name__ == "__main__":
    main()
