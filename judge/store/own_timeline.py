"""A game's timeline with the user's cards, errata and imported texts on top of the shipped one."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field, replace
from functools import cached_property

from judge import compiler
from judge.faults import Fault, InputError, quoted
from judge.frozen import frozen
from judge.library.cards import Pool, is_token, pool
from judge.library.errata import Errata, is_card_file, read_errata
from judge.library.timeline import Timeline, Unplayed, timeline
from judge.names import fold
from judge.store import compiled_texts
from judge.store.card_versions import Adopted, versions_of
from judge.store.compiled_texts import CompiledText, TextCompiler
from judge.store.imported_cards import ImportedCards
from judge.store.own_texts import NOW, OwnText
from judge.store.unplayed import Doubt, by_card, doubts, newer_edition, starting_point
from judge.store.user.adoptions import Adoption
from judge.store.user.database import Played, RecordKind, path_of


@frozen
class OwnTimeline:
    """`files` are the adopted errata and card files. The rest follows from imported texts."""

    game: str
    files: Sequence[Played] = ()
    compiled: Sequence[CompiledText] = ()
    unplayed: Sequence[Unplayed] = ()
    imported: ImportedCards | None = None
    # What has been read from each file, which each round of compiling shares.
    read: dict[Played, Errata] = field(default_factory=dict)

    @cached_property
    def pool(self) -> Pool:
        """The user's own card files win over our readings."""
        found = self.imported.added_to(pool(self.game)) if self.imported else pool(self.game)
        found = compiled_texts.with_new_cards(found, self.compiled)
        for file in (one for one in self.files if is_card_file(one.text)):
            new = self._read(file, found).new
            names = {name: card.other_names for name, card in new.items()}
            found = found.extended(
                names, new.__getitem__, (one for one in new if is_token(new[one]))
            )
        return found

    @cached_property
    def adopted(self) -> dict[Errata, Played]:
        """No verdict is given while errata that it may rest on are unreadable."""
        return {self._read(file, self.pool): file for file in self.files}

    @cached_property
    def time(self) -> Timeline:
        is_shipped = self.pool is pool(self.game)
        if is_shipped and not (self.files or self.compiled or self.unplayed):
            return timeline(self.game)
        # A text that a file answers is not compiled, so on one day a reading is the later word.
        further = [*self.adopted, *compiled_texts.as_errata(self.compiled, self.pool)]
        defined = {name for errata in self.adopted for name in errata.new}
        new = set(self.pool.listed) - set(pool(self.game).listed) - defined
        return Timeline(self.game, further, self.unplayed, self.pool, new)

    def following(
        self, texts: Sequence[OwnText], adoptions: Mapping[str, Adoption], reader: TextCompiler
    ) -> OwnTimeline:
        """With each text compiled if it can be, or else cast in doubt.

        `adoptions` are found by the text of their files.
        """
        found = replace(self, compiled=tuple(_new_cards(texts, reader)), unplayed=())
        files = found.adopted

        def adopted(errata: Errata, card: str) -> str | None:
            adoption = adoptions.get(files[errata].text) if errata in files else None
            return adoption.of(card) if adoption else NOW if errata in files else None

        cards = waiting = [_CardTexts(*one) for one in by_card(texts, found.time).items()]
        # A card's texts are taken one in each round, since each is compared with the one before.
        while readings := {
            card: reading
            for card in waiting
            if (reading := card.read_next(found.time, adopted, reader))
        }:
            found = replace(found, compiled=(*found.compiled, *readings.values()))
            waiting = list(readings)
        books = (one for one in texts if one.kind is RecordKind.RULEBOOK)
        editions = [one for book in books for one in newer_edition(book, found.time)]
        return replace(found, unplayed=(*editions, *(one for c in cards for one in c.unplayed())))

    def _read(self, file: Played, cards: Pool) -> Errata:
        if file not in self.read:
            self.read[file] = read_adopted(file, cards)
        return self.read[file]


def read_adopted(file: Played, cards: Pool | None = None) -> Errata:
    """Without a pool, a card that does not ship is taken on trust."""
    try:
        return read_errata(path_of(file.name), file.text, (lambda _: cards) if cards else None)
    except InputError as error:
        hint = f"Import them again, or run: judge remove {quoted(file.name)}"
        cause = f"The adopted errata {quoted(file.name)} cannot be read."
        raise InputError(*error.faults, Fault(cause, hint)) from None


def _is_compiled_on_import(game: str) -> bool:
    return game in compiler.GAMES and game not in compiler.ON_DEMAND


def _new_cards(texts: Sequence[OwnText], reader: TextCompiler) -> Iterator[CompiledText]:
    """Of several sources for one card, the newest is believed, or else the last to be imported."""
    if _is_compiled_on_import(reader.game):
        shipped = pool(reader.game)
        cards = (one for one in texts if one.kind is RecordKind.CARD and not one.card(shipped))
        new = {
            fold(one.body["name"]): one
            for one in sorted(cards, key=lambda one: min(one.applies, one.imported))
            if one.body["name"] not in shipped.names
        }
        # One new card may make a token that is another.
        names = {one.body["name"]: () for one in new.values()}
        named = shipped.extended(names, shipped.cards.__getitem__)
        yield from filter(None, (reader.new_card(one, named) for one in new.values()))


class _CardTexts:
    """The texts of one card, while they are compiled in turn."""

    def __init__(self, name: str, texts: list[OwnText]) -> None:
        self._name, self._texts = name, texts
        self._compiled: list[OwnText] = []
        self._problems: list[tuple[OwnText, str]] = []
        self._doubts: list[Doubt] = []

    def read_next(
        self, time: Timeline, adopted: Adopted, reader: TextCompiler
    ) -> CompiledText | None:
        """The reading of the first text that still waits to be played, and is fit to be."""
        versions = versions_of(self._name, time, adopted, self._compiled)
        self._doubts = list(doubts(time.game, versions, self._texts, self._compiled))
        due = (one for one in self._doubts if not (one.unplayed.until or one.may_be_old))
        doubt = next((one for one in due if not self._problem(one)), None)
        if doubt is None or not _is_compiled_on_import(time.game):
            return None
        text = doubt.text
        start = starting_point(versions, text, self._texts) if doubt.reworded else None
        card = time.on(text.applies).cards[self._name]
        reading = reader.erratum(text, card, time.pool, doubt.numbers, start)
        if reading.unread:
            self._problems.append((text, reading.problem))
        else:
            self._compiled.append(text)
        return reading

    def unplayed(self) -> Iterator[Unplayed]:
        for one in self._doubts:
            yield replace(one.unplayed, cause=f"{one.unplayed.cause} {self._problem(one)}".strip())

    def _problem(self, doubt: Doubt) -> str:
        return next((problem for text, problem in self._problems if text is doubt.text), "")
