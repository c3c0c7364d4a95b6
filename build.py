#!/usr/bin/env python3
"""Build and test Headrow."""

import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
PYTHON = ROOT / ".venv" / "bin" / "python"


def test() -> int:
    if not PYTHON.exists():
        venv.create(ROOT / ".venv", with_pip=True)
    subprocess.run([PYTHON, "-m", "pip", "install", "-qr", "requirements/test.txt"], check=True)
    return subprocess.call([PYTHON, "-m", "pytest"], cwd=ROOT)


if __name__ == "__main__":
    sys.exit(test())
