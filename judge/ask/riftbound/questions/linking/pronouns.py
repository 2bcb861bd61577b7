"""What each pronoun means, and who or what a clause with no subject is about."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.lexicon import KEYS
from judge.ask.riftbound.questions.linking.things import (
    Said,
    again,
    first_mention,
    has,
    is_card,
    is_champion,
    is_gear,
    is_item,
    is_spell,
    is_unit,
    roles,
)

Fits = Callable[[Features], bool]

OWN_DEEDS = ("have", "attack", "defend", "conquer", "hold", "move")
OF_ITEMS = ("resolve", "work", "pending")
OF_PRONOUNS = ("it", "itself", "personal", "known", "plural", "unnamed")
SUBJECTS = ("by_itself", "object", "by", "card")


class Mention(NamedTuple):
    clause: Said
    role: str
    thing: Said

    @property
    def is_patient(self) -> bool:
        """Whether something is done to it, or it comes to something."""
        is_still = self.clause.get("verb") in ("have", "be")
        return self.role in ("on", "against") or (self.role == "object" and not is_still)


def resolve(clauses: Sequence[Said]) -> None:
    earlier: list[Mention] = []
    player, has_opponent = "A", False
    for last, clause in zip([{}, *clauses], clauses, strict=False):
        has_champion = any(is_champion(one.thing) for one in earlier)
        has_champion |= not has_opponent and any(is_unit(one.thing) for one in earlier)
        if "personal" in clause and has_champion and not (has_opponent and "card" in clause):
            _make_unit_the_subject(clause)
        _supply_subject(clause, last, player)
        player = clause.get("who", player)
        has_opponent = has_opponent or player == "B"
        for holder, role, thing in list(roles(clause)):
            if _is_pronoun(thing) and (meant := _antecedent(holder, role, thing, earlier)):
                thing = _refer(holder, role, thing, meant)
            earlier += [] if "area" in thing else [Mention(holder, role, thing)]


def _is_pronoun(thing: Features) -> bool:
    return "it" in thing or thing.keys() - {"target"} == {"known", "kind"}


def _supply_subject(clause: Said, last: Features, player: str) -> None:
    subject = next((last[role] for role in last if role in SUBJECTS), None)
    if "same_player" in clause or "same_doer" in clause:
        if "who" in last or not subject or ("card" in clause and "pushed" in last):
            clause.setdefault("who", player)
        elif "card" in clause:
            clause["by_itself"] = again(subject)
        elif clause["verb"] in OWN_DEEDS and "object" not in clause:
            clause["object"] = again(subject)
        elif "listed" not in clause:
            clause.setdefault("by", again(subject, with_part=True))
    if "same_thing" in clause:
        subject = last.get("on", subject) if "who" in last else subject
        clause["card" if "itself" in clause else "object"] = (
            again(subject) if subject else {"it": True}
        )


def _make_unit_the_subject(clause: Said) -> None:
    del clause["who"]
    is_own = "object" not in clause and clause["verb"] in OWN_DEEDS
    role = "by_itself" if "card" in clause else "object" if is_own else "by"
    rest = dict(clause)
    clause.clear()
    clause |= {role: {"it": True, "personal": True}, **rest}


def _refer(holder: Said, role: str, pronoun: Said, meant: Mention) -> Said:
    own = {key: value for key, value in pronoun.items() if key not in OF_PRONOUNS}
    is_the_item = role in ("by", "response_to") or holder.get("verb") in (*OF_ITEMS, "trigger")
    is_the_item |= holder.get("verb") == "counter" or has(holder.get("card", {}), "counter")
    is_bare = "personal" not in pronoun and "kind" not in pronoun
    holder[role] = again(meant.thing, with_part=is_the_item and is_bare, **own)
    if "occasion" in pronoun and "cards" not in meant.thing:
        first_mention(meant.thing).setdefault("having", pronoun["occasion"])
    if "plural" in pronoun and meant.role == "also":
        holder["also"] = holder[role]
        holder[role] = again(meant.clause.get("on") or meant.clause["object"])
    found: Said = holder[role]
    return found


def _wanted(holder: Features, role: str, pronoun: Features) -> list[Fits]:
    """What a pronoun could stand for in its place, the likeliest first."""
    verb, tool = holder.get("verb", ""), holder.get("card", {})
    if "occasion" in pronoun:
        traits = (f"when_{pronoun['occasion']}", pronoun["occasion"])
        return [lambda one: has(one, *traits), lambda one: is_unit(one) and "cards" not in one]
    if "part" in pronoun:
        return [
            lambda one: "part" in one,
            lambda one: has(one, "when", "activate") and not is_spell(one),
            is_card,
        ]
    if "kind" in pronoun:
        return [is_spell] if pronoun["kind"] == "spell" else [_is_of_kind(pronoun["kind"])]
    if "personal" in pronoun:
        return [is_champion, lambda one: has(one, "legend"), is_unit]
    if role in ("card", "by") and "hidden" in holder:
        return [lambda one: "hidden" in one, lambda one: has(one, "hidden")]
    if role == "card":
        return [lambda one: is_card(one) or is_unit(one)]
    if role == "by":
        keys = KEYS.get(verb, (verb,))
        return [lambda one: has(one, *keys) or one.get("kind") == "spell", is_item, is_card]
    if role == "response_to":
        return [is_item, lambda one: has(one, "when"), is_card, is_unit]
    if verb == "counter" or (role == "on" and has(tool, "counter")):
        return [is_item, lambda one: has(one, "when")]
    if verb == "trigger":
        return [lambda one: "part" in one or has(one, "when"), is_item, is_card]
    if verb in OF_ITEMS or "pending" in holder:
        return [is_item, is_card]
    if verb in ("be", "stay", "kill", "bounce", "exhaust", "ready", "steal", "equip", "detach"):
        return [lambda one: is_unit(one) or is_gear(one), is_card]
    return [is_unit, is_gear]


def _is_of_kind(kind: str) -> Fits:
    if kind in ("unit", "token"):
        return is_unit
    return lambda one: has(one, kind) or first_mention(one).get("kind") == kind


def _antecedent(
    holder: Said, role: str, pronoun: Features, earlier: Sequence[Mention]
) -> Mention | None:
    beside = [first_mention(one) for one in holder.values() if isinstance(one, dict)]
    may_be_beside = "part" in pronoun or "itself" in pronoun or role in ("response_to", "card")
    beside = [one for one in beside if one is not first_mention(holder.get("by_itself", {}))]
    if "response_to" in holder and role != "response_to":
        beside = [one for one in beside if one is not first_mention(holder["response_to"])]
    mentions = [
        one
        for one in earlier
        if "it" not in one.thing
        and (may_be_beside or not any(first_mention(one.thing) is near for near in beside))
    ]
    if "target" in pronoun:
        mentions = [one for one in mentions if one.role == "on"][:1]
    for fits in _wanted(holder, role, pronoun):
        if found := [one for one in mentions if fits(one.thing)]:
            return _likeliest(found, holder, role, pronoun)
    return None


def _likeliest(found: list[Mention], holder: Features, role: str, pronoun: Features) -> Mention:
    """What "still" does something is what was going to. Otherwise it is what was last acted on."""
    if (
        "still" in holder
        and "kind" not in pronoun
        and (role == "by" or holder.get("verb") in OF_ITEMS)
    ):
        return found[0]
    if "personal" in pronoun or "itself" in pronoun:
        return found[-1]
    if role == "card":
        found = [one for one in found if not (one.role == "card" and is_spell(one.thing))] or found
    if "part" in pronoun or role in ("by", "response_to"):
        return found[-1]
    # People call a champion "he" or "she", and an agent is seldom what something happens to.
    found = [one for one in found if one.role != "by"] or found
    found = [one for one in found if not is_champion(one.thing)] or found
    return next((one for one in reversed(found[-2:]) if one.is_patient), found[-1])
