"""Instructions about a player's resources, points and turns."""

from __future__ import annotations

from typing import Annotated

from judge.games.riftbound.language.selectors import A, Amount, Price, Who
from judge.games.riftbound.language.terms import Count, Person, Word, word


@word
class Add(Word):
    """Add resources to your rune pool."""

    add: Price
    only_in_showdowns: Annotated[bool, "They can be spent only during a showdown."] = False
    only_for: Annotated[A | None, "They can be spent only to play such a card."] = None
    or_abilities: Annotated[bool, "They can also pay for such a card's activated abilities."] = (
        False
    )

    @property
    def is_restricted(self) -> bool:
        return bool(self.only_for or self.only_in_showdowns)


@word
class Pay(Word):
    pay: Price


@word
class PayAnyAmount(Word):
    """Pay a price any number of times. The number becomes `that_much`."""

    pay_any_amount: Price


@word
class Channel(Word):
    channel: Amount
    player: Who = Person.YOU
    exhausted: bool = False


@word
class GainXp(Word):
    gain_xp: Amount


@word
class SpendXp(Word):
    spend_xp: Count


@word
class GainPoints(Word):
    gain_points: Count
    player: Who = Person.YOU


@word
class TakeTurn(Word):
    """A player takes an additional turn after this one."""

    take_turn: Who


@word
class Win(Word):
    win: Who


OnPlayers = Add | Pay | PayAnyAmount | Channel | GainXp | SpendXp | GainPoints | TakeTurn | Win
