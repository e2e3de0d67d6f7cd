"""No test here has a GPU. Offloading runs its real hooks with the CPU as their device."""

import subprocess
import sys
from unittest.mock import Mock

import pytest
from pydantic import ValidationError

from auditor.errors import UnavailableError
from auditor_generators.diffusers import create, machine, memory
from auditor_generators.diffusers.families import WAN_2_1
from auditor_generators.diffusers.memory import GB, Needs, Placement
from auditor_generators.diffusers.warm import WarmPipeline
from auditor_generators.presets import PROFILES

LADDER = [Placement("none", False), Placement("model", True), Placement("sequential", True)]


def preset(name, **changes):
    return create({k: v for k, v in PROFILES[name].items() if k != "kind"} | changes, None)


@pytest.fixture
def computer(monkeypatch):
    def computer(device, host, gpu=0):
        monkeypatch.setattr(machine, "find_device", lambda wanted: device)
        for name, size in {"memory": host, "gpu_memory": gpu}.items():
            for kind in ("total", "free"):
                monkeypatch.setattr(machine, f"{kind}_{name}", Mock(return_value=size * GB))

    return computer


@pytest.fixture
def offloading_to_the_cpu(monkeypatch):
    """diffusers numbers its device, and accelerate cannot move a parameter to "cpu:0"."""
    import accelerate

    offload = accelerate.cpu_offload
    monkeypatch.setattr(accelerate, "cpu_offload", lambda part, _, **k: offload(part, "cpu", **k))


@pytest.fixture
def run_out(monkeypatch, offloading_to_the_cpu):
    """Makes Wan's transformer run out of memory on its next calls."""
    import torch
    from diffusers import WanTransformer3DModel

    forward, errors = WanTransformer3DModel.forward, []

    def failing(*arguments, **keywords):
        if errors:
            raise errors.pop()
        return forward(*arguments, **keywords)

    monkeypatch.setattr(WanTransformer3DModel, "forward", failing)
    monkeypatch.setattr(memory, "placements", lambda *_: LADDER)
    return lambda times: errors.extend([torch.OutOfMemoryError("CUDA out of memory.")] * times)


@pytest.mark.parametrize(
    ("name", "frames", "fps", "size", "audio"),
    [
        ("wan2.1-1.3b", 81, 16, "832x480", False),
        ("wan2.2-5b", 121, 24, "1280x704", False),
        ("wan2.2-a14b", 81, 16, "1280x720", False),
        ("ltx-2", 121, 24, "768x512", True),
        ("ltx-2.3", 121, 24, "768x512", True),
        ("hunyuanvideo-1.5", 121, 24, "1280x720", False),
        ("hunyuanvideo-1.5-480p", 121, 24, "848x480", False),
        ("cosmos-predict2.5-2b", 93, 16, "1280x704", False),
        ("cosmos-predict2.5-14b", 93, 16, "1280x704", False),
    ],
)
def test_each_preset_knows_its_usual_clip(name, frames, fps, size, audio):
    can = preset(name).abilities
    assert (can.seconds, can.fps, can.size, can.audio) == (frames / fps, fps, size, audio)


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("wan2.2-a14b", {}),
        ("cosmos-predict2.5-14b", {}),
        ("wan2.1-1.3b", {"model": "Wan-AI/Wan2.1-T2V-14B-Diffusers"}),
    ],
)
def test_a_14b_model_without_a_gpu_is_refused_before_the_download(
    computer, make, monkeypatch, name, changes
):
    computer("cpu", host=1024)
    monkeypatch.setattr("auditor_generators.diffusers.generator.fetch_pipeline", fetch := Mock())
    generator = preset(name, **changes)
    for attempt in (generator.check, lambda: make(generator)):
        with pytest.raises(UnavailableError, match="14 billion parameters and needs a GPU"):
            attempt()
    fetch.assert_not_called()


def test_the_small_wan_on_a_cpu_depends_on_memory_and_both_overrides_work(computer):
    computer("cpu", host=64)
    preset("wan2.1-1.3b").check()
    computer("cpu", host=32)
    with pytest.raises(UnavailableError, match=r'37 GB .* has 32 GB.*bfloat16.*device = "cpu"'):
        preset("wan2.1-1.3b").check()
    preset("wan2.1-1.3b", dtype="bfloat16").check()
    preset("wan2.1-1.3b", device="cpu").check()


def test_with_a_gpu_the_weights_must_fit_the_gpu_and_the_host_together(computer):
    computer("cuda", host=32, gpu=24)
    preset("wan2.2-5b").check()
    with pytest.raises(UnavailableError, match=r"69 GB .* has 56 GB"):
        preset("wan2.2-a14b").check()


def test_a_containers_limit_counts_as_the_machines_memory(monkeypatch, tmp_path):
    (tmp_path / "unlimited").write_text("max\n")
    (tmp_path / "limit").write_text("1000000\n")
    monkeypatch.setattr(machine, "_CONTAINER_LIMITS", [tmp_path / "unlimited", tmp_path / "limit"])
    assert machine.total_memory() == 1_000_000


