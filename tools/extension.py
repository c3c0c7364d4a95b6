"""Puts the unpacked extension together, once for each browser."""

import json
import shutil
import tomllib
from pathlib import Path
from typing import Any

from . import recognition, runtime
from .environment import DIST, ROOT, digest, install_node_packages, node, read_json
from .notices import notices

BROWSERS = ("chrome", "firefox")
_SOURCE = ROOT / "extension"


def build() -> list[Path]:
    install_node_packages()
    files = {f"python/{file.name}": file for file in runtime.files()}
    for_pictures = recognition.files()
    return [
        _build_for(browser, files | for_pictures, reads_pictures=bool(for_pictures))
        for browser in BROWSERS
    ]


def version() -> str:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return str(project["version"])


def manifest_for(browser: str) -> dict[str, Any]:
    """manifest.json with that browser's part of `browsers` laid over it. Lists are added to."""
    manifest = read_json(ROOT / "manifest.json")
    for key, value in manifest.pop("browsers")[browser].items():
        manifest[key] = manifest.get(key, []) + value if isinstance(value, list) else value
    return manifest | {"version": version()}


def _build_for(browser: str, files: dict[str, Path], *, reads_pictures: bool) -> Path:
    folder = DIST / browser
    shutil.rmtree(folder, ignore_errors=True)
    node(ROOT / "tools" / "bundle.mjs", browser, folder, json.dumps(reads_pictures), _image_name())
    for path, file in files.items():
        _copy(file, folder / path)
    for file in [*_SOURCE.glob("*/*.html"), *_SOURCE.glob("icons/*.png")]:
        if browser == "chrome" or file.stem != "offscreen":
            _copy(file, folder / file.relative_to(_SOURCE))
    for language in _SOURCE.glob("_locales/*/"):
        _write_json(folder / "_locales" / language.name / "messages.json", _messages(language))
    _write_json(folder / "manifest.json", manifest_for(browser))
    (folder / "THIRD-PARTY-NOTICES.txt").write_bytes(
        notices(reads_pictures=reads_pictures).encode()
    )
    return folder


def _image_name() -> str:
    """Changes with whatever the engine's image of its memory is made from."""
    return digest([*runtime.files(), _SOURCE / "engine" / "python.ts"])


def _messages(language: Path) -> dict[str, dict[str, str]]:
    """A language's files of plain texts, as the one file that browsers read."""
    return {
        key: {"message": text.replace("$", "$$")}
        for file in sorted(language.glob("*.json"))
        for key, text in read_json(file).items()
    }


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def _write_json(path: Path, content: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(json.dumps(content, ensure_ascii=False, indent=2).encode() + b"\n")
