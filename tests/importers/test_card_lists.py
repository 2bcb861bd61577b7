import gzip
import json
from datetime import date

import pytest

from judge.importers.records import CardText


def gallery(name, code, **more):
    return {"name": name, "code": code, "domains": ["Fury"], "type": "Unit", **more}


def riftcodex(name, code, kind="Unit", tags=()):
    return {"name": name, "riftbound_id": code, "classification": {"type": kind}, "tags": tags}


def test_printings_are_one_card_with_the_ordinary_ones_text(read):
    text = "<p>[Equip] :rb_energy_1::rb_rune_fury:<br />:rb_exhaust:: Rest.</p>"
    printings = [
        gallery("Tin Lance", "ZZZ-020a/100", abilityHtml="<p>Short.</p>"),
        gallery("Tin Lance", "ZZZ-020/100", abilityHtml=text, effectHtml="<p>+1 :rb_might:</p>"),
    ]
    reading = read({"generatedAt": "2026-07-20T08:00:00Z", "cards": printings})
    (card,) = reading.records
    assert card.codes == ("ZZZ-020", "ZZZ-020a")
    assert card.text == "[Equip] [1][Fury]\n[E]: Rest.\n\nEffect: +1 [M]"
    assert card.source.date == date(2026, 7, 20)
    assert reading.notes == ('Not among the cards that judge ships: "Tin Lance".',)


@pytest.mark.parametrize(
    ("record", "name"),
    [
        (riftcodex("Garen - Commander (Alternate Art)", "ogs-013a-024"), "Garen, Commander"),
        (riftcodex("Ahri - Nine-Tailed Fox", "ogn-255-298", "Legend", ["Ahri"]), "Nine-Tailed Fox"),
        (riftcodex("Annie - Dark Child (Starter)", "ogs-017-024"), "Dark Child - Starter"),
        (riftcodex("Recruit (271) // Buff", "ogn-271-298"), "Recruit"),
        (riftcodex("Zo - Tin Star (Metal)", "zzz-001-100", "Legend", ["Zo"]), "Tin Star"),
        (gallery("Garen", "OGS-013/024", subtitle="Commander"), "Garen, Commander"),
        (gallery("Garen, Comander", "OGS-013/024"), "Garen, Commander"),
        (gallery("Gust", "ZZZ-001/100", type="Spell", subtitle="Janna"), "Gust"),
    ],
)
def test_an_alias_reaches_the_card_as_it_is_named(read, record, name):
    (card,) = read([record]).records
    assert card.name == name
    assert record["name"] in (*card.other_names, name.partition(",")[0])


def test_a_legend_is_also_known_by_its_champion(read):
    (card,) = read([gallery("Tin Star", "ZZZ-001/100", type="Legend", tags=["Zo"])]).records
    assert card.other_names == ("Zo, Tin Star",)


def test_no_code_leads_to_two_cards(read):
    names = {"Gust": "opp-001-298", "Cleave": "opp-001-221", "Tin Lance": "ogs-013-024"}
    reading = read([riftcodex(*pair) for pair in names.items()])
    assert [card.codes for card in reading.records] == [("OPP-001/298",), ("OPP-001/221",), ()]
    assert "OGS-013" in reading.notes[0]


def test_a_faulty_record_and_a_lone_page_get_notes(read):
    items = [riftcodex(None, "ogn-001-298"), riftcodex("Gust", "ogn-169-298")]
    reading = read({"items": items, "page": 1, "pages": 3})
    assert [card.name for card in reading.records] == ["Gust"]
    assert "line 3 (no name)" in reading.notes[0]
    assert "one page of several" in reading.notes[1]


def test_saved_pages_are_read_together(read):
    pages = [{"items": [riftcodex("Gust", f"{code}-169-298")]} for code in ("ogn", "opp")]
    for saved in (pages, "\n".join(map(json.dumps, pages))):
        assert [card.codes for card in read(saved).records] == [("OGN-169", "OPP-169")]


def test_scryfall_rulings_name_their_card_by_its_oracle_id(read, refusal):
    ruling = {"object": "ruling", "oracle_id": "o1", "published_at": "2020-01-02", "comment": "So."}
    bulk = [{**ruling, "source": source} for source in ("wotc", "scryfall")]
    for saved in (bulk, {"object": "list", "data": bulk}, gzip.compress(json.dumps(bulk).encode())):
        official, other = read(saved).records
        assert (official.game, official.cards, official.answer) == ("magic", ("o1",), "So.")
        assert (official.source.authority, other.source.authority) == ("official", "community")
    assert "is for magic, not riftbound" in refusal(bulk, "riftbound")
    assert "file:2: This ruling has no answer" in refusal([{**ruling, "comment": None}])
    assert "No such card" in refusal({"object": "error", "details": "No such card"})


BEAR = {
    "name": "Tin Bear",
    "manaCost": "{1}{G}",
    "type": "Creature",
    "text": "It hums.",
    "identifiers": {"scryfallOracleId": "o1"},
    "rulings": [{"date": "2020-01-02", "text": "It may hum twice."}],
}


@pytest.mark.parametrize(
    "saved",
    [
        [BEAR],
        {"meta": {}, "data": {"code": "AAA", "cards": [BEAR, BEAR], "tokens": []}},
        {"meta": {}, "data": {"Tin Bear": [BEAR]}},
        {"meta": {}, "data": {"AAA": {"cards": [BEAR]}, "BBB": {"cards": [BEAR]}}},
    ],
)
def test_each_shape_of_mtgjson_gives_a_card_and_its_ruling_once(read, saved):
    card, ruling = read(saved).records
    assert (card.name, card.ids, card.facts) == ("Tin Bear", ("o1",), (("Cost", "{1}{G}"),))
    assert (ruling.cards, ruling.answer) == (("Tin Bear",), "It may hum twice.")
    assert (ruling.source.date, ruling.source.authority) == (date(2020, 1, 2), "official")


def test_two_faces_are_one_card(read):
    faces = [{**BEAR, "name": "Up // Down", "faceName": face} for face in ("Down", "Up")]
    (card,) = [one for one in read(faces).records if isinstance(one, CardText)]
    assert (card.other_names, card.text) == (("Up", "Down"), "Up: It hums.\n\nDown: It hums.")
