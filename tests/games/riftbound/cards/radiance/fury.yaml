Amateur Demolitionist:
  the Bomb goes to any battlefield and contests nothing:
    A: {hand: [Amateur Demolitionist]}
    B: {right: [{might: 2}]}
    sequence:
      - choices: A chooses right
        do: [A plays Amateur Demolitionist, resolve]
        expect: {Bomb: {at: right, exhausted: false}, right: {controller: B, contested: false}}

Banner of Conquest:
  it is played only to a battlefield, and helps attackers there:
    A: {hand: [Banner of Conquest as banner], base: [{might: 2, as: mine}]}
    B: {left: [{might: 2, as: foe}]}
    sequence:
      - refused: A plays banner to base
        because: place
        do: [A plays banner to left, A moves mine to left]
        expect: {banner: {at: left}, mine: {might: 3}, foe: {might: 2}}
  it survives a conquer and your own hold, but not an opponent's hold:
    A: {left: [Banner of Conquest as lost], right: [Banner of Conquest as kept, {might: 1}]}
    B: {base: [{might: 2, as: foe}]}
    turn: B
    sequence:
      - do: [B moves foe to left, settle, B ends the turn, settle]
        expect: {lost: {at: left}, kept: {at: right}}
      - do: A ends the turn
        expect: {lost: {at: left}, B: {points: 2}, game: {chain: 1}}
      - do: settle
        expect: {lost: {at: trash}, kept: {at: right}}
  a line that names no battlefield leaves it to a decision:
    A: {hand: [Banner of Conquest as banner]}
    sequence:
      - choices: A chooses right
        do: A plays banner
        expect: {banner: {at: right}}

Bilgewater Tracker:
  it deals 1 to each of two units anywhere:
    A: {hand: [Bilgewater Tracker]}
    B: {base: [{might: 2, as: one}], left: [{might: 2, as: two}, {might: 2, as: three}]}
    sequence:
      - refused: A plays Bilgewater Tracker on one and two and three
        do: [A plays Bilgewater Tracker on one and two, resolve]
        expect: {one: {damage: 1}, two: {damage: 1}, three: {damage: 0}}

Brawl:
  the Assault is fixed at the unit's Might as it resolves:
    A: {hand: [Brawl], base: [{might: 3, as: pal}]}
    B: {left: [{might: 9}], hand: [Stupefy]}
    sequence:
      - do: [A moves pal to left, A plays Brawl on pal, resolve]
        expect: {pal: {might: 6}}
      - do: [B plays Stupefy on pal, resolve]
        expect: {pal: {might: 5}}

Lingering Animus:
  it enters ready only after something friendly has died this turn:
    A:
      hand: [Lingering Animus as early, Lingering Animus as late, Hextech Ray]
      base: [Gold]
    B: {left: [{might: 1, as: foe}]}
    sequence:
      - do: [A plays Hextech Ray on foe, settle, A plays early]
        expect: {early: {exhausted: true}}
      - do: [A activates Gold, A plays late]
        expect: {late: {exhausted: false}}

Scorched Earth:
  it splits 5 at one battlefield:
    A: {hand: [Scorched Earth], base: [{might: 1, as: scout}]}
    B: {left: [{might: 2, as: one}, {might: 4, as: two}], right: [{might: 1, as: far}]}
    sequence:
      - do: A moves scout to left
      - refused: A plays Scorched Earth on one and far
        because: target
        choices: A assigns 2 to one and 3 to two
        do: [A plays Scorched Earth on one and two, resolve]
        expect: {one: {at: trash}, two: {damage: 3}}

Rally for War:
  three Recruits attack an occupied enemy battlefield:
    A: {hand: [Rally for War]}
    B: {left: [{might: 2, as: foe}]}
    sequence:
      - refused: A plays Rally for War on right
        because: target
        do: [A plays Rally for War on left, resolve]
        expect: {A: {units: 3}, new Recruit: {at: left, role: attacker, exhausted: true}}

War Scout:
  it may enter ready, and can choose itself:
    A: {hand: [War Scout as scout]}
    sequence:
      - choices: A chooses scout
        do: [A plays scout with accelerate, resolve]
        expect: {scout: {might: 4, exhausted: false}}

Antagonistic Apparatus:
  it and its Mech are both ready:
    A: {hand: [Antagonistic Apparatus as rig], left: [{might: 1}]}
    sequence:
      - do: [A plays rig to left, settle]
        expect: {rig: {exhausted: false}, Mech: {at: left, exhausted: false, might: 3}}

