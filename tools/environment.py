"""The tools that the build runs, installed on first use inside the checkout."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
CACHE = ROOT / ".cache"
DIST = ROOT / "dist"
REQUIREMENTS = ROOT / "requirements"
NODE_MODULES = ROOT / "node_modules"
VENV = ROOT / ".venv"

OLDEST_NODE = 20


class BuildError(Exception):
    """A step failed. The message says which, and what to do."""


def run(*command: str | Path) -> None:
    if subprocess.call(command, cwd=ROOT):
        raise BuildError(f"This step failed: {' '.join(map(str, command))}")


def node(*arguments: str | Path) -> None:
    run(_node_program("node"), *arguments)


def pip(*arguments: str | Path) -> None:
    run(python(), "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments)


def python() -> Path:
    """The interpreter of the checkout's virtual environment."""
    path = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not path.exists() and subprocess.call([sys.executable, "-m", "venv", VENV]):
        # A half-made environment has a Python without pip, and would pass for a whole one.
        shutil.rmtree(VENV, ignore_errors=True)
        raise BuildError("Could not create .venv. On Debian or Ubuntu, install python3-venv.")
    return path


def python_with(requirements: str) -> Path:
    """The same interpreter, once one of the files in requirements/ is installed for it."""
    path = python()
    stamp = VENV / f"{requirements}-{digest(REQUIREMENTS.glob('*.txt'))}.installed"
    if not stamp.exists():
        print(f"Installing requirements/{requirements}.txt", flush=True)
        pip("install", "-r", REQUIREMENTS / f"{requirements}.txt")
        stamp.touch()
    return path


def install_node_packages(*, development: bool = False) -> None:
    locked = read_json(ROOT / "package-lock.json")["packages"]
    if all(
        _installed_version(folder) == package["version"]
        for folder, package in locked.items()
        if folder and not package.get("optional") and (development or not package.get("dev"))
    ):
        return
    # `npm ci` empties node_modules, and a build must not take away what the tests have installed.
    development = development or any(
        package.get("dev") and _installed_version(folder) for folder, package in locked.items()
    )
    version = subprocess.check_output([_node_program("node"), "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        raise BuildError(f"Headrow needs Node {OLDEST_NODE} or later, and this is {version}.")
    print("Installing the packages of package-lock.json", flush=True)
    scope = "--include=dev" if development else "--omit=dev"
    run(_node_program("npm"), "ci", "--loglevel=error", scope)


def cached(name: str, inputs: Iterable[Path], make: Callable[[Path], None]) -> Path:
    """A folder that `make` fills, and fills again only when one of the inputs changes."""
    folder = CACHE / name / digest(inputs)
    if not folder.exists():
        shutil.rmtree(folder.parent, ignore_errors=True)
        unfinished = folder.with_name("unfinished")
        unfinished.mkdir(parents=True)
        make(unfinished)
        unfinished.rename(folder)
    return folder


def digest(files: Iterable[Path]) -> str:
    hashed = hashlib.sha256()
    for file in sorted(files):
        hashed.update(file.relative_to(ROOT).as_posix().encode() + b"\0" + file.read_bytes())
    return hashed.hexdigest()[:16]


def files_under(folder: Path) -> list[Path]:
    """In the same order on every system, without what Python and file managers leave behind."""
    files = (
        path
        for path in folder.rglob("*")
        if path.is_file() and path.parent.name != "__pycache__" and not path.name.startswith(".")
    )
    return sorted(files, key=Path.as_posix)


def read_json(path: Path) -> dict[str, Any]:
    content: dict[str, Any] = json.loads(path.read_bytes())
    return content


def _installed_version(folder: str) -> str | None:
    description = ROOT / folder / "package.json"
    return read_json(description).get("version") if description.exists() else None


def _node_program(name: str) -> str:
    # The full path, because Windows does not find npm.cmd under the name npm.
    path = shutil.which(name)
    if path is None:
        raise BuildError(f"Headrow needs Node {OLDEST_NODE} or later, and {name} was not found.")
    return path
