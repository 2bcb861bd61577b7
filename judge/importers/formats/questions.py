"""Questions and answers as records with named fields, from JSON or from a table."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache, reduce
from typing import Any

from judge.faults import Faults, fault, quoted
from judge.games import GAMES
from judge.importers import limits
from judge.importers.containers.json_values import Placed
from judge.importers.formats.labelled import split_answer
from judge.importers.records import Cited, Provenance, Reading, RulingText
from judge.importers.shipped_cards import MAGIC, card_names
from judge.importers.text.bylines import with_byline
from judge.importers.text.dates import YEAR_LAST, day_of, is_month_first
from judge.importers.text.lists import items
from judge.importers.text.plain import (
    RULE_NUMBER,
    check_length,
    listed,
    one_line,
    paragraphs,
    plain,
)
from judge.names import Names, fold

FORMAT = "Questions and answers"
# The names that each field goes by, likeliest first, as `fold` leaves them.
FIELDS = {
    "question": (
        "question q questions questiontext questionasked playerquestion query prompt situation "
        "scenario title"
    ),
    "answer": (
        "answer ruling a answers answertext rulingtext judgeruling judgesruling judgeanswer "
        "officialruling officialanswer rulinggiven response reply"
    ),
    "sequence": "sequence steps",
    "nuances": "nuances nuance",
    "id": "id rulingid questionid uuid slug",
    "cards": "cards card cardnames cardname relatedcards cardsinvolved",
    "rules": "rules rule rulenumbers rulenumber",
    "date": "date publishedat published rulingdate dated createdat created updatedat timestamp",
    "source": "source sourcename publication author",
    "url": "url link sourceurl permalink",
    "authority": "authority",
    "tags": "tags tag topics topic categories category keywords",
    "game": "game",
}
LISTS = frozenset(("sequence", "nuances", "cards", "rules", "tags"))
AUTHORITIES = {
    **dict.fromkeys(("official", "riot", "riotgames", "wotc"), "official"),
    **dict.fromkeys(("judge", "headjudge"), "judge"),
    **dict.fromkeys(("community", "unofficial"), "community"),
}
GAME_NAMES = (
    *((game, game) for game in GAMES),
    ("MTG", MAGIC),
    ("Magic: The Gathering", MAGIC),
)
NO_VALUE = {"", "-", "n/a", "na", "none", "null", "nan", "#n/a"}
# "355,10" is one rule as a spreadsheet writes it in Europe, and "355,410" is two.
DECIMAL_COMMA = re.compile(r"(?<=\d{3}),(?=\d\d?(?!\d))")
QUESTION_LABEL = re.compile(r"\A(?:Q|Question) ?: *", re.IGNORECASE)


@lru_cache(maxsize=256)
def columns(names: tuple[str, ...]) -> dict[str, str]:
    """For each field, which of `names` holds it."""
    folded = {fold(re.sub(r"\(.*", "", name[:100])): name for name in reversed(names)}
    found = {}
    for field, known in FIELDS.items():
        if name := next((folded[one] for one in known.split() if one in folded), None):
            found[field] = name
    return found


def is_question(record: Mapping[str, Any]) -> bool:
    fields = columns(tuple(record))
    return "answer" in fields or fold(fields.get("question", "")) == "question"


def read_questions(format: str, records: Iterable[Placed], game: str, faults: Faults) -> Reading:
    rulings: list[RulingText] = []
    unused: dict[str, None] = {}
    unknown: dict[str, None] = {}
    keys: set[str] = set()
    # Dates with the year last wait for the rest of their column, which may say what comes first.
    waiting: dict[int, str] = {}
    for line, record in records:
        with faults.catching(line):
            if not isinstance(record, dict):
                raise fault("This is not a record.", 'Write {"question": ..., "answer": ...}.')
            fields = columns(tuple(record))
            if len(fields) < len(record):
                used = fields.values()
                unused.update((name, None) for name in record if name not in used and record[name])
            named = {field: record[name] for field, name in fields.items()}
            day = _word(named, "date") or ""
            waits = YEAR_LAST.fullmatch(day)
            rulings.append(_ruling({**named, "date": None} if waits else named, game, line, keys))
            if waits:
                waiting[len(rulings) - 1] = day
            if "rules" in named and not rulings[-1].rules and _list(named, "rules"):
                unused[fields["rules"]] = None
            if (authority := _word(named, "authority")) and fold(authority) not in AUTHORITIES:
                unknown[quoted(authority)] = None
        limits.check_count(len(rulings))
    month_first = is_month_first(waiting.values())
    for place, day in waiting.items():
        with faults.catching((ruling := rulings[place]).line):
            source = replace(ruling.source, date=day_of(day, month_first))
            rulings[place] = replace(ruling, source=source)
    names = [quoted(plain(name)) for name in unused]
    notes = [f"Left out what is under {listed(names)}."] if names else []
    if unknown:
        known = "The authorities are official, judge and community."
        notes.append(f"Took {listed(list(unknown))} for community. {known}")
    return Reading(f"{FORMAT} in {format}", tuple(rulings), tuple(notes))


def _ruling(record: dict[str, Any], game: str, line: int | None, keys: set[str]) -> RulingText:
    question = QUESTION_LABEL.sub("", paragraphs(_text(record.get("question"), "question")))
    answer = split_answer(_text(record.get("answer"), "answer"))
    if not answer.text:
        what = f"The question {quoted(question)}" if question else "This record"
        raise fault(f"{what} has no answer.", "Add one, or remove the record.")
    game = _game(name) if (name := _word(record, "game")) else game
    source = reduce(with_byline, answer.bylines, _source(record))
    # An address may be that of a whole FAQ, so it tells a ruling apart only with its question.
    key = f"{source.url}#{question}" if source.url and question else ""
    repeated = key in keys
    keys.add(key)
    ruling = RulingText(
        game=game,
        question=question or None,
        answer=answer.text,
        sequence=answer.sequence,
        nuances=answer.nuances,
        source=source,
        id=re.sub(r"\A(\d+)\.0\Z", r"\1", id) if (id := _word(record, "id")) else None,
        key=key if key and not repeated else None,
        line=line,
    )
    return ruling if LISTS.isdisjoint(record) else _with_lists(ruling, record)


def _with_lists(ruling: RulingText, record: dict[str, Any]) -> RulingText:
    rules = unicodedata.normalize("NFKC", " ".join(_list(record, "rules")))
    cards = (name for one in _list(record, "cards") for name in card_names(one, ruling.game))
    return replace(
        ruling,
        sequence=ruling.sequence + _steps(record, "sequence"),
        nuances=ruling.nuances + _steps(record, "nuances"),
        cards=tuple(cards),
        rules=tuple(map(Cited, RULE_NUMBER.findall(DECIMAL_COMMA.sub(".", rules)))),
        tags=_list(record, "tags", ",;|\n"),
    )


def _source(record: dict[str, Any]) -> Provenance:
    if isinstance(source := record.get("source"), dict):
        inner = {field: source[name] for field, name in columns(tuple(source)).items()}
        record = {**inner, **record, "source": source.get("name") or source.get("title")}
    name, url = _word(record, "source"), _word(record, "url")
    if name and not url and name.startswith(("http://", "https://")):
        name, url = None, name
    day = _word(record, "date")
    authority = AUTHORITIES.get(fold(_word(record, "authority") or ""), "community")
    return Provenance(name=name, url=url, date=day_of(day) if day else None, authority=authority)


@lru_cache(maxsize=64)
def _game(name: str) -> str:
    return Names("game", GAME_NAMES).find(name)


def _text(value: object, field: str) -> str:
    """A list of texts is taken for paragraphs."""
    if isinstance(value, list) and all(isinstance(one, str) for one in value):
        value = "\n\n".join(value)
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if not isinstance(value, str | None):
        raise fault(f"The {field} is not text.", "Write it between quotes.")
    check_length(value or "", None)
    return plain(value or "")


def _word(record: dict[str, Any], field: str) -> str | None:
    if field not in record:
        return None
    text = one_line(_text(record[field], field))
    return None if text.lower() in NO_VALUE else text


def _steps(record: dict[str, Any], field: str) -> tuple[str, ...]:
    if isinstance(record.get(field), list):
        return _list(record, field)
    return items("\n" + _text(record[field], field)) if _word(record, field) else ()


def _list(record: dict[str, Any], field: str, separators: str = ";|\n") -> tuple[str, ...]:
    value = record.get(field)
    if not value:
        return ()
    if isinstance(value, list):
        parts = [
            _text(one.get("name", one) if isinstance(one, dict) else one, field) for one in value
        ]
    else:
        parts = re.split(f"[{separators}]", _text(value, field))
    return tuple(part for part in map(one_line, parts) if part.lower() not in NO_VALUE)
