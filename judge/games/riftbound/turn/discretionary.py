"""What a player with priority may do."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import assert_never

from judge.games.decisions import Decision, Option
from judge.games.protocol import Illegal, Misplaced, Reason
from judge.games.records import keyed, record
from judge.games.riftbound.actions import in_place, movement, zones
from judge.games.riftbound.chain import play
from judge.games.riftbound.costs import hide_costs, move_costs, paying
from judge.games.riftbound.decisions import lookahead, naming
from judge.games.riftbound.keywords import ambush, as_played, flow, hiding
from judge.games.riftbound.language.abilities.kinds import Activated, Timing
from judge.games.riftbound.language.abilities.passives import MayPlay
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.instructions.on_players import Pay
from judge.games.riftbound.language.terms import KeywordName, Zone, name_of
from judge.games.riftbound.model.events import E
from judge.games.riftbound.model.items import (
    UNDECLARED,
    Ability,
    ChainItem,
    Context,
    Declared,
    Origin,
)
from judge.games.riftbound.model.objects import Battlefield, GameObject, Location, Player
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.queries import abilities, empower, layers, referents
from judge.games.riftbound.triggering import triggers
from judge.games.riftbound.turn import cleanup, conceding
from judge.names import fold, series

PLAYED_FROM = (Zone.HAND, Zone.CHAMPION, Zone.FACEDOWN)
PLAYABLE = (CardType.UNIT, CardType.GEAR, CardType.SPELL)


class Pass:
    pass


class EndTurn:
    pass


@record
class PlayCard:
    card: GameObject
    declared: Declared = UNDECLARED


@record
class Activate:
    """`spent_twin` is an exhausted rune that the line means just as well, if that will do."""

    source: GameObject
    declared: Declared = UNDECLARED
    spent_twin: GameObject | None = None


@record
class Hide:
    card: GameObject
    at: Location
    declared: Declared = UNDECLARED


@record
class StandardMove:
    units: tuple[GameObject, ...]
    to: Location
    declared: Declared = UNDECLARED


@record
class Invite:
    """The turn player lets their teammate play one spell or ability."""

    teammate: Player


@record
class Concede:
    """Any player may, whoever has priority."""

    player: Player


Action = Invite | Concede | Pass | EndTurn | PlayCard | Activate | Hide | StandardMove


@keyed
class Priority(Decision[Action]):
    """The game waits here between lines. An action leaves every detail to later decisions."""

    game: Game
    holder: Player

    def allows(self, action: Action) -> bool:
        return lookahead.obstacle(lambda: _check_action(self.game, self.holder, action)) is None


async def act(game: Game, player: Player) -> bool:
    """Give a player priority. False if they pass, end the turn or leave with nothing changed."""
    question = f"What does {player} do?"
    rule = "priority.exclusive"
    action = await Priority(
        player=player.name, question=question, rule=rule, game=game, holder=player
    )
    match action:
        case Pass() | EndTurn():
            _check_yielding(game, player, action)
            return False
        case Invite(teammate=teammate):
            _check_invitation(game, player, teammate)
            game.log(E.TEAMMATE_INVITED, "team.invite", f"{player} invites {teammate} to act.")
            if not await act(game, teammate):
                text = f"{teammate} does not take up the invitation."
                game.log(E.PRIORITY_PASSED, "team.invite", text, player=teammate)
        case Concede():
            return await _go_on_without(game, player, action.player)
        case PlayCard():
            play.begin(game, await lookahead.legally(lambda: _card_item(game, player, action)))
        case Activate():
            item = await lookahead.legally(lambda: _ability_item(game, player, action))
            game.add_to_chain(item)
            text = f"{player} activates {action.source}."
            game.log(E.ABILITY_ACTIVATED, "ability.activate", text, action.source, player=player)
        case Hide():
            await paying.settle(await lookahead.legally(lambda: _plan_hiding(game, player, action)))
            card = zones.put(game, action.card, Zone.FACEDOWN, player, action.at)
            card.hidden_this_turn = True
            text = f"{player} hides {card} at {action.at}."
            game.log(E.CARD_HIDDEN, "hidden.hide", text, card, player=player)
        case StandardMove():
            outlay = await lookahead.legally(lambda: _plan_move(game, player, action))
            await _move(game, player, action, outlay)
        case _:
            assert_never(action)
    return True


async def _go_on_without(game: Game, holder: Player, leaving: Player) -> bool:
    """The passes made so far still count, unless the concession changes what is next to resolve."""
    was_open, newest = is_neutral_open(game), game.chain.items[-1:]
    await conceding.concede(game, leaving)
    await cleanup.clean_up(game)
    if was_open or game.chain.items[-1:] != newest:
        return True
    return holder is not leaving and await act(game, holder)


def is_neutral_open(game: Game) -> bool:
    return not game.chain.items and not game.in_showdown_state


def _check_invitation(game: Game, player: Player, teammate: Player) -> None:
    if teammate is not player.ally:
        raise Illegal(Reason.CHOICE, "team.invite", f"{teammate} is not {player}'s teammate.")
    if player is not game.turn.player or not is_neutral_open(game):
        text = "Only the turn player invites, and not during a chain or a showdown."
        raise Illegal(Reason.TIMING, "team.invite", text)


def _check_is_not_invited(game: Game, player: Player) -> None:
    """Only an invitation gives priority in another player's Neutral Open state."""
    if player is not game.turn.player and is_neutral_open(game):
        text = f"On a teammate's turn, {player} can only play spells and activate abilities."
        raise Illegal(Reason.TIMING, "team.invite", text)


