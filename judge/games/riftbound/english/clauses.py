"""Single instructions in English."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import assert_never

from judge.games.riftbound.english import abilities, amounts, nouns, structure
from judge.games.riftbound.english.grammar import (
    counted,
    indefinite,
    phrase,
    sentence,
    spoken,
    third_person,
)
from judge.games.riftbound.english.voice import Voice
from judge.games.riftbound.language import instructions as word
from judge.games.riftbound.language import one_offs
from judge.games.riftbound.language.selectors import Choice, Pick, Selector, Who
from judge.games.riftbound.language.terms import Duration, Person, Place
from judge.names import series

DURATIONS = {
    Duration.THIS_TURN: "this turn",
    Duration.THIS_COMBAT: "this combat",
    Duration.UNTIL_YOUR_ENDING_PHASE: "until your next Ending Phase",
    Duration.INDEFINITELY: "with no time limit",
}
IGNORING = {
    word.Ignoring.COST: "ignoring its cost",
    word.Ignoring.ALL_COSTS: "ignoring every cost, additional ones included",
    word.Ignoring.ENERGY: "ignoring its Energy cost",
    word.Ignoring.POWER: "ignoring its Power cost",
}


@dataclass(frozen=True)
class Clause:
    """An instruction with no capital or stop. An `imperative` one can follow "may" or "to"."""

    text: str
    imperative: bool = False


def clause(instruction: word.Instruction, voice: Voice) -> Clause:
    def act(verb: str, *rest: object, who: Who = Person.YOU) -> Clause:
        return acting(who, verb, phrase(*rest), voice)

    def on(selector: Selector) -> str:
        return acted_on(selector, voice)

    match instruction:
        case word.Counter(to_hand=True):
            return act(
                "counter",
                f"{on(instruction.counter)}, which goes to its owner's hand instead of their trash",
            )
        case word.TopOrBottom():
            owner = f"the owner of {on(instruction.top_or_bottom)}"
            return Clause(f"{owner} puts it on the top or bottom of their Main Deck")
        case word.Choose(choose=Pick() as pick):
            return act("pick", on(pick).replace(f" of {voice.your} choice", ""))
        case (
            word.Banish()
            | word.Buff()
            | word.Choose()
            | word.Counter()
            | word.Detach()
            | word.Disempower()
            | word.Empower()
            | word.Exhaust()
            | word.Heal()
            | word.Kill()
            | word.Ready()
            | word.Recall()
            | word.Recycle()
            | word.Stun()
        ):
            return act(instruction.key, on(getattr(instruction, instruction.key)))
        case word.Deal():
            return _deal(instruction, voice)
        case word.TradeDamage():
            pair = _pair(instruction.trade_damage, instruction.with_, voice)
            return Clause(f"{pair} each deal their Might in damage to the other")
        case word.SpendBuff():
            buffs = "one or more buffs each" if instruction.several_each else "a buff"
            return act("spend", buffs, "from", on(instruction.spend_buff))
        case word.Give():
            return _give(instruction, voice)
        case word.DoubleMight():
            return act(
                "double the Might of", on(instruction.double_might), DURATIONS[instruction.for_]
            )
        case word.Move(to=to):
            where = None if to is Place.ANYWHERE else nouns.place("to", to, voice)
            return act("move", on(instruction.move), where, who=instruction.player)
        case word.SwapLocations():
            pair = _pair(instruction.swap_locations, instruction.with_, voice)
            return act("move", pair, "each to where the other was")
        case word.Attach():
            return act("attach", on(instruction.attach), "to", on(instruction.to))
        case word.BecomeCopy():
            copies, original = (
                voice.reference(instruction.become_copy),
                nouns.objects(instruction.of, voice),
            )
            return act("make", copies, "copies of" if copies == "them" else "a copy of", original)
        case word.ReplaceBattlefield(replace_battlefield=where):
            token = indefinite(f"{instruction.with_} token")
            return act("replace the battlefield", nouns.place("at", where, voice), "with", token)
        case word.SwapBack(swap_back=where):
            return act(
                "swap the battlefield",
                nouns.place("at", where, voice),
                "back for the one that it replaced",
            )
        case word.PayToEquip(discount=discount):
            less = discount and f"(less {amounts.price(discount, voice)})"
            equipment = on(instruction.pay_to_equip)
            return act("pay the Equip cost of", equipment, less, "to attach it to", voice.me)
        case word.SwapMight():
            return act("swap the Might of", on(instruction.swap_might), "this turn")
        case word.LoseControl():
            return act("lose control of", on(instruction.lose_control))
        case word.TakeControl():
            until = instruction.until_i_leave and f"until {voice.me} leaves the board"
            return act(
                "take control of", on(instruction.take_control), until, who=instruction.player
            )
        case word.MakeNewChoices():
            return act("make new choices for", on(instruction.make_new_choices))
        case word.Draw(draw=number, player=who):
            if isinstance(number, Selector):
                return act("draw", on(number), who=who)
            cards = amounts.so_much(number, "card" if number == 1 else "cards", voice)
            return act("draw", cards, who=who)
        case word.Discard(discard=which, player=who):
            cards = counted(which, "card") if isinstance(which, int) else on(which)
            return act("discard", cards, who=who)
        case word.Burn(player=who):
            voice.it = "it" if instruction.burn == 1 else "them"
            return act("burn", counted(instruction.burn, "card"), who=who)
        case word.ReturnToHand(return_to_hand=objects):
            many = nouns.is_many(objects, voice)
            hand = "their owners' hands" if many else "its owner's hand"
            return act("return", on(objects), "to", hand)
        case word.Look():
            voice.seen = "the cards looked at"
            return act("look at", _top(instruction.look, voice.your))
        case word.Reveal(player=who):
            if not isinstance(instruction.reveal, int):
                return act("reveal", on(instruction.reveal), who=who)
            voice.seen = "the revealed cards"
            return act("reveal", _top(instruction.reveal, _own(who, voice)), who=who)
        case word.RevealHand(reveal_hand=who):
            voice.seen = "the revealed cards"
            return act("reveal", _own(who, voice), "hand", who=who)
        case word.RevealUntil():
            wanted = nouns.objects(instruction.reveal_until, voice)
            voice.seen, voice.it = "the revealed cards", "it"
            return act(
                "reveal cards from the top of", voice.your, f"Main Deck until {wanted} appears"
            )
        case word.GainXp():
            return act("gain", amounts.so_much(instruction.gain_xp, "XP", voice))
        case word.SpendXp():
            return act("spend", f"{instruction.spend_xp} XP")
        case word.Predict(predict=who, count=many) if not isinstance(many, int):
            return act("predict", amounts.so_much(many, "a number of cards", voice), who=who)
        case word.Predict(predict=who, count=int(number)) if number != 1:
            top = _top(number, _own(who, voice))
            return act(
                "predict", f"{number} (look at {top}, recycle any and reorder the rest)", who=who
            )
        case word.Predict(predict=who):
            top = _top(1, _own(who, voice))
            return act("predict", f"(look at {top}, with the option to recycle it)", who=who)
        case word.Play():
            return _play(instruction, voice)
        case word.PlayToken(count=count, to=to):
            state = (instruction.ready and "ready", instruction.exhausted and "exhausted")
            token = phrase(*state, instruction.play_token, "token")
            alike = instruction.together and "(all to the same place)"
            where = phrase(to and nouns.place("to", to, voice), alike)
            voice.it = "it" if count == 1 else "them"
            tokens = indefinite(token) if count == 1 else amounts.so_much(count, f"{token}s", voice)
            return act("play", tokens, where)
        case word.BanishTop():
            voice.it = "it" if instruction.banish_top == 1 else "them"
            return act("banish", _top(instruction.banish_top, voice.your))
        case word.Animate():
            until = "until this ability targets another"
            return act(
                "make",
                on(instruction.animate),
                f"a unit too, with its Energy cost as Might, {until}",
            )
        case word.Add():
            only = instruction.only_for and nouns.described(instruction.only_for, voice, many=True)
            if instruction.or_abilities:
                only = f"{only or 'cards'} or their activated abilities"
            return act(
                "add",
                amounts.price(instruction.add, voice),
                only and f"(only to play {only})",
                instruction.only_in_showdowns and "(only to spend during showdowns)",
            )
        case word.Pay():
            return act("pay", amounts.price(instruction.pay, voice))
        case word.PayAnyAmount():
            each = amounts.price(instruction.pay_any_amount, voice)
            return act("pay", each, "any number of times")
        case word.Channel(channel=number, player=who):
            runes = amounts.so_much(number, "rune" if number == 1 else "runes", voice)
            return act("channel", runes, instruction.exhausted and "exhausted", who=who)
        case word.GainPoints(player=who):
            return act("gain", counted(instruction.gain_points, "point"), who=who)
        case word.NameA():
            return act("name", indefinite(spoken(instruction.name_a)))
        case word.Win(win=who):
            return act("win the game", who=who)
        case word.ActivateConquerEffects():
            return act("activate the conquer effects of", on(instruction.activate_conquer_effects))
        case word.Either():
            return structure.either(instruction, voice)
        case one_offs.GuessTopCard(guess_top_card=who):
            result = f"recycle it if it has that type, and otherwise {voice.you} draw it"
            return act(
                "guess", f"a card type; reveal {_top(1, voice.your)};", voice.you, result, who=who
            )
        case one_offs.RevealCheapest(reveal_cheapest=who):
            voice.seen = "the revealed cards"
            voice.it = (
                f"the card that {voice.player(who)} revealed, if it has the lowest Energy cost"
            )
            return Clause(
                f"{voice.player(who)} and the other player each reveal {_top(1, 'their')}"
            )
        case one_offs.PlayBack(play_back=units):
            how = "to where it was or to their base, ignoring its cost"
            return Clause(f"the owner of {voice.reference(units)} plays it {how}, and so for each")
        case one_offs.AddLegend(add_legend=who):
            legend = f"one of the legends chosen with {_own(who, voice)} deck to the Legend Zone"
            return act("add", legend, f"while {voice.me} is on the board", who=who)
        case one_offs.RecycleAllBut(recycle_all_but=picks):
            kept = series(nouns.objects(pick, Voice(voice.me, you="they")) for pick in picks)
            kept = kept.replace(" of their choice", "")
            return Clause(f"each player picks {kept}, and the rest are recycled")
        case one_offs.ReturnToChampionZone(return_to_champion_zone=card):
            return act("return", on(card), "to its owner's Champion Zone, if that is empty")
        case one_offs.KillAllBut(kill_all_but=pick):
            kept = nouns.objects(pick, replace(voice, you="they"))
            return Clause(f"each player picks {kept}, and all the rest are killed")
        case word.PutInTrash():
            return act("put", on(instruction.put_in_trash), "into the trash")
        case word.ChoosePlayer():
            then = structure.inner(instruction.choose_player, voice).text
            return act(
                "choose target",
                "opponent," if instruction.opponent else "player,",
                "and then",
                then,
            )
        case one_offs.LookAtFacedown(look_at_facedown=who):
            return act("look at the facedown cards of", voice.player(who))
        case one_offs.PlayAgain(play_again=who):
            again = f"{voice.me} again for {amounts.price(instruction.for_, voice)}"
            bonus = "1 Bonus Damage for each time that it has dealt damage this turn"
            return Clause(f"{voice.player(who)} may play {again}, with {bonus}")
        case one_offs.RevealTopRune(reveal_top_rune=who):
            voice.it = "it"
            return act("reveal the top rune of", _own(who, voice), "Rune Deck", who=who)
        case word.TakeTurn(take_turn=who):
            return act("take an additional turn after this one", who=who)
        case word.May() | word.If() | word.ChooseOne() | word.ChooseTwo():
            return structure.optional(instruction, voice)
        case word.EachPlayer() | word.Have() | word.DoThis() | word.Delay():
            return structure.set_apart(instruction, voice)
    assert_never(instruction)


def acting(who: Who, verb: str, rest: str, voice: Voice) -> Clause:
    """An order where "you" act, and otherwise a statement about the player who does."""
    if who is Person.YOU:
        return Clause(phrase(third_person(verb) if voice.conjugated else verb, rest), True)
    return Clause(phrase(voice.player(who), third_person(verb), rest))


def acted_on(selector: Selector, voice: Voice) -> str:
    """The objects of an instruction, which the next one calls "it" or "them"."""
    text = nouns.objects(selector, voice)
    voice.it = "them" if nouns.is_many(selector, voice) else "it"
    return text


def _pair(one: Selector, other: Selector, voice: Voice) -> str:
    text = f"{nouns.objects(one, voice)} and {nouns.objects(other, voice)}"
    voice.it = "them"
    return text


def _own(who: Who, voice: Voice) -> str:
    return voice.your if who is Person.YOU else "their"


def _top(number: int, whose: str) -> str:
    return f"the top {'card' if number == 1 else counted(number, 'card')} of {whose} Main Deck"


def _deal(deal: word.Deal, voice: Voice) -> Clause:
    dealer = deal.by and voice.reference(deal.by)
    damage = amounts.so_much(deal.deal, "damage", voice)
    each = isinstance(deal.to, Choice) and nouns.is_many(deal.to, voice)
    how = "split among" if deal.split else "to each of" if each else "to"
    rest = phrase(damage, how, acted_on(deal.to, voice))
    return Clause(f"{dealer} deals {rest}") if dealer else acting(Person.YOU, "deal", rest, voice)


def _give(give: word.Give, voice: Voice) -> Clause:
    gifts = [] if give.might is None else [amounts.might_change(give.might, give.minimum, voice)]
    if give.might_up_to is not None:
        gifts.append(f"enough Might to reach {amounts.amount(give.might_up_to, voice)}")
    gifts += map(amounts.keyword, give.keywords)
    if give.base_might is not None:
        gifts.append(f"a base Might of {amounts.amount(give.base_might, voice)}")
    lent = Voice("this object", voice.domains)
    gifts += (f'"{sentence(abilities.ability(one, lent))}"' for one in give.text)
    worth = amounts.valued(give.value, voice)
    if give.keywords_of:
        gifts.append(f"the keywords of {voice.reference(give.keywords_of)}")
    # After a long amount, a bare "this turn" would seem to belong to that amount.
    is_long = not all(
        isinstance(one, int | None) for one in (give.might, give.might_up_to, give.value)
    )
    time = f"({DURATIONS[give.for_]})" if is_long else DURATIONS[give.for_]
    rest = phrase(acted_on(give.give, voice), series(gifts) or "nothing", worth, time)
    return acting(Person.YOU, "give", rest, voice)


def _play(play: word.Play, voice: Voice) -> Clause:

    terms = (
        play.to and f"{nouns.place('to', play.to, voice)} if it is a unit",
        play.from_ and f"provided that it is {nouns.zone(play.from_, None, voice)}",
        play.also_to and f"which may be {nouns.place('to', play.also_to, voice)} if it is a unit",
        play.ignoring and IGNORING[play.ignoring],
        play.for_ and f"paying {amounts.price(play.for_, voice)} in place of its cost",
        play.discount and f"with its cost reduced by {amounts.price(play.discount, voice)}",
        play.then_banish and "and banish it however it leaves the chain",
        play.then_recycle and "and recycle it however it leaves the chain",
    )
    rest = ", ".join([acted_on(play.play, voice), *(term for term in terms if term)])
    return acting(play.player, "play", rest, voice)
