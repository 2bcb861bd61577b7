"""Objects and places in English."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from judge.games.riftbound.english import amounts
from judge.games.riftbound.english.grammar import (
    agreeing,
    indefinite,
    phrase,
    plural,
    possessive,
    spoken,
)
from judge.games.riftbound.english.voice import Voice
from judge.games.riftbound.language.selectors import (
    A,
    All,
    Choice,
    Filter,
    LocationOf,
    Pick,
    Scope,
    Selector,
    Target,
    Where,
)
from judge.games.riftbound.language.terms import (
    EACH,
    Kind,
    Person,
    Place,
    Reference,
    Side,
    Status,
    Zone,
)
from judge.names import counted, series

PILES = {
    Zone.HAND: "hand",
    Zone.DECK: "Main Deck",
    Zone.RUNE_DECK: "Rune Deck",
    Zone.TRASH: "trash",
    Zone.BANISHMENT: "banishment",
    Zone.CHAMPION: "Champion Zone",
    Zone.LEGEND: "Legend Zone",
}
OTHER_ZONES = {
    Zone.BOARD: "on the board",
    Zone.FACEDOWN: "in a Facedown Zone",
    Zone.CHAIN: "on the chain",
    Zone.GONE: "out of the game",
}
OWNERS = {
    Side.YOURS: Person.YOU,
    Side.FRIENDLY: Person.YOU,
    Side.NOT_YOURS: Person.EACH_OTHER_PLAYER,
    Side.ENEMY: Person.AN_OPPONENT,
    Side.THEIRS: Person.THAT_PLAYER,
}
PLACES = {
    Place.MOVED_TO_OR_FROM: "a battlefield at either end of that move",
    Place.ORIGIN: "the location that it moved from",
    Place.DESTINATION: "the destination of that move",
    Place.BASE: "base",
    Place.BATTLEFIELD: "a battlefield",
    Place.OPEN_BATTLEFIELD: "an open battlefield",
    Place.OCCUPIED_ENEMY_BATTLEFIELD: "an occupied enemy battlefield",
    Place.BATTLEFIELD_WITH_YOUR_UNITS: "a battlefield where {you} have units",
    Place.YOUR_BATTLEFIELD: "a battlefield that {you} control",
    Place.ATTACKED_BATTLEFIELD: "a battlefield that {you} are attacking",
    Place.CONQUERED_BATTLEFIELD: "a battlefield that {you} conquered this turn",
    Place.ANYWHERE: "any location",
}
SORTS = (Place.OPEN_BATTLEFIELD, Place.OCCUPIED_ENEMY_BATTLEFIELD)
# These follow the noun, where the others come before it.
TRAILING = (
    Status.ATTACHED_THIS_TURN,
    Status.ONE_ON_ONE,
    Status.ALONE,
    Status.IN_SHOWDOWN,
    Status.MOVED_THIS_TURN,
    Status.IN_COMBAT,
)


def objects(selector: Selector | Scope, voice: Voice) -> str:
    match selector:
        case Reference():
            return voice.reference(selector)
        case Target():
            total = selector.max_total_might
            return phrase(
                _chosen(selector, voice, "target"),
                selector.together and "(all at one location)",
                selector.same_controller and "(all with one controller)",
                selector.one_per_location
                and "(at most one at each location, while it stays there)",
                selector.opposed and "(one friendly and one enemy)",
                total is not None and f"with a total Might of {total} or less",
            )
        case Pick():
            if selector.chosen_by in EACH:
                each = f"picked by {voice.player(selector.chosen_by)}, starting with the next"
                return f"{_chosen(selector, voice)} ({each}, and none twice)"
            chooser = possessive(voice.player(selector.chosen_by))
            return _chosen(selector, voice, last=f"of {chooser} choice")
        case All():
            return f"all {described(selector, voice, many=True)}"
        case A():
            return _one(selector, voice)
    assert_never(selector)


def is_many(selector: Selector | Scope, voice: Voice) -> bool:
    if isinstance(selector, Choice):
        return selector.limits(2)[1] != 1
    them = selector is Reference.IT and voice.it == "them"
    return them or selector in (Reference.SEEN, Reference.TARGETS) or isinstance(selector, All)


def every(scope: Scope, voice: Voice) -> str:
    """A passive applies to whatever meets its description, be that written `a` or `all`."""
    if isinstance(scope, Filter):
        return described(scope, voice, many=True)
    return voice.reference(scope)


def stating(voice: Voice, scope: Scope, verb: str, *rest: object) -> str:
    """A statement about whatever a passive applies to."""
    many = isinstance(scope, Filter) or is_many(scope, voice)
    return phrase(every(scope, voice), agreeing(verb, many=many), *rest)


def kind(wanted: Filter) -> str:
    """The one noun that covers whatever meets a description."""
    return spoken(wanted.kinds[0]) if len(wanted.kinds) == 1 and not wanted.or_ else "object"


def of_targets(targets: Sequence[Target]) -> tuple[str, ...]:
    """What later words call the first two targets: their kinds, where those tell them apart."""
    names = list(Voice.targets)
    for index, target in enumerate(targets[:2]):
        alike = [one for one in targets if one is not target and set(one.kinds) & set(target.kinds)]
        sides = {target.side, *(one.side for one in alike)}
        is_told_apart = not alike or (len(alike) == 1 and sides == {Side.FRIENDLY, Side.ENEMY})
        if is_told_apart and target.limits(2)[1] == 1:
            names[index] = phrase("the target", alike and target.side, kind(target))
    return tuple(names)


def _chosen(choice: Target | Pick, voice: Voice, first: str = "", last: str = "") -> str:
    if choice.limits(2) == (1, 1):
        return _one(choice, voice, first, last)
    number = str(choice.count) if choice.up_to is None else f"up to {choice.up_to}"
    text = described(choice, voice, first, last, many=is_many(choice, voice))
    return f"{'any number of' if choice.any_number else number} {text}"


def _one(wanted: Filter, voice: Voice, first: str = "", last: str = "") -> str:
    text = _description(wanted, voice, first, last, many=False)
    if wanted.other_than is Reference.ME:
        text = f"an{text}"
    elif not first:
        text = indefinite(text)
    return f"{text} or {_one(wanted.or_, voice, first, last)}" if wanted.or_ else text


def described(wanted: Filter, voice: Voice, first: str = "", last: str = "", *, many: bool) -> str:
    """A description with no article. `first` and `last` stand around its adjectives and noun."""
    text = _description(wanted, voice, first, last, many=many)
    return f"{text} or {described(wanted.or_, voice, many=many)}" if wanted.or_ else text


def _description(wanted: Filter, voice: Voice, first: str, last: str, *, many: bool) -> str:
    if wanted.kinds == (Kind.BATTLEFIELD,) and isinstance(wanted.at, Place) and wanted.at in SORTS:
        # A battlefield is at itself, so its place says what sort it is.
        sort = spoken(wanted.at).removesuffix(" battlefield")
        return _description(replace(wanted, at=None), voice, phrase(first, sort), last, many=many)
    side = None if wanted.in_ in PILES else wanted.side
    is_card = side is Side.YOURS and wanted.kinds == (Kind.CARD,) and wanted.among
    held = f"of {voice.your} own" if is_card else _held(side, voice)
    kinds = [plural(spoken(one)) if many else spoken(one) for one in wanted.kinds]
    other, limits = wanted.other_than, _limits(wanted, voice)
    # After a place a number would seem to be the place's, but a long amount must come last.
    is_plain = limits[-1:].isdigit() and " the " not in limits and "'s" not in limits
    return phrase(
        other is Reference.ME and "other",
        first,
        *(status(one) for one in wanted.is_ if one not in TRAILING),
        not held and side,
        wanted.without_tag and f"non-{wanted.without_tag}",
        wanted.domain and wanted.domain.title(),
        series(wanted.tag, "or"),
        series(kinds, "and" if isinstance(wanted, All) else "or"),
        last,
        held,
        wanted.controlled_by and f"controlled by {voice.player(wanted.controlled_by)}",
        wanted.owned_by and f"owned by {voice.player(wanted.owned_by)}",
        *(status(one) for one in wanted.is_ if one in TRAILING),
        other and other is not Reference.ME and f"(other than {voice.reference(other)})",
        wanted.named and f"named {wanted.named}",
        wanted.keyword and f"with {wanted.keyword.title()}",
        wanted.without_keyword and f"without {wanted.without_keyword.title()}",
        wanted.tag_named_by and f"with the tag named for {voice.reference(wanted.tag_named_by)}",
        wanted.targeting_only
        and f"that targets {voice.reference(wanted.targeting_only)} and no other friendly unit",
        is_plain and limits,
        whereabouts(wanted, voice),
        wanted.same_controller_as
        and f"with the same controller as {voice.reference(wanted.same_controller_as)}",
        wanted.attached_to and f"attached to {voice.reference(wanted.attached_to)}",
        wanted.targeting and f"that targets {objects(wanted.targeting, voice)}",
        wanted.among and f"among {_group(wanted.among, voice)}",
        _relations(wanted, voice),
        not is_plain and limits,
    )


def _held(side: Side | None, voice: Voice) -> str | None:
    """Whose an object is, where that follows the noun."""
    if side in (Side.YOURS, Side.NOT_YOURS):
        return phrase("that", voice.you, side is Side.NOT_YOURS and "do not", "control")
    # A bare "friendly" or "enemy" would be read from the side of the card's own player.
    if side is Side.THEIRS or (side and voice.you == "they"):
        return "hostile to them" if side is Side.ENEMY else "friendly to them"
    return None


def status(one: Status) -> str:
    if one is Status.MOVED_THIS_TURN:
        return "that moved this turn"
    if one is Status.IN_SHOWDOWN:
        return "in a showdown"
    if one in (Status.NON_TOKEN, Status.NON_UNIT):
        return one.replace("_", "-")
    return spoken(one).title() if one in (Status.MIGHTY, Status.CHOSEN_CHAMPION) else spoken(one)


def _group(reference: Reference, voice: Voice) -> str:
    return voice.seen if reference is Reference.SEEN else voice.reference(reference)


def _origin(which: Zone) -> str:
    return f"a {PILES[which]}" if which in PILES else spoken(which)


def _relations(wanted: Filter, voice: Voice) -> str:
    return phrase(
        wanted.with_flow and "with Flow",
        wanted.played_from and f"played from {_origin(wanted.played_from)}",
        wanted.not_played_from and f"played from anywhere but {_origin(wanted.not_played_from)}",
        wanted.units_there is not None
        and f"with exactly {counted(wanted.units_there, 'unit')} there",
        wanted.same_name_as and f"with the same name as {voice.reference(wanted.same_name_as)}",
        wanted.named_by and f"with the name chosen for {voice.reference(wanted.named_by)}",
        wanted.in_combat_with and f"in combat with {objects(wanted.in_combat_with, voice)}",
        wanted.targeted_by and f"targeted by {objects(wanted.targeted_by, voice)}",
    )


def _limits(wanted: Filter, voice: Voice) -> str:
    limits = {
        "Might of at least": wanted.min_might,
        "Might of at most": wanted.max_might,
        "a printed Energy cost of at least": wanted.min_energy,
        "a printed Energy cost of at most": wanted.max_energy,
        "a printed Power cost of at least": wanted.min_power,
        "a printed Power cost of at most": wanted.max_power,
    }
    traits = [
        f"{name} {amounts.amount(limit, voice)}"
        for name, limit in limits.items()
        if limit is not None
    ]
    return f"with {series(traits)}" if traits else ""


def whereabouts(wanted: Filter, voice: Voice) -> str:
    # "All units at a battlefield" would seem to mean just one battlefield.
    at_any = isinstance(wanted, All) and wanted.at is Place.BATTLEFIELD
    return phrase(
        wanted.in_ and zone(wanted.in_, wanted.side, voice),
        wanted.at and ("at battlefields" if at_any else place("at", wanted.at, voice)),
        wanted.not_at and f"not {place('at', wanted.not_at, voice)}",
    )


def zone(which: Zone, side: Side | None, voice: Voice) -> str:
    if which not in PILES:
        return OTHER_ZONES[which]
    return f"in {possessive(voice.player(OWNERS[side])) if side else 'a'} {PILES[which]}"


def place(preposition: str, where: Where, voice: Voice) -> str:
    """A place with its "at" or "to", which some places do without."""
    match where:
        case Place.HERE | Place.THERE:
            return where.value
        case Place.TO_OR_FROM_BASE:
            return "to or from its base"
        case Place.MY_BATTLEFIELD:
            return f"{preposition} {possessive(voice.me)} battlefield"
        case LocationOf():
            return f"{preposition} {_location_of(where.location_of, voice)}"
    return f"{preposition} {voice.say(PLACES[where])}"


def _location_of(selector: Reference | Target | All, voice: Voice) -> str:
    if isinstance(selector, All):
        return f"any location with {described(selector, voice, many=True)}"
    noun = objects(selector, voice)
    if isinstance(selector, Reference):
        return noun if noun.endswith("target battlefield") else voice.trait("location", selector)
    return noun if kind(selector) == "battlefield" else f"the location of {noun}"
