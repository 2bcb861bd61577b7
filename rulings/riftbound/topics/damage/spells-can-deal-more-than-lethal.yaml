id: spells-can-deal-more-than-lethal
game: riftbound
question: Can a spell deal a unit more damage than its Might?
asked_as:
  - can I overkill a unit with a spell
  - must I spread a spell's hits once a unit has lethal damage
answer: Yes. Only combat damage has to go on to another unit once it is lethal.
source:
  name: Riftbound Core Rules, rule 418.1.b
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  authority: official
rules: {edition: "1.5", cites: [418.1.b, 467.2.c]}
board:
  A:
    hand: [Falling Star]
    base: [{might: 5, as: giant}]
  B:
    left: [{might: 2, as: small}, {might: 4, as: large}]
sequence:
  - text: The first hit is already lethal, and the second can go to the same unit.
    do: [A plays Falling Star on small and small, settle]
    expect:
      small: {at: trash}
      large: {damage: 0}
      events: {damage_dealt: 2}
nuances:
  - text: In combat, you cannot assign a unit more than is lethal while another has none.
    sequence:
      - refused: A assigns 5 to small
        because: choice
        do: [A moves giant to left, settle]
