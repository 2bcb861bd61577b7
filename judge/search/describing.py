"""From what the index finds to what is shown."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace

from judge.names import series
from judge.replay.results import Verdict
from judge.search.analysis import words
from judge.search.index import Kind
from judge.search.snippets import Snippet
from judge.store.reading import Store
from judge.store.records import Rule, Standing


@dataclass(frozen=True, kw_only=True)
class Hit:
    """One result. `text` is a ruling's current answer, a card's abilities or a rule's digest.

    For a ruling, `verdict` is that of `claim`, the answer as written. `warnings` must be shown
    wherever the hit is. The search fills in `score` and `snippet`.
    """

    kind: Kind
    game: str
    id: str
    title: str
    verdict: Verdict | None = None
    text: str | None
    detail: str
    claim: Standing | None = None
    warnings: tuple[str, ...] = ()
    snippet: Snippet | None = None
    score: float = 0


def exact(store: Store, text: str, game: str | None) -> list[tuple[Kind, str, str]]:
    """The kind, game and id of each thing that has just this name, id or number."""
    asked = words(text)
    found = [(Kind.CARD, *card) for card in store.cards_named(text, game)]
    for its_game, id in store.rows(
        "SELECT game, id FROM ruling WHERE id = :id", id="-".join(asked)
    ):
        found.append((Kind.RULING, its_game, id))
    query = "SELECT game, rule, edition FROM rulenumber WHERE number = :number"
    number = " ".join(word for word in asked if word != "rule")
    for its_game, rule, edition in store.rows(query, number=number):
        if edition == store.edition(its_game):
            found.append((Kind.RULE, its_game, rule))
    return [one for one in found if game in (None, one[1])]


def describe(kind: Kind, game: str, id: str, store: Store) -> Hit:
    claim, text = None, None
    if kind is Kind.RULING:
        ruling = store.ruling(id)
        claim, text = _bare(ruling), ruling.current
        title, detail = ruling.question or text or ruling.id, f"rules {ruling.edition}"
    elif kind is Kind.CARD:
        card = store.card(game, id)
        title, text = card.name, " ".join(card.abilities) or None
        notes = [card.type, card.set, *([] if card.supported else ["unsupported"])]
        notes += [f"{'adopted ' * one.adopted}erratum of {one.effective}" for one in card.errata]
        notes += [f"banned in {series(card.banned_in)}"] if card.banned_in else []
        detail = ", ".join(notes)
    else:
        rule, edition = store.rule(game, id), store.edition(game)
        title = f"Rule {rule.numbers.get(edition, rule.name)}"
        text, detail = rule.digest, _numbering(rule, edition)
    return Hit(
        kind=kind,
        game=game,
        id=id,
        title=title,
        verdict=claim.verdict if claim else None,
        text=text,
        detail=detail,
        claim=claim,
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
