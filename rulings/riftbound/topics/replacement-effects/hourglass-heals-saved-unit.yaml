id: hourglass-heals-saved-unit
game: riftbound
question: Zhonya's Hourglass saves my unit from Icathian Rain. Does the unit keep the damage?
answer: No. Since its erratum, the Hourglass heals the unit as well as exhausting and recalling it.
source: {name: RiftJudge FAQ, authority: community}
restates: fff547b200d4ae66
rules: {edition: "1.4", cites: [323.5, 369.1, 418.1]}
errata:
  - {card: Zhonya's Hourglass, effective: 2025-10-16, note: It now heals the unit that it saves.}
  - {card: Icathian Rain, effective: 2026-01-14, note: Its six hits are no longer triggers.}
tags: [replacement effect, heal, damage, recall, changed]
board:
  A:
    hand: [Icathian Rain]
    base: [Mountain Drake as drake]
  B:
    base: [Zhonya's Hourglass as hourglass]
    left: [Vanguard Sergeant as sergeant]
sequence:
  - text: A plays Icathian Rain. Two of its six hits are enough to kill the 4-Might Sergeant.
    choices: [A chooses sergeant and sergeant and drake and drake and drake and drake]
    do: A plays Icathian Rain
    expect:
      sergeant: {at: left, might: 4, damage: 0, exhausted: false}
  - text: >-
      The damage is marked, and the Hourglass is killed in the Sergeant's place. The Sergeant ends
      up in base, exhausted and healed.
    do: settle
    expect:
      hourglass: {at: trash}
      sergeant: {at: base, exhausted: true, damage: 0}
      drake: {damage: 8}
      events: {damage_dealt: 6, gear_killed: 1, unit_died: 0, unit_healed: 1, unit_recalled: 1}
nuances:
  - text: The Rain marks its damage through triggers, which resolve one by one.
    sequence:
      - choices: [A chooses sergeant and sergeant and drake and drake and drake and drake]
        do: [A plays Icathian Rain, resolve]
        expect:
          game: {chain: 6}
          events: {ability_triggered: 6, damage_dealt: 0}
    correction:
      answer: >-
        The Rain has no triggers since its erratum. All six hits land before anything dies, so even
        a unit that takes all six is saved for good.
      sequence:
        - do:
            - A plays Icathian Rain on sergeant and sergeant and sergeant and sergeant and sergeant
              and sergeant
            - resolve
          expect:
            sergeant: {at: base, damage: 0}
            game: {chain: 0}
            events: {ability_triggered: 0, damage_dealt: 6}
  - text: The Hourglass triggers when lethal damage is about to be dealt.
    board:
      A:
        hand: [Falling Comet]
      B:
        base: [Zhonya's Hourglass as hourglass]
        left: [Vanguard Sergeant as sergeant]
    sequence:
      - do: [A plays Falling Comet on sergeant, resolve]
        expect:
          game: {chain: [hourglass]}
    correction:
      answer: >-
        The damage is dealt. The Hourglass then replaces the death in the cleanup, without using the
        chain, so nobody can respond to it.
      sequence:
        - do: [A plays Falling Comet on sergeant, resolve]
          expect:
            sergeant: {at: base}
            game: {chain: 0}
            events: {damage_dealt: 1, replacement_applied: 1, ability_triggered: 0}
