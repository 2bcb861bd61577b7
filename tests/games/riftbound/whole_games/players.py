"""Players who act at random, but would rather play cards and take battlefields than pass."""

from itertools import islice

from judge.games.reader import Reader
from judge.games.riftbound.actions import movement
from judge.games.riftbound.language.abilities.kinds import Activated, EmpowerCost, Equip
from judge.games.riftbound.language.abilities.on_costs import Flow
from judge.games.riftbound.language.abilities.one_offs import BorrowAbilities
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.terms import KeywordName, Zone
from judge.games.riftbound.queries import abilities
from judge.games.riftbound.turn import discretionary
from judge.games.riftbound.turn.discretionary import (
    Activate,
    Concede,
    EndTurn,
    Hide,
    Invite,
    Pass,
    PlayCard,
    StandardMove,
)
from judge.games.riftbound.turn.opening import OpeningHand
from judge.library.script import read_answer

SAMPLE = 60
CONCEDING = 0.0005
QUICK = {KeywordName.ACTION, KeywordName.REACTION, KeywordName.AMBUSH, KeywordName.QUICK_DRAW}
ACTIVATED = {Activated, BorrowAbilities, EmpowerCost, Equip}


class Player:
    """Takes the engine's own actions, testing only as many for legality as it must."""

    def __init__(self, chance, stage):
        self.chance = chance
        self.stage = stage

    def act(self, position):
        priority = position.waiting
        if isinstance(priority, OpeningHand):
            action = self.decide(priority)
        else:
            action = next(filter(priority.allows, self._preferences(priority)))
        position.take(action, self.decide)

    def decide(self, decision):
        some = list(islice(decision._candidates(), SAMPLE))
        self.chance.shuffle(some)
        for value in some:
            if decision.permits(value):
                return value
        rest = list(islice(decision.options(), 1))
        assert rest, f"a decision has a legal answer: {decision.question}"
        return rest[0]

    def _preferences(self, priority):
        """Actions in a random order, where a heavier one tends to come sooner."""
        game, player = priority.game, priority.holder
        is_own_main_phase = discretionary.is_neutral_open(game) and player is game.turn.player
        if len(player.opponents) > 1 and self.chance.random() < CONCEDING:
            yield Concede(self.chance.choice(game.players))
        if not discretionary.is_neutral_open(game) and self.chance.random() < 0.6:
            yield Pass()  # the commonest action needs no look at the others
        actions = _conceivable(game, player, is_own_main_phase)
        is_open, runes = discretionary.is_neutral_open(game), game.permanents(CardType.RUNE, player)
        energy = player.energy + sum(not rune.exhausted for rune in runes)
        weighted = [(_weight(action, energy, is_open=is_open), action) for action in actions]
        weighted += self._moves(game, player) if is_own_main_phase else ()
        while weighted:
            (index,) = self.chance.choices(range(len(weighted)), [pair[0] for pair in weighted])
            yield weighted.pop(index)[1]

    def _moves(self, game, player):
        """One group for each place, since there are too many groups to list."""
        ready = [unit for unit in game.units(player=player) if not unit.exhausted]
        for place in (player.base, *game.battlefields):
            if able := [unit for unit in ready if movement.can_go(game, unit, place)]:
                group = self.chance.sample(able, self.chance.randint(1, len(able)))
                weight = 0.1 if place is player.base else 1 if place.controller is player else 4
                yield weight, StandardMove(tuple(group), place)


def _conceivable(game, player, is_own_main_phase):
    """Every action but a move, whether or not it is legal."""
    yield EndTurn() if is_own_main_phase else Pass()
    if is_own_main_phase and player.ally:
        yield Invite(player.ally)
    held = player.zones[Zone.HAND] + player.zones[Zone.CHAMPION]
    yield from map(PlayCard, [*held, *game.in_zone(Zone.FACEDOWN), *player.zones[Zone.TRASH]])
    yield from map(PlayCard, discretionary.playable_from_banishment(game, player))
    yield from (Activate(obj) for obj in game.board if abilities.is_usable_by(game, obj, player))
    yield from (Hide(card, battlefield) for card in held for battlefield in game.battlefields)


def _weight(action, energy, *, is_open):
    """What is unlikely to be legal is light rather than left out, since some card may allow it."""
    match action:
        case PlayCard(card=obj):
            card = obj.card
            in_time = is_open or not QUICK.isdisjoint(card.keywords)
            is_likely = in_time and (card.energy or 0) <= energy and obj.zone is not Zone.TRASH
            if is_likely or obj.zone is Zone.FACEDOWN:
                return 4 if card.type is CardType.UNIT else 2
            return 0.4 if is_open and Flow in card.kinds_of_text else 0.02
        case Activate(source=source):
            # Using a rune for nothing is always possible, and would crowd everything else out.
            if source.card.type is CardType.RUNE:
                return 0.002
            return (1 if is_open else 0.3) if ACTIVATED & source.card.kinds_of_text else 0.02
        case Hide(card=obj):
            return 1.5 if is_open and "hidden" in obj.card.keywords else 0.002
        case Invite():
            return 0.3
        case EndTurn():
            return 0.15
        case Pass():
            return 1
    return 1


class Writer(Player):
    """Plays as at a table: by the lines on offer, and by answers written out and read back."""

    def act(self, position):
        before = position.picture(), len(position.events)
        lines = position.legal_lines()
        assert (position.picture(), len(position.events)) == before, "offering changes nothing"
        (text,) = self.chance.choices(lines, list(map(_line_weight, lines)))
        position.perform(self.stage.read_line(Reader(text)), self.decide)

    def decide(self, decision):
        value = super().decide(decision)
        text = decision.spell(value)
        reply = decision.read(read_answer(text, self.stage))
        assert reply, f"an answer can be read back: {text}"
        assert reply.value == value, f"an answer means one thing: {text}"
        return value


def _line_weight(line):
    weights = {" Rune": 0.003, "ends the turn": 0.15, "to base": 0.1, "passes": 3}
    return next((weight for words, weight in weights.items() if words in line), 1)
