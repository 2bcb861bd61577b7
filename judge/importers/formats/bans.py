"""Ban lists: as records, as lists of names under telling keys, or as an article."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from judge.faults import Faults, fault, quoted
from judge.games import MAIN_GAME
from judge.importers.containers.json_values import Placed, day_in, folded, text_in, texts_in
from judge.importers.containers.lines import Line
from judge.importers.records import BanList, BanText, Provenance, Reading
from judge.importers.shipped_cards import RIFTBOUND, shipped_name
from judge.importers.text.dates import day_of, is_month_first
from judge.importers.text.plain import BULLET, plain
from judge.importers.text.titles import DAY, game_named
from judge.names import fold

FORMAT = "Ban list"
STANDARD, TEAMS = "Standard", "2v2"
FORMATS = re.compile(
    r"(?<![^\W_])(?:Standard|2v2|Pioneer|Modern|Legacy|Vintage|Pauper|Commander|Historic|Timeless"
    r"|Alchemy|Brawl|Pantheon|Draft)(?![^\W_])",
    re.I,
)
LIFTED = re.compile(r"unban|unrestrict|no longer|removed from|^legal$", re.I)
BANS = re.compile(r"(?<![a-z])(?:un)?(?:ban(?:s|ned|list)?|restricted)(?![a-z])", re.I)
BAN_KEY = re.compile(rf"{BANS.pattern}|^effective|only$", re.I)
KINDS = re.compile(r"(?:main deck |banned )?(?:card|battlefield|legend|rune|unit|spell)s?:?", re.I)
# An announcement of changes says nothing of the cards that it leaves out.
CHANGES = re.compile(r"\b(?:add(?:ed|ing)|updates?|announc|changes|unban)", re.I)
SINCE = ("effective", "effectivedate", "since", "bannedsince", "bannedon", "bandate", "date")
LONGEST_NAME = 60


def format_name(key: str) -> str:
    """A format as people write it, from a key such as "MODERN" or "paupercommander"."""
    name = re.sub(r"(?<=.)(?=brawl$|commander$|school$)", " ", key.lower().replace("_", " "))
    known = {"duel": "Duel Commander", "penny": "Penny Dreadful", "predh": "PreDH", "2v2": TEAMS}
    return known.get(name) or name.title()


def is_ban(record: Mapping[str, Any]) -> bool:
    names = {fold(name[:30]) for name in record}
    tells = names & {"bannedin", "bannedsince", "bannedon", "bandate", "banned"}
    says_where = bool(names & {"format", "formats"} and names & {"status", "effective", "since"})
    return bool(names & {"card", "cards", "cardname", "name"}) and bool(tells or says_where)


def read_ban_records(
    records: Iterable[Placed], game: str | None, faults: Faults, head: object = None
) -> Reading:
    rows = folded(records)
    month_first = is_month_first(text_in(row, *SINCE) for _, row in rows)
    bans = []
    for line, row in rows:
        with faults.catching(line):
            if not (cards := texts_in(row, "cards", "card", "cardname", "name")):
                raise fault("This ban names no card.", "Add one, or remove the record.")
            where = texts_in(row, "formats", "format", "bannedin") or texts_in(head, "format")
            formats = [name for one in where for name in re.split(r" ?(?:[,;/&]|\band\b) ?", one)]
            named = tuple((_formats(one) or (format_name(one),))[0] for one in formats if one)
            written = text_in(row, *SINCE)
            since = day_of(written, month_first) if written else None
            status = _status(text_in(row, "status", "banned") or "banned")
            if row.get("banned") is False:
                status = "legal"
            bans += [
                BanText(card=card, formats=named or (STANDARD,), status=status, since=since)
                for card in cards
            ]
    return _reading(bans, game or game_named(text_in(head, "game")), _source(head), whole=True)


def read_ban_keys(root: Mapping[str, Any], game: str | None) -> Reading | None:
    """Lists of names under keys such as "banned", "effective_2026-09-18" or "2v2_only"."""
    lists = {key: names for key, names in root.items() if isinstance(names, list)}
    for outer, inner in root.items():
        if isinstance(inner, dict):
            lists |= {f"{outer} {key}": one for key, one in inner.items() if isinstance(one, list)}
    if not any(map(BANS.search, lists)) and not BANS.search(text_in(root, "title", "name", "kind")):
        return None
    bans = []
    unread = [key for key in lists if not (BAN_KEY.search(key) or _formats(key))]
    for key in (key for key in lists if key not in unread):
        day = day_of(dated[0]) if (dated := re.search(r"\d{4}-\d\d-\d\d", key)) else None
        is_latest = bool(re.search(r"(?<![a-z])(?:by|before|as.of)(?![a-z])", key))
        since, by = (None, day) if is_latest else (day or day_in(root, "effective"), None)
        formats = _formats(key) or _formats(text_in(root, "format")) or (STANDARD,)
        status = _status(key if BANS.search(key) else "banned")
        bans += [
            BanText(card=card, formats=formats, status=status, since=since, by=by)
            for one in lists[key]
            if (card := text_in(one, "name", "card") or text_in({key: one}, key))
        ]
    game = game or game_named(text_in(root, "game"))
    notes = tuple(f"Left out what is under {quoted(key)}." for key in unread[:10])
    found = _reading(bans, game, _source(root), whole=not unread)
    return replace(found, notes=notes) if bans else None


def read_ban_article(lines: Sequence[Line], source: Provenance, game: str) -> Reading | None:
    """The lists of names that follow a heading or a sentence which speaks of bans."""
    bans: list[BanText] = []
    lead, whole = "", True
    since: date | None = None
    formats: tuple[str, ...] = (STANDARD,)
    for line in lines:
        text = plain(line.text).strip()
        bullet = BULLET.match(text)
        name = re.sub(r" \([^()]*\)$", "", text[bullet.end() if bullet else 0 :])
        is_name = _is_name(name) if bullet else not line.level and shipped_name(name, game)
        if lead and is_name:
            where = _formats(text.partition(name)[2]) or formats
            bans.append(BanText(card=name, formats=where, status=_status(lead), since=since))
            whole &= _is_name(lead.rstrip(":")) and not CHANGES.search(f"{lead} {source.name}")
        elif text and not bullet and not KINDS.fullmatch(text):
            if day := DAY.search(text.lower().partition("effective")[2]):
                since = day_of(day[0], month_first=True)
            is_heading = bool(line.level) or (len(text) < LONGEST_NAME and text[-1] != ".")
            if BANS.search(text) and (is_heading or text.endswith(":")):
                lead, formats = text, _formats(text) or formats
            elif is_heading and _formats(text):
                formats = _formats(text)
            elif not (day or re.match(r"(?i)(?:last updated|published|source):", text)):
                lead = ""
    return _reading(bans, game, source, whole=whole) if bans else None


def _is_name(text: str) -> bool:
    in_lower_case = re.search(
        r" (?!(?:a|an|and|at|by|for|from|in|into|o[fnr]|the|to|with) )[a-z]", text
    )
    return 0 < len(text) <= LONGEST_NAME and not in_lower_case and text[-1] not in ".?:"


def _formats(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(format_name, FORMATS.findall(text))))


def _status(text: str) -> str:
    if LIFTED.search(text) or fold(text) in ("no", "false", "notlegal"):
        return "legal"
    if not (BANS.search(text) or fold(text) in ("yes", "true", "x")):
        raise fault(f"Unknown status {quoted(text)}.", "Write banned, restricted or legal.")
    is_restricted = "restricted" in text.lower() and "banned" not in text.lower()
    return "restricted" if is_restricted else "banned"


def _source(head: object) -> Provenance:
    return Provenance(
        name=text_in(head, "title", "name") or None,
        url=text_in(head, "official_url", "url") or None,
        date=day_in(head, "published", "updated", "date"),
    )


def _reading(
    said: Sequence[BanText], game: str | None, source: Provenance, *, whole: bool
) -> Reading:
    """Cards that are said to be legal are covered by the list, and have no ban."""
    game = game or MAIN_GAME
    formats = dict.fromkeys(name for ban in said for name in ban.formats)
    if game == RIFTBOUND and (other := [one for one in formats if one not in (STANDARD, TEAMS)]):
        raise fault(f"Riftbound has no format {quoted(other[0])}.", "Name the game with --game.")
    lifted = {(ban.card, ban.formats): ban.since for ban in said if ban.status == "legal"}
    bans = tuple(
        ban
        for ban in said
        if (ban.card, ban.formats) not in lifted
        or (ban.since or date.min) > (lifted[ban.card, ban.formats] or date.max)
    )
    cards = None if whole else tuple(dict.fromkeys(ban.card for ban in said))
    found = BanList(game=game, formats=tuple(formats), bans=bans, cards=cards, source=source)
    return Reading(FORMAT, (), bans=(found,) if said else ())
