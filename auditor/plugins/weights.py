"""Finds a model's files, on disk or on the Hugging Face hub, loads them, and picks a device."""

import gc
import os
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Literal

from auditor.base.digest import digest
from auditor.errors import UnavailableError
from auditor.ports import Diagnosis

_SMALL_FILES = ["*.json", "*.txt", "*.model", "*.jinja"]
_WEIGHT_FILES = ("*.safetensors", "pytorch_model*.bin")

Dtype = Literal["auto", "float32", "float16", "bfloat16"]


@dataclass(frozen=True)
class Weights:
    """A transformers model's files, and the one way to load them. No code in them is run."""

    name: str
    folder: Path
    #: The hub's commit, or a digest of a folder's file names, sizes and times.
    revision: str

    def __str__(self) -> str:
        return f"{self.name}@{self.revision}"

    def load_model(
        self, kind: str, *, dtype: str = "float32", types: Sequence[str] = (), unused: str = ""
    ) -> Any:
        """The model, on the CPU and ready to infer. A wrong or damaged one is refused.

        Args:
            kind: The name of a model class of transformers, such as `AutoModel`.
            dtype: The precision to run in, or `auto` for that of the files.
            types: The values of `model_type` that will do; any, if none is given.
            unused: A submodule that the caller never runs, whose weights may be missing.

        Raises:
            UnavailableError: The files do not hold such a model, whole.
        """
        with self._refusing():
            # Checked first, because transformers builds a full-size model from any other config.
            found = self._read("AutoConfig").model_type
            if types and found not in types:
                raise ValueError(f"it is a {found} model, not a {' or '.join(types)} model")
            model, report = self._read(kind, dtype=dtype, output_loading_info=True)
            # transformers fills missing weights with random numbers.
            used = {name for name, _ in model.named_parameters() if name.split(".")[0] != unused}
            if missing := used.intersection(report["missing_keys"]):
                raise ValueError(f"{len(missing)} of its weights are missing")
            return model.eval()

    def load_processor(self, kind: str = "AutoProcessor") -> Any:
        """What prepares the model's input. Raises as `load_model` does.

        Args:
            kind: The name of a processor or tokenizer class of transformers.
        """
        with self._refusing():
            return self._read(kind)

    def _read(self, kind: str, **options: object) -> Any:
        import transformers

        quiet_transformers()
        loader = getattr(transformers, kind)
        return loader.from_pretrained(self.folder, trust_remote_code=False, **options)

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # transformers, safetensors and torch each raise their own.
            raise UnavailableError(
                f"Cannot load {self.name} ({first_line(error)}). "
                "Download it again, or name another model."
            ) from error


class Resident:
    """A model that is loaded onto its device when it is needed, and can give its memory back."""

    def __init__(
        self,
        name: str,
        kind: str,
        device: str,
        dtype: str,
        *,
        revision: str | None = None,
        types: Sequence[str] = (),
    ) -> None:
        self._name, self._revision, self._kind, self._types = name, revision, kind, types
        self._wanted_device, self._wanted_dtype = device, dtype
        self._network: Any = None
        self._lock = threading.Lock()

    @cached_property
    def device(self) -> str:
        return pick_device(self._wanted_device)

    @cached_property
    def dtype(self) -> str:
        return fastest_dtype(self.device) if self._wanted_dtype == "auto" else self._wanted_dtype

    def get(self) -> Any:
        with self._lock:
            if self._network is None:
                weights = find_weights(self._name, self._revision)
                loaded = weights.load_model(self._kind, dtype=self.dtype, types=self._types)
                self._network = loaded.to(self.device)
            return self._network

    def release(self) -> None:
        """It is read again from disk: a copy of a large model may not fit in the host's memory."""
        with self._lock:
            loaded, self._network = self._network is not None, None
        if loaded and self.device != "cpu":
            import torch

            gc.collect()
            getattr(torch, self.device.partition(":")[0]).empty_cache()


