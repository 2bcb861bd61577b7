"""From text to the lists in it, whatever their format."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import partial

from judge.decks.catalogue import Catalogue
from judge.decks.lists import DeckList
from judge.decks.reading import codes, locator, sheets, typed
from judge.faults import InputError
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
    rest = ((number + 1, line) for number, line in enumerate(lines) if number not in coded)
    written = typed.read(rest, cards)
    if not coded:
        return written
    if len(coded) == 1:
        [only] = coded.values()
        only.name = only.name or written[0].name
    has_cards = (one for one in written if any(cards.match(e.text).cards for e in one.entries))
    return [*coded.values(), *(one for one in has_cards if _is_deck(one))]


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
