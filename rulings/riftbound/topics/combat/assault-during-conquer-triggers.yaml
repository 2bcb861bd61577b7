id: assault-during-conquer-triggers
game: riftbound
question: >-
  Laurent Duelist wins an attack on Sunken Temple. Does Assault make him Mighty for its conquer
  trigger?
asked_as:
  - is assault still active when I conquer
  - does assault count for conquer triggers that need a mighty unit
answer: No. Combat bonuses have ended by the time you conquer.
source:
  name: Regional Qualifier Las Vegas 2026 FAQ, by GrentonTV
  url: https://grentontv.github.io/Riftbound-RQ-Vegas-2026-Rulings/
  date: 2026-02-25
  authority: judge
restates: cb3139f25f05c80a
rules: {edition: "1.4", cites: [466.6, 466.7, 807.1.d.1]}
tags: [Assault, Mighty, conquer trigger, end of combat, changed]
board:
  battlefields: {left: Sunken Temple}
  A:
    base: [Laurent Duelist as duelist]
  B:
    left: [{might: 1}]
sequence:
  - do: [A moves duelist to left, A passes, B passes]
    expect:
      duelist: {might: 3}
      A: {points: 1}
      events: {ability_triggered: 0}
correction:
  answer: >-
    Yes. Since Core Rules 1.3 he is an attacker until the conquer triggers have resolved, so he has
    5 Might.
  sequence:
    - choices: [A accepts for Sunken Temple]
      do: [A moves duelist to left, A passes, B passes]
      expect:
        duelist: {might: 5}
        game: {chain: [Sunken Temple]}
    - do: settle
      expect:
        duelist: {might: 3}
        A: {hand: 1}
