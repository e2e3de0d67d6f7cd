"""A run's money. It is reserved before each paid call, and counts as spent from then on.

A reservation closes when the call's cost is known, which is 0 if the vendor turned it down. One
that stays open, because a reply was lost or a job gave no clip, is what is possibly spent.
"""

from typing import Any

from sqlalchemy import Connection, Engine, bindparam, select

from auditor.store import transitions
from auditor.store.dialects import insert_new
from auditor.store.tables import ReplyRow, ReservationRow, table_of

RESERVATION, REPLY = table_of(ReservationRow), table_of(ReplyRow)
#: The run's column for the most that each stage is known to cost.
PRICE_OF = {"generate": "clip_price", "judge": "verdict_price"}

_CLOSE = RESERVATION.delete().filter_by(id=bindparam("which")).returning(RESERVATION.c.dollars)


class Ledger:
    """Each method is one transaction, and is safe to repeat."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def reserve(self, row: ReservationRow) -> bool:
        """False once the cap is reached. So one call at most passes it, whoever is calling."""
        with self._engine.begin() as connection:
            run = transitions.lock_run(connection, row.run_id)
            if run.max_cost is None or run.spent < run.max_cost:
                enter(connection, row)
                return True
            if getattr(run, price := PRICE_OF[row.stage]) == 0:
                # Or the stage would pass for free, and its clip be queued again at once.
                transitions.set_run(connection, run.id, **{price: row.dollars})
            return connection.scalar(select(RESERVATION.c.id).filter_by(id=row.id)) is not None

    def owe(self, row: ReservationRow) -> None:
        """Enter a call that has been made already, or change what it may have cost."""
        with self._engine.begin() as connection:
            close(connection, row.run_id, row.id)
            enter(connection, row)

    def release(self, run_id: str, reservation_id: str) -> None:
        with self._engine.begin() as connection:
            close(connection, run_id, reservation_id)

    def for_video(self, run_id: str, clip_id: str) -> ReservationRow | None:
        """An open reservation for the clip's video. If there are several, any will do."""
        query = select(RESERVATION).filter_by(run_id=run_id, clip_id=clip_id, stage="generate")
        with self._engine.connect() as connection:
            row = connection.execute(query).first()
        return ReservationRow(**row._asdict()) if row else None

    def keep_reply(
        self, run_id: str, reply: ReplyRow, reservation_id: str | None, cost: float | None
    ) -> None:
        """Store a reply, and its cost in place of its reservation if that is known."""
        with self._engine.begin() as connection:
            transitions.lock_run(connection, run_id)
            is_new = insert_new(connection, REPLY, reply.model_dump())
            if cost is not None:
                closed = reservation_id is not None and close(connection, run_id, reservation_id)
                if is_new or closed:
                    book(connection, run_id, cost)

    def reply(self, clip_id: str, question: str) -> dict[str, Any] | None:
        query = select(REPLY.c.body).filter_by(clip_id=clip_id, question=question)
        with self._engine.connect() as connection:
            body: dict[str, Any] | None = connection.scalar(query)
        return body


def enter(connection: Connection, row: ReservationRow) -> None:
    if insert_new(connection, RESERVATION, row.model_dump()):
        book(connection, row.run_id, row.dollars, possibly=True)


def close(connection: Connection, run_id: str, reservation_id: str) -> bool:
    """Give a reservation's money back. False if it was not open."""
    transitions.lock_run(connection, run_id)
    if (dollars := connection.scalar(_CLOSE, {"which": reservation_id})) is None:
        return False
    book(connection, run_id, -dollars, possibly=True)
    return True


def book(connection: Connection, run_id: str, dollars: float, *, possibly: bool = False) -> None:
    run = transitions.lock_run(connection, run_id)
    totals = ("spent", "possibly_spent") if possibly else ("spent",)
    # Rounded, so that what is reserved and released leaves nothing behind.
    sums = {name: max(0, round(getattr(run, name) + dollars, 9)) for name in totals}
    transitions.set_run(connection, run_id, **sums)
