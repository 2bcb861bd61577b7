"""Going offline, and updates. The public build of the samples stands for a later version."""

import re

from playwright.sync_api import expect

from tests.site.support import everything_in, pages_in, search


def saved(visit, url):
    page = visit(url, saving=True)
    expect(page.locator("#offline")).to_have_text("Saved for offline use")
    return page


def lose_signal(page, host):
    host.spoil = lambda name, content: None
    page.context.set_offline(True)
    page.reload()


def check_for_update(page, host):
    page.goto(f"{host.url}#/about")
    page.get_by_role("button", name="Check for an update").click()


def has_the_imports(page, host):
    """Whether it is the first version. Its pages and its search must agree on that."""
    page.goto(f"{host.url}#/riftbound/card/eclair-scout")
    expect(page).to_have_title(re.compile("Scout|No such page"))
    has_page = "Scout" in page.title()
    assert ("Éclair Scout" in " ".join(search(page, "eclair").all_inner_texts())) == has_page
    return has_page


def test_after_one_visit_everything_works_offline_and_it_can_be_installed(small, host, visit):
    page = saved(visit, f"{host.url}#/riftbound/penalty/slow-play")
    assert len(set(host.asked)) < 90
    lose_signal(page, host)
    expect(page.get_by_role("heading", level=1)).to_have_text("Slow Play")
    search(page, "zhonya keep damage").filter(has_text="keep its damage").click()
    page.locator(".replays summary").click()
    page.get_by_role("button", name="Next").click()
    expect(page.locator(".replays .frame:visible")).to_contain_text("Step 1")

    # As from the home screen.
    other = page.context.new_page()
    other.goto(f"{host.url}index.html?from=home")
    expect(search(other, "trample").first).to_contain_text("rample")
    expect(other.locator("#offline")).to_have_text("Saved for offline use")

    host.spoil = lambda name, content: content
    page.context.set_offline(False)
    devtools = page.context.new_cdp_session(other)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    # Playwright's windows are private ones.
    assert {one["errorId"] for one in errors} <= {"in-incognito"}


def test_an_update_is_offered_once_whole_and_reaches_every_tab(small, public, host, visit):
    page = saved(visit, host.url)
    other = page.context.new_page()
    other.goto(f"{host.url}#/riftbound/card/eclair-scout")
    expect(other).to_have_title("Éclair Scout · Judge")
    host.folder, host.asked = public.folder, []
    offer = page.get_by_role("button", name="Update", exact=True)
    old_shell = (small.folder / "index.html").read_bytes()
    for host.spoil in (
        lambda name, content: content[:1000] if name.startswith("data/") else content,
        lambda name, content: old_shell if name == "index.html" else content,
    ):
        check_for_update(page, host)
        expect(page.locator("#offline-detail")).to_contain_text("did not arrive whole")
        page.reload()
        assert has_the_imports(page, host)
        expect(offer).to_be_hidden()

    host.spoil = lambda name, content: content
    check_for_update(page, host)
    expect(offer).to_be_visible()
    new = everything_in(public.folder).keys() - everything_in(small.folder).keys()
    assert {name for name in host.asked if "/" in name} == new
    # A page that says the same is written the same, so a pack is new only where its pages change.
    before, after = pages_in(small.folder), pages_in(public.folder)
    assert sum(before.get(address) == one for address, one in after.items()) > 0.75 * len(after)

    lose_signal(page, host)
    assert has_the_imports(page, host)
    with page.expect_event("load"):
        offer.click()
    assert not has_the_imports(page, host)
    expect(offer).to_be_hidden()
    expect(other).to_have_title("No such page · Judge")
    assert len(page.evaluate("caches.keys()")) == 1


def test_a_first_visit_that_is_cut_short_does_not_claim_to_be_saved(host, visit):
    host.spoil = lambda name, content: None if name.endswith("512.png") else content
    page = visit(host.url, saving=True)
    expect(page.locator("#offline")).to_have_text("Not saved for offline use")
    expect(page.locator("#unsaved")).to_be_in_viewport()
    host.spoil = lambda name, content: content
    # It tries again of its own accord.
    page.clock.fast_forward("01:00")
    expect(page.locator("#offline")).to_have_text("Saved for offline use")
