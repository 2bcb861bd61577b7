Blossoming Dreamroot:
  only a combat won there draws:
    A: {hand: [Blossoming Dreamroot as root], base: [{might: 3, as: one}, {might: 3, as: two}]}
    B: {left: [{might: 1}], right: [{might: 1}]}
    sequence:
      - do: [A plays root to left, A moves one to right, settle]
        expect: {A: {hand: 0}}
      - do: [A moves two to left, settle]
        expect: {A: {hand: 1}}

Consult the Heavens:
  it shields in answer to a spell, and predicts:
    turn: B
    A: {hand: [Consult the Heavens], left: [{might: 4, as: guard}], deck: [Cleave, blank]}
    B: {hand: [Hextech Ray], base: [{might: 1, as: foe}]}
    sequence:
      - do: [B moves foe to left, B plays Hextech Ray on guard, B passes]
      - choices: A accepts
        do: [A plays Consult the Heavens on guard, resolve]
        expect: {guard: {might: 6}, Cleave: {from_bottom: 1}}

Entrenched Boar:
  ready, it cannot move this turn:
    A: {hand: [Entrenched Boar as boar]}
    sequence:
      - choices: A accepts
        do: A plays boar
        expect: {boar: {exhausted: false}, game: {chain: 0}}
      - refused: A moves boar to left
        because: forbidden
      - do: [A ends the turn, B ends the turn, A moves boar to left]
  exhausted, it can be moved:
    A: {hand: [Entrenched Boar as boar, Ride the Wind]}
    sequence:
      - choices: A declines
        do: A plays boar
        expect: {boar: {exhausted: true}}
      - do: [A plays Ride the Wind on boar to left, resolve]
        expect: {boar: {at: left}}

Iridescent Avian:
  it buffs a unit, or gives a buffed one 2 Might:
    A: {base: [Iridescent Avian as one, Iridescent Avian as two, {might: 1, as: pal}]}
    sequence:
      - do: [A activates one on pal, resolve]
        expect: {pal: {buffs: 1, might: 2}, one: {exhausted: true}}
      - do: [A activates two on pal, resolve]
        expect: {pal: {buffs: 1, might: 4}}

Ki Burst:
  it needs a ready friendly unit to exhaust:
    A:
      hand: [Ki Burst as one, Ki Burst as two]
      base: [{might: 1, as: scout}, {might: 1, as: pal}]
    B: {left: [{might: 3, as: foe}]}
    sequence:
      - do: [A moves scout to left, A plays one on foe, resolve, B passes]
        expect: {foe: {stunned: true}, pal: {exhausted: true}}
      - refused: A plays two on foe
        because: cost

Life from Stone:
  it exhausts a unit to draw and channel:
    A: {hand: [Life from Stone, Cleave], base: [{might: 1, as: pal}]}
    sequence:
      - do: [A plays Cleave on pal, A plays Life from Stone, resolve]
        expect: {pal: {exhausted: true}, A: {hand: 1, runes: 1, ready_runes: 0}}

Sanctum Conservator:
  only a card that costs 7 or more readies it:
    A:
      base: [{card: Sanctum Conservator, as: keeper, exhausted: true}]
      hand: [Storm Raptor, Raucous Anthem as anthem, Wrath of the Freljord]
    sequence:
      - do: [A plays Storm Raptor, settle]
        expect: {keeper: {exhausted: true}}
      - do: [A plays Wrath of the Freljord, settle]
        expect: {keeper: {exhausted: false}}

