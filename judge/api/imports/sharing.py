"""Writing the floor rulings as one file for the rest of a judge team."""

from __future__ import annotations

from pathlib import Path

from judge.faults import fault, quoted, reading
from judge.frozen import frozen_keyed
from judge.names import fold, suggest
from judge.store.floor_records import FloorHistory
from judge.store.folder import write_file
from judge.store.user import saving_floor
from judge.store.user.floor_format import is_share, read_share, share_text
from judge.store.user.queries import records_in


@frozen_keyed
class Share:
    """How many `rulings` stand in the file, and how many more are `withdrawn`.

    `unmerged` counts those of which the file already had versions that this store lacks.
    """

    file: str
    event: str | None
    rulings: int
    withdrawn: int
    unmerged: int


def share(home: Path, file: Path, event: str | None) -> Share:
    with records_in(home) as records:
        ours = {one.id: one for one in saving_floor.histories(records)}
    chosen = ours if event is None else _of_event(ours, event)
    # A team may write to one file in a shared folder. What only that file has must stay in it.
    unmerged = {
        one.id: joined
        for one in _read(file)
        if (joined := ours.get(one.id, one).joined(*one.versions)) != ours.get(one.id)
    }
    written = (chosen | unmerged).values()
    write_file(file, share_text(written).encode())
    withdrawn = sum(one.withdrawn for one in written)
    return Share(
        file=str(file),
        event=event,
        rulings=len(written) - withdrawn,
        withdrawn=withdrawn,
        unmerged=len(unmerged),
    )


def _of_event(histories: dict[str, FloorHistory], event: str) -> dict[str, FloorHistory]:
    """Those that were ever of an event, so that a correction travels, and their successors."""
    events = {id: {one.event or "" for one in histories[id].versions} for id in histories}
    waiting = [id for id in events if fold(event) in map(fold, events[id])]
    if not (waiting and fold(event)):
        known = sorted({name for names in events.values() for name in names if name})
        hint = suggest(event, known) or 'Give a ruling its event with "judge edit ID --event".'
        raise fault(f"No floor ruling is of the event {quoted(event)}.", hint)
    chosen: dict[str, FloorHistory] = {}
    while waiting:
        if (id := waiting.pop()) in histories and id not in chosen:
            chosen[id] = histories[id]
            waiting += histories[id].successors
    return chosen


def _read(file: Path) -> list[FloorHistory]:
    try:
        data = file.read_bytes() if file.is_file() else None
    except (OSError, ValueError) as error:
        raise fault(f"Cannot read it: {error}.", "Name another.", file=file) from None
    with reading(str(file)) as faults:
        if file.exists() and (data is None or (data.strip() and not is_share(data))):
            raise fault('This is there already, and "share" did not write it.', "Name a new file.")
        return list(read_share(data, faults)) if data and data.strip() else []
