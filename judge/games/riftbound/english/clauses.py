"""Single instructions in English."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import assert_never

from judge.games.riftbound.english import amounts, nouns, one_offs, structure, units
from judge.games.riftbound.english.grammar import (
    indefinite,
    phrase,
    possessive,
    spoken,
    third_person,
)
from judge.games.riftbound.english.voice import Voice
from judge.games.riftbound.language.instructions import (
    Instruction,
    on_cards,
    on_equipment,
    on_players,
    on_the_chain,
    on_tokens,
    on_units,
)
from judge.games.riftbound.language.instructions.structure import Structure
from judge.games.riftbound.language.selectors import Filter, Selector, Who
from judge.games.riftbound.language.terms import Duration, Kind, Person, Reference
from judge.names import counted

DURATIONS = {
    Duration.THIS_TURN: "this turn",
    Duration.THIS_COMBAT: "this combat",
    Duration.UNTIL_YOUR_ENDING_PHASE: "until your next Ending Phase",
    Duration.INDEFINITELY: "with no time limit",
}
IGNORING = {
    on_the_chain.Ignoring.COST: "ignoring its cost",
    on_the_chain.Ignoring.ALL_COSTS: "ignoring every cost, additional ones included",
    on_the_chain.Ignoring.ENERGY: "ignoring its Energy cost",
    on_the_chain.Ignoring.POWER: "ignoring its Power cost",
}


@dataclass(frozen=True)
class Clause:
    """An instruction with no capital or stop. An `imperative` one can follow "may" or "to"."""

    text: str
    imperative: bool = False
    caused: str = ""  # as it follows "have", where another player acts


def clause(instruction: Instruction, voice: Voice) -> Clause:
    if isinstance(instruction, on_units.OnUnits):
        return units.clause(instruction, voice)
    if isinstance(instruction, on_cards.OnCards):
        return _on_cards(instruction, voice)
    if isinstance(instruction, on_players.OnPlayers):
        return _on_players(instruction, voice)
    if isinstance(instruction, on_the_chain.OnTheChain):
        return _on_the_chain(instruction, voice)
    if isinstance(instruction, on_tokens.OnTokens):
        return _on_tokens(instruction, voice)
    if isinstance(instruction, on_equipment.OnEquipment):
        return _on_equipment(instruction, voice)
    if isinstance(instruction, Structure):
        return structure.clause(instruction, voice)
    return one_offs.clause(instruction, voice)


def _on_cards(instruction: on_cards.OnCards, voice: Voice) -> Clause:
    act = partial(order, voice)
    on = partial(acted_on, voice=voice)
    match instruction:
        case on_cards.TopOrBottom():
            owner = f"the owner of {on(instruction.top_or_bottom)}"
            return Clause(f"{owner} puts it on the top or bottom of their Main Deck")
        case on_cards.Banish() | on_cards.Recycle():
            return act(instruction.key, on(getattr(instruction, instruction.key)))
        case on_cards.Draw(draw=number, player=who):
            if isinstance(number, Selector):
                return act("draw", on(number), who=who)
            cards = amounts.so_much(number, "card" if number == 1 else "cards", voice)
            return act("draw", cards, who=who)
        case on_cards.Discard(discard=which, player=who):
            cards = counted(which, "card") if isinstance(which, int) else on(which)
            voice.that = "the discarded card"
            return act("discard", cards, who=who)
        case on_cards.Burn(player=who):
            voice.it, voice.that = "it" if instruction.burn == 1 else "them", "the burned card"
            return act("burn", counted(instruction.burn, "card"), who=who)
        case on_cards.ReturnToHand(return_to_hand=objects):
            many = nouns.is_many(objects, voice)
            hand = "their owners' hands" if many else "its owner's hand"
            return act("return", on(objects), "to", hand)
        case on_cards.Look():
            voice.see("the cards looked at", only_one=instruction.look == 1)
            return act("look at", top(instruction.look, voice.your))
        case on_cards.Reveal(player=who):
            if not isinstance(instruction.reveal, int):
                return act("reveal", on(instruction.reveal), who=who)
            voice.see("the revealed cards", only_one=instruction.reveal == 1)
            deck_of = instruction.deck_of
            whose = possessive(voice.player(deck_of)) if deck_of else own(who, voice)
            return act("reveal", top(instruction.reveal, whose), who=who)
        case on_cards.RevealHand(reveal_hand=who):
            voice.see("the revealed cards")
            return act("reveal", own(who, voice), "hand", who=who)
        case on_cards.RevealUntil():
            wanted = nouns.objects(instruction.reveal_until, voice)
            voice.see("the revealed cards")
            voice.take_some_seen()
            voice.it = "it"
            return act(
                "reveal cards from the top of", voice.your, f"Main Deck until {wanted} appears"
            )
        case on_cards.Predict(predict=who, count=many) if not isinstance(many, int):
            return act("predict", amounts.so_much(many, "a number of cards", voice), who=who)
        case on_cards.Predict(predict=who, count=int(number)) if number != 1:
            cards = top(number, own(who, voice))
            return act(
                "predict", f"{number} (look at {cards}, recycle any and reorder the rest)", who=who
            )
        case on_cards.Predict(predict=who):
            cards = top(1, own(who, voice))
            return act("predict", f"(look at {cards}, with the option to recycle it)", who=who)
        case on_cards.BanishTop():
            voice.it = "it" if instruction.banish_top == 1 else "them"
            voice.that = "the banished card"
            return act("banish", top(instruction.banish_top, voice.your))
        case on_cards.NameA():
            return act("name", indefinite(spoken(instruction.name_a)))
        case on_cards.PutInTrash():
            return act("put", on(instruction.put_in_trash), "into the trash")
    assert_never(instruction)


def _on_players(instruction: on_players.OnPlayers, voice: Voice) -> Clause:
    act = partial(order, voice)
    match instruction:
        case on_players.GainXp():
            return act("gain", amounts.so_much(instruction.gain_xp, "XP", voice))
        case on_players.SpendXp():
            return act("spend", f"{instruction.spend_xp} XP")
        case on_players.Add():
            only = instruction.only_for and nouns.described(instruction.only_for, voice, many=True)
            if instruction.or_abilities:
                only = f"{only or 'cards'} or their activated abilities"
            return act(
                "add",
                amounts.price(instruction.add, voice),
                only and f"(only to play {only})",
                instruction.only_in_showdowns and "(only to spend during showdowns)",
            )
        case on_players.Pay():
            return act("pay", amounts.price(instruction.pay, voice))
        case on_players.PayAnyAmount():
            each = amounts.price(instruction.pay_any_amount, voice)
            return act("pay", each, "any number of times")
        case on_players.Channel(channel=number, player=who):
            runes = amounts.so_much(number, "rune" if number == 1 else "runes", voice)
            return act("channel", runes, instruction.exhausted and "exhausted", who=who)
        case on_players.GainPoints(player=who):
            return act("gain", counted(instruction.gain_points, "point"), who=who)
        case on_players.Win(win=who):
            return act("win the game", who=who)
        case on_players.TakeTurn(take_turn=who):
            return act("take an additional turn after this one", who=who)
    assert_never(instruction)


def _on_the_chain(instruction: on_the_chain.OnTheChain, voice: Voice) -> Clause:
    act = partial(order, voice)
    on = partial(acted_on, voice=voice)
    match instruction:
        case on_the_chain.Counter():
            fate = ", which goes to its owner's hand instead of their trash" * instruction.to_hand
            return act("counter", on(instruction.counter) + fate)
        case on_the_chain.MakeNewChoices():
            return act("make new choices for", on(instruction.make_new_choices))
        case on_the_chain.Play():
            return _play(instruction, voice)
        case on_the_chain.PlayToken(count=count, to=to):
            state = (instruction.ready and "ready", instruction.exhausted and "exhausted")
            token = phrase(*state, instruction.play_token, "token")
            alike = instruction.together and "(all to the same place)"
            where = phrase(to and nouns.place("to", to, voice), alike)
            voice.it = "it" if count == 1 else "them"
            tokens = indefinite(token) if count == 1 else amounts.so_much(count, f"{token}s", voice)
            return act("play", tokens, where)
    assert_never(instruction)


def _on_tokens(instruction: on_tokens.OnTokens, voice: Voice) -> Clause:
    act = partial(order, voice)
    match instruction:
        case on_tokens.BecomeCopy():
            copies = voice.reference(instruction.become_copy)
            original = nouns.objects(instruction.of, voice)
            return act("make", copies, "copies of" if copies == "them" else "a copy of", original)
        case on_tokens.ReplaceBattlefield(replace_battlefield=where):
            token = indefinite(f"{instruction.with_} token")
            return act("replace the battlefield", nouns.place("at", where, voice), "with", token)
        case on_tokens.SwapBack(swap_back=where):
            place = nouns.place("at", where, voice)
            return act("swap the battlefield", place, "back for the one that it replaced")
    assert_never(instruction)


def _on_equipment(instruction: on_equipment.OnEquipment, voice: Voice) -> Clause:
    act = partial(order, voice)
    on = partial(acted_on, voice=voice)
    match instruction:
        case on_equipment.Detach():
            return act("detach", on(instruction.detach))
        case on_equipment.PayToEquip(discount=discount):
            less = discount and f"(less {amounts.price(discount, voice)})"
            equipment = on(instruction.pay_to_equip)
            return act("pay the Equip cost of", equipment, less, "to attach it to", voice.me)
    assert_never(instruction)


def order(voice: Voice, verb: str, *parts: object, who: Who = Person.YOU) -> Clause:
    """An order where "you" act, and otherwise a statement about the player who does."""
    rest = phrase(*parts)
    if who is Person.YOU:
        voice.doer = ""
        return Clause(phrase(third_person(verb) if voice.conjugated else verb, rest), True)
    voice.doer = "they"
    actor = voice.actor(who)
    return Clause(phrase(actor, third_person(verb), rest), caused=phrase(actor, verb, rest))


def acted_on(selector: Selector, voice: Voice) -> str:
    """The objects of an instruction, which the next one calls "it" or "them"."""
    text = nouns.objects(selector, voice)
    voice.it = "them" if nouns.is_many(selector, voice) else "it"
    if isinstance(selector, Filter):
        voice.that = f"that {nouns.kind(selector)}"
    elif selector is not Reference.IT:
        voice.that = text
    if isinstance(selector, Filter) and selector.among is Reference.SEEN:
        voice.take_some_seen()
    return text


def own(who: Who, voice: Voice) -> str:
    return voice.your if who is Person.YOU else "their"


def top(number: int, whose: str) -> str:
    return f"the top {'card' if number == 1 else counted(number, 'card')} of {whose} Main Deck"


def _play(play: on_the_chain.Play, voice: Voice) -> Clause:
    is_unit = isinstance(play.play, Filter) and play.play.kinds == (Kind.UNIT,)
    proviso = not is_unit and "if it is a unit"
    terms = (
        play.to and phrase(nouns.place("to", play.to, voice), proviso),
        play.from_ and f"provided that it is {nouns.zone(play.from_, None, voice)}",
        play.also_to and phrase("which may be", nouns.place("to", play.also_to, voice), proviso),
        play.ignoring and IGNORING[play.ignoring],
        play.for_ and f"paying {amounts.price(play.for_, voice)} in place of its cost",
        play.discount and f"with its cost reduced by {amounts.price(play.discount, voice)}",
    )
    rest = ", ".join([acted_on(play.play, voice), *(term for term in terms if term)])
    for fate, is_so in (("banished", play.then_banish), ("recycled", play.then_recycle)):
        rest += f" (it is {fate} when it leaves the chain, even if countered)" if is_so else ""
    return order(voice, "play", rest, who=play.player)
