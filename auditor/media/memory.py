"""Clips that are held in memory: pictures, arrays, tensors, and what diffusers returns."""

from collections.abc import Mapping, Sequence
from numbers import Real
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageSequence

from auditor.errors import ClipError
from auditor.media.display import flatten
from auditor.media.encode import write_lossless
from auditor.media.limits import MediaLimits

_CHANNELS = (1, 3, 4)
# A decoder or a resize overshoots 0 to 1 by less than this, and another scale by more.
_OVERSHOOT = 0.2
_LAYOUTS = "(frames, height, width, channels) or (frames, channels, height, width)"


class MemoryClip:
    """Checked when it is made. It copies no pixels until it is written, a frame at a time."""

    _frames: list[Any]
    _fps: float
    _audio: NDArray[np.float32] | None
    _audio_rate: int | None

    def __init__(
        self,
        video: Any,
        *,
        fps: float,
        audio: Any = None,
        audio_rate: int | None = None,
        name: str,
        limits: MediaLimits,
    ) -> None:
        if not isinstance(fps, Real) or not 0.001 <= fps <= 1000:
            raise ClipError(f"fps must be a number from 0.001 to 1,000, not {fps!r}.")
        if _is_output(video):
            audio = video.get("audio") if audio is None else audio
            video = _pictures(video, name)
        self._frames = _frames(video, name)
        sizes = {_size(frame, name) for frame in self._frames}
        if len(sizes) > 1:
            raise ClipError(f"{name} has frames of several sizes. Give them all one size.")
        limits.check_pixels(*sizes.pop(), name)
        limits.check_length(len(self._frames) / fps, len(self._frames), name)
        _check_values([frame for frame in self._frames if _is_array(frame)], name)
        self._fps, self._audio_rate = float(fps), audio_rate
        self._audio = None if audio is None else _sound(audio, audio_rate, name)

    def write(self, dest: Path) -> None:
        pixels = map(_pixels, self._frames)
        write_lossless(pixels, dest, self._fps, self._audio, self._audio_rate)


def split_batch(videos: Any) -> list[tuple[Any, Any]]:
    """Each clip of a batch, with the sound that came with it, or None."""
    audio = None
    if _is_output(videos):
        videos, audio = _pictures(videos, "The batch"), videos.get("audio")
    if _is_array(videos) and videos.ndim != 5:
        raise ClipError(
            f"The batch has the shape {tuple(videos.shape)}, and needs five axes: one for the "
            f"clips, then {_LAYOUTS}. Put a single clip in a list."
        )
    if not _is_array(videos) and not _is_list(videos):
        raise ClipError(f"The batch is a {type(videos).__name__}. Put the clips in a list.")
    return list(zip(videos, [None] * len(videos) if audio is None else audio, strict=True))


def _is_array(value: Any) -> bool:
    # Asking torch would load it for those who have no tensors.
    return isinstance(value, np.ndarray) or hasattr(value, "detach")


def _is_list(value: Any) -> bool:
    return isinstance(value, Sequence) and not isinstance(value, str | bytes)


def _is_output(value: Any) -> bool:
    """A pipeline's output is a mapping of those of its fields that are set."""
    return isinstance(value, Mapping)


def _pictures(output: Mapping[str, Any], name: str) -> Any:
    for field in ("frames", "videos", "video"):
        if field in output:
            return output[field]
    raise ClipError(f"{name} has no `frames`, only {', '.join(map(str, output)) or 'nothing'}.")


def _frames(video: Any, name: str) -> list[Any]:
    if isinstance(video, Image.Image):
        return [frame.copy() for frame in ImageSequence.Iterator(video)]
    if not _is_array(video) and not _is_list(video):
        raise ClipError(
            f"{name} is a {type(video).__name__}. Pass a path, a list of PIL images, a NumPy "
            "array, a torch tensor or a diffusers output."
        )
    if _is_array(video) and video.ndim not in (4, 5):
        raise ClipError(
            f"{name} has the shape {tuple(video.shape)}, which is ambiguous. Pass {_LAYOUTS}, "
            "with an axis for each even if there is one frame or one channel."
        )
    if not len(video):
        raise ClipError(f"{name} has no frames.")
    if _is_list(video[0]) or getattr(video[0], "ndim", 0) == 4:
        if len(video) > 1:
            raise ClipError(f"{name} is a batch of {len(video)} clips. Pass one, or use Reward.")
        return _frames(video[0], name)
    # Video models work in (channels, frames, height, width), which this could be.
    if _is_array(video) and len(video) == 3 and video.shape[-1] not in _CHANNELS:
        raise ClipError(
            f"{name} has the shape {tuple(video.shape)}, which is ambiguous: its first axis may "
            "hold the channels. If so, swap the first two axes. Pass three frames as a list."
        )
    return list(video)


