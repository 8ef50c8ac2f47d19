"""One example, synonym, lookup value or regex, which Rasa's syntaxes all write alike."""

from pathlib import Path

import regex

from nlu.data.dialogs import intent_names, utterance
from nlu.data.formats import annotations
from nlu.data.formats.declarations import checked_pattern
from nlu.data.formats.draft import Draft
from nlu.errors import DataError
from nlu.understand.lexicon import normalized

MAX_DATA_DEPTH = 4  # Of a file under its project's root.
KINDS = ("intent", "synonym", "lookup", "regex")
_ESCAPES = regex.compile(r"(?<!\\)(?:\\u[0-9a-fA-F]{4}|\\U000[0-9a-fA-F]{5})++")


def add(draft: Draft, kind: str, name: str, entry: str, line: int | None) -> None:
    with draft.entry(line):
        if kind == "intent":
            text, slots = annotations.parse(unescaped(entry), draft, line)
            draft.add(utterance(text, intent_names(name, "+"), slots), line)
        elif kind == "synonym":
            phrase = normalized(unescaped(entry))
            if (earlier := draft.synonyms.get(phrase, name)) != name:
                draft.note(f"{entry!r} now stands for {name!r}, and no longer {earlier!r}.", line)
            draft.synonyms[phrase] = name
        elif kind == "lookup":
            draft.lookups.setdefault(name, []).append(unescaped(entry))
        else:
            pattern = checked_pattern(entry)
            draft.patterns.setdefault(name, []).append(pattern)


def add_lookup_file(draft: Draft, name: str, reference: str, line: int | None) -> None:
    """Rasa looks for the file from the project's root, which is some folder above this one."""
    relative = Path(reference)
    with draft.entry(line, about=f"the lookup file {reference[:80]!r}"):
        if relative.is_absolute() or ".." in relative.parts:
            raise DataError("it is outside the project.")
        above = Path(draft.file).absolute().parents[:MAX_DATA_DEPTH]
        path = next((root / relative for root in above if (root / relative).is_file()), None)
        if path is None:
            raise DataError("it does not exist.")
        values = map(str.strip, path.read_text(encoding="utf-8-sig").split("\n"))
        draft.lookups.setdefault(name, []).extend(filter(None, values))
        draft.referenced.add(path.resolve())


def unescaped(text: str) -> str:
    """Rasa reads `\\u00e9` as a character even where YAML does not."""

    def characters(escapes: regex.Match[str]) -> str:
        halves = escapes[0].encode().decode("raw_unicode_escape")
        return halves.encode("utf-16", "surrogatepass").decode("utf-16")

    try:
        return _ESCAPES.sub(characters, text) if "\\" in text else text
    except UnicodeDecodeError:
        raise DataError(f"an escape gives only half of a character in {text[:80]!r}.") from None
