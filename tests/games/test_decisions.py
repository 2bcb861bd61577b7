import pytest

from judge.games.decisions import Answer, Assign, CannotTell, Choose, First, May, Option, Order, run

ASKED = {"player": "A", "question": "Which?", "rule": "a.rule"}


def options(*names):
    """Options whose names start alike are alike, and also answer to that first letter."""
    return [Option(name, name, frozenset({name, name[0]}), name[0]) for name in names]


def read(decision, verb, *keys, **more):
    reply = decision.read(Answer(more.pop("player", "A"), verb, keys, **more))
    return reply and reply.value


def test_interchangeable_options_count_once():
    among = options("x1", "x2", "y1")
    choose = Choose(among=among, least=0, most=2, **ASKED)
    assert list(choose.options()) == [("x1", "x2"), ("x1", "y1"), ("x1",), ("y1",), ()]
    orders = ["".join(one[0] for one in order) for order in Order(among=among, **ASKED).options()]
    assert orders == ["xxy", "xyx", "yxx"]


def test_an_answer_must_be_legal_and_by_the_right_player():
    choose = Choose(among=options("x1", "y1"), permits=lambda pick: pick != ("y1",), **ASKED)
    assert list(choose.options()) == [("x1",)]
    assert read(choose, "chooses", "x1") == ("x1",)
    assert read(choose, "chooses", "x1", player="B") is None
    assert read(choose, "chooses", "y1") is None
    assert read(choose, "chooses", "x1", "y1") is None
    assert read(choose, "declines") is None


def test_for_names_the_card_that_asks():
    may = May(source=options("s1")[0], **ASKED)
    assert read(may, "accepts", source="s1") is True
    assert read(may, "declines") is False
    assert read(may, "accepts", source="t1") is None
    assert may.spell(False) == "A declines for s1"


def test_a_shared_name_leaves_room_for_an_exact_one():
    names = [f"x{n}" for n in range(40)]
    choose = Choose(among=options(*names), least=0, most=40, **ASKED)
    chosen = read(choose, "chooses", *["x"] * 39, "x0")
    assert (sorted(chosen), chosen[-1]) == (sorted(names), "x0")
    assert read(choose, "chooses", *["x"] * 39, "y") is None
    assert read(choose, "chooses", "x1", "x1") is None


def test_one_answer_can_serve_decisions_in_a_row():
    choose = Choose(among=options("x1", "y1"), more_follow=True, **ASKED)
    reply = choose.read(Answer("A", "chooses", ("y1", "x1")))
    assert (reply.value, reply.rest.keys) == (("y1",), ("x1",))


def test_the_last_of_an_order_may_go_unsaid():
    order = Order(among=options("x1", "y1", "z1"), **ASKED)
    assert read(order, "orders", "z1", "x1") == ("z1", "x1", "y1")
    assert read(order, "orders", "z1") is None


def test_an_order_says_which_goes_first():
    first = First(among=options("x1", "y1", "z1"), **ASKED)
    reply = first.read(Answer("A", "orders", ("z1", "x1", "y1")))
    assert (reply.value, reply.rest.keys) == (("z1",), ("x1", "y1"))


def test_assigning():
    splits = [{"x1": 2, "x2": 1}, {"x1": 1, "x2": 2}, {"y1": 3}]
    assign = Assign(among=options("x1", "x2", "y1"), splits=lambda: splits, **ASKED)
    assert list(assign.options()) == [splits[0], splits[2]]
    assert read(assign, "assigns", "x2", "x1", "y1", amounts=(2, 1, 0)) == splits[1]
    assert read(assign, "assigns", "x1", amounts=(3,)) is None
    assert assign.spell(splits[0]) == "A assigns 2 to x1 and 1 to x2"


def test_run_sends_each_answer_into_the_procedure():
    async def procedure():
        return await May(**ASKED), await Choose(among=options("x1", "y1"), **ASKED)

    assert run(procedure(), lambda decision: list(decision.options())[-1]) == (False, ("y1",))


def test_a_survey_spares_a_later_replay_the_tests_of_legality():
    among = options("x1", "y1", "z1")
    survey = Choose(among=among, permits=lambda pick: pick != ("y1",), **ASKED).survey(9)
    again = Choose(among=among, permits=pytest.fail, **ASKED)
    assert again.recall(survey) == list(again.options()) == [("x1",), ("z1",)]


def test_a_hopeless_search_for_a_legal_answer_ends():
    among = [Option(n, str(n), frozenset(), n) for n in range(40)]
    choose = Choose(among=among, least=0, most=40, permits=lambda pick: not pick, **ASKED)
    with pytest.raises(CannotTell, match="too many"):
        next(choose.options())
