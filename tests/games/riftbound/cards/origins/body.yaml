Anivia, Primal:
  attacking deals 3 to each enemy there:
    A: {base: [Anivia Primal as anivia, {might: 2, as: ally}]}
    B: {left: [{might: 3, as: small}, {might: 5, as: big}], base: [{might: 2, as: far}]}
    sequence:
      - do: [A moves anivia and ally to left, resolve]
        expect: {small: {at: trash}, big: {damage: 3}, far: {damage: 0}, ally: {damage: 0}}

Arena Bar:
  it buffs only an exhausted friendly unit:
    A: {base: [Arena Bar as bar, {might: 2, as: tired, exhausted: true}, {might: 2, as: fresh}]}
    B: {base: [{might: 2, as: foe, exhausted: true}]}
    sequence:
      - {refused: A activates bar on fresh, because: target}
      - {refused: A activates bar on foe, because: target}
      - do: [A activates bar on tired, resolve]
        expect: {tired: {buffs: 1}, bar: {exhausted: true}}

Bilgewater Bully:
  he has Ganking only while buffed:
    A: {left: [Bilgewater Bully as bully], legend: Blind Monk}
    sequence:
      - {refused: A moves bully to right, because: place}
      - do: [A activates Blind Monk on bully, resolve, A moves bully to right]
        expect: {bully: {at: right}}

Cannon Barrage:
  it hits only enemies in the combat:
    A: {base: [{might: 5, as: raider}, {might: 5, as: home}], hand: [Cleave]}
    B: {left: [{might: 5, as: guard}], hand: [Cannon Barrage]}
    sequence:
      - do: [A moves raider to left, A plays Cleave on raider, A passes]
      - do: [B plays Cannon Barrage, resolve]
        expect: {raider: {damage: 2}, home: {damage: 0}, guard: {damage: 0}}
  a showdown without a combat has nobody to hit:
    A: {base: [{might: 5, as: scout}]}
    B: {hand: [Cannon Barrage]}
    sequence:
      - do: [A moves scout to left, A passes, B plays Cannon Barrage, resolve]
        expect: {scout: {damage: 0}}

Carnivorous Snapvine:
  it trades damage with an enemy at a battlefield:
    A: {hand: [Carnivorous Snapvine as vine]}
    B: {left: [{might: 4, as: foe}], base: [{might: 1, as: safe}]}
    sequence:
      - {refused: A plays vine on safe, because: target}
      - do: [A plays vine on foe, resolve]
        expect: {foe: {at: trash}, vine: {damage: 4}}

Catalyst of Aeons:
  it draws only if it channels fewer than two:
    A:
      hand: [Catalyst of Aeons as one, Catalyst of Aeons as two]
      rune_deck: [{card: body, count: 3}]
    sequence:
      - do: [A plays one, resolve]
        expect: {A: {runes: 2, ready_runes: 0}, events: {card_drawn: 0}}
      - do: [A plays two, resolve]
        expect: {A: {runes: 3}, events: {card_drawn: 1}}

Challenge:
  each deals its Might to the other:
    A: {base: [{might: 5, as: mine}], hand: [Challenge]}
    B: {base: [{might: 3, as: foe}]}
    sequence:
      - do: A moves mine to left
      - {refused: A plays Challenge on foe and mine, because: target}
      - do: [A plays Challenge on mine and foe, resolve]
        expect: {mine: {damage: 3}, foe: {at: trash}}
  with one of them gone neither is hurt:
    A: {base: [{might: 5, as: mine}], hand: [Challenge]}
    B: {base: [{might: 3, as: foe}], hand: [Retreat]}
    sequence:
      - do: [A plays Challenge on mine and foe, A passes, B plays Retreat on foe, settle]
        expect: {events: {damage_dealt: 0}}

Cithria of Cloudfield:
  another unit of yours buffs her, even a token:
    A: {hand: [Cithria of Cloudfield as cithria], legend: Herald of the Arcane}
    B: {hand: [Petty Officer]}
    sequence:
      - do: [A plays cithria, A ends the turn, B plays Petty Officer, B ends the turn]
        expect: {cithria: {buffs: 0}}
      - do: [A activates Herald of the Arcane, settle]
        expect: {cithria: {buffs: 1}}

