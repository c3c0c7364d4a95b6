"""Long tables are read in slices, and share styles between their elements. Neither may show."""

from random import Random

import pytest

from tests.read.samples import page

SUBJECTS = [
    ".c{n}",
    "#r{n} i",
    "tr:nth-child({n}) > td",
    "tr:nth-child(7n+{k}) i:first-child",
    "td:nth-child(2) > i, tr:nth-child(5n) td.k{k} i",
    ".k{k} + td i",
    "tr:has(.c{n}) ~ tr:nth-child(9n) i",
    "[data-v='{n}']",
    "[data-v^='{k}']",
    "[class*='c{k}']",
    "[title$='{k}'] i",
    ".w\\:{k}",
    "i:empty",
    "tr:nth-child(3n+{k})",
]
EFFECTS = [
    "{{ display: none }}",
    "{{ display: inline-block; overflow: hidden }}",
    "{{ visibility: hidden }}",
    "{{ font-size: 0 }}",
    "{{ font-size: 50%; vertical-align: super }}",
    "{{ font-weight: bold; background: tan }}",
    "{{ color: white }}",
    "{{ color: var(--ink, red) }}",
    "{{ --ink: transparent }}",
    "{{ text-decoration: line-through }}",
    "{{ position: absolute; left: -9999px }}",
    "{{ padding-left: 10% }}",
    "{{ &::before {{ content: attr(data-v) }} }}",
    "{{ &::after {{ content: '%' }} }}",
    "{{ @container (width > 70px) {{ display: none }} }}",
    "{{ @scope (.k{k}) {{ i {{ color: transparent }} }} }}",
]
ROWS = 260


def random_page(random):
    def filled(text):
        return text.format(n=random.randrange(ROWS), k=random.randrange(4))

    def cell(n):
        value = random.choice(["", "", n])
        digits = f"<i class='c{n} w:{n % 4}' data-v='{value}'>{random.choice(['', 7, 81])}</i>"
        box = f"<p style='container-type:inline-size;width:{random.choice([50, 90])}px'>"
        return filled(f"<td class=k{{k}} title=t{{n}}>{random.choice(['', box])}{digits}<i>5</i>")

    rules = (filled(random.choice(SUBJECTS) + effect) for effect in random.sample(EFFECTS, 9))
    rows = "".join(f"<tr id=r{n}>{''.join(cell(n) for _ in range(7))}" for n in range(ROWS))
    return f"<style>{''.join(rules)}</style><table>{rows}</table>"


COUNT_QUESTIONS = """() => {
    const ask = getComputedStyle;
    window.questions = 0;
    window.getComputedStyle = (...given) => (questions++, ask(...given));
}"""

COUNT_VISITS = """() => {
    const { checkVisibility } = Element.prototype;
    window.visits = 0;
    Element.prototype.checkVisibility = function (options) {
        visits++;
        return checkVisibility.call(this, options);
    };
}"""


def test_sharing_styles_gives_what_asking_about_each_element_does(visit, capture, site):
    # With a sheet that cannot be read, nothing is shared.
    unreadable = site.add("", "empty.css", "localhost")
    tab = visit(page(""))
    tab.evaluate(COUNT_QUESTIONS)
    shared_questions = plain_questions = 0
    for seed in range(5):
        tab.set_content(page(random_page(Random(seed))))
        (shared,) = capture(tab).grids
        shared_questions += tab.evaluate("[questions, questions = 0][0]")
        tab.add_style_tag(url=unreadable)
        (plain,) = capture(tab).grids
        plain_questions += tab.evaluate("[questions, questions = 0][0]")
        assert [
            pair for pair in zip(shared.rows, plain.rows, strict=True) if pair[0] != pair[1]
        ] == []
    assert shared_questions < plain_questions


