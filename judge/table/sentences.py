"""A board said in sentences: its mode, and who has what where."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import chain

from judge.faults import Fault, InputError, fault, quoted
from judge.names import fold
from judge.table import persons
from judge.table.clauses import BEING, HINT, THERE_IS
from judge.table.conditions import Conditions
from judge.table.describing import LONGEST_NAME, Ambiguous, entries_of
from judge.table.having import Having
from judge.table.pieces import Area, Draft, Facts
from judge.table.vocabulary import DOING
from judge.table.words import JOINERS

SCORE = re.compile(r"(?:the )?score is (\d+)(?: to |[-: ]+)(\d+)", re.I)
TIED = ("we are tied at", "we're tied at", "the score is tied at", "it is tied at", "tied at")


class NotSaid(Exception):
    """The words do not begin as any sentence about a board does."""


class Sentences(Having):
    """Carries each sentence out on a `draft`. An `attack` is a line that is yet to be played."""

    def __init__(self, text: str, draft: Draft, conditions: Conditions) -> None:
        super().__init__(text, draft, conditions)
        self._attack: tuple[str, list[str], Area | None] | None = None

    def carry_out(self) -> None:
        words = self.words
        while words.next:
            start = words.at
            if self._mode() or self._turn():
                words.take(*JOINERS)
                continue
            for sentence in (self._both_scores, self._having, self._another_kind):
                words.at = start
                if sentence():
                    break
            if words.after_stop or not words.next:
                self.places.put_mentions()
            if not (words.take(*JOINERS) or words.after_stop or not words.next):
                raise words.left_over(HINT)
        self.places.put_mentions()
        self.places.check_no_combat()

    def _another_kind(self) -> bool:
        """What may speak of the board as it is, or else objects with no verb."""
        words, start, draft, told = self.words, self.words.at, self.draft.data, [*self.mentions]
        self.places.put_mentions()
        for sentence in (
            self._fighting,
            self._key,
            self._key_named_last,
            self._removal,
            self._change,
        ):
            words.at = start
            if sentence():
                return True
        words.at, self.draft.data, self.mentions[:] = start, draft, told
        self._unowned(is_first=start == 0)
        return True

    @property
    def attack(self) -> str | None:
        """With no place, it is on the only battlefield that another player has."""
        if not self._attack:
            return None
        seat, names, said = self._attack
        theirs = chain.from_iterable(map(self.places.battlefields, self.sides.keys() - {seat}))
        held = [said] if said else list(filter(self.places.units, theirs))
        if len(held) != 1:
            raise fault("The battlefield is missing.", 'Say "I am attacking left with ...".')
        return f"{seat} moves {' and '.join(names)} to {held[0].keys[-1]}"

    def _mode(self) -> bool:
        """Only a game of teams has teammates, so it need not be named."""
        words, start = self.words, self.words.at
        if not self.has_modes:
            return False
        mode = persons.mode(words)
        if mode and (words.at_clause_end or self._is_new_sentence()):
            self.draft.set(("mode",), mode)
            return True
        words.at = start
        if persons.speaks_of_a_teammate(words):
            if (mode := self.draft.get(("mode",))) and fold(mode) != persons.TEAMS:
                hint = f'Say "it is {persons.TEAMS}", or name the player.'
                raise Ambiguous(Fault(f"A {mode} game has no teammates.", hint))
            self.draft.set(("mode",), persons.TEAMS)
        return False

    def _turn(self) -> bool:
        self.words.take("it is", "it's", "on", "during")
        seat = self.words.meaning(self.owners)
        if is_said := bool(seat and self.words.take("turn")):
            self.draft.set(("turn",), seat)
        return is_said

    def _both_scores(self) -> bool:
        words = self.words
        if words.take(*TIED) and (each := words.number()) is not None:
            words.take("points")
            for seat in persons.seats_in(self.draft.get(("mode",))):
                self.draft.set((seat, "points"), each)
            return True
        for end, text in words.runs(6):
            if said := SCORE.fullmatch(text):
                words.at = end
                for seat, points in zip("AB", said.groups(), strict=True):
                    self.draft.set((seat, "points"), points)
                return True
        return False

    def _fighting(self) -> bool:
        """Play starts outside combat, so attackers start in their base and then move."""
        words = self.words
        seat = "A" if words.take("I'm") else words.meaning(self.persons)
        words.take("am", "is", "are")
        role = words.take("attacking", "defending", "defends", "defend")
        if not (seat and role and self.places.battlefields(seat)):
            return False
        words.take("at", "into")
        area = self.places.named(words, seat)
        if not words.take("with"):
            raise words.left_over(f'Say "{seat} is {role} left with ...".')
        home = self.places.of(seat)["base"]
        fighters = self._listed(home)
        area = area or self.places.after_preposition(words, seat)
        if role == "attacking":
            self.draft.set(("turn",), seat)
            names = self._enlist(home, entries_of(fighters))
            self._attack = seat, names, area
        else:
            attacked = self._attack and self._attack[2]
            area = area or (attacked and self.places.of(seat)[attacked.keys[-1]])
            self.draft.add(area or self.places.likeliest(seat), entries_of(fighters))
        return True

    def _enlist(self, area: Area, entries: list[Facts]) -> list[str]:
        """Adds attackers, and returns a label for each, since more of their name may follow."""
        single = [
            {key: value for key, value in one.items() if key != "count"}
            for one in entries
            for _ in range(min(one.get("count", 1), 60))
        ]
        units = [one for one in single if "attached_to" not in one]
        for number, unit in enumerate(units, 1):
            unit.setdefault("as", f"attacker {number}" if units[1:] else "attacker")
        self.draft.add(area, single)
        return [unit["as"] for unit in units]

    def _key(self) -> bool:
        """As in "my legend is Loose Cannon" and "left is Void Gate"."""
        sites = list(self.places.of("battlefields").values())
        if sites and self.words.take("the battlefields are", "battlefields are"):
            for number, found in enumerate(self._listed(replace(sites[0], is_list=True))):
                self.draft.put(sites[min(number, len(sites) - 1)], found.entries())
            return True
        is_top = self.words.take("the top card of", "the top of", "top card of", "top of")
        if not ((area := self._area()) and self.words.take(*BEING, "holds")):
            return False
        if area.is_list and self.words.take("empty"):
            self.draft.set(area.keys, [])
            return True
        put = self.places.put_on_top if is_top else self.draft.put
        put(area, entries_of(self._listed(area)))
        return True

    def _key_named_last(self) -> bool:
        """As in "Jinx is my legend"."""
        words, start = self.words, self.words.at
        if "is" not in words.keys[start + 1 : start + LONGEST_NAME]:
            return False
        words.at = words.keys.index("is", start + 1) + 1
        if not (area := self._area()) or area.is_list:
            return False
        end, words.at = words.at, start
        self.draft.put(area, self._describer(area).one().entries())
        is_whole, words.at = words.next == "is", end
        if not is_whole:
            raise fault(f"{quoted(words.text(start, end))} was not understood.", HINT)
        return True

    def _unowned(self, *, is_first: bool) -> None:
        """An object with no verb is its owner's, or else that of the player last spoken of."""
        words = self.words
        opening = words.take(*THERE_IS)
        seat = words.meaning(self.owners)
        self.seat = seat or self.seat
        is_stated = bool(opening or seat or not is_first)
        if is_first and any(key in DOING or key[:-1] in DOING for key in words.keys[1:3]) and seat:
            raise NotSaid
        try:
            self._objects(is_owned=bool(seat))
        except InputError as error:
            is_near = isinstance(error, Ambiguous) or "Did you mean" in str(error)
            words.at = 0
            is_line = words.next in DOING or (words.next != "a" and words.take(*self.persons))
            is_begun = self.mentions and not self.mentions[0].found.is_vague
            if (
                is_stated
                or is_begun
                or (is_near and words.keys[1:] and not is_line and words.typed[0] != "A")
            ):
                raise
            raise NotSaid from None
        is_vague = any(one.found.is_vague and not one.area for one in self.mentions[:1])
        if not is_stated and (is_vague or (words.next and words.next not in (",", "and", ";"))):
            raise NotSaid
