"""What one ability has mentioned, and so what a pronoun, "they" or "there" stands for.

A pronoun takes the nearest clause that has anything that it could mean. If that clause has two
such things, the text is not understood.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from judge.compiler.reading import NotUnderstood, Senseless
from judge.compiler.riftbound.facts import Facts
from judge.compiler.riftbound.things import (
    ANYTHING,
    ON_THE_BOARD,
    Data,
    Role,
    Thing,
)

OPPOSED = ({"enemy", "friendly"}, {"enemy", "yours"})


class Mentions:
    """`role` is what a choice is at this point of the text, and `player` is who "they" are."""

    def __init__(self, facts: Facts, paid: list[Thing]) -> None:
        self.facts, self.paid = facts, paid
        self.clauses: list[list[Thing]] = [[]]
        self.places: list[Any] = []
        self.player: Any = None
        self.role = Role.TARGET
        self.next_played: Data | None = None  # as in "the next unit you play"
        self.that_much: str | None = None
        self.before_branch = 0  # how many clauses come before the latest conditional ones
        self.is_for_another = False
        self.is_played_itself = False
        self.is_reflexive = False
        self.shown_off = Thing(Role.SHOWN_OFF, ["card"], {"in": "hand"})

    @contextmanager
    def setting(self, **settings: Any) -> Iterator[None]:
        before = {name: getattr(self, name) for name in settings}
        vars(self).update(settings)
        yield
        vars(self).update(before)

    def mention(self, thing: Thing) -> Thing:
        if thing not in self.clauses[-1]:
            self.clauses[-1].append(thing)
        return thing

    def mention_place(self, place: Any) -> None:
        if place not in self.places:
            self.places.append(place)

    @property
    def things(self) -> list[Thing]:
        """All that has been mentioned, the latest first."""
        return list(dict.fromkeys(one for clause in self.clauses[::-1] for one in clause[::-1]))

    def they(self) -> Any:
        if self.player is None:
            raise NotUnderstood("It is not clear which player is meant.")
        return self.player

    def seen(self) -> Thing:
        for thing in self.things:
            if thing.role is Role.SEEN:
                return thing
        raise Senseless("No cards have been looked at or revealed.")

    def latest(self, deed: str) -> Thing:
        """What the latest instruction acted on, which must be of one kind."""
        clause = next((one for one in self.clauses[::-1] if one), [])
        return only([one for one in clause if one.deeds[-1:] == [deed]])

    def referent(
        self,
        pronoun: Data,
        kinds: frozenset[str],
        *,
        on_board: bool = False,
        is_nested: bool = False,
        is_tested: bool = False,
    ) -> Any:
        """What a pronoun means. One `is_nested` in an amount or a place may look at its clause."""
        number, deed = pronoun["pronoun"], pronoun.get("after")
        is_named = "kind" in pronoun

        def fits(thing: Thing) -> bool:
            side = {pronoun.get("side"), thing.criteria.get("side")}
            return (
                thing.may_be(kinds)
                and thing.may_be(pronoun.get("kind", ANYTHING))
                and thing.several == (number == "several")
                and (thing.is_on_board or not on_board)
                and (deed is None or deed in thing.deeds)
                and side not in OPPOSED
                # Nobody asks what a token is, having just been told.
                and not (is_tested and thing.role is Role.MADE and "play" in thing.deeds)
            )

        *earlier, current = ([one for one in clause if fits(one)] for clause in self.clauses)
        earlier = [clause for clause in earlier if clause]
        if current and (is_nested or not earlier):
            pool = [*current, *(earlier[-1] if earlier else ())]
        elif is_named or deed:
            pool = [one for clause in earlier for one in clause if one not in current]
            pool = pool or current or [one for one in self.paid if deed and fits(one)]
        else:
            pool = [one for one in earlier[-1] if one not in current] if earlier else []
        if not pool and self.is_played_itself and not is_named and number == "one":
            return "me"
        found = only(list(dict.fromkeys(pool)))
        if deed == "kill" and found.role is not Role.PAID:
            return "killed"  # which is nothing if the death was replaced
        return found if deed or "unsaid" in pronoun else self.mention(found)

    def pair(self) -> tuple[Thing, Thing]:
        """The two units that "they" are."""
        in_order = dict.fromkeys(one for clause in self.clauses for one in clause)
        units = [one for one in in_order if one.kinds == ["unit"] and not one.members]
        if len(units) == 1 and units[0].criteria.get("count") == 2:
            first, criteria = units[0], units[0].criteria
            del criteria["count"]
            second = criteria | {"other_than": first}
            if criteria.pop("together", False):
                del second["together"]
                second["at"] = {"location_of": first}
            first.several = False
            return first, self.mention(Thing(first.role, ["unit"], second))
        if len(units) != 2 or any(one.several for one in units):
            raise NotUnderstood("It is not clear which two units are meant.")
        return units[0], units[1]

    def place(self, word: str) -> Any:
        if word in ("here", "my_battlefield"):
            if self.facts.speaker in ("spell", "legend"):
                raise Senseless(f"A {self.facts.speaker} is at no location.")
            return "here" if self.facts.speaker == "battlefield" else word
        if word != "there":
            return "base" if word == "your_base" else word
        located = [one for one in self.things if one.may_be(ON_THE_BOARD) and not one.several]
        places = self.places or [{"location_of": one} for one in located]
        # A battlefield that was chosen outright is what "there" is for.
        chosen = [one for one in places if _is_of_a_battlefield(one)]
        if len(chosen or places) != 1 or places == [None]:
            raise NotUnderstood("It is not clear which location is meant.")
        return (chosen or places)[0]


def _is_of_a_battlefield(place: Any) -> bool:
    return isinstance(place, dict) and place["location_of"].kinds == ["battlefield"]


def only(things: list[Thing]) -> Thing:
    if len(things) != 1:
        raise NotUnderstood("It is not clear which object is meant.")
    return things[0]
