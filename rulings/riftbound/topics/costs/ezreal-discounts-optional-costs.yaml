id: ezreal-discounts-optional-costs
game: riftbound
question: Which costs does Ezreal, Prodigy reduce?
answer: >-
  Optional additional costs, such as Repeat, Accelerate and that of Blast Corps Cadet. An Equip cost
  is neither optional nor additional, so it is not reduced.
source:
  name: Riftbound Spiritforged FAQ
  url: https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/
  date: 2026-01-14
  authority: official
restates: [69e4c817b5e5ea59, cb35869423fdc65f]
rules: {edition: "1.4", cites: [356.2.b.1, 356.4.c, 805.2, 820, 818]}
tags: [discount, optional additional cost, Repeat, Accelerate, Equip]
board:
  A:
    runes: [{card: fury, count: 3}]
    hand: [Frigid Touch, Legion Rearguard as rearguard, Blast Corps Cadet as cadet]
    base: [Ezreal Prodigy as ezreal, Doran's Blade as blade]
  B:
    left: [{might: 5, as: guard}]
sequence:
  - text: Three runes pay for a repeated Frigid Touch, which usually takes four.
    do: [A plays Frigid Touch on guard then guard with repeat, resolve]
    expect:
      guard: {might: 1}
      A: {ready_runes: 0}
  - text: With no Body Power, A still cannot Equip.
    refused: A activates blade on ezreal
    because: cost
nuances:
  - text: He can take the Power off Accelerate.
    sequence:
      - choices: [A chooses power]
        do: A plays rearguard with accelerate
        expect:
          rearguard: {exhausted: false}
          A: {runes: 3, ready_runes: 0}
  - text: He helps with the Cadet's cost in the same way.
    sequence:
      - choices: [A chooses power]
        do: [A plays cadet on guard with additional cost, settle]
        expect:
          guard: {damage: 2}
          A: {runes: 3}
  - text: He does not help with the payment that Hard Bargain demands.
    board:
      A:
        hand: [Discipline]
        base: [Ezreal Prodigy as ezreal]
        runes: [calm, calm, calm]
      B:
        hand: [Hard Bargain]
    sequence:
      - do: [A plays Discipline on ezreal, A passes, B plays Hard Bargain on Discipline, settle]
        expect:
          events: {item_countered: 1}
