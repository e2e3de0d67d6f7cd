"""The `quality` instrument: how sharp the frames are, and how steadily one follows another."""

import math
from statistics import fmean, median

from pydantic import JsonValue

from auditor.domain.plan import Targets
from auditor.domain.scores import PASS_MARK, Dimension, Finding, scored
from auditor.media import DecodedClip, pick_frames
from auditor_judges.instruments.motion import unexplained_change
from auditor_judges.instruments.sharpness import sharpness
from auditor_judges.protocol.roles import Assessment

_FRAMES = 4
# The readings that score 0 and 1. A Gaussian blur of 4 to 6 pixels reads 0.2 to 0.3.
_BLURRED, _SHARP = 0.28, 0.65
_UNSTEADY, _STEADY = 30.0, 2.0


class QualityInstrument:
    dimension: Dimension = "quality"

    def makeup(self) -> dict[str, JsonValue]:
        return {"version": 1, "sharpness": [_BLURRED, _SHARP], "change": [_UNSTEADY, _STEADY]}

    def release(self) -> None:
        """It holds no model."""

    def assess(self, clip: DecodedClip, targets: Targets, target: str) -> Assessment:
        edges = {frame.time: sharpness(frame.image) for frame in pick_frames(clip.frames, _FRAMES)}
        typical = median(edges.values())
        parts = [_between(typical, _BLURRED, _SHARP)]
        details = {"sharpness": typical}
        told = [_in_words(parts[0], "sharp", "soft", "blurred")]
        faults = []
        if parts[0] < PASS_MARK**2:
            faults.append(("The picture is blurred or blank.", min(edges, key=edges.__getitem__)))

        changes = {
            f.time: unexplained_change(f.burst) for f in clip.frames[::2] if len(f.burst) > 1
        }
        if changes:
            change = fmean(changes.values())
            parts.append(_between(math.log(change + 1e-6), math.log(_UNSTEADY), math.log(_STEADY)))
            details["log_change"] = math.log1p(change)
            told.append(_in_words(parts[1], "steady", "somewhat unsteady", "very unsteady"))
            if parts[1] < PASS_MARK**2:
                worst = max(changes, key=changes.__getitem__)
                faults.append(("The picture flickers or jumps from frame to frame.", worst))
        # A geometric mean, so that a crisp picture cannot make up for flicker.
        value = math.prod(parts) ** (1 / len(parts))
        return Assessment(
            scored(
                value,
                target=target,
                evidence=f"The picture is {' and '.join(told)}.",
                times=edges,
                sources=["signal measures"],
                details=details,
            ),
            tuple(Finding(dimension="quality", text=t, times=(round(at, 2),)) for t, at in faults),
        )


def _in_words(part: float, good: str, middling: str, bad: str) -> str:
    return good if part >= PASS_MARK else middling if part >= PASS_MARK**2 else bad


def _between(reading: float, worst: float, best: float) -> float:
    return min(1.0, max(0.0, (reading - worst) / (best - worst)))
