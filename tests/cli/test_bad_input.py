"""Whatever goes wrong: one clear line, the right status, and no damaged file."""

import json
import os
import random
import signal
import sys

import pytest

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and terminals")


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("missing.html", 1, "missing.html: No such file"),
        (". -f json", 1, "folder"),
        ("https://example.org/page", 1, "does not fetch"),
        ("shop.html -t 3", 1, "no table 3: the file has 2"),
        ("shop.html -t 2 --header 9", 1, "3 rows"),
        ("shop.html -t 2 --omit Wage", 1, "“Wage”. The columns are: Person, Age"),
        ("shop.html --omit Age", 1, "table 1: "),
        ("shop.html -t 2 --omit 3", 1, "column"),
        ("shop.html --join 2", 1, "page 2"),
        ("shop.html --schema missing.toml", 1, "missing.toml: No such file"),
        ("shop.html --schema shop.html", 1, "shop.html: "),
        ("shop.html --save-schema s.toml", 1, "one table, not 2"),
        ("shop.html -o nowhere/out.csv", 1, "cannot write nowhere/out.csv"),
        ("shop.html -f csv -t 1 -o shop.html/sub/", 1, "cannot write"),
        ("shop.html -o out.xls", 2, "cannot tell the format"),
        ("shop.html -f pdf", 2, "'pdf' is not one of"),
        ("shop.html -f csv -o ./shop.html", 2, "one of the inputs"),
        ("shop.html -t 0", 2, "numbers from 1"),
        ("shop.html --pages 5-2", 2, "numbers from 1"),
        ("shop.html --pages 1-999999999", 2, "numbers from 1"),
        ("shop.html --role 2", 2, "ROWS=ROLE"),
        ("shop.html --role 2=boss", 2, "'boss' is not one of"),
        ("shop.html --type text --type 2=number", 2, "not both"),
        ("shop.html -f json --long", 2, "does not apply to json"),
        ("shop.html --join 2 --split 2", 2, "both"),
        ("shop.html --colour", 2, "No such option"),
        ("- -", 2, "only once"),
    ],
)
def test_one_clear_line(command, folder, arguments, status, words):
    page = (folder / "shop.html").read_bytes()
    outcome = command(*arguments.split())
    (line,) = outcome.errors
    assert (outcome.status, outcome.out) == (status, b"")
    assert line.startswith("headrow: ")
    assert words in line
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == {"shop.html": page}


@pytest.mark.parametrize(
    "data", [random.Random(1).randbytes(4_000), b"PK\x03\x04\0\0rest", b"%PDF-1.7 and no more"]
)
def test_a_file_that_is_no_document_fails_and_the_others_are_written(command, folder, data):
    (folder / "junk").write_bytes(data)
    outcome = command("junk", "shop.html", "-f", "json")
    (line,) = outcome.errors
    assert line.startswith("headrow: junk: ")
    assert "fault" not in line
    assert (outcome.status, len(json.loads(outcome.out)["tables"])) == (1, 2)


def test_no_tables_is_not_a_failure(command):
    outcome = command("-f", "json", stdin=b"<p>Words")
    assert (outcome.status, json.loads(outcome.out)) == (0, {"tables": []})
    assert outcome.errors == ["headrow: stdin: No tables found."]


@pytest.mark.parametrize("source", ["missing.html", "-"])
def test_an_existing_file_is_not_replaced_by_nothing(command, folder, source):
    (folder / "out.csv").write_text("earlier work")
    command(source, "-o", "out.csv", stdin=b"<p>Words")
    assert (folder / "out.csv").read_text() == "earlier work"


def test_a_link_to_an_input_is_not_overwritten(command, folder):
    (folder / "out.csv").symlink_to("shop.html")
    assert command("shop.html", "-o", "out.csv").status == 2


