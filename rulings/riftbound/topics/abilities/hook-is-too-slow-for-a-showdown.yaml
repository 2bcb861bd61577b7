id: hook-is-too-slow-for-a-showdown
game: riftbound
question: Can I use Baited Hook in a showdown, or on a unit that is about to be killed?
asked_as:
  - can I activate Baited Hook as a reaction
answer: >-
  No. Its ability has neither Action nor Reaction, so it needs your Main Phase with no chain or
  showdown.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/1399
  authority: community
rules: {edition: "1.5", cites: [381, 308.1.a]}
board:
  A:
    base: [Baited Hook as hook, {might: 3, as: raider}]
    deck: [{card: blank, count: 6}]
  B:
    left: [{might: 5, as: guard}]
sequence:
  - do: A moves raider to left
  - refused: A activates hook on raider
    because: timing
nuances:
  - text: Before the attack, you can.
    sequence:
      - do: [A activates hook on raider, settle]
        expect:
          raider: {at: trash}
