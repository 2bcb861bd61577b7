"""Short ways to play a Monster Duel scenario."""

from judge.library.rulebook import rules
from tests import support

GAME = "monster-duel"


def scenario(board, *steps):
    """A ruling's body, from a board and steps in YAML's brace style without the outer braces."""
    return f"board: {{{board}}}\nsequence:\n" + "".join(f"  - {{{step}}}\n" for step in steps)


def holds(board, *steps):
    return support.holds(scenario(board, *steps), game=GAME)


def judged(board, *steps):
    return support.judged(scenario(board, *steps), game=GAME)


def assumed(finding):
    cited = finding.outcome.cited
    return {name.removeprefix("assumed.") for name in cited if rules(GAME)[name].assumption}