def _size(frame: Any, name: str) -> tuple[int, int]:
    if isinstance(frame, Image.Image):
        if frame.mode.startswith(("I", "F")):
            raise ClipError(f"{name} has a picture of mode {frame.mode}. Convert it to 8-bit RGB.")
        return frame.size
    if not _is_array(frame):
        raise ClipError(f"{name} has a frame that is a {type(frame).__name__}, not a picture.")
    match [side in _CHANNELS for side in frame.shape]:
        case [True, False, False] if min(frame.shape):
            return frame.shape[2], frame.shape[1]
        case [False, False, True] if min(frame.shape):
            return frame.shape[1], frame.shape[0]
    raise ClipError(
        f"{name} has frames of the shape {tuple(frame.shape)}, which is ambiguous: only the first "
        "axis or the last may have 1, 3 or 4 entries, for the channels. Decode any latents first."
    )


def _check_values(frames: Sequence[Any], name: str) -> None:
    for frame in frames:
        kind = str(frame.dtype).removeprefix("torch.")
        if kind == "uint8":
            continue
        if "float" not in kind:
            raise ClipError(f"{name} holds {kind}. Pass uint8, or floats from 0 to 1.")
        low, high = frame.min().item(), frame.max().item()
        # Cast to pixels, these would make a black clip that is then scored as the model's work.
        if not np.isfinite([low, high]).all():
            raise ClipError(f"{name} holds values that are not numbers. Has the model diverged?")
        if low < -_OVERSHOOT or high > 1 + _OVERSHOOT:
            raise ClipError(
                f"{name} holds floats from {low:.3g} to {high:.3g}, and must run from 0 to 1. "
                "Rescale it: (video + 1) / 2 from -1 to 1, or video / 255 from 0 to 255."
            )


def _numpy(array: Any) -> NDArray[Any]:
    if hasattr(array, "detach"):
        array = array.detach().cpu()
        # NumPy has no bfloat16.
        array = array.float() if array.is_floating_point() else array
    return np.asarray(array)


def _pixels(frame: Any) -> NDArray[np.uint8]:
    if _is_array(frame):
        values = _numpy(frame)
        if len(values) in _CHANNELS:
            values = np.moveaxis(values, 0, -1)
        if values.dtype != np.uint8:
            values = (values.astype(np.float32).clip(0, 1) * 255).round().astype(np.uint8)
        frame = Image.fromarray(values[..., 0] if values.shape[-1] == 1 else values)
    return np.asarray(flatten(frame))


def _sound(audio: Any, rate: int | None, name: str) -> NDArray[np.float32]:
    if not isinstance(rate, int | np.integer) or not 1000 <= rate <= 384_000:
        raise ClipError(
            f"{name} has sound, so it needs audio_rate: its samples a second, from 1,000 to "
            "384,000. For LTX-2 that is pipeline.vocoder.config.output_sampling_rate."
        )
    given = _numpy(audio)
    samples = np.atleast_2d(given[0] if given.ndim == 3 and len(given) == 1 else given)
    if samples.ndim != 2 or min(samples.shape) not in (1, 2) or max(samples.shape) <= 2:
        raise ClipError(
            f"{name} has sound of the shape {given.shape}. Pass samples in one channel or two."
        )
    if samples.dtype == np.int16:
        samples = samples / 2**15
    if samples.dtype.kind != "f" or not np.abs(samples).max() <= 2:
        raise ClipError(f"{name} has sound that is neither int16 nor floats from -1 to 1.")
    return (samples if len(samples) <= 2 else samples.T).astype(np.float32)
