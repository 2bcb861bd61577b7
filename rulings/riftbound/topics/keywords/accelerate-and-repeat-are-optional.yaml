id: accelerate-and-repeat-are-optional
game: riftbound
question: Can I play a card without using its Accelerate, Repeat or Weaponmaster?
asked_as:
  - do I have to pay Accelerate if I can afford it
  - is Repeat optional
answer: Yes. Each is optional, even when you could pay for it.
source:
  name: Riftbound Core Rules, rule 355.1.a
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  authority: official
rules: {edition: "1.5", cites: [355.1.a, 805, 820, 821]}
board:
  A:
    runes: [fury, fury, fury, fury]
    hand: [Legion Rearguard as rearguard, Feral Strength, Veteran Poro as poro]
    base: [{might: 2, as: grunt}, Doran's Blade as blade]
sequence:
  - do: A plays rearguard
    expect:
      rearguard: {at: base, exhausted: true}
      A: {ready_runes: 2}
nuances:
  - text: If you pay for Accelerate, the unit enters ready.
    sequence:
      - do: A plays rearguard with accelerate
        expect:
          rearguard: {exhausted: false}
  - text: Without its Repeat cost, a spell is carried out once.
    sequence:
      - do: [A plays Feral Strength on grunt, settle]
        expect:
          grunt: {might: 4}
          A: {ready_runes: 2}
  - text: With it, the spell is carried out twice.
    sequence:
      - do: [A plays Feral Strength on grunt then grunt with repeat, settle]
        expect:
          grunt: {might: 6}
  - text: You can decline Weaponmaster, and leave your Equipment where it is.
    sequence:
      - choices: [A declines for poro]
        do: [A plays poro, settle]
        expect:
          blade: {attached_to: none}
  - text: If you accept, the Equipment is attached.
    sequence:
      - choices: [A chooses blade for poro]
        do: [A plays poro, settle]
        expect:
          blade: {attached_to: poro}
