"""Small documents of our own, in other people's formats."""

import json

# The source texts that two of the sample rulings restate.
WRONG = "Two triggers on one card always cost three runes, however they are paid."
RIGHT = "A unit that the Hourglass saves comes home with its damage gone."


def rows(*rulings):
    return "".join(json.dumps(one) + "\n" for one in rulings)


def rulebook(day, *rules, title="Core Rules"):
    return "\n".join([f"Riftbound {title}", f"Last Updated: {day}", "", *rules, ""])


def announcement(card, new, day=None):
    dated = f"Published: {day}\n\n" if day else ""
    return (
        f"# Riftbound Card Errata\n\n{dated}## {card}\n\n[NEW TEXT]\n\n{new}\n\n"
        "[OLD TEXT]\n\nWhen I attack, whistle.\n"
    )


def gallery(*cards):
    usual = {"set": "Origins", "type": "Unit", "domains": ["Calm"], "energy": "2", "tags": []}
    return json.dumps({"generatedAt": "2026-07-20", "cards": [usual | card for card in cards]})
