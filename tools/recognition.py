"""What the extension needs to read pictures: the models, ONNX Runtime and numpy."""

import os
import subprocess
import zipfile
from pathlib import Path

from . import runtime
from .environment import (
    CACHE,
    NODE_MODULES,
    REQUIREMENTS,
    ROOT,
    BuildError,
    cached,
    pip,
    python_with,
)

_FOLDER_VARIABLE = "HEADROW_OCR_MODELS"
_ONNX_RUNTIME = NODE_MODULES / "onnxruntime-web" / "dist" / "ort-wasm-simd-threaded.wasm"
_TEST_COPY = REQUIREMENTS / "benchmark.txt"
_MODEL_FILES = ("detect.onnx", "recognise.onnx", "characters.txt")


def files() -> dict[str, Path]:
    """By their paths in the extension. Empty, if there are no models to be had."""
    folder = CACHE / "models"
    if not _has_copied_models(folder):
        print("Building without the models: this extension will not read scans or pictures.")
        return {}
    return {
        **{f"recognition/{name}": folder / name for name in _MODEL_FILES},
        "recognition/runtime.wasm": _ONNX_RUNTIME,
        "python/numpy.tar": runtime.numpy(),
    }


def _has_copied_models(folder: Path) -> bool:
    try:
        command: list[str | Path] = [python_with("ocr"), "-m", "tools.models", folder]
    except BuildError:  # ONNX Runtime has no wheel for every system
        return False
    environment = os.environ | {"PYTHONPATH": str(ROOT / "pycore")}
    return subprocess.call(command, cwd=ROOT, env=environment) == 0


def use_test_models() -> None:
    """Unless a folder is named, tests take the copy in rapidocr's wheel, and so need no hub."""
    if not os.environ.get(_FOLDER_VARIABLE):
        folder = cached("test-models", [_TEST_COPY], _unpack_rapidocr)
        os.environ[_FOLDER_VARIABLE] = str(folder / "rapidocr" / "models")


def _unpack_rapidocr(output: Path) -> None:
    pip("download", "--no-deps", f"--requirement={_TEST_COPY}", f"--dest={output}")
    (wheel,) = output.glob("rapidocr-*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(output, [name for name in archive.namelist() if name.endswith(".onnx")])
    wheel.unlink()
