"""Card game rulings that a rules engine has replayed.

    from judge import Judge

    for hit in Judge().search("zhonya keep buff").results:
        print(hit.title, hit.text, hit.verdict)

The names in `__all__` are the public API. Each is imported when it is first used.
"""

import re
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from judge.api import Judge as Judge
    from judge.api.imports.errata import AdoptedErrata as AdoptedErrata
    from judge.api.imports.exporting import Export as Export
    from judge.api.imports.import_report import ImportReport as ImportReport
    from judge.api.imports.listing import Holdings as Holdings
    from judge.api.imports.removing import Removal as Removal
    from judge.api.imports.sharing import Share as Share
    from judge.api.lookups.bans import Bans as Bans
    from judge.api.lookups.briefing import NewJudgeBriefing as NewJudgeBriefing
    from judge.api.lookups.penalties import Penalties as Penalties
    from judge.api.lookups.rules import Rules as Rules
    from judge.api.replays.change_reports import Briefing as Briefing
    from judge.api.replays.change_reports import Flip as Flip
    from judge.api.replays.change_reports import FlippedRuling as FlippedRuling
    from judge.api.replays.change_reports import History as History
    from judge.api.replays.change_reports import Reread as Reread
    from judge.api.replays.change_reports import WhatIf as WhatIf
    from judge.api.replays.reports import CheckedClaim as CheckedClaim
    from judge.api.replays.reports import CheckedRuling as CheckedRuling
    from judge.api.replays.reports import CheckReport as CheckReport
    from judge.api.replays.reports import Replay as Replay
    from judge.api.site import Site as Site
    from judge.ask.answers import Answer as Answer
    from judge.decks.reports import DeckCheck as DeckCheck
    from judge.decks.reports import DeckChecks as DeckChecks
    from judge.decks.reports import DeckProblem as DeckProblem
    from judge.faults import Fault as Fault
    from judge.faults import InputError as InputError
    from judge.replay.results import FailedBy as FailedBy
    from judge.replay.results import Verdict as Verdict
    from judge.search.index.schema import Kind as Kind
    from judge.search.results.hits import Hit as Hit
    from judge.search.searcher import SearchResults as SearchResults
    from judge.store.card_records import Card as Card
    from judge.store.card_records import CardListing as CardListing
    from judge.store.floor_records import FloorHistory as FloorHistory
    from judge.store.floor_records import FloorVersion as FloorVersion
    from judge.store.penalties import Penalty as Penalty
    from judge.store.records import Claim as Claim
    from judge.store.records import Ruling as Ruling
    from judge.store.records import Standing as Standing
    from judge.store.rulebooks import RuleInContext as RuleInContext
    from judge.table.driving import Table as Table

__version__ = "0.1.0"

# Hidden from type checkers, which would otherwise accept any misspelt name.
if not TYPE_CHECKING:

    def _homes() -> dict[str, str]:
        """The module of each public name, from the imports above, so that they are listed once."""
        imports = re.findall(r"from (\S+) import (\w+) as", __loader__.get_source(__name__))
        return {name: module for module, name in imports}

    def __getattr__(name: str) -> object:
        if name == "__all__":
            return sorted(_homes())
        if name[:1].isupper() and name in (homes := _homes()):
            return globals().setdefault(name, getattr(import_module(homes[name]), name))
        raise AttributeError(f"module 'judge' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*_homes(), "__version__"]
