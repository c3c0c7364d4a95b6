"""The licences of everything by others that ships in the extension."""

import re
import zipfile
from collections.abc import Iterator
from email import message_from_bytes
from pathlib import Path

from . import runtime
from .environment import NODE_MODULES, ROOT, VENV, read_json

# The other dependencies in package.json only build the extension, or are in notices.txt.
_BUNDLED_SCRIPTS = ("preact", "@tanstack/virtual-core")
_LICENCE_FILE = re.compile(r"\.dist-info/(licenses/.*[^/]|LICEN[CS]E[^/]*)$")


def notices(*, reads_pictures: bool) -> str:
    """notices.txt has those that come with no file of their own. The core's go in the wheel too."""
    pyodide = read_json(runtime.PYODIDE / "package.json")["version"]
    preamble = (ROOT / "tools" / "notices.txt").read_text(encoding="utf-8")
    sections = [
        preamble.replace("{pyodide}", pyodide),
        (ROOT / "pycore" / "THIRD-PARTY-NOTICES.txt").read_text(encoding="utf-8"),
        *map(_of_script, _BUNDLED_SCRIPTS),
        *(text for wheel in runtime.wheels() for text in _of_wheel(wheel)),
    ]
    if reads_pictures:
        sections += _of_recognition()
    return f"\n{'=' * 80}\n".join(sections)


def _of_recognition() -> Iterator[str]:
    version = read_json(NODE_MODULES / "onnxruntime-web" / "package.json")["version"]
    text = (ROOT / "tools" / "notices-ocr.txt").read_text(encoding="utf-8")
    yield text.replace("{onnxruntime}", version)
    # Its npm package has no notices. Those of its Python package cover the same C++ libraries.
    yield next(VENV.glob("[Ll]ib/**/site-packages/onnxruntime/ThirdPartyNotices.txt")).read_text(
        "utf-8"
    )
    yield from (text for wheel in runtime.wheels("bundle-ocr") for text in _of_wheel(wheel))


def _of_script(name: str) -> str:
    version = read_json(NODE_MODULES / name / "package.json")["version"]
    return f"{name} {version}\n\n{(NODE_MODULES / name / 'LICENSE').read_text(encoding='utf-8')}"


def _of_wheel(path: Path) -> Iterator[str]:
    if path.name.startswith("micropip-"):
        return
    with zipfile.ZipFile(path) as wheel:
        names = sorted(wheel.namelist())
        metadata = message_from_bytes(wheel.read(next(n for n in names if n.endswith("/METADATA"))))
        for name in filter(_LICENCE_FILE.search, names):
            text = wheel.read(name).decode(errors="replace")
            yield f"{metadata['Name']} {metadata['Version']}: {Path(name).name}\n\n{text}"
