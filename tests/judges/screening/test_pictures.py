"""What the local judge does to frames before its models see them."""

import pytest

from auditor import media
from auditor.models import Footage
from auditor_judges.screening.captions import without_names
from auditor_judges.screening.observing import on_sheets
from tests.support.clips import EXAMPLES

PATH = EXAMPLES / "shogi.mp4"
FOOTAGE = Footage(PATH, media.decode_clip(PATH, name="", limits=media.MediaLimits()))
FIRST, LAST = FOOTAGE.decoded.frames[0], FOOTAGE.decoded.frames[-1]


def with_line(line):
    writing = {FIRST.time: [], LAST.time: [(line, (0, 0, 0.5, 0.5))]}
    return without_names(FOOTAGE, writing, ["shogi", "将棋", "Western chess", "go"])


@pytest.mark.parametrize(
    "line", ["SHOGI", "Let's play shogi!", "shoggi", "将棋", "chess", "Play Go"]
)
def test_a_written_name_is_painted_over_and_unread_frames_are_left_out(line):
    first, last = with_line(line).decoded.frames
    assert first.image.tobytes() == FIRST.image.tobytes()
    assert len(last.image.crop((0, 0, 200, 200)).getcolors()) == 1


@pytest.mark.parametrize("line", ["王将", "Good tea", "s"])
def test_other_writing_stays(line):
    assert with_line(line) is FOOTAGE


@pytest.mark.parametrize(("frames", "pictures"), [(1, 1), (3, 3), (4, 1), (9, 3)])
def test_the_vlm_sees_four_frames_to_a_picture(frames, pictures):
    assert len(on_sheets(FOOTAGE, frames).decoded.frames) == pictures
