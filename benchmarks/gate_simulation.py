"""The gate's false alarms and power, and its intervals' coverage.

Simulated runs go through the product's own pairing and decision. A clip's score is its prompt's
level plus noise, cut to 0-1 and perhaps rounded to five levels. The noise and the drop are solved
for, so that they have their stated sizes after the cutting and rounding.

Near the ceiling the mean score is 0.97, which leaves less spread. In sparse runs a third of the
prompts have text and audio, and 5% of clips and of scores are lost. The drop is on one dimension,
and counts as caught only if its own cell is named. With more seeds, one side has four, and the
other's only clip is either independent of them or a copy of the first. A figure is from 1,000
comparisons (200 for `--pooled`, for every market, and with more seeds or variants), and is printed
with its standard error. Coverage is the lowest over both scales and mean scores of 0.03, 0.59, 0.97
and 0.99, from 10,000 samples each. With seed 0 it all takes about 20 CPU minutes.
"""

import argparse
import sys
from dataclasses import dataclass, fields, replace
from functools import cache

import numpy as np
from scipy import optimize, stats

from auditor.domain.markets import market_codes
from auditor.domain.plan import FACETS, VARIANTS
from auditor.domain.score_table import ScoreTable
from auditor.domain.scores import DIMENSIONS
from auditor.domain.stats.intervals import DIFFERENCES, SCORES, mean_intervals
from auditor.results.gate.decision import decide
from auditor.results.gate.pairing import pair
from auditor.results.gate.records import CompareOptions

MARKETS = market_codes()[:18]
SUITES = {"full": 56, "core": 14}
SCALES = {"continuous": False, "five levels": True}
SD, DROP = 0.3, 0.2
#: Mean scores before they are cut to 0-1, and how much prompts differ.
MIDDLE, CEILING, TOP, FLOOR, PROMPT_SD = 0.6, 1.2, 1.35, -0.2, 0.15
ELEMENT, CULTURE = DIMENSIONS.index("element"), DIMENSIONS.index("culture_score")


@dataclass(frozen=True)
class World:
    prompts: int
    five_levels: bool
    level: float = MIDDLE
    #: Text and audio apply to a third of prompts, and 5% of clips and of scores are lost at random.
    sparse: bool = False
    #: How many markets drop by `DROP` on `element`.
    dropped: int = 0
    #: The run's and the baseline's.
    seeds: tuple[int, int] = 1, 1
    #: A seed that both sides have gives both the same clip.
    same_clips: bool = False
    #: Where there are several, only the first drops.
    variants: int = 1


def observed(latent, five_levels):
    cut = np.clip(latent, 0, 1)
    return np.round(cut * 4) / 4 if five_levels else np.round(cut, 2)


@cache
def solved(five_levels, drop=0.0):
    """The noise and the shift that give differences an SD of `SD` and a mean of `-drop`."""
    own, first, second = np.random.default_rng(0).normal(size=(3, 200_000))
    level = MIDDLE + PROMPT_SD * own

    def differences(noise, shift):
        before = observed(level + noise * first, five_levels)
        return observed(level - shift + noise * second, five_levels) - before

    noise, shift = SD, drop
    for _ in range(3):
        noise = optimize.brentq(lambda x, s=shift: differences(x, s).std() - SD, 0.1, 1, xtol=1e-4)
        if drop:
            shift = optimize.brentq(lambda x, n=noise: differences(n, x).mean() + drop, 0, 1)
    return noise, shift


