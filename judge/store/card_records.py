"""What a look-up of a card returns, as of one day."""

from __future__ import annotations

from datetime import date

from judge.frozen import frozen, frozen_keyed
from judge.store.records import Announcement, Change, Ruling, Source


@frozen
class Ban:
    """`card` is "banned" or "restricted" in `format`. No verdict depends on it.

    An imported list is its `source`. That may not give the day from which it is `effective`, but
    only a day `by` which it was, or none.
    """

    card: str
    format: str
    effective: date | None
    note: str
    status: str = "banned"
    by: date | None = None
    source: str | None = None

    def applies_on(self, day: date) -> bool:
        return (self.effective or self.by or day) <= day

    def label(self, day: date) -> str:
        return self.status.capitalize() if self.applies_on(day) else f"To be {self.status}"

    def sentence(self, day: date) -> str:
        where = f"{self.format} {self.when(day)}".strip()
        return f"{self.card} is {self.label(day).lower()} in {where}. {self.note}".strip()

    def when(self, day: date) -> str:
        if self.effective:
            return f"{'since' if self.effective <= day else 'from'} {self.effective}"
        return f"by {self.by}" if self.by else ""


@frozen
class BanCoverage:
    """A format whose list began on `since`. It speaks of every card, or of so many `cards`."""

    format: str
    since: date | None
    cards: int | None


@frozen
class OfficialText:
    """A card's imported wording. It `may_be_old` if an erratum that we know of could be newer."""

    text: str
    source: Source
    may_be_old: bool


@frozen_keyed
class CardListing:
    name: str
    game: str
    set: str
    type: str
    supported: bool
    why_unsupported: str | None = None


@frozen_keyed
class Card(CardListing):
    """A card as the engine plays it, in our words, with any `official` text imported.

    It can be called not banned only in `ban_formats`, whose lists we hold.
    """

    as_of: date
    other_names: tuple[str, ...] = ()
    facts: dict[str, str]
    abilities: tuple[str, ...] = ()
    errata: tuple[Change, ...] = ()
    bans: tuple[Ban, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    official: OfficialText | None = None
    announcements: tuple[Announcement, ...] = ()
    unplayed: str | None = None
    compiled: bool = False
    # A look-up does not compile it, so it is not `supported` here, though a board may play it.
    read_on_demand: bool = False
    ban_formats: tuple[str, ...] = ()

    @property
    def banned_in(self) -> tuple[str, ...]:
        """The formats in which a ban is in force."""
        return self._formats("banned")

    @property
    def restricted_in(self) -> tuple[str, ...]:
        return self._formats("restricted")

    def _formats(self, status: str) -> tuple[str, ...]:
        in_force = (ban for ban in self.bans if ban.applies_on(self.as_of))
        return tuple(ban.format for ban in in_force if ban.status == status)
