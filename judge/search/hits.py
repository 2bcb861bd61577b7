"""A search from end to end: from what was typed to what is shown."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace

from judge.names import series
from judge.replay.results import Verdict
from judge.search.analysis import words
from judge.search.index import Kind
from judge.search.query import MAX_LENGTH, read_query
from judge.search.ranking import Match, rank
from judge.store.reading import Store
from judge.store.records import Rule, Standing

# The score of a thing asked for by its exact name, id or number, which no other match reaches.
EXACT = 10.0


@dataclass(frozen=True, kw_only=True)
class Hit:
    """One result. `text` is a ruling's current answer, a card's abilities or a rule's digest.

    For a ruling, `verdict` is that of `claim`, the answer as written.
    """

    kind: Kind
    game: str
    id: str
    title: str
    verdict: Verdict | None = None
    text: str | None
    detail: str
    claim: Standing | None = None
    score: float


@dataclass(frozen=True)
class SearchResults:
    """The hits, best first. `respelt` maps each unknown word to the one that it was read as."""

    query: str
    respelt: dict[str, str]
    results: tuple[Hit, ...]


def search(
    store: Store, text: str, *, game: str | None, kind: Kind | None, limit: int
) -> SearchResults:
    query = read_query(text, store)
    kinds = [kind] if kind else list(Kind)
    ranked = [match for one in kinds for match in rank(query, one, store, game, limit)]
    exact = [match for match in _exact(store, text[:MAX_LENGTH], game) if match.kind in kinds]
    best: dict[Match, Match] = {}
    for match in sorted(exact + ranked, key=lambda match: (-match.score, match.id)):
        best.setdefault(replace(match, score=0), match)
    hits = tuple(_hit(match, store) for match in list(best.values())[:limit])
    return SearchResults(text, {} if exact else query.respelt, hits)


def _exact(store: Store, text: str, game: str | None) -> list[Match]:
    asked = words(text)
    found = [Match(Kind.CARD, *card, EXACT) for card in store.cards_named(text, game)]
    for its_game, id in store.rows(
        "SELECT game, id FROM ruling WHERE id = :id", id="-".join(asked)
    ):
        found.append(Match(Kind.RULING, its_game, id, EXACT))
    query = "SELECT game, rule, edition FROM rulenumber WHERE number = :number"
    number = " ".join(word for word in asked if word != "rule")
    for its_game, rule, edition in store.rows(query, number=number):
        if edition == store.edition(its_game):
            found.append(Match(Kind.RULE, its_game, rule, EXACT))
    return [match for match in found if game in (None, match.game)]


def _hit(match: Match, store: Store) -> Hit:
    claim, text = None, None
    if match.kind is Kind.RULING:
        ruling = store.ruling(match.id)
        claim, text = _bare(ruling), ruling.current
        title, detail = ruling.question or text or ruling.id, f"rules {ruling.edition}"
    elif match.kind is Kind.CARD:
        card = store.card(match.game, match.id)
        title, text = card.name, " ".join(card.abilities) or None
        notes = [card.type, card.set, *([] if card.supported else ["unsupported"])]
        notes += [f"{'adopted ' * one.adopted}erratum of {one.effective}" for one in card.errata]
        notes += [f"banned in {series(card.banned_in)}"] if card.banned_in else []
        detail = ", ".join(notes)
    else:
        rule, edition = store.rule(match.game, match.id), store.edition(match.game)
        title = f"Rule {rule.numbers.get(edition, rule.name)}"
        text, detail = rule.digest, _numbering(rule, edition)
    return Hit(
        kind=match.kind,
        game=match.game,
        id=match.id,
        title=title,
        verdict=claim.verdict if claim else None,
        text=text,
        detail=detail,
        claim=claim,
        score=round(match.score, 4),
    )


def _bare(claim: Standing) -> Standing:
    """A claim without its steps, nuances and references."""
    values = {field.name: getattr(claim, field.name) for field in fields(Standing)}
    return replace(Standing(**values), correction=claim.correction and _bare(claim.correction))


def _numbering(rule: Rule, edition: str) -> str:
    """A rule's numbers, newest first, since a bare number means little without its edition."""
    editions: dict[str, list[str]] = {}
    for one, number in rule.numbers.items():
        editions.setdefault(number, []).append(one)
    parts = [f"{number} in rules {series(names)}" for number, names in reversed(editions.items())]
    missing = [] if edition in rule.numbers else [f"not in {edition}"]
    return "numbered " + "; ".join(parts + missing) if parts else "not numbered"
