"""What the rules guarantee whenever a player has priority, and of a finished game."""

import re
from collections import Counter

from judge.games.riftbound.keywords import hiding
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.terms import Duration, KeywordName, Zone
from judge.games.riftbound.model.events import E
from judge.games.riftbound.model.objects import Base, Battlefield
from judge.games.riftbound.queries import amounts, layers, occasions
from judge.games.riftbound.turn.discretionary import Priority, is_neutral_open
from judge.library.rulebook import rules

PASSES = (E.PRIORITY_PASSED, E.FOCUS_PASSED)
GARBLED = re.compile(r"\bNone\b|[<>{}]|  | [.,]")
TOKEN_ZONES = (Zone.BOARD, Zone.LEGEND, Zone.CHAIN, Zone.GONE)


class Referee:
    """Checks a game after each action."""

    def __init__(self, position):
        self.position, self.game = position, position.game
        self._seen = 0
        self._turn = self.game.turn
        self._for_this_turn = []

    def check(self):
        game, priority = self.game, self.position.waiting
        events, self._seen = game.events[self._seen :], len(game.events)
        if len(events) == 1 and events[0].what in PASSES:
            return
        _check_cards(game)
        for player in game.players:
            assert min(player.energy, player.xp, player.points) >= 0, "no resource is negative"
        if priority is None:
            _check_finished(game)
        elif isinstance(priority, Priority):
            _check_nothing_is_outstanding(game)
            _check_board(game)
            self._check_expiry()
            if is_neutral_open(game):
                assert priority.holder in game.turn.player.team, "the turn player has priority"
                _check_neutral_open(game)
            elif not game.chain.items:
                assert game.showdown, "a combat gives priority only in a showdown or on a chain"
                assert priority.holder is game.showdown.focus, "priority comes with focus"

    def _check_expiry(self):
        game = self.game
        effects = [*game.delayed, *(one for obj in game.board for one in obj.modifiers)]
        if game.turn is not self._turn:
            left = set(map(id, effects)) & set(map(id, self._for_this_turn))
            assert not left, "what is for a turn ends with it"
        self._turn = game.turn
        self._for_this_turn = [one for one in effects if one.duration is Duration.THIS_TURN]
        if is_neutral_open(game):
            durations = {one.duration for one in effects}
            assert Duration.THIS_COMBAT not in durations, "what is for a combat ends with it"


def _check_cards(game):
    placed = list(game.board)
    for player in game.seats:
        for cards in player.zones.values():
            placed += cards
    pieces = {obj.piece for obj in placed if obj.piece.object is obj and obj.successor is None}
    assert len(pieces) == len(placed) == len(game.pieces), "no card is lost or doubled"


def _check_nothing_is_outstanding(game):
    items = game.chain.items
    cards = {item.source for item in items if item.is_spell}
    assert set(game.in_zone(Zone.CHAIN)) == cards, "the chain's cards are its spells"
    assert not any(item.pending or item.is_permanent for item in items), "items are finalized"
    assert game.chain.exists == bool(items), "a chain ends with its last item"
    unseen = (event.what for event in game.events[game.checked_for_triggers :])
    assert occasions.OCCASIONS.keys().isdisjoint(unseen), "no trigger is overlooked"
    assert not game.replacing, "no replacement is half applied"
    assert not game.evaluating, "no layer is half applied"
    for player in game.players:
        is_ahead = all(player.points > one.points for one in player.opponents)
        assert not is_ahead or player.points < amounts.victory_score(game), "a winner has won"


def _check_board(game):
    for obj in game.board:
        if obj.damage or obj.buffs:
            assert min(obj.damage, obj.buffs) >= 0, "no count is negative"
            is_dead = obj.is_a(CardType.UNIT) and layers.has_lethal_damage(game, obj)
            assert not is_dead, "no unit is left with lethal damage"
        if wearer := obj.attached_to:
            assert wearer.on_board, "nothing is attached to what has left"
            assert wearer.location is obj.location, "an attached card is with its wearer"
        elif isinstance(obj.location, Base):
            assert obj.location.player is obj.controller, "nothing stays in another's base"
        if obj.modifiers or obj.granted:
            given = [text for modifier in obj.modifiers for text in modifier.text]
            kinds = {type(text) for text in (*given, *(one.text for one in obj.granted))}
            assert kinds <= game.vocabulary, "text on the board comes from the game's cards"
        if obj.role:
            assert game.combat, "roles end with their combat"
            assert obj.location is game.combat.battlefield, "only units in a combat have roles"
    for player in game.players:
        assert len({one.points for one in player.team}) == 1, "teammates share their points"
    present = {obj.controller for obj in game.board if not obj.is_a(CardType.BATTLEFIELD)}
    assert present <= set(game.players), "a player who has left controls nothing"
    for battlefield in game.battlefields:
        if len(there := game.players_at(battlefield)) > 1:
            assert len(there) == 2, "a combat has two players"
            assert there[1] in there[0].opponents, "only opponents meet"
        if facedown := game.facedown_at(battlefield):
            assert len(facedown) <= hiding.room(game, battlefield), "facedown cards have room"
            holders = {card.controller for card in facedown}
            assert holders == {battlefield.controller}, "a facedown card needs control"
    if game.combat and game.showdown:
        for unit in game.units(game.combat.battlefield):
            assert unit.role is game.combat.roles[unit.controller], "units take their side's role"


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
    assert game.winner, "play stops only for a win"
    assert game.events[-1].what is E.GAME_WON, "nothing happens after a win"
    _check_events(game)
    sites = [obj.location for obj in game.permanents(CardType.BATTLEFIELD)]
    assert Counter(sites) == Counter(game.battlefields), "each battlefield is one card"
    for obj in game.in_zone(Zone.BOARD):
        assert obj.location, "whatever is on the board is somewhere"
        assert not obj.is_a(CardType.SPELL), "no spell stays on the board"
    for player in game.players:
        for zone, cards in player.zones.items():
            for obj in cards:
                assert (obj.zone, obj.owner) == (zone, player), "cards go to their owner's zones"
                assert not obj.card.is_token or zone in TOKEN_ZONES, "tokens cease to exist"
                assert obj.card.is_token or zone is not Zone.GONE, "only tokens cease to exist"
                if zone in (Zone.HAND, Zone.DECK, Zone.RUNE_DECK):
                    assert obj.is_a(CardType.RUNE) == (zone is Zone.RUNE_DECK), "runes stay apart"
                marks = (obj.damage, obj.buffs, obj.exhausted, obj.stunned, obj.attached_to)
                assert not any(marks), "only what is on the board has a status"


def _check_events(game):
    assert {event.rule for event in game.events} <= rules("riftbound").keys(), "cited rules exist"
    scores = Counter()
    for event in game.events:
        assert not GARBLED.search(event.text), f"events are in English: {event.text}"
        if event.what is E.TURN_BEGAN:
            scores.clear()
        elif event.what in (E.BATTLEFIELD_CONQUERED, E.BATTLEFIELD_HELD):
            scores[event.player, event.location] += 1
            assert max(scores.values()) == 1, "a player scores a battlefield once a turn"
