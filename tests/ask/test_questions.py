from datetime import date
from pathlib import Path

import pytest

from judge import InputError
from judge.ask import asking
from judge.ask.grammar import Parser
from judge.ask.riftbound import questions
from judge.library.rulings import read_ruling
from judge.library.timeline import timeline
from judge.replay.explore import explore


@pytest.fixture(scope="module")
def setting():
    return timeline("riftbound").on(date(2026, 12, 1))


@pytest.fixture(scope="module")
def find(setting):
    def find(text):
        question = questions.reader(setting).read(text)
        return asking.find(questions, question, setting)

    return find


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("can defy counter time warp", False),
        ("Can I Wind Wall a Time Warp?", True),
        ("Does Hextech Ray kill a 3 might unit?", True),
        ("Does a 4 might unit survive Hextech Ray? They play it on my unit.", None),
        ("They Gust my 3 might unit and I respond with Discipline. Is it still bounced?", False),
        ("They Void Seeker my unit, I Flash it. Do they still draw?", True),
        ("Opp casts Hextech Ray on my unit and I Retreat it. Does the Ray fizzle?", True),
        ("Does a hidden card survive if I lose the battlefield?", False),
        ("Yasuo attacks my unit and I Retreat it. Does his ability deal damage?", False),
        ("Yasuo attacks my unit. Can I Flash it to avoid the damage from his ability?", True),
        ("Can I cast Vengeance during a showdown?", False),
        ("can i rebuke in a showdown on their turn", True),
        ("Does Cull the Weak target?", False),
        ("do i owe deflect for Rune Prison", True),
        ("Do I have to pay Deflect for Rune Prison?", True),
        ("Does The Ruination get around Deflect?", True),
        ("Can I play Vengeance on my Ruin Runner?", True),
        ("Can Vengeance choose my opponent's Ruin Runner?", False),
        ("Does Discipline trigger Ravenbloom Student?", True),
        ("My Cleave gets Defied. Does my Ravenbloom Student trigger?", False),
        ("Can I play Challenge with no friendly unit?", False),
        ("Zhonya's saves my unit from Hidden Blade. Do I still draw?", True),
        ("Can my opponent respond to Watchful Sentry's Deathknell?", True),
        ("Does Void Gate work with Hextech Ray?", True),
        ("I attack a 5 might unit with a 2 might unit. Does my unit die?", True),
        ("Is Reaver's Row optional?", True),
        ("They Hidden Blade my unit. Do I draw 3?", False),
        ("An enemy spell chooses Irelia, Fervent. Does she trigger?", False),
        ("My Wages of Pain is Defied. Do I still get to play a Gold token?", False),
        ("Can Wages of Pain kill a unit?", True),
        ("Can I Defy a Bellows Breath repeated?", True),
        ("Does Gust resolve, or not because it has lost its target?", None),
        ("Can a hidden Switcheroo be Defied?", False),
        (
            "I play Gust, which returns a unit to its owner's hand, on a Recruit. Is it killed?",
            False,
        ),
        (
            "Harnessed Dragon is killed in response to its trigger. Does it still kill my unit?",
            True,
        ),
        ("My Recruit attacks and is Gusted. Does it die?", False),
        ("I Bone Skewer their Thousand-Tailed Watcher. Does my unit get the -3?", None),
        ("Does Gust target as it is played or on resolution?", None),
    ],
)
def test_a_played_answer_comes_with_a_scenario_that_holds(find, setting, text, holds):
    found = find(text)
    if holds is None:
        assert found is None or found.holds is None
        return
    assert (found.holds, found.basis) == (holds, "played")
    ruling = read_ruling(Path("asked.yaml"), found.scenario)
    assert explore(ruling.answer.script, setting).holds
    assert ruling.written.question == found.understood


