id: hidden-blade-miss-draws-nothing
game: riftbound
question: I move my unit to base in response to Hidden Blade. Do I still draw 2?
asked_as:
  - does anyone draw if the target of Hidden Blade is bounced in response
answer: >-
  No. The draw refers back to the unit to be killed, so when the kill is ignored the draw is too.
source:
  name: Riftbound Core Rules, example to rule 359.3.e.14.a
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
restates: [523badf4dcf2ed0e, 1e59e5cac6878b9a]
rules: {edition: "1.4", cites: [359.3.e.14.a, 359.3.e.14]}
tags: [linked instructions, mistarget, its controller, draw, common mistake]
board:
  A:
    hand: [Hidden Blade]
  B:
    hand: [Flash]
    left: [{might: 3, as: runner}]
sequence:
  - text: Flash takes the target away from the battlefield.
    do: [A plays Hidden Blade on runner, A passes, B plays Flash on runner, resolve]
    expect:
      runner: {at: base}
  - text: The Blade kills nothing, and nobody draws.
    do: resolve
    expect:
      runner: {at: base}
      events: {card_drawn: 0}
nuances:
  - text: If the unit stays and dies, you draw 2.
    sequence:
      - do: [A plays Hidden Blade on runner, resolve]
        expect:
          runner: {at: trash}
          events: {card_drawn: 2}
