"""The parts that all sentences about a board are made of: players, places and lists."""

from __future__ import annotations

from judge.library.shapes import keys
from judge.table import persons
from judge.table.conditions import Conditions
from judge.table.describing import Described, Describer
from judge.table.pieces import Area, Draft, form
from judge.table.placing import PLACE_NOUNS, PREPOSITIONS, Places
from judge.table.vocabulary import HAVING
from judge.table.words import JOINERS, Words

BEING = ("is", "are", "has", "have", "gets", "becomes")
HINT = 'Say it as in "B has a buffed Shipyard Skulker with 2 damage at left", or type "help".'
OPENINGS = ("it is", "it's", "I'm", "the score")
THERE_IS = ("there is", "there are", "there's", "add")
CONTRACTED = {
    f"{who} {has}": seat
    for seat, people in (("A", "I'm I've we're we've"), ("B", "he's she's they're they've"))
    for who in people.split()
    for has in ("at", "on", "got", "holding")
} | {"we are at": "A"}


class Clauses:
    def __init__(self, text: str, draft: Draft, conditions: Conditions) -> None:
        self.words, self.draft, self.conditions = Words(text), draft, conditions
        self.places = Places(draft, conditions)
        top = {key.name: form(key) for key in keys(draft.record).values()}
        self.sides = {name: one.bare for name, one in top.items() if len(name) == 1}
        self.has_modes = "mode" in top
        self.persons = persons.persons(self.sides) | dict.fromkeys(persons.PRONOUNS, "B")
        self.owners = persons.owners(self.sides) | dict.fromkeys(persons.FRIENDLY, "A")
        self.owners |= dict.fromkeys((*persons.ENEMY, *persons.THEIRS), "B")

    def _subject(self) -> str | None:
        """The seat, or all the seats, of whoever has something."""
        words, mode = self.words, self.draft.get(("mode",))
        if seat := words.meaning(CONTRACTED):
            return seat
        groups = dict.fromkeys(persons.EVERYBODY, persons.seats_in(mode))
        groups |= dict.fromkeys(persons.OPPONENTS, persons.sides("A", mode)["enemy"])
        seats = words.meaning(self.persons | groups)
        words.take("also")
        return seats if words.take(*HAVING, "are at", "holds", "hold", "at") else None

    def _goes_on(self, *joiners: str) -> bool:
        """Step over an "and" or a comma, if more of the same sentence follows."""
        words, start = self.words, self.words.at
        if words.after_stop or not words.take(*JOINERS[:-1], *joiners) or self._is_new_sentence():
            words.at = start
        return words.at > start

    def _is_new_sentence(self) -> bool:
        words, start = self.words, self.words.at
        is_new = not words.next or self._subject()
        words.at = start
        is_new = is_new or words.take(*OPENINGS, *THERE_IS, *PREPOSITIONS)
        is_new = is_new or words.meaning(self.owners)
        is_new = is_new or (words.meaning(self.persons) and words.take(*BEING, "am", "defends"))
        words.at = start
        return bool(is_new)

    def _listed(self, area: Area) -> list[Described]:
        found = [self._describer(area).one()]
        while area.is_list and self._goes_on():
            found.append(self._describer(area).one())
        return found

    def _area(self) -> Area | None:
        """As in "my legend" and "the left battlefield"."""
        words = self.words
        seat = words.meaning(self.owners)
        words.take("the")
        area = words.meaning(self.places.of(seat or "battlefields"))
        words.take(*PLACE_NOUNS)
        return area

    def _describer(self, area: Area, *, named: bool = True) -> Describer:
        return Describer(self.words, area.entry, self.conditions, area.keys if named else ())
