"""Lets requests that ask the same at the same time share one answer, and never an old one."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

_Answer = TypeVar("_Answer")


@dataclass
class _Line(Generic[_Answer]):
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    begun: int = 0
    last: asyncio.Future[_Answer] | None = None


class Lines(Generic[_Answer]):
    """A line for each question, which lasts while anyone waits in it."""

    def __init__(self) -> None:
        self._lines: WeakValueDictionary[Hashable, _Line[_Answer]] = WeakValueDictionary()

    async def join(self, question: Hashable, work: Callable[[], Awaitable[_Answer]]) -> _Answer:
        """The answer, or the error, of work that was begun after this call."""
        line = self._lines.setdefault((asyncio.get_running_loop(), question), _Line())
        earlier = line.begun
        async with line.lock:
            if line.last is None or line.begun == earlier:
                line.begun, line.last = line.begun + 1, asyncio.ensure_future(work())
            return await asyncio.shield(line.last)
