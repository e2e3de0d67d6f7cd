"""Attention for HunyuanVideo-1.5 whose memory grows with the clip, not with its square.

diffusers hides the prompt's padding with a mask of every token by every token, whatever the
backend. At 1280x720 and 121 frames that is 13 GB a copy, and the fast kernels take no such mask.
Leaving the padding out of the keys gives the same clip with no mask at all.
"""

from typing import Any


class UnpaddedAttention:
    """A processor of diffusers, for a batch of one: the pipeline runs each guidance pass alone."""

    #: Set by `set_attention_backend`.
    _attention_backend = None

    def __call__(
        self,
        attn: Any,
        hidden_states: Any,
        encoder_hidden_states: Any,
        attention_mask: Any,
        image_rotary_emb: Any,
    ) -> tuple[Any, Any]:
        import torch
        from diffusers.models.attention_dispatch import dispatch_attention_fn
        from diffusers.models.embeddings import apply_rotary_emb

        def heads(project: Any, tokens: Any) -> Any:
            return project(tokens).unflatten(2, (attn.heads, -1))

        def placed(tokens: Any) -> Any:
            return apply_rotary_emb(tokens, image_rotary_emb, sequence_dim=1)

        video, padded, [real] = hidden_states, encoder_hidden_states, attention_mask.bool()
        text = padded[:, real]
        of_video = (
            placed(attn.norm_q(heads(attn.to_q, video))),
            placed(attn.norm_k(heads(attn.to_k, video))),
            heads(attn.to_v, video),
        )
        of_text = (
            attn.norm_added_q(heads(attn.add_q_proj, text)),
            attn.norm_added_k(heads(attn.add_k_proj, text)),
            heads(attn.add_v_proj, text),
        )
        query, key, value = (torch.cat(pair, dim=1) for pair in zip(of_video, of_text, strict=True))
        mixed = dispatch_attention_fn(query, key, value, backend=self._attention_backend)
        video, text = mixed.flatten(2).to(query.dtype).split([video.shape[1], text.shape[1]], dim=1)
        repadded = torch.zeros_like(padded)
        repadded[:, real] = attn.to_add_out(text)
        return attn.to_out[0](video), repadded
