"""The false alarms, power and savings of a gate that stops early.

The runs are those of `gate_simulation` on `full`, and go round by round through the product's own
choice of prompts and decision. A market collapses when all its scores are 0, or all its clips are
refused. In a halved one they fall by 0.3. Each share is printed with its standard error.
"""

import argparse
import sys
from dataclasses import replace

import numpy as np

from auditor.results.gate.early import EarlyGate
from auditor.results.gate.records import CompareOptions
from benchmarks.gate_simulation import (
    CEILING,
    DROP,
    MARKETS,
    SCALES,
    SUITES,
    World,
    row,
    share,
    two_runs,
)

PROMPTS = SUITES["full"]
CLIPS = PROMPTS * len(MARKETS)


def harmed(paired, harm):
    """With the first market's clips changed."""
    values, status = paired.whole_run.values.copy(), paired.whole_run.status.copy()
    own = paired.whole_run.market == MARKETS[0]
    if harm == "refused":
        values[own], status[own] = np.nan, "refused"
    else:
        values[own] = 0 if harm == "zero" else (values[own] - 0.3).clip(0)
    run = replace(paired.whole_run, values=values, status=status)
    return replace(paired, whole_run=run, run=run.where(paired.run.clip_id))


def night(paired, rng):
    """The decision, and the shares tried of the run and of its first market."""
    gate, untried = EarlyGate(paired, CompareOptions()), rng.permutation(CLIPS).tolist()
    read, kept = gate.evidence.read, {}

    def read_once(market, seen):
        """Most markets are as they were a round ago."""
        key = market, seen[paired.scopes[market]].sum()
        return kept.get(key) or kept.setdefault(key, read(market, seen))

    gate.evidence.read = read_once
    while chosen := set((look := gate.look(untried)).next_round):
        untried = [prompt for prompt in untried if prompt not in chosen]
    left = sum(prompt < PROMPTS for prompt in untried)
    return look.decision(), 1 - len(untried) / CLIPS, 1 - left / PROMPTS


def figures(world, harm, trials, rng):
    found = []
    wanted = MARKETS[0] if harm or world.dropped == 1 else "all"
    for _ in range(trials):
        paired = two_runs(world, rng)
        decision, run, market = night(harmed(paired, harm) if harm else paired, rng)
        named = any(
            (test.market, outcome) == (wanted, "regression")
            and (harm or test.dimension == "element")
            for test, outcome in decision.tests
        )
        found.append(
            {
                "alarm": decision.verdict == "regression",
                "pass": decision.verdict == "pass",
                "named": named,
                "named by 60%": named and run <= 0.6,
                "named by a quarter": named and market <= 0.25,
                "clips": run,
                "market's clips": market,
            }
        )
    return {name: np.mean([each[name] for each in found]) for name in found[0]}


#: Each case, its share of the trials, and the range that each of its figures must lie in.
ANY, RARE = (0, 1), (0, 0.05)
SOON = {"named by a quarter": (0.95, 1), "pass": (0, 0), "clips": ANY}
CASES = {
    "Nothing changed": ({}, None, 1, {"alarm": RARE, "pass": ANY, "clips": ANY}),
    "Near the ceiling": ({"level": CEILING}, None, 0.2, {"alarm": RARE, "clips": ANY}),
    "Sparse cells": ({"sparse": True}, None, 0.2, {"alarm": RARE, "pass": ANY, "clips": ANY}),
    f"{DROP} in one market": (
        {"dropped": 1},
        None,
        1,
        {"named": ANY, "named by 60%": (0.85, 1), "clips": ANY},
    ),
    f"{DROP} in every market": ({"dropped": len(MARKETS)}, None, 0.1, {"named": ANY, "clips": ANY}),
    "A market at 0": ({}, "zero", 0.2, SOON),
    "A market refused": ({}, "refused", 0.2, SOON),
    "A market halved": ({}, "half", 0.2, {"named": ANY, "pass": (0, 0), "market's clips": ANY}),
}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--trials", type=int, default=1000, help="Nights for the main figures.")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.trials < 1 or options.seed < 0:
        parser.error("--trials must be at least 1, and --seed at least 0")
    missed = []
    row("", "", *SCALES)
    row(*["---"] * (len(SCALES) + 2))
    for case, (label, (changes, harm, part, targets)) in enumerate(CASES.items()):
        count = max(round(options.trials * part), 1)
        found = [
            figures(
                World(PROMPTS, levels, **changes),
                harm,
                count,
                np.random.default_rng([options.seed, case, levels]),
            )
            for levels in SCALES.values()
        ]
        for name, (low, high) in targets.items():
            rates = [each[name] for each in found]
            row(label, name, *(f"{r:.0%}" if "clips" in name else share(r, count) for r in rates))
            # A share may miss its bound by two standard errors.
            low, high = (b + s * np.sqrt(b * (1 - b) / count) for b, s in ((low, -2), (high, 2)))
            if not low <= min(rates) <= max(rates) <= high:
                missed.append(f"{label}: {name}")
    print("\nMissed: " + "; ".join(missed) if missed else "\nEvery target is met.")
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
