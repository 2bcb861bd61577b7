# How people's own words point to a rule or a subject. See docs/search.md.
words:
  # What rules questions ask about
  several: >-
    two, 2, three, 3, four, 4, five, 5, six, 6, multiple, several, second, third, fourth, 3rd
  trigger: >-
    trigger, triggered ability, deathknell, etb, proc, play effect, hold effect, conquer effect,
    when i, when you, turn effect, turn ability, on play, on attack, on conquer, on hold, vision,
    temporary, hunt, mandatory
  ability: ability, effect, passive, legend
  point: point, score, pt, pts, tracker, vp, tick up
  draw: >-
    draw, card for turn, card for the turn, card for their turn, card for his turn, card for her
    turn, 2 for turn, two for turn, topdeck
  look: >-
    look, saw, see, seen, peek, glimpse, glance, view, read, spot, check, caught sight, flash,
    expose, reveal, show, shown, visible, lift, pick up, picked up
  deck: deck, library, top card, bottom card, next card, top of, bottom of, next draw
  hand: hand, grip
  opening: >-
    opening hand, starting hand, first hand, opener, started with, starts with, began with, start
    the game, started the game, initial hand, opening draw, opening cards
  facedown: facedown, face down, hidden, hide
  channel: channel, rune deck, rune for turn, rune for the turn
  rune: rune
  pay: >-
    pay, payment, cost, spend, tap, exhaust, recycle, energy, power, mana, deflect, tax, afford,
    resource, discount, price
  domain: >-
    domain, color, colour, fury, calm, mind, body, chaos, red, green, blue, orange, purple, yellow
  ready: ready, readied, untap, awaken, unexhaust, wake, refresh, straighten, stand up
  exhausted: exhausted, tapped, sideways
  mulligan: mulligan, mull, mulled, mully, mulli, redraw, redrew
  sideboard: >-
    sideboard, side board, sb, side deck, sidedeck, desideboard, deside, unside, unsideboard,
    =sided, =boarded, deboard, side card
  champion: champion, champ
  respond: >-
    respond, response, react, reaction, interrupt, answer it, answer with, instant speed, window,
    priority, prio
  going first: first, start, begin, open, initiative, lead
  ordering: order, first, before, sequence, same time, simultaneous, at once, together, both
  chain: chain, stack
  target: target, choose, pick, choice, select, aim
  gone: >-
    gone, remove, leave, left, bounce, gust, return to hand, no longer, illegal, invalid, die, dead,
    kill, moved, move away, retreat, flash, fizzle, whiff, mistarget
  still: still, anyway, fizzle, whiff, go off, go through, rest of
  dying: die, death, dead, kill, lethal, destroy
  battlefield: battlefield, bf, lane
  final point: >-
    final point, last point, winning point, 8th, eighth, 7 points, seven points, at 7, win the game,
    game point
  equipment: equipment, equip, attach, weapon, sword

  # Whether a search is a call at all
  question: >-
    ?, can, cannot i, does, do i, do you, do we, do they, do the, do my, do units, when do, when is,
    when are, how do, how long, how much, how many times, what happens, what is, whats, what are,
    what do, what if, what about, which, who get, who go, who is, who has, who decide, who choose,
    why, where, whether, if i, if my, if a, if the, will i, will it, will my, will the, would it,
    may i, is he, is she, is it, is that, is there, is this, is my, is a, is the, are they, are the,
    are my, am i, how many cards in, how many cards can, how many cards do, how many extra, how many
    runes, how many copies, how big, vs, versus, in response, still work,
    interaction, interact, should i, must i, could i
  sanction: >-
    penalty, infraction, warning, game loss, match loss, dq, disqualify, disqualification, remedy,
    rewind, judge call, the fix, how do i fix, how do we fix, how to fix, what do i do, what do we
    do, what now, accidentally, by accident, by mistake, forgot, forgotten, on purpose
  event: >-
    sleeve, spectator, venue, vendor, round, clock, phone, decklist, deck box, judge, minutes,
    playmat, money, dollar, prize, pack, rude, slur, shuffle, register, slow, concede, bet, scoop,
    lunch, dinner, racist, homophobic, sexist, threat, cheat, deck list, roll, coin flip
  wrong: >-
    wrong, incorrect, illegal, invalid, improper, mistake, error, bad, false, inaccurate, botch,
    mess up, screw up, mixed up
  undue: >-
    shouldnt, should not, not supposed, wasnt supposed, not allowed, wasnt allowed, not entitled, no
    reason, no effect, nothing told, nothing let, nothing said, wasnt due, not due, out of turn, by
    mistake, mistakenly, accidentally, by accident, illegally, not meant, wasnt meant, already,
    didnt have, not have, wasnt owed, not owed, wasnt theirs, without a trigger, without an effect
  person: >-
    opponent, opp, oppo, player, he, she, they, someone, somebody, guy, kid, dude, spectator,
    attendee, both, nobody, neither, his, her, their
  outsider: >-
    spectator, friend, buddy, bystander, onlooker, coach, parent, dad, mom, mum, father, mother,
    brother, sister, girlfriend, boyfriend, partner, crowd, someone watching, guy watching,
    person watching, next table, another table, neighbor, neighbour, rail, railbird, audience,
    someone behind, guy behind, teammate, third party
  omitted: >-
    forgot, forgotten, forget, miss, skip, never, not, didnt, hasnt, havent, hadnt, wasnt, werent,
    arent, without, fail to, neglect, overlook, omit, no, remembered, left out, none, spaced

