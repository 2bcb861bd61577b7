"""Which events show each verb, and the kinds of event that are asked about together."""

from judge.games.riftbound.model.events import E

LEAVING = (E.UNIT_DIED, E.GEAR_KILLED, E.CARD_RETURNED, E.CARD_BANISHED, E.CARD_PUT_IN_DECK)
ENTERING = (E.UNIT_ENTERED, E.GEAR_ENTERED)
CHANGES = (
    *LEAVING,
    *ENTERING,
    *(E.DAMAGE_DEALT, E.UNIT_STUNNED, E.UNIT_BUFFED, E.MIGHT_CHANGED, E.UNIT_MOVED, E.READIED),
    *(E.UNIT_RECALLED, E.EXHAUSTED, E.KEYWORD_GRANTED, E.ATTACHED, E.DETACHED, E.CONTROL_TAKEN),
    *(E.ITEM_COUNTERED, E.EMPOWERED, E.DISEMPOWERED, E.UNIT_HEALED, E.COPY_MADE, E.CARD_RECYCLED),
    *(E.REPLACEMENT_APPLIED, E.CARD_DISCARDED, E.BUFF_SPENT),
)
GAINS = (E.CARD_DRAWN, E.RUNE_CHANNELED, E.POINT_GAINED, E.XP_GAINED, E.RESOURCES_ADDED)
EFFECTS = (*CHANGES, *GAINS, E.EFFECT_CREATED, E.CARD_LOOKED_AT, E.CARD_REVEALED, E.PLAY_BEGAN)
FAILURES = (E.TARGET_ILLEGAL, E.INSTRUCTION_IGNORED, E.INSTRUCTION_NEGATED, E.ITEM_REMOVED)
HINDRANCES = (
    *FAILURES,
    *(E.ITEM_COUNTERED, E.REPLACEMENT_APPLIED, E.DAMAGE_PREVENTED, E.POINT_WITHHELD),
)
SIGNS: dict[str, tuple[E, ...]] = {
    "kill": (E.UNIT_DIED, E.GEAR_KILLED),
    "remove": (*LEAVING, E.UNIT_MOVED),
    "damage": (E.DAMAGE_DEALT,),
    "affect": CHANGES,
    "stun": (E.UNIT_STUNNED,),
    "buff": (E.UNIT_BUFFED,),
    "bounce": (E.CARD_RETURNED,),
    "counter": (E.ITEM_COUNTERED,),
    "ready": (E.READIED,),
    "exhaust": (E.EXHAUSTED,),
    "banish": (E.CARD_BANISHED,),
    "heal": (E.UNIT_HEALED,),
    "empower": (E.EMPOWERED,),
    "choose": (E.TARGET_CHOSEN,),
    "recall": (E.UNIT_RECALLED, E.GEAR_RECALLED),
    "move": (E.UNIT_MOVED, E.GEAR_MOVED),
    "pump": (E.MIGHT_CHANGED,),
    "shrink": (E.MIGHT_CHANGED,),
    "save": (E.REPLACEMENT_APPLIED,),
    "detach": (E.DETACHED,),
    "trigger": (E.ABILITY_TRIGGERED,),
    "resolve": (E.ITEM_RESOLVED,),
    "fetch": (E.PLAY_BEGAN, *ENTERING, E.CARD_RETURNED),
    "see": (E.CARD_LOOKED_AT, E.CARD_REVEALED),
    "join": (E.UNIT_ATTACKED, E.UNIT_DEFENDED),
    "ready_runes": (E.READIED,),
    "steal": (E.CONTROL_TAKEN,),
    "copy": (E.COPY_MADE,),
    "become_mighty": (E.BECAME_MIGHTY,),
    "attacker": (E.PLAYER_ATTACKED,),
    "defender": (E.PLAYER_DEFENDED,),
    "combat_damage": (E.DAMAGE_ASSIGNED,),
    "priority": (E.PRIORITY_PASSED,),
    "showdown_end": (E.SHOWDOWN_ENDED,),
    "attack": (E.UNIT_ATTACKED,),
    "defend": (E.UNIT_DEFENDED,),
    "discard": (E.CARD_DISCARDED,),
    "recycle": (E.CARD_RECYCLED,),
    "draw": (E.CARD_DRAWN,),
    "channel": (E.RUNE_CHANNELED,),
    "score": (E.POINT_GAINED,),
    "xp": (E.XP_GAINED,),
    "token": (E.TOKEN_PLAYED,),
    "win": (E.GAME_WON,),
    "win_combat": (E.COMBAT_WON,),
    "conquer": (E.BATTLEFIELD_CONQUERED,),
    "hold": (E.BATTLEFIELD_HELD,),
    "lose_control": (E.CONTROL_LOST,),
    "showdown": (E.SHOWDOWN_BEGAN,),
    "combat": (E.COMBAT_BEGAN,),
}
# What people may mean by a verb, though the rules call it otherwise.
LOOSELY = {
    "move": (E.UNIT_RECALLED, E.GEAR_RECALLED, E.CARD_RETURNED, *ENTERING),
    "bounce": (E.UNIT_RECALLED, E.GEAR_RECALLED),
    "buff": (E.MIGHT_CHANGED,),
    "pump": (E.UNIT_BUFFED,),
}
# The verbs that happen to a player, and not to a thing.
OF_PLAYERS = (
    *("draw", "channel", "score", "xp", "token", "win", "win_combat", "conquer", "hold"),
    *("attacker", "defender", "ready_runes"),
)
# The rules by which things happen as a matter of course, which is not what is asked about.
ROUTINE = ("turn.draw", "turn.channel", "turn.awaken", "move.cost")
