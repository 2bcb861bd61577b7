"""The rows that the library gives the store, with each ruling replayed over all time."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import zip_longest
from typing import Any

from judge.games import engine
from judge.games.protocol import why_unsupported
from judge.library.bans import bans
from judge.library.digests import digests
from judge.library.model import Nuance, RulingFile, Scenario, Source
from judge.library.rulebook import periods
from judge.library.rulings import Ruling
from judge.names import fold, series
from judge.replay.results import Verdict
from judge.store.records import Standing
from judge.store.standings import Standings

# The name of one of `tables`, and a value for each of its columns.
Row = tuple[str, dict[str, object]]


def of_game(game: str) -> Iterator[Row]:
    """What no record of a user's can change."""
    from judge.library.penalties import as_data

    yield from _rulebook(game)
    yield from _bans(game)
    yield from (_row("penalty", game=game, id=one["id"], data=one) for one in as_data(game))


def of_card(name: str, standings: Standings) -> Iterator[Row]:
    time = standings.time
    game, errata = time.game, time.changes_to(name)
    others = {fold(other): other for other in time.pool.other_names(name)}
    for key, spelling in {fold(name): name, **others}.items():
        yield _row("cardname", key=key, game=game, card=name, spelling=spelling)
    for one in errata:
        shown = standings.change(one)
        yield _row(
            "erratum",
            game=game,
            card=name,
            effective=one.effective,
            source=one.source,
            note=shown.note,
            adopted=shown.adopted,
            restates=list(time.erratum(one).restates),
        )
    days = sorted({date.min, *(one.effective for one in errata)})
    for since, until in zip_longest(days, days[1:]):
        then = time.on(since).cards[name]
        wording = engine(game).wording(then)
        yield _row(
            "card",
            game=game,
            name=name,
            since=since,
            until=until,
            set=then.set,
            type=wording.type,
            supported=then.supported,
            why_unsupported=why_unsupported(then),
            other_names=list(others.values()),
            facts=dict(wording.facts),
            abilities=list(wording.abilities),
        )


def of_ruling(ruling: Ruling, *, imported: bool) -> Iterator[Row]:
    yield from _ruling(ruling, imported=imported)
    yield from _claims(ruling)


def of_replays(ruling: Ruling, standings: Standings, first: date) -> Iterator[Row]:
    """The verdicts that begin on or after a day, and what was consulted to find them."""
    days = standings.turns(ruling, first)
    for since, until in zip_longest(days, days[1:]):
        for number, claim in enumerate(standings.on(ruling, since)):
            key = {"ruling": ruling.id, "nuance": number, "since": since, "until": until}
            yield _verdict(claim, **key, is_correction=False)
            if claim.correction:
                yield _verdict(claim.correction, **key, is_correction=True)
    for name in sorted(standings.runner.consulted(ruling)):
        yield _row("consulted", name=name, ruling=ruling.id)


def _row(table: str, /, **values: object) -> Row:
    return table, values


def _rulebook(game: str) -> Iterator[Row]:
    for period in periods(game):
        yield _row(
            "period",
            game=game,
            name=period.name,
            edition=period.edition,
            effective=period.effective,
            keys=" ".join(map(fold, (period.name, *period.aliases))),
        )
    for name, rule in digests(game).items():
        yield _row("rule", game=game, name=name, digest=rule.digest, assumption=rule.assumption)
        for edition, number in rule.numbers.items():
            yield _row("rulenumber", game=game, rule=name, edition=edition, number=number)


def _bans(game: str) -> Iterator[Row]:
    for ban in bans(game):
        facts = {"game": game, "format": ban.format, "effective": ban.effective, "note": ban.note}
        yield from (_row("ban", card=card, **facts) for card in ban.cards)


def _ruling(ruling: Ruling, *, imported: bool) -> Iterator[Row]:
    written, source = ruling.written, ruling.written.source or Source(name="")
    yield _row(
        "ruling",
        id=ruling.id,
        game=ruling.game,
        question=written.question,
        asked_as=list(written.asked_as),
        tags=list(written.tags),
        source_name=source.name or None,
        source_url=source.url,
        source_date=source.date,
        source_authority=source.authority,
        imported=imported,
    )
    for fingerprint in dict.fromkeys(written.restates):
        yield _row("restatement", fingerprint=fingerprint, ruling=ruling.id)
    for position, card in enumerate(ruling.cards):
        yield _row("link", ruling=ruling.id, position=position, card=card)
    for position, note in enumerate(written.errata):
        yield _row("erratumnote", ruling=ruling.id, position=position, **vars(note))
    cited = ((group, number) for group in written.rules for number in group.cites)
    for position, (group, number) in enumerate(cited):
        yield _row(
            "citation",
            ruling=ruling.id,
            position=position,
            document=group.document,
            edition=group.edition,
            number=number.rstrip("."),
        )


def _claims(ruling: Ruling) -> Iterator[Row]:
    def row(text: str, scenario: Scenario, **key: object) -> Row:
        steps = [{"text": s.text, "do": s.do, "refused": s.refused} for s in scenario.sequence]
        return _row("claim", ruling=ruling.id, text=text, sequence=steps, **key)

    written = ruling.written
    for number, claim in enumerate[RulingFile | Nuance]((written, *written.nuances)):
        text = claim.text if isinstance(claim, Nuance) else claim.answer
        yield row(text, claim, nuance=number, is_correction=False)
        if fix := claim.correction:
            yield row(fix.answer, fix, nuance=number, is_correction=True)


def _verdict(claim: Standing, **key: Any) -> Row:
    """The claim's text is in another table, its correction in another row, and `ok` is derived."""
    values = vars(_as_looked_up(claim) if claim.example_only else claim)
    kept = (name for name in values if name not in ("text", "correction", "ok"))
    return _row("verdict", **key, **{name: values[name] for name in kept})


def _as_looked_up(claim: Standing) -> Standing:
    """A broken example says nothing for or against the answer."""
    cards = series(dict.fromkeys(one.name for one in claim.causes if one.kind == "card"))
    reason = f"Its example used {cards or 'a card'}, which has changed. It is not about that card."
    return replace(
        claim,
        verdict=Verdict.UNVERIFIED,
        reason=reason,
        changed_on=None,
        failed_by=None,
        showed=None,
        causes=(),
        rests_on=(),
    )
