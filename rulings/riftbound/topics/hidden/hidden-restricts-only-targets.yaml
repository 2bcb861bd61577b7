id: hidden-restricts-only-targets
game: riftbound
question: When I play a card from Hidden, which of its effects are limited to that battlefield?
asked_as:
  - does a hidden card only affect its own battlefield
  - do global effects of a hidden card work everywhere
  - is the draw on a hidden card limited
  - does a hidden spell that chooses nothing affect other battlefields
answer: >-
  Only its targets, and where it puts a permanent. Effects that do not target, such as the bonus
  from Stand United, work everywhere.
source: {name: RiftJudge FAQ, authority: community}
restates: [16ee6daffd4129b2, 8856fcff978002e6]
rules: {edition: "1.4", cites: [811.1.d.1, 811.1.d.2, 811.1.d.3, 811.2, 811.6, 355.10.c]}
errata:
  - card: Tideturner
    effective: 2025-10-16
    note: Its target must be at another location, which is why it escapes the limit.
tags: [facedown, target, restriction, buff, replacement effect]
board:
  A:
    left: [Vanguard Sergeant as near, {card: Stand United, facedown: true}]
    right: [{might: 3, as: far, buffs: 1}]
sequence:
  - text: Played from facedown, Stand United can give its buff only to a unit at its battlefield.
    refused: A plays Stand United on far
    because: target
    do: A plays Stand United on near
    expect:
      near: {might: 4, buffs: 0}
      far: {might: 4}
  - text: Its bonus for friendly buffs has no target, so it applies at both battlefields.
    do: resolve
    expect:
      near: {might: 6, buffs: 1}
      far: {might: 5, buffs: 1}
nuances:
  - text: The limit covers where a hidden unit enters, and the targets of its play ability.
    board:
      A:
        left: [Vanguard Sergeant as near, {card: Blastcone Fae, as: fae, facedown: true}]
        right: [{might: 4, as: far}]
    sequence:
      - text: The unit must enter at the battlefield where it was hidden.
        refused: [A plays fae to base, A plays fae to right]
        because: place
      - text: Its trigger can pick only a unit there.
        refused: A plays fae on far
        because: target
        do: [A plays fae on near, resolve]
        expect:
          fae: {at: left}
          near: {might: 2}
          far: {might: 4}
  - text: A replacement effect has no target, so a flipped Zhonya's Hourglass saves a unit anywhere.
    board:
      A:
        hand: [Vengeance]
      B:
        left: [{might: 3, as: near}, {card: Zhonya's Hourglass, as: hourglass, facedown: true}]
        right: [Vanguard Sergeant as far]
    sequence:
      - do: [A plays Vengeance on far, A passes]
      - do: [B plays hourglass, settle]
        expect:
          far: {at: base}
          hourglass: {at: trash}
          events: {target_chosen: 0, replacement_applied: 1, unit_died: 0}
  - text: Hidden Blade chooses a unit, which is targeting, so it kills only where it was hidden.
    board:
      A:
        base: [Vanguard Sergeant as near]
        right: [{might: 3, as: far}]
      B:
        left: [{might: 3}, {card: Hidden Blade, facedown: true}]
    sequence:
      - do: [A moves near to left, A passes]
      - refused: B plays Hidden Blade on far
        because: target
        do: [B plays Hidden Blade on near, resolve]
        expect:
          near: {at: trash}
          far: {at: right}
  - text: Every target of a card played from Hidden must be at that battlefield.
    board:
      A:
        left: [{might: 3, as: near}, {card: Tideturner, facedown: true}]
        right: [Vanguard Sergeant as far]
    sequence:
      - refused: A plays Tideturner on far
        because: target
    correction:
      answer: A target that could never be there is exempt. Tideturner swaps with a unit elsewhere.
      sequence:
        - do: [A plays Tideturner on far, settle]
          expect:
            Tideturner: {at: right}
            far: {at: left}
  - text: A card played from Hidden gains a keyword that means "here".
    correction:
      answer: >-
        There is no such keyword. The limit is a rule, and the only keyword gained is Reaction.
      board:
        A:
          hand: [Discipline, Stand United as held]
          left: [Vanguard Sergeant as near, {card: Stand United, as: hidden, facedown: true}]
      sequence:
        - do: A plays Discipline on near
        - text: The copy in hand cannot join a chain, but the facedown copy can.
          refused: A plays held on near
          because: timing
          do: A plays hidden on near
          expect:
            game: {chain: [hidden, Discipline]}
