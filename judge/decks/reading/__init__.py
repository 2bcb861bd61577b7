"""From text to the lists in it, whatever their format."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from judge.decks.catalogue import Catalogue
from judge.decks.lists import DeckList, Entry, Part
from judge.decks.reading import codes, locator, sheets, typed
from judge.decks.reading.forms import add_parts
from judge.faults import InputError, quoted
from judge.library.text import plain_spacing

JSON = re.compile(r"\s*(?:(?://|#).*\s+)?(?=\{|\[\s*[{\]])")
# What comes along from a chat or a terminal: a code fence, or a colour.
WRAPPING = re.compile(r"^```\w*$|\x1b\[[\d;]*m", re.M)
# A code on a line, after any label or address.
CODE_ON_LINE = re.compile(r"(.{0,200}?)(?<![^\s:=/])([A-Za-z0-9+/]{40,}=*)")
LABEL = re.compile(r"(?:deck ?)?(?:code|list)?|.*://.*", re.I)


def lists_in_text(text: str, cards: Catalogue) -> list[DeckList]:
    text = WRAPPING.sub("", plain_spacing(text))
    if not JSON.match(text) and not codes.read(text) and (rows := sheets.rows_in(text)):
        return lists_in_rows(rows, cards)
    return _untabled(text, cards)


def lists_in_rows(rows: Sequence[sheets.Row], cards: Catalogue) -> list[DeckList]:
    return sheets.read(rows, cards, partial(_in_cell, cards=cards))


def _in_cell(text: str, cards: Catalogue) -> list[DeckList]:
    try:
        return _untabled(plain_spacing(text), cards)
    except InputError as error:
        return [DeckList("text", error=str(error.faults[0].cause))]


def _untabled(text: str, cards: Catalogue) -> list[DeckList]:
    if before := JSON.match(text):
        return locator.read("\n" * before[0].count("\n") + text[before.end() :])
    lines = text.split("\n")
    coded = {number: found for number, line in enumerate(lines) if (found := _coded(line))}
    is_each_whole = len(coded) > 1 and not all(one.error for one in coded.values())
    if not (is_each_whole and all(map(_is_deck, coded.values()))) and (whole := codes.read(text)):
        return [whole]
    # A few cards' codes, such as a sideboard's, are a line of a typed list.
    coded = {number: one for number, one in coded.items() if _is_deck(one) or not one.is_in_order}
    rest = ((number + 1, line) for number, line in enumerate(lines) if number not in coded)
    written = typed.read(rest, cards)
    if not coded:
        return written
    if len(coded) == 1:
        [only] = coded.values()
        only.name = only.name or written[0].name
    beside = [entry for one in written if not _is_deck(one) for entry in one.entries]
    for number, entries in _by_code(beside, list(coded)):
        _add_typed(coded[number], list(entries), cards)
    for one in coded.values():
        one.doubts += (doubt for rest in written if not _is_deck(rest) for doubt in rest.doubts)
    has_cards = (one for one in written if any(cards.match(e.text).cards for e in one.entries))
    return [*coded.values(), *(one for one in has_cards if _is_deck(one))]


def _by_code(entries: list[Entry], lines: list[int]) -> Iterator[tuple[int, Iterator[Entry]]]:
    """An entry is of the code above it, unless its part was typed above the first code too."""
    leading = {one.part for one in entries if (one.line or 0) <= lines[0]}

    def line(entry: Entry) -> int:
        place = bisect_left(lines, entry.line or 0) - (entry.part not in leading)
        return lines[min(place, len(lines) - 1)]

    return groupby(entries, line)


def _add_typed(coded: DeckList, entries: list[Entry], cards: Catalogue) -> None:
    """What is typed beside a code, such as the sideboard that its format lacks, is of its list."""
    add_parts(coded, [one for one in entries if one.part not in (None, Part.MAIN)], cards)
    coded.doubts += (
        f"{quoted(one.text)} is typed beside the code. Ask where it belongs."
        for one in entries
        if one.part in (None, Part.MAIN) and one.is_counted and cards.match(one.text).cards
    )


def _is_deck(found: DeckList) -> bool:
    """Not a piece of a list that was broken over lines."""
    return bool(found.error) or sum(entry.copies for entry in found.entries) > 30


def _coded(line: str) -> DeckList | None:
    line = line.strip(" \t\"'`")
    if len(line) < 40:
        return None
    labelled = CODE_ON_LINE.fullmatch(line)
    before, _, after = line.rpartition(":")
    name, code = labelled.groups() if labelled else (before, after)
    if found := codes.read(code):
        name = name.strip(" \t:-,;")
        found.name = "" if LABEL.fullmatch(name) else name
    return found
