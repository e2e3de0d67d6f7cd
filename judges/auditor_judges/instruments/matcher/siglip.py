"""Embeds frames, their regions and descriptions, and compares them."""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from auditor.base.digest import digest_file
from auditor.domain.scores import Box
from auditor.plugins.weights import Resident, find_weights
from auditor_judges.instruments.matcher.batching import Batcher
from auditor_judges.instruments.matcher.vectors import Concept, VectorStore

if TYPE_CHECKING:
    from PIL.Image import Image

Vectors = NDArray[np.float32]

_SPANS = ((0, 0.57), (0.21, 0.79), (0.43, 1))
#: The whole frame, then nine overlapping parts of it. A part costs almost nothing: it pools the
#: patches that were encoded for the whole, which did as well as encoding crops.
REGIONS: tuple[Box, ...] = (
    (0, 0, 1, 1),
    *((left, top, right, bottom) for top, bottom in _SPANS for left, right in _SPANS),
)

_BATCH = 16
# By their files' content. The sizes of a model share one, which takes 3 s and 350 MB to load.
_TOKENIZERS: dict[tuple[str, ...], Any] = {}


class Matcher:
    """Several threads may call it at once, and their frames and texts then share batches."""

    def __init__(self, model: str, device: str, dtype: str, cache: Path) -> None:
        self.model, self._cache = model, cache
        self.network = Resident(model, "AutoModel", device, dtype, types=["siglip", "siglip2"])
        self._images, self._texts = Batcher(self._embed_images), Batcher(self._embed_texts)

    @property
    def weights(self) -> str:
        return f"{find_weights(self.model)} in {self.network.dtype}"

    def embed_frames(self, images: Sequence["Image"]) -> Vectors:
        """Frames by `REGIONS` by dimensions."""
        return self._images(images)

    def embed_concepts(
        self, concepts: Sequence[Concept], progress: Callable[[str], None] = lambda _: None
    ) -> Vectors:
        """Each concept is embedded once on this machine, as the mean of its wordings."""
        known = self.store.get(concepts)
        new = [concept for concept in dict.fromkeys(concepts) if concept not in known]
        for start in range(0, len(new), _BATCH):
            progress(f"Embedding descriptions ({start} of {len(new)})")
            batch = new[start : start + _BATCH]
            texts = self._texts([wording for concept in batch for wording in concept])
            ends = np.cumsum([len(concept) for concept in batch])[:-1]
            means = [part.mean(axis=0) for part in np.split(texts, ends)]
            known |= self.store.put(dict(zip(batch, means, strict=True)))
        return _unit(np.stack([known[concept] for concept in concepts]).astype(np.float32))

    def logits(self, frames: Vectors, concepts: Vectors) -> Vectors:
        """Concepts by frames by regions. Around 0, a description fits like a caption."""
        scale, bias = self._calibration
        logits: Vectors = np.tensordot(concepts, frames, axes=(1, 2)) * scale + bias
        return logits

    def _embed_images(self, images: Sequence["Image"]) -> Vectors:
        import torch

        network = self.network.get()
        inputs = self._processor(images=list(images), return_tensors="pt")
        with torch.inference_mode():
            seen = network.get_image_features(**inputs.to(network.device, dtype=network.dtype))
            parts = [seen.pooler_output] * len(REGIONS)
            # The variants that keep a picture's shape have no fixed grid of patches.
            if network.config.model_type == "siglip":
                side = round(seen.last_hidden_state.shape[1] ** 0.5)
                grid = seen.last_hidden_state.unflatten(1, (side, side))
                boxes = ([round(edge * side) for edge in box] for box in REGIONS[1:])
                pool = network.vision_model.head
                parts[1:] = (pool(grid[:, y:low, x:far].flatten(1, 2)) for x, y, far, low in boxes)
            return _unit(torch.stack(parts, dim=1).float().cpu().numpy())

    def _embed_texts(self, texts: Sequence[str]) -> Vectors:
        import torch

        network = self.network.get()
        # SigLIP was trained on lower-case text padded to its full length, and needs both.
        inputs = self._tokenizer(
            [text.lower() for text in texts],
            padding="max_length",
            truncation=True,
            max_length=network.config.text_config.max_position_embeddings,
            return_attention_mask=False,
            split_special_tokens=True,
            return_tensors="pt",
        )
        with torch.inference_mode():
            said = network.get_text_features(**inputs.to(network.device))
            return _unit(said.pooler_output.float().cpu().numpy())

    @cached_property
    def store(self) -> VectorStore:
        file = self._cache / f"matcher-vectors-{self.network.dtype}.db"
        return VectorStore(find_weights(self.model).revision, file)

    @cached_property
    def _calibration(self) -> tuple[float, float]:
        network = self.network.get()
        return network.logit_scale.exp().item(), network.logit_bias.item()

    @cached_property
    def _processor(self) -> Any:
        return find_weights(self.model).load_processor("AutoImageProcessor")

    @cached_property
    def _tokenizer(self) -> Any:
        weights = find_weights(self.model)
        key = tuple(digest_file(file) for file in sorted(weights.folder.glob("tokenizer*")))
        if key not in _TOKENIZERS:
            _TOKENIZERS[key] = weights.load_processor("AutoTokenizer")
        return _TOKENIZERS[key]


def _unit(vectors: Vectors) -> Vectors:
    unit: Vectors = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return unit
