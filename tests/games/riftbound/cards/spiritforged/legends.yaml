Battle Mistress:
  paying Power makes a Gold, and the kill readies her:
    A: {legend: Battle Mistress as it, hand: [Hextech Ray], runes: [fury]}
    B: {left: [{might: 1, as: foe}]}
    sequence:
      - choices: A accepts
        do: [A plays Hextech Ray on foe, resolve]
        expect: {Gold: {exhausted: true}, it: {exhausted: true}}
      - {do: settle, expect: {it: {exhausted: false}}}

Blade Dancer:
  she readies the chosen unit, and a conquer readies her:
    A: {legend: Blade Dancer as it, hand: [Cleave], base: [{might: 2, as: ally, exhausted: true}]}
    sequence:
      - choices: A accepts for it
        do: [A plays Cleave on ally, resolve]
        expect: {ally: {exhausted: false}, it: {exhausted: true}, game: {chain: [Cleave]}}
      - choices: A accepts for it
        do: [resolve, A moves ally to left, settle]
        expect: {it: {exhausted: false}}

Chem-Baroness:
  holding makes a Gold:
    turn: B
    A: {legend: Chem-Baroness as it, left: [{might: 1}]}
    sequence:
      - choices: A accepts
        do: [B ends the turn, settle]
        expect: {Gold: {exhausted: true}, it: {exhausted: true}}
  at 5 points a Gold gives Energy too:
    A: {legend: Chem-Baroness, base: [Gold], hand: [Poro Snax as snax], points: 5, runes: []}
    sequence:
      - {do: A plays snax paying with Gold, expect: {snax: {at: base}}}
  at 4 it does not:
    A: {legend: Chem-Baroness, base: [Gold], points: 4}
    sequence:
      - {do: A activates Gold, expect: {A: {energy: 0, power: 1}}}

Emperor of the Sands:
  after an Equipment he makes a soldier, which can take it:
    A: {legend: Emperor of the Sands as it, hand: [Doran's Blade as blade]}
    sequence:
      - {refused: A activates it, because: forbidden}
      - choices: A accepts for Sand Soldier
        do: [A plays blade, A activates it, settle]
        expect: {Sand Soldier: {might: 4}}

Fire Below the Mountain:
  its Power plays gear:
    A: {legend: Fire Below the Mountain as it, hand: [Poro Snax], runes: [fury]}
    sequence:
      - {do: A plays Poro Snax paying with it, expect: {A: {runes: 1}}}
  and pays for Equip:
    A:
      legend: Fire Below the Mountain as it
      base: [Doran's Blade as blade, {might: 1, as: ally}]
      runes: []
    sequence:
      - {do: [A activates it, A activates blade on ally, resolve], expect: {ally: {might: 3}}}
  but not for a spell:
    A: {legend: Fire Below the Mountain as it, hand: [Called Shot], runes: []}
    sequence:
      - {do: A activates it}
      - {refused: A plays Called Shot, because: cost}

Glorious Executioner:
  a defense won by two units draws 1:
    turn: B
    A: {legend: Glorious Executioner, left: [{might: 3}, {might: 3}]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - {do: [B moves foe to left, settle], expect: {A: {hand: 1}}}
  a loss does not:
    turn: B
    A: {legend: Glorious Executioner, left: [{might: 1}]}
    B: {base: [{might: 3, as: foe}]}
    sequence:
      - {do: [B moves foe to left, settle], expect: {A: {hand: 0}}}

Grand Duelist:
  Equipment that makes a unit Mighty channels a rune:
    A:
      legend: Grand Duelist as it
      base: [{might: 3, as: ally}, Doran's Blade as blade]
      runes: [body]
    sequence:
      - choices: A accepts
        do: [A activates blade on ally, settle]
        expect: {A: {runes: 1, ready_runes: 0}, it: {exhausted: true}}
  an enemy that grows does not:
    A: {legend: Grand Duelist, hand: [Punch First]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - {do: [A plays Punch First on foe, settle], expect: {events: {ability_triggered: 0}}}

Grandmaster at Arms:
  loose Equipment costs 1:
    A:
      legend: Grandmaster at Arms as it
      base: [{might: 1, as: ally}, Doran's Blade as blade]
      runes: [calm]
    sequence:
      - do: [A activates it on blade and ally, resolve]
        expect: {blade: {attached_to: ally}, A: {ready_runes: 0}}
  worn Equipment moves for free:
    A:
      legend: Grandmaster at Arms as it
      left: [{might: 1, as: ally}]
      base: [{might: 1, as: old}, {card: Doran's Blade, as: blade, attached_to: old}]
      runes: [calm]
    sequence:
      - do: [A activates it on blade and ally, resolve]
        expect: {blade: {attached_to: ally}, A: {ready_runes: 1}}

Mechanized Menace:
  your Mechs defend with 1 more:
    turn: B
    A: {legend: Mechanized Menace, left: [Mech, {might: 1, as: ally}]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - {do: B moves foe to left, expect: {Mech: {might: 4}, ally: {might: 1}}}

Prodigal Explorer:
  a repeated spell chooses twice, before it resolves:
    A: {legend: Prodigal Explorer as it, hand: [Frigid Touch]}
    B: {base: [{might: 9, as: foe}]}
    sequence:
      - do: [A plays Frigid Touch on foe then foe with repeat, A activates it, resolve]
        expect: {A: {hand: 1}}
  a gear's ability does not count, but a unit's does:
    A:
      legend: Prodigal Explorer as it
      base: [Heart of Dark Ice as heart]
      hand: [Cleave, Gem Jammer]
    B: {base: [{might: 9, as: foe}]}
    sequence:
      - {do: [A activates heart on foe, resolve, A plays Cleave on foe, resolve]}
      - {refused: A activates it, because: forbidden}
      - {do: [A plays Gem Jammer on foe, A activates it, resolve], expect: {A: {hand: 1}}}
  an enemy that has since changed sides still counts:
    A: {legend: Prodigal Explorer as it, hand: [Cleave, Possession]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do:
          - A plays Cleave on foe
          - resolve
          - A plays Possession on foe
          - settle
          - A activates it
          - resolve
        expect: {A: {hand: 1}}

Purifier:
  each of your Equipment gives its wearer Assault:
    A:
      legend: Purifier
      base:
        - {might: 1, as: ally}
        - {card: Cloth Armor, count: 2, attached_to: ally}
        - {might: 1, as: bare}
        - Doran's Blade
    B: {left: [{might: 1}]}
    sequence:
      - {do: A moves ally and bare to left, expect: {ally: {might: 3}, bare: {might: 1}}}

Void Burrower:
  one of two revealed cards is played at its cost:
    A:
      legend: Void Burrower as it
      base: [{might: 1, as: ally}]
      deck: [Doran's Blade as blade, Cleave, blank]
      runes: [fury, fury]
    sequence:
      - choices: [A accepts, A chooses blade]
        do: [A moves ally to left, settle]
        expect:
          blade: {at: base}
          Cleave: {from_bottom: 1}
          it: {exhausted: true}
          A: {ready_runes: 0}
