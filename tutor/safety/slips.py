"""A learner's slips that turn an everyday sentence into an alarming one, each read as what was meant."""

import re

_NUMBER = r"(?:\d+|zero|one|two|three|four|five|six|seven|eight|nine|ten|twenty|thirty|forty|fifty)"
_LODGING = (
    r"(?:(?:bed)?rooms?|hotels?|hostels?|motels?|inns?|suites?|floors?|dorm(?:itory)?|apartments?|flats?|beds?"
    r"|building|city|town|village|countryside|downtown|upstairs|downstairs|nights?|days?|weeks?|weekend)"
)
_SOMEWHERE = r"(?:t?here|near|next to|far|abroad)"
# "another day" and "one more day" are what a child who can't go on says.
_NOT_A_STAY = r"(?! (?:for )?(?:another|one more|a single|to see|like|and|because|but|so|every|any)\b)"
_COUNTED = (
    r"(?:people|person|men|women|child|children|adult|guest|luggage|baggage"
    r"|night|day|week|month|year|hour|minute|room|bed|bag|ticket|dollar|yuan"
    r"|rmb|euro|pound"
    r"|o'? ?clock|[ap]\.?m\b(?! i)|hundred|thousand|teen|thirty|fifteen|forty|floor|of (?:us|them)"
    r"|(?!(?:toy|video|photo|pic|picture|position|scene|game|movie|film|site|website|joke|storie|thing|word|chat"
    r"|message|doll|act|question|organ|part|lesson|feel|mean|hurt|sometime|alway|doe|wa|thi|hi|ye|plea?s)s\b)"
    r"[a-z]{2,}[a-rtv-z]s)\b"
)
_SLIPS = [
    (re.compile(pattern), meant)
    for pattern, meant in (
        # Chinese has one word, 住, for "live" and "stay".
        (
            rf"\bliv(?:e|ing)\b{_NOT_A_STAY}(?=(?: [a-z\d']+){{0,4}} {_LODGING}\b| {_SOMEWHERE}\b)",
            "stay",
        ),
        (rf"\bsex(?= {_COUNTED}| ?[:-]\d| {_NUMBER} {_NUMBER}\b)", "six"),
        (
            rf"(\b(?:{_NUMBER}|(?<!good )at|until|past|room|floor|gate|number|grade|size|seat)[ -])sex\b",
            r"\1six",
        ),
        (r"(\b(?:table|room|reservation|booking|dinner|breakfast|taxi|tickets?|seats?) for )sex\b", r"\1six"),
        (r"\b(my|your) sex(?= is\b| ?:| ?\?)|\bsex(?= ?: ?(?:fe)?male)", "gender"),
        (r"\bno(?= (?:want|give|let|like|eat|wake|need|dare)\b)", "not"),
        (r"\bdie(?= (?:my|your|his|her) hair\b)", "dye"),
        (
            r"\b(?:porn|rape)(?= (?:soup|juice|chops?|dumplings?|salad|fried|rice|flowers?|oil)\b)",
            "corn",
        ),
    )
]


def as_meant(text: str) -> str:
    """`text` is in lower case."""
    for slip, meant in _SLIPS:
        text = slip.sub(meant, text)
    return text
