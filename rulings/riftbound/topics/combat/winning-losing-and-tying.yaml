id: winning-losing-and-tying
game: riftbound
question: Who wins a combat, and when is it a tie?
asked_as:
  - what counts as winning a combat
  - what is a tie
  - do I win the combat if the enemy unit leaves
  - is it a win if the attackers are recalled
  - do I win the combat if both units die
answer: >-
  You win if only your units are left there, whether you attacked or defended. It is a tie if both
  sides still have units there after the damage. Nobody wins a tie, or a combat in which both sides
  die.
source:
  name: Riftbound Origins FAQ
  url: https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/
  date: 2025-10-16
  authority: official
restates: [9e70cd277b459076, 512184d16d7b717d]
rules: {edition: "1.4", cites: [466.3.a, 466.3.b, 466.3.d, 466.1.a.2, 740.3.a]}
tags: [win a combat, tie, no result, defender wins, Draven]
board:
  A:
    base: [{might: 2, as: small}, {might: 3, as: equal}, {might: 5, as: dazed, stunned: true}]
  B:
    legend: Glorious Executioner
    left: [{might: 3, as: guard}]
sequence:
  - text: The defender is the last one standing, so B wins and their legend draws.
    do: [A moves small to left, settle]
    expect:
      B: {hand: 1}
      events: {combat_won: 1}
  - text: Both sides survive. The attacker is recalled and B keeps the battlefield, but has not won.
    do: [A moves dazed to left, settle]
    expect:
      dazed: {at: base}
      left: {controller: B}
      B: {hand: 1}
      events: {combat_won: 0}
  - text: Both sides die, and again nobody wins.
    do: [A moves equal to left, settle]
    expect:
      guard: {at: trash}
      B: {hand: 1}
      events: {combat_won: 0}
nuances:
  - text: No combat damage is needed. Clearing the other side with a spell in the showdown wins too.
    board:
      A:
        legend: Glorious Executioner
        hand: [Hextech Ray]
        base: [{might: 2, as: attacker}]
      B:
        left: [{might: 3, as: guard}]
    sequence:
      - do: [A moves attacker to left, A plays Hextech Ray on guard, settle]
        expect:
          A: {hand: 1}
          events: {combat_won: 1, damage_assigned: 0}
  - text: A combat in which both sides die is also a tie.
    correction:
      answer: >-
        The Origins and Spiritforged FAQs said so, but since Core Rules 1.4 a tie needs units on both
        sides. Such a combat has no result, and still nobody wins it.