Confront:
  your units enter ready for the turn, and it draws:
    A:
      base: [{might: 1, as: scout}]
      hand: [Confront, Petty Officer as one, Zephyr Sage as two, Pakaa Cub as late]
    sequence:
      - do: [A moves scout to left, A plays Confront, settle]
        expect: {A: {hand: 4}}
      - do: [A plays one, A plays two]
        expect: {one: {exhausted: false}, two: {exhausted: false}}
      - do: [A ends the turn, B ends the turn, A plays late]
        expect: {late: {exhausted: true}}

Crackshot Corsair:
  attacking deals 1 to an enemy there:
    A: {base: [Crackshot Corsair as corsair]}
    B: {left: [{might: 2, as: guard}], base: [{might: 2, as: far}]}
    sequence:
      - do: [A moves corsair to left, resolve]
        expect: {guard: {damage: 1}, far: {damage: 0}}
  defending does not:
    A: {base: [{might: 2, as: raider}]}
    B: {left: [Crackshot Corsair]}
    sequence:
      - do: A moves raider to left
        expect: {game: {chain: 0, combat: left}}

Dazzling Aurora:
  the first unit is played free and the cards above it are recycled:
    A:
      base: [Dazzling Aurora]
      runes: []
      deck: [Cleave, Yasuo Remorseful as yasuo, Shipyard Skulker as next, blank]
    sequence:
      - do: [A ends the turn, settle]
        expect: {yasuo: {at: base}, Cleave: {from_bottom: 1}, next: {from_bottom: 3}}
      - do: B ends the turn
        expect: {A: {units: 1}, game: {turn: A, chain: 0}}
  a unit that cannot be played stays banished:
    A: {base: [Dazzling Aurora], deck: [Cruel Patron, Shipyard Skulker]}
    sequence:
      - do: [A ends the turn, settle]
        expect: {Cruel Patron: {at: banishment}, Shipyard Skulker: {at: deck}}
  a deck with no unit loses nothing:
    A: {base: [Dazzling Aurora], deck: [Cleave, Gust]}
    sequence:
      - do: [A ends the turn, settle]
        expect: {A: {deck: 2, banishment: 0}, events: {burned_out: 0}}

Deadbloom Predator:
  it can be played straight into an attack:
    A: {hand: [Deadbloom Predator as predator]}
    B: {left: [{might: 2, as: guard}]}
    sequence:
      - {refused: A plays predator to right, because: place}
      - do: A plays predator to left
        expect: {predator: {at: left, role: attacker}}
  an opponent pays 1 Power to choose it:
    A: {hand: [Cleave], runes: [fury, fury]}
    B: {base: [Deadbloom Predator as predator]}
    sequence:
      - do: A plays Cleave on predator
        expect: {A: {runes: 1}}