def blank(prompts, seeds, variants):
    """Seed by seed, variant by variant and prompt by prompt."""
    seed, variant, prompt = np.indices((seeds, variants, len(MARKETS) * prompts)).reshape(3, -1)
    columns = {field.name: np.full(len(seed), None) for field in fields(ScoreTable)}
    return ScoreTable(
        **columns
        | {
            "clip_id": np.arange(len(seed)),
            "seed": seed.astype(object),
            "variant": np.array(VARIANTS, dtype=object)[variant],
            "prompt_id": prompt,
            "market": np.array(MARKETS, dtype=object)[prompt // prompts],
            "values": np.zeros((len(seed), len(DIMENSIONS))),
            "statuses": np.full((len(seed), len(DIMENSIONS)), "s"),
        }
    )


@cache
def blank_pairs(prompts, seeds, variants):
    """The prompts are the same in every trial, so they are paired once."""
    (paired,) = pair(*(blank(prompts, count, variants) for count in seeds), CompareOptions())
    return paired


def two_runs(world, rng):
    """A run paired with its baseline."""
    paired = blank_pairs(world.prompts, world.seeds, world.variants)
    prompts = len(paired.markets)
    level = rng.normal(world.level, PROMPT_SD, (prompts, 1))
    applies = np.ones((prompts, len(DIMENSIONS)), dtype=bool)
    if world.sparse:
        for name in ("text", "audio"):
            applies[:, DIMENSIONS.index(name)] = rng.random(prompts) < 1 / 3

    def one(table, drops):
        shape = table.values.shape
        noise, shift = np.full(shape, solved(world.five_levels)[0]), np.zeros(shape)
        dropped = (table.prompt_id < world.dropped * world.prompts) & (table.variant == "base")
        noise[dropped, ELEMENT], shift[dropped, ELEMENT] = solved(world.five_levels, DROP)
        mean = level[table.prompt_id] - shift * drops
        values = observed(mean + noise * rng.normal(size=shape), world.five_levels)
        status = np.full(len(table), "judged", dtype=object)
        if world.sparse:
            lost = rng.random(len(table)) < 0.05
            status[lost] = rng.choice(["refused", "failed"], lost.sum())
            values[~applies[table.prompt_id] | lost[:, None] | (rng.random(shape) < 0.05)] = np.nan
        facets = np.ma.masked_invalid(values[:, [DIMENSIONS.index(facet) for facet in FACETS]])
        values[:, CULTURE] = facets.mean(axis=1).filled(np.nan).round(2)
        return replace(table, values=values, status=status)

    run, old = one(paired.whole_run, drops=True), one(paired.whole_baseline, drops=False)
    if world.same_clips:
        shared = min(len(run), len(old))
        run.values[:shared], run.status[:shared] = old.values[:shared], old.status[:shared]
    return replace(
        paired,
        whole_run=run,
        whole_baseline=old,
        run=run.where(paired.run.clip_id),
        baseline=old.where(paired.baseline.clip_id),
    )


def verdicts(world, trials, rng, options):
    """The share of trials with each verdict, and the share that named the cell that dropped."""
    counts = dict.fromkeys(("pass", "regression", "inconclusive", "named"), 0)
    wanted = MARKETS[0] if world.dropped == 1 else "all", "score", "element", "regression"
    for _ in range(trials):
        decision = decide([two_runs(world, rng)], options)
        counts[decision.verdict] += 1
        counts["named"] += any(
            (test.market, test.kind, test.dimension, outcome) == wanted
            for test, outcome in decision.tests
        )
    return {name: count / trials for name, count in counts.items()}


def coverage(n, five_levels, level, trials, rng):
    """How often our interval and a t interval hold the true mean score, and the true change."""
    noise, shift = solved(five_levels, DROP) if level == MIDDLE else (solved(five_levels)[0], 0)

    def draw(shape):
        own = rng.normal(level, PROMPT_SD, shape)
        before, after = (observed(rng.normal(own - s, noise), five_levels) for s in (0, shift))
        return before, after - before

    found = []
    for sample, many, bounds in zip(
        draw((trials, n)), draw(400_000), (SCORES, DIFFERENCES), strict=True
    ):
        truth = many.mean()
        ours = mean_intervals(sample.ravel(), np.repeat(np.arange(trials), n), trials, bounds)
        half = stats.t.ppf(0.975, n - 1) * stats.sem(sample, axis=1)
        found.append(
            {
                "truth": truth,
                "ours": np.mean((ours.low <= truth) & (truth <= ours.high)),
                "t": np.mean(abs(sample.mean(axis=1) - truth) <= half),
                "width": np.mean(ours.high - ours.low) / np.mean(2 * half),
            }
        )
    return found


def share(rate, trials):
    return f"{rate:.1%} ± {100 * np.sqrt(rate * (1 - rate) / trials):.1f}"


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def report_gate(trials, seed):
    """Returns the targets that were missed."""
    missed = []
    columns = [(suite, scale) for suite in SUITES for scale in SCALES]
    row("", *(f"{suite}, {scale}" for suite, scale in columns))
    row(*["---"] * (len(columns) + 1))
    cases = [
        ({}, False, {"regression": "False alarms", "pass": "Passes, nothing changed"}),
        ({}, True, {"pass": "Passes with --pooled, nothing changed"}),
        ({"level": CEILING}, False, {"regression": "False alarms near the ceiling"}),
        ({"sparse": True}, False, {"regression": "False alarms with sparse cells"}),
        ({"dropped": 1}, False, {"named": f"Catches {DROP} in one market"}),
        ({"dropped": len(MARKETS)}, True, {"named": f"Catches {DROP} in every market"}),
        ({"sparse": True}, True, {"pass": "Passes with --pooled and sparse cells"}),
        ({"seeds": (1, 4), "level": CEILING}, False, {"regression": "False alarms, 1 seed to 4"}),
        (
            {"seeds": (4, 1), "same_clips": True},
            False,
            {"regression": "False alarms, 4 seeds to 1"},
        ),
        ({"seeds": (1, 4), "dropped": 1}, False, {"named": f"Catches {DROP}, 1 seed to 4"}),
        ({"variants": 3}, False, {"regression": "False alarms with three variants"}),
        ({"variants": 3, "dropped": 1}, False, {"named": f"Catches {DROP} in one of them"}),
    ]
    for case, (changes, pooled, labels) in enumerate(cases):
        # What is all but certain needs fewer trials, and larger runs take long.
        count = max(trials // 5, 1) if pooled or changes.keys() & {"seeds", "variants"} else trials
        alarms = 0.05 + 2 * np.sqrt(0.05 * 0.95 / count)
        least = 0.75 if "variants" in changes else 0.85
        found = [
            verdicts(
                World(SUITES[suite], SCALES[scale], **changes),
                count,
                np.random.default_rng([seed, case, column]),
                CompareOptions(pooled=pooled),
            )
            for column, (suite, scale) in enumerate(columns)
        ]
        for key, label in labels.items():
            row(label, *(share(rates[key], count) for rates in found))
            for (suite, scale), rates in zip(columns, found, strict=True):
                weak = key == "named" and (suite == "full" or pooled) and rates[key] < least
                if weak or (key == "regression" and rates[key] > alarms):
                    missed.append(f"{label}: {suite}, {scale}")
    return missed


def report_coverage(trials, seed):
    missed = []
    row("prompts", "scores", "true mean", "covered", "by t", "change covered", "width over t's")
    row(*["---"] * 7)
    rng = np.random.default_rng(seed)
    for n in (*SUITES.values(), 5):
        for scale, five_levels in SCALES.items():
            for level in (MIDDLE, CEILING, TOP, FLOOR):
                mean, change = coverage(n, five_levels, level, trials, rng)
                shares = (share(rate, trials) for rate in (mean["ours"], mean["t"], change["ours"]))
                row(n, scale, f"{mean['truth']:.3f}", *shares, f"{mean['width']:.2f}")
                if min(mean["ours"], change["ours"]) < 0.93:
                    missed.append(f"Coverage: {n} prompts, {scale}, mean {mean['truth']:.3f}")
    return missed


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--trials", type=int, default=1000, help="Comparisons for each figure.")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.trials < 1 or options.seed < 0:
        parser.error("--trials must be at least 1, and --seed at least 0")
    print("Each share is given with its standard error, in points.\n")
    missed = report_gate(options.trials, options.seed)
    print()
    missed += report_coverage(10 * options.trials, options.seed)
    print("\nMissed: " + "; ".join(missed) if missed else "\nEvery target is met.")
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
