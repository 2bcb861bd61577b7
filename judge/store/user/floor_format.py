"""Floor rulings as JSON: as they are stored, and in the file that `share` writes.

That file is one object, `{"judge_share": 1, "rulings": [{"id", "versions"}]}`, which other programs
write too. docs/team.md describes it.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from judge.faults import Faults, InputError, fault, quoted
from judge.games import GAMES
from judge.names import RULING_ID, suggest
from judge.store.floor_records import FloorHistory, FloorVersion
from judge.store.user.plain_data import HINT, as_data, from_data
from judge.store.user.queries import Body, digest

MARK, FORMAT = "judge_share", 1
# The source of a ruling that names no event.
SOURCE = "Floor ruling"
MAX_LENGTH = 20_000


def named(version: FloorVersion) -> FloorVersion:
    """A version named after its content, so that two judges who do the same write the same one."""
    return replace(version, version=digest(json.dumps(as_data(replace(version, time="")))))


def body_of(history: FloorHistory) -> Body:
    """The record: what stands, under the keys of any other ruling, and then the versions."""
    shown = history.shown()
    cards = (card for one in (shown, *history.latest()) if not one.withdrawn for card in one.cards)
    source = {"name": shown.event or SOURCE, "date": as_data(shown.date), "authority": "judge"}
    body = {
        "id": history.id,
        "game": shown.game,
        "question": shown.question,
        "answer": shown.answer,
        "cards": list(dict.fromkeys(cards)),
        "source": {key: value for key, value in source.items() if value},
        "floor": True,
        "withdrawn": history.withdrawn,
        "versions": as_data(history.versions),
    }
    return {key: value for key, value in body.items() if value}


def history_of(body: Body, stored: str, line: int | None = None) -> FloorHistory:
    """The history in a record. One from before there were versions has only its first."""
    if "versions" in body:
        return from_data(FloorHistory, {key: body[key] for key in ("id", "versions")}, "id", line)
    source = body.get("source", {})
    first: Body = {key: body[key] for key in ("game", "question", "answer", "cards") if key in body}
    first |= {"event": None if source.get("name") == SOURCE else source.get("name")}
    first |= {"version": "", "time": stored, "date": source.get("date")}
    return FloorHistory(body["id"], (named(from_data(FloorVersion, first, "ruling", line)),))


def share_text(histories: Iterable[FloorHistory]) -> str:
    """Being ASCII, it survives any mail program or messenger."""
    rulings = [as_data(one) for one in sorted(histories, key=lambda one: one.id)]
    return json.dumps({MARK: FORMAT, "rulings": rulings}, indent=1) + "\n"


def is_share(data: bytes) -> bool:
    return f'"{MARK}"'.encode() in data and data.lstrip(b"\xef\xbb\xbf \t\r\n")[:1] == b"{"


def read_share(data: bytes, faults: Faults) -> Iterator[FloorHistory]:
    try:
        root = json.loads(data)
    except (ValueError, RecursionError) as error:
        at = getattr(error, "lineno", None)
        raise fault("The shared file is not JSON: it may be cut short.", HINT, at=at) from None
    if (version := str(root.get(MARK))) != str(FORMAT):
        cause = f"This file is in format {version[:20]}; this judge reads format {FORMAT}."
        raise fault(cause, "Upgrade judge.")
    if not isinstance(rulings := root.get("rulings"), list):
        raise fault('"rulings" is not a list.', HINT)
    for position, written in enumerate(rulings, 1):
        try:
            yield checked(from_data(FloorHistory, written, "rulings"))
        except InputError as error:
            faults.extend(replace(f, cause=f"Ruling {position}: {f.cause}") for f in error.faults)


def checked(history: FloorHistory, at: Any = None) -> FloorHistory:
    """A history from outside, with its id and its times written in the one way that compares."""
    if not RULING_ID.fullmatch(history.id):
        raise fault(f"{quoted(history.id)} is not an id.", "Use letters, digits and -.", at=at)
    if not history.versions:
        raise fault('"versions" is empty.', HINT, at=at)
    versions = (_checked(one, at) for one in history.versions)
    return FloorHistory(history.id.lower(), ()).joined(*versions)


def _checked(version: FloorVersion, at: Any) -> FloorVersion:
    if version.game not in GAMES:
        raise fault(f"Unknown game {quoted(version.game)}.", suggest(version.game, GAMES), at=at)
    if not (version.version and version.answer.strip()):
        raise fault('"version" and "answer" cannot be empty.', HINT, at=at)
    if max(len(version.question or ""), len(version.answer)) > MAX_LENGTH:
        raise fault(f"A text is over the limit of {MAX_LENGTH:,} characters.", HINT, at=at)
    try:
        time = datetime.fromisoformat(version.time)
        time = time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        hint = "Write it as 2026-03-30T14:05:00Z."
        raise fault(f"{quoted(version.time)} is not a time.", hint, at=at) from None
    withdrawn = version.withdrawn or bool(version.superseded_by)
    return replace(version, time=time.isoformat(timespec="microseconds"), withdrawn=withdrawn)