def test_a_file_given_as_standard_input_is_not_overwritten(process, folder):
    with (folder / "shop.html").open() as page:
        _, errors = process("-f", "csv", "-o", "shop.html", stdin=page).communicate()
    assert b"one of the inputs" in errors


def test_a_table_named_like_an_input_gets_another_file(command, folder):
    page = (folder / "shop.html").rename(folder / "Staff.md").read_bytes()
    command("Staff.md", "-t", "2", "-f", "markdown", "-o", ".")
    assert (folder / "Staff.md").read_bytes() == page
    assert (folder / "Staff (2).md").exists()


def test_a_page_cannot_send_commands_to_the_terminal(command):
    page = "<table><caption>\x1b[2J\x9b2J</caption><tr><th>\x1b]0;a<th>b<tr><td>1<td>2</table>"
    for option in ("--all", "--explain"):
        assert "".join(command(option, stdin=page.encode()).lines).isprintable()


def test_output_is_utf8_on_any_console(process):
    out, _ = process("shop.html", env={"PYTHONIOENCODING": "ascii", "LC_ALL": "C"}).communicate()
    assert "梨" in out.decode()


@posix_only
def test_a_full_disk_leaves_the_earlier_file(process, folder):
    import resource

    (folder / "out.json").write_text("earlier work")
    running = process(
        *("shop.html", "-o", "out.json"),
        env={"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
    )
    _, errors = running.communicate()
    assert (running.returncode, errors) == (1, b"headrow: cannot write out.json: File too large\n")
    assert (folder / "out.json").read_text() == "earlier work"
    assert {path.name for path in folder.iterdir()} == {"shop.html", "out.json"}


@posix_only
def test_a_replaced_file_keeps_its_mode_and_its_links(command, folder):
    (folder / "private.csv").touch(0o600)
    (folder / "link.csv").symlink_to("private.csv")
    command("shop.html", "-o", "link.csv")
    assert (folder / "private.csv").stat().st_mode & 0o777 == 0o600
    assert b"Ana" in (folder / "private.csv").read_bytes()


@posix_only
def test_a_closed_pipe_ends_it_quietly(process):
    with process("shop.html", "-f", "json") as running:
        running.stdout.close()
        assert (running.stderr.read(), running.wait()) == (b"", 141)


@posix_only
def test_ctrl_c_ends_it_quietly(process):
    def interruptible():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with process("missing.html", "-", preexec_fn=interruptible) as running:
        running.stderr.readline()  # it has started, and goes on to wait for standard input
        running.send_signal(signal.SIGINT)
        # Python sees a signal that came just before a read only when that read ends.
        running.stdin.close()
        assert (running.stderr.read().strip(), running.wait()) == (b"", 130)


@pytest.fixture
def terminal():
    import termios

    screen, device = os.openpty()
    termios.tcsetwinsize(device, (24, 80))
    yield screen, device
    os.close(device)
    os.close(screen)


@posix_only
def test_progress_shows_only_on_a_terminal(process, terminal):
    screen, device = terminal
    arguments = "shop.html", "shop.html", "-f", "json"
    assert process(*arguments).communicate()[1] == b""
    process(*arguments, stderr=device).communicate()
    assert b"0/2" in os.read(screen, 1_000)


@posix_only
def test_a_workbook_is_not_written_to_a_terminal(process, terminal):
    _, errors = process("shop.html", "-f", "xlsx", stdout=terminal[1]).communicate()
    assert b"name a file with -o" in errors


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_short_write_to_standard_output_is_a_failure(process, folder, unbuffered):
    resource = pytest.importorskip("resource")
    with (folder / "out.csv").open("wb") as out:
        running = process(
            *("shop.html", "-f", "csv", "-t", "1"),
            env={"PYTHONUNBUFFERED": unbuffered, "PYTHONDONTWRITEBYTECODE": "1"},
            stdout=out,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20)),
        )
        _, errors = running.communicate()
    assert (running.returncode, errors.decode().strip()) == (1, "headrow: File too large")
