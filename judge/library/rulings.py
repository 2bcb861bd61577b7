"""Reading ruling files into claims that the runner can test."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path

from judge.faults import Fault, Faults, InputError, fault, gathering, line_of, quoted
from judge.games import GAMES, engine
from judge.library import compiled, rulebook, shipped
from judge.library.cards import Pool, pool
from judge.library.decode import Decoder
from judge.library.files import RULING, already_used, expect_kind, game_of, opened, yaml_files
from judge.library.knock_on_faults import drop_knock_on_faults, explain_split_names
from judge.library.model import Board, Correction, RulesDocument, RulingFile, Scenario
from judge.library.rulebook import periods
from judge.library.script import File, Script, compile_script
from judge.library.timeline import InForce, newest
from judge.names import RULING_ID, suggest
from judge.parallel import in_parallel

RULE_NUMBER = re.compile(r"\d+(\.[0-9A-Za-z]+)*\.?")
MAX_NUANCES = 100
NOT_RULINGS = ("cards", "digests", "errata")

# Gives the cards that a scenario of each game can name.
Settings = Callable[[str], InForce]


@dataclass(frozen=True, eq=False)
class Claim:
    """An answer, a nuance or a correction. `script` is None where it is only prose.

    `topic` is what its ruling asks and answers, with the cards that the ruling lists.
    """

    text: str
    steps: tuple[str, ...]
    script: Script | None
    correction: Claim | None = None
    topic: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Ruling:
    written: RulingFile
    path: Path
    answer: Claim
    nuances: tuple[Claim, ...]

    @property
    def id(self) -> str:
        return self.written.id

    @property
    def game(self) -> str:
        return self.written.game

    def claims(self) -> Iterator[tuple[str, Claim]]:
        """Every claim with its place: "answer", "nuance 2", "nuance 2 correction" and so on."""
        numbered = [(f"nuance {n}", nuance) for n, nuance in enumerate(self.nuances, 1)]
        for place, claim in [("answer", self.answer), *numbered]:
            yield place, claim
            if claim.correction:
                yield f"{place} correction".removeprefix("answer "), claim.correction

    @cached_property
    def cards(self) -> tuple[str, ...]:
        """The cards that it lists or names, and then those that are only on a board."""
        claims = [claim for _, claim in self.claims()]
        prose = [self.written.question or ""]
        prose += [text for claim in claims for text in (claim.text, *claim.steps)]
        linked = [*self.written.cards, *(note.card for note in self.written.errata)]
        linked += [name for text in prose for name in pool(self.game).named_in(text)]
        linked += [name for claim in claims if claim.script for name in claim.script.stage.cards]
        return tuple(dict.fromkeys(linked))


def read_ruling(
    path: Path, text: str | None = None, settings: Settings = newest, *, is_stored: bool = False
) -> Ruling:
    """The ruling in a file, or in `text` if that is given. Raises `InputError`."""
    with opened(path, text) as (document, faults):
        expect_kind(document, RULING)
        game = game_of(document, faults)
        decoder = Decoder(faults, {Board: engine(game).board})
        setting, written = settings(game), decoder.record(document.root, RulingFile, "the ruling")
        written = _linked(replace(written, game=game), setting.pool, faults)
        _check_references(written, faults)
        if len(written.nuances) > MAX_NUANCES:
            cause = f"The ruling is over the limit of {MAX_NUANCES} nuances."
            raise fault(cause, "Split it.", at=written.nuances[MAX_NUANCES].text)
        claims = _Claims(written, setting, File(is_stored), faults)
        answer = claims.claim(written.answer, written, None, written.correction)
        nuances = tuple(
            claims.claim(nuance.text, nuance, written.board, nuance.correction)
            for nuance in written.nuances
        )
        if faults.found:
            explain_split_names(document, setting.pool.names, faults)
            drop_knock_on_faults(faults, claims.suspects)
    return Ruling(written, path, answer, nuances)


def read_rulings(paths: Iterable[Path | Ruling], settings: Settings = newest) -> list[Ruling]:
    """The rulings in several files, and any already read. Raises the faults of them all at once."""
    rulings: dict[str, Ruling] = {}
    found: list[Fault] = []
    for path in paths:
        with gathering(found):
            ruling = path if isinstance(path, Ruling) else read_ruling(path, None, settings)
            first = rulings.setdefault(ruling.id.casefold(), ruling)
            if first.path.resolve() != ruling.path.resolve():
                cause = already_used("id", ruling.id, first.path)
                raise fault(cause, "Rename one.", at=line_of(ruling.id), file=ruling.path)
    if found:
        raise InputError(*found)
    return list(rulings.values())


def ruling_files(folder: Path) -> list[Path]:
    """The ruling files in and below a folder. In a game's own folder, its data is left out."""

    def is_game_data(path: Path) -> bool:
        home = next((up for up in path.parents if (up / "editions.yaml").is_file()), None)
        return home is not None and (
            path.parent == home or path.relative_to(home).parts[0] in NOT_RULINGS
        )

    return [path for path in yaml_files(folder) if not is_game_data(path)]


