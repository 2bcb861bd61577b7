"""Instructions that act on units, in English."""

from __future__ import annotations

from functools import partial
from typing import assert_never

from judge.games.riftbound.english import abilities, amounts, clauses, nouns
from judge.games.riftbound.english.grammar import phrase, sentence
from judge.games.riftbound.english.voice import Voice
from judge.games.riftbound.language.instructions import on_units as word
from judge.games.riftbound.language.selectors import Choice, Filter, Pick, Selector
from judge.games.riftbound.language.terms import Place
from judge.names import series


def clause(instruction: word.OnUnits, voice: Voice) -> clauses.Clause:
    act = partial(clauses.order, voice)
    on = partial(clauses.acted_on, voice=voice)
    match instruction:
        case word.Choose(choose=Pick() as pick):
            return act("pick", on(pick).replace(f" of {voice.your} choice", ""))
        case (
            word.Buff()
            | word.Choose()
            | word.Disempower()
            | word.Empower()
            | word.Exhaust()
            | word.Heal()
            | word.Kill()
            | word.Ready()
            | word.Recall()
            | word.Stun()
        ):
            return act(instruction.key, on(getattr(instruction, instruction.key)))
        case word.Deal():
            return _deal(instruction, voice)
        case word.TradeDamage():
            pair = _pair(instruction.trade_damage, instruction.with_, voice)
            return clauses.Clause(f"{pair} each deal their Might in damage to the other")
        case word.SpendBuff():
            buffs = "one or more buffs each" if instruction.several_each else "a buff"
            return act("spend", buffs, "from", on(instruction.spend_buff))
        case word.Give():
            return _give(instruction, voice)
        case word.DoubleMight():
            return act(
                "double the Might of",
                on(instruction.double_might),
                clauses.DURATIONS[instruction.for_],
            )
        case word.Move(to=to):
            where = None if to is Place.ANYWHERE else nouns.place("to", to, voice)
            return act("move", on(instruction.move), where, who=instruction.player)
        case word.SwapLocations():
            pair = _pair(instruction.swap_locations, instruction.with_, voice)
            return act("move", pair, "each to where the other was")
        case word.Attach():
            return act("attach", on(instruction.attach), "to", on(instruction.to))
        case word.SwapMight():
            return act("swap the Might of", on(instruction.swap_might), "this turn")
        case word.LoseControl():
            return act("lose control of", on(instruction.lose_control))
        case word.TakeControl():
            until = instruction.until_i_leave and f"until {voice.me} leaves the board"
            return act(
                "take control of", on(instruction.take_control), until, who=instruction.player
            )
    assert_never(instruction)


def _pair(one: Selector, other: Selector, voice: Voice) -> str:
    text = f"{nouns.objects(one, voice)} and {nouns.objects(other, voice)}"
    voice.it = "them"
    return text


def _deal(deal: word.Deal, voice: Voice) -> clauses.Clause:
    dealer = deal.by and voice.reference(deal.by)
    damage = amounts.so_much(deal.deal, "damage", voice)
    each = isinstance(deal.to, Choice) and nouns.is_many(deal.to, voice)
    how = "split among" if deal.split else "to each of" if each else "to"
    rest = phrase(damage, how, clauses.acted_on(deal.to, voice))
    return (
        clauses.Clause(f"{dealer} deals {rest}") if dealer else clauses.order(voice, "deal", rest)
    )


def _give(give: word.Give, voice: Voice) -> clauses.Clause:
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
    time = f"({clauses.DURATIONS[give.for_]})" if is_long else clauses.DURATIONS[give.for_]
    receiver, gift = clauses.acted_on(give.give, voice), phrase(series(gifts) or "nothing", worth)
    # Two keywords side by side would run together.
    is_named_last = isinstance(give.give, Filter) and (
        give.give.keyword or give.give.without_keyword
    )
    rest = phrase(gift, "to", receiver, time) if is_named_last else phrase(receiver, gift, time)
    return clauses.order(voice, "give", rest)
