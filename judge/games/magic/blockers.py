"""Declaring blockers, and the other ways in which an attacker becomes blocked."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import combinations

from judge.games.decisions import Choose, Order
from judge.games.magic import attackers, declaring, triggers
from judge.games.magic.characteristics import (
    colors,
    has,
    is_all,
    is_protected,
    permissions,
    phrases,
    power,
)
from judge.games.magic.declaring import Terms
from judge.games.magic.events import E
from judge.games.magic.keywords import Word
from judge.games.magic.lasting import Act, Permission
from judge.games.magic.occasions import When
from judge.games.magic.options import option, options
from judge.games.magic.state import DAMAGE_ASSIGNMENT_ORDER, Game, GameObject, Player, Step, Thing
from judge.games.magic.targeting import check_present
from judge.games.magic.terms import Color, Keyword, Type
from judge.games.protocol import CannotTell, Illegal, Missing, Reason

# Each blocker with what it blocks, or None for the only attacker. With no list, decisions follow.
Declaration = Sequence[tuple[GameObject, Thing | None]] | None
# Each attacker with its blockers.
Blocks = dict[GameObject, list[GameObject]]
MAX_BLOCKED_BY_CHOICE = 8


def _unfit(game: Game, blocker: GameObject) -> Illegal | None:
    may_be_tapped = Permission.BLOCK_TAPPED in permissions(game, blocker)
    return attackers.unfit(blocker, game.defending, "block.choose", may_be_tapped=may_be_tapped)


def objection(game: Game, blocker: GameObject, attacker: GameObject) -> Illegal | None:
    """Why one creature cannot block another, if it cannot."""
    if found := _unfit(game, blocker):
        return found
    for rule, text in _evasions(game, blocker, attacker):
        return Illegal(Reason.FORBIDDEN, rule, text)
    return declaring.prohibition(game, Act.BLOCK, blocker, attacker)


def _evasions(game: Game, blocker: GameObject, attacker: GameObject) -> Iterator[tuple[str, str]]:
    evades, matches = partial(has, game, attacker), partial(has, game, blocker)
    allowed, is_artifact = permissions(game, blocker), blocker.is_a(Type.ARTIFACT)
    if matches(Keyword.DECAYED):
        yield "decayed", f"{blocker} has decayed."
    if blocker.plus_counters and matches(Keyword.UNLEASH):
        yield "unleash", f"{blocker} has unleash and a +1/+1 counter."
    if evades(Keyword.FLYING) and not (matches(Keyword.FLYING) or matches(Keyword.REACH)):
        yield "flying", f"{blocker} has neither flying nor reach."
    if matches(Keyword.SHADOW) and not evades(Keyword.SHADOW):
        yield "shadow", f"{blocker} has shadow, and {attacker} does not."
    sees_shadow = matches(Keyword.SHADOW) or Permission.BLOCK_SHADOW in allowed
    if evades(Keyword.SHADOW) and not sees_shadow:
        yield "shadow", f"{attacker} has shadow, and {blocker} does not."
    if evades(Keyword.HORSEMANSHIP) and not matches(Keyword.HORSEMANSHIP):
        yield "horsemanship", f"{blocker} does not have horsemanship."
    if evades(Keyword.FEAR) and not (is_artifact or Color.BLACK in colors(blocker)):
        yield "fear", f"{blocker} is neither an artifact nor black."
    if evades(Keyword.INTIMIDATE) and not (is_artifact or colors(blocker) & colors(attacker)):
        yield "intimidate", f"{blocker} is no artifact, and shares no color with {attacker}."
    if evades(Keyword.SKULK) and power(game, blocker) > power(game, attacker):
        yield "skulk", f"{blocker} has greater power than {attacker}."
    if is_protected(game, attacker, blocker):
        yield "protection.blocking", f"{attacker} has protection from {blocker}."
    walks = [] if Permission.BLOCK_LANDWALK in allowed else phrases(game, attacker, Word.LANDWALK)
    for walk in walks:
        for land in game.permanents(game.defending):
            if land.is_a(Type.LAND) and is_all(land, walk.qualities):
                yield "landwalk", f"{attacker} has {walk}, and {game.defending} controls {land}."


def terms(game: Game) -> Terms:
    able = {
        blocker: [one for one in game.attacks if not objection(game, blocker, one)]
        for blocker in game.creatures(game.defending)
        if not _unfit(game, blocker)
    }
    return Terms(game, Act.BLOCK, able, list(game.attacks))


async def declare(game: Game, declaration: Declaration) -> None:
    bound = terms(game)
    blocks = await _choose(game, bound) if declaration is None else _checked(game, declaration)
    declared = _by_blocker(blocks)
    if found := bound.objection(declared):
        raise found
    await bound.pay(declared)
    for attacker, blockers in blocks.items():
        for blocker in blockers:
            game.log(E.BLOCKER_DECLARED, "block.blocking", f"{blocker} blocks {attacker}.")
    blocks = _with_bands(game, blocks)
    game.blocking += declared
    for attacker, blockers in blocks.items():
        game.attacks[attacker].blocked, game.attacks[attacker].blockers = True, blockers
    _trigger(game)
    if game.setting.follows(DAMAGE_ASSIGNMENT_ORDER):
        await _order(game, blocks)


def _by_blocker(blocks: Blocks) -> Blocks:
    found: Blocks = {}
    for attacker, blockers in blocks.items():
        for blocker in blockers:
            found.setdefault(blocker, []).append(attacker)
    return found


def _with_bands(game: Game, blocks: Blocks) -> Blocks:
    spread = {attacker: list(blockers) for attacker, blockers in blocks.items()}
    for attacker, blockers in blocks.items():
        for member in _band(game, attacker):
            for blocker in (one for one in blockers if one not in spread.get(member, ())):
                spread.setdefault(member, []).append(blocker)
                text = f"{blocker} also blocks {member}, which is in a band with {attacker}."
                game.log(E.BECAME_BLOCKED, "banding.blocked", text)
    return spread


def _band(game: Game, attacker: GameObject) -> list[GameObject]:
    return [one for one in game.attacks[attacker].band or (attacker,) if one in game.attacks]


def _trigger(game: Game) -> None:
    for blocker in game.blocking:
        blocker.blocked += (*game.blocked_by(blocker),)
        triggers.notice(game, When.BLOCKS, blocker)
    for attacker, attack in game.attacks.items():
        for blocker in attack.blockers:
            triggers.notice(game, When.BLOCKS_A_CREATURE, blocker, attacker)
            triggers.notice(game, When.BLOCKED_BY_A_CREATURE, attacker, blocker)
        if attack.blockers:
            triggers.notice(game, When.BECOMES_BLOCKED, attacker)
        else:
            triggers.notice(game, When.IS_UNBLOCKED, attacker)


def make_blocked(game: Game, attacker: GameObject) -> None:
    """No creature blocks it, so evasion is no help."""
    for member in _band(game, attacker):
        if not game.attacks[member].blocked:
            game.attacks[member].blocked = True
            game.log(E.BECAME_BLOCKED, "block.stays-blocked", f"{member} becomes blocked.")
            triggers.notice(game, When.BECOMES_BLOCKED, member)


def enter_blocking(game: Game, creature: GameObject, attacker: Thing) -> None:
    """It is blocking but was never declared, so no restriction applies and it has not blocked."""
    if game.step is Step.DECLARE_ATTACKERS or game.setting.follows(DAMAGE_ASSIGNMENT_ORDER):
        raise CannotTell(f"The engine cannot fit {creature} into the blocks at this point.")
    if isinstance(attacker, Player) or attacker not in game.attacks:
        return
    game.blocking.append(creature)
    game.log(E.BECAME_BLOCKED, "block.enters-blocking", f"{creature} is blocking {attacker}.")
    make_blocked(game, attacker)
    for member in _band(game, attacker):
        game.attacks[member].blockers.append(creature)
        triggers.notice(game, When.BLOCKED_BY_A_CREATURE, member, creature)


def _checked(game: Game, declaration: Iterable[tuple[GameObject, Thing | None]]) -> Blocks:
    blocks: Blocks = {}
    for blocker, named in declaration:
        attacker = named or _only_attacker(game)
        check_present(attacker, "block.choose")
        if not isinstance(attacker, GameObject) or attacker not in game.attacks:
            raise Illegal(
                Reason.TARGET, "block.choose", f"{attacker} is not an attacking creature."
            )
        if found := objection(game, blocker, attacker):
            raise found
        if blocker in blocks.get(attacker, ()) or not _has_room(game, blocker, blocks):
            most = declaring.capacity(game, blocker)
            number = "one creature" if most == 1 else f"{most} creatures, and each once"
            raise Illegal(Reason.CHOICE, "block.choose", f"{blocker} can block only {number}.")
        blocks.setdefault(attacker, []).append(blocker)
    return blocks


def _has_room(game: Game, blocker: GameObject, blocks: Blocks) -> bool:
    return sum(blocker in some for some in blocks.values()) < declaring.capacity(game, blocker)


def _only_attacker(game: Game) -> GameObject:
    if len(game.attacks) != 1:
        raise Missing(f"there are {len(game.attacks)} attackers, so say which one is blocked")
    return next(iter(game.attacks))


async def _choose(game: Game, bound: Terms) -> Blocks:
    blocks: Blocks = {}
    for attacker in game.attacks:
        able = (one for one, its in bound.able.items() if attacker in its)
        candidates = [one for one in able if _has_room(game, one, blocks)]
        chosen = await Choose(
            player=game.defending.handle,
            question=f"Which creatures block {attacker}?",
            rule="block.choose",
            source=option(game, attacker),
            among=options(game, candidates),
            least=0,
            most=len(candidates),
            permits=partial(_can_go_on, bound, dict(blocks), attacker),
        )
        blocks[attacker] = list(chosen)
    return {attacker: blockers for attacker, blockers in blocks.items() if blockers}


def _can_go_on(
    bound: Terms, settled: Blocks, attacker: GameObject, chosen: Sequence[GameObject]
) -> bool:
    """Whether the later attackers can be blocked so as to make the whole declaration legal."""
    if bound.is_plain:
        return bound.admits(attacker, chosen)
    settled = {**settled, attacker: list(chosen)}
    so_far, ways = _by_blocker(settled), {}
    for blocker, its in bound.able.items():
        taken = so_far.get(blocker, [])
        later = [one for one in its if one not in settled]
        room = min(declaring.capacity(bound.game, blocker) - len(taken), len(later))
        if room > 1 and len(later) > MAX_BLOCKED_BY_CHOICE:
            raise CannotTell("There are too many ways to block. Give all of it in a line.")
        more = (some for size in range(room + 1) for some in combinations(later, size))
        ways[blocker] = [(*taken, *some) for some in more]
    return next(bound.legal(ways), None) is not None


async def _order(game: Game, blocks: Blocks) -> None:
    for attacker, blockers in blocks.items():
        if len(blockers) > 1:
            order = await _ordered(game, game.active, attacker, blockers, "block.order")
            game.attacks[attacker].blockers = order
    for blocker, blocked in _by_blocker(blocks).items():
        if len(blocked) > 1:
            order = await _ordered(game, game.defending, blocker, blocked, "block.order-attackers")
            game.block_orders[blocker] = order


async def _ordered(
    game: Game, player: Player, creature: GameObject, foes: list[GameObject], rule: str
) -> list[GameObject]:
    theirs = "its blockers" if creature in game.attacks else "what it blocks"
    order = await Order(
        player=player.handle,
        question=f"In which order does {creature} assign damage to {theirs}?",
        rule=rule,
        source=option(game, creature),
        among=options(game, foes),
    )
    text = f"{creature} will assign its damage to {', then '.join(map(str, order))}."
    game.log(E.BLOCKERS_ORDERED, rule, text)
    return list(order)
