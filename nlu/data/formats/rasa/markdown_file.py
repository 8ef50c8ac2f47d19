"""The Markdown training data that Rasa 2 still reads."""

import re

from nlu.data.formats.draft import Draft
from nlu.data.formats.rasa import entries

_HEADING = re.compile(rf"^[ \t]*#+[ \t]*({'|'.join(entries.KINDS)})[ \t]*:(.*)", re.I | re.M)
_COMMENT = re.compile(r"<!--.*?(?:--!*>|\Z)", re.DOTALL)


def recognizes(content: str) -> bool:
    return _HEADING.search(content) is not None


def read(content: str, draft: Draft) -> None:
    content = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), content)
    kind = name = ""
    for line, text in enumerate(map(str.strip, content.split("\n")), 1):
        if heading := _HEADING.match(text):
            kind, name = heading[1].lower(), heading[2].strip()
        elif text.startswith("##") and ":" in text:
            name = ""
            draft.fault(f"a section must be one of {', '.join(entries.KINDS)}.", line)
        elif not text.strip("-*+") or text.startswith("#"):
            continue
        elif not name:
            draft.fault(f"{text[:80]!r} is under no heading such as `## intent:greet`.", line)
        elif text[0] in "-*+":
            entries.add(draft, kind, name, text[1:].strip(), line)
        elif kind == "lookup":
            entries.add_lookup_file(draft, name, text, line)
        else:
            draft.fault(f"an example must start with `- `: {text[:80]!r}.", line)
