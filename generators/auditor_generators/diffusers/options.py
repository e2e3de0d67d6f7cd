"""The options of a `diffusers` profile."""

from typing import Any, Literal, Self

from pydantic import AliasChoices, Field, JsonValue, field_validator, model_validator

from auditor_generators.shape import ClipShape

Dtype = Literal["bfloat16", "float16", "float32"]
Offload = Literal["none", "model", "sequential"]

# The pipeline's arguments that have an option of their own.
_OPTION_FOR = {
    "negative_prompt": "negative_prompt",
    "width": "size",
    "height": "size",
    "num_frames": "num_frames",
    "frame_rate": "fps",
    "fps": "fps",
    "num_inference_steps": "steps",
    "guidance_scale": "guidance_scale",
}
_SET_BY_THE_AUDIT = (
    "prompt",
    "generator",
    "output_type",
    "return_dict",
    "num_videos_per_prompt",
    "enable_prompt_enhancement",
)


class Options(ClipShape):
    model: str | None = Field(default=None, min_length=1, description="A hub id or a folder.")
    revision: str | None = Field(default=None, description="A hub branch, tag or commit.")
    checkpoint: str | None = Field(
        default=None, min_length=1, description="A pipeline, a transformer or LoRA weights."
    )
    lora: str | None = Field(
        default=None, min_length=1, description="A LoRA file or folder for the transformer."
    )
    lora_2: str | None = Field(
        default=None, min_length=1, description="The same for Wan 2.2 A14B's low-noise expert."
    )
    lora_scale: float = Field(default=1.0, allow_inf_nan=False, description="Their strength.")
    num_frames: int | None = Field(
        default=None, ge=1, description="An exact count, in place of `seconds`."
    )
    fps: float | None = Field(
        default=None,
        ge=1,
        le=240,
        description="LTX generates at this rate; others only play at it.",
    )
    steps: int | None = Field(
        default=None,
        ge=1,
        validation_alias=AliasChoices("steps", "num_inference_steps"),
        description="Denoising steps; also `num_inference_steps`.",
    )
    guidance_scale: float | None = Field(
        default=None, ge=0, allow_inf_nan=False, description="Sets both of A14B's experts."
    )
    arguments: dict[str, JsonValue] = Field(
        default={}, description="Further arguments for the pipeline's call."
    )
    device: str = Field(
        default="auto",
        pattern=r"^(auto|cpu|mps|cuda(:[0-9]+)?)$",
        description="Naming one, such as `cuda:1`, skips the checks of memory.",
    )
    dtype: Dtype | None = Field(default=None, description="Default: bfloat16, or float32 on a CPU.")
    attention: str | None = Field(
        default=None, description="An attention backend of diffusers, such as `flash` or `sage`."
    )
    offload: Offload | None = Field(
        default=None, description="Where to start on CUDA. Default: by free memory."
    )

    @model_validator(mode="before")
    @classmethod
    def _size_from_sides(cls, written: Any) -> Any:
        if not isinstance(written, dict) or not written.keys() & {"width", "height"}:
            return written
        if "size" in written or not written.keys() >= {"width", "height"}:
            raise ValueError("give either size, or both width and height")
        options = dict(written)
        options["size"] = f"{options.pop('width')}x{options.pop('height')}"
        return options

    @field_validator("arguments")
    @classmethod
    def _only_free_arguments(cls, arguments: dict[str, JsonValue]) -> dict[str, JsonValue]:
        for name in arguments:
            if name in _OPTION_FOR:
                raise ValueError(f"use the option {_OPTION_FOR[name]} in place of {name}")
            if name in _SET_BY_THE_AUDIT:
                raise ValueError(f"remove {name}, which the audit sets")
        return arguments

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.model is None and self.checkpoint is None:
            raise ValueError("model is required: a hub id or a pipeline folder")
        if self.seconds is not None and self.num_frames is not None:
            raise ValueError("give seconds or num_frames, not both")
        return self
