Altar of Memories:
  a card goes back on top:
    A:
      base: [Altar of Memories as it, {might: 1, as: ally}]
      hand: [Vengeance, Cleave]
      deck: [Gust, blank]
    sequence:
      - choices: [A accepts, A chooses Cleave, A chooses top]
        do: [A plays Vengeance on ally, settle]
        expect: {Gust: {at: hand}, Cleave: {from_bottom: 2}, it: {exhausted: true}}
  or on the bottom, which is not recycling:
    A:
      base: [Altar of Memories as it, {might: 1, as: ally}]
      hand: [Vengeance]
      deck: [Gust, blank]
    sequence:
      - choices: [A accepts, A chooses bottom]
        do: [A plays Vengeance on ally, settle]
        expect: {Gust: {from_bottom: 1}, events: {card_recycled: 0}}

Azir, Sovereign:
  Accelerate has it enter ready:
    A: {hand: [Azir Sovereign as it]}
    sequence:
      - {do: [A plays it with accelerate], expect: {it: {exhausted: false}}}
  tokens join his attack:
    A:
      base: [Azir Sovereign as it, {card: Mech, exhausted: true}, {might: 1, as: ally}]
      right: [Recruit]
    B: {left: [{might: 1}]}
    sequence:
      - choices: [A accepts, A chooses Mech and Recruit]
        do: [A moves it to left, resolve]
        expect: {Mech: {role: attacker}, Recruit: {at: left}}
  sent home first, he moves nobody:
    A: {base: [Azir Sovereign as it], right: [Recruit]}
    B: {left: [Overzealous Fan]}
    sequence:
      - choices: [A accepts, A chooses Recruit, B accepts]
        do: [A moves it to left, settle]
        expect: {it: {at: base}, Recruit: {at: right}}

B.F. Sword:
  Equip takes its cost and adds 3 Might:
    A: {base: [B.F. Sword as it, {might: 2, as: ally}], runes: [order]}
    sequence:
      - do: [A activates it on ally, resolve]
        expect: {it: {attached_to: ally}, ally: {might: 5}, A: {runes: 0, ready_runes: 0}}

Blade of the Ruined King:
  Equip kills another unit as a cost:
    A: {base: [Blade of the Ruined King as it, {might: 2, as: ally}, {might: 1, as: victim}]}
    sequence:
      - {do: A activates it on ally, expect: {victim: {at: trash}}}
      - {do: resolve, expect: {ally: {might: 6}}}

