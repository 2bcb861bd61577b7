id: ambush-needs-a-living-unit-there
game: riftbound
question: My only attacker dies in combat. Can I Ambush a unit there in response to its Deathknell?
asked_as:
  - can I ambush after my last unit at the battlefield dies
  - can I ambush to a battlefield I control with no units
  - does ambush need a unit there
  - can I ambush after my only unit there has been killed
answer: No. Ambush needs a unit of yours at that battlefield, and yours is already in the trash.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/11429
  authority: community
rules: {edition: "1.5", cites: [822, 808.1.d.2]}
board:
  A:
    hand: [Nidalee Cat Form as nidalee]
    base: [Lonely Poro as poro]
  B:
    left: [{might: 2}]
sequence:
  - do: [A moves poro to left, A passes, B passes]
    expect:
      game: {chain: [poro], priority: A}
  - refused: A plays nidalee to base
    because: timing
  - refused: A plays nidalee to left
    because: place
nuances:
  - text: Before the damage, you can.
    sequence:
      - do: [A moves poro to left, A plays nidalee to left]
        expect:
          nidalee: {role: attacker}
  - text: You also can in response to a spell that would kill it, since it is still there.
    board:
      A:
        hand: [Nidalee Cat Form as nidalee]
        base: [Lonely Poro as poro]
      B:
        hand: [Hextech Ray as ray]
        left: [{might: 2}]
    sequence:
      - do: [A moves poro to left, A passes, B plays ray on poro, B passes]
      - do: [A plays nidalee to left, resolve]
        expect:
          poro: {at: trash}
          nidalee: {at: left, role: attacker}
