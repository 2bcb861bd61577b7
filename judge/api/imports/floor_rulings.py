"""Recording and correcting the rulings that are made on the floor."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

from judge.api.lookups import naming
from judge.dates import check_is_past, read_date
from judge.faults import InputError, fault, quoted
from judge.frozen import frozen
from judge.games import MAIN_GAME
from judge.names import series, storable, suggest
from judge.store.floor_records import FloorHistory, FloorVersion
from judge.store.opening import Opener
from judge.store.reading import Store
from judge.store.user import database, saving_floor
from judge.store.user.database import DISPLACED, RecordKind
from judge.store.user.floor_format import MAX_LENGTH
from judge.store.user.queries import Records, records_in
from judge.store.user.writing import RecordWriter


@frozen
class Given:
    """What a judge says of a ruling. None is a part that was not given."""

    question: str | None
    answer: str | None
    cards: Iterable[str] | None
    event: str | None
    day: date | str | None
    by: str | None
    approved_by: str | None
    note: str | None


def add(opener: Opener, given: Given, game: str | None, supersedes: str | None) -> str:
    """Returns the ruling's id."""
    parts: dict[str, Any] = {"date": opener.today, "game": game or MAIN_GAME}
    parts |= _parts(opener, given, game)
    if "answer" not in parts:
        raise _no_answer()
    by, note = checked(given.by, "name"), checked(given.note, "note")
    first = FloorVersion(version="", time="", by=by, note=note, **parts)
    with database.writing(opener.home) as db:
        writer = RecordWriter(db, opener.today)
        earlier = None if supersedes is None else standing(writer, supersedes)
        id = saving_floor.add(writer, first).id
        if earlier and earlier.id != id:
            saving_floor.withdraw(writer, earlier, by, note, id)
    return id


def edit(opener: Opener, id: str, given: Given, choice: int | None) -> str:
    """Returns the ruling's id. `choice` is the number of the version to start from."""
    with records_in(opener.home) as records:
        game = _history(records, id).shown().game
    parts = _parts(opener, given, game)
    by, note = checked(given.by, "name"), checked(given.note, "note")
    if not (parts or note or choice is not None):
        raise fault("Nothing is to be changed.", 'Give --answer, or see "judge edit --help".')
    with database.writing(opener.home) as db:
        writer = RecordWriter(db, opener.today)
        history = standing(writer, id) if choice is None else _history(writer, id)
        if history.conflict and choice is None and "answer" not in parts:
            cause = f"{quoted(id)} has conflicting versions."
            raise fault(cause, f"Give --choose N or --answer. To read them, run: judge show {id}")
        base = history.shown() if choice is None else _chosen(history, choice)
        version = replace(base, **parts)
        if version.says() != base.says() and "approved_by" not in parts:
            version = replace(version, approved_by=None)  # It was the old words that were approved.
        if note or history.latest() != [version]:
            saving_floor.revise(writer, history, version, by, note)
    return history.id


def history(home: Path, id: str) -> FloorHistory | None:
    with records_in(home) as records:
        return _find(records, id)


def refuse_if_withdrawn(home: Path, id: str) -> None:
    with records_in(home) as records:
        if (found := _find(records, id)) and found.withdrawn:
            raise _withdrawal(records, found) from None


def standing(records: Records, id: str) -> FloorHistory:
    if (found := _history(records, id)).withdrawn:
        raise _withdrawal(records, found)
    return found


def superseding_each_other(home: Path, ids: Iterable[str]) -> set[str]:
    with records_in(home) as records:
        return {id for id in ids if _is_in_a_circle(records, id)}


def _is_in_a_circle(records: Records, id: str) -> bool:
    """Whether judges superseded rulings by each other, so that none of them stands."""
    seen: dict[str, FloorHistory] = {}
    waiting = [id]
    while waiting:
        if (found := _find(records, waiting.pop())) and found.id not in seen:
            seen[found.id] = found
            waiting += found.successors
    is_circle = any(id in one.successors for one in seen.values())
    return is_circle and all(one.withdrawn for one in seen.values())


