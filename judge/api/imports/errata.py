"""A user's errata files: reading one, and making sure that those adopted agree."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from judge.faults import Fault, InputError, fault, quoted
from judge.frozen import frozen_keyed
from judge.store.user.adoptions import Adoption
from judge.store.user.database import Played, RecordKind

if TYPE_CHECKING:
    from judge.library.cards import Pool
    from judge.library.errata import Errata
    from judge.store.user.queries import Stored

DRAFT = 'Start one with "judge card NAME --yaml".'


@frozen_keyed
class AdoptedErrata:
    """An adopted errata file. If this version cannot read it, `problem` says why."""

    name: str
    game: str
    effective: date | None = None
    in_force: bool = False
    cards: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    problem: str | None = None


def read_proposal(path: Path, game: str | None, text: str, pools: Callable[[str], Pool]) -> Errata:
    """A user's errata or card file. One that changes nothing must not pass for a harmless one."""
    from judge.library.errata import is_card_file, read_errata

    errata = read_errata(path, text, pools)
    if game not in (None, errata.game):
        raise fault(f"These errata are for {errata.game}, not {game}.", file=path)
    if is_card_file(text) and not errata.new:
        hint = f"Change those with an errata file. {DRAFT}"
        raise fault("The library has these cards already.", hint, file=path)
    if not (errata.cards or errata.rules or errata.edition or errata.new):
        raise fault('The file has no "cards" and no "rules".', DRAFT, file=path)
    return errata


def listing(played: Iterable[Played], today: date) -> list[AdoptedErrata]:
    """Oldest first, and then any that cannot be read."""
    found = []
    for file in (one for one in played if one.kind is RecordKind.ERRATA):
        try:
            found.append(described(_read(file), today))
        except InputError as error:
            found.append(
                AdoptedErrata(name=file.name, game=file.game, problem=str(error.faults[0]))
            )
    return sorted(found, key=lambda one: (one.effective or date.max, one.name))


def described(errata: Errata, today: date) -> AdoptedErrata:
    return AdoptedErrata(
        name=errata.name,
        game=errata.game,
        effective=None if errata.new else errata.effective,
        in_force=errata.effective <= today,
        cards=(*errata.cards, *errata.new),
        rules=tuple(errata.rules),
    )


def staying(played: Iterable[Played], coming: Iterable[Errata]) -> list[Errata]:
    """The adopted errata that none of those coming replaces."""
    names = {one.name.casefold() for one in coming}
    adopted = (one for one in played if one.kind is RecordKind.ERRATA)
    return [_read(one) for one in adopted if one.name.casefold() not in names]


def clashes(one: Errata, others: Iterable[Errata]) -> Iterator[Fault]:
    """Nothing says which of two files of one day comes first, so they must not disagree."""
    hint = 'Remove that, give this file its name to replace it, or change "effective".'
    for other in others:
        for what in _disputed(one, other):
            yield Fault(f"{quoted(other.name)} changes {what} differently on the same day.", hint)


def dropped(old: Stored, new: Errata) -> list[str]:
    """The cards and rules that a replaced file changed, and that its successor does not."""
    was = _replaced(old)
    names = (*was.cards, *was.rules) if was else ()
    return [name for name in names if name not in {*new.cards, *new.rules}]


def adoption(new: Errata, old: Stored | None, now: str) -> Adoption:
    """An edit to one card of a file is no answer to what was announced for the others since."""
    earlier = []
    if old and (was := _replaced(old)):
        for card in sorted(new.cards.keys() & was.cards.keys()):
            if was.cards[card].written == new.cards[card].written:
                earlier.append((str(card), Adoption.from_record(old).of(card)))
    return Adoption(game=new.game, name=new.name, moment=now, earlier=tuple(earlier))


def _replaced(old: Stored) -> Errata | None:
    try:
        return _read(Played(RecordKind.ERRATA, old.name, old.game, old.file or ""))
    except InputError:
        return None


def _read(file: Played) -> Errata:
    # Only a store with adopted errata pays for loading an engine.
    from judge.store.own_timeline import read_adopted

    return read_adopted(file)


def _disputed(one: Errata, other: Errata) -> Iterator[str]:
    if (one.game, one.effective) == (other.game, other.effective):
        yield from (name for name, on in one.rules.items() if other.rules.get(name, on) != on)
        for name, erratum in one.cards.items():
            theirs = other.cards.get(name, erratum).written
            if any(theirs.get(key, value) != value for key, value in erratum.written.items()):
                yield name
