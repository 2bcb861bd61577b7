"""What a judge would call the things that a scenario only labels."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from judge.ask.riftbound.staging.pieces import BATTLEFIELDS
from judge.ask.riftbound.staging.scene import ORDINALS
from judge.ask.situations import Trace
from judge.games.riftbound.english.grammar import phrase
from judge.games.riftbound.language.terms import Domain
from judge.games.riftbound.scenario.board import Board, Placed

AREAS = ("legend", "base", *BATTLEFIELDS, "champion", "trash", "banishment", "deck", "hand")
NEW_TOKEN = re.compile(r"\bnew (\D+?) \d+")
NUMBERED_RUNE = re.compile(rf"\b(?:{'|'.join(one.title() for one in Domain)}) Rune(?: \d+)?")


@dataclass(frozen=True)
class Thing:
    """Something on the board that a situation starts from."""

    label: str
    seat: str
    area: str
    placed: Placed


def things_on(board: Board) -> Iterator[Thing]:
    for seat in board.mode.seats:
        for area in AREAS:
            held = getattr(getattr(board, seat), area) or ()
            for one in held if isinstance(held, tuple) else (held,):
                if one.card != "blank":
                    yield Thing(one.as_ or one.card, seat, area, one)


class Names:
    """Each label has a `full` name, which introduces it, and a `short` one for afterwards."""

    def __init__(self, trace: Trace) -> None:
        board: Board = trace.situation.board
        self.things = {one.label: one for one in things_on(board)}
        self.battlefields = {
            place: placed.card
            for place in BATTLEFIELDS
            if (placed := getattr(board.battlefields, place))
        }
        self.full = {"blank card": "a card", **self._places(trace)}
        self.short = dict(self.full)
        self._lenders = self._only_lenders(trace)
        self._name_cards()
        self._name_stand_ins(board)
        known = sorted({*self.short, *self.battlefields.values()}, key=len, reverse=True)
        self.labels = re.compile(rf"(?<![\w-])(?:{'|'.join(map(re.escape, known))})(?![\w-])")

    def _places(self, trace: Trace) -> dict[str, str]:
        used = {one.area for one in self.things.values()}
        used |= {event.location.name for event in trace.events if event.location}
        used |= {word for one in trace.situation.moves for word in getattr(one, "line", "").split()}
        plain = [place for place in BATTLEFIELDS if place not in self.battlefields]
        if self.battlefields:
            return dict.fromkeys(plain, "the other battlefield") | self.battlefields
        is_one = len(used.intersection(plain)) < len(plain)
        return {place: phrase("the", not is_one and place, "battlefield") for place in plain}

    def _only_lenders(self, trace: Trace) -> dict[str, str]:
        lenders: dict[str, list[str]] = {}
        for one in self.things.values():
            wearer = self.things.get(one.placed.attached_to or "")
            if (
                wearer
                and not wearer.placed.card
                and trace.setting.card(one.placed.card or "").occasions
            ):
                lenders.setdefault(wearer.label, []).append(one.label)
        return {wearer: gear[0] for wearer, gear in lenders.items() if len(gear) == 1}

    def _name_cards(self) -> None:
        cards = {label: one.placed.card for label, one in self.things.items() if one.placed.card}
        champions = Counter(name.partition(",")[0] for name in set(cards.values()))
        for label, name in cards.items():
            champion = name.partition(",")[0]
            short = champion if champions[champion] == 1 else name
            copy = label.removesuffix(name).strip()
            self.full[label] = f"{copy} {name}" if copy else name
            self.short[label] = f"the {copy} {short}" if copy else short
            self.short[f"{name} ({label})"] = self.short[label]

    def _name_stand_ins(self, board: Board) -> None:
        for seat in board.mode.seats:
            own = [one for one in self.things.values() if one.seat == seat and not one.placed.card]
            seen: Counter[int | None] = Counter()
            for one in own:
                might = one.placed.might
                nth = seen[might] and ORDINALS[min(seen[might], len(ORDINALS)) - 1]
                seen[might] += 1
                self.full[one.label] = phrase(nth, f"{might}-Might unit")
                self.short[one.label] = f"{seat}'s {self.full[one.label] if own[1:] else 'unit'}"

    def say(self, text: str) -> str:
        """An event's or a line's text, with names for its labels."""
        text = NUMBERED_RUNE.sub("a rune", NEW_TOKEN.sub(r"a \1 token", text))
        return self.labels.sub(lambda label: self.short.get(label[0], label[0]), text)

    def crediting(self, text: str) -> str:
        """A unit with no text triggers only by the Equipment that it wears, so say which."""
        for wearer, gear in self._lenders.items():
            text = re.sub(rf"\b{wearer}(?= triggers|'s trigger)|(?<=to use ){wearer}\b", gear, text)
        return text

    def __getitem__(self, label: str) -> str:
        return self.say(label)