Blood Money:
  an enemy is worth one Gold:
    A: {hand: [Blood Money], base: [{might: 3, as: ally}]}
    B: {left: [{might: 2, as: foe}]}
    sequence:
      - {do: A moves ally to left}
      - {refused: A plays Blood Money on ally, because: target}
      - {do: [A plays Blood Money on foe, resolve], expect: {foe: {at: trash}, A: {gear: 1}}}
  a friend is worth two:
    A: {hand: [Blood Money], left: [{might: 2, as: ally}]}
    sequence:
      - {do: [A plays Blood Money on ally, resolve], expect: {A: {gear: 2}}}
  a target that has grown is worth none:
    A: {hand: [Blood Money]}
    B: {hand: [Discipline], left: [{might: 2, as: foe}]}
    sequence:
      - do: [A plays Blood Money on foe, A passes, B plays Discipline on foe, settle]
        expect: {foe: {at: left}, A: {gear: 0}}
  one that is saved still pays:
    A: {hand: [Blood Money]}
    B: {base: [Zhonya's Hourglass], left: [{might: 2, as: foe}]}
    sequence:
      - {do: [A plays Blood Money on foe, settle], expect: {foe: {at: base}, A: {gear: 1}}}

Bonds of Strength:
  two units get 1 for each execution:
    A: {hand: [Bonds of Strength, Cleave], base: [{might: 1, as: one}, {might: 1, as: two}]}
    sequence:
      - {refused: A plays Bonds of Strength on one, because: target}
      - do:
          - A plays Cleave on one
          - A plays Bonds of Strength on one and two then one and two with repeat
          - resolve
        expect: {one: {might: 3}, two: {might: 3}}

Corina Veraza:
  Accelerate has it enter ready:
    A: {hand: [Corina Veraza as it]}
    sequence:
      - {do: [A plays it with accelerate], expect: {it: {exhausted: false}}}
  three Recruits join her at a battlefield:
    A: {base: [Corina Veraza as it]}
    sequence:
      - {do: [A moves it to left, resolve], expect: {A: {units: 4}, new Recruit: {at: left}}}
  none in base:
    A: {left: [Corina Veraza as it]}
    sequence:
      - {do: A moves it to base, expect: {game: {chain: 0}}}

Deathgrip:
  one unit's Might goes to another:
    A: {hand: [Deathgrip, Cleave], base: [{might: 3, buffs: 1, as: victim}, {might: 1, as: ally}]}
    sequence:
      - do: [A plays Cleave on ally, A plays Deathgrip on victim and ally, resolve]
        expect: {victim: {at: trash}, ally: {might: 5}, A: {hand: 1}}
  a saved unit gives nothing, but you still draw:
    A: {hand: [Deathgrip], base: [{might: 3, as: victim}, {might: 1, as: ally}, Zhonya's Hourglass]}
    sequence:
      - do: [A plays Deathgrip on victim and ally, resolve]
        expect: {ally: {might: 1}, A: {hand: 1}}

Drag Under:
  from hand it costs 5 and kills:
    A: {hand: [Drag Under], base: [{might: 1, as: ally}], runes: [{card: order, count: 6}]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A moves ally to left, A plays Drag Under on foe, resolve]
        expect: {foe: {at: trash}, A: {ready_runes: 1}}
  from the deck it costs 3:
    A:
      legend: Void Burrower as mine
      deck: [Drag Under as it, blank, blank]
      base: [{might: 1, as: ally}]
      runes: [{card: order, count: 3}]
    B: {right: [{might: 9, as: foe}]}
    sequence:
      - choices: [A accepts for mine, A chooses it, A chooses foe]
        do: [A moves ally to left, settle]
        expect: {foe: {at: trash}}

Eminent Benefactor:
  holding makes two Gold:
    turn: B
    A: {left: [Eminent Benefactor]}
    sequence:
      - {do: [B ends the turn, settle], expect: {A: {gear: 2}, new Gold: {exhausted: true}}}

Eye of the Herald:
  Equip takes its cost and adds 0 Might:
    A: {base: [Eye of the Herald as it, {might: 2, as: ally}], runes: [order]}
    sequence:
      - do: [A activates it on ally, resolve]
        expect: {it: {attached_to: ally}, ally: {might: 2}, A: {runes: 0, ready_runes: 0}}
  a Recruit joins the wearer's attack:
    A: {base: [{might: 2, as: ally}, {card: Eye of the Herald, as: it, attached_to: ally}]}
    B: {left: [{might: 5}]}
    sequence:
      - {do: [A moves ally to left, resolve], expect: {Recruit: {at: left, role: attacker}}}

Fiora, Worthy:
  Assault can make a unit Mighty:
    A: {base: [Fiora Worthy, Laurent Duelist as ally], runes: [order]}
    B: {left: [{might: 1}]}
    sequence:
      - choices: A accepts
        do: [A moves ally to left, resolve]
        expect: {ally: {exhausted: false}, A: {runes: 0}}
  one that is played Mighty, or already is, does not become so:
    A: {base: [Fiora Worthy], hand: [Mega-Mech as big, Punch First]}
    sequence:
      - do: [A plays big, A plays Punch First on big, settle]
        expect: {events: {ability_triggered: 0}}

Glasc Mixologist:
  a cheap unit takes its place:
    A:
      left: [Glasc Mixologist as it]
      hand: [Vengeance]
      trash: [Shipyard Skulker as dead, Mega-Mech]
    sequence:
      - choices: [A accepts for it, A chooses left]
        do: [A plays Vengeance on it, settle]
        expect: {dead: {at: left}, left: {controller: A}}
  it can take one that died with it:
    A: {left: [Glasc Mixologist as it, Shipyard Skulker as dead]}
    B: {base: [{might: 9, as: foe}]}
    turn: B
    sequence:
      - choices: [A accepts for it, A chooses base]
        do: [B moves foe to left, settle]
        expect: {dead: {at: base}, it: {at: trash}}

Guards!:
  it can be hidden:
    A: {hand: [Guards! as it], left: [{might: 1}]}
    sequence:
      - {do: A hides it at left, expect: {it: {facedown: true}}}
  from facedown the soldier arrives there, and Order readies it:
    A: {left: [{might: 1}, {card: Guards!, as: it, facedown: true}], runes: [order]}
    sequence:
      - choices: A accepts
        do: [A plays it, settle]
        expect: {Sand Soldier: {at: left, exhausted: false}, A: {runes: 0}}
  unpaid it stays exhausted:
    A: {hand: [Guards! as it]}
    sequence:
      - {choices: A declines, do: [A plays it, settle], expect: {Sand Soldier: {exhausted: true}}}

Honest Broker:
  it leaves a Gold:
    A: {left: [Honest Broker as it], hand: [Vengeance]}
    sequence:
      - {do: [A plays Vengeance on it, settle], expect: {Gold: {exhausted: true, at: base}}}

Laurent Duelist:
  Assault adds 2 as it attacks:
    A: {base: [Laurent Duelist as it]}
    B: {left: [{might: 9}]}
    sequence:
      - {do: A moves it to left, expect: {it: {might: 5}}}

Rally the Troops:
  each unit played this turn is buffed, tokens too:
    A:
      hand: [Rally the Troops, Shipyard Skulker as one, Sprite Call]
      base: [{might: 1, as: ally}]
    sequence:
      - {do: [A moves ally to left, A plays Rally the Troops, settle], expect: {A: {hand: 3}}}
      - do: [A plays one, settle, A plays Sprite Call to base, settle]
        expect: {one: {buffs: 1}, Sprite: {buffs: 1}, ally: {buffs: 0}}

Rek'Sai, Swarm Queen:
  a revealed unit is paid for and may join her:
    A:
      base: [Rek'Sai Swarm Queen as it]
      deck: [Shipyard Skulker as found, Cleave, blank]
      runes: [fury, fury, fury]
    B: {left: [{might: 1}]}
    sequence:
      - choices: [A accepts, A chooses found, A chooses left]
        do: [A moves it to left, resolve]
        expect: {found: {role: attacker}, Cleave: {from_bottom: 1}, A: {ready_runes: 0}}
  it may go to base instead:
    A: {base: [Rek'Sai Swarm Queen as it], deck: [Shipyard Skulker as found, Cleave, blank]}
    B: {left: [{might: 1}]}
    sequence:
      - choices: [A accepts, A chooses found, A chooses base]
        do: [A moves it to left, resolve]
        expect: {found: {at: base}}

Renata Glasc, Industrialist:
  your tokens enter ready, even Gold:
    A: {base: [Renata Glasc Industrialist], hand: [Trove Golem as golem, Desert's Call]}
    sequence:
      - do: [A plays golem, settle, A plays Desert's Call, settle]
        expect:
          new Gold: {exhausted: false}
          Sand Soldier: {exhausted: false}
          golem: {exhausted: true}

Royal Guard:
  the soldier joins it:
    A: {hand: [Royal Guard as it], left: [{might: 1}]}
    sequence:
      - {do: [A plays it to left, resolve], expect: {Sand Soldier: {at: left}}}
  there is no soldier if it has gone:
    A: {hand: [Royal Guard as it], left: [{might: 1}]}
    B: {hand: [Gust]}
    sequence:
      - {do: [A plays it to left, A passes, B plays Gust on it, settle], expect: {A: {units: 1}}}

Sacred Shears:
  Equip takes its cost and adds 1 Might:
    A: {base: [Sacred Shears as it, {might: 2, as: ally}], runes: [order]}
    sequence:
      - do: [A activates it on ally, resolve]
        expect: {it: {attached_to: ally}, ally: {might: 3}, A: {runes: 0, ready_runes: 0}}
  the wearer's death draws:
    A:
      left: [{might: 2, as: ally}, {card: Sacred Shears, as: it, attached_to: ally}]
      hand: [Vengeance]
    sequence:
      - {do: [A plays Vengeance on ally, settle], expect: {A: {hand: 1}, it: {at: base}}}
  its own does not:
    A:
      base: [{might: 2, as: ally}, {card: Sacred Shears, as: it, attached_to: ally}]
      hand: [Disarming Rake]
    sequence:
      - {do: [A plays Disarming Rake on it, settle], expect: {A: {hand: 0}, it: {at: trash}}}

Sandshifter:
  it kills a small enemy:
    A: {hand: [Sandshifter], base: [{might: 1}]}
    B: {base: [{might: 3, as: small}, {might: 4}]}
    sequence:
      - {do: [A plays Sandshifter, resolve], expect: {small: {at: trash}}}

Soraka, Wanderer:
  she is assigned damage last:
    turn: B
    A: {left: [Soraka Wanderer as it, {might: 4, as: ally}]}
    B: {base: [{might: 4, as: foe}]}
    sequence:
      - {do: [B moves foe to left, settle], expect: {it: {at: left}, ally: {at: trash}}}
  she saves weaker units here, even as she dies:
    turn: B
    A: {left: [Soraka Wanderer as it, {might: 3, as: one}, {might: 1, as: two}]}
    B: {base: [{might: 9, as: foe}]}
    sequence:
      - do: [B moves foe to left, settle]
        expect: {it: {at: trash}, one: {at: base, exhausted: true, damage: 0}, two: {at: base}}
  not those elsewhere:
    A: {left: [Soraka Wanderer], base: [{might: 1, as: ally}], hand: [Vengeance]}
    sequence:
      - {do: [A plays Vengeance on ally, settle], expect: {ally: {at: trash}}}
  saved first by her own Equipment, she then saves those in base:
    A:
      left:
        - Soraka Wanderer as it
        - {card: Guardian Angel, as: angel, attached_to: it}
        - {might: 1, as: away}
      base: [{might: 1, as: home}]
      hand: [The Ruination]
    sequence:
      - choices: A chooses angel
        do: [A plays The Ruination, settle]
        expect: {it: {at: base}, home: {at: base}, away: {at: trash}}

Trove Golem:
  it makes four Gold:
    A: {hand: [Trove Golem]}
    sequence:
      - {do: [A plays Trove Golem, resolve], expect: {A: {gear: 4}, new Gold: {exhausted: true}}}

Trusty Ramhound:
  it is stronger in company:
    A: {base: [Trusty Ramhound as it, {might: 1, as: ally}]}
    sequence:
      - {expect: {it: {might: 3}}}
      - {do: A moves ally to left, expect: {it: {might: 2}}}

Undertitan:
  your other units get 2:
    A: {hand: [Undertitan as it], left: [{might: 1, as: ally}]}
    sequence:
      - {do: [A plays it, resolve], expect: {ally: {might: 3}, it: {might: 5}}}
  being revealed adds 2 Energy:
    A: {base: [Apprentice Smith as smith], deck: [Undertitan, blank]}
    sequence:
      - {do: [A moves smith to left, resolve], expect: {A: {energy: 2}}}
  being looked at does not:
    A: {hand: [Called Shot], deck: [Undertitan as it, blank]}
    sequence:
      - {choices: A chooses it, do: [A plays Called Shot, resolve], expect: {A: {energy: 0}}}

Unsung Hero:
  it draws only if it died Mighty:
    A:
      base: [Unsung Hero as one, Unsung Hero as two, {card: B.F. Sword, attached_to: two}]
      hand: [Vengeance as first, Vengeance as second]
    sequence:
      - {do: [A plays first on one, settle], expect: {A: {hand: 1}}}
      - {do: [A plays second on two, settle], expect: {A: {hand: 2}}}

Vanguard Armory:
  it plays three Recruits:
    A: {base: [Vanguard Armory as it]}
    sequence:
      - {do: [A activates it, resolve], expect: {A: {units: 3}, it: {exhausted: true}}}

Xin Zhao, Vigilant:
  Tank takes the combat damage first:
    turn: B
    A: {left: [Xin Zhao Vigilant as it, {might: 1, as: small}]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - {do: [B moves foe to left, settle], expect: {small: {at: left}}}
  it needs two others in base:
    A:
      hand: [Xin Zhao Vigilant as one, Xin Zhao Vigilant as two]
      base: [{might: 1}]
      left: [{might: 1}]
    sequence:
      - do: [A plays one, A plays two to left]
        expect: {one: {exhausted: true}, two: {exhausted: false}}

Zaun Punk:
  one gear pays for killing another:
    A: {hand: [Zaun Punk as it], base: [Long Sword as mine]}
    B: {base: [Doran's Blade as blade]}
    sequence:
      - do: [A plays it on blade with mine, resolve]
        expect: {mine: {at: trash}, blade: {at: trash}}
  unpaid, it does not trigger:
    A: {hand: [Zaun Punk as it], base: [Long Sword]}
    sequence:
      - {do: A plays it, expect: {game: {chain: 0}, A: {gear: 1}}}
