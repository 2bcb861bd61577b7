"""The board after a line that sets a key, or after some sentences."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from judge.faults import InputError, fault, quoted
from judge.library.shapes import Key, keys
from judge.names import fold, suggest
from judge.table.conditions import Conditions
from judge.table.describing import Ambiguous, Describer, bracketed, entries_of
from judge.table.free_speech import FreeSpeech
from judge.table.pieces import Draft, as_list, form
from judge.table.sentences import NotSaid, Sentences
from judge.table.words import Words


def set_key(draft: Draft, text: str, conditions: Conditions, *, adding: bool = False) -> None:
    """Carries out a line such as "A hand: Hextech Ray". No value restores the default."""
    head, colon, written = (part.strip() for part in text.partition(":"))
    if not (head and colon):
        raise fault(f"{quoted(text)} is not a key with a value.", 'The form is: "A hand: CARD".')
    found = _path(head.split(), conditions.engine.board)
    path, is_list = tuple(key.name for key in found), form(found[-1]).origin is tuple
    if adding and not (is_list and written):
        hint = 'The form is: "add A hand: CARD".'
        raise fault(f"Nothing can be added with {quoted(text)}.", hint)
    old = draft.get(path) if adding else None
    area = draft.areas.get(path)
    if area and written and not written.startswith("["):
        described = Describer(Words(written), area.entry, conditions, path).several()
        draft.put(area, entries_of(described))
    elif written.startswith("[") or (written.startswith("{") and not is_list):
        draft.set(path, bracketed(written))
    else:
        draft.set(path, bracketed(f"[{written}]") if is_list and written else written or None)
    if old:
        draft.set(path, [*as_list(old), *as_list(draft.get(path))])


def say(draft: Draft, text: str, conditions: Conditions) -> tuple[list[str], str | None]:
    """Carries out sentences. Returns notes, and any line that they say has been played.

    Raises `NotSaid` if they are of something else.
    """
    before, sentences = draft.data, Sentences(text, draft, conditions)
    try:
        sentences.carry_out()
    except Ambiguous:
        raise
    except (InputError, NotSaid):
        draft.data = before
        with suppress(InputError, NotSaid):
            return _said_freely(draft, text, conditions), None
        raise
    return sentences.places.notes, sentences.attack


def _said_freely(draft: Draft, text: str, conditions: Conditions) -> list[str]:
    parts = FreeSpeech(text, draft, conditions).by_player()
    if len(parts) == 1:
        FreeSpeech(text, draft, conditions).carry_out()
        return []
    said = [say(draft, part, conditions) for part in parts]
    if any(attack for _, attack in said):
        raise NotSaid
    return [note for notes, _ in said for note in notes]


def paths(record: type) -> Iterator[str]:
    """Each key that a line can set, such as "turn" and "A hand"."""
    for key in keys(record).values():
        own = form(key)
        if own.is_record and not hasattr(own.bare, "from_text"):
            yield from (f"{key.name} {inner}" for inner in paths(own.bare))
        else:
            yield key.name


def _path(words: list[str], record: type) -> list[Key]:
    known = keys(record)
    for size in range(len(words), 0, -1):
        if key := known.get(fold("".join(words[:size]))):
            if size == len(words):
                return [key]
            if form(key).is_record:
                return [key, *_path(words[size:], form(key).bare)]
    typed = " ".join(words)
    # A key that lacks its player is near every player's, and the first two make the point.
    likely = (one for one in paths(record) if one[:2] not in {"C ", "D "} - {typed[:2].upper()})
    hint = suggest(typed, likely) or 'Type "help" for the keys.'
    raise fault(f"Unknown key {quoted(typed)} on the board.", hint)
