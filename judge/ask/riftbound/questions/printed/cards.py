"""What is printed on a card as a whole."""

from __future__ import annotations

from judge.ask.riftbound.questions.lexicon import text_of, traits_of
from judge.ask.riftbound.questions.printed.facts import Fact, fact, no, yes
from judge.ask.riftbound.questions.printed.subjects import Subject
from judge.games.riftbound.english.grammar import indefinite
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.terms import KeywordName, Reference
from judge.names import series

MIGHTY = 5
READYING = ("has_accelerate", "ready", "additional_cost")


@fact("Is {it} a {type}?", open="What type of card is {it}?", of="is_card")
def card_type(it: Subject) -> Fact:
    card = it.card
    printed = [card.supertype, *filter("Equipment".__eq__, card.tags), card.type, card.also]
    line = [str(one) for one in printed if one]
    is_so = it.said["type"] in (one.lower() for one in (*line, *card.tags))
    tags = [one for one in card.tags if one not in line]
    tagged = f", tagged {series(tags)}" if tags else ""
    return Fact(is_so, f"{card.name} is {indefinite(' '.join(line))}{tagged}.")


@fact("Does {it} have {keyword} printed on it?", of="is_card")
def keyword(it: Subject) -> Fact | None:
    """One that is in its text, but is not simply its own, takes a board to settle."""
    name = it.said["keyword"]
    is_own = name in it.card.keywords
    is_mentioned = name.replace("_", "-").title() in " ".join(text_of(it.card))
    return None if not is_own and (is_mentioned or name not in list(KeywordName)) else Fact(is_own)


# What each keyword allows, and the rule for it.
ALLOWED_BY = {
    "hidden": ("Hidden", "hidden.hide"),
    "ambushed": ("Ambush", "keyword.ambush"),
    "accelerated": ("Accelerate", "keyword.accelerate"),
    "repeated": ("Repeat", "keyword.repeat"),
}


@fact("Can {it} be {done}?", of="is_card")
def allowed_by_keyword(it: Subject) -> Fact | None:
    name, rule = ALLOWED_BY[it.said["done"]]
    if not traits_of(it.card).isdisjoint((name.lower(), f"has_{name.lower()}")):
        return yes(f"It has {name}.", rule)
    is_like_it = name == "Ambush" and "fast" in traits_of(it.card)
    why = f"It has no {name}, unless another card gives it that."
    return None if is_like_it else no(why, rule, is_firm=False)


@fact("Is {it} Mighty {buffed}?", of="is_card unit")
def mighty(it: Subject) -> Fact | None:
    """Its own text may add to its Might."""
    might = (it.card.might or 0) + ("buffed" in it.said)
    why = f"It has {might} Might, unless something changes that, and Mighty means {MIGHTY} or more."
    is_open = might < MIGHTY and it.has("grant/has_assault/has_shield/give/buff")
    return Fact(None if is_open else might >= MIGHTY, why, "keyword.mighty")


@fact("If {it} is countered, is what was paid for it given back?", of="is_card")
def refunded(_: Subject) -> Fact:
    return no("Countering refunds no costs.", "counter.no-refund")


@fact("Does {it} enter {state}?", open="How does {it} enter the board?", of="is_card unit/gear")
def entry(it: Subject) -> Fact | None:
    """How a token enters is up to what plays it."""
    card, is_gear = it.card, it.card.types == {CardType.GEAR}
    if card.is_token:
        return None
    own = [
        (state, vars(word))
        for word in card.words()
        for state in ("ready", "exhausted")
        if getattr(word, f"enter_{state}", None) is Reference.ME
    ]
    is_conditional = any(word.get(key) for _, word in own for key in ("while_", "at", "may"))
    if is_conditional or (card.is_unit and not own and not traits_of(card).isdisjoint(READYING)):
        return Fact(None, "It depends on its text.")
    state = own[0][0] if own else "ready" if is_gear else "exhausted"
    usual = "gear.enters-ready" if is_gear else "unit.enters-exhausted"
    why = f"It enters {state}, unless another card says otherwise."
    return Fact(state == it.said.get("state"), why, "replacement.entering" if own else usual)


@fact("What does {it} cost?", of="is_card")
def cost(it: Subject) -> Fact | None:
    card = it.card
    domains = series([one.title() for one in card.domains], "or")
    power = f" and {card.power} {domains} Power" if card.power else ""
    why = f"{card.name} has a printed cost of {card.energy} Energy{power}."
    return None if card.energy is None else Fact(None, why, "cost.energy-and-power")


@fact("How much Might has {it}?", of="is_card")
def might(it: Subject) -> Fact | None:
    why = f"{it.card.name} has a printed Might of {it.card.might}."
    return None if it.card.might is None else Fact(None, why)


@fact("What does {it} do?", of="is_card")
def text(_: Subject) -> Fact:
    return Fact(None)
