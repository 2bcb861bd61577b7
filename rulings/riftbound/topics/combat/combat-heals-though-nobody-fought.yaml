id: combat-heals-though-nobody-fought
game: riftbound
question: A combat opens, but one side leaves before damage. Do damaged units still heal?
asked_as:
  - do units heal if the attacker retreats
  - is there a combat cleanup with no combat damage
  - do units heal when the only defender is bounced
  - do units at other locations heal after a combat
  - the attacker is bounced or killed before damage, does my defender still heal
  - does damage clear when a combat ends with no damage dealt
  - my damaged defender moves to base during the combat, does it heal afterwards
answer: Yes. The damage step is skipped, but the combat cleanup still heals every unit on the board.
source: {name: RiftJudge FAQ, authority: community}
rules: {edition: "1.5", cites: [467.1, 468.1.a.1]}
board:
  A:
    hand: [Flash]
    base: [{might: 3, as: attacker}]
  B:
    left: [{might: 4, as: guard, damage: 2}]
    base: [{might: 4, as: distant, damage: 3}]
sequence:
  - do: [A moves attacker to left, A plays Flash on attacker, resolve]
    expect:
      guard: {damage: 2}
      game: {combat: left}
  - do: settle
    expect:
      guard: {damage: 0}
      distant: {damage: 0}
      events: {damage_dealt: 0}