def _check_yielding(game: Game, player: Player, action: Pass | EndTurn) -> None:
    if isinstance(action, EndTurn):
        _check_is_not_invited(game, player)
    if isinstance(action, EndTurn) and not is_neutral_open(game):
        text = "The turn cannot end during a chain or a showdown."
        raise Illegal(Reason.TIMING, "turn.end", text)
    if isinstance(action, Pass) and is_neutral_open(game) and player is game.turn.player:
        text = 'There is no chain or showdown to pass in. To move on, "ends the turn".'
        raise Illegal(Reason.TIMING, "turn.end", text)


def _timing_obstacle(game: Game, what: object, timing: Timing | None) -> Illegal | None:
    if game.chain.items and timing is not Timing.REACTION:
        return Illegal(Reason.TIMING, "timing.closed", f"{what} needs Reaction to join a chain.")
    if game.in_showdown_state and timing is None:
        text = f"{what} needs Action or Reaction during a showdown."
        return Illegal(Reason.TIMING, "timing.showdown", text)
    return None


def _timing_of(context: Context) -> Timing | None:
    has = partial(as_played.has_as_played, context)
    if (
        context.source.zone is Zone.FACEDOWN
        or has(KeywordName.REACTION)
        or has(KeywordName.QUICK_DRAW)
    ):
        return Timing.REACTION
    return Timing.ACTION if has(KeywordName.ACTION) else None


def playable_from_banishment(game: Game, player: Player) -> list[GameObject]:
    return [
        card
        for permit in abilities.active(game, MayPlay)
        for card in referents.objects(permit.context, permit.text.may_play)
        if permit.context.you is player and card.present and card.zone is Zone.BANISHMENT
    ]


def _check_is_available(game: Game, player: Player, card: GameObject, said: Zone | None) -> None:
    """`said` is the zone that the line names, if any."""
    if said not in (None, card.zone):
        raise Misplaced("play.from-zone", f"{card} is not where the line says that it is.")
    is_reachable = (
        card.zone in PLAYED_FROM
        or card in playable_from_banishment(game, player)
        or (card.zone is Zone.TRASH and flow.ways(game, card))
    )
    if not is_reachable or card.controller is not player or card.card.type not in PLAYABLE:
        text = f"{card} is not a card that {player} can play from hand, champion zone or facedown."
        if said and card.controller is player:
            raise Illegal(Reason.PLACE, "play.from-zone", text)
        raise Misplaced("play.from-zone", text)
    if card.card.type is not CardType.SPELL:
        _check_is_not_invited(game, player)
    if card.zone is Zone.FACEDOWN:
        hiding.check_can_be_revealed(game, card)
    if card.hidden_this_turn:
        text = f"{card} cannot be played in the turn in which it was hidden."
        raise Illegal(Reason.TIMING, "hidden.next-turn", text)


