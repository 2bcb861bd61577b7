"""Tables of questions and answers, errata, cards, bans or chat messages, told by their header."""

from __future__ import annotations

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from judge.faults import Faults, InputError, fault, quoted
from judge.frozen import frozen
from judge.games import MAIN_GAME
from judge.importers import limits
from judge.importers.containers.json_values import Placed
from judge.importers.containers.lines import Row
from judge.importers.formats import bans, discord, errata_lists, questions, typed_cards
from judge.importers.records import Reading
from judge.importers.text.plain import plain, without_struck
from judge.names import counted, fold

Reader = Callable[[Iterable[Placed], str | None, Faults], Reading]

SEPARATORS = ",;\t|"
LINE = re.compile(r"[^\n]*\n|[^\n]+")
MAX_TITLE_ROWS = 30
# What a spreadsheet, or a careful export, puts before text that looks like a formula.
GUARD = re.compile(r"\A'(?=[=+\-@])")


@frozen
class Table:
    """`above` is the text of the rows before the header."""

    names: Sequence[str]
    above: Sequence[str]
    rows: Iterable[Row]
    kind: str


def table_in_text(text: str, *, needs_header: bool) -> Table | None:
    above: list[str] = []
    for line in islice(LINE.finditer(text, 0, 100_000), MAX_TITLE_ROWS):
        for separator in SEPARATORS:
            names = [name.strip(" \t\n\"'") for name in line[0].split(separator)]
            if _reader(names, ""):
                return Table(names, above, _csv_rows(text, line.end(), separator), "CSV")
        above.append(line[0])
    for separator in "" if needs_header else SEPARATORS:
        with suppress(InputError):
            if _is_of_pairs(_csv_rows(text, 0, separator)):
                return Table(("question", "answer"), (), _csv_rows(text, 0, separator), "CSV")
    return None


def table_in_rows(rows: Sequence[Row], kind: str) -> Table | None:
    for place, (_, cells) in enumerate(rows[:MAX_TITLE_ROWS]):
        if _reader(names := [plain(cell).strip() for cell in cells], kind):
            above = [" ".join(cells) for _, cells in rows[:place]]
            return Table(names, above, rows[place + 1 :], kind)
    return Table(("question", "answer"), (), rows, kind) if _is_of_pairs(rows) else None


def read_table(table: Table, game: str | None, faults: Faults) -> Reading:
    known = [fold(name) for name in table.names if questions.columns((name,))]
    if twice := next((name for name in known if known.count(name) > 1), None):
        cause = f"Two columns are named {quoted(twice)}."
        raise fault(cause, "Rename one.", at=len(table.above) + 1)
    reader = _reader(table.names, table.kind)
    assert reader
    reading = errata_lists.dated(reader(_records(table, faults), game, faults), table.above)
    titles = [row for row in table.above if fold(row) and not row.lower().startswith("sep=")]
    if not titles:
        return reading
    note = f"Left out {counted(len(titles), 'row')} above the header: {quoted(titles[0])}."
    return replace(reading, notes=(note, *reading.notes))


def read_tables(tables: Mapping[str, Table | None], game: str | None, faults: Faults) -> Reading:
    """Several tables as one. Each is under the words for its place, as in 'sheet "March"'."""
    whole = Reading("", ())
    for place, table in tables.items():
        part, own = Reading("", (), (f"Left out {place}, which has no known header.",)), Faults()
        with own.catching():
            part = read_table(table, game, own) if table else part
        where = f"In {place}: " * (len(tables) > 1)
        faults.extend(replace(one, cause=where + one.cause) for one in own.found)
        whole += part
    return whole


def _reader(names: Sequence[str], kind: str) -> Reader | None:
    """Who reads a table with these columns, if anyone does."""
    record = dict.fromkeys(names, "")
    fields = questions.columns(tuple(names))
    if errata_lists.is_header(names):
        return errata_lists.read_errata
    if typed_cards.is_header(names) and "answer" not in fields:
        return typed_cards.read_cards
    if discord.is_message(record):
        return discord.read_messages
    if "answer" in fields and len(fields) > 1:
        return lambda rows, game, faults: questions.read_questions(
            kind, rows, game or MAIN_GAME, faults
        )
    return bans.read_ban_records if bans.is_ban(record) else None


def _is_of_pairs(rows: Iterable[Row]) -> bool:
    """A table needs no header if each of its first rows is a question and one more cell."""
    filled = ([*filter(str.strip, cells)] for _, cells in rows)
    first = list(islice(filter(None, filled), MAX_TITLE_ROWS))
    return bool(first) and all(len(row) == 2 and re.search("[?？]", row[0]) for row in first)


def _csv_rows(text: str, start: int, separator: str) -> Iterator[Row]:
    csv.field_size_limit(max(csv.field_size_limit(), limits.MAX_FIELD))
    lines = (line[0] for line in LINE.finditer(text, start))
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = above = text.count("\n", 0, start) + 1
    try:
        for cells in rows:
            yield line, cells
            line = above + rows.line_num
    except csv.Error as error:
        cause = "A quote in this row is not closed, or is not doubled."
        if "limit" in str(error):
            cause = f"A cell is over the limit of {limits.MAX_FIELD:,} characters."
        raise fault(cause, "Check the row's quotes.", at=line) from None


def _records(table: Table, faults: Faults) -> Iterator[Placed]:
    names = [name or f"column {number}" for number, name in enumerate(table.names, 1)]
    for line, written in table.rows:
        cells = [GUARD.sub("", without_struck(cell).strip()) for cell in written]
        if any(cells[len(names) :]):
            cause = f"This row has {len(cells)} cells, and the header has {len(names)}."
            hint = "Put quotes around a text that has the separator in it."
            faults.add(cause, hint, at=line)
        elif any(cell.strip("-: ") for cell in cells) and cells != list(table.names):
            yield line, dict(zip(names, cells, strict=False))
