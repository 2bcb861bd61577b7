"""A floor ruling's history, and what stands in it.

A ruling is a set of versions that only ever grows. Merging two copies is the union of their sets,
so neither the order of merges nor their number can matter. All else is worked out from the set.
"""

from __future__ import annotations

import datetime

from judge.frozen import frozen, frozen_keyed
from judge.games import MAIN_GAME
from judge.importers.fingerprints import identity


@frozen_keyed
class FloorVersion:
    """The whole of a floor ruling, as `by` left it at `time`, in place of those that it `replaces`.

    `date` is the day on which it was ruled. One that is `superseded_by` another is `withdrawn` too.
    """

    version: str
    replaces: tuple[str, ...] = ()
    time: str
    by: str | None = None
    game: str = MAIN_GAME
    question: str | None = None
    answer: str
    cards: tuple[str, ...] = ()
    event: str | None = None
    date: datetime.date | None = None
    approved_by: str | None = None
    withdrawn: bool = False
    superseded_by: str | None = None
    note: str | None = None

    def says(self) -> str | None:
        """Equal for two versions that a player could not tell apart."""
        return None if self.withdrawn else identity(self.question or "", self.answer)


@frozen
class EngineAnswer:
    """What the engine `says` on a `day`, "yes" or "no", to a question as it `understood` it."""

    says: str
    understood: str
    answer: str
    day: datetime.date


@frozen
class FloorHistory:
    """`versions` are oldest first."""

    id: str
    versions: tuple[FloorVersion, ...]

    def joined(self, *more: FloorVersion) -> FloorHistory:
        versions = sorted({*self.versions, *more}, key=lambda one: (one.time, repr(one)))
        return FloorHistory(self.id, tuple(versions))

    def latest(self) -> list[FloorVersion]:
        """The versions that none replaces. In a circle, which no judge writes, all of them."""
        replaced = {name for one in self.versions for name in one.replaces}
        return [one for one in self.versions if one.version not in replaced] or [*self.versions]

    def shown(self) -> FloorVersion:
        """The last version that stands. A withdrawal hides none that it did not replace."""
        latest = self.latest()
        return ([one for one in latest if not one.withdrawn] or latest)[-1]

    @property
    def conflict(self) -> tuple[FloorVersion, ...]:
        """The versions to choose from, if judges changed it differently, unaware of each other."""
        different = {one.says(): one for one in self.latest()}
        return tuple(different.values()) if len(different) > 1 else ()

    @property
    def made_by(self) -> str | None:
        return next((one.by for one in self.versions if one.by and not one.replaces), None)

    @property
    def approved_by(self) -> str | None:
        names = (one.approved_by for one in reversed(self.latest()))
        return None if self.conflict or self.withdrawn else next(filter(None, names), None)

    @property
    def withdrawn(self) -> bool:
        return self.shown().withdrawn

    @property
    def successors(self) -> tuple[str, ...]:
        """Two judges may each have superseded it, unaware of the other. The latest is first."""
        ids = (one.superseded_by for one in reversed(self.latest()))
        return tuple(dict.fromkeys(filter(None, ids))) if self.withdrawn else ()

    @property
    def superseded_by(self) -> str | None:
        return next(iter(self.successors), None)
