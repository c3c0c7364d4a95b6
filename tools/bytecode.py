"""Runs inside Pyodide at build time, and turns the sources in /input into archives in /output.

Pyodide starts four times faster from bytecode than from source. The standard library and numpy
go without their docstrings, which would take a megabyte of the zip.
"""

import importlib
import io
import marshal
import re
import site
import sys
import tarfile
import zipfile
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path

INPUT = Path("/input")
OUTPUT = Path("/output")
TOOLS = Path("/build/tools")

# Consoles, debuggers, test runners and network protocols, which nothing in the bundle imports.
UNUSED_STDLIB = {
    *("_pyrepl", "pydoc"),
    *("bdb", "cProfile", "pdb", "pickletools", "profile", "pstats", "trace"),
    *("doctest", "unittest"),
    *("ftplib", "imaplib", "mailbox", "poplib", "smtplib", "socketserver", "wsgiref", "xmlrpc"),
}
COMMAND_LINE = {"__main__", "cli", "pypdfium2_cli"}
# Tests, what only compilers and type checkers read, and parts that numpy imports only on use.
UNUSED_NUMPY = re.compile(
    r"\.dist-info/|/(tests|include|f2py|fft|polynomial|random|testing)/|\.(a|pxd|pyi)$|_tests\."
)

# A .pyc file's flags, date and size, which Python checks only against a source beside it.
EMPTY_HEADER = bytes(12)

File = tuple[str, bytes]


async def compile_libraries() -> None:
    _write_stdlib()
    packages = Path(site.getsitepackages()[0])
    await _install_wheels()
    files = [file for file in _files(packages) if ".dist-info/" not in file[0]]
    _write_tar("pdfium.tar", (file for file in files if file[0].startswith("pypdfium2")))
    _write_tar("libraries.tar", (file for file in files if not file[0].startswith("pypdfium2")))


async def compile_numpy() -> None:
    await _install_wheels()
    files = _files(Path(site.getsitepackages()[0]))
    used = (file for file in files if not UNUSED_NUMPY.search(file[0]))
    _write_tar("numpy.tar", (_compiled(*file, docstrings=False) for file in used))


async def compile_core() -> None:
    sys.path.append(str(TOOLS.parent))
    from tools.core_archive import archive_of

    archive = archive_of((f"headrow/{name}", data) for name, data in _files(INPUT))
    startup = (TOOLS / "startup.py").read_bytes()
    _write_tar("core.tar", [("headrow_startup.py", startup), ("headrow.marshal", archive)])


async def _install_wheels() -> None:
    (installer,) = INPUT.glob("micropip-*.whl")
    zipfile.ZipFile(installer).extractall("/installer")
    sys.path.append("/installer")
    wheels = [f"emfs:{wheel}" for wheel in sorted(INPUT.glob("*.whl")) if wheel != installer]
    # pip has already resolved the dependencies, to the pinned versions.
    await importlib.import_module("micropip").install(wheels, deps=False)


def _write_stdlib() -> None:
    source = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
    # Stored, not deflated: inflating would be paid for at every start.
    with zipfile.ZipFile(OUTPUT / "stdlib.zip", "w") as archive:
        for path in sorted(source.namelist()):
            if not path.endswith("/") and _top_module(path) not in UNUSED_STDLIB:
                name, data = _compiled(path, source.read(path), docstrings=False)
                archive.writestr(zipfile.ZipInfo(name), data)


def _files(folder: Path) -> Iterator[File]:
    for path in sorted(folder.rglob("[!.]*")):
        name = path.relative_to(folder).as_posix()
        if path.is_file() and "__pycache__" not in name and _top_module(name) not in COMMAND_LINE:
            yield name, path.read_bytes()


def _write_tar(archive_name: str, files: Iterable[File]) -> None:
    with tarfile.open(OUTPUT / archive_name, "w", format=tarfile.USTAR_FORMAT) as archive:
        for name, data in (_compiled(*file) for file in files):
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))


def _compiled(name: str, data: bytes, *, docstrings: bool = True) -> File:
    if not name.endswith(".py"):
        return name, data
    code = compile(data, name, "exec", dont_inherit=True, optimize=0 if docstrings else 2)
    return f"{name}c", MAGIC_NUMBER + EMPTY_HEADER + marshal.dumps(code)


def _top_module(path: str) -> str:
    return path.split("/")[0].removesuffix(".py")
