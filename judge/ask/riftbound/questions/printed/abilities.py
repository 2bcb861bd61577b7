"""What sort of ability it is, and what follows from that."""

from __future__ import annotations

from judge.ask.riftbound.questions.printed.facts import Fact, fact, no, yes
from judge.ask.riftbound.questions.printed.subjects import Subject, pointers
from judge.games.riftbound.language.abilities import kinds, on_costs, passives, restrictions
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.instructions.structure import May
from judge.games.riftbound.language.selectors import Choice, Pick
from judge.games.riftbound.language.terms import VALUED_KEYWORDS, Occasion, Reference, Word, Zone

SORTS = {
    "is_spell": ("spell", "play.spell-can-be-answered"),
    "is_triggered": ("triggered ability", "overview.triggered-abilities"),
    "is_activated": ("activated ability", "overview.activated-abilities"),
    "is_replacement": ("replacement effect", "overview.replacement-effects"),
    "is_passive": ("passive ability", "overview.passive-abilities"),
}
ON_THE_CHAIN = "is_spell/is_triggered/is_activated"
# The passive abilities that are surely no replacement effects.
PLAINLY_PASSIVE = (
    passives.Grant | passives.PlayTo | passives.TriggerAgain | restrictions.Restriction
) | on_costs.OnCost
TRIGGERS_AS_PLAYED = "has_vision/has_weaponmaster/has_quick_draw"


def _sort(it: Subject) -> tuple[str, str]:
    """What it is, to start a sentence with, and the rule on that."""
    noun, rule = SORTS[it.sort[0]]
    return f"It is {'an' if noun[0] == 'a' else 'a'} {noun}", rule


@fact("Is {it} a {sort}?", open="What sort of ability is {it}?")
def sort(it: Subject) -> Fact | None:
    """A replacement effect is a passive ability too, and some that read as passive replace."""
    wanted, own = it.said.get("sort", "").replace("_", " "), SORTS[it.sort[0]][0]
    is_off_chain = wanted in ("", "passive ability", "replacement effect")
    if it.has("is_spell") or (it.has("delay") and wanted not in ("", own)):
        return None
    if it.has("is_passive") and is_off_chain and not isinstance(it.ability, PLAINLY_PASSIVE):
        return None
    if it.has("is_replacement") and wanted == "passive ability":
        return None
    what, rule = _sort(it)
    return Fact(wanted == own, f"{what}.", rule, is_firm=True)


@fact("Can {it} be reacted to?", "Does {it} happen with no chance to react?")
def reacted_to(it: Subject) -> Fact | None:
    if it.ability is None:
        return _as_played(it)
    is_bare = not it.is_named and it.has("unit/gear")
    if (is_bare and not it.has("is_activated")) or isinstance(it.ability, kinds.AsSeen):
        return None
    # Nobody can react to a cost, or between two instructions.
    is_to_a_step = it.has("is_spell") and "ahead" not in it.said
    is_to_a_cost = any(one.key == "kill" and it.is_pointed_at(one) for one in it.in_cost(Word))
    if pointers(it.said) and (is_to_a_step or is_to_a_cost):
        return None
    if it.has("add"):
        is_all = [one.key for one in getattr(it.ability, "do", ())][-1:] == ["add"]
        why = "It adds resources, and so resolves before anybody gets priority."
        return no(why, "chain.add-resolves-at-once") if is_all else None
    what, rule = _sort(it)
    if not it.has(ON_THE_CHAIN):
        return no(f"{what}, and uses no chain.", rule)
    why = f"{what}. It waits on the chain, where Reactions can answer it."
    return None if "means" in it.said else yes(why, rule)


def _as_played(it: Subject) -> Fact | None:
    """A permanent cannot be answered, but its play effect can."""
    if it.card.type not in (CardType.UNIT, CardType.GEAR):
        return None
    if not it.has(f"when_play/{TRIGGERS_AS_PLAYED}"):
        why = "It enters at once, and has no play effect to put on the chain."
        return no(why, "chain.permanent-resolves-at-once", is_firm=False)
    triggers = (one for one in it.card.abilities or () if isinstance(one, kinds.Triggered))
    own = (one for one in triggers if Occasion.PLAY in one.when and one.of is Reference.ME)
    is_sure = any(not (one.if_ or one.while_ or one.at or one.from_facedown) for one in own)
    why = "It enters at once, but its play effect then waits on the chain."
    return (
        Fact(None if "to_it" in it.said else True, why, "trigger.play-effect") if is_sure else None
    )


