"""Real diffusers pipelines with tiny random weights, saved as folders that a profile can name.

They keep their family's frame and size rules. A size of 64x32 suits them all.
"""

import sys
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType

import torch

WIDTH = 16
CHAT_TEMPLATE = (
    "{% for m in messages %}{% if m.content is string %}{{ m.content }}"
    "{% else %}{{ m.content[0].text }}{% endif %}{% endfor %}"
)


def save_tiny_wan(folder, *, seed=0, version="2.1"):
    """`version` is "2.1", "a14b" (two experts) or "5b"."""
    from diffusers import UniPCMultistepScheduler, WanPipeline
    from transformers import UMT5Config, UMT5EncoderModel

    torch.manual_seed(seed)
    pipeline = WanPipeline(
        tokenizer=_tokenizer(),
        text_encoder=UMT5EncoderModel(UMT5Config(**_T5)),
        vae=_wan_vae(patched=version == "5b"),
        scheduler=UniPCMultistepScheduler(**_FLOW),
        transformer=wan_transformer(),
        transformer_2=wan_transformer() if version == "a14b" else None,
        boundary_ratio=0.875 if version == "a14b" else None,
        expand_timesteps=version == "5b",
    )
    return _save(pipeline, folder)


def wan_transformer(**changes):
    from diffusers import WanTransformer3DModel

    config = {"num_attention_heads": 2, "attention_head_dim": 12, "num_layers": 1, "ffn_dim": 24}
    config |= {"in_channels": 4, "out_channels": 4, "text_dim": WIDTH, "freq_dim": 16}
    return WanTransformer3DModel(**config | changes)


def save_tiny_ltx2(folder, *, version="2"):
    """`version` is "2" or "2.3", which has gated attention and a bandwidth-extending vocoder."""
    import diffusers
    from diffusers.pipelines.ltx2.vocoder import LTX2Vocoder, LTX2VocoderWithBWE
    from transformers import Gemma3Config, Gemma3ForConditionalGeneration

    torch.manual_seed(0)
    new = version == "2.3"
    vision = {"hidden_size": 8, "intermediate_size": 8, "num_hidden_layers": 1}
    vision |= {"num_attention_heads": 1, "image_size": 8, "patch_size": 4}
    gemma = Gemma3Config(
        text_config=_DECODER | {"num_hidden_layers": 1, "head_dim": 8},
        vision_config=vision,
        mm_tokens_per_image=4,
    )
    connectors = {
        "caption_channels": WIDTH,
        "text_proj_in_factor": 2,
        "per_modality_projections": new,
    }
    for track in ("video", "audio"):
        connectors |= {
            f"{track}_connector_num_attention_heads": 2,
            f"{track}_connector_attention_head_dim": 8,
            f"{track}_connector_num_layers": 1,
            f"{track}_connector_num_learnable_registers": None,
            f"{track}_hidden_dim": WIDTH,
        }
    transformer = {"caption_channels": WIDTH, "num_layers": 1, "use_prompt_embeddings": not new}
    for track in ("", "audio_"):
        transformer |= {
            f"{track}in_channels": 8,
            f"{track}out_channels": 8,
            f"{track}num_attention_heads": 2,
            f"{track}attention_head_dim": 8,
            f"{track}cross_attention_dim": WIDTH,
            f"{track}gated_attn": new,
            f"{track}cross_attn_mod": new,
        }
    vocoder = {"in_channels": 32, "hidden_channels": 64}
    vocoder |= {"resnet_kernel_sizes": [3], "resnet_dilations": [[1]]}
    widened = {f"bwe_{name}": value for name, value in vocoder.items()} | {"num_mel_channels": 16}
    pipeline = diffusers.LTX2Pipeline(
        scheduler=diffusers.FlowMatchEulerDiscreteScheduler(),
        vae=diffusers.AutoencoderKLLTX2Video(
            latent_channels=8,
            block_out_channels=(8, 16, 32, 64),
            decoder_block_out_channels=(8, 16, 32),
            layers_per_block=(1,) * 5,
            decoder_layers_per_block=(1,) * 4,
            decoder_spatial_padding_mode="zeros",
            spatial_compression_ratio=32,
            temporal_compression_ratio=8,
        ),
        audio_vae=diffusers.AutoencoderKLLTX2Audio(
            base_channels=8, num_res_blocks=1, latent_channels=2, mel_bins=16
        ),
        text_encoder=Gemma3ForConditionalGeneration(gemma),
        tokenizer=_tokenizer(),
        connectors=diffusers.LTX2TextConnectors(**connectors),
        transformer=diffusers.LTX2VideoTransformer3DModel(**transformer, perturbed_attn=new),
        vocoder=LTX2VocoderWithBWE(**vocoder, **widened) if new else LTX2Vocoder(**vocoder),
    )
    # These are zero until trained, which would cut the sound off from the seed.
    pipeline.audio_vae.latents_std.fill_(1)
    return _save(pipeline, folder)


