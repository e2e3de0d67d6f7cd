"""Draws several clips of one prompt with a diffusers pipeline, and keeps the most faithful.

python examples/best_of_n.py "Two players move pieces on a shogi board in Japan" best.mp4
"""

import argparse
import json
from pathlib import Path

import numpy as np
import torch
from diffusers import DiffusionPipeline

from auditor import AuditorError, Reward, media


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prompt")
    parser.add_argument("file", type=Path, help="the MP4 file to write")
    parser.add_argument("-n", type=int, default=4, help="how many clips to draw")
    parser.add_argument("--model", default="Wan-AI/Wan2.1-T2V-1.3B-Diffusers")
    parser.add_argument("--fps", type=float, default=16, help="the model's frame rate")
    parser.add_argument(
        "--call", type=json.loads, default={}, help="the pipeline's options, as JSON"
    )
    given = parser.parse_args(arguments)

    reward = Reward()
    device = "cuda" if torch.cuda.is_available() else "cpu"
    dtype = torch.bfloat16 if device == "cuda" else torch.float32
    dtypes = {"default": dtype, "vae": torch.float32}
    pipeline = DiffusionPipeline.from_pretrained(given.model, dtype=dtypes).to(device)
    videos = [
        pipeline(
            prompt=given.prompt,
            generator=torch.Generator().manual_seed(seed),
            output_type="np",
            **given.call,
        ).frames[0]
        for seed in range(given.n)
    ]

    rewards = reward(given.prompt, videos, fps=given.fps)

    for seed, value in enumerate(rewards):
        print(f"seed {seed}: {value:.2f}")
    best = int(np.argmax(rewards))
    media.write_clip((videos[best] * 255).round().astype(np.uint8), given.file, fps=given.fps)
    print(f"Wrote seed {best} to {given.file}.")


if __name__ == "__main__":
    try:
        main()
    except AuditorError as error:
        raise SystemExit(f"Error: {error}") from None
