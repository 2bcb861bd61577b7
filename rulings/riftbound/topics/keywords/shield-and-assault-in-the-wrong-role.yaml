id: shield-and-assault-in-the-wrong-role
game: riftbound
question: My unit with Shield attacks a unit with Assault. Does either get its bonus?
asked_as:
  - does Shield count when attacking or Assault when defending
answer: >-
  No. Shield counts only for a defender, and Assault only for an attacker. Outside combat neither
  counts.
source:
  name: Riftbound Core Rules, rule 807
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  authority: official
rules: {edition: "1.5", cites: [807, 814]}
board:
  A:
    base: [Stalwart Poro as stalwart]
  B:
    left: [Daring Poro as daring]
sequence:
  - do: A moves stalwart to left
    expect:
      stalwart: {role: attacker, might: 2}
      daring: {role: defender, might: 2}
nuances:
  - text: With the roles reversed, both get their bonus as the combat opens.
    board:
      A: {base: [Daring Poro as daring]}
      B: {left: [Stalwart Poro as stalwart]}
    sequence:
      - expect:
          daring: {might: 2}
          stalwart: {might: 2}
      - do: A moves daring to left
        expect:
          daring: {might: 3}
          stalwart: {might: 3}
