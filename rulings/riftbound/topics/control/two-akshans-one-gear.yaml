id: two-akshans-one-gear
game: riftbound
question: >-
  My Akshan, Mischievous took a gear, and my opponent's Akshan took it back. Who has it when one of
  them dies?
answer: >-
  The player whose Akshan survives. While both live, the later one wins, and with neither it goes
  back to its owner.
source:
  name: Riftbound FAQ by Christian Ivicevic
  url: https://www.riftboundfaq.com/cards/akshan-mischievous#dual-akshan-control
  date: 2026-04-14
  authority: community
restates: ccc89669bcf22573
rules: {edition: "1.4", cites: [477.1.a, 480]}
tags: [timestamp, layers, steal back, gain control]
board:
  A:
    hand: [Akshan Mischievous as first]
  B:
    hand: [Akshan Mischievous as second, Vengeance, The Ruination]
    base: [Seal of Rage as seal]
sequence:
  - do: [A plays first on seal with additional cost, settle, A ends the turn]
    expect:
      seal: {controller: A}
  - text: The newer effect decides.
    do: [B plays second on seal with additional cost, settle]
    expect:
      seal: {controller: B}
  - text: When it ends, the older one applies again.
    do: [B plays Vengeance on second, settle]
    expect:
      seal: {controller: A}
nuances:
  - text: Nothing changes if the earlier Akshan dies.
    sequence:
      - do:
          - A plays first on seal with additional cost
          - settle
          - A ends the turn
          - B plays second on seal with additional cost
          - settle
          - B plays Vengeance on first
          - settle
        expect:
          first: {at: trash}
          seal: {controller: B}
  - text: If both die, the owner has it.
    sequence:
      - do:
          - A plays first on seal with additional cost
          - settle
          - A ends the turn
          - B plays second on seal with additional cost
          - settle
          - B plays Vengeance on second
          - settle
        expect:
          seal: {controller: A}
      - do: [B plays The Ruination, settle]
        expect:
          seal: {controller: B, at: base}
