"""Passive abilities in English."""

from __future__ import annotations

from typing import assert_never

from judge.games.riftbound.english import abilities, amounts, clauses, nouns, occasions, structure
from judge.games.riftbound.english.grammar import (
    agreeing,
    capital,
    counted,
    ordinal,
    phrase,
    possessive,
)
from judge.games.riftbound.english.voice import Voice
from judge.games.riftbound.language import abilities as word
from judge.games.riftbound.language.selectors import Filter, Scope
from judge.games.riftbound.language.terms import Reference
from judge.names import series

Passive = (
    word.Grant
    | word.EnterReady
    | word.EnterExhausted
    | word.PlayTo
    | word.PlayInstead
    | word.SkipAwaken
    | word.MayPlay
    | word.PlayWith
    | word.MoveCost
    | word.ChannelMore
    | word.Discount
    | word.BonusDamage
    | word.PreventDamage
    | word.CannotMove
    | word.CannotPlay
    | word.CannotTakeDamage
    | word.CannotReady
    | word.CannotReveal
    | word.PlayOnlyTo
    | word.HideFor
    | word.ExtraFacedown
    | word.AnyNumberOfBuffs
    | word.TriggerAgain
    | word.BorrowAbilities
    | word.VictoryScore
    | word.MaxEmpowered
    | word.Flow
    | word.PlayFromTrash
    | word.MoveFromAnywhere
    | word.AddBattlefield
    | word.CannotBeCountered
    | word.IgnoreTank
    | word.SkipDrawPhase
    | word.ChannelLimit
    | word.BanishInsteadOfTrash
    | word.DrawInsteadOfPoint
    | word.DeepenMightLoss
    | word.RepeatForItsCost
    | word.CostIncrease
    | word.AbilityDiscount
    | word.IgnoreDeflect
    | word.PayToPlayHere
    | word.AlternativeCost
    | word.AnyDamageKills
    | word.NameTag
    | word.CopyTextOfWearer
    | word.Interchange
    | word.LookBeforeRevealing
    | word.CannotGainPoints
    | word.CannotScore
    | word.CannotPlayTo
    | word.PlayIgnoring
    | word.AddMore
    | word.CannotBeChosen
    | word.NoCombatDamage
    | word.DoubleDamage
    | word.ExtraToken
    | word.SuspendTemporary
    | word.PreventNext
    | word.CopyAsAttached
)
COST_PARTS = {
    None: "the cost",
    word.CostPart.OPTIONAL_COSTS: "each optional additional cost",
    word.CostPart.REPEAT_COSTS: "each Repeat cost",
}


