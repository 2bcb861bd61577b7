import pytest

from tests.search.support import ids, ruling, rulings


@pytest.mark.parametrize(
    "query",
    [
        'card:"Hextech Ray"',
        "card:Hextech Ray",
        "CARD: hextech ray",
        "card:“hextech ray”",
        'card:"hextech ray',
        "card:OGN-009",
    ],
)
def test_a_card_alone_lists_it_and_its_rulings(judge, query):
    on_it = [one.id for one in judge.card("Hextech Ray").rulings]
    assert sorted(ids(judge, query)) == sorted(["Hextech Ray", *on_it])
    assert ids(judge, query)[0] == "Hextech Ray"


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("card:zhonya card:hextech ray", {"ray-and-hourglass"}),
        ("card:zhonya bigger", {"uncorrected"}),
        ("card:rtw verdict:outdated", {"outdated"}),
        ("verdict:outdated", {"outdated"}),
        ("verdict:Refuted shrug", {"refuted"}),
        ("verdict:outdated verdict:refuted shrug showdown", {"outdated", "refuted"}),
        ("game:magic hourglass", set()),
    ],
)
def test_filters_combine(judge, query, found):
    assert set(rulings(judge, query)) == found


def test_kind_and_game_are_the_options_of_those_names(judge):
    found = ids(judge, "damage", kind="rule", game="magic")
    assert found
    assert ids(judge, "kind:rule damage game:Magic") == found
    assert ids(judge, "damage game:magic", game="riftbound") == []


def test_authority_and_verdict_reach_imported_rulings(having):
    judge = having(
        ruling("riot", "Does a showdown end?", authority="official"),
        ruling("forum", "Does a showdown begin?", authority="community"),
    )
    assert rulings(judge, "authority:official") == ["riot"]
    hits = judge.search("verdict:unverified showdown").results
    assert {hit.verdict for hit in hits} == {"unverified"}
    assert {hit.id for hit in hits} >= {"riot", "forum"}
    assert not {"riot", "forum"} & set(ids(judge, "verdict:confirmed showdown"))


@pytest.mark.parametrize(
    ("query", "hint", "meant"),
    [
        ("verdict:confirmd heal", 'Did you mean "confirmed"?', "verdict:confirmed heal"),
        ("card:zonya", "Zhonya's Hourglass", 'card:"Zhonya\'s Hourglass"'),
        ("kind:cart", '"card"', "kind:card"),
        ("authority:me", "Use one of: official, judge, community.", None),
        ("card:qqqzzz", "Check the spelling.", None),
    ],
)
def test_an_unknown_value_gets_a_suggestion(judge, query, hint, meant):
    found = judge.search(query)
    assert (found.results, found.did_you_mean) == ((), meant)
    assert hint in found.notes[0]


def test_a_colon_in_a_sentence_is_no_filter(judge):
    assert ids(judge, "my card: does zhonya keep damage")[0] == "ray-and-hourglass"


@pytest.mark.parametrize("query", ["heal NOT verdict:confirmed", "card:zhonya OR card:gust"])
def test_an_operator_that_a_filter_cannot_obey_is_not_overlooked(judge, query):
    found = judge.search(query)
    assert found.results == ()
    assert "cannot stand before" in found.notes[0]
