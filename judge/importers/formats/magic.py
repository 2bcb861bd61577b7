"""Magic's rulings and cards, as Scryfall and MTGJSON publish them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from judge.faults import Faults, InputError, fault, quoted
from judge.importers import limits
from judge.importers.containers.json_values import Placed, day_in, list_in, text_in, texts_in
from judge.importers.formats.bans import format_name
from judge.importers.records import (
    BanList,
    BanText,
    CardText,
    Provenance,
    Reading,
    Record,
    RulingText,
)
from judge.importers.shipped_cards import MAGIC
from judge.importers.text.plain import paragraphs
from judge.names import counted

# Each fact, under MTGJSON's key and Scryfall's.
FACTS = {
    "Cost": ("manaCost", "mana_cost"),
    "Power": ("power",),
    "Toughness": ("toughness",),
    "Loyalty": ("loyalty",),
    "Defense": ("defense",),
}


@dataclass
class Gathering:
    """What the printings of one card have given so far. Dictionaries serve as ordered sets."""

    set: str
    faces: dict[str, Any] = field(default_factory=dict)
    codes: dict[str, None] = field(default_factory=dict)
    ids: dict[str, None] = field(default_factory=dict)
    rulings: dict[str, RulingText] = field(default_factory=dict)
    legalities: dict[str, Any] | None = None


def is_scryfall_ruling(record: Mapping[str, Any]) -> bool:
    return record.get("object") == "ruling" or ("oracle_id" in record and "comment" in record)


def is_magic_card(record: Mapping[str, Any]) -> bool:
    marks = ("manaCost", "colorIdentity", "setCode", "identifiers", "type_line", "card_faces")
    rulings = record.get("rulings")
    dated = isinstance(rulings, list) and any(text_in(one, "text") for one in rulings[:1])
    return "name" in record and (dated or any(mark in record for mark in marks))


def only_a_pointer(files: Sequence[Any]) -> InputError:
    """The error for Scryfall's description of its bulk files."""
    wanted = [one for one in files if text_in(one, "type") in ("rulings", "oracle_cards")] or files
    addresses = (text_in(one, "jsonl_download_uri", "download_uri") for one in wanted)
    hint = f"Import {' and '.join(filter(None, addresses)) or 'the file that it describes'}"
    return fault("This only points to Scryfall's data, and holds none of it.", hint)


def read_scryfall_rulings(records: Iterable[Placed], faults: Faults) -> Reading:
    rulings: list[RulingText] = []
    for line, record in records:
        with faults.catching(line):
            answer, card = paragraphs(text_in(record, "comment")), text_in(record, "oracle_id")
            if not answer:
                raise fault('This ruling has no answer in "comment".', "Download the file again.")
            authority = "official" if text_in(record, "source").lower() == "wotc" else "community"
            day = day_in(record, "published_at")
            source = Provenance(name="Scryfall", date=day, authority=authority)
            cards = (card,) if card else ()
            rulings.append(
                RulingText(game=MAGIC, answer=answer, cards=cards, source=source, line=line)
            )
        limits.check_count(len(rulings))
    return Reading("Scryfall rulings", tuple(rulings), () if rulings else ("The list is empty.",))


def mtgjson_cards(data: Mapping[str, Any], tokens: list[Any]) -> Iterator[Placed]:
    """The cards of one set, of sets by code, or of cards by name. Tokens are put aside."""
    for part in (data,) if "cards" in data else data.values():
        if isinstance(part, dict) and isinstance(part.get("cards"), list):
            tokens += part["tokens"] if isinstance(part.get("tokens"), list) else []
            part = part["cards"]
        yield from ((None, card) for card in (part if isinstance(part, list) else [part]))


