"""Small pages with what a person sees on them. The browser tests read the same ones live."""

STYLE = """<style>
.gone { display: none }
.aside { position: absolute; left: -9999px }
.clip { position: absolute; width: 1px; height: 1px; overflow: hidden }
.owed::before { content: "−" }
.kilos::after { content: " kg" }
.labelled::before { content: attr(data-label) ": " }
.falls::before { content: "▼" }
.icon::before { content: ""; display: inline-block; border: 4px solid }
.was { text-decoration: line-through }
.row { display: flex }
.named::before { content: attr(data-th) }
.quarter::before { content: "Q1"; position: absolute }
.heavy { font: 700 12px serif }
@media (max-width: 600px) { .wide { display: none } }
@media (min-width: 601px) { .narrow { display: none } }
@media print { .screen { display: none } }
.stays { display: inline !important }
:root { --key: none } .key { display: var(--key) }
.outer { & .inner { display: none } }
</style>"""

# A cell's content, and its text.
TEXTS = [
    ("  Leek \n\t soup ", "Leek soup"),
    ("1&nbsp;428&thinsp;000", "1 428 000"),
    ("Rye<br><br> bread<br>", "Rye\nbread"),
    ("<p>One</p>two<div>three</div>", "One\ntwo\nthree"),
    ("<ul><li>Oak<li>Ash</ul>", "Oak\nAsh"),
    ("<pre>12\n34</pre>", "12\n34"),
    ("Water<b>fall</b>", "Waterfall"),
    ("<div class=row><span>12</span><span>kg</span></div>", "12 kg"),
    ("Bern<span style='margin-left:8px'>CH</span>", "Bern CH"),
    ("Donau&shy;schiff&#8203;fahrt&#2;&lrm;", "Donauschifffahrt"),
    ("<span class=gone>0042</span>42", "42"),
    ("<span class=key>0042</span>42", "42"),
    ("12<small>99</small>", "12 99"),
    ("<span hidden>0042</span>42", "42"),
    ("<span class=sortkey>0042</span>42", "42"),
    ("<span style='visibility:hidden'>00<b style='visibility:visible'>4</b></span>2", "42"),
    ("<span style='font-size:0'>9<b style='font-size:9pt'>4</b></span>2", "42"),
    ("<span style='opacity:0'>00</span>42", "42"),
    ("<span style='opacity:0.0'>00</span>42", "42"),
    ("<span style='color:transparent'>00<b style='color:red'>4</b></span>2", "42"),
    ("<span style='color:#fff0'><b>00</b></span>42", "42"),
    ("<span style='color:transparent;background-clip:text'><b>42</b></span>", "42"),
    ("<span style='color:#fff'>00</span>42<font color=white>0)</font>", "42"),
    ("<span style='color:#fff'>42</span>", "42"),
    ("<span style='color:#fff;background:navy'>4</span>2", "42"),
    ("<span style='font-size:1px'>9</span>42", "42"),
    ("<span style='display:inline-block;transform:scale(0)'>9</span>42", "42"),
    ("<span style='display:inline-block;width:0;overflow-x:hidden'>9</span>42", "42"),
    ("<span style='display:inline-block;content-visibility:hidden'>9</span>42", "42"),
    ("<span style='position:absolute;margin-left:-9999px'>9</span>42", "42"),
    ("<span style='position:relative;left:-9999px'>9</span>42", "42"),
    ("<del>50</del>42", "50 42"),
    ("42<del>50</del>", "42 50"),
    ("<i class=glyph>&#xe901;</i>42", "42"),
    ("&zwnj;&nbsp;می&zwnj;رود&zwnj;", "می\u200cرود"),
    ("<meter value=0.42></meter>42%", "42%"),
    ("<progress value=42 max=100></progress>", "42"),
    ("<svg><text>42</text></svg>", "42"),
    ("<img alt='{\\displaystyle x+1}'>", "x+1"),
    ("<input name=user_password value=hunter2>", ""),
    ("42<span popover>Estimated</span>", "42"),
    ("<span class=named data-th=Q1>42</span>", "42"),
    ("<span class=quarter>42</span>", "42"),
    ("<input style='-webkit-text-security:disc' value=hunter2>", ""),
    ("<button>Edit</button><button>Delete</button>", "Edit Delete"),
    ("5 <span style='font-family:Symbol'>m</span>g", "5 μg"),
    ("<font face=Symbol>£</font>5", "≤5"),
    ("<font face=Wingdings>þ</font>", "☑"),
    ("<span class=sfrac>1<i class=clip>+</i><div>1</div><i class=clip>/</i>2</span>", "1 1/2"),
    ("<span class=aside>about</span>42", "42"),
    ("<span class=clip>about</span>42", "42"),
    ("<span class=wide>Rovers</span><span class=narrow>ROV</span>", "Rovers"),
    ("<span class=screen>Rovers</span>", "Rovers"),
    ("<span class=stays style='display:none'>Rovers</span>", "Rovers"),
    ("<span class=outer>4<i class=inner>9</i></span><i class=inner>2</i>", "42"),
    ("<span class='sr-only md:not-sr-only'>Open</span> now", "Open now"),
    ("<style>b{}</style>7<script>1</script><template>8</template>", "7"),
    ("<details><summary>More</summary>Folded</details>", "More"),
    ("42<span role=tooltip>Estimated</span>", "42"),
    ("<span class=owed>42</span>", "−42"),
    ("<span class=kilos>42</span>", "42 kg"),
    ("<span class=labelled data-label=Age>42</span>", "42"),
    ("<input value=' 12 '>", "12"),
    ("<input type=password value=hunter2>", ""),
    ("<input autocomplete=current-password value=hunter2>", ""),
    ("<input type=hidden value=token>5", "5"),
    ("<select><option>Tin<option selected>Zinc</select>", "Zinc"),
    ("<select><option>Tin<option>Zinc</select>", "Tin"),
    ("<textarea>a\nb</textarea>", "a\nb"),
    ("<input type=checkbox checked>", "☑"),
    ("<span role=checkbox aria-checked=false></span>", "☐"),
    ("<input type=checkbox> Paid", "Paid"),
    ("<input type=radio checked>Yes <input type=radio>No", "☑ Yes ☐ No"),
    ("<img alt=Sunny>", "Sunny"),
    ("<img alt='Flag of Peru'> Peru", "Peru"),
    ("<svg><title>Done</title></svg>", "Done"),
    ("<span class=sr-only>Yes</span>", "Yes"),
    ("<i class=arrow-down></i>", "↓"),
    ("<button aria-label=Delete><img alt=Bin></button>", ""),
    ("<i class=material-icons>info</i>42", "42"),
    ("10<sup>3</sup>", "10³"),
    ("10<sup>−6</sup>", "10⁻⁶"),
    ("10<sup>2.5</sup>", "10^(2.5)"),
    ("2<sup>n</sup>", "2ⁿ"),
    ("10<span style='vertical-align:super'>3</span>", "10³"),
    ("10<span style='position:relative;top:-4pt;font-size:6pt'>3</span>", "10³"),
    ("10<span style='position:relative;top:-3px'>3</span>", "103"),
    ("10<span style='vertical-align:top;font-size:70%'>3</span>", "10³"),
    ("<span style='vertical-align:top;font-size:9pt'>103</span>", "103"),
    ("H<sub>2</sub>O", "H₂O"),
    ("21<sup>st</sup>", "21st"),
    ("Acme<sup>®</sup>", "Acme®"),
    ("<sup>(1)</sup> Before tax", "(1) Before tax"),
    ("†", "†"),
    ("row[1]", "row[1]"),
    ("<ruby>東京<rp>(</rp><rt>とうきょう</rt><rp>)</rp></ruby>", "東京"),
    ("<math><msup><mn>10</mn><mn>3</mn></msup></math>", "10³"),
    ("<math><mn>1</mn><mfrac><mn>1</mn><mn>2</mn></mfrac></math>", "1 1/2"),
    ("Teams <span><a>v</a> <a>t</a> <a>e</a></span>", "Teams"),
    ("Teams <span><a>v</a><a>t</a><a>e</a></span>", "Teams"),
    ("Teams <span><a>v</a> · <a>t</a> · <a>e</a></span>", "Teams"),
    ("<a class='reference internal' href='https://a.test/#y'>parse</a>", "parse"),
    ("Order <a href='#row'>#12</a>", "Order #12"),
    ("5<sup>M</sup>", "5M"),
    ("Teams<span class=mw-editsection>[edit]</span>", "Teams"),
    ("Own<table><tr><th>Inner</table>", "Own"),
    (
        "<x-sum><template shadowrootmode=open>$<slot></slot></template>42</x-sum>",
        "$42",
    ),
]

