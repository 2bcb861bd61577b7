"""Choosing the modes of a spell or ability, as it is played."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.decisions import Option
from judge.games.protocol import Illegal, Reason
from judge.games.riftbound.decisions import naming
from judge.games.riftbound.language.instructions.structure import ChooseOne, Mode
from judge.games.riftbound.model.items import Choices, Context
from judge.names import fold


async def choose(
    context: Context,
    modal: ChooseOne,
    spoken: Sequence[str],
    earlier: Sequence[Choices],
    *,
    is_repeated: bool,
) -> tuple[Mode, ...]:
    """`spoken` is what the line says after `with`, and `earlier` the executions before this."""
    used = [*context.game.turn.modes_chosen]
    used += [(context.source, mode) for choices in earlier for mode in choices.modes]
    options = [
        naming.word_option(mode, mode.name, str(number))
        for number, mode in enumerate(modal.choose_one, 1)
        if not (modal.each_once_a_turn and (context.source, mode) in used)
    ]
    if modal.and_another:
        named = [one for name in spoken for one in options if name in one.keys]
        if is_repeated:
            named = named[2 * len(earlier) :][:2] or named[-2:]
        chosen = await _two(context, options, named)
        return tuple(mode for mode in modal.choose_one if mode in chosen)
    known = {fold(mode.name) for mode in modal.choose_one}
    names = [name for name in spoken if name in known]
    if is_repeated:
        # The line names the modes in order, and the last stands for any more.
        names = names[len(earlier) :][:1] or names[-1:]
    options = [option for option in options if not names or option.keys.intersection(names)]
    if not options:
        text = f"{context.source} has already used that mode this turn."
        raise Illegal(Reason.CHOICE, "play.modes", text)
    return await naming.choose(context, options, "Which mode?", "play.modes", more_follow=True)


async def _two(
    context: Context, options: list[Option[Mode]], named: list[Option[Mode]]
) -> list[Mode]:
    if len(named) > 2:
        raise Illegal(Reason.CHOICE, "play.modes", f"{context.item} has only two modes.")
    chosen = [one.value for one in named]
    if len(set(chosen)) < len(chosen):
        raise Illegal(Reason.CHOICE, "play.modes", f"{context.item} needs two different modes.")
    if left := 2 - len(named):
        others = [one for one in options if one not in named]
        chosen += await naming.choose(
            context, others, "Which modes?", "play.modes", (left, left), more_follow=True
        )
    return chosen
