"""Building the offline site, from the user's whole store or from the shipped library alone."""

from __future__ import annotations

from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from judge.api.imports.listing import PLURALS
from judge.site import runtime
from judge.site.assembly import assemble
from judge.store.folder import write_folder
from judge.store.library import Library
from judge.store.opening import Opener
from judge.store.public import public_copy
from judge.store.reading import Store
from judge.store.user.database import RecordKind
from judge.store.user.queries import records_in

MANIFEST = "judge-site.json"


@dataclass(frozen=True, kw_only=True)
class Site:
    """A site that was written. `size` is that of all its `files` in bytes, before compression.

    `left_out` counts the user's records that it lacks, by kind. Because of those, `doubted` of the
    library's rulings are not confirmed there. If it was to have the engine and lacks it,
    `engine_missing` says why, and how to get it.
    """

    folder: str
    built: date
    pages: int
    files: int
    size: int
    has_imports: bool
    left_out: dict[str, int]
    doubted: int
    has_engine: bool
    engine_missing: str | None


def build(opener: Opener, folder: Path, *, with_imports: bool, with_engine: bool) -> Site:
    own, doubted, today = _own_records(opener.home), 0, opener.today
    try:
        python, missing = runtime.files() if with_engine else {}, None
    except runtime.Unavailable as why:
        python, missing = {}, str(why)
    if with_imports:
        site = opener.look(
            lambda store: assemble(store, Library.of(store), python, own_text_only=False)
        )
    else:
        copy, doubted = opener.look(lambda store: public_copy(opener.as_shipped(), store))
        with closing(copy):
            # A store with no home reads no import and no slang of the user's.
            site = assemble(
                Store(copy, today), Library(opener.home, []), python, own_text_only=True
            )
    write_folder(folder, MANIFEST, site.files)
    return Site(
        folder=str(folder),
        built=today,
        pages=site.pages,
        files=len(site.files),
        size=sum(map(len, site.files.values())),
        has_imports=with_imports and bool(own),
        left_out={} if with_imports else own,
        doubted=doubted,
        has_engine=bool(python),
        engine_missing=missing,
    )


def _own_records(home: Path) -> dict[str, int]:
    with records_in(home) as records:
        floor = records.floor()
        counts = Counter(records.counts()) - Counter({RecordKind.RULING.value: len(floor)})
    others = {f"imported {PLURALS[RecordKind(kind)]}": amount for kind, amount in counts.items()}
    standing = sum(not one.is_withdrawn for one in floor)
    return ({"floor rulings": standing} if standing else {}) | others
