"""The site in a real browser, on a phone, from a static host's sub-path."""

import re
from datetime import datetime, time, timedelta

from playwright.sync_api import expect

from tests.site.support import PHONE, hosting, search

HOURGLASS = "#/riftbound/ruling/ray-and-hourglass"
EVERY_KIND = (
    *("", "?q=hourglass", "library", "penalties", "changes", "about", "nowhere"),
    *("riftbound/ruling/outdated", "riftbound/ruling/uncorrected", "riftbound/ruling/quince"),
    *("riftbound/card/cleave", "riftbound/penalty/missed-trigger", "riftbound/rulings"),
    *("riftbound/rules", "riftbound/core/1.5", "riftbound/core/1.5/355?at=355.10"),
    *("riftbound/changes/2026-07-24", "monster-duel/assumptions", "magic/cards"),
    *("tools", "floor", "riftbound/bans"),
)
# The text whose contrast with what lies behind it is under WCAG's 4.5 to 1.
FAINT = """() => {
    const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
    const linear = (one) => (one <= 10 ? one / 3294.6 : ((one / 255 + 0.055) / 1.055) ** 2.4);
    const light = ([r, g, b]) =>
        0.05 + 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b);
    const behind = (element) => {
        const colour = channels(getComputedStyle(element).backgroundColor);
        return colour[3] === 0 ? behind(element.parentElement) : colour;
    };
    return [...document.body.querySelectorAll("*")]
        .filter((one) => [...one.childNodes].some((node) => node.data?.trim()))
        .filter((one) => {
            const pair = [light(channels(getComputedStyle(one).color)), light(behind(one))];
            return Math.max(...pair) / Math.min(...pair) < 4.5;
        })
        .map((one) => one.outerHTML.slice(0, 80));
}"""


def go(page, address):
    page.evaluate("document.querySelector('main').replaceChildren()")
    page.evaluate("(hash) => { location.hash = hash }", f"#/{address}")
    expect(page.locator("main h1").first).to_be_attached()


def test_search_open_a_ruling_step_its_replay_and_go_back(host, visit):
    page = visit(host.url)
    page.get_by_role("searchbox").press_sequentially("zhonya keep damage")
    expect(page.locator("#provisional")).to_have_attribute("data-query", "zhonya keep damage")
    first = page.locator("#provisional .row", has_text="keep its damage")
    expect(first).to_contain_text("Related ruling")
    first.click()

    expect(page).to_have_url(host.url + HOURGLASS)
    expect(page.locator(".answer")).to_contain_text(re.compile("^ConfirmedNo. The Hourglass heals"))
    replay = page.locator(".replays .replay")
    frame = replay.locator(".frame:visible")
    expect(frame).to_have_count(0)
    replay.locator("summary").click()
    expect(frame).to_contain_text("Start")
    forward, places = replay.get_by_role("button", name="Next"), set()
    while forward.is_enabled():
        forward.click()
        places.add(forward.bounding_box()["y"])
    assert len(places) == 1
    expect(frame.locator(".tile.moved", has_text="Zhonya's Hourglass")).to_contain_text("from base")
    expect(frame.locator(".tile.moved", has_text="Skulker")).to_contain_text("exhausted")
    last = frame.inner_text()
    page.keyboard.press("ArrowLeft")
    assert frame.inner_text() != last
    page.keyboard.press("ArrowRight")

    rule = frame.locator("a.cite").first
    number = rule.inner_text()
    rule.click()
    expect(page.locator("[aria-current=location] .cite").first).to_have_text(number)
    expect(page.locator("[aria-current=location]")).to_be_in_viewport()
    page.go_back()
    expect(replay).to_have_attribute("open", "")
    expect(frame).to_have_text(last, use_inner_text=True)
    page.get_by_role("banner").get_by_role("button", name="Back").click()
    expect(page.get_by_role("searchbox")).to_have_value("zhonya keep damage")
    expect(first).to_contain_text("keep its damage")


def test_a_stale_answer_never_lacks_its_warning(host, visit):
    page = visit(f"{host.url}#/riftbound/ruling/outdated")
    now, old = page.locator(".answer .claim").all()
    expect(now).to_contain_text("Correction confirmed")
    expect(old).to_contain_text(re.compile(r"outdated since 30\sMar\s2026Yes. The first showdown"))
    expect(page.locator(".timeline li")).to_contain_text(["Confirmed", "OutdatedNow"])


def test_penalty_and_remedy_are_two_taps_away(host, visit):
    page = visit(host.url + HOURGLASS)
    page.get_by_role("link", name="Penalties").click()
    page.get_by_role("link", name="Drawing Extra Cards").click()
    expect(page.locator(".default")).to_contain_text("Warning")
    expect(page.locator(".penalty").first).to_contain_text("third Warning")
    page.get_by_role("link", name="Looking at Extra Cards").click()
    expect(page).to_have_title("Looking at Extra Cards · Judge")
    page.get_by_role("link", name="702.10", exact=True).click()
    expect(page).to_have_title("Looking at Secret Information · Judge")


