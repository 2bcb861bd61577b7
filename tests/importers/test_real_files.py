"""Each real file gives as many records as a count that shares no code with its reader."""

import json
import re

from judge.importers import detect
from judge.importers.records import CardText, RulingText
from judge.importers.sources import gather
from judge.library.cards import pool


def records(path, kind=RulingText):
    found = (record for brought in gather(str(path)) for record in detect.read(brought).records)
    return [record for record in found if isinstance(record, kind)]


def test_ruling_texts(outside):
    path = outside / "sources/riftbound-faq.txt"
    rulings = records(path)
    lines = path.read_text().splitlines()
    assert len(rulings) == 50
    for ruling in rulings:
        lists = (("Sequence", ruling.sequence), ("Nuances", ruling.nuances))
        rest = "".join(f" {label}: - {' - '.join(items)}" for label, items in lists if items)
        assert f"Ruling: {ruling.answer}{rest}" == lines[ruling.line - 1]
    path = outside / "data/riftbound/community/riftjudge-sample.jsonl"
    assert len(records(path)) == len(path.read_text().splitlines())


def test_faqs(outside):
    data = outside / "data/riftbound"
    assert len({one.key for one in records(data / "community/riftboundfaq")}) == 159
    path = data / "faq/official-vendetta.txt"
    assert len(records(path)) == path.read_text().count("?\n")
    path = data / "faq/official-origins-to-unleashed.json"
    rulings = records(path)
    for article in json.loads(path.read_text()):
        own = [one for one in rulings if one.source.name == article["title"]]
        asked = re.findall(r"(?m)^### Q:|^[^#\n].*\?$", article["content"])
        assert len([one for one in own if len(one.question) > 60 or "?" in one.question]) == len(
            asked
        )
        official = article["source"] == "Riftbound Official"
        assert {one.source.authority == "official" for one in own} == {official}


def test_magic(outside):
    for path in (outside / "data/magic").glob("scryfall-*"):
        assert len(records(path)) == path.read_text().count('"comment"')
    for path in (outside / "data/magic").glob("mtgjson-*"):
        cards = json.loads(path.read_text())["data"]["cards"]
        rulings = {(card["name"], one["text"]) for card in cards for one in card["rulings"]}
        assert len(records(path)) == len(rulings)
        assert len(records(path, CardText)) == len({card["name"] for card in cards})


def test_every_printing_reaches_a_shipped_card(outside):
    for name, key in (("gallery-2026-07-20", "code"), ("riftcodex-all", "riftbound_id")):
        path = outside / f"data/riftbound/cards/{name}.json"
        cards = records(path, CardText)
        assert {card.name for card in cards} <= set(pool("riftbound").cards)
        codes = [code for card in cards for code in card.codes]
        printed = set(re.findall(f'"{key}": "(.*)"', path.read_text()))
        assert len(codes) == len(set(codes)) == len(printed)
