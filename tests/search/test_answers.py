"""The kind of hit that leads, and what is said where nothing answers."""

import pytest

from judge import InputError
from judge.cli import results, terminal
from judge.games import GAMES
from judge.library.calls import calls
from judge.library.digests import digests
from judge.library.penalties import as_data
from judge.library.signs import signs
from judge.search.query.calls import NO_CALL
from judge.search.query.signs import Subject
from tests.cli.samples import rulebook
from tests.search.support import ids, ruling

OTHER_CARDS = ruling("other", "Can Defy counter Rocket Barrage?", "Yes. It is cheap enough.")


def shown(found):
    return " ".join(terminal.plain(results.search(found, in_full=None)).split())


@pytest.mark.parametrize(
    "query", ["can defy counter time warp", "defy time warp", "Defy vs Time Warp interaction"]
)
def test_a_ruling_on_other_cards_does_not_pass_for_the_answer(having, query):
    found = having(OTHER_CARDS).search(query)
    assert not found.covered
    assert not any(hit.answers for hit in found.results)
    assert found.respelt == {}
    assert [card.id for card in found.cards] == ["Defy", "Time Warp"]
    assert (found.rule.id, found.ask) == ("glossary.counter", f'judge ask "{query}"')
    text = shown(found)
    assert text.startswith('No ruling was found on both "Defy" and "Time Warp".')
    order = ["10 Energy", "additional turn", "judge ask", "Related", "To that question: Yes."]
    assert sorted(order, key=text.index) == order


def test_a_ruling_on_the_card_but_another_matter_is_only_related(having):
    judge = having(OTHER_CARDS)
    assert judge.search("does defy counter rocket barrage").covered
    found = judge.search("does defy owe deflect")
    assert found.notes == ('No ruling clearly answers this question about "Defy".',)


def test_an_answer_has_no_caveat(judge):
    found = judge.search("zhonya keep damage")
    assert (found.covered, found.notes, found.cards, found.ask) == (True, (), (), None)


def test_the_command_that_is_offered_is_safe_to_paste(judge):
    assert judge.search("defy $(y) time warp!").ask == 'judge ask "defy (y) time warp"'


@pytest.mark.parametrize(
    ("query", "rule"),
    [
        ("what does stun do", "glossary.stun"),
        ("does shield work when attacking", "keyword.shield"),
        ("who goes first in showdown", "showdown.begin"),
        ("how does ganking work?", "keyword.ganking"),
    ],
)
def test_a_question_about_a_rule_leads_with_it(judge, query, rule):
    assert ids(judge, query)[0] == rule


@pytest.mark.parametrize(
    ("query", "rule"),
    [
        ("may I keep score with dice", "tournament.tracking-score"),
        ("is pile shuffling allowed", "tournament.shuffling"),
        ("can my opponent look through my discard pile", "overview.privacy"),
        ("which sets are legal in standard", "tournament.standard-format"),
        ("are banned cards legal in draft", "tournament.bans-in-limited"),
        ("what does empowered mean", "glossary.empowered"),
        ("can I react to a move", "move.no-chain"),
    ],
)
def test_a_rule_is_found_by_the_ways_that_people_ask_for_it(judge, query, rule):
    found = judge.search(query)
    assert (found.results[0].id, found.covered) == (rule, True)


def test_a_rule_by_an_everyday_word_is_the_main_games(judge):
    assert [judge.rule(word).results[0].number for word in ("turn", "modes")] == ["301", "483"]


def test_a_question_on_procedure_gets_the_likeliest_rule_and_nothing_to_play(judge):
    found = judge.search("we are at time and it is 5-4, who wins")
    assert (found.covered, found.ask) == (False, None)
    assert found.rule.id == found.results[0].id == "tournament.time-is-called"


@pytest.mark.parametrize(
    "query",
    ["hidden interaction with stun", "who assigns damage first", "draw and mulligan timing"],
)
def test_words_that_report_nothing_get_no_penalty(judge, query):
    assert judge.search(query).results[0].kind != "penalty"


@pytest.mark.parametrize(
    ("query", "card"),
    [
        ("what does defy do", "Defy"),
        ("how much does time warp cost", "Time Warp"),
        ("Deal 4 to a unit at a battlefield. Draw 1.", "Void Seeker"),
        ("heimer inventor", "Heimerdinger, Inventor"),
    ],
)
def test_a_query_for_a_card_leads_with_it(judge, query, card):
    assert ids(judge, query)[0] == card


