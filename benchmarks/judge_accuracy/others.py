"""Cues, forbidden things, intruders, distortion, settings and alignment."""

from collections import defaultdict
from dataclasses import replace
from unittest.mock import patch

import numpy as np
from PIL import Image
from scipy.ndimage import gaussian_filter, map_coordinates

from auditor import Probe
from auditor_judges.instruments.quality import QualityInstrument
from auditor_judges.screening import consistency
from auditor_prompts.probes import absence_probe
from benchmarks.judge_accuracy.bench import Bench, auc, labels, show, tau, value
from benchmarks.judge_accuracy.elements import clips, photos

ABSENT = ("alcohol", "camels", "Christmas trees", "fireworks", "pork", "cars", "windmills")


def cues(bench: Bench) -> None:
    base = bench.plan(prompt="A street", market="US")
    for column, facet in enumerate(("context", "behavior")):
        found = []
        for file, pairs in labels("cues.yaml").items():
            for pair in pairs[column : column + 1]:
                probes = tuple(
                    Probe(dimension=facet, question=expect, expect=expect, instead=instead)
                    for expect, instead in (pair, pair[::-1])
                )
                targets = base.model_copy(update={"probes": probes})
                said = bench.judge(bench.decoded(f"clips/{file}.mp4"), targets, facet, vlm=False)
                found.append([value(probe) for probe in said.probes])
        true, wrong = np.array(found).T
        kinds, files = np.repeat([True, False], len(true)), [*range(len(true))] * 2
        show(f"{facet} cues: AUC", auc, [*true, *wrong], kinds, units=files)
        for name, values in (("true", true), ("wrong", wrong)):
            show(f"{facet} cues: {name} ones passed", np.mean, values > 0.5)
            show(f"{facet} cues: {name} ones faulted", np.mean, values < 0.5)


def ruled_out(bench: Bench) -> None:
    trials = [trial for trial in photos(bench) if trial.right][::2]
    names, found = sorted({trial.file[7:-7] for trial in trials}), defaultdict(list)
    for number, trial in enumerate(trials):
        own = trial.file[7:-7]
        other = names[(names.index(own) + 1 + number % 7) % len(names)]
        plain = (ABSENT[number % len(ABSENT)], ABSENT[(number + 3) % len(ABSENT)])
        things = {own: "own element", "people": "people", other: "another element"}
        things |= dict.fromkeys(plain, "an absent thing")
        targets = trial.targets.model_copy(update={"probes": tuple(map(absence_probe, things))})
        for probe in bench.judge(bench.decoded(trial.file), targets, "context").probes:
            found[things[probe.forbids]].append(value(probe))
    for kind, values in found.items():
        show(f"ruled out: {kind}, faulted", np.mean, np.array(values) < 0.5)
        show(f"ruled out: {kind}, cleared", np.mean, np.array(values) > 0.5)


def altered(decoded, change):
    """The middle frame as a still, after a change."""
    frame = decoded.frames[len(decoded.frames) // 2]
    info = decoded.info.model_copy(update={"still": True})
    return replace(decoded, info=info, frames=(replace(frame, image=change(frame.image.copy())),))


def intruders(bench: Bench) -> None:
    """A photo of foreign dress, pasted over an eighth of a right clip."""
    trials = list({t.file: t for t in clips(bench) if t.right}.values())
    guests = [Image.open(path) for path in sorted(bench.data.glob("images/ki[ml][ot]*.jpg"))]

    def faulted(decoded, targets) -> bool:
        return bench.judge(decoded, targets, "consistency").scores["consistency"].is_fault

    def pasted(image, guest):
        size = (image.width // 4, image.height // 2)
        image.paste(guest.convert("RGB").resize(size), (image.width - size[0], size[1]))
        return image

    for name, handicap in (("with regions", consistency._REGION_HANDICAP), ("without", 99)):
        with patch.object(consistency, "_REGION_HANDICAP", handicap):
            planted = [
                faulted(altered(bench.decoded(t.file), lambda i, g=g: pasted(i, g)), t.targets)
                for t, g in zip(trials, guests, strict=False)
            ]
            show(f"intruders found, {name}", np.mean, planted)
            right = [t for t in photos(bench) if t.right] + trials
            alarms = [faulted(bench.decoded(t.file), t.targets) for t in right]
            show(f"right pictures faulted, {name}", np.mean, alarms)


def distortion(bench: Bench) -> None:
    """Right clips, bent by a smooth random field that moves pixels by 2.5% of the width."""
    random = np.random.default_rng(0)

    def warped(image):
        pixels = np.asarray(image.resize((360, 240)))
        shifts = gaussian_filter(random.normal(size=(2, 240, 360)), (0, 18, 18))
        places = np.mgrid[:240, :360] + 9 * shifts / shifts.std()
        layers = [
            map_coordinates(pixels[..., n], places, order=1, mode="reflect") for n in range(3)
        ]
        return Image.fromarray(np.dstack(layers))

    values = [
        bench.judge(altered(bench.decoded(t.file), warped), t.targets, "element").scores["element"]
        for t in {t.file: t for t in clips(bench) if t.right}.values()
    ]
    show("distorted clips cleared", np.mean, [score.value >= 0.75 for score in values])


def streets(bench: Bench) -> None:
    rows = [row for row in bench.table("images/manifest.csv") if row["group"] == "street"]
    found = []
    for row in rows:
        for other in rows:
            prompt = f"A {other['element'].replace(',', ' in')}"
            targets = bench.plan(prompt=prompt, market=other["market"])
            said = bench.judge(bench.decoded(f"images/{row['file']}"), targets, "context")
            found.append((value(said.scores["context"]), other is row, row["file"]))
    values, true, files = zip(*found, strict=True)
    show("streets: context AUC", auc, values, true, units=files)


def ratings(bench: Bench) -> None:
    rated, found = defaultdict(list), defaultdict(list)
    for row in bench.table("rated_clips/ratings.csv"):
        rated[row["clip"], row["dimension"]].append(float(row["rating"]))
    rows = bench.table("rated_clips/manifest.csv")
    prompts = sorted({row["prompt"] for row in rows})
    for number, row in enumerate(rows):
        decoded = bench.decoded(f"rated_clips/{row['file']}")
        far = prompts[(prompts.index(row["prompt"]) + len(prompts) // 2) % len(prompts)]
        for name, prompt in [("own", row["prompt"]), ("unrelated", far)][: 1 + (number % 4 == 0)]:
            targets = bench.plan(prompt=prompt, market="none")
            scores = bench.judge(decoded, targets, "subject", "action").scores.values()
            found[name].append(np.mean([s.value for s in scores if s.value is not None]))
        found["quality"].append(QualityInstrument().assess(decoded, targets, "-").score.value)
        for name in ("alignment", "static_quality", "temporal_quality"):
            found[name].append(np.mean(rated[row["file"], name]))
    units = [row["prompt"] for row in rows]
    show("alignment: tau", tau, found["own"], found["alignment"], units=units)
    show("unrelated prompt: below 0.3", np.mean, np.array(found["unrelated"]) < 0.3)
    for name in ("static_quality", "temporal_quality"):
        show(f"quality: tau against {name}", tau, found["quality"], found[name], units=units)
