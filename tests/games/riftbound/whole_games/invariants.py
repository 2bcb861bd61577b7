"""What the rules guarantee whenever a player has priority, and of a finished game."""

from collections import Counter

from judge.games.riftbound import layers, scoring
from judge.games.riftbound.discretionary import Priority, is_neutral_open
from judge.games.riftbound.events import E
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.terms import KeywordName, Zone
from judge.games.riftbound.objects import Base, Battlefield
from judge.library.rulebook import rules

PASSES = (E.PRIORITY_PASSED, E.FOCUS_PASSED)


def check(position, since):
    """Check a position, given the number of events before the last action."""
    game, events = position.game, position.game.events[since:]
    if len(events) == 1 and events[0].what in PASSES:
        return
    _check_cards(game)
    for player in game.players:
        assert min(player.energy, player.xp, player.points) >= 0, "no resource is negative"
    if position.priority is None:
        _check_finished(game)
    elif isinstance(position.priority, Priority):
        _check_chain(game)
        _check_board(game)
        if is_neutral_open(game):
            assert position.priority.holder is game.turn.player, "the turn player has priority"
            _check_neutral_open(game)
        elif not game.chain.items:
            assert game.showdown, "a combat gives priority only in a showdown or on a chain"
            assert position.priority.holder is game.showdown.focus, "priority comes with focus"


def _check_cards(game):
    placed = list(game.board)
    for player in game.players:
        for zone, cards in player.zones.items():
            placed += cards
            for card in cards:
                assert card.zone is zone, "a card is in the zone that holds it"
                assert card.piece.owner is player, "a card goes only to its owner's zones"
    pieces = {obj.piece for obj in placed if obj.piece.object is obj and obj.successor is None}
    assert len(pieces) == len(placed) == len(game.pieces), "no card is lost or doubled"


def _check_chain(game):
    items = game.chain.items
    cards = {item.source for item in items if item.is_spell}
    assert set(game.in_zone(Zone.CHAIN)) == cards, "the chain's cards are its spells"
    assert not any(item.pending or item.is_permanent for item in items), "items are finalized"


def _check_board(game):
    for obj in game.board:
        if obj.damage:
            assert obj.is_a(CardType.UNIT), "only units have damage"
            assert not layers.has_lethal_damage(game, obj), "no unit is left with lethal damage"
        assert obj.damage >= 0 <= obj.buffs, "no count is negative"
        if wearer := obj.attached_to:
            assert wearer.on_board, "nothing is attached to what has left"
            assert wearer.location is obj.location, "an attached card is with its wearer"
        elif isinstance(obj.location, Base):
            assert obj.location.player is obj.controller, "nothing stays in another's base"
        if obj.role:
            assert game.combat, "roles end with their combat"
            assert obj.location is game.combat.battlefield, "only units in a combat have roles"
        if obj.zone is Zone.FACEDOWN:
            assert obj.controller is obj.location.controller, "a facedown card needs control"
    for player in game.players:
        has_won = scoring.victory_score(game) <= player.points > game.opponent(player).points
        assert not has_won, "a player with a winning score has won"


def _check_neutral_open(game):
    # Before January 2026 an attacker could be left stuck at an emptied battlefield.
    can_stick = not game.setting.follows("only-showdowns-freeze-control")
    for battlefield in game.battlefields:
        if not (can_stick and battlefield.contested_by):
            assert battlefield.contested_by is None, "every contest is settled"
            holders = [battlefield.controller] if battlefield.controller else []
            assert game.players_at(battlefield) == holders, "whoever has units there has control"
    for gear in game.permanents(CardType.GEAR):
        if isinstance(gear.location, Battlefield) and not gear.attached_to:
            may_stay = gear.is_a(CardType.UNIT) or layers.keyword(game, gear, KeywordName.DEPLOY)
            assert may_stay, "loose gear is recalled"


def _check_finished(game):
    winner = game.winner
    assert winner, "play stops only for a win"
    assert game.events[-1].what is E.GAME_WON, "nothing happens after a win"
    assert {event.rule for event in game.events} <= rules("riftbound").keys(), "cited rules exist"
    scores = Counter()
    for event in game.events:
        if event.what is E.TURN_BEGAN:
            scores.clear()
        elif event.what in (E.BATTLEFIELD_CONQUERED, E.BATTLEFIELD_HELD):
            scores[event.player, event.location] += 1
            assert max(scores.values()) == 1, "a player scores a battlefield once a turn"
    for player in game.players:
        decks = player.zones[Zone.DECK], player.zones[Zone.RUNE_DECK]
        assert all(card.card.type is not CardType.RUNE for card in decks[0]), "runes stay apart"
        assert all(card.card.type is CardType.RUNE for card in decks[1]), "runes stay apart"
