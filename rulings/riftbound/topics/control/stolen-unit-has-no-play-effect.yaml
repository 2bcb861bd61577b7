id: stolen-unit-has-no-play-effect
game: riftbound
question: Do I get the "when you play me" effect of a unit that I steal or copy?
asked_as:
  - does taking control of a unit count as playing it
answer: >-
  No. A play effect triggers only when that card is played, and neither taking control of it nor
  becoming a copy of it is that.
source:
  name: Riftbound Core Rules, rule 420.4.a
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  authority: official
rules: {edition: "1.5", cites: [420.4.a, 479.2.a, 479.1]}
board:
  A:
    hand: [Possession, Hostile Takeover, Mirror Image, Lecturing Yordle as mine]
  B:
    left: [Lecturing Yordle as theirs]
sequence:
  - do: [A plays Possession on theirs, settle]
    expect:
      theirs: {controller: A}
      events: {card_drawn: 0}
  - text: Playing a Yordle does draw.
    do: [A plays mine, settle]
    expect:
      events: {card_drawn: 1}
nuances:
  - text: Hostile Takeover does not play the unit either.
    sequence:
      - do: [A plays Hostile Takeover on theirs, settle]
        expect:
          theirs: {controller: A}
          events: {card_drawn: 0}
  - text: A Reflection has been played before it becomes the copy.
    sequence:
      - do: [A plays Mirror Image on theirs, settle]
        expect:
          events: {copy_made: 1, card_drawn: 0}
