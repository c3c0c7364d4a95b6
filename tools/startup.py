"""Runs inside the extension's Pyodide, and makes the core importable from what bytecode.py wrote.

The popup waits for the core's import. Most of that time went on looking for its files in the
emulated file system, and on compiling the same regular expressions at every start.
"""

import gc
import json
import marshal
import sys
from collections.abc import Mapping
from importlib import import_module
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType

# Importing and reading make many objects and almost no cycles, so most collections find nothing.
_OBJECTS_BETWEEN_COLLECTIONS = 100_000
_SAMPLE = (
    "Item|Code|Day|Weight|Price",
    "Nails 4|A-001|Jan 5, 2024|2 kg|$1.50",
    "All|B 7|2024-01-06|3 kg|4%",
)


class CoreImporter:
    """Finds and loads the modules and their data files, which it is given by their paths."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files = files

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for path, is_package in ((f"{stem}.py", False), (f"{stem}/__init__.py", True)):
            if path in self._files:
                spec = ModuleSpec(name, self, origin=path, is_package=is_package)  # type: ignore[arg-type]
                spec.has_location = True
                return spec
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        """Leaves that to Python."""

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(self._files[str(module.__file__)]), vars(module))

    def get_data(self, path: str) -> bytes:
        return self._files[path]


def start(archive: str) -> None:
    """What is done here is done once: the engine keeps an image of the memory that it leaves."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    _install(archive)
    read_sample()
    gc.freeze()


def read_sample() -> None:
    """Loads the models, and compiles the patterns that are put together inside functions."""
    rows = [{"cells": row.split("|"), "look": 0} for row in _SAMPLE]
    table = {"key": "0", "kind": "table", "language": "en", "rows": rows, "looks": [[{}] * 5]}
    page = {"version": 1, "source": "", "title": "", "tables": [table], "outline": []}
    answer = import_module("headrow.bridge").answer
    request = {"document": "", "index": 0, "frame": 0, "picked": None, "table": "0/0"}
    payload = json.dumps(request | {"overrides": {}, "options": {}})
    for name in ("addChunk", "openPage", "view", "close"):
        data = json.dumps(page) if name == "addChunk" else None
        if fault := json.loads(answer(name, payload, data)[0]).get("fault"):
            raise RuntimeError(fault["message"]["text"])


def _install(archive: str) -> None:
    """`patterns` has, for a regular expression and its flags, what `re` would give its engine."""
    files, patterns = marshal.loads(Path(archive).read_bytes())
    sys.meta_path.insert(0, CoreImporter(files))
    compiler, engine = import_module("re._compiler"), import_module("_sre")
    compile_anew = compiler.compile

    def compile_pattern(pattern: str | bytes, flags: int = 0) -> object:
        if compiled := patterns.get((pattern, flags)):
            return engine.compile(pattern, *marshal.loads(compiled))
        return compile_anew(pattern, flags)

    vars(compiler)["compile"] = compile_pattern