Stoic Ferryman:
  he relieves a unit at his battlefield, and defends with 5:
    A: {hand: [Stoic Ferryman as ferryman], left: [{might: 1, as: pal}]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [A plays ferryman to left on pal, resolve]
        expect: {pal: {at: base}}
      - do: [A ends the turn, B moves foe to left]
        expect: {ferryman: {might: 5}}
  at base nothing triggers:
    A: {hand: [Stoic Ferryman], base: [{might: 1}]}
    sequence:
      - do: A plays Stoic Ferryman
        expect: {events: {ability_triggered: 0}}

Battle Preparations:
  showing off a gear readies two runes:
    A:
      hand: [Battle Preparations as plans, Cleave, Seal of Rage as seal]
      base: [{might: 1, as: pal}]
      runes: [calm, calm, calm]
    sequence:
      - do: [A plays Cleave on pal, A plays plans on pal and calm and calm with seal, resolve]
        expect: {pal: {might: 3}, A: {ready_runes: 2}}
  without that the runes stay exhausted:
    A: {hand: [Battle Preparations as plans], base: [{might: 1, as: pal}], runes: [calm, calm]}
    sequence:
      - do: [A plays plans on pal, resolve]
        expect: {pal: {might: 3}, A: {ready_runes: 0}}

"Command: Attack":
  it moves a gear with Deploy, which contests nothing:
    A: {hand: [Command Attack as order], left: [The Ball as ball], base: [Seal of Rage as seal]}
    sequence:
      - refused: [A plays order on seal to left with move, A plays order on ball to base with move]
        choices: A chooses draw
        do: [A plays order on ball to right with move, settle]
        expect:
          ball: {at: right}
          right: {controller: none}
          A: {hand: 1}
          events: {unit_moved: 0}
  it finds a gear among five cards:
    A:
      hand: [Command Attack as order]
      deck: [Cleave, Seal of Rage as seal, {card: blank, count: 4}]
    sequence:
      - choices: A chooses seal
        do: [A plays order with look, settle]
        expect: {seal: {at: hand}, events: {card_drawn: 1, card_revealed: 1, card_recycled: 4}}

Hunker Down:
  the readied unit cannot move until the next turn:
    A: {hand: [Hunker Down, Cleave, Ride the Wind], base: [{might: 1, as: pal, exhausted: true}]}
    sequence:
      - do: [A plays Cleave on pal, A plays Hunker Down on pal, settle]
        expect: {pal: {exhausted: false}, A: {hand: 2}}
      - refused: A moves pal to left
        because: forbidden
        do: [A plays Ride the Wind on pal to left, settle]
        expect: {pal: {at: base}}
      - do: [A ends the turn, B ends the turn, A moves pal to left]
        expect: {pal: {at: left}}

Invigorating Bloom:
  it makes a unit Mighty, and exhausts it to draw:
    A: {hand: [Invigorating Bloom as bloom], base: [{might: 2, as: pal}, {might: 4, as: small}]}
    sequence:
      - do: [A plays bloom on pal, resolve]
      - refused: A activates bloom with small
        do: [A activates bloom, resolve]
        expect: {pal: {might: 5, exhausted: true}, bloom: {exhausted: true}, A: {hand: 1}}

Storm Raptor:
  only a stunned enemy that dies here draws:
    A: {base: [Storm Raptor as raptor], hand: [Hextech Ray]}
    B:
      left: [{might: 1, stunned: true}, {might: 1}]
      right: [{might: 1, stunned: true, as: far}]
    sequence:
      - do: [A plays Hextech Ray on far, settle]
        expect: {A: {hand: 0}}
      - do: [A moves raptor to left, settle]
        expect: {A: {hand: 1}, B: {units: 0}}
  choosing it costs more:
    A: {hand: [Cleave], runes: [fury]}
    B: {base: [Storm Raptor as raptor]}
    sequence:
      - do: A plays Cleave on raptor
        expect: {A: {runes: 0}}

Watchful Curator:
  choosing her gear costs more, and choosing your own does not:
    A: {hand: [Lost to the Sands as sands], runes: [fury, fury, fury], base: [Seal of Rage as mine]}
    B: {base: [Watchful Curator, Seal of Rage as theirs]}
    sequence:
      - do: A plays sands on theirs with kill
        expect: {A: {runes: 1}}

Ahri, Confident:
  her own Disarm counts, but not a loss of 0 or one elsewhere:
    A: {base: [Ahri Confident as ahri], hand: [Stupefy as one, Stupefy as two]}
    B: {left: [{might: 2, as: foe}], base: [{might: 3, as: far}]}
    sequence:
      - do: [A moves ahri to left, resolve, resolve]
        expect: {foe: {might: 1}, ahri: {might: 5}}
      - do: [A plays one on foe, A plays two on far, resolve, resolve]
        expect: {far: {might: 2}, ahri: {might: 5}, game: {chain: 0}}
  a passive counts as it starts to take Might, and not as it takes more:
    turn: B
    A: {left: [Ahri Confident as ahri, Leona Zealot]}
    B: {base: [{might: 1, as: foe, stunned: true}], hand: [Discipline as one, Discipline as two]}
    sequence:
      - do: B moves foe to left
        expect: {game: {chain: 0}}
      - do: [B plays one on foe, resolve, resolve]
        expect: {foe: {might: 1}, ahri: {might: 5}}
      - do: [A passes, B plays two on foe, resolve]
        expect: {ahri: {might: 5}, game: {chain: 0}}

Ephemeral Ward:
  it lasts until you play a unit:
    A: {base: [Ephemeral Ward as ward, {might: 1, as: pal}], hand: [Mountain Drake]}
    B: {hand: [Shipyard Skulker as foe]}
    turn: B
    sequence:
      - do: [B plays foe, settle]
        expect: {pal: {might: 3}, foe: {might: 3}}
      - do: [B ends the turn, A plays Mountain Drake, settle]
        expect: {ward: {at: trash}, pal: {might: 1}}

Heartening Soul:
  it readies your legend, which then has a new ability:
    A: {legend: {card: The Exile, as: riven, exhausted: true}, hand: [Heartening Soul as soul]}
    sequence:
      - do: [A plays soul, settle, A activates riven on soul, resolve]
        expect: {soul: {might: 10}, riven: {exhausted: true}}

Hush:
  it counters only a spell with 2 Power or more:
    turn: B
    A: {hand: [Hush], left: [{might: 9, as: pal}]}
    B: {hand: [Hextech Ray, Avalanche]}
    sequence:
      - do: [B plays Hextech Ray on pal, B passes]
      - refused: A plays Hush on Hextech Ray
        because: target
      - do: [settle, B plays Avalanche, B passes, A plays Hush on Avalanche, settle]
        expect: {events: {item_countered: 1}}

Orianna, Exquisite:
  she deals combat damage only beside a friendly gear:
    A: {base: [{might: 1, as: one}, {might: 1, as: two}]}
    B: {left: [Orianna Exquisite as alone], right: [Orianna Exquisite, Banner of Conquest]}
    sequence:
      - do: A moves one to left
        expect: {alone: {might: 5}}
      - do: [settle, A moves two to right, settle]
        expect: {one: {at: base}, two: {at: trash}}

Riven, Broken Blade:
  each exhausting takes a mode not yet chosen:
    A: {base: [{card: Riven Broken Blade, as: riven, buffs: 1}]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - choices: A chooses ready
        do: [A moves riven to left, settle]
        expect: {riven: {buffs: 0, exhausted: false}}
      - refused: A chooses ready
        choices: A chooses buff
        do: [A moves riven to base, settle]
        expect: {riven: {buffs: 1, exhausted: true}}
  the stun takes her buff, and needs one:
    A: {base: [{card: Riven Broken Blade, as: riven, buffs: 1}, Riven Broken Blade as bare]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - choices: A chooses stun
        do: [A moves bare to right, settle]
        expect: {foe: {stunned: false}}
      - choices: A chooses stun
        do: [A moves riven to left, settle]
        expect: {riven: {buffs: 0}, foe: {stunned: true}}

Hunting Blind:
  it drags an enemy in to attack shielded units:
    A: {hand: [Hunting Blind as blind], left: [{might: 2, as: guard}]}
    B: {base: [{might: 3, as: foe}]}
    sequence:
      - do: [A plays blind to left on foe, resolve]
        expect: {foe: {at: left, role: attacker}, guard: {might: 4}}

K'Sante, Dauntless:
  defending, he doubles a Shield there:
    A: {base: [{might: 1, as: mine}]}
    B: {left: [K'Sante Dauntless as ksante, Stoic Ferryman as ferryman]}
    sequence:
      - choices: B chooses ferryman
        do: [A moves mine to left, resolve]
        expect: {ksante: {might: 5}, ferryman: {might: 8}}
  a unit with no Shield gains none:
    A: {base: [{might: 1, as: mine}]}
    B: {left: [K'Sante Dauntless, {might: 2, as: plain}]}
    sequence:
      - choices: B chooses plain
        do: [A moves mine to left, resolve]
        expect: {plain: {might: 2}}

Resplendent Rostrum:
  its trigger resolves before its ability:
    A: {base: [Resplendent Rostrum as rostrum, {might: 1, as: pal}]}
    sequence:
      - do: [A activates rostrum, resolve]
        expect: {pal: {might: 4}, A: {hand: 0}}
      - do: resolve
        expect: {A: {hand: 1, runes: 1, ready_runes: 0}}
