import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge import InputError
from judge.library.rulebook import rules
from tests.search.support import ids, rulings


@pytest.mark.parametrize(
    ("query", "card"),
    [
        ("Kai'Sa", "Kai'Sa, "),
        ("kaisa", "Kai'Sa, "),
        ("kai sa survivor", "Kai'Sa, Survivor"),
        ("Fox-Fire", "Fox-Fire"),
        ("foxfire", "Fox-Fire"),
        ("Emperor’s Dais", "Emperor's Dais"),
        ("Ahri, Nine-Tailed Fox", "Nine-Tailed Fox"),
        ("OGN-077a", "Zhonya's Hourglass"),
        ("zhonya", "Zhonya's Hourglass"),
        ("zonyas hourglas", "Zhonya's Hourglass"),
        ("heimer", "Heimerdinger"),
        ('"hextech ray', "Hextech Ray"),
        ("smokescreen", "Smoke Screen"),
        ("trifarian warcamp", "Trifarian War Camp"),
        ("tide turner", "Tideturner"),
        ("ttw", "Thousand-Tailed Watcher"),
        ("rtw", "Ride the Wind"),
        ("smdr", "Super Mega Death Rocket!"),
        ("green lee", "Lee Sin, Ascetic"),
        ("orange lee", "Lee Sin, Centered"),
        ("blue ahri", "Ahri, Inquisitive"),
        ("ahri legend", "Nine-Tailed Fox"),
        ("sett boss", "The Boss"),
        ("donger", "Heimerdinger"),
        ("ogn 77", "Zhonya's Hourglass"),
        ("ogn77/298", "Zhonya's Hourglass"),
        ("SFD-020a", "Draven, Vanquisher"),
    ],
)
def test_a_name_finds_its_card_first(judge, query, card):
    first = judge.search(query).results[0]
    assert (first.kind, first.verdict) == ("card", None)
    assert first.id.startswith(card)


@pytest.mark.parametrize(
    "query",
    [
        "does a unit saved by zhonya's keep its damage?",
        "zhonyas keep dmg",
        "hourglass heals and recalls",
        "huorglass kepe damge",
        "ray-and-hourglass",
    ],
)
def test_a_question_finds_its_ruling_first(judge, query):
    assert ids(judge, query)[0] == "ray-and-hourglass"


def test_a_typo_is_reported(judge):
    assert judge.search("showdwon combat").respelt == {"showdwon": "showdown"}


def test_initials_are_reported(judge):
    assert judge.search("rtw showdown").respelt == {"rtw": "Ride the Wind"}


@pytest.mark.parametrize(
    ("query", "meant"),
    [
        ("pesstry", "pastry"),
        ("qqqzzz", None),
    ],
)
def test_where_nothing_matches_another_query_is_offered(judge, query, meant):
    found = judge.search(query, kind="ruling")
    assert (found.results, found.did_you_mean) == ((), meant)


def test_a_keyword_leads_to_its_rule(judge):
    assert ids(judge, "deflect")[0] == "keyword.deflect"


def test_part_of_a_word_does_not_match(judge):
    assert rulings(judge, "layers") == ["loss"]
    assert rulings(judge, "ayers") == []


def test_the_sign_counts(judge):
    assert rulings(judge, "+1") == ["gain"]
    assert rulings(judge, "-1") == ["loss"]
    assert rulings(judge, "+1 might")[0] == "gain"
    assert rulings(judge, "-1 might")[0] == "loss"


def test_a_rule_number_is_not_a_decimal(judge):
    assert rulings(judge, "355.1") == rulings(judge, "355.1.") == ["loss"]
    assert set(rulings(judge, "355.10")) == {"gain", "choice-and-branches"}
    assert rulings(judge, "355,10") == rulings(judge, "355.10")


def test_a_rule_is_found_by_its_number_and_states_its_edition(judge):
    edition = judge.show("gain").edition
    number = next(r.numbers[edition] for r in rules("riftbound").values() if edition in r.numbers)
    first = judge.search(f"rule {number}.").results[0]
    assert (first.kind, first.title) == ("rule", f"Rule {number}")
    assert edition in first.detail


def test_accents_do_not_matter(judge):
    assert rulings(judge, "eclair") == rulings(judge, "ÉCLAIR") == ["markup"]


def test_a_word_may_be_split_or_run_together(judge):
    assert rulings(judge, "non-combat")[0] == "loss"
    assert rulings(judge, "show down")[0] in {"outdated", "refusals"}


@pytest.mark.parametrize("query", ['"ignoring its cost"', "“ignoring its cost”"])
def test_a_quoted_phrase_must_be_there(judge, query):
    assert rulings(judge, query) == ["gain"]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("ignoring NOT layers", {"gain"}),
        ("ignoring AND layers", {"loss"}),
        ("pastry OR layers", {"markup", "loss"}),
        ('"ignoring its" OR "noncombat layers"', {"gain", "loss"}),
        ("NOT layers", None),
    ],
)
def test_operators(judge, query, found):
    assert set(rulings(judge, query)) == (found or set(rulings(judge, query.lower())))


def test_a_stale_ruling_is_found_by_either_answer_and_gives_the_current_one(judge):
    for query in ("combat opens a second showdown", "running showdown becomes the combat"):
        hit = judge.search(query, kind="ruling").results[0]
        assert (hit.id, hit.verdict) == ("outdated", "outdated")
        assert hit.text == "No. The running showdown becomes the combat."


@pytest.mark.parametrize("query", ["", " ", "*", "(", "qqqzzz", "the qqqzzz"])
def test_nonsense_finds_nothing(judge, query):
    assert ids(judge, query) == []


def test_filters(judge):
    for kind in ("ruling", "card", "rule", "penalty"):
        assert {hit.kind for hit in judge.search("damage", kind=kind).results} == {kind}
    found = ids(judge, "damage", game="riftbound")
    assert ids(judge, "damage", game="Riftbound", limit=2) == found[:2]


@pytest.mark.parametrize("filters", [{"kind": "cart"}, {"game": "chess"}, {"limit": 0}])
def test_a_bad_filter_is_refused(judge, filters):
    with pytest.raises(InputError):
        judge.search("damage", **filters)


SOUP = [
    *"\"'()*:^-+[]{}~\0\ud800 ",
    " AND ",
    " OR ",
    " NOT ",
    "NEAR",
    "unit",
    "title:",
    " card:",
    " verdict:",
    " game:",
    "sett",
    "355.",
    "“",
]


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.lists(st.sampled_from(SOUP), max_size=12).map("".join) | st.text())
def test_no_query_is_an_error(judge, query):
    assert len(judge.search(query).results) <= 10


@pytest.mark.parametrize(
    "query",
    ["(" * 400 + "unit AND b" + ")" * 400, "(a OR (b AND " * 60 + '"unit"', "unit NOT b " * 9999],
    ids=["brackets", "nesting", "length"],
)
def test_a_huge_query_is_no_error(judge, query):
    assert len(judge.search(query).results) <= 10
