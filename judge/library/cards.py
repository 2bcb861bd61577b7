"""Card files, and the pool that they make up."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from judge.faults import quoted, reading
from judge.games import engine
from judge.games.protocol import Card
from judge.library import shipped
from judge.library.decode import Decoder
from judge.library.files import already_used, opened, yaml_files
from judge.names import Names, fold


@dataclass(frozen=True, kw_only=True)
class CardFile:
    """Cards of one set, as printed."""

    format: Annotated[int, range(1, 2), "The version of the file format."] = 1
    game: Annotated[str, "The game that the cards belong to."]
    set: Annotated[str, "The set in which they were first released."]
    cards: Annotated[Mapping[str, Any], "Each card's definition, under its name."]


class Pool:
    """Every card of a game as printed, found by any of its names."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self.cards = {card.name: card for card in cards}
        self.names = Names("card", ((name, name) for name in self.cards))
        titles = {fold(name) for name in self.cards}
        for card in self.cards.values():
            for name in card.other_names:
                if fold(name) not in titles:
                    self.names.add(name, card.name)

    def named_in(self, prose: str) -> list[str]:
        """The cards that a text names. A name needs its capital, since many are common words."""
        words = re.sub(r"['’]s\b", lambda found: " " + found[0], prose).split()
        found, start = [], 0
        while start < len(words):
            capital = words[start].lstrip("\"'“‘([")[:1].isupper()
            span = self.names.span(words, start) if capital else 0
            if span:
                found.append(self.names.find(" ".join(words[start : start + span])))
            start += span or 1
        return list(dict.fromkeys(found))


def read_cards(game: str, paths: Iterable[Path]) -> Pool:
    rules = engine(game)
    files: dict[Path, list[Card]] = {}
    homes: dict[str, Path] = {}
    for path in paths:
        with opened(path) as (document, faults):
            decoder = Decoder(faults)
            file = decoder.record(document.root, CardFile, "the file")
            cards = files[path] = []
            for name, node in file.cards.items():
                if homes.setdefault(fold(name), path) != path:
                    faults.add(already_used("card", name, homes[fold(name)]), at=name)
                with faults.catching():
                    what = f"the card {quoted(name)}"
                    cards.append(decoder.record(node, rules.card, what, name=name, set=file.set))
    pool = Pool(card for cards in files.values() for card in cards)
    for path, cards in files.items():
        with reading(str(path)) as faults:
            for card in cards:
                rules.check_card(card, pool.names, faults)
    return pool


@cache
def pool(game: str) -> Pool:
    """The shipped cards of a game."""
    return read_cards(game, yaml_files(shipped.RULINGS / game / "cards"))