async def _card_item(game: Game, player: Player, action: PlayCard) -> ChainItem:
    card, declared = action.card, action.declared
    _check_is_available(game, player, card, declared.zone)
    context, options = game.context(card), declared.options or ()
    obstacle = None if is_neutral_open(game) else _timing_obstacle(game, card, _timing_of(context))
    if obstacle and not ambush.has_ambush(game, card):
        raise obstacle
    if ambush.NAME in options and not ambush.has_ambush(game, card):
        raise Illegal(Reason.CHOICE, "keyword.ambush", f"{card} does not have Ambush.")
    if source := play.forbidder(game, player, card):
        text = f"{source} stops {player} from playing {card}."
        raise Illegal(Reason.FORBIDDEN, "golden.cannot-beats-can", text)
    from_trash = card.zone is Zone.TRASH
    if from_trash:
        terms = await flow.choose_terms(game, card, declared)
    else:
        terms = play.best_terms(context, declared)
    if fold(flow.ALTERNATIVE) in options:
        terms = flow.alternative(game, card) or terms
    item = play.item_for(game, card, player, terms, declared)
    item.discretionary = True
    if from_trash and (obstacle := lookahead.obstacle(lambda: play.plan_from_its_zone(item))):
        raise obstacle
    item.needs_ambush = obstacle is not None or ambush.NAME in options
    return item


async def _ability_item(game: Game, player: Player, action: Activate) -> ChainItem:
    """The item for one of an object's abilities. Which one is a decision if several could work."""
    source, declared = action.source, action.declared
    if not source.on_board or not abilities.is_usable_by(game, source, player):
        text = f"{player} does not control {source} on the board."
        if source.on_board and source.controller is player.ally:
            raise Illegal(Reason.PLACE, "team.control-not-shared", text)
        raise Misplaced("ability.controller", text)
    found = abilities.activated(game, source)
    if not found and source.attached_to:
        text = f"The rules text of {source} is inactive while it is attached."
        raise Illegal(Reason.FORBIDDEN, "attach.inactive", text)
    index = await _which_ability(game, source, found, declared)
    ability = found[index]
    if action.spent_twin and not abilities.exhausts_source(ability.text):
        ability = abilities.activated(game, action.spent_twin)[index]
    if obstacle := _timing_obstacle(game, f"The ability of {source}", ability.text.timing):
        raise obstacle
    context, effect = ability.context.of(player), ability.text.do
    if not abilities.can_use(Ability(ability.text, context)):
        text = f"The condition for using the ability of {source} is not met."
        raise Illegal(Reason.FORBIDDEN, "ability.condition", text)
    item = ChainItem(Origin.ACTIVATED, context, ability.text, effect, declared, discretionary=True)
    if obstacle := lookahead.obstacle(lambda: play.plan(item)):
        raise obstacle
    return item


async def _which_ability(
    game: Game, source: GameObject, found: list[Ability[Activated]], declared: Declared
) -> int:
    options = _ability_options(game, found)
    modes = {fold(name) for one in found for name in _mode_names(one.text)}
    modes |= play.costs_passed_on([instruction for one in found for instruction in one.text.do])
    wanted = [word for word in declared.options or () if word not in modes]
    options = [option for option in options if option.keys.issuperset(wanted)]
    if not options:
        text = f"{source} has no activated ability{f' called {series(wanted)}' if wanted else ''}."
        raise Illegal(Reason.CHOICE, "ability.activate", text)
    if len(found) == 1:
        return 0
    # A refusal gives the reason of the first option, which should be one that the line could mean.
    options.sort(key=lambda option: not abilities.can_use(found[option.value]))
    question = f"Which ability of {source}?"
    (index,) = await naming.choose(game.context(source), options, question, "ability.activate")
    return index


