"""Which of the offered options a reply picks: by place, by comparison, or by saying it."""

import regex

from nlu.frames import Frame
from nlu.schema import Schema
from nlu.text.words import Span
from nlu.understand.choices.offers import VALUE_WORDS, WHEN, Offer
from nlu.understand.choices.terms import Token, is_all_that_is_said, term_of, tokens_of
from nlu.understand.mentions import Mention, overlap, with_stances
from nlu.understand.notes import Notes
from nlu.understand.types.dates import MONTH, WEEKDAY
from nlu.understand.types.situation import Situation

MAX_REPLY_LENGTH = 500  # A choice is looked for in so many of a turn's first characters.

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()
_CARDINALS = "one two three four five six seven eight nine ten".split()
_FROM_THE_END = r"(?:second|2nd|next)[ -](?:to[ -])?last"
_PLACE = (
    rf"{_FROM_THE_END}|{'|'.join(_ORDINALS)}|\d\d?(?:st|nd|rd|th)|last|final|former|latter|middle"
)
_DEGREE = (
    r"(?:earli|soon|lat|cheap|prici|dear|short|quick|fast|long|small|bigg|larg|low|high)e(?:r|st)"
    r"|(?:more|most|less|least) (?:expensive|costly|affordable)"
)
_REFERENCE = regex.compile(
    r"(?i)\b(?:(?<article>(?:the|that|your) (?:very )?)?"
    rf"(?:(?<place>{_PLACE})|(?<degree>{_DEGREE}))"
    rf"|(?:option|choice|number) #?(?<place>\d\d?|{'|'.join(_CARDINALS)})"
    r"|(?<article>the )(?<other>other))\b(?<pronoun> (?:one|option|choice)\b)?"
)
# After these, an ordinal or a degree is about something else, as in "the first of May".
_OTHER_NOUN = regex.compile(
    rf"(?i) (?:of (?!th[oe]se|them|the (?:two|three))|(?:{MONTH}|{WEEKDAY}|day|night|week|weekend"
    r"|month|year|time|name|class|floor|row|thing|place|person|part|digits?|four|\d+)\b)"
)
# The types that a degree compares, its stems that want the least, and those that want the most.
_SCALES = [
    (WHEN, ("earl", "soon"), ("late",)),
    (("money",), ("cheap", "afford"), ("pric", "dear", "expens", "cost")),
    (("duration",), ("short", "quick", "fast"), ("long",)),
    (("number", "money"), ("small", "low"), ("big", "large", "high")),
]


def find_choices(
    frame: Frame, text: str, notes: Notes, schema: Schema, situation: Situation
) -> list[Mention]:
    """The words for places and degrees are English. An option can be said in any language."""
    text = text[:MAX_REPLY_LENGTH]
    # Options can be compared with each other on any day, so UTC's will do.
    situation = situation._replace(time_zone=situation.time_zone or "UTC")
    offers = [
        Offer(slot, options, schema, situation)
        for slot, options in notes.options.items()
        if options and schema.has_slot(slot)
    ]
    tokens = tokens_of(text)
    said = [mention for offer in offers for mention in offer.said_in(tokens, text, frame)]
    found, others = [], []
    for match in _REFERENCE.finditer(text) if offers else ():
        # "The 2nd" is March 2 if that is on offer, but "the 2nd one" is the second option.
        is_value = not match["pronoun"] and any(overlap(m.span, match.span()) for m in said)
        if not is_value and _refers_to_an_option(match, tokens, offers):
            found += _referred_to(match, offers)
            others += [match.span()] * bool(match["other"])
    found += [m for m in said if not any(overlap(m.span, each.span) for each in found)]
    found = [*with_stances(found or _by_bare_number(tokens, offers), text)]
    return found + _the_other(found, others, offers)


def _refers_to_an_option(match: regex.Match[str], tokens: list[Token], offers: list[Offer]) -> bool:
    """Tells "the second" from "wait a second", and "the later one" from "anything later?"."""
    before = next((t.term for t in reversed(tokens) if t.end <= match.start()), "")
    if match["pronoun"]:
        return before not in ("a", "an", "any")
    if noun := _OTHER_NOUN.match(match.string, match.end()):
        return bool(match["article"]) and any(noun[0].strip() in each.slot for each in offers)
    word, alone = match[0].lower(), is_all_that_is_said(match.span(), tokens)
    if before in ("a", "an", "on", "from", "until", "by"):  # As in "on the second".
        return False
    if word.startswith(("option", "choice")) or (match["article"] and not _is_a_day(match)):
        return True
    # With no article, "later" asks for something else.
    return alone and before != "one" and not word.endswith(("lier", "ooner", "later", "cheaper"))


def _referred_to(match: regex.Match[str], offers: list[Offer]) -> list[Mention]:
    """Lists of the same length are taken for the columns of one table."""
    for offer in offers:
        count = len(offer.options)
        place = None
        if match["degree"]:
            place = offer.extreme(*_scale(match["degree"].lower()))
        elif match["place"] and not (offer.type in ("date", "datetime") and _is_a_day(match)):
            place = _place(match["place"].lower(), count)
        if place is not None and 0 <= place < count:
            return [
                each.mention(place, match.span()) for each in offers if len(each.options) == count
            ]
    return []


def _scale(degree: str) -> tuple[tuple[str, ...], bool]:
    """The types that a degree compares, and whether it wants the most."""
    modifier, _, word = degree.rpartition(" ")
    types, _, most = next(scale for scale in _SCALES if word.startswith(scale[1] + scale[2]))
    return types, word.startswith(most) != (modifier in ("less", "least"))


def _is_a_day(match: regex.Match[str]) -> bool:
    """Whether it is written as a day of the month is: "the 2nd"."""
    return (match["place"] or "")[:1].isdigit() and bool(match["article"]) and not match["pronoun"]


def _place(word: str, count: int) -> int | None:
    if word == "middle":
        return count // 2 if count % 2 else None
    if word.endswith("last") or word in ("final", "latter"):
        return count - 1 - bool(regex.fullmatch(_FROM_THE_END, word))
    return 0 if word == "former" else int(term_of(word).replace("one", "1")) - 1


def _by_bare_number(tokens: list[Token], offers: list[Offer]) -> list[Mention]:
    """A reply of "2" picks the second option, unless the options are numbers themselves."""
    words = [token for token in tokens if token.term.isalnum() and token.term != "please"]
    numeric = any(regex.search(r"\d", option) for offer in offers for option in offer.options)
    if len(words) != 1 or numeric or any(offer.type in VALUE_WORDS for offer in offers):
        return []
    number = words[0].term.replace("one", "1")
    places = {str(place + 1): place for place in range(len(offers[0].options) if offers else 0)}
    return [offers[0].mention(places[number], words[0].span)] if number in places else []


def _the_other(found: list[Mention], spans: list[Span], offers: list[Offer]) -> list[Mention]:
    """In "not the first, the other one", it is the only option that is left."""
    out = {mention[:2] for mention in found if mention.stance == "ruled out"}
    chosen = []
    for offer in offers if spans and out else ():
        left = [p for p, option in enumerate(offer.options) if (offer.slot, option) not in out]
        if len(left) == 1 < len(offer.options):
            chosen.append(offer.mention(left[0], spans[0]))
    return chosen
