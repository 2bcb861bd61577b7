"""Which format a file is in, told by its content."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import date
from itertools import chain, islice
from pathlib import PurePath

from judge import dates
from judge.faults import Fault, Faults, fault, quoted, reading
from judge.frozen import frozen
from judge.games import MAIN_GAME
from judge.importers import limits
from judge.importers.containers import json_values
from judge.importers.containers.gzipped import unpacked
from judge.importers.containers.lines import Line, Row
from judge.importers.containers.markup import document_lines, is_html
from judge.importers.containers.pdf import pdf_text
from judge.importers.formats import (
    bans,
    discord,
    errata_lists,
    faqs,
    labelled,
    questions,
    riftboundfaq,
    tables,
    typed_cards,
)
from judge.importers.formats.announcements import is_announcement, read_announcement, with_labels
from judge.importers.formats.json_files import read_json, read_yaml_list
from judge.importers.formats.own_files import is_own_json, is_own_yaml, is_yaml_list
from judge.importers.formats.rulebooks import is_rulebook, read_rulebook
from judge.importers.records import Reading, RulingText
from judge.importers.sources import SCHEME, SourceFile, UnknownFormat
from judge.importers.text.blocks import blocks, is_title
from judge.importers.text.labels import count_answers
from judge.importers.text.plain import plain, tidied, unfenced, untinted
from judge.importers.text.titles import game_named
from judge.library.text import decode, library_text

WHAT_IS_READ = "It reads rulings, FAQs, rules documents, card lists, errata and bans."
TABLES = (".csv", ".tsv")
NEEDS_FIELDS = {
    **dict.fromkeys(
        (*TABLES, ".xlsx", ".ods"), 'A table needs a header row, such as "question,answer".'
    ),
    **dict.fromkeys((".json", ".jsonl"), 'Write a ruling as {"question": ..., "answer": ...}.'),
}
# A manual that shows a ruling as an example is not a list of rulings.
CODE = re.compile(r"^```.*?(?:^```|\Z)", re.MULTILINE | re.DOTALL)
ZIP = b"PK\x03\x04"
# Archives, the older files of Word and Excel, and rich text.
UNOPENED = (ZIP, b"\xd0\xcf\x11\xe0", b"{\\rtf")
TABLE = re.compile(r"<table\b.*?(?:</table>|\Z)", re.I | re.S)
PAGE_DATA = re.compile(r'<script id="__NEXT_DATA__"[^<>]*>(.*?)</script>', re.S)
STRUCK = re.compile(r"~~\S[^~\n]{0,2000}~~|</(?:del|s|strike)>|[\u0335\u0336]")


@frozen
class OwnFile:
    """A file in one of this project's own formats, which the library reads."""

    text: str


def read(source_file: SourceFile, game: str | None = None) -> Reading | OwnFile:
    """All that a file holds, or an `InputError` with all that is wrong with it."""
    with reading(source_file.place) as faults:
        data = unpacked(source_file.data)
        found = _read(data, source_file.place, game, faults)
        if isinstance(found, Reading):
            _check_game(found, game)
            _check_dates(found, faults)
            if not (found.records or found.bans or found.notes or faults.found):
                raise fault(f"This file ({found.format}) holds nothing to import.", "Check it.")
    if found is None:
        cause, hint = "This is in no format that judge imports.", WHAT_IS_READ
        suffix = PurePath(source_file.place).suffix.lower()
        if not data.strip():
            cause, hint = "The file is empty.", "Check that it was saved."
        elif data.startswith(UNOPENED) and suffix not in NEEDS_FIELDS:
            hint = "Unzip it, or save it as .docx, .xlsx, .ods or plain text."
        elif fields := NEEDS_FIELDS.get(suffix):
            hint = f"{hint} {fields}"
        raise UnknownFormat(Fault(cause, hint, file=source_file.place))
    return found


def _read(data: bytes, place: str, game: str | None, faults: Faults) -> Reading | OwnFile | None:
    if data[:1024].lstrip().startswith(b"%PDF-"):
        return _document(tidied(pdf_text(data)), place, game, faults)
    if data.startswith(ZIP):
        from judge.importers.containers import office

        match office.opened(data):
            case str(html):
                return _page(tidied(html), place, game, faults)
            case dict(sheets):
                return _workbook(sheets, place, game, faults)
    if data.startswith(UNOPENED):
        return None
    text = unfenced(decode(next(json_values.pieces(data))))
    if text[:4000].rstrip("\0").count("\0") > 20:
        return None
    found = _text(text, data, place, game, faults)
    if isinstance(found, Reading) and STRUCK.search(text):
        return replace(found, notes=(*found.notes, "Left out the text that is struck out."))
    return found


def _text(
    text: str, data: bytes, place: str, game: str | None, faults: Faults
) -> Reading | OwnFile | None:
    if json_values.is_json(text):
        return _json(text, data, place, game, faults)
    text = tidied(text)
    if game in (None, MAIN_GAME) and (cards := typed_cards.cards_in_text(text)):
        return typed_cards.read_cards(cards, game, faults)
    if is_yaml_list(text):
        return read_yaml_list(library_text(data), game, faults)
    if not riftboundfaq.is_mdx(text) and is_own_yaml(text, place):
        return OwnFile(library_text(data))
    needs_header = PurePath(place).suffix.lower() not in TABLES
    if table := tables.table_in_text(text, needs_header=needs_header):
        return tables.read_table(table, game, faults)
    return (_page if is_html(text) else _document)(text, place, game, faults)


