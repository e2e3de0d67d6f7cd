"""One call of a pipeline: its arguments, its progress, and the clip that it returns."""

import inspect
import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Self

import numpy as np
from pydantic import JsonValue

from auditor import media
from auditor.errors import AuditorError, RefusedError, UnavailableError
from auditor.ports import Order, Work
from auditor_generators.diffusers.families import Family
from auditor_generators.diffusers.loading import FRAME_COUNT_ARGUMENTS
from auditor_generators.diffusers.options import Options
from auditor_generators.diffusers.shape import shape_of

_FPS_ARGUMENTS = ("frame_rate", "fps")
_FALLBACK_FPS = 16


class Sampling:
    """A profile's options in the terms of one loaded pipeline."""

    def __init__(self, pipeline: Any, options: Options, family: Family) -> None:
        self._pipeline, self._options = pipeline, options
        self._takes = inspect.signature(pipeline.__call__).parameters
        self.takes_seed = "generator" in self._takes
        shape = shape_of(options, self._completed(family))
        self.fps = shape.fps or _FALLBACK_FPS

        usual = dict(family.arguments)
        chosen: dict[str, JsonValue] = {
            self._first_taken(FRAME_COUNT_ARGUMENTS) or "num_frames": shape.frames,
            "width": shape.size and shape.size[0],
            "height": shape.size and shape.size[1],
            "negative_prompt": options.negative_prompt,
            "num_inference_steps": options.steps,
            "guidance_scale": options.guidance_scale,
        }
        if options.guidance_scale is not None:
            # Wan's second expert then follows the first.
            usual.pop("guidance_scale_2", None)
        if rate := self._first_taken(_FPS_ARGUMENTS):
            chosen[rate] = int(self.fps) if self.fps == int(self.fps) else self.fps
        if "enable_prompt_enhancement" in self._takes:
            chosen["enable_prompt_enhancement"] = False
        #: As recorded with each clip. The defaults that matter most are spelled out.
        self.arguments: dict[str, JsonValue] = {
            name: value
            for source in (self._defaults(chosen), usual, chosen, options.arguments)
            for name, value in source.items()
            if value is not None
        }
        self._passed = dict(self.arguments)
        if "guidance_scale" not in self._takes and getattr(pipeline, "guider", None) is not None:
            if (scale := self._passed.pop("guidance_scale", None)) is not None:
                pipeline.guider = pipeline.guider.new(guidance_scale=scale)
            self.arguments["guidance_scale"] = getattr(pipeline.guider, "guidance_scale", None)
        if unknown := sorted(self._passed.keys() - self._takes.keys()):
            raise UnavailableError(
                f"{type(pipeline).__name__} takes no {', '.join(unknown)}. "
                "Remove the option that sets it from the profile."
            )
        if family.guardrail:
            _refuse_blocked_videos(pipeline.safety_checker)

    def avoiding(self, order: Order) -> dict[str, JsonValue]:
        """What an order's own negative prompt changes in `arguments`."""
        if not (order.negative_prompt and "negative_prompt" in self._takes):
            return {}
        return {"negative_prompt": order.avoiding(self.arguments.get("negative_prompt"))}

    def run(self, order: Order, work: Work) -> Any:
        import torch

        # Noise drawn on the CPU is the same whatever the device and the offloading.
        noise = torch.Generator("cpu").manual_seed(order.seed)
        seeded = {"generator": noise} if self.takes_seed else {}
        passed = self._passed | self.avoiding(order)
        # Every pipeline reports its steps here, and not every pipeline takes a callback.
        self._pipeline.progress_bar = partial(_Steps, work)
        try:
            return self._pipeline(prompt=order.prompt, output_type="np", **seeded, **passed)
        except ValueError as error:
            if "Cosmos Guardrail" in str(error):
                raise RefusedError("Cosmos Guardrail blocked the prompt.") from error
            raise AuditorError(f"{type(self._pipeline).__name__} failed: {error}") from error
        finally:
            del self._pipeline.progress_bar

    def write(self, output: Any, dest: Path) -> None:
        frames = np.asarray(output.frames[0])
        sound = rate = None
        if self._options.audio and getattr(output, "audio", None) is not None:
            sound, rate = self._sound(output.audio[0])
        # Cast to pixels, these would make a black clip that is then scored as the model's work.
        if not all(np.isfinite(part).all() for part in (*frames, 0 if sound is None else sound)):
            raise AuditorError(
                "The pipeline returned values that are not numbers. Either its weights have "
                'diverged, or it overflowed: try dtype = "bfloat16" or "float32".'
            )
        pixels = ((frame.clip(0, 1) * 255).round().astype(np.uint8) for frame in frames)
        media.write_clip(pixels, dest, fps=self.fps, audio=sound, audio_rate=rate)

    def _sound(self, audio: Any) -> tuple[Any, int]:
        import torch

        for part, key in (("vocoder", "output_sampling_rate"), ("audio_vae", "sample_rate")):
            if rate := getattr(getattr(self._pipeline, part, None), "config", {}).get(key):
                return np.atleast_2d(torch.as_tensor(audio).float().cpu().numpy()), int(rate)
        raise UnavailableError(
            f"{type(self._pipeline).__name__} makes sound at a sampling rate that it does not "
            "state. Set audio = false in the profile."
        )

    def _completed(self, family: Family) -> Family:
        """A pipeline outside the known families is asked for its own rules."""
        rate = self._first_taken(_FPS_ARGUMENTS)
        step = getattr(self._pipeline, "vae_scale_factor_temporal", None) or getattr(
            self._pipeline, "vae_temporal_compression_ratio", None
        )
        fps = family.fps or self._defaults(_FPS_ARGUMENTS).get(rate or "") or _FALLBACK_FPS
        return replace(family, fps=fps, frame_step=family.frame_step or step)

    def _first_taken(self, names: Iterable[str]) -> str | None:
        return next((name for name in names if name in self._takes), None)

    def _defaults(self, names: Iterable[str]) -> dict[str, Any]:
        defaults = {name: self._takes[name].default for name in names if name in self._takes}
        return {name: v for name, v in defaults.items() if isinstance(v, int | float | str)}


def _refuse_blocked_videos(checker: Any) -> None:
    """The guardrail answers None for a blocked video, on which the pipeline would crash."""
    check = checker.check_video_safety

    def checked(frames: Any) -> Any:
        if (passed := check(frames)) is None:
            raise RefusedError("Cosmos Guardrail blocked the generated video.")
        return passed

    checker.check_video_safety = checked


class _Steps:
    """Stands where a pipeline expects tqdm. A cancel surfaces here, between two steps."""

    def __init__(self, work: Work, iterable: Any = None, total: int | None = None) -> None:
        self._work, self._items = work, [] if iterable is None else list(iterable)
        self._total, self._done, self._started = total or len(self._items), 0, time.monotonic()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def __iter__(self) -> Iterator[Any]:
        for item in self._items:
            yield item
            self.update()

    def update(self, steps: int = 1) -> None:
        self._done += steps
        left = (time.monotonic() - self._started) / self._done * (self._total - self._done)
        estimate = f", about {left / 60:.0f} min left" if left >= 60 else ""
        self._work.progress(f"Step {self._done} of {self._total}{estimate}")

    def set_description(self, *_: object, **__: object) -> None:
        pass

    set_postfix = close = set_description
