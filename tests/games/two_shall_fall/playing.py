"""Short ways to write a scenario of Two Shall Fall, and to see what its verdict rests on."""

from judge.library.rulebook import rules
from tests import support

GAME = "two-shall-fall"


def scenario(a="", b="", *steps, hand="", board=""):
    """YAML from each side's units, A's hand, and steps, each without its outer brackets."""
    sides = f"A: {{units: [{a}], hand: [{hand}]}}, B: {{units: [{b}]}}"
    sequence = "".join(f"\n  - {{{step}}}" for step in steps)
    return f"board: {{{sides}, {board}}}\nsequence:{sequence}"


def holds(*parts, on=support.EDITION_1_5, **more):
    """Assert that a scenario is confirmed, and return the short names of its assumptions."""
    cited = support.holds(scenario(*parts, **more), on, GAME).outcome.cited
    return {name.removeprefix("assumed.") for name in cited if rules(GAME)[name].assumption}


def judged(*parts, **more):
    return support.judged(scenario(*parts, **more), game=GAME)
