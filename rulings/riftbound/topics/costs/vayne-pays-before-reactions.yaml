id: vayne-pays-before-reactions
game: riftbound
question: When do I pay the 1 Energy to return Vayne, Hunter to my hand?
asked_as:
  - is the cost of a you may pay trigger paid on finalization or on resolution
  - do I pay for an optional trigger before my opponent responds
answer: >-
  As her trigger is finalized, before anybody can react. A cost that opens a trigger's effect is
  paid then, and one that comes later is paid on resolution.
source:
  name: Riftbound FAQ by Christian Ivicevic
  url: https://www.riftboundfaq.com/general-rules/abilities#costs-within-instructions
  date: 2026-01-25
  authority: community
restates: 9f21d975d7071f9b
rules: {edition: "1.4", cites: [383.3.b, 404.2]}
tags: [you may pay, trigger cost, finalize, changed]
board:
  A:
    base: [Vayne Hunter as vayne]
    runes: [fury]
sequence:
  - choices: [A accepts]
    do: [A moves vayne to left, A passes, B passes]
    expect:
      A: {ready_runes: 0}
      vayne: {at: left}
      game: {chain: 1}
  - do: resolve
    expect:
      vayne: {at: hand}
nuances:
  - text: If you decline, the trigger leaves the chain at once.
    sequence:
      - choices: [A declines]
        do: [A moves vayne to left, A passes, B passes]
        expect:
          A: {ready_runes: 1}
          game: {chain: 0}
