"""What a Rasa project's domain and configuration say of its slots."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ruamel.yaml.nodes import MappingNode, Node, ScalarNode

from nlu.data.formats.declarations import questions
from nlu.data.formats.yaml_nodes import fields, listed, named, scalar, scalars
from nlu.schema import SlotDefinition

SECTIONS = {"intents", "entities", "responses", "templates", "forms", "actions", "session_config"}
SLOT_KEYS = {"mappings", "influence_conversation", "auto_fill", "initial_value"}
SLOT_KINDS = {"categorical", "float", "list", "any", "unfeaturized"}  # Besides text and bool.
# The entities of Duckling and spaCy, which a project uses without annotating them.
PRETRAINED_TYPES = {
    "time": "datetime", "duration": "duration", "number": "number", "amount-of-money": "money",
    "email": "email", "phone-number": "phone", "credit-card-number": "digits",
    "PERSON": "name", "PER": "name", "GPE": "city", "DATE": "date", "TIME": "time",
    "MONEY": "money", "CARDINAL": "number",
}  # fmt: skip
_LOOSE_NAMES = {"time", "number"}  # A project's own `time` or `number` can be any kind of either.
_TRUTH_VALUES = {"true", "false", "yes", "no"}


class Mapping(NamedTuple):
    kind: str
    entity: str = ""
    role: str = ""
    is_yes_or_no: bool = False


@dataclass
class DomainSlot:
    kind: str = ""
    values: list[str] = field(default_factory=list)
    mappings: list[Mapping] = field(default_factory=list)
    auto_fill: bool = True  # In Rasa 2, an entity fills the slot of its name.
    required: bool = False  # By a form.


@dataclass
class Domain:
    slots: dict[str, DomainSlot] = field(default_factory=dict)
    entities: set[str] = field(default_factory=set)
    forms: list[str] = field(default_factory=list)
    responses: dict[str, list[str]] = field(default_factory=dict)
    components: dict[str, dict[str, Node]] = field(default_factory=dict)  # The pipeline's.

    @property
    def regexes_keep_case(self) -> bool:
        settings = self.components.get("RegexEntityExtractor", {})
        return scalar(settings.get("case_sensitive")).lower() == "true"

    def read_slot(self, name: str, node: Node) -> None:
        given, slot = fields(node), self.slots.setdefault(name, DomainSlot())
        # Rasa 2 writes a type back as its class, such as `rasa.shared.core.slots.BooleanSlot`.
        slot.kind = scalar(given.get("type")).lower().rpartition(".")[2].removesuffix("slot")
        slot.values = scalars(given.get("values"))
        slot.mappings += map(_mapping, listed(given.get("mappings")))
        slot.auto_fill = (
            "mappings" not in given and scalar(given.get("auto_fill")).lower() != "false"
        )

    def read_section(self, key: str, node: Node) -> None:
        if key == "entities":
            self.entities.update(_by_name(node))
        elif key == "forms":
            for name, form in _by_name(node).items():
                self._read_form(name, form)
        elif key in ("responses", "templates"):
            for name, variations in named(node).items():
                if name.startswith("utter_ask_"):
                    self.responses.setdefault(name, []).extend(map(_text, listed(variations)))
        elif key == "pipeline":
            for step in (fields(each) for each in listed(node) if isinstance(each, MappingNode)):
                self.components[scalar(step.get("name"))] = step

    def _read_form(self, name: str, node: Node | None) -> None:
        """Rasa 3 lists a form's slots. Rasa 2 maps them here, under `required_slots` from 2.6."""
        self.forms.append(name)
        form = named(node)
        form.pop("ignored_intents", None)
        required = _by_name(form["required_slots"]) if "required_slots" in form else form
        for slot_name, mappings in required.items():
            slot = self.slots.setdefault(slot_name, DomainSlot())
            slot.required = True
            slot.mappings += map(_mapping, listed(mappings))

    def definitions(self, annotated: set[str]) -> dict[str, SlotDefinition]:
        """Of the slots that a user can fill. The rest belong to the bot's own code."""
        found = {}
        for name, slot in self.slots.items():
            responses = [f"utter_ask_{form}_{name}" for form in self.forms] + [f"utter_ask_{name}"]
            ask = questions(text for each in responses for text in self.responses.get(each, ()))
            source = self._source(name, slot, annotated)
            if source or slot.required or ask:
                entity, role = (source.entity, source.role) if source else ("", "")
                kind = self._type(slot, entity, entity in annotated)
                values = [] if kind == "bool" else slot.values
                found[name] = SlotDefinition(
                    kind,
                    {value: [] for value in values if value != "__other__"},
                    ask,
                    "" if entity == name else entity,
                    role,
                )
        return found

    def _source(self, name: str, slot: DomainSlot, annotated: set[str]) -> Mapping | None:
        """The entity that fills a slot. Of several, its namesake, or else an annotated one."""
        sources = [each for each in slot.mappings if each.kind == "from_entity" and each.entity]
        if slot.auto_fill and (name in annotated or name in self.entities):
            sources.append(Mapping("from_entity", name))
        return min(
            sources, key=lambda m: (m.entity != name, m.entity not in annotated), default=None
        )

    def _type(self, slot: DomainSlot, entity: str, is_annotated: bool) -> str:
        values = {value.lower() for value in slot.values}
        if slot.kind in ("bool", "boolean") or (values and values <= _TRUTH_VALUES):
            return "bool"
        if not entity and not values and any(each.is_yes_or_no for each in slot.mappings):
            return "bool"
        has_duckling = any("Duckling" in name for name in self.components)
        is_own = is_annotated and entity in _LOOSE_NAMES and not has_duckling
        if entity in PRETRAINED_TYPES and not is_own:
            return PRETRAINED_TYPES[entity]
        if slot.kind == "float":
            return "number"
        takes_text = any(each.kind == "from_text" for each in slot.mappings)
        return "text" if takes_text and not entity and not values else ""


def _by_name(node: Node) -> dict[str, Node | None]:
    """Rasa takes a mapping, a list of names, or a list that mixes the two."""
    found: dict[str, Node | None] = {}
    for entry in listed(node):
        found |= named(entry) if isinstance(entry, MappingNode) else {scalar(entry): None}
    return found


def _mapping(node: Node) -> Mapping:
    given = fields(node)
    kind, value = scalar(given.get("type")), given.get("value")
    is_yes_or_no = kind == "from_intent" and (
        not {"affirm", "deny"}.isdisjoint(scalars(given.get("intent")))
        or (isinstance(value, ScalarNode) and scalar(value).lower() in _TRUTH_VALUES)
    )
    return Mapping(kind, scalar(given.get("entity")), scalar(given.get("role")), is_yes_or_no)


def _text(variation: Node) -> str:
    """A variation's text, which a channel's own payload may hold."""
    node: Node | None = variation
    if isinstance(node, MappingNode):
        node = fields(node).get("text") or fields(node).get("custom")
    if isinstance(node, MappingNode):
        node = fields(node).get("text")
    return scalar(node) if isinstance(node, ScalarNode) else ""
