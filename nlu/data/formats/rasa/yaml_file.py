"""A YAML file: Rasa's training data, domain or configuration, or a whole bot in one file."""

import re
from collections.abc import Iterator
from pathlib import Path

from ruamel.yaml.nodes import MappingNode, Node, ScalarNode

from nlu.data.dialogs import LineError
from nlu.data.formats import declarations, yaml_nodes
from nlu.data.formats.draft import Draft
from nlu.data.formats.rasa import domain, entries
from nlu.data.formats.yaml_nodes import fields, is_empty, line_of, listed, named, scalar
from nlu.schema import SLOT_TYPES

SUFFIXES = (".yml", ".yaml")
_SECTIONS = "nlu|language|pipeline|slots|entities|responses|templates|forms"
_ANY_SECTION = re.compile(rf"""\b({_SECTIONS}|examples|user)["']?\s*:""", re.IGNORECASE)
_STORIES = re.compile(r"^(stories|rules):", re.MULTILINE)
_MORE_THAN_STORIES = re.compile(rf"^({_SECTIONS}):|\buser:", re.IGNORECASE | re.MULTILINE)


def read(content: str, draft: Draft, path: Path) -> None:
    # Stories can be most of a project, and parsing them would be most of the time.
    if not (_MORE_THAN_STORIES if _STORIES.search(content) else _ANY_SECTION).search(content):
        return
    is_domain = any(part.startswith("domain") for part in path.parts[-2:])
    lines = content.split("\n")
    for document in yaml_nodes.documents(content):
        if not isinstance(document, MappingNode):
            draft.fault("training data must be a list under `nlu:`.", line_of(document))
            continue
        sections = fields(document)
        for key, section in sections.items():
            if key == "nlu":
                _read_items(section, lines, draft)
            elif key == "slots":
                _read_slots(section, draft, is_domain or not domain.SECTIONS.isdisjoint(sections))
            elif key == "language":
                with draft.entry(about="`language`"):
                    _read_language(section, draft)
            elif key == "stories" and not path.name.startswith("test_"):  # Rasa's name for tests.
                with draft.entry(about="`stories`"):
                    _read_story_turns(section, draft)
            elif any(map(_has_examples, listed(section))):
                draft.fault(f"examples must be under `nlu:`, not `{key}:`.", line_of(section))
            else:
                with draft.entry(about=f"`{key}`"):
                    draft.domain.read_section(key, section)


def _read_language(node: Node, draft: Draft) -> None:
    draft.language = declarations.language_code(tag := scalar(node))
    if tag and not draft.language:
        draft.note(f"{tag!r} is no language code, such as `en`, and is not used.", line_of(node))


def _has_examples(node: Node) -> bool:
    return isinstance(node, MappingNode) and any(key.value == "examples" for key, _ in node.value)


def _read_story_turns(section: Node, draft: Draft) -> None:
    """A step that gives both a user's words and their intent is an example to Rasa."""
    for story in listed(section):
        for step in map(fields, listed(fields(story).get("steps"))):
            text, intent = scalar(step.get("user")), scalar(step.get("intent"))
            if text and intent and not text.startswith("/"):
                entries.add(draft, "intent", intent, text, line_of(step["user"]))
            elif text and not intent:
                draft.note_once("story turns that have no intent are not read.", line_of(story))


def _read_slots(section: Node, draft: Draft, in_domain: bool) -> None:
    """Both a domain and a bot in one file have `slots`, and `type: text` means more in ours."""
    for name, node in named(section).items():
        given = fields(node)
        kind = scalar(given.get("type")).lower()
        is_ours = "ask" in given or kind in {*SLOT_TYPES} - {"text", "bool"}
        is_rasas = in_domain or kind in domain.SLOT_KINDS or given.keys() & domain.SLOT_KEYS
        if is_rasas and not is_ours:
            with draft.entry(about=f"slot {name!r}"):
                draft.domain.read_slot(name, node)
        else:
            draft.slots[name] = declarations.read_slot(name, node)


def _read_items(section: Node, lines: list[str], draft: Draft) -> None:
    if isinstance(section, MappingNode) and "url" in fields(section):
        return  # This is `endpoints.yml`.
    if not is_empty(section) and isinstance(section, MappingNode | ScalarNode):
        raise LineError(line_of(section), "`nlu` must be a list. Start each item with `- `.")
    for item in listed(section):
        given = fields(item) if isinstance(item, MappingNode) else {}
        with draft.entry(line_of(item)):
            kinds = [kind for kind in entries.KINDS if kind in given]
            if len(kinds) != 1:
                raise LineError(line_of(item), f"an item needs one of {', '.join(entries.KINDS)}.")
            kind, name = kinds[0], entries.unescaped(scalar(given[kinds[0]]))
            if not name:
                raise LineError(line_of(item), f"the {kind} has no name.")
            for key in sorted(given.keys() - {kind, "examples", "metadata"}):
                draft.fault(f"`{key}` is not a key of a {kind} item.", line_of(given[key]))
            examples = list(_examples(given.get("examples"), lines, draft))
            if not examples:
                draft.note(f"the {kind} {name!r} has no examples.", line_of(item))
            for line, example in examples:
                entries.add(draft, kind, name, example, line)


def _examples(node: Node | None, lines: list[str], draft: Draft) -> Iterator[tuple[int, str]]:
    if isinstance(node, ScalarNode) and not is_empty(node):
        for line, written in _lines(node, lines):
            entry = written.strip()
            if entry.startswith("-"):
                if example := entry[1:].strip():
                    yield line, example
            elif entry and not entry.startswith("#"):
                draft.fault(f"an example must start with `- `: {entry[:80]!r}.", line)
        return
    for item in listed(node):  # The form that can carry metadata.
        text = fields(item).get("text") if isinstance(item, MappingNode) else item
        if not isinstance(text, ScalarNode):
            draft.fault("an example needs `text`. Is `examples: |` missing its bar?", line_of(item))
        elif example := scalar(text):
            yield line_of(text), example


def _lines(node: ScalarNode, lines: list[str]) -> Iterator[tuple[int, str]]:
    first = line_of(node)
    if node.style == "|":
        return enumerate(node.value.split("\n"), first + 1)
    if node.style == ">":  # YAML would fold the examples into one.
        end = node.end_mark
        return enumerate(lines[first : end.line + bool(end.column)] if end else [], first + 1)
    return ((first, entry) for entry in scalar(node).split("\n"))
