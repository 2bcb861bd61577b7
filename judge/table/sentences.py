"""A board said in sentences: its mode, and who has what where."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import chain

from judge.faults import Fault, InputError, fault, quoted
from judge.library.shapes import keys
from judge.names import fold
from judge.table import persons
from judge.table.changes import Changes
from judge.table.clauses import BEING, HINT
from judge.table.conditions import Conditions
from judge.table.describing import LONGEST_NAME, MARKS, Ambiguous, Described, Describer, entries_of
from judge.table.pieces import Area, Draft, Facts, form
from judge.table.vocabulary import DOING, EVERY_ONE
from judge.table.words import JOINERS

SCORE = re.compile(r"(?:the )?score is (\d+)(?: to |[-: ]+)(\d+)", re.I)
TIED = ("we are tied at", "we're tied at", "the score is tied at", "it is tied at", "tied at")


class NotSaid(Exception):
    """The words do not begin as any sentence about a board does."""


class Sentences(Changes):
    """Carries each sentence out on a `draft`. An `attack` is a line that is yet to be played."""

    def __init__(self, text: str, draft: Draft, conditions: Conditions) -> None:
        super().__init__(text, draft, conditions)
        self._attack: tuple[str, list[str], Area | None] | None = None
        self._scored: str | None = None
        self._last: Described | None = None

    def carry_out(self) -> None:
        words = self.words
        forms = (self._turn, self._both_scores, self._fighting, self._having, self._key)
        while words.next:
            start = words.at
            if self._mode():
                words.take(*JOINERS)
                continue
            for sentence in (*forms, self._key_named_last, self._removal, self._change):
                words.at = start
                if sentence():
                    break
            else:
                words.at = start
                self._unowned(is_first=start == 0)
            if not (words.take(*JOINERS) or words.after_stop or not words.next):
                raise words.left_over(HINT)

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
            self.places.put(seat, fighters, area or self.places.likeliest(seat))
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

    def _having(self) -> bool:
        seats, start = self._subject(), self.words.at
        for seat in seats or ():
            self.words.at = start
            self._has(seat)
        return bool(seats)

    def _has(self, seat: str) -> None:
        words = self.words
        if words.take("both battlefields", "all battlefields", "every battlefield"):
            for area in self.places.battlefields(seat):
                self.places.hold(area)
            return
        waiting: list[Described] = []
        start, held = words.at, self.places.named(words, seat)
        if held and not words.take("with"):
            if words.at_clause_end:
                self.places.hold(held)
                return
            words.at, held = start, None
        while True:
            if not (self._score(seat) or self._nothing(seat)):
                self._object(seat, waiting)
            if not self._goes_on("with"):
                break
        self.places.put(seat, waiting, held)

    def _score(self, seat: str) -> bool:
        """A number that a player has, such as "5 points". The next player's may be a bare "4"."""
        words, start = self.words, self.words.at
        numbers = (key.name for key in keys(self.sides[seat]).values() if form(key).bare is int)
        names = {word: name for name in numbers for word in (name, name.removesuffix("s"))}
        number = words.number()
        is_bare = words.at_clause_end
        if number is not None and (name := self._scored if is_bare else words.meaning(names)):
            self.draft.set((seat, name), number)
            self._scored = name
            return True
        words.at = start
        return False

    def _nothing(self, seat: str) -> bool:
        """As in "no runes" and "no cards in hand"."""
        words, start = self.words, self.words.at
        is_said = words.take("no cards in", "no cards left in", "an empty", "no")
        if is_said and (area := self.places.named(words, seat)) and area.is_list:
            self.draft.set(area.keys, [])
            return True
        words.at = start
        return False

    def _object(self, seat: str, waiting: list[Described]) -> None:
        describer = self._describer(next(iter(self.places.of(seat).values())), named=False)
        waiting.append(found := self._another() or describer.one())
        self._last = found
        if self.words.take("is", "are"):
            describer.rest(found)
        self._said_of_all(waiting, describer)
        self.words.take("in play", "on the board", "on board")
        if self.words.take("on top of") and (area := self.places.named(self.words, seat)):
            self.places.put_on_top(area, waiting.pop().entries())
        elif area := self.places.after_preposition(self.words, seat):
            describer.rest(found)
            self._said_of_all(waiting, describer)
            if self.words.take("with"):
                waiting += self._listed(area)
                self.words.take("there")
            self.places.put(seat, waiting, area)
            waiting.clear()

    def _another(self) -> Described | None:
        """As in "and B has one at right", which is one more of the last card."""
        words = self.words
        is_said = words.next == "one" and words.keys[words.at + 1 :][:1] in (["at"], ["in"], [])
        if not (is_said and self._last and "card" in self._last.facts):
            return None
        words.at += 1
        return Described({"card": self._last.facts["card"]})

    def _said_of_all(self, waiting: list[Described], describer: Describer) -> None:
        """As in "both buffed" and "with 1 damage each", of all that have the last one's type."""
        words, start, last = self.words, self.words.at, waiting[-1]
        shared = Described()
        if words.take("each"):
            shared.facts = {name: last.facts[name] for name in MARKS & last.facts.keys()}
        else:
            words.take(",")
            if words.take(*EVERY_ONE):
                words.take("are")
                describer.rest(shared)
        if not shared.facts or shared.wears:
            words.at = start
            return
        is_pair = "both" in words.keys[start : start + 2]
        kind = self.places.type_of(last.facts)
        alike = [one for one in waiting if self.places.type_of(one.facts) == kind]
        for one in alike[-1 if "count" in last.facts else -2 :] if is_pair else alike:
            one.facts |= shared.facts
        if words.keys[words.at : words.at + 2] in ([",", "at"], [",", "in"]):
            words.at += 1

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
        """An object with no verb is its owner's, and with no owner A's."""
        words = self.words
        opening = words.take("there is", "there are", "there's", "add")
        seat = words.meaning({**self.owners, "an enemy": "B", "a friendly": "A"})
        is_stated = bool(opening or seat or not is_first)
        if is_first and any(key in DOING or key[:-1] in DOING for key in words.keys[1:3]) and seat:
            raise NotSaid
        waiting: list[Described] = []
        try:
            self._object(seat or "A", waiting)
        except InputError as error:
            is_near = isinstance(error, Ambiguous) or "Did you mean" in str(error)
            words.at = 0
            is_line = words.next in DOING or (words.next != "a" and words.take(*self.persons))
            if is_stated or (is_near and words.keys[1:] and not is_line and words.typed[0] != "A"):
                raise
            raise NotSaid from None
        is_vague = any(one.is_vague for one in waiting)
        if not is_stated and (is_vague or (words.next and words.next not in (",", "and", ";"))):
            raise NotSaid
        self.places.put(seat or "A", waiting, None)
