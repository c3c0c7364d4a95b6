import json
import os
import re
import zipfile

import pytest

from tools import demo, environment, extension, release


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    monkeypatch.setattr(environment, "ROOT", tmp_path)
    monkeypatch.setattr(environment, "CACHE", tmp_path / ".cache")
    (tmp_path / "input").write_text("one")
    return tmp_path


def test_a_cached_step_runs_again_only_when_its_input_changes(checkout):
    runs = []
    for text in ("one", "one", "two"):
        (checkout / "input").write_text(text)
        environment.cached("step", [checkout / "input"], runs.append)

    assert len(runs) == 2


def test_a_step_that_failed_is_not_taken_for_done(checkout):
    with pytest.raises(ZeroDivisionError):
        environment.cached("step", [checkout / "input"], lambda _: 1 / 0)

    folder = environment.cached("step", [checkout / "input"], lambda out: (out / "made").touch())

    assert (folder / "made").exists()


@pytest.mark.parametrize(
    ("installed", "development", "scopes"),
    [
        ({}, False, ["--omit=dev"]),
        ({"bundled": "2"}, False, []),
        ({"bundled": "2"}, True, ["--include=dev"]),
        ({"bundled": "1", "for-tests": "2"}, False, ["--include=dev"]),
        ({"bundled": "1", "for-tests": "1"}, False, ["--include=dev"]),
    ],
)
def test_a_build_neither_adds_nor_removes_the_tests_node_packages(
    checkout, monkeypatch, installed, development, scopes
):
    locked = {"bundled": {"version": "2"}, "for-tests": {"version": "2", "dev": True}}
    (checkout / "package-lock.json").write_text(json.dumps({"packages": locked}))
    for folder, version in installed.items():
        (checkout / folder).mkdir()
        (checkout / folder / "package.json").write_text(json.dumps({"version": version}))
    asked = []
    monkeypatch.setattr(environment, "run", lambda *command: asked.append(command[-1]))

    environment.install_node_packages(development=development)

    assert asked == scopes


def test_the_pinned_packages_name_no_registry_and_no_path():
    locked = environment.read_json(environment.ROOT / "package-lock.json")["packages"]
    assert [name for name, package in locked.items() if "resolved" in package] == []

    for file in environment.REQUIREMENTS.glob("*.txt"):
        for line in file.read_text(encoding="utf-8").splitlines():
            assert re.fullmatch(r"#.*|-[cr] [\w-]+\.txt|\w[\w.-]*(==[\w.]+)?", line)


def test_the_wheel_has_the_cores_data_and_its_notices(tmp_path):
    core = environment.ROOT / "pycore" / "headrow"
    data = {file.relative_to(core.parent).as_posix() for file in core.rglob("*.json")}

    with zipfile.ZipFile(release.write_wheel(tmp_path)) as wheel:
        assert data < set(wheel.namelist())
        (notices,) = [wheel.read(name) for name in wheel.namelist() if "NOTICES" in name]

    assert b"UNICODE LICENSE V3" in notices
    assert b"HiTab" in notices


def test_a_zip_without_the_recognition_models_says_so_in_its_name(tmp_path):
    assert release.zip_name(tmp_path / "chrome").endswith("-chrome-without-models.zip")

    (tmp_path / "chrome" / "recognition").mkdir(parents=True)

    assert release.zip_name(tmp_path / "chrome").endswith("-chrome.zip")


def test_a_zip_does_not_depend_on_when_or_how_its_files_were_written(tmp_path):
    for copy, names, mode in (("a", "xy", 0o600), ("b", "yx", 0o755)):
        (tmp_path / copy).mkdir()
        for name in names:
            file = tmp_path / copy / name
            file.write_text(name)
            file.chmod(mode)
            os.utime(file, (mode * 10**6, mode * 10**6))
        release.write_zip(tmp_path / copy, tmp_path / f"{copy}.zip")

    assert (tmp_path / "a.zip").read_bytes() == (tmp_path / "b.zip").read_bytes()


@pytest.mark.parametrize("browser", extension.BROWSERS)
def test_the_manifest_opens_nothing_to_web_pages(browser):
    manifest = extension.manifest_for(browser)

    doors = {"host_permissions", "content_scripts", "externally_connectable"}
    assert not {*doors, "web_accessible_resources"} & manifest.keys()
    assert not any("/" in permission or "<" in permission for permission in manifest["permissions"])


@pytest.mark.parametrize("browser", extension.BROWSERS)
def test_the_manual_explains_every_permission(browser):
    manual = (environment.ROOT / "docs" / "permissions.md").read_text(encoding="utf-8")

    for permission in extension.manifest_for(browser)["permissions"]:
        assert f"| `{permission}`" in manual


def test_without_chromium_the_demo_says_how_to_load_the_extension(monkeypatch, capsys):
    monkeypatch.setenv("CHROMIUM", "no-such-browser")

    assert demo.open_browser() == 0
    assert str(demo.EXTENSION) in capsys.readouterr().out
