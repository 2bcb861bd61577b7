"""Whether an ability can reach an object of some description. What is left unsaid is free."""

from __future__ import annotations

from collections.abc import Iterator

from judge.ask.riftbound.questions.printed.facts import Fact, fact, no, yes
from judge.ask.riftbound.questions.printed.subjects import Subject, within
from judge.games.riftbound.language import selectors
from judge.games.riftbound.language.abilities.kinds import Triggered
from judge.games.riftbound.language.instructions.on_units import Move
from judge.games.riftbound.language.instructions.one_offs import OneOff
from judge.games.riftbound.language.selectors import A, All, Choice, Filter, LocationOf, Target
from judge.games.riftbound.language.terms import (
    KeywordName,
    Kind,
    Occasion,
    Person,
    Place,
    Reference,
    Side,
    Status,
    Word,
    Zone,
)
from judge.names import series

FRIENDLY = (Side.FRIENDLY, Side.YOURS)
SIDES = {
    "friendly": FRIENDLY,
    "enemy": (Side.ENEMY, Side.NOT_YOURS),
    "teammate's": (Side.FRIENDLY, Side.NOT_YOURS),
}
ZONES = {
    "in_a_trash": Zone.TRASH,
    "in_a_hand": Zone.HAND,
    "in_the_Champion_Zone": Zone.CHAMPION,
    "in_banishment": Zone.BANISHMENT,
}
# The statuses that rule out each that can be asked about.
CLASHES = {
    "token": {Status.NON_TOKEN, Status.CHAMPION, Status.CHOSEN_CHAMPION},
    "champion": {Status.TOKEN},
    "ready": {Status.EXHAUSTED},
    "exhausted": {Status.READY},
    "attached": {Status.DETACHED},
}
IN_A_FIGHT = {Status.ATTACKING, Status.DEFENDING, Status.IN_COMBAT, Status.IN_SHOWDOWN}
# What can be chosen for an action that it has undergone already, to no effect.
UNDERGONE = {"buffed": "buff", "stunned": "stun", "ready": "ready", "exhausted": "exhaust"}
OWN_PLACE = (Place.HERE, Place.THERE, Place.MY_BATTLEFIELD)
AT_A_BATTLEFIELD = {Occasion.ATTACK, Occasion.DEFEND, Occasion.CONQUER, Occasion.HOLD}
ONLY_SOME = ("named", "tag", "keyword", "without_keyword", "min_energy", "domain", "tag_named_by")


def is_on_board(wanted: Filter) -> bool:
    is_there = wanted.in_ in (None, Zone.BOARD) and Kind.CARD not in wanted.kinds
    return is_there and wanted.among is None


def affected(it: Subject) -> list[Filter]:
    """What its costs and instructions act on, rather than what they count, test or wait for."""
    return list(dict.fromkeys(wanted for _, wanted in _held(it) if wanted is not _awaited(it)))


def _awaited(it: Subject) -> Filter | None:
    scope = it.ability.of if isinstance(it.ability, Triggered) else None
    return scope if isinstance(scope, Filter) else None


def _held(it: Subject) -> Iterator[tuple[Word, Filter]]:
    for holder in within([*([it.ability] if it.ability else []), *it.costs], Word):
        is_acting = type(holder).__module__ != selectors.__name__
        for part in holder.parts():
            if isinstance(part, Choice) or (is_acting and isinstance(part, Filter)):
                yield holder, part


def _meant(it: Subject) -> list[Filter]:
    """The descriptions that the question's verb is about."""
    awaited = list(filter(None, [_awaited(it)]))
    if it.said["verb"] == "count":
        return [one for one in it.in_effect(All) if one not in affected(it)]
    if it.said["verb"] == "go_off_for":
        return awaited
    named = [wanted for holder, wanted in _held(it) if it.is_pointed_at(holder)]
    found = named or affected(it) or awaited
    found = [one for one in found if one.kinds != (Kind.BATTLEFIELD,)]
    if it.said["verb"] == "target":
        return [one for one in found if isinstance(one, Target)]
    if it.said["verb"] == "choose":
        return [one for one in found if isinstance(one, Choice)]
    return [one for one in found if one not in it.in_cost(Filter)] or found


