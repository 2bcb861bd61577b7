"""The tables of the store. All that is in them can be rebuilt from files.

A row with `since` and `until` is true from the first day up to but not including the second.
"""

import datetime
from typing import Any

from sqlalchemy.orm import registry
from sqlmodel import JSON, Field, SQLModel


class Row(SQLModel, registry=registry()):
    """With a registry of their own, these tables stay apart from a host program's."""


class Period(Row, table=True):
    """`keys` are its name and aliases, folded."""

    game: str = Field(primary_key=True)
    name: str = Field(primary_key=True)
    edition: str
    effective: datetime.date
    keys: str


class Rule(Row, table=True):
    game: str = Field(primary_key=True)
    name: str = Field(primary_key=True)
    digest: str
    assumption: bool


class RuleNumber(Row, table=True):
    game: str = Field(primary_key=True)
    rule: str = Field(primary_key=True)
    edition: str = Field(primary_key=True)
    number: str = Field(index=True)


class Card(Row, table=True):
    game: str = Field(primary_key=True)
    name: str = Field(primary_key=True)
    since: datetime.date = Field(primary_key=True)
    until: datetime.date | None
    set: str
    type: str
    supported: bool
    why_unsupported: str | None
    other_names: list[str] = Field(sa_type=JSON)
    facts: dict[str, str] = Field(sa_type=JSON)
    abilities: list[str] = Field(sa_type=JSON)


class CardName(Row, table=True):
    """One way to name a card. `key` is the folded `spelling`."""

    key: str = Field(primary_key=True)
    game: str = Field(primary_key=True)
    card: str = Field(primary_key=True)
    spelling: str


class Erratum(Row, table=True):
    id: int | None = Field(default=None, primary_key=True)
    game: str
    card: str = Field(index=True)
    effective: datetime.date
    source: str
    note: str
    adopted: bool
    restates: list[str] = Field(sa_type=JSON)


class Ban(Row, table=True):
    id: int | None = Field(default=None, primary_key=True)
    game: str
    card: str = Field(index=True)
    format: str
    effective: datetime.date
    note: str


class Ruling(Row, table=True):
    id: str = Field(primary_key=True)
    game: str
    question: str | None
    asked_as: list[str] = Field(sa_type=JSON)
    tags: list[str] = Field(sa_type=JSON)
    source_name: str | None
    source_url: str | None
    source_date: datetime.date | None
    source_authority: str | None
    imported: bool


class Restatement(Row, table=True):
    """A text that a ruling restates, known by its fingerprint."""

    fingerprint: str = Field(primary_key=True)
    ruling: str = Field(primary_key=True, foreign_key="ruling.id")


class Penalty(Row, table=True):
    game: str = Field(primary_key=True)
    id: str = Field(primary_key=True)
    data: dict[str, Any] = Field(sa_type=JSON)


class Claim(Row, table=True):
    """Nuance 0 is the answer."""

    ruling: str = Field(primary_key=True, foreign_key="ruling.id")
    nuance: int = Field(primary_key=True)
    is_correction: bool = Field(primary_key=True)
    text: str
    sequence: list[dict[str, Any]] = Field(sa_type=JSON)


class Verdict(Row, table=True):
    ruling: str = Field(primary_key=True, foreign_key="ruling.id")
    nuance: int = Field(primary_key=True)
    is_correction: bool = Field(primary_key=True)
    since: datetime.date = Field(primary_key=True)
    until: datetime.date | None
    verdict: str
    assertions: int
    branches: int
    changed_on: datetime.date | None
    causes: list[dict[str, Any]] = Field(sa_type=JSON)
    rests_on: list[dict[str, Any]] = Field(sa_type=JSON)
    assumptions: list[dict[str, Any]] = Field(sa_type=JSON)
    failed_by: str | None
    reason: str | None
    problem: str | None
    showed: str | None
    example_only: bool
    newer_rules: str | None
    compiled: list[str] = Field(sa_type=JSON)


class Consulted(Row, table=True):
    """A card or a rule switch that a replay of a ruling asked about, on any day."""

    __table_args__ = ({"sqlite_with_rowid": False},)

    name: str = Field(primary_key=True)
    ruling: str = Field(primary_key=True, foreign_key="ruling.id")


class Unplayed(Row, table=True):
    """Days on which an imported text of a card, or with none of the rules, is not played."""

    id: int | None = Field(default=None, primary_key=True)
    game: str
    card: str | None = Field(index=True)
    since: datetime.date
    until: datetime.date | None
    cause: str
    fingerprint: str | None


class CompiledText(Row, table=True):
    """Our reading of an imported erratum, or with no `effective` day of a new card."""

    id: int | None = Field(default=None, primary_key=True)
    game: str
    card: str = Field(index=True)
    source: str
    effective: datetime.date | None
    official: str
    fields: str
    unread: str
    names: list[str] = Field(sa_type=JSON)
    key: str


class Input(Row, table=True):
    """What the user's records say of one ruling, card, switch or edition, as a checksum.

    It bears on no day before `since`.
    """

    game: str = Field(primary_key=True)
    kind: str = Field(primary_key=True)
    name: str = Field(primary_key=True)
    checksum: int
    since: datetime.date


class BuiltFrom(Row, table=True):
    """The revision of the user's database, and a checksum of the records that matter here."""

    __tablename__ = "built_from"

    revision: str = Field(primary_key=True)
    inputs: int


class Link(Row, table=True):
    """A card that a ruling concerns. Those that it names come before those only on a board."""

    ruling: str = Field(primary_key=True, foreign_key="ruling.id")
    position: int = Field(primary_key=True)
    card: str = Field(index=True)


class Citation(Row, table=True):
    ruling: str = Field(primary_key=True, foreign_key="ruling.id")
    position: int = Field(primary_key=True)
    document: str
    edition: str | None
    number: str


class ErratumNote(Row, table=True):
    """What a ruling says of an erratum that its answer depends on."""

    ruling: str = Field(primary_key=True, foreign_key="ruling.id")
    position: int = Field(primary_key=True)
    card: str
    effective: datetime.date | None
    note: str
