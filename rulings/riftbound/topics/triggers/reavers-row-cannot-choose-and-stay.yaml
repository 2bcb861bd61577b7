id: reavers-row-cannot-choose-and-stay
game: riftbound
question: >-
  Can I choose Irelia, Fervent with Reaver's Row for her +1 Might, and then leave her where she is?
answer: >-
  No. The "may" is decided as the trigger goes on the chain. Accept, and she is chosen and moves.
  Decline, and nothing is chosen.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/faq#b69b479b59aa5fe5
  authority: community
rules: {edition: "1.5", cites: [383.3.a, 383.3.a.2]}
board:
  battlefields: {left: Reaver's Row}
  A:
    base: [{might: 3, as: raider}]
  B:
    left: [Irelia Fervent as irelia]
sequence:
  - choices: B accepts
    do: [A moves raider to left, resolve, resolve]
    expect:
      irelia: {at: base, might: 5}
nuances:
  - text: Declined, she gets nothing.
    sequence:
      - choices: B declines
        do: A moves raider to left
        expect:
          irelia: {at: left, might: 4}
          game: {chain: 0}
