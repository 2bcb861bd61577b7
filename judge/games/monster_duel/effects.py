"""Rules 9 and 11: what an attack does to what it hits."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.monster_duel import battlefield, targets, winning
from judge.games.monster_duel.cards import Hits, Keyword
from judge.games.monster_duel.events import E
from judge.games.monster_duel.state import Monster, Player, Target, Zone
from judge.games.monster_duel.targets import Swing


def resolve(swing: Swing, hit: Sequence[Target]) -> None:
    attack = swing.attack
    monsters = [target for target in hit if isinstance(target, Monster)]
    _note_guards(swing, hit)
    if swing.takes_lives:
        _take_lives(swing, monsters)
    elif attack.heal:
        _heal(swing, monsters)
    elif attack.seduces:
        _seduce(swing, *monsters)
    elif attack.revives:
        _revive(swing, *monsters)
    else:
        _harm(swing, hit)
    if attack.then_falls and swing.user.zone is Zone.BATTLEFIELD:
        _fall(swing)


def _note_guards(swing: Swing, hit: Sequence[Target]) -> None:
    """The text does not say what a wall stops, beyond one attack at one monster behind it."""
    duel = swing.duel
    for player in duel.players:
        guards = targets.guards(duel, player)
        is_hostile = swing.attack.harms or player is duel.enemy
        behind = [player, *duel.side(player)] if guards and is_hostile else []
        if any(target in hit and guards != [target] for target in behind):
            duel.assume("assumed.wall-limits", f"No wall or shield of {player}'s stops {swing}.")


def _harm(swing: Swing, hit: Sequence[Target]) -> None:
    """Every victim is hit at once, so the damage is fixed before any of them dies."""
    duel, attack, stay = swing.duel, swing.attack, swing.user.stay
    listed = (attack.damage or 0) + stay.growth.get(swing.name, 0)
    partners = [ally for ally in swing.allies if ally.is_one_of(attack.doubled_with)]
    for target in hit:
        if isinstance(target, Player):
            _strike_player(swing, target, listed, partners)
        elif not battlefield.is_spared(duel, target, swing.user):
            _strike_monster(swing, target, listed, partners)
    if attack.hits is Hits.ALL_OPPONENTS and duel.enemy not in hit and not swing.enemies:
        duel.assume("assumed.sweep-spares-player", f"{duel.enemy} had monsters, so is not hit.")
    if attack.grows and swing.user.zone is Zone.BATTLEFIELD:
        stay.growth[swing.name] = stay.growth.get(swing.name, 0) + attack.grows
        duel.log(E.ATTACK_GREW, "card.grow", f"{swing} grows to {listed + attack.grows}.")


def _strike_player(swing: Swing, player: Player, listed: int, partners: list[Monster]) -> None:
    duel, attack = swing.duel, swing.attack
    if attack.kills or attack.drowns:
        duel.log(E.NO_EFFECT, "attack.players-tougher", f"{player} cannot be killed outright.")
        duel.assume("assumed.kill-on-player", f"{swing} deals {player} its listed {listed}.")
    if partners or attack.leaves_a_status or listed != (attack.damage or 0):
        duel.assume("assumed.listed-damage", f"{swing} lists {listed}, and does nothing more.")
    if listed > player.hp:
        duel.assume("assumed.hp-floor", f"{player}'s HP stops at 0.")
    if listed:
        player.hp = max(player.hp - listed, 0)
        rule = "card.over-the-top" if swing.enemies else _damage_rule(swing, "attack.shielded")
        duel.log(E.PLAYER_DAMAGED, rule, f"{player} takes {listed}, and has {player.hp} HP left.")


def _strike_monster(swing: Swing, monster: Monster, amount: int, partners: list[Monster]) -> None:
    duel, attack = swing.duel, swing.attack
    if attack.kills:
        battlefield.destroy(duel, monster, "card.instant-kill", "it is killed outright")
    elif attack.drowns and monster.has(Keyword.UNDROWNABLE):
        duel.log(E.NO_EFFECT, "card.drown", f"{monster} cannot be drowned, and is untouched.")
    elif attack.drowns:
        duel.consult(monster, "keywords")
        battlefield.destroy(duel, monster, "card.drown", "it drowns")
    else:
        if amount:
            amount = _doubled(swing, amount, partners) if partners else amount
            battlefield.damage(duel, monster, amount, _damage_rule(swing, "assumed.damage"))
        if monster.zone is Zone.BATTLEFIELD:
            _leave_statuses(swing, monster)


def _damage_rule(swing: Swing, usual: str) -> str:
    sweeps = {Hits.ALL_OPPONENTS: "card.all-opponents", Hits.ALL_MONSTERS: "card.blast"}
    return sweeps.get(swing.attack.hits, usual)


def _doubled(swing: Swing, amount: int, partners: list[Monster]) -> int:
    duel = swing.duel
    duel.assume("assumed.no-positions", f"{partners[0]} counts as beside {swing.user}.")
    if len(partners) > 1 or amount != swing.attack.damage:
        duel.assume("assumed.doubling", f"All {amount} is doubled, and only once.")
    duel.log(E.DAMAGE_DOUBLED, "card.pair", f"{partners[0]} doubles {swing} to {2 * amount}.")
    return 2 * amount


def _leave_statuses(swing: Swing, monster: Monster) -> None:
    duel, attack, stay = swing.duel, swing.attack, monster.stay
    if (attack.poison and stay.poison) or (attack.burn and stay.burn):
        duel.assume("assumed.no-stacking", f"{monster} keeps only the stronger dose.")
    if attack.poison > stay.poison:
        stay.poison = attack.poison
        duel.log(
            E.STATUS_GAINED, "card.poison", f"{monster} is poisoned for {stay.poison} a round."
        )
    if attack.burn > stay.burn:
        stay.burn = attack.burn
        duel.log(E.STATUS_GAINED, "card.poison", f"{monster} burns for {stay.burn} a round.")
    if attack.stops:
        stay.stopped = True
        duel.log(E.STATUS_GAINED, "card.stop", f"{monster} is stopped.")
        if duel.active is duel.first:
            duel.assume("assumed.next-round", f"{monster} sits out {duel.enemy}'s next turn.")


def _heal(swing: Swing, allies: list[Monster]) -> None:
    duel, attack, user = swing.duel, swing.attack, swing.user
    if attack.hits is Hits.ALL_ALLIES and user.stay.damage and swing.suits(user):
        duel.assume("assumed.heals-others", f"{user} does not heal itself.")
    _consult_tags(swing)
    for ally in allies:
        healed = min(attack.heal, ally.stay.damage)
        duel.consult(ally, "hp")
        if healed < attack.heal:
            duel.assume("assumed.healing-cap", f"{ally} cannot go above {ally.card.hp} HP.")
        if healed:
            ally.stay.damage -= healed
            rule = "card.either-or" if attack.or_kills else "card.heal"
            duel.log(E.MONSTER_HEALED, rule, f"{ally} regains {healed}, and has {ally.hp} HP.")


def _take_lives(swing: Swing, victims: list[Monster]) -> None:
    duel = swing.duel
    _consult_tags(swing)
    if swing.suits(swing.user):
        duel.assume("assumed.heals-others", f"{swing.user} is not its own ally.")
    duel.assume("assumed.enemy-lives", f"With no ally to heal, {swing} kills enemy monsters.")
    for victim in victims:
        duel.consult(victim, "untouchable_by")
        battlefield.destroy(duel, victim, "card.either-or", f"{swing.user} takes its life")


def _consult_tags(swing: Swing) -> None:
    for ally in swing.allies if swing.attack.only else ():
        swing.duel.consult(ally, "tags")


def _seduce(swing: Swing, monster: Monster) -> None:
    duel, stay = swing.duel, monster.stay
    duel.consult(monster, "untouchable_by")
    statuses = (stay.poison, stay.burn, stay.frozen, stay.stopped)
    if any((*statuses, stay.growth, stay.used_this_round, stay.turns, stay.seduced_by)):
        duel.assume("assumed.seduction", f"{monster} keeps its state, but not an earlier seducer.")
    monster.controller, stay.seduced_by, stay.is_new = duel.active, swing.user, True
    text = f"{monster} joins {duel.active}'s side, with {monster.hp} HP."
    duel.log(E.MONSTER_SEDUCED, "card.seduce", text)
    _skip_arrival(swing, monster)


def _revive(swing: Swing, monster: Monster) -> None:
    duel = swing.duel
    battlefield.enter(monster)
    duel.consult(monster, "hp")
    duel.log(E.MONSTER_REVIVED, "card.revive", f"{monster} comes back with {monster.hp} HP.")
    attacks = monster.card.attacks
    if monster.card.lifespan or any(attack.grows or attack.once_a_round for attack in attacks):
        duel.assume("assumed.leaving-resets", f"{monster} is as printed again.")
    _skip_arrival(swing, monster)
    battlefield.scatter_the_fire_shy(duel)


def _skip_arrival(swing: Swing, monster: Monster) -> None:
    if monster.has(Keyword.FREEZES) or monster.card.routs is not None:
        swing.duel.assume("assumed.arrival", f"{monster} was not summoned, so it does not arrive.")


def _fall(swing: Swing) -> None:
    duel = swing.duel
    if winning.is_overrun(duel, duel.enemy):
        duel.assume("assumed.whole-attack", f"{swing.user} falls before anybody can lose.")
    battlefield.destroy(duel, swing.user, "card.blast", "it falls after its blow")
