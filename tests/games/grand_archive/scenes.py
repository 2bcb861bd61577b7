"""Inline Grand Archive scenarios."""

from functools import partial

from tests import support

GAME = "grand-archive"

ruling = partial(support.ruling, game=GAME)
judged = partial(support.judged, game=GAME)


def holds(body, assuming=()):
    """Assert that a scenario is confirmed, and that it rests on exactly these assumptions."""
    cited = support.holds(body, game=GAME).outcome.cited
    assumed = {rule.removeprefix("assumed.") for rule in cited if rule.startswith("assumed.")}
    assert assumed == set(assuming)
