"""What a text calls the things that it has already identified."""

from __future__ import annotations

from dataclasses import dataclass
from typing import assert_never

from judge.games.riftbound.english.grammar import possessive, spoken
from judge.games.riftbound.language.selectors import ControllerOf, OwnerOf, Who
from judge.games.riftbound.language.terms import Domain, Person, Reference

# These are called the same, whatever a text has said before.
FIXED_NAMES = {
    Reference.THIS_EQUIPMENT: "this Equipment",
    Reference.TARGETS: "the targets",
    Reference.REVEALED: "the card revealed this way",
    Reference.KILLED: "the unit killed this way",
    Reference.BANISHED: "the card banished this way",
    Reference.SHOWN_OFF: "the shown-off object",
    Reference.BANISHED_WITH_THIS: "the cards banished with this",
}


@dataclass
class Voice:
    """One ability's point of view. `it`, `seen` and `rest` change as its instructions are read."""

    me: str
    domains: tuple[Domain, ...] = ()
    subject: str = "that object"
    it: str = "it"
    # What to call `it` where a pronoun could be taken for some nearer object.
    that: str = "the latest object"
    targets: tuple[str, ...] = ("the first target", "the second target")
    paid: str = "the object that paid the cost"
    seen: str = "the cards seen"
    # Those of the cards seen that no instruction has yet taken.
    rest: str = "the cards seen"
    you: str = "you"
    # Whom "if you do" is about, if not "you".
    doer: str = ""
    # Inside another instruction a full stop would seem to end that instruction too.
    nested: bool = False
    # After "each player", a verb needs its "s".
    conjugated: bool = False

    @property
    def your(self) -> str:
        return possessive(self.you)

    def say(self, template: str) -> str:
        return template.format(me=self.me, you=self.you, your=self.your, doer=self.doer or self.you)

    def see(self, cards: str, *, only_one: bool = False) -> None:
        self.seen, self.rest = cards, cards.replace("cards", "card") if only_one else cards

    def take_some_seen(self) -> None:
        self.rest = f"the rest of {self.seen}"

    def reference(self, reference: Reference) -> str:
        match reference:
            case Reference.ME:
                return self.me
            case Reference.IT:
                return self.it
            case Reference.SUBJECT:
                return self.subject
            case Reference.FIRST_TARGET:
                return self.targets[0]
            case Reference.SECOND_TARGET:
                return self.targets[1]
            case Reference.PAID:
                return self.paid
            case Reference.SEEN:
                return self.rest
        return FIXED_NAMES[reference]

    def trait(self, name: str, of: Reference) -> str:
        """Such as "that spell's Energy cost", which stands among other nouns."""
        whose = self.that if of is Reference.IT and self.it == "it" else self.reference(of)
        return f"{possessive(whose)} {name}" if whose.count(" ") < 3 else f"the {name} of {whose}"

    def actor(self, who: Who) -> str:
        """A player who is told to do something."""
        return "target opponent" if who is Person.AN_OPPONENT else self.player(who)

    def player(self, who: Who) -> str:
        match who:
            case Person.YOU:
                return self.you
            case Person.OPPONENT:
                return f"{self.your} opponent"
            case Person.YOU_OR_AN_ALLY:
                return f"{self.you} or an ally"
            case Person.CHOSEN_PLAYER | Person.TURN_PLAYER | Person.ATTACKER | Person.DEFENDER:
                return f"the {spoken(who)}"
            case Person():
                return spoken(who)
            case ControllerOf():
                return f"{possessive(self.reference(who.controller_of))} controller"
            case OwnerOf():
                return f"{possessive(self.reference(who.owner_of))} owner"
        assert_never(who)