@fact("Can an Action be played while {it} is on the chain?", of=ON_THE_CHAIN)
def answered_by_action(it: Subject) -> Fact | None:
    why = "While it waits on the chain, only what has Reaction can be played."
    return None if it.has("add") else no(why, "timing.closed", is_firm=False)


@fact("Does using {it} pass focus or priority?", "Do I keep focus after using {it}?", of="add")
def passes_focus(it: Subject) -> Fact | None:
    why = "It adds resources, so it resolves at once and nothing passes."
    return no(why, "chain.add-resolves-at-once") if it.has("is_activated") else None


@fact("Does {it} use the chain?", "Does {it} happen without using the chain?")
def chain(it: Subject) -> Fact | None:
    if it.ability is None or it.has("add/as_seen"):
        return None
    what, rule = _sort(it)
    is_so = it.has(ON_THE_CHAIN)
    why = f"{what}, and {'goes on the' if is_so else 'uses no'} chain."
    return Fact(is_so, why, rule, is_firm=not is_so)


@fact("Can a card that counters spells stop {it}?")
def countered(it: Subject) -> Fact | None:
    if not it.has("is_spell"):
        return no("It is not a spell.", "targeting.spell-means-on-the-chain")
    if any(isinstance(one, restrictions.CannotBeCountered) for one in it.card.words()):
        return None
    return yes("It is a spell, so a counter can, if it fits that card's limits.", "action.counter")


@fact(
    "Is {it} optional?",
    "Is {it} mandatory?",
    "Is {it} optional or mandatory?",
    of="is_triggered/is_replacement/grant",
)
def optional(it: Subject) -> Fact | None:
    """One with a part that can be left out is neither."""
    text, is_trigger = it.ability, it.has("is_triggered")
    steps: tuple[Word, ...] = getattr(text, "do", ())
    if getattr(text, "may", False) or [type(one) for one in steps] == [May]:
        rule = "trigger.optional" if is_trigger else "replacement.optional"
        return yes('It says "may".', rule)
    is_free = any(one.up_to or one.any_number for one in it.in_effect(Choice))
    is_private = any(one.in_ is Zone.HAND for one in it.in_effect(Pick))
    if is_free or is_private or it.costs or it.has("may/optional/pay/do_this/predict"):
        return None
    why = 'It does not say "may", so it happens whenever it can.'
    if is_trigger and it.has("target") and not it.has("targets_friendly/targets_yours"):
        why += " Its controller can only refuse to pay for Deflect."
    return no(why, "trigger.needs-choices" if it.has("target") else _sort(it)[1], is_firm=False)


@fact("Can {it} work more than once in a turn?", "Is {it} limited to once in a turn?")
def repeatable(it: Subject) -> Fact | None:
    """What exhausts or uses up its source has no limit, but needs help to work again."""
    text = it.ability
    if not isinstance(text, kinds.Activated | kinds.Triggered):
        return None
    if text.once_each_turn or getattr(text, "nth", None):
        rule = "ability.once-each-turn" if text.once_each_turn else "trigger.nth-time"
        why = "Its text allows it once in each turn."
        return None if getattr(text, "per_player", False) else no(why, rule, is_firm=False)
    is_spent = any(Reference.ME in one.values() and one.key != "spend_buff" for one in it.costs)
    if is_spent or it.has("choose_one/spend_buff"):
        return None
    if isinstance(text, kinds.Activated):
        return yes("It has no limit, so long as its cost is paid each time.", "ability.activate")
    why = "It has no limit, and triggers each time that its condition is met."
    return yes(why, "trigger.condition") if it.has("unlimited") else None


@fact("Do several copies of {it} each have their effect?", of="grant/discount or else is_triggered")
def stacks(it: Subject) -> Fact | None:
    """A second buff, stun or readying would do nothing."""
    text = it.ability
    if isinstance(text, passives.Grant) and text.grant is not Reference.ME:
        if text.unless_already:
            return no("It gives nothing to what has the keyword already.", "keyword.granted")
        adds_up = all(one.keyword in VALUED_KEYWORDS for one in text.keywords)
        is_plain = adds_up and not (text.text or text.tags or text.minimum)
        return yes("Each applies, and they add up.", "might.change") if is_plain else None
    if isinstance(text, on_costs.Discount) and text.of is not Reference.ME:
        return yes("Each discount applies, down to any minimum that it has.", "cost.discount")
    if not isinstance(text, kinds.Triggered) or it.has("buff/stun/ready/mover/win"):
        return None
    return yes("Each copy has its own ability, and each triggers.", "trigger.condition")
