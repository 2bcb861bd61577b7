"""What a "yes" would lead to, so that an answer to that question can stand for the "yes"."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from judge.games.decisions import Option
from judge.games.riftbound.decisions import naming
from judge.games.riftbound.language.abilities.kinds import Spell
from judge.games.riftbound.language.instructions import Instruction
from judge.games.riftbound.language.instructions.on_cards import Look, Reveal
from judge.games.riftbound.language.instructions.on_the_chain import MakeNewChoices, Play
from judge.games.riftbound.language.instructions.structure import DoThis, Either, May
from judge.games.riftbound.language.selectors import Pick
from judge.games.riftbound.language.terms import Person, Reference, Zone
from judge.games.riftbound.model.items import Choices, Context
from judge.games.riftbound.model.objects import GameObject
from judge.games.riftbound.queries import referents, targeting


def next_options(context: Context, instructions: Sequence[Instruction]) -> list[Option[Any]]:
    """The options of the first question that some instructions ask as they are followed."""
    asked = (_options(context, instruction) for instruction in instructions)
    return next(filter(None, asked), [])


def _options(context: Context, instruction: Instruction) -> list[Option[Any]]:
    match instruction:
        case Either(either=modes, player=Person.YOU):
            return [naming.word_option(mode, mode.name) for mode in modes]
        case May(may=inner):
            return next_options(context, inner)
    return naming.object_options(context.game, _objects(context, instruction))


def _objects(context: Context, instruction: Instruction) -> list[GameObject]:
    match instruction:
        case DoThis(do_this=inner):
            return list(targeting.first_options(context.for_new_ability(), inner))
        case Look(look=int(number)) | Reveal(reveal=int(number), player=Person.YOU, deck_of=None):
            return context.controller.zones[Zone.DECK][:number]
        case MakeNewChoices(make_new_choices=which) | Play(play=Reference() as which):
            spells = referents.objects(context, which)
            return [obj for spell in spells for obj in targets_for(context, spell)]
    picks = (part for part in instruction.parts() if isinstance(part, Pick))
    return [obj for pick in picks for obj in referents.candidates(context, pick)]


def targets_for(context: Context, spell: GameObject) -> list[GameObject]:
    """What this controller could make a spell's first target."""
    theirs = context.but(source=spell, choices=Choices(), you=context.controller)
    texts = (text.spell for text in spell.card.abilities or () if isinstance(text, Spell))
    return [obj for text in texts for obj in targeting.first_options(theirs, text)]
