"""The triggered abilities that keywords stand for."""

from __future__ import annotations

from dataclasses import replace
from functools import cache

from judge.games.magic.instructions import (
    Counter,
    Counters,
    LoseLife,
    Poison,
    Renown,
    Revive,
    Sacrifice,
    Untap,
)
from judge.games.magic.keywords import Phrase, Word, word_of
from judge.games.magic.language import Attacking, Create, Effect, Later, Offer, Time, Triggered
from judge.games.magic.lasting import Act, End, Modify, Must
from judge.games.magic.occasions import When
from judge.games.magic.selectors import Counted, Each, Kind, Quantity, Ref, Some, Target, That, Who
from judge.games.magic.terms import Color, Comparison, Keyword, Mana

CREATURE = (Kind.CREATURE,)
# The rules whose names are not the keywords' own.
RULES: dict[object, str] = {Keyword.BATTLE_CRY: "battle-cry"}


def rule_of(keyword: Keyword | Phrase) -> str:
    return RULES.get(keyword, str(word_of(keyword)))


@cache
def abilities_of(keyword: Keyword | Phrase) -> tuple[Triggered, ...]:
    if not isinstance(keyword, Phrase):
        return (PLAIN[keyword],) if keyword in PLAIN else ()
    if keyword.word is Word.WARD:
        return (_ward(keyword.amount, is_life=keyword.text.endswith("life")),)
    if keyword.word is Word.RENOWN:
        renown = (Renown(renown=keyword.amount),)
        return (Triggered(when=When.HITS_PLAYER, if_=That.IS_NOT_RENOWNED, do=renown),)
    return _numbered(keyword.word, keyword.amount)


def _ward(amount: int, *, is_life: bool) -> Triggered:
    mana, life = Mana(generic=amount * (not is_life)), amount * is_life
    offer = Offer(offer=Who.OPPONENT, pay=mana, life=life, otherwise=(Counter(counter=True),))
    opponent = Each(each=(Kind.PLAYER,), controller=Who.OPPONENT)
    return Triggered(when=When.BECOMES_TARGET, other=opponent, do=(offer,))


def _sacrifice(time: Time, whom: Ref) -> Later:
    return Later(at=time, do=(Sacrifice(sacrifice=whom),))


def _pump(power: int, toughness: int, whom: Ref | Each = Ref.SELF) -> tuple[Effect, ...]:
    return (Modify(modify=whom, power=power, toughness=toughness),)


def _numbered(word: Word | None, number: int) -> tuple[Triggered, ...]:
    blockers = Each(each=CREATURE, that=That.IS_BLOCKING_THIS)
    rampage = Modify(modify=Ref.SELF, power=number, toughness=number, for_each=blockers, beyond=1)
    defender = Who.DEFENDING_PLAYER
    tokens = Create(create="Spirit", power=1, toughness=1, count=number)
    spirits = replace(tokens, colors=(Color.WHITE, Color.BLACK), keywords=(Keyword.FLYING,))
    warriors = replace(
        tokens, create="Warrior", colors=(Color.RED,), tapped=True, attacking=Attacking.ANYTHING
    )
    table: dict[Word | None, dict[When, tuple[Effect, ...]]] = {
        Word.AFFLICT: {When.BECOMES_BLOCKED: (LoseLife(lose_life=number, who=defender),)},
        Word.AFTERLIFE: {When.DIES: (spirits,)},
        Word.ANNIHILATOR: {When.ATTACKS: (Sacrifice(sacrifice=defender, count=number),)},
        Word.BUSHIDO: dict.fromkeys((When.BLOCKS, When.BECOMES_BLOCKED), _pump(number, number)),
        Word.FRENZY: {When.IS_UNBLOCKED: _pump(number, 0)},
        Word.MOBILIZE: {When.ATTACKS: (warriors, _sacrifice(Time.END_STEP, Ref.IT))},
        Word.POISONOUS: {When.HITS_PLAYER: (Poison(poison=Ref.OTHER, count=number),)},
        Word.RAMPAGE: {When.BECOMES_BLOCKED: (rampage,)},
    }
    return tuple(Triggered(when=when, do=do) for when, do in table.get(word, {}).items())


_WEAKER = Target(target=CREATURE, that=That.IS_ATTACKING, power=Comparison(most=-1, relative=True))
_STRONGER = Some(some=CREATURE, that=That.IS_ATTACKING, power=Comparison(least=1, relative=True))
_PROVOKED = Target(target=CREATURE, controller=Who.DEFENDING_PLAYER)
PLAIN = {
    Keyword.BATTLE_CRY: Triggered(
        when=When.ATTACKS, do=_pump(1, 0, Each(each=CREATURE, that=That.IS_ATTACKING, other=True))
    ),
    Keyword.DECAYED: Triggered(when=When.ATTACKS, do=(_sacrifice(Time.END_OF_COMBAT, Ref.SELF),)),
    Keyword.DETHRONE: Triggered(
        when=When.ATTACKS,
        other=Each(each=(Kind.PLAYER,)),
        while_=Counted(
            count=Quantity.LIFE,
            of=Who.DEFENDING_PLAYER,
            number=Comparison(least=0, relative=True),
            this=Counted(count=Quantity.LIFE, of=Who.YOU),
        ),
        do=(Counters(counters=1, to=Ref.SELF),),
    ),
    Keyword.EXALTED: Triggered(
        when=When.ATTACKS_ALONE, who=Each(each=CREATURE, controller=Who.YOU), do=_pump(1, 1, Ref.IT)
    ),
    Keyword.FLANKING: Triggered(
        when=When.BLOCKED_BY_A_CREATURE,
        other=Each(each=CREATURE, without=(Keyword.FLANKING,)),
        do=_pump(-1, -1, Ref.OTHER),
    ),
    Keyword.MELEE: Triggered(
        when=When.ATTACKS,
        while_=Some(some=CREATURE, that=That.IS_ATTACKING_A_PLAYER),
        do=_pump(1, 1),
    ),
    Keyword.MENTOR: Triggered(when=When.ATTACKS, do=(Counters(counters=1, to=_WEAKER),)),
    # With two players there is no other opponent for a copy to attack.
    Keyword.MYRIAD: Triggered(when=When.ATTACKS),
    Keyword.PERSIST: Triggered(when=When.DIES, if_=That.HAS_NO_MINUS, do=(Revive(revive=-1),)),
    Keyword.PROVOKE: Triggered(
        when=When.ATTACKS,
        may=True,
        do=(
            Must(must=(Act.BLOCK,), who=_PROVOKED, what=(Ref.SELF,), until=End.OF_COMBAT),
            Untap(untap=Ref.IT),
        ),
    ),
    Keyword.PROWESS: Triggered(when=When.YOU_CAST_NONCREATURE, do=_pump(1, 1)),
    Keyword.TRAINING: Triggered(
        when=When.ATTACKS, while_=_STRONGER, do=(Counters(counters=1, to=Ref.SELF),)
    ),
    Keyword.UNDYING: Triggered(when=When.DIES, if_=That.HAS_NO_PLUS, do=(Revive(revive=1),)),
}
