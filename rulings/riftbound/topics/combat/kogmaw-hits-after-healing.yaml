id: kogmaw-hits-after-healing
game: riftbound
question: Kog'Maw, Caustic dies in combat. Does his 4 damage add to the combat damage on my unit?
asked_as:
  - does deathknell damage happen before or after combat healing
  - does deathknell damage add to combat damage
  - do units heal before death triggers resolve
  - can a deathknell finish off a unit that was damaged in the combat
answer: >-
  No. Combat damage heals before his Deathknell resolves. His 4 then stays on a survivor after the
  combat, so a spell can finish it.
source:
  name: Riftbound Origins FAQ
  url: https://riftbound.leagueoflegends.com/en-us/news/rules-and-releases/riftbound-origins-faq/
  date: 2025-10-16
  authority: official
restates: [4a27d0a9ef5adcc8, 3133a1922017e436, cbeda3e26a64ece4]
rules: {edition: "1.4", cites: [466.1.a.1, 466.2, 808.1.d]}
tags: [Deathknell, heal, combat damage, order, common mistake]
board:
  A:
    base: [{might: 5, as: attacker}]
    hand: [Flurry of Blades]
  B:
    left: [Kog'Maw Caustic as kogmaw]
sequence:
  - text: Kog'Maw deals 1 and dies. The attacker has healed while the Deathknell waits.
    do: [A moves attacker to left, A passes, B passes]
    expect:
      attacker: {damage: 0}
      game: {chain: [kogmaw]}
  - text: The attacker survives the 4 damage, and carries it out of the combat.
    do: settle
    expect:
      attacker: {at: left, damage: 4}
      game: {combat: none}
  - text: One more point of damage kills it.
    do: [A plays Flurry of Blades, resolve]
    expect:
      attacker: {at: trash}
nuances:
  - text: >-
      Every Deathknell waits for the cleanup to finish, so that of Ruined Rex also hits a healed
      unit.
    board:
      A:
        base: [Ruined Rex as rex]
      B:
        left: [{might: 7, as: survivor}]
    sequence:
      - do: [A moves rex to left, settle]
        expect:
          survivor: {at: left, damage: 4}
