"""When a card can be played or an ability used, and from where."""

from __future__ import annotations

from judge.ask.riftbound.questions.lexicon import traits_of
from judge.ask.riftbound.questions.printed.facts import Fact, fact, no, yes
from judge.ask.riftbound.questions.printed.subjects import Subject, within
from judge.games.riftbound.language.abilities import kinds, passives, restrictions
from judge.games.riftbound.language.card import CardType, Supertype
from judge.games.riftbound.language.instructions.on_units import Exhaust
from judge.games.riftbound.language.selectors import That
from judge.games.riftbound.language.terms import (
    KeywordName,
    Occasion,
    Person,
    Place,
    Reference,
    Word,
)
from judge.names import series

SOMETIMES_FAST = {
    KeywordName.HIDDEN: "from facedown",
    KeywordName.AMBUSH: "to a battlefield where you have units",
}
# The occasions that belong to a part of the turn, or to a battlefield.
OF_A_PHASE = {Occasion.HOLD, Occasion.BEGINNING_PHASE, Occasion.MAIN_PHASE, Occasion.END_OF_TURN}
OF_A_BATTLEFIELD = {
    *(Occasion.ATTACK, Occasion.DEFEND, Occasion.CONQUER, Occasion.HOLD, Occasion.WIN_COMBAT),
    *(Occasion.SHOWDOWN, Occasion.COMBAT_BEGINS, Occasion.COMBAT_ENDS),
}
SLOW = "It has neither Action nor Reaction, so it needs your turn, with no chain and no showdown."


def _speed(it: Subject) -> str | None:
    """Its timing keyword, which may be empty, or None if its text makes that vary."""
    if it.has("is_activated"):
        return str(getattr(it.ability, "timing", None) or "")
    if not traits_of(it.card).isdisjoint(("play_with", "play_to")):
        return None
    own = it.card.keywords
    is_fast = KeywordName.REACTION in own or KeywordName.QUICK_DRAW in own
    return "reaction" if is_fast else "action" * (KeywordName.ACTION in own)


def _ways_to_be_fast(it: Subject) -> list[str]:
    ways = (way for keyword, way in SOMETIMES_FAST.items() if keyword in it.card.keywords)
    return [] if it.has("is_activated") or it.said.get("how") == "from_hand" else list(ways)


@fact("Does {it} have {speed}?", open="How fast is {it}?", of="is_card")
def speed(it: Subject) -> Fact | None:
    """A slow permanent's speed is that of its activated abilities, if it has any."""
    texts = (one for one in it.card.words() if isinstance(one, kinds.Activated))
    meant = [Subject(it.card, one, it.said, it.setting) for one in texts]
    if it.card.type is CardType.SPELL or not ("part" in it.said or (meant and not _speed(it))):
        meant = [it]
    if len(speeds := set(map(_speed, meant))) != 1 or (own := speeds.pop()) is None:
        return None
    why, wanted = f"It has {own.title() or 'neither Action nor Reaction'}.", it.said.get("speed")
    rule = f"keyword.{own}" if own else "timing.default"
    if own != "reaction" and (ways := _ways_to_be_fast(meant[0])):
        why += f" It has Reaction when it is played {series(ways, 'or')}."
        return Fact(None if wanted == "Reaction" else own.title() == wanted, why, rule)
    return Fact(own.title() == wanted, why, rule)


@fact(
    "Can {it} be {used} {time}?",
    "Is {it} barred from being {used} {time}?",
    "When can {it} be {used}?",
    of="is_card/is_spell/is_activated or else is_triggered/is_replacement",
)
def timing(it: Subject) -> Fact | None:
    if it.has("is_triggered/is_replacement"):
        return _whenever_it_comes_up(it)
    own, time = _speed(it), it.said.get("time")
    is_playable = it.ability or it.card.type in (CardType.UNIT, CardType.GEAR)
    if own is None or not is_playable or it.said.get("how") == "from_facedown":
        return None
    if own == "reaction":
        why = "It has Reaction, so it needs only priority, on anybody's turn."
        is_plain = time != "at_any_time" and _is_only_of_timing(it)
        return yes(why, "keyword.reaction") if is_plain else None
    is_barred = not own or time in ("in_response", "at_any_time")
    if is_barred and _ways_to_be_fast(it):
        return None
    if not own:
        # What waits for later may be meant to work at that time, rather than to be used then.
        return no(SLOW, "timing.default", is_firm=not it.has("delay"))
    why = "It has Action, which allows it in a showdown on anybody's turn, but never onto a chain."
    if is_barred:
        return no(why, "keyword.action")
    is_allowed = time != "on_the_opponent's_turn" and _is_only_of_timing(it)
    return yes(why, "keyword.action") if is_allowed else None


def _is_only_of_timing(it: Subject) -> bool:
    """Whether the right speed is enough. A target or a place that is spoken of may be illegal."""
    said = it.said
    is_misaimed = ("mine" in said and it.has("targets_enemy")) or (
        "foe" in said and it.has("targets_friendly/targets_yours")
    )
    is_placed = "placed" in said or (it.has("is_card unit") and said.get("time") == "in_a_showdown")
    return not (is_misaimed or is_placed or it.has("turn_of/counter"))


