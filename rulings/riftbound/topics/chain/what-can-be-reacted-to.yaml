id: what-can-be-reacted-to
game: riftbound
question: Can I react to my opponent playing a unit?
asked_as:
  - can I respond to a unit being played
  - can I react to a gear being played
  - can a unit be countered
  - does playing a unit start a chain or give priority
  - can I react to a when you play me effect
  - what can I respond to
  - can I play a reaction when my opponent plays a unit
  - is the unit already on the board when I react to its play effect
  - can I respond to a permanent before it enters
  - does a unit with no play effect give me a chance to react
answer: >-
  No. It enters as soon as it is finalized. You can react to a trigger that this causes, but the
  unit is on the board by then.
source:
  name: Riftbound FAQ by Christian Ivicevic
  url: https://www.riftboundfaq.com/general-rules/chain-and-priority#unit-play-reactions
  date: 2026-01-23
  authority: community
restates: [448e0758ebf73646, cbcffd06e6159775, 2e31ca804bee9e68, 96880c1246566eef, 705b5746c649c41e]
rules: {edition: "1.4", cites: [337.2, 337.4, 377.3, 383.3, 429.2, 337.1.a]}
tags: [respond, unit, Add, Equip, Quick-Draw, Weaponmaster, Empower, common mistake]
board:
  A:
    hand: [Vanguard Sergeant as sergeant, Sentinel Adept as adept, Long Sword as sword]
    base: [Doran's Blade as blade, Applied Researchers as researchers, Seal of Rage as seal]
  B:
    hand: [Stupefy]
sequence:
  - do: A plays sergeant
    expect:
      sergeant: {at: base}
      game: {chain: 0}
  - refused: B plays Stupefy on sergeant
    because: priority
nuances:
  - text: You can react to activated abilities, such as Equip.
    sequence:
      - do: [A activates blade on researchers, A passes, B plays Stupefy on researchers]
        expect:
          blade: {attached_to: none}
          game: {chain: 2}
  - text: Empower is one of those too.
    sequence:
      - do: [A activates researchers, A passes, B plays Stupefy on researchers]
        expect:
          researchers: {empowered: false}
          game: {chain: 2}
  - text: You can react to triggered abilities, such as Weaponmaster.
    sequence:
      - do: [A plays adept on blade, A passes, B plays Stupefy on adept]
        expect:
          blade: {attached_to: none}
          game: {chain: 2}
  - text: A gear with Quick-Draw enters at once, but you can react before it attaches.
    sequence:
      - do: [A plays sword on researchers, A passes, B plays Stupefy on researchers]
        expect:
          sword: {at: base, attached_to: none}
          game: {chain: 2}
  - text: An Add ability resolves at once, and gives nobody priority.
    sequence:
      - do: A activates seal
        expect:
          A: {power: 1}
          game: {chain: 0, priority: A}
  - text: Nor is there a window while costs are paid, even if an Add ability is used for them.
    sequence:
      - do: A plays sword on researchers paying with seal
        expect:
          seal: {exhausted: true}
          events: {priority_passed: 0}
          game: {priority: A}
