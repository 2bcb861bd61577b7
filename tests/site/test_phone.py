"""What the site asks of Python, with no browser."""

import gc
import html
import json
import re
import subprocess
import sys
import zlib
from base64 import urlsafe_b64encode
from datetime import date
from itertools import chain

import pytest

from judge import Judge
from judge.games import GAMES
from judge.phone.requests import Phone
from judge.site.bundles import bundles
from judge.site.carried import RULING_TEXTS, TITLES
from judge.site.rendering import with_days
from judge.site.replays import text_of
from judge.site.runtime import UNUSED
from judge.store.library import Library
from judge.store.public import public_copy
from judge.store.reading import Store
from tests.site.support import TODAY, hits_in, hits_of
from tests.store import samples

WITH_IMPORTS = ("eclair", "ÉCLAIR SCOUT", "xyz-001", "quince", "quincey", "100.1", "quince unit")
ANSWER_EACH = """
import json, sys
sys.path.insert(0, "code")
from judge.site.carried import install
install()
from judge.phone.requests import Phone
phone = Phone("2026-01-01")
replies = [json.loads(phone.reply(json.dumps(one))) for one in json.load(sys.stdin)]
print(json.dumps([*replies, list(sys.modules)]))
"""


def markup(reply):
    parts = ("html", "remarks", "hits", "sources", "rows")
    return "".join(chain(*(reply.get(one, ()) for one in parts)))


def plain(reply):
    bare = re.sub("<[^>]*>", " ", re.sub("</?mark>", "", markup(reply)))
    return " ".join(html.unescape(bare).split())


def searching(text, day=TODAY):
    return {"job": "search", "day": str(day), "text": text}


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    home = tmp_path_factory.mktemp("phone")
    library = Library(home, [])
    texts = {one.id: text_of(one, library) for one in library.rulings()}
    (home / RULING_TEXTS).write_text(json.dumps(texts))
    (home / TITLES).write_text(json.dumps({game: game for game in GAMES}))
    phone = Phone(str(TODAY), home)
    yield lambda job, **values: json.loads(
        phone.reply(json.dumps({"job": job, "day": str(TODAY), **values}))
    )
    phone.rest()
    gc.unfreeze()


