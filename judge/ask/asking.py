"""From a question that has been read to what we find: by a card, a play or a ruling."""

from __future__ import annotations

from dataclasses import replace

from judge.ask.answers import Basis, Finding, Precedent
from judge.ask.games import Questions
from judge.ask.gist import Gist
from judge.ask.reading import Question
from judge.ask.scenarios import scenario
from judge.ask.varying import Outcome, with_yes_or_no
from judge.faults import quoted
from judge.games.protocol import CannotTell
from judge.library.timeline import InForce
from judge.names import series

MOST_QUOTED, LONGEST_SMALL_WORD = 3, 3
POSSESSIVE = " 's", "'s"
NO_PRECEDENT = Precedent()


def find(
    game: Questions, question: Question, setting: InForce, precedent: Precedent = NO_PRECEDENT
) -> Finding | None:
    """Where a play, a card's text and a ruling disagree, one of them is a misreading.

    A yes or no comes before anything else, and one that was played before one that was read.
    """
    if question.unknown:
        return None
    printed, ruled = game.read_off(question, setting), precedent.ruled
    is_vague = Gist.of(question, game.ideas()).is_vague
    outcome = None if is_vague else game.play(question, setting)
    played = _played(outcome) if outcome else None
    if {True, False} <= {one.holds for one in (played, printed, ruled) if one}:
        return None
    is_doubted = played and not printed and {played.holds, precedent.leaning} == {True, False}
    if played and played.holds is not None and (is_doubted or not question.polar):
        played = replace(played, holds=None, is_partial=True)
    if played and played.holds is not None:
        return played
    if printed or (ruled and ruled.holds is not None):
        return printed or ruled
    return played if played and not played.is_partial else ruled or played


def _played(outcome: Outcome) -> Finding | None:
    if outcome.depends_on:
        answer = f"It depends on {outcome.depends_on}. {outcome.why}"
    else:
        answer = with_yes_or_no(outcome.holds, outcome.why)
    trace, rules = outcome.trace, outcome.rules
    if not (text := scenario(trace, outcome.question, answer, rules)):
        return None
    return Finding(
        holds=outcome.holds,
        understood=outcome.question,
        answer=answer,
        basis=Basis.PLAYED,
        rules=rules,
        assumed=outcome.assumed,
        scenario=text,
    )


def unplayable(question: Question, setting: InForce) -> str | None:
    """Why a name in the question stands for no card that can be played on the day."""
    for name in (None, *(name for cards in question.names for name in cards)):
        if name in setting.unplayed:
            return f"We cannot tell. {setting.unplayed[name]}"
    for cards in question.names:
        causes = []
        for name in cards:
            try:
                setting.card(name)
            except CannotTell as cannot:
                causes.append(str(cannot))
        if len(causes) == len(cards):
            return f"We cannot tell. {causes[0]}"
    return None


def excuse(question: Question) -> str:
    """What was in the way of an answer."""
    if question.out_of_scope:
        return question.out_of_scope
    if question.is_only_names:
        return "Here is what happens with " + (
            "that card." if len(question.names) == 1 else "those cards."
        )
    if question.unknown:
        in_names = {word for name in question.unknown if " " in name for word in name.split()}
        wholes = [quoted(one) for one in dict.fromkeys(question.unknown) if one not in in_names]
        unknown = series(wholes[:MOST_QUOTED], "or")
        return f"We cannot tell. We know no card or word {unknown}. {question.more_cards}".strip()
    if not question.polar:
        return "We have no answer to that as a whole. Here is what comes nearest."
    if question.asked and not question.unread:
        return "We cannot tell. We could not be sure of playing just that situation."
    # A lone "it" or "at" would not show the asker what to put in other words.
    if question.asked and len(unread := max(question.unread, key=len)) > LONGEST_SMALL_WORD:
        return f"We cannot tell. We did not understand {quoted(unread.replace(*POSSESSIVE))}."
    return "We cannot tell. We did not understand the question well enough to play it."
