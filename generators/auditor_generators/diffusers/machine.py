"""What this machine has, learnt without torch wherever that is possible."""

import os
import platform
import shutil
from pathlib import Path

import psutil

from auditor.errors import UnavailableError
from auditor.plugins.weights import pick_device

_GPU_FILES = ("/dev/nvidiactl", "/dev/kfd", "/dev/dxg")
_DEVICES = Path("/dev")
_CONTAINER_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")


def find_device(wanted: str) -> str:
    if wanted == "cpu" or (wanted == "auto" and not _may_have_gpu()):
        return "cpu"
    device = pick_device(wanted)
    if device == "cpu" and _has_nvidia_gpu():
        import torch

        build = f"CUDA {torch.version.cuda}" if torch.version.cuda else "CPUs alone"
        raise UnavailableError(
            f"This machine has an NVIDIA GPU that torch, built for {build}, cannot use, and a clip "
            "would take hours without it. Update the driver (CUDA 13 needs 580 or later), or "
            'install the torch that suits it. To use the CPU, set device = "cpu" in a profile.'
        )
    return device


def total_memory() -> int:
    """A container is killed at its own limit, whatever its host has."""
    limits = [int(psutil.virtual_memory().total)]
    for file in _CONTAINER_LIMITS:
        try:
            limits.append(int(Path(file).read_text()))
        except (OSError, ValueError):
            continue
    return min(limits)


def free_memory() -> int:
    ours = psutil.Process().memory_info().rss
    return int(min(psutil.virtual_memory().available, total_memory() - ours))


def total_gpu_memory(device: str) -> int:
    import torch

    return int(torch.cuda.get_device_properties(device).total_memory)


def free_gpu_memory(device: str) -> int:
    import torch

    return torch.cuda.mem_get_info(device)[0]


def _has_nvidia_gpu() -> bool:
    hidden = os.environ.get("CUDA_VISIBLE_DEVICES") in ("", "-1")
    return not hidden and any(_DEVICES.glob("nvidia[0-9]*"))


def _may_have_gpu() -> bool:
    return (
        (platform.system(), platform.machine()) == ("Darwin", "arm64")
        or shutil.which("nvidia-smi") is not None
        or any(Path(file).exists() for file in _GPU_FILES)
    )
