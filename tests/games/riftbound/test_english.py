"""Cards rendered to English. The cards in exact sentences are made up."""

import re
from dataclasses import is_dataclass, replace
from datetime import date
from enum import Enum
from typing import get_args, get_origin

import pytest

from judge.faults import reading
from judge.games.riftbound.english import wording
from judge.games.riftbound.language import abilities, instructions, selectors
from judge.games.riftbound.language.abilities.kinds import Spell
from judge.games.riftbound.language.abilities.passives import EnterReady
from judge.games.riftbound.language.card import Card, CardType
from judge.games.riftbound.language.instructions.on_cards import Draw
from judge.games.riftbound.language.instructions.on_players import Add, TakeTurn
from judge.games.riftbound.language.instructions.on_units import Give, Kill, Move
from judge.games.riftbound.language.instructions.structure import ChooseOne, Delay, If, Mode
from judge.games.riftbound.language.terms import Domain, Reference, name_of
from judge.library.decode import Decoder
from judge.library.document import parse
from judge.library.shapes import form_of, keys
from judge.library.timeline import timeline


def worded(text):
    with reading("card.yaml") as faults:
        card = Decoder(faults).record(parse(text, faults).root, Card, "the card", name="Made Up")
    return wording(card)


def ability(text):
    (rendered,) = worded(f"type: unit\ndomains: [calm]\nabilities: [{text}]").abilities
    return rendered


def test_type_and_facts():
    card = worded("""
        {type: unit, supertype: champion, domains: [fury, mind], energy: 5, power: 2, might: 0,
         tags: [Yordle, Pirate], codes: [XYZ-001, XYZ-001a], abilities: [tank, shield 2]}
    """)
    assert card.type == "Champion unit"
    assert card.facts == (
        ("Cost", "5 Energy and 2 Fury or Mind Power"),
        ("Might", "0"),
        ("Domains", "Fury, Mind"),
        ("Tags", "Yordle, Pirate"),
        ("Codes", "XYZ-001, XYZ-001a"),
    )
    assert card.abilities == ("Tank.", "Shield 2.")


def test_a_free_card_has_a_cost_and_a_battlefield_has_none():
    assert worded("{type: gear, energy: 0}").facts == (("Cost", "0 Energy"),)
    assert worded("{type: battlefield}").facts == ()


def test_effect_text_is_marked_and_speaks_of_the_wearer():
    card = worded("""
        {type: gear, might_bonus: 0, abilities: [equip: {pay: {any_power: 1}}],
         effect_text: [{when: hold, of: me, do: [buff: me, ready: this_equipment]}]}
    """)
    assert card.facts == (("Might bonus", "+0"),)
    assert card.abilities == (
        "Equip: pay 1 Power of any domain.",
        "Effect text: When the equipped unit holds, buff the equipped unit. Ready this Equipment.",
    )


