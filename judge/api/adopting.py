"""Adopting errata files, listing and withdrawing them, and the timelines that they make."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from judge.api.formats import Brought
from judge.faults import Fault, InputError, fault, line_of, quoted
from judge.games import GAMES
from judge.library.encode import encode
from judge.library.errata import Errata, read_errata
from judge.library.files import already_used
from judge.library.timeline import Timeline, timeline
from judge.names import fold, series, suggest
from judge.store import adopted
from judge.store.adopted import Copy


@dataclass(frozen=True, kw_only=True)
class AdoptedErrata:
    """An adopted errata file. If it cannot be read, `problem` says why and `name` is its file's."""

    name: str
    game: str | None = None
    effective: date | None = None
    in_force: bool = False
    cards: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    file: str
    problem: str | None = None


@dataclass(frozen=True, kw_only=True)
class ImportReport:
    """Counts of records, of which an errata file is one. `ids` is for rulings that were read."""

    added: int
    updated: int
    unchanged: int
    ids: tuple[str, ...]
    errata: tuple[AdoptedErrata, ...]


def timelines(copies: Iterable[Copy]) -> dict[str, Timeline]:
    """Each game's timeline. No verdict is given while a file that it may rest on is unreadable."""
    found: list[Errata] = []
    faults: list[Fault] = []
    for copy in copies:
        if isinstance(read := _read(copy), Errata):
            found.append(read)
        else:
            hint = f"Mend it, import it again, or run: judge withdraw {copy.path.stem}"
            faults += [*read, Fault("These adopted errata cannot be read.", hint, str(copy.path))]
    if faults:
        raise InputError(*faults)
    further = {game: [errata for errata in found if errata.game == game] for game in GAMES}
    return {game: Timeline(game, own) if own else timeline(game) for game, own in further.items()}


def adopt(home: Path, files: Sequence[Brought], today: date) -> ImportReport:
    brought = _by_name(files)
    with adopted.writing(home):
        kept = {copy.path: copy for copy in adopted.copies(home)}
        known = {path: one for path in kept if isinstance(one := _read(kept[path]), Errata)}
        homes = {errata.name.casefold(): path for path, errata in known.items()}
        coming = {homes.get(key) or adopted.path_for(home, key): brought[key] for key in brought}
        _refuse_clashes([known[path] for path in known if path not in coming], coming.values())
        texts = {
            path: one.text
            for path, one in coming.items()
            if path not in kept or kept[path].text != one.text
        }
        adopted.keep(texts)
    added = len(texts.keys() - kept.keys())
    return ImportReport(
        added=added,
        updated=len(texts) - added,
        unchanged=len(coming) - len(texts),
        ids=(),
        errata=tuple(_record(path, one.errata, today) for path, one in coming.items()),
    )


def listing(home: Path, today: date) -> list[AdoptedErrata]:
    records = (_record(copy.path, _read(copy), today) for copy in adopted.copies(home))
    return sorted(records, key=lambda one: (one.effective or date.max, one.name))


def withdraw(home: Path, name: str, today: date) -> AdoptedErrata:
    if not adopted.copies(home):
        raise fault(f"{quoted(name)} is not adopted.", "No errata are.")
    with adopted.writing(home):
        record = _named(name, listing(home, today), adopted.path_for(home, name))
        return replace(record, in_force=False, file=str(adopted.put_aside(Path(record.file))))


def _named(name: str, records: list[AdoptedErrata], usual: Path) -> AdoptedErrata:
    """The errata of a name, which still finds its file when the file cannot be read."""
    found = [one for one in records if one.name.casefold() == name.casefold()]
    found = found or [one for one in records if Path(one.file).stem in (name, usual.stem)]
    found = found or [one for one in records if fold(name) and fold(one.name) == fold(name)]
    if not found:
        hint = suggest(name, (one.name for one in records)) or 'See "judge imported".'
        raise fault(f"{quoted(name)} is not adopted.", hint)
    if found[1:]:
        files = series((Path(one.file).stem for one in found), "or")
        raise fault(f"{quoted(name)} is ambiguous.", f"Say {files}.")
    return found[0]


def _by_name(files: Iterable[Brought]) -> dict[str, Brought]:
    named: dict[str, Brought] = {}
    for one in files:
        name = one.errata.name
        if (first := named.setdefault(name.casefold(), one)).text != one.text:
            cause = already_used("name", name, first.path)
            raise InputError(Fault(cause, "Rename one.", str(one.path), line_of(name)))
    return named


def _refuse_clashes(staying: list[Errata], coming: Iterable[Brought]) -> None:
    """Nothing says which of two files of one day comes first, so they must not disagree."""
    others, faults = list(staying), []
    hint = 'Withdraw that, give this file its name to replace it, or change "effective".'
    for one in coming:
        for other in others:
            for what in _clashes(one.errata, other):
                cause = f"{quoted(other.name)} changes {what} differently on the same day."
                faults.append(Fault(cause, hint, str(one.path)))
        others.append(one.errata)
    if faults:
        raise InputError(*faults)


def _clashes(one: Errata, other: Errata) -> Iterator[str]:
    if (one.game, one.effective) == (other.game, other.effective):
        yield from (name for name, on in one.rules.items() if other.rules.get(name, on) != on)
        for name, erratum in one.cards.items():
            theirs = other.cards.get(name, erratum).fields
            shared = erratum.fields.keys() & theirs.keys()
            if any(encode(erratum.fields[field]) != encode(theirs[field]) for field in shared):
                yield name


def _read(copy: Copy) -> Errata | tuple[Fault, ...]:
    try:
        return copy.faults or read_errata(copy.path, copy.text)
    except InputError as error:
        return error.faults


def _record(path: Path, read: Errata | tuple[Fault, ...], today: date) -> AdoptedErrata:
    if not isinstance(read, Errata):
        return AdoptedErrata(name=path.stem, file=str(path), problem=str(read[0]))
    return AdoptedErrata(
        name=read.name,
        game=read.game,
        effective=read.effective,
        in_force=read.effective <= today,
        cards=tuple(read.cards),
        rules=tuple(read.rules),
        file=str(path),
    )
