"""The default stop words: English function words, and no noun that a long form might need."""

STOP_WORDS = frozenset(
    """
    a about above across after again against all almost along already also although always am
    among an and another any are around as at be because been before being below between both but
    by can cannot could did do does doing during each either else even ever every few for from
    further had has have having he hence her here hers him his how however i if in into is it its
    itself just less many may me might more moreover most much must my neither no nor not now of
    off often on once only onto or other others our ours out over own per rather s same several
    shall she should since so some still such than that the their theirs them themselves then
    there thereby therefore these they this those though through throughout thus to too toward
    towards under until up upon us versus very via vs was we were what when where whereas whether
    which while who whom whose why will with within without would yet you your
    """.split()  # noqa: SIM905
)