def save_tiny_hunyuan(folder):
    import diffusers
    from transformers import Qwen2_5_VLTextConfig, Qwen2_5_VLTextModel, T5Config, T5EncoderModel

    torch.manual_seed(0)
    pipeline = diffusers.HunyuanVideo15Pipeline(
        text_encoder=Qwen2_5_VLTextModel(Qwen2_5_VLTextConfig(**_qwen_text())),
        tokenizer=_tokenizer(),
        text_encoder_2=T5EncoderModel(T5Config(**_T5)),
        tokenizer_2=_tokenizer(),
        transformer=diffusers.HunyuanVideo15Transformer3DModel(
            in_channels=9,
            out_channels=4,
            num_attention_heads=1,
            attention_head_dim=8,
            num_layers=1,
            num_refiner_layers=1,
            text_embed_dim=WIDTH,
            text_embed_2_dim=WIDTH,
            image_embed_dim=8,
            rope_axes_dim=(2, 2, 4),
            target_size=64,
            task_type="t2v",
        ),
        vae=diffusers.AutoencoderKLHunyuanVideo15(
            latent_channels=4, block_out_channels=(8,) * 5, layers_per_block=1
        ),
        scheduler=diffusers.FlowMatchEulerDiscreteScheduler(shift=7.0),
        guider=diffusers.ClassifierFreeGuidance(guidance_scale=6.0),
    )
    return _save(pipeline, folder)


def save_tiny_cosmos(folder):
    """Running it needs `install_guardrail`."""
    import diffusers
    from transformers import Qwen2_5_VLConfig, Qwen2_5_VLForConditionalGeneration

    torch.manual_seed(0)
    vision = {"depth": 1, "hidden_size": 8, "intermediate_size": 8, "num_heads": 1}
    qwen = Qwen2_5_VLConfig(
        text_config=_qwen_text(), vision_config=vision | {"out_hidden_size": WIDTH}
    )
    pipeline = diffusers.Cosmos2_5_PredictBasePipeline(
        text_encoder=Qwen2_5_VLForConditionalGeneration(qwen),
        tokenizer=_tokenizer(),
        transformer=diffusers.CosmosTransformer3DModel(
            in_channels=5,
            out_channels=4,
            num_attention_heads=2,
            attention_head_dim=12,
            num_layers=1,
            text_embed_dim=2 * WIDTH,
            adaln_lora_dim=4,
            extra_pos_embed_type=None,
        ),
        vae=_wan_vae(),
        scheduler=diffusers.UniPCMultistepScheduler(**_FLOW),
        safety_checker=Guardrail(),
    )
    pipeline.register_modules(safety_checker=None)
    return _save(pipeline, folder)


def save_tiny_cogvideox(folder):
    """A pipeline outside the families that have presets."""
    import diffusers
    from transformers import T5Config, T5EncoderModel

    torch.manual_seed(0)
    pipeline = diffusers.CogVideoXPipeline(
        tokenizer=_tokenizer(),
        text_encoder=T5EncoderModel(T5Config(**_T5)),
        vae=diffusers.AutoencoderKLCogVideoX(
            block_out_channels=(4,) * 4, latent_channels=4, layers_per_block=1, norm_num_groups=2
        ),
        transformer=diffusers.CogVideoXTransformer3DModel(
            num_attention_heads=1,
            attention_head_dim=16,
            in_channels=4,
            out_channels=4,
            time_embed_dim=4,
            text_embed_dim=WIDTH,
            num_layers=1,
            sample_width=8,
            sample_height=4,
            sample_frames=9,
        ),
        scheduler=diffusers.CogVideoXDDIMScheduler(),
    )
    return _save(pipeline, folder)


class Guardrail(torch.nn.Module):
    """Stands in for NVIDIA's checker, whose models are large and gated.

    Like that one, it asks its first model for a `device`, which the model does not have.
    """

    dtype, blocks_videos = torch.float32, False

    def __init__(self):
        super().__init__()
        self.nn_models = [torch.nn.Module()]

    @property
    def device(self):
        return self.nn_models[0].device

    def to(self, device=None, dtype=None):
        pass

    def check_text_safety(self, prompt):
        return "forbidden" not in prompt

    def check_video_safety(self, frames):
        return None if self.blocks_videos else frames


def install_guardrail(monkeypatch):
    from diffusers.pipelines.cosmos import pipeline_cosmos2_5_predict

    package = ModuleType("cosmos_guardrail")
    package.__spec__ = ModuleSpec(package.__name__, None)
    monkeypatch.setitem(sys.modules, package.__name__, package)
    monkeypatch.setattr(pipeline_cosmos2_5_predict, "CosmosSafetyChecker", Guardrail)


_T5 = {"vocab_size": 384, "d_model": WIDTH, "d_kv": 8, "d_ff": 16, "num_layers": 1, "num_heads": 1}
_DECODER = {"vocab_size": 384, "hidden_size": WIDTH, "intermediate_size": 16}
_DECODER |= {"num_attention_heads": 2, "num_key_value_heads": 1}
_FLOW = {"prediction_type": "flow_prediction", "use_flow_sigmas": True, "flow_shift": 3.0}


def _qwen_text():
    rope = {"rope_type": "default", "rope_theta": 10_000.0, "mrope_section": [1, 1, 2]}
    tokens = {"bos_token_id": 0, "eos_token_id": 1}
    return _DECODER | tokens | {"num_hidden_layers": 2, "rope_parameters": rope}


def _tokenizer():
    from transformers import ByT5Tokenizer

    return ByT5Tokenizer(chat_template=CHAT_TEMPLATE)


def _wan_vae(patched=False):
    from diffusers import AutoencoderKLWan

    config = {"base_dim": 4, "z_dim": 4, "dim_mult": [1, 1, 1, 1], "num_res_blocks": 1}
    config |= {"latents_mean": [0.0] * 4, "latents_std": [1.0] * 4}
    if patched:
        config |= {"patch_size": 2, "in_channels": 12, "out_channels": 12}
        config |= {"is_residual": True, "scale_factor_spatial": 16}
    return AutoencoderKLWan(**config)


def _save(pipeline, folder):
    pipeline.save_pretrained(str(folder))
    return Path(folder)
