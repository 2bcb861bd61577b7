import pytest

from tests.cli.samples import WRONG, announcement, gallery, rulebook
from tests.search.support import ids, ruling, rulings


def test_rulings_on_both_cards_come_before_those_that_dwell_on_one(having):
    judge = having(
        *(ruling(f"one-{n}", f"Gust, Gust and Gust again, take {n}?", "Gust.") for n in range(40)),
        ruling("other", "What does Rebuke do?", "Rebuke bounces."),
        ruling("both", "A long story?", f"{'So it goes. ' * 60}Gust is slower than Rebuke."),
    )
    found = judge.search("gust rebuke", kind="ruling", limit=3)
    assert [hit.id for hit in found.results][:2] == ["both", "other"]
    assert found.notes == ()


def test_a_first_name_is_enough_to_be_about_a_card(having):
    judge = having(
        ruling("one", "Gust and Gust?", "Gust."),
        ruling("both", "A long story?", f"{'So it goes. ' * 60}Zhonya's is no help against Gust."),
    )
    assert rulings(judge, "gust zhonya")[0] == "both"


def test_a_pair_without_a_ruling_says_so_and_falls_back_on_one_card_and_the_mechanic(having):
    judge = having(
        ruling("one", "Does Rebuke work on tokens?"),
        ruling("mechanic", "Who pays for Deflect?"),
        ruling("neither", "Who shuffles?"),
    )
    found = judge.search("pouty poro rebuke", kind="ruling")
    order = [hit.id for hit in found.results]
    assert order[0] == "one"
    assert "mechanic" in order
    assert "neither" not in order
    assert found.notes == ('No ruling was found on both "Pouty Poro" and "Rebuke".',)


def test_an_everyday_word_is_not_taken_for_the_card_that_has_it(having):
    judge = having(
        *(ruling(f"filler-{n}", f"Is card {n} hidden?") for n in range(5)),
        ruling("wanted", "Can Gust answer a hidden unit?", "Gust can, once it is not hidden."),
        ruling("blade", "A long story?", f"{'So it goes. ' * 30}Hidden Blade, then Gust."),
    )
    assert rulings(judge, "gust hidden")[0] == "wanted"


def test_authority_decides_between_answers_of_like_relevance(having):
    def answer(id, authority):
        return ruling(id, f"Is a quince ripe, {id}?", authority=authority)

    crowd = (answer(f"aaa{n}", "community") for n in range(60))
    judge = having(*crowd, answer("yyy", "judge"), answer("zzz", "official"))
    assert rulings(judge, "quince ripe")[:2] == ["zzz", "yyy"]


def test_authority_does_not_outweigh_relevance(having):
    judge = having(
        ruling("near", "Is a quince ripe in autumn?", authority="community"),
        ruling("far", "Is a medlar ripe?", authority="official"),
    )
    assert rulings(judge, "quince ripe autumn") == ["near", "far"]


def test_a_confirmed_answer_outranks_an_unverified_one_like_it(having, judge):
    ours = judge.show("ray-and-hourglass")
    judge = having(ruling("aaa", ours.question, f"{ours.answer} Really."))
    assert rulings(judge, "zhonya keep damage")[:2] == ["ray-and-hourglass", "aaa"]


@pytest.mark.parametrize(
    ("big", "small", "word"),
    [("magic", "riftbound", "showdown"), ("riftbound", "magic", "trample")],
)
def test_a_game_with_many_rulings_does_not_crowd_out_another(having, big, small, word):
    crowd = (ruling(f"big-{n}", f"Is a quince ripe on day {n}?", game=big) for n in range(300))
    judge = having(*crowd, ruling("small", f"Is a quince ripe during {word}?", game=small))
    assert rulings(judge, f"quince ripe {word}")[0] == "small"
    assert "small" in rulings(judge, "quince ripe")[:5]


def test_a_copy_of_a_library_ruling_is_shown_once_with_the_current_answer(having):
    found = having(ruling("copy", "Is a quince enough to kill it?", WRONG)).search(
        "quince kill might"
    )
    [hit] = [one for one in found.results if one.id in ("copy", "refuted")]
    assert (hit.id, hit.verdict) == ("refuted", "refuted")
    assert hit.snippet.text == hit.text == "No. Damage equal to its Might is lethal."


def test_a_typo_that_an_imported_ruling_shares_is_still_respelt(having):
    right = (ruling(f"right-{n}", f"Is marmalade {n} sweet?") for n in range(30))
    found = having(*right, ruling("slip", "Is marmelade sweet?")).search("marmelade", limit=40)
    assert found.respelt == {"marmelade": "marmalade"}
    assert len(found.results) == 31


def test_a_card_is_found_without_its_accent(having):
    card = {"name": "Éclair Scout", "code": "XYZ-001", "text": "Hum."}
    assert ids(having(cards_json=gallery(card)), "eclair")[0] == "Éclair Scout"


def test_a_ruling_that_outlives_its_card_is_flagged(having):
    judge = having(ruling("old", "Does Draven, Vanquisher like quince?", date="2026-08-01"))
    assert judge.search("quince").results[0].warnings == ()
    having(errata_md=announcement("Draven, Vanquisher", "Hum.", "2026-09-01"))
    [warning] = judge.search("quince").results[0].warnings
    assert "Draven, Vanquisher" in warning


def test_a_number_finds_the_rule_in_each_document_with_its_edition(having):
    core = ["355. Choices", "355.1. Pick a quince.", "355.10. Pick a medlar.", "702. Buffs"]
    tournament = ["702. Errors", "702.2. Missed Trigger"]
    judge = having(
        core_txt=rulebook("2026-07-16", *core, "702.2. A buff is a counter."),
        tournament_txt=rulebook("2026-07-16", *tournament, title="Tournament Rules"),
    )
    hits = judge.search("702.2", game="riftbound", kind="rule").results[:2]
    assert {hit.title.partition(" Rules")[0].split()[-1] for hit in hits} == {"Core", "Tournament"}
    assert all("edition" in hit.detail for hit in hits)
    for query in ("355.1", "355.1."):
        texts = [hit.text for hit in judge.search(query).results]
        assert texts[0] == "Pick a quince."
        assert "Pick a medlar." not in texts


def test_a_keyword_leads_to_its_whole_official_rule(having):
    rules = ["809. Deflect", "809.1. It makes spells dearer.", "809.2. Several add up."]
    found = having(core_txt=rulebook("2026-07-16", *rules)).search("deflect")
    # Our digest follows a later edition than this.
    digest, official = found.results[:2]
    assert digest.id == "keyword.deflect"
    assert official.title.endswith("809: Deflect")
    assert "Several add up." in official.text


def test_a_card_stands_for_its_kinds(having):
    judge = having(
        ruling("bounce", "Does a quince survive a bounce?"),
        ruling("another", "Does a quince survive a stun?"),
    )
    assert rulings(judge, "does a quince survive gust")[0] == "bounce"
    assert rulings(judge, "does a quince survive rune prison")[0] == "another"


def test_neither_of_two_rulings_that_fit_alike_is_said_to_answer(having):
    query = "is a quince ripe after a frost in late autumn"
    north = ruling("north", "Is a northern quince ripe after a frost in late autumn?", "No.")
    south = ruling("south", "Is a southern quince ripe after a frost in late autumn?", "Yes.")
    assert having(north).search(query).covered
    assert not having(south).search(query).covered
