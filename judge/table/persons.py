"""The words for players, and for the modes in which there are more than two."""

from __future__ import annotations

from collections.abc import Iterable

from judge.faults import Fault
from judge.names import fold
from judge.table.describing import Ambiguous
from judge.table.words import Words

SELVES = ("I", "we", "you", "my team", "our team")
OTHERS = (
    *("my opponent", "the opponent", "opponent", "opp", "they", "the enemy", "enemy"),
    *("the other team", "their team", "my opponents"),
)
# These are B only where a board is told of. In a line of play they may be anybody.
PRONOUNS = ("he", "she")
THEIRS = ("their", "his", "her")
EVERYBODY = ("both players", "all players", "each player", "every player", "everyone", "we both")
OPPONENTS = ("each opponent", "both opponents", "every opponent", "all opponents")
TEAMMATES = ("my teammate", "teammate", "my partner", "partner", "my ally")
FRIENDLY = ("friendly", "a friendly", "the friendly")
ENEMY = ("enemy", "an enemy", "the enemy", "opponent's", "an opponent's", "the opponent's")
TEAMS = "2v2"
MODES = {
    **dict.fromkeys((TEAMS, "2 v 2", "2 vs 2", "two v two", "two versus two"), TEAMS),
    "magma chamber": TEAMS,
    "ffa3": "ffa3",
    "skirmish": "ffa3",
    "ffa4": "ffa4",
    "war": "ffa4",
    **dict.fromkeys(("1v1", "duel"), "1v1"),
}
FREE_FOR_ALL = ("free for all", "free-for-all", "ffa")
OPENINGS = ("it is", "it's", "this is", "we are", "we're", "we play", "the mode is", "mode is")


def persons(seats: Iterable[str]) -> dict[str, str]:
    """Each way to name a player, with their seat."""
    found = dict.fromkeys(SELVES, "A") | dict.fromkeys(OTHERS, "B")
    for seat in seats:
        found |= dict.fromkeys((seat, f"player {seat}", *(TEAMMATES if seat == "C" else ())), seat)
    return found


def owners(seats: Iterable[str]) -> dict[str, str]:
    named = {f"{word}'s": seat for word, seat in persons(seats).items() if word not in SELVES}
    return named | {"my": "A", "your": "A"}


def sides(seat: str, mode: str | None) -> dict[str, str]:
    """The seats that the cards' own words stand for, as one player uses them."""
    seats = seats_in(mode)
    team = seats[seats.find(seat) % 2 :: 2] if fold(mode or "") == TEAMS else seat
    enemies = "".join(one for one in seats if one not in team)
    return dict.fromkeys(FRIENDLY, team) | dict.fromkeys(ENEMY, enemies)


def speaks_of_a_teammate(words: Words) -> bool:
    return any(
        key.removesuffix("s") in ("teammate", "partner", "ally", "team") for key in words.keys
    )


def seats_in(mode: str | None) -> str:
    return {"ffa3": "ABC", "ffa4": "ABCD", TEAMS: "ABCD"}.get(fold(mode or ""), "AB")


def mode(words: Words) -> str | None:
    """As in "we are playing 2v2" and "a free-for-all with 3 players"."""
    for opening in (OPENINGS, ("playing", "in"), ("a",)):
        words.take(*opening)
    named, is_free = words.meaning(MODES), words.take(*FREE_FOR_ALL)
    start = words.at
    words.take("with", "of", "for")
    number = words.number()
    if not words.take("players", "player"):
        words.at, number = start, None
    is_free = is_free or words.take(*FREE_FOR_ALL)
    words.take("game", "match", "mode")
    if named or not (number or is_free):
        return named
    if number == 3 or (number == 4 and is_free):
        return f"ffa{number}"
    if number == 2:
        return "1v1"
    raise Ambiguous(Fault("That could be more than one mode.", 'Say "ffa3", "ffa4" or "2v2".'))