@cache
def find_weights(name: str, revision: str | None = None) -> Weights:
    """A folder, or a hub model that is downloaded once and then never asked about again.

    So a judge's fingerprint does not move when the hub does, and audits work offline.
    """
    folder = Path(name).expanduser()
    if folder.is_dir():
        # Reports show the name, and the same weights are the same judge wherever they lie.
        return Weights(folder.resolve().name, folder, folder_revision(folder))
    folder = cached_snapshot(name, revision) or _download(name, revision)
    return Weights(name, folder, folder.name)


def diagnose_model(name: str, purpose: str, revision: str | None = None) -> Diagnosis:
    if Path(name).expanduser().is_dir() or cached_snapshot(name, revision):
        return Diagnosis(subject=purpose, status="ok", detail=name)
    detail = f"{name} is not on this machine; the next audit will try to download it"
    return Diagnosis(subject=purpose, status="limited", detail=detail, fix=f"hf download {name}")


def folder_revision(path: Path) -> str:
    files = [path] if path.is_file() else sorted(file for file in path.rglob("*") if file.is_file())
    stats = [(str(f.relative_to(path)), f.stat().st_size, f.stat().st_mtime_ns) for f in files]
    return digest(stats)[:16]


def cached_snapshot(name: str, revision: str | None = None) -> Path | None:
    """The model's folder in the hub cache, if all its files have arrived."""
    for weights in _WEIGHT_FILES:
        with suppress(OSError, ValueError):
            if folder := _snapshot(name, revision, weights, offline=True):
                return folder
    return None


def _download(name: str, revision: str | None) -> Path:
    try:
        for weights in _WEIGHT_FILES:
            if folder := _snapshot(name, revision, weights, offline=False):
                return folder
    except Exception as error:
        raise UnavailableError(
            f"Cannot download {name} from huggingface.co ({first_line(error)}). Check the name and "
            "the network, or give a local folder in its place."
        ) from error
    raise UnavailableError(f"{name} holds no weights that transformers can load.")


def _snapshot(name: str, revision: str | None, weights: str, *, offline: bool) -> Path | None:
    """The model's folder, if it holds weights of this pattern."""
    from huggingface_hub import snapshot_download

    found = snapshot_download(
        name, revision=revision, allow_patterns=[*_SMALL_FILES, weights], local_files_only=offline
    )
    return Path(found) if any(Path(found).glob(weights)) else None


def first_line(error: Exception) -> str:
    """The hub's libraries follow a cause with paragraphs of advice."""
    return str(error).strip().partition("\n")[0]


def pick_device(wanted: str = "auto") -> str:
    """CUDA, then Apple's MPS, then the CPU."""
    # Operations that MPS lacks then run on the CPU instead of failing.
    os.environ.setdefault("PYTORCH_ENABLE_MPS_FALLBACK", "1")
    import torch

    there = {
        "cuda": torch.cuda.is_available(),
        "mps": torch.backends.mps.is_available(),
        "cpu": True,
    }
    if wanted == "auto":
        return next(device for device, present in there.items() if present)
    if not there.get(wanted.partition(":")[0]):
        choices = ", ".join(device for device, present in there.items() if present)
        raise UnavailableError(f"This machine has no device {wanted!r}. Use auto, {choices}.")
    return wanted


def fastest_dtype(device: str) -> str:
    """Without its own instructions, a processor runs bfloat16 several times slower than float32."""
    import torch

    if device.startswith("cuda"):
        return "bfloat16" if torch.cuda.is_bf16_supported(including_emulation=False) else "float16"
    if device != "cpu":
        return "float16"
    return "bfloat16" if torch.cpu._is_avx512_bf16_supported() else "float32"


def quiet_transformers() -> None:
    """Its loading bars and advice would bury our own progress."""
    from transformers.utils import logging

    if "TRANSFORMERS_VERBOSITY" not in os.environ:
        logging.set_verbosity_error()
    logging.disable_progress_bar()