Forbidden Technique:
  a costly card lets it be played again, and then it is banished:
    A:
      hand: [Forbidden Technique as technique, Seraphic Wyvern as wyvern]
      base: [{might: 1, as: pal, exhausted: true}]
      runes: [{card: fury, count: 10}]
    sequence:
      - do: [A plays technique on pal, resolve]
        expect: {pal: {exhausted: false}, technique: {at: trash}}
      - choices: [A accepts, A chooses wyvern]
        do: [A plays wyvern, settle]
        expect:
          wyvern: {exhausted: false}
          technique: {at: banishment}
          A: {runes: 8, ready_runes: 0}

Incorrigible Construct:
  a Mech from hand is revealed and stays there:
    A: {hand: [Incorrigible Construct as construct, Clanging Sentry as sentry]}
    sequence:
      - do: A plays construct with sentry
        expect: {construct: {exhausted: false}, sentry: {at: hand}, events: {card_revealed: 1}}
  a Mech on the board is picked without being revealed or targeted:
    A: {hand: [Incorrigible Construct as construct], base: [Clanging Sentry]}
    sequence:
      - do: A plays construct with show off
        expect:
          construct: {exhausted: false}
          events: {shown_off: 1, card_revealed: 0, target_chosen: 0}
  an answer can show off what the line left out:
    A: {hand: [Incorrigible Construct as construct], base: [Clanging Sentry as sentry]}
    sequence:
      - choices: A chooses sentry for construct
        do: A plays construct
        expect: {construct: {exhausted: false}}
  showing off is optional:
    A: {hand: [Incorrigible Construct as construct], base: [Clanging Sentry]}
    sequence:
      - do: A plays construct
        expect: {construct: {exhausted: true}}
  it cannot show off itself, an enemy or what is no Mech:
    A: {hand: [Incorrigible Construct as construct], base: [{might: 1, as: plain}]}
    B: {base: [Clanging Sentry as sentry]}
    sequence:
      - refused:
          - A plays construct with show off
          - A plays construct with sentry
          - A plays construct with plain

Runeblade Anvil:
  it frees a card as it comes and as it goes, which still costs what it costs:
    A:
      hand: [Runeblade Anvil as anvil]
      deck: [Shipyard Skulker as skulker, Mountain Drake as drake]
      runes: [{card: fury, count: 7}]
    sequence:
      - do: [A plays anvil, settle, A activates anvil, settle]
        expect: {anvil: {at: trash}, A: {banishment: 2}}
      - refused: A plays drake
        because: cost
        do: A plays skulker
        expect: {skulker: {at: base}}
  lost on the opponent's turn, its card lasts through your next one:
    turn: B
    A: {base: [Runeblade Anvil as anvil], deck: [Shipyard Skulker as skulker, blank]}
    B: {hand: [Lost to the Sands as sands]}
    sequence:
      - do: [B plays sands on anvil with kill, settle, B ends the turn, A plays skulker]
        expect: {skulker: {at: base}}

Lost to the Sands:
  it deals 4 at a battlefield or kills a gear:
    A: {hand: [Lost to the Sands as one, Lost to the Sands as two], base: [{might: 1, as: scout}]}
    B: {left: [{might: 5, as: foe}], base: [Seal of Rage as seal]}
    sequence:
      - refused: A plays one on scout with deal
        do: [A plays one on seal with kill, resolve, A moves scout to right]
      - do: [A plays two on foe with deal, resolve]
        expect: {seal: {at: trash}, foe: {damage: 4}}

Shimmering Swimmer:
  only the paid cost brings the damage:
    A:
      hand: [Shimmering Swimmer as plain, Shimmering Swimmer as paid]
      base: [Seal of Rage as seal]
    B: {base: [{might: 3, as: foe}]}
    sequence:
      - do: A plays plain
        expect: {game: {chain: 0}}
      - do: [A plays paid on foe with seal, resolve]
        expect: {seal: {at: trash}, foe: {damage: 2}}

Akali, Brash:
  her first move adds resources, and her second frees a card:
    A:
      base: [Akali Brash as akali]
      hand: [Ride the Wind]
      deck: [Shipyard Skulker as skulker, blank]
    sequence:
      - do: A moves akali to left
        expect: {A: {energy: 1, power: 1, banishment: 0}}
      - do: [A plays Ride the Wind on akali to base, settle]
        expect: {skulker: {at: banishment}}
      - do: A plays skulker
        expect: {skulker: {at: base}}
  the permission ends with her turn:
    A:
      base: [Akali Brash as akali]
      hand: [Ride the Wind]
      deck: [Shipyard Skulker as skulker, blank]
    sequence:
      - do: [A moves akali to left, A plays Ride the Wind on akali to base, settle]
      - do: [A ends the turn, B ends the turn]
      - refused: A plays skulker
        because: place