def _mode_names(text: Activated) -> list[str]:
    named = (word for word in text.walk() if word is not text)
    return [name for word in named if (name := name_of(word))]


def _ability_options(game: Game, found: list[Ability[Activated]]) -> list[Option[int]]:
    """One is spelt by its number where its name would mean another too."""
    options = [_ability_option(game, index, ability) for index, ability in enumerate(found)]
    return [
        replace(option, name=str(option.value + 1))
        if sum(fold(option.name) in other.keys for other in options) > 1
        else option
        for option in options
    ]


def _ability_option(game: Game, index: int, ability: Ability[Activated]) -> Option[int]:
    """An ability goes by its name, its first cost, its number, or the card that lends it."""
    text, lender = ability.text, ability.context.printed_on
    borrowed = lender is not ability.context.source
    name = lender.piece.handle if borrowed else text.name or str(index + 1)
    words = [name, str(index + 1), text.name or ""]
    words += [cost.key.removeprefix("spend_") for cost in text.activate[:1]]
    prices = [cost.pay for cost in text.activate if isinstance(cost, Pay)]
    words += [
        "energy" if price.energy else "power"
        for price in prices
        if text.name in (empower.NAME, "equip")
    ]
    keys = frozenset(map(fold, words)) | (naming.keys(game, lender.piece) if borrowed else set())
    return Option(index, name, keys, (text, lender.card.name))


async def _plan_hiding(game: Game, player: Player, action: Hide) -> paying.Outlay:
    card, battlefield = action.card, action.at
    if not is_neutral_open(game):
        text = "A card can be hidden only on its player's turn, with no chain and no showdown."
        raise Illegal(Reason.TIMING, "hidden.hide", text)
    _check_is_not_invited(game, player)
    if card.zone not in (Zone.HAND, Zone.CHAMPION) or card.owner is not player:
        text = f"{card} is not in {player}'s hand or champion zone."
        raise Misplaced("hidden.hide", text)
    if not layers.keyword(game, card, KeywordName.HIDDEN):
        raise Illegal(Reason.CHOICE, "hidden.hide", f"{card} does not have Hidden.")
    if not isinstance(battlefield, Battlefield) or battlefield.controller is not player:
        text = f"{battlefield.name} is not a battlefield that {player} controls."
        if player.ally and getattr(battlefield, "controller", None) is player.ally:
            raise Illegal(Reason.PLACE, "team.control-not-shared", text)
        raise Illegal(Reason.PLACE, "hidden.hide", text)
    if len(game.facedown_at(battlefield)) >= hiding.room(game, battlefield):
        text = f"There is no room for another facedown card at {battlefield}."
        raise Illegal(Reason.PLACE, "hidden.one-card", text)
    context = game.context(card)
    cost = Pay(pay=await hide_costs.price(context, action.declared))
    return await paying.plan(context, [cost], None, action.declared)


async def _plan_move(game: Game, player: Player, action: StandardMove) -> paying.Outlay | None:
    _check_is_not_invited(game, player)
    movement.check_standard_move(game, player, action.units, action.to)
    return await move_costs.plan(game, player, action.units, action.to, action.declared)


async def _move(
    game: Game, player: Player, action: StandardMove, outlay: paying.Outlay | None
) -> None:
    in_place.exhaust(game, player, action.units, "move.cost")
    if outlay:
        await paying.settle(outlay)
    triggers.collect(game)
    movement.move(game, player, dict.fromkeys(action.units, action.to), "move.standard")
    triggers.collect(game)


async def _check_action(game: Game, player: Player, action: Action) -> None:
    """Raise `Illegal` if the action cannot be taken, changing nothing either way."""
    match action:
        case Pass() | EndTurn():
            _check_yielding(game, player, action)
        case Invite():
            _check_invitation(game, player, action.teammate)
        case PlayCard():
            await play.plan_from_its_zone(await _card_item(game, player, action))
        case Activate():
            await _ability_item(game, player, action)
        case Hide():
            await _plan_hiding(game, player, action)
        case StandardMove():
            await _plan_move(game, player, action)
