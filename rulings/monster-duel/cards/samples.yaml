# One card for each of the 19 samples on the help screen, in its order. The screen gives each cost
# (we take its unlabelled number for that), Arwen's name, the attack names that are aliases here,
# Maul's 4 and 1, the blast's 6, the gates' 10 and 2, and the lifespan. The rest is ours.
game: monster-duel
set: Help screen samples
cards:
  Princess Arwen:
    aliases: [Arwen, Card 1]
    cost: 1
    hp: 4
    attacks: [{name: Mend, heal: 2, hits: all allies}]
  Sweeping Archer:
    aliases: [Card 2]
    cost: 2
    hp: 4
    attacks: [{name: Volley, bolts: 2, damage: 2, hits: all opponents}]
  Infinite Slayer:
    aliases: [Card 3]
    cost: 7
    hp: 8
    attacks: [{name: Slay, bolts: 3, kills: true}]
  Drowning Tide:
    aliases: [Card 4]
    cost: 2
    hp: 4
    attacks: [{name: Drowning, bolts: 3, drowns: true}]
  Poison Witch:
    aliases: [Card 5]
    cost: 1
    hp: 3
    attacks: [{name: Poison, poison: 1}]
    keywords: [freezes]
  Boulder Thrower:
    aliases: [Snow boulder, Card 6]
    cost: 2
    hp: 5
    attacks: [{name: Snow boulder, bolts: 2, damage: 2, stops: true}]
  Standing Wall:
    aliases: [Card 7]
    cost: 2
    hp: 8
    keywords: [wall]
  Mighty Firebreather:
    aliases: [Mighty fire, Card 8]
    cost: 3
    hp: 6
    tags: [fire]
    attacks: [{name: Mighty fire, bolts: 2, damage: 3, over_the_top: true}]
  Mauling Beast:
    aliases: [Maul, Card 9]
    cost: 2
    hp: 5
    attacks: [{name: Maul, damage: 4, grows: 1}]
  Paired Spearman:
    aliases: [Card 10]
    cost: 2
    hp: 5
    attacks: [{name: Spear, damage: 3, doubled_with: [Princess Arwen]}]
  Income Keeper:
    aliases: [Card 11]
    cost: 1
    hp: 3
    income: {energy: 1, xp: 1}
  Untouchable Seducer:
    aliases: [Seduction, Card 12]
    cost: 1
    hp: 3
    attacks: [{name: Seduction, bolts: 3, seduces: true}]
    untouchable_by: [Paired Spearman, Sweeping Archer]
  Grave Necromancer:
    aliases: [Necromancing, Card 13]
    cost: 2
    hp: 4
    attacks: [{name: Necromancing, bolts: 3, revives: true}]
  Routing Champion:
    aliases: [Card 14]
    cost: 6
    hp: 8
    attacks: [{name: Charge, bolts: 2, damage: 4}]
    routs: 2
  Fire Bearer:
    aliases: [Card 15]
    cost: 3
    hp: 6
    tags: [fire]
    attacks: [{name: Scorch, bolts: 2, damage: 2, burn: 1}]
    keywords: [fire-bearer]
  Free Striker:
    aliases: [Card 16]
    cost: 1
    hp: 2
    attacks: [{name: Jab, bolts: 0, damage: 1, once_a_round: true}]
  Blast Bringer:
    aliases: [Card 17]
    cost: 1
    hp: 7
    attacks: [{name: Blast, bolts: 2, damage: 6, hits: all monsters, then_falls: true}]
  Fire Gates:
    aliases: [Card 18]
    cost: 3
    hp: 8
    attacks: [{name: Open, bolts: 3, heal: 10, hits: all allies, only: fire, or_kills: 2}]
  Two-Turn Tyrant:
    aliases: [Card 19]
    cost: 9
    hp: 12
    attacks: [{name: Dominate, bolts: 2, seduces: true}]
    lifespan: 2
