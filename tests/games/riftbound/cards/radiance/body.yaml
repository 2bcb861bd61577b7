Hold 'Em:
  it costs 1 once something was played to a battlefield:
    A:
      hand: [Hold 'Em as hold, Nazuman Ntofo, Pillaged Armory as armory]
      base: [{might: 1, as: pal}]
      runes: [body, body, body]
    sequence:
      - do: A plays Nazuman Ntofo
      - refused: A plays hold on pal
        because: cost
        do: [A plays armory to left, settle, A moves pal to right, A plays hold on pal, resolve]
        expect: {pal: {might: 5}, A: {ready_runes: 0}}

Nazuman Ntofo:
  its wearer defends with 2 more:
    A: {base: [Nazuman Ntofo as ntofo], left: [{might: 1, as: guard}], runes: [calm]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [A activates ntofo on guard, resolve]
        expect: {guard: {might: 1}, A: {runes: 1, ready_runes: 0}}
      - do: [A ends the turn, B moves foe to left]
        expect: {guard: {might: 3}}

Overloaded Traveler:
  only a friendly gear with Deploy at its battlefield counts:
    A:
      left: [Overloaded Traveler as near, Bomb as mine]
      right: [Overloaded Traveler as far]
      base: [Overloaded Traveler as home, Banner of Conquest]
    B: {right: [Bomb as theirs]}
    sequence:
      - expect: {near: {might: 3}, far: {might: 2}, home: {might: 2}}

Pillaged Armory:
  it buffs when played and on a conquer there:
    A: {hand: [Pillaged Armory as armory], base: [{might: 1, as: one}, {might: 1, as: two}]}
    sequence:
      - do: [A plays armory to left on one, resolve, A moves one to right, settle]
        expect: {one: {buffs: 1}, two: {buffs: 0}}
      - choices: A chooses two
        do: [A moves two to left, settle]
        expect: {two: {buffs: 1}}

Raving Witness:
  it draws a Mighty unit and recycles anything else:
    A:
      base: [Raving Witness as one, Raving Witness as two]
      deck: [Vanguard Sergeant as small, Pitiless Stalker as big, blank]
    sequence:
      - do: [A moves one to left, settle, A moves two to left, settle]
        expect: {small: {from_bottom: 1}, big: {at: hand}}

Skystrike Squadron:
  returning a gear takes 2 off:
    A:
      hand: [Skystrike Squadron as birds]
      base: [Titanic Shrine as shrine]
      runes: [body, body, body]
    sequence:
      - refused: A plays birds
        because: cost
        do: A plays birds with shrine
        expect: {shrine: {at: hand}, A: {ready_runes: 0}}
  choosing it costs more:
    A: {hand: [Cleave], runes: [fury]}
    B: {base: [Skystrike Squadron as birds]}
    sequence:
      - do: A plays Cleave on birds
        expect: {A: {runes: 0}}

Sneaky Zeebles:
  a conquer adds Power with no chance to react:
    A: {base: [Sneaky Zeebles as zeebles]}
    sequence:
      - do: [A moves zeebles to left, A passes, B passes]
        expect: {A: {power: 1}, game: {chain: 0}}

Wrath of the Freljord:
  it enters ready and defends with 10:
    A: {hand: [Wrath of the Freljord as wrath]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [A plays wrath, A moves wrath to left, settle, A ends the turn, B moves foe to left]
        expect: {wrath: {might: 10}}

Armored Tusker:
  moving deals its Shield:
    A: {base: [Armored Tusker as tusker]}
    B: {right: [{might: 9, as: foe}]}
    sequence:
      - choices: A chooses foe
        do: [A moves tusker to left, resolve]
        expect: {foe: {damage: 3}}
  it takes combat damage first:
    A: {base: [{might: 2, as: mine}]}
    B: {left: [Armored Tusker, {might: 1, as: small}]}
    sequence:
      - do: [A moves mine to left, settle]
        expect: {small: {at: left}}

Avalanche:
  it hits both bases and no battlefield:
    A: {hand: [Avalanche], base: [{might: 4, as: mine}]}
    B: {base: [{might: 3, as: home}], left: [{might: 1, as: away}]}
    sequence:
      - do: [A plays Avalanche, resolve]
        expect: {mine: {damage: 3}, home: {at: trash}, away: {damage: 0}}

Bloodscent Swarm:
  each conquer this turn takes 2 off:
    A:
      hand: [Bloodscent Swarm as swarm]
      base: [{might: 1, as: one}, {might: 1, as: two}]
      runes: [{card: body, count: 4}]
    sequence:
      - do: [A moves one to left, settle]
      - refused: A plays swarm
        because: cost
        do: [A moves two to right, settle, A plays swarm]
        expect: {A: {ready_runes: 0}}

Elnuk Herd:
  from facedown it gives Might and is recycled:
    A: {hand: [Elnuk Herd as herd], left: [{might: 1, as: pal}]}
    sequence:
      - do: [A hides herd at left, A ends the turn, B ends the turn, A plays herd on pal, resolve]
        expect: {pal: {might: 4}, herd: {from_bottom: 1}}
  from hand it stays, and can choose itself:
    A: {hand: [Elnuk Herd as herd]}
    sequence:
      - do: [A plays herd, resolve]
        expect: {herd: {at: base, might: 8}}

Primordial Roar:
  the Might is locked in as the unit is shown off:
    A: {hand: [Primordial Roar as roar], base: [{might: 3, buffs: 1, as: pal}]}
    B: {base: [{might: 9, as: foe}], hand: [Stupefy]}
    sequence:
      - do: [A plays roar on foe with pal, A passes, B plays Stupefy on pal, settle]
        expect: {pal: {might: 3}, foe: {damage: 4}}
  it still deals damage if the unit has left:
    A: {hand: [Primordial Roar as roar], left: [{might: 3, as: pal}]}
    B: {base: [{might: 9, as: foe}], hand: [Gust]}
    sequence:
      - do: [A plays roar on foe with pal, A passes, B plays Gust on pal, settle]
        expect: {pal: {at: hand}, foe: {damage: 3}}
  a unit in hand has its printed Might:
    A: {hand: [Primordial Roar as roar, Vanguard Sergeant]}
    B: {base: [{might: 9, as: foe}]}
    sequence:
      - do: [A plays roar on foe showing off Vanguard Sergeant, settle]
        expect: {foe: {damage: 4}}
  with nothing shown off it does nothing:
    A: {hand: [Primordial Roar as roar], base: [{might: 3}]}
    B: {base: [{might: 9, as: foe}]}
    sequence:
      - do: [A plays roar on foe, settle]
        expect: {foe: {damage: 0}, roar: {at: trash}}

Stalwart Goatherd:
  it kills a cheap gear, and defends with 4:
    A: {hand: [Stalwart Goatherd as herd], left: [{might: 1}]}
    B:
      base: [Ephemeral Ward as cheap, Dazzling Aurora as dear, {might: 1, as: foe}]
      deck: [blank, blank]
    sequence:
      - refused: A plays herd on dear
        do: [A plays herd to left on cheap, resolve]
        expect: {cheap: {at: trash}}
      - do: [A ends the turn, B moves foe to left]
        expect: {herd: {might: 4}}

Cataclysm:
  the unit attacks, and the opponent can play a unit but no spell:
    A: {hand: [Cataclysm], base: [{might: 3, as: pal}]}
    B: {left: [{might: 1}], hand: [Gust, Evelynn Consuming as evelynn]}
    sequence:
      - refused: A plays Cataclysm on pal to right
        do: [A plays Cataclysm on pal to left, resolve, A passes]
      - refused: B plays Gust on pal
        because: forbidden
        do: B plays evelynn to left
        expect: {pal: {role: attacker}, evelynn: {at: left}}

Graves, Blasting Through:
  he blasts every enemy there, and adds nothing in the combat:
    A: {base: [Graves Blasting Through as graves]}
    B: {left: [{might: 4, as: small}, {might: 5, as: big, stunned: true}]}
    sequence:
      - do: [A moves graves to left, resolve]
        expect: {small: {at: trash}, big: {damage: 4}}
      - do: settle
        expect: {big: {at: left}, graves: {at: base}}

K'Sante, Courageous:
  he defends with 6, and a hold channels a third rune:
    A: {hand: [K'Sante Courageous as ksante]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [A plays ksante with accelerate, A moves ksante to left, settle, A ends the turn]
      - do: B moves foe to left
        expect: {ksante: {might: 6}}
      - do: [settle, B ends the turn, settle]
        expect: {A: {ready_runes: 3}}

Portable Portal:
  a unit there is readied for 1 Power, and can gank:
    A:
      hand: [Portable Portal as portal]
      left: [{might: 1, as: pal, exhausted: true}]
      runes: [body, body]
    sequence:
      - do: [A plays portal to left on pal, resolve, A moves pal to right]
        expect: {pal: {at: right}, A: {runes: 1}}

Staunch Survivor:
  it has 4 Might on either side of a combat:
    A: {base: [Staunch Survivor as mine]}
    B: {left: [Staunch Survivor as theirs]}
    sequence:
      - do: A moves mine to left
        expect: {mine: {might: 4}, theirs: {might: 4}}

Titanic Shrine:
  the unit must be bigger than every other, and the Shrine ready:
    A:
      base: [Titanic Shrine as shrine]
      hand: [Shipyard Skulker, Vanguard Sergeant, Mountain Drake]
    B: {base: [{might: 3}]}
    sequence:
      - do: [A plays Shipyard Skulker, settle]
        expect: {shrine: {exhausted: false}, A: {hand: 2}}
      - do: [A plays Vanguard Sergeant, settle]
        expect: {shrine: {exhausted: true}, A: {hand: 2}}
      - do: [A plays Mountain Drake, settle]
        expect: {A: {hand: 1}}

Evelynn, Consuming:
  she ambushes, and a card from facedown readies her:
    A:
      hand: [Evelynn Consuming as evelynn, Cleave]
      left: [{might: 1, as: pal}, {card: Zhonya's Hourglass, facedown: true}]
    sequence:
      - do: [A plays Cleave on pal, A plays evelynn to left, settle]
        expect: {evelynn: {might: 5, exhausted: true}}
      - do: [A plays Zhonya's Hourglass, settle]
        expect: {evelynn: {might: 6, exhausted: false}}

Jarvan IV, Martial Paragon:
  a gear with Deploy comes in a showdown, and his conquer then channels:
    A:
      base: [Jarvan IV Martial Paragon as jarvan]
      hand: [Banner of Conquest as banner, Seal of Rage]
    sequence:
      - do: A moves jarvan to left
      - refused: A plays Seal of Rage
        because: timing
        do: [A plays banner to left, settle]
        expect: {A: {runes: 1, ready_runes: 0}}
  a gear elsewhere does not count:
    A: {base: [Jarvan IV Martial Paragon as jarvan], right: [Banner of Conquest]}
    sequence:
      - do: [A moves jarvan to left, settle]
        expect: {A: {runes: 0, points: 1}}

Seraphic Wyvern:
  your Channel Phase and your spells each bring one more, exhausted:
    turn: B
    A: {base: [Seraphic Wyvern], hand: [Life from Stone]}
    sequence:
      - do: B ends the turn
        expect: {A: {runes: 3, ready_runes: 2}}
      - do: [A plays Life from Stone, resolve]
        expect: {A: {runes: 5}}
      - do: A ends the turn
        expect: {B: {runes: 2}}
  its rune does not count as one that the spell channeled:
    A: {base: [Seraphic Wyvern], hand: [Catalyst of Aeons], rune_deck: [body]}
    sequence:
      - do: [A plays Catalyst of Aeons, resolve]
        expect: {A: {runes: 1, hand: 1}}