def passive(text: Passive, voice: Voice) -> str:
    def stating(scope: Scope, verb: str, *rest: object) -> str:
        many = isinstance(scope, Filter) or nouns.is_many(scope, voice)
        return phrase(_every(scope, voice), agreeing(verb, many=many), *rest)

    match text:
        case word.Grant():
            return stating(
                text.grant,
                "have",
                _granted(text, voice),
                amounts.valued(text.value, voice),
                text.unless_already and "unless they have it already",
            )
        case word.EnterReady():
            where = text.at and f"if played {nouns.place('to', text.at, voice)}"
            wish = text.may and f"if {voice.you} so choose"
            result = text.then and f"(and then: {structure.inner(text.then, voice).text})"
            return stating(text.enter_ready, "enter ready", where, wish, result)
        case word.PlayWith():
            return stating(text.of, "have", text.play_with.title(), "while being played")
        case word.MoveCost():
            price, where = amounts.price(text.move_cost, voice), nouns.place("to", text.to, voice)
            what = (
                "for each unit after the first to move several at once"
                if text.per_further_unit
                else "to move one or more units"
            )
            return f"{voice.player(text.player)} must pay {price} {what} {where}"
        case word.ChannelMore():
            extra = counted(text.channel_more, "further rune")
            return f"if {voice.you} would channel runes, {voice.you} also channel {extra} exhausted"
        case word.MayPlay():
            return f"{voice.you} may play {voice.reference(text.may_play)}"
        case word.SkipAwaken():
            return stating(text.skip_awaken, "do not ready in the Awaken Phase")
        case word.PlayInstead():
            token = f"a {text.play_instead} token"
            return f"if {voice.you} would play a unit token, {voice.you} may play {token} instead"
        case word.EnterExhausted():
            return stating(text.enter_exhausted, "enter exhausted")
        case word.PlayTo():
            where = nouns.place("to", text.play_to, voice)
            how = "Ambush" if text.ambush else "be played"
            return (
                f"{_every(text.of, voice)} may also {how} {where}"
                + ", even from facedown" * text.from_facedown
            )
        case word.Discount(minimum=least):
            price = " or ".join(
                amounts.price(one, voice) for one in (text.discount, text.or_) if one
            )
            part = COST_PARTS[text.only]
            floor = f", to a minimum of {least} Energy" if least else ""
            aimed = (
                text.targeting and f"if a player aims it at {nouns.objects(text.targeting, voice)}"
            )
            player = text.by and f"for {voice.player(text.by)}"
            played = phrase(_every(text.of, voice), text.to and nouns.place("to", text.to, voice))
            how = f"{'may be' if text.may else 'is'} reduced by {price}{floor}"
            return phrase(part, player, "to play", played, how, aimed)
        case word.CostIncrease():
            cards = phrase(_every(text.of, voice), text.with_reaction and "with Reaction")
            price = amounts.price(text.cost_increase, voice)
            return f"the cost to play {cards} is increased by {price}"
        case word.AbilityDiscount():
            return _ability_discount(text, voice)
        case word.IgnoreDeflect(ignore_deflect=scope):
            aimed = "whatever targets" if isinstance(scope, Filter) else None
            return phrase("ignore Deflect while paying for", aimed, nouns.objects(scope, voice))
        case word.PayToPlayHere():
            cost = f'{amounts.price(text.pay_to_play_here, voice)} ("{text.name}")'
            units = _every(text.of, voice)
            return f"any player may pay {cost} as an additional cost of {units}, to play one here"
        case word.RepeatForItsCost():
            return stating(text.repeat_for_its_cost, "have Repeat equal to the printed cost")
        case word.BonusDamage():
            return _bonus_damage(text, voice)
        case word.PreventDamage():
            units = _every(text.prevent_damage, voice)
            origin = "any source" if text.any_source else "spells and abilities"
            theirs = text.player and possessive(voice.player(text.player))
            return phrase(f"prevent all damage to {units} from", theirs, origin)
        case word.CannotMove(by=None, by_effects_of=rival) if rival:
            effects = f"{possessive(voice.player(rival))} spells and abilities"
            where = nouns.place("to", text.to, voice)
            return f"{effects} cannot move {_every(text.cannot_move, voice)} {where}"
        case word.CannotMove(by=by) if by:
            where = nouns.place("to", text.to, voice)
            return f"{voice.player(by)} cannot move {_every(text.cannot_move, voice)} {where}"
        case word.CannotMove():
            return stating(text.cannot_move, "cannot move", nouns.place("to", text.to, voice))
        case word.MoveFromAnywhere(move_from_anywhere=to):
            return f"units need no Ganking to move {nouns.place('to', to, voice)}"
        case word.AlternativeCost():
            price = amounts.price(text.alternative_cost, voice)
            source = text.from_trash and f"from {voice.your} trash"
            return phrase(voice.me, "may be played", source, f"for {price} in place of its cost")
        case word.AnyDamageKills():
            units = _every(text.any_damage_kills, voice)
            return f"any damage that {voice.you} have marked on {units} is lethal"
        case word.DoubleDamage():
            return f"all damage to {_every(text.double_damage, voice)} is doubled"
        case word.ExtraToken():
            tokens = f"{_every(text.extra_token, voice)} as tokens"
            offer = f"{voice.you} may add a copy of one"
            return f"once each turn, if {voice.you} would play {tokens}, {offer}"
        case word.SuspendTemporary():
            return f"Temporary does not trigger for {_every(text.suspend_temporary, voice)}"
        case word.NameTag(name_tag=tags):
            tag = phrase(
                "a tag", tags and f"({series(tags, 'or')})", text.gain_it and "for it to gain"
            )
            return f"as {voice.me} is played, name {tag}"
        case word.AddBattlefield(add_battlefield=token):
            return (
                f"as {voice.me} is played, add the {token} battlefield token to the board "
                f"if it is missing, in which case {voice.me} enters there"
            )
        case word.CannotPlay():
            cards = _every(text.of, voice) if text.of else "cards"
            return f"{voice.player(text.cannot_play)} cannot play {cards}"
        case word.CannotBeCountered(cannot_be_countered=what):
            if isinstance(what, Reference):
                return f"{voice.reference(what)} cannot be countered"
            return f"{possessive(voice.player(what))} spells and abilities cannot be countered"
        case word.IgnoreTank():
            where = nouns.place("at", text.ignore_tank, voice)
            return f"{voice.you} ignore Tank while assigning combat damage {where}"
        case word.SkipDrawPhase():
            return f"skip {possessive(voice.player(text.skip_draw_phase))} Draw Phase"
        case word.ChannelLimit():
            runes = counted(text.channel_limit, "rune")
            return f"players channel only {runes} in their Channel Phase"
        case word.BanishInsteadOfTrash():
            going = "would go to the trash, other than by dying or from the Main Deck"
            card = nouns.objects(text.banish_instead_of_trash, voice)
            return f"if {card} {going}, banish it instead"
        case word.DrawInsteadOfPoint():
            early = f"in their own first {counted(text.draw_instead_of_point, 'turn')}"
            return f"{early}, players draw 1 card in place of each point for conquering or holding"
        case word.DeepenMightLoss():
            source = f"a spell or ability that {voice.you} control"
            more = text.deepen_might_loss
            return f"if {source} would lower its target's Might, it does so by {more} more"
        case word.CannotTakeDamage():
            return stating(text.cannot_take_damage, "cannot take damage")
        case word.CannotReady():
            return f"spells and abilities cannot ready {_every(text.cannot_ready, voice)}"
        case word.CannotReveal():
            return stating(text.cannot_reveal, "cannot be revealed, and so cannot be played")
        case word.PlayOnlyTo():
            where = nouns.place("to", text.play_only_to, voice)
            return f"{_every(text.of, voice)} can be played only {where}"
        case word.HideFor():
            price = amounts.price(text.hide_for, voice)
            return f"{voice.you} may hide cards for {price} instead of the usual cost"
        case word.ExtraFacedown():
            return f"there is room to hide {counted(text.extra_facedown, 'more card')} here"
        case word.PreventNext():
            return f"prevent the next {text.prevent_next} damage to {voice.reference(text.to)}"
        case word.CopyAsAttached():
            unit = nouns.objects(text.copy_as_attached, voice)
            effect = "which its wearer becomes a copy of while it is attached"
            return f"as {voice.me} is attached, pick {unit} other than its wearer, {effect}"
        case word.AnyNumberOfBuffs():
            return f"{_every(text.any_number_of_buffs, voice)} can have any number of buffs"
        case word.MaxEmpowered():
            return f"{voice.me} can be Empowered up to {text.max_empowered} times"
        case word.Flow(flow=cost):
            price = "its own cost" if isinstance(cost, word.OwnCost) else amounts.price(cost, voice)
            return stating(text.of, "have Flow for", price)
        case word.PlayFromTrash():
            return f"{_every(text.play_from_trash, voice)} may be played from the trash"
        case word.TriggerAgain():
            name = occasions.name(text.trigger_again)
            whose = text.of and f"of {_every(text.of, voice)}"
            return phrase(
                f"each of {voice.your} {name} abilities",
                whose,
                text.at and f"for doing so {nouns.place('at', text.at, voice)}",
                "triggers one more time",
            )
        case word.BorrowAbilities():
            lenders = _every(text.borrow_abilities, voice)
            return f"{voice.me} has each ability of {lenders} whose cost exhausts its source"
        case word.CopyTextOfWearer():
            holder = voice.reference(text.copy_text_of_wearer)
            return f"as {holder} is attached to a unit, copy that unit's text to its effect text"
        case word.Interchange():
            names = series(map(occasions.name, text.interchange))
            return f"{possessive(voice.me)} {names} abilities each trigger on any of those"
        case word.LookBeforeRevealing():
            who = voice.player(text.look_before_revealing)
            first = "first look at its top card, with the option to recycle it"
            return f"if {who} would reveal cards from a deck, {first}"
        case word.CannotGainPoints():
            but = text.except_burn_out and "except from a Burn Out"
            return phrase(voice.player(text.cannot_gain_points), "cannot gain points", but)
        case word.CannotScore():
            where = nouns.place("at", text.cannot_score, voice)
            return f"players cannot score {where} until their {ordinal(text.before_turn)} turn"
        case word.CannotPlayTo():
            where = nouns.place("to", text.cannot_play_to, voice)
            return f"{_every(text.of, voice)} cannot be played {where}"
        case word.PlayIgnoring():
            card = nouns.objects(text.of, voice)
            return f"{voice.you} may play {card}, {clauses.IGNORING[text.play_ignoring]}"
        case word.AddMore():
            return stating(text.of, "add an additional", amounts.price(text.add_more, voice))
        case word.CannotBeChosen():
            return stating(
                text.cannot_be_chosen, "cannot be targeted by enemy spells and abilities"
            )
        case word.NoCombatDamage():
            return stating(text.no_combat_damage, "deal no combat damage")
        case word.VictoryScore(victory_score=points):
            return f"the Victory Score is {abs(points)} {'lower' if points < 0 else 'higher'}"
    assert_never(text)


