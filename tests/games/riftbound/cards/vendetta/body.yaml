Brutal Hunter:
  it is empowered for its cost, and only once:
    A: {base: [Brutal Hunter as unit], runes: [{card: body, count: 3}]}
    sequence:
      - do: A activates unit
        expect: {unit: {empowered: false, might: 4}, A: {ready_runes: 0, runes: 3}}
      - do: resolve
        expect: {unit: {empowered: true, might: 6}}
      - refused: A activates unit
        because: forbidden
  Empowered, it has Ganking:
    A: {left: [{card: Brutal Hunter, as: unit, empowered: true}]}
    sequence:
      - do: A moves unit to right
        expect: {unit: {at: right}}

Fretful Feline:
  awakening gives +2, unless it was ready already:
    turn: B
    A: {base: [{card: Fretful Feline, as: tired, exhausted: true}, Fretful Feline as rested]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {tired: {might: 7}, rested: {might: 5}}

Guttural Roar:
  it gives +2, or +4 to an Empowered unit:
    A:
      hand: [Guttural Roar as one, Guttural Roar as two]
      base: [{might: 1, as: plain}, {might: 1, as: risen, empowered: true}]
    sequence:
      - do: [A plays one on plain, resolve, A moves plain to left, A plays two on risen, resolve]
        expect: {plain: {might: 3}, risen: {might: 5}}

Jagged Cutlass:
  only its own side can move the wearer:
    A: {base: [Jagged Cutlass, {might: 1, as: ally}], hand: [Ride the Wind]}
    B: {hand: [Charm]}
    sequence:
      - do:
          - A activates Jagged Cutlass on ally
          - resolve
          - A plays Ride the Wind on ally to left
          - settle
        expect: {ally: {at: left}}
      - do: [A ends the turn, B plays Charm on ally to right, settle]
        expect: {ally: {at: left}}
  an enemy spell cannot have the wearer's own player move it:
    A: {hand: [Call to Battle], left: [{might: 1}], base: [{might: 1, as: ally}]}
    B: {base: [{might: 1, as: foe}, {card: Jagged Cutlass, attached_to: foe}]}
    sequence:
      - do: [A plays Call to Battle on ally to left, resolve]
        expect: {ally: {at: left}, foe: {at: base}}

Legion Marauder:
  either cost empowers it:
    A: {base: [Legion Marauder as one, Legion Marauder as two], runes: [body]}
    sequence:
      - do: [A activates one with energy, resolve]
        expect: {one: {might: 3}, A: {runes: 1, ready_runes: 0}}
      - do: [A activates two, resolve]
        expect: {two: {might: 3}, A: {runes: 0}}

Platewyrm Egg:
  it enters exhausted:
    A: {hand: [Platewyrm Egg]}
    sequence:
      - do: A plays Platewyrm Egg
        expect: {Platewyrm Egg: {exhausted: true}}
  it adds 1, or 2 once Empowered:
    A: {base: [Platewyrm Egg as one, Platewyrm Egg as two]}
    sequence:
      - do: A activates one with add
        expect: {A: {energy: 1}}
      - do:
          - A activates two with empower
          - resolve
          - A ends the turn
          - B ends the turn
          - A activates two
        expect: {A: {energy: 2}}

Repair Specialist:
  its Assault is its side's number of gear:
    A: {base: [Repair Specialist as unit, {card: Seal of Rage, count: 2}]}
    B: {left: [{might: 1}], base: [Seal of Rage]}
    sequence:
      - do: settle
        expect: {unit: {might: 3}}
      - do: A moves unit to left
        expect: {unit: {might: 5}}

Tools of Empire:
  it gives +2, or +4 once Empowered:
    A: {base: [Tools of Empire as one, Tools of Empire as two, {might: 1, as: ally}]}
    sequence:
      - do: [A activates one on ally with exhaust, resolve]
        expect: {ally: {might: 3}}
      - do: [A activates two with empower, resolve, A activates two on ally, resolve]
        expect: {ally: {might: 7}}

Baccai Witherclaw:
  it is empowered for its cost, and only once:
    A: {base: [Baccai Witherclaw as unit], runes: [{card: body, count: 2}]}
    sequence:
      - do: A activates unit
        expect: {unit: {empowered: false, might: 4}, A: {ready_runes: 0, runes: 0}}
      - do: resolve
        expect: {unit: {empowered: true, might: 6}}
      - refused: A activates unit
        because: forbidden
  only an Empowered death channels:
    A:
      base: [Baccai Witherclaw as plain, {card: Baccai Witherclaw, as: claw, empowered: true}]
      hand: [Vengeance as one, Vengeance as two]
    sequence:
      - do: [A plays one on plain, settle]
        expect: {A: {runes: 0}}
      - do: [A plays two on claw, settle]
        expect: {A: {runes: 2, ready_runes: 0}}

Dame the Despoiler:
  it is empowered for its cost, and only once:
    A: {base: [Dame the Despoiler as unit], runes: [{card: body, count: 5}]}
    sequence:
      - do: A activates unit
        expect: {unit: {empowered: false, might: 5}, A: {ready_runes: 0, runes: 4}}
      - do: resolve
        expect: {unit: {empowered: true, might: 5}}
      - refused: A activates unit
        because: forbidden
  it rises to a bigger unit's Might, and 1 more:
    A: {base: [{card: Dame the Despoiler, as: dame, empowered: true}]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - choices: [A chooses foe]
        do: [A moves dame to left, resolve]
        expect: {dame: {might: 10}}
  defending, a smaller unit takes nothing from it:
    A: {base: [{might: 2, as: foe}]}
    B: {left: [{card: Dame the Despoiler, as: dame, empowered: true}]}
    sequence:
      - choices: [B chooses foe]
        do: [A moves foe to left, resolve]
        expect: {dame: {might: 6}}

Noxian Demolitionist:
  it kills a gear that costs no more than its Might:
    A: {base: [{card: Noxian Demolitionist, as: sapper, buffs: 1}]}
    B: {base: [Hextech Formula as cheap, Questionable Tome as dear]}
    sequence:
      - choices: [A accepts for sapper]
        do: [A moves sapper to left, settle]
        expect: {cheap: {at: trash}, dear: {at: base}}

Onslaught:
  it gives +6:
    A: {hand: [Onslaught], base: [{might: 2, as: ally}]}
    sequence:
      - do: [A plays Onslaught on ally, settle]
        expect: {ally: {might: 8}, Onslaught: {at: trash}}
  from the trash it takes its Flow cost, and is banished:
    A: {trash: [Onslaught], runes: [{card: body, count: 4}], base: [{might: 2, as: ally}]}
    sequence:
      - do: A plays Onslaught on ally
        expect: {A: {ready_runes: 0, runes: 4}}
      - do: settle
        expect: {Onslaught: {at: banishment}}

Profiteer:
  it takes the status from a legend as its cost, and gives it to a unit:
    A:
      hand: [Profiteer]
      legend: {card: Eye of Twilight, as: shen, empowered: true}
      base: [{might: 1, as: ally}]
    sequence:
      - do: A plays Profiteer on ally
        expect: {shen: {empowered: false}, ally: {empowered: false}}
      - do: resolve
        expect: {ally: {empowered: true}}
  Kayle pays with only one of her statuses:
    A: {hand: [Profiteer], base: [{card: Kayle Justified, as: kayle, times_empowered: 3}]}
    sequence:
      - choices: [A chooses Profiteer]
        do: [A plays Profiteer, resolve]
        expect: {kayle: {times_empowered: 2}}
  it can empower itself:
    A: {hand: [Profiteer], base: [{might: 1, empowered: true}]}
    sequence:
      - do: [A plays Profiteer on Profiteer, resolve]
        expect: {Profiteer: {empowered: true}}

Rampage:
  the units trade damage, the friend with +2 if the Power was paid:
    A: {hand: [Rampage as one, Rampage as two], base: [{might: 3, as: ally}]}
    B: {base: [{might: 2, as: small}, {might: 2, as: next}]}
    sequence:
      - do: [A plays one on ally and small, resolve]
        expect: {small: {at: trash}, ally: {damage: 2, might: 3}}
      - do: [A plays two on ally and next with body, resolve]
        expect: {next: {at: trash}, ally: {damage: 4, might: 5}}

Ambessa, The Wolf:
  Empowered, she takes no damage outside combat:
    A: {left: [Ambessa The Wolf as ambessa], hand: [Hextech Ray]}
    sequence:
      - do: [A activates ambessa, resolve, A plays Hextech Ray on ambessa, resolve]
        expect: {ambessa: {might: 7, damage: 0}}
  in combat she does:
    A: {base: [{might: 1, as: scout}], hand: [Hextech Ray]}
    B: {left: [{card: Ambessa The Wolf, as: ambessa, empowered: true}]}
    sequence:
      - do: [A moves scout to left, A plays Hextech Ray on ambessa, resolve]
        expect: {ambessa: {damage: 3}}

Decree of Strength:
  it recycles a Mind card from the opponent's hand:
    A: {hand: [Decree of Strength]}
    B: {hand: [Gust, Cloud Drake]}
    sequence:
      - do: [A plays Decree of Strength on B, resolve]
        expect: {Cloud Drake: {at: deck}, Gust: {at: hand}}
  it is the opponent who recycles:
    A: {hand: [Decree of Strength]}
    B: {hand: [Cloud Drake], base: [Karma Channeler as karma]}
    sequence:
      - do: [A plays Decree of Strength on B, settle]
        expect: {karma: {buffs: 1}}

Gangplank, Naval:
  Empowered, he turns a stun, a loss of Might and a return into +3 this turn:
    A: {left: [Gangplank Naval as gangplank], hand: [Rune Prison, Stupefy, Rebuke]}
    sequence:
      - do: [A activates gangplank, resolve, A plays Rune Prison on gangplank, resolve]
        expect: {gangplank: {stunned: false, might: 9}}
      - do: [A plays Stupefy on gangplank, resolve]
        expect: {gangplank: {might: 12}}
      - do: [A plays Rebuke on gangplank, resolve]
        expect: {gangplank: {might: 15, at: left}}
      - do: A ends the turn
        expect: {gangplank: {might: 6}}
  a stun that would do nothing, or a loss that does not choose him, is not replaced:
    A: {hand: [Rune Prison, Thousand-Tailed Watcher]}
    B: {base: [{card: Gangplank Naval, as: gangplank, empowered: true, stunned: true}]}
    sequence:
      - do: [A plays Rune Prison on gangplank, resolve]
        expect: {gangplank: {might: 6}}
      - do: [A plays Thousand-Tailed Watcher, settle]
        expect: {gangplank: {might: 3}}
  Switcheroo's decrease becomes +3, and the other unit still rises:
    A: {hand: [Switcheroo], base: [{might: 2, as: small}]}
    B: {left: [{card: Gangplank Naval, as: gangplank, empowered: true}]}
    sequence:
      - do: [A moves small to left, A plays Switcheroo on small and gangplank, resolve]
        expect: {small: {might: 6}, gangplank: {might: 9}}

Hextech Disc:
  empowered one turn, it makes a Mech in base the next:
    A: {base: [Hextech Disc as disc], left: [{might: 1}]}
    sequence:
      - do: [A activates disc, resolve, A ends the turn, B ends the turn, A activates disc, settle]
        expect: {Mech: {at: base}, disc: {empowered: false}}

Jayce, Hammer in Hand:
  awakening lets him pick Ganking:
    turn: B
    A: {left: [{card: Jayce Hammer in Hand, as: jayce, exhausted: true}]}
    sequence:
      - choices: [A chooses ganking]
        do: [B ends the turn, settle, A moves jayce to right]
        expect: {jayce: {at: right}}
  or Assault 2:
    turn: B
    A: {base: [{card: Jayce Hammer in Hand, as: jayce, exhausted: true}]}
    B: {left: [{might: 1}]}
    sequence:
      - choices: [A chooses assault]
        do: [B ends the turn, settle, A moves jayce to left]
        expect: {jayce: {might: 7}}

Wild Claw:
  it plays a unit for 5 less, and empowers it:
    A:
      hand: [Wild Claw]
      deck: [Cloud Drake as drake, {card: blank, count: 6}]
      runes: [{card: body, count: 9}]
    sequence:
      - choices: [A chooses drake, A accepts for Wild Claw]
        do: [A plays Wild Claw, settle]
        expect:
          drake: {at: base, empowered: true}
          A: {ready_runes: 1}
          events: {card_recycled: 4}

Cataclysmic Duel:
  each player keeps one unit, with no targets:
    A: {hand: [Cataclysmic Duel], base: [{might: 1, as: kept}, {might: 2}]}
    B: {base: [Akali Silent as akali, {might: 3, count: 2}]}
    sequence:
      - choices: [A chooses kept, B chooses akali]
        do: [A plays Cataclysmic Duel, resolve]
        expect: {kept: {at: base}, akali: {at: base}, events: {unit_died: 3, target_chosen: 0}}

Corrupted Dragon:
  at 4 points it enters ready, and clears small enemies as it attacks:
    A: {hand: [Corrupted Dragon as dragon], points: 4}
    B: {left: [{might: 5, as: one}, {might: 5, as: two}, {might: 6, as: big}]}
    sequence:
      - choices: [A chooses one and two]
        do: [A plays dragon, A moves dragon to left, resolve]
        expect: {one: {at: base}, two: {at: base}, big: {at: left}}
  at 5 points it enters exhausted:
    A: {hand: [Corrupted Dragon as dragon], points: 5}
    sequence:
      - do: A plays dragon
        expect: {dragon: {exhausted: true}}

Renekton, Brute:
  reaching 10 empowers him, which gives Ganking:
    A: {left: [Renekton Brute as renekton], hand: [Field Musicians, Guttural Roar]}
    sequence:
      - do: [A plays Field Musicians on renekton, settle, A plays Guttural Roar on renekton, settle]
        expect: {renekton: {might: 9, empowered: false}}
      - do: [A activates renekton, settle, A moves renekton to right]
        expect: {renekton: {might: 10, empowered: true, at: right}}
  staying at 10 or more does not trigger again:
    A:
      base: [{card: Renekton Brute, as: renekton, buffs: 1}]
      hand: [Onslaught, Profiteer, Stupefy]
    sequence:
      - do: [A plays Onslaught on renekton, settle, A plays Profiteer on Profiteer, settle]
        expect: {renekton: {might: 11, empowered: false}}
      - do: [A plays Stupefy on renekton, settle, A activates renekton, settle]
        expect: {renekton: {might: 11, empowered: false}}
