id: saved-unit-keeps-might-reductions
game: riftbound
question: When Zhonya's Hourglass heals my unit, does that also clear the Might it lost to Stupefy?
asked_as:
  - does healing remove minus might
  - does a saved unit keep its this turn effects
  - does a recalled unit keep its pump
  - does healing remove a shrink
  - does heal restore might that was reduced
  - does a saved unit keep its pump and other this turn effects
answer: No. Healing removes only damage. A Might reduction stays on the unit until it runs out.
source: {name: RiftJudge FAQ, authority: community}
restates: 9244d28c3a5389b8
rules: {edition: "1.4", cites: [418.1, 458.1, 124.2, 477.3.b, 317.2.c]}
errata:
  - {card: Zhonya's Hourglass, effective: 2025-10-16, note: It now heals the unit that it saves.}
tags: [replacement effect, might reduction, debuff, heal, recall]
board:
  A:
    hand: [Stupefy, Hextech Ray]
  B:
    base: [Zhonya's Hourglass as hourglass]
    left: [Vanguard Sergeant as sergeant]
sequence:
  - text: Stupefy takes the Sergeant from 4 Might to 3.
    do: [A plays Stupefy on sergeant, resolve]
    expect:
      sergeant: {might: 3}
  - text: Three damage is now lethal. The Hourglass heals and recalls the unit, which stays at 3.
    do: [A plays Hextech Ray on sergeant, resolve]
    expect:
      hourglass: {at: trash}
      sergeant: {at: base, damage: 0, might: 3}
  - text: The reduction ends with the turn, as it would have anyway.
    do: [A ends the turn, settle]
    expect:
      sergeant: {might: 4}
nuances:
  - text: Every other effect on the unit stays as well, good or bad.
    board:
      A:
        hand: [Rune Prison, Falling Comet]
      B:
        hand: [Discipline]
        base: [Zhonya's Hourglass]
        left: [Vanguard Sergeant as sergeant]
    sequence:
      - do: [A plays Rune Prison on sergeant, A passes, B plays Discipline on sergeant, settle]
      - do: [A plays Falling Comet on sergeant, resolve]
        expect:
          sergeant: {at: base, damage: 0, stunned: true, might: 6}
  - text: A passive bonus that depends on where the unit is stops once it has been recalled.
    board:
      battlefields: {left: Trifarian War Camp}
      A:
        hand: [Vengeance]
      B:
        base: [Zhonya's Hourglass]
        left: [Vanguard Sergeant as sergeant]
    sequence:
      - do: A plays Vengeance on sergeant
        expect:
          sergeant: {might: 5}
      - do: resolve
        expect:
          sergeant: {at: base, might: 4}
  - text: The Hourglass triggers, and apart from the recall, only the unit's damage changes.
    sequence:
      - do: [A plays Stupefy on sergeant, resolve, A plays Hextech Ray on sergeant, settle]
        expect:
          sergeant: {exhausted: false}
          events: {ability_triggered: 1}
    correction:
      answer: The Hourglass is a replacement effect and does not trigger. It also exhausts the unit.
      sequence:
        - do: [A plays Stupefy on sergeant, resolve, A plays Hextech Ray on sergeant, settle]
          expect:
            sergeant: {exhausted: true}
            events: {ability_triggered: 0, replacement_applied: 1}
  - text: The healing comes from errata, which cards like it, such as Highlander, got as well.
    board:
      A:
        hand: [Falling Comet]
      B:
        hand: [Highlander]
        left: [Vanguard Sergeant as sergeant]
    sequence:
      - do: [A plays Falling Comet on sergeant, A passes, B plays Highlander on sergeant, settle]
        expect:
          sergeant: {at: base, damage: 0}
          events: {unit_healed: 1}
