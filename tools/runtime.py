"""The Python that ships in the extension: Pyodide, the libraries and the core, all as bytecode."""

from functools import partial
from pathlib import Path

from .environment import NODE_MODULES, REQUIREMENTS, ROOT, cached, files_under, node, pip, read_json

PYODIDE = NODE_MODULES / "pyodide"
_CORE = ROOT / "pycore" / "headrow"
_RUNNER = ROOT / "tools" / "in_pyodide.mjs"
_COMPILER = ROOT / "tools" / "bytecode.py"
_CORE_PACKERS = (ROOT / "tools" / "core_archive.py", ROOT / "tools" / "startup.py")
_COMPILER_FILES = (_RUNNER, _COMPILER, PYODIDE / "package.json")


def files() -> list[Path]:
    """Everything that the worker loads."""
    libraries = cached("libraries", [*_COMPILER_FILES, *wheels()], _compile_libraries)

    def compile_core(output: Path) -> None:
        node(_RUNNER, libraries / "stdlib.zip", "core", _CORE, output)

    core = cached("core", [*_COMPILER_FILES, *_CORE_PACKERS, *files_under(_CORE)], compile_core)
    return [
        PYODIDE / "pyodide.asm.mjs",
        PYODIDE / "pyodide.asm.wasm",
        *files_under(libraries),
        *files_under(core),
    ]


def numpy() -> Path:
    def compile_numpy(output: Path) -> None:
        node(_RUNNER, PYODIDE / "python_stdlib.zip", "numpy", _wheel_folder("bundle-ocr"), output)

    return cached("numpy", [*_COMPILER_FILES, *wheels("bundle-ocr")], compile_numpy) / "numpy.tar"


def wheels(requirements: str = "bundle") -> list[Path]:
    return files_under(_wheel_folder(requirements))


def _wheel_folder(requirements: str = "bundle") -> Path:
    listed = REQUIREMENTS / f"{requirements}.txt"
    inputs = [listed, REQUIREMENTS / "constraints.txt", PYODIDE / "package.json"]
    return cached(f"{requirements}-wheels", inputs, partial(_download_wheels, listed))


def _download_wheels(listed: Path, output: Path) -> None:
    print("Downloading the extension's Python packages", flush=True)
    pyodide = read_json(PYODIDE / "pyodide-lock.json")["info"]
    pip(
        "download",
        f"--requirement={listed}",
        f"--python-version={pyodide['python']}",
        f"--platform=pyemscripten_{pyodide['abi_version']}_wasm32",
        "--only-binary=:all:",
        f"--dest={output}",
    )


def _compile_libraries(output: Path) -> None:
    print("Compiling Python's libraries to bytecode", flush=True)
    node(_RUNNER, PYODIDE / "python_stdlib.zip", "libraries", _wheel_folder(), output)
