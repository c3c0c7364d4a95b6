"""Chinese and Japanese text that is spread out, written downwards, or wrapped without a sign."""

from tests.pdfs import Pdf, tables_in

ACCOUNTS = [
    ("1100", "現金及約當現金", "10,097,390", "15"),
    ("1110", "透過損益按公允價值衡量之", "", ""),
    ("", "金融資產－流動", "6,229,375", "9"),
    ("1150", "應收票據淨額", "1,505,616", "2"),
    ("1170", "應收帳款淨額", "9,791,138", "14"),
    ("1200", "其他應收款", "73,967", "1"),
    ("1470", "其他流動資產", "1,141,650", "2"),
    ("1XXX", "資產總計", "28,839,136", "43"),
]


def balance_sheet():
    pdf = Pdf().put("代碼", 72, 92, 9).put("資產", 140, 92, 9)
    for left, year in ((263, "112"), (376, "111")):
        for text, x in zip([year, *"年3月", "31", "日"], (0, 22, 39, 51, 68, 85), strict=True):
            pdf.put(text, left + x, 80, 9)
        pdf.put("金", left, 92, 9).put("額", left + 55, 92, 9).put("%", left + 83, 92, 9)
        pdf.line(left, 90, left + 94, 90).line(left, 103, left + 64, 103)
        pdf.line(left + 78, 103, left + 94, 103)
    for at, (code, name, amount, share) in enumerate(ACCOUNTS):
        y = 110 + 19 * at
        pdf.put(code, 72, y, 9).put(name, 114, y, 9)
        for left in (263, 376):
            pdf.put("$" if at in (0, len(ACCOUNTS) - 1) else "", left, y, 9)
            pdf.put(amount, left + 64, y, 9, align="right")
            pdf.put(share, left + 94, y, 9, align="right")
    return pdf


def test_a_date_and_a_name_that_are_spread_out_make_no_columns():
    (table,) = tables_in(balance_sheet())
    assert [[text.replace(" ", "") for text in row[2:]] for row in table[:3]] == [
        ["112年3月31日", "<", "111年3月31日", "<"],
        ["金額", "%", "金額", "%"],
        ["$10,097,390", "15", "$10,097,390", "15"],
    ]


def test_a_wrapped_name_has_its_code_on_the_first_line_and_its_values_on_the_last():
    (table,) = tables_in(balance_sheet())
    assert table[3][:3] == ["1110", "透過損益按公允價值衡量之金融資產－流動", "6,229,375"]


def test_lines_that_run_downwards_are_read_from_the_right():
    rows = [["區分", "名稱", "人數"], ["\n\n", "第一園", "12"], ["民營", "第二園", "5"]]
    pdf = Pdf().table(rows, widths=[40, 100, 60])
    for x, line in ((94, "家庭式"), (80, "保育")):
        for at, character in enumerate(line):
            pdf.put(character, x, 96 + 12 * at)
    assert tables_in(pdf)[0][1] == ["家庭式保育", "第一園", "12"]


def test_a_label_that_fills_its_merged_cell_goes_on_however_wide_its_leading():
    rows = [
        ["信號燈", "狀態", "說明"],
        ["底盤通道輸出狀態", "不亮", "關閉"],
        ["^", "常亮", "打開"],
        ["系統燈", "閃爍", "正常"],
    ]
    pdf = Pdf().table(rows, widths=[88, 100, 100]).put("指示燈", 76, 116)
    assert [row[0] for row in tables_in(pdf)[0][1:3]] == ["底盤通道輸出狀態指示燈", "^"]


def test_the_last_character_of_a_spread_name_is_no_column():
    pdf = Pdf().line(72, 76, 450, 76).line(72, 93, 450, 93).line(72, 188, 450, 188)
    for name, left, step in (("關係人名稱", 72, 47), ("與本集團之關係", 290, 25)):
        for at, character in enumerate(name):
            pdf.put(character, left + step * at, 80)
    for at, name in enumerate(["東港", "西港", "南港", "北港", "中港", "新港"]):
        y = 98 + 15 * at
        pdf.put(f"{name}國際物流倉儲服務股份有限公司", 72, y).put("子公司之實質關係人", 290, y)
    assert tables_in(pdf)[0][0] == ["關係人名稱", "與本集團之關係"]
