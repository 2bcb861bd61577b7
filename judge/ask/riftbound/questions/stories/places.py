"""Which place each of a question's words for a place means."""

from __future__ import annotations

from typing import TYPE_CHECKING

from judge.ask.grammar import Features
from judge.ask.riftbound.staging import CannotStage, other
from judge.ask.riftbound.staging.pieces import BATTLEFIELDS
from judge.ask.riftbound.staging.scene import NOBODY
from judge.games.riftbound.language.card import CardType

if TYPE_CHECKING:
    from judge.ask.riftbound.questions.stories.cast import Cast

# A place with only these is just any of its kind.
UNQUALIFIED = {"area", "fresh"}


def place_in(clause: Features) -> Features:
    """Where a clause says that something goes or is, if it does."""
    said: Features = clause.get("to") or clause.get("at") or {}
    return said


def is_particular(said: Features) -> bool:
    return said.get("area") == "battlefield" and not said.keys() <= UNQUALIFIED


class Places:
    """`last` is the battlefield that "there" means."""

    def __init__(self, cast: Cast) -> None:
        self.cast, self.scene = cast, cast.scene
        self.last: str | None = None
        self._meant: dict[int, tuple[Features, str]] = {}

    def is_settled(self, said: Features) -> bool:
        return id(said) in self._meant or said.keys() <= {*UNQUALIFIED, "known"}

    def of(self, said: Features, seat: str, *, standing: bool = False) -> str:
        """Where a player's piece stands, or else goes to. A bare battlefield is not yet theirs."""
        if said["area"] != "battlefield":
            if said["area"] == "base" and said.get("side", seat) != seat:
                raise CannotStage("That is the other player's base.")
            return str(said["area"])
        if id(said) not in self._meant:
            place = self._battlefield(said, seat if standing else other(seat), standing=standing)
            self.mean(said, place)
        return self._meant[id(said)][1]

    def mean(self, said: Features, place: str) -> None:
        self._meant[id(said)] = said, place
        self.last = self._current if "other" in said else place

    @property
    def _current(self) -> str | None:
        fight, stands = self.scene.fight, (one.now for one in self.cast.mentioned)
        return (
            (fight and fight.to)
            or self.last
            or next((one for one in stands if one in BATTLEFIELDS), None)
        )

    def _battlefield(self, said: Features, holder: str, *, standing: bool) -> str:
        scene, current = self.scene, self._current
        if "every" in said or "any" in said:
            raise CannotStage("One battlefield cannot stand for them all.")
        if "role" in said and not scene.fight and standing:
            raise CannotStage("There is no combat yet.")
        if "named" in said:
            return str(said["named"])
        if said.keys() & {"role", "fight"} and said.keys().isdisjoint(("cards", "other", "open")):
            return scene.fight.to if scene.fight else scene.control(holder)
        if "cards" in said:
            card = self.cast.piece(said, holder, fits=lambda one: one.is_a(CardType.BATTLEFIELD))
            assert card.at
            if "open" in said and scene.holders.setdefault(card.at, NOBODY) != NOBODY:
                raise CannotStage(f"{card.label} is not open.")
            return card.at
        if "other" in said and "open" not in said:
            place = scene.other_battlefield(current or BATTLEFIELDS[0])
            return scene.control(said["side"], place) if "side" in said else place
        if "open" in said:
            return self.open_battlefield(but=current if "other" in said else None)
        if "side" in said and "fight" not in said:
            return scene.control(said["side"])
        return current if current and "fresh" not in said else scene.battlefield_of(holder)

    def check_others_differ(self) -> None:
        """In "at one battlefield ... at the other" there are two."""
        meant = self._meant.values()
        others = {place for said, place in meant if "other" in said}
        if not others.isdisjoint(place for said, place in meant if said.keys() <= UNQUALIFIED):
            raise CannotStage("It is not clear which is the other battlefield.")

    def open_battlefield(self, but: str | None = None) -> str:
        scene = self.scene
        taken = {one.at for one in scene.pieces if one.holds_ground} | scene.controlled | {but}
        if not (place := next((one for one in BATTLEFIELDS if one not in taken), None)):
            raise CannotStage("No battlefield is open.")
        scene.holders[place] = NOBODY
        return place

    def to_hide(self, seat: str) -> str:
        """Where the action is, if the player can have hidden a card there."""
        fight, holders = self.scene.fight, self.scene.holders
        places = (fight and fight.to, *(one.now for one in self.cast.mentioned))
        if other_ := next((place for said, place in self._meant.values() if "other" in said), None):
            return self.scene.other_battlefield(other_)
        return next((one for one in places if one and holders.get(one) == seat), "battlefield")
