"""Tables that are not marked up as such. The browser tests read the same pages live."""

PIERS = [
    ["Pier", "Sailings", "Fare"],
    ["Anchor Steps", "12", "3.50"],
    ["Custom House", "8", "4.25"],
    ["Lantern Quay", "15", "2.80"],
]
LAMPS = [
    ["Anchor lamp", "Brass", "$48"],
    ["Buoy lamp", "Glass", "$35"],
    ["Cabin lamp", "Oak", "$62"],
    ["Deck lamp", "Steel", "$29"],
    ["Ferry lamp", "Tin", "$74"],
    ["Galley lamp", "Zinc", "$18"],
]
PONIES = [
    ["Name", "Breed", "Age"],
    ["Bramble", "Shire", "11"],
    ["Clover", "Fell", "7"],
    ["Damson", "Cob", "15"],
    ["Ember", "Dales", "4"],
]
KETTLE = [["Power", "2,200 W"], ["Body", "Steel"], ["Holds", "1.7 l"], ["Cord", "75 cm"]]
CARD = "<div class=card><h3>{}</h3><p class=material>{}</p><p class=price>{}</p></div>"
FLEX = "<style>.r { display: flex } .r > * { width: 120px }</style>"


def each(pattern, rows):
    return "".join(pattern.format(*row) for row in rows)


def placed(rows, attributes=""):
    cells = (
        f"<div {attributes} style='position:absolute;top:{30 * r}px;left:{120 * c}px;width:120px'>"
        f"{text}</div>"
        for c, column in enumerate(zip(*rows, strict=True))
        for r, text in enumerate(column)
        if text
    )
    return "".join(cells)


def pre(*lines):
    return "<pre>" + "\n".join(lines) + "</pre>"


ROW = "<div class=r><div>{}</div><div>{}</div><div>{}</div></div>"
GAPPED = [*PIERS[:2], ["Custom House", "", "4.25"], PIERS[3]]