def test_imported_markup_stays_text(small, host, visit):
    page = visit(host.url)
    expect(search(page, f"quince {small.markup}").first).to_contain_text(small.markup)
    for address in ("ruling/quince", "card/cleave", "core/1.4/100", "changes/2026-07-24"):
        go(page, f"riftbound/{address}")
        expect(page.locator("main")).to_contain_text("<b id=injected>{{ 7 * 7 }}")
        assert not page.locator("main :is(img, script, #injected, [href^=javascript])").count()
    assert page.evaluate("window.pwned") is None


def test_a_page_follows_an_effective_date_that_passes_after_the_build(small, host, visit):
    eve = datetime.combine(small.coming - timedelta(1), time(23, 50))
    page = visit(host.url + HOURGLASS, at=eve)
    expect(page.locator(".answer")).to_contain_text(re.compile("^Confirmed"))
    expect(page.locator("main")).to_contain_text("Not yet in force")

    page.clock.set_fixed_time(eve + timedelta(minutes=20))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator(".answer")).to_contain_text("No current answer")
    expect(page.locator(".answer")).to_contain_text("rests on adopted errata: Quince errata")
    expect(page.locator("main")).not_to_contain_text("Not yet in force")


def test_a_link_has_its_own_filters_and_the_search_tab_keeps_the_query(host, visit):
    page = visit(host.url)
    labels = search(page, "damage").locator(".label")
    page.get_by_label("Game", exact=True).select_option("magic")
    expect(labels.filter(has_not_text="Magic")).to_have_count(0)
    page.get_by_role("link", name="Library").click()
    expect(page).to_have_title("Library · Judge")
    page.get_by_role("link", name="Search").click()
    expect(page).to_have_url(f"{host.url}#/?q=damage&game=magic")
    page.goto(f"{host.url}#/?q=zhonya")
    expect(page.locator("#provisional .row").first).to_contain_text("Zhonya's Hourglass")


def test_everything_since_a_day_is_on_one_page(host, visit):
    page = visit(f"{host.url}#/changes")
    page.get_by_label("Everything since").fill("2026-07-24")
    expect(page).to_have_url(f"{host.url}#/changes?since=2026-07-24&game=riftbound")
    page.reload()
    expect(page.locator("#gathered h1").last).to_have_text("Core Rules 1.4")
    expect(page.locator("#gathered")).to_contain_text("Core Rules 1.5")


def test_where_the_engine_does_not_arrive_the_word_index_still_finds(with_engine, visit):
    with hosting(with_engine.folder) as host:
        host.spoil = lambda name, content: content[:9999] if name.endswith(".wasm") else content
        page = visit(host.url)
        expect(search(page, "daring poro").first).to_contain_text("Daring Poro")
        expect(page.locator("#awaited")).to_contain_text("could not be started")


def test_the_keyboard_alone_will_do(host, visit):
    page = visit(f"{host.url}#/about")
    page.keyboard.type("/eclair")
    expect(page.locator("#provisional")).to_have_attribute("data-query", "eclair")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page).to_have_title("Éclair Scout · Judge")
    expect(page.locator("main")).to_be_focused()
    page.go_back()
    expect(page.locator("#provisional a").first).to_be_focused()


def test_every_kind_of_page_fits_a_phone_is_readable_and_is_dated(small, host, visit):
    page = visit(f"{host.url}#/about")
    for address in EVERY_KIND:
        go(page, address)
        if "?q" in address:
            expect(page.locator("#provisional .row").first).to_be_visible()
        page.evaluate("document.querySelectorAll('details').forEach((one) => { one.open = true })")
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], address
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            assert page.evaluate(FAINT) == [], address
        assert (page.title() == "No such page · Judge") == (address == "nowhere")
        assert re.search(r"(Rules|Help screen).*Built", page.locator("footer").text_content())
    expect(page.locator("footer time")).to_have_attribute("datetime", str(small.judge.today))


def test_paper_gets_every_step_of_an_open_replay_and_no_controls(host, visit):
    page = visit(host.url + HOURGLASS, color_scheme="dark")
    page.locator(".replays summary").click()
    page.emulate_media(media="print")
    expect(page.locator(".replays .frame").last).to_be_visible()
    expect(page.get_by_role("button")).to_have_count(0)
    expect(page.locator("html")).to_have_css("background-color", "rgb(255, 255, 255)")


def test_what_cannot_be_fetched_says_so_and_can_be_tried_again(host, visit):
    host.spoil = lambda name, content: None if name.startswith("data/") else content
    page = visit(host.url + HOURGLASS)
    expect(page.get_by_role("heading")).to_have_text("This page could not be loaded")
    host.spoil = lambda name, content: content
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".answer")).to_be_visible()
    expect(search(page, "daring poro").first).to_contain_text("Daring Poro")
