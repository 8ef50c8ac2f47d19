// A turn and its frame, as the page shows them.

import { element } from "./dom.js";
import { pieces } from "./spans.js";

export function card({ said, frame, latency, corrected }, button) {
  const speaker = said.speaker === "system" ? "Bot" : "User";
  const state = frame.partial ? "partial, " : "";
  const note = corrected ? "corrected" : `${state}${latency.server.toFixed(1)} ms in the server`;
  const title = `${latency.roundTrip.toFixed(1)} ms from this page and back`;
  return element(
    "article",
    { className: said.speaker },
    element(
      "header",
      {},
      element("h3", {}, speaker),
      element("span", { className: "quiet", title }, note),
      button,
    ),
    element("p", { className: "said", dir: "auto" }, ...marked(said.text, frame)),
    element("dl", {}, ...rows(frame)),
  );
}

function* marked(text, frame) {
  for (const [words, slot] of pieces(text, [...frame.slots, ...frame.rejected_slots])) {
    if (!slot) {
      yield words;
      continue;
    }
    const className = frame.rejected_slots.includes(slot) ? "rejected" : "";
    const mark = element("mark", { className }, words);
    mark.dataset.slot = fullName(slot);
    yield mark;
  }
}

function rows(frame) {
  const chips = {
    Intents: frame.intents.map((each) => chip("intent", each, each.name, !each.is_new && "continued")),
    Slots: frame.slots.map((each) => slotChip("slot", each)),
    Rejected: frame.rejected_slots.map((each) => slotChip("rejected", each)),
    "Asks for": frame.requested_slots.map((each) => chip("request", each, each.name)),
    Acts: frame.acts.map((each) => chip("act", each, each.name)),
  };
  const filled = Object.entries(chips).filter(([, each]) => each.length);
  const nothing = [["Frame", [frame.out_of_scope ? "Out of scope" : "Nothing found"]]];
  return (filled.length ? filled : nothing).flatMap(([title, each]) => [
    element("dt", {}, title),
    element("dd", {}, ...each),
  ]);
}

function chip(kind, { confidence }, name, ...details) {
  return element(
    "span",
    { className: `chip ${kind}` },
    element("b", {}, name),
    ...details.filter(Boolean).map((each) => element("bdi", {}, each)),
    confidence !== undefined && element("small", { title: "Confidence" }, confidence.toFixed(2)),
  );
}

function slotChip(kind, slot) {
  const resolved = slot.resolved && describe(slot.resolved);
  const isNews = resolved && resolved !== slot.value;
  return chip(kind, slot, fullName(slot), slot.value, isNews && `→ ${resolved}`);
}

function describe({ value, end, unit, alternatives }) {
  const others = alternatives.length && `(or ${alternatives.join(", ")})`;
  return [value, end && `to ${end}`, unit, others].filter(Boolean).join(" ");
}

const fullName = (slot) => (slot.role ? `${slot.name}:${slot.role}` : slot.name);
