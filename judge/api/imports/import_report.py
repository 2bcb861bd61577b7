"""What an import returns."""

from __future__ import annotations

from typing import TYPE_CHECKING

from judge.api.imports.errata import AdoptedErrata
from judge.api.imports.listing import ListedRecord
from judge.frozen import frozen, frozen_keyed

if TYPE_CHECKING:
    from judge.api.replays.card_readings import CardReading


@frozen_keyed
class ImportedFile:
    """One file or page, with how many records of each kind it held."""

    place: str
    format: str
    counts: dict[str, int]


@frozen
class Behind:
    """A card in an imported announcement whose new wording the engine does not play, and why."""

    card: str
    reason: str


@frozen_keyed
class Doubted:
    """A ruling on `cards` whose errata it may not have taken into account."""

    id: str
    question: str | None
    cards: tuple[str, ...]
    imported: bool


@frozen_keyed
class ImportReport:
    """Counts of records: rulings, rules, cards, announced errata and adopted errata files.

    `ids` has each ruling that was read, in order. `tied` counts those that the library restates.
    What was `replaced` is kept in the folder `copy`. `conflicts` has the ids of floor rulings on
    which judges disagree.
    """

    added: int
    updated: int
    unchanged: int
    ids: tuple[str, ...]
    files: tuple[ImportedFile, ...]
    errata: tuple[AdoptedErrata, ...]
    notes: tuple[str, ...]
    replaced: tuple[ListedRecord, ...] = ()
    copy: str | None = None
    conflicts: tuple[str, ...] = ()
    tied: int = 0
    behind: tuple[Behind, ...] = ()
    reread: tuple[Doubted, ...] = ()
    readings: tuple[CardReading, ...] = ()