# The rule that governs a question is that of the sign with the most parts, or the first of those.
rules:
  # Decks and events
  - tournament.time-is-called: time is called / time called / call time / overtime / out of time / go to time / time runs out / time limit / end of round / end of the round / at time + turn / extra / end / time / round - time warp - no time limit
  - tournament.time-in-single-elimination: single elimination / top cut / top 8 + time + turn / called / round / limit / time
  - tournament.round-length: round / match + how long / length / minutes / time limit - called / turn
  - tournament.sideboard-size: sideboard + how many / size / how big / limit / max / maximum / number
  - tournament.no-sideboarding-in-game-one: sideboard + game one / game 1 / g1 / first game
  - tournament.looking-at-a-sideboard: sideboard + look / check
  - tournament.sideboarding: champion + change / swap / switch + between games / sideboard / game 2
  - tournament.sideboarding: sideboard
  - deck.copies: copies + how many / max / maximum / limit / deck
  - rune.twelve: rune deck / runes in + how many / size + rune
  - deck.building: deck + how many / size / how big / minimum / build / construct / requirement - sideboard - copies - look
  - deck.domain-identity: deck / legend + domain / color / colour + allowed / can / have / include / use / identity
  - deck.signature-cards: signature
  - tournament.who-plays-first: go first / goes first / play first / first player / on the play / starts + game / game 1 / game 2 / game 3 / game two / game three / match / who - showdown - combat - chain - trigger - focus
  - overview.setup: setup / set up / start of the game / start of game / start of a game + order / step / first / how / before
  - overview.setup: battlefield + reveal / pick / choose / present + who goes first / who starts / first player / turn order / opening hand / mulligan + before / after / first
  - tournament.time-is-called: time is called / time called / overtime / go to time + time warp + count / extra / additional
  - tournament.card-language: language / foreign / chinese / japanese / korean / french
  - tournament.deck-checks: deck check
  - tournament.dropping: drop + event / tournament
  - tournament.spectators: spectator
  - tournament.showing-your-hand: show / reveal + my hand + can / may / allowed
  - tournament.sealed: sealed
  - tournament.draft: draft
  - tournament.loops: loop / infinite
  - tournament.notes: notes
  - tournament.proxies-and-alters: proxy / alter
  - tournament.electronic-devices: phone / device / app
  - tournament.concessions-and-intentional-draws: concede / intentional draw / intentionally draw / id
  - tournament.takebacks: take back / takeback / undo
  - tournament.appeals: appeal
  - tournament.tiebreakers: tiebreaker / tie breaker / =standings
  - tournament.opponents-triggers: remind / point out + trigger
  - tournament.sleeves: sleeve
  - mode.2v2-teammates: teammate / ally / partner
  - mode.2v2: 2v2

  # Keywords
  - keyword.accelerate: accelerate / accel / haste
  - keyword.ambush: ambush
  - keyword.assault: assault
  - keyword.backline: backline
  - glossary.deathknell: deathknell / death knell / deathrattle
  - keyword.deflect: deflect
  - keyword.deflect: deflect + target / pay
  - glossary.deploy: deploy
  - glossary.disarm: disarm
  - keyword.ganking: gank
  - keyword.hunt: hunt
  - keyword.legion: legion
  - keyword.quick-draw: quick draw / quickdraw
  - keyword.repeat: repeat
  - keyword.shield: shield
  - keyword.shield: shield + attack / defend / stack
  - keyword.assault: assault + attack / defend / stack
  - glossary.show-off: show off
  - keyword.tank: tank
  - glossary.temporary: temporary
  - keyword.unique: unique
  - glossary.vision: vision
  - keyword.weaponmaster: weaponmaster / weapon master
  - glossary.flow: flow
  - keyword.mighty: mighty
  - mighty.becomes: mighty + become / became
  - glossary.stun: stun
  - stun.no-damage: stun + damage / might / combat / attack / defend
  - stun.ends: stun + end / last / long / wear off / expire / next turn
  - stun.once: stun + again / twice / already
  - buff.only-one: buff + two / second / twice / already / another / stack / multiple / more than one / how many
  - buff.spend: buff + spend
  - glossary.buff: buff
  - glossary.empowering: empower
  - glossary.predict: predict
  - glossary.xp: xp / experience

  # Hidden
  - hidden.targets: facedown + target / another battlefield / other battlefield / different battlefield / anywhere - hidden blade
  - hidden.next-turn: facedown + same turn / right away / immediately / next turn / flip / respond - hidden blade
  - cleanup.facedown: facedown + lose / control / to trash / to the trash / =trashed / no units / only unit / last unit - hidden blade
  - hidden.one-card: facedown + two / second / multiple / more than one / how many + card / battlefield
  - hidden.location: facedown + play / flip + where / enter
  - hidden.hide: hide + cost / pay / when / showdown / opponent turn
  - glossary.hidden: facedown - hidden blade

  # The chain
  - glossary.counter: counter / =defied - buff
  - play.complete: counter / =defied + count / played / trigger
  - targeting.mistarget: gone + still / respond + target / spell / resolve / draw / cast - save - trigger
  - targeting.mistarget: fizzle / whiff / mistarget / illegal target
  - targeting.mistarget: gone + target + respond / resolve / before
  - targeting.choose: target + when / wait / already / declare / lock + resolve / chain / play / cast / resolution
  - targeting.required: no target / without a target / without target / no legal target / no valid target / no unit / no friendly / no enemy / nothing to + play / cast / activate / use
  - overview.targeting: =targeting / count as choosing / count as a target / count as targeting / it target / a target
  - targeting.split: split + damage
  - trigger.order: trigger + order / first / same time / simultaneous / at once
  - referent.read-on-resolution: gone + here / trigger + still / here / resolve - countered
  - trigger.order: trigger + same time / simultaneous / at once + order / first / who
  - overview.triggered-abilities: respond + trigger
  - trigger.optional: trigger + may / optional / decline / have to
  - trigger.reflexive: reflexive / do this
  - ability.can-be-answered: respond + activate / ability - trigger
  - overview.activated-abilities: activated ability
  - chain.permanent-resolves-at-once: respond + unit / gear / permanent / creature + being played / playing / play a / played / summon / enter - trigger - spell
  - chain.add-resolves-at-once: respond + rune / seal / add / resource / energy + tap / exhaust / recycle / add
  - overview.priority-and-focus: priority / prio
  - chain.pass: priority / prio + pass / keep / hold / who / again
  - chain.resolve: chain + resolve / order
  - overview.chain: chain
  - overview.chain: what start / what create / what use + chain
  - timing.closed: action + respond / chain
  - timing.showdown: showdown / combat + play / cast / use / activate + during / in a / in the / in showdown / in combat / mid - trigger
  - keyword.action: action
  - keyword.action: action + opponent turn / their turn / speed / spell
  - overview.chain: in response / as a reaction / responds
  - keyword.reaction: respond
  - replacement.order: replacement + ordering
  - overview.replacement-effects: replacement / would die / saved / instead of dying
  - replacement.simultaneous: save + same time / simultaneous / at once / which / both

  # Showdowns and combat
  - showdown.begin: showdown + going first / focus / priority
  - showdown.begin: showdown / combat + who + going first / focus / priority / act
  - showdown.focus-after-chain: focus + chain
  - overview.priority-and-focus: focus
  - showdown.close: showdown + end / close / over / finish / both pass
  - showdown.control: showdown / move + empty / open / uncontrolled / unoccupied / non combat + battlefield
  - overview.showdown: showdown
  - combat.attacker: who / which / count as / considered + attacker / defender - focus - first
  - combat.assign: damage + assign / split / divide / distribute / spread / overkill - spell
  - overview.combat-damage: combat damage
  - combat.heal: heal / damage stay / damage last / damage reset + combat / showdown
  - damage.when-it-heals: heal / damage stay / damage last / damage reset / damage go away / damage carry
  - combat.recall-attackers: both survive / neither die / nobody dies / no one dies / tie / attack fails / both live + combat / attack / unit / showdown / defender
  - combat.nobody-left: both die / all die / everything dies / everyone dies / trade + combat / battlefield / conquer / control
  - combat.result: win / lose + combat
  - cleanup.lethal-damage: dying + damage / might + reduce / lower / shrink / equal / zero / 0 / less
  - damage.deal: damage + reduce might / lower might / reduce its might / lower its might / marked
  - damage.bonus: bonus damage
  - damage.prevent: prevent + damage
  - might.snapshot: minimum / min / snapshot + might
  - might.change: might + negative / below / zero / 0 / increase / decrease / calculate

  # Moving, control and scoring
  - glossary.move: movement
  - glossary.recall: recall
  - recall.not-a-move: recall + move
  - glossary.recall: recall + exhaust / ready / where
  - move.destinations: move + battlefield to battlefield / between battlefield / another battlefield / other battlefield / back to base
  - move.no-chain: move + respond to / react to / response to / reaction to + can - spell - trigger
  - move.timing: move + showdown / opponent turn / respond + can - spell - trigger
  - move.standard: move + multiple / several / together / two units / at once / same time
  - move.cost: move + exhaust / tap / exhausted / ready
  - cleanup.lose-control: control + lose / keep / leave / empty / no units + battlefield
  - control.contested: contest
  - score.final-point: final point
  - score.final-point: final point + conquer / hold / score
  - score.once-a-turn: score / conquer / point + twice / again / same battlefield / reconquer / second time
  - score.hold: hold + battlefield / point / score / when
  - score.conquer: conquer
  - score.hold: hold
  - glossary.burn-out: burn out / burnout / deck out / empty deck / run out of cards / deck is empty / no cards in deck / deck runs out

  # Cards, costs and the turn
  - play.location: play / summon + unit / token + where / directly / straight / to a battlefield / at a battlefield
  - zones.new-object: return to hand / bounce / replay / new object / banish + keep / remember / stay / still have
  - attach.leaves-board: equipment + dying / leave / bounce
  - keyword.equip: equipment
  - token.ceases-to-exist: token + bounce / hand / trash / banish - dying
  - overview.tokens: token
  - cost.ignored: ignore / free / without paying + cost / pay
  - deathknell.replaced-death: deathknell + save / zhonya / hourglass / guardian angel
  - combat.death-triggers-first: deathknell + combat + heal / before / after
  - combat.trigger-order: trigger + attack + defend
  - combat.no-window-after-damage: respond + combat damage / damage is dealt / damage step / assign
  - turn.hold: when do i score / when do you score
  - overview.turn-phases: phase / steps of a turn / turn order / turn structure
  - overview.winning: win + how / how many / points
  - glossary.copy: copy - deck
  - cost.discount: discount / cheaper / cost reduction / reduce cost / reduce the cost / cost less
  - cost.optional: additional cost
  - rune.power: rune + recycle
  - rune.power: rune + recycle + exhausted / tapped / same / power
  - rune.energy: rune + exhaust / tap
  - rune-pool.empties: float / unspent / rune pool / leftover energy
  - cost.energy-and-power: energy + power + difference / what is / versus / vs / instead of
  - turn.channel: channel / how many runes
  - setup.extra-rune: rune / channel + going second / second player / goes second / go second
  - setup.mulligan: mulligan
  - setup.draw: opening / start with + card / hand
  - turn.awaken: ready + when / start / awaken + unit / rune / legend / phase
  - turn.expire: this turn / end of turn + expire / last / wear off / end
  - turn.additional: extra turn / additional turn - time is / time called / round / overtime
  - glossary.recycle: recycle
  - glossary.banish: banish
  - glossary.discard: discard
  - discard.as-many-as-possible: discard + empty hand / no cards / no hand
  - golden.cannot-beats-can: cant beats / cannot beats / golden rule

