game: riftbound
name: Spiritforged errata
effective: 2026-01-14
cards:
  Arise!:
    restates: 41802f163fd13260
    note: The readying is a later trigger, which finds the tokens in play and works with just one.
  Blood Rush:
    restates: 8d91e371da6b39a3
    note: The Assault ends with the turn.
  Deathgrip:
    restates: 1b739e660bf84f07
    note: The victim is a target, not a cost, and the Might is given only if it really dies.
  Edge of Night:
    restates: 0b6081cdc069da47
    note: Played from facedown, it still finds its wearer after being recalled to base.
  Falling Star:
    restates: ca70a2b10a3f4d69
    note: Both targets are chosen as it is played, and nothing dies between the two hits.
    abilities:
      - spell:
          - {deal: 3, to: {target: unit}}
          - {deal: 3, to: {target: unit}}
  Icathian Rain:
    restates: ac52613934cd56d8
    note: All six targets are chosen as it is played, and nothing dies between the hits.
    abilities:
      - spell:
          - {deal: 2, to: {target: unit}}
          - {deal: 2, to: {target: unit}}
          - {deal: 2, to: {target: unit}}
          - {deal: 2, to: {target: unit}}
          - {deal: 2, to: {target: unit}}
          - {deal: 2, to: {target: unit}}
  Janna, Savior:
    restates: d454fa0ae03f59f7
    note: She heals even if there is no enemy unit to move.
  Jax, Unmatched:
    restates: 7d9d351349e479b0
    note: Equipment keeps Quick-Draw after leaving the hand, so it attaches as it is played.
  Kato the Arm:
    restates: b97f961b1b1f6ba2
    note: He can no longer choose himself.
  Reinforce:
    restates: 0d57e6030614c6ff
    note: The unit is banished before it is played, and stays banished if it cannot be.
    abilities:
      - spell:
          - look: 5
          - may:
              - banish: {pick: unit, among: seen}
              - {play: it, discount: {energy: 5}}
          - recycle: seen
  Rek'Sai, Swarm Queen:
    restates: 9c86b3e62ad8700f
    note: The card is banished before it is played, and stays banished if it cannot be.
  Rell, Magnetic:
    restates: 5b42174d75d9f474
    note: The attaching is a later trigger, which finds the Equipment in play.
  Tianna Crownguard:
    restates: 21b3fc9797590ca8
    note: She stops points from any source, but not the conquer or hold, or its triggers.
  Void Burrower:
    restates: 21baa44015ecdacc
    note: The card is banished before it is played, and stays banished if it cannot be.
  Void Rush:
    restates: 01eecda0c948533a
    note: The card is banished before it is played, and is not drawn if it cannot be played.
  Yone, Blademaster:
    restates: b45b8368a5d9f417
    note: He triggers if nobody controlled the battlefield, even when he won it as a defender.
