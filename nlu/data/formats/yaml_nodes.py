"""YAML read as nodes, which know their lines and leave an intent named `yes` a string.

The library is Rasa's. It reads YAML 1.2, where `ask: [Which day?]` needs no quotes.
"""

import re

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.reader import ReaderError

from nlu.data.dialogs import LineError
from nlu.errors import DataError

_NULL, _MERGE = "tag:yaml.org,2002:null", "tag:yaml.org,2002:merge"
# YAML allows tabs after a key and at the end of a line. The pure Python parser does not.
_SEPARATION = re.compile(r"(?<=:)[ \t]++|(?<![ \t])[ \t]++(?=#|$)", re.MULTILINE)


def documents(content: str) -> list[Node]:
    if "\t" in content:
        content = _SEPARATION.sub(lambda blanks: " " * len(blanks[0]), content)
    try:
        nodes = YAML(typ="safe", pure=True).compose_all(content)
        return [node for node in nodes if not is_empty(node)]
    except MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise LineError(line, f"not valid YAML: {error.problem}.") from None
    except ReaderError as error:
        line = content.count("\n", 0, error.position) + 1
        raise LineError(line, f"YAML does not allow the character {error.character:#x}.") from None
    except (YAMLError, ValueError, AssertionError) as error:
        raise DataError(f"not valid YAML: {error}") from None


def line_of(node: Node) -> int:
    return int(node.start_mark.line) + 1


def is_empty(node: Node | None) -> bool:
    return node is None or node.tag == _NULL or not node.value


def named(node: Node | None) -> dict[str, Node]:
    """A mapping whose keys are the user's own names."""
    if node is None or is_empty(node):
        return {}
    if not isinstance(node, MappingNode):
        raise LineError(line_of(node), "expected `key: value`.")
    own: dict[str, tuple[Node, Node]] = {}
    merged: dict[str, tuple[Node, Node]] = {}
    for key, value in node.value:
        if key.tag == _MERGE:
            for base in reversed(listed(value)):
                merged |= zip(named(base), base.value)
        elif own.setdefault(scalar(key), (key, value))[0] is not key:
            raise LineError(line_of(key), f"`{key.value}` is given twice. Is a `- ` missing?")
    pairs = merged | own
    node.value = list(pairs.values())  # Merging once keeps nested merges from multiplying.
    return {name: value for name, (_, value) in pairs.items()}


def fields(node: Node | None) -> dict[str, Node]:
    """A mapping whose keys are the format's, in any letter case."""
    found: dict[str, Node] = {}
    for name, value in named(node).items():
        if name.lower() in found:
            raise LineError(line_of(value), f"`{name}` is given twice. Is a `- ` missing?")
        found[name.lower()] = value
    return found


def listed(node: Node | None) -> list[Node]:
    """A list's items. A single item may stand for a list of one."""
    if node is None or is_empty(node):
        return []
    return list(node.value) if isinstance(node, SequenceNode) else [node]


def scalar(node: Node | None) -> str:
    if node is None or node.tag == _NULL:
        return ""
    if not isinstance(node, ScalarNode):
        raise LineError(line_of(node), "expected plain text. Put it in quotes.")
    try:  # A quoted "\ud83d\ude00" arrives as two halves of one character.
        return str(node.value).strip().encode("utf-16", "surrogatepass").decode("utf-16")
    except UnicodeDecodeError:
        raise LineError(line_of(node), "an escape gives only half of a character.") from None


def scalars(node: Node | None) -> list[str]:
    return [scalar(item) for item in listed(node) if not is_empty(item)]