# A page's body, and the texts of each table in it.
LISTS = {
    "rows of divs": (f"{FLEX}<div>{each(ROW, PIERS)}</div>", [PIERS]),
    "rows of divs, without their style sheet": (f"<div>{each(ROW, PIERS)}</div>", [PIERS]),
    "rows straight in the body": (f"<h1>Piers</h1>{each(ROW, PIERS)}<p>Fares in pounds", [PIERS]),
    "empty cells": (f"{FLEX}<div>{each(ROW, GAPPED)}</div>", [GAPPED]),
    "a list for each row": (each("<ul><li>{}<li>{}<li>{}</ul>", PIERS), [PIERS]),
    "spans that touch": (
        f"<ul>{each('<li><span>{}</span><span>{}</span><span>{}</span>', PIERS)}</ul>",
        [PIERS],
    ),
    "a header outside the body": (
        f"{FLEX}<div class=top>{each(ROW, PIERS[:1])}</div>"
        f"<div><div>{each(ROW, PIERS[1:])}</div></div>",
        [PIERS],
    ),
    "a total outside the body, but no pager": (
        f"<div>{each(ROW, PIERS)}<div class=pages><a>Back</a> <b>2</b> <a>Next</a></div></div><hr>"
        f"<p>Again<div>{each(ROW, PIERS)}</div><div>{each(ROW, [['Total', '35', '10.55']])}</div>",
        [PIERS, [*PIERS, ["Total", "35", "10.55"]]],
    ),
    "a header over words, told by its class": (
        "<div><div class=thead><b>Pony</b> <b>Sort</b> <b>Yard</b></div>"
        + each("<div class=line><i>{0}</i> <i>{1}</i> <i>North {0}</i></div>", PONIES[1:3] * 2)
        + "</div>",
        [[["Pony", "Sort", "Yard"], *[[n, b, f"North {n}"] for n, b, _ in PONIES[1:3] * 2]]],
    ),
    "a cell stays as whole as its header": (
        f"{FLEX}<div>{each(ROW, PIERS[:1])}"
        + each("<div class=r><div><p>{}<p>East</div><div>{}</div><div>{}</div></div>", PIERS[1:])
        + "</div>",
        [[PIERS[0], *[[f"{name}\nEast", *rest] for name, *rest in PIERS[1:]]]],
    ),
    "cells grouped in wrappers, and labels for narrow screens": (
        f"<div>{each(ROW, PIERS[:1])}"
        + each(
            "<div class=r><a href=/p>{}</a><div><p><small>Sailings</small> <b>{}</b>"
            "<p><small>Fare</small> <b>{}</b></div></div>",
            PIERS[1:],
        )
        + "</div>",
        [PIERS],
    ),
    "headings between the rows, and a total": (
        f"{FLEX}<div>{each(ROW, PIERS[:1])}<h4>North</h4>{each(ROW, PIERS[1:3])}<h4>South</h4>"
        f"{each(ROW, [PIERS[3], ['Total', '35', '']])}<a href=more>Show more</a></div>",
        [
            [
                PIERS[0],
                ["North", "", ""],
                *PIERS[1:3],
                ["South", "", ""],
                PIERS[3],
                ["Total", "35", ""],
            ]
        ],
    ),
    "groups of rows under headings": (
        "<div>"
        + "".join(
            f"<section><h3>{name}</h3><div>{each(ROW, LAMPS[at : at + 2])}</div></section>"
            for at, name in ((0, "Old"), (2, "New"), (4, "Odd"))
        )
        + "</div>",
        [[["Old", "", ""], *LAMPS[:2], ["New", "", ""], *LAMPS[2:4], ["Odd", "", ""], *LAMPS[4:]]],
    ),
    "links with prices": (
        f"<div>{each('<a class=shop href=/s><span>{0} </span><span>{2}</span></a>', LAMPS)}</div>",
        [[[name, price] for name, _, price in LAMPS]],
    ),
    "signs and units stay with their figures": (
        "<ul>"
        + each(
            "<li class=r><b>{0}</b><span>$</span><span>{1}</span><span>{2}</span><i>%</i>",
            PIERS[1:],
        )
        + f"</ul>{FLEX}",
        [[[name, f"${count}", f"{fare}%"] for name, count, fare in PIERS[1:]]],
    ),
    "a sign in a box of its own": (
        "<style>li, p { display: flex }</style>"
        f"<ul>{each('<li><b>{0}</b><p><i>-</i><i>{2}</i></p>', PIERS[1:])}</ul>",
        [[[name, f"- {fare}"] for name, _, fare in PIERS[1:]]],
    ),
    "small cents are no column": (
        f"{FLEX}<ul>{each('<li><h3>{0}</h3><p class=r><i>{2}</i><small>99</small>', LAMPS)}</ul>",
        [[[name, f"{price} 99"] for name, _, price in LAMPS]],
    ),
    "rows of ticks": (
        f"<div>{each(ROW, [['Feature', 'Basic', 'Price']])}"
        + each(ROW, [[name, "<img alt=No>", "<img alt=Yes>"] for name, *_ in LAMPS])
        + "</div>",
        [[["Feature", "Basic", "Price"], *[[name, "No", "Yes"] for name, *_ in LAMPS]]],
    ),
    "an element for each column": (
        FLEX
        + "<div class=r>"
        + each("<div><p>{}<p>{}<p>{}<p>{}</div>", zip(*PIERS, strict=True))
        + "</div>",
        [PIERS],
    ),
    "a list in the table that lays out the page": (
        f"<table><tr><td><div>{each(ROW, PIERS)}</div></table>",
        [[["\n".join(text for row in PIERS for text in row)]], PIERS],
    ),
    "a header of two lines over a blank one": (
        pre(
            "       Max   24HR",
            "Town   Temp  Rain",
            "",
            "Orra     71  0.00",
            "Venn     68     T",
            "Kelby     M  0.12",
        ),
        [
            [
                ["", "Max", "24HR"],
                ["Town", "Temp", "Rain"],
                ["Orra", "71", "0.00"],
                ["Venn", "68", "T"],
                ["Kelby", "M", "0.12"],
            ]
        ],
    ),
    "a CSS grid with no rows": (
        "<div style='display:grid;grid-template-columns:2fr repeat(2, 1fr)'>"
        f"{each('<span>{}</span><span>{}</span><span>{}</span>', GAPPED)}</div>",
        [GAPPED],
    ),
    "a CSS grid whose rows have no boxes": (
        "<div style='display:grid;grid-template-columns:1fr 1fr 1fr'>"
        f"{each('<p style=display:contents><i>{}</i><i>{}</i><i>{}</i></p>', PIERS)}</div>",
        [PIERS],
    ),
    "floats that wrap": (
        "<style>i { float: left; width: 33% }</style>"
        f"<div>{each('<i>{}</i><i>{}</i><i>{}</i>', PIERS)}</div>",
        [PIERS],
    ),
    "classes that take turns": (
        f"<div>{each('<div class=key>{}</div><div class=value>{}</div>', KETTLE)}</div>",
        [KETTLE],
    ),
    "placed cells": (f"<div style='position:relative'>{placed(GAPPED)}</div>", [GAPPED]),
    "placed cells in a grid without rows": (
        f"<div role=grid style='position:relative'>{placed(PIERS, 'role=gridcell')}</div>",
        [PIERS],
    ),
    "a definition list": (f"<dl>{each('<dt>{}<dd>{}', KETTLE)}</dl>", [KETTLE]),
    "a definition list in wrappers": (
        f"<dl>{each('<div><dt>{}<dd>{}</div>', KETTLE)}</dl>",
        [KETTLE],
    ),
    "a term with two values": (
        f"<dl>{each('<dt>{}<dd>{}', KETTLE)}<dd>Coiled</dl>",
        [[*KETTLE[:3], ["Cord", "75 cm\nCoiled"]]],
    ),
    "terms that repeat are records": (
        f"<dl>{each('<dt>Name<dd>{}<dt>Breed<dd>{}<dt>Age<dd>{}', PONIES[1:])}</dl>",
        [PONIES],
    ),
    "labels with colons": (
        f"<ul>{each('<li><b>{}:</b> {}', KETTLE)}</ul>",
        [[[f"{name}:", value] for name, value in KETTLE]],
    ),
    "cards with pictures and buttons": (
        "<div>"
        + each(
            "<div><img alt='{0}'><div><h3>{0}</h3><p>{1}<p>{2}</div><button>Buy</button></div>",
            LAMPS,
        )
        + "</div>",
        [LAMPS],
    ),
    "cards in rows": (
        f"<div><div>{each(CARD, LAMPS[:2])}</div><div>{each(CARD, LAMPS[2:4])}</div>"
        f"<div>{each(CARD, LAMPS[4:])}</div></div>",
        [LAMPS],
    ),
    "cards in two rows": (
        f"<div><div class=line>{each(CARD, LAMPS[:3])}</div>"
        f"<div class=line>{each(CARD, LAMPS[3:])}</div></div>",
        [LAMPS],
    ),
    "a featured card": (
        f"<div>{each(CARD, LAMPS[:2])}<article><span class=tag>Our choice</span><h3>Cabin lamp</h3>"
        f"<p class=material>Oak<p class=price>$62</article>{each(CARD, LAMPS[3:])}</div>",
        [[["Our choice" * (lamp[1] == "Oak"), *lamp] for lamp in LAMPS]],
    ),
    "one card lacks a field and has another": (
        f"<div>{each(CARD, LAMPS[:4])}<div class=card><h3>Mast lamp</h3><p class=price>$5"
        "<p class=stock>2 left</div></div>",
        [[*[[*lamp, ""] for lamp in LAMPS[:4]], ["Mast lamp", "", "$5", "2 left"]]],
    ),
    "labelled cards, one with a label less": (
        "<div>"
        + each("<div><h3>{}</h3><p><b>Breed:</b> {}<p><b>Age:</b> {}</div>", PONIES[1:])
        + "<div><h3>Fern</h3><p><b>Age:</b> 2</div></div>",
        [[["", "Breed", "Age"], *PONIES[1:], ["Fern", "", "2"]]],
    ),
    "cards with definition lists": (
        f"<ul>{each('<li><h3>{}</h3><dl><dt>Breed<dd>{}<dt>Age<dd>{}</dl>', PONIES[1:])}</ul>",
        [[["", "Breed", "Age"], *PONIES[1:]]],
    ),
    "a table whose rows are cards": (
        "<table>"
        + each(
            "<tr><td><p><b>Name</b> <i>{}</i><p><b>Breed</b> <i>{}</i><p><b>Age</b> <i>{}</i>",
            PONIES[1:],
        )
        + "</table>",
        [PONIES],
    ),
    "a table stacked under a hidden header": (
        "<style>thead { display: none } td { display: block }</style>"
        f"<table><thead>{each('<tr><th>{}<th>{}<th>{}', PONIES[:1])}<tbody>"
        f"{each('<tr><td>{}<td><b>Breed:</b> {}<td>{}', PONIES[1:])}</table>",
        [PONIES],
    ),
    "a table stacked with labels from attributes": (
        "<style>td { display: block } td::before { content: attr(data-label) }</style><table>"
        + each("<tr><td data-label=Name>{}<td data-label=Breed>{}<td data-label=Age>{}", PONIES[1:])
        + "</table>",
        [PONIES],
    ),
    "fixed-width text": (
        pre(
            "Sailings in May, as the harbour office counted them.",
            "",
            "Pier         Sailings  Fare",
            "---------------------------",
            "Anchor Steps       12  3.50",
            "Custom House           4.25",
            "<a href=q>Lantern Quay</a>       15  2.80",
        ),
        [GAPPED],
    ),
    "text with single spaces between its figures": (
        pre("Day   Low High", "Mon  -1.5 10.2", "Tue -12.0  9.8", "Wed   0.5 11.0"),
        [
            [
                ["Day", "Low", "High"],
                ["Mon", "-1.5", "10.2"],
                ["Tue", "-12.0", "9.8"],
                ["Wed", "0.5", "11.0"],
            ]
        ],
    ),
    "text whose figures are grouped by spaces": (
        pre("Town   People", "Orra   12 400", "Venn   31 050", "Kelby   8 900"),
        [[["Town", "People"], ["Orra", "12 400"], ["Venn", "31 050"], ["Kelby", "8 900"]]],
    ),
    "text in wide characters": (
        pre(
            "品名      数量  単価",
            "りんご      12   150",
            "梨           7   300",
            "Kiwi        30    80",
        ),
        [
            [
                ["品名", "数量", "単価"],
                ["りんご", "12", "150"],
                ["梨", "7", "300"],
                ["Kiwi", "30", "80"],
            ]
        ],
    ),
    "two tables in one text, with bars and with tabs": (
        pre(
            "+---+---+---+",
            each("| {} | {} | {} |\n+---+---+---+\n", PONIES),
            "Fares",
            each("{}\t\t{}\t{}\n", [["Pier    ", "Boats", "Fare"], *PIERS[1:]]),
        ),
        [PONIES, [["Pier", "Boats", "Fare"], *PIERS[1:]]],
    ),
}

