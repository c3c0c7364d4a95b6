"""The package works away from the checkout, with no Node and no build of the extension."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGE = "<table><tr><th>Day<th>Sold<tr><td>3 March 2024<td>1,200<tr><td>4 March 2024<td>15</table>"
# The dependencies and the build backend are those of this environment, so nothing is downloaded.
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation"]


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, **options).stdout


def wheel(folder):
    run(*PIP, "wheel", *OFFLINE, "--wheel-dir", folder, ROOT)
    return next(folder.glob("headrow-*-py3-none-any.whl"))


def git_url(folder):
    shutil.copytree(ROOT / "pycore", folder / "pycore")
    for file in filter(Path.is_file, ROOT.iterdir()):
        if file.name != ".git":
            shutil.copy(file, folder)
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "Copy", "--no-gpg-sign"]):
        run("git", *identity, *step, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_the_command_and_the_api_work_when_installed(source, tmp_path):
    site = tmp_path / "site"
    run(*PIP, "install", *OFFLINE, "--target", site, source(tmp_path / "source"))
    (tmp_path / "page.html").write_text(PAGE)
    alone = {"cwd": tmp_path, "env": os.environ | {"PATH": "", "PYTHONPATH": str(site)}}

    csv = run(site / "bin/headrow", "page.html", "-f", "csv", **alone)
    assert csv.decode("utf-8-sig").split() == ["Day,Sold", "2024-03-03,1200", "2024-03-04,15"]
    assert run(site / "bin/headrow", "--version", **alone).startswith(b"headrow ")
    script = "import headrow; headrow.read('page.html').save('out.xlsx'); print(headrow.__file__)"
    assert run(sys.executable, "-c", script, **alone).decode().startswith(str(site))
    assert (tmp_path / "out.xlsx").read_bytes().startswith(b"PK")
    assert (site / "headrow/py.typed").exists()
