import json

from judge.cli import data, results, terminal
from tests.search.support import marked, ruling


def shown(found):
    text = terminal.plain(results.search(data.defused(found), in_full=None))
    return " ".join(text.split())


def test_a_snippet_marks_words_as_they_are_written(having):
    judge = having(ruling("a", "Why?", "Kai’Sa (exhausted) gets +2, in non-combat <b>quinces</b>."))
    hit = judge.search("kaisa tap +2 noncombat quince", kind="ruling").results[0]
    assert marked(hit)[:4] == ["Kai'Sa", "exhausted", "+2", "non-combat"]
    assert hit.snippet.text == hit.text


def test_json_has_text_and_spans(having):
    found = json.loads(data.as_json(having(ruling("a", "Why?", "A quince.")).search("quince")))
    assert found["results"][0]["snippet"] == {"text": "A quince.", "spans": [[2, 8]]}


def test_a_long_text_is_cut_to_where_most_of_the_query_is(having):
    waffle = "So it goes. " * 30
    judge = having(ruling("a", "Why?", f"A quince. {waffle}A ripe quince. {waffle}"))
    hit = judge.search("ripe quince").results[0]
    assert marked(hit) == ["ripe", "quince"]
    assert hit.snippet.text.startswith("... ")
    assert hit.snippet.text.endswith(" ...")


def test_a_nuance_is_quoted_where_only_it_matches(having):
    judge = having(ruling("a", "Is a quince ripe?", "No.", nuances=["Pears are.", "Medlars are."]))
    found = judge.search("quince medlar")
    assert found.results[0].snippet.text == "Medlars are."
    assert "Also says: Medlars are." in shown(found)


def test_a_claim_that_has_failed_is_never_quoted(judge):
    def quoted(query):
        [hit] = [one for one in judge.search(query).results if one.id == "refuted"]
        return hit.snippet.text

    assert "returns" not in quoted("shrug returns owner hand")
    assert "lives" not in quoted("shrug hit lives")
    assert quoted("shrug trash") == "The spell goes to the trash."


def test_spans_survive_text_that_must_be_defused(having):
    judge = having()
    judge.add("Why?", "\x1b[2J\u202e A\tripe  quince.")
    found = judge.search("quince")
    assert marked(data.defused(found).results[0]) == ["quince"]
    assert "\x1b[2J" not in results.search(data.defused(found), in_full=None)


def test_every_line_gives_an_imported_rulings_source_and_warning(having):
    about = {"source": "Orchard News", "authority": "community", "cards": ["Zhonya's Hourglass"]}
    judge = having(*(ruling(f"r{n}", f"Is quince {n} ripe?", **about) for n in range(6)))
    text = shown(judge.search("quince"))
    assert text.count("community, Orchard News") == text.count("Re-read") == 6


def test_a_stale_ruling_has_its_verdict_in_a_brief_line_too(judge):
    found = judge.search("verdict:outdated verdict:refuted verdict:confirmed")
    text = terminal.plain(results.search(found, in_full=1))
    assert "refuted (refuted)" in text
    assert "uncorrected (refuted)" in text


def test_the_view_passes_on_suggestions(judge):
    assert shown(judge.search("pesstry")) == "Nothing matches. Did you mean: pastry"
    assert shown(judge.search("kind:cart")).startswith('Unknown kind "cart". Did you mean')
