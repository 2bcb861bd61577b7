"""Whether a condition holds at this moment."""

from __future__ import annotations

from typing import assert_never

from judge.games.riftbound.language import selectors as word
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.selectors import Condition, Fact
from judge.games.riftbound.language.terms import Person, Zone, persons_in
from judge.games.riftbound.model.items import Context
from judge.games.riftbound.model.objects import Piece, Player
from judge.games.riftbound.model.resources import RUNES_IN_A_DECK
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.model.switches import Switch
from judge.games.riftbound.queries import amounts, criteria, occasions, referents


def holds(context: Context, condition: Condition) -> bool:
    you = context.you
    if you and len(you.opponents) > 1 and _counts_for_an_opponent(context, condition):
        each = (context.but(singled_out=(Person.AN_OPPONENT, one)) for one in you.opponents)
        return any(holds(theirs, condition) for theirs in each)
    match condition:
        case word.Exists(exists=wanted):
            return any(True for _ in referents.candidates(context, wanted))
        case word.That(that=reference, is_=wanted):
            return any(
                criteria.matches(context, wanted, obj)
                for obj in referents.objects(context, reference)
            )
        case word.Compare(at_least=least, at_most=most):
            value = amounts.amount(context, condition.amount)
            return value is not None and amounts.is_between(context, value, least, most)
        case word.Happened():
            return occasions.times_this_turn(context, condition) >= condition.times
        case word.TurnOf(turn_of=who):
            return context.game.turn.player in referents.players(context, who)
        case word.Not(not_=opposite):
            return not holds(context, opposite)
        case word.AllOf(all_of=conditions):
            return all(holds(context, one) for one in conditions)
        case word.Level(level=needed):
            return context.you is not None and context.you.xp >= needed
        case Fact():
            return _is_so(context, condition)
    assert_never(condition)


def _counts_for_an_opponent(context: Context, condition: Condition) -> bool:
    """Whether one opponent must meet it alone, where all of them together might."""
    return (
        isinstance(condition, word.Compare | word.Happened)
        and not (context.singled_out and context.singled_out[0] is Person.AN_OPPONENT)
        and any(Person.AN_OPPONENT in persons_in(word) for word in condition.walk())
    )


def _is_so(context: Context, fact: Fact) -> bool:
    match fact:
        case Fact.PAID_ADDITIONAL_COST | Fact.PLAYED_FROM_HAND if _was_done_by_another(context):
            return False
        case Fact.LEGION:
            played = cards_played(context.game, context.controller)
            return any(piece is not context.source.piece for piece in played)
        case Fact.PAID_ADDITIONAL_COST:
            item = context.source.played_as
            paid = item.context.chosen.additional_costs if item else ()
            own = context.source.card.abilities or ()  # not Accelerate or Repeat
            return any(cost in own for cost in (*paid, *context.chosen.additional_costs))
        case Fact.EMPOWERED:
            return context.source.empowered > 0 and context.knows(context.source)
        case Fact.SHOWED_OFF:
            return bool(context.shown_off)
        case Fact.RUNE_DECK_EMPTY:
            return context.you is not None and _rune_deck_is_empty(context.game, context.you)
        case Fact.PLAYED_FROM_FACEDOWN:
            item = context.source.played_as
            return item is not None and item.came_from is Zone.FACEDOWN
        case Fact.PLAYED_FROM_HAND:
            item = context.source.played_as
            return item is not None and item.came_from is Zone.HAND and _was_own(context)
        case Fact.DURING_SHOWDOWN:
            return context.game.showdown is not None
        case Fact.DURING_COMBAT:
            return context.game.combat is not None
        case Fact.YOUR_BEGINNING_PHASE:
            turn = context.game.turn
            return turn.player is context.you and turn.beginning_phase.stop is None
        case Fact.YOU_DID:
            return context.did
    assert_never(fact)


def _was_done_by_another(context: Context) -> bool:
    """Whether a spell has changed hands, under rules that care who played it."""
    claims = context.source.claims if context.source.zone is Zone.CHAIN else ()
    is_stolen = bool(claims) and claims[0].player is not context.you
    return is_stolen and not context.game.follows(Switch.STOLEN_SPELL_KEEPS_HOW_IT_WAS_PLAYED)


def _was_own(context: Context) -> bool:
    """Whether the card belongs to the player who played it."""
    source = context.source
    return source.owner is (source.claims[0].player if source.claims else source.controller)


def cards_played(game: Game, by: Player) -> list[Piece]:
    """The cards that count as played this turn, for anything that is not a trigger."""
    counted = game.follows(Switch.COUNTERED_CARD_ENABLES_LEGION)
    record = game.turn.finalized if counted else game.turn.resolved
    return [piece for who, piece in record if who is by]


def _rune_deck_is_empty(game: Game, player: Player) -> bool:
    """A Rune Deck that the board does not list holds whatever is not on the board."""
    if player.endless_runes:
        return len(game.permanents(CardType.RUNE, player)) >= RUNES_IN_A_DECK
    return not player.zones[Zone.RUNE_DECK]
