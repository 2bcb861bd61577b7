"""What is done to objects and cards: moving, resting, waking, destroying and drawing."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping

from judge.games.decisions import CannotTell, Choose
from judge.games.grand_archive import statics
from judge.games.grand_archive.cards import BLANK, CardType
from judge.games.grand_archive.conditions import If
from judge.games.grand_archive.events import E
from judge.games.grand_archive.instructions import COUNTERS, Do, On, Span
from judge.games.grand_archive.keywords import Word
from judge.games.grand_archive.state import Game, Item, Piece, Player, Ref, Step, Zone
from judge.games.grand_archive.statics import Modifier, View

PLACES = {
    Zone.HAND: "its owner's hand",
    Zone.MEMORY: "memory",
    Zone.MATERIAL_DECK: "the material deck",
    Zone.GRAVEYARD: "the graveyard",
    Zone.BANISHMENT: "banishment",
    Zone.INTENT: "the intent",
    Zone.LOADED: "the loaded cards",
    Zone.LINEAGE: "a champion's lineage",
    Zone.DECK: "the bottom of the deck",
    Zone.GONE: "nowhere, since it is a token",
}
# What a champion keeps as it levels, and what else a card loses as it changes zones.
OF_A_CHAMPION = (
    *("rested", "damage", "distant", "was_hurt", "stays_rested", "this_turn", "modifiers"),
    *("preparation", "buffs", "bulwark", "enlighten", "counters"),
)
OF_AN_OBJECT = (
    *("printed", "host", "activated", "cascade", "taken_by", "durability", "empower"),
    *OF_A_CHAMPION,
)


def put(game: Game, piece: Piece, zone: Zone) -> None:
    """Change a card's zone, which makes it a new object."""
    piece.last_known = statics.as_it_is(piece) if piece.on_field else {}
    if zone is Zone.BANISHMENT:
        notice(game, On.BANISH, piece)
    if piece.on_field and zone is not Zone.LINEAGE:
        notice(game, On.LEAVE, piece)
        end_effects(game, lambda one: one.effect.span is Span.WHILE_HERE and one.source is piece)
    if combat := game.combat:
        if combat.step is not Step.END_OF_COMBAT and piece in (combat.attacker, *combat.defenders):
            rule = "attack.attacker-gone" if piece is combat.attacker else "attack.defender-gone"
            game.log(E.LEFT_COMBAT, rule, f"{piece} leaves the combat.")
        combat.remove(piece)
    # An On Hit ability still asks whether its card was prepared, once that has left the intent.
    if piece.zone not in (Zone.STACK, Zone.INTENT):
        piece.marks = frozenset()
    piece.zone, piece.stay, piece.since = zone, piece.stay + 1, len(game.events)
    piece.card = piece.printed or piece.card
    fresh = Piece(piece.handle, piece.card, piece.owner, zone)
    for name in OF_AN_OBJECT:
        setattr(piece, name, getattr(fresh, name))


def move(game: Game, piece: Piece, zone: Zone, rule: str) -> None:
    is_spent = zone in (Zone.GRAVEYARD, Zone.BANISHMENT) and piece.zone in (Zone.FIELD, Zone.INTENT)
    if piece.is_token:
        zone = Zone.GONE
    elif If.EPHEMERAL in piece.marks and zone is not Zone.INTENT:
        zone, piece.marks = Zone.BANISHMENT, frozenset()
    elif is_spent and piece.card.regalia and piece.has(Word.RENEWABLE):
        zone, rule = Zone.MATERIAL_DECK, "renewable.returns"
    elif piece.card.is_material and zone is Zone.GRAVEYARD:
        zone, rule = Zone.BANISHMENT, "regalia.banished"
        rule = "champion.banished" if piece.is_a(CardType.CHAMPION) else rule
    elif piece.card.is_material and zone in (Zone.HAND, Zone.MEMORY, Zone.DECK):
        zone, rule = Zone.MATERIAL_DECK, "regalia.returned"
    put(game, piece, zone)
    game.log(E.CARD_MOVED, rule, f"{piece} goes to {PLACES[zone]}.")


