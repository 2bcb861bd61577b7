"""Which claims a change flips, and which it leaves for a person to read again."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date

from judge.api.replays.change_reports import Flip, FlippedRuling, Reread
from judge.api.replays.reporting import Reporter, about
from judge.library.cards import pool
from judge.library.rulings import Claim, Ruling
from judge.library.timeline import Change, Timeline
from judge.replay.first_difference import parting
from judge.replay.results import Parting, Verdict
from judge.store import records
from judge.store.reading import Store
from judge.store.user.database import path_of

Moment = tuple[Timeline, date]


class ChangeReporter(Reporter):
    def flipped(self, ruling: Ruling, flips: Iterable[Flip]) -> FlippedRuling | None:
        flips = tuple(flips)
        return FlippedRuling(**vars(self.ruling(ruling)), flips=flips) if flips else None

    def flips(
        self, ruling: Ruling, old: Moment, new: Moment, changes: Sequence[Change]
    ) -> Iterator[Flip]:
        then, now = (time.on(day) for time, day in (old, new))
        runner = self.standings.runner
        for place, claim in ruling.claims():
            before, after = (runner.finding(claim, day, time) for time, day in (old, new))
            if claim.script and before.verdict is not after.verdict:
                failure = after.outcome.failure
                part = parting(claim.script, (then, before.outcome), (now, after.outcome))
                yield Flip(
                    claim=place,
                    text=after.text,
                    before=before.verdict,
                    after=after.verdict,
                    example_only=before.example_only or after.example_only,
                    reason=failure.message if failure else after.outcome.reason,
                    causes=tuple(
                        map(self.standings.change, self._causes(claim, old, new, changes))
                    ),
                    parting=part and self._numbered(part),
                )

    def reread(self, ruling: Ruling, cards: Collection[str]) -> Reread | None:
        """Where a ruling speaks of some cards, and no replay vouches for it."""
        mentions: dict[str, list[str]] = {}
        for place, claim in ruling.claims():
            finding = self.standings.runner.finding(claim, self.day, self.standings.time)
            if finding.verdict is Verdict.UNVERIFIED and not finding.example_only:
                named = _mentioned(ruling.game, claim) if "nuance" in place else ruling.cards
                if changed := [name for name in named if name in cards]:
                    mentions[place] = changed
        anywhere = tuple(dict.fromkeys(name for names in mentions.values() for name in names))
        return Reread(**about(ruling), claims=tuple(mentions), cards=anywhere) if mentions else None

    def _causes(
        self, claim: Claim, old: Moment, new: Moment, changes: Sequence[Change]
    ) -> tuple[Change, ...]:
        runner, (old_time, _), (time, last) = self.standings.runner, old, new
        if old_time is not time:
            return runner.owed_to(claim, last, old_time, time, changes)
        # Over a stretch of time one switch can turn twice, so ask about the last day that mattered.
        days = sorted({change.effective for change in changes}, reverse=True)
        return next((causes for day in days if (causes := runner.causes_on(claim, day, time))), ())

    def _numbered(self, part: Parting) -> Parting:
        shared, old, new = (one and self._event(one) for one in (part.shared, part.old, part.new))
        return replace(part, shared=shared, old=old, new=new)


def _mentioned(game: str, claim: Claim) -> list[str]:
    named = [name for text in (claim.text, *claim.steps) for name in pool(game).named_in(text)]
    return [*named, *(claim.script.stage.cards if claim.script else ())]


def prose(
    store: Store, game: str, news: Iterable[tuple[records.Change, str | None]]
) -> Iterator[Reread]:
    """The user's rulings that have no scenario, and that some changes may have overtaken.

    Each change comes with the moment at which the user imported it, if they did.
    """
    doubts: dict[tuple[str, str | None], dict[str, None]] = {}
    for change, imported in (one for one in news if one[0].kind == "card"):
        for ruling in store.prose_missing(game, change, imported):
            doubts.setdefault(ruling, {})[change.name] = None
    for (id, question), cards in doubts.items():
        file, named = str(path_of(id)), tuple(cards)
        yield Reread(
            id=id, game=game, file=file, question=question, claims=("answer",), cards=named
        )
