"""Whatever a team does, merging its files in any order and any number of times ends the same."""

import sqlite3
from dataclasses import replace
from datetime import date

from hypothesis import given, settings
from hypothesis import strategies as st

from judge.faults import Faults
from judge.store.floor_records import FloorVersion
from judge.store.user import migrations, saving_floor
from judge.store.user.floor_format import read_share, share_text
from judge.store.user.writing import RecordWriter

TEAM = 3
judges, answers = st.integers(0, TEAM - 1), st.sampled_from(["Yes.", "No.", "✅", "❌", "Ask."])
acts = st.sampled_from(["add", "edit", "edit", "approve", "withdraw", "merge", "merge"])
events = st.lists(st.tuples(acts, judges, st.integers(0, 20), answers), max_size=25)
seeded = settings(derandomize=True, max_examples=30, deadline=None, database=None)


class Store:
    def __init__(self):
        self.db = sqlite3.connect(":memory:")
        migrations.migrate(self.db)

    @property
    def writer(self):
        return RecordWriter(self.db, date(2026, 11, 1))

    @property
    def rulings(self):
        return saving_floor.histories(self.writer)

    def share(self):
        return share_text(self.rulings)

    def merge(self, text):
        writer, faults = self.writer, Faults()
        for history in read_share(text.encode(), faults):
            saving_floor.merge(writer, writer.source("file", "Shared", "file"), history)
        assert not faults.found
        return writer.outcomes

    def bodies(self):
        return {one.name: one.body for one in self.writer.of_kind("ruling")}


def play(story):
    """The team's stores, and every file that any of them could have shared on the way."""
    team, files = [Store() for _ in range(TEAM)], []
    for act, who, n, answer in story:
        store = team[who]
        if act == "merge" and files:
            store.merge(files[n % len(files)])
        elif act == "add" or not store.rulings:
            first = FloorVersion(version="", time="", question=f"Quince {n % 3}?", answer=answer)
            saving_floor.add(store.writer, first)
        else:
            history = store.rulings[n % len(store.rulings)]
            change = {"edit": {"answer": answer}, "withdraw": {"withdrawn": True}}
            version = replace(history.shown(), **change.get(act, {"approved_by": "Head judge"}))
            saving_floor.revise(store.writer, history, version, f"Judge {who}")
        files.append(store.share())
    return team, files


@seeded
@given(events, st.randoms(use_true_random=False))
def test_every_store_ends_the_same_and_no_version_is_lost(story, random):
    team, files = play(story)
    made = {version for store in team for one in store.rulings for version in one.versions}
    for store in (stores := [*team, Store()]):
        for text in random.sample(files * 2, len(files) * 2):
            store.merge(text)
        assert {version for one in store.rulings for version in one.versions} == made
        assert store.bodies() == stores[0].bodies()
        assert set(store.merge(stores[0].share())) <= {"unchanged"}


@seeded
@given(events)
def test_what_nobody_replaced_is_shown_until_one_choice_settles_it_for_all(story):
    team, files = play(story)
    for text in files:
        team[0].merge(text)
    for history in team[0].rulings:
        replaced = {name for one in history.versions for name in one.replaces}
        standing = {one.says() for one in history.versions if one.version not in replaced}
        assert {one.says() for one in history.conflict or [history.shown()]} == standing
        saving_floor.revise(team[0].writer, history, history.versions[0], "Head judge")
    for store in team[1:]:
        store.merge(team[0].share())
        assert all(one.shown().by == "Head judge" and not one.conflict for one in store.rulings)