def test_the_rule_on_countering_does_not_answer_for_a_counter(judge):
    assert not judge.search("can defy counter abilities", kind="rule").covered


def test_a_card_that_may_not_be_played_says_so(judge):
    assert "Scrapheap is banned in Standard" in judge.search("can I play scrapheap").notes[0]


def test_the_ban_list_does_not_answer_for_an_unknown_card(judge):
    found = judge.search("is blorgon banned")
    assert (found.covered, found.results[0].id) == (False, "bans.Standard")
    assert "no card that we know" in shown(found)


def test_a_question_about_a_ban_is_answered_for_each_namesake(judge):
    found = judge.search("is draven banned")
    assert found.results[0].id == "Draven, Vanquisher"
    assert found.notes[0] == "Draven, Vanquisher is banned in Standard since 2026-03-31."
    assert "Draven, Showboat" in found.notes[-1]
    assert judge.search("is gust legal").notes == ('"Gust" is not banned.',)
    assert judge.search("is gust legal in standard?").notes == ('"Gust" is not banned.',)


@pytest.mark.parametrize(
    ("query", "card"), [("ban list", "Scrapheap"), ("which cards are banned in 2v2", "Wuju")]
)
def test_the_ban_list(judge, query, card):
    assert card in judge.search(query).results[0].text


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("how many cards in sideboard", "tournament.sideboard-size"),
        ("time is called, how many extra turns", "tournament.time-is-called"),
        ("how many quinces in a basket", "tournament/2026-07-16/900.2"),
    ],
)
def test_the_rules_come_before_hearsay(having, query, first):
    book = rulebook(
        "2026-07-16",
        "900. Fruit",
        "900.1. A basket of quinces is kept beside the deck.",
        "900.2. A basket holds 10 or fewer quinces.",
        title="Tournament Rules",
    )
    judge = having(ruling("said", query, "Eight.", authority="community"), tournament_txt=book)
    assert ids(judge, query)[:1] == [first]
    assert "said" in ids(judge, query)


def test_a_cards_own_words_find_it_though_we_word_it_otherwise(judge):
    found = judge.search('"counter a spell that costs no more than 4 energy"')
    assert found.results[0].id == "Defy"
    assert "exact words" in found.notes[0]


def test_other_games_stay_out_of_a_riftbound_question(judge):
    for query in ("attack damage in a showdown", "does hextech ray damage an attacker"):
        assert {hit.game for hit in judge.search(query, limit=50).results} == {"riftbound"}


@pytest.mark.parametrize(
    ("query", "game"),
    [
        ("how does commander tax work", None),
        ("can I cast a sorcery from my graveyard", None),
        ("how do I mulligan", "magic"),
    ],
)
def test_magic_outside_combat_is_out_of_scope(judge, query, game):
    found = judge.search(query, game=game)
    assert not found.covered
    assert "only combat" in found.notes[0]


@pytest.mark.parametrize("query", ["trample over two blockers", "mana for convergent mutation"])
def test_other_questions_are_not(judge, query):
    assert not any("only combat" in note for note in judge.search(query).notes)


def test_a_name_with_one_candidate_opens_the_card(judge):
    assert judge.card("zhonya").name == judge.card("ogn 77").name == "Zhonya's Hourglass"
    with pytest.raises(InputError, match="ambiguous"):
        judge.card("poro")


@pytest.mark.parametrize("game", GAMES)
def test_every_sign_points_to_something(game):
    infractions = {one["id"] for one in as_data(game)}
    assert calls(game).calls.keys() - {NO_CALL} == infractions
    known = {
        "rules": digests(game),
        "subjects": set(Subject),
    }
    for sign in signs(game):
        assert sign.section in ("beyond", "notions") or sign.outcome in known[sign.section]


def test_everyday_words_in_a_sentence_are_not_respelt(judge):
    found = judge.search("is my sole unit, e.g. a poro, saved by zonyas regarding its presence")
    assert list(found.respelt) == ["zonyas"]


def test_a_word_of_a_cards_name_points_to_no_rule(judge):
    assert judge.search("thrill of the hunt and a token").rule.id == "overview.tokens"


def test_a_yes_or_no_is_the_askers_only_if_the_question_is(having):
    judge = having(ruling("ripe", "Is a quince ripe in autumn?", "No. It is hard until winter."))
    assert (
        "To that question" not in shown(judge.search("Is a quince ripe in autumn?")).split("2.")[0]
    )
    found = judge.search("is a quince hard in autumn?")
    assert "To that question: No." in shown(found)