@pytest.mark.parametrize(
    ("definition", "english"),
    [
        (
            "{when: hold, of: me, may: true, cost: {pay: {energy: 3}}, do: {draw: 2}}",
            "When this unit holds, you may pay 3 Energy to draw 2 cards.",
        ),
        (
            "{when: hold, of: me, do: [may: {pay: {energy: 3}}, {if: you_did, then: {draw: 2}}]}",
            "When this unit holds, you may pay 3 Energy. If you do, draw 2 cards.",
        ),
        (
            "{when: showdown, at: here, do: {draw: 1}}",
            "At the start of the showdown here, draw 1 card.",
        ),
        (
            "spell: {have: each_opponent, do: {stun: {pick: unit, side: yours}}}",
            "Each opponent stuns a unit of their choice that they control.",
        ),
        (
            "spell: [reveal: 1, banish: seen]",
            "Reveal the top card of your Main Deck. Banish the revealed card.",
        ),
        (
            "spell: [look: 3, banish: {all: gear, among: seen}, draw: seen]",
            "Look at the top 3 cards of your Main Deck. Banish all gear among the cards looked at. "
            "Draw the rest of the cards looked at.",
        ),
        ("spell: {stun: {target: unit, side: enemy}}", "Stun target enemy unit."),
        ("spell: {stun: {pick: unit, side: enemy}}", "Stun an enemy unit of your choice."),
        ("spell: [stun: {target: unit, count: 3}, heal: it]", "Stun 3 target units. Heal them."),
        ("spell: {ready: {target: gear, up_to: 3}}", "Ready up to 3 target gear."),
        ("spell: {give: me, might: -2}", "Give this unit -2 Might this turn."),
        (
            "spell: {give: me, keywords: [tank, assault 4], for: indefinitely}",
            "Give this unit Tank and Assault 4 with no time limit.",
        ),
        (
            "spell: {do_this: [channel: 2, discard: 1]}",
            "Do this as a trigger of its own: channel 2 runes, then discard 1 card.",
        ),
        (
            "spell: {may: [{if: legion, then: {draw: 1}}, discard: 1]}",
            "You may have this happen: (if you have played another card this turn (Legion), "
            "draw 1 card), then discard 1 card.",
        ),
        (
            "spell: {each_player: [discard: 2, may: {channel: 1}]}",
            "Starting with the turn player, each player discards 2 cards, then may channel 1 rune.",
        ),
        (
            "spell: {delay: {when: move, of: {a: unit}, do: {stun: subject}}, once: true}",
            "This turn, the next time a unit moves, stun that unit.",
        ),
        (
            "spell: {delay: {when: end_of_turn, do: {kill: me}}}",
            "At the end of this turn, kill this unit.",
        ),
        (
            "spell: {delay: {enter_exhausted: me}, on_next_played: {a: gear}}",
            'The next gear that you play this turn gains "This gear enters exhausted."',
        ),
        (
            "{when: [attack, defend], of: {a: unit, tag: Elite}, nth: 2, do: {gain_points: 2}}",
            "The second time each turn that an Elite unit attacks or defends, gain 2 points.",
        ),
        (
            "{when: beginning_phase, by: opponent, do: {draw: 1, player: opponent}}",
            "At the start of your opponent's Beginning Phase, your opponent draws 1 card.",
        ),
        (
            "{grant: {all: unit, tag: Mech, at: base}, might: {number_of: {all: gear}}}",
            "Mech units at base have extra Might equal to the number of gear.",
        ),
    ],
)
def test_sentences(definition, english):
    assert ability(definition) == english


def values(shape):
    """Each value of a simple type, and two examples of each word that a type allows."""
    shape = form_of(shape).bare
    if form_of(shape).members:
        return [value for member in form_of(shape).members for value in values(member)]
    if get_origin(shape) is tuple:
        return [(value,) for value in values(get_args(shape)[0])]
    if is_dataclass(shape):
        key = next(key for key in keys(shape).values() if key.name != "name")
        other = second(key.type)
        return [plainest(shape), replace(plainest(shape), **{key.attribute: other})]
    if issubclass(shape, Enum):
        return list(shape)
    return {bool: [False, True], int: [2, 3], str: ["Fae", "Mech"]}[shape]


def plainest(word):
    required = [key for key in keys(word).values() if key.required]
    given = {key.attribute: first(key.type) for key in required}
    return word(**given | EXTRAS.get(word, {}))


def first(shape):
    bare = form_of(shape).bare
    if get_origin(bare) is tuple:
        return (first(get_args(bare)[0]),)
    if form_of(bare).members:
        return first(form_of(bare).members[0])
    return plainest(bare) if is_dataclass(bare) else values(bare)[0]


def second(shape):
    bare = form_of(shape).bare
    if get_origin(bare) is tuple:
        return (second(get_args(bare)[0]),)
    return second(form_of(bare).members[0]) if form_of(bare).members else values(bare)[1]


# What some fields need beside them to mean anything.
EXTRAS = {
    Give: {"might": -1},
    Delay: {"delay": EnterReady(enter_ready=Reference.ME)},
}


def as_ability(word):
    """The word inside as little of a card as it needs."""
    for union, wrap in [
        (abilities.Ability, None),
        (instructions.Instruction, lambda it: Spell(spell=(it,))),
        (selectors.Selector, lambda it: Kill(kill=it)),
        (selectors.Condition, lambda it: If(if_=it)),
        (selectors.Amount, lambda it: Draw(draw=it)),
        (selectors.Who, lambda it: TakeTurn(take_turn=it)),
        (selectors.Where, lambda it: Move(move=Reference.ME, to=it)),
        (selectors.A, lambda it: selectors.Exists(exists=it)),
        (selectors.Price, lambda it: Add(add=it)),
        (Mode, lambda it: ChooseOne(choose_one=(it,))),
    ]:
        if isinstance(word, union):
            return as_ability(wrap(word)) if wrap else word
    raise AssertionError(f"{type(word)} has no place in a card")


