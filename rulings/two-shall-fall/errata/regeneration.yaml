# Ours, not the publisher's. It starts with the trait list, since the mistake was always there.
game: two-shall-fall
name: Unofficial Regeneration erratum
effective: Trait list
cards:
  Sample Troll:
    note: >-
      The trait list gives Regeneration the text of Rapid Fire, which must be a mistake. Our reading
      is a guess: the unit heals x at each cleanup, and gets no second attack. The date is nominal.
rules:
  regeneration-heals: true
