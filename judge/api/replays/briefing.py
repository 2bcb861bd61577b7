"""What time has done to a whole game."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date

from judge.api.lookups.naming import find_day
from judge.api.replays.change_reporting import ChangeReporter, prose
from judge.api.replays.change_reports import Briefing, Edition, Flip, FlippedRuling, Reread
from judge.api.replays.rule_texts import text_changes
from judge.faults import fault
from judge.games import GAMES, MAIN_GAME
from judge.library.rulebook import first_days, periods
from judge.library.rulings import Ruling
from judge.library.timeline import Timeline
from judge.names import series
from judge.parallel import in_parallel
from judge.replay.results import Verdict
from judge.store import verdict_history
from judge.store.library import Library
from judge.store.penalties import Penalty
from judge.store.reading import Store
from judge.store.records import Change
from judge.store.standings import Standings


def briefing(
    since: date | str, until: date | str | None, game: str | None, store: Store
) -> Briefing:
    today, library = store.day, Library.of(store)
    named = (one for one in GAMES if isinstance(since, str) and _is_edition(since, one))
    game = game or next(named, MAIN_GAME)
    first, last = (find_day(day, [game], today) for day in (since, until))
    if last < first:
        hint = "Give a later day to end on." if until is None else "Give the earlier one first."
        raise fault(f"The range is reversed: {first} is after {last}.", hint)
    time = library.time(game)
    changes = time.changes_between(first, last)
    announced = [
        one
        for one in store.unplayed_announcements(game)
        if not one.effective or first < one.effective <= last
    ]
    names = [*(one.name for one in changes), *(one.card for one in announced)]
    rulings = library.rulings(game, _concerned(store, time, first, last, names))
    standings = Standings(time)
    then, now = ChangeReporter(standings, last), ChangeReporter(standings, max(last, today))
    # One switch can turn several times, and only its last turn is what a judge must learn.
    turned = {change.name: change for change in changes if change.kind == "rule"}
    rules = [
        standings.compared(change, time.on(first), time.on(last))
        for change in sorted(turned.values(), key=lambda change: change.effective)
    ]
    reverted = (standings.revision(turned[rule.name]) for rule in rules if not rule.after)
    notes = list(then.notes())
    if any(last < change.effective <= today for change in time.changes):
        notes.append(f"More has changed since {last}, which only the rulings' answers reflect.")
    notes += _changed_penalties(store.penalties(game), first, last)
    notes += (
        f"{one.card} has an imported erratum that the engine does not play, and that is not "
        f"counted here. It now reads: {one.new}"
        for one in announced
    )
    errata = tuple(standings.revision(one) for one in changes if one.kind == "card")
    news: list[tuple[Change, str | None]] = [(one, store.adopted_at(one)) for one in errata]
    news += [(Change("card", one.card, None, one.effective, ""), one.stored) for one in announced]
    cards = {one.name for one, _ in news}
    # Flips are found as far as the engine knows the cards and rules.
    ends = ((time.as_played, first), (time.as_played, last))

    def reviewed(ruling: Ruling) -> tuple[FlippedRuling | None, Reread | None]:
        flips = filter(_changes_the_answer, then.flips(ruling, *ends, changes))
        return now.flipped(ruling, flips), then.reread(ruling, cards)

    reviews = list(in_parallel(reviewed, rulings))
    return Briefing(
        game=game,
        since=first,
        until=last,
        as_of=now.day,
        notes=tuple(notes),
        editions=tuple(
            Edition(name=one.name, edition=one.edition, effective=one.effective, sets=one.releases)
            for one in periods(game)
            if first < one.effective <= last
        ),
        rules=tuple(rule for rule in rules if rule.after),
        reverted=tuple(rule for rule in reverted if rule.after),
        errata=errata,
        bans=tuple(one for one in store.bans(game) if first < (one.effective or first) <= last),
        flipped=tuple(flipped for flipped, _ in reviews if flipped),
        reread=(*(reread for _, reread in reviews if reread), *prose(store, game, news)),
        texts=tuple(text_changes(store, game, first, last)),
    )


def _concerned(
    store: Store, time: Timeline, first: date, last: date, names: list[str]
) -> set[str] | None:
    """The rulings that may have flipped or need a re-read, or None if the store cannot tell."""
    if time.has_unplayed_edition:
        return None
    turns = (one for one in verdict_history.flips(store, time.game) if first < one.day <= last)
    flipped = {one.ruling for one in turns if one.changes_the_answer}
    doubted = store.rulings_touched(time.game, (one.card for one in time.unplayed if one.card))
    unverified = verdict_history.unverified(store, last) & store.rulings_touched(time.game, names)
    return flipped | doubted | unverified


def _is_edition(name: str, game: str) -> bool:
    """Whether a name says which game is meant. A date or a bare number does not."""
    return any(map(str.isalpha, name)) and name in first_days([game])


def _changes_the_answer(flip: Flip) -> bool:
    """A claim that could not be played before had no answer, and a broken example changes none."""
    had_none = flip.before is Verdict.UNVERIFIED and flip.after is not Verdict.OUTDATED
    return not (had_none or flip.example_only)


def _changed_penalties(penalties: list[Penalty], since: date, until: date) -> Iterator[str]:
    changed = [one for one in penalties if one.changed]
    if changed and since < changed[0].effective <= until:
        yield (
            f"The {changed[0].document} of {changed[0].document_date} change "
            f'{series(one.name for one in changed)}. See "judge penalty" for each.'
        )