def enter(game: Game, piece: Piece, linked_to: Ref | None = None) -> None:
    namesakes = (one.card.name == piece.card.name for one in game.cards(Zone.FIELD, piece.owner))
    if "Unique" in piece.card.subtypes and any(namesakes):
        raise CannotTell("A second copy of a unique object is outside the engine's scope.")
    put(game, piece, Zone.FIELD)
    piece.bulwark = len(piece.amounts(Word.BULWARK))
    piece.durability, piece.host = piece.card.durability, linked_to
    if piece.is_a(CardType.CHAMPION):
        old = succeed(game, piece, Zone.LINEAGE)
        old.host = piece.ref
        game.log(E.ENTERED, "champion.level-up", f"{old} levels up into {piece}.")
    elif piece.has(Word.HINDERED):
        piece.rested = True
        game.log(E.ENTERED, "hindered.enters-rested", f"{piece} enters the field rested.")
    elif piece.is_a(CardType.WEAPON):
        text = f"{piece} enters the field with {piece.durability} durability."
        game.log(E.ENTERED, "weapon.enters", text)
    else:
        rule = "ally.enters-awake" if piece.is_a(CardType.ALLY) else "field.enters-awake"
        game.log(E.ENTERED, rule, f"{piece} enters the field awake.")
    for effect in statics.unlocked(piece.card.enters_with, piece.view):
        name, amount = COUNTERS[effect.do], statics.counted(effect, piece.view).amount or 0
        setattr(piece, name, (getattr(piece, name) or 0) + amount)
    notice(game, On.ENTER, piece)


def succeed(game: Game, new: Piece, zone: Zone) -> Piece:
    """The champion stays the same object, so its state passes to the card now on top."""
    if game.combat and new.owner.champion in (game.combat.attacker, *game.combat.defenders):
        raise CannotTell("A champion that changes level in combat is outside the engine's scope.")
    old, new.owner.champion = new.owner.champion, new
    for name in (*OF_A_CHAMPION, "since"):
        setattr(new, name, getattr(old, name))
    for linked in (one for one in game.pieces if one.host == old.ref):
        linked.host = new.ref
    put(game, old, Zone.LINEAGE)
    if zone is not Zone.LINEAGE:
        move(game, old, zone, "champion.delevel")
    return old


def triggered(
    game: Game, on: On, subject: Piece, hit: Piece | None = None, damage: int = 0
) -> Iterator[Item]:
    """As much as is unlocked of each ability that something sets off by happening to a card."""
    in_play = game.cards(Zone.FIELD) + game.cards(Zone.INTENT)
    away = [o for o in game.pieces if any(its.where == str(o.zone) for its in o.card.whenever)]
    for source in in_play + away:
        lost = max((one.since for one in statics.on(source, Do.LOSE_ABILITIES)), default=-1)
        granted = (one.effect.ability for one in statics.on(source, Do.GRANT) if one.since > lost)
        view = View(source, source.controller, subject, hit, damage=damage)
        for ability in (*source.card.triggers * (lost < 0), *filter(None, granted)):
            is_due = ability.on is on and statics.fits(ability.subject, subject, view)
            is_due &= ability.where == str(source.zone) if ability.where else source not in away
            if is_due and ability.nth:
                source.this_turn.occasions += (ability,)
                is_due = source.this_turn.occasions.count(ability) == ability.nth
            if not is_due:
                continue
            effects = statics.unlocked(ability.effects, view, now=False)
            statics.advance_cascade(source, ability.effects)
            repeats = sum(one.effect.element == on for one in statics.on(source, Do.REPEAT))
            for _ in range(1 + repeats) if effects else ():
                item = Item(source.ref, view.you, effects, f"On {on.title()}", it=subject.ref)
                item.hit, item.damage = hit.ref if hit else None, damage
                yield item


def notice(game: Game, on: On, subject: Piece, hit: Piece | None = None, damage: int = 0) -> None:
    """Note triggered abilities, which reach the effects stack at the next state-based check."""
    game.this_turn.add((on, subject))
    game.triggered += triggered(game, on, subject, hit, damage)