def shipped_rulings(
    game: str | None = None, ids: Container[str] | None = None
) -> tuple[Ruling, ...]:
    """The rulings of one game or of all, or some of them. Only those engines are loaded."""
    games = [one for one in GAMES if game in (None, one)]
    if ids is not None:
        files = shipped_files()
        wanted = {files[id].relative_to(shipped.RULINGS).parts[0] for id in files if id in ids}
        games = [one for one in games if one in wanted]
    found = map(_shipped, games)
    return tuple(rulings[id] for rulings in found for id in rulings if ids is None or id in ids)


@cache
def shipped_files() -> Mapping[str, Path]:
    """The file of each shipped ruling, which is named for its id."""

    def find() -> Mapping[str, Path]:
        files = (path for game in GAMES for path in ruling_files(shipped.RULINGS / game))
        return compiled.Packed({path.stem: path for path in files})

    return compiled.kept("files", find, reads_rulings=True)


@compiled.for_each_game("rulings", reads_rulings=True)
def _shipped(game: str) -> Mapping[str, Ruling]:
    newest(game)  # before the work is shared, or each process would read the cards
    rulings = read_rulings(in_parallel(_tried, ruling_files(shipped.RULINGS / game)))
    return compiled.Packed({str(one.id): one for one in rulings})


def _tried(path: Path) -> Ruling | Path:
    """A file with faults is left to be read again, with all the others that have any."""
    try:
        return read_ruling(path)
    except InputError:
        return path


class _Claims:
    def __init__(self, written: RulingFile, setting: InForce, file: File, faults: Faults) -> None:
        self.game = written.game
        self.setting = setting
        listed = (*written.cards, *(note.card for note in written.errata))
        self.topic = (written.question or "", written.answer, *listed)
        self.file = file
        self.faults = faults
        # The faults that an earlier one, in the file's shape or on a board, may have caused.
        self.suspects: list[Fault] = []

    def claim(
        self, text: str, scenario: Scenario, inherited: Board | None, correction: Correction | None
    ) -> Claim:
        board = scenario.board or inherited
        steps = tuple(step.text for step in scenario.sequence if step.text)
        corrected = self.claim(correction.answer, correction, board, None) if correction else None
        return Claim(text, steps, self.script(scenario, board), corrected, self.topic)

    def script(self, scenario: Scenario, board: Board | None) -> Script | None:
        is_prose = all(step.is_prose for step in scenario.sequence)
        if is_prose and scenario.board is None:
            return None
        rules, faults = engine(self.game), self.faults
        names, start = self.setting.pool.names.forgiving(faults), len(faults.found)
        stage = rules.stage(board or rules.board(), self.setting.cards, names, faults)
        stage.check(self.setting, faults)
        on_board, start = faults.found[start:], len(faults.found)
        script = None if is_prose else compile_script(scenario, stage, rules, self.file, faults)
        faults.unread += [one.text for one in on_board if one.text]
        self.suspects += [one for one in on_board if not one.text] + faults.found[start:]
        return script


def _linked(written: RulingFile, cards: Pool, faults: Faults) -> RulingFile:
    """The ruling with its listed cards under their proper names."""

    def card(name: str) -> str:
        with faults.catching():
            return name and cards.names.find(name)
        return name

    errata = tuple(replace(note, card=card(note.card)) for note in written.errata)
    return replace(written, cards=tuple(map(card, written.cards)), errata=errata)


def _check_references(written: RulingFile, faults: Faults) -> None:
    if written.id and not RULING_ID.fullmatch(written.id):
        example = "-".join(re.findall(r"\w+", written.id.lower()))[:60] or "my-ruling"
        hint = f"Use letters, digits and hyphens, as in {quoted(example)}."
        faults.add(f"{quoted(written.id)} cannot be an id.", hint, at=written.id)
    editions = [period.edition for period in periods(written.game)]
    for group in written.rules:
        if group.document is RulesDocument.CORE and group.edition not in editions:
            edition = group.edition or ""
            cause = f"Unknown edition {quoted(edition)}." if edition else "The edition is missing."
            faults.add(cause, suggest("", editions), at=group.edition or group)
        for number in group.cites if group.document is not RulesDocument.FAQ else ():
            if not _is_rule_number(number, written.game):
                hint = "Write it like 355.10.c."
                faults.add(f"{quoted(number)} is not a rule number.", hint, at=number)


def _is_rule_number(text: str, game: str) -> bool:
    """Where a rulebook numbers each page afresh, the page comes first, as in "Attacking 1.c"."""
    page, _, number = text.rpartition(" ")
    if page:
        known = (one for rule in rulebook.rules(game).values() for one in rule.numbers.values())
        if not any(" " in one for one in known):
            return False
    return bool(RULE_NUMBER.fullmatch(number))
