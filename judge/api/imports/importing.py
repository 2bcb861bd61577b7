"""Importing: everything is read, then stored in one transaction, then reported on."""

from __future__ import annotations

import gc
import os
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from judge.api.imports import storing
from judge.api.imports.floor_checks import check_floor
from judge.api.imports.floor_rulings import superseding_each_other
from judge.api.imports.import_report import Behind, Doubted, ImportReport
from judge.api.imports.reading import ImportReader
from judge.api.imports.storing import MAX_NAMED
from judge.faults import quoted
from judge.importers.fingerprints import fingerprint
from judge.importers.records import BanList, CardText, ErratumText, RulingText
from judge.names import series
from judge.store.floor_records import FloorHistory
from judge.store.opening import Opener
from judge.store.reading import Store

if TYPE_CHECKING:
    from judge.api.replays.card_readings import CardReading

Target = str | os.PathLike[str]


def import_targets(
    opener: Opener, targets: Iterable[Target], game: str | None, leave_out: Iterable[Target]
) -> ImportReport:
    read = ImportReader(game, [os.fspath(one) for one in leave_out], opener.today)
    with _without_collections():
        for target in targets:
            read.read(os.fspath(target))
        read.finish(opener.home)
        with closing(opener.as_shipped()) as library:
            taken = Store(library, read.today).ruling_ids()
        report = storing.store(read, opener.home, taken)
        records = [record for file in read.files for record in file.records]
        # The first look indexes the new records, so that the next search need not.
        report = opener.look(lambda store: _reviewed(report, records, store, opener.home))
    # New errata may turn the engine's answer to any floor ruling.
    disputed = check_floor(opener, None if report.errata else set(report.ids))
    return replace(report, notes=(*report.notes, *disputed))


@contextmanager
def _without_collections() -> Iterator[None]:
    """An import makes millions of objects and next to no cycles, so collecting only costs time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def _reviewed(
    report: ImportReport, records: list[object], store: Store, home: Path
) -> ImportReport:
    errata = [one for one in records if isinstance(one, ErratumText)]
    named = {(one.game, n) for one in records if isinstance(one, RulingText) for n in one.cards}
    banned = {(one.game, b.card) for one in records if isinstance(one, BanList) for b in one.bans}
    floor = [one.id for one in records if isinstance(one, FloorHistory)]
    circular = superseding_each_other(home, floor) if floor else set()
    changed = {
        card: None for one in errata for card in _only(store.cards_named(one.card, one.game))
    }
    on_them = dict.fromkeys(id for card in changed for id in store.rulings_on(*card))
    names = {name for _, name in changed}
    doubts = (
        (one, {c.name: None for c in one.reread if c.name in names})
        for one in map(store.ruling, on_them)
    )
    return replace(
        report,
        notes=(*report.notes, *_unlinked(named, store), *_unknown_bans(banned, store)),
        conflicts=tuple(
            id for id in dict.fromkeys(floor) if id in circular or _is_disputed(id, store)
        ),
        readings=_readings(records, store),
        tied=len(store.copies().intersection(report.ids)),
        behind=(
            *dict.fromkeys(one for erratum in errata for one in _behind(erratum, store)),
            *_behind_card_data(records, store),
        ),
        reread=tuple(
            Doubted(id=one.id, question=one.question, cards=tuple(cards), imported=one.imported)
            for one, cards in doubts
            if cards
        ),
    )


def _readings(records: list[object], store: Store) -> tuple[CardReading, ...]:
    texts = [one for one in records if isinstance(one, CardText | ErratumText)]
    if not (texts and store.has_readings()):
        return ()
    from judge.api.replays.card_readings import readings_of
    from judge.store.library import Library

    return tuple(readings_of(texts, Library.of(store)))


def _behind_card_data(records: list[object], store: Store) -> Iterator[Behind]:
    for game in {one.game for one in records if isinstance(one, CardText)}:
        yield from (Behind(card, why) for card, why in store.unplayed_card_data(game))


def _is_disputed(id: str, store: Store) -> bool:
    ruling = store.ruling(id) if store.ruling_named(id) else None
    return bool(ruling and ruling.floor and (ruling.floor.conflict or ruling.conflicts_with))


def _unknown_bans(banned: set[tuple[str, str]], store: Store) -> Iterator[str]:
    lost = [pair for pair in sorted(banned) if not _only(store.cards_named(pair[1], pair[0]))]
    for game, name in lost[:MAX_NAMED]:
        yield f"No card shows the ban of {quoted(name)}. {_no_one_card(game, name, store)}"


def _only(cards: list[tuple[str, str]]) -> list[tuple[str, str]]:
    return cards if len(cards) == 1 else []


def _behind(erratum: ErratumText, store: Store) -> Iterator[Behind]:
    if not (found := _only(store.cards_named(erratum.card, erratum.game))):
        yield Behind(erratum.card, _no_one_card(erratum.game, erratum.card, store))
        return
    card, mark = store.bare_card(*found[0]), fingerprint(erratum.new)
    if not any(one.caught_up for one in card.announcements if one.fingerprint == mark):
        yield Behind(card.name, card.unplayed or "We have not caught up with this wording.")
    elif not card.supported:
        yield Behind(card.name, "The erratum is known, but the card's behaviour is unsupported.")


def _unlinked(named: set[tuple[str, str]], store: Store) -> Iterator[str]:
    lost = [pair for pair in sorted(named) if not _only(store.cards_named(pair[1], pair[0]))]
    ids = [pair for pair in lost if len(pair[1]) == 36 and pair[1].count("-") == 4]
    if ids:
        yield f"Cards known only by id: {len(ids):,}. To link them, import MTGJSON's card data."
    lost = sorted(set(lost) - set(ids))
    for game, name in lost[:MAX_NAMED]:
        yield f"No ruling is linked to {quoted(name)}. {_no_one_card(game, name, store)}"
    if lost[MAX_NAMED:]:
        yield f"Nor to {len(lost) - MAX_NAMED:,} more names."


def _no_one_card(game: str, name: str, store: Store) -> str:
    if titles := store.namesakes(name, game):
        return f"It could be {series(map(quoted, titles), 'or')}."
    return "No card has that name."