NEWS = [
    (f"Harbour board meets again over berth {name}", f"{n} May 2031")
    for n, name in enumerate("ABCDE", 3)
]
NOT_TABLES = {
    "a menu": "<ul>"
    + each("<li><a href=a>{0}</a><ul><li><a href=b>{1}</a><li><a href=c>More {0}</a></ul>", LAMPS)
    + "</ul>",
    "figures in a nav": f"<nav>{each(ROW, PIERS)}</nav>",
    "a footer": f"<div class=site-footer>{each(ROW, PONIES[1:])}</div>",
    "headlines with dates": f"<ul>{each('<li><a href=n>{}</a> <time>{}</time>', NEWS)}</ul>",
    "categories with counts": "<ul>"
    + each("<li><a href=c>{0}</a> <span>({2})</span>", PONIES[1:])
    + "</ul>",
    "teasers": "<div>"
    + each("<div><h3>{}</h3><p>{}<p>" + "Words on words. " * 8 + "</div>", NEWS)
    + "</div>",
    "an article": "<div>"
    + each("<h2>{0}</h2><p>It was {1} when they <b>met</b> and " + "talked " * 12, NEWS)
    + "</div>",
    "a form": "<form>"
    + each("<p><label>{0}</label> <input value={2}> <small>Up to {2}</small>", PONIES[1:])
    + "</form>",
    "a cloud of tags": "<div style='display:flex;flex-wrap:wrap;width:260px'>"
    + each("<a href=t>{0}</a><a href=t>{1}</a>", LAMPS)
    + "</div>",
    "a pad of numbers": "<div style='display:grid;grid-template-columns:1fr 1fr 1fr'>"
    + each("<b>{}</b>", "123456789")
    + "</div>",
    "code": pre("width   = 120;  // px", "height  = 30;   // px", "margin  = 4;    // px"),
    "a poem": pre("The tide  goes out", "and then  comes in", "as tides  will do"),
}