@pytest.mark.parametrize(
    ("text", "holds", "staged"),
    [
        # Targets and counters
        ("can i use vengeance on a gear", False, "Vengeance on"),
        ("can defy counter defy", True, "second Defy"),
        ("will defy stop charm", True, "Defy on Charm"),
        ("Can Defy or Wind Wall counter Cleave?", True, "on Cleave"),
        ("does flash dodge falling star", False, "plays Flash"),
        ("Does killing Pit Rookie in response to its trigger stop the buff?", False, "In response"),
        # Tokens, and cards that an effect plays
        ("Does the Recruit from Faithful Manufactor enter ready?", False, "a Recruit token"),
        ("I flip Sprite Call. Can the Sprite go to my base?", False, "facedown Sprite Call"),
        ("Does Confront make tokens enter ready?", True, "a Recruit token"),
        # Might, counting and several at once
        ("I Cleave my defender. Does its Assault apply?", False, "B attacks"),
        ("I Discipline my 3 might unit. Is it at 5?", True, "at 5 Might"),
        ("Two units attack into my Ahri legend. Does she shrink both?", True, "second"),
        ("Darius, Trifarian is my second card this turn. Does he ready?", True, "Afterwards"),
        ("Does a Defied spell turn on Legion?", True, "Defy"),
        ("Does Ravenbloom Student get +1 from a spell that was Defied?", False, "B plays Defy"),
        # Targets
        ("Ruin Runner attacks me. Can Hextech Ray target it?", False, "play Hextech Ray on Ruin"),
        ("Can I play Gust in response to a Deathknell?", True, "plays Gust on B's"),
        ("Can Long Sword be played with no units on my board?", True, "A plays Long Sword"),
        ("Their Amateur Recital chooses my unit. Can Not So Fast counter it?", True, "triggers"),
        # Purposes and costs
        ("With no units in play, can I cast Discipline for the draw?", False, "wants to play"),
        ("Can a Gold pay for Hextech Ray?", True, "activates Gold"),
        ("Does Eager Apprentice make Void Seeker cheaper?", True, "cost less"),
        ("Do I have to pay Deflect to play Gust on Pit Rookie?", False, "on B's Pit Rookie"),
        ("Does Long Sword count for Legion?", True, "A plays Long Sword"),
        # What is not said is not so
        ("Does Hextech Ray kill Steel Paws?", True, "on B's Steel Paws"),
        ("Does Jae Medarda trigger when my opponent targets it?", False, "A's Jae Medarda"),
        ("I hide a card, then play Vanguard Captain. Do I get Recruits?", False, "A hides"),
        ("Can Sett legend save an unbuffed unit?", False, "The Boss"),
        ("Do defend triggers fire when attacking?", False, "A attacks"),
        # What the question takes for granted
        ("Does Fretful Feline trigger at the start of my turn?", True, "exhausted"),
        ("Is Shipyard Skulker still buffed after Ride the Wind?", True, "buffed Shipyard"),
        ("Can I move Doran's Blade to another unit?", False, "wearing Doran's Blade"),
        ("Does Zhonya's save my unit from Rebuke?", False, "stay on the board"),
        ("Does Disintegrate draw if the unit is bounced?", False, "In response"),
        ("Can Shipyard Skulker attack the turn it is played?", False, "plays Shipyard Skulker"),
        ("Can Daring Poro be stunned?", True, "Rune Prison"),
        ("I have Magma Wurm in play. Do my units enter ready?", True, "A plays their"),
        ("Does Lecturing Yordle draw again if I Portal Rescue it?", True, "Portal Rescue"),
        ("Does equipment go back to base when the unit dies?", True, "wearing"),
        ("Does Void Gate increase Falling Star's damage?", True, "at Void Gate"),
        ("Does Sprite Call's token die at the start of my next turn?", True, "A plays Sprite"),
        ("I lose the battlefield where Block is hidden. Does it go to the trash?", True, "Rebuke"),
        ("Can I play Star-Crossed with no friendly unit?", False, "A has no unit."),
        # Showdowns
        ("Do two 2 might units kill a 4 might unit?", True, "their second"),
        ("Can I play Soulspinner in a showdown?", True, "In the showdown"),
        ("Can I Ambush a unit to a battlefield I'm attacking?", True, "A attacks"),
        ("They attack and Rebuke my only unit. Do they conquer immediately?", False, "at once"),
        ("I Gust the only attacker. Does the showdown end?", False, "end the showdown"),
        ("I attack with Ahri, Inquisitive. Do I keep focus?", True, "once the chain is over"),
        ("I defend and Ride the Wind Yasuo in. Does his attack trigger fire?", False, "Remorseful"),
        # The chain
        ("They Flash my Gust's target. Can I switch to another unit?", False, "another target"),
        ("Can I respond to Cleave with two reactions?", True, "their second"),
        ("Fizz plays Cleave and they Defy it. Is it still recycled?", True, "Defy on"),
        ("Can I respond to Falling Star by playing Defy?", False, "Defy on Falling Star"),
        ("I play Possession on their Daring Poro. Do I control it?", True, "then control"),
        ("Darius is my third card this turn. Does he ready?", False, "Darius, Trifarian"),
        # Points
        ("On 7 points I conquer on my opponent's turn. Do I win?", False, "B plays Charm"),
        ("On 6 points I hold and then conquer the other battlefield. Do I win?", True, "moves"),
        ("I conquer, move that unit away and move it back. Do I score again?", False, "Ride the"),
        ("I have 6 points and hold two battlefields. Do I win?", True, "right battlefield"),
        # Teams
        ("In 2v2 my teammate holds a battlefield. Do I get a point?", True, "2v2"),
        ("Can anyone respond to a spell in multiplayer?", True, "free-for-all"),
        ("Does my teammate owe Deflect to target my Pouty Poro?", False, "2v2"),
        ("Can I kill my teammate's unit to pay for Cruel Patron?", True, "2v2"),
    ],
)
def test_what_is_played_is_what_was_asked(setting, text, holds, staged):
    outcome = questions.play(questions.reader(setting).read(text), setting)
    assert outcome.holds is holds
    assert staged in outcome.question


