"""What difference each card makes to a situation, found by playing it again without that card."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import islice

from judge.ask.riftbound.staging import Piece, Scene
from judge.ask.riftbound.telling import Names, Passage, passages, premise, tell
from judge.ask.riftbound.telling.narration import is_choice, is_told
from judge.ask.riftbound.telling.passages import Stage
from judge.ask.situations import Move, Trace, play
from judge.games.riftbound.language.abilities.kinds import Activated, EmpowerCost, Equip, Spell
from judge.games.riftbound.language.card import Card, CardType
from judge.games.riftbound.language.keywords import Keyword
from judge.games.riftbound.language.terms import KeywordName as K
from judge.games.riftbound.model.events import E, Event
from judge.library.timeline import InForce

# Without these, the same moves could not be made at all.
PERMISSIONS = (K.ACTION, K.REACTION, K.HIDDEN, K.AMBUSH, K.DEPLOY)
# A running total differs whenever anything else has added to it.
INCIDENTAL = re.compile(r", and has \d+|, from -?\d+ to -?\d+|(?<=new )(\D+) \d+")
# A decrease that stops short of 1 Might owes nothing to the rule on limits.
ABOVE_ITS_MINIMUM = re.compile(r" gets -\d+ Might.* to (?!1\b)\d+")
PLENTY_OF_RUNES = 12
NEW_BILL = (E.ITEM_FINALIZED, E.PRIORITY_PASSED, E.PLAY_BEGAN, E.SHOWDOWN_BEGAN)
# Rules that decide a matter whenever they come into it, the most decisive first.
DECISIVE = (
    *("golden.cannot-beats-can", "action.counter", "targeting.mistarget", "resolve.ignored"),
    *("replacement.apply", "damage.prevent", "damage.bonus", "score.final-point"),
    *("score.once-a-turn", "buff.only-one", "stun.once", "stun.no-damage", "might.snapshot"),
    *("resolve.negated", "control.change", "layers.copy", "might.change"),
    "cleanup.lethal-damage",
)


def deciding(events: Sequence[Event], otherwise: str | None = None) -> str:
    """The rule that does most to decide some events."""
    done = (event for event in events if event.what not in (E.COST_PAID, E.ABILITY_TRIGGERED))
    rules = ["might.change" if ABOVE_ITS_MINIMUM.search(one.text) else one.rule for one in done]
    # Most exhausting is only a cost.
    usual = otherwise or min(
        rules, key=lambda one: one == "action.exhaust", default="chain.resolve"
    )
    return next((rule for rule in DECISIVE if rule in rules), usual)


def with_runes(scene: Scene, seat: str) -> Trace:
    """The scene with a player's runes listed, so that a scenario can expect what is paid."""
    scene.count_runes(seat, PLENTY_OF_RUNES)
    return play(scene.situation(), scene.setting, quickly=True)


