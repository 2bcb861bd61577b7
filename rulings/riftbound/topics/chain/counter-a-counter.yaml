id: counter-a-counter
game: riftbound
question: Can I counter my opponent's counterspell?
asked_as:
  - can defy counter defy
  - does my spell resolve if their counter is countered
  - how does a counter war resolve
  - can I counter a counter spell
answer: Yes. Yours resolves first and removes theirs, and your first spell then resolves as usual.
source:
  name: Riftbound Core Rules, rule 340.1
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [340.1, 426.1.a]}
board:
  A:
    hand: [Hextech Ray, Defy as mine]
  B:
    hand: [Defy as theirs]
    left: [{might: 3, as: guard}]
sequence:
  - do:
      - A plays Hextech Ray on guard
      - A passes
      - B plays theirs on Hextech Ray
      - B passes
      - A plays mine on theirs
      - settle
    expect:
      guard: {at: trash}
      events: {item_countered: 1}