def end_effects(game: Game, is_over: Callable[[Modifier], bool]) -> None:
    game.rules = [one for one in game.rules if not is_over(one)]
    for piece in game.pieces:
        if any(one.effect.do is Do.BECOME_ALLY and is_over(one) for one in piece.modifiers):
            piece.card, piece.printed = piece.printed or piece.card, None
        piece.modifiers = tuple(one for one in piece.modifiers if not is_over(one))


def destroy(game: Game, doomed: Mapping[Piece, str]) -> None:
    """All at once, each by its rule, so that each still sees the others go."""
    gone = dict(_shielded(game, piece, rule) for piece, rule in doomed.items())
    known = {piece: statics.as_it_is(piece) for piece in gone}
    for piece, rule in gone.items():
        _notice_destruction(game, piece, rule)
    for piece in gone:
        move(game, piece, Zone.GRAVEYARD, "zones.graveyard")
        piece.last_known = known[piece]


def _shielded(game: Game, piece: Piece, rule: str) -> tuple[Piece, str]:
    shields = [o for o in game.cards(Zone.FIELD) if o.host == piece.ref and o.has(Word.LINK_SHIELD)]
    if shields[1:]:
        raise CannotTell("Several link shields on one object are outside the engine's scope.")
    piece.damage *= not shields or piece.is_a(CardType.CHAMPION)
    return (shields[0], "link.shield") if shields else (piece, rule)


def _notice_destruction(game: Game, piece: Piece, rule: str) -> None:
    game.log(E.DESTROYED, rule, f"{piece} is destroyed.")
    notice(game, On.DESTROYED, piece)
    if piece.is_a(CardType.CHAMPION):
        game.log(E.UNIT_DIED, "damage.champion-counters", f"{piece} dies.")
    elif piece.is_a(CardType.ALLY) and not (piece.card.regalia or If.EPHEMERAL in piece.marks):
        game.log(E.UNIT_DIED, "ally.dies", f"{piece} dies.")
        notice(game, On.DEATH, piece)
        game.triggered += piece.this_turn.on_kill


def rest(game: Game, piece: Piece, rule: str) -> None:
    piece.rested = True
    game.log(E.RESTED, rule, f"{piece} rests.")
    notice(game, On.REST, piece)


def wake(game: Game, piece: Piece, rule: str) -> None:
    piece.rested = False
    game.log(E.WOKE, rule, f"{piece} wakes up.")
    notice(game, On.WAKE, piece)


def draw(game: Game, player: Player, rule: str, zone: Zone = Zone.HAND) -> None:
    if not (cards := top_of_deck(game, player, 1)):
        player.drew_from_nothing = True
        return
    put(game, cards[0], zone)
    game.log(E.CARD_DRAWN, rule, f"{player} draws a card{' into memory' * (zone is Zone.MEMORY)}.")
    notice(game, On.DRAW, player.champion)


def put_under_deck(game: Game, card: Piece, rule: str) -> None:
    """The order of a deck is that of the game's pieces."""
    move(game, card, Zone.DECK, rule)
    top_of_deck(game, card.owner, len(game.pieces) + card.owner.deck)
    game.pieces.remove(card)
    game.pieces.append(card)


def top_of_deck(game: Game, player: Player, number: int) -> list[Piece]:
    """Under the cards that the board lists are blank ones, which are only counted until needed."""
    for _ in range(min(number - len(game.cards(Zone.DECK, player)), player.deck)):
        player.deck -= 1
        game.pieces.append(Piece(BLANK.name, BLANK, player, Zone.DECK, is_anonymous=True))
    return game.cards(Zone.DECK, player)[:number]


async def give_up(
    game: Game, player: Player, number: int, zone: Zone, rule: str, source: Piece | None = None
) -> tuple[Piece, ...]:
    """Discard or reserve so many cards from a hand, or all that it has."""
    hand = game.cards(Zone.HAND, player)
    cards: tuple[Piece, ...] = await Choose(
        player=player.name,
        question=f"Which cards are {'reserved' if zone is Zone.MEMORY else 'discarded'}?",
        rule=rule,
        source=source.option if source else None,
        among=[card.option for card in hand],
        least=min(number, len(hand)),
        most=min(number, len(hand)),
    )
    for card in cards:
        move(game, card, zone, rule)
        if zone is Zone.GRAVEYARD:
            notice(game, On.DISCARD, card)
    return cards