def read_magic_cards(
    records: Iterable[Placed], head: Mapping[str, Any], tokens: list[Any], faults: Faults
) -> Reading:
    cards: dict[str, Gathering] = {}
    publisher = "MTGJSON"
    for number, (line, record) in enumerate(records, 1):
        with faults.catching(line):
            if not (name := text_in(record, "name")):
                raise fault(f"Card {number:,} has no name.", "Download the file again.")
            publisher = "Scryfall" if "object" in record else publisher
            first_set = text_in(record, "firstPrinting", "setCode", "set").upper()
            _add(cards.setdefault(name, Gathering(first_set)), name, record)
        limits.check_count(len(cards))
    source = Provenance(
        name=publisher, date=day_in(head.get("meta"), "date"), authority="community"
    )
    found: tuple[Record, ...] = (
        *(_card(name, card, source) for name, card in cards.items()),
        *(ruling for card in cards.values() for ruling in card.rulings.values()),
    )
    notes = (f"Left out {counted(len(tokens), 'token')}.",) if tokens else ()
    return Reading(f"{publisher} cards", found, notes, _ban_lists(cards, source))


def _ban_lists(cards: Mapping[str, Gathering], source: Provenance) -> tuple[BanList, ...]:
    """A card that is "not_legal" was never in the format, which is no ban."""
    known = {name: card.legalities for name, card in cards.items() if card.legalities is not None}
    keys = dict.fromkeys(key for legalities in known.values() for key in legalities)
    formats = {key: format_name(key) for key in keys}
    bans = tuple(
        BanText(card=name, formats=where, status=status)
        for name, said in known.items()
        for status in ("banned", "restricted")
        if (where := tuple(formats[key] for key in said if str(said[key]).lower() == status))
    )
    covered = tuple(formats.values())
    found = BanList(game=MAGIC, formats=covered, bans=bans, cards=tuple(known), source=source)
    return (found,) if formats else ()


def _add(card: Gathering, name: str, record: Mapping[str, Any]) -> None:
    for face in list_in(record, "card_faces") or [record]:
        card.faces.setdefault(text_in(face, "faceName", "name"), face)
    if isinstance(legalities := record.get("legalities"), dict):
        # A gold-bordered printing is legal nowhere, and says nothing of the card.
        in_format = {key: one for key, one in legalities.items() if one != "not_legal"}
        card.legalities = legalities | (card.legalities or {}) | in_format
    if number := text_in(record, "number", "collector_number"):
        card.codes[f"{text_in(record, 'setCode', 'set').upper()}-{number}".lstrip("-")] = None
    ids = texts_in(record.get("identifiers"), "scryfallOracleId")
    card.ids.update(dict.fromkeys(ids or texts_in(record, "oracle_id", "scryfallOracleId")))
    for ruling in list_in(record, "rulings"):
        if not (answer := paragraphs(text_in(ruling, "text"))):
            raise fault(f"A ruling on {quoted(name)} has no answer.", "Download the file again.")
        if answer not in card.rulings:
            source = Provenance(name="MTGJSON", date=day_in(ruling, "date"), authority="official")
            card.rulings[answer] = RulingText(
                game=MAGIC, answer=answer, cards=(name,), source=source
            )


def _card(name: str, card: Gathering, source: Provenance) -> CardText:
    order = {face: place for place, face in enumerate(name.split(" // "))}
    faces = sorted(card.faces.items(), key=lambda face: order.get(face[0], len(order)))

    def of_faces(*keys: str) -> str:
        return " // ".join(filter(None, (text_in(face, *keys) for _, face in faces)))

    facts = {label: of_faces(*keys) for label, keys in FACTS.items()}
    colors = (texts_in(face, "colorIndicator", "color_indicator") for _, face in faces)
    facts["Color indicator"] = " // ".join(filter(None, map("".join, colors)))
    texts = [(title, text_in(face, "text", "oracle_text")) for title, face in faces]
    return CardText(
        game=MAGIC,
        name=name,
        other_names=tuple(title for title, _ in faces if title not in ("", name)),
        codes=tuple(card.codes),
        ids=tuple(card.ids),
        set=card.set,
        type=of_faces("type", "type_line"),
        facts=tuple((label, value) for label, value in facts.items() if value),
        text="\n\n".join(
            f"{title}: {text}" if len(faces) > 1 else text for title, text in texts if text
        ),
        source=source,
    )
