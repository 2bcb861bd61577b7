"""What each pronoun means, and who or what a clause with no subject is about."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.lexicon import HARMS, KEYS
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
    only,
    roles,
)

Fits = Callable[[Features], bool]

OWN_DEEDS = ("have", "attack", "defend", "conquer", "hold", "move")
OF_UNITS = ("attack", "defend", "move", "be", "kill", "survive")
OF_ANY_CARD = ("recycle", "banish", "discard", "fetch")
OF_ITEMS = ("resolve", "work", "pending")
OF_PRONOUNS = ("it", "itself", "personal", "known", "unnamed", "earliest", "gender")
SUBJECTS = ("by_itself", "object", "by", "card")


class Mention(NamedTuple):
    clause: Said
    role: str
    thing: Said

    @property
    def is_patient(self) -> bool:
        """Whether something is done to it, or it comes to something."""
        is_still = self.clause.get("verb") in ("have", "be", "resolve")
        return self.role in ("on", "against", "discards", "drawn") or (
            self.role == "object" and not is_still
        )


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
        _resolve_within(clause, earlier)


def _resolve_within(clause: Said, earlier: list[Mention]) -> None:
    # In "does it take his damage", whom "his" means is what "it" does not.
    for role, other in (("by", "object"), ("object", "by_itself")):
        part = clause.get(role, {})
        is_his = part.keys() >= {"personal", "part"} and "it" in clause.get(other, ())
        if is_his and (meant := _antecedent(clause, role, part, earlier)):
            _refer(clause, role, part, meant)
    for holder, role, thing in list(roles(clause)):
        # What a card is played before, or in response to, is not that card.
        is_before = holder is clause.get("then") and "asks" in clause
        is_answer = role == "response_to" and "passive" not in clause and "personal" not in thing
        own = clause.get("card") or clause.get("by") if is_before or is_answer else None
        others = [one for one in earlier if one.thing is not own]
        if _is_pronoun(thing) and (meant := _antecedent(holder, role, thing, others)):
            thing = _refer(holder, role, thing, meant)
        elif _is_pronoun(thing) and "target" in thing and _is_told_of_a_unit(clause):
            _take_as_target(thing, [one for one in others if one.clause is not clause])
        elif thing.keys() - {"known", "his"} == {"kind", "keyword"} and "asked" in clause:
            _take_as_brought(thing, others)
        is_yet_to_be = role == "token" and "asked" in clause
        earlier += [] if "area" in thing or is_yet_to_be else [Mention(holder, role, thing)]


def _is_told_of_a_unit(clause: Features) -> bool:
    return "asked" not in clause and clause["verb"] != "trigger"


def _take_as_target(thing: Said, earlier: Sequence[Mention]) -> None:
    """In "does Gust work if its target is gone", nothing has yet been aimed at."""
    if tool := next((one for one in earlier[::-1] if has(one.thing, "target")), None):
        thing.pop("it", None)
        thing.pop("known", None)
        thing["of"] = again(tool.thing, with_part=True)


def _take_as_brought(thing: Said, earlier: Sequence[Mention]) -> None:
    """In "the Deathknell unit", the keyword may be what plays it."""
    if any(has(one.thing, thing["keyword"]) and has(one.thing, "play") for one in earlier):
        thing.clear()
        thing |= {"kind": "unit", "brought": True}


def _is_pronoun(thing: Features) -> bool:
    return "it" in thing or thing.keys() - {"target", "as_asked", "earliest", "stolen"} == {
        "known",
        "kind",
    }


def _supply_subject(clause: Said, last: Features, player: str) -> None:
    subject = next((last[role] for role in last if role in SUBJECTS), None)
    subject = last.get("by", subject) if "same_doer" in last else subject
    if last.get("verb") == "save" and "pushed" in clause and "aside" in clause:
        subject = last.get("object")  # as in "does it save a unit from being banished"
    if "same_player" in clause or "same_doer" in clause:
        if clause["verb"] in ("fetch", "see") and has(
            last.get("card", {}), "look", "reveal", "play"
        ):
            clause.setdefault("by", again(last["card"]))
        elif "who" in last or not subject or ("card" in clause and "pushed" in last):
            clause.setdefault("who", player)
        elif "card" in clause:
            clause["by_itself"] = again(subject)
        elif clause["verb"] in OWN_DEEDS and "object" not in clause:
            clause["object"] = again(subject)
        elif "listed" not in clause:
            clause.setdefault("by", again(subject, with_part=True))
    for one in (clause, clause.get("then", {})):
        is_of_it = one.get("verb") in ("has_keyword", "bonus", "keep") or "subjectless" in one
        if is_of_it and "same_thing" not in one:
            one.setdefault("object", {"it": True})
    if "last_thing" in clause:
        latest = [last[role] for role in last if role in (*SUBJECTS, "on", "also", "against")][-1:]
        role = "card" if "itself" in clause else "object"
        clause[role] = again(latest[0]) if latest else {"it": True}
    if "impersonal" in clause:
        clause["object"] = {"kind": "unit", "fresh": True}
    if "object_part" in clause:
        clause["object"] = clause.pop("object_part")
        clause |= {"by_itself": again(subject)} if subject else {}
    elif "same_thing" in clause:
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
    clause |= {role: {"it": True, **only(rest, "personal", "gender")}, **rest}


def _refer(holder: Said, role: str, pronoun: Said, meant: Mention) -> Said:
    own = {key: value for key, value in pronoun.items() if key not in OF_PRONOUNS}
    is_the_item = role in ("by", "response_to") or holder.get("verb") in (*OF_ITEMS, "trigger")
    is_the_item |= holder.get("verb") == "counter" or has(holder.get("card", {}), "counter")
    is_bare = (
        "personal" not in pronoun and "kind" not in pronoun and holder.get("during") != "combat"
    )
    holder[role] = again(meant.thing, with_part=is_the_item and is_bare, **own)
    if "occasion" in pronoun and "cards" not in meant.thing:
        first_mention(meant.thing).setdefault("having", pronoun["occasion"])
    if "plural" in pronoun and _is_the_second(meant) and "single" not in pronoun:
        holder["also"] = holder[role]
        aimed = meant.role == "also" and meant.clause.get("on")
        holder[role] = again(aimed or meant.clause["object"])
    found: Said = holder[role]
    return found


def _wanted(holder: Features, role: str, pronoun: Features) -> list[Fits]:
    """What a pronoun could stand for in its place, the likeliest first."""
    verb, tool = holder.get("verb", ""), holder.get("card", {})
    if "occasion" in pronoun:
        traits = (f"when_{pronoun['occasion']}", pronoun["occasion"])
        champions: list[Fits] = [lambda one: has(one, *traits) and is_champion(one)]
        others: list[Fits] = [
            lambda one: has(one, *traits),
            lambda one: is_unit(one) and "cards" not in one,
        ]
        return champions * ("personal" in pronoun) + others
    if gist := pronoun.get("gist"):
        is_personal = "unnamed" not in pronoun
        return [lambda one: has(one, *KEYS.get(gist, (gist,))), *[is_card] * is_personal]
    if "part" in pronoun:
        return [
            lambda one: "part" in one,
            lambda one: has(one, "when", "activate") and not is_spell(one),
            is_card,
        ]
    if "kind" in pronoun:
        return [_is_answerable] if pronoun["kind"] == "spell" else [_is_of_kind(pronoun["kind"])]
    if role == "object" and (keyword := holder.get("keyword")):
        return [partial(_has_keyword, keyword), is_unit]
    if "personal" in pronoun and role == "object" and verb in HARMS and "asked" in holder:
        return [_is_named_unit, is_unit]
    if "personal" in pronoun:
        persons: list[Fits] = [lambda one: has(one, "legend"), _is_named_unit]
        return [is_champion, *(persons[::-1] if verb in OF_UNITS else persons), is_unit]
    if role in ("card", "by") and "hidden" in holder:
        return [lambda one: "hidden" in one, lambda one: has(one, "hidden")]
    if role == "card" and (option := holder.get("option")) in ("repeat", "accelerate"):
        return [lambda one: has(one, option), is_card]
    if role == "card":
        return [lambda one: is_card(one) or is_unit(one)]
    if role == "by" and holder.get("during") == "combat" and verb in ("damage", "kill"):
        return [is_unit]
    if role == "by" and verb == "use" and tool:
        return [lambda one: has(one, "play")]
    if role in ("by", "of"):
        keys = KEYS.get(verb, (verb,))
        return [lambda one: has(one, *keys) or one.get("kind") == "spell", is_item, is_card]
    if role == "response_to":
        return [is_item, lambda one: has(one, "when"), is_card, is_unit]
    if verb == "counter" or (role in ("on", "object") and has(tool, "counter")):
        return [is_item, lambda one: has(one, "when")]
    if verb == "trigger":
        return [lambda one: "part" in one or has(one, "when"), is_item, is_card]
    if verb in OF_ITEMS or "pending" in holder:
        return [is_item, is_card]
    if role == "object" and (verb in OF_ANY_CARD or _is_put_away(holder)):
        return [lambda one: is_unit(one) or is_card(one)]
    if verb in ("be", "stay", "kill", "bounce", "exhaust", "ready", "steal", "equip", "detach"):
        return [lambda one: is_unit(one) or is_gear(one), is_card]
    return [is_unit, is_gear]


def _is_answerable(thing: Features) -> bool:
    """Beside a counter, "the spell" is what it counters."""
    return is_spell(thing) and not has(thing, "counter")


def _is_named_unit(thing: Features) -> bool:
    return is_unit(thing) and "cards" in thing


def _is_put_away(clause: Features) -> bool:
    return "going" in clause and clause.get("to", {}).get("area") in ("hand", "trash")


def _has_keyword(keyword: str, thing: Features) -> bool:
    is_said = first_mention(thing).get("keyword") == keyword
    return is_unit(thing) and (is_said or has(thing, f"has_{keyword}"))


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
    if role == "card":
        mentions = [one for one in mentions if one.thing is not holder.get("by")]
    if "plural" in pronoun:
        mentions = list(filter(_is_several, mentions)) or mentions * ("every" not in pronoun)
    # In "it attacks me" there is a unit of mine, but it has not been spoken of.
    mentions = [one for one in mentions if "me" not in one.thing] or mentions
    if gender := pronoun.get("gender"):
        alike = [one for one in mentions if has(one.thing, gender) or not is_champion(one.thing)]
        mentions = alike if any(_is_named_unit(one.thing) for one in alike) else mentions
    if "target" in pronoun:
        mentions = [one for one in mentions if one.role == "on"][:1]
    for fits in _wanted(holder, role, pronoun):
        if found := [one for one in mentions if fits(one.thing)]:
            found = _agreeing(found, pronoun)
            return _likeliest(found, holder, role, pronoun)
    return None


def _agreeing(found: list[Mention], pronoun: Features) -> list[Mention]:
    """Those that were spoken of as "she" or "the spell" suggests, if any were."""
    if gender := pronoun.get("gender"):
        alike = [one for one in found if has(one.thing, gender)]
    elif pronoun.get("kind") == "spell":
        alike = [one for one in found if "cards" not in one.thing]
    else:
        alike = [
            one for one in found if one.role != "of" or "personal" in pronoun or "part" in pronoun
        ]
    return alike or found


def _is_the_second(mention: Mention) -> bool:
    is_fought = mention.role == "against" and "object" in mention.clause and is_unit(mention.thing)
    return (is_fought and "count" not in mention.thing) or mention.role == "also"


def _is_several(mention: Mention) -> bool:
    return _is_the_second(mention) or "count" in first_mention(mention.thing)


def _goes_on_with(first: Mention, second: Mention) -> bool:
    """As in "it defends against that" and "I attack it with a unit", which are about the first."""
    if first.clause is not second.clause:
        return False
    is_attacked_again = first.role == "against" and "same" in first.thing
    return is_attacked_again or (second.role, second.clause.get("verb")) == ("against", "defend")


def _likeliest(found: list[Mention], holder: Features, role: str, pronoun: Features) -> Mention:
    """What "still" does something is what was going to. Otherwise it is what was last acted on."""
    if "earliest" in pronoun or (
        "still" in holder
        and pronoun.get("kind", "spell") == "spell"
        and (role == "by" or holder.get("verb") in OF_ITEMS)
    ):
        return found[0]
    verb = holder.get("verb", "").replace("survive", "kill")
    if role == "object" and verb in (*HARMS, "steal", "control") and "asked" in holder:
        # A card that stuns is not what is asked to be stunned.
        keys = KEYS.get(verb.replace("control", "steal"), (verb,))
        is_patient = {id(first_mention(one.thing)) for one in found if one.is_patient}
        found = [
            one
            for one in found
            if not has(one.thing, *keys) or id(first_mention(one.thing)) in is_patient
        ] or found
    if "personal" in pronoun or "itself" in pronoun:
        return next((one for one in found[::-1] if one.role != "response_to"), found[-1])
    if role == "card":
        is_played = holder.get("how") == "play"
        used = [one for one in found if one.role == "card" and (is_played or is_spell(one.thing))]
        found = [one for one in found if one not in used or one.clause["verb"] == "hide"] or found
    if "part" in pronoun or role in ("by", "response_to"):
        return found[-1]
    if found[1:] and _goes_on_with(*found[-2:]):
        return found[-2]
    # People call a champion "he" or "she", and an agent is seldom what something happens to.
    found = [one for one in found if one.role != "by"] or found
    found = [one for one in found if not is_champion(one.thing)] or found
    return next((one for one in reversed(found[-2:]) if one.is_patient), found[-1])
