import json

import pytest

from headrow.bridge import Engine, reply_to


class Client:
    """Asks as the extension does: everything passes through JSON."""

    def __init__(self):
        self.engine = Engine()

    def reply(self, name, data=None, /, **fields):
        defaults = {"document": "d", "overrides": {}, "options": {}, "pdf": {}}
        reply = reply_to(self.engine, name, json.loads(json.dumps(defaults | fields)), data)
        file = reply.pop("bytes", None)
        return json.loads(json.dumps(reply)) | ({"bytes": file} if file else {})

    def ask(self, name, data=None, /, **fields):
        reply = self.reply(name, data, **fields)
        assert "fault" not in reply, reply["fault"]
        return reply["result"]

    def open(self, content, name="page.html", **pdf):
        self.ask("openFile", content if isinstance(content, bytes) else content.encode(), name=name)
        step = self.step(first=True, pdf=pdf)
        while step["done"] < step["total"]:
            step = self.step(first=False, pdf=pdf)
        return self.ask("listFile", pdf=pdf)

    def step(self, **fields):
        """As the worker of a build without the recognition models."""
        step = self.ask("readFile", **fields)
        if "task" in step:
            self.ask("takeOutcome")
        return step

    def open_table(self, *rows):
        """Rows are written as `a|b|c`, after `#` for header cells. Returns the table's id."""
        return self.open(table_html(*rows))["tables"][0]["id"]


def table_html(*rows):
    def row_html(row):
        tag = "th" if row.startswith("#") else "td"
        return "<tr>" + "".join(f"<{tag}>{text}" for text in row.lstrip("#").split("|"))

    return f"<html lang=en><table>{''.join(map(row_html, rows))}</table>"


@pytest.fixture
def client():
    return Client()