@pytest.mark.parametrize(
    "text",
    [
        "Can I ambush Shipyard Skulker?",
        "I Charm their unit to an open battlefield and they score it. Can I score it later?",
        "Does saving my unit with Zhonya's count as choosing it?",
        "They have Vex, Apathetic at a battlefield. Can the Sprite from my Sprite Mother move?",
        "Yasuo moves in on Ezreal, and Ezreal's trigger kills him. Does Yasuo still deal damage?",
        "Does Monster Harpoon kill a 3 might unit?",
        "Does Falling Star kill a 6 might unit?",
        "Can Defy counter a 4 cost spell?",
        "I play Baron Nashor. Does he conquer Baron Pit?",
        "I play Discipline on my 2 might unit. Can they still Gust it?",
        "Does Wildclaw Shaman enter ready?",
        "Does a bounced attacker deal combat damage?",
        "Can Heedless Resurrection play Shipyard Skulker from my trash?",
        "Does Sivir, Mercenary's ability apply to tokens?",
        "Can Fox-Fire kill a unit at each battlefield?",
        "Does Gust only bounce a token?",
        "Can a spell kill a gear?",
        "Catalyst of Aeons only channels 1 rune. Do I draw?",
        "Can I choose their Ruin Runner for Elder Dragon's play effect?",
        "They play a unit. Can I Charm it?",
        "Guardian Angel saves my unit. Does its other equipment stay on?",
    ],
)
def test_a_play_that_would_answer_another_question_is_not_given(setting, text):
    outcome = questions.play(questions.reader(setting).read(text), setting)
    assert outcome is None or outcome.holds is None


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("how much damage does hextech ray deal at void gate", "4 in all."),
        ("how many cards do i draw if i hidden blade my own unit", "2."),
        ("how much might does shipyard skulker have with discipline", "It has 5 Might."),
    ],
)
def test_a_number_is_counted_off_the_play(find, text, answer):
    assert find(text).answer.startswith(answer)


@pytest.mark.parametrize(
    ("told", "is_read"),
    [("returns a unit to its owner's hand", True), ("stuns it for good", False)],
)
def test_only_a_true_retelling_of_a_card_is_passed_over(setting, told, is_read):
    text = f"I play Gust, which {told}, on a Recruit. Does Ravenbloom Student trigger?"
    assert (not questions.reader(setting).read(text).unread) == is_read