def _withdrawal(records: Records, history: FloorHistory) -> InputError:
    """The error for asking after a ruling that no longer stands."""
    last, successors = history.shown(), history.successors
    who, why = f" by {last.by}" if last.by else "", f": {quoted(last.note)}" if last.note else ""
    cause = f"{quoted(history.id)} was withdrawn on {last.time[:10]}{who}{why}."
    if _is_in_a_circle(records, history.id):
        conflict = f"Conflict: it and {series(successors)} supersede each other, so none stands."
        return fault(f"{cause} {conflict}", "Bring one back with: judge edit ID --choose N")
    if successors:
        others = "Other rulings supersede" if successors[1:] else "Another ruling supersedes"
        commands = series(f"judge show {id}" for id in successors)
        return fault(f"{cause} {others} it.", f"Run: {commands}")
    return fault(cause, f"To see what it said, run: judge history {history.id}")


def checked(text: str | None, what: str) -> str | None:
    if len(text or "") > MAX_LENGTH:
        raise fault(f"The {what} is over the limit of {MAX_LENGTH:,} characters.", "Shorten it.")
    return storable(text or "").strip() or None


def _find(records: Records, id: str) -> FloorHistory | None:
    record = records.named(RecordKind.RULING, storable(id).strip().removesuffix(DISPLACED))
    return saving_floor.history_in(record) if record and record.is_floor else None


def _history(records: Records, id: str) -> FloorHistory:
    if found := _find(records, id):
        return found
    ids = [one.id for one in saving_floor.histories(records)]
    hint = suggest(id, ids) or 'Floor rulings come from "judge add". "judge imported" lists them.'
    raise fault(f"No floor ruling is called {quoted(id)}.", hint)


def _chosen(history: FloorHistory, number: int) -> FloorVersion:
    if not 1 <= number <= len(history.versions):
        hint = f"Choose from 1 to {len(history.versions)}. See: judge history {history.id}"
        raise fault(f"{quoted(history.id)} has no version {number}.", hint)
    if (version := history.versions[number - 1]).withdrawn:
        raise fault(f"Version {number} is a withdrawal.", f"Run: judge remove {history.id}")
    return version


def _parts(opener: Opener, given: Given, game: str | None) -> dict[str, Any]:
    """The fields of a version that were given. An empty text takes a field away."""
    texts = {"question": given.question, "answer": given.answer, "event": given.event}
    parts: dict[str, Any] = {
        key: checked(one, key) for key, one in texts.items() if one is not None
    }
    if parts.get("answer", "") is None:
        raise _no_answer()
    if given.approved_by is not None:
        parts["approved_by"] = checked(given.approved_by, "name")
    if given.day is not None:
        parts["date"] = day = read_date(given.day) if isinstance(given.day, str) else given.day
        check_is_past(day, opener.today)
    if given.cards is not None:
        names = [given.cards] if isinstance(given.cards, str) else list(given.cards)
        found = opener.look(lambda store: _cards(names, game, store)) if names else []
        parts["cards"] = tuple(dict.fromkeys(name for _, name in found))
        parts |= {"game": found[0][0]} if found else {}
    return parts


def _no_answer() -> InputError:
    return fault("The ruling has no answer.", "Say what was ruled.")


def _cards(names: Iterable[str], game: str | None, store: Store) -> list[tuple[str, str]]:
    """Where no game is given, the first card says which it is."""
    found: list[tuple[str, str]] = []
    for name in (one for listed in names for one in _split(listed, game, store)):
        its_game = game or (found[0][0] if found else None)
        its_game = its_game or (MAIN_GAME if store.cards_named(name, MAIN_GAME) else None)
        found.append(naming.card(name, its_game, store))
    return found


def _split(listed: str, game: str | None, store: Store) -> list[str]:
    """Semicolons part names. So do commas, except within a name such as "Sett, Brawler"."""
    names = []
    for group in listed.split(";"):
        parts = [part for part in group.split(",") if part.strip()]
        while parts:
            fits = (
                n for n in (3, 2) if parts[n - 1 :] and store.cards_named(",".join(parts[:n]), game)
            )
            size = next(fits, 1 if store.cards_named(parts[0], game) else len(parts))
            names.append(",".join(parts[:size]).strip())
            del parts[:size]
    return names
