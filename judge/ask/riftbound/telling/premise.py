"""The situation that a question starts from: what is on the board, and what the players do."""

from __future__ import annotations

import re
from collections.abc import Iterator

from judge.ask.riftbound.staging.pieces import BATTLEFIELDS
from judge.ask.riftbound.telling.names import Names, Thing
from judge.ask.situations import Move, Played, State, Trace
from judge.games.riftbound.english.grammar import indefinite, phrase, sentence
from judge.games.riftbound.model.events import E
from judge.names import series

PILES = {
    "trash": "in the trash",
    "deck": "on top of the deck",
    "banishment": "in banishment",
    "champion": "in the Champion Zone",
    "hand": "in hand",
}
STATUSES = {
    "exhausted": "exhausted",
    "stunned": "stunned",
    "buffs": "buffed",
    "empowered": "Empowered",
    "facedown": "facedown",
}
OPTIONS = {
    "accelerate": "Accelerate",
    "repeat": "Repeat",
    "flow": "Flow",
    "additional cost": "its additional cost",
    "alternative cost": "its alternative cost",
}
MODES = {
    "2v2": ["it is 2v2, and C is A's teammate"],
    "ffa3": ["three play free-for-all"],
    "ffa4": ["four play free-for-all"],
}
LINE = re.compile(r"(\w) (\w+) (.*?)(?: with (.*))?")


def premise(trace: Trace, names: Names, question: str = "") -> str:
    """Everything that the answer rests on, and then the question, which may use labels."""
    writer = _Writer(trace, names)
    moves = [sentence(text) for text in writer.moves()]
    told = phrase(*map(sentence, writer.standing()), *moves, names.say(question))
    return told.replace("!.", "!")


def _is_lacked(thing: Thing) -> bool:
    """A line needs a target to name, so one that is said not to be there starts in banishment."""
    return thing.area == "banishment" and not thing.placed.banished_with


