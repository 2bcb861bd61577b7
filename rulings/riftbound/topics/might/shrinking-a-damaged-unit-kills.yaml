id: shrinking-a-damaged-unit-kills
game: riftbound
question: My 5-Might unit has 3 damage on it, and Frigid Touch takes 2 Might away. Does it die?
asked_as:
  - does lowering might kill a damaged unit
  - damage first and then minus might
  - does a unit die if its might drops to its damage
  - a unit takes damage from a spell and then its might is reduced, does it die
  - can a shrink with a minimum of 1 kill a damaged unit
  - does a unit die when its might drops to the damage marked on it
  - damage first and then shrink, is that lethal
answer: Yes. Damage is compared with current Might, so the 3 already marked is now lethal.
source:
  name: Riftbound Core Rules, example to rule 142.4.b
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
restates: 2ee5db2e18939e3c
rules: {edition: "1.4", cites: [142.4.b]}
tags: [lethal damage, might reduction, zero might, common mistake]
board:
  A:
    hand: [Frigid Touch]
  B:
    base: [{might: 5, as: brute, damage: 3}, {might: 2, as: scout}]
sequence:
  - text: >-
      Frigid Touch leaves the unit with 3 Might and 3 damage, and it dies with no new damage dealt.
    do: [A plays Frigid Touch on brute, resolve]
    expect:
      brute: {at: trash}
      events: {damage_dealt: 0, unit_died: 1}
nuances:
  - text: An undamaged unit survives at 0 Might. It takes at least 1 damage to kill it.
    board:
      A:
        hand: [Frigid Touch, Flurry of Blades]
      B:
        left: [{might: 2, as: scout}]
    sequence:
      - do: [A plays Frigid Touch on scout, resolve]
        expect:
          scout: {at: left, might: 0}
      - do: [A plays Flurry of Blades, resolve]
        expect:
          scout: {at: trash}
