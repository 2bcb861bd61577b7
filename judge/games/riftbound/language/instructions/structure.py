"""Instructions that hold others, or an ability."""

from __future__ import annotations

from typing import Annotated

from judge.games.riftbound.language import abilities, instructions
from judge.games.riftbound.language.selectors import A, Condition, Who
from judge.games.riftbound.language.terms import (
    Count,
    Duration,
    Occasion,
    Person,
    Reference,
    Word,
    word,
)


@word
class ChoosePlayer(Word):
    """You target a player, who becomes `chosen_player` for these instructions."""

    choose_player: tuple[instructions.Instruction, ...]
    opponent: Annotated[bool, "It must be an opponent."] = False


@word
class May(Word):
    """Instructions that you decide on as they are reached."""

    may: tuple[instructions.Instruction, ...]


@word
class If(Word):
    if_: Condition
    then: tuple[instructions.Instruction, ...] = ()
    else_: tuple[instructions.Instruction, ...] = ()


@word
class Mode(Word):
    name: Annotated[str, "What an answer calls this mode."]
    do: tuple[instructions.Instruction, ...]


@word
class ChooseOne(Word):
    """Modes, of which one is chosen along with the targets."""

    choose_one: tuple[Mode, ...]
    each_once_a_turn: bool = False
    and_another: Annotated[bool, "Two are chosen, and followed as they are written."] = False


@word
class Either(Word):
    """Alternatives, of which a player picks one as they are reached. You then follow it."""

    either: tuple[Mode, ...]
    player: Who = Person.YOU


@word
class EachPlayer(Word):
    """Each player in turn follows the instructions as `you`, with an `it` of their own."""

    each_player: tuple[instructions.Instruction, ...]
    starting_with_next: bool = False


@word
class Have(Word):
    """Another player follows the instructions, as `you`."""

    have: Who
    do: tuple[instructions.Instruction, ...]


@word
class DoThis(Word):
    """A reflexive trigger: the instructions become a chain item of their own."""

    do_this: tuple[instructions.Instruction, ...]
    may: bool = False
    times: Count = 1
    if_this_kills: Annotated[Reference | None, "Only if this spell's damage kills it."] = None
    cost: Annotated[
        tuple[instructions.Cost, ...], "What you may pay, without which it does nothing."
    ] = ()


@word
class Delay(Word):
    """A delayed ability, which works for a time whatever happens to its source."""

    delay: abilities.Ability
    for_: Duration = Duration.THIS_TURN
    once: Annotated[bool, 'It ends after one use: "the next time".'] = False
    times: Annotated[Count | None, "It ends after so many uses."] = None
    on_next_played: Annotated[A | None, "Give it to the next such card that you play."] = None

    @property
    def is_for_the_end_of_this_turn(self) -> bool:
        text = self.delay
        waits = isinstance(text, abilities.kinds.Triggered) and text.when == (Occasion.END_OF_TURN,)
        return waits and self.for_ is Duration.THIS_TURN and not self.on_next_played


Structure = ChoosePlayer | May | If | ChooseOne | Either | EachPlayer | Have | DoThis | Delay