Coalesced Energy:
  all your runes go and four come, on your turn only:
    A:
      base: [Coalesced Energy]
      runes: [{card: fury, count: 6}]
      rune_deck: [{card: fury, count: 6}]
    B: {runes: [calm]}
    turn: B
    sequence:
      - do: B ends the turn
        expect: {A: {runes: 8}}
      - do: [A ends the turn, resolve]
        expect: {A: {runes: 4, ready_runes: 0}, B: {runes: 3}}
  the order of the runes is no question while the Rune Deck is not listed:
    A: {base: [Coalesced Energy], runes: [{card: fury, count: 6}, {card: mind, count: 6}]}
    sequence:
      - do: [A ends the turn, resolve]
        expect: {A: {runes: 4}}

Detonation Amplifier:
  a Deathknell there triggers twice, and one elsewhere once:
    A:
      hand: [Detonation Amplifier as amplifier, Vengeance]
      left: [Watchful Sentry as near]
      base: [Watchful Sentry as far]
    sequence:
      - choices: A chooses near
        do: [A plays amplifier to left, settle]
        expect: {events: {card_drawn: 3}}
      - do: [A plays Vengeance on far, settle]
        expect: {events: {card_drawn: 1}}

Drakehound Packmaster:
  it plays the opponent's top card:
    A: {hand: [Drakehound Packmaster]}
    B: {deck: [Mountain Drake as drake, blank]}
    sequence:
      - do: [A plays Drakehound Packmaster, settle]
        expect: {drake: {at: base, controller: A}, B: {deck: 1}}
  it plays one of several, and recycles the other:
    mode: ffa3
    A: {hand: [Drakehound Packmaster]}
    B: {deck: [Shipyard Skulker as skulker, blank]}
    C: {deck: [Mountain Drake as drake, blank]}
    sequence:
      - choices: A chooses drake
        do: [A plays Drakehound Packmaster, settle]
        expect: {drake: {at: base, controller: A}, skulker: {from_bottom: 1}}

Firebrand Raider:
  everybody's units enter ready, and none awakens:
    A: {hand: [Firebrand Raider as raider], base: [{card: Seal of Rage, as: seal, exhausted: true}]}
    B: {base: [{might: 1, as: foe, exhausted: true}], hand: [Shipyard Skulker as skulker]}
    sequence:
      - do: [A plays raider, settle]
        expect: {foe: {exhausted: false}}
      - do: [A moves raider to left, settle, A ends the turn, B plays skulker, B ends the turn]
        expect: {skulker: {exhausted: false}, raider: {exhausted: true}, seal: {exhausted: false}}

Mordekaiser, Twice Slain:
  another unit dies in his place, but only once in a turn:
    A:
      hand: [Mordekaiser Twice Slain as mordekaiser, Vengeance]
      base: [{might: 1, as: one}, {might: 1, as: two}]
    B: {left: [{might: 9}]}
    sequence:
      - do: [A plays mordekaiser with accelerate, A moves mordekaiser to left]
        expect: {mordekaiser: {might: 8}}
      - choices: [A accepts, A chooses one]
        do: settle
        expect: {mordekaiser: {at: base, damage: 0}, one: {at: trash}}
      - do: [A plays Vengeance on mordekaiser, settle]
        expect: {mordekaiser: {at: trash}, two: {at: base}}

Ekko, Revolutionary:
  he attacks at once, and can leave the fight to come back ready:
    A: {hand: [Ekko Revolutionary as ekko, blank]}
    B: {left: [{might: 9}]}
    sequence:
      - do: [A plays ekko, A moves ekko to left]
        expect: {ekko: {might: 5}}
      - do: [A activates ekko, resolve]
        expect: {ekko: {at: base, exhausted: false}, A: {hand: 0, trash: 1}}
      - do: settle
      - refused: A activates ekko
        because: cost
  whoever has stolen him keeps him:
    A: {hand: [Possession, blank]}
    B: {left: [Ekko Revolutionary as ekko]}
    sequence:
      - do: [A plays Possession on ekko, settle, A activates ekko, settle]
        expect: {ekko: {at: base, controller: A}}

Whirling Twirligig:
  Gold becomes a Recruit, and the Recruit a Mech:
    A:
      base: [Whirling Twirligig as one, Whirling Twirligig as two, Whirling Twirligig as three]
    sequence:
      - do: [A activates one with 1, settle]
        expect: {Gold: {exhausted: true}}
      - do: [A activates two with gear paying with Gold, settle]
        expect: {Gold: {at: gone}, Recruit: {at: base}}
      - do: [A activates three with unit, settle]
        expect: {Recruit: {at: gone}, Mech: {at: base}}

Ziggs, Short-Fused:
  his Bomb deals 3, and a spell gains nothing:
    A: {hand: [Ziggs Short-Fused as ziggs, Lost to the Sands, Hextech Ray]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - choices: A chooses left
        do: [A plays ziggs, settle, A plays Lost to the Sands on Bomb with kill, settle]
        expect: {foe: {damage: 3}}
      - do: [A plays Hextech Ray on foe, resolve]
        expect: {foe: {damage: 6}}
