"""What an attack or an effect can be aimed at."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import combinations

from judge.games.decisions import Choose, May
from judge.games.grand_archive import objects, statics
from judge.games.grand_archive.ability_text import Effect
from judge.games.grand_archive.cards import CardType
from judge.games.grand_archive.conditions import If
from judge.games.grand_archive.descriptions import Whom
from judge.games.grand_archive.instructions import Do, On
from judge.games.grand_archive.keywords import Word
from judge.games.grand_archive.state import OPEN, Combat, Item, Piece, Plan, Player, Zone
from judge.games.protocol import Illegal, Misplaced, Reason
from judge.names import series


def is_attackable(piece: Piece) -> bool:
    is_siegeable = piece.is_a(CardType.DOMAIN) and piece.durability is not None
    return piece.on_field and (piece.card.is_unit or is_siegeable)


def why_not_reach(attack: Combat, piece: Piece) -> Illegal | None:
    """What stops an object from being an attack's target at any time. Taunt is not among these."""
    if not piece.on_field:
        return Misplaced("attack.needs-target", f"{piece} is not on the field.", Reason.TARGET)
    if not is_attackable(piece):
        text = f"{piece} is neither a unit nor a siegeable domain on the field."
        return Illegal(Reason.TARGET, "attack.needs-target", text)
    if piece.has(Word.STEALTH) and not attack.has(Word.TRUE_SIGHT):
        text = f"{piece} has stealth, and the attack lacks true sight."
        return Illegal(Reason.TARGET, "stealth.not-a-target", text)
    return None


def wanted(item: Item, effects: Sequence[Effect] | None = None) -> dict[int, list[Whom]]:
    """Under the number of each target, the descriptions that it must all suit."""
    link = None if item.ability else item.source.piece.card.link
    its = (w for e in (item.effects if effects is None else effects) for w in (e.by, e.recipient))
    named = [whom for whom in (link, *its) if whom and whom.is_target]
    return {n: [w for w in named if w.nth == n] for n in sorted({whom.nth for whom in named})}


def _modes(effects: Sequence[Effect]) -> dict[tuple[str, ...], tuple[Effect, ...]]:
    """The instructions that are left with each choice of modes."""
    its = {e: {one.detail for one in e.conditions if one.test is If.MODE} for e in effects}
    every = sorted({mode for some in its.values() for mode in some})
    *_, rule = Effect(do=Do.MODES, amount=1), *(e for e in effects if e.do is Do.MODES)
    most = min(rule.amount or 1, len(every))
    sizes = range(min(1, most) if rule.may else most, most + 1)
    return {
        some: tuple(e for e in effects if e.do is not Do.MODES and (not its[e] or its[e] & {*some}))
        for size in sizes
        for some in combinations(every, size)
    }


def _named(wanted: Mapping[int, list[Whom]], plan: Plan) -> dict[int, Sequence[Piece | Player]]:
    """What a line names is for the first target, unless it names one for each."""
    if plan.aim is None:
        return {}
    if len(plan.aim) == len(wanted) and all(its[0].count == 1 for its in wanted.values()):
        return {n: [one] for n, one in zip(wanted, plan.aim, strict=True)}
    return {min(wanted, default=0): plan.aim}


def _why_not_mode(item: Item, effects: Sequence[Effect], plan: Plan) -> Illegal | None:
    named = _named(its := wanted(item, effects), plan)
    objections = (_why_not_aim(item, its.get(n, []), named.get(n)) for n in {**its, **named})
    return next(filter(None, objections), None)


def _why_not_aim(
    item: Item, wanted: Sequence[Whom], named: Sequence[Piece | Player] | None
) -> Illegal | None:
    legal, most = targets(wanted, item), wanted[0].count if wanted else 0
    least = most * is_required(wanted)
    if named is None:
        text = f"{item.source.piece} needs a target."
        return Illegal(Reason.TARGET, "effect.target", text) if len(legal) < least else None
    if least <= len(set(named)) == len(named) <= most and set(named) <= set(legal):
        return None
    text = f"{item.source.piece} cannot target {series(named)}."
    zones = (Zone.FIELD, Zone.STACK, *(whom.zone for whom in wanted))
    if any(isinstance(one, Piece) and one.zone not in zones for one in named):
        return Misplaced("effect.target", text, Reason.TARGET)
    return Illegal(Reason.TARGET, "effect.target", text)


def why_not_announce(item: Item, plan: Plan = OPEN) -> Illegal | None:
    objections = [_why_not_mode(item, one, plan) for one in _modes(item.effects).values()]
    return objections[0] if all(objections) else None


async def announce(item: Item, plan: Plan = OPEN) -> None:
    """Choose the modes and the targets of a card or an ability."""
    source, modes = item.source.piece, _modes(item.effects)
    able = [some for some, its in modes.items() if not _why_not_mode(item, its, plan)]
    for mode in sorted({mode for some in able for mode in some}):
        if 0 < sum(mode in some for some in able) < len(able):
            player, question = item.controller.name, f"Is mode {mode} of {source} chosen?"
            offer = May(
                player=player, question=question, rule="effect.target", source=source.option
            )
            is_chosen = await offer
            able = [some for some in able if (mode in some) == is_chosen]
    item.effects = modes[able[0]]
    await aim(item, item.controller, plan)


async def aim(item: Item, player: Player, plan: Plan = OPEN) -> None:
    named = _named(its := wanted(item), plan)
    item.targets = {}
    for n, whoms in its.items():
        chosen = (
            named[n]
            if n in named
            else await Choose(
                player=player.name,
                question=f"What does {item.source.piece} target?",
                rule="effect.target",
                source=item.source.piece.option,
                among=[piece.option for piece in targets(whoms, item)],
                least=whoms[0].count * is_required(whoms),
                most=whoms[0].count,
            )
        )
        item.targets = {**item.targets, n: tuple(o.ref for o in chosen if isinstance(o, Piece))}
    for target in dict.fromkeys(ref for some in item.targets.values() for ref in some):
        objects.notice(player.game, On.TARGETED, target.piece)


def is_required(wanted: Sequence[Whom]) -> bool:
    return any(not whom.is_optional for whom in wanted)


def targets(wanted: Sequence[Whom], item: Item) -> list[Piece]:
    view = item.view
    is_spell = statics.is_tagged(view.source, "spell") or any(e.is_spell for e in item.effects)
    shrouds = (Word.OMNISHROUD, *[Word.SPELLSHROUD] * is_spell)
    return [
        one
        for one in view.you.game.pieces
        if wanted and all(statics.fits(whom, one, view) for whom in wanted)
        if not (one.on_field and any(map(one.has, shrouds)))
    ]


async def choose_one(
    player: Player, source: Piece, among: list[Piece], question: str, rule: str
) -> Piece:
    options = [piece.option for piece in among]
    chosen: tuple[Piece] = await Choose(
        player=player.name, question=question, rule=rule, source=source.option, among=options
    )
    return chosen[0]
