"""The share of real creatures or allies that imported card data makes playable.

    python bench/combat_cards.py [--show] FILE...

A FILE is MTGJSON's, or a CSV of Grand Archive texts with the columns name and effect_raw. That has
no types, so each text is tried as an ally's, an action's and an attack's, and the share is of all
its cards.
"""

import csv
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from judge.compiler import Reading, read_card

FACTS = {"Cost": "manaCost", "Power": "power", "Toughness": "toughness"}
TYPES = {
    "Ally": [("Power", "1"), ("Life", "1")],
    "Action": [("Speed", "Fast")],
    "Attack": [("Power", "1")],
}


def creatures(data: Any) -> Iterator[dict[str, Any]]:
    if isinstance(data, dict) and "Creature" in str(data.get("type")):
        yield from [data] * ("Token" not in data["type"])
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from creatures(part)


def readings(path: Path) -> Iterator[tuple[str, Reading]]:
    with path.open(encoding="utf-8") as file:
        if path.suffix == ".csv":
            for row in csv.DictReader(file):
                name, text = row["name"], row["effect_raw"]
                tries = (read_card("grand-archive", name, *one, text) for one in TYPES.items())
                yield name, min(tries, key=lambda reading: len(reading.unread))
            return
        for card in creatures(json.load(file)):
            name, facts = (
                card["name"],
                [(label, card.get(key) or "") for label, key in FACTS.items()],
            )
            yield name, read_card("magic", name, card["type"], facts, card.get("text") or "")


def main(*arguments: str) -> None:
    found = dict(pair for one in arguments if one != "--show" for pair in readings(Path(one)))
    played = {name: reading for name, reading in found.items() if not reading.unread}
    for name, reading in played.items() if "--show" in arguments else ():
        print(name, json.dumps(reading.fields))
    print(f"{len(played)} of {len(found)} playable")


if __name__ == "__main__":
    main(*sys.argv[1:])
