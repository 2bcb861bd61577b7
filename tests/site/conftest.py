import os
import shutil
from datetime import timedelta
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright

from judge import Judge
from tests.cli.samples import announcement, gallery, rows, rulebook
from tests.site.support import PATIENCE, QUIET, TODAY, chromium, hosting, visiting
from tests.store import samples

MARKUP = '<img src=x onerror="window.pwned=1"></script><b id=injected>{{ 7 * 7 }} &amp;'


def own_files(coming):
    """Everything of the user's has the word "quince" in it."""
    prose = {
        "id": "quince",
        "question": f"Is a quince {MARKUP} a unit?",
        "answer": f"No. Draven, Vanquisher may Cleave it, by rule 100.1. {MARKUP}",
        "nuances": [MARKUP],
        "source": f"Quince Forum {MARKUP}",
        "url": "javascript:window.pwned=1",
        "authority": "community",
    }
    card = {"name": "Éclair Scout", "code": "XYZ-001", "text": "Bake a quince."}
    return {
        "rulings.jsonl": rows(prose),
        "cards.json": gallery(card),
        "old.txt": rulebook("2026-03-30", "100. Quince", "100.1. It falls.", "100.2. It is ripe."),
        "new.txt": rulebook(
            "2026-07-16", "100. Quince", f"100.1. It falls {MARKUP}.", "100.3. It is ripe."
        ),
        "policy.txt": rulebook("2026-07-16", "700. Quince Policy", title="Tournament Rules"),
        "errata.md": announcement("Cleave", "Peel a quince.", "2026-01-14"),
        "coming.yaml": f"game: riftbound\nname: Quince errata\neffective: {coming}\n"
        "cards: {Shipyard Skulker: {might: 4, note: A quince made it bigger.}}\n",
    }


@pytest.fixture(scope="session")
def small(tmp_path_factory):
    """The sample rulings with imports of every kind, and errata that are not yet in force.

    Its sites have no engine, which takes a browser many seconds to start.
    """
    root, today = tmp_path_factory.mktemp("small"), TODAY
    coming = today + timedelta(30)
    (root / "own").mkdir()
    for name, text in own_files(coming).items():
        (root / "own" / name).write_text(text, "utf-8")
    judge = Judge(root / "home", today=today)
    with samples.as_the_library():
        judge.import_files(root / "own")
        (root / "home/slang-riftbound.txt").write_text("quincey = Daring Poro\n")
        judge.site(root / "site", with_imports=True, with_engine=False)
    folders = {"home": root / "home", "folder": root / "site"}
    return SimpleNamespace(judge=judge, coming=coming, markup=MARKUP, **folders)


@pytest.fixture(scope="session")
def public(small, tmp_path_factory):
    """The default site of the same user, who has since made a floor ruling and imported a ban.

    It is built over the private one, which it must replace.
    """
    root = tmp_path_factory.mktemp("public")
    judge = Judge(shutil.copytree(small.home, root / "home"), today=TODAY)
    (bans := root / "bans.json").write_text('{"banned_by_2026-07-24": ["Pouty Poro"]}')
    with samples.as_the_library():
        judge.add("Did the player with the quince cheat?", "Yes.", cards=["Cleave"])
        judge.import_files(bans)
        site = judge.site(shutil.copytree(small.folder, root / "site"), with_engine=False)
    return SimpleNamespace(judge=judge, folder=root / "site", site=site)


@pytest.fixture(scope="session")
def shipped(tmp_path_factory):
    root = tmp_path_factory.mktemp("shipped")
    judge = Judge(root / "home", today=TODAY)
    site = judge.site(root / "site")
    return SimpleNamespace(judge=judge, home=root / "home", folder=root / "site", site=site)


@pytest.fixture(scope="session")
def with_engine(shipped):
    if not shipped.site.has_engine:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(shipped.site.engine_missing)
    return shipped


# While Playwright runs, no other test can start an event loop in its process.
@pytest.fixture(scope="module")
def browser():
    if not chromium():
        reason = "These tests need Chromium on the PATH. On Debian: apt install chromium"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium(), args=QUIET)


@pytest.fixture
def host(small):
    with hosting(small.folder) as host:
        yield host


@pytest.fixture
def visit(browser):
    with visiting(browser) as visit:
        yield visit