subjects:
  # A report from the floor, in which an infraction comes first
  - call: sanction
  - call: event - question
  - call: banned card + play / has / found / register - question
  - call: person + wrong / undue - question
  - call: outsider - question
  - call: omitted / wrong / too many / too few / should have / should be / didnt need / fell / knock - question - no / not / without
  - report: in the past / person
  - report: >-
      more than due / less than due / extra / only / no / not / without / still / twice / again / behind / ahead /
      instead / missing / short / too / late / but / has / keeps
  - question: question
  - bans: ban / ban list / list of banned / banlist / unban / banned list / restricted list
  - bans: legal / playable / allowed + standard / 2v2 / format / constructed / tournament - target / pick / choice / move / teammate / ally
  - bans: legal + is / are - legal to / it legal / this legal / that legal / a legal / target / if / when / play / can
  # All that a query says, if it asks only to see a card
  - card: >-
      what does / what is / whats / text / say / read / errata / erratum / cost / how much / might / effect /
      ability / card / stats / wording / can i play / can i use / can i run / still play / still use /
      explain / how does
  # How an event is run
  - procedure: >-
      tournament / opl / a judge / the judge / head judge / floor judge / organizer / sideboard / decklist /
      deck list / sleeve / swiss / top cut / top 8 / playoff / spectator / proxy / =sealed / draft / prerelease /
      dice / phone / =notes / at time / time is called / after time / overtime / shortcut / appeal / pairing /
      =standings / between games / between rounds / game 2 / game 3 / game two / game three / the match /
      a match / the round / round 1 / at an event / the event / playmat / prize / bye
  # Words that no other game has
  - game: >-
      riftbound / rune / showdown / conquer / deflect / gank / deathknell / legend ability / chosen champion /
      champion zone / recycle / mighty / weaponmaster / accelerate / facedown zone / bf / bfs
