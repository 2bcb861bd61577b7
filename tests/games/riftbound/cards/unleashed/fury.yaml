Arena Kingpin:
  it can give Might at once:
    A: {hand: [Arena Kingpin as it], base: [{might: 1, as: pal}]}
    sequence:
      - do: [A plays it, A activates it on pal, settle]
        expect: {pal: {might: 4}}

Inferna:
  focus passes once it has entered:
    A: {hand: [Inferna as it], base: [{might: 1, as: pal}]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A moves pal to left, A plays it to left]
        expect: {it: {role: attacker, might: 3}, game: {focus: B}}
  it needs a friendly unit there:
    turn: B
    A: {hand: [Inferna as it]}
    B: {base: [{might: 9, as: foe}]}
    sequence:
      - do: [B moves foe to left, B passes]
      - refused: A plays it to left
        because: place
  it has Ambush:
    turn: B
    A: {hand: [Inferna as it], left: [{might: 1, as: pal}]}
    B: {base: [{might: 20, as: foe}]}
    sequence:
      - do: [B moves foe to left, B passes]
      - refused: A plays it
        because: timing
      - do: A plays it to left
        expect: {it: {at: left}}
  it has Assault 2:
    A: {base: [Inferna as it]}
    B: {left: [{might: 20, as: foe}]}
    sequence:
      - do: A moves it to left
        expect: {it: {might: 3}}

Mischievous Marai:
  played to a battlefield it deals 2:
    turn: B
    A: {left: [{might: 1, as: pal}, {card: Mischievous Marai as it, facedown: true}]}
    B: {base: [{might: 5, as: foe}]}
    sequence:
      - do: [B moves foe to left, B passes, A plays it, resolve]
        expect: {foe: {damage: 2}}
  played to base it does not trigger:
    A: {hand: [Mischievous Marai as it]}
    sequence:
      - do: A plays it
        expect: {events: {ability_triggered: 0}}
  it has Hidden:
    A: {hand: [Mischievous Marai as it], left: [{might: 1, as: pal}]}
    sequence:
      - do: A hides it at left
        expect: {it: {facedown: true}}

Prepared Neophyte:
  one spell must take 4 Energy:
    A: {base: [Prepared Neophyte as it], hand: [Back Off, Cleave, Concentrate]}
    sequence:
      - do: [A plays Back Off on it, settle, A plays Cleave on it, settle]
        expect: {it: {might: 1}}
      - do: A plays Concentrate
        expect: {it: {might: 5}}

Revna the Lorekeeper:
  4 Energy spent on a spell readies her:
    A: {base: [{card: Revna the Lorekeeper as it, exhausted: true}], hand: [Concentrate]}
    sequence:
      - do: [A plays Concentrate, settle]
        expect: {it: {exhausted: false}}
  a discounted spell does not:
    A: {xp: 6, base: [{card: Revna the Lorekeeper as it, exhausted: true}], hand: [Concentrate]}
    sequence:
      - do: [A plays Concentrate, settle]
        expect: {it: {exhausted: true}}
  it has Ganking:
    A: {left: [Revna the Lorekeeper as it]}
    sequence:
      - do: A moves it to right
        expect: {it: {at: right}}

Sharkling:
  it has Accelerate:
    A: {hand: [Sharkling as it]}
    sequence:
      - do: A plays it with accelerate
        expect: {it: {exhausted: false}}
  it has Assault 4:
    A: {base: [Sharkling as it]}
    B: {left: [{might: 20, as: foe}]}
    sequence:
      - do: A moves it to left
        expect: {it: {might: 5}}

