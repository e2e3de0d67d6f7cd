import av
import numpy as np
import pytest
import torch
from PIL import Image

from auditor import ClipError, media
from auditor.media.memory import MemoryClip

LIMITS = media.MediaLimits()
PIXELS = np.random.default_rng(0).integers(0, 256, (4, 17, 23, 3), np.uint8)
TENSOR = torch.from_numpy(PIXELS).permute(0, 3, 1, 2) / 255
PICTURES = [Image.fromarray(frame) for frame in PIXELS]
TONE = np.sin(np.arange(8000) / 5, dtype=np.float32) / 2


def held(video, **options):
    return MemoryClip(video, **{"fps": 8, "name": "The video", "limits": LIMITS} | options)


@pytest.fixture
def decoded(tmp_path):
    def decoded(video, **options):
        held(video, **options).write(tmp_path / "clip.mov")
        return media.decode_clip(tmp_path / "clip.mov", name="", limits=LIMITS)

    return decoded


def pixels(clip):
    return np.stack([np.asarray(frame.image) for frame in clip.frames])


FORMS = {
    "uint8": PIXELS,
    "floats": PIXELS / 255,
    "pictures": PICTURES,
    "arrays": list(PIXELS),
    "tensor": TENSOR,
    "tensor with a gradient": TENSOR.clone().requires_grad_() * 1,
    "tensors": list(TENSOR),
    "tensor with channels last": torch.from_numpy(PIXELS),
    "opaque alpha": np.concatenate([PIXELS, np.full((4, 17, 23, 1), 255, np.uint8)], -1),
    "batch of one": TENSOR[None],
    "output of pictures": {"frames": [PICTURES]},
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reaches_the_judge_pixel_for_pixel(decoded, form):
    clip = decoded(FORMS[form])
    assert np.array_equal(pixels(clip), PIXELS)
    assert (clip.info.fps, clip.info.seconds, clip.audio) == (8, 0.5, None)


def test_bfloat16_grey_stills_and_three_listed_frames_are_taken(decoded):
    assert np.abs(pixels(decoded(TENSOR.bfloat16())).astype(int) - PIXELS).max() <= 1
    assert np.array_equal(pixels(decoded(PIXELS[..., :1])), PIXELS[..., [0, 0, 0]])
    assert decoded(PICTURES[0]).info.still
    for three in (list(TENSOR[:3]), PIXELS[:3]):
        assert np.array_equal(pixels(decoded(three)), PIXELS[:3])


@pytest.mark.parametrize(
    "audio",
    [TONE, np.stack([TONE, TONE], 1), torch.tensor(TONE)[None, None], (TONE * 2**15).astype("i2")],
)
def test_sound_is_kept_in_any_layout(decoded, audio):
    heard = decoded({"frames": PIXELS[None], "audio": audio}, audio_rate=16_000).audio
    assert np.allclose(heard.samples, TONE, atol=1e-4)


def test_a_rate_that_is_no_whole_number_is_kept(decoded, tmp_path):
    decoded(PIXELS, fps=30_000 / 1001)
    with av.open(tmp_path / "clip.mov") as file:
        assert float(file.streams.video[0].average_rate) == pytest.approx(29.97, abs=0.001)


@pytest.mark.parametrize(
    ("video", "options", "cause"),
    [
        (torch.zeros(3, 3, 32, 32), {}, "ambiguous"),
        (torch.zeros(3, 16, 32, 32), {}, "swap the first two axes"),
        (np.zeros((8, 3, 32, 3)), {}, "ambiguous"),
        (np.zeros((32, 32, 3)), {}, "ambiguous"),
        (torch.zeros(16, 5, 8, 8), {}, "latents"),
        (np.zeros((2, 8, 32, 32, 3)), {}, "batch of 2"),
        (np.zeros((0, 32, 32, 3)), {}, "no frames"),
        ([PICTURES[0], PICTURES[1].resize((8, 8))], {}, "several sizes"),
        (["a.png", "b.png"], {}, "not a picture"),
        (b"bytes", {}, "is a bytes"),
        ({"images": PICTURES}, {}, "no `frames`"),
        (TENSOR * 2 - 1, {}, "from -1 to 1"),
        (PIXELS.astype(float), {}, "from 0 to 255"),
        (PIXELS.astype(int), {}, "int64"),
        (TENSOR.log() * 0, {}, "not numbers"),
        (PIXELS, {"fps": 0}, "fps"),
        (PIXELS, {"fps": 0.001}, "too long"),
        (PIXELS, {"audio": TONE}, "audio_rate"),
        (PIXELS, {"audio": np.zeros((6, 800)), "audio_rate": 8000}, "one channel or two"),
        (PIXELS, {"audio": TONE * 2**15, "audio_rate": 8000}, "from -1 to 1"),
    ],
)
def test_what_would_be_misread_is_refused(video, options, cause):
    with pytest.raises(ClipError, match=cause):
        held(video, **options)
