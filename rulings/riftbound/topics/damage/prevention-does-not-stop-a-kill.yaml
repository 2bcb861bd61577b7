id: prevention-does-not-stop-a-kill
game: riftbound
question: Does Unyielding Spirit protect my unit from a spell that says "kill"?
asked_as:
  - does preventing damage stop a kill effect
  - is killing a unit the same as dealing damage to it
  - does preventing damage stop a shrink or an each player kills spell
answer: No. It prevents damage and nothing else, and a kill deals none.
source: {name: RiftJudge FAQ, authority: community}
rules: {edition: "1.4", cites: [437, 428]}
board:
  A:
    hand: [Vengeance, Stupefy, Hextech Ray]
  B:
    hand: [Unyielding Spirit]
    left: [{might: 5, as: guard}]
sequence:
  - do: [A plays Vengeance on guard, A passes, B plays Unyielding Spirit, settle]
    expect:
      guard: {at: trash}
nuances:
  - text: Nor does it stop a unit from losing Might.
    sequence:
      - do: [A plays Stupefy on guard, A passes, B plays Unyielding Spirit, settle]
        expect:
          guard: {might: 4}
  - text: It does stop the damage of a spell such as Hextech Ray.
    sequence:
      - do: [A plays Hextech Ray on guard, A passes, B plays Unyielding Spirit, settle]
        expect:
          guard: {damage: 0}
