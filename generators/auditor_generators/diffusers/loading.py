"""Builds a pipeline from safetensors files. No code that comes with a model is ever run."""

import inspect
import os
import re
from pathlib import Path
from typing import Any

from auditor.errors import AuditorError, UnavailableError
from auditor.plugins.weights import quiet_transformers
from auditor_generators.diffusers.attention import UnpaddedAttention
from auditor_generators.diffusers.families import Family, read_config, read_index
from auditor_generators.diffusers.lora import apply_lora
from auditor_generators.diffusers.options import Dtype, Options
from auditor_generators.diffusers.weights import DENOISERS, Sources

#: Never fetched or loaded: a rewritten prompt would undo the variants, and length is given.
UNUSED_PARTS = ("prompt_enhancer", "duration_head")
FRAME_COUNT_ARGUMENTS = ("num_frames", "video_length")
_INCOMPLETE = "It is incomplete, or was trained from another model."


def pipeline_class(folder: Path) -> Any:
    """Needs only `model_index.json`, so it can refuse before the weights are downloaded."""
    _quiet()
    import diffusers

    name = read_index(folder)["_class_name"]
    found = getattr(diffusers, name, None)
    if not (isinstance(found, type) and issubclass(found, diffusers.DiffusionPipeline)):
        raise UnavailableError(
            f"diffusers {diffusers.__version__} has no pipeline {name}, and code that comes with "
            "a model is never run. A newer diffusers may have it."
        )
    takes = inspect.signature(found.__call__).parameters
    needed = {n for n, p in takes.items() if p.default is p.empty} & {"image", "video"}
    if needed or "prompt" not in takes or not takes.keys() & FRAME_COUNT_ARGUMENTS:
        raise UnavailableError(f"{name} does not make a video from a prompt alone.")
    return found


def load_pipeline(
    sources: Sources, folder: Path, family: Family, dtype: Dtype, options: Options
) -> Any:
    """The pipeline, on the CPU."""
    import torch

    index, kind = read_index(folder), getattr(torch, dtype)
    try:
        given: dict[str, Any] = {part: None for part in UNUSED_PARTS if part in index}
        if family.guardrail:
            # The pipeline then builds the checker from NVIDIA's package.
            given["safety_checker"] = None
        for part, path in sources.replaced.items():
            part = _part_in(index, part, path)
            given[part] = _load_denoiser(path, folder, part, index[part][1], kind)
        pipeline = pipeline_class(folder).from_pretrained(
            str(folder),
            dtype={"default": kind} | dict.fromkeys(family.float32_parts, torch.float32),
            use_safetensors=True,
            trust_remote_code=False,
            **given,
        )
        for part, file in sources.loras.items():
            apply_lora(pipeline, _part_in(index, part, file), file, options.lora_scale)
        _adapt(pipeline, family, options)
        for name, component in pipeline.components.items():
            if isinstance(component, torch.nn.Module):
                _check_complete(component, f"The {name} of {sources.name}")
                component.eval()
    except AuditorError:
        raise
    except Exception as error:
        cause = sources.without_paths(str(error)).replace(str(folder), sources.name)
        cause = re.sub(r"\s+", " ", cause).strip()[:400].rstrip(".")
        extra = [repr(path.name) for path in (*sources.replaced.values(), *sources.loras.values())]
        what = f"{sources.name} with {' and '.join(extra)}" if extra else sources.name
        raise UnavailableError(f"Cannot load {what}: {cause or type(error).__name__}.") from error
    return pipeline


def _adapt(pipeline: Any, family: Family, options: Options) -> None:
    import torch

    if family.guardrail:
        # diffusers asks the checker for its device, and the checker asks parts that have none.
        for part in getattr(pipeline.safety_checker, "nn_models", ()):
            if not hasattr(part, "device"):
                part.device = torch.device("cpu")
    if family.dense_mask:
        for block in pipeline.transformer.transformer_blocks:
            block.attn.set_processor(UnpaddedAttention())
    for name in DENOISERS:
        if options.attention and (denoiser := getattr(pipeline, name, None)) is not None:
            denoiser.set_attention_backend(options.attention)


def _part_in(index: dict[str, Any], part: str, path: Path) -> str:
    for name in (part, "unet") if part == "transformer" else (part,):
        if name in index and all(index[name]):
            return name
    raise UnavailableError(f"{index['_class_name']} has no {part} for {path.name!r} here.")


def _load_denoiser(path: Path, base: Path, part: str, class_name: str, dtype: Any) -> Any:
    import diffusers
    from accelerate import init_empty_weights
    from diffusers.loaders.single_file_model import SINGLE_FILE_LOADABLE_CLASSES
    from safetensors.torch import load_file

    model_class = getattr(diffusers, class_name)
    if path.is_dir():
        held = read_config(path / "config.json").get("_class_name", class_name)
        if held != class_name:
            raise UnavailableError(
                f"The checkpoint {path.name!r} holds a {held}, but this model needs a "
                f"{class_name}. Name the model that it was trained from with --generator."
            )
        model = model_class.from_pretrained(str(path), torch_dtype=dtype, use_safetensors=True)
    elif class_name in SINGLE_FILE_LOADABLE_CLASSES:
        # This also reads the tensor names of the model's original repository.
        try:
            model = model_class.from_single_file(
                load_file(path), config=str(base), subfolder=part, torch_dtype=dtype
            )
        except NotImplementedError as error:
            # Raised on moving a tensor that the file never filled.
            raise UnavailableError(
                f"The checkpoint {path.name!r} lacks some of the tensors of a {class_name}. "
                f"{_INCOMPLETE}"
            ) from error
    else:
        with init_empty_weights():
            model = model_class.from_config(read_config(base / part / "config.json"))
        model.load_state_dict(load_file(path), assign=True, strict=False)
        model.to(dtype)
    _check_complete(model, f"The checkpoint {path.name!r}")
    return model


def _check_complete(model: Any, what: str) -> None:
    """diffusers only warns of weights that a file lacks."""
    if missing := [name for name, tensor in model.named_parameters() if tensor.is_meta]:
        raise UnavailableError(
            f"{what} lacks {len(missing)} of the tensors of a {type(model).__name__}, such as "
            f"{missing[0]}. {_INCOMPLETE}"
        )


def _quiet() -> None:
    from diffusers.utils import logging

    quiet_transformers()
    if "DIFFUSERS_VERBOSITY" not in os.environ:
        logging.set_verbosity_error()
    logging.disable_progress_bar()
