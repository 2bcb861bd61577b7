"""What an attack or an effect can be aimed at."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.decisions import Choose, May
from judge.games.grand_archive import objects, statics
from judge.games.grand_archive.ability_text import Effect
from judge.games.grand_archive.cards import CardType
from judge.games.grand_archive.conditions import If
from judge.games.grand_archive.descriptions import Whom
from judge.games.grand_archive.instructions import On
from judge.games.grand_archive.keywords import Word
from judge.games.grand_archive.state import Combat, Item, Piece, Player, Ref
from judge.games.grand_archive.statics import View
from judge.games.protocol import Illegal, Misplaced, Reason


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


def wanted(effects: Sequence[Effect], link: Whom | None = None) -> list[Whom]:
    """The instructions of one card or ability share one target, which must suit them all."""
    return [
        whom for whom in (link, *_named(effects)) if whom and whom.is_target and not whom.is_second
    ]


def second_wanted(effects: Sequence[Effect]) -> list[Whom]:
    return [whom for whom in _named(effects) if whom.is_second]


def _named(effects: Sequence[Effect]) -> list[Whom]:
    return [whom for one in effects for whom in (one.by, one.recipient) if whom]


def modes(effects: Sequence[Effect]) -> dict[str, tuple[Effect, ...]]:
    """The instructions that are left with each mode that can be chosen."""
    its = [{one.detail for one in e.conditions if one.test is If.MODE} for e in effects]
    return {
        mode: tuple(e for e, some in zip(effects, its, strict=True) if not some or mode in some)
        for mode in sorted({mode for some in its for mode in some}) or [""]
    }


async def choose_mode(source: Piece, among: dict[str, tuple[Effect, ...]]) -> tuple[Effect, ...]:
    *first, last = among
    for mode in first:
        player, question = source.controller.name, f"Is mode {mode} of {source} chosen?"
        if await May(player=player, question=question, rule="effect.target", source=source.option):
            return among[mode]
    return among[last]


async def finish_aiming(item: Item) -> None:
    item.second_targets = await choose_target(second_wanted(item.effects), item.view)
    for target in dict.fromkeys(item.targets + item.second_targets):
        objects.notice(item.controller.game, On.TARGETED, target.piece)


def is_required(wanted: Sequence[Whom]) -> bool:
    return any(not whom.is_optional for whom in wanted)


def targets(wanted: Sequence[Whom], view: View) -> list[Piece]:
    suited = (
        one for one in view.you.game.pieces if all(statics.fits(w, one, view) for w in wanted)
    )
    return [piece for piece in suited if wanted and not is_shrouded(piece, view.source)]


def can_aim(wanted: Sequence[Whom], view: View) -> bool:
    return not is_required(wanted) or len(targets(wanted, view)) >= wanted[0].count


def can_aim_all(effects: Sequence[Effect], view: View) -> bool:
    return can_aim(wanted(effects), view) and can_aim(second_wanted(effects), view)


def is_shrouded(piece: Piece, source: Piece) -> bool:
    is_spell = "spell" in map(str.lower, source.card.subtypes)
    is_safe = piece.has(Word.OMNISHROUD) or (is_spell and piece.has(Word.SPELLSHROUD))
    return piece.on_field and is_safe


async def choose_target(wanted: Sequence[Whom], view: View) -> tuple[Ref, ...]:
    if not wanted:
        return ()
    chosen: tuple[Piece, ...] = await Choose(
        player=view.you.name,
        question=f"What does {view.source} target?",
        rule="effect.target",
        source=view.source.option,
        among=[piece.option for piece in targets(wanted, view)],
        least=wanted[0].count * is_required(wanted),
        most=wanted[0].count,
    )
    return tuple(piece.ref for piece in chosen)


async def choose_one(
    player: Player, source: Piece, among: list[Piece], question: str, rule: str
) -> Piece:
    options = [piece.option for piece in among]
    chosen: tuple[Piece] = await Choose(
        player=player.name, question=question, rule=rule, source=source.option, among=options
    )
    return chosen[0]
