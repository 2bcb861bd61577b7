game: riftbound
name: Spiritforged errata
effective: 2026-01-14
cards:
  Arise!:
    note: The readying is a later trigger, which finds the tokens in play and works with just one.
  Blood Rush:
    note: The Assault ends with the turn.
  Deathgrip:
    note: The victim is a target, not a cost, and the Might is given only if it really dies.
  Edge of Night:
    note: Played from facedown, it still finds its wearer after being recalled to base.
  Falling Star:
    note: Both targets are chosen as it is played, and nothing dies between the two hits.
    abilities:
      - spell:
          - {deal: 3, to: {target: unit}}
          - {deal: 3, to: {target: unit}}
  Icathian Rain:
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
    note: She heals even if there is no enemy unit to move.
  Jax, Unmatched:
    note: Equipment keeps Quick-Draw after leaving the hand, so it attaches as it is played.
  Kato the Arm:
    note: He can no longer choose himself.
  Reinforce:
    note: The unit is banished before it is played, and stays banished if it cannot be.
    abilities:
      - spell:
          - look: 5
          - may:
              - banish: {pick: unit, among: seen}
              - {play: it, discount: {energy: 5}}
          - recycle: seen
  Rek'Sai, Swarm Queen:
    note: The card is banished before it is played, and stays banished if it cannot be.
  Rell, Magnetic:
    note: The attaching is a later trigger, which finds the Equipment in play.
  Tianna Crownguard:
    note: She stops points from any source, but not the conquer or hold, or its triggers.
  Void Burrower:
    note: The card is banished before it is played, and stays banished if it cannot be.
  Void Rush:
    note: The card is banished before it is played, and is not drawn if it cannot be played.
  Yone, Blademaster:
    note: He triggers if nobody controlled the battlefield, even when he won it as a defender.
