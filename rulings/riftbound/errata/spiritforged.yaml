game: riftbound
name: Spiritforged errata
effective: 2026-01-14
cards:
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
  Reinforce:
    note: The unit is banished before it is played, and stays banished if it cannot be.
    abilities:
      - spell:
          - look: 5
          - may:
              - banish: {pick: unit, among: seen}
              - {play: it, discount: {energy: 5}}
          - recycle: seen
