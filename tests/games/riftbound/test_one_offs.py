"""One-off effects stay rare, and the page on the card language counts them truly."""

import re
from collections import defaultdict
from pathlib import Path
from typing import get_args

from judge.games.riftbound.language import abilities, instructions
from judge.library.cards import pool
from judge.library.timeline import timeline

PAGE = (Path(__file__).parents[3] / "docs" / "writing/card-language.md").read_text("utf-8")
SECTION = PAGE.partition("## One-off effects\n")[2]
PROSE = " ".join(SECTION.partition("\n|")[0].split())
WORDS = {*get_args(abilities.Ability), *get_args(instructions.Instruction)}
ONE_OFFS = {*get_args(abilities.one_offs.OneOff), *get_args(instructions.one_offs.OneOff)}
CARDS = pool("riftbound").cards


def users_of_each_word():
    time, users = timeline("riftbound"), defaultdict(set)
    days = {change.effective for change in time.changes}
    for cards in (CARDS, *(time.on(day).cards for day in days)):
        for card in cards.values():
            for word in card.words():
                users[type(word)].add(card.name)
    return users


USERS = users_of_each_word()


def cards_using(words):
    return {name for word in words for name in USERS[word]}


def share(cards):
    return f"{len(cards)} of the {len(CARDS):,} cards, or {len(cards) / len(CARDS):.1%}"


def test_a_one_off_has_exactly_one_card():
    assert {word.key for word in ONE_OFFS if len(USERS[word]) != 1} == set()


def test_under_three_cards_in_a_hundred_need_one():
    assert len(cards_using(ONE_OFFS)) < 0.03 * len(CARDS)


def test_the_page_lists_and_counts_them():
    listed = re.findall(r"(?m)^\| `(\w+)`", SECTION)
    assert sorted(listed) == sorted(word.key for word in ONE_OFFS)
    assert f"There are {len(ONE_OFFS)}, on {share(cards_using(ONE_OFFS))}." in PROSE


def test_the_page_owns_up_to_the_general_words_that_have_one_user():
    lonely = {word for word in WORDS - ONE_OFFS if len(USERS[word]) == 1}
    assert re.findall(r"`(\w+)`", PROSE) == sorted(word.key for word in lonely)
    assert f"A further {len(lonely)} words" in PROSE
    assert share(cards_using(lonely | ONE_OFFS)) in PROSE
