id: refuted
game: riftbound
restates: c1ebb2b03b86763d
question: Does a 3-Might unit shrug off Hextech Ray?
answer: Yes. It takes more than its Might to kill it.
board:
  A:
    hand: [Hextech Ray]
  B:
    left: [{might: 3, as: grunt}]
sequence:
  - text: The unit is hit and lives.
    do: [A plays Hextech Ray on grunt, settle]
    expect:
      grunt: {at: left}
correction:
  answer: No. Damage equal to its Might is lethal.
  sequence:
    - text: The unit is hit and dies.
      do: [A plays Hextech Ray on grunt, settle]
      expect:
        grunt: {at: trash}
nuances:
  - text: The spell returns to its owner's hand.
    sequence:
      - do: [A plays Hextech Ray on grunt, settle]
        expect:
          Hextech Ray: {at: hand}
    correction:
      answer: The spell goes to the trash.
      sequence:
        - do: [A plays Hextech Ray on grunt, settle]
          expect:
            Hextech Ray: {at: trash}
