import json
import shutil
import sys

import av
import numpy as np
import pytest

from auditor import media
from auditor.errors import AuditorError, CancelledError, RefusedError, UnavailableError
from tests.support.generating import ORDER, Journal
from tests.support.tiny_pipelines import Guardrail


@pytest.mark.parametrize(
    ("family", "frames", "fps", "sound"),
    [
        ("wan2.1", 9, 16, False),
        ("wan-a14b", 9, 16, False),
        ("wan-5b", 13, 24, False),
        ("ltx-2", 9, 24, True),
        ("ltx-2.3", 9, 24, True),
        ("hunyuan", 13, 24, False),
        ("cosmos", 9, 16, False),
        ("cogvideox", 9, 8, False),
    ],
)
def test_each_family_makes_its_own_shape_and_repeats_it_for_a_seed(
    build, make, family, frames, fps, sound
):
    generator = build(family, seconds=1 if family == "cogvideox" else 0.5)
    generator.check()
    first, other, again = (make(generator, seed=seed) for seed in (1, 2, 1))

    video = media.check_clip(first.path, name="clip", limits=media.MediaLimits())
    assert (video.frames, video.width, video.height, video.has_audio) == (frames, 64, 32, sound)
    assert video.fps == pytest.approx(fps, abs=0.05)
    assert first.bytes == again.bytes != other.bytes
    assert first.generation.seed_honoured
    assert [first.loaded, other.loaded, again.loaded] == [True, False, False]
    assert [m for m in first.said if m.startswith("Step")] == ["Step 1 of 2", "Step 2 of 2"]
    assert (first.sent["num_frames"], first.sent["fps"], first.sent["seed"]) == (frames, fps, 1)
    if family != "cogvideox":
        can = generator.abilities
        assert (can.seconds, can.size, can.fps, can.audio) == (frames / fps, "64x32", fps, sound)


def test_a_seed_gives_the_same_clip_after_a_fresh_load_and_the_prompt_matters(build, make):
    first = make(build())
    assert make(build()).bytes == first.bytes
    assert make(build(), prompt="A tea ceremony").bytes != first.bytes
    avoiding = make(generator := build(negative_prompt="blur"), negative_prompt="chess")
    assert avoiding.sent["negative_prompt"] == "blur, chess"
    assert first.bytes != make(generator).bytes != avoiding.bytes


@pytest.mark.parametrize(("family", "rate"), [("ltx-2", 24_000), ("ltx-2.3", 48_000)])
def test_ltx_sound_is_stereo_at_the_vocoders_rate_and_as_long_as_the_picture(
    build, make, family, rate
):
    with av.open(str(make(build(family, seconds=1)).path)) as clip:
        assert (clip.streams.audio[0].rate, clip.streams.audio[0].channels) == (rate, 2)
        samples = np.concatenate([frame.to_ndarray() for frame in clip.decode(audio=0)], axis=1)
    assert samples.shape[1] / rate == pytest.approx(25 / 24, abs=0.1)
    assert np.abs(samples).max() > 0


def test_ltx_can_be_silent_and_is_told_the_frame_rate(build, make):
    made = make(build("ltx-2", audio=False, fps=30))
    video = media.check_clip(made.path, name="clip", limits=media.MediaLimits())
    assert (video.has_audio, round(video.fps), made.sent["frame_rate"]) == (False, 30, 30)


def test_the_two_ltx_versions_are_told_apart_and_neither_rewrites_the_prompt(build, make):
    old, new = make(build("ltx-2")).sent, make(build("ltx-2.3")).sent
    assert (old["use_cross_timestep"], old["spatio_temporal_guidance_blocks"]) == (False, [29])
    assert "use_cross_timestep" not in new
    assert old["enable_prompt_enhancement"] is new["enable_prompt_enhancement"] is False


def test_wans_second_expert_has_its_own_guidance_until_the_profile_sets_one(build, make):
    usual = make(build("wan-a14b")).sent
    assert (usual["guidance_scale"], usual["guidance_scale_2"]) == (4, 3)
    assert "guidance_scale_2" not in make(build("wan-a14b", guidance_scale=1)).sent


def test_hunyuan_takes_guidance_through_its_guider(build, make):
    usual, unguided = make(build("hunyuan")), make(build("hunyuan", guidance_scale=1))
    assert (usual.sent["guidance_scale"], unguided.sent["guidance_scale"]) == (6, 1)
    assert usual.bytes != unguided.bytes


@pytest.mark.parametrize("family", ["wan2.1", "hunyuan"])
def test_a_cancel_stops_between_steps_and_leaves_the_pipeline_sound(build, make, family):
    generator, heard = build(family), []
    expected = make(generator).bytes

    def cancel(message):
        heard.append(message)
        raise CancelledError("The run has ended.")

    with pytest.raises(CancelledError):
        make(generator, on_progress=cancel)
    assert heard == ["Step 1 of 2"]
    assert make(generator).bytes == expected


def test_the_cosmos_guardrail_makes_refusals_of_prompts_and_of_videos(build, make, monkeypatch):
    generator = build("cosmos")
    with pytest.raises(RefusedError, match="blocked the prompt"):
        make(generator, prompt="Something forbidden")
    monkeypatch.setattr(Guardrail, "blocks_videos", True)
    with pytest.raises(RefusedError, match="blocked the generated video"):
        make(generator)


