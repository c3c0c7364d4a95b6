#!/usr/bin/env python3
"""Build, try, test and package Headrow. Needs only Python 3.11+ and Node 20+."""

import argparse
import subprocess
import sys

if sys.version_info < (3, 11):  # noqa: UP036 (an older Python deserves a sentence, not a traceback)
    sys.exit("Headrow needs Python 3.11 or later.")

from tools import demo, environment, extension, release
from tools.environment import ROOT, BuildError


def build() -> int:
    """write the unpacked extension to dist/chrome/ and dist/firefox/ (the default)"""
    for folder in extension.build():
        print(f"Built {folder.relative_to(ROOT)}")
    return 0


def show() -> int:
    """build, then open Chromium on the sample page with the extension loaded"""
    build()
    return demo.open_browser()


def package() -> int:
    """write the stores' zips and the wheel to dist/"""
    for file in release.package():
        print(f"Wrote {file.relative_to(ROOT)} ({file.stat().st_size / 1e6:.1f} MB)")
    return 0


def test(*arguments: str) -> int:
    """run the core's tests and the browser tests; further arguments go to pytest"""
    return _run_with_test_tools("pytest", *arguments)


def benchmark(*arguments: str) -> int:
    """measure the extension beside SheetJS and rapidocr; --help lists its options"""
    environment.python_with("benchmark")
    return _run_with_test_tools("e2e.benchmark", *arguments)


def _run_with_test_tools(module: str, *arguments: str) -> int:
    environment.install_node_packages(development=True)
    python = environment.python_with("test")
    return subprocess.call([python, "-m", module, *arguments], cwd=ROOT)


PLAIN_COMMANDS = {"build": build, "demo": show, "package": package}
COMMANDS_WITH_ARGUMENTS = {"test": test, "benchmark": benchmark}


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command")
    for name, command in (PLAIN_COMMANDS | COMMANDS_WITH_ARGUMENTS).items():
        commands.add_parser(name, help=command.__doc__)
    try:
        if arguments and arguments[0] in COMMANDS_WITH_ARGUMENTS:
            return COMMANDS_WITH_ARGUMENTS[arguments[0]](*arguments[1:])
        return PLAIN_COMMANDS[parser.parse_args(arguments).command or "build"]()
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
