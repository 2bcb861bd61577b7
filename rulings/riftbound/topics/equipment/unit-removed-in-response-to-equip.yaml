id: unit-removed-in-response-to-equip
game: riftbound
question: >-
  The unit that I am equipping is removed in response. What happens to the Equipment and my Power?
asked_as:
  - can I respond to equip
  - can I kill a unit before it gets the equipment
  - do I get the equip cost back
  - does attaching gear start a chain that can be reacted to
answer: The Equipment stays in your base, unattached, and the cost is spent.
source:
  name: Riftbound Core Rules, rule 818.1.b.1
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [818.1.b.1, 359.3.e.5, 377.3.b.2]}
board:
  A:
    runes: [body]
    base: [Dorans Blade as blade]
    left: [{might: 2, as: wearer}]
  B:
    hand: [Gust]
sequence:
  - do: [A activates blade on wearer, A passes, B plays Gust on wearer, settle]
    expect:
      blade: {at: base, attached_to: none}
      A: {runes: 0}
