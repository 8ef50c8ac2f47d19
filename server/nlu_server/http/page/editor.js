// The form in which a frame is corrected. A label may be new to the model.

import { byId, element } from "./dom.js";
import { countPoints, findSpan, hasSpan } from "./spans.js";

const dialog = byId("editor");
const form = dialog.querySelector("form");
const said = byId("said");
const outOfScope = byId("out-of-scope");

/** A list of rows. `makeRow` gives a label's controls, and a function that reads them back. */
class Rows {
  #readers = new WeakMap();

  constructor(id, makeRow, makeBlank = () => ({})) {
    this.list = byId(id).querySelector("ul");
    this.adder = byId(id).querySelector("button");
    this.makeRow = makeRow;
    this.adder.onclick = () => this.#add(makeBlank()).querySelector("input").focus();
  }

  show(labels) {
    this.list.replaceChildren();
    labels.forEach((label) => this.#add(label));
  }

  /** Each reader is given the labels before it, so that it can object to a clash. */
  read() {
    return [...this.list.children].reduce((all, row) => [...all, this.#readers.get(row)(all)], []);
  }

  #add(label) {
    const [controls, read] = this.makeRow(label);
    const remove = element("button", { type: "button" }, "Remove");
    const row = element("li", {}, ...controls, remove);
    remove.onclick = () => {
      row.remove();
      this.adder.focus();
    };
    this.#readers.set(row, read);
    return this.list.appendChild(row);
  }
}

const intents = new Rows("intents", intentRow);
const slots = new Rows("slots", slotRow, selectedSlot);
const acts = new Rows("acts", (label) => nameRow("Act", "known-acts", label));
const requested = new Rows("requested", (label) => nameRow("Requested slot", "known-slots", label));

outOfScope.onchange = () => (byId("labels").disabled = outOfScope.checked);
byId("cancel").onclick = () => dialog.close();

export function correct(text, frame, onSave) {
  said.value = text;
  outOfScope.checked = byId("labels").disabled = frame.out_of_scope;
  intents.show(frame.intents);
  slots.show([...frame.slots, ...frame.rejected_slots.map((each) => ({ ...each, rejected: true }))]);
  acts.show(frame.acts);
  requested.show(frame.requested_slots);
  form.noValidate = true; // Spans are checked as they are read, and then all is reported together.
  form.onsubmit = (event) => {
    event.preventDefault();
    const corrected = readFrame();
    if (!form.reportValidity()) return;
    dialog.close();
    onSave(corrected);
  };
  dialog.showModal();
}

function readFrame() {
  const read = (rows) => (outOfScope.checked ? [] : rows.read());
  const goals = read(intents);
  const values = read(slots);
  const those = (areRejected) =>
    values
      .filter((slot) => slot.rejected === areRejected)
      .map(({ rejected, intent, ...slot }) =>
        goals.some((goal) => goal.name === intent) ? { ...slot, intent } : slot,
      );
  return {
    intents: goals,
    acts: read(acts),
    slots: those(false),
    rejected_slots: those(true),
    requested_slots: read(requested),
    out_of_scope: outOfScope.checked,
  };
}

function nameRow(title, suggestions, label) {
  const name = field(title, label.name, suggestions);
  const read = (earlier) => {
    const isRepeat = earlier.some((each) => each.name === name.value.trim());
    name.setCustomValidity(isRepeat ? "This is already listed." : "");
    return { name: name.value.trim() };
  };
  return [[name], read];
}

function intentRow(intent) {
  const [controls, read] = nameRow("Intent", "known-intents", intent);
  const continued = checkbox("Continued", intent.is_new === false);
  return [
    [...controls, continued],
    (earlier) => ({ ...read(earlier), is_new: !continued.firstChild.checked }),
  ];
}

function slotRow(slot) {
  const name = field("Slot", slot.name, "known-slots");
  const words = hasSpan(slot) ? field("Words", slot.text) : field("Implied value", slot.value);
  const role = Object.assign(field("Role", slot.role), { required: false, className: "role" });
  const rejected = checkbox("Rejected", slot.rejected);
  const read = (earlier) => {
    const text = words.value.trim();
    const edited = {
      name: name.value.trim(),
      role: role.value.trim(),
      value: text,
      intent: slot.intent,
      rejected: rejected.firstChild.checked,
    };
    if (!hasSpan(slot)) return edited;
    const span = findSpan(said.value, text, slot.start);
    words.setCustomValidity(objectionTo(span, earlier));
    const isSame = edited.name === slot.name && text === slot.text;
    return { ...edited, ...span, text, ...(isSame && { value: slot.value, resolved: slot.resolved }) };
  };
  return [[name, words, role, rejected], read];
}

function objectionTo(span, others) {
  if (!span) return "These words are not in the turn.";
  const overlaps = (other) => hasSpan(other) && other.start < span.end && span.start < other.end;
  return others.some(overlaps) ? "Another slot has some of these words." : "";
}

function selectedSlot() {
  const { value, selectionStart, selectionEnd } = said;
  const text = value.slice(selectionStart, selectionEnd).trim();
  return { text, start: countPoints(value.slice(0, selectionStart)) };
}

function field(title, value = "", suggestions) {
  const input = element("input", { ariaLabel: title, placeholder: title, value, dir: "auto" });
  Object.assign(input, { required: true, pattern: ".*\\S.*", autocapitalize: "none" });
  if (suggestions) input.setAttribute("list", suggestions);
  return input;
}

function checkbox(title, checked) {
  return element("label", {}, element("input", { type: "checkbox", checked }), title);
}
