import os

import pytest
from playwright.sync_api import expect

from e2e.popup.view import View, document, table


@pytest.mark.parametrize(
    ("language", "tag", "export", "header", "reason"),
    [
        ("ko", "ko", "CSV 내보내기", "2행을 헤더로 사용", "직접 선택한 역할입니다."),
        ("zh_TW", "zh-TW", "匯出 CSV", "以第 2 列作為表頭", "這是你選擇的角色。"),
    ],
)
def test_the_popup_speaks_the_browsers_language(
    launch_chromium, site, language, tag, export, header, reason
):
    browser = launch_chromium(
        switches=[f"--lang={tag}"], environment=os.environ | {"LANGUAGE": language}
    )
    page = browser.open(site.add(document(table("A|B", "Day|High", "Mon|4.2", "Tue|4.6"))))
    view = View(browser, browser.popup(page))
    expect(view.page.locator("html")).to_have_attribute("lang", tag)
    view.press(header)
    expect(view.page.get_by_title(reason)).to_be_visible()
    assert browser.export(view.page, export).read_text("utf-8-sig").startswith("Day,High")