def test_what_is_left_open_is_varied(find):
    found = find("They play Hextech Ray on my unit. Does it die?")
    assert found.holds is None
    assert found.answer.startswith("It depends on how much Might the units have. If A's unit is")


def test_a_no_says_why_nothing_triggered(find):
    found = find("Does Imperial Decree trigger if I Stupefy a unit?")
    assert found.holds is False
    assert "when a unit takes damage" in found.answer
    assert found.rules[0] == "trigger.condition"


def test_a_question_that_offers_a_choice_gets_no_yes_or_no(find):
    found = find("Does gear enter ready or exhausted?")
    assert found is None or found.holds is None
    found = find("I play Cleave and they respond with Stupefy. What resolves first?")
    assert found.holds is None
    assert found.answer.startswith("First Stupefy, then Cleave.")


@pytest.mark.parametrize(
    "text",
    [
        "does it work?",
        "can I do that?",
        "Does it die?",
        "Can I hold Navori Fighting Pit with Trevor and buff the Sprite he makes?",
        "Can Singularity hit one unit twice?",
        "They put Fading Memories on my unit and it dies. Can they play Immortal Phoenix?",
        "is that legal",
        "can I respond?",
        "can I play it",
        "do I score?",
        "does it trigger",
        "Can Defy counter Frobnicate?",
        "Can Defy counter Time Stop?",
        "Can Defy counter Shadow Gust?",
        "Does Yasuo, Eternal trigger when he attacks?",
        "Can I react to the trigger of Mighty Blow?",
        "With Glimmerwick Sage out, does damage reduce might?",
        "does damage reduce the might of zorblax",
        "Does Hextech Ray not kill a 3 might unit?",
        "Does Hextech Ray kill a 3 might unit unless it is hiding in a bush?",
    ],
)
def test_nothing_is_said_of_a_vague_question_or_an_invented_card(find, text):
    found = find(text)
    assert found is None or found.holds is None


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("ttw and zhonyas", ["Thousand-Tailed Watcher", "Zhonya's Hourglass"]),
        ("travelling merchant gets gusted", ["Traveling Merchant", "Gust"]),
        ("Star Cross vs tide turner", ["Star-Crossed", "Tideturner"]),
        ("they Gust Brynhir", ["Gust", "Brynhir Thundersong"]),
        ("is OGN-009 an action", ["Hextech Ray"]),
        ("it is no longer at the end of the chain", []),
    ],
)
def test_names(setting, text, cards):
    assert questions.reader(setting).read(text).names == [(one,) for one in cards]


def test_the_grammar_refers_only_to_its_own_rules_and_no_thing_is_empty(setting):
    reader = questions.reader(setting)
    rules = reader.grammar.rules
    items = (item for rule in list(rules.values()) for one in rule for item in one.items)
    assert {item.rule for item in items if item.rule} <= set(rules)
    parser = Parser(reader.grammar, reader.words("?"))
    assert not [rule for rule in rules if rule.isalpha() and parser.matches(rule, 1)]


def test_a_board_is_read_from_a_sentence(setting):
    text = (
        "I have a buffed Shipyard Skulker with 2 damage at left, equipped with Long Sword."
        " My opponent has a 3 might unit at right and Gust in hand. They are at 7 points."
    )
    assert questions.board(text, setting) == {
        "A": {
            "left": [
                {"card": "Shipyard Skulker", "damage": 2, "buffs": 1},
                {"card": "Long Sword", "attached_to": "Shipyard Skulker"},
            ]
        },
        "B": {"points": 7, "right": [{"might": 3, "as": "foe"}], "hand": [{"card": "Gust"}]},
    }


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("I have Yasuo in base", "Say which card is meant"),
        ("I have a wibble in base", "was not understood"),
        ("I play Gust", "does not only say what is where"),
    ],
)
def test_a_board_is_never_guessed(setting, text, cause):
    with pytest.raises(InputError, match=cause):
        questions.board(text, setting)
