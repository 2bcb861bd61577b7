"""One use of a card on a board of its own, staged to settle one fact."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from judge.ask.riftbound.meetings.findings import END, Finding
from judge.ask.riftbound.meetings.outcomes import Outcome
from judge.ask.riftbound.staging import (
    Act,
    CannotStage,
    Job,
    Piece,
    Scene,
    Use,
    UseKind,
    helper,
    main_uses,
    stage,
)
from judge.ask.riftbound.staging.needs import Slot, slots_in, unit_slots_in
from judge.ask.riftbound.staging.pieces import require
from judge.ask.riftbound.telling import wording
from judge.ask.situations import play
from judge.games.riftbound.english.grammar import phrase
from judge.games.riftbound.language.abilities.kinds import EmpowerCost, Equip, Triggered
from judge.games.riftbound.language.terms import Word
from judge.games.riftbound.model.events import E
from judge.library.timeline import InForce

ON_THE_CHAIN = (UseKind.SPELL, UseKind.TRIGGER, UseKind.ACTIVATED)


class Trial:
    """The card is A's. A fact that does not apply to the use raises `CannotStage`."""

    _outcome: Outcome

    def __init__(self, use: Use, setting: InForce) -> None:
        self.use, self.card, self.name = use, use.card, use.card.name
        self.scene = Scene(setting)
        self.piece = self.scene.add(use.card, "A")

    @property
    def it(self) -> str:
        """What a question calls the use."""
        text, others = self.use.ability, [one.kind for one in main_uses(self.card)]
        if isinstance(text, Triggered):
            which = self.use.occasion if others.count(UseKind.TRIGGER) > 1 else None
            return f"{self.name}'s {wording.kind_of_trigger(which) if which else 'trigger'}"
        if self.use.kind is UseKind.ACTIVATED:
            keyword = {Equip: "Equip ", EmpowerCost: "Empower "}.get(type(text), "")
            return f"{self.name}'s {keyword}ability"
        return self.name

    @property
    def slots(self) -> list[Slot]:
        return slots_in(self.use)

    @property
    def unit_slots(self) -> list[Slot]:
        return unit_slots_in(self.use)

    @property
    def unit_targets(self) -> list[Slot]:
        """The slots for units that it targets as it goes on the chain."""
        return [one for one in self.unit_slots if one.is_target and not one.later]

    def try_playing(self, how: str = "") -> None:
        """Play the card from hand, with just what the line says."""
        self.scene.put(self.piece, "hand")
        self.scene.do(phrase("A plays", self.name, how), attempt=True)

    def act(self, **how: Any) -> Act:
        return stage(self.scene, self.piece, self.use, attempt=True, tag=self.name, **how)

    def slot_of(self, *kinds: type[Word]) -> Slot:
        """The first slot for a unit in an instruction of one of these kinds."""
        found = [one for one in self.unit_slots if isinstance(one.instruction, kinds)]
        return require(found, "It has no such instruction.")[0]

    def acting_on(self, *kinds: type[Word], might: int | None = None) -> tuple[Piece, Slot]:
        slot = self.slot_of(*kinds)
        unit = self.scene.unit(slot.usual_seat("A"))
        unit.likely = might
        self.act(on=[unit])
        return unit, slot

    def play_helper(self, job: Job, seat: str, *on: Piece) -> Piece:
        piece = helper(self.scene, job, seat)
        stage(self.scene, piece, on=on, attempt=True, tag=piece.label)
        return piece

    def outcome(self, *, refusing: tuple[str, ...] = ()) -> Outcome:
        """Play what is staged. A refusal for any other reason is an accident of the board."""
        require(not self.scene.has_copies, "Its events could not be told from its copy's.")
        self.scene.settle(END)
        self.scene.tell_apart()
        trace = play(self.scene.situation(), self.scene.setting, quickly=True)
        if trace.broken:
            raise CannotStage(trace.broken)
        refusals = (step.refusal for step in trace.steps if step.refusal)
        require(all(one.reason in refusing for one in refusals), "It was refused.")
        self._outcome = Outcome(trace)
        return self._outcome

    def require_refusal(self, reason: str) -> None:
        require(self.outcome(refusing=(reason,)).trace.refusal, "It was allowed.")

    def found(
        self,
        point: str,
        weight: float,
        question: str,
        verdict: str,
        account: str,
        rule: str,
        *counting: E,
    ) -> Finding:
        """What the outcome shows. The card's first use is the likeliest to be asked about."""
        trace, main = self._outcome.trace, main_uses(self.card)
        weight -= main.index(self.use) * 0.7 if self.use in main else 2.5
        return Finding(
            trace, point, question, verdict, account, rule, weight, (self.name,), counting
        )

    def told(self, *also: Piece) -> str:
        return self._outcome.told({one.label for one in (self.piece, self.piece.source, *also)})


Fact = Callable[[Trial], Finding]
