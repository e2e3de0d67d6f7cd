"""The reward, with the local judge and its real models."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from auditor import Reward, Settings, media
from tests.support.clips import EXAMPLES


def test_frozen_blank_and_printed_clips_earn_less_than_a_faithful_one(tmp_path):
    clip = media.decode_clip(EXAMPLES / "shogi.mp4", name="", limits=media.MediaLimits())
    faithful = [frame.image for frame in clip.frames]
    # The name slides, so that the card is not caught for being frozen.
    printed = [Image.new("RGB", (640, 360), "white") for _ in range(8)]
    font = ImageFont.load_default(90)
    for step, card in enumerate(printed):
        ImageDraw.Draw(card).text((120 + 10 * step, 120), "shogi", "black", font)
    videos = [faithful, faithful[:1] * 8, np.zeros((8, 360, 640, 3), np.uint8), printed]
    local = {"kind": "local", "frames": 1, "audio": {"sound_model": ""}}
    reward = Reward(settings=Settings(home=tmp_path, judges={"local": local}))

    best, *others = reward("Two players move pieces on a shogi board in Japan", videos, fps=4)

    assert max(others) < best, others