@fact(
    "Can {it} {verb} a {status} {side} {might} {kind} {where}?",
    "Is {it} unable to {verb} a {status} {side} {might} {kind} {where}?",
    of="target/pick/all/a",
)
def reaches(it: Subject) -> Fact | None:
    """Of several descriptions, those of the right kind and side are meant, and must agree."""
    said, meant = it.said, _meant(it)
    if not meant or it.has("equip") or any(isinstance(one, OneOff) for one in it.in_effect(Word)):
        return None
    if "placed" in said and "purpose" in said:
        return None
    if "side" in said and ("theirs" in said or said.get("story")):
        return None
    if said["verb"] not in ("choose", "target") and it.has(
        UNDERGONE.get(said.get("status", ""), "nothing")
    ):
        return None
    fitting = meant
    for test in (_in_its_zone, _of_its_kind, _on_its_side):
        fitting = [one for one in fitting if any(test(it, way) is not False for way in _ways(one))]
    fitting = [one for one in fitting if _of_its_kind(it, one)] or fitting
    answers = {_admits(it, one) for one in fitting} or {False}
    if len(answers) > 1 or None in answers or (it.has("play") and it.has("target") > bool(fitting)):
        return _off_the_board(it, meant) if not fitting else None
    takes = series(dict.fromkeys(map(it.described, fitting or meant)))
    if answers == {True}:
        is_free = said.get("how") == "from_facedown" and said.get("where")
        why = f"It needs only {takes}." + " Being hidden does not limit that." * bool(is_free)
        return yes(why, "hidden.rest-is-unlimited" if is_free else _rule(it, fitting))
    if fitting and all(_is_tied_by_hiding(it, one) for one in fitting):
        return no("Played from facedown, it targets only at its own battlefield.", "hidden.targets")
    is_firm = said.keys().isdisjoint(("might", "status"))
    return no(f"It takes only {takes}.", _rule(it, meant), is_firm=is_firm)


def _off_the_board(it: Subject, meant: list[Filter]) -> Fact | None:
    """What plays a card picks it somewhere, but takes its targets from the board."""
    why = f"It takes only {series(dict.fromkeys(map(it.described, meant)))}."
    return no(why, _rule(it, meant)) if it.said.get("where") in ZONES else None


def _rule(it: Subject, meant: list[Filter]) -> str:
    if it.said.get("where") in ZONES and all(map(is_on_board, meant)):
        return "targeting.unit-means-on-the-board"
    if it.said.get("status") == "token":
        return "overview.tokens"
    is_aimed = any(isinstance(one, Target) for one in meant)
    return "targeting.valid" if is_aimed else "targeting.criteria"


def _ways(wanted: Filter) -> list[Filter]:
    return [wanted, *(_ways(wanted.or_) if wanted.or_ else [])]


def _admits(it: Subject, wanted: Filter) -> bool | None:
    tests = (_in_its_zone, _of_its_kind, _on_its_side, _at_its_place, _of_its_status, _of_its_might)
    ways = [{test(it, way) for test in tests} for way in _ways(wanted)]
    if {True} in ways:
        return True
    return False if all(False in way for way in ways) else None


def _in_its_zone(it: Subject, wanted: Filter) -> bool | None:
    """Cards that it has seen or banished may be in any zone but the Champion Zone."""
    zone = ZONES.get(it.said.get("where", ""))
    if zone:
        return None if wanted.among and zone is not Zone.CHAMPION else wanted.in_ is zone
    if is_on_board(wanted):
        return True
    if wanted.in_ is Zone.TRASH and it.said.get("status") == "champion" and "where" not in it.said:
        return True
    is_placed = "where" in it.said or it.said.get("status") == "token"
    return False if is_placed and wanted.among in (None, Reference.SEEN) else None


def _of_its_kind(it: Subject, wanted: Filter) -> bool | None:
    """Of another kind, the asker may mean what the ability works against, or is set off by."""
    kind, verb = it.said["kind"], it.said["verb"]
    if kind == "card" or Kind.CARD in wanted.kinds:
        is_sure = not wanted.is_ and "where" in it.said and kind in ("card", "unit")
        return is_sure or None
    if kind in wanted.kinds:
        return True
    if verb == "go_off_for":
        is_played = getattr(it.ability, "when", ()) == (Occasion.PLAY,)
        return False if is_played and kind != "facedown_card" else None
    is_on_chain = Kind.ABILITY in wanted.kinds or (Kind.SPELL in wanted.kinds and kind != "unit")
    is_vague = verb in ("work_on", "count") or kind == "spell" or isinstance(wanted, A)
    return None if is_on_chain or is_vague else False


def _on_its_side(it: Subject, wanted: Filter) -> bool | None:
    """Where another player follows the text, "your" units are theirs."""
    if "side" not in it.said:
        return True
    is_your_play = wanted is _awaited(it) and _waits_for_your_play(it)
    side = wanted.side or (Side.YOURS if wanted.owned_by is Person.YOU or is_your_play else None)
    if wanted.controlled_by or wanted.same_controller_as or wanted.among or wanted.attached_to:
        return None
    if side is None:
        is_by_one = wanted is _awaited(it) and getattr(it.ability, "by", None)
        return None if wanted.owned_by or is_by_one or isinstance(wanted, A) else True
    is_for_others = it.has("each_player/have") or getattr(it.ability, "run_by", None)
    return None if is_for_others or side is Side.THEIRS else side in SIDES[it.said["side"]]


def _waits_for_your_play(it: Subject) -> bool:
    text = it.ability
    return isinstance(text, Triggered) and (text.when, text.by) == ((Occasion.PLAY,), Person.YOU)


