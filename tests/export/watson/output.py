"""Our output, read back."""

import json

from headrow.document import read_fragments, tables_of
from headrow.export import ExportOptions, export

TAX_RATES = """<html lang="en"><table>
<tr><td></td><th colspan="2">Three months ended September 30,</th>
    <th colspan="2">Nine months ended September 30,</th></tr>
<tr><td></td><th>2005</th><th>2004</th><th>2005</th><th>2004</th></tr>
<tr><td><i>Statutory tax rate</i><td>35.0%<td>35.0%<td>35.0%<td>35.0%
<tr><td><i>IRS audit settlement</i><td>(4.0)%<td>1.5%<td>(2.5)%<td>0.5%
<tr><td><i>Dividends received deduction</i><td>(6.0)%<td>(3.5)%<td>(5.5)%<td>(4.5)%
<tr><td><i>Total effective tax rate</i><td>25.0%<td>33.0%<td>27.0%<td>31.0%
</table>"""


def watson(*tables):
    return json.loads(export(tables, "watson", ExportOptions()))


def watson_of_page(html):
    return watson(*tables_of(read_fragments(html, "a.html")))


def only(table):
    [described] = watson(table)["tables"]
    return described


def texts(items):
    return [item["text"] for item in items]


def cell(described, text):
    return next(cell for cell in described["body_cells"] if cell["text"] == text)
