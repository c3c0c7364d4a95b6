"""Where the models come from, and what is said when they do not."""

import hashlib
import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import yaml

import headrow
from headrow.read.picture import native
from headrow.read.picture.models import FOLDER_VARIABLE, find_models
from tests.pictures import PORT_VALUES, printed, saved, slip
from tools import recognition
from tools.environment import ROOT


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.requests.append((self.command, self.path, dict(self.headers)))
        body = self.server.files.get(self.path)
        self.send_response(200 if body else 404)
        self.send_header("X-Repo-Commit", "a" * 40)
        self.send_header("ETag", hashlib.sha256(self.path.encode()).hexdigest())
        self.send_header("Content-Length", str(len(body or b"")))
        self.end_headers()
        return body or b""

    def do_GET(self):
        self.wfile.write(self.do_HEAD())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def hub(monkeypatch, tmp_path):
    """Stands in for Hugging Face in the processes that a test starts."""
    models = find_models()
    settings = {"PostProcess": {"character_dict": models.characters().splitlines()}}
    server = ThreadingHTTPServer(("127.0.0.1", 0), Hub)
    start = "/PaddlePaddle/PP-OCRv6_small_{}_onnx/resolve/main/inference.{}".format
    server.requests = []
    server.files = {
        start("det", "onnx"): models.detect.read_bytes(),
        start("rec", "onnx"): models.recognise.read_bytes(),
        start("rec", "yml"): yaml.safe_dump(settings, allow_unicode=True).encode(),
    }
    threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    monkeypatch.delenv(FOLDER_VARIABLE)
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setenv("HF_HOME", str(tmp_path / "hub"))
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    yield server
    server.shutdown()
    server.server_close()


def command(picture):
    line = [sys.executable, "-m", "headrow", "--format", "json"]
    environment = os.environ | {"PYTHONPATH": str(ROOT / "pycore")}
    return subprocess.run(line, input=picture, env=environment, capture_output=True, check=False)


def test_the_command_says_so_and_downloads_once(hub):
    picture = saved(printed(slip()))
    first = command(picture)
    asked = list(hub.requests)
    second = command(picture)

    (table,) = json.loads(first.stdout)["tables"]
    assert [tuple(row["values"]) for row in table["rows"]] == PORT_VALUES
    assert first.stderr.startswith(b"Headrow is downloading")
    assert {path for _, path, _ in asked} == hub.files.keys()
    assert not any("Content-Length" in headers for *_, headers in asked)
    assert (second.stdout, second.stderr, hub.requests) == (first.stdout, b"", asked)


def test_without_the_hub_the_command_names_the_way_on_and_the_build_goes_on(hub, capfd):
    hub.files.clear()
    done = command(saved(printed(slip())))
    assert (done.returncode, FOLDER_VARIABLE.encode() in done.stderr) == (1, True)
    assert recognition.files() == {}
    assert "will not read scans" in capfd.readouterr().out


@pytest.mark.parametrize(("content", "said"), [(None, "lacks the"), (b"text", "not a usable")])
def test_a_folder_without_sound_models_is_named(monkeypatch, tmp_path, content, said):
    for name in ("det", "rec") if content else ():
        (tmp_path / f"PP-OCRv6_{name}_small.onnx").write_bytes(content)
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    with pytest.raises(headrow.HeadrowError, match=said):
        headrow.read(saved(printed(slip())))


def test_without_the_extra_a_picture_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    monkeypatch.setattr(native, "find_spec", lambda name: None)
    with pytest.raises(headrow.HeadrowError, match=r"headrow\[ocr\]"):
        headrow.read(saved(printed(slip())))