def words_within(shape, found):
    shape = form_of(shape).bare
    if is_dataclass(shape) and shape not in found:
        found.append(shape)
        for key in keys(shape).values():
            words_within(key.type, found)
    for inner in get_args(shape):
        words_within(inner, found)
    return found


@pytest.mark.parametrize("word", words_within(abilities.Ability, []), ids=lambda it: it.__name__)
def test_every_field_of_every_word_shows(word):
    def english(one):
        card = Card(name="", type=CardType.GEAR, domains=(Domain.CALM,))
        return wording(replace(card, abilities=(as_ability(one),))).abilities[0]

    base = plainest(word)
    for key in (key for key in keys(word).values() if key.name != "name"):
        options = [getattr(base, key.attribute), *values(key.type)]
        texts = [english(replace(base, **{key.attribute: value})) for value in options]
        assert len(set(texts)) > 1, key.name
        assert not any(junk in text for text in texts for junk in ("None", "False", "_", "  "))
        if not words_within(key.type, []):
            assert len(set(texts[1:])) == len(texts[1:]), key.name


def test_every_shipped_card_reads_as_sentences_and_errata_show():
    time = timeline("riftbound")
    printed, current = time.on(date.min).cards, time.on(date.max).cards
    for name, card in printed.items():
        before, after = wording(card), wording(current[name])
        for text in (*before.abilities, *after.abilities):
            assert text[0].isupper(), text
            assert text.endswith((".", '."')), text
            assert not re.search(r"\b(\w+) \1\b", text), text
        if card.abilities is not current[name].abilities:
            assert before != after, name


def test_no_card_shows_what_only_a_file_calls_its_parts():
    for day in (date.min, date.max):
        for name, card in timeline("riftbound").on(day).cards.items():
            text = " ".join(wording(card).abilities)
            labels = {label for word in card.words() if (label := name_of(word))}
            assert not any(f'"{label}"' in text for label in labels), name
            assert not re.search(r"_|that object|latest object|that paid the cost", text), name


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Riposte", "Give the target unit extra Might equal to that spell's printed Energy cost"),
        ("Forgotten Relic", "unit extra Might equal to the burned card's Might"),
        ("Bone Skewer", "You may have that opponent play a unit"),
        ("Bone Skewer", "to the target battlefield, ignoring"),
        ("Bone Skewer", "and if they do"),
        ("Fizz, Trickster", "(it is recycled when it leaves the chain, even if countered)"),
        ("Stalking Wolf", "be played to the location of the unit killed to pay the cost"),
        ("Sabotage", "Target opponent reveals their hand."),
    ],
)
def test_a_card_says_which_object_or_player_it_means(name, words):
    assert words in " ".join(wording(timeline("riftbound").on(date.max).cards[name]).abilities)


def test_a_test_on_resolution_reads_differently_from_a_trigger_condition():
    early = ability("{when: attack, of: me, if: empowered, do: [draw: 1]}")
    late = ability("{when: attack, of: me, do: {if: empowered, then: [draw: 1]}}")
    assert early == "When this unit attacks, if this unit is Empowered, draw 1 card."
    assert late == "When this unit attacks, on resolution, if this unit is Empowered, draw 1 card."


def test_the_condition_on_an_empower_discount_is_not_one_on_the_ability():
    text = ability("{empower_cost: {pay: {energy: 5}}, less: 3, less_if: during_combat}")
    assert text == "Empower: pay 5 Energy (reduced by 3 Energy if a combat is running)."


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("if: empowered", "if this unit is Empowered,"),
        ("may: true, cost: [discard: 1]", "you may discard 1 card to"),
    ],
)
def test_all_that_hangs_on_a_condition_or_a_cost_is_in_its_sentence(keys, words):
    text = ability(f"{{when: attack, of: me, {keys}, do: [draw: 1, gain_xp: 2]}}")
    assert text == f"When this unit attacks, {words} draw 1 card, then gain 2 XP."
