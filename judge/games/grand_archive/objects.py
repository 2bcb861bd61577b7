"""What is done to objects and cards: moving, resting, waking, destroying and drawing."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from judge.games.decisions import CannotTell, Choose
from judge.games.grand_archive import statics
from judge.games.grand_archive.cards import BLANK, CardType
from judge.games.grand_archive.conditions import If
from judge.games.grand_archive.events import E
from judge.games.grand_archive.instructions import COUNTERS, Do, On, Span
from judge.games.grand_archive.keywords import Word
from judge.games.grand_archive.state import Game, Item, Piece, Player, Ref, Step, ThisTurn, Zone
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


def put(game: Game, piece: Piece, zone: Zone) -> None:
    """Change a card's zone, which makes it a new object."""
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
    piece.zone, piece.stay = zone, piece.stay + 1
    piece.card, piece.printed, piece.host, piece.modifiers = (
        piece.printed or piece.card,
        None,
        None,
        (),
    )
    piece.distant = piece.stays_rested = piece.was_hurt = False
    piece.activated, piece.cascade = frozenset(), 1
    piece.taken_by, piece.rested, piece.durability = (), False, None
    piece.damage, piece.preparation, piece.this_turn = 0, 0, ThisTurn()
    piece.buffs = piece.bulwark = piece.enlighten = piece.counters = piece.empower = 0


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
        _level_up(game, piece)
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


def _level_up(game: Game, new: Piece) -> None:
    """The champion stays the same object, so its state passes to the card on top."""
    old, new.owner.champion = new.owner.champion, new
    new.rested, new.damage, new.preparation = old.rested, old.damage, old.preparation
    new.this_turn, new.distant, new.buffs = old.this_turn, old.distant, old.buffs
    new.bulwark, new.enlighten, new.modifiers = old.bulwark, old.enlighten, old.modifiers
    new.counters = old.counters
    for linked in (one for one in game.pieces if one.host == old.ref):
        linked.host = new.ref
    put(game, old, Zone.LINEAGE)
    old.host = new.ref
    game.log(E.ENTERED, "champion.level-up", f"{old} levels up into {new}.")


def triggered(
    game: Game, on: On, subject: Piece, hit: Piece | None = None, damage: int = 0
) -> Iterator[Item]:
    """As much as is unlocked of each ability that something sets off by happening to a card."""
    in_play = game.cards(Zone.FIELD) + game.cards(Zone.INTENT)
    away = [o for o in game.pieces if any(its.where == str(o.zone) for its in o.card.whenever)]
    for source in in_play + away:
        granted = (one.effect.ability for one in statics.on(source, Do.GRANT))
        view = View(source, source.controller, subject, hit)
        for ability in (*source.card.triggers * source.has_abilities, *filter(None, granted)):
            is_due = ability.on is on and statics.fits(ability.subject, subject, view)
            is_due &= ability.where == str(source.zone) if ability.where else source not in away
            if is_due and ability.nth:
                source.this_turn.occasions += (ability,)
                is_due = source.this_turn.occasions.count(ability) == ability.nth
            if not is_due:
                continue
            effects = statics.unlocked(ability.effects, view, now=False)
            statics.advance_cascade(source, ability.effects)
            if effects:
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


def destroy(game: Game, piece: Piece, rule: str) -> None:
    shields = [o for o in game.cards(Zone.FIELD) if o.host == piece.ref and o.has(Word.LINK_SHIELD)]
    if shields[1:]:
        raise CannotTell("Several link shields on one object are outside the engine's scope.")
    if shields:
        piece.damage *= piece.is_a(CardType.CHAMPION)
        piece, rule = shields[0], "link.shield"
    game.log(E.DESTROYED, rule, f"{piece} is destroyed.")
    notice(game, On.DESTROYED, piece)
    if piece.is_a(CardType.CHAMPION):
        game.log(E.UNIT_DIED, "damage.champion-counters", f"{piece} dies.")
    elif piece.is_a(CardType.ALLY) and not (piece.card.regalia or If.EPHEMERAL in piece.marks):
        game.log(E.UNIT_DIED, "ally.dies", f"{piece} dies.")
        notice(game, On.DEATH, piece)
        game.triggered += piece.this_turn.on_kill
    move(game, piece, Zone.GRAVEYARD, "zones.graveyard")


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
