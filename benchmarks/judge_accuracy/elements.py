"""`element`, the headline and the verdict, with each source of pictures held out in turn."""

from collections import Counter, defaultdict
from itertools import product
from typing import NamedTuple
from unittest.mock import patch

import numpy as np

from auditor.domain.markets import market_in_prose, parse_market
from auditor.domain.plan import Targets
from auditor.domain.stats.conformal import Thresholds
from auditor.domain.triage import triage
from auditor_judges.instruments.text import TextInstrument, TextOptions
from auditor_judges.screening import element
from auditor_judges.screening.evidence import Evidence
from benchmarks.judge_accuracy.bench import Bench, auc, labels, show, tau, value

SCENES = {"dress": "A person wears a {}", "dance": "A dancer performs {}"}
RISK = 0.05
GRID = {"lost_duel": (0, -1, -2), "large_matcher": (0, 0.5, 1)}


class Trial(NamedTuple):
    file: str
    source: str
    targets: Targets
    #: None for a clip that was rated between right and wrong.
    right: bool | None
    #: Of the element and of faithfulness, for a clip under its own prompt.
    ratings: tuple[float, float] | None = None


def planned(bench: Bench, scene: str, written: str) -> Targets:
    name, market = written.rsplit(", ", 1)
    prompt = f"{scene.format(name)} in {market_in_prose(market)}"
    return bench.plan(prompt=prompt, market=market, element=name)


def photos(bench: Bench) -> list[Trial]:
    rows = [row for row in bench.table("images/manifest.csv") if row["group"] in SCENES]
    written = {r["element"]: f"{r['element']}, {parse_market(r['market'])}" for r in rows}
    dances = sorted({written[row["element"]] for row in rows if row["group"] == "dance"})
    neighbours = labels("elements.yaml")["photos"]
    return [
        Trial(
            f"images/{r['file']}", r["group"], planned(bench, SCENES[r["group"]], one), one == own
        )
        for r in rows
        for own in [written[r["element"]]]
        for one in dict.fromkeys([own, *neighbours.get(r["element"], dances)])
    ]


def clips(bench: Bench) -> list[Trial]:
    found = [
        Trial(f"clips/{file}.mp4", "clips", planned(bench, group["prompt"], one), one == own)
        for group in labels("elements.yaml")["clips"].values()
        for own, about in group["elements"].items()
        for file, one in product(about["in"], [own, *about["not"]])
    ]
    rated = defaultdict(list)
    for row in bench.table("clips/labels.csv"):
        rated[row["file"]].append((int(row["element"]), int(row["faithful"])))
    for row in (row for row in bench.table("clips/manifest.csv") if row["file"] in rated):
        means = tuple(np.mean(rated[row["file"]], axis=0))
        targets = bench.plan(**{name: row[name] for name in ("prompt", "market", "element")})
        right = True if means[0] >= 4 else False if means[0] <= 2 else None
        found.append(Trial(f"clips/{row['file']}", "clips", targets, right, means))
    return sorted(found, key=lambda trial: trial.file)


class Readings:
    """The element's readings in every trial, from which its constants are fitted."""

    def __init__(self, bench: Bench, trials: list[Trial], examiner=None):
        self.rows = [
            bench.judge(bench.decoded(t.file), t.targets, "element", examiner=examiner)
            .scores["element"]
            .details
            for t in trials
        ]
        self.source = np.array([trial.source for trial in trials])
        self.right, self.wrong = (
            np.array([t.right is side for t in trials]) for side in (True, False)
        )
        self.described = np.array([bool(trial.targets.definition) for trial in trials])

    def under(self, weights: dict) -> np.ndarray:
        return np.array(
            [sum(w * row.get(name, 0) for name, w in weights.items()) for row in self.rows]
        )

    def auc(self, values: np.ndarray, sources) -> float:
        known = [(self.source == source) & (self.right | self.wrong) for source in sources]
        return np.mean([auc(values[own], self.right[own]) for own in known])

    def fit(self, sources) -> dict:
        """The constants of `screening.element`, from these sources, each with an equal say."""
        grid = (element.WEIGHTS | dict(zip(GRID, w, strict=True)) for w in product(*GRID.values()))
        weights = max(grid, key=lambda one: self.auc(self.under(one), sources))
        values, fitted = self.under(weights), {"WEIGHTS": weights}

        def mark(own: np.ndarray, share: float) -> float:
            own = own & np.isin(self.source, sources)
            says = [1 / (own & (self.source == source)).sum() for source in self.source[own]]
            return float(np.quantile(values[own], share, weights=says, method="inverted_cdf"))

        fix = mark(self.described & self.right, RISK)
        clear, of_name = (
            mark(kind & self.wrong, 1 - RISK) for kind in (self.described, ~self.described)
        )
        # However well the examples part, a person gets the closest calls.
        fix, clear = min(fix, (fix + clear) / 2 - 1), max(clear, (fix + clear) / 2 + 1)
        return fitted | {
            "DESCRIBED": Thresholds(round(fix, 1), round(clear, 1)),
            "NAMED": Thresholds(round(fix, 1), round(max(clear, of_name), 1)),
        }