def _whenever_it_comes_up(it: Subject) -> Fact | None:
    """Nobody chooses the time of a trigger or a replacement effect."""
    occasions = set(getattr(it.ability, "when", ()))
    is_yours = getattr(it.ability, "by", None) is Person.YOU and occasions <= OF_A_PHASE
    if is_yours and it.said.get("time") == "on_the_opponent's_turn" and not it.card.is_battlefield:
        return no("It waits for a part of your own turn.", "trigger.condition", is_firm=False)
    is_bound = occasions & {*OF_A_PHASE, Occasion.ATTACK} or _conditions(it.ability)
    if it.said.get("time") != "on_the_opponent's_turn" or is_bound:
        return None
    rule = "trigger.any-time" if occasions else "replacement.qualifying"
    return yes("It needs no Action or Reaction, and works whenever its event comes up.", rule)


def _conditions(text: Word | None) -> list[object]:
    return [one for key in ("while_", "if_") if (one := getattr(text, key, None))]


def _exhausts_itself(it: Subject) -> bool:
    return any(one.exhaust is Reference.ME for one in it.in_cost(Exhaust))


@fact(
    "Can {it} be used while its source is exhausted?",
    "Does {it} need its source to be ready?",
    of="is_activated or else is_replacement or else is_triggered",
)
def while_exhausted(it: Subject) -> Fact:
    if _exhausts_itself(it):
        return no("Exhausting it is part of the cost.", "exhaust.as-a-cost", is_firm=False)
    return yes("Its cost does not exhaust it, and nothing else needs it ready.", "glossary.exhaust")


@fact("Can {it} be used in the turn in which the card is played?", of="activate")
def at_once(it: Subject) -> Fact | None:
    if _conditions(it.ability) or it.card.is_token or not it.has("unit/gear"):
        return None
    if it.has("costs_disempower"):
        return None
    if not _exhausts_itself(it):
        return yes("Its cost does not exhaust it, and it need not wait.", "ability.activate")
    own = traits_of(it.card)
    if not own.isdisjoint(("enter_ready", "has_accelerate", "ready")):
        return None
    if it.card.is_unit or "enter_exhausted" in own:
        why = "It enters exhausted, and exhausting it is part of the cost."
        return no(why, "exhaust.as-a-cost", is_firm=False)
    return yes("Gear enters ready, and need not wait.", "overview.gear")


@fact("Does {it} work while the card is {where}?", "Does {it} need the card at a battlefield?")
def works_from(it: Subject) -> Fact | None:
    text = it.ability
    if text is None or not it.has("unit/gear"):
        return None
    if it.said["where"] != "in_a_base":
        is_for_others = getattr(text, text.key) is not Reference.ME and isinstance(
            text,
            passives.Grant | passives.EnterReady | passives.TriggerAgain | passives.BonusDamage,
        )
        is_plain = it.has("is_activated/is_replacement") or is_for_others
        why = "A permanent's abilities work only on the board, unless they say otherwise."
        return no(why, "passive.on-the-board", is_firm=False) if is_plain else None
    limits = within(it.card.abilities or (), restrictions.ActivateOnlyWhile)
    tests = _conditions(text) + [one.activate_only_while for one in limits if it.has("activate")]
    if any(map(_is_being_at_a_battlefield, tests)):
        return no("It says that it must be at a battlefield.", "ability.condition", is_firm=False)
    occasions = set(getattr(text, "when", ()))
    if occasions and occasions <= OF_A_BATTLEFIELD and getattr(text, "of", None) is Reference.ME:
        why = "What it waits for happens only at a battlefield."
        return no(why, "trigger.condition", is_firm=False)
    places = {value for word in text.walk() for value in word.values() if isinstance(value, Place)}
    is_tied = OF_A_BATTLEFIELD & occasions or it.has("that")
    if is_tied or tests or getattr(text, "at", None) or places - {Place.BATTLEFIELD, Place.BASE}:
        return None
    return yes("It says nothing of where the card must be on the board.", "passive.on-the-board")


def _is_being_at_a_battlefield(test: object) -> bool:
    return isinstance(test, That) and test.that is Reference.ME and test.is_.at is Place.BATTLEFIELD


HIDING = {
    "from_the_Champion_Zone": yes("It can be hidden from a hand or from there.", "hidden.hide"),
    "from_the_board": no("It can be hidden only from a hand or the Champion Zone.", "hidden.hide"),
    "in_a_base": no("A card is hidden only at a battlefield that you control.", "hidden.hiding"),
    "and_played_in_one_turn": no("It must wait until the next turn.", "hidden.next-turn"),
    "on_the_opponent's_turn": no("Hiding needs your own turn.", "hidden.hide"),
}


@fact("Can {it} be hidden {manner}?", of="is_card")
def hidden(it: Subject) -> Fact | None:
    is_champion = it.card.supertype is Supertype.CHAMPION
    is_apt = is_champion or it.said["manner"] != "from_the_Champion_Zone"
    return HIDING[it.said["manner"]] if is_apt else None


@fact("Is the cost of {it} paid when it is played from facedown?", of="is_card")
def owed_when_hidden(_: Subject) -> Fact:
    return no(
        "From facedown, both its Energy and its Power are ignored.",
        "hidden.next-turn",
        is_firm=False,
    )
