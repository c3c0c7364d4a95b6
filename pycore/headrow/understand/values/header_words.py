"""Words in headers, labels and titles that tell how the figures under them are meant."""

from ...text.vocabulary import Vocabulary

ACCOUNTS = Vocabulary("""
    amount amortiz* amortis* asset* balance* budget* cash cost costs credit* debt* deficit*
    depreciat* dividend* earning* ebit* equity expense* expenditure* gain gains income liabilit*
    loss losses margin* net payable* profit* receivable* revenue* sales surplus tax taxes variance
    thousands millions billions $ £ € ¥ usd eur gbp '000 ’000 000s p&l
    aufwand* ergebnis* gewinn* umsatz* verlust* bénéfice* charges perte* résultat* beneficio*
    gasto* ingreso* pérdida* despesa* lucro* prejuízo* receita* perdit* ricavi utile прибыл* убыт*
    損益 损益 利益 利潤 利润 收入 資產 资产 費用 费用 虧損 亏损 損失 千元
    손익 이익 손실 매출 자산 비용 부채 자본 현금 금액 잔액 수익 상각 金額 金额 餘額 余额
    負債 负债 權益 权益 現金 现金 折舊 折旧 成本 資本 残高 純資産 償却
    saldo* activo* pasivo* ativo* passivo* patrimon* patrimôn*
    costo* custo* impuesto* imposto* utilidad* efectivo caixa actif* passif*
    abschreibung* betrag erträge eigenkapital disposals impairment* provision provisions reserves
    borrowings
    ₹ rs inr rupees lakh lakhs crore crores reais pesos soles euro euros teur keur migliaia
    仟元 萬元 万元 億元 亿元 千円 万円 億円 천원 만원 억원 :원
""")
# What these head is counted, in whole numbers.
COUNTED = Vocabulary("""
    no._of nos._of number_of qty quantity votes cases deaths posts seats vacancies
    votos habitantes población casos
""")
MEASURED = Vocabulary("""
    amount area marks price rate cost weight rainfall percent* % total monto importe valor
""")
LOSSES = Vocabulary("""
    amortiz* amortis* deficit* depreciat* expense* impairment* loss losses outflow* 損失 虧損 손실
""")
CHANGE = Vocabulary("""
    chang* chg chng delta diff* gain gains growth move moves movement* swing return returns trend
    increase decrease comparable rise/fall up/down
    variance variation* variaz* variac* variaç* var vs yoy qoq mom ytd +/- +/− +/– ± δ
    änderung* veränderung* diferen* évolution écart cambio zmiana verschil perubahan
    изменени*
    전일비 대비 등락 증감 변동 前日比 前年比 前期比 前月比 増減 騰落
    漲跌 涨跌 涨幅 漲幅 增减 增減 變動 变动
""")
LEVEL = Vocabulary("""
    close index last level margin population price rank* rate rating score share total turnout value
    vote* yield
    approval support poll* gdp unemployment inflation kurs cours precio
    현재가 지수 순위 株価 順位 价格 價格 排名
""")
# Brackets around these are no minus.
ASIDES = Vocabulary("""
    rank* seed* position* pos place se sd stderr error errors deviation* t-stat
    t-value z-stat p-value std.err s.e. 順位 排名 순위
""")
# A title or a note may say what brackets hold.
IN_BRACKETS = Vocabulary("""
    in_bracket in_the_bracket in_parenthes in_the_parenthes bracketed in_klammern entre_parenth
    entre_parént entre_parênt 括号 括號 括弧 괄호 ()안 ()내 ()는
""")
NEGATIVES = Vocabulary("""
    negativ* négati* minus loss losses deficit* decreas* declin* reduction* deduct* credit* debit*
    outflow* expense* favo* unfav* adverse income gain gains benefit* release*
    負 负 減 减 음수 부(-) 감소 손실
""")
STATISTICS = Vocabulary("""
    standard_error standard_deviation coefficient* regression* t-stat t-value z-stat p-value
    std.err s.e. 標準誤 标准误 표준오차
""")
PERCENTAGES = Vocabulary("""
    % ％ percent* pct rate margin prozent* pourcent* porcent* taux 率 비율
""")
# A row with such a label holds no percentage, whatever stands above it.
MEASURES = Vocabulary("""
    (years in_years (months in_months days life expected_term age number count price per_share
    ratio times multiple $ € £ (x) employees stores staff seats votes
""")
COORDINATES = Vocabulary("latitud* longitude")
DATES = Vocabulary("""
    date dates dated datum fecha data дата tarih 日期 日付 年月日 일자 날짜 생년월일
""")
# A century may lie between these and the year in a table's title.
BIRTHS = Vocabulary("""
    birth* born dob d.o.b founded established geb* naissance nacimiento nascimento
    nascita 生 생
""")