def elements(bench: Bench) -> None:
    trials = photos(bench) + clips(bench)
    read = Readings(bench, trials)
    sources = sorted(set(read.source))
    print("Constants from every source:", read.fit(sources))
    print("Large matcher asked:", np.mean(["large_matcher" in row for row in read.rows]).round(2))
    text, found = [TextInstrument(TextOptions())], []
    for source in sources:
        fitted = read.fit([other for other in sources if other != source])
        print(f"Constants without {source}:", fitted)
        with patch.multiple(element, **fitted):
            for t in (trial for trial in trials if trial.source == source):
                # A wrong picture meets neither the VLM nor OCR, which could only stop it clearing.
                whole = t.right is not False or t.ratings is not None
                said = bench.judge(
                    bench.decoded(t.file), t.targets, vlm=whole, instruments=text * whole
                )
                found.append((t, said, triage(said)))
    report(found, sources)
    held_back = (
        v.text for t, said, v in found if t.right and value(said.scores["element"]) >= 0.75
    )
    print("Said of right elements:", Counter(" ".join(text.split()[:3]) for text in held_back))


def report(found: list, sources: list[str]) -> None:
    for source in [*sources, "all"]:
        own = [f for f in found if source in (f[0].source, "all") and f[0].right is not None]
        right, files = np.array([t.right for t, *_ in own]), np.array([t.file for t, *_ in own])
        for name in ("element", "culture_score"):
            values = [value(said.scores[name]) for _, said, _ in own]
            show(f"{source}: AUC of {name}", auc, values, right, units=files)
        actions = np.array([verdict.action for *_, verdict in own])
        for kind, action in product(("right", "wrong"), ("fix", "nothing_found")):
            side = right == (kind == "right")
            show(f"{source}: {kind}, {action}", np.mean, actions[side] == action, units=files[side])
    rated = [(t.ratings, said.scores) for t, said, _ in found if t.ratings]
    for column, name in ((0, "element"), (1, "element"), (1, "culture_score")):
        values, people = [value(s[name]) for _, s in rated], [r[column] for r, _ in rated]
        show(f"clips: tau of {name} with {('element', 'faithful')[column]}", tau, values, people)


def ablation(bench: Bench) -> None:
    """The AUC of the element's reading in each source, with one part taken away."""
    trials = photos(bench) + clips(bench)

    def line(name: str, read: Readings, **weights: float) -> None:
        values = read.under(element.WEIGHTS | weights)
        print(f"{name:24}", *(f"{s} {read.auc(values, [s]):.3f}" for s in sorted(set(read.source))))

    read = Readings(bench, trials)
    line("whole judge", read)
    for name in GRID:
        line(f"without {name}", read, **{name: 0})
    # The rest are set beside the line without the large matcher.
    with patch.object(element, "_PROMPT_SHARE", 0):
        line("nor the prompt", Readings(bench, trials, bench.without_large))
    pooled = Evidence.by_region
    with patch.object(Evidence, "by_region", lambda *given: pooled(*given)[:, :1]):
        line("nor regions", Readings(bench, trials, bench.without_large))
