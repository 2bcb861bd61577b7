"""Writing files into a folder that may hold a user's other files, which are never touched.

A manifest in the folder names each file that we wrote, with its checksum. Only a file that is
listed, and that is still as we left it, is ever replaced or removed.
"""

from __future__ import annotations

import json
import os
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from judge.drafts import drafted
from judge.faults import fault

ELSEWHERE = "Move it away, or choose another folder."

Checksums = dict[str, list[str | int]]


def write_folder(
    folder: Path,
    manifest: str,
    files: Mapping[str, bytes],
    before_losing: Callable[[list[str]], None] | None = None,
) -> None:
    """Write the files in their order, and then remove those that only an earlier run had.

    `before_losing` is told which earlier files are about to be replaced or removed.
    """
    with _writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        earlier = _listed(folder / manifest)
        wanted: Checksums = {name: [sha256(content).hexdigest()] for name, content in files.items()}
        either = {name: earlier.get(name, []) + wanted.get(name, []) for name in earlier | wanted}
        _refuse_others_files(folder, files, either)
        changed = [name for name in files if not _is_ours(folder, name, wanted)]
        gone = [name for name in earlier if name not in files and _is_ours(folder, name, earlier)]
        if before_losing:
            before_losing([*(name for name in changed if (folder / name).exists()), *gone])
        with ExitStack() as stack:
            # Every file is complete on the disk before the first takes the place of an earlier one.
            drafts = {n: stack.enter_context(drafted(folder / n, files[n])) for n in changed}
            # If the work is cut short, the next run must know the files of both runs as ours.
            write_file(folder / manifest, json.dumps({"files": either}).encode())
            for name, draft in drafts.items():
                draft.replace(folder / name)
        for name in gone:
            (folder / name).unlink()
            with suppress(OSError):
                for parent in Path(name).parents[:-1]:
                    (folder / parent).rmdir()
        write_file(folder / manifest, json.dumps({"files": wanted}).encode())


def write_file(path: Path, content: bytes) -> None:
    """Whoever reads the file meanwhile sees all of the old one, or all of the new."""
    with _writing(path), drafted(path, content) as draft:
        draft.replace(path)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        in_the_way = isinstance(error, FileExistsError | NotADirectoryError)
        cause = f"Cannot write here: {'it is not a folder' if in_the_way else error.strerror}."
        hint = "Choose another place."
        if isinstance(error, PermissionError):
            # Windows neither replaces nor deletes a file that a program has open.
            hint = "Close any program that has its files open, or choose another place."
        raise fault(cause, hint, file=path) from None


def _refuse_others_files(folder: Path, files: Mapping[str, bytes], sums: Checksums) -> None:
    for parent in {folder / one for name in files for one in Path(name).parents[:-1]}:
        if parent.is_symlink() or parent.is_file():
            raise fault("A plain folder of this name is needed.", ELSEWHERE, file=parent)
    for name in files:
        if os.path.lexists(folder / name) and not _is_ours(folder, name, sums):
            cause = "This name is needed, and judge did not write this file as it is now."
            raise fault(cause, ELSEWHERE, file=folder / name)


def _listed(manifest: Path) -> Checksums:
    """An export of the first release listed one CRC-32 for each name, with no key above them."""
    try:
        root = json.loads(manifest.read_bytes())
        if "files" in root:
            return {name: [*sums] for name, sums in root["files"].items()}
        return {name: [int(crc)] for name, crc in root.items()}
    except FileNotFoundError:
        return {}
    except (ValueError, TypeError, AttributeError):
        cause = "This is not the list of files that judge keeps under this name."
        raise fault(cause, ELSEWHERE, file=manifest) from None


def _is_ours(folder: Path, name: str, sums: Checksums) -> bool:
    path = folder / name
    if path.is_symlink() or not path.is_file():
        return False
    content = path.read_bytes() if path.resolve().is_relative_to(folder.resolve()) else None
    return content is not None and (
        sha256(content).hexdigest() in sums[name] or zlib.crc32(content) in sums[name]
    )
