"""What an attack or an effect can be aimed at."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.decisions import Choose
from judge.games.grand_archive import statics
from judge.games.grand_archive.cards import CardType
from judge.games.grand_archive.descriptions import Whom
from judge.games.grand_archive.instructions import Effect
from judge.games.grand_archive.keywords import Word
from judge.games.grand_archive.state import Combat, Piece, Player, Ref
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
    named = (link, *(effect.recipient for effect in effects))
    return [whom for whom in named if whom and whom.is_target]


def is_required(wanted: Sequence[Whom]) -> bool:
    return any(not whom.is_optional for whom in wanted)


def targets(wanted: Sequence[Whom], view: View) -> list[Piece]:
    suited = (
        one for one in view.you.game.pieces if all(statics.fits(w, one, view) for w in wanted)
    )
    return [piece for piece in suited if wanted and not is_shrouded(piece, view.source)]


def can_aim(wanted: Sequence[Whom], view: View) -> bool:
    return not is_required(wanted) or len(targets(wanted, view)) >= wanted[0].count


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
