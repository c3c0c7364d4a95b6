"""Runs inside the extension's Pyodide, and makes the core importable from what bytecode.py wrote.

The popup waits for the core's import. Most of that time went on looking for its files in the
emulated file system, and on compiling the same regular expressions at every start.
"""

import marshal
import sys
from collections.abc import Mapping
from importlib import import_module
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType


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


def install(archive: str) -> None:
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
