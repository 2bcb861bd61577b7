# The trait list has no numbers, so ours follow its order, with 0 for its introduction. It has no
# base rules either: every entry under "assumed" is a reading of ours, not a rule of the game.
trait.introduction:
  digest: >-
    A trait applies all the time unless it says otherwise, and the card supplies the value of its
    placeholder, x.
  numbers: {"1": "0"}
trait.armour-piercing:
  digest: "Armour Piercing: nothing lessens the damage of the unit's attacks, but they can be avoided."
  numbers: {"1": "1"}
trait.armoured:
  digest: "Armoured x: each cleanup tops the unit's Armoured-Markers up to x, and takes none away."
  numbers: {"1": "2"}
trait.blitz:
  digest: "Blitz: the unit can both move and act in the very turn of its placing."
  numbers: {"1": "3"}
trait.camouflage:
  digest: "Camouflage: no Ranged or Artillery unit can target the unit."
  numbers: {"1": "4"}
trait.caster:
  digest: >-
    Caster x: the unit can spend its Action on a Spell of its own magic type, up to its own level.
  numbers: {"1": "5"}
trait.defender:
  digest: >-
    Defender: once a turn, the unit can trade hexes with a neighbour that an attack is aimed at, and
    take that attack itself.
  numbers: {"1": "6"}
trait.first-strike:
  digest: >-
    First Strike: the unit can make its Reaction Strike before it is hit, and is not hit at all if
    that kills the attacker. Nothing reacts to its own attacks.
  numbers: {"1": "7"}
trait.flight:
  digest: "Flight: the unit can cross occupied hexes, but has to stop on an empty one."
  numbers: {"1": "8"}
trait.inspiring:
  digest: "Inspiring x: the allies next to the unit have x more ATK."
  numbers: {"1": "9"}
trait.rapid-fire:
  digest: "Rapid Fire: one Attack action gives the unit up to two attacks."
  numbers: {"1": "10"}
trait.regeneration:
  digest: >-
    Regeneration x: as printed, it repeats Rapid Fire, which must be a mistake. Our unofficial
    erratum is a guess: the unit heals x at each cleanup instead.
  numbers: {"1": "11"}
trait.slow:
  digest: "Slow: in one Action Phase the unit either moves or acts."
  numbers: {"1": "12"}
trait.spell:
  digest: "Spell x: it takes a Caster to activate the Effect Card. The x is a magic type and a level."
  numbers: {"1": "13"}

assumed.turns:
  digest: >-
    Players take turns, and use only their own cards. A turn is an Action Phase and then a cleanup
    for the units of both sides. Once per turn means once in each player's turn.
  assumption: true
assumed.one-move-one-action:
  digest: In its owner's turn a unit has one move and one Action, in either order.
  assumption: true
assumed.placing:
  digest: A player can place a unit from their hand on any empty hex. Costs are not checked.
  assumption: true
assumed.new-units-wait:
  digest: A unit without Blitz can neither move nor act in the turn of its placing.
  assumption: true
assumed.slow-limits-blitz:
  digest: A unit with Blitz and Slow can move or act when it arrives, but not both.
  assumption: true
assumed.movement:
  digest: >-
    A hex holds one unit and has up to six neighbours. Each step costs 1 of a unit's move, and there
    is no terrain.
  assumption: true
assumed.units-block:
  digest: Every other unit, friend or foe, blocks the way of a unit without Flight.
  assumption: true
assumed.flight-is-no-protection:
  digest: A unit with Flight can be attacked like any other.
  assumption: true
assumed.attack:
  digest: >-
    An attack takes the unit's Action, and deals its ATK to one enemy within its range. There is no
    line of sight and no least range.
  assumption: true
assumed.damage:
  digest: Damage stays from turn to turn, and a unit dies as soon as it has no HP left.
  assumption: true
assumed.reaction-strike:
  digest: >-
    A target that survives may deal its ATK back, once per attack, if the attacker is within its
    range. That is free, and is not an attack. One made early by First Strike replaces it.
  assumption: true
assumed.attackers-first-strike-wins:
  digest: If both units have First Strike, the target makes no Reaction Strike.
  assumption: true
assumed.rapid-fire-attacks-in-a-row:
  digest: >-
    The two attacks of Rapid Fire are whole attacks, each with its own target and reaction. The
    second is lost if the unit dies, or if its player does anything else first.
  assumption: true
assumed.markers-absorb:
  digest: Each Armoured-Marker absorbs 1 damage from any source, and is used up.
  assumption: true
assumed.placed-without-markers:
  digest: An Armoured unit arrives with no markers, and gets them at the first cleanup.
  assumption: true
assumed.pierced-markers-stay:
  digest: A piercing attack goes past Armoured-Markers without using them up.
  assumption: true
assumed.reactions-do-not-pierce:
  digest: Armour Piercing does not apply to a Reaction Strike.
  assumption: true
assumed.avoided-means-not-hit:
  digest: >-
    A piercing attack is avoided when it never hits the unit, as through First Strike or a Defender.
  assumption: true
assumed.camouflage-stops-spells:
  digest: A Ranged or Artillery Caster cannot aim a Spell at a unit with Camouflage, even an ally.
  assumption: true
assumed.camouflage-stops-defender:
  digest: A Defender with Camouflage cannot step into a Ranged or Artillery unit's attack.
  assumption: true
assumed.reactions-ignore-camouflage:
  digest: A Reaction Strike does not target, so Camouflage does not stop it.
  assumption: true
assumed.defender-guards-allies:
  digest: A Defender steps in only for an ally.
  assumption: true
assumed.one-defender-per-attack:
  digest: An attack changes its target at most once.
  assumption: true
assumed.swap-is-not-a-move:
  digest: A Defender's swap is neither a move nor an Action, for either unit.
  assumption: true
assumed.bonuses-follow-the-swap:
  digest: After a Defender's swap, the fight uses the ATK bonuses of the new hexes.
  assumption: true
assumed.inspiring-adds-up:
  digest: The bonuses of several Inspiring neighbours add up.
  assumption: true
assumed.inspiring-helps-reactions:
  digest: An Inspiring bonus counts in a Reaction Strike too.
  assumption: true
assumed.spells:
  digest: >-
    A Spell is activated from the hand and then discarded. Its card gives its magic type, level,
    range and effect. It is not an attack, so no Defender, reaction or piercing applies.
  assumption: true
assumed.magic-means-caster:
  digest: The trait Magic, which only the list's introduction names, is Caster.
  assumption: true
assumed.regeneration-is-a-guess:
  digest: >-
    Our reading of Regeneration x is a guess, because its printed text repeats Rapid Fire. The unit
    heals x at each cleanup, up to its printed HP, and gets no second attack.
  assumption: true
