"""Reading the store when the user has records of their own, which then take part in everything."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date
from typing import Any

from judge.names import series
from judge.replay.results import Verdict
from judge.store.reading import IN_THE_GAME, Store, name_keys, remembered
from judge.store.records import (
    Announcement,
    Card,
    CardListing,
    Change,
    Citation,
    Claim,
    OfficialText,
    Ruling,
    Source,
    Step,
)

Body = dict[str, Any]

PROSE = "No scenario has been replayed for it."
UNREADABLE = "Its scenario was not replayed. Export its file, mend it and import it again."
OWN_RULINGS = "record JOIN own_ruling ON own_ruling.record = record.number"


class StoreWithImports(Store):
    indexes = ("main", "catalogue")

    def ruling_ids(self) -> list[str]:
        return sorted({*super().ruling_ids(), *self.column("SELECT id FROM own_ruling")})

    def ruling_named(self, id: str) -> tuple[str, str] | None:
        query = f"SELECT game, id FROM {OWN_RULINGS} WHERE id = :id COLLATE NOCASE"
        return super().ruling_named(id) or next(((a, b) for a, b in self.rows(query, id=id)), None)

    def ruling(self, id: str) -> Ruling:
        return self._ruling(id)

    @remembered
    def _ruling(self, id: str) -> Ruling:
        is_ours = super().ruling_named(id)
        return self._doubted(super().ruling(id)) if is_ours else self._imported(id)

    def _imported(self, id: str) -> Ruling:
        query = f"SELECT * FROM {OWN_RULINGS} WHERE id = :id COLLATE NOCASE"
        [row] = self.rows(query, id=id)
        body, game, record = json.loads(row["body"]), row["game"], row["number"]
        query = "SELECT card FROM own_link WHERE record = :record ORDER BY position"
        cards = self.column(query, record=record)
        query = "SELECT * FROM own_citation WHERE record = :record ORDER BY rowid"
        answer = _prose(
            body["answer"], body.get("sequence", ()), UNREADABLE if row["played"] else PROSE
        )
        ruling = Ruling(
            **vars(answer),
            id=row["id"],
            game=game,
            question=body.get("question"),
            as_of=self.day,
            edition=self.edition(game),
            nuances=tuple(_prose(text, (), PROSE) for text in body.get("nuances", ())),
            cards=tuple(cards),
            errata=tuple(erratum for card in cards for erratum in self.errata(game, card)),
            rules=tuple(self.citations(game, self.rows(query, record=record))),
            tags=tuple(body.get("tags", ())),
            source=_source(body) if "source" in body else None,
            imported=True,
            fingerprint=row["fingerprint"],
        )
        if row["restated_by"]:
            return _tied(ruling, self.ruling(row["restated_by"]))
        return self._doubted(ruling, row["stored"] if body.get("floor") else None)

    def citations(self, game: str, rows: list[sqlite3.Row]) -> Iterator[Citation]:
        query = """SELECT text FROM own_rulebook JOIN own_rule USING (record)
            WHERE (game, document, edition, number) = (:game, :document, :edition, :number)"""
        for one in super().citations(game, rows):
            texts = self.column(query, game=game, **vars(one))
            yield replace(one, text=texts[0]) if texts else one

    def copies(self) -> set[str]:
        """The ids of the imported rulings that the library restates."""
        return set(self.column("SELECT id FROM own_ruling WHERE restated_by NOT NULL"))

    def rulings_on(self, game: str, card: str) -> list[str]:
        """A copy of a library ruling is left out, so that the pair shows once."""
        query = f"""SELECT coalesce(restated_by, id) FROM own_link
            JOIN {OWN_RULINGS} AND own_ruling.record = own_link.record
            WHERE card = :card AND own_link.game = :game
            ORDER BY json_extract(body, '$.source.authority') IS NOT 'official', position, number"""
        own = self.column(query, game=game, card=card)
        return list(dict.fromkeys([*super().rulings_on(game, card), *own]))

    def prose_on(self, game: str, card: str) -> Iterator[tuple[str, str | None, date | None]]:
        """The id, question and date of each imported ruling on a card that no replay stands for."""
        query = f"""SELECT id, json_extract(body, '$.question'),
                json_extract(body, '$.source.date')
            FROM own_link JOIN {OWN_RULINGS} AND own_ruling.record = own_link.record
            WHERE card = :card AND own_link.game = :game AND restated_by IS NULL ORDER BY number"""
        for id, question, day in self.rows(query, game=game, card=card):
            yield id, question, date.fromisoformat(day) if day else None

    def cards(self, game: str | None = None) -> list[CardListing]:
        query = f"""SELECT card, body FROM own_card JOIN record USING (game)
            WHERE number = own_card.record AND is_new AND {IN_THE_GAME}"""
        new = (_listing(card, json.loads(body)) for card, body in self.rows(query, game=game))
        return sorted([*super().cards(game), *new], key=lambda card: (card.game, card.name))

    def card_spellings(self, game: str | None = None) -> list[str]:
        query = f"SELECT spelling FROM own_name WHERE spelling NOT NULL AND {IN_THE_GAME}"
        return [*super().card_spellings(game), *self.column(query, game=game)]

    def cards_named(self, name: str, game: str | None = None) -> list[tuple[str, str]]:
        query = f"SELECT game, card FROM own_name WHERE key = :key AND {IN_THE_GAME} ORDER BY card"
        rows = next(
            filter(None, (self.rows(query, key=key, game=game) for key in name_keys(name))), []
        )
        shipped = super().cards_named(name, game)
        games = {its_game for its_game, _ in shipped}
        return [*shipped, *((row[0], row[1]) for row in rows if row[0] not in games)]

    def bare_card(self, game: str, name: str) -> Card:
        query = """SELECT body, is_new FROM own_card JOIN record USING (game)
            WHERE number = own_card.record AND card = :name AND game = :game ORDER BY number"""
        rows = self.rows(query, game=game, name=name)
        bodies = [json.loads(row["body"]) for row in rows]
        if rows and rows[0]["is_new"]:
            card = _new_card(name, bodies[0], self.day)
        else:
            card = super().bare_card(game, name)
        announced = self.announcements(game, name)
        aliases = (one for body in bodies for one in body.get("other_names", ()))
        return replace(
            card,
            other_names=tuple(dict.fromkeys([*card.other_names, *aliases])),
            official=_official(card, bodies, announced),
            announcements=announced,
        )

    @remembered
    def announcements(self, game: str, card: str) -> tuple[Announcement, ...]:
        """The imported errata of a card, oldest first."""
        query = """SELECT body, stored, fingerprint FROM own_erratum JOIN record USING (game)
            WHERE number = own_erratum.record AND card = :card AND game = :game"""
        rows = self.rows(query, game=game, card=card)
        found = [self._announcement(game, card, json.loads(body), *rest) for body, *rest in rows]
        return tuple(sorted(found, key=lambda one: (one.effective or date.max, one.stored)))

    def unplayed(self) -> list[tuple[str, Announcement]]:
        """Each imported erratum that the engine does not play, with its game."""
        cards = self.rows("SELECT DISTINCT game, card FROM own_erratum WHERE card NOT NULL")
        return [
            (game, one)
            for game, card in cards
            for one in self.announcements(game, card)
            if not one.caught_up
        ]

    def _announcement(
        self, game: str, card: str, body: Body, stored: str, mark: str
    ) -> Announcement:
        source = _source(body)
        query = "SELECT * FROM erratum WHERE game = :game AND card = :card ORDER BY id"
        # Errata that were adopted with or after an announcement are taken to carry it out.
        known = [
            row["effective"]
            for row in self.rows(query, game=game, card=card)
            if mark in json.loads(row["restates"])
            or (row["adopted"] and self._adopted_since(row["source"], stored))
        ]
        return Announcement(
            card=card,
            old=body.get("old", ""),
            new=body["new"],
            note=body.get("note", ""),
            source=source,
            effective=date.fromisoformat(known[0]) if known else source.date,
            stored=stored,
            fingerprint=mark,
            caught_up=bool(known),
        )

    def _adopted_since(self, errata: str, moment: str) -> bool:
        query = "SELECT 1 FROM record WHERE kind = 'errata' AND name = :name AND stored >= :moment"
        return bool(self.rows(query, name=errata.casefold(), moment=moment))

    def _doubted(self, ruling: Ruling, added: str | None = None) -> Ruling:
        """A ruling with the errata that it may not have taken into account.

        A replay vouches for the errata that the engine plays. Prose is vouched for only by its
        date. A floor ruling's date does not show that the judge had seen errata that were imported
        after the moment at which it was `added`.
        """
        replayed = ruling.verdict is not Verdict.UNVERIFIED
        day = ruling.source and ruling.source.date

        def is_news(effective: date | None) -> bool:
            return not (day and effective and effective <= day)

        reread: dict[tuple[str, date | None], Change] = {}
        for one in () if replayed else ruling.errata:
            unseen = bool(added and one.adopted and self._adopted_since(one.source or "", added))
            if one.effective and one.effective <= self.day and (unseen or is_news(one.effective)):
                reread[one.name, one.effective] = one
        for new in (new for card in ruling.cards for new in self.announcements(ruling.game, card)):
            unseen = added is not None and added < new.stored
            is_vouched_for = new.caught_up if replayed else not (unseen or is_news(new.effective))
            if not is_vouched_for:
                change = Change("card", new.card, new.source.name, new.effective, new.note)
                reread.setdefault((new.card, new.effective), change)
        if not reread:
            return ruling
        cards = series(dict.fromkeys(card for card, _ in reread))
        if replayed:
            warning = (
                f"Re-read: an erratum to {cards} was imported, and the replay does not play it."
            )
        else:
            warning = f"Re-read: this may be older than the errata to {cards}."
        return replace(ruling, reread=tuple(reread.values()), warnings=(warning,))


def _tied(copy: Ruling, ours: Ruling) -> Ruling:
    """A copy shares the fate of an answer that fails. Having its own steps, it is not confirmed."""
    tie = {"restated_by": ours.id, "reread": ours.reread, "warnings": ours.warnings}
    if ours.stale:
        fate = ("verdict", "changed_on", "causes", "rests_on", "failed_by", "reason", "correction")
        tie |= {name: getattr(ours, name) for name in fate}
    else:
        tie["reason"] = (
            f"These words were not replayed. {ours.id} restates them, and is {ours.verdict}."
        )
    if not ours.stale and any(nuance.stale for nuance in ours.nuances):
        tie["warnings"] = (*ours.warnings, f"Not all of its details hold: see {ours.id}.")
    return replace(copy, **tie)  # type: ignore[arg-type]


def _prose(text: str, steps: Iterable[str], reason: str) -> Claim:
    return Claim(
        text=text,
        verdict=Verdict.UNVERIFIED,
        ok=True,
        assertions=0,
        branches=0,
        changed_on=None,
        causes=(),
        rests_on=(),
        assumptions=(),
        failed_by=None,
        reason=reason,
        problem=None,
        correction=None,
        sequence=tuple(Step(step, (), ()) for step in steps),
    )


def _source(body: Body) -> Source:
    source = body.get("source", {})
    day = date.fromisoformat(source["date"]) if "date" in source else None
    return Source(source.get("name", "An import"), source.get("url"), day, source.get("authority"))


def _listing(name: str, body: Body) -> CardListing:
    set, type = body.get("set", "Imported"), body.get("type", "Card")
    return CardListing(name=name, game=body["game"], set=set, type=type, supported=False)


def _new_card(name: str, body: Body, day: date) -> Card:
    facts = dict(body.get("facts", ()))
    listing = vars(_listing(name, body))
    return Card(**listing, as_of=day, other_names=(), facts=facts, abilities=(), errata=(), bans=())


def _official(
    card: Card, texts: list[Body], announced: tuple[Announcement, ...]
) -> OfficialText | None:
    """The newest announced wording, or else the fullest printed one."""
    errata = [one for one in card.errata if one.effective and one.effective <= card.as_of]
    if announced:
        newest = announced[-1]
        is_old = any(
            one.effective > (newest.effective or date.max) for one in errata if one.effective
        )
        return OfficialText(newest.new, newest.source, may_be_old=is_old)
    if texts := [body for body in texts if body.get("text")]:
        body = max(texts, key=lambda one: (one.get("source", {}).get("date", ""), len(one["text"])))
        # Card databases are slow to take errata in, so their date shows nothing.
        return OfficialText(body["text"], _source(body), may_be_old=bool(errata))
    return None
