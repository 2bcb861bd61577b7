id: leading-may-decided-up-front
game: riftbound
question: When do I decide whether to use Tideturner's swap?
asked_as:
  - when do I decide on a you may trigger
  - can I wait until resolution to choose whether to use an optional trigger
  - do I choose the target of a trigger when it goes on the chain or when it resolves
answer: >-
  As the trigger is finalized, before anybody can react. If you decline, it leaves the chain at
  once.
source:
  name: Riftbound Core Rules, example to rule 383.3.a
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
restates: [5024e04b480fc33b, 218f1c4aed231408]
rules: {edition: "1.4", cites: [383.3.a]}
tags: [optional trigger, you may, finalization, changed]
board:
  A:
    hand: [Tideturner]
    left: [{might: 3, as: scout}]
sequence:
  - text: A declines, and there is nothing to react to.
    choices: [A declines for Tideturner]
    do: A plays Tideturner
    expect:
      game: {chain: 0}
      Tideturner: {at: base}
      scout: {at: left}
nuances:
  - text: If you accept, you are committed, and the swap happens when the trigger resolves.
    sequence:
      - do: A plays Tideturner on scout
        expect:
          game: {chain: [Tideturner]}
      - do: resolve
        expect:
          Tideturner: {at: left}
          scout: {at: base}
          events: {choice_made: 0}
  - text: With no unit of yours at another location, there is no chain either.
    sequence:
      - do: A plays Tideturner to left
        expect:
          game: {chain: 0}
  - A "may" that comes later in the effect is decided on resolution.
