"""What fal and Replicate share: they host many models, each with input fields of its own."""

from typing import Any, Self, TypeVar

from pydantic import Field, JsonValue, model_validator

from auditor.plugins.http import dig
from auditor.ports import Abilities, Order
from auditor_generators.hosted.options import HostedOptions
from auditor_generators.hosted.vendor import Body, Vendor
from auditor_generators.placeholders import (
    SHAPE_OPTIONS,
    fill,
    names_in,
    require_values,
    shape_values,
)

#: The commonest fields for each value, used unless `parameters` places that value elsewhere.
_USUAL: dict[str, dict[str, JsonValue]] = {
    "prompt": {"prompt": "{prompt}"},
    "seed": {"seed": "{seed}"},
    "seconds": {"duration": "{seconds}"},
    "size": {"resolution": "{resolution}", "aspect_ratio": "{aspect_ratio}"},
    "negative_prompt": {"negative_prompt": "{negative_prompt}"},
    "audio": {"generate_audio": "{audio}"},
}
#: The names that models give to prompt rewriting and to cuts. Most ignore those that they lack.
_TURNED_OFF = (
    *("enable_prompt_expansion", "enhance_prompt", "expand_prompt", "optimize_prompt"),
    *("prompt_optimizer", "auto_fix", "multi_shots"),
)
_SOURCES = SHAPE_OPTIONS | {"resolution": "size", "aspect_ratio": "size"}


class MarketplaceOptions(HostedOptions):
    omit: frozenset[str] = Field(default=frozenset(), description="Input fields not to send.")

    @property
    def values(self) -> dict[str, JsonValue]:
        values = shape_values(self)
        if size := self.format:
            values |= {"resolution": size.resolution, "aspect_ratio": size.ratio}
        return values

    @property
    def template(self) -> dict[str, JsonValue]:
        placed = _sources(self.parameters)
        fields: dict[str, JsonValue] = dict.fromkeys(_TURNED_OFF, False)
        for source in ("prompt", "seed", *self.values):
            if source not in placed:
                fields |= _USUAL.get(source, {})
        return {k: v for k, v in (fields | self.parameters).items() if k not in self.omit}

    @model_validator(mode="after")
    def _every_value_is_sent(self) -> Self:
        if self.size and not self.format and "size" not in _sources(self.parameters):
            raise ValueError(
                f"size {self.size} has no usual name; say in parameters where the model takes "
                "{size}, or {width} and {height}"
            )
        require_values(names_in(self.template), ["prompt", "seed", *self.values])
        needed = {"prompt", *(_SOURCES[name] for name in self.values)} - {"audio"}
        for source in sorted(needed - _sources(self.template)):
            raise ValueError(f"no input field carries {source}; give one in parameters")
        if "seed" in self.parameters and "seed" not in _sources(self.template):
            raise ValueError("remove seed from parameters: the audit sets it")
        return self


MarketplaceOptionsT = TypeVar("MarketplaceOptionsT", bound=MarketplaceOptions)


class Marketplace(Vendor[MarketplaceOptionsT]):
    @property
    def abilities(self) -> Abilities:
        sent = _sources(self.options.template)
        # Unless the profile sends one, there is no telling whether the model takes it.
        negative = "negative_prompt" in sent or None
        return self.describe(takes_seed="seed" in sent, takes_negative_prompt=negative)

    def inputs(self, order: Order) -> Body:
        values: Body = {**self.options.values, "prompt": order.prompt, "seed": order.seed}
        values["negative_prompt"] = order.avoiding(self.options.negative_prompt)
        return {name: fill(field, values) for name, field in self.options.template.items()}


def video_url(output: Any) -> str | None:
    """The clip's URL in a model's output, whichever of the usual shapes that has."""
    if isinstance(output, dict | list):
        places: tuple[str | int, ...] = (0, "video", "videos", "video_url", "url")
        return next(filter(None, (video_url(dig(output, place)) for place in places)), None)
    return output if isinstance(output, str) and output.startswith("http") else None


def _sources(template: dict[str, JsonValue]) -> set[str]:
    return {_SOURCES.get(name, name) for name in names_in(template)}
