id: deflect-does-not-cover-equipment
game: riftbound
question: Do I pay a unit's Deflect to target the Equipment that it wears?
asked_as:
  - does deflect protect attached gear
  - can I kill equipment that is attached to a unit
  - is equipment on an untargetable unit safe
  - can I target or kill gear that is attached to a unit
answer: No. The Equipment is an object of its own, and can be targeted while attached.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/8843
  authority: community
rules: {edition: "1.5", cites: [718.5.b, 809]}
board:
  A:
    runes: [order, order, order]
    hand: [Salvage]
  B:
    base: [Pouty Poro as poro, {card: Dorans Blade, as: blade, attached_to: poro}]
sequence:
  - do: A plays Salvage on blade
    expect:
      A: {runes: 2}
  - choices: [A accepts]
    do: resolve
    expect:
      blade: {at: trash}
      poro: {might: 2}
nuances:
  - text: Targeting the wearer does cost it.
    board:
      A:
        runes: [order, order]
        hand: [Stupefy]
      B:
        base: [Pouty Poro as poro, {card: Dorans Blade, as: blade, attached_to: poro}]
    sequence:
      - do: A plays Stupefy on poro
        expect:
          A: {runes: 1}
