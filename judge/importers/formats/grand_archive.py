"""Grand Archive's cards, with their rulings and bans, as its own API gives them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from judge.faults import Faults, fault
from judge.importers.containers.json_values import Placed, day_in, list_in, text_in, texts_in
from judge.importers.formats.bans import STANDARD, format_name
from judge.importers.records import BanList, BanText, CardText, Provenance, Reading, RulingText
from judge.importers.text.plain import paragraphs

GAME, PUBLISHER = "grand-archive", "Grand Archive Index"
SOURCE = Provenance(name=PUBLISHER, authority="official")
FACTS = {
    "Memory cost": "cost_memory",
    "Reserve cost": "cost_reserve",
    "Level": "level",
    "Power": "power",
    "Life": "life",
    "Durability": "durability",
    "Element": "elements",
    "Classes": "classes",
    "Subtypes": "subtypes",
}
SPEEDS = {"true": "Fast", "fast": "Fast", "false": "Slow", "slow": "Slow"}


def is_card(record: Mapping[str, Any]) -> bool:
    return "name" in record and ("cost_reserve" in record or {"effect_raw", "types"} <= set(record))


def read_cards(records: Iterable[Placed], faults: Faults) -> Reading:
    cards: list[CardText] = []
    rulings: list[RulingText] = []
    bans: list[BanText] = []
    covered: list[str] = []
    for line, record in records:
        with faults.catching(line):
            cards.append(card := _card(record))
            rulings += _rulings(record, card.name, line)
            covered += [card.name] if "legality" in record else []
            if isinstance(legality := record.get("legality"), dict):
                bans += [
                    BanText(card=card.name, formats=(format_name(name),), status=status)
                    for name, rule in legality.items()
                    if (status := {"0": "banned", "1": "restricted"}.get(text_in(rule, "limit")))
                ]
    formats = tuple(dict.fromkeys([STANDARD, *(ban.formats[0] for ban in bans)]))
    found = BanList(game=GAME, formats=formats, bans=tuple(bans), cards=(*covered,), source=SOURCE)
    return Reading("Grand Archive cards", (*cards, *rulings), bans=(found,) if covered else ())


def _card(record: Any) -> CardText:
    if not (name := text_in(record, "name")):
        raise fault("This card has no name.", "Download the file again.")
    editions = list_in(record, "editions") or list_in(record, "result_editions")
    printed = [one for one in editions if isinstance(one, dict)]
    codes = (
        f"{text_in(one.get('set'), 'prefix')}-{text_in(one, 'collector_number')}" for one in printed
    )
    facts = [(label, ", ".join(texts_in(record, key)).title()) for label, key in FACTS.items()]
    facts.append(("Speed", SPEEDS.get(str(record.get("speed")).lower(), "")))
    text = text_in(record, "effect_raw") or text_in(record, "effect").replace("*", "")
    return CardText(
        game=GAME,
        name=name,
        codes=tuple(dict.fromkeys(codes)),
        ids=tuple(texts_in(record, "uuid")),
        set=text_in(printed[0].get("set"), "name") if printed else "",
        type=" ".join(texts_in(record, "types")).title(),
        # The API writes a cost of X as -1.
        facts=tuple(
            (label, value.removesuffix(".0").replace("-1", "X")) for label, value in facts if value
        ),
        text=text.replace("CARDNAME", name),
        source=SOURCE,
    )


def _rulings(record: Any, card: str, line: int | None) -> Iterator[RulingText]:
    for rule in list_in(record, "rule"):
        if answer := paragraphs(text_in(rule, "description").replace("CARDNAME", card)):
            day, title = day_in(rule, "date_added"), text_in(rule, "title")
            yield RulingText(
                game=GAME,
                answer=f"{title}: {answer}" if title else answer,
                cards=(card,),
                source=Provenance(name=PUBLISHER, date=day, authority="official"),
                line=line,
            )
