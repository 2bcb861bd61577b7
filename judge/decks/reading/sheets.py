"""Lists in a table: a row for each player or each card, or a column for each player."""

from __future__ import annotations

import csv
import io
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import islice, takewhile, zip_longest

from judge.decks.catalogue import Catalogue
from judge.decks.lists import DeckList, Part
from judge.decks.reading import codes, typed
from judge.decks.reading.columns import Header
from judge.decks.reading.forms import add_parts
from judge.decks.reading.headings import GROUPS, label, part_named
from judge.faults import fault, quoted
from judge.names import fold

Row = tuple[int | None, list[str]]
Lines = list[tuple[int | None, str]]
ReadCell = Callable[[str], list[DeckList]]

SEPARATORS = "\t;,|"
HEADER_WITHIN = 20


def rows_in(text: str) -> list[Row] | None:
    """The rows of delimited text, if it has a header that we know or a whole list in a cell."""
    for separator in (one for one in SEPARATORS if one in text):
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        rows: Iterator[Row] = ((reader.line_num, cells) for cells in reader)
        try:
            head = list(islice(rows, HEADER_WITHIN))
        except csv.Error:
            continue
        if any(Header(cells).holds_cards or _has_list(cells) for _, cells in head):
            try:
                return [*head, *rows]
            except csv.Error:
                raise fault(
                    "A cell does not end.", "Close its quotes.", at=reader.line_num
                ) from None
    return None


def read(rows: Sequence[Row], cards: Catalogue, read_cell: ReadCell) -> list[DeckList]:
    rows = [(number, [cell.strip() for cell in cells]) for number, cells in rows]
    has_lists = any(_has_list(cells) for _, cells in rows)
    above = takewhile(lambda row: not _has_list(row[1]), rows[:HEADER_WITHIN])
    headers = [(place, Header(cells)) for place, (_, cells) in enumerate(above)]
    usable = [
        (place, header)
        for place, header in headers
        if header.holds_cards or (has_lists and header.names_players)
    ]
    if not usable:
        if has_lists:
            return [one for row in rows if any(row[1]) for one in _unlabelled(*row, read_cell)]
        return _by_column(rows, cards)
    # The parts may be named over the row that says "Count" and "Card".
    place, header = next((one for one in usable if one[1].of("card")), usable[0])
    body = [
        (number, cells + [""] * (len(header.cells) - len(cells)))
        for number, cells in rows[place + 1 :]
        if fold("".join(cells))
        and cells != header.cells
        and (label(cells[0]) != "total" or _has_list(cells))
    ]
    if header.of("card"):
        return _by_card(header, rows[place - 1][1] if place else [], body, cards)
    joined = _continued(header, body)
    return [one for row in joined for one in _by_player(header, *row, cards, read_cell)]


def _has_list(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if cell.strip()]
    return len(filled) > 1 and any(map(_is_list, filled))


def _is_list(cell: str) -> bool:
    return cell.count("\n") > 5 or _is_code(cell)


def _is_code(cell: str) -> bool:
    return len(cell) > 30 and codes.read(cell) is not None


def _by_card(
    header: Header, titles: list[str], rows: list[Row], cards: Catalogue
) -> list[DeckList]:
    """A player or a part that is left blank is that of the row above."""
    owners: dict[str, tuple[str, str]] = {}
    lines: dict[str, Lines] = defaultdict(list)
    for start, block in header.blocks():
        key, title = "", "".join(titles[start : start + len(block.cells)])
        for place, (number, cells) in enumerate(rows):
            owner = header.owner(cells) or header.first("list", cells)
            key = owner.casefold() or key
            owners.setdefault(key, (owner, header.first("team", cells)))
            part = block.first("part", cells[start:]) or ("" if place else title)
            lines[key] += ((number, line) for line in _card_lines(block, cells[start:], part))
    return [_named(_whole(own, cards), *owners[key]) for key, own in lines.items()]


def _card_lines(header: Header, cells: list[str], part: str) -> Iterator[str]:
    """A column that is headed by a part has the copies in that part."""
    card, copies = header.first("card", cells), header.first("copies", cells)
    in_parts = [(one, count) for one in Part if (count := header.first(one, cells))]
    if part_named(part) or label(part) in GROUPS:
        yield from ("Main Deck:", f"{part}:")
    if copies or not in_parts:
        yield f"{copies} {card}".strip(" #")
    yield from (f"{count} {card} ({one})" for one, count in in_parts if card)


def _continued(header: Header, rows: list[Row]) -> list[Row]:
    """With a column for each part, a row that begins no list goes on with the one above."""
    joined: list[Row] = []
    for number, cells in rows:
        begins = header.owner(cells) or header.first(Part.LEGEND, cells) or header.of("list")
        if begins or any(map(_is_list, cells)) or not joined:
            joined.append((number, cells))
        else:
            both = zip_longest(joined[-1][1], cells, fillvalue="")
            joined[-1] = joined[-1][0], ["\n".join(filter(None, pair)) for pair in both]
    return joined


def _by_player(
    header: Header, number: int | None, cells: list[str], cards: Catalogue, read_cell: ReadCell
) -> Iterator[DeckList]:
    """Each list in the row is checked, be it a teammate's or the same player's in another form."""
    lines: Lines = [
        (None, line)
        for part in Part
        for at in header.of(part)
        if cells[at]
        for line in (f"{part}:", *cells[at].split("\n"))
    ]
    others = [at for at, cell in enumerate(cells) if cell and header.role(at) is None]
    written = [at for at in header.of("list") if cells[at]]
    places = sorted(at for at in (*written, *others) if _is_list(cells[at]))
    places += [
        at for at in written if at not in places and typed.has_counted_card(cells[at], cards)
    ]
    unread = [at for at in others if at not in places and typed.has_counted_card(cells[at], cards)]
    found = [
        (at, one) for at in places or written[:1] * (not lines) for one in read_cell(cells[at])
    ]
    for at, one in found or [(len(cells), DeckList("text"))]:
        if lines:
            add_parts(one, _whole(lines, cards).entries, cards)
        one.doubts += (
            f"The column {quoted(header.name(place))} has cards, and we cannot tell of which part."
            for place in unread
        )
        owner = header.owner(cells, before=at) or header.owner(cells) or f"row {number}"
        yield _named(one, owner, header.first("team", cells))


def _unlabelled(number: int | None, cells: list[str], read_cell: ReadCell) -> list[DeckList]:
    """The longest cell is the list, and the first other that is no time or number says whose."""
    text = max(cells, key=len)
    others = (cell for cell in cells if cell and cell is not text)
    owner = min(others, key=lambda cell: cell[0].isdecimal(), default="")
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


def _named(found: DeckList, owner: str, team: str = "") -> DeckList:
    found.name, found.team = owner or found.name, team or found.team
    return found
