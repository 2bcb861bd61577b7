"""What a built site holds."""

import gzip
import html
import re
from datetime import date, timedelta
from itertools import chain
from unittest.mock import patch
from urllib.parse import parse_qs

from judge.site import addresses
from judge.site.packs import packed
from judge.site.rendering import with_days
from tests.site.support import everything_in, only_the_frame, pages_in, unbundled
from tests.store import samples

# In compressed bytes. `bench/site.py` measures what a ruling adds.
BUDGET, ROOM_FOR, EACH_RULING = 15_000_000, 3000, 1800


def test_the_shipped_library_goes_offline_in_few_requests_and_bytes(with_engine):
    files = everything_in(with_engine.folder)
    assert len(files) < 150
    room = EACH_RULING * (ROOM_FOR - len(with_engine.judge.ruling_ids()))
    assert sum(len(gzip.compress(content, 6)) for content in files.values()) + room < BUDGET


def test_every_link_leads_to_a_page_and_to_its_place_there(shipped, small):
    for folder in (shipped.folder, small.folder):
        pages = pages_in(folder)
        data = b"".join(one for name, one in everything_in(folder).items() if name.endswith("json"))
        links = set(re.findall(r'href=\\"#/(.*?)\\"', data.decode()))
        assert len(links) > 1000
        for link in links:
            address, _, parameters = html.unescape(link).partition("?")
            assert address in pages, link
            for place in parse_qs(parameters).get("at", ()):
                assert f'data-at="{place}"' in pages[address][0][1][3], link


def test_every_ruling_and_card_has_a_page_with_its_caveats(shipped):
    pages, judge = pages_in(shipped.folder), shipped.judge
    cards = {addresses.card(one.game, one.name) for one in judge.cards()}
    assert len(cards & pages.keys()) == len(judge.cards())
    for ruling in map(judge.show, judge.ruling_ids()):
        page = html.unescape(pages[addresses.ruling(ruling.game, ruling.id)][0][1][3])
        for claim in (ruling, *ruling.nuances):
            assert (f"<blockquote>{claim.text}</blockquote>" in page) == claim.stale, ruling.id
            caveats = (claim.showed, with_days(claim.newer_rules))
            assert all(one in page for one in caveats if one), ruling.id
            assert all(one.text in page for one in claim.assumptions), ruling.id
        assert ('class="replay"' in page) >= (ruling.verdict != "unverified"), ruling.id


def test_every_reference_of_a_penalty_is_a_link(shipped):
    pages = [one[0][1][3] for name, one in pages_in(shipped.folder).items() if "/penalty/" in name]
    assert pages
    assert not re.findall(r"\b\d{3}\.\d[.\w]*", re.sub("<a .*?</a>", "", "".join(pages)))


def test_what_changed_has_the_rulings_that_the_briefing_has(shipped):
    day = date(2026, 3, 30)
    flipped = {one.id for one in shipped.judge.changes(day - timedelta(1), day).flipped}
    page = pages_in(shipped.folder)[f"riftbound/changes/{day}"][0][1][3]
    section = page.partition("<h2>Rulings that flipped")[2].partition("<h2>")[0]
    assert flipped
    assert set(re.findall(r'href="#/riftbound/ruling/(.*?)"', section)) == flipped


def test_imports_show_with_their_authority_and_warnings(small):
    pages = {address: versions[0][1][3] for address, versions in pages_in(small.folder).items()}
    for words in ("Unverified", "Community", "Quince Forum", "Re-read"):
        assert words in pages["riftbound/ruling/quince"]
    for words in ("Peel a quince.", "does not play the new wording", "riftbound/ruling/quince"):
        assert words in pages["riftbound/card/cleave"]
    for words in ("Official text", "Edition 1.5 is in force", "Cited by 1 ruling"):
        assert words in pages["riftbound/core/1.4/100"]
    # Our digest of the penalties is of a later edition than the one imported.
    assert "Not in force" in pages["riftbound/tournament/2026-07-16/700"]
    assert "100.2 is now 100.3" in pages["riftbound/changes/2026-07-24"]


def test_the_default_leaves_no_trace_of_an_import(small, public):
    whole, left = (b"".join(everything_in(one.folder).values()).lower() for one in (small, public))
    for trace in (b"quinc", b"clair scout", b"injected"):
        assert trace in whole
        assert trace not in left


def test_nor_does_the_engine_carry_any(public, tmp_path):
    with samples.as_the_library(), only_the_frame(), patch("judge.site.runtime.files") as runtime:
        runtime.return_value = {"pyodide.mjs": b""}
        public.judge.site(tmp_path)
    bundles = (one for name, one in everything_in(tmp_path).items() if name.endswith(".bin"))
    files = dict(chain(*(unbundled(one).items() for one in bundles)))
    assert b"ray-and-hourglass" in b"".join(files.values())
    assert b"uince" not in b"".join(files.values())
    assert not any("own.db" in name for name in files)


def test_what_is_left_out_by_default_is_said_and_still_casts_its_doubt(small, public):
    site, pages = public.site, pages_in(public.folder)
    assert (site.has_imports, site.left_out["floor rulings"], site.doubted > 0) == (False, 1, True)
    texts = {since: page[3] for since, page in pages["riftbound/ruling/ray-and-hourglass"]}
    assert "played this out" in texts[""]
    assert 'class="claim unverified' in texts[str(small.coming)]
    assert "Banned in Standard" in pages["riftbound/card/pouty-poro"][0][1][3]


def test_only_the_pages_that_a_coming_day_changes_have_a_second_version(small):
    pages = pages_in(small.folder)
    days = [since for since, _ in pages["riftbound/card/shipyard-skulker"]]
    assert days[0] == ""
    assert str(small.coming) in days
    assert str(small.coming) not in dict(pages["riftbound/card/rebuke"])


def test_a_new_page_changes_few_packs():
    pages = {f"page/{number:04}": "x" * 5000 for number in range(2000)}
    before, after = set(packed(pages)), set(packed(pages | {"page/0007a": "x" * 9000}))
    assert len(before) > 15
    assert len(after - before) <= 3


def test_pages_say_what_a_judge_needs_and_nothing_that_misleads(shipped):
    pages = {address: one[0][1][3] for address, one in pages_in(shipped.folder).items()}
    assert "riftbound/penalty/overpayment" in pages["riftbound/changes/2026-10-09"]
    assert "Old official answer outdated" in pages["riftbound/card/draven-vanquisher"]
    assert "The Ruination is not released" in pages["riftbound/ruling/two-akshans-one-gear"]
    assert "Core Rules" not in pages["monster-duel/ruling/duel-attack-again"]
    assert "Cited as 458.1 of Core Rules 1.4" in pages["riftbound/ruling/hourglass-keeps-buffs"]
    assert "Not in Comprehensive" in pages["magic/ruling/magic-lethal-before-the-next-blocker"]
    assert "changes no rule that the engine plays" in pages["magic/changes/2026-04-17"]
    assert "changed again" in pages["riftbound/changes/2026-07-24"]
    assert "The main answer is unchanged" in pages["riftbound/changes/2026-03-30"]
    assert "No errata" in pages["riftbound/card/shipyard-skulker"]
    assert "Nine-Tailed Fox (Ahri)" in pages["riftbound/cards"]
    ruling = pages["riftbound/ruling/hourglass-keeps-buffs"]
    assert ruling.index('class="replays"') < ruling.index('class="nuance"')
