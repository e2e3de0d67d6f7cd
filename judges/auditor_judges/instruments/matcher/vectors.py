"""Keeps the embeddings of descriptions, since the bank's take minutes on a CPU.

Those of the built-in bank ship with the package. Every key covers the model's revision and the
exact wording, so a stale vector is never found: it is computed again and cached.
"""

import logging
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from auditor.base.digest import digest

logger = logging.getLogger(__name__)

#: Several wordings of one thing.
Concept = tuple[str, ...]
Vector = NDArray[np.float16]

SHIPPED = Path(__file__).with_name("shipped_vectors.npz")


class VectorStore:
    def __init__(self, revision: str, file: Path) -> None:
        self._revision, self._file = revision, file

    def key(self, concept: Concept) -> str:
        return digest([self._revision, concept])[:20]

    def get(self, concepts: Sequence[Concept]) -> dict[Concept, Vector]:
        keys = {concept: self.key(concept) for concept in concepts}
        found = {c: self.shipped[key] for c, key in keys.items() if key in self.shipped}
        with self._database() as database:
            for concept in keys.keys() - found.keys():
                query = "SELECT vector FROM vectors WHERE key = ?"
                if row := database.execute(query, [keys[concept]]).fetchone():
                    found[concept] = np.frombuffer(row[0], np.float16)
        return found

    def put(self, vectors: Mapping[Concept, NDArray[np.float32]]) -> dict[Concept, Vector]:
        """Returns the vectors as they will be read back, so that a first audit equals a second."""
        stored = {concept: vector.astype(np.float16) for concept, vector in vectors.items()}
        rows = [(self.key(concept), vector.tobytes()) for concept, vector in stored.items()]
        with self._database() as database:
            database.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", rows)
        return stored

    def ship(self, concepts: Sequence[Concept]) -> None:
        """Rewrite the package's file to hold these concepts, which must have been embedded."""
        vectors = {self.key(concept): vector for concept, vector in self.get(concepts).items()}
        keys = sorted(vectors)
        stacked = np.stack([vectors[key] for key in keys])
        np.savez_compressed(SHIPPED, revision=self._revision, keys=keys, vectors=stacked)

    @cached_property
    def shipped(self) -> dict[str, Vector]:
        if not SHIPPED.exists():
            return {}
        with np.load(SHIPPED) as file:
            if file["revision"] != self._revision:
                return {}
            return dict(zip(file["keys"].tolist(), file["vectors"], strict=True))

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        table = "CREATE TABLE IF NOT EXISTS vectors (key TEXT PRIMARY KEY, vector BLOB NOT NULL)"
        try:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            database = sqlite3.connect(self._file, timeout=60)
            database.execute(table)
        except (OSError, sqlite3.Error) as error:
            # Without a cache audits are slower, not wrong.
            logger.warning("Cannot use the cache %s: %s", self._file, error)
            database = sqlite3.connect(":memory:")
            database.execute(table)
        with closing(database), database:
            yield database
