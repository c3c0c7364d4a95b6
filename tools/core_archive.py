"""Runs inside Pyodide at build time, and packs the core in the form that startup.py loads."""

import ast
import gc
import marshal
import re
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from importlib import import_module
from typing import Any

from .startup import CoreImporter, read_sample


def archive_of(sources: Iterable[tuple[str, bytes]]) -> bytes:
    files = {path: _code(path, data) if path.endswith(".py") else data for path, data in sources}
    return marshal.dumps((files, _compiled_patterns(files)))


def _code(path: str, source: bytes) -> bytes:
    """Without docstrings and the annotations of functions, which nothing reads."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return marshal.dumps(compile(tree, path, "exec", dont_inherit=True, optimize=2))


def _compiled_patterns(files: Mapping[str, bytes]) -> dict[tuple[str | bytes, int], bytes]:
    """Notes what `re` makes of each while the core is used. Any other is compiled as usual."""
    compiler, engine = vars(import_module("re._compiler")), vars(import_module("_sre"))
    compile_pattern, make_pattern = compiler["compile"], engine["compile"]
    patterns, made = {}, []

    def noting_code(pattern: object, flags: int, code: list[int], *groups: Any) -> Any:
        made.append(marshal.dumps((int(flags), list(map(int, code)), *groups)))
        return make_pattern(pattern, flags, code, *groups)

    def noting_pattern(pattern: str | bytes, flags: int) -> Any:
        compiled = compile_pattern(pattern, flags)
        patterns[pattern, int(flags)] = made.pop()
        return compiled

    compiler["compile"], engine["compile"] = noting_pattern, noting_code
    re.purge()
    sys.meta_path.insert(0, CoreImporter(files))
    _use_core(path for path in files if path.endswith(".py"))
    return patterns


def _use_core(modules: Iterable[str]) -> None:
    for path in modules:
        with suppress(ImportError):  # it needs one of the libraries
            import_module(path.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    lazy = import_module("headrow.text.patterns").LazyPattern
    for pattern in [one for one in gc.get_objects() if type(one) is lazy]:
        pattern.match("")
    read_sample()
