id: countering-refunds-nothing
game: riftbound
question: My Sacrifice is countered. Do I get back the unit that I killed for it?
asked_as:
  - do I get my runes back if my spell is countered
  - is an additional cost refunded when countered
  - do I still pay for a countered spell
  - do I get my runes or the additional cost back when my spell is countered
  - does the sacrificed unit stay dead if the spell is countered
answer: No. Costs stay paid when something is countered, and that includes additional costs.
source:
  name: Riftbound FAQ by Christian Ivicevic
  url: https://www.riftboundfaq.com/general-rules/costs-and-payments#countered-costs
  date: 2026-07-22
  authority: community
restates: [f5132e1888e94766, fe10d4f2de2988fa, 5bb8cb7e157c2962, 3c1293e84c126d98]
rules: {edition: "1.4", cites: [425.1.a, 425.1.c, 820.3.a]}
tags: [counterspell, additional cost, refund, Repeat]
board:
  A:
    hand: [Sacrifice, Heedless Resurrection, Feral Strength]
    base: [Combat Chef as chef]
    trash: [Stalwart Poro as poro]
    runes: [chaos, chaos, chaos, chaos]
  B:
    hand: [Wind Wall]
sequence:
  - do: [A plays Sacrifice with chef, A passes, B plays Wind Wall on Sacrifice, settle]
    expect:
      chef: {at: trash}
      A: {ready_runes: 3}
      events: {card_drawn: 0}
nuances:
  - text: The same goes for Heedless Resurrection.
    sequence:
      - do:
          - A plays Heedless Resurrection on poro with chef
          - A passes
          - B plays Wind Wall on Heedless Resurrection
          - settle
        expect:
          chef: {at: trash}
          poro: {at: trash}
  - text: One counter stops every execution of a spell with Repeat, and the Repeat cost is lost too.
    sequence:
      - do:
          - A plays Feral Strength on chef then chef with repeat
          - A passes
          - B plays Wind Wall on Feral Strength
          - settle
        expect:
          chef: {might: 5}
          A: {ready_runes: 0}