def test_each_row_has_its_own_hidden_digits_and_generated_text(visit, capture):
    hidden = ",".join(f".c{2 * n + n % 2}" for n in range(1_500))
    rows = "".join(
        f"<tr><td><i class=c{2 * n}>1</i><i class=c{2 * n + 1}>2</i><td><b data-v='{n % 3 or ''}'>"
        for n in range(1_500)
    )
    style = f"<style>{hidden} {{ display: none }} b::before {{ content: attr(data-v) }}</style>"
    (texts,) = capture(visit(page(f"{style}<table>{rows}</table>"))).texts
    assert texts == [["21"[n % 2], str(n % 3 or "")] for n in range(1_500)]


PLAIN_STYLES = """<style>
    tr:nth-child(odd) > * { background: tan } td:last-child, .sum { font-weight: bold }
    tr:nth-child(50n) > :nth-child(2) { display: none } tr:nth-child(70n) { visibility: hidden }
    tr:nth-child(90n) td::after { content: "%" } .loud { text-transform: uppercase }
</style>"""
ODD_CELLS = [
    "<td>R&amp;D",
    "<td>&nbsp;in",
    "<td>\u3000in ",
    "<td>two  spaces",
    "<td>a\tb",
    "<td>",
    "<td>5<!-- note -->0",
    "<td>5<sup>1</sup>",
    "<td class=sum>5",
    "<td class=loud>five",
    "<td colspan=2>5",
    "<td hidden>5",
    "<th>5",
    "<td>5<td>6",
    "",
]


def test_rows_read_from_their_markup_are_those_read_cell_by_cell(visit, capture, site):
    def row(n):
        last = ODD_CELLS[n // 7 % len(ODD_CELLS)] if n % 7 == 6 else f"<td>{n}"
        return f"<tr><td title='a > b'>Part {n}<td>\n  {n % 9}\n{last}</td></tr>"

    tab = visit(page(f"{PLAIN_STYLES}<table>{''.join(map(row, range(900)))}</table>"))
    tab.evaluate(COUNT_VISITS)
    (quick,) = capture(tab).grids
    visits = tab.evaluate("visits")
    tab.add_style_tag(url=site.add("", "unread.css", "localhost"))
    (plain,) = capture(tab).grids

    assert quick.rows == plain.rows
    assert visits < quick.height * quick.width


def test_a_cell_that_the_users_own_sheet_hides_is_left_out(chromium, site, capture_as_extension):
    rows = "".join(f"<tr><td>Part {n}<td>{n}" for n in range(1_000))
    tab = chromium.open(site.add(page(f"<table>{rows}</table>")))
    chromium.popup(tab).evaluate(
        """async (css) => {
          const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
          await chrome.scripting.insertCSS({ target: { tabId: tab.id }, css, origin: "USER" });
        }""",
        "tr:nth-child(500) td + td { display: none }"
        "tr:nth-child(600) td + td { visibility: hidden }",
    )

    (texts,) = capture_as_extension(tab).texts

    assert [name for name, count in texts if not count] == ["Part 499", "Part 599"]


# The page changes between the chunks, however quick the machine is.
TICKER = """(change) => {
    let tick = 0;
    const rows = () => Array.from({ length: 1000 }, (_, n) => `<tr><td>${n}<td>a<td>b<td>${tick}`);
    const changes = {
        table: () => { box.innerHTML = `<table>${rows().join("")}</table>`; },
        rows: () => { box.firstChild.tBodies[0].innerHTML = rows().join(""); },
        text: () => { for (const row of box.firstChild.rows) row.cells[3].firstChild.data = tick; },
    };
    changes.table();
    for (const name of ["capture", "nextChunk"]) {
        const command = headrow[name];
        headrow[name] = (id) => (tick++, changes[change](), command(id));
    }
}"""


@pytest.mark.parametrize("change", ["table", "rows", "text"])
def test_a_table_that_keeps_changing_is_read_in_one_state(visit, capture, change):
    tab = visit(page("<div id=box></div>"))
    tab.evaluate(TICKER, change)
    (texts,) = capture(tab).texts
    assert [row[0] for row in texts] == [str(n) for n in range(1_000)]
    assert len({row[3] for row in texts}) == 1
