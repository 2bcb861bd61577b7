"""What the user's imports add to a what-if and to a briefing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date

from judge.api.impacts import Briefing, Reread, RuleChange, TextChanges, WhatIf
from judge.editions import diff
from judge.store import own, rulebooks
from judge.store.imports import StoreWithImports
from judge.store.library import path_of
from judge.store.opening import Opener
from judge.store.reading import Store
from judge.store.records import Change


def what_if(report: WhatIf, opener: Opener) -> WhatIf:
    if not _has_prose(opener):
        return report
    doubts = opener.look(
        report.today, lambda store: tuple(_reread(store, report.game, report.changes))
    )
    return replace(report, reread=report.reread + doubts)


def briefing(report: Briefing, opener: Opener, today: date) -> Briefing:
    def extended(store: Store) -> Briefing:
        doubts = tuple(_reread(store, report.game, report.errata, trust_dates=True))
        return replace(report, reread=report.reread + doubts, texts=tuple(_texts(store, report)))

    return opener.look(today, extended) if _has_prose(opener) else report


def _has_prose(opener: Opener) -> bool:
    """Without any, a replay has no need to build the store."""
    with own.reading(opener.home) as db:
        return bool(db and db.execute("SELECT 1 FROM record WHERE NOT played").fetchone())


def _reread(
    store: Store, game: str, changes: Iterable[Change], *, trust_dates: bool = False
) -> Iterator[Reread]:
    """Imported rulings on changed cards. A ruling's date vouches only for a published change."""
    if not isinstance(store, StoreWithImports):
        return
    doubts: dict[str, Reread] = {}
    for change in (one for one in changes if one.kind == "card"):
        for id, question, day in store.prose_on(game, change.name):
            if not (trust_dates and day and change.effective and change.effective <= day):
                cards = (*doubts[id].cards, change.name) if id in doubts else (change.name,)
                doubts[id] = Reread(
                    id=id,
                    game=game,
                    file=str(path_of(id)),
                    question=question,
                    claims=("answer",),
                    cards=tuple(dict.fromkeys(cards)),
                )
    yield from doubts.values()


def _texts(store: Store, report: Briefing) -> Iterator[TextChanges]:
    """Of each document, the imported editions that come nearest to the two ends of the range."""
    imported = [book for book in rulebooks.books(store, report.game) if book.record]
    for document in rulebooks.DOCUMENTS:
        editions = [book for book in imported if book.document == document]
        old, new = (rulebooks.in_force(editions, day) for day in (report.since, report.until))
        if old and new and old != new:
            found = diff.compare(rulebooks.whole(store, old), rulebooks.whole(store, new))
            kinds = {
                kind: tuple(_change(one) for one in found if one.kind == kind)
                for kind in ("reworded", "moved", "added", "removed")
            }
            yield TextChanges(
                document=document, title=new.title, old=old.edition, new=new.edition, **kinds
            )


def _change(one: diff.Difference) -> RuleChange:
    is_reworded = one.kind == "reworded"
    spans = diff.words(one.old_text or "", one.new_text or "") if is_reworded else ()
    return RuleChange(**vars(one), spans=tuple(spans))
