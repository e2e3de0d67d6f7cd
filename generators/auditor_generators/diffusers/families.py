"""What is known about each family of pipelines, and how a folder's family is recognised.

LTX's prompt enhancer is never used, because it would undo the `no_geo` variant. Of the pipelines
outside these families, only CogVideoX is tested. The presets' hub ids and revisions have not been
fetched.
"""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pydantic import JsonValue

from auditor.errors import UnavailableError


@dataclass(frozen=True)
class Family:
    """None leaves a value to the pipeline."""

    name: str
    fps: float | None = None
    frames: int | None = None
    #: A clip has `frame_step` * k + 1 frames.
    frame_step: int | None = None
    size: tuple[int, int] | None = None
    size_step: int = 1
    audio: bool | None = False
    float32_parts: tuple[str, ...] = ()
    arguments: Mapping[str, JsonValue] = field(default_factory=dict)
    #: Decoding a whole clip at once would take more memory than the transformer does.
    always_tiled: bool = False
    guardrail: bool = False
    #: Its transformer masks padding with a matrix that is as large as its weights.
    dense_mask: bool = False


WAN_2_1 = Family("Wan 2.1", 16, 81, 4, (832, 480), 16, float32_parts=("vae",))
WAN_2_2_A14B = replace(
    WAN_2_1,
    name="Wan 2.2 A14B",
    size=(1280, 720),
    arguments={"num_inference_steps": 40, "guidance_scale": 4.0, "guidance_scale_2": 3.0},
)
WAN_2_2_5B = replace(WAN_2_1, name="Wan 2.2 5B", fps=24, frames=121, size=(1280, 704), size_step=32)
LTX_2_3 = Family("LTX-2.3", 24, 121, 8, (768, 512), 32, audio=True, always_tiled=True)
# The pipeline's own defaults are those of 2.3.
LTX_2 = replace(
    LTX_2_3,
    name="LTX-2",
    arguments={"use_cross_timestep": False, "spatio_temporal_guidance_blocks": [29]},
)
HUNYUAN_1_5 = Family("HunyuanVideo-1.5", 24, 121, 4, None, 16, always_tiled=True, dense_mask=True)
COSMOS_2_5 = Family("Cosmos-Predict-2.5", 16, 93, 4, (1280, 704), 16, guardrail=True)

# Pipelines that neither take a frame rate nor store the one that they were trained at.
_OTHER_FPS = {
    "AllegroPipeline": 15,
    "CogVideoXPipeline": 8,
    "HunyuanVideoPipeline": 24,
    "MochiPipeline": 30,
    "SkyReelsV2Pipeline": 24,
}


@dataclass(frozen=True)
class Published:
    """A hub model that can be sized up before it is downloaded."""

    family: Family
    #: Billions of parameters in each large component.
    billions: Mapping[str, float]


_UMT5, _GEMMA, _QWEN = 5.7, 12.2, 8.3
_HUNYUAN = {"text_encoder": 7.1, "text_encoder_2": 0.2, "transformer": 8.3, "vae": 1.3}

PUBLISHED = {
    "Wan-AI/Wan2.1-T2V-1.3B-Diffusers": Published(
        WAN_2_1, {"text_encoder": _UMT5, "transformer": 1.4, "vae": 0.13}
    ),
    "Wan-AI/Wan2.2-TI2V-5B-Diffusers": Published(
        WAN_2_2_5B, {"text_encoder": _UMT5, "transformer": 5.0, "vae": 0.7}
    ),
    "Wan-AI/Wan2.2-T2V-A14B-Diffusers": Published(
        WAN_2_2_A14B,
        {"text_encoder": _UMT5, "transformer": 14.3, "transformer_2": 14.3, "vae": 0.13},
    ),
    "Lightricks/LTX-2": Published(
        LTX_2, {"text_encoder": _GEMMA, "connectors": 1.4, "transformer": 18.9, "vae": 1.2}
    ),
    "diffusers/LTX-2.3-Diffusers": Published(
        LTX_2_3, {"text_encoder": _GEMMA, "connectors": 3.2, "transformer": 19.0, "vae": 0.7}
    ),
    "hunyuanvideo-community/HunyuanVideo-1.5-Diffusers-720p_t2v": Published(
        replace(HUNYUAN_1_5, size=(1280, 720)), _HUNYUAN
    ),
    "hunyuanvideo-community/HunyuanVideo-1.5-Diffusers-480p_t2v": Published(
        replace(HUNYUAN_1_5, size=(848, 480)), _HUNYUAN
    ),
    "nvidia/Cosmos-Predict2.5-2B": Published(
        COSMOS_2_5, {"text_encoder": _QWEN, "transformer": 2.1, "vae": 0.13}
    ),
    "nvidia/Cosmos-Predict2.5-14B": Published(
        COSMOS_2_5, {"text_encoder": _QWEN, "transformer": 14.4, "vae": 0.13}
    ),
}

#: A hub model of which nothing is known until its `model_index.json` arrives.
UNKNOWN = Family("This pipeline", audio=None)


def read_index(folder: Path) -> dict[str, Any]:
    index = read_config(folder / "model_index.json")
    if not isinstance(index.get("_class_name"), str):
        raise UnavailableError(
            "Its model_index.json names no pipeline class of diffusers. Code that comes with a "
            "model is never run: serve the model, or use the `command` kind."
        )
    return index


def read_config(file: Path) -> dict[str, Any]:
    """Empty where the file is absent."""
    try:
        config = json.loads(file.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError):
        config = None
    if not isinstance(config, dict):
        raise UnavailableError(f"{file.parent.name}/{file.name} cannot be read as a JSON object.")
    return config


def recognise(folder: Path) -> Family:
    index = read_index(folder)
    transformer = read_config(folder / "transformer" / "config.json")
    match name := index["_class_name"]:
        case "WanPipeline":
            return _wan(index, transformer, read_config(folder / "vae" / "config.json"))
        case "LTX2Pipeline":
            return LTX_2_3 if transformer.get("cross_attn_mod") else LTX_2
        case "HunyuanVideo15Pipeline":
            return HUNYUAN_1_5
        case "Cosmos2_5_PredictBasePipeline":
            return COSMOS_2_5
    return replace(
        UNKNOWN, name=name, fps=_OTHER_FPS.get(name), guardrail=name.startswith("Cosmos")
    )


def _wan(index: dict[str, Any], transformer: dict[str, Any], vae: dict[str, Any]) -> Family:
    family = WAN_2_1
    if index.get("boundary_ratio") is not None:
        family = WAN_2_2_A14B
    elif index.get("expand_timesteps"):
        family = WAN_2_2_5B
    # The pipeline would silently shrink a size that its own patches do not tile.
    patch = (vae.get("scale_factor_spatial") or 8) * transformer.get("patch_size", (1, 2, 2))[-1]
    return replace(
        family,
        size_step=math.lcm(family.size_step, patch),
        frame_step=vae.get("scale_factor_temporal") or family.frame_step,
    )