def _is_tied_by_hiding(it: Subject, wanted: Filter) -> bool:
    is_free = wanted.not_at or wanted.at is Place.BASE or not is_on_board(wanted)
    is_played = it.said.get("how") == "from_facedown" and it.has("is_spell/when_play")
    is_away = it.said.get("where") in ("in_a_base", "at_another_battlefield")
    return is_played and is_away and isinstance(wanted, Target) and not is_free


def _at_its_place(it: Subject, wanted: Filter) -> bool | None:
    where, at = it.said.get("where"), wanted.at
    if where is None or where in ZONES:
        return True
    if _is_tied_by_hiding(it, wanted):
        return False
    if isinstance(at, LocationOf):
        aim = at.location_of
        is_battlefield = isinstance(aim, Target) and aim.kinds == (Kind.BATTLEFIELD,)
        return False if is_battlefield and where == "in_a_base" else None
    if wanted is _awaited(it) or (isinstance(wanted, A) and not it.has("is_replacement/target")):
        return None
    if it.has("if") or it.in_effect(selectors.That) or isinstance(wanted.not_at, LocationOf):
        return False if (where, at) == ("in_a_base", Place.BATTLEFIELD) else None
    return PLACES[where](it, wanted)


def _in_a_base(it: Subject, wanted: Filter) -> bool | None:
    if wanted.at in OWN_PLACE:
        is_out = it.card.is_battlefield or AT_A_BATTLEFIELD & set(getattr(it.ability, "when", ()))
        return False if is_out or wanted.at is Place.MY_BATTLEFIELD else None
    is_sent_there = any(one.to is Place.BASE for one in it.in_effect(Move))
    if wanted.at is None and is_sent_there and it.said["verb"] != "choose":
        return None
    return wanted.at in (None, Place.BASE) and IN_A_FIGHT.isdisjoint(wanted.is_)


def _at_a_battlefield(_: Subject, wanted: Filter) -> bool:
    return wanted.at is not Place.BASE


def _at_another_battlefield(it: Subject, wanted: Filter) -> bool | None:
    """A card with Hidden that is said to be somewhere may well be facedown there."""
    if wanted.at in (*OWN_PLACE, Place.BASE):
        return False
    may_be_hidden = KeywordName.HIDDEN in it.card.keywords and "how" not in it.said
    is_doubtful = may_be_hidden and isinstance(wanted, Target) and not wanted.not_at
    is_plain = wanted.at in (None, Place.BATTLEFIELD) and IN_A_FIGHT.isdisjoint(wanted.is_)
    return (is_plain and not is_doubtful) or None


def _at_its_location(it: Subject, wanted: Filter) -> bool | None:
    if wanted.not_at is Place.HERE:
        return False
    return (wanted.at in (None, *OWN_PLACE) and not it.has("mover")) or None


PLACES = {
    "in_a_base": _in_a_base,
    "at_a_battlefield": _at_a_battlefield,
    "at_another_battlefield": _at_another_battlefield,
    "at_its_own_location": _at_its_location,
}


def _of_its_status(it: Subject, wanted: Filter) -> bool | None:
    status = it.said.get("status")
    if not CLASHES.get(status or "", set()).isdisjoint(wanted.is_):
        return False
    is_narrow = any(getattr(wanted, key) for key in (*ONLY_SOME, "without_tag"))
    return None if status in ("token", "champion") and is_narrow else True


def _of_its_might(it: Subject, wanted: Filter) -> bool | None:
    might = it.said.get("might")
    if might is None:
        return True
    most = getattr(wanted, "max_total_might", None) or wanted.max_might
    if wanted.min_might or Status.MIGHTY in wanted.is_ or it.has("if/deal/trade_damage/shrinks"):
        return None
    if it.said.get("status") == "buffed" and might == most:
        return None  # the buff may be counted in that Might or not
    return most is None or (might <= most if isinstance(most, int) else None)


@fact("Can {it} {verb} its own source?", of="unit/gear")
def itself(it: Subject) -> Fact | None:
    """A source that is used up to pay is no longer there to be chosen."""
    own = [one for one in _meant(it) if not it.card.types.isdisjoint(map(str, one.kinds))]
    own = [one for one in own if is_on_board(one) and one.side not in SIDES["enemy"]]
    if len(own) != 1 or it.has("deathknell/when_die/costs_kill/enter_ready/is_replacement"):
        return None
    (wanted,) = own
    if wanted.other_than is Reference.ME or wanted.not_at is Place.HERE:
        return no(f"It takes only {it.described(wanted)}.", "targeting.valid")
    is_mighty = (it.card.might or 0) >= 5
    unmet = set(wanted.is_) - {Status.BUFFED} - ({Status.MIGHTY} if is_mighty else set())
    is_narrow = any(getattr(wanted, key) for key in (*ONLY_SOME, "max_might", "other_than"))
    if unmet or is_narrow or it.said["verb"] == "go_off_for":
        return None
    why = f'It needs only {it.described(wanted)}, and does not say "another".'
    return yes(why, "targeting.not-itself" if isinstance(wanted, Target) else "targeting.criteria")
