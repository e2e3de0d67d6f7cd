"""The kinds of work that a process can be asked to do, and the order in which it is done."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from enum import IntEnum
from typing import Literal, get_args

from auditor.errors import InputError

#: Generating on this machine, calls to other programs, and judging on this machine.
Queue = Literal["gpu", "hosted", "judging"]
QUEUES: tuple[Queue, ...] = get_args(Queue)

_EPOCH = datetime(2026, 1, 1)
_AGE_BITS = 29


class Priority(IntEnum):
    """Whoever is waiting for an answer goes first."""

    AUDIT = 0
    CHECK = IMPROVEMENT = 1
    SUITE = 2
    SCHEDULED = 3


def parse_queues(names: Iterable[str]) -> tuple[Queue, ...]:
    """Names, which may be joined by commas. `none` adds no queue."""
    given = {part.strip().lower() for name in names for part in name.split(",")}
    if unknown := sorted(given - {*QUEUES, "none"}):
        raise InputError(f"There is no queue {unknown[0]!r}. Choose among {', '.join(QUEUES)}.")
    return tuple(queue for queue in QUEUES if queue in given)


#: DBOS limits every partition of a queue alike, so there is a hosted queue for each limit, with a
#: partition for each vendor. Their names are then known before any run is.
HOSTED_LIMITS = range(1, 1025)


def hosted_queue(limit: int) -> str:
    return f"hosted-{min(limit, HOSTED_LIMITS[-1])}"


def limit_of(name: str) -> int | None:
    """How many clips each vendor on a DBOS queue is given at once. None unless it is hosted."""
    return int(name.removeprefix("hosted-")) if name.startswith("hosted-") else None


def schedule_queue(schedule: str) -> str:
    """Each has its own, so that only a process which has the schedule keeps it."""
    return f"schedule-{schedule}"


def listened(queues: Sequence[Queue], schedules: Iterable[str]) -> list[str]:
    """The DBOS queues behind these kinds of work."""
    hosted = map(hosted_queue, HOSTED_LIMITS if "hosted" in queues else ())
    return [*(q for q in queues if q != "hosted"), *hosted, *map(schedule_queue, schedules)]


def rank(priority: int, created_at: datetime) -> int:
    """A run's place in every queue, in DBOS's 31 bits: by `Priority`, and then oldest first."""
    age = max(0, int((created_at - _EPOCH).total_seconds()) // 4)
    return priority << _AGE_BITS | min(age, 2**_AGE_BITS - 2) + 1


def priority_of(rank: int) -> int:
    """The `Priority` that a rank was made from."""
    return rank >> _AGE_BITS
