"""What words mean to the comparison of wordings: which are alike, empty, or opposed."""

from uad.stopwords import STOP_WORDS

# Each group's words stand for its first, in any inflection.
SYNONYMS = """
    therapy treatment | cancer carcinoma tumor neoplasm neoplasia malignancy
    disease disorder illness syndrome | renal kidney | hepatic liver | pulmonary lung | eye ocular
    cardiac heart cardiovascular | cerebral brain | mouth oral | skin cutaneous | vein venous
    nerve nervous neural neuronal | muscle muscular | ventricle ventricular | cortex cortical
    nucleus nuclear nuclei | cell cellular | virus viral | child children childhood
    woman women | man men | mouse mice murine | index indices | matrix matrices | locus loci
    gray grey | center centre | fiber fibre | liter litre | meter metre | maneuver manoeuvre
    program programme | technology technique | protease proteinase peptidase | medicine medical
    drug medication | injury damage | record report | multiple multi | analysis analyses analyzer
    1 one first i | 2 two second ii | 3 three third iii | 4 four fourth iv | 5 five fifth
    6 six sixth | 7 seven seventh | 8 eight eighth | 9 nine ninth | 10 ten tenth | 12 twelve
    minute min | hour hr | second sec | bacteria bacterium bacilli bacillus
    radiotherapy radiation irradiation | chemical compound | response reaction | event experience
    spectrometry spectroscopy | ultrasound ultrasonography | ovary ovarian
    deficiency deficit | transplant graft | vessel vascular
"""

# Heads and fillers that authors add to a name or leave off without changing what it names.
GENERIC = """
    scale score index inventory questionnaire survey instrument tool rating measure measurement
    test assay analysis method technique approach procedure system model examination assessment
    study trial group arm subject patient participant individual volunteer count level value
    concentration content cell line protein gene enzyme family domain type subtype class item
    version form surgery imaging scan spectroscopy curve axis acid pathway complex strain isolate
    species infection agent task based associated related containing like mediated candidate
"""

# Words that make another thing of whatever name they are added to or swapped in.
CONTRASTS = """
    non not no without un left right upper lower anterior posterior medial lateral dorsal ventral
    superior inferior internal external inner outer high low positive negative acute chronic early
    late primary secondary male female systolic diastolic inspiratory expiratory autologous
    allogeneic maximum minimum resistant susceptible sensitive pre post agonist antagonist
    inhibitor receptor ligand physician patient parent alpha beta gamma artery vein
"""
CONTRASTING_PREFIXES = tuple(
    "intra inter hypo hyper micro macro endo ecto exo pre post per pro mono di tri".split()  # noqa: SIM905
)

# Function words, but for those that carry meaning in a name.
EMPTY_WORDS = STOP_WORDS - {"i", "no", "not", "without", "very", "over", "up", "off", "out", "all"}
