"""A search for a legal way to play must end, however many ways there are."""

import pytest

from judge.games.decisions import May
from judge.games.protocol import CannotTell, Illegal, Reason
from judge.games.riftbound.decisions import lookahead
from tests.support import holds

CROWD = ", ".join(f"{{might: {might}}}" for might in range(1, 13))


def hopeless(questions):
    async def plan():
        for _ in range(questions):
            await May(player="A", question="Yes?", rule="cost.optional")
        raise Illegal(Reason.COST, "cost.impossible", "A cannot pay.")

    return plan


def test_a_few_ways_are_all_tried():
    assert lookahead.obstacle(hopeless(5)).text == "A cannot pay."


def test_too_many_ways_cannot_be_told():
    with pytest.raises(CannotTell, match=r"too many ways.*A cannot pay"):
        lookahead.obstacle(hopeless(40))


def test_a_discount_that_no_target_could_bring_does_not_keep_the_search_going():
    holds(f"""
        board:
          battlefields: {{right: Sandswept Tomb}}
          A: {{hand: [Piercing Light as light], runes: [fury, calm, calm, calm]}}
          B: {{left: [{CROWD}]}}
        sequence: [{{refused: A plays light with repeat, because: cost}}]
    """)


def test_a_price_that_cannot_be_paid_is_refused_whichever_cards_would_be_recycled():
    holds("""
        board:
          A:
            base: [Garbage Grabber as grabber]
            runes: []
            trash: [Gust, Defy, Cleave, Charm, Block, Flash, Retreat, Stupefy, Rebuke, Discipline,
                    Challenge, Confront, Disintegrate, Incinerate, Mobilize, Sabotage, Vengeance,
                    Singularity, Meditation, Possession, Whirlwind, Showstopper, Stormbringer,
                    Facebreaker, Temptation, Cataclysm, Avalanche, Supernova, Fanfare, Hush]
        sequence: [{refused: A activates grabber, because: cost}]
    """)


def test_a_price_that_cannot_be_paid_is_refused_whichever_units_would_lower_it():
    holds(f"""
        board: {{A: {{hand: [Commander Ledros as ledros], runes: [order], base: [{CROWD}]}}}}
        sequence: [{{refused: A plays ledros with additional cost, because: cost}}]
    """)
