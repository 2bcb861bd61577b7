"""A meeting as it was played, and what each of two cards has to do with how it went."""

from __future__ import annotations

from functools import cached_property

from judge.ask.riftbound.meetings.findings import Finding
from judge.ask.riftbound.meetings.outcomes import Outcome
from judge.ask.riftbound.meetings.pairs.meeting import Meeting
from judge.ask.riftbound.meetings.pairs.plans import How
from judge.ask.riftbound.staging import Piece, UseKind, uses
from judge.ask.riftbound.telling import Passage
from judge.ask.riftbound.telling.passages import among, of_kind, subject
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.model.events import E, Event

LEAVING = (E.UNIT_DIED, E.GEAR_KILLED, E.CARD_RETURNED, E.CARD_BANISHED, E.ITEM_COUNTERED)
# So many characters cost a finding one point of its weight.
LONG = 300
FOR_A_HELPER = 0.6
FOR_AN_ODD_PLAY = 1.2


class Case:
    """`one` comes into the meeting before `other`."""

    def __init__(self, meeting: Meeting, outcome: Outcome, one: Piece, other: Piece) -> None:
        self.meeting, self.outcome, self.one, self.other = meeting, outcome, one, other
        self.pairs = ((one, other), (other, one))
        self._lacking: dict[Piece, Outcome] = {}

    def lacking(self, piece: Piece) -> Outcome:
        if piece not in self._lacking:
            self._lacking[piece] = self._played_without(piece, self.outcome)
        return self._lacking[piece]

    def _played_without(self, piece: Piece, outcome: Outcome) -> Outcome:
        how = self.meeting.part_of(self.other).how
        if piece is self.one and how is How.ANSWERS and self.outcome.is_whole:
            return outcome.supposing_no(piece)
        return outcome if _is_idle(piece, outcome) else outcome.without(piece)

    @cached_property
    def _neither(self) -> Outcome:
        return self._played_without(self.one, self.lacking(self.other))

    def own(self, piece: Piece) -> list[Event]:
        """What would not happen without a card."""
        return self.outcome.beyond(self.lacking(piece).tally)

    @cached_property
    def joint(self) -> list[Event]:
        """What happens beyond the sum of what each card does alone."""
        if not (both := self.own(self.other) and among(self.own(self.one), self.own(self.other))):
            return []
        apart = self.lacking(self.one).tally + self.lacking(self.other).tally
        return among(both, self.outcome.beyond(apart - self._neither.tally))

    def prevented_by(self, piece: Piece) -> list[Event]:
        """What the other card would have brought about."""
        alone = self.lacking(piece)
        missed = alone.beyond(self.outcome.tally)
        return missed and among(missed, alone.beyond(self._neither.tally))

    def deeds(self, piece: Piece) -> list[Passage]:
        return [one for one in self.outcome.passages if one.doer == piece.source.label]

    def triggers(self, piece: Piece) -> list[Event]:
        """Those of its own text, which Equipment lends to its wearer."""
        fired = self.outcome.of(E.ABILITY_TRIGGERED, label=piece.source.label)
        can_lend = piece.wearer is None or (piece.card and piece.card.occasions)
        return among(fired, self.own(piece)) if fired and can_lend else []

    def affected(self, piece: Piece) -> set[str]:
        own = self.own(piece)
        aside = of_kind(own, E.ABILITY_TRIGGERED, E.CARD_DRAWN, E.CARD_LOOKED_AT, E.CARD_REVEALED)
        return {subject(one) for one in own if not among([one], aside)} - {"", "blank card"}

    def told(self) -> str:
        pieces = (*self.meeting.pieces, *self.meeting.followed)
        labels = {label for one in pieces for label in (one.label, one.source.label)}
        return self.outcome.told(labels, self.joint)

    def contrast(self, piece: Piece) -> str:
        alone = self.lacking(piece)
        told = alone.telling_only(alone.beyond(self.outcome.tally), self.outcome.names)
        is_clear = alone.is_whole and 0 < len(told) < LONG / 2
        return f"Without {self.text_of(piece)}: {told}" if is_clear else ""

    def text_of(self, piece: Piece) -> str:
        name = self.outcome.names[piece.label]
        return name if piece.is_a(CardType.SPELL) else f"the text of {name}"

    def found(
        self,
        point: str,
        weight: float,
        question: str,
        verdict: str,
        rule: str,
        account: str | None = None,
    ) -> Finding:
        """The question and the verdict may use labels. The account is by default what happened."""
        outcome, account = self.outcome, self.told() if account is None else account
        asked, verdict = outcome.asking(question), outcome.names.say(verdict)
        weight -= (len(asked) + len(account)) / LONG + self._oddness()
        cards = tuple(one.label for one in (self.one, self.other))
        acted = [(part.card.name, part.how) for part in self.meeting.plan if part.use]
        likeness = (point, question if verdict else tuple(acted), verdict[:3])
        return Finding(
            outcome.trace, point, asked, verdict, account, rule, weight, cards, likeness=likeness
        )

    def _oddness(self) -> float:
        """Players seldom act against their own interest, or answer one spell twice.

        Further cards are a distraction.
        """
        meeting = self.meeting
        helpers = sum(one.card is not None for one in meeting.scene.pieces) - len(meeting.pieces)
        odd = sum(act.is_against_interest for act in meeting.acts)
        spells = [(act.piece.seat, it) for act in meeting.acts for it in act.targets[:1]]
        spells = [(seat, it) for seat, it in spells if it.is_a(CardType.SPELL)]
        odd += len(spells) - len(set(spells))
        own_answers = sum(part.how is How.ANSWERS and part.seat == "A" for part in meeting.plan)
        forks = sum(
            one.fork and one.rule == "targeting.choose" for one in self.outcome.trace.decisions
        )
        return FOR_A_HELPER * (helpers + own_answers + forks) + FOR_AN_ODD_PLAY * odd


def _is_idle(piece: Piece, outcome: Outcome) -> bool:
    """A card that has no standing effect and never used the chain has made no difference."""
    standing = (UseKind.PASSIVE, UseKind.REPLACEMENT)
    if piece.card is None or any(one.kind in standing for one in uses(piece.card)):
        return False
    used = outcome.of(E.ABILITY_TRIGGERED, E.ITEM_FINALIZED, label=piece.source.label)
    return outcome.is_whole and not used
