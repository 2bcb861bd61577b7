"""Two players who act at random, but would rather play cards and take battlefields than pass."""

from itertools import islice, takewhile

from judge.games.reader import Reader
from judge.games.riftbound import discretionary, movement
from judge.games.riftbound.discretionary import Activate, EndTurn, Pass, StandardMove
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.opening import OpeningHand
from judge.library.script import read_answer

SAMPLE = 60


class Player:
    """Takes the engine's own actions, testing only as many for legality as it must."""

    def __init__(self, chance, stage):
        self.chance = chance
        self.stage = stage

    def act(self, position):
        priority = position.priority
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
        conceivable = discretionary._conceivable(game, player)
        actions = takewhile(lambda action: not isinstance(action, StandardMove), conceivable)
        weighted = [(_weight(game, action), action) for action in actions]
        weighted += self._moves(game, player) if discretionary.is_neutral_open(game) else ()
        weighted.sort(key=lambda pair: self.chance.expovariate(pair[0]))
        return [action for _, action in weighted]

    def _moves(self, game, player):
        """One group for each place, since there are too many groups to list."""
        ready = [unit for unit in game.units(player=player) if not unit.exhausted]
        for place in (player.base, *game.battlefields):
            if able := [unit for unit in ready if movement.can_go(game, unit, place)]:
                group = self.chance.sample(able, self.chance.randint(1, len(able)))
                weight = 0.1 if place is player.base else 1 if place.controller is player else 4
                yield weight, StandardMove(tuple(group), place)


def _weight(game, action):
    match action:
        case EndTurn():
            return 0.15
        case Pass():
            return 6
        case Activate(source=source):
            # Using a rune for nothing is always possible, and would crowd everything else out.
            return 0.003 if source.card.type is CardType.RUNE else 0.7
        case discretionary.PlayCard(card=card) if card.card.type is CardType.UNIT:
            return 4
    return 1.5


class Writer(Player):
    """Plays as at a table: by the lines on offer, and by answers written out and read back."""

    def act(self, position):
        before = position.picture(), len(position.events)
        lines = position.legal_lines()
        assert (position.picture(), len(position.events)) == before, "offering changes nothing"
        (text,) = self.chance.choices(lines, list(map(_line_weight, lines)))
        position.perform(self.stage.read_line(Reader(text)), self.decide)

    def decide(self, decision):
        text = decision.spell(super().decide(decision))
        reply = decision.read(read_answer(text, self.stage))
        assert reply, f"an answer can be read back: {text}"
        return reply.value


def _line_weight(line):
    weights = {" Rune": 0.003, "ends the turn": 0.15, "to base": 0.1, "passes": 3}
    return next((weight for words, weight in weights.items() if words in line), 1)