Doran's Blade:
  it equips for 1 Body Power and adds 2 Might:
    A: {base: [Doran's Blade as blade], left: [{might: 2, as: mine}], runes: [body, fury]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - {refused: A activates blade on foe, because: target}
      - do: [A activates blade on mine, settle]
        expect: {blade: {attached_to: mine, at: left}, mine: {might: 4}, body: {at: deck}}

Dune Drake:
  a ready enemy gives it 2 Might for the turn:
    A: {base: [Dune Drake as drake]}
    B: {left: [{might: 1}]}
    sequence:
      - do: [A moves drake to left, settle]
        expect: {drake: {might: 7}}
      - do: A ends the turn
        expect: {drake: {might: 5}}
  it triggers but gains nothing against exhausted enemies:
    A: {base: [Dune Drake as drake]}
    B: {left: [{might: 1, exhausted: true}], base: [{might: 1}]}
    sequence:
      - do: A moves drake to left
        expect: {game: {chain: [drake]}}
      - do: resolve
        expect: {drake: {might: 5}}

First Mate:
  playing him readies another unit:
    A: {hand: [First Mate as mate], base: [{might: 2, as: tired, exhausted: true}]}
    sequence:
      - {refused: A plays mate on mate, because: target}
      - do: [A plays mate on tired, resolve]
        expect: {tired: {exhausted: false}, mate: {exhausted: true}}

Flurry of Blades:
  it hits both sides at battlefields, in answer to a spell:
    A:
      hand: [Flurry of Blades, Progress Day]
      left: [{might: 2, as: mine}]
      base: [{might: 2, as: home}]
    B: {right: [{might: 1, as: foe}]}
    sequence:
      - do: [A plays Progress Day, A plays Flurry of Blades, resolve]
        expect: {mine: {damage: 1}, home: {damage: 0}, foe: {at: trash}}

Garen, Rugged:
  he has Assault 2 and Shield 2:
    A: {base: [Garen Rugged as attacker]}
    B: {left: [Garen Rugged as defender]}
    sequence:
      - do: A moves attacker to left
        expect: {attacker: {might: 7}, defender: {might: 7}}

Gentlemen's Duel:
  the friend fights with its 3 extra Might:
    A: {hand: [Gentlemen's Duel], base: [{might: 2, as: grunt}]}
    B: {base: [{might: 4, as: foe}]}
    sequence:
      - do: [A moves grunt to left, A plays Gentlemen's Duel on grunt and foe, resolve]
        expect: {grunt: {might: 5, damage: 4}, foe: {at: trash}}

Herald of Scales:
  your Dragons cost 2 less, and other units do not:
    A:
      base: [Herald of Scales]
      hand: [Blazing Scorcher, Petty Officer]
      runes: [{card: fury, count: 3}]
    sequence:
      - {refused: A plays Petty Officer, because: cost}
      - do: A plays Blazing Scorcher
        expect: {A: {ready_runes: 0}}
  several stop at 1 Energy:
    A:
      base: [{card: Herald of Scales, count: 3}]
      hand: [Blazing Scorcher]
      runes: [{card: fury, count: 3}]
    sequence:
      - do: A plays Blazing Scorcher
        expect: {A: {ready_runes: 2}}

Kinkou Monk:
  he buffs two others:
    A: {hand: [Kinkou Monk as monk], base: [{might: 1, as: one}], left: [{might: 1, as: two}]}
    sequence:
      - do: [A plays monk on one and two, settle]
        expect: {one: {buffs: 1}, two: {buffs: 1}, monk: {buffs: 0}}
  or just one:
    A: {hand: [Kinkou Monk as monk], base: [{might: 1, as: one}]}
    sequence:
      - do: [A plays monk on one, settle]
        expect: {one: {buffs: 1}}

Kraken Hunter:
  each buff spent saves a Power:
    A:
      hand: [Kraken Hunter as hunter]
      base: [{might: 2, as: one, buffs: 1}, {might: 2, as: two, buffs: 1}]
      runes: [{card: fury, count: 3}]
    sequence:
      - {refused: A plays hunter with one, because: cost}
      - do: A plays hunter with one and two
        expect: {one: {buffs: 0}, two: {buffs: 0}, A: {runes: 3, ready_runes: 0}}
  three buffs from one unit also pay the Power of Accelerate:
    A:
      hand: [Kraken Hunter as hunter]
      base: [{card: Lee Sin Ascetic, as: lee, buffs: 4}]
      runes: [{card: fury, count: 4}]
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - choices: [A chooses 3]
        do: A plays hunter with accelerate and lee
        expect: {lee: {buffs: 1}, hunter: {exhausted: false}}
      - do: A moves hunter to left
        expect: {hunter: {might: 6}}

Lee Sin, Centered:
  other buffed friends have more Might at his battlefield, but not in base:
    A:
      hand: [Lee Sin Centered as lee]
      base: [{might: 2, as: buffed, buffs: 1}, {might: 2, as: plain}]
    sequence:
      - do: A plays lee with accelerate
        expect: {buffed: {might: 3}}
      - do: A moves lee and buffed and plain to left
        expect: {buffed: {might: 5}, plain: {might: 2}, lee: {might: 6}}

Miss Fortune, Captain:
  only her first move of a turn readies something else:
    A:
      hand: [Miss Fortune Captain as captain, Wallop]
      base: [{might: 2, as: tired, exhausted: true}]
      legend: {card: Blind Monk, exhausted: true}
    sequence:
      - choices: [A chooses Blind Monk]
        do: [A plays captain with accelerate, A moves captain to left, settle]
        expect: {Blind Monk: {exhausted: false}, captain: {exhausted: true}}
      - do: [A plays Wallop on captain, resolve, A moves captain to right]
        expect: {game: {chain: 0}, tired: {exhausted: true}}

Mistfall:
  buffing a friendly unit lets you pay to ready it:
    A: {base: [Mistfall, {might: 2, as: tired, exhausted: true}], legend: Blind Monk, runes: [body]}
    sequence:
      - choices: [A accepts]
        do: [A activates Blind Monk on tired, settle]
        expect: {tired: {exhausted: false}, Mistfall: {exhausted: true}, A: {runes: 0}}
  a unit that already has a buff is not buffed:
    A: {base: [Mistfall, {might: 2, as: tired, exhausted: true, buffs: 1}], legend: Blind Monk}
    sequence:
      - do: [A activates Blind Monk on tired, resolve]
        expect: {game: {chain: 0}, tired: {exhausted: true}}

Mobilize:
  it channels a rune exhausted, or draws if there is none:
    A: {hand: [Mobilize as one, Mobilize as two], rune_deck: [body]}
    sequence:
      - do: [A plays one, resolve]
        expect: {A: {runes: 1, ready_runes: 0, hand: 1}}
      - do: [A plays two, resolve]
        expect: {A: {runes: 1, hand: 1}, events: {card_drawn: 1}}

Overt Operation:
  the units whose buffs are spent ready, and then all are buffed:
    A:
      hand: [Overt Operation]
      base: [{might: 2, as: one, buffs: 1}, {might: 2, as: two, buffs: 1}, {might: 2, as: plain}]
    sequence:
      - choices: [A chooses one]
        do: [A moves one and two and plain to left, A plays Overt Operation, resolve]
        expect:
          one: {exhausted: false, buffs: 1}
          two: {exhausted: true, buffs: 1}
          plain: {exhausted: true, buffs: 1}

Pakaa Cub:
  it can be hidden, and played there later:
    A: {hand: [Pakaa Cub as cub], left: [{might: 2, as: guard}]}
    sequence:
      - do: [A hides cub at left, A ends the turn, B ends the turn, A plays cub]
        expect: {cub: {at: left, facedown: false}}

Pirate's Haven:
  a friendly unit that you ready gets Might, in the Awaken Phase too:
    turn: B
    A:
      base: [Pirate's Haven, {might: 2, as: tired, exhausted: true}, {might: 2, as: fresh}]
      hand: [Wallop]
    sequence:
      - do: [B ends the turn, settle]
        expect: {tired: {might: 3}, fresh: {might: 2}}
      - do: [A moves fresh to left, A plays Wallop on fresh, settle]
        expect: {fresh: {might: 3}}
  a unit that the opponent readies gets nothing:
    A: {hand: [Wallop]}
    B: {base: [Pirate's Haven, {might: 2, as: foe, exhausted: true}]}
    sequence:
      - do: [A plays Wallop on foe, settle]
        expect: {foe: {might: 2, exhausted: false}}

Pit Rookie:
  the buff can go only to another friendly unit:
    A: {hand: [Pit Rookie as rookie], base: [{might: 1, as: friend}]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [A plays rookie, settle]
        expect: {friend: {buffs: 1, might: 2}, rookie: {buffs: 0}, foe: {buffs: 0}}

Primal Strength:
  it gives 7 Might for the turn:
    A: {hand: [Primal Strength], base: [{might: 2, as: grunt}]}
    sequence:
      - do: [A moves grunt to left, A plays Primal Strength on grunt, settle]
        expect: {grunt: {might: 9}}
      - do: A ends the turn
        expect: {grunt: {might: 2}}

Qiyana, Victorious:
  conquering may draw:
    A: {base: [Qiyana Victorious as qiyana]}
    sequence:
      - choices: [A chooses draw]
        do: [A moves qiyana to left, settle]
        expect: {A: {hand: 1, runes: 0}}
  or it may channel:
    A: {base: [Qiyana Victorious as qiyana]}
    sequence:
      - choices: [A chooses channel]
        do: [A moves qiyana to left, settle]
        expect: {A: {hand: 0, runes: 1, ready_runes: 0}}
  she has Deflect:
    A: {hand: [Cleave], runes: [fury]}
    B: {base: [Qiyana Victorious as qiyana]}
    sequence:
      - do: A plays Cleave on qiyana
        expect: {A: {runes: 0}}

Sabotage:
  a card that is not a unit goes under its owner's deck:
    A: {hand: [Sabotage]}
    B: {hand: [Shipyard Skulker, Iron Ballista]}
    sequence:
      - do: [A plays Sabotage, settle]
        expect:
          Iron Ballista: {from_bottom: 1}
          B: {hand: 1, deck: 21}
          events: {card_revealed: 2}
  a gear that is also a unit stays in hand:
    A: {hand: [Sabotage]}
    B: {hand: [Patched Porobot]}
    sequence:
      - do: [A plays Sabotage, settle]
        expect: {Patched Porobot: {at: hand}}

Seal of Strength:
  it adds Body Power while you pay:
    A: {base: [Seal of Strength as seal], hand: [Spoils of War], runes: [{card: fury, count: 6}]}
    sequence:
      - {refused: A plays Spoils of War, because: cost}
      - do: A plays Spoils of War paying with seal
        expect: {seal: {exhausted: true}, A: {runes: 6}}

Sett, Brawler:
  he is buffed when played and spends it for 4 Might:
    A: {hand: [Sett Brawler as sett]}
    sequence:
      - do: [A plays sett, settle]
        expect: {sett: {buffs: 1, might: 5}}
      - do: [A activates sett, settle]
        expect: {sett: {buffs: 0, might: 8}}
      - {refused: A activates sett, because: cost}
      - do: A ends the turn
        expect: {sett: {might: 4}}
  he is buffed only by a conquer that he is at:
    A: {base: [Sett Brawler as sett, {might: 1, as: other}]}
    sequence:
      - do: [A moves other to right, settle]
        expect: {sett: {buffs: 0}}
      - do: [A moves sett to left, settle]
        expect: {sett: {buffs: 1}}

Spoils of War:
  it costs 2 less once an enemy unit has died this turn:
    A:
      hand: [Spoils of War, Incinerate, Cleave]
      base: [{might: 1, as: mine}]
      runes: [{card: body, count: 5}]
    B: {left: [{might: 2, as: foe}]}
    sequence:
      - do: A plays Incinerate on foe
      - {refused: A plays Spoils of War, because: cost}
      - do: [resolve, A plays Cleave on mine, A plays Spoils of War, resolve]
        expect: {A: {hand: 2, ready_runes: 0}}
  a friendly death earns nothing:
    A:
      hand: [Spoils of War, Incinerate]
      left: [{might: 1, as: mine}]
      runes: [{card: body, count: 5}]
    sequence:
      - do: [A plays Incinerate on mine, resolve]
        expect: {mine: {at: trash}}
      - {refused: A plays Spoils of War, because: cost}

Stormclaw Ursine:
  playing it channels a rune exhausted:
    A: {hand: [Stormclaw Ursine]}
    sequence:
      - do: [A plays Stormclaw Ursine, resolve]
        expect: {A: {runes: 1, ready_runes: 0}}
  it takes combat damage first:
    A: {base: [{might: 2, as: grunt}]}
    B: {left: [Stormclaw Ursine, {might: 1, as: ward}]}
    sequence:
      - do: [A moves grunt to left, settle]
        expect: {ward: {at: left}}

Udyr, Wildman:
  each mode works once a turn and costs his buff:
    A:
      left: [{card: Udyr Wildman, as: udyr, buffs: 1, exhausted: true}]
      hand: [Pit Rookie as one, Pit Rookie as two, Pit Rookie as three, Pit Rookie as four]
    B: {right: [{might: 3, as: foe}], base: [{might: 3, as: home}]}
    sequence:
      - {refused: A activates udyr on home with damage, because: target}
      - do: [A activates udyr on foe with damage, settle]
        expect: {foe: {damage: 2}, udyr: {buffs: 0}}
      - {refused: A activates udyr with ready, because: cost}
      - do: [A plays one on udyr, settle]
      - {refused: A activates udyr on foe with damage, because: choice}
      - do: [A activates udyr on foe with stun, settle, A plays two on udyr, settle]
        expect: {foe: {stunned: true}}
      - do: [A activates udyr with ready, settle, A plays three on udyr, settle]
        expect: {udyr: {exhausted: false}}
      - {refused: A moves udyr to right, because: place}
      - do: [A activates udyr with ganking, settle, A plays four on udyr, settle]
      - {refused: A activates udyr, because: choice}
      - do: [A moves udyr to right, settle]
        expect: {udyr: {at: right, buffs: 1}}
  a mode comes back next turn, and each copy counts its own:
    A:
      base: [{card: Udyr Wildman, as: udyr, buffs: 1}, {card: Udyr Wildman, as: twin, buffs: 1}]
      hand: [Pit Rookie]
    B: {right: [{might: 9, as: foe}]}
    sequence:
      - do: [A activates udyr on foe with damage, settle]
      - do: [A activates twin on foe with damage, settle]
        expect: {foe: {damage: 4}}
      - do: [A plays Pit Rookie on udyr, settle, A ends the turn, B ends the turn]
      - do: [A activates udyr on foe with damage, settle]
        expect: {foe: {damage: 2}}

Unyielding Spirit:
  it stops spells and abilities for the turn but not units:
    A:
      base: [Iron Ballista, {might: 3, as: mine}]
      hand: [Hextech Ray, Challenge]
    B: {left: [{might: 9, as: foe}], hand: [Unyielding Spirit, Void Seeker]}
    sequence:
      - do: [A plays Hextech Ray on foe, A passes, B plays Unyielding Spirit, settle]
      - do: [A activates Iron Ballista on foe, settle]
        expect: {foe: {damage: 0}}
      - do: [A plays Challenge on mine and foe, settle]
        expect: {foe: {damage: 3}, mine: {at: trash}}
      - do: [A ends the turn, B plays Void Seeker on foe, settle]
        expect: {foe: {damage: 4}}

Volibear, Imposing:
  a move to the other battlefield draws once, and one to base does not:
    A: {base: [{might: 1, as: one}, {might: 1, as: two}], right: [{might: 1, as: back}]}
    B: {left: [Volibear Imposing]}
    sequence:
      - do: [A moves one and two to right, settle]
        expect: {B: {hand: 1}}
      - do: [A moves back to base, settle]
        expect: {B: {hand: 1}}
  a move to his own draws nothing, and meets Shield and Tank:
    A: {base: [{might: 3, as: grunt}]}
    B: {left: [Volibear Imposing as volibear, {might: 1, as: ward}]}
    sequence:
      - do: A moves grunt to left
        expect: {volibear: {might: 13}}
      - do: settle
        expect: {ward: {at: left}, B: {hand: 0}}

Wallop:
  a buff pays for readying a unit in a showdown:
    A: {hand: [Wallop], base: [{might: 2, as: grunt, buffs: 1}], runes: []}
    sequence:
      - do: A moves grunt to left
      - {refused: A plays Wallop on grunt, because: cost}
      - do: [A plays Wallop on grunt with buff, resolve]
        expect: {grunt: {exhausted: false, buffs: 0}}

Warwick, Hunter:
  he enters ready, and attacking kills the damaged enemies there:
    A: {hand: [Warwick Hunter as warwick]}
    B:
      left: [{might: 9, as: hurt, damage: 1}, {might: 2, as: whole}]
      base: [{might: 9, as: far, damage: 1}]
    sequence:
      - do: [A plays warwick, A moves warwick to left, resolve]
        expect: {hurt: {at: trash}, whole: {at: left}, far: {at: base}}

Wildclaw Shaman:
  spending a buff buffs and readies her:
    A: {hand: [Wildclaw Shaman as shaman], base: [{might: 2, as: donor, buffs: 1}]}
    sequence:
      - choices: [A accepts]
        do: [A plays shaman, settle]
        expect: {shaman: {buffs: 1, exhausted: false}, donor: {buffs: 0}}
  with no buff to spend nothing happens:
    A: {hand: [Wildclaw Shaman as shaman]}
    sequence:
      - do: [A plays shaman, settle]
        expect: {shaman: {buffs: 0, exhausted: true}}

Yi, Honed:
  he enters ready, with Ganking:
    A: {hand: [Yi Honed as yi], left: [{might: 1, as: guard}]}
    sequence:
      - do: [A plays yi to left, A moves yi to right]
        expect: {yi: {at: right}}