def test_a_gpu_that_torch_cannot_use_is_not_passed_over_in_silence(monkeypatch, tmp_path):
    (tmp_path / "nvidia0").touch()
    monkeypatch.setattr(machine, "_DEVICES", tmp_path)
    monkeypatch.setattr(machine, "_may_have_gpu", lambda: True)
    monkeypatch.setattr(machine, "pick_device", lambda wanted: "cpu")
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    with pytest.raises(UnavailableError, match="Update the driver"):
        machine.find_device("auto")
    assert machine.find_device("cpu") == "cpu"
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    assert machine.find_device("auto") == "cpu"


def test_checking_without_a_gpu_imports_no_model_library(saved):
    script = f"""
import sys
from auditor_generators.diffusers import create, machine
machine._may_have_gpu = lambda: False
generator = create({{"model": {str(saved("wan2.1"))!r}, "size": "64x32"}}, None)
generator.check(), generator.abilities
assert not sys.modules.keys() & {{"torch", "diffusers", "transformers"}}
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize(
    ("free", "wanted", "offloads"),
    [
        (24, None, ["none", "model", "sequential"]),
        (16, None, ["model", "sequential"]),
        (8, None, ["sequential"]),
        (80, "model", ["model", "sequential"]),
    ],
)
def test_offloading_follows_the_gpus_free_memory(computer, free, wanted, offloads):
    computer("cuda", host=64, gpu=free)
    ways = memory.placements(Needs(15 * GB, 11 * GB, 8 * GB), "cuda:1", WAN_2_1, wanted)
    assert [way.offload for way in ways] == offloads


def test_running_out_of_memory_offloads_more_and_makes_the_same_clip(build, make, run_out):
    generator = build()
    expected = make(generator)
    for offload in ("model", "sequential"):
        run_out(1)
        made = make(generator)
        assert f"Out of memory. Trying again with {offload} offloading" in made.said
        assert (made.sent["offload"], made.bytes, made.loaded) == (offload, expected.bytes, False)
    assert make(generator).sent["offload"] == "sequential"


def test_running_out_with_every_placement_fails_clearly_and_frees_the_pipeline(
    build, make, run_out
):
    generator = build()
    run_out(3)
    with pytest.raises(UnavailableError, match=r"even with sequential offloading\. Lower size"):
        make(generator)
    assert make(generator).loaded


@pytest.mark.parametrize("family", ["wan-a14b", "wan-5b", "ltx-2.3", "hunyuan", "cosmos"])
@pytest.mark.parametrize("placement", LADDER[1:], ids=lambda placement: placement.offload)
@pytest.mark.usefixtures("offloading_to_the_cpu")
def test_each_family_survives_offloading_and_a_release(build, make, monkeypatch, family, placement):
    monkeypatch.setattr(memory, "placements", lambda *_: [placement])
    generator = build(family, steps=1)
    first = make(generator)
    generator.release()
    again = make(generator)
    assert (again.bytes, again.loaded) == (first.bytes, False)


def test_a_release_keeps_the_weights_only_while_the_host_has_room(build, make, computer):
    generator = build()
    make(generator)
    generator.release()
    assert not make(generator).loaded
    computer("cpu", host=0)
    generator.release()
    assert make(generator).loaded


def test_a_parked_pipeline_leaves_the_gpu_and_returns_for_the_next_clip(computer):
    computer("cuda", host=64, gpu=24)
    pipeline = Mock(safety_checker=None)
    warm = WarmPipeline(pipeline, "weights", "cuda", Needs(15 * GB, 11 * GB, 0), LADDER)
    warm.place(), warm.place()
    assert warm.park()
    warm.place()
    assert [call.args[0] for call in pipeline.to.call_args_list] == ["cuda", "cpu", "cuda"]


def test_a_process_holds_one_pipeline_at_a_time(build, make):
    first, second = build(), build("wan-5b")
    make(first), make(second)
    assert make(first).loaded


def test_sides_and_steps_can_be_spelled_as_in_diffusers(build, make, saved):
    spelled = {"width": 64, "height": 32, "num_frames": 5, "num_inference_steps": 2}
    generator = create({"model": str(saved("wan2.1")), "device": "cpu", **spelled}, None)
    assert make(generator).bytes == make(build()).bytes


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        ({"model": None}, "model is required"),
        ({"width": 64}, "both width and height"),
        ({"seconds": 1, "num_frames": 9}, "not both"),
        ({"trust_remote_code": True}, "Extra inputs"),
        ({"arguments": {"num_frames": 9}}, "use the option num_frames"),
        ({"arguments": {"enable_prompt_enhancement": True}}, "which the audit sets"),
    ],
)
def test_contradictory_or_unknown_options_are_refused(options, problem):
    with pytest.raises(ValidationError, match=problem):
        preset("wan2.1-1.3b", **options)
