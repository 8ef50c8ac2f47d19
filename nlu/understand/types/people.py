"""Counts a party from a list of its members, as in "me, my wife and our two kids"."""

from typing import NamedTuple

import regex

from nlu.understand.types import numerals
from nlu.understand.types.situation import Situation

_ONE = """
    adult aunt auntie baby bestie bf boss boy boyfriend bro brother bud buddy child client colleague
    cousin coworker dad daddy date daughter father fiance fiancee flatmate friend gf girl girlfriend
    gran grandad grandchild granddaughter grandfather grandkid grandma grandmother grandpa grandson
    granny guest hubby husband kid lad mam mama manager mate missus mom mother mum nan neighbor
    neighbour nephew niece other pal parent partner person roommate sibling sis sister son spouse
    teenager toddler twin uncle wife
""".split()
_PAIRS = ("parents", "twins", "folks", "grandparents", "in-laws")
_SEVERAL = ("children", "grandchildren", "people", "more", "babies", "buddies")
_AND = r"(?:and|plus|with|n|&|\+)"
_MEMBER = (
    r"(?:(?<self>me|myself|i)|(?<other>him|himself|herself)"
    r"|(?:(?:my|our|the|his|her|their|an?) )?(?:(?<count>\d+) (?:of (?:my|our|the) )?|)"
    r"(?:(?!and|plus|with|for|me\b|my\b)[\p{L}'’]+ )??"
    r"(?<who>\L<nouns>|\L<one>s?)(?:[- ]in[- ]law)?)(?![\w'’])"
)
_PARTY = regex.compile(
    rf"\b(?<member>{_MEMBER})(?:(?:,? {_AND}|,)? (?<member>{_MEMBER}))+",
    one=_ONE,
    nouns=_PAIRS + _SEVERAL,
)
_JOINED = regex.compile(rf" {_AND} ")
_JOINED_BEFORE = regex.compile(rf"\w {_AND} $")
_SELF = regex.compile(r"(?i)\b(?:me|myself)\b|(?:and|&) i\b|\bi and\b")
_WHOLE_MEMBER = regex.compile(_MEMBER, one=_ONE, nouns=_PAIRS + _SEVERAL)


class Party(NamedTuple):
    size: int
    numbers: list[str]  # Those that it was added up from, in digits.


def find_party(text: str, situation: Situation) -> Party | None:
    """Only a list that has the speaker, and whose every member can be counted."""
    if not situation.english or not _SELF.search(text):
        return None
    for party in _PARTY.finditer(numerals.in_digits(text, situation)):
        if len(party.captures("self")) == 1 and _JOINED.search(party[0]):
            sizes = [*map(_size, party.captures("member"))]
            before, after = party.string[: party.start()], party.string[party.end() :]
            partial = _JOINED_BEFORE.search(before) or _JOINED.match(after.removeprefix(","))
            return None if 0 in sizes or partial else Party(sum(sizes), party.captures("count"))
    return None


def _size(member: str) -> int:
    """Or 0 for a plural with no number."""
    match = _WHOLE_MEMBER.fullmatch(member)
    assert match is not None
    if match["count"]:
        return int(match["count"])
    return (
        1
        if match["self"] or match["other"] or match["who"] in _ONE
        else 2 * (match["who"] in _PAIRS)
    )
