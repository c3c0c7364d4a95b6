"""Runs the examples of README.md and docs/, each page in its own copy of docs/samples/.

- A block whose fence says title="name.ext" is written to that file.
- The `python` blocks of a page run in order and share their names.
- In a `console` block each `$ ` line runs in a shell and must succeed. Any lines under it must be
  its output, where a line of "..." stands for any lines.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r'^```(\w*)(?: title="([^"]+)")?\n(.*?)^```$', re.M | re.S)
HEADROW = f'headrow() {{ "{sys.executable}" -m headrow "$@"; }}; set -eo pipefail; '
MANUAL = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
PAGES = [
    page for page in MANUAL if re.search(r"^```(python|console)$", page.read_text("utf-8"), re.M)
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_work(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "docs/samples", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    names = {}
    for language, file, text in BLOCK.findall(page.read_text("utf-8")):
        if file:
            Path(file).write_text(text, "utf-8")
        elif language == "python":
            exec(compile(text, page.name, "exec"), names)
        elif language == "console":
            for example in re.split(r"^\$ ", text, flags=re.M)[1:]:
                check_command(*example.rstrip().splitlines())


def test_links_lead_to_a_file_and_its_heading():
    links = [
        (page, *link.partition("#")[::2])
        for page in MANUAL
        for link in re.findall(r"\]\((?!https:)([^)]+)\)", prose_of(page))
    ]
    assert any(anchor for _, _, anchor in links)
    for page, file, anchor in links:
        target = page.parent / file if file else page
        assert target.exists(), f"{page.name}: {file}"
        assert not anchor or anchor in anchors_of(target), f"{page.name}: {file}#{anchor}"


def prose_of(page):
    return BLOCK.sub("", page.read_text("utf-8"))


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)", prose_of(page), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def check_command(command, *wanted):
    done = subprocess.run(
        ["bash", "-c", HEADROW + command],
        env=os.environ | {"PYTHONPATH": str(ROOT / "pycore"), "COLUMNS": "100"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8-sig",
    )
    assert done.returncode == 0, f"{command}\n{done.stderr}"
    pattern = "".join(r"(.*\n)*" if line == "..." else re.escape(line) + "\n" for line in wanted)
    assert not wanted or re.fullmatch(pattern, done.stdout), f"{command}\n{done.stdout}"
