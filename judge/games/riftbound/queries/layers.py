"""Layers: an object's Might and keywords, worked out afresh from the state."""

from __future__ import annotations

from collections.abc import Container, Hashable, Iterable

from judge.games.riftbound.language.abilities.one_offs import AnyDamageKills
from judge.games.riftbound.language.abilities.passives import Grant
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.keywords import Keyword
from judge.games.riftbound.language.terms import KeywordName
from judge.games.riftbound.model.items import Ability
from judge.games.riftbound.model.objects import BOARD, GameObject, Player, Role, Traits
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.model.switches import Switch
from judge.games.riftbound.queries import abilities, amounts, referents

MIGHTY = 5
# The size of each passive's reduction, by its unit, its text and its source.
Reductions = dict[tuple[GameObject, Grant, GameObject], int]
COMBAT_KEYWORD = {Role.ATTACKER: KeywordName.ASSAULT, Role.DEFENDER: KeywordName.SHIELD}


def might(game: Game, obj: GameObject) -> int:
    """The true value, which may be below 0."""
    value = traits(game, obj).might
    return value if value >= 0 or game.follows(Switch.NEGATIVE_MIGHT_IS_KEPT) else 0


def keyword(game: Game, obj: GameObject, name: KeywordName) -> int:
    """The sum of a keyword's values, which for most keywords is its number of instances."""
    return traits(game, obj).keywords.get(name, 0) if name in game.vocabulary else 0


def tags(game: Game, obj: GameObject) -> tuple[str, ...]:
    return obj.tags + (traits(game, obj).granted_tags if obj.is_a(CardType.UNIT) else ())


def has_lethal_damage(game: Game, unit: GameObject) -> bool:
    return unit.damage > 0 and (
        unit.damage >= might(game, unit) or any_damage_kills(game, unit, unit.damaged_by)
    )


def any_damage_kills(game: Game, unit: GameObject, players: Container[Player | None]) -> bool:
    """Whether the least damage from one of some players is lethal."""
    return any(one.context.you in players for one in abilities.covering(game, AnyDamageKills, unit))


def limited(change: int, current: int, minimum: int | None) -> int:
    """A reduction cut down so that it stops at a minimum."""
    return change if minimum is None else max(change, min(minimum - current, 0))


def traits(game: Game, obj: GameObject, grants: list[Ability[Grant]] | None = None) -> Traits:
    """`grants` are those in play, which a caller that asks about many objects can find once."""
    if obj.last_known:
        return obj.last_known.traits
    if obj.zone is not BOARD:
        return Traits(obj.card.might or 0, obj.card.keywords)
    if Grant not in game.vocabulary:
        return _with(game, obj, [])[0]
    # An effect that depends on the object's own traits sees them as they stand so far.
    if obj in game.evaluating:
        return game.evaluating[obj]
    try:
        return _evaluate(game, obj, grants)[0]
    finally:
        del game.evaluating[obj]


def _evaluate(
    game: Game, obj: GameObject, grants: list[Ability[Grant]] | None = None
) -> tuple[Traits, Reductions]:
    """Apply each passive once, as soon as it can apply, until nothing more does."""
    waiting = list(abilities.in_play(game, Grant)) if grants is None else grants
    applied: list[Ability[Grant]] = []
    while True:
        game.evaluating[obj] = Traits(obj.card.might or 0, obj.card.keywords)
        game.evaluating[obj], reductions = _with(game, obj, applied)
        ready = [
            grant
            for grant in waiting
            if referents.covers(grant.context, grant.text.grant, obj) and abilities.is_active(grant)
        ]
        if not ready:
            return game.evaluating[obj], reductions
        applied += ready
        waiting = [grant for grant in waiting if not any(grant is one for one in ready)]


def _with(game: Game, obj: GameObject, grants: list[Ability[Grant]]) -> tuple[Traits, Reductions]:
    """The traits under some passives, and the size of each reduction."""
    worn = game.attachments(obj)
    if not (grants or worn or obj.modifiers or obj.attached_to or obj.role):
        return Traits((obj.card.might or 0) + obj.buffs, obj.card.keywords), {}
    keywords = {} if obj.attached_to else dict(obj.card.keywords)
    given = [pair for modifier in obj.modifiers for pair in modifier.keywords]
    fixed = (
        grant for grant in grants if grant.text.value is None and not grant.text.unless_already
    )
    given += [(one.keyword, one.value) for grant in fixed for one in grant.text.keywords]
    lent = (text for one in worn for text in (*one.card.effect_text, *abilities.copied_text(one)))
    given += [(text.keyword, text.value) for text in lent if isinstance(text, Keyword)]
    if given and (not obj.attached_to or game.follows(Switch.GRANTED_TEXT_ACTIVE_WHILE_ATTACHED)):
        _add(keywords, given)
    for grant in grants:
        # A value that is worked out may depend on the keywords given so far.
        if grant.text.value is not None:
            game.evaluating[obj].keywords = keywords
            value = amounts.amount(grant.context.but(subject=obj), grant.text.value) or 0
            _add(keywords, ((one.keyword, value) for one in grant.text.keywords if value > 0))
    for grant in grants:
        for one in grant.text.keywords if grant.text.unless_already else ():
            keywords.setdefault(one.keyword, one.value)

    total = _base_might(obj) + sum(modifier.might for modifier in obj.modifiers)
    total += obj.buffs * (1 + sum(grant.text.might_per_buff for grant in grants))
    total += sum(equipment.card.might_bonus or 0 for equipment in worn)
    total += keywords.get(COMBAT_KEYWORD[obj.role], 0) if obj.role else 0
    reductions: Reductions = {}
    # A reduction with a minimum depends on every other change, so it comes last.
    for grant in sorted(grants, key=lambda grant: grant.text.minimum is not None):
        change = amounts.amount(grant.context, grant.text.might) or 0
        key = (obj, grant.text, grant.context.source)
        if grant.text.minimum is not None:
            change = game.snapshots.get(key, limited(change, total, grant.text.minimum))
        if grant.text.minimum is not None or change < 0:
            reductions[key] = change
        total += change
    granted_tags = tuple(tag for grant in grants for tag in grant.text.tags)
    return Traits(total, keywords, granted_tags), reductions


def _base_might(obj: GameObject) -> int:
    for modifier in reversed(obj.modifiers):
        if modifier.base_might is not None:
            return modifier.base_might
    return obj.card.might or 0


def _add(keywords: dict[KeywordName, int], more: Iterable[tuple[KeywordName, int]]) -> None:
    for name, value in more:
        keywords[name] = keywords.get(name, 0) + value


def passive_reductions(game: Game, unit: GameObject) -> list[tuple[GameObject, Grant]]:
    """The passives that now take Might from a unit, each with its source."""
    reductions = _evaluate(game, unit)[1]
    del game.evaluating[unit]
    return [(source, text) for (_, text, source), change in reductions.items() if change < 0]


def snapshot_passives(game: Game) -> None:
    """Under rules in which passives snapshot too, fix the size of those that now apply."""
    if Grant not in game.vocabulary or all(
        grant.text.minimum is None for grant in abilities.in_play(game, Grant)
    ):
        return
    if not game.follows(Switch.PASSIVES_DO_NOT_SNAPSHOT):
        snapshots: dict[Hashable, int] = {}
        for unit in game.units():
            snapshots.update(_evaluate(game, unit)[1].items())
            del game.evaluating[unit]
        game.snapshots = snapshots
