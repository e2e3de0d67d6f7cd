"""Has the judge of the kind `fake` look at its clips."""

import copy

import fake_adapters
import numpy as np

from auditor import media


def judge_by_brightness(monkeypatch, defects=None):
    """Every score is the first frame's mean level. The judge breaks at the option `breaks_at`.

    `defects` maps a level to what is wrong with the clips that have it.
    """
    judge = fake_adapters.FakeJudge.judge

    def looking(self, clip, targets, work):
        first = media.decode_clip(clip, name="The clip", limits=media.MediaLimits()).frames[0]
        level = round(np.mean(first.image) / 255, 2)
        if level == self.options.get("breaks_at"):
            raise RuntimeError("no reply")
        own = copy.copy(self)
        own.options = self.options | {"value": level}
        defect = (defects or {}).get(level)
        return judge(own, clip, targets, work).model_copy(update={"defect": defect})

    monkeypatch.setattr(fake_adapters.FakeJudge, "judge", looking)
