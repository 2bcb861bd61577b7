from datetime import date

import pytest

from judge.importers.sources import UnknownFormat

DAY = date(2026, 11, 23)
ARTICLE = """[Announcements](https://playriftbound.com/en-us/news/announcements) 11/13/2026

**Effective**: November 23, 2026

Two cards join the Standard and 2v2 Constructed ban list:

#### Cards

- Vayne, Hunter

#### Battlefields

- The Salt Stairs

We weigh three things before we ban a card:

- Is it everywhere?
- Is it dull?

## Coming Events

- Winter Cup
"""


def said(reading):
    (found,) = reading.bans
    return [(ban.card, ban.status, ban.formats, ban.since, ban.by) for ban in found.bans]


def test_legalities_give_undated_bans_for_their_own_cards(sample, read):
    reading = sample("scryfall-banned.json")
    assert said(reading) == [
        ("Tollgate Heron", "banned", ("Modern", "Legacy"), None, None),
        ("Tollgate Heron", "restricted", ("Vintage",), None, None),
    ]
    assert reading.bans[0].cards == ("Tollgate Heron",)
    card = {"name": "Heron", "manaCost": "{U}", "legalities": {"duel": "Banned", "modern": "Legal"}}
    assert said(read([card])) == [("Heron", "banned", ("Duel Commander",), None, None)]
    card = {"name": "Sundial", "cost_reserve": 1, "legality": {"STANDARD": {"limit": 0}}}
    assert said(read(card)) == [("Sundial", "banned", ("Standard",), None, None)]


def test_keys_say_when_and_where(sample):
    reading = sample("ban-list.json")
    assert said(reading) == [
        ("Pouty Poro", "banned", ("Standard",), None, date(2026, 7, 24)),
        ("Mega-Mech", "banned", ("Standard",), date(2026, 12, 7), None),
        ("Vayne, Hunter", "banned", ("Standard",), date(2026, 12, 7), None),
        ("Sun Disc", "banned", ("2v2",), None, None),
    ]
    assert (reading.bans[0].formats, reading.bans[0].cards) == (("Standard", "2v2"), None)


@pytest.mark.parametrize(
    "saved",
    [
        "Card,Format,Status,Date\nGust,2v2,Banned,23/11/2026\nCleave,2v2,legal,\n",
        {"bans": [{"format": "2v2", "effective": "2026-11-23", "cards": ["Gust"]}]},
        {"bans": [{"name": "Gust", "format": "2v2", "effective": "2026-11-23"}]},
        {"format": "2v2", "effective": "2026-11-23", "banned": ["Gust"]},
        {"effective": "2026-11-23", "banned": {"2v2": [{"name": "Gust"}]}},
        "2v2 Ban List\nEffective November 23, 2026\n\nGust\n",
        "<h1>Banned in 2v2</h1><p>Effective 23 November 2026<ul><li>Gust (OGN-169)</ul>",
    ],
)
def test_every_form_gives_the_same_ban(read, saved):
    assert said(read(saved)) == [("Gust", "banned", ("2v2",), DAY, None)]


def test_an_announcement_speaks_only_of_the_cards_that_it_adds(read):
    reading = read(ARTICLE.replace("join", "are added to"))
    names = ("Vayne, Hunter", "The Salt Stairs")
    assert said(reading) == [(name, "banned", ("Standard", "2v2"), DAY, None) for name in names]
    assert reading.bans[0].cards == read(ARTICLE).bans[0].cards == names


def test_a_list_of_events_or_a_deck_bans_nothing(read):
    for saved in ("Name,Format,Date\nCup,2v2,2026-01-02", {"format": "2v2", "cards": ["Gust"]}):
        with pytest.raises(UnknownFormat):
            read(saved)


def test_a_card_that_is_freed_is_not_banned(read):
    text = "# Magic Ban Update\n\nBanned in Modern:\n- Heron\n\nUnbanned in Legacy:\n- Newt\n"
    assert said(read(text)) == [("Heron", "banned", ("Modern",), None, None)]
    assert read(text).bans[0].cards == ("Heron", "Newt")
