"""English words and units that are common in tables. They settle what the print leaves open."""

import re
from functools import cache
from unicodedata import normalize

_WORDS = """
able about above absolute accept access accident according account accrue accumulate accuracy acid
acquire acre across act action active activity actual add addition additional address adjust
administration adult advance after against age agency aggregate agriculture air alkali all allocate
allow alloy also alternative altitude aluminum ambient among amount amplifier amplitude analog
analysis and angle animal annual any apparent appendix application apply approve approximate april
are area article ash assembly assess asset assistant associate assume atmosphere atomic attenuation
attorney audio august authority automatic auxiliary available average axial back balance ballot band
bank base baseline basic basin basis batch battery before begin below benefit between bias bill
billion birth bit block board body boil bond book both bottom boundary box branch brand breakdown
budget buffer build bulk burst business calcium calculate calibration call can cancel candidate
capacitance capacitor capacity capital capture carbon carrier case cash category cell cement center
central change channel chapter characteristic charge check chemical child children chloride chroma
circuit city civil claim class classification clay clear clerk client clinical clock close coal code
coefficient coil cold collect collector college color column combine comment commercial commission
commissioner common community company comparison compensation complete component composite
composition compound concentration concrete condition conductivity configuration connect consolidate
constant construction consume consumption contact contain content continue continuous contract
contribution control conversion convert cool copper core corporate correct correlation cost council
count country county course court cover credit criteria critical crude cubic cumulative currency
current customer cut cutoff cycle daily damage data date day death debit debt decay december decline
decrease default defer deficit define definition degree delay delivery demand democrat democratic
density department deposit depreciation depth describe description design detail detect detector
determine develop deviation device diameter difference different differential digital dimension
diode direct director disable discharge discount disposal dissipation dissolve distance distortion
distribution district divide dividend division dollar domestic dose double down drain drift drill
drive drop dry due duration during duty dynamic each early earn east economic education effect
effective efficiency effluent elect electric electrical electricity element elevation eligible email
emission emitter employ employee enable end energy engine engineer english entry environment equal
equalize equation equipment equity equivalent error estimate evaluation event excess exchange
exclude exist expect expenditure expense experiment expiry export exposure external facility factor
fail failure fall family fault feature february federal fee feed feedback feet female field figure
file fill film filter final finance financial fine finish fire first fiscal fission fix flat floor
flow fluid flux follow food for force foreign form formation forward fraction free frequency friday
from fuel full function fund gain gallon gas gate gender general generate generator geologic glass
global goal gold good government governor grade gradient grain grand grant gravity gross ground
group growth half handle harmonic has have head health heat heavy height help high highway hill
history hold home horizontal hospital hour house household human humidity hydraulic hydrogen
identify idle impact impedance import improve inch include income increase independent index
indicate indirect individual industrial industry inflation information initial injection inlet inner
input inside inspection install institution instruction instrument insulation insurance intake
integrate intensity interest interface intermediate internal international interval into inventory
invert invest invoice iron irrigation isolation isotope issue item january job joint july junction
june key kind label labor laboratory lake land language large last late latitude layer lead leakage
lease least left legal length less letter level liability libertarian library license life lift
light limit line linear link liquid list liter little live load loan local location lock log logic
long longitude loop loss lot low machine magnesium magnetic mail main maintenance major male manage
manual manufacture march margin marine mark market mass material matrix max maximum may mean measure
mechanical median medical medium member memory message metal meter method metric middle mild mile
military milk mill million min mine mineral minimum minor minute miscellaneous miss mix mobile mode
model modify modulation module moisture monday monitor month more motor multiple municipal mute name
national natural negative net network neutral new nickel night nil nitrate nitrogen noise nominal
none normal north not note november nuclear null number object observe october off office official
offset oil old only open operate operator option order organic organization origin original
oscillation oscillator other out outlet output outside over overall own oxide oxygen pack package
page paid pair panel paper parallel parameter part partial particle party pass patient pay payable
payment peak pending people per percent percentage performance period permit person personal
personnel phase phone physical pile pilot pin pipe place plain plan plant plastic plate play
playback plot plus plutonium point police policy political poll population port portion position
positive post potential pound power precinct precipitation precision predict preliminary premium
present president pressure previous price primary principal print prior priority private probability
process produce product profile profit program project property proportion propose protect provide
province provision provisional public pulse pump purchase purpose qty quality quantity quarter
question quiescent radial radiation radio radioactive radius rail rain rainfall range rank rate
ratio reaction reactor read real receipt receivable receive recommend record recovery recycle reduce
reduction reference region regional register registration regular regulation regulator reject relate
relative release reliability remain remark removal rent repair replace report repository
representative republican require research reserve reset residential residual residue resistance
resistor resolution resource response result retail retain return revenue reverse review right
ripple rise risk river road rock role room rule run rural safety salary sale salt sample sand
saturation saturday scale schedule school science score season second secondary secretary section
sector security sediment segment select senate senator sensitivity separate september sequence
serial series service set setting settle shale share shell sheriff shield shift ship shipment short
show side sign signal significant silicon silt silver simple simulation since single site size skill
slope slow sludge small social sodium soil solar solid solubility solution source south space
special species specific specification specify specimen speed spent split square stability stable
staff stage standard standby start state statement static station statistic status steam steel step
still stock storage store stream street strength stress structure student study style subject
subtotal suction sulfate sulfur sum summary sunday supplier supply support surface survey switch
symbol sync system table tablet tail tall tank target task tax team technical technology temperature
term terminal test than that the thermal these thick third this thousand threshold through thursday
tile till time title tolerance ton tool top total town township trade traffic trail train transfer
transient transistor transition transmission transport treasurer treat trial trigger truck tuesday
turn typ type typical ultimate unaffiliated under unit united university unknown unless update upper
uranium urban use user utility valid valley value valve vapor variable variance variation vehicle
velocity version vertical vessel vial video view village viscosity visit volt voltage volume vote
voter wage wait wall ward was waste water wave wednesday week weight well were west wet when which
while white whole wholesale width will wind winter wire with within without work world write year
yes yield zero zinc zone
as at be by in is it no of on or to up
"""
_UNITS = """
V mV kV μV A mA μA nA W mW kW MW kWh MWh Ω kΩ MΩ Hz kHz MHz GHz pF nF μF dB dBm dBV Vrms mVrms μVrms
°C °F °C/W ms μs ns sec μsec min mm cm km μm nm kg mg μg ml mg/l μg/l g/l mg/L mg/kg ppm psi kPa MPa
lb ft rpm
"""
_LAST_TERM = re.compile(r"(?:^|(?<=[\d (]))([^\d ()]+)\)?$")
_ENDING = re.compile(r"(?:s|es|ed|ing|er|ly|ion|ation|ment|able|ness)$")


def is_known(word: str, endings: int = 2) -> bool:
    return not _stems(word.lower(), endings).isdisjoint(_listed(_WORDS))


def ends_in_unit(text: str) -> bool:
    """A single letter is taken for one only in brackets."""
    found = _LAST_TERM.search(normalize("NFKC", text))
    return bool(found and found[1] in _listed(_UNITS) and len(found[0]) > 1)


def _stems(word: str, endings: int) -> set[str]:
    stems = {word}
    for at in range(3, len(word) if endings else 0):
        if _ENDING.match(word, at):
            stem = word[:at]
            stems |= _stems(stem, endings - 1)
            if word[at] in "aei":
                stems |= {stem + "e", re.sub("i$", "y", stem), re.sub(r"(.)\1$", r"\1", stem)}
    return stems


@cache
def _listed(words: str) -> frozenset[str]:
    return frozenset(words.split())