# A cell's content, its text and its note marks.
NOTES = [
    ("815<sup><a href='#n'>[2]</a></sup>", "815", ("[2]",)),
    ("815<a href='#n'><sup>2</sup></a>", "815", ("2",)),
    ("815<sup><a href='#n'>2</a></sup>", "815", ("2",)),
    ("815<a href='#n'>[2]</a>", "815", ("[2]",)),
    ("815<a class=footnote-ref href='#n'>2</a>", "815", ("2",)),
    ("815[2]", "815", ("[2]",)),
    ("815<sup>(1)(2)</sup>", "815", ("(1)", "(2)")),
    ("815<sup>a, b</sup>", "815", ("a", "b")),
    ("10<sup>*</sup>3", "10 3", ("*",)),
    ("815<sup>*</sup>", "815", ("*",)),
    ("<sup>r</sup>815", "815", ("r",)),
    ("Level 2 <sup>(1)</sup>:", "Level 2:", ("(1)",)),
    ("Ames †", "Ames", ("†",)),
    ("東京※1", "東京", ("※1",)),
]

# A cell's content, and the cues beside its text "42".
CUES = [
    ("<span class=blind>하락</span> 42", ("하락",)),
    ("<span class='sr-only gone'>minus</span> 42", ("minus",)),
    ("<span class=gone>minus</span> 42", ()),
    ("<img alt=Decrease> 42", ("Decrease",)),
    ("<img src='/i/ico_down.gif?v=2'> 42", ("down",)),
    ("<i class='fa fa-caret-up'></i> 42", ("up",)),
    ("<span class=falls>42</span>", ("▼",)),
    ("<span class='icon down'>42</span>", ("down",)),
    ("<span style='background:url(arrowDown.png)'>42</span>", ("down",)),
    ("<span class=down>42</span>", ()),
    ("42 <button><i class=fa-minus></i></button>", ()),
    ("42 <a href='#more'><i class=caret-down></i></a>", ()),
    ("42 <i class=sort-down></i>", ()),
]

