"""The files that go to the stores and to a package index. The same source gives the same bytes."""

import zipfile
from pathlib import Path

from . import extension
from .environment import DIST, BuildError, files_under, python_with, run

LARGEST_ZIP = 45_000_000
_UNIX = 3
_READABLE_FILE = 0o100644 << 16


def package() -> list[Path]:
    zips = {folder: DIST / zip_name(folder) for folder in extension.build()}
    for folder, target in zips.items():
        write_zip(folder, target)
    return [*zips.values(), write_wheel(DIST)]


def zip_name(folder: Path) -> str:
    """A build that could not get the models must not be taken for the release."""
    lack = "" if (folder / "recognition").exists() else "-without-models"
    return f"headrow-{extension.version()}-{folder.name}{lack}.zip"


def write_wheel(folder: Path) -> Path:
    run(python_with("build"), "-m", "hatchling", "build", "--target=wheel", f"--directory={folder}")
    return folder / f"headrow-{extension.version()}-py3-none-any.whl"


def write_zip(folder: Path, target: Path) -> None:
    """With no trace of the time, the system or the user that made it."""
    with zipfile.ZipFile(target, "w") as archive:
        for file in files_under(folder):
            entry = zipfile.ZipInfo(file.relative_to(folder).as_posix())
            entry.create_system, entry.external_attr = _UNIX, _READABLE_FILE
            archive.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED, compresslevel=9)
    if target.stat().st_size > LARGEST_ZIP:
        raise BuildError(f"{target.name} is larger than {LARGEST_ZIP // 1_000_000} MB.")
