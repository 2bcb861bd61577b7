id: what-counts-as-a-target
game: riftbound
question: >-
  Vengeance doesn't say "choose" or "target". Does it target, even if there is only one unit?
asked_as:
  - what is targeting
  - does choose mean target
  - which effects count as choosing a unit
  - does a spell or ability target if it does not say choose
  - do I pay deflect for a spell that does not say target
  - does a fight, move or swap spell choose the units for deflect
  - does picking a unit for an ability count as choosing it
answer: Yes. An effect on "a unit" has you choose one, and that is targeting, so Deflect is owed.
source:
  name: Riftbound FAQ by Christian Ivicevic
  url: https://www.riftboundfaq.com/general-rules/targeting#target-definition
  date: 2026-03-25
  authority: community
restates: e084f4a0690a8d70
rules: {edition: "1.4", cites: [355.7, 355.10, 355.10.a, 355.10.c, 355.10.d]}
tags: [choose, Deflect, only legal target, each player]
board:
  A:
    hand: [Vengeance, The Ruination, Cull the Weak]
    runes: [{card: order, count: 9}]
  B:
    base: [Pouty Poro as poro]
sequence:
  - text: It costs its own 2 Power, and 1 more.
    do: A plays Vengeance on poro
    expect:
      A: {runes: 6}
      events: {target_chosen: 1}
nuances:
  - text: An effect on everything of a kind has no targets.
    sequence:
      - do: [A plays The Ruination, settle]
        expect:
          poro: {at: trash}
          events: {target_chosen: 0}
  - text: Nor has one for which each player picks.
    sequence:
      - do: [A plays Cull the Weak, settle]
        expect:
          poro: {at: trash}
          events: {target_chosen: 0}
  - text: What pays a cost is not a target.
    board:
      A:
        hand: [Cruel Patron as patron]
        base: [{might: 2, as: victim}]
    sequence:
      - do: A plays patron with victim
        expect:
          victim: {at: trash}
          events: {target_chosen: 0}
  - >-
    Also not targets are cards in a hand or deck, a place that only limits another target, an object
    in a trigger condition or replacement effect, and what a player "must" pick.
  - Since Core Rules 1.5, a choice for which the card itself says "pick" is not a target either.
