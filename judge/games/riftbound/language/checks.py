"""What makes a definition wrong even though each of its words is well formed."""

from __future__ import annotations

from collections.abc import Iterator

from judge.faults import Faults, quoted
from judge.games.riftbound.language.abilities.kinds import Activated, Spell, Triggered
from judge.games.riftbound.language.abilities.passives import NameTag
from judge.games.riftbound.language.card import (
    Card,
    CardType,
    references_in,
    targets_in,
    token_made_by,
)
from judge.games.riftbound.language.instructions.on_units import Deal, Give
from judge.games.riftbound.language.instructions.structure import Delay
from judge.games.riftbound.language.keywords import Keyword
from judge.games.riftbound.language.selectors import Choice, Compare, Target
from judge.games.riftbound.language.terms import Duration, Kind, Occasion, Reference, Word, Zone
from judge.names import Names

Problem = tuple[str, str]
# The abilities that become chain items, which alone can have targets.
ON_THE_CHAIN = (Spell, Triggered, Activated)


def check_card(card: Card, names: Names[str], faults: Faults) -> None:
    problems = list(_facts(card))
    for ability in (*(card.abilities or ()), *card.effect_text):
        problems += _ability(ability)
        problems += [problem for word in ability.walk() for problem in _word(word)]
    for cause, suggestion in problems:
        faults.add(f"{quoted(card.name)} {cause}", suggestion, at=card.name)
    for word in card.words():
        if (token := token_made_by(word)) is not None:
            with faults.catching():
                if (name := names.find(token)) != token:
                    cause = f"{quoted(token)} is not the token's own name."
                    faults.add(cause, f"Write {quoted(name)}.", at=token)


def _facts(card: Card) -> Iterator[Problem]:
    if (card.type is CardType.UNIT) != (card.might is not None):
        yield "must have Might if it is a unit, and none if it is not.", 'Check "type" and "might".'
    if card.effect_text and "Equipment" not in card.tags:
        yield "has effect text, but is not Equipment.", "Give it the Equipment tag."
    has_spell_text = any(isinstance(text, Spell) for text in card.abilities or ())
    if card.supported and has_spell_text != (card.type is CardType.SPELL):
        yield 'must have "spell" text if it is a spell, and none if it is not.', 'Check "type".'


def _ability(ability: Word) -> Iterator[Problem]:
    if targets_in(ability) and not isinstance(ability, ON_THE_CHAIN):
        yield f'has a target in "{ability.key}", which never targets.', 'Use "pick" or "all".'
    if isinstance(ability, Triggered) and ability.in_ not in (None, Zone.TRASH):
        yield f"has a trigger that works from the {ability.in_}.", "Only the trash is supported."


def _word(word: Word) -> Iterator[Problem]:
    for name in ("cost", "activate", "equip", "empower_cost", "additional_cost", "repeat"):
        if any(isinstance(cost, Word) and targets_in(cost) for cost in getattr(word, name, ())):
            yield "has a target in a cost, which never targets.", 'Use "pick".'
    if getattr(word, word.key, None) == () and not isinstance(word, Activated | NameTag):
        yield f'has an empty "{word.key}".', "Fill it in."
    if isinstance(word, Choice) and Kind.CARD in word.kinds and not (word.in_ or word.among):
        yield "chooses a card without saying where from.", 'Add "in" or "among".'
    if (
        isinstance(word, Choice)
        and (word.count != 1) + (word.up_to is not None) + word.any_number > 1
    ):
        yield "gives more than one of count, up_to and any_number.", "Keep one."
    if isinstance(word, Target) and word.in_ in (Zone.HAND, Zone.DECK, Zone.RUNE_DECK):
        yield f"targets a card in a {word.in_}, which is not public.", 'Use "pick".'
    if isinstance(word, Compare) and word.at_least is None and word.at_most is None:
        yield "compares an amount with nothing.", 'Add "at_least" or "at_most".'
    leaves = isinstance(word, Triggered) and Occasion.LEAVE_BOARD in word.when
    if leaves and getattr(word, "of", None) is not Reference.ME:
        yield "waits for something else to leave the board.", 'Only "of: me" is supported.'
    if isinstance(word, Give) and word.for_ is Duration.UNTIL_YOUR_ENDING_PHASE:
        yield f'gives something "{word.for_}".', 'Only "delay" can last for that long.'
    if isinstance(word, Delay):
        if isinstance(word.delay, Keyword):
            yield "delays a keyword.", 'Use "give".'
        yield from _ability(word.delay)
    if isinstance(word, Deal) and word.split and not isinstance(word.to, Target):
        yield "splits damage among objects that are not targets.", 'Use "target".'
    if isinstance(word, Give) and word.minimum is not None and word.might is None:
        yield 'has a "minimum" without "might".', "Remove it."
    if isinstance(word, Triggered) and (Occasion.REACH_MIGHT in word.when) == (word.might is None):
        yield 'has only one of "reach_might" and "might".', "They go together."
    if isinstance(word, ON_THE_CHAIN):
        yield from _references(word)


def _references(ability: Word) -> Iterator[Problem]:
    used = references_in(ability.walk())
    needed = 2 if Reference.SECOND_TARGET in used else 1 if Reference.FIRST_TARGET in used else 0
    if sum(isinstance(word, Target) for word in ability.walk()) < needed:
        yield "refers to a target that it does not have.", 'Add the "target", or use "it".'
