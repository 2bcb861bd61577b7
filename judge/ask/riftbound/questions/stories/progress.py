"""What a story has staged so far, and what it claims of its play."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import count

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.records import claims, entries
from judge.ask.riftbound.questions.records.signs import SIGNS
from judge.ask.riftbound.questions.stories import abilities
from judge.ask.riftbound.questions.stories.cast import MADE, Cast
from judge.ask.riftbound.questions.stories.matching import is_permanent, is_spell, is_unit
from judge.ask.riftbound.questions.stories.places import is_particular, place_in
from judge.ask.riftbound.staging import Act, CannotStage, Piece, Scene, Use, other, stand
from judge.ask.riftbound.staging.pieces import BATTLEFIELDS
from judge.ask.situations import Trace
from judge.ask.varying import Variant, Way
from judge.games.riftbound.model.modes import Mode

# What a pronoun must stand for to have each thing done to it, if not a unit.
KINDS_OF_OBJECT = {
    "counter": is_spell,
    **dict.fromkeys(("kill", "bounce", "exhaust", "ready", "steal", "detach"), is_permanent),
    **dict.fromkeys(("fetch", "recycle", "discard", "banish", "see", "remove"), bool),
    **dict.fromkeys(("trigger", "resolve", "work", "pending", "affect", "choose"), bool),
    **dict.fromkeys(("be", "have", "keep"), bool),
}
STURDY = 9
ON_THE_BOARD = (None, "base", *BATTLEFIELDS)
# To ask one of these about a unit is not to ask about its text.
OF_THE_PATIENT = ("kill", "damage", "choose", "bounce", "move")


class Progress:
    def __init__(self, scene: Scene, variant: Variant, clauses: Sequence[Features]) -> None:
        self.scene, self.variant, self.clauses = scene, variant, clauses
        scene.mode = next((Mode(one["mode"]) for one in clauses if "mode" in one), scene.mode)
        self.cast = Cast(scene, variant, clauses)
        self.claims = self.cast.claims
        self.acted: dict[Piece, Use] = {}
        self.aims: dict[Piece, list[Piece]] = {}  # what each of those was about
        self.misaimed: Act | None = None  # a use on something that does not fit it
        self.helpers: list[Piece] = []  # the cards that we supplied for what has no card
        self.lacking: list[tuple[str, str]] = []  # what each player is said not to have
        self.had: list[Piece] = []  # what is only said to be there
        self.only: list[Piece] = []  # what is said to be all that they have
        self.player = "A"  # whom the last clause was of
        self.subject: Piece | None = None  # what the last clause was about
        self.coming: Features = {}  # the next clause
        self.focus: Features | None = None  # what the question is about
        self.backdrop: str | None = None  # the attacker, in a combat that we supplied
        self.last_tag: str | None = None
        self.is_asking = False
        self.may_have_triggered = False
        self.has_had_effect = False  # the last item was told by what it did, so it has resolved
        self.is_after_combat = False  # what is asked is about what a combat ends with
        self.stood: set[Piece] = set()
        self.arriving: list[Piece] = []  # what is about to be played or moved, so is not there yet
        self._tags = count()

    @property
    def way(self) -> Way:
        """What is open in a story is as is likeliest, and in a question as the asker would like."""
        return Way.ANY if self.is_asking else Way.FIRST

    @property
    def has_fought(self) -> bool:
        return bool(self.scene.fight) or any(one.marches for one in self.scene.pieces)

    @contextmanager
    def telling(self, *, is_asking: bool = False) -> Iterator[None]:
        """What is staged within this is part of the story, though it comes of what is asked."""
        was_asking, self.is_asking = self.is_asking, is_asking
        yield
        self.is_asking = was_asking

    def new_tag(self) -> str:
        self.last_tag = entries.ASKED if self.is_asking else str(next(self._tags))
        self.has_had_effect = False
        return self.last_tag

    def supplied(self, piece: Piece, *, chooses: bool = False) -> Piece:
        """A card of our own must not be what sets off the asker's."""
        self.helpers.append(piece)
        occasions = ("play",) if chooses else ("play", "choose")
        self.claims.append(partial(claims.sets_off_nothing, piece, occasions))
        return piece

    def object_of(self, clause: Features, seats: str, way: Way = Way.FIRST) -> Piece | None:
        if "object" not in clause:
            return None
        thing, verb = clause["object"], clause["verb"]
        fits = KINDS_OF_OBJECT.get(verb, is_unit) if "it" in thing and "kind" not in thing else None
        is_new = verb == "fetch" and "cards" not in thing
        return self.cast.piece(thing, seats, way, fits, fresh=is_new and "maker" not in thing)

    def latest_unit(self, seats: str = "AB", but: Piece | None = None) -> Piece | None:
        units = (one for one in reversed(self.cast.mentioned) if one.holds_ground)
        others = (one for one in units if one not in (but, *self.arriving))
        return next((one for one in others if one.seat in seats), None)

    def fighters(self) -> list[Piece]:
        fight = self.scene.fight
        there = (one for one in self.scene.pieces if fight and one.now == fight.to)
        return [one for one in there if one.holds_ground]

    def claim(self, clause: Features, target: Piece | None = None, *, holds: bool = True) -> None:
        target = target or self.object_of(clause, "AB")
        who = clause.get("who", target.seat if target else self.player)
        would = clause["verb"] != "survive" and holds
        if clause["verb"] == "survive":
            clause, holds = {**clause, "verb": "kill"}, not holds
        if clause["verb"] not in SIGNS:
            raise CannotStage("There is no telling whether that happened.")
        if target and target.card is None and clause["verb"] == "kill":
            target.likely = 1 if holds else STURDY
        clause = self.located(clause, target)

        def is_borne_out(trace: Trace) -> bool:
            found = entries.signs(trace, clause, target, None, who, would=would)
            is_sized = clause.keys().isdisjoint(("amount", "size")) or entries.is_as_much(
                found, clause
            )
            return (len(found) >= clause.get("times", 1) and is_sized) == holds

        self.claims.append(is_borne_out)
        self.subject = target or self.subject

    def once_more(self, clause: Features, target: Piece | None, by: Piece | None) -> Features:
        """What is asked to happen "again" has happened before the last deed."""
        if "again" not in clause:
            return clause
        tag = self.last_tag

        def has_happened(trace: Trace) -> bool:
            found = entries.signs(trace, clause, target, by)
            return any(one.place < entries.start_of(trace, tag) for one in found)

        # A unit that starts on the board has been played before.
        source = by or target
        if not (source and source.at in ON_THE_BOARD and abilities.triggers_as_played(source)):
            self.claims.append(has_happened)
        return {**clause, "since": tag}

    def located(self, clause: Features, piece: Piece | None) -> Features:
        """A clause with the very battlefield that it means, if it means one in particular."""
        if not is_particular(said := place_in(clause)):
            return clause
        seat = piece.seat if piece else self.player
        return {**clause, "place": self.cast.places.of(said, seat, standing=True)}

    def stand(self, piece: Piece, near: Piece | None = None, use: Use | None = None) -> None:
        """Put a card where its text bears on a piece: by default the last unit to be mentioned."""
        if piece.card and piece not in self.stood and not is_spell(piece) and piece.at != MADE:
            self.stood.add(piece)
            near = near if near and near is not piece else self.latest_unit(but=piece)
            if not use and self._is_passive(piece):
                self.scene.left_alone.add(piece)
            stand(self.scene, piece, near, use)

    def _is_passive(self, piece: Piece) -> bool:
        """Whether a card is there only to be acted on, and not for what its text does."""
        verb = self.cast.question.get("verb", "")
        is_aimed_at = any(piece in aims for aims in self.aims.values())
        is_involved = is_aimed_at or piece.marches or piece in self.fighters()
        return bool(is_involved) and (verb in OF_THE_PATIENT or not abilities.can(piece, verb))

    def resolve(self, tag: str | None = None) -> None:
        if self.scene.moves:
            self.scene.empty_chain(tag)
        self.may_have_triggered = False

    def settle(self) -> None:
        if self.scene.moves:
            self.scene.settle()
        self.may_have_triggered = False


def both(first: str) -> str:
    return first + other(first)
