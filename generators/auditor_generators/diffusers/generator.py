"""The `Generator` port over a diffusers pipeline.

A seed gives the same noise on every device, and the same clip on one machine with one placement. A
process holds one pipeline at a time. A cancel takes effect after the current step, and does not
interrupt a download or a load.
"""

import time
from collections.abc import Mapping
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, ClassVar
from weakref import WeakSet

from auditor.errors import UnavailableError
from auditor.ports import Abilities, Generation, Order, Work
from auditor_generators.diffusers import machine, memory
from auditor_generators.diffusers.download import fetch_pipeline
from auditor_generators.diffusers.families import UNKNOWN, Family, recognise
from auditor_generators.diffusers.loading import load_pipeline, pipeline_class
from auditor_generators.diffusers.options import Options
from auditor_generators.diffusers.sampling import Sampling
from auditor_generators.diffusers.shape import shape_of
from auditor_generators.diffusers.warm import WarmPipeline, return_freed_memory
from auditor_generators.diffusers.weights import Sources, count_billions, find_sources


class DiffusersGenerator:
    hosted = False
    concurrency = 1

    # A server builds a generator for each profile and checkpoint, but has room for one pipeline.
    _holding: ClassVar["WeakSet[DiffusersGenerator]"] = WeakSet()

    def __init__(self, options: Options) -> None:
        self._options = options
        self._downloaded: Path | None = None
        self._loaded: tuple[WarmPipeline, Sampling] | None = None

    @property
    def abilities(self) -> Abilities:
        try:
            sources = find_sources(self._options)
            family = sources.family()
            shape = shape_of(self._options, family)
        except UnavailableError:
            return Abilities(seconds=self._options.seconds, size=self._options.size)
        known = True if family.frames else None
        seconds = shape.frames / shape.fps if shape.frames and shape.fps else self._options.seconds
        return Abilities(
            model=sources.name,
            seconds=seconds,
            size=f"{shape.size[0]}x{shape.size[1]}" if shape.size else None,
            fps=shape.fps,
            audio=self._options.audio and family.audio,
            takes_seed=known,
            takes_negative_prompt=known,
        )

    def check(self) -> None:
        sources = find_sources(self._options)
        self._admit(sources, sources.family(), sources.billions())

    def release(self) -> None:
        if self._loaded is not None and not self._loaded[0].park():
            self._unload()

    def generate(self, order: Order, dest: Path, work: Work) -> Generation:
        sources = find_sources(self._options)
        self._load(sources, work)
        started = time.monotonic()
        output = self._sample(order, work)
        assert self._loaded is not None
        warm, sampling = self._loaded
        work.progress("Writing the clip")
        sampling.write(output, dest)
        return Generation(
            model=sources.name,
            weights=warm.weights,
            sent={
                "pipeline": type(warm.pipeline).__name__,
                "prompt": order.prompt,
                **({"seed": order.seed} if sampling.takes_seed else {}),
                **sampling.arguments,
                **sampling.avoiding(order),
                **({"lora_scale": self._options.lora_scale} if sources.loras else {}),
                "fps": sampling.fps,
                "device": warm.device,
                "dtype": memory.dtype_for(self._options, warm.device),
                "offload": warm.placement.offload,
                **({"attention": self._options.attention} if self._options.attention else {}),
                "tiled_decoding": warm.placement.tiled,
            },
            seconds=time.monotonic() - started,
            seed_honoured=sampling.takes_seed,
        )

    def _admit(
        self, sources: Sources, family: Family, billions: Mapping[str, float]
    ) -> tuple[str, memory.Needs]:
        """The device and the memory that the pipeline would take, unless it cannot run here."""
        options = self._options
        shape, device = shape_of(options, family), machine.find_device(options.device)
        needs = memory.needs_of(billions, family, shape, memory.dtype_for(options, device))
        memory.check_fits(billions, needs, device, options, sources.name)
        if family.guardrail:
            _check_guardrail()
        return device, needs

    def _folder(self, sources: Sources, work: Work) -> Path:
        if isinstance(sources.base, Path):
            return sources.base

        def approve(folder: Path) -> None:
            pipeline_class(folder)
            if sources.family() is UNKNOWN:
                self._admit(sources, recognise(folder), sources.billions())
            work.progress(f"Downloading {sources.name}")

        if self._downloaded is None or not self._downloaded.is_dir():
            self.check()
            self._downloaded = fetch_pipeline(sources.base, sources.revision, approve)
        return self._downloaded

    def _load(self, sources: Sources, work: Work) -> None:
        folder = self._folder(sources, work)
        weights = sources.label(folder)
        if self._loaded is not None and self._loaded[0].weights == weights:
            return
        family = recognise(folder) if sources.family() is UNKNOWN else sources.family()
        device, needs = self._admit(sources, family, count_billions(folder, sources.replaced))
        work.progress(f"Loading {sources.name} on {device}")
        for holder in list(self._holding):
            holder._unload()
        dtype = memory.dtype_for(self._options, device)
        pipeline = load_pipeline(sources, folder, family, dtype, self._options)
        if sources.label(folder) != weights:
            raise UnavailableError(
                f"The weights of {sources.name} changed while they were being loaded. "
                "Audit a copy that training does not write to."
            )
        placements = memory.placements(needs, device, family, self._options.offload)
        self._loaded = (
            WarmPipeline(pipeline, weights, device, needs, placements),
            Sampling(pipeline, self._options, family),
        )
        self._holding.add(self)

    def _unload(self) -> None:
        self._loaded = None
        self._holding.discard(self)
        return_freed_memory()

    def _sample(self, order: Order, work: Work) -> Any:
        assert self._loaded is not None
        warm, sampling = self._loaded
        while True:
            try:
                warm.place()
                return sampling.run(order, work)
            except (RuntimeError, MemoryError) as error:
                if not memory.is_out_of_memory(error):
                    raise
            # Outside the handler, whose traceback keeps the failed attempt's tensors alive.
            return_freed_memory()
            if not warm.economise():
                break
            work.progress(f"Out of memory. Trying again with {_describe(warm.placement)}")
        problem = f"Out of memory on {warm.device}, even with {_describe(warm.placement)}."
        del warm, sampling
        self._unload()
        # Every clip of the run has this size, so the others would fail in the same way.
        raise UnavailableError(
            f"{problem} Lower size or seconds in the profile, stop other programs that use "
            "that memory, or choose a smaller model."
        )


def _check_guardrail() -> None:
    # The guardrail installs the desktop OpenCV over ours, and a server lacks what that links to.
    headless = "pip install --force-reinstall --no-deps opencv-python-headless"
    if find_spec("cosmos_guardrail") is None:
        raise UnavailableError(
            "NVIDIA's licence lets Cosmos run only with its guardrail, which is not "
            f"installed. Run: pip install cosmos_guardrail && {headless}"
        )
    try:
        import_module("cv2")
    except ImportError as error:
        raise UnavailableError(
            f"Cosmos's guardrail needs OpenCV, which does not load ({error}). Run: {headless}"
        ) from None


def _describe(placement: memory.Placement) -> str:
    return "tiled decoding" if placement.offload == "none" else f"{placement.offload} offloading"
