id: standard-move-is-not-choosing
game: riftbound
question: Does moving Irelia, Fervent, or assigning damage, count as choosing her?
asked_as:
  - is a standard move a choice
  - does moving a unit trigger when you choose
answer: No. Only a spell or ability that targets her chooses her.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/3028
  authority: community
rules: {edition: "1.5", cites: [355.6, 144.4]}
board:
  A:
    base: [Irelia Fervent as irelia]
    hand: [Discipline]
sequence:
  - do: [A moves irelia to left, settle]
    expect:
      irelia: {might: 4}
  - do: [A plays Discipline on irelia, settle]
    expect:
      irelia: {might: 7}
nuances:
  - text: Assigning combat damage to her chooses nothing, so it owes no Deflect.
    board:
      A:
        runes: []
        base: [{might: 5, as: attacker}]
      B:
        left: [Irelia Fervent as irelia]
    sequence:
      - do: [A moves attacker to left, settle]
        expect:
          irelia: {at: trash}
          events: {target_chosen: 0}
