id: deflect-for-each-choice
game: riftbound
question: I aim both hits of Falling Star at Pouty Poro. Do I pay Deflect once or twice?
asked_as:
  - do I pay deflect twice if I target the same unit twice
  - is deflect paid per target or per spell
  - do I pay deflect again for repeat
  - do I pay deflect twice when a repeated spell targets the same unit
answer: Twice. Deflect is owed for each time that the spell chooses the unit.
source:
  name: Riftbound Spiritforged FAQ
  url: https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-spiritforged-faq/
  date: 2026-01-14
  authority: official
restates: [3441370fbcab1745, 01632ce3f8b21cad]
rules: {edition: "1.4", cites: [809, 356.2.a.2]}
tags: [Deflect, same unit twice, additional cost, Repeat, common mistake]
board:
  A:
    runes: [{card: fury, count: 4}]
    hand: [Falling Star as star]
  B:
    left: [Pouty Poro as poro, {might: 3, as: other}]
sequence:
  - text: A recycles two runes for the spell and two for Deflect.
    do: A plays star on poro and poro
    expect:
      A: {runes: 0}
nuances:
  - text: With only one hit aimed at the Poro, it is paid once.
    sequence:
      - do: A plays star on poro and other
        expect:
          A: {runes: 1}
  - text: Choosing it again for Repeat costs again too.
    board:
      A:
        runes: [{card: mind, count: 4}]
        hand: [Frigid Touch]
      B:
        left: [Pouty Poro as poro]
    sequence:
      - do: A plays Frigid Touch on poro then poro with repeat
        expect:
          A: {runes: 2}