class Outcome:
    """A trace, with the words for it. `results` are the events that a player would care about."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.results = [
            event
            for event in trace.events
            if event.what is E.COST_PAID or (is_told(event) and not is_choice(event))
        ]

    @cached_property
    def names(self) -> Names:
        return Names(self.trace)

    @cached_property
    def passages(self) -> list[Passage]:
        """A trigger that is answered is left out, since the question has told of it."""
        found, steps = passages(self.trace), self.trace.steps
        for number, before in enumerate(steps[:-1], 1):
            is_answer = any(one.stage is Stage.PAYING and one.step == number for one in found)
            for label in before.state["game"]["chain"][:1] if is_answer else ():
                earlier = (one for one in reversed(found) if one.step < number)
                for one in islice((p for p in earlier if p.of(E.ABILITY_TRIGGERED)), 1):
                    one.unsaid = [e for e in one.events if _is_trigger_of(e, label)]
        return found

    @cached_property
    def tally(self) -> Counter[str]:
        return Counter(map(_gist, self.results))

    def beyond(self, expected: Counter[str]) -> list[Event]:
        """The results that it has more of than were expected."""
        spare, found = Counter(expected), []
        for event in self.results:
            spare[gist := _gist(event)] -= 1
            found += [event] if spare[gist] < 0 else []
        return found

    def of(self, *kinds: E, label: str | None = None) -> list[Event]:
        found = (event for event in self.trace.events if event.what in kinds)
        return [one for one in found if label is None or label in map(str, one.objects)]

    def cites(self, rule: str) -> bool:
        return any(event.rule == rule for event in self.results)

    def has_targeted(self, chooser: Piece, label: str | None = None) -> bool:
        """Whether a piece's text has targeted the object with a label, or else any."""
        chosen = self.of(E.TARGET_CHOSEN, label=label)
        return any(str(event.chooser) == chooser.source.label for event in chosen)

    @property
    def late_events(self) -> list[Event]:
        """Those after the first play has settled."""
        return [event for one in self.passages if one.step > 1 for event in one.events]

    @property
    def why_refused(self) -> str:
        assert self.trace.refusal
        return self.names.say(self.trace.refusal.text)

    def asking(self, question: str) -> str:
        return premise(self.trace, self.names, question)

    def told(
        self,
        about: Iterable[str] = (),
        also: Iterable[Event] = (),
        *,
        costs: bool = False,
    ) -> str:
        """From the first to the last passage that concerns one of the labels or events."""
        labels, events, known = set(about), set(map(id, also)), self.passages
        marks = [
            number
            for number, one in enumerate(known)
            if one.doer in labels
            or any(id(event) in events for event in one.events)
            or any(_is_about(event, labels) for event in one.events)
        ]
        return tell(known[marks[0] : marks[-1] + 1] if marks else known, self.names, costs=costs)

    @property
    def resolved(self) -> list[str]:
        """The source of each item that resolved, in order."""
        return [str(event.objects[0]) for event in self.of(E.ITEM_RESOLVED)]

    def resolutions(self, label: str) -> list[Passage]:
        return [one for one in self.passages if one.stage is Stage.RESOLVING and one.doer == label]

    def done_by(self, label: str) -> list[str]:
        """What its items did as they resolved."""
        events = (event for one in self.resolutions(label) for event in one.events)
        return [
            _gist(one) for one in events if is_told(one) and one.what is not E.ABILITY_TRIGGERED
        ]

    def telling_only(
        self, events: Iterable[Event], names: Names | None = None, *, costs: bool = False
    ) -> str:
        wanted = set(map(id, events))
        cut = (
            replace(one, events=[e for e in one.events if id(e) in wanted]) for one in self.passages
        )
        return tell([one for one in cut if one.events], names or self.names, costs=costs)

    def without(self, piece: Piece) -> Outcome:
        """A spell is not played. Anything else is still there, but has no text."""
        card = piece.card
        assert card
        verb = "plays" if card.type is CardType.SPELL else "activates"
        lacking = self._replayed(piece.label, f"{piece.seat} {verb} {piece.label} ", _blank(card))
        return lacking if lacking.is_whole else self.supposing_no(piece, lacking.trace)

    def supposing_no(self, piece: Piece, trace: Trace | None = None) -> Outcome:
        """Where play cannot go on without a card, suppose that the rest would be as it was."""
        label = piece.source.label
        own = {id(event) for one in self.passages if one.doer == label for event in one.events}
        own.update(map(id, self.of(E.ABILITY_TRIGGERED, label=label)))
        supposed = Outcome(trace or replace(self.trace, broken="It was not played."))
        supposed.results = [event for event in self.results if id(event) not in own]
        return supposed

    def without_text(self, card: Card, text: object) -> Outcome:
        """With one ability struck from a card."""
        struck = replace(
            card,
            abilities=tuple(one for one in card.abilities or () if one is not text),
            effect_text=tuple(one for one in card.effect_text if one is not text),
        )
        verb = {
            Spell: "plays",
            Activated: "activates",
            Equip: "activates",
            EmpowerCost: "activates",
        }
        return self._replayed(card.name, f"A {verb.get(type(text))} {card.name} ", struck)

    def _replayed(self, label: str, line: str, card: Card) -> Outcome:
        """With another definition of a card, and with none of the moves that begin like a line."""
        situation, setting = self.trace.situation, self.trace.setting
        assert isinstance(setting, InForce)
        moves = tuple(
            replace(one, attempt=True) if isinstance(one, Move) else one
            for one in situation.moves
            if not (f"{one.line} ".startswith(line) if isinstance(one, Move) else one.tag == label)
        )
        changed = setting.with_cards({card.name: card})
        return Outcome(play(replace(situation, moves=moves), changed, quickly=True))

    @property
    def is_whole(self) -> bool:
        return not (self.trace.broken or self.trace.refusal)

    def bills(self, label: str) -> list[str]:
        """What was paid each time that a card, or an ability of its, was finalized."""
        found, paid = [], "nothing"
        for event in self.trace.events:
            if event.what is E.COST_PAID:
                paid = event.text.partition(" pays ")[2].removesuffix(".")
            elif event.what is E.ITEM_FINALIZED and str(event.objects[0]) == label:
                found.append(paid)
            if event.what in NEW_BILL or event.rule in ("ability.activate", "move.standard"):
                paid = "nothing"
        return found


@lru_cache(maxsize=16)
def _blank(card: Card) -> Card:
    texts = card.abilities or ()
    kept = (one for one in texts if isinstance(one, Keyword) and one.keyword in PERMISSIONS)
    return replace(card, abilities=tuple(kept), effect_text=())


def _is_trigger_of(event: Event, label: str) -> bool:
    is_trigger = event.what is E.ABILITY_TRIGGERED and str(event.objects[0]) == label
    return is_trigger or (is_choice(event) and event.rule == "trigger.optional")


def _gist(event: Event) -> str:
    return INCIDENTAL.sub(r"\1", event.text)


def _is_about(event: Event, labels: set[str]) -> bool:
    return is_told(event) and any(label in event.text for label in labels)