def _workbook(
    sheets: Mapping[str, list[Row]], place: str, game: str | None, faults: Faults
) -> Reading | None:
    found = {
        f"sheet {quoted(name)}": tables.table_in_rows(rows, "a spreadsheet")
        for name, rows in sheets.items()
        if rows
    }
    if any(found.values()):
        return tables.read_tables(found, game, faults)
    cells = (cell for rows in sheets.values() for _, row in rows for cell in row if cell)
    return _document(tidied("\n\n".join(cells)), place, game, faults)


def _page(text: str, place: str, game: str | None, faults: Faults) -> Reading | OwnFile | None:
    """HTML, whose content may be in a table, or in the data of its scripts."""
    from judge.importers.containers import html

    if "chatlog__message" in text:
        raise fault("A Discord chat cannot be read from HTML.", "Export it as JSON.")
    if '"publicCode"' in text and (script := PAGE_DATA.search(text)):
        return _json(script[1], b"", place, game, faults)
    rows = html.tables(text) if "<table" in text.lower() else ()
    found = {f"table {n}": tables.table_in_rows(one, "a table") for n, one in enumerate(rows, 1)}
    if not any(found.values()):
        return _document(text, place, game, faults)
    prose = TABLE.sub(lambda table: "\n" * table[0].count("\n"), text)
    rest = _document(prose, place, game, faults) or Reading("", ())
    opening = (line.text for line in document_lines(prose[: limits.HEAD])[: limits.HEAD_LINES])
    return errata_lists.dated(tables.read_tables(found, game, faults), opening) + rest


def _json(
    text: str, data: bytes, place: str, game: str | None, faults: Faults
) -> Reading | OwnFile | None:
    """`text` is the first piece of `data`, which is all of it unless it is long JSON Lines."""
    mended = json_values.mended(text)
    rest = (
        json_values.mended(decode(piece)) for piece in islice(json_values.pieces(data), 1, None)
    )
    values = json_values.values(chain([mended], rest), faults)
    first = list(islice(values, 2))
    if first and isinstance(root := first[0][1], dict):
        if "judge_export" in root:
            # What is wrong with a later line is for the reader of exports to say.
            faults.found.clear()
            return OwnFile(unfenced(decode(data)))
        if len(first) == 1 and is_own_json(root):
            return OwnFile(library_text(data))
    whole = bool(SCHEME.match(place))
    return read_json(mended, chain(first, values), game, faults, whole=whole)


def _document(text: str, place: str, game: str | None, faults: Faults) -> Reading | None:
    text = untinted(text)
    head = CODE.sub("", plain(text[: limits.HEAD]))
    if riftboundfaq.is_mdx(head):
        return riftboundfaq.read_mdx(plain(text), place, faults)
    if discord.is_transcript(head):
        return discord.read_transcript(plain(text), game, faults)
    if marked_up := is_html(text):
        _check_size(text)
        lines = document_lines(text)
        bare = _with_hashes(lines[: limits.HEAD_LINES])
    else:
        lines = document_lines("\n".join(head.split("\n")[: limits.HEAD_LINES]))
        bare = head
    opening = blocks(lines[: limits.HEAD_LINES], wrapped=not marked_up)
    named = game or _game_of(bare)
    # A FAQ may have a stray label, but not one for most of its questions.
    if (answers := count_answers(bare)) and 2 * answers >= faqs.count_questions(opening):
        whole = _with_hashes(lines) if marked_up else plain(text)
        return labelled.read_labelled(whole, named, faults)
    _check_size(text)
    # A FAQ quotes rules and errata, so its title counts for more than they do.
    if not faqs.has_faq_title(opening):
        if is_rulebook(text if marked_up else text[: limits.HEAD // 5]):
            return read_rulebook(text, game)
        if is_announcement(text) or is_announcement(text := with_labels(text, named)):
            return read_announcement(text, game, PurePath(place).name)
        if any(bans.BANS.search(block.text) for block in opening[:4]):
            lines = document_lines(text)
            source = faqs.article_source(lines, place, faults)
            title = opening[0].text if is_title(opening[0].text) and not lines[0].link else None
            if found := bans.read_ban_article(lines, replace(source, name=title), named):
                return found
        if not faqs.has_questions(opening):
            return None
    return faqs.read_faq(text, place, named, faults)


def _with_hashes(lines: Iterable[Line]) -> str:
    return plain("\n".join(f"{'#' * line.level} {line.text}".lstrip() for line in lines))


def _check_size(text: str) -> None:
    limits.check(len(text), limits.MAX_DOCUMENT, "The document", "characters")


def _check_dates(found: Reading, faults: Faults) -> None:
    """A ruling from the future would seem newer than every erratum."""
    today = max(dates.today(), dates.now().date())
    lines: dict[date, int | None] = {}
    for record in found.records:
        if isinstance(record, RulingText) and (day := record.source.date) and day > today:
            lines.setdefault(day, record.line)
    for day, line in lines.items():
        faults.add(f"The date {day} is in the future.", "Correct it.", at=line)


def _game_of(text: str) -> str:
    """The game that a document's title names, or else the main one."""
    title = text.lstrip().partition("\n")[0].lstrip("# ")
    return (game_named(title) if is_title(title) else None) or MAIN_GAME


def _check_game(found: Reading, game: str | None) -> None:
    """Questions and answers may each name their game. Every other format has one."""
    if game and found.records and not found.format.startswith(questions.FORMAT):
        own = found.records[0].game
        if own != game:
            cause = f"This file ({found.format}) is for {own}, not {game}."
            raise fault(cause, f"Leave out the game, or name {own}.")
