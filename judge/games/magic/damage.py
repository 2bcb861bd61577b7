"""Dealing damage, and its results."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from judge.games.magic import actions, prevention, triggers
from judge.games.magic.characteristics import has, in_effect, phrases, toughness
from judge.games.magic.events import E
from judge.games.magic.instructions import Exile, Monarch
from judge.games.magic.keywords import Word
from judge.games.magic.lasting import LeastLife
from judge.games.magic.occasions import When
from judge.games.magic.selectors import Ref, Who
from judge.games.magic.state import Game, GameObject, Hit, Player, StackObject
from judge.games.magic.terms import Keyword, Type

# A Siege's own ability. No battle here has a back face to be cast afterwards.
DEFEAT = (Exile(exile=Ref.SELF),)
RESULTS = (Keyword.DEATHTOUCH, Keyword.INFECT, Keyword.LIFELINK, Keyword.WITHER)


async def deal(game: Game, hits: Iterable[Hit], rule: str, *, is_combat: bool = False) -> None:
    """Deal some damage all at once."""
    lives = {player: player.life for player in game.players}
    floors = in_effect(game, LeastLife)
    due = [hit for hit in hits if hit.amount > 0 and prevention.can_be_damaged(hit.recipient)]
    # Read first, since one result of the damage could take a keyword from another source.
    words = {hit.source: [one for one in RESULTS if has(game, hit.source, one)] for hit in due}
    toxic = {one: sum(its.amount for its in phrases(game, one, Word.TOXIC)) for one in words}
    dealt = await prevention.modified(game, due, is_combat=is_combat)
    _trigger(game, dealt, is_combat)
    kind = E.COMBAT_DAMAGE_DEALT if is_combat else E.NONCOMBAT_DAMAGE_DEALT
    for source, recipient, amount in dealt:
        what = f"{amount} {'combat' if is_combat else 'noncombat'} damage"
        game.log(kind, rule, f"{source} deals {what} to {recipient}.")
        if isinstance(recipient, GameObject):
            recipient.damaged_by += (source,)
            _suffer(game, recipient, amount, words[source])
            continue
        if Keyword.INFECT in words[source]:
            actions.poison(game, recipient, amount, "infect")
        else:
            actions.lose_life(game, recipient, amount, "damage.life")
        actions.poison(game, recipient, toxic[source] * is_combat, "toxic")
    for source in (one for one in words if Keyword.LIFELINK in words[one]):
        total = sum(hit.amount for hit in dealt if hit.source is source)
        actions.gain_life(game, source.controller, total, "lifelink")
    for floor in floors:
        player, least = floor.view.you, floor.rule.least_life
        if player.life < least <= lives[player]:
            player.life = least
            text = f"{floor.view.source} keeps {player} at {least} life."
            game.log(E.DAMAGE_REPLACED, "damage.results", text)


def _trigger(game: Game, dealt: Sequence[Hit], is_combat: bool) -> None:
    for source, recipient, amount in dealt:
        if isinstance(recipient, Player):
            occasions = [When.DAMAGES_PLAYER, When.HITS_PLAYER]
        else:
            occasions = [When.DAMAGES_CREATURE, When.HITS_CREATURE] * recipient.is_a(Type.CREATURE)
        for when in occasions[: 1 + is_combat]:
            triggers.notice(game, when, source, recipient, amount)
        if is_combat and recipient is game.monarch:
            triggers.of_monarch(
                game, Monarch(monarch=Who.YOU if source.controller is recipient else Who.OPPONENT)
            )
        if is_combat and isinstance(recipient, GameObject) and recipient.is_a(Type.PLANESWALKER):
            triggers.notice(game, When.HITS_PLANESWALKER, source, recipient, amount)
    for source in dict.fromkeys(hit.source for hit in dealt):
        total = sum(hit.amount for hit in dealt if hit.source is source)
        for when in (When.DEALS_DAMAGE, When.DEALS_COMBAT_DAMAGE)[: 1 + is_combat]:
            triggers.notice(game, when, source, amount=total)
    for recipient in dict.fromkeys(hit.recipient for hit in dealt):
        total = sum(hit.amount for hit in dealt if hit.recipient is recipient)
        for when in (When.IS_DAMAGED, When.IS_HIT)[: 1 + is_combat]:
            triggers.notice(game, when, recipient, amount=total)


def _suffer(game: Game, recipient: GameObject, amount: int, words: Sequence[Keyword]) -> None:
    """Damage has one result for each type that the recipient has."""
    if recipient.is_a(Type.CREATURE):
        recipient.deathtouched |= Keyword.DEATHTOUCH in words
        if Keyword.INFECT in words or Keyword.WITHER in words:
            rule = "infect.creatures" if Keyword.INFECT in words else "wither"
            actions.put_counters(game, recipient, -amount, rule)
        else:
            _mark(game, recipient, amount, Keyword.DEATHTOUCH in words)
    if recipient.is_a(Type.PLANESWALKER):
        recipient.loyalty = max(recipient.loyalty - amount, 0)
        text = f"{recipient} goes to {recipient.loyalty} loyalty."
        game.log(E.COUNTERS_REMOVED, "damage.loyalty", text)
    if recipient.is_a(Type.BATTLE) and recipient.defense:
        recipient.defense = max(recipient.defense - amount, 0)
        text = f"{recipient} goes to {recipient.defense} defense."
        game.log(E.COUNTERS_REMOVED, "damage.defense", text)
        if not recipient.defense:
            defeat = StackObject(recipient, recipient.controller, DEFEAT, rule="battle.defeated")
            game.triggered.append(defeat)


def _mark(game: Game, creature: GameObject, amount: int, has_deathtouch: bool) -> None:
    creature.damage += amount
    text = f"{creature} has {creature.damage} damage marked{', with deathtouch' * has_deathtouch}."
    game.log(E.DAMAGE_MARKED, "deathtouch" if has_deathtouch else "damage.marked", text)
    is_lethal = has_deathtouch or creature.damage >= toughness(game, creature)
    if is_lethal and has(game, creature, Keyword.INDESTRUCTIBLE):
        game.log(E.NOT_DESTROYED, "indestructible", f"{creature} is indestructible, and stays.")
