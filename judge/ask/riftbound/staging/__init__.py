"""Building, from a card's definition, a board and the moves that make its text happen."""

from judge.ask.riftbound.staging.acts import Act, stage
from judge.ask.riftbound.staging.causes import cause
from judge.ask.riftbound.staging.helpers import Job, helper
from judge.ask.riftbound.staging.pieces import CannotStage, Piece
from judge.ask.riftbound.staging.scene import Scene, other
from judge.ask.riftbound.staging.standing import aim, stand
from judge.ask.riftbound.staging.uses import Use, UseKind, main_uses, uses

__all__ = [
    "Act",
    "CannotStage",
    "Job",
    "Piece",
    "Scene",
    "Use",
    "UseKind",
    "aim",
    "cause",
    "helper",
    "main_uses",
    "other",
    "stage",
    "stand",
    "uses",
]