def test_cosmos_without_its_guardrail_gives_the_install_command(build, saved, monkeypatch):
    monkeypatch.setattr("auditor_generators.diffusers.generator.find_spec", lambda name: None)
    with pytest.raises(UnavailableError, match="Run: pip install cosmos_guardrail && "):
        build(model=str(saved("cosmos"))).check()


def test_cosmos_with_an_opencv_that_does_not_load_gives_the_cure(build, monkeypatch):
    generator = build("cosmos")
    monkeypatch.setitem(sys.modules, "cv2", None)
    with pytest.raises(UnavailableError, match=r"needs OpenCV.*opencv-python-headless$"):
        generator.check()


def test_hunyuan_makes_the_same_frames_without_a_mask(build, make, monkeypatch):
    import torch
    from diffusers.models.transformers.transformer_hunyuan_video15 import (
        HunyuanVideo15AttnProcessor2_0,
    )

    generator, masks = build("hunyuan"), []
    make(generator)
    warm, sampling = generator._loaded
    attend = torch.nn.functional.scaled_dot_product_attention

    def watched(*arguments, **keywords):
        masks.append(keywords.get("attn_mask"))
        return attend(*arguments, **keywords)

    def sample():
        masks.clear()
        frames = sampling.run(ORDER, Journal()).frames
        return frames, sum(mask.numel() for mask in masks if mask is not None)

    monkeypatch.setattr(torch.nn.functional, "scaled_dot_product_attention", watched)
    ours, our_masks = sample()
    for block in warm.pipeline.transformer.transformer_blocks:
        block.attn.set_processor(HunyuanVideo15AttnProcessor2_0())
    theirs, their_masks = sample()
    assert ours == pytest.approx(theirs, abs=1e-5)
    assert our_masks < their_masks


def test_an_attention_backend_is_set_and_recorded_or_refused_by_name(build, make):
    generator = build(attention="_native_math")
    assert make(generator).sent["attention"] == "_native_math"
    block = generator._loaded[0].pipeline.transformer.blocks[0]
    assert block.attn1.processor._attention_backend == "_native_math"
    with pytest.raises(UnavailableError, match=r"'flsh'.* must be one of"):
        make(build(attention="flsh"))


@pytest.mark.parametrize(
    ("family", "options", "advice"),
    [
        ("cosmos", {"num_frames": 8}, "Set num_frames = 9"),
        ("ltx-2", {"num_frames": 21}, "Set num_frames = 25"),
        ("wan-5b", {"size": "1280x720"}, 'Set size = "1280x704"'),
        ("wan2.1", {"size": "8x8"}, 'Set size = "16x16"'),
    ],
)
def test_a_shape_against_the_rules_is_refused_with_one_that_works(build, family, options, advice):
    with pytest.raises(UnavailableError, match=advice):
        build(family, **options).check()


def test_further_arguments_reach_the_pipeline_unless_it_has_none_such(build, make):
    made = make(build(arguments={"max_sequence_length": 4}))
    assert made.sent["max_sequence_length"] == 4
    assert made.bytes != make(build()).bytes
    with pytest.raises(UnavailableError, match="WanPipeline takes no shift"):
        make(build(arguments={"shift": 3}))


@pytest.mark.parametrize(
    ("pipeline", "problem"),
    [
        ("StableDiffusionPipeline", "does not make a video from a prompt alone"),
        ("WanImageToVideoPipeline", "does not make a video from a prompt alone"),
        ("HomeMadePipeline", "has no pipeline HomeMadePipeline"),
        (["pipeline", "HomeMadePipeline"], "never run"),
    ],
)
def test_a_folder_that_is_no_text_to_video_pipeline_of_diffusers_is_refused(
    build, make, saved, tmp_path, pipeline, problem
):
    folder = shutil.copytree(saved("wan2.1"), tmp_path / "other")
    index = json.loads((folder / "model_index.json").read_text())
    (folder / "model_index.json").write_text(json.dumps(index | {"_class_name": pipeline}))
    (folder / "pipeline.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    with pytest.raises(UnavailableError, match=problem):
        make(build(model=str(folder)))
    assert not (tmp_path / "ran").exists()


def test_diverged_weights_fail_the_clip_instead_of_making_a_black_one(build, make, tmp_path):
    from tests.support.tiny_pipelines import wan_transformer

    diverged = wan_transformer()
    diverged.proj_out.bias.data.fill_(float("nan"))
    diverged.save_pretrained(tmp_path / "diverged")
    with pytest.raises(AuditorError, match="not numbers"):
        make(build(checkpoint=str(tmp_path / "diverged")))


@pytest.mark.parametrize("family", ["wan2.1", "ltx-2", "cosmos"])
def test_the_dtype_of_a_gpu_runs_too_and_wans_decoder_stays_in_float32(build, make, family):
    import torch

    generator = build(family, dtype="bfloat16")
    assert make(generator).sent["dtype"] == "bfloat16"
    pipeline = generator._loaded[0].pipeline
    assert pipeline.transformer.proj_out.weight.dtype == torch.bfloat16
    assert pipeline.vae.dtype == (torch.float32 if family == "wan2.1" else torch.bfloat16)
