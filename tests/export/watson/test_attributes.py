import pytest

from tests.export.watson.output import only
from tests.records.tables import table


def attributes(header, *texts):
    shown = table(f"Row|{header}", *(f"Row {at}|{text}" for at, text in enumerate(texts)))
    found = only(shown)["body_cells"][-len(texts)]["attributes"]
    return [(attribute["type"], attribute["text"]) for attribute in found]


@pytest.mark.parametrize(
    ("header", "text", "type"),
    [
        ("Mass", "1,200.5", "Number"),
        ("Mass", "2005", "Number"),
        ("Fiscal year", "2005", "DateTime"),
        ("Cost", "$5.20", "Currency"),
        ("Share", "12.5%", "Percentage"),
        ("Due", "4 March 2031", "DateTime"),
        ("Term", "3 years", "Duration"),
        ("Place of birth", "Little Snoring", "Location"),
        ("縣市", "臺南市", "Location"),
        ("Postal address", "Kirkegata 4, Oslo", "Address"),
        ("Notes", "123 Anywhere Dr", "Address"),
        ("Notes", "臺北市中正區重慶南路一段122號", "Address"),
        ("Company name", "3M", "Organization"),
        ("Company", "Café de la Gare LLC", "Organization"),
        ("Notes", "Acme & Sons, Inc.", "Organization"),
        ("주관기관", "한빛연구원", "Organization"),
        ("Head coach", "Ana de Vries", "Person"),
        ("Full name", "Bo Lind", "Person"),
        ("Notes", "Mr. J. Quill", "Person"),
        ("Notes", "Prof. Ada Quill", "Person"),
    ],
)
def test_a_whole_cell_is_one_attribute(header, text, type):
    assert attributes(header, text) == [(type, text)]


@pytest.mark.parametrize(
    ("header", "text"),
    [
        ("Name", "Jordan"),
        ("Name", "Blue Widget"),
        ("Country code", "Alpha"),
        ("Sales by region", "Strong"),
        ("Email address", "ana@example.test"),
        ("Country", "Other countries"),
        ("Player", "did not play"),
        ("Player", "Unknown"),
        ("Team", "—"),
        ("Plot", "He keeps looking for Ms. Perfect in vain"),
        ("Film", "Mr. Quill's Garden"),
    ],
)
def test_what_is_doubtful_is_not_named(header, text):
    assert attributes(header, text) == []


def test_a_place_needs_no_header_among_other_places():
    assert attributes("Where", "Jordan", "Peru", "Japan") == [("Location", "Jordan")]
    assert attributes("Who", "Jordan", "Maria", "Kenji") == []
    assert attributes("Player", "Jordan", "Chad", "Georgia") == [("Person", "Jordan")]


def test_a_sentence_has_an_attribute_for_each_mention():
    assert attributes("Notes", "R&D paid $40 to Acme Ltd on 4 March 2031", "none", "none") == [
        ("Currency", "$40"),
        ("Organization", "Acme Ltd"),
        ("DateTime", "4 March 2031"),
    ]


def test_a_key_says_what_its_value_is():
    assert attributes("Notes", "Author: Bo Lind (editor)\nCity: Ashby") == [
        ("Person", "Bo Lind"),
        ("Location", "Ashby"),
    ]
