"""Lists in a table: a row for each player or each card, or a column for each player."""

from __future__ import annotations

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, zip_longest

from judge.decks.catalogue import Catalogue
from judge.decks.lists import DeckList, Part
from judge.decks.reading import codes, typed
from judge.decks.reading.headings import GROUPS, PLAYER, TEAM, label, part_named
from judge.faults import fault
from judge.names import fold

Row = tuple[int | None, list[str]]
Lines = list[tuple[int | None, str]]
ReadCell = Callable[[str], list[DeckList]]

SEPARATORS = "\t;,|"
HEADER_WITHIN = 20
COLUMNS = {
    "player": PLAYER - {"name"},
    "team": TEAM,
    "first": {"firstname", "givenname"},
    "last": {"lastname", "surname", "familyname"},
    "name": {"name"},
    "title": {"deckname", "title", "deckid"},
    "list": {"deck", "decklist", "list", "deckcode", "code", "export"},
    "copies": {"count", "quantity", "qty", "copie", "amount", "number", "n"},
    "card": {"card", "cardname", "cardcode", "cardid"},
    "part": {"section", "sectiontype", "zone", "board", "part", "category", "type"},
}
ROLES = {word: role for role, words in COLUMNS.items() for word in words}


def rows_in(text: str) -> list[Row] | None:
    """The rows of delimited text, if it has a header that we know or a whole list in a cell."""
    for separator in (one for one in SEPARATORS if one in text):
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        rows: Iterator[Row] = ((reader.line_num, cells) for cells in reader)
        try:
            head = list(islice(rows, HEADER_WITHIN))
        except csv.Error:
            continue
        if any(_roles(cells) or _has_list(cells) for _, cells in head):
            try:
                return [*head, *rows]
            except csv.Error:
                raise fault(
                    "A cell does not end.", "Close its quotes.", at=reader.line_num
                ) from None
    return None


def read(rows: Sequence[Row], cards: Catalogue, read_cell: ReadCell) -> list[DeckList]:
    rows = [(number, [cell.strip() for cell in cells]) for number, cells in rows]
    for place, (_, header) in enumerate(rows[:HEADER_WITHIN]):
        if roles := _roles(header):
            body = [
                (number, {role: cells[at] for role, at in roles.items() if at < len(cells)})
                for number, cells in rows[place + 1 :]
                if fold("".join(cells)) and cells != header and label(cells[0]) != "total"
            ]
            if "card" in roles:
                found = list(_by_card(body, cards))
            else:
                found = [one for row in body for one in _by_player(*row, cards, read_cell)]
            teams = {_owner(row): row["team"] for _, row in body if row.get("team")}
            return [replace(one, team=teams.get(one.name, one.team)) for one in found]
    if any(_has_list(cells) for _, cells in rows):
        return [one for row in rows if any(row[1]) for one in _unlabelled(*row, read_cell)]
    return _by_column(rows, cards)


def _roles(header: Sequence[str]) -> dict[str, int]:
    """Where each thing is, if this row is a header."""
    if len(header) < 2 or header[0][:1].isdecimal():
        return {}
    roles: dict[str, int] = {}
    for place, cell in enumerate(header):
        if role := _role(cell):
            roles.setdefault(role, place)
    if "copies" in roles and "card" not in roles:
        card = next((role for role in ("name", "list") if role in roles), None)
        roles |= {"card": roles.pop(card)} if card else {}
    holds_cards = roles.keys() & {"card", "list", Part.MAIN}
    return roles if holds_cards and len(roles) > 1 else {}


def _role(cell: str) -> str | None:
    key = label(cell)
    if cell == "#":
        return "copies"
    if key in ROLES or len(cell) > 100 or "\n" in cell:
        return ROLES.get(key)
    # A form's columns are its questions.
    is_list = "decklist" in key or "deckcode" in key
    return part_named(cell) or ("list" if is_list else "name" if key.endswith("yourname") else None)


def _has_list(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if cell.strip()]
    return len(filled) > 1 and any(cell.count("\n") > 5 or _is_code(cell) for cell in filled)


def _is_code(cell: str) -> bool:
    return len(cell) > 30 and codes.read(cell) is not None


def _owner(row: dict[str, str]) -> str:
    whole = f"{row.get('first', '')} {row.get('last', '')}".strip()
    return row.get("player") or row.get("name") or whole or row.get("title") or ""


def _by_card(rows: list[tuple[int | None, dict[str, str]]], cards: Catalogue) -> Iterator[DeckList]:
    """A player or a part that is left blank is that of the row above."""
    lines: dict[str, Lines] = {}
    owner = ""
    for number, row in rows:
        owner = _owner(row) or row.get("list") or owner
        own = lines.setdefault(owner, [])
        if (part := row.get("part")) and (part_named(part) or label(part) in GROUPS):
            own += [(number, "Main Deck:"), (number, f"{part}:")]
        own.append((number, f"{row.get('copies', '')} {row.get('card', '')}".strip(" #")))
    for owner, own in lines.items():
        yield _named(_whole(own, cards), owner)


def _by_player(
    number: int | None, row: dict[str, str], cards: Catalogue, read_cell: ReadCell
) -> list[DeckList]:
    owner = _owner(row) or f"row {number}"
    parts = [part for part in Part if row.get(part)]
    if not parts:
        return [_named(one, owner) for one in read_cell(row.get("list", ""))]
    lines: Lines = [(None, line) for line in row.get("list", "").split("\n")]
    for part in parts:
        lines += [(None, line) for line in (f"{part}:", *row[part].split("\n"))]
    if "list" in row and Part.MAIN not in row:
        # A form may ask for the legend beside the whole list, which then has it too.
        [first, *_] = read_cell(row["list"])
        if any(card.type == "legend" for e in first.entries for card in cards.exact(e.text)):
            side = [(None, line) for line in row.get(Part.SIDEBOARD, "").split("\n")]
            first.entries += _whole([(None, "Sideboard:"), *side], cards).entries
            return [_named(first, owner)]
    return [_named(_whole(lines, cards), owner)]


def _unlabelled(number: int | None, cells: list[str], read_cell: ReadCell) -> list[DeckList]:
    """The longest cell is the list, and the first other one says whose."""
    text = max(cells, key=len)
    owner = next((cell for cell in cells if cell and cell is not text), "")
    is_title = not owner and "\n" not in text and not _is_code(text)
    return [] if is_title else [_named(one, owner or f"row {number}") for one in read_cell(text)]


def _by_column(rows: Sequence[Row], cards: Catalogue) -> list[DeckList]:
    """With no header, a table is one list, unless each of several columns has a legend."""
    numbers = [number for number, _ in rows]
    columns = zip_longest(*(cells for _, cells in rows), fillvalue="")
    each = [one for cells in columns for one in typed.read(zip(numbers, cells, strict=True), cards)]
    whole = [one for one in each if sum(entry.copies for entry in one.entries) > 45]
    if len(whole) > 1:
        return [one for one in each if one.entries]
    return typed.read(((number, " ".join(filter(None, cells))) for number, cells in rows), cards)


def _whole(lines: Lines, cards: Catalogue) -> DeckList:
    """Lines that are known to be one player's."""
    first, *others = typed.read(lines, cards)
    first.entries += (entry for other in others for entry in other.entries)
    return first


def _named(found: DeckList, owner: str) -> DeckList:
    found.name = owner or found.name
    return found