Smite:
  its victim is banished with no Deathknell:
    A: {hand: [Smite as it], base: [{might: 1, as: scout}]}
    B: {left: [Watchful Sentry as foe]}
    sequence:
      - do: [A moves scout to right, A plays it on foe, settle]
        expect: {foe: {at: banishment}, B: {hand: 0}}
  so is one that dies later in the turn:
    A: {hand: [Smite as it, Vengeance]}
    B: {left: [{might: 5, as: foe}]}
    sequence:
      - do: [A plays it on foe, settle, A plays Vengeance on foe, settle]
        expect: {foe: {at: banishment}}
  the unit's controller may let a save apply first:
    A: {hand: [Smite as it]}
    B: {left: [{might: 3, as: foe}], base: [Zhonya's Hourglass as glass]}
    sequence:
      - choices: [B chooses glass]
        do: [A plays it on foe, settle]
        expect: {foe: {at: base}, glass: {at: trash}}

Towering Pairofant:
  after a death it enters ready:
    A: {hand: [Towering Pairofant as it, Vengeance]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [A plays Vengeance on foe, settle, A plays it]
        expect: {it: {exhausted: false}}
  otherwise it does not:
    A: {hand: [Towering Pairofant as it]}
    sequence:
      - do: A plays it
        expect: {it: {exhausted: true}}
  it has Assault:
    A: {base: [Towering Pairofant as it]}
    B: {left: [{might: 20, as: foe}]}
    sequence:
      - do: A moves it to left
        expect: {it: {might: 7}}

Upstage Comedy:
  repeated it readies two:
    A:
      hand: [Upstage Comedy as it]
      base: [{might: 1, as: one, exhausted: true}, {might: 1, as: two, exhausted: true}]
    sequence:
      - do: [A plays it on one and two with repeat, settle]
        expect: {one: {exhausted: false}, two: {exhausted: false}}

Vault Breaker:
  the unit ganks with Assault 2:
    A: {hand: [Vault Breaker as it], base: [{might: 1, as: scout}]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A moves scout to right, A plays it on scout, resolve]
        expect: {events: {keyword_granted: 1}}
  it attacks across:
    A: {hand: [Vault Breaker as it], right: [{might: 1, as: pal}]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A plays it on pal, settle, A moves pal to left]
        expect: {pal: {might: 3}}

Fresh Beans:
  only a unit played in a showdown draws:
    A: {base: [Fresh Beans as it, {might: 1, as: scout}], hand: [{might: 1, as: pal}, Inferna]}
    sequence:
      - do: A plays pal
        expect: {game: {chain: 0}}
      - choices: [A accepts]
        do: [A moves scout to left, A plays Inferna to left, resolve]
        expect: {A: {hand: 1}, it: {exhausted: true}}

Lord Broadmane:
  the others here get Assault:
    A: {hand: [Lord Broadmane as it], base: [{might: 1, as: pal}]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A moves pal to left, A plays it to left, resolve]
        expect: {pal: {might: 2}, it: {might: 5}}
  it has Ambush:
    turn: B
    A: {hand: [Lord Broadmane as it], left: [{might: 1, as: pal}]}
    B: {base: [{might: 20, as: foe}]}
    sequence:
      - do: [B moves foe to left, B passes]
      - refused: A plays it
        because: timing
      - do: A plays it to left
        expect: {it: {at: left}}

Lotus Trap:
  it doubles a spell's damage:
    A: {hand: [Lotus Trap as it, Hextech Ray]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A plays Hextech Ray on foe, A plays it on foe, settle]
        expect: {foe: {damage: 6}}
  half as much combat damage is lethal:
    A: {hand: [Lotus Trap as it], base: [{might: 4, as: pal}]}
    B: {left: [{might: 4, as: one}, {might: 2, as: two}]}
    sequence:
      - do: [A moves pal to left, A plays it on one, settle]
        expect: {one: {at: trash}, two: {at: trash}}
  two of them quadruple:
    A: {hand: [Lotus Trap as it, Lotus Trap as second, Hextech Ray]}
    B: {left: [{might: 20, as: foe}]}
    sequence:
      - do: [A plays Hextech Ray on foe, A plays it on foe, A plays second on foe, settle]
        expect: {foe: {damage: 12}}
  it doubles Bonus Damage too:
    battlefields: {left: Void Gate}
    A: {hand: [Lotus Trap as it, Hextech Ray]}
    B: {left: [{might: 20, as: foe}]}
    sequence:
      - do: [A plays Hextech Ray on foe, A plays it on foe, settle]
        expect: {foe: {damage: 8}}
  it has Hidden:
    A: {hand: [Lotus Trap as it], left: [{might: 1, as: pal}]}
    sequence:
      - do: A hides it at left
        expect: {it: {facedown: true}}

Monster Harpoon:
  it deals 2:
    A: {hand: [Monster Harpoon as it], base: [{might: 1, as: scout}]}
    B: {left: [{might: 9, as: foe}, {card: Back Off, facedown: true}]}
    sequence:
      - do: [A moves scout to right, A plays it on foe, resolve]
        expect: {foe: {damage: 2}}
  with a facedown card it deals 4:
    A:
      hand: [Monster Harpoon as it]
      right: [{might: 1, as: pal}, {card: Back Off, facedown: true}]
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A plays it on foe, resolve]
        expect: {foe: {damage: 4}}

Right of Conquest:
  it draws 1 more for your battlefield:
    A: {hand: [Right of Conquest as it], left: [{might: 1, as: pal}]}
    B: {right: [{might: 1, as: foe}]}
    sequence:
      - do: [A plays it, settle]
        expect: {A: {hand: 2}}

Scorchclaw:
  at Level 3 it is bigger and ready:
    A: {xp: 3, hand: [Scorchclaw as it]}
    sequence:
      - do: A plays it
        expect: {it: {might: 4, exhausted: false}}
  before that it is neither:
    A: {xp: 2, hand: [Scorchclaw as it]}
    sequence:
      - do: A plays it
        expect: {it: {might: 3, exhausted: true}}
  it has Hunt 2:
    A: {base: [Scorchclaw as it]}
    sequence:
      - do: [A moves it to left, settle]
        expect: {A: {xp: 2}}

Square Up:
  a discard repeats it:
    A: {hand: [Square Up as it, Gust], base: [{might: 1, as: pal}]}
    B: {left: [{might: 20, as: foe}]}
    sequence:
      - do: [A plays it on pal and pal with repeat, settle, A moves pal to left]
        expect: {pal: {might: 9}, Gust: {at: trash}}

Yeti Brawler:
  3 excess damage makes two Gold:
    A: {base: [Yeti Brawler as it]}
    B: {left: [{might: 3, as: foe}]}
    sequence:
      - do: [A moves it to left, settle]
        expect: {A: {gear: 2}}
  2 makes none:
    A: {base: [Yeti Brawler as it]}
    B: {left: [{might: 4, as: foe}]}
    sequence:
      - do: [A moves it to left, settle]
        expect: {A: {gear: 0}}

Blighted Battleaxe:
  an idle wearer is dropped and hurt:
    A: {base: [Blighted Battleaxe as it, {might: 4, as: pal}]}
    sequence:
      - do: [A activates it on pal, settle, A ends the turn, settle]
        expect: {pal: {at: trash}}
  one that conquered keeps it:
    A: {base: [{card: Blighted Battleaxe as it, attached_to: pal}, {might: 4, as: pal}]}
    sequence:
      - do: [A moves pal to left, settle, A ends the turn, settle]
        expect: {it: {attached_to: pal}}

Dancing Grenade:
  it comes back harder each time:
    A: {hand: [Dancing Grenade as it], base: [{might: 9, as: pal}]}
    B: {base: [{might: 9, as: foe}], runes: [calm]}
    sequence:
      - choices: [B accepts, B chooses pal]
        do: [A plays it on foe, resolve]
        expect: {foe: {damage: 2}, it: {at: chain, controller: B}, B: {runes: 0}}
      - choices: [A accepts, A chooses foe]
        do: settle
        expect: {pal: {damage: 3}, foe: {damage: 6}, A: {trash: 1}}
  played again, it leaves the chain before its Repeat:
    A: {hand: [Dancing Grenade as it], base: [Temporal Portal as portal, {might: 9, as: pal}]}
    B: {base: [{might: 9, as: foe}, {might: 9, as: other}]}
    sequence:
      - do: [A activates portal, settle, A plays it on foe then other with repeat]
      - choices: [B accepts, B chooses pal, A declines]
        do: settle
        expect: {foe: {damage: 2}, pal: {damage: 3}, other: {damage: 0}, it: {at: trash}}
  its target's controller may let it go:
    A: {hand: [Dancing Grenade as it]}
    B: {base: [{might: 9, as: foe}]}
    sequence:
      - choices: [B declines]
        do: [A plays it on foe, settle]
        expect: {foe: {damage: 2}, it: {at: trash}}
  a killed unit's controller may still throw it back:
    A: {hand: [Dancing Grenade as it], base: [{might: 3, as: pal}]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - choices: [B accepts, A declines]
        do: [A plays it on foe, settle]
        expect: {foe: {at: trash}, pal: {at: trash}, A: {trash: 2}}
  with nothing left to target it ends in its owner's trash:
    A: {hand: [Dancing Grenade as it]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - choices: [B accepts]
        do: [A plays it on foe, settle]
        expect: {it: {at: trash}, A: {trash: 1}}

Grim Apothecary:
  it takes back a friend from a battlefield:
    A: {hand: [Grim Apothecary as it], left: [{might: 1, as: pal}], base: [{might: 1, as: idler}]}
    sequence:
      - refused: A plays it on idler
        because: target
      - do: [A plays it on pal, settle]
        expect: {pal: {at: hand}}
  it has Ambush:
    turn: B
    A: {hand: [Grim Apothecary as it], left: [{might: 1, as: pal}]}
    B: {base: [{might: 20, as: foe}]}
    sequence:
      - do: [B moves foe to left, B passes]
      - refused: A plays it
        because: timing
      - do: A plays it to left
        expect: {it: {at: left}}

Jhin, Murderous Artist:
  moving adds at once:
    A: {left: [Jhin Murderous Artist as it]}
    sequence:
      - do: A moves it to base
        expect: {A: {energy: 1, power: 1}, game: {chain: 0}}
  it has Deflect:
    turn: B
    A: {left: [Jhin Murderous Artist as it]}
    B: {hand: [Hextech Ray], runes: [fury]}
    sequence:
      - refused: B plays Hextech Ray on it
        because: cost
  it has Ganking:
    A: {left: [Jhin Murderous Artist as it]}
    sequence:
      - do: A moves it to right
        expect: {it: {at: right}}

Katarina, Reckless:
  hiding readies her:
    A: {left: [{card: Katarina Reckless as it, exhausted: true}], hand: [Back Off]}
    sequence:
      - do: [A hides Back Off at left, settle]
        expect: {it: {exhausted: false}}
  only a card from facedown deals 2:
    A: {left: [Katarina Reckless as it, {card: Back Off, facedown: true}], hand: [Cleave]}
    B: {base: [{might: 9, as: foe}]}
    sequence:
      - do: [A plays Cleave on it, settle, A plays Back Off on it, settle]
        expect: {foe: {damage: 2}}

Rengar, Unseen:
  it has Accelerate:
    A: {hand: [Rengar Unseen as it]}
    sequence:
      - do: A plays it with accelerate
        expect: {it: {exhausted: false}}
  it has Assault 2:
    A: {base: [Rengar Unseen as it]}
    B: {left: [{might: 20, as: foe}]}
    sequence:
      - do: A moves it to left
        expect: {it: {might: 6}}
  it has Deflect:
    turn: B
    A: {left: [Rengar Unseen as it]}
    B: {hand: [Hextech Ray], runes: [fury]}
    sequence:
      - refused: B plays Hextech Ray on it
        because: cost
  it has Ganking:
    A: {left: [Rengar Unseen as it]}
    sequence:
      - do: A moves it to right
        expect: {it: {at: right}}

Undying Legion:
  after another card it rises from the trash:
    A: {trash: [Undying Legion as it], hand: [{might: 1, as: pal}], runes: [fury, fury, fury, fury]}
    sequence:
      - refused: A plays it
        because: place
      - do: [A plays pal, A plays it]
        expect: {it: {at: base}, A: {runes: 3, ready_runes: 1}}

Xerath, Freed:
  at a battlefield he deals 3:
    A: {left: [Xerath Freed as it]}
    B: {base: [{might: 9, as: foe}]}
    sequence:
      - do: [A activates it on foe, settle]
        expect: {foe: {damage: 3}}
  in base he cannot:
    A: {base: [Xerath Freed as it]}
    B: {base: [{might: 9, as: foe}]}
    sequence:
      - refused: A activates it on foe
        because: forbidden

Inviolus Vox:
  conquering gives 8 Might:
    A: {base: [Inviolus Vox as it, {might: 1, as: pal}]}
    sequence:
      - choices: [A chooses pal]
        do: [A moves it to left, settle]
        expect: {pal: {might: 9}}

Pyke, Dockside Butcher:
  paying readies him:
    A: {hand: [Pyke Dockside Butcher as it]}
    sequence:
      - do: [A plays it with fury, settle]
        expect: {it: {exhausted: false, might: 4}}
  not paying does not:
    A: {hand: [Pyke Dockside Butcher as it]}
    sequence:
      - do: [A plays it, settle]
        expect: {it: {exhausted: true, might: 2}}
  it has Hidden:
    A: {hand: [Pyke Dockside Butcher as it], left: [{might: 1, as: pal}]}
    sequence:
      - do: A hides it at left
        expect: {it: {facedown: true}}
  it has Ganking:
    A: {left: [Pyke Dockside Butcher as it]}
    sequence:
      - do: A moves it to right
        expect: {it: {at: right}}

Red Brambleback:
  conquer effects here trigger twice, for one point:
    A: {base: [Red Brambleback as it, Voracious Gromp as gromp]}
    sequence:
      - do: [A moves it and gromp to left, settle]
        expect: {A: {xp: 6, points: 1}, events: {ability_triggered: 4}}
  those elsewhere do not:
    A: {right: [Red Brambleback as it], base: [Voracious Gromp as gromp]}
    sequence:
      - do: [A moves gromp to left, settle]
        expect: {A: {xp: 3}}
  it has Accelerate:
    A: {hand: [Red Brambleback as it]}
    sequence:
      - do: A plays it with accelerate
        expect: {it: {exhausted: false}}

Vi, Hotheaded:
  she doubles again and again:
    A: {base: [Vi Hotheaded as it]}
    sequence:
      - do: [A activates it, settle, A activates it, settle]
        expect: {it: {might: 12}}
  it has Deflect:
    turn: B
    A: {left: [Vi Hotheaded as it]}
    B: {hand: [Hextech Ray], runes: [fury]}
    sequence:
      - refused: B plays Hextech Ray on it
        because: cost
