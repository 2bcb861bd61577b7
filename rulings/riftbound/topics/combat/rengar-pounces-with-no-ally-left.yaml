id: rengar-pounces-with-no-ally-left
game: riftbound
question: My only attacker has been removed. Can I still play Rengar, Pouncing into that combat?
asked_as:
  - does the combat end at once when no units are left at the battlefield
answer: Yes. The combat goes on until both players pass, and you are still attacking there.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/10669
  authority: community
rules: {edition: "1.5", cites: [355.2.b, 323.2.a, 348]}
board:
  A:
    hand: [Rengar Pouncing as rengar]
    base: [{might: 2, as: attacker}]
  B:
    hand: [Gust]
    left: [{might: 4, as: guard}]
sequence:
  - do:
      - A moves attacker to left
      - A passes
      - B plays Gust on attacker
      - resolve
      - A plays rengar to left
      - settle
    expect:
      guard: {at: trash}
      left: {controller: A}
nuances:
  - text: He cannot start an attack, though.
    sequence:
      - refused: A plays rengar to left
        because: place
