"""From every value ever given to the ones that stand, and what each may be used for."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import prod

from more_itertools import map_reduce
from sqlalchemy import Connection

from auditor.domain.markets import NO_MARKET
from auditor.store import campaigns, ratings
from auditor.store.rating_tables import CampaignRow, RatingRow
from auditor.trust.ratings.records import SIGNED_OFF, Rating
from auditor.trust.ratings.roster import Clip, Roster

#: A run can gain clips after a sample was drawn, as by a retry. The sample still stands for the
#: run while it was drawn from this share of them.
_STILL_COVERS = 0.95

#: A subject, a rater and a dimension.
Key = tuple[str, str, str]


@dataclass(frozen=True, slots=True)
class CurrentRating:
    """The value that stands for one subject, rater and dimension."""

    row: RatingRow
    #: The other values that this rater gave, oldest first.
    others: Sequence[RatingRow]
    comment: str | None
    random: bool
    inclusion: float | None

    def of(self, clip: Clip) -> Rating:
        """As a rating of that clip, which is its subject in some run."""
        return Rating(
            clip=clip.id,
            rater=self.row.rater,
            dimension=self.row.dimension,
            rating=self.row.rating,
            market=clip.market,
            generator=clip.generator,
            comment=self.comment,
            random=self.random,
            picked=self.row.picked,
            inclusion=self.inclusion,
        )


def current_in(connection: Connection, roster: Roster) -> dict[Key, CurrentRating]:
    rows = [r for r in ratings.of_run(connection, roster.run.id) if r.subject in roster.by_subject]
    return current_among(connection, rows, roster)


def current_among(
    connection: Connection, rows: Iterable[RatingRow], roster: Roster | None
) -> dict[Key, CurrentRating]:
    """`rows` come oldest first. Without a roster, each is as random as it was said to be."""
    histories = map_reduce(rows, lambda row: (row.subject, row.rater, row.dimension))
    chosen = {key: _latest(history, roster) for key, history in histories.items()}
    comments = campaigns.comments(connection) if any(r.seat_id for r in chosen.values()) else {}
    used = {row.campaign_id for history in histories.values() for row in history}
    draws = {
        campaign.seed: campaign
        for campaign in sorted(
            campaigns.find(connection, CampaignRow), key=lambda campaign: campaign.inclusion or 0
        )
        if campaign.id in used and campaign.inclusion and _covers(campaign, roster)
    }
    return {
        key: CurrentRating(
            row,
            [other for other in histories[key] if other is not row],
            comments.get(row.seat_id) if row.seat_id else row.comment,
            _is_random(row, roster),
            _inclusion(row, draws) if _is_random(row, roster) else None,
        )
        for key, row in chosen.items()
    }


def _latest(history: Sequence[RatingRow], roster: Roster | None) -> RatingRow:
    # Were a sign-off to replace a blind rating, validation would lose the judge's false alarms.
    history = [row for row in history if row.source != SIGNED_OFF] or history
    # Were a review to replace a sampled rating, the sample would lose its doubtful clips.
    unreviewed = [row for row in history if not row.picked]
    return unreviewed[-1] if unreviewed and _is_random(unreviewed[-1], roster) else history[-1]


def _is_random(row: RatingRow, roster: Roster | None) -> bool:
    return row.random and _covers(row, roster)


def _covers(sample: RatingRow | CampaignRow, roster: Roster | None) -> bool:
    if roster is None or sample.frame == roster.frame:
        return True
    size = sample.frame_size or 0
    return sample.run_id == roster.run.id and size >= _STILL_COVERS * len(roster.clips)


def _inclusion(row: RatingRow, draws: Mapping[int, CampaignRow]) -> float | None:
    """Campaigns with different seeds draw independently, and any could have drawn the clip."""
    chances = [
        campaign.inclusion or 0
        for campaign in draws.values()
        if row.dimension in campaign.dimensions
        and (not campaign.markets or (row.market or NO_MARKET) in campaign.markets)
    ]
    if row.campaign_id is None or len(chances) < 2:
        return row.inclusion
    return 1 - prod(1 - chance for chance in chances)
