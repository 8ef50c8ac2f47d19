"""A bot's regexes, held against its examples.

To Rasa most regexes are only hints for its classifier, so their authors write them loosely.
"""

from collections import defaultdict
from collections.abc import Iterator

import regex

from nlu.data.dialogs import Turn
from nlu.data.formats.draft import Draft
from nlu.text.words import find_words
from nlu.understand.lexicon import PATTERN_TIMEOUT_S, Lexicon

SAMPLED_TURNS = 2000  # For each regex, so that the time does not grow with regexes times examples.


def vetted(draft: Draft, patterns: dict[str, list[str]], turns: list[Turn]) -> dict[str, list[str]]:
    """The regexes that find their slots' values, each with its rule for letter case."""
    marking = defaultdict(list)
    for turn in turns:
        for name in patterns.keys() & {slot.name for slot in turn.spans}:
            marking[name].append(turn)
    labelled = _sample([turn for turn in turns if turn.slots is not None])
    kept = defaultdict(list)
    for name, sources in patterns.items():
        for source in sources:
            cased = _with_case_rule(draft, name, source, labelled)
            verdicts = [*_verdicts(name, cased, _sample(marking[name]))]
            wrong = [text for text, is_right in verdicts if not is_right]
            if 2 * len(wrong) > len(verdicts):
                draft.note(
                    f"The regex {source} is not used. In the examples of {name!r} it mostly "
                    f"matches what is no value, such as {wrong[0][:80]!r}."
                )
            else:
                kept[name].append(cased)
    return dict(kept)


def _sample(turns: list[Turn]) -> list[Turn]:
    return turns[:: len(turns) // SAMPLED_TURNS + 1]


def _verdicts(name: str, source: str, turns: list[Turn]) -> Iterator[tuple[str, bool]]:
    """Each match, and whether it lies within some annotated value."""
    lexicon = Lexicon(patterns={name: [source]})
    for turn in turns:
        spans = [slot.span for slot in turn.slots or () if slot.span]
        for _, start, end in lexicon.find(turn.text, find_words(turn.text)):
            yield turn.text[start:end], any(a <= start and end <= b for a, b in spans)


def _with_case_rule(draft: Draft, name: str, source: str, turns: list[Turn]) -> str:
    """Case is ignored, as by Rasa's extractor, unless the project or its examples rely on it."""
    exact = f"(?-i:{source})"
    if draft.domain.regexes_keep_case:
        return exact
    strict, loose = regex.compile(source), regex.compile(source, regex.IGNORECASE)
    try:
        for turn in turns:
            for match in loose.finditer(turn.text, timeout=PATTERN_TIMEOUT_S):
                if _is_stray(match, turn) and not strict.match(
                    turn.text, match.start(), timeout=PATTERN_TIMEOUT_S
                ):
                    draft.note(
                        f"The regex {source} keeps to its letter case, or it would take "
                        f"{match[0]!r} for a value of {name!r}."
                    )
                    return exact
    except TimeoutError:
        draft.note(f"The regex {source} runs past its time limit on an example.")
    return source


def _is_stray(match: regex.Match[str], turn: Turn) -> bool:
    start, end = match.span()
    inside_word = turn.text[start - 1 : start].isalpha() or turn.text[end : end + 1].isalpha()
    spans = (slot.span for slot in turn.slots or () if slot.span)
    return start < end and not inside_word and all(end <= a or b <= start for a, b in spans)
