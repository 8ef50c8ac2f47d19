"""The Microsoft Dialogue Challenge's TSV, whose acts give values but not where they stand."""

import re
from collections.abc import Iterator

from nlu.data.dialogs import Dialog, LineError, Turn, span_slot
from nlu.frames import Label, Slot

_HEADER = re.compile(r"^session\.ID\tMessage\.ID\t.*\n", re.IGNORECASE | re.MULTILINE)
_ACT = re.compile(r"(\w+)\s*(?:\((.*?)\)?)?", re.DOTALL)
_EDGE = r"(?:(?<!\w)|(?!\w))"  # Anywhere but inside a word.
TEXT_COLUMN = 4


def recognizes(content: str) -> bool:
    return _HEADER.search(content, endpos=10_000) is not None


def read(content: str, domain: str) -> list[Dialog]:
    title, body = _HEADER.split(content, maxsplit=1)
    dialogs: dict[str, Dialog] = {}
    for number, line in enumerate(body.split("\n"), title.count("\n") + 2):
        cells = [_unquoted(cell.strip()) for cell in line.split("\t")]
        if not any(cells):
            continue
        if len(cells) <= TEXT_COLUMN or cells[3].lower() not in ("user", "agent"):
            raise LineError(number, "expected two ids, a time, `user` or `agent`, text and acts.")
        turn = Turn(cells[TEXT_COLUMN], "user" if cells[3].lower() == "user" else "system")
        _label(turn, [cell for cell in cells[TEXT_COLUMN + 1 :] if cell], number)
        dialogs.setdefault(cells[0], Dialog([], f"{domain}-{cells[0]}")).turns.append(turn)
    return list(dialogs.values())


def _unquoted(cell: str) -> str:
    quoted = len(cell) > 1 and cell[0] == cell[-1] == '"'
    return cell[1:-1].replace('""', '"').strip() if quoted else cell


def _label(turn: Turn, cells: list[str], line: int) -> None:
    acts, requested, values = set(), set(), []
    for cell in cells:
        match = _ACT.fullmatch(cell) or _ACT.match(cell)
        if match is None:
            raise LineError(line, f"{cell[:80]!r} is not an act such as inform(city=Reno).")
        act = match[1].lower()
        acts.add(act)
        for name, value in _arguments(match[2] or ""):
            if value:
                values.append((name, value))
            elif act == "request":
                requested.add(name)
    if acts:
        turn.acts = tuple(map(Label, sorted(acts)))
        turn.requested_slots = tuple(map(Label, sorted(requested)))
        turn.slots = tuple(_locate(turn.text, list(dict.fromkeys(values))))
        turn.out_of_scope = False


def _arguments(arguments: str) -> Iterator[tuple[str, str]]:
    """`a=1;b={2#3};c` gives a 1, b 2, b 3 and c with no value. Nested lists are flattened."""
    name = ""
    for separator, piece in re.findall(r"(^|[;#{}])([^;#{}]*)", arguments.replace("||", ";")):
        key, equals, value = piece.partition("=")
        if equals or separator in ("", ";"):
            name = key.strip().lower()
            if name.isidentifier() and (value.strip() or not equals):
                yield name, value.strip()
        elif piece.strip() and name.isidentifier():
            yield name, piece.strip()


def _locate(text: str, values: list[tuple[str, str]]) -> list[Slot]:
    """Longest first, each value takes its first free occurrence. One with none is implied."""
    slots: list[Slot] = []
    for name, value in sorted(values, key=lambda pair: -len(pair[1])):
        taken = [slot.span for slot in slots if slot.span]
        for match in re.finditer(_EDGE + re.escape(value) + _EDGE, text, re.IGNORECASE):
            if all(end <= match.start() or match.end() <= start for start, end in taken):
                slots.append(span_slot(name, text, *match.span()))
                break
        else:
            slots.append(Slot(name, value))
    return slots
