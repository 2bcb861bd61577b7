"""Whether something happens in a play, and if it does not, whether the play shows why."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.records import entries
from judge.ask.riftbound.questions.records.entries import Entry
from judge.ask.riftbound.questions.records.seen import Seen, doings, reads, refused
from judge.ask.riftbound.questions.records.signs import HINDRANCES, LOOSELY, OF_PLAYERS
from judge.ask.riftbound.questions.stories import abilities
from judge.ask.riftbound.staging import CannotStage, Piece
from judge.ask.situations import Trace
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.model.events import E

# How each verb is asked about. `it` is what it happens to.
QUESTIONS = {
    "kill": "Is {it} killed",
    "remove": "Is {it} removed",
    "damage": "Is {it} dealt damage",
    "affect": "Is {it} affected",
    "stun": "Is {it} stunned",
    "buff": "Is {it} buffed",
    "bounce": "Is {it} returned to hand",
    "counter": "Is {it} countered",
    "ready": "Is {it} readied",
    "exhaust": "Is {it} exhausted",
    "banish": "Is {it} banished",
    "heal": "Is {it} healed",
    "empower": "Is {it} empowered",
    "choose": "Is {it} chosen",
    "recall": "Is {it} recalled",
    "move": "Is {it} moved",
    "pump": "Is {it} given more Might",
    "shrink": "Is {it} given less Might",
    "detach": "Is {it} detached",
    "fetch": "Is {it} played or brought back",
    "see": "Is {it} looked at or revealed",
    "copy": "Is {it} copied",
    "save": "Is {it} saved",
    "join": "Does {it} join the combat",
    "become_mighty": "Does {it} become Mighty",
    "ready_runes": "Does {who} ready runes",
    "steal": "Is {it} taken",
    "attacker": "Is {who} the attacker",
    "defender": "Is {who} the defender",
    "attack": "Does {it} attack",
    "defend": "Does {it} defend",
    "discard": "Is {it} discarded",
    "recycle": "Is {it} recycled",
    "draw": "Does {who} draw",
    "channel": "Does {who} channel",
    "score": "Does {who} gain a point",
    "xp": "Does {who} gain XP",
    "token": "Does {who} get a token",
    "win": "Does {who} win the game",
    "win_combat": "Does {who} win the combat",
    "conquer": "Does {who} conquer",
    "hold": "Does {who} hold",
    "lose_control": "Does {who} lose control of the battlefield",
    "showdown": "Does a showdown begin",
    "combat": "Does a combat begin",
}
OPPOSITES = {
    "lose_control": "Does {who} keep control of the battlefield?",
    "move": "Does {it} stay where it is?",
    "affect": "Is {it} unaffected?",
}
BEFORE_A_PLACE = {"token": " at", "score": " at", "hold": "", "conquer": ""}
COUNTED = ("damage", "pump", "shrink", "draw", "channel", "score", "xp", "token", "buff")
# A card may do these in more ways than its text shows.
INDIRECT = (
    "score",
    "affect",
    "bounce",
    "pump",
    "attack",
    "defend",
    "conquer",
    "win_combat",
    "steal",
)


@dataclass(frozen=True)
class Happening:
    """Whether a clause comes true of a `target` or a player, `by` some card.

    `cards` are those that the asker names. What the `incidental` ones do is no answer, since we
    supplied them. It is `ruled_out` if we aimed the card at a target that does not fit it.
    """

    clause: Features
    target: Piece | None = None
    by: Piece | None = None
    who: str | None = None
    cards: Collection[Piece] = ()
    incidental: Collection[Piece] = ()
    ruled_out: bool = False

    def __call__(self, trace: Trace) -> Seen:
        question = self._question()
        opposite = OPPOSITES.get(self.clause["verb"], f"Does anything stop {self._deed()}?")
        opposite = opposite.format(**self._words())
        seen = refused(trace, question) or self._seen(trace, question)
        return replace(seen, opposite=opposite, deed=self._deed())

    def _seen(self, trace: Trace, question: str) -> Seen:
        found = entries.signs(trace, self.clause, self.target, self.by, self.who)
        found = [one for one in found if not any(map(one.is_by, self.incidental))]
        if found and found[-1].place < entries.start_of(trace, self.clause.get("not_before")):
            raise CannotStage("It happens before the story is over.")
        if len(found) >= self.clause.get("times", 1):
            return Seen(self._is_enough(found), question, found)
        if self._is_so_loosely(trace):
            raise CannotStage("Something like it happens.")
        shown_by, why = doings(trace, self.by, self.target), reads(self.by)
        is_explained = bool(found) or self._is_explained(trace)
        return Seen(False, question, shown_by, why, is_explained=is_explained)

    def _is_so_loosely(self, trace: Trace) -> bool:
        clause, target = self.clause, self.target
        is_exact = "counts" in clause or "maker" in clause.get("object", ())
        is_exact |= clause["verb"] == "bounce" and "going" in clause
        if is_exact or not target or (self.by and self._is_hindered(trace, self.by)):
            return False
        start = entries.start_of(trace, clause.get("last"))
        alike = entries.of(trace, LOOSELY.get(clause["verb"], ()), target)
        return any(one.place >= start and entries.is_there(one, clause) for one in alike)

    def _deed(self) -> str:
        opening, subject, verb, *rest = QUESTIONS[self.clause["verb"]].split()
        stem = {"get": "gett", "win": "winn"}.get(verb, verb.removesuffix("e"))
        doing = ("being", verb) if opening == "Is" else (f"{stem}ing",)
        return (
            " ".join((subject, "from", *doing, *rest)).format(**self._words())
            if "{" in subject
            else "that"
        )

    def _words(self) -> dict[str, str]:
        return {
            "it": self.target.label if self.target else "anything",
            "who": self.who or "anybody",
        }

    def _question(self) -> str:
        clause, verb = self.clause, self.clause["verb"]
        if verb not in QUESTIONS:
            raise CannotStage("We have no words for that.")
        said = clause.get("to") or (clause.get("at") if verb in ("fetch", "token") else None)
        place = said and clause.get("place", said["area"].replace("battlefield", "a battlefield"))
        is_of_player = verb in OF_PLAYERS or (verb == "discard" and not self.target)
        asked = "Does {who} discard" if verb == "discard" and is_of_player else QUESTIONS[verb]
        parts = (
            asked.format(**self._words()),
            self.by and f" {'from' if is_of_player else 'by'} {self.by.label}",
            place and f"{BEFORE_A_PLACE.get(verb, ' to')} {place}",
            "times" in clause and " twice",
            "again" in clause and " again",
            "amount" in clause and verb in COUNTED and f", {clause['amount']} in all",
            "size" in clause and verb != "see" and f", to {clause['size']} Might",
        )
        return "".join(one for one in parts if one) + "?"

    def _is_enough(self, found: list[Entry]) -> bool | None:
        """To get more than was asked about, or less of a loss, is neither a yes nor a no."""
        clause, verb = self.clause, self.clause["verb"]
        if verb not in COUNTED or entries.is_as_much(found, clause):
            return True
        is_short = sum(one.amount for one in found) < clause.get("amount", 0)
        is_assigned = any(one.source is None for one in found) and verb == "damage"
        return False if is_short and verb != "shrink" and not is_assigned else None

    def _is_explained(self, trace: Trace) -> bool:
        """Whether something stopped it, or else it was never going to happen."""
        verb, target = self.clause["verb"], self.target
        if verb in ("fetch", "token") and {"to", "at"} & self.clause.keys():
            return bool(entries.signs(trace, {"verb": verb}, target))
        if verb in ("win_combat", "conquer") and not self.by and entries.of(trace, E.COMBAT_ENDED):
            return not self._is_wish
        if target and verb != "kill" and entries.signs(trace, {"verb": "kill"}, target):
            return self._is_hindered(trace, target)
        if target and verb == "bounce" and entries.of(trace, E.GEAR_RECALLED, target):
            return True
        if target and verb == "move" and not entries.of(trace, list(E), target) and not self.cards:
            return False  # it has had no part
        if self.by and self.by.card:
            return self._could_not(trace, self.by)
        if self._is_hindered(trace, *filter(None, [target])):
            return True
        doers = (one for one in self.cards if abilities.can(one, verb))
        is_idle = all(self._could_not(trace, one) for one in doers)
        return is_idle and not (self._is_wish or self._befell_another(trace))

    @property
    def _is_wish(self) -> bool:
        """That it did not happen does not show that it cannot."""
        verb = self.clause["verb"]
        return self.clause.get("asks") == "can" and (verb not in OF_PLAYERS or verb == "conquer")

    def _could_not(self, trace: Trace, by: Piece) -> bool:
        verb, target = self.clause["verb"], self.target
        has_acted = entries.has_resolved(trace, by)
        if verb == "choose" and self._is_wish and not self.ruled_out:
            return False  # a card may choose without targeting
        if self.ruled_out:
            return True
        if not abilities.can(by, verb):
            is_anothers = any(abilities.can(one, verb) for one in self.cards)
            has_had_part = has_acted or (verb == "damage" and entries.of(trace, list(E), by))
            return bool(has_had_part) and not (is_anothers or self._is_wish or verb in INDIRECT)
        if self._is_hindered(trace, by, *filter(None, [target])):
            return True
        is_delayed = by.is_a(CardType.SPELL) and abilities.waits(by)
        if has_acted and not (is_delayed and not entries.signs(trace, {"verb": "trigger"}, by)):
            is_spared = verb == "kill" and entries.signs(trace, {"verb": "affect"}, target, by)
            return bool(is_spared) or (not self.by and self._is_for_another(trace, by))
        is_waiting = (
            abilities.waits(by) or abilities.has(by, "if_alone") or abilities.has_legion(by)
        )
        return is_waiting and not (self._is_wish or entries.signs(trace, {"verb": "trigger"}, by))

    def _is_for_another(self, trace: Trace, by: Piece) -> bool:
        """Whether a card did that to all that it covers, or for its own player."""
        is_general = self.clause["verb"] in OF_PLAYERS or not abilities.has(by, "target")
        return is_general and bool(entries.signs(trace, {"verb": self.clause["verb"]}, by=by))

    def _is_hindered(self, trace: Trace, *pieces: Piece) -> bool:
        found = entries.of(trace, HINDRANCES)
        own = [one for one in found if self.by and one.event.what is E.REPLACEMENT_APPLIED]
        return any(
            not pieces or any(one.is_by(it) or it.label in one.event.text for it in pieces)
            for one in found
            if not (self.by and one in own and one.is_by(self.by))
        )

    def _befell_another(self, trace: Trace) -> bool:
        """Then we may have taken a pronoun for the wrong unit."""
        thing = self.clause.get("object", {})
        if not (self.target and self.target.holds_ground and "same" in thing):
            return False
        found = entries.signs(trace, {"verb": self.clause["verb"]})
        things = (thing for one in found for thing in one.event.objects[:1])
        return any(one.card.type is CardType.UNIT for one in things)
