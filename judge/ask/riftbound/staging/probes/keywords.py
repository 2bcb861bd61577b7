"""Showing what each keyword does."""

from __future__ import annotations

from judge.ask.riftbound.staging import acts, fitting, needs
from judge.ask.riftbound.staging.helpers import Job, helper
from judge.ask.riftbound.staging.pieces import BATTLEFIELDS, CannotStage, Piece
from judge.ask.riftbound.staging.probes.doing import Probe
from judge.ask.riftbound.staging.scene import other
from judge.ask.riftbound.staging.uses import WEARER, instructions
from judge.games.riftbound.language.terms import (
    KeywordName,
    Occasion,
)

K = KeywordName
# The occasion on which a keyword, or a passive about some unit, shows.
KEYWORD_OCCASIONS = {
    K.ASSAULT: Occasion.ATTACK,
    K.DISARM: Occasion.ATTACK,
    K.SHIELD: Occasion.DEFEND,
    K.HUNT: Occasion.CONQUER,
    K.TEMPORARY: Occasion.BEGINNING_PHASE,
}


def keyword(probe: Probe, piece: Piece, name: KeywordName) -> None:
    scene, seat = probe.scene, piece.seat
    if name in KEYWORD_OCCASIONS:
        return probe.happen(KEYWORD_OCCASIONS[name], piece)
    match name:
        case K.TANK | K.BACKLINE:
            place = scene.control(seat, piece.now if piece.now in BATTLEFIELDS else None)
            scene.unit(seat, at=place)
            scene.combat(scene.unit(other(seat), 1), piece, probe.manner.tag)
        case K.DEFLECT:
            scene.count_runes(other(seat))
            probe.use(Job.SHRINK, other(seat), piece)
        case K.GANKING:
            scene.put(piece, "battlefield")
            probe.move(piece, scene.other_battlefield(piece.now))
        case K.UNIQUE:
            raise CannotStage("Unique matters only when a deck is built.")
        case _:
            play_with(probe, piece, name)
    return None


def play_with(probe: Probe, piece: Piece, name: KeywordName) -> None:
    """Play a card so that a keyword about playing it matters."""
    scene, seat = probe.scene, piece.seat
    if name is K.HIDDEN and not probe.reading.offered:
        scene.put(piece, "hand")
        return probe.happen(Occasion.HIDE, piece)
    if name is K.HIDDEN:
        scene.put(piece, "facedown")
    elif name is K.ACTION:
        scene.showdown(seat)
    elif name is K.AMBUSH:
        scene.showdown(other(seat))
    elif name is K.REACTION and not _answers_a_spell(piece):
        acts.stage(scene, helper(scene, Job.PUMP, other(seat)))
    elif name is K.WEAPONMASTER:
        helper(scene, Job.EQUIPMENT, seat, "base")
    elif name is K.QUICK_DRAW:
        scene.answer(f"{seat} chooses {fitting.find(probe.reading, WEARER).label}")
    return probe.play(piece, *([name.value] if name is K.ACCELERATE else []))


def _answers_a_spell(piece: Piece) -> bool:
    texts = (piece.card and piece.card.abilities) or ()
    return any(slot.is_on_chain for text in texts for slot in needs.slots(instructions(text)))
