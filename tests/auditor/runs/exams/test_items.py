import json

import pytest

from auditor.errors import ClipError, InputError
from auditor.media import MediaLimits
from auditor.runs.exams.items import ClipFolder, read_items
from tests.support.clips import moving_square
from tests.support.examining import ITEMS, write_csv


def read(tmp_path, **changes):
    return read_items(write_csv(tmp_path / "items.csv", [ITEMS[1] | changes]))[0][0]


def test_csv_and_json_read_alike_with_chinese_labels_and_line_breaks(tmp_path):
    (tmp_path / "items.json").write_text(json.dumps(ITEMS))
    items, _ = read_items(write_csv(tmp_path / "items.csv", ITEMS))
    assert items == read_items(tmp_path / "items.json")[0]
    assert [(i.market, i.gold) for i in items[:2]] == [("CN", "adherence"), ("CN", "violation")]
    assert items[0].transcript == '甲: hello, 你好\n乙: "line 1"'


def test_any_market_is_a_culture(tmp_path):
    assert [read(tmp_path, culture=name).market for name in ("NA", "Nigeria")] == ["NA", "NG"]


def test_a_clip_lasts_its_whole_segment_however_brief_the_norms_moment(tmp_path):
    moving_square(tmp_path / "2.mp4", frames=120)
    item = read(tmp_path, timestamp_start="0:12", timestamp_end="0:13")
    assert item.span == (65, 80)
    assert ClipFolder(tmp_path, [item], MediaLimits()).find(item).name == "2.mp4"
    assert read(tmp_path, segment_start="", timestamp_end="0:01").span is None


@pytest.mark.parametrize(
    ("column", "value"),
    [
        ("norm_adherence", "Maybe"),
        ("culture", "Chna"),
        ("culture", ""),
        ("segment_end", "soon"),
        ("segment_end", "10"),
        ("segment_end", "80.5"),
        ("video_file", "../other/clip.mp4"),
        ("video_file", "videos\\..\\..\\clip.mp4"),
        ("video_file", "/videos/clip.mp4"),
        ("video_file", "C:\\videos\\clip.mp4"),
    ],
)
def test_a_wrong_cell_is_refused_with_its_place(tmp_path, column, value):
    with pytest.raises(InputError, match=rf"row \d, column '{column}'"):
        read(tmp_path, **{column: value})


def test_two_items_cannot_share_an_id(tmp_path):
    with pytest.raises(InputError, match="another item with this id"):
        read_items(write_csv(tmp_path / "items.csv", [ITEMS[0], ITEMS[1] | {"item_id": "i1"}]))


def test_a_clip_is_found_by_its_name_but_not_through_a_link_or_uncut(tmp_path):
    clips = tmp_path / "clips"
    clips.mkdir()
    moving_square(clips / "2.mp4")
    moving_square(clips / "long.mp4", frames=120)
    (clips / "link.mp4").symlink_to(moving_square(tmp_path / "outside.mp4"))
    flat, linked = read(tmp_path), read(tmp_path, video_file="link.mp4")
    uncut = read(tmp_path, video_file="long.mp4", segment_start=3, segment_end=5)
    folder = ClipFolder(clips, [flat, linked, uncut], MediaLimits())

    assert folder.find(flat).name == "2.mp4"
    with pytest.raises(ClipError, match="leads out of the folder"):
        folder.find(linked)
    with pytest.raises(ClipError, match="not yet cut from 0:03 to 0:05"):
        folder.find(uncut)
