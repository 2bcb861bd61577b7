id: magic-blocked-and-no-longer-a-creature
game: magic
question: >-
  My wall returns the creature it blocks to hand at end of combat. What if that attacker stops
  being a creature first?
answer: It is still returned. The ability means that very permanent, whatever it has become.
source: {name: Magic Comprehensive Rules, authority: official}
rules: {edition: "2026-04-17", cites: [608.2k, 506.4]}
tags: [block trigger, type change, Wall of Tears]
board:
  A:
    battlefield: [2/2 as bear]
    hand: [{do: {retype: target creature, type: artifact}, as: petrify}]
  B:
    battlefield:
      - power: 0
        toughness: 4
        as: wall
        abilities: {when: blocks a creature, do: {at: end of combat, do: {return_to_hand: the other}}}
sequence:
  - do: [A attacks with bear, B blocks with wall, A casts petrify on bear, resolve]
    expect:
      bear: {creature: false, attacking: false}
  - do: settle
    expect:
      bear: {at: hand}