# A page's body, and the texts of each of its tables once they are assembled.
TABLES = {
    "a table that lays out a cell is its text": (
        "<table><tr><td>Mere<td><table><tr><td><img src=bar.png><td>72</table></table>",
        [[["Mere", "72"]], [["", "72"]]],
    ),
    "icons give their labels, or a tick": (
        "<table><tr><td title=Has><svg></svg><td><span class=ico title=No>&#xe902;</span>"
        "<td><i class='fa fa-check'></i><td><svg><use href='#icon-cross'/></svg>"
        "<td><i class=no-border></i><td title=Tip><b>7</b></table>",
        [[["Has", "No", "✓", "✗", "", "7"]]],
    ),
    "counters number the rows that are shown": (
        "<style>table { counter-reset: Row 4 } tr { counter-increment: Row }"
        "th::before { content: counter(Row) '.' }</style>"
        "<table><tr><th><td>a<tr hidden><th><td>b<tr><th><td>c</table>",
        [[["5.", "a"], ["6.", "c"]]],
    ),
    "an attribute is the value, unless it labels one": (
        "<style>td::before { content: attr(data-name) }</style><table>"
        "<tr><td>L7<td data-name=Club><tr><td data-name=Locker>L8<td data-name=Holder></table>",
        [[["L7", "Club"], ["L8", ""]]],
    ),
    "buttons that every row has are no part of a value": (
        "<table><tr><td>24 <button>Zahlen</button><td>by <button>Ann</button>"
        "<tr><td>96 <button>Zahlen</button><td><button>Bo</button></table>",
        [[["24", "by Ann"], ["96", "Bo"]]],
    ),
    "a button that only some rows share is a value": (
        "<table><tr><td>1. <button>Ann</button><tr><td>2. <button>Ann</button>"
        "<tr><td>3. <button>Bo</button></table>",
        [[["1. Ann"], ["2. Ann"], ["3. Bo"]]],
    ),
    "a filter and a unit in a header": (
        "<table><tr><th><select><option selected>Moss</select><div>Colour</div><th>Time [s]"
        "<tr><td>Moss<td>4 [a]</table>",
        [[["Colour", "Time [s]"], ["Moss", "4"]]],
    ),
    "a pager and folded details are no rows": (
        "<table><tr><td>Previous<td>3<tr><td colspan=2><div style='height: 0; overflow: hidden'>"
        "More</div><tr><td>« Previous<td>Page 2 of 7</table>",
        [[["Previous", "3"], ["", ""], ["", ""]]],
    ),
    "groups are drawn head first and foot last": (
        "<table><tfoot><tr><td>f<tbody><tr><td>b<thead><tr><td>h<thead><tr><td>h2</table>",
        [[["h"], ["b"], ["h2"], ["f"]]],
    ),
    "a span stays in its row group": (
        "<table><tr><td rowspan=9>a<td>b<tr><td>c<tbody><tr><td>d<td>e</table>",
        [[["a", "b"], ["", "c"], ["d", "e"]]],
    ),
    "an overlap shifts nothing": (
        "<table><tr><td>a<td rowspan=2>b<td>c<tr><td colspan=2>d<td>e</table>",
        [[["a", "b", "c"], ["d", "", "e"]]],
    ),
    "a wide span adds no columns": (
        "<table><tr><td colspan=999>a<tr><td>b<td>c</table>",
        [[["a", ""], ["b", "c"]]],
    ),
    "hidden rows and cells take no slot": (
        "<style>td:nth-of-type(2){display:none}</style><table><tr><td rowspan=2>a<td>x<td>b"
        "<tr hidden><td>x<tr><td>c<td>x<tbody class=gone><tr><td>x</table>",
        [[["a", "b"], ["", "c"]]],
    ),
    "a struck row": ("<table><tr class=was><td>12</table>", [[["12"]]]),
    "an invisible cell keeps its slot": (
        "<table><tr><td style='visibility:hidden'>x<td>a</table>",
        [[["", "a"]]],
    ),
    "collapsed rows and columns are left out": (
        "<table><col><col span=2 style='visibility:collapse'><tr><td>a<td>x<td>x<td>b"
        "<tr style='visibility:collapse'><td>x<tr><td colspan=3>c<td>d</table>",
        [[["a", "b"], ["c", "d"]]],
    ),
    "a template's rows are not drawn": (
        "<table><tr><td>a</tr><template><tr><td>x</tr></template><tr><td>b</table>",
        [[["a"], ["b"]]],
    ),
    "right to left keeps the reading order": (
        "<table dir=rtl><tr><td>&rlm;אחד<td>שתיים</table>",
        [[["אחד", "שתיים"]]],
    ),
    "a header's controls are not its name": (
        "<table><tr><th>Age<span>▲</span><th>Town<select><option>All</select><th>▲"
        "<th>5<span>▼</span><th>Size ⇅<th>Error ↓<th><select><option>(All)</select></table>",
        [[["Age", "Town", "▲", "5▼", "Size", "Error ↓", ""]]],
    ),
    "sort arrows of other shapes, and after a year": (
        "<table><tr><th>Age ⬆<th>Size ↑↓<th>2020 ▲<th>2021<span>▼</span></table>",
        [[["Age", "Size", "2020", "2021"]]],
    ),
    "a filter row names nothing, whatever is typed in it": (
        "<table><thead><tr><th>Name<th>Age<th><tr><td>Search: <input value=al>"
        "<td><select><option>Over 30</select><td><button>Clear</button></table>",
        [[["Name", "Age", ""], ["", "", ""]]],
    ),
    "names beside their filters stay": (
        "<table><thead><tr><th>Who<th>When<tr><th>Name <input value=al><th>Year</table>",
        [[["Who", "When"], ["Name", "Year"]]],
    ),
    "view, talk and edit after a name, or before a space": (
        "<table><tr><th>Team v t e<th>vte Sites<th>v. t. e. Sites<th>vte</table>",
        [[["Team", "Sites", "Sites", ""]]],
    ),
    "a struck row group": ("<table><tbody class=was><tr><td>12</table>", [[["12"]]]),
    "view, talk and edit as plain text": (
        "<table><tr><th>v t e Sites<th>vteSites<th>[v] [t] [e] Sites<th>VTE risk"
        "<th>V | T | E Sites</table>",
        [[["Sites", "Sites", "Sites", "VTE risk", "Sites"]]],
    ),
    "recycled rows and pinned columns": (
        "<div role=grid><div>"
        "<div role=row aria-rowindex=9><i role=gridcell aria-colindex=4>d</i></div>"
        "<div role=row aria-rowindex=8><i role=gridcell aria-colindex=4>b</i></div></div><div>"
        "<div role=row aria-rowindex=8><i role=gridcell aria-colindex=1>a</i></div>"
        "<div role=row aria-rowindex=9></div></div></div>",
        [[["a", "b"], ["", "d"]]],
    ),
    "a row's index is that of its first column": (
        "<div role=grid><p role=row aria-rowindex=1 aria-colindex=2><i role=cell>b</i>"
        "<i role=cell>c</i><p role=row aria-rowindex=1><i role=cell>a</i>"
        "<p role=row aria-rowindex=2 aria-colindex=3><i role=cell>f</i></div>",
        [[["a", "b", "c"], ["", "", "f"]]],
    ),
    "rows and cells that are owned from elsewhere": (
        "<div id=all><div role=grid aria-owns='last body all'><p role=row id=last aria-owns=b>"
        "<i role=cell>c</i><p role=row><i role=cell>A</i><i role=cell>B</i></div>"
        "<div id=body role=rowgroup><p role=row><i role=cell>e</i><i role=cell>f</i></div>"
        "<i role=cell id=b>d</i></div>",
        [[["A", "B"], ["c", "d"], ["e", "f"]]],
    ),
    "the first known role of a list counts": (
        "<div role='sheet GRID table'><p role='x row'><i role='gridcell cell'>a</i>"
        "<i role='button cell'>x</i></div><div role='list table'><p role=row>x</div>",
        [[["a"]]],
    ),
    "ARIA spans, groups and banners": (
        "<div role=table><div role=row><i role=columnheader>Town</i>"
        "<div role=columngroup aria-title=Rain>Rain<i role=columnheader>May</i>"
        "<i role=columnheader>June</i></div></div><div role=rowgroup>North</div>"
        "<div role=row><i role=cell aria-colspan=2>a</i><i role=cell aria-checked=true></i></div>"
        "</div>",
        [[["", "Rain", ""], ["Town", "May", "June"], ["North", "", ""], ["a", "", "☑"]]],
    ),
    "presentational tables inside a grid": (
        "<div role=grid><table role=none><thead><tr><th>A<th>B</table>"
        "<table role=none><thead><tr><th>A<th>B<tbody><tr><td>1<td>2</table></div>",
        [[["A", "B"], ["1", "2"]]],
    ),
    "a CSS table, but not a box that only clears floats": (
        "<style>.t{display:table}.t>p{display:table-row}p>b{display:table-cell}</style>"
        "<div class=t><div class=t><p><b>a</b><b>b</b><p><b>c</b><b>d</b></div></div>",
        [[["a", "b"], ["c", "d"]]],
    ),
    "a shadow root has its own styles, and slots": (
        "<style>.x{display:none}</style><div><template shadowrootmode=open>"
        "<style>.y{display:none}</style><table><tr><td class=x>a<td class=y>x"
        "<td><slot name=n>x</slot></table></template><b slot=n>b</b><b>x</b></div>",
        [[["a", "b"]]],
    ),
    "only a host's first shadow root counts": (
        "<div><template shadowrootmode=open><table><tr><td>a</table></template>"
        "<template shadowrootmode=open><table><tr><td>x</table></template></div>",
        [[["a"]]],
    ),
    "header, body and footer apart": (
        "<div><table><tr><th>A<th>B<th></table></div><div><table><thead><tr><th><th>"
        "<tbody><tr><td>1<td>2</table></div><table><tfoot><tr><td>S<td>3</table>",
        [[["A", "B"], ["1", "2"], ["S", "3"]]],
    ),
    "a floating copy of the header": (
        "<table><tr><th>A<th>B<tr><td>1<td>2</table><p>Text</p><table><tr><th>A<th>B</table>",
        [[["A", "B"], ["1", "2"]]],
    ),
    "text between a header and a body keeps them apart": (
        "<table><tr><th>A<th>B</table><p>Nothing found.</p><table><tr><td>1<td>2</table>",
        [[["A", "B"]], [["1", "2"]]],
    ),
    "a table with its own header is not a body": (
        "<table><tr><th>A<th>B</table><table><tr><th>C<th>D<tr><td>1<td>2</table>",
        [[["A", "B"]], [["C", "D"], ["1", "2"]]],
    ),
    "look-alikes stay apart": (
        "<table><tr><th>A<th>B<tr><td>1<td>2</table><table><tr><th>A<th>B<tr><td>3<td>4</table>",
        [[["A", "B"], ["1", "2"]], [["A", "B"], ["3", "4"]]],
    ),
    "frozen columns in four parts": (
        "<div class=head-locked><table><tr><th>A</table></div><table><tr><th>B<th>C</table>"
        "<div class=body-locked><table><tr><td>1</table></div><table><tr><td>2<td>3</table>",
        [[["A", "B", "C"], ["1", "2", "3"]]],
    ),
    "a copy with no name that pins the first column": (
        "<table><tr><th>A<th>B</table><table><tr><td>1<td>2<tr><td>3<td>4</table>"
        "<div><table><tr><th>A<th></table><table><tr><td>1<td><tr><td>3<td></table></div>",
        [[["A", "B"], ["1", "2"], ["3", "4"]]],
    ),
    "a header in a table, over rows of divs": (
        "<table><tr><th>Port<th>Ships<th>Cranes</table><div>"
        + "".join(
            f"<div style='display: flex'><div>Quay {n}</div><div>{n}0</div><div>{n}</div></div>"
            for n in "1234"
        )
        + "</div>",
        [[["Port", "Ships", "Cranes"], *([f"Quay {n}", f"{n}0", n] for n in "1234")]],
    ),
    "a narrower table with other rows is no copy": (
        "<table><tr><th>A<th>B<tr><td>1<td>2<tr><td>3<td>4</table>"
        "<table><tr><th>A<tr><td>1<tr><td>5</table>",
        [[["A", "B"], ["1", "2"], ["3", "4"]], [["A"], ["1"], ["5"]]],
    ),
    "a grid whose header is written after its rows": (
        "<div role=table><div role=row><p role=cell>1<p role=cell>2</div>"
        "<div role=row><p role=columnheader>A<p role=columnheader>B</div></div>",
        [[["A", "B"], ["1", "2"]]],
    ),
    "frozen columns that lie over the table": (
        "<table><tr><th>A<th>B<tr><td>1<td>2</table>"
        "<table class=fixed-left><tr><th>A<tr><td>1</table>",
        [[["A", "B"], ["1", "2"]]],
    ),
}

ARTICLE = """<title>Orchards</title>
<nav><h2>Menu</h2><table><tr><td>Home</table></nav>
<h1>Harvest</h1><h2>Pears</h2><h2>Apples<span class=mw-editsection>[edit]</span></h2>
<p>It rained. Yields fell, as Table 2 shows. Table 21 is elsewhere.</p><h3>By farm</h3>
<p hidden>Draft</p><p>In tonnes</p>
<figure lang=de><figcaption>Table 2. Yields</figcaption>
<table border=1 class='wide data' summary=Yields aria-rowcount=41>
<thead><tr><th>Farm<th>Yield<tbody><tr><td>Ridge<sup><a href='#n1'>[1]</a></sup><td><input value=7>
</table></figure>
Source: <b>growers</b>
<ol><li id=n1><span class=mw-cite-backlink>^</span> Sold in May.</ol>
<details><summary>Older</summary><table aria-labelledby=old><tr><td>Folded</table></details>
<h2 id=old>Archive</h2>"""


def page(body):
    return f"<!doctype html><meta charset=utf-8>{STYLE}{body}"


def cell_page(*contents):
    return page("<table>" + "".join(f"<tr><td>{content}</td></tr>" for content in contents))
