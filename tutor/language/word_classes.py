"""The small words that grammar is made of, and the words that learners take for one another."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _groups(*groups: str) -> tuple[frozenset[str], ...]:
    return tuple(map(_words, groups))


ARTICLES = _words("a an the")
PREPOSITIONS = _words(
    "about above across after against along among around as at before behind below between by down during "
    "for from in inside into like near of off on onto out outside over since than through till to toward "
    "towards under until up upon with within without"
)
SUBJECTS = _words("i you he she it we they who")
SPEAKER = _words("i me my mine myself we us our ours ourselves")
LISTENER = _words("you your yours yourself yourselves")
PRONOUNS = (
    SUBJECTS
    | SPEAKER
    | LISTENER
    | _words("him his himself her hers herself its itself them their theirs themselves whom whose which what")
)
PRESENT_AUXILIARIES = _words("am is are do does have has")
MODALS = _words("can could will would shall should may might must")
AUXILIARIES = PRESENT_AUXILIARIES | MODALS | _words("be been being was were did had")
NEGATIONS = _words("no not never nothing nobody none neither nor nowhere")
QUANTITIES = _words(
    "all another any both each every few fewer less little lot lots many more most much other others several "
    "some this that these those one ones"
)
LINKS = _words(
    "and or but so because although though if when where while how why whether there here then also too very "
    "such ago anything anyone anybody something someone somebody ever either"
)
GRAMMAR_WORDS = ARTICLES | PREPOSITIONS | PRONOUNS | AUXILIARIES | NEGATIONS | QUANTITIES | LINKS

# Swapping one word for another is restyling, but for the words within each of these groups.
CONFUSED = _groups(
    "do make take have get give go play be",
    "say tell speak talk ask",
    "see look watch read",
    "hear listen",
    "borrow lend",
    "learn teach study know",
    "bring take carry",
    "come go arrive reach get",
    "open close turn switch",
    "eat drink take have",
    "live stay",
    "spend cost take pay",
    "win beat",
    "lose miss",
    "forget leave",
    "hope wish",
    "rise raise",
    "wear put",
    "good well",
    "very really",
    "tall high",
    "big heavy",
    "expensive high",
    "cheap low",
    "job work",
    "home house",
    "fun funny",
    "join attend",
    "travel trip",
    "remember remind",
    "accept except",
    "affect effect",
    "buy by",
    "hear here",
    "know no now",
    "live leave life",
    "meat meet",
    "peace piece",
    "right write",
    "sea see",
    "to too two",
    "weak week",
    "weather whether",
    "wear where were",
    "whole hole",
    "fill feel",
    "man men",
    "die dead death",
    "lose loss lost",
)
# Each pair is right either way.
INTERCHANGEABLE = _groups(
    "that which",
    "can could may",
    "till until",
    "though although",
    "if whether",
    "on upon",
    "toward towards",
    "someone somebody",
    "anyone anybody",
    "must should",
    "because as since",
    "will shall",
)
