id: mighty-uses-current-might
game: riftbound
question: My 3-Might unit has +2 Might this turn. Does it count as Mighty for Show of Strength?
asked_as:
  - does temporary might make a unit mighty
  - do buffs and equipment count for mighty
  - does assault, shield or equipment make a unit mighty
answer: Yes. On the board, Mighty goes by current Might. It stops being Mighty when the bonus ends.
source:
  name: Riftbound Core Rules, example to rule 710
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [710, 711]}
tags: [mighty, current might, this turn]
board:
  A:
    hand: [Feral Strength, Show of Strength as first, Show of Strength as second]
    base: [{might: 3, as: ally}]
sequence:
  - text: At 5 Might, the unit draws A a card.
    do: [A plays Feral Strength on ally, resolve, A plays first, resolve]
    expect:
      events: {card_drawn: 1}
  - text: Next turn it is back at 3, and draws nothing.
    do: [A ends the turn, B ends the turn]
  - do: [A plays second, resolve]
    expect:
      events: {card_drawn: 0}
nuances:
  - text: Off the board, only printed Might counts, whatever the unit had when it left.
    board:
      A:
        hand: [Feral Strength, Vengeance]
        base: [Vanguard Sergeant as sergeant]
    sequence:
      - do: [A plays Feral Strength on sergeant, resolve, A plays Vengeance on sergeant, resolve]
        expect:
          sergeant: {at: trash, might: 4}
