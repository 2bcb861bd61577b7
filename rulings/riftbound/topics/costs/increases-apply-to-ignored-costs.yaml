id: increases-apply-to-ignored-costs
game: riftbound
question: >-
  Fizz, Trickster plays a spell ignoring its Energy cost. Does Helm of Suppression still make me
  pay?
asked_as:
  - do cost increases apply to free cards
  - do I pay a tax on a card played ignoring its cost
  - does a cost increase apply to a card played for free
answer: >-
  Yes. Only the base cost becomes zero. Additional costs, then increases, then discounts are applied
  after that.
source:
  name: Riftbound FAQ by Christian Ivicevic
  url: https://www.riftboundfaq.com/general-rules/costs-and-payments#ignored-costs
  date: 2026-07-22
  authority: community
restates: [1b51316da65689af, 60bf2e7e40063a40]
rules: {edition: "1.4", cites: [356.1.b.1, 356.1.b.2, 356.1.b.3, 356.2.a.1, 356.2.b.1, 356.5.a]}
tags: [total cost, ignoring its cost, tax]
board:
  A:
    hand: [Fizz Trickster as fizz]
    trash: [Discipline]
    runes: [{card: chaos, count: 6}]
  B:
    base: [Helm of Suppression]
sequence:
  - text: Fizz costs 3, and the spell 1.
    do: [A plays fizz on Discipline, settle]
    expect:
      fizz: {might: 5}
      A: {ready_runes: 2}
nuances:
  - text: An Empowered Helm adds a Power as well.
    board:
      A:
        hand: [Fizz Trickster as fizz]
        trash: [Discipline]
        runes: [{card: chaos, count: 6}]
      B:
        base: [{card: Helm of Suppression, empowered: true}]
    sequence:
      - do: [A plays fizz on Discipline, settle]
        expect:
          fizz: {might: 5}
          A: {runes: 4}
  - text: >-
      A discount comes after an increase, so it can cancel one even on a spell that costs only 1.
    board:
      A:
        hand: [Cleave]
        base: [{card: Applied Researchers, as: researchers, empowered: true}]
        runes: [fury, fury]
      B:
        base: [Helm of Suppression]
    sequence:
      - do: A plays Cleave on researchers
        expect:
          A: {ready_runes: 1}
  - >-
    Discounts on one part of a cost come before those on the total. Within each group you pick the
    order, and a minimum binds only its own discount.
  - Only "ignoring any and all costs", as on Bone Skewer, makes the whole total zero.
