id: raising-might-saves-from-damage
game: riftbound
question: Can I save my unit from a damage spell by raising its Might in response?
asked_as:
  - does extra might make a unit survive damage
  - can I pump in response to removal
  - does might protect from a kill spell
  - can I pump my unit in response to a damage spell so that it survives
answer: >-
  Yes. Damage is compared with its Might at that time, and the unit heals before the bonus ends.
  Might is no help against "kill".
source:
  name: Riftbound Core Rules, rule 142.4.b
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [142.4.b, 317.2.b, 317.2.c]}
board:
  A:
    hand: [Hextech Ray, Hidden Blade]
  B:
    hand: [Discipline]
    left: [{might: 2, as: guard}]
sequence:
  - do:
      - A plays Hextech Ray on guard
      - A passes
      - B plays Discipline on guard
      - settle
      - A ends the turn
    expect:
      guard: {at: left, damage: 0, might: 2}
nuances:
  - text: A kill spell works at any Might.
    sequence:
      - do: [A plays Hidden Blade on guard, A passes, B plays Discipline on guard, settle]
        expect:
          guard: {at: trash}
