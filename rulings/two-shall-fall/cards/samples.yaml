# No card list is known to us. These are our own inventions, at least one for each trait.
game: two-shall-fall
set: Our samples
cards:
  Sample Soldier: {atk: 2, hp: 4, move: 2}
  Sample Lancer: {atk: 3, hp: 3, move: 2, traits: [armour piercing]}
  Sample Knight: {atk: 2, hp: 5, move: 2, traits: [armoured 2]}
  Sample Raider: {atk: 2, hp: 2, move: 3, traits: [blitz]}
  Sample Stalker: {atk: 2, hp: 3, move: 2, traits: [camouflage]}
  Sample Mage: {atk: 1, hp: 3, move: 2, traits: [caster arcane 2]}
  Sample Guard: {atk: 1, hp: 6, move: 2, traits: [defender]}
  Sample Pikeman: {atk: 3, hp: 4, move: 2, traits: [first strike]}
  Sample Griffin: {atk: 2, hp: 4, move: 3, traits: [flight]}
  Sample Captain: {atk: 1, hp: 4, move: 2, traits: [inspiring 1]}
  Sample Archer: {kind: ranged, atk: 1, hp: 3, move: 2, range: 3, traits: [rapid fire]}
  # The alias files the trait's erratum and its rulings under the trait's own name.
  Sample Troll: {aliases: [Regeneration], atk: 2, hp: 6, move: 2, traits: [regeneration 2]}
  Sample Catapult: {kind: artillery, atk: 4, hp: 3, move: 1, range: 5, traits: [slow]}
  Sample Spark: {range: 3, traits: [spell arcane 1], deals: 2}
  Sample Blessing: {range: 3, traits: [spell divine 1], heals: 2}
  Sample Meteor: {range: 5, traits: [spell arcane 3], deals: 5}
