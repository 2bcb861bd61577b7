"""One-off effects in English."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import assert_never

from judge.games.riftbound.english import amounts, clauses, nouns, occasions
from judge.games.riftbound.english.grammar import possessive
from judge.games.riftbound.english.voice import Voice
from judge.games.riftbound.language.abilities import one_offs as passive
from judge.games.riftbound.language.instructions import one_offs as word
from judge.names import counted, series


def clause(instruction: word.OneOff, voice: Voice) -> clauses.Clause:
    act = partial(clauses.order, voice)
    on = partial(clauses.acted_on, voice=voice)
    match instruction:
        case word.Animate():
            until = "until this ability targets another"
            return act(
                "make",
                on(instruction.animate),
                f"a unit too, with its Energy cost as Might, {until}",
            )
        case word.ActivateConquerEffects():
            return act("activate the conquer effects of", on(instruction.activate_conquer_effects))
        case word.GuessTopCard(guess_top_card=who):
            result = f"recycle it if it has that type, and otherwise {voice.you} draw it"
            return act(
                "guess",
                f"a card type; reveal {clauses.top(1, voice.your)};",
                voice.you,
                result,
                who=who,
            )
        case word.RevealCheapest(reveal_cheapest=who):
            voice.see("the revealed cards")
            voice.take_some_seen()
            voice.it = (
                f"the card that {voice.player(who)} revealed, if it has the lowest Energy cost"
            )
            return clauses.Clause(
                f"{voice.player(who)} and each other player reveal {clauses.top(1, 'their')}"
            )
        case word.PlayBack(play_back=units):
            how = "to where it was or to their base, ignoring its cost"
            return clauses.Clause(
                f"the owner of {voice.reference(units)} plays it {how}, and so for each"
            )
        case word.AddLegend(add_legend=who):
            legend = (
                f"one of the legends chosen with {clauses.own(who, voice)} deck to the Legend Zone"
            )
            return act("add", legend, f"while {voice.me} is on the board", who=who)
        case word.RecycleAllBut(recycle_all_but=picks):
            kept = series(nouns.objects(pick, Voice(voice.me, you="they")) for pick in picks)
            kept = kept.replace(" of their choice", "")
            return clauses.Clause(f"each player picks {kept}, and the rest are recycled")
        case word.ReturnToChampionZone(return_to_champion_zone=card):
            return act("return", on(card), "to its owner's Champion Zone, if that is empty")
        case word.KillAllBut(kill_all_but=pick):
            kept = nouns.objects(pick, replace(voice, you="they"))
            return clauses.Clause(f"each player picks {kept}, and all the rest are killed")
        case word.LookAtFacedown(look_at_facedown=who):
            return act("look at the facedown cards of", voice.player(who))
        case word.PlayAgain(play_again=who):
            again = f"{voice.me} again for {amounts.price(instruction.for_, voice)}"
            bonus = "1 Bonus Damage for each time that it has dealt damage this turn"
            return clauses.Clause(f"{voice.player(who)} may play {again}, with {bonus}")
        case word.RevealTopRune(reveal_top_rune=who):
            voice.it = "it"
            return act("reveal the top rune of", clauses.own(who, voice), "Rune Deck", who=who)
    assert_never(instruction)


def ability(text: passive.OneOff, voice: Voice) -> str:
    match text:
        case passive.ChannelMore():
            extra = counted(text.channel_more, "further rune")
            return f"if {voice.you} would channel runes, {voice.you} also channel {extra} exhausted"
        case passive.PlayInstead():
            token = f"a {text.play_instead} token"
            return f"if {voice.you} would play a unit token, {voice.you} may play {token} instead"
        case passive.PayToPlayHere():
            cost = amounts.price(text.pay_to_play_here, voice)
            units = nouns.every(text.of, voice)
            return f"any player may pay {cost} as an additional cost of {units}, to play one here"
        case passive.MoveFromAnywhere(move_from_anywhere=to):
            return f"units need no Ganking to move {nouns.place('to', to, voice)}"
        case passive.AnyDamageKills():
            units = nouns.every(text.any_damage_kills, voice)
            return f"any damage that {voice.you} have marked on {units} is lethal"
        case passive.ExtraToken():
            tokens = f"{nouns.every(text.extra_token, voice)} as tokens"
            offer = f"{voice.you} may add a copy of one"
            return f"once each turn, if {voice.you} would play {tokens}, {offer}"
        case passive.SuspendTemporary():
            return f"Temporary does not trigger for {nouns.every(text.suspend_temporary, voice)}"
        case passive.AddBattlefield(add_battlefield=token):
            return (
                f"as {voice.me} is played, add the {token} battlefield token to the board "
                f"if it is missing, in which case {voice.me} enters there"
            )
        case passive.IgnoreTank():
            where = nouns.place("at", text.ignore_tank, voice)
            return f"{voice.you} ignore Tank while assigning combat damage {where}"
        case passive.ChannelLimit():
            runes = counted(text.channel_limit, "rune")
            return f"players channel only {runes} in their Channel Phase"
        case passive.BanishInsteadOfTrash():
            going = "would go to the trash, other than by dying or from the Main Deck"
            card = nouns.objects(text.banish_instead_of_trash, voice)
            return f"if {card} {going}, banish it instead"
        case passive.DrawInsteadOfPoint():
            early = f"in their own first {counted(text.draw_instead_of_point, 'turn')}"
            return f"{early}, players draw 1 card in place of each point for conquering or holding"
        case passive.DeepenMightLoss():
            source = f"a spell or ability that {voice.you} control"
            more = text.deepen_might_loss
            return f"if {source} would lower its target's Might, it does so by {more} more"
        case passive.CopyAsAttached():
            unit = nouns.objects(text.copy_as_attached, voice)
            effect = "which its wearer becomes a copy of while it is attached"
            return f"as {voice.me} is attached, pick {unit} other than its wearer, {effect}"
        case passive.BorrowAbilities():
            lenders = nouns.every(text.borrow_abilities, voice)
            return f"{voice.me} has each ability of {lenders} whose cost exhausts its source"
        case passive.CopyTextOfWearer():
            holder = voice.reference(text.copy_text_of_wearer)
            return f"as {holder} is attached to a unit, copy that unit's text to its effect text"
        case passive.Interchange():
            names = series(map(occasions.name, text.interchange))
            return f"{possessive(voice.me)} {names} abilities each trigger on any of those"
        case passive.LookBeforeRevealing():
            who = voice.player(text.look_before_revealing)
            first = "first look at its top card, with the option to recycle it"
            return f"if {who} would reveal cards from a deck, {first}"
        case passive.AddMore():
            return nouns.stating(
                voice, text.of, "add an additional", amounts.price(text.add_more, voice)
            )
    assert_never(text)