def test_the_bundles_alone_find_imports_and_slang_as_the_command_does(small, tmp_path):
    with samples.as_the_library():
        made = small.judge._opener.look(
            lambda store: list(chain(*bundles(store, Library.of(store))))
        )
        ours = [hits_of(small.judge.search(one)) for one in WITH_IMPORTS]
    for name, content in made:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    requests = [
        *map(searching, WITH_IMPORTS),
        searching("bigger of two doomed units"),
        searching("zhonya keep damage"),
        searching("zhonya keep damage", small.coming),
        {"job": "ask", "day": str(TODAY), "text": "can Defy counter Cleave"},
    ]
    command = [sys.executable, "-I", "-S", "-B", "-c", ANSWER_EACH]
    done = subprocess.run(
        command, cwd=tmp_path, input=json.dumps(requests), capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    *found, stale, now, later, asked, modules = json.loads(done.stdout)
    assert not [one for one in modules if UNUSED.match(one.replace(".", "/") + ".py")]
    assert [hits_in(one["hits"]) for one in found] == ours
    assert "cannot tell" in plain(asked)
    assert "Re-read" in plain(found[-1])
    assert small.markup in plain(found[-1])
    assert "<img" not in markup(found[-1])
    assert "There is no current answer." in plain(stale)
    assert "The Sergeant survives" not in plain(stale)
    assert "The replay showed:" in plain(now)
    assert "<mark>Zhonya&#x27;s</mark>" in markup(now)
    assert "Outdated since" in plain(later).split("Related")[0]


def test_a_site_without_the_users_rule_change_plays_no_question_under_the_old_rule(tmp_path):
    (file := tmp_path / "house.yaml").write_text(
        "game: riftbound\nname: Quince\neffective: 2026-11-01\nrules: {paying-is-optional: false}\n"
    )
    judge = Judge(tmp_path / "home", today=TODAY)
    with samples.as_the_library():
        judge.import_files(file)
        copy, _ = judge._opener.look(lambda store: public_copy(judge._opener.as_shipped(), store))
    time = Library.of(Store(copy, TODAY)).time("riftbound")
    assert "It changes the rules" in time.on(TODAY).unplayed[None]
    assert not time.on(date(2026, 10, 31)).unplayed


def test_a_ruling_that_is_only_related_shows_no_yes_or_no(ask):
    reply = ask(**searching("can Gust bounce Time Warp while it is snowing"))
    assert not reply["covered"]
    assert "Related ruling" in plain(reply)
    assert not re.search(r'class="text">(<mark>)?(Yes|No)\b', markup(reply))


def test_the_ban_list_is_found_and_leads_to_its_page(ask):
    [first, *_] = ask(**searching("ban list"))["hits"]
    assert 'href="#/riftbound/bans"' in first
    assert "judge bans" not in first


def test_a_list_has_its_legends_champion_and_quotes_what_only_looks_like_a_date(ask):
    shown = plain(ask("deck", text="Legend: Nine-Tailed Fox\n3 2026-19-39", format="Standard"))
    assert "1 Nine-Tailed Fox (Ahri)" in shown
    assert "2026-19-39" in shown


def test_an_answer_is_shown_with_all_its_notes(ask, tmp_path):
    question = "can Defy counter Time Warp"
    answer, shown = Judge(tmp_path, today=TODAY).ask(question), plain(ask("ask", text=question))
    for text in (answer.understood, answer.answer, *map(with_days, answer.notes)):
        assert " ".join(text.split()) in shown


def test_a_replay_has_a_frame_for_each_line_in_the_cards_names(ask):
    reply = ask("replay", ruling="hourglass-keeps-buffs", claim="nuance 1")
    captions = re.findall(r'class="caption">(.*?)</p>', reply["html"])
    assert captions[1:] == [
        "A plays Falling Comet on Vanguard Sergeant.",
        "Everybody passes until the newest item has resolved.",
    ]
    assert "sergeant" not in plain(reply)
    assert "A · a1" in plain(ask("replay", ruling="fall-two-defenders"))


@pytest.mark.parametrize(
    ("ruling", "label", "shown"),
    [
        ("magic-assign-all-the-damage", "wall", "B's 0/8 creature blocks A's 6/6 creature."),
        ("archive-target-after-resolution", "swing", "A's attack goes to the intent."),
        ("duel-refill-next-turn", "imp", "A summons A's first 1-HP monster for 1 XP."),
        ("fall-piercing-ignores-markers", "lancer", "Sample Lancer attacks Sample Knight."),
    ],
)
def test_a_replay_of_any_game_shows_no_label(ask, ruling, label, shown):
    text = plain(ask("replay", ruling=ruling))
    assert shown in text
    assert not re.search(rf"\b{label}\b", text)


def test_each_tap_changes_the_position_that_the_link_carries(ask):
    reply = ask("table", ruling="hourglass-keeps-buffs")
    for edit, shown in (
        ({"values": {"exhausted": True}}, "Vanguard Sergeant 5 Might 1 buff exhausted"),
        ({"values": {"damage": 9}}, "so it is dead"),
        ({"to": "B right"}, "right controlled by B"),
    ):
        edit |= {"zone": "B left", "place": 0}
        reply = ask("table", position=reply["position"], edit=edit)
        assert shown in plain(reply)
    ask("table", game="magic")
    assert "right controlled by B" in plain(ask("table", position=reply["position"]))


def test_a_spell_is_hidden_by_one_tap_and_a_unit_leaves_its_buff_on_the_board(ask):
    reply = ask("table", ruling="hourglass-keeps-buffs")
    assert "(sergeant)" not in plain(reply)
    assert "B middle" not in plain(reply)

    def tap(words):
        buttons = re.findall(rf'data-edit="([^"]*)">{words}<', reply["html"])
        edits = (json.loads(html.unescape(one)) for one in buttons)
        edit = next(one for one in edits if one["zone"].startswith("B"))
        return ask("table", position=reply["position"], edit=edit)

    reply = ask("table", position=reply["position"], edit={"zone": "B hand", "card": "Block"})
    reply = tap("Hide at left")
    assert "Block facedown" in plain(reply)
    edit = {"zone": "B left", "place": 1, "to": "B hand"}
    reply = ask("table", position=reply["position"], edit=edit)
    reply = ask("table", position=reply["position"], edit=edit | {"place": 0})
    assert re.search("hand Block from left Vanguard Sergeant", plain(reply))


@pytest.mark.parametrize(
    "text", ["[]", "[1]", '[1,"chess","{}",[],[]]', '[1,"magic","[",[],[]]', " " * 10**6], ids=len
)
def test_a_spoilt_link_is_an_error(ask, text):
    position = urlsafe_b64encode(zlib.compress(text.encode())).decode()
    for written in (position, position[:-9], "é"):
        assert ask("table", position=written).keys() == {"error"}


def test_a_floor_ruling_is_checked_by_the_engine_and_can_be_withdrawn(ask):
    ruling = {"question": "can Defy counter Time Warp", "cards": "Defy", "event": "", "by": ""}
    assert (
        "no answer" in ask("floor", floor="", add={**ruling, "answer": " ", "game": None})["error"]
    )
    floor = ask("floor", floor="", add={**ruling, "answer": "Yes.", "game": "riftbound"})["floor"]
    assert "The rules engine disagrees" in plain(ask("recorded", text="defy warp", floor=floor))
    [id] = (one["id"] for one in json.loads(floor)["rulings"])
    floor = ask("floor", floor=floor, withdraw=id)["floor"]
    assert id in floor
    assert ask("recorded", text="defy warp", floor=floor) == {"rows": []}