def _every(scope: Scope, voice: Voice) -> str:
    """A passive applies to whatever meets its description, be that written `a` or `all`."""
    if isinstance(scope, Filter):
        return nouns.described(scope, voice, many=True)
    return voice.reference(scope)


def _granted(grant: word.Grant, voice: Voice) -> str:
    changes = grant.might or grant.minimum is not None
    gifts = [amounts.might_change(grant.might, grant.minimum, voice)] if changes else []
    gifts += [f"a further {grant.might_per_buff:+} Might per buff"] if grant.might_per_buff else []
    lent = Voice("this object", voice.domains)
    gifts += [f'"{capital(abilities.ability(text, lent))}"' for text in grant.text]
    gifts += [f"the {tag} tag" for tag in grant.tags]
    return series([*gifts, *map(amounts.keyword, grant.keywords)]) or "nothing more"


def _ability_discount(text: word.AbilityDiscount, voice: Voice) -> str:
    prices = (amounts.price(one, voice) for one in (text.ability_discount, text.or_) if one)
    return phrase(
        "the cost of",
        "each turn's first" if text.first_each_turn else "each",
        "Empower" if text.only_empower else "activated",
        f"ability of {_every(text.of, voice)} is reduced by",
        " or ".join(prices),
    )


def _bonus_damage(text: word.BonusDamage, voice: Voice) -> str:
    itself = text.by is Reference.ME and not text.player and not text.affecting
    return phrase(
        text.player and possessive(voice.player(text.player)),
        voice.me if itself else "spells and abilities",
        text.by and not itself and f"from {_every(text.by, voice)}",
        text.affecting and f"that damage {_every(text.affecting, voice)}",
        f"{agreeing('deal', many=not itself)} {text.bonus_damage} Bonus Damage",
        text.to and f"to {_every(text.to, voice)}",
        text.affecting and not text.to and "to everything that they damage",
    )
