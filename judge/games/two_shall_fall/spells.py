"""Casters, and the Effect Cards that they activate."""

from __future__ import annotations

from judge.games.protocol import CannotTell, Illegal, Reason
from judge.games.two_shall_fall import armour, choices, damage, targeting, turn
from judge.games.two_shall_fall.events import E
from judge.games.two_shall_fall.state import Game, Piece, Pile
from judge.games.two_shall_fall.traits import T, Trait

RULE = "assumed.spells"


def check_can_cast(game: Game, caster: Piece, spell: Piece) -> Trait:
    """Return the trait by which the unit can activate the Spell."""
    (needed,) = spell.card.each(T.SPELL)
    known = caster.card.each(T.CASTER, T.MAGIC)
    if not known:
        raise Illegal(Reason.FORBIDDEN, "trait.spell", f"{caster} is not a Caster.")
    alike = [one for one in known if one.magic_type == needed.magic_type]
    best = max(alike or known, key=lambda one: one.x)
    if not alike or best.x < needed.x:
        rule = "assumed.magic-means-caster" if best.trait is T.MAGIC else "trait.caster"
        lack = "Its level is too low." if alike else "The magic types differ."
        text = f'{caster} has "{best}", and {spell} has "{needed}". {lack}'
        raise Illegal(Reason.FORBIDDEN, rule, text)
    turn.check_can_act(game, caster)
    return best


def needs_target(spell: Piece) -> bool:
    return bool(spell.card.deals or spell.card.heals)


def targets(game: Game, caster: Piece, spell: Piece) -> list[Piece]:
    return choices.passing(game.units(), lambda unit: targeting.check_spell(caster, spell, unit))


async def activate(game: Game, spell: Piece, caster: Piece | None, target: Piece | None) -> None:
    turn.check_in_hand(game, spell, RULE)
    if spell.card.is_unit:
        raise Illegal(Reason.FORBIDDEN, RULE, f"{spell} is not an Effect Card.")
    if not spell.has(T.SPELL):
        raise CannotTell(f"{spell} is not a Spell, and no rule that we have says how to use it.")
    if caster is None:
        raise Illegal(Reason.FORBIDDEN, "trait.spell", f"It takes a Caster to activate {spell}.")
    trait = check_can_cast(game, caster, spell)
    if target is None and needs_target(spell):
        target = await choices.a_target(spell, targets(game, caster, spell), RULE)
    if target:
        targeting.check_spell(caster, spell, target)
    turn.spend_action(game, caster)
    if trait.trait is T.MAGIC:
        game.assume("assumed.magic-means-caster", f'"{trait}" makes {caster} a Caster.')
    game.log(E.SPELL_ACTIVATED, "trait.caster", f"{caster} spends its Action to activate {spell}.")
    _resolve(game, spell, target)


def _resolve(game: Game, spell: Piece, target: Piece | None) -> None:
    spell.at = Pile.DISCARD
    aimed = f" resolves on {target}, which is no attack, and" if target else ""
    game.assume(RULE, f"{spell}{aimed} is discarded.")
    if target and spell.card.deals:
        damage.deal(game, spell, target, armour.absorb(game, target, spell.card.deals))
    if target and target.on_board and spell.card.heals:
        damage.heal(game, target, spell.card.heals, RULE)
