"""Joins the calls that several threads make of one model into batches."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

Item = TypeVar("Item")
Rows = NDArray[np.float32]


class Batcher(Generic[Item]):
    """Whoever gets the model takes along all that is waiting. A lone caller never waits."""

    def __init__(self, run: Callable[[Sequence[Item]], Rows]) -> None:
        self._run, self._turn = run, threading.Lock()
        self._waiting: list[tuple[Sequence[Item], Future[Rows]]] = []

    def __call__(self, items: Sequence[Item]) -> Rows:
        own: Future[Rows] = Future()
        self._waiting.append((items, own))
        with self._turn:
            if not own.done():
                self._serve([self._waiting.pop(0) for _ in range(len(self._waiting))])
        return own.result()

    def _serve(self, calls: Sequence[tuple[Sequence[Item], Future[Rows]]]) -> None:
        try:
            rows = self._run([item for items, _ in calls for item in items])
        except BaseException as error:
            for _, future in calls:
                future.set_exception(error)
            return
        ends = np.cumsum([len(items) for items, _ in calls])[:-1]
        for (_, future), part in zip(calls, np.split(rows, ends), strict=True):
            future.set_result(part)
