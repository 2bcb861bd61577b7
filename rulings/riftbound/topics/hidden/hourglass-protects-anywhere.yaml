id: hourglass-protects-anywhere
game: riftbound
question: Does Zhonya's Hourglass, played from hidden, protect only the battlefield where I hid it?
answer: No. It saves the next friendly unit that would die, wherever that unit is.
source: {name: RiftJudge FAQ, authority: community}
restates: ca39116558647a67
rules: {edition: "1.4", cites: [811.2, 811.1.d.1.a, 811.1.d.2, 323.7, 319.5, 319.6, 319.8, 321]}
tags: [hidden, facedown, gear, cleanup, replacement effect]
board:
  A:
    hand: [Vengeance]
  B:
    base: [Vanguard Sergeant as sergeant]
    left:
      - Shipyard Skulker as skulker
      - {card: Zhonya's Hourglass, as: hourglass, facedown: true}
sequence:
  - text: A aims Vengeance at a unit in B's base, away from the hidden card.
    do: [A plays Vengeance on sergeant, A passes]
    expect:
      hourglass: {at: left, facedown: true}
  - text: >-
      B flips the Hourglass. It enters at the battlefield, and the cleanup that follows
      recalls it.
    do: B plays hourglass
    expect:
      hourglass: {at: base, facedown: false}
      game: {chain: [Vengeance]}
      events: {gear_entered: 1, gear_recalled: 1}
  - text: From base it works like any other Hourglass, and saves the Sergeant.
    do: resolve
    expect:
      sergeant: {at: base, exhausted: true}
      hourglass: {at: trash}
      events: {unit_died: 0}
nuances:
  - text: It has no target, so nothing ties it to one battlefield.
    sequence:
      - do: [A plays Vengeance on sergeant, A passes]
      - do: [B plays hourglass, resolve]
        expect:
          sergeant: {at: base}
          events: {target_chosen: 0}
  - text: It does not save enemy units.
    board:
      A:
        hand: [Vengeance]
        base: [Playful Phantom as phantom]
      B:
        left:
          - Shipyard Skulker
          - {card: Zhonya's Hourglass, as: hourglass, facedown: true}
    sequence:
      - do: [A plays Vengeance on phantom, A passes, B plays hourglass, resolve]
        expect:
          phantom: {at: trash}
          hourglass: {at: base}
  - text: A hidden gear with a play effect that targets would have to target its battlefield.
    correction:
      answer: >-
        A hidden gear's play effect would have to target something at its battlefield, unless its
        own wording rules that out. The same goes for any hidden permanent, such as Blastcone Fae.
      board:
        A:
          left: [Shipyard Skulker as skulker, {card: Blastcone Fae, as: fae, facedown: true}]
        B:
          right: [Vanguard Sergeant as sergeant]
      sequence:
        - refused: A plays fae on sergeant
          because: target
          do: [A plays fae on skulker, resolve]
          expect:
            events: {might_changed: 1}
  - text: A cleanup recalls any gear that finds itself at a battlefield.
    board:
      A:
        base:
          - Vanguard Sergeant as sergeant
          - {card: Doran's Blade, as: blade, attached_to: sergeant}
    sequence:
      - do: [A moves sergeant to left, settle]
        expect:
          blade: {at: base}
    correction:
      answer: >-
        A cleanup leaves attached gear alone. Equipment is recalled only once it has come loose.
      board:
        A:
          hand: [Vengeance]
          base:
            - Vanguard Sergeant as sergeant
            - {card: Doran's Blade, as: blade, attached_to: sergeant}
      sequence:
        - do: [A moves sergeant to left, settle]
          expect:
            blade: {at: left}
        - do: [A plays Vengeance on sergeant, resolve]
          expect:
            blade: {at: base, attached_to: none}
            events: {gear_recalled: 1}
  - text: >-
      A cleanup follows whenever something resolves, enters the board or moves. If an item is still
      resolving, the cleanup waits for it to finish.
    board:
      battlefields: {left: Trifarian War Camp}
      A:
        hand: [Ride the Wind]
        left: [{might: 2, as: scout, damage: 2, exhausted: true}]
    sequence:
      - text: >-
          Leaving the Camp makes the damage lethal, but the spell readies the unit before
          it dies.
        do: [A plays Ride the Wind on scout to base, resolve]
        expect:
          scout: {at: trash}
          events: {unit_moved: 1, readied: 1, unit_died: 1}
