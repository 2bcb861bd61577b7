"""Intercept: a triggered ability that may redirect an attack from a champion to an ally."""

from __future__ import annotations

from judge.games.decisions import May
from judge.games.grand_archive import objects, statics, stats, targeting
from judge.games.grand_archive.cards import CardType
from judge.games.grand_archive.events import E
from judge.games.grand_archive.instructions import Do, On
from judge.games.grand_archive.keywords import Word
from judge.games.grand_archive.state import Combat, Game, Item, Piece, Player, Zone
from judge.games.protocol import Illegal, Misplaced, Reason

ABILITY = "Intercept"


def trigger(game: Game, combat: Combat) -> None:
    for ally in game.cards(Zone.FIELD):
        is_ready = ally.is_a(CardType.ALLY) and ally.has(Word.INTERCEPT) and not ally.rested
        if is_ready and ally.controller.champion in combat.attacked:
            combat.could_intercept.append(ally)
            game.triggered.append(Item(ally.ref, ally.controller, ability=ABILITY))


def waiting(game: Game, player: Player) -> list[Piece]:
    """The allies whose intercept triggers a player has on the effects stack."""
    triggers = (item for item in game.stack if item.ability == ABILITY)
    return [item.source.piece for item in triggers if item.controller is player]


def why_no_trigger(combat: Combat, player: Player, ally: Piece) -> Illegal:
    """Why an ally is not among those `waiting`."""
    rule = "intercept.trigger"
    if not ally.on_field or ally.controller is not player:
        return Misplaced(rule, f"{ally} is not on {player}'s field.")
    if ally in combat.could_intercept:
        return Illegal(Reason.TIMING, rule, f"The intercept trigger of {ally} is already over.")
    if not ally.has(Word.INTERCEPT):
        return Illegal(Reason.FORBIDDEN, rule, f"{ally} does not have intercept.")
    if player.champion not in combat.attacked:
        return Illegal(Reason.TARGET, rule, f"The attack is not on {player}'s champion.")
    text = f"{ally} was not an awake ally with intercept when the attack was declared."
    return Illegal(Reason.FORBIDDEN, rule, text)


def _why_not_redirect(combat: Combat, item: Item) -> Illegal | None:
    ally = item.source.current
    if not ally or ally.controller is not item.controller:
        text = f"{item.source.piece} has left {item.controller}'s field."
        return Misplaced("intercept.valid-target", text)
    if not combat.attacker:
        return Illegal(Reason.TARGET, "attack.attacker-gone", "Nothing is attacking any more.")
    if combat.is_cleave or combat.has(Word.CLEAVE):
        return Illegal(Reason.FORBIDDEN, "cleave.no-intercept", "The attack has cleave.")
    if combat.has(Word.UNBLOCKABLE):
        return Illegal(Reason.FORBIDDEN, "unblockable.no-intercept", "The attack is unblockable.")
    if any(statics.on(part, Do.NO_INTERCEPT) for part in combat.parts):
        return Illegal(Reason.FORBIDDEN, "effect.instructions", "The attack cannot be intercepted.")
    if ally in combat.defenders:
        return Illegal(Reason.TARGET, "intercept.valid-target", f"{ally} is defending already.")
    if not stats.obeys(ally):
        text = f"{ally} does not obey {ally.controller}."
        return Illegal(Reason.FORBIDDEN, "intercept.obedience", text)
    if objection := targeting.why_not_reach(combat, ally):
        return Illegal(Reason.TARGET, "intercept.valid-target", objection.text)
    return None


async def resolve(game: Game, item: Item) -> None:
    combat, ally, player = game.combat, item.source.piece, item.controller
    assert combat
    announced = combat.announced_interceptors.get(player)
    if objection := _why_not_redirect(combat, item):
        if ally in (announced or ()):
            raise objection
        game.log(E.INTERCEPT_FAILED, objection.rule, f"{ally} cannot intercept. {objection.text}")
    elif await _offer(player, ally) if announced is None else ally in announced:
        _redirect(game, combat, ally)
    else:
        game.log(E.INTERCEPT_DECLINED, "intercept.trigger", f"{ally} does not intercept.")


def _offer(player: Player, ally: Piece) -> May:
    question = f"Does {ally} intercept?"
    return May(player=player.name, question=question, rule="intercept.trigger", source=ally.option)


def _redirect(game: Game, combat: Combat, ally: Piece) -> None:
    before = stats.attack_power(combat)
    rule = "assumed.last-intercept-stands" if combat.was_redirected else "intercept.redirect"
    others = [one for one in combat.defenders if one in combat.attacked]
    combat.defenders = [ally, *(one for one in others if one is not ally.controller.champion)]
    combat.was_redirected = True
    only = "the only" if len(combat.defenders) == 1 else "a"
    game.log(E.ATTACK_REDIRECTED, rule, f"{ally} intercepts, and is now {only} defender.")
    objects.notice(game, On.INTERCEPT, ally)
    if ally.rested:
        text = f"{ally} is rested now, but was awake when its intercept triggered."
        game.log(E.ASSUMED, "assumed.awake-only-to-trigger", text)
    if (power := stats.attack_power(combat)) != before:
        text = f"Against its new target, the attack has {power} power."
        game.log(E.ASSUMED, "assumed.bonus-follows-target", text)
