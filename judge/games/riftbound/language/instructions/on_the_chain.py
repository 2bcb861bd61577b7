"""Instructions that play cards or act on chain items."""

from __future__ import annotations

from enum import StrEnum, auto
from typing import Annotated

from judge.games.riftbound.language.selectors import Amount, Price, Selector, Where, Who
from judge.games.riftbound.language.terms import Person, Reference, Word, Zone, word


@word
class MakeNewChoices(Word):
    make_new_choices: Reference


@word
class Counter(Word):
    counter: Selector
    to_hand: Annotated[bool, "It goes to its owner's hand instead of their trash."] = False


class Ignoring(StrEnum):
    COST = auto()
    ALL_COSTS = auto()
    ENERGY = auto()
    POWER = auto()


@word
class Play(Word):
    play: Selector
    from_: Annotated[Zone | None, "It is played only if it is there."] = None
    player: Who = Person.YOU
    to: Annotated[Where | None, "Where it must go if it is a unit."] = None
    ignoring: Ignoring | None = None
    for_: Annotated[Price | None, "What to pay in place of its cost."] = None
    discount: Price | None = None
    then_recycle: Annotated[bool, "It is recycled however it leaves the chain."] = False
    also_to: Annotated[Where | None, "A further place where a unit may go."] = None
    then_banish: Annotated[bool, "It is banished however it leaves the chain."] = False


@word
class PlayToken(Word):
    play_token: Annotated[str, "The token's name."]
    count: Amount = 1
    to: Where | None = None
    ready: bool = False
    exhausted: bool = False
    together: Annotated[bool, "All go to one location."] = False


OnTheChain = MakeNewChoices | Counter | Play | PlayToken
