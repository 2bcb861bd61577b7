id: saved-unit-keeps-equipment
game: riftbound
question: Does Equipment stay attached when Zhonya's Hourglass or The Boss saves the unit?
asked_as:
  - does a saved unit keep its gear
  - does a recalled unit lose its equipment
  - does gear fall off when a save recalls the unit
answer: Yes. The unit never leaves the board, so its Equipment goes to base with it, still attached.
source: {name: RiftJudge FAQ, authority: community}
restates: ebffc1d8e9a81b9c
rules: {edition: "1.4", cites: [719.3, 719.5, 458.1, 323.2.c]}
tags: [replacement effect, equipment, attach, gear, recall]
board:
  A:
    hand: [Vengeance]
  B:
    base: [Zhonya's Hourglass as hourglass]
    left:
      - Vanguard Sergeant as sergeant
      - {card: Doran's Blade, as: blade, attached_to: sergeant}
sequence:
  - text: A aims Vengeance at an equipped unit.
    do: A plays Vengeance on sergeant
    expect:
      sergeant: {might: 6}
      blade: {at: left, attached_to: sergeant}
  - text: The Hourglass recalls the unit. The Blade goes along, and still adds its Might.
    do: resolve
    expect:
      hourglass: {at: trash}
      sergeant: {at: base, might: 6}
      blade: {at: base, attached_to: sergeant}
      events: {detached: 0, unit_died: 0, unit_recalled: 1}
nuances:
  - text: The Boss also replaces the death with a recall, so Equipment stays on there too.
    board:
      A:
        hand: [Vengeance]
      B:
        legend: The Boss as boss
        runes: [body]
        left:
          - {card: Vanguard Sergeant, as: sergeant, buffs: 1}
          - {card: Doran's Blade, as: blade, attached_to: sergeant}
    sequence:
      - choices: [B accepts for boss]
        do: [A plays Vengeance on sergeant, resolve]
        expect:
          sergeant: {at: base, might: 6}
          blade: {at: base, attached_to: sergeant}
          events: {replacement_applied: 1, unit_recalled: 1, detached: 0}
  - text: Effects that last for the turn stay on the unit too, such as a Might bonus.
    board:
      A:
        hand: [Vengeance]
      B:
        hand: [Discipline]
        base: [Zhonya's Hourglass]
        left: [Vanguard Sergeant as sergeant]
    sequence:
      - do: [A plays Vengeance on sergeant, A passes, B plays Discipline on sergeant, settle]
        expect:
          sergeant: {at: base, might: 6}
  - text: So do harmful ones, such as a Might reduction.
    board:
      A:
        hand: [Stupefy, Vengeance]
      B:
        base: [Zhonya's Hourglass]
        left: [Vanguard Sergeant as sergeant]
    sequence:
      - do: [A plays Stupefy on sergeant, resolve, A plays Vengeance on sergeant, resolve]
        expect:
          sergeant: {at: base, might: 3}
  - text: Whatever is temporary about the unit stays with it, without exception.
    board:
      A:
        hand: [Falling Comet]
        base: [Playful Phantom as phantom]
      B:
        legend: The Boss as boss
        runes: [body]
        left: [{card: Vanguard Sergeant, as: sergeant, buffs: 1}]
    sequence:
      - choices: [B accepts for boss]
        do: [A moves phantom to left, A plays Falling Comet on sergeant, resolve]
        expect:
          sergeant: {at: base, buffs: 1, role: defender}
    correction:
      answer: >-
        A saved unit does lose some things. Its damage is healed, it drops out of the combat, and
        The Boss spends its buff.
      sequence:
        - choices: [B accepts for boss]
          do: [A moves phantom to left, A plays Falling Comet on sergeant, resolve]
          expect:
            sergeant: {at: base, damage: 0, role: none, buffs: 0}
            game: {combat: left}
  - text: Being equipped is one of those temporary effects.
    sequence:
      - do: [A plays Vengeance on sergeant, resolve, A ends the turn, settle]
        expect:
          blade: {attached_to: none}
    correction:
      answer: Attachment has no time limit. The Equipment is still on the unit next turn.
      sequence:
        - do: [A plays Vengeance on sergeant, resolve, A ends the turn, settle]
          expect:
            blade: {attached_to: sergeant}
            game: {turn: B}
