import io
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

import headrow
from headrow.cli.command import run

SHOP = """<meta charset="utf-8"><title>Shop</title>
<table role="presentation"><tr><td>Home</td><td>Contact</td></tr></table>
<table><caption>Fruit</caption>
  <tr><th>Name<th>Price<th>Picked
  <tr><td>Äpfel<td>1,250.50<td>2024-03-01
  <tr><td>梨<td>2.25<td>2024-03-15
  <tr><td>Total<td>1,252.75<td>
</table>
<p>Who works here:</p>
<table><caption>Staff</caption>
  <tr><th>Person<th>Age
  <tr><td>Ana<td>31
  <tr><td>Bo<td>45
</table>"""


class Outcome(NamedTuple):
    status: int
    out: bytes
    errors: list[str]

    @property
    def lines(self):
        return self.out.decode("utf-8-sig").splitlines()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The working folder, which holds shop.html."""
    (tmp_path / "shop.html").write_text(SHOP, "utf-8")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def command(folder, capsysbinary, monkeypatch):
    """Runs the command in this process."""

    def outcome(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        status = run(arguments)
        out, errors = capsysbinary.readouterr()
        return Outcome(status, out, errors.decode().splitlines())

    return outcome


@pytest.fixture
def process(folder):
    """Starts the command as a process of its own."""

    def start(*arguments, env=None, **options):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        path = {"PYTHONPATH": str(Path(headrow.__file__).parents[1])}
        return subprocess.Popen(
            [sys.executable, "-m", "headrow", *arguments],
            env=os.environ | path | (env or {}),
            **pipes | options,
        )

    return start
