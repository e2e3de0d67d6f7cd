from functools import cache, partial
from itertools import count

import pytest

from auditor.ports import Order
from auditor_generators.diffusers import create
from tests.support import tiny_pipelines as tiny

SAVERS = {
    "wan2.1": tiny.save_tiny_wan,
    "wan-a14b": partial(tiny.save_tiny_wan, version="a14b"),
    "wan-5b": partial(tiny.save_tiny_wan, version="5b"),
    "ltx-2": tiny.save_tiny_ltx2,
    "ltx-2.3": partial(tiny.save_tiny_ltx2, version="2.3"),
    "hunyuan": tiny.save_tiny_hunyuan,
    "cosmos": tiny.save_tiny_cosmos,
    "cogvideox": tiny.save_tiny_cogvideox,
}


@pytest.fixture(scope="session")
def saved(tmp_path_factory):
    """A family's folder. Tests share it, so one that changes weights saves its own."""
    root = tmp_path_factory.mktemp("pipelines")
    return cache(lambda family: SAVERS[family](root / family))


@pytest.fixture
def build(saved, monkeypatch):
    def build(family="wan2.1", **options):
        if family == "cosmos":
            tiny.install_guardrail(monkeypatch)
        usual = {"size": "64x32", "steps": 2, "device": "cpu"}
        usual |= {} if "num_frames" in options else {"seconds": 0.25}
        usual |= {} if "model" in options else {"model": str(saved(family))}
        return create(usual | options, None)

    return build


class Work:
    def __init__(self, on_progress):
        self.said, self._on_progress = [], on_progress

    def progress(self, message):
        self.said.append(message)
        self._on_progress(message)


class Made:
    def __init__(self, path, generation, said):
        self.path, self.generation, self.said = path, generation, said
        self.bytes, self.sent, self.weights = path.read_bytes(), generation.sent, generation.weights
        self.loaded = any(message.startswith("Loading") for message in said)


@pytest.fixture
def make(tmp_path):
    numbers = count()

    def make(generator, prompt="A shogi game", seed=1, on_progress=lambda message: None, **more):
        path, work = tmp_path / f"clip{next(numbers)}.mp4", Work(on_progress)
        generation = generator.generate(Order(id="c", prompt=prompt, seed=seed, **more), path, work)
        return Made(path, generation, work.said)

    return make


@pytest.fixture(autouse=True)
def quick_unloading(monkeypatch):
    """A full collection takes half a second once torch is imported, and frees nothing here."""
    monkeypatch.setattr("auditor_generators.diffusers.warm.gc", type("gc", (), {"collect": tuple}))