class _Writer:
    """A thing is described where a move first names it. What no move names is listed first."""

    def __init__(self, trace: Trace, names: Names) -> None:
        self.trace, self.names = trace, names
        self.met: set[str] = set()

    def moves(self) -> Iterator[str]:
        before, earlier = self.trace.start, list[Played]()
        for step in self.trace.steps:
            if isinstance(step.move, Move) and (line := LINE.fullmatch(step.move.line)):
                yield phrase(self._moment(line[1], before, earlier), self._deed(step, line))
            before = step.state
            earlier.append(step)

    def _moment(self, seat: str, before: State, earlier: list[Played]) -> str:
        game = before["game"]
        events = [event for step in earlier for event in step.events]
        if game["chain"]:
            top = game["chain"][0]
            items = [one for one in events if one.what is E.ITEM_FINALIZED]
            item = next((one for one in reversed(items) if str(one.objects[0]) == top), None)
            if item is None or "'s trigger " not in item.text:
                is_new = top in self.names.things and top not in self.met
                return f"that plays {self._name(top)}. In response," if is_new else "in response,"
            aims = [one for one in events if str(one.chooser) == top and "trigger" in one.text]
            aimed = series(dict.fromkeys(self._name(str(one.objects[0])) for one in aims))
            return phrase(
                self.names.say(self.names.crediting(f"{top} triggers")),
                aims and f"and targets {aimed}",
            ) + (". In response,")
        if game["showdown"]:
            return "in the showdown,"
        if any(one.what is E.TURN_BEGAN for one in events):
            return f"in {game['turn']}'s turn,"
        return "afterwards," if events else f"in {game['turn']}'s turn," * (seat != game["turn"])

    def _deed(self, step: Played, line: re.Match[str]) -> str:
        seat, verb, rest, options = line.groups()
        if step.refusal:
            verb = f"wants to {verb.removesuffix('s')}"
        elif verb == "moves" and any(one.what is E.COMBAT_BEGAN for one in step.events):
            units, _, place = rest.rpartition(" to ")
            verb, rest = "attacks", f"{place} with {units}"
        aims = (self.names.things.get(one[0]) for one in self.names.labels.finditer(rest))
        if any(one and _is_lacked(one) for one in aims):
            rest = rest.partition(" on ")[0]
        first = self.names.labels.match(line[3])
        used = first[0] if first else None
        rest = self.names.labels.sub(lambda one: self._name(one[0], seat, used), rest)
        named = [OPTIONS.get(one, f'"{one}"') for one in (options or "").split(" and ")]
        named = [one for one in named if one.strip('"0123456789')]
        held = self.names.things.get(used or "")
        is_in_hand = (
            held
            and held.area == "hand"
            and not any(one.what is E.CARD_HIDDEN for one in self.trace.events)
        )
        if step.refusal and held and is_in_hand and self._has_hidden(held):
            rest = rest.replace(held.label, f"{held.label} from hand", 1)
        return phrase(seat, verb, rest, named and f"with {series(named)}")

    def _has_hidden(self, thing: Thing) -> bool:
        name = thing.placed.card
        return bool(name) and "hidden" in self.trace.setting.card(name or "").keywords

    def _name(self, label: str, speaker: str | None = None, used: str | None = None) -> str:
        thing, names = self.names.things.get(label), self.names
        if label in self.met or thing is None:
            self.met.add(label)
            return names[label]
        self.met.add(label)
        described = self._described(thing, in_play=label != used)
        if thing.seat != speaker:
            return f"{thing.seat}'s {described}"
        is_own_name = label == used and described.startswith(thing.placed.card or "?")
        return described if is_own_name else f"their {described}"

    def _described(self, thing: Thing, *, in_play: bool = True) -> str:
        placed, things = thing.placed, self.names.things.values()
        worn = [one.label for one in things if one.placed.attached_to == thing.label]
        notes = [
            self._where(thing) if in_play or thing.area not in ("hand", "base") else "",
            placed.damage and f"with {placed.damage} damage",
            placed.named and f"naming {placed.named}",
            worn and f"wearing {series([self.names.full[one] for one in worn])}",
        ]
        self.met.update(worn)
        statuses = (word for key, word in STATUSES.items() if getattr(placed, key))
        return phrase(*statuses, self.names.full[thing.label], *notes)

    def _where(self, thing: Thing) -> str:
        if thing.area in BATTLEFIELDS:
            self.met.add(thing.area)
            return f"at {self.names[thing.area]}"
        is_unit = (
            not thing.placed.card or self.trace.setting.card(thing.placed.card).might is not None
        )
        has_marched = any(
            thing.label in map(str, one.objects) and one.rule == "move.standard"
            for one in self.trace.events
        )
        return PILES.get(thing.area, "in base" * (is_unit and not has_marched))

    def standing(self) -> Iterator[str]:
        board = self.trace.situation.board
        yield from MODES.get(board.mode, ())
        for seat in board.mode.seats:
            side = getattr(board, seat)
            own = [one for one in self.names.things.values() if one.seat == seat]
            held = [self._listed(one) for one in own if self._is_left_out(one)]
            held += dict.fromkeys(f"no {self._kind(one)}" for one in own if _is_lacked(one))
            held += [f"{side.points} points"] * bool(side.points)
            held += [f"{side.xp} XP"] * bool(side.xp)
            if held:
                yield f"{seat} has {series(held)}"
        for place, name in self.names.battlefields.items():
            if place not in self.met:
                yield f"{name} is in play"

    def _is_left_out(self, thing: Thing) -> bool:
        return not (thing.label in self.met or thing.placed.attached_to or _is_lacked(thing))

    def _kind(self, thing: Thing) -> str:
        name = thing.placed.card
        return "gear" if name and self.trace.setting.card(name).might is None else "unit"

    def _listed(self, thing: Thing) -> str:
        described = self._described(thing)
        return (
            described if described.startswith(thing.placed.card or "?") else indefinite(described)
        )
