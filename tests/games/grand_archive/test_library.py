"""The engine, its rule digests, its cards and its page agree with each other."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from judge.games import engine, grand_archive
from judge.games.grand_archive.ability_text import Effect, Trigger
from judge.games.grand_archive.cards import Card, Traits
from judge.games.grand_archive.instructions import FOLLOWED_BY, OCCASIONED, Do
from judge.games.grand_archive.keywords import Keyword, Word
from judge.games.grand_archive.scenario import properties
from judge.games.grand_archive.scenario.board import Board, Placed, Side
from judge.games.grand_archive.scenario.lines import Verb
from judge.games.protocol import Reason
from judge.library.cards import pool
from judge.library.encode import errata_draft
from judge.library.errata import read_errata
from judge.library.rulebook import rules
from judge.library.rulings import shipped_rulings
from judge.library.timeline import Timeline
from judge.replay.verdicts import Runner
from tests.games.grand_archive.scenes import GAME
from tests.support import EDITION_1_5 as DAY
from tests.test_docs import DOCS, fields, listed

CODE = "\n".join(path.read_text("utf-8") for path in Path(grand_archive.__path__[0]).rglob("*.py"))
PAGE = "writing/grand-archive.md"
ASSUMPTIONS = [name for name, rule in rules(GAME).items() if rule.assumption]


def test_the_rules_cited_are_the_rules_digested():
    assert set(re.findall(r'"([a-z-]+\.[a-z-]+)"', CODE)) == set(rules(GAME))


def test_a_rule_has_a_number_unless_it_is_an_assumption():
    for name, rule in rules(GAME).items():
        assert rule.assumption == name.startswith("assumed.") == (not rule.numbers)


def test_the_engine_names_no_card():
    names = [name for card in pool(GAME).cards.values() for name in (card.name, *card.other_names)]
    assert [name for name in names if name in CODE] == []


def test_every_answer_is_confirmed_and_every_assumption_is_shown():
    judgements = [Runner().judge(ruling, DAY) for ruling in shipped_rulings(GAME)]
    assert {one.answer.verdict for one in judgements} == {"confirmed"}
    findings = [finding for one in judgements for finding in (one.answer, *one.nuances)]
    assert {rule for finding in findings for rule in finding.outcome.cited} >= set(ASSUMPTIONS)


@pytest.mark.parametrize(
    ("heading", "names"),
    [
        ("The board", fields(Board)),
        ("A player's side", fields(Side)),
        ("Reasons for a refusal", Reason),
        ("Of a card", properties.OF_OBJECT),
        ("Of a player", properties.OF_PLAYER),
        ("Of the game", properties.OF_GAME),
        ("Events", engine(GAME).events),
        ("Card fields", fields(Card)),
        ("Keywords", Word),
        ("Effects", Do),
        ("Assumptions", ASSUMPTIONS),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_table_lists_exactly_what_exists(heading, names):
    assert listed(PAGE, heading) == sorted(names)


def test_the_page_has_every_line_and_every_key_of_a_placed_card():
    assert set(listed(PAGE, "Lines")) >= {verb.form for verb in Verb}
    own = set(fields(Placed)) - set(fields(Traits)) - {"type"}
    assert set(listed(PAGE, "A card on the board")) >= own
    assert all(name in (DOCS / PAGE).read_text("utf-8") for name in pool(GAME).cards)


@pytest.mark.parametrize("do", Do)
def test_an_effect_reads_back_from_its_text(do):
    amount = 2 if do.takes("n") else None
    keyword = Keyword(word=Word.PRIDE, amount=3) if do in (Do.GRANT, Do.LOSE) else None
    for to in (None, do.default):
        effect = Effect(do=do, amount=amount, keyword=keyword, to=to)
        effect = replace(effect, amount=2, life=1) if do in (Do.SUMMON, Do.BECOME_ALLY) else effect
        effect = replace(effect, element="hit") if do in (Do.ADD_TYPE, *OCCASIONED) else effect
        if on := FOLLOWED_BY.get(do):
            effect = replace(effect, ability=Trigger.from_text(f"on {on[0]}: draw 1"))
        assert effect.flaw is None
        assert Effect.from_text(effect.to_text()) == effect


def test_cards_are_worded_from_their_definitions():
    cards = pool(GAME).cards
    assert engine(GAME).wording(cards["Horned Knight"]).abilities == (
        "While attacking an ally, this has +1 power.",
    )
    assert engine(GAME).wording(cards["Dreamy Unicorn"]).abilities == (
        "Intercept",
        "On Death: Your champion gains 1 preparation counter.",
    )


@pytest.mark.parametrize("card", pool(GAME).cards.values(), ids=lambda card: card.name)
def test_an_errata_draft_changes_nothing(card):
    errata = read_errata(Path("draft.yaml"), errata_draft(GAME, card, DAY))
    assert Timeline(GAME, [errata]).on(DAY).card(card.name) == card


def test_an_erratum_flips_the_rulings_that_rest_on_it():
    text = f"game: {GAME}\nname: Tough\neffective: {DAY}\ncards: {{Dreamy Unicorn: {{life: 4}}}}"
    time = Timeline(GAME, [read_errata(Path("tough.yaml"), text)])
    flipped = [one.id for one in shipped_rulings(GAME) if not Runner().judge(one, DAY, time).ok]
    assert flipped == ["archive-knight-attacks-unicorn"]
