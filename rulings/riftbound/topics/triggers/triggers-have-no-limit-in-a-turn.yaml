id: triggers-have-no-limit-in-a-turn
game: riftbound
question: Can a triggered ability with no limit in its text trigger several times in a turn?
asked_as:
  - are triggers once per turn by default
  - does an attack trigger work again in a second combat
answer: >-
  Yes. It triggers each time that its condition is met. An attack or defend trigger does so once in
  each combat.
source:
  name: Riftbound Core Rules, rule 383.3
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  authority: official
rules: {edition: "1.5", cites: [383.3, 383.4.e]}
board:
  A:
    hand: [Cleave as first, Cleave as second, Cleave as third]
    base: [Ravenbloom Student as student]
sequence:
  - do: [A plays first on student, settle, A plays second on student, settle]
    expect:
      student: {might: 4}
  - do: [A plays third on student, settle]
    expect:
      student: {might: 5}
nuances:
  - text: A unit that attacks in two combats triggers in both.
    board:
      A: {hand: [Ride the Wind], base: [Yasuo Remorseful as yasuo]}
      B: {left: [{might: 2, as: near}], right: [{might: 2, as: far}]}
    sequence:
      - do: [A moves yasuo to left, settle, A plays Ride the Wind on yasuo to right, settle]
        expect:
          events: {combat_began: 2, ability_triggered: 2}
  - text: A unit that leaves a combat and comes back to it does not trigger again.
    board:
      A: {hand: [Flash, Ride the Wind], base: [Crackshot Corsair as corsair]}
      B: {left: [{might: 5, as: guard}]}
    sequence:
      - do: [A moves corsair to left, resolve, A plays Flash on corsair, resolve, B passes]
      - do: [A plays Ride the Wind on corsair to left, resolve]
        expect:
          corsair: {role: attacker}
          guard: {damage: 1}
          game: {chain: 0}
  - text: >-
      Events that happen together each count. Viktor, Leader makes two Recruits when two other units
      die at once.
    board:
      A:
        hand: [Singularity]
        base: [Viktor Leader, {might: 2, as: small}, {might: 3, as: large}]
    sequence:
      - do: [A plays Singularity on small and large, settle]
        expect:
          events: {token_played: 2}
