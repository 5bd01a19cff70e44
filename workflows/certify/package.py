"""Writing the folder that a certificate travels in: over nothing but an earlier package, and all at once."""

import ctypes
import os
import secrets
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from opconform.claims.claim import Claim, load_claim
from opconform.common.errors import UserError
from opconform.common.files import check_output, real_path
from opconform.workflows.certify.certificate import (
    CERTIFICATE,
    CLAIM,
    PAGE,
    RESULTS,
    Certificate,
    page,
    read_certificate,
)
from opconform.workflows.certify.examination import file_digest

_FILES = (RESULTS, CLAIM, PAGE, CERTIFICATE)
_ARRIVING = ".opconform-package"  # inside the folder: a whole new package, whose files have yet to take their places
_AT_FDCWD, _RENAME_EXCHANGE = -100, 2  # of Linux's renameat2


def check_folder(out: Path, claim: Claim) -> None:
    """Raises UserError if a package in `out` would replace anything but the unedited files of an earlier one."""
    finish_writing(out)

    def is_from_earlier(test: Callable[[Path, Certificate], bool]) -> Callable[[Path], bool]:
        def is_ours(file: Path) -> bool:
            try:
                return test(file, read_certificate(out / CERTIFICATE))
            except UserError:
                return False

        return is_ours

    def is_its_claim(file: Path, earlier: Certificate) -> bool:
        if earlier.format == 1 and load_claim(file).digest == earlier.digests.claim:
            return True
        return file_digest(file) in (earlier.digests.claim_file, file_digest(claim.file))

    def is_its_page(file: Path, earlier: Certificate) -> bool:
        return is_page_of(file, earlier, load_claim(out / CLAIM) if earlier.format == 1 else claim)

    tests: dict[str, Callable[[Path, Certificate], bool]] = {
        CERTIFICATE: lambda _file, _earlier: True,
        CLAIM: is_its_claim,
        RESULTS: lambda file, earlier: file_digest(file) == earlier.digests.results,
        PAGE: is_its_page,
    }
    for name, test in tests.items():
        check_output(out / name, "the package", is_from_earlier(test))


def is_page_of(file: Path, certificate: Certificate, claim: Claim) -> bool:
    """Whatever its line ends have become."""
    try:
        printed = page(certificate, claim).encode()
        return file.stat().st_size <= 2 * len(printed) and file.read_bytes().splitlines() == printed.splitlines()
    except OSError as error:
        raise UserError(f"{file}: {error.strerror}") from None


def write_package(out: Path, certificate: Certificate, claim: Claim, results: Path) -> None:
    """Whenever this is killed, `out` holds the earlier package or the new one. Its other files stay."""
    check_folder(out, claim)  # again, since a run may have taken hours
    if load_claim(claim.file).digest != claim.digest:
        raise UserError(f"{claim.file} has changed during the run; undo that, and certify with --from {results}")
    folder = real_path(out)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        swappable = _can_swap(folder)
        new = (folder.parent if swappable else folder) / f".{folder.name}.{secrets.token_hex(4)}.new"
        new.mkdir()
        try:
            shutil.copyfile(results, new / RESULTS)
            shutil.copyfile(claim.file, new / CLAIM)
            (new / PAGE).write_bytes(page(certificate, claim).encode())
            (new / CERTIFICATE).write_bytes(certificate.as_json().encode())
            if not (swappable and _swap(new, folder)):
                new.rename(folder / _ARRIVING)
        finally:
            shutil.rmtree(new, ignore_errors=True)
    except OSError as error:
        raise UserError(f"cannot write the certificate to {out}: {error.strerror}") from None
    finish_writing(out)


def finish_writing(folder: Path) -> None:
    """Where a folder cannot be swapped whole, the files move in one by one. This ends that, also after a kill."""
    arriving = folder / _ARRIVING
    if not arriving.is_dir() or arriving.is_symlink():
        return
    try:
        if (arriving / CERTIFICATE).exists():  # no certificate stands beside the files of another
            (folder / CERTIFICATE).unlink(missing_ok=True)
        if (arriving / PAGE).exists():
            (folder / PAGE).unlink(missing_ok=True)
        for name in (name for name in _FILES if (arriving / name).exists()):
            (arriving / name).replace(folder / name)
        shutil.rmtree(arriving)
    except OSError as error:
        raise UserError(f"cannot move the package in {arriving} to {folder}: {error.strerror}") from None


def _can_swap(folder: Path) -> bool:
    """Not a folder that someone may be standing in, or that holds more than a few files."""
    is_flat = all(entry.is_file() and not entry.is_symlink() for entry in folder.iterdir())
    return is_flat and folder != real_path(Path()) and not folder.is_mount() and os.access(folder.parent, os.W_OK)


def _swap(new: Path, folder: Path) -> bool:
    """Exchanges the two in one step, with the folder's other files in both. Says whether the system could."""
    exchange = getattr(ctypes.CDLL(None), "renameat2", None)
    with suppress(OSError):
        for other in (entry for entry in folder.iterdir() if entry.name not in _FILES):
            (new / other.name).hardlink_to(other)
        shutil.copymode(folder, new)
        return exchange is not None and not exchange(_AT_FDCWD, bytes(new), _AT_FDCWD, bytes(folder), _RENAME_EXCHANGE)
    return False
