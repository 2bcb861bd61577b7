"""Sentences that change or take away what is already on the board."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from judge.faults import Fault, fault, quoted
from judge.games.short_names import short_names
from judge.names import Names, fold
from judge.table.clauses import BEING, HINT, Clauses
from judge.table.describing import LONGEST_NAME, Ambiguous, Described, ambiguous
from judge.table.pieces import Area, Facts, Piece
from judge.table.vocabulary import EVERY_ONE
from judge.table.words import JOINERS


class Named(NamedTuple):
    """A name `is_all` of a piece's copies, or else one of them."""

    piece: Piece
    is_all: bool


class Changes(Clauses):
    def change(self, name: str) -> None:
        """All the words say how one piece is to be."""
        self.words.take(*BEING)
        self._changed(self.piece(name))
        if self.words.next:
            raise self.words.left_over(HINT)

    def remove(self, piece: Piece) -> None:
        """Its Equipment goes with it."""
        area, entries, place = self._holding(piece)
        worn = _worn_by(piece, entries)
        self.draft.put(area, [one for at, one in enumerate(entries) if at not in (place, *worn)])

    def piece(self, name: str) -> Piece:
        named = Changes(name, self.draft, self.conditions)
        if (found := named._piece()) and not named.words.next:
            return self._apart(found)
        raise fault(f"{quoted(name)} is not on the board that play starts from.", "Check the name.")

    def _removal(self) -> bool:
        if not self.words.take("remove", "delete", "take away"):
            return False
        self.words.take("a", "an")
        if not (pieces := self._pieces()):
            raise self.words.left_over("Name something on the board that play starts from.")
        for piece in pieces:
            self.remove(self._apart(piece))
        return True

    def _change(self) -> bool:
        words = self.words
        if not ((pieces := self._pieces(before=BEING)) and words.next in BEING):
            return False
        words.at += words.next not in ("has", "have")
        words.take(*EVERY_ONE)
        start = words.at
        for piece in pieces:
            words.at = start
            self._changed(self._apart(piece))
        return True

    def _pieces(self, before: Sequence[str] = ()) -> list[Named]:
        """The last of a list is first, since a change to one may renumber those after it."""
        found = []
        while piece := self._piece((*before, *JOINERS) if before else ()):
            found.append(piece)
            end = self.words.at
            if not self.words.take(*JOINERS[:-1]):
                break
        if found:
            self.words.at = end
        return sorted(found, key=lambda one: -_number(one.piece))

    def _apart(self, named: Named) -> Piece:
        """One of several copies becomes an entry of its own, unless all of them are meant."""
        piece, (area, entries, place) = named.piece, self._holding(named.piece)
        one = {name: value for name, value in entries[place].items() if name != "count"}
        if not named.is_all and (others := int(piece.facts.get("count", 1)) - 1):
            entries[place : place + 1] = [one, one | {"count": others} if others > 1 else one]
            self.draft.put(area, entries)
        return piece

    def _changed(self, piece: Piece) -> None:
        area, entries, place = self._holding(piece)
        words, start = self.words, self.words.at
        describer, said = self._describer(area), Described({"card": piece.card})
        words.take("now")
        describer.rest(said)
        seat = area.keys[0]
        to = self.places.after_preposition(words, seat) if seat in self.sides else None
        describer.rest(said)
        if to and to.keys[0] != seat:
            raise misplaced(seat, to)
        if words.at == start:
            raise words.left_over(HINT)
        worn = [entries[at] for at in _worn_by(piece, entries)]
        new = replace(said, facts=entries[place] | said.facts).entries()
        for one in worn:
            one["attached_to"] = new[0].get("as") or new[0].get("card", "")
        if to and to != area:
            self.remove(piece)
            self.draft.add(to, [*new, *worn])
        else:
            self.draft.put(area, [*entries[:place], *new, *entries[place + 1 :]])

    def _piece(self, before: Sequence[str] = ()) -> Named | None:
        """The piece that comes next by its id, its label, its name or a part of that."""
        words, start = self.words, self.words.at
        pieces = {piece.id: piece for piece in self.draft.pieces()}
        if piece := words.meaning(pieces):
            return Named(piece, is_all=True)
        words.take("one of", "one", "both", "all")
        words.take("the")
        seat = words.meaning(self.owners)
        own = [one for one in pieces.values() if not seat or one.where.split()[0] == seat]
        named = [(name, one.id) for one in own for name in (one.label, one.card) if name]
        whole, short = Names("name", named), short_names(named)
        for end, text in words.runs(LONGEST_NAME):
            single = whole.meanings(text) or short.meanings(text)
            if ids := single or short.meanings(text.removesuffix("s")):
                words.at = end
                meant = list(self._at_place([pieces[one] for one in ids]))
                if before and words.next not in before:
                    break
                if len(meant) == 1:
                    return Named(meant[0], is_all=not single and words.keys[start] != "one")
                raise ambiguous(text, map(quoted, ids))
        words.at = start
        return None

    def _at_place(self, pieces: list[Piece]) -> Iterator[Piece]:
        owners = (one.where.split()[0] for one in pieces)
        seat = next((one for one in owners if one in self.sides), None)
        area = self.places.after_preposition(self.words, seat) if seat else None
        return (one for one in pieces if not area or one.where.split()[-1] == area.keys[-1])

    def _holding(self, piece: Piece) -> tuple[Area, list[Facts], int]:
        area = self.draft.areas[tuple(piece.where.split())]
        return area, self.draft.entries(area), _number(piece) - 1


def _number(piece: Piece) -> int:
    return int(piece.id.split()[-1])


def misplaced(seat: str, area: Area) -> Ambiguous:
    cause = f"What {seat} has cannot be under {quoted(' '.join(area.keys))}."
    return Ambiguous(Fault(cause, "Say whose it is."))


def _worn_by(piece: Piece, entries: Sequence[Facts]) -> list[int]:
    names = {fold(name) for name in (piece.label, piece.card) if name}
    return [at for at, one in enumerate(entries) if fold(one.get("attached_to", "")) in names]
