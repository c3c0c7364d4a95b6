"""Tables in MediaWiki markup, read by way of the HTML that a wiki would make of them."""

import re

import webencodings

from ...model import Fragment, HeadrowError, Message
from ..html import all_text, check_size, read_html, warned
from ..nesting import room_for_nesting
from .markup import html_of

_NOT_UTF8 = Message("wikiEncoding", "This wiki markup is not in UTF-8. Save it as UTF-8.")
_UNEXPANDED = Message(
    "wikiTemplates",
    "Only the wiki itself can expand these templates, so they stay as written: {0}.",
)
_TEMPLATE_NAME = re.compile(r"\{\{([^{}|]{1,60})")
_NAMES_SHOWN = 8


@room_for_nesting()
def read_wiki(data: bytes | str, source: str) -> list[Fragment]:
    check_size(data)
    try:
        text = data if isinstance(data, str) else webencodings.decode(data, "utf-8", "strict")[0]
    except UnicodeDecodeError as error:
        raise HeadrowError(_NOT_UTF8) from error
    return [_with_warning(fragment) for fragment in read_html(html_of(text), source)]


def _with_warning(fragment: Fragment) -> Fragment:
    names = list(dict.fromkeys(map(str.strip, _TEMPLATE_NAME.findall(all_text(fragment)))))
    if not names:
        return fragment
    return warned(fragment, _UNEXPANDED.about(", ".join(names[:_NAMES_SHOWN])))
