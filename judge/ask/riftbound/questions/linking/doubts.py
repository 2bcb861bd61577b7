"""What was read and has no form that is staged. It is dropped only where it cannot matter."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.lexicon import HARMS, KEYS
from judge.ask.riftbound.questions.linking.things import (
    Said,
    are_one,
    first_mention,
    has,
    is_spell,
    is_unit,
    roles,
    things_in,
)

# What should by now have been given a part in the story.
UNPLACED = ("ambiguous", "reaching", "on_play", "spends", "worn", "one", "lost")
# What only the linking goes by.
OF_LINKING = (
    *("unanswered", "unprompted", "passed", "final", "losing", "last_thing", "subjectless"),
    *("free", "by_combat", "just_as", "begins", "drawn", "on_own", "fails", "gender", "any_one"),
    *("answered", "stolen", "along", "textless", "by_text", "instead", "owing", "stays", "both"),
    *("ones_own", "personal_owner", "aimless", "total", "returning", "friendly", "made_so"),
    *("ranged", "tribe", "vaguely", "meanwhile", "main", "unfought", "spending"),
)
OWN = {"side", "kind"}
NAMESAKES = ("champion", "legend")
GAINS = ("pump", "buff", "ready")
OF_PLAYERS = ("draw", "channel", "token", "xp")
# A story has each of these only once, however often it is said to be done.
DONE_ONCE = ("use", "attack", "defend", "move", "conquer")
OTHER_TIMES = ("turn", "phase", "end_turn")


def mark(clauses: Sequence[Said]) -> None:
    """A question is `ambiguous` if a play of its clauses might answer another."""
    question = next((one for one in clauses if "asked" in one), None)
    if question is not None and _Doubts(question, clauses).are_any():
        question["ambiguous"] = True
    things = [thing for one in clauses for _, _, thing in roles(one)]
    for said in (*clauses, *things, *(moment for one in clauses for moment in _moments(one))):
        for key in OF_LINKING:
            said.pop(key, None)


def _moments(clause: Said) -> list[Said]:
    return [one for one in clause.values() if isinstance(one, dict) and "verb" in one]


class _Doubts:
    """`last` is the last clause that is told, and `said` every verb and feature of a clause."""

    def __init__(self, question: Features, clauses: Sequence[Features]) -> None:
        self.question, self.clauses = question, clauses
        self.told = [one for one in clauses if "asked" not in one]
        self.last: Features = self.told[-1] if self.told else {}
        self.things = [thing for one in clauses for thing in things_in(one)]
        self.said = {word for one in clauses for word in (*one, one.get("verb"))}
        self.verb: str = question.get("verb", "")
        self.by: Features = question.get("by", {})
        self.is_can = question["asks"] == "can"

    def are_any(self) -> bool:
        kinds = (self._unheeded, self._of_timing, self._of_reference, self._of_sense, self._of_ties)
        return any(doubt for kind in kinds for doubt in kind())

    def _has_fighters(self) -> bool:
        return any(one.keys() & {"attacking", "defending"} for one in self.things)

    def _has_keyword(self, keyword: str) -> bool:
        return any(has(it, f"has_{keyword}") or it.get("keyword") == keyword for it in self.things)

    def _unheeded(self) -> Iterator[object]:
        """Words that no play would show."""
        question, verb, told = self.question, self.verb, self.told
        yield not self.said.isdisjoint(UNPLACED) or question.keys() & {"textless", "instead"}
        yield any("passive" in one and "option" in one for one in self.clauses)
        yield any(one.get("verb") == "control" and "at" not in one for one in told)
        yield any("times" in one and one["verb"] in DONE_ONCE for one in told)
        yield any("instead" in one and "by" in one and one["verb"] != "save" for one in told)
        owed_to = (one["owing"]["keyword"] for one in self.clauses if "owing" in one)
        yield not all(map(self._has_keyword, owed_to))
        yield "total" in question and self.by
        yield "nth" in question and verb == "pay"
        # We pay whatever is owed, and try one card for all.
        yield "free" in question and verb in ("use", "choose", "equip", "hide", "affect")
        yield self.is_can and any("any_one" in one for one in things_in(question))
        yield verb in ("be", "lose_control") and self.by and "entering" not in question
        yield verb == "use" and "by_combat" in question
        # What Might it comes to depends on what it had.
        unit = first_mention(question.get("object", {}))
        yield "size" in question and verb == "pump" and unit.keys().isdisjoint(("cards", "might"))
        # A play does not show whose hand, trash or base it is.
        is_stolen = any(has(one, "take_control") or "stolen" in one for one in self.things)
        yield is_stolen and "going" in question

    def _of_timing(self) -> Iterator[object]:
        question, verb, last, said = self.question, self.verb, self.last, self.said
        # What is not on the chain cannot be answered, though what led to it can.
        yield "response" in question and last.get("verb") in ("save", "hide") and "answered" in last
        # Only whoever has just acted has priority before the other player.
        yield "unanswered" in question and question.get("who", "A") != last.get("who", "A")
        # With nothing on the chain there may still be a showdown, or a trigger to come.
        if "unprompted" in said:
            yield "response" in question or not said.isdisjoint(OTHER_TIMES)
            yield any(one.get("job") == "counter" for one in self.things)
        yield self.is_can and "end_turn" in said and "first" in question
        # Once both have passed, it may be an item that resolves or the showdown that ends.
        yield self.is_can and "passed" in said
        if "later" in question:
            # In "does it shrink units that they play later", it is the playing that is later.
            yield "itself" in last and are_one(last.get("card", {}), question.get("object", {}))
            # Whether one can score later turns on a move that nobody has told.
            yield self.is_can and verb == "score" and not self.by
            yield verb == "counter" or has(question.get("card", {}), "counter")
        yield self.by and "after_combat" in question and not self.told and verb in HARMS
        if verb == "trigger" and "same_turn" in question and said.isdisjoint(("phase", "end_turn")):
            yield has(question["object"], "when_end_of_turn")
        yield "main" in question and self._has_fighters()
        # "Do I discard as I play it?" and "... after it has resolved?" ask about the moment.
        if "aside" in last and "opens" not in last:
            yield not self.is_can and last.keys() & {"just_as", "begins"}
            yield "earlier" in last and are_one(_doer(last), self.by)
            is_done_to = not self.is_can and verb in HARMS and last["verb"] == "resolve"
            yield is_done_to and are_one(_doer(last), question.get("object", {}))
        # "Does she stun if she leaves?" may be of a response, or of the leaving itself.
        yield "aimless" in question and "aside" in last and "response" not in last
        # For an attack trigger, "before combat" is before its damage.
        is_of_combat = any(has(one, "when_attack", "when_defend") for one in self.things)
        yield is_of_combat and "vaguely" in question.get("then", ())

    def _of_reference(self) -> Iterator[object]:
        """Words that may mean another thing than the one that they were taken for."""
        question, verb, things = self.question, self.verb, self.things
        yield any("ambiguous" in one for one in things)
        yield any("passive" in one and one.get("object") == {"it": True} for one in self.told)
        # In "Ezreal's trigger kills him", he is not Ezreal.
        for one in (one for one in self.told if one.get("verb") in HARMS):
            meant = one.get("object", {}).get("same", {}).get("cards", ())
            yield set(meant).intersection(one.get("by", {}).get("cards", ()))
        # "Do I still get to play a unit?" is of the one that a card would play.
        if verb == "use" and "still" in question and _is_any_unit(question.get("card", {})):
            yield any(has(one.get("card") or one.get("by", {}), "play") for one in self.told)
        # A spell that is only said to be countered may have been aimed at anything.
        if self.last.get("verb") == "counter" and verb in GAINS:
            spell = first_mention(self.last.get("object", {}))
            yield spell.keys().isdisjoint(("on", "cards")) and are_one(spell, self.by)
        yield self.by.keys() == {"same"} and any({"other", "target"} <= it.keys() for it in things)
        yield verb == "attack" and "against" in question and not is_unit(question["against"])
        yield verb == "move" and "plural" in question.get("object", ()) and "also" not in question
        yield verb == "hide" and "other" in question.get("card", ()) and not self.told
        # "Their unit" may be the attacker's, and a battlefield is used by whoever its text says.
        is_of_a_role = question.get("who") in ("attacker", "defender")
        yield is_of_a_role and has(question.get("card", {}), "battlefield")
        yield is_of_a_role and any(one.get("side") == "B" for one in things)
        yield not self.told and not any("cards" in one for one in things) and self._is_vague()
        # A "small poro" or a "Chaos Gust" may be meant as a name.
        yield any({"domain", "cards"} <= one.keys() and not has(one, *NAMESAKES) for one in things)
        yield any("tribe" in one and one.keys() & {"small", "big", "mighty"} for one in things)

    def _is_vague(self) -> bool:
        """Whether it turns on "my spell" or "that unit", of which nothing is told."""
        is_a_spell = self.by.keys() - {"known", "side", "his", "job"} == {"kind"} and is_spell(
            self.by
        )
        is_ones_own = self.verb == "be" and self.question.get("object", {}).keys() == OWN
        is_particular = is_a_spell or is_ones_own
        return is_particular or any(
            one.keys() - {"side"} == {"kind", "known"} for one in self.things
        )

    def _of_sense(self) -> Iterator[object]:
        """Verbs that have their usual sense only with some cards."""
        question, verb, by = self.question, self.verb, self.by
        # "Its draw" and "does it still stun" are of a card that has that in its text.
        of_text = (one for one in self.clauses if "by_text" in one)
        yield not all(_can(one.get("by", {}), one["verb"]) for one in of_text)
        spent = (one["card"] for one in self.clauses if "spending" in one and "card" in one)
        yield not all(has(one, "costs_spend_buff") for one in spent)
        yield "as_told" in question and not self._has_keyword("deflect")
        yield verb == "has_keyword" and question["keyword"] == "legion"
        yield verb == "counter" and not by and "gist" in question.get("object", ())
        # Whether it is "too late to kill it" turns on the card that would.
        yield self.is_can and "negated" in question and verb in HARMS and not by
        # To "revive" a unit that has died is not to save it.
        yield self.is_can and verb == "save" and not by and self.last.get("during") == "combat"
        # "Does saving it count as choosing it?" is not of what it was saved from.
        yield "counts" in question and verb == "choose" and self.last.get("verb") == "save"
        # With no place named, whether a new token "can move" is not where it is played.
        is_made = "maker" in first_mention(question.get("object", {}))
        yield self.is_can and verb == "move" and is_made and "to" not in question
        # A teammate's unit is friendly, and yet not one's own.
        yield verb == "choose" and "negated" in question and "mode" in self.said
        # To move "without a showdown" is to start none.
        yield verb == "move" and "unfought" in question
        # A combat that has begun "still happens" only if it comes to damage.
        yield verb == "combat" and "still" in question and self._has_fighters()
        # "Does its ability happen if it is saved?" may be of what sets it off.
        yield verb == "work" and "happens" in question and self.last.get("verb") == "save"
        # A unit that is "too big" for damage is a legal target that does not die.
        yield "ranged" in question and has(by, *KEYS["damage"])
        # What a spell gives may kill at the start of a turn, when the spell is long gone.
        yield verb == "kill" and "phase" in question and is_spell(by)

    def _of_ties(self) -> Iterator[object]:
        """Words that may go with another verb than the one that they were given."""
        question, verb, last = self.question, self.verb, self.last
        card, further = question.get("card", {}), self.clauses[len(self.told) + 1 :]
        if "purpose" in question and verb in OF_PLAYERS:
            yield any(_can(one, verb) and not are_one(one, self.by) for one in self.things)
        yield not self.is_can and any({"purpose", "response"} <= one.keys() for one in further)
        yield "means" in last and verb in HARMS and not self.by and "prevents" not in question
        # In "can I Stupefy and then Gust it", both may be aimed at it.
        is_unaimed = is_spell(card) and has(card, "target") and "on" not in question
        yield is_unaimed and any("on" in one for one in further)
        # In "to the other battlefield, where they have units", it is there that they have them.
        is_an_aside = last.get("verb") == "have" and "aside" in last and "opens" not in last
        yield is_an_aside and "other" in question.get("to", ()) and "at" not in last
        # In "can I Sacrifice a unit from my hand", it may be the unit that is there.
        yield {"on", "from"} <= question.keys() and has(card, "additional_cost")
        # "... after it attacks and still get the kill" goes on with the question.
        yield {"still", "go_on"} <= last.keys() and "who" not in last
        # "Does it stop my unit from using that?" is not of whether the unit works.
        yield "prevents" in question and verb == "work" and {"aside", "by_itself"} <= last.keys()
        for one in self.told:
            yield one.get("verb") == "move" and _is_to_defend(one)
            yield one.get("verb") == "win_combat" and one.get("role") == "defender"
            yield one.get("verb") in ("kill", "move") and "on" in one and "by" not in one
            yield "leads" in one and one.get("object", {}).keys() & {"same", "part"} == {"same"}


def _can(thing: Features, verb: str) -> bool:
    return has(thing, *KEYS.get(verb, (verb,)))


def _is_to_defend(move: Features) -> bool:
    """Such a move would be staged as an attack."""
    to, is_mine = move.get("to", {}), move.get("object", {}).get("side") != "B"
    is_in = "inward" in move or "fight" in to
    return (is_in and move.get("role") == "defender") or (is_mine and to.get("role") == "defender")


def _is_any_unit(thing: Features) -> bool:
    return thing.get("kind") == "unit" and "fresh" in thing


def _doer(clause: Features) -> Features:
    found: Features = clause.get("object" if clause["verb"] == "resolve" else "by", {})
    return found
