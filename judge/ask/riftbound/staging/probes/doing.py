"""The things that are done to show a passive ability."""

from __future__ import annotations

from dataclasses import replace

from judge.ask.riftbound.staging import acts, causes, fitting
from judge.ask.riftbound.staging.fitting import Reading
from judge.ask.riftbound.staging.helpers import Job, helper
from judge.ask.riftbound.staging.pieces import BATTLEFIELDS, CannotStage, Piece
from judge.ask.riftbound.staging.uses import Use, UseKind, uses
from judge.games.riftbound.language import selectors as s
from judge.games.riftbound.language.abilities import (
    kinds,
)
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.terms import (
    Occasion,
    Reference,
    Zone,
)


class Probe:
    def __init__(self, reading: Reading, manner: acts.Manner) -> None:
        self.reading, self.scene, self.manner = reading, reading.scene, manner

    def card(
        self, scope: s.Scope, at: str = "hand", seat: str | None = None, **more: object
    ) -> Piece:
        """A card that a scope covers, ready to be played."""
        if isinstance(scope, s.Filter):
            more = {key: value for key, value in more.items() if value}
            loose = replace(scope, in_=Zone(at), at=None)
            offered = [one for one in self.reading.offered if one.at in (None, at)]
            piece = fitting.first_that_fits(self.reading, loose, offered)
            if piece:
                self.reading.used.append(piece)
            return piece or fitting.find(self.reading, replace(loose, **more), seat)  # type: ignore[arg-type]
        self.scene.put(self.reading.me, at)
        return self.reading.me

    def place(self, where: s.Where | None, piece: Piece) -> str | None:
        place = where and self.reading.place(where, piece.seat)
        return (
            self.scene.control(piece.seat, place if place in BATTLEFIELDS else None)
            if place
            else None
        )

    def play(
        self, piece: Piece, *options: str, to: str | None = None, on: list[Piece] | None = None
    ) -> None:
        use = next((one for one in uses(piece.card) if one.is_play), None) if piece.card else None
        offered = on or [one for one in self.reading.offered if one is not piece]
        options = (*self.manner.options, *options)
        act = acts.stage(
            self.scene,
            piece,
            use,
            on=offered,
            to=to,
            options=options,
            attempt=True,
            tag=self.manner.tag,
        )
        self.reading.used += act.about

    def pay_for(
        self, piece: Piece, *options: str, to: str | None = None, on: list[Piece] | None = None
    ) -> None:
        self.scene.count_runes(piece.seat)
        self.play(piece, *options, to=to, on=on)

    def from_the_trash(self, piece: Piece, *options: str) -> None:
        self.scene.count_runes(piece.seat)
        self.scene.put(piece, "trash")
        job = Job.PLAY_FROM_TRASH if piece.is_a(CardType.UNIT) else Job.PLAY_SPELL_FROM_TRASH
        spell = helper(self.scene, job, piece.seat)
        acts.stage(self.scene, spell, on=[piece], options=options, tag=self.manner.tag)

    def use(self, job: Job, seat: str, *on: Piece) -> None:
        piece = helper(self.scene, job, seat)
        acts.stage(self.scene, piece, on=on, attempt=True, tag=self.manner.tag)

    def activate(self, piece: Piece, *on: Piece) -> None:
        if not (ways := activated(piece)):
            raise CannotStage(f"{piece.label} has no activated ability.")
        acts.stage(self.scene, piece, ways[0], on=on, attempt=True, tag=self.manner.tag)

    def move(self, unit: Piece, to: str) -> None:
        self.scene.move(unit, to, attempt=True, tag=self.manner.tag)

    def happen(self, occasion: Occasion, subject: Piece) -> None:
        others = [one for one in self.reading.offered if one is not subject]
        reading = Reading(self.scene, subject.seat, subject, others)
        text = kinds.Triggered(when=(occasion,), of=Reference.ME, do=())
        causes.bring_about(reading, occasion, text, self.manner.tag)


def activated(piece: Piece) -> list[Use]:
    return [
        one for one in (uses(piece.card) if piece.card else ()) if one.kind is UseKind.ACTIVATED
    ]
