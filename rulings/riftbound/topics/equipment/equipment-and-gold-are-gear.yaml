id: equipment-and-gold-are-gear
game: riftbound
question: Do Equipment and gear tokens count as gear?
asked_as:
  - is Equipment still gear while it is attached
  - are Gold tokens gear
answer: Yes. Equipment is a kind of gear, attached or not, and a token such as Gold is a gear too.
source:
  name: Riftbound Core Rules, rule 147
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  authority: official
rules: {edition: "1.5", cites: [147, 185.2.d, 429.1]}
board:
  A:
    hand: [Thermo Beam, Salvage]
  B:
    base: [Gold as gold, Doran's Blade as loose]
    left: [{might: 2, as: guard}, {card: B.F. Sword, as: worn, attached_to: guard}]
sequence:
  - do: [A plays Thermo Beam, settle]
    expect:
      worn: {at: trash}
      loose: {at: trash}
      gold: {at: gone}
nuances:
  - text: A spell that targets a gear can choose attached Equipment.
    sequence:
      - do: [A plays Salvage on worn, settle]
        expect:
          worn: {at: trash}
  - text: Playing an Equipment is playing a gear, so it readies Pit Crew.
    board:
      A: {hand: [Doran's Blade], base: [{card: Pit Crew, exhausted: true}]}
    sequence:
      - do: [A plays Doran's Blade, settle]
        expect:
          Pit Crew: {exhausted: false}
  - text: So is playing a Gold.
    board:
      A: {hand: [Wages of Pain], base: [{card: Pit Crew, exhausted: true}]}
      B: {left: [{might: 5, as: guard}]}
    sequence:
      - do: [A plays Wages of Pain on guard, settle]
        expect:
          Pit Crew: {exhausted: false}
