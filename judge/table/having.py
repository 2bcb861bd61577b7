"""Sentences that say who has what, and where."""

from __future__ import annotations

from itertools import takewhile

from judge.faults import Fault, quoted
from judge.library.shapes import keys
from judge.table import persons
from judge.table.changes import Changes, misplaced
from judge.table.clauses import THERE_IS
from judge.table.conditions import Conditions
from judge.table.describing import MARKS, Ambiguous, Described, Describer
from judge.table.pieces import Area, Draft, form
from judge.table.placing import PREPOSITIONS, Mention
from judge.table.vocabulary import EVERY_ONE

SCORES = ("points", "life")
# The words at which a clause about one object ends, or has another within it.
ENDS = (",", ";", "and", "that", "which", "who", "of")


class Having(Changes):
    """The objects wait among the `places`' mentions until the sentence has said all of them."""

    def __init__(self, text: str, draft: Draft, conditions: Conditions) -> None:
        super().__init__(text, draft, conditions)
        self.mentions = self.places.mentions
        # The player last spoken of, who has whatever is given no owner.
        self.seat = "A"
        self._scored: set[str] = set()
        self._last: Mention | None = None

    def _having(self) -> bool:
        """It may begin with its place, as in "at left there is an enemy Recruit"."""
        words, opening = self.words, self.words.at
        is_led = words.next in PREPOSITIONS
        while is_led and words.next and not self._has_subject():
            words.at += 1
        subject = words.at
        if is_led and words.take(*THERE_IS):
            seats = words.meaning(self.owners)
        elif not (seats := self._subject()):
            return False
        start = words.at
        for seat in seats or self.seat:
            words.at = opening
            place = self._place_said(seat, is_owned=bool(seats), leads=True) if is_led else None
            words.take(",")
            if words.at != subject:
                return False
            words.at, self.seat = start, place.keys[0] if place else seat
            self._has(place)
        return True

    def _has_subject(self) -> bool:
        start = self.words.at
        is_there = self.words.take(*THERE_IS) or self._subject()
        self.words.at = start
        return bool(is_there)

    def _has(self, place: Area | None) -> None:
        words, seat = self.words, self.seat
        if words.take("both battlefields", "all battlefields", "every battlefield"):
            for area in self.places.battlefields(seat):
                self.places.hold(area)
            return
        start, held = words.at, self.places.named(words, seat)
        if held and words.take("with"):
            place = held
        elif held and words.at_clause_end:
            self.places.hold(held)
            return
        else:
            words.at = start
        first = len(self.mentions)
        while True:
            if not (self._score() or self._nothing()):
                self._object(first, is_owned=True)
            end = words.at
            if not self._goes_on("with") or self._has_a_verb():
                words.at = end
                break
        if place and self.mentions[first:]:
            self._place(self.mentions[first:], place)

    def _has_a_verb(self) -> bool:
        """As in "and Skulker is stunned", which may be of a Skulker that is there already."""
        clause = takewhile(lambda key: key not in ENDS, self.words.keys[self.words.at :])
        return not {"is", "are"}.isdisjoint(clause)

    def _objects(self, *, is_owned: bool) -> None:
        first = len(self.mentions)
        self._object(first, is_owned=is_owned)
        while self._goes_on("with"):
            self._object(first, is_owned=is_owned)

    def _score(self) -> bool:
        """A number that a player has, such as "5 points". It may be bare if no other is said."""
        words, start = self.words, self.words.at
        numbers = [
            key.name for key in keys(self.sides[self.seat]).values() if form(key).bare is int
        ]
        names = {word: name for name in numbers for word in (name, name.removesuffix("s"))}
        number, name = words.number(), None
        if number is not None and not words.at_clause_end:
            name = words.meaning(names)
        elif number is not None and (words.keys[start - 1] in PREPOSITIONS or not self._last):
            said = self._scored or {*SCORES} & {*numbers}
            name = next(iter(said)) if len(said) == 1 else None
        if not name:
            words.at = start
            return False
        self.draft.set((self.seat, name), number)
        self._scored.add(name)
        return True

    def _nothing(self) -> bool:
        """As in "no runes" and "no cards in hand"."""
        words, start = self.words, self.words.at
        is_said = words.take("no cards in", "no cards left in", "an empty", "no")
        if is_said and (area := self.places.named(words, self.seat)) and area.is_list:
            self.draft.set(area.keys, [])
            return True
        words.at = start
        return False

    def _object(self, first: int, *, is_owned: bool) -> None:
        """`first` is the place among the mentions at which this one's list began."""
        words = self.words
        describer = self._describer(next(iter(self.places.of(self.seat).values())), named=False)
        self._last = last = self._another() or Mention(self.seat, describer.one())
        self.mentions.append(last)
        # The verb of "X and Y are stunned" is that of the whole list.
        is_plural = words.take("is", "are") == "are"
        subjects = self._said_of_several(describer, first, is_plural=is_plural)
        describer.rest(last.found)
        is_in_play = words.take("in play", "on the board", "on board")
        if words.take("on top of") and (area := self.places.named(words, self.seat)):
            self.places.put_on_top(area, self.mentions.pop().found.entries())
        elif area := self._place_said(self.seat, is_owned=is_owned):
            listed = subjects or self.mentions[first:]
            if not is_owned and area.keys[0] != self.seat:
                for one in (one for one in listed if not one.area):
                    self.seat = one.seat = area.keys[0]
            self._place(listed, area, is_of_each=bool(subjects))
            describer.rest(last.found)
            self._said_of_several(describer, first)
            if words.take("with"):
                self._beside(area)
        elif is_in_play:
            for one in (one for one in self.mentions[first:] if not one.area):
                one.area, one.is_shared = self.places.home(one.seat), True
        words.take("too")

    def _place_said(self, seat: str, *, is_owned: bool, leads: bool = False) -> Area | None:
        """What has no owner yet is in whoever's place is said, and "their" is then B's."""
        words, start = self.words, self.words.at
        is_apart = words.take(",")
        is_theirs = not is_owned and {*words.keys[words.at + 1 :][:1]} & {*persons.THEIRS}
        area = self.places.after_preposition(words, "B" if is_theirs else seat, leads=leads)
        # After a comma, it may begin the next sentence.
        if not area or (is_apart and self._has_subject()):
            words.at = start
            return None
        if is_owned and area.keys[0] != seat:
            raise misplaced(seat, area)
        return area

    def _place(self, listed: list[Mention], area: Area, *, is_of_each: bool = False) -> None:
        """Those of a list that have no place of their own have the next that is said.

        A card that is named twice is in two places.
        """
        twin = None if is_of_each else listed[-1].found.facts
        for one in (one for one in listed if not one.area):
            if one.found.facts == twin and one is not listed[-1]:
                continue
            one.area = self.draft.areas[one.seat, area.keys[-1]]
            one.is_shared = one is not listed[-1] and not is_of_each

    def _beside(self, area: Area) -> None:
        """As in "at left with a hidden Block". The last may have a place of its own."""
        listed = [Mention(self.seat, found) for found in self._listed(area)]
        self.mentions += listed
        listed[-1].area = self._place_said(self.seat, is_owned=True)
        self._place(listed, area, is_of_each=True)

    def _another(self) -> Mention | None:
        """More of the last card, as in "and another at right" and "and B has 3"."""
        words, start, last = self.words, self.words.at, self._last
        is_apart = words.keys[start - 1] != "," or (last and last.area)
        number = 1 if words.take("another one", "another") else words.number()
        words.take("more")
        is_bare = words.at_clause_end
        if not (number and last and is_apart and (is_bare or words.next in PREPOSITIONS)):
            words.at = start
            return None
        if (is_bare and (self._scored or self.mentions[1:])) or "card" not in last.found.facts:
            cause = f"We cannot tell what {quoted(words.text(start, words.at))} counts."
            raise Ambiguous(Fault(cause, "Say it in full."))
        facts = {"card": last.found.facts["card"]} | ({"count": number} if number > 1 else {})
        kept = last.area and is_bare and last.area.keys[-1] not in self.places.of("battlefields")
        area = self.draft.areas[self.seat, last.area.keys[-1]] if last.area and kept else None
        return Mention(self.seat, Described(facts), area)

    def _said_of_several(
        self, describer: Describer, first: int, *, is_plural: bool = False
    ) -> list[Mention]:
        """As in "both buffed" and "with 1 damage each". Returns those of which it is said."""
        words, start, last = self.words, self.words.at, self.mentions[-1].found
        shared = Described()
        if not is_plural and words.take("each"):
            shared.facts = {name: last.facts[name] for name in MARKS & last.facts.keys()}
            word: str | None = "each"
        else:
            words.take(",")
            word = words.take(*EVERY_ONE)
            words.take("are")
            if word or is_plural:
                describer.rest(shared)
        is_placed = words.next in PREPOSITIONS or word == "each"
        if not ((word or is_plural) and (shared != Described() or is_placed)):
            words.at = start
            return []
        meant = self._alike(first, is_pair="both" in (word or ""))
        for one in meant:
            one.found.facts |= shared.facts
            one.found.wears += shared.wears
        return meant

    def _alike(self, first: int, *, is_pair: bool) -> list[Mention]:
        """Those of the last one's type in its list or, if it is alone there, in the sentence."""
        last = self.mentions[-1]
        kind = self.places.type_of(last.found.facts)
        is_several = "count" in last.found.facts
        listed = self.mentions[first if is_several or self.mentions[first + 1 :] else 0 :]
        alike = [one for one in listed if self.places.type_of(one.found.facts) == kind]
        return alike[-1 if is_several else -2 :] if is_pair else alike
