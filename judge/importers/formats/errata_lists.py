"""Errata as records with a card, its old wording and its new one, from JSON or from a table."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import date
from functools import lru_cache
from typing import Any

from judge.faults import Faults, Written, fault
from judge.games import MAIN_GAME
from judge.importers.containers.json_values import Placed, text_in
from judge.importers.records import ErratumText, Provenance, Reading
from judge.importers.text import titles
from judge.importers.text.dates import day_of, is_month_first
from judge.importers.text.errata_dates import day_of_errata
from judge.importers.text.printed import as_typed
from judge.names import fold

SYNONYMS = {
    **dict.fromkeys(("after", "newtext", "updatedtext", "revisedtext", "erratatext"), "new"),
    **dict.fromkeys(("before", "oldtext", "originaltext", "previoustext", "printedtext"), "old"),
    **dict.fromkeys(("name", "cardname"), "card"),
    **dict.fromkeys(("published", "publishedat"), "date"),
    **dict.fromkeys(("effectivedate", "effectivefrom"), "effective"),
    **dict.fromkeys(("officialurl", "sourceurl", "link"), "url"),
    "notes": "note",
}
DATES = ("effective", "date")


def is_header(names: Iterable[str]) -> bool:
    """Beside a type or an answer, "new" more likely marks a new card or ruling."""
    fields = set(map(_field, names))
    is_other = "old" not in fields and not fields.isdisjoint(("type", "answer", "ruling", "format"))
    return {"card", "new"} <= fields and not is_other


def is_erratum(record: Mapping[str, Any]) -> bool:
    fields = _fields(record)
    return bool(text_in(fields, "new", "old")) and bool({"card", "code", "old"} & set(fields))


def read_errata(
    records: Iterable[Placed], game: str | None, faults: Faults, head: object = None
) -> Reading:
    """`head` is what the file says beside the list. A record's own date or address outranks it."""
    whole = _fields(head)
    said = titles.game_named(_text(whole, "game")) or _text(whole, "game")
    if said:
        titles.check_game(said, game)
    entries = [(line, _fields(record)) for line, record in records]
    month_first = is_month_first(_text(entry, *DATES) for _, entry in entries)
    errata = []
    for count, (line, entry) in enumerate(entries, 1):
        with faults.catching(line):
            card, new = _text(entry, "card", "code"), _text(entry, "new")
            if not card or not new:
                cause = f'Erratum {count} has no "{"new" if card else "card"}" text.'
                raise fault(cause, 'Give "card", "old" and "new".')
            written = _text(entry, "effective") or _text(whole, "effective")
            written = written or _text(entry, "date") or _text(whole, "date")
            day = day_of(written, month_first) if written else None
            source = Provenance(
                name=_text(whole, "title", "card") or _title(day),
                url=_text(entry, "url") or _text(whole, "url") or None,
                date=day,
                authority="official",
            )
            errata.append(
                ErratumText(
                    game=game or said or MAIN_GAME,
                    card=card,
                    old=_text(entry, "old"),
                    new=new,
                    note=_text(entry, "note"),
                    source=source,
                    line=line,
                )
            )
    return Reading("errata list", tuple(errata))


def dated(reading: Reading, prose: Iterable[str]) -> Reading:
    """With each erratum that has no date given the one that stands outside its table."""
    undated = any(isinstance(one, ErratumText) and not one.source.date for one in reading.records)
    lines = (Written.on(None, line.strip(' \t\n,;|"#*_')) for line in prose if undated)
    notes: list[str] = []
    if not (day := day_of_errata(list(filter(None, lines)), notes)):
        return reading
    records = (
        replace(one, source=replace(one.source, date=day, name=_title(day)))
        if isinstance(one, ErratumText) and not one.source.date
        else one
        for one in reading.records
    )
    return replace(reading, records=tuple(records), notes=(*reading.notes, *notes))


def _title(day: date | None) -> str:
    return f"Errata of {day}" if day else "Errata"


@lru_cache(maxsize=256)
def _field(written: str) -> str:
    """One name for "new", "New Text" and "revised_wording"."""
    name = fold(written[:100]).replace("wording", "text")
    return SYNONYMS.get(name, name)


def _fields(record: object) -> dict[str, Any]:
    items = reversed(record.items()) if isinstance(record, dict) else ()
    return {_field(key): value for key, value in items if isinstance(value, str) and value}


def _text(fields: Mapping[str, Any], *keys: str) -> str:
    return "\n".join(map(as_typed, text_in(fields, *keys).splitlines()))
