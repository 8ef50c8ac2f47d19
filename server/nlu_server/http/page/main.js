// Joins the page's controls to one conversation.

import * as api from "./api.js";
import { card } from "./card.js";
import { Conversation } from "./conversation.js";
import { offerDictation } from "./dictation.js";
import { byId, element } from "./dom.js";
import { correct } from "./editor.js";

const input = byId("text");
const speaker = byId("composer").elements.speaker;

let conversation = new Conversation();
let modelId = null;
let hasUnsavedCorrections = false;
let isPreviewing = false;
let edits = 0; // Counts all that outdates the draft's frame.

const draft = () => ({ text: input.value, speaker: speaker.value });

/** One partial is in flight at a time. Keys that come meanwhile are sent together after it. */
async function preview() {
  edits++;
  if (!input.value.trim()) byId("draft").replaceChildren();
  if (isPreviewing) return;
  isPreviewing = true;
  for (let shown = null; shown !== edits && input.value.trim(); ) {
    shown = edits;
    const turn = await say(draft(), { partial: true });
    byId("draft").replaceChildren(...(turn && input.value.trim() ? [card(turn)] : []));
    scrollToEnd();
  }
  isPreviewing = false;
}

async function submit() {
  const said = draft();
  if (!said.text.trim()) return;
  input.value = "";
  speaker.value = "user";
  preview();
  if (await commit(said)) return;
  input.value = `${said.text} ${input.value}`.trim();
  speaker.value = said.speaker;
}

async function commit(said) {
  const turn = await say(said);
  if (!turn) return false;
  const item = element("li");
  showTurn(item, turn);
  byId("turns").append(item);
  showState();
  preview();
  scrollToEnd();
  return true;
}

/** Gives null if the turn failed, or if its dialog has been left meanwhile. */
async function say(said, options) {
  const asked = conversation;
  try {
    const turn = await asked.say(said, options);
    showProblem(null);
    if (turn.frame.model_id !== modelId) await loadModel();
    return asked === conversation ? turn : null;
  } catch (error) {
    showProblem(error);
    return null;
  }
}

function showTurn(item, turn) {
  const onSave = (frame) => {
    Object.assign(turn, { frame, corrected: true });
    hasUnsavedCorrections = true;
    showTurn(item, turn);
    item.querySelector("button").focus();
  };
  const onclick = () => correct(turn.said.text, turn.frame, onSave);
  item.replaceChildren(card(turn, element("button", { onclick }, "Correct")));
}

function showState() {
  const expected = conversation.expected.map((slot) => slot.name).join(", ");
  byId("expected").textContent = expected && `Expecting ${expected}`;
  byId("download").disabled = !conversation.turns.length;
  byId("welcome").hidden = conversation.turns.length > 0;
}

function showProblem(error) {
  const needsToken = error?.code === "UNAUTHENTICATED";
  const aboutToken = api.hasToken() ? "The server refused this token." : "This server needs a token.";
  byId("problem").textContent = needsToken ? aboutToken : (error?.message ?? "");
  byId("sign-in").hidden = !needsToken;
  if (needsToken && !input.value) byId("token").focus();
}

async function loadModel() {
  try {
    showModel(await api.getModel());
    showProblem(null);
  } catch (error) {
    showProblem(error);
  }
}

function showModel(model) {
  modelId = model.model_id;
  byId("model").textContent = `Model ${model.model_id} on ${model.backend}`;
  for (const kind of ["intents", "acts", "slots"]) {
    byId(`known-${kind}`).replaceChildren(...model[kind].map((name) => new Option(name)));
  }
  const asked = Object.entries(model.slot_definitions).filter(([, slot]) => slot.ask.length);
  byId("questions").replaceChildren(...asked.map(([name, slot]) => question(name, slot.ask[0])));
  document.querySelector("aside").hidden = !asked.length;
}

function question(slot, text) {
  const onclick = () => {
    commit({ text, speaker: "system", expects: [slot] });
    speaker.value = "user";
    input.focus();
  };
  const name = element("small", { className: "quiet" }, slot);
  return element("li", {}, element("button", { onclick, dir: "auto" }, text, name));
}

function download() {
  const href = URL.createObjectURL(new Blob([conversation.toJsonLines()]));
  element("a", { href, download: "dialog.jsonl" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  hasUnsavedCorrections = false;
}

function restart() {
  if (hasUnsavedCorrections && !confirm("Your corrections are not downloaded. Drop them?")) return;
  conversation = new Conversation();
  hasUnsavedCorrections = false;
  byId("turns").replaceChildren();
  showProblem(null);
  showState();
  preview();
  input.focus();
}

async function signIn() {
  api.useToken(byId("token").value.trim());
  await loadModel();
  if (!byId("sign-in").hidden) return;
  input.focus();
  preview();
}

function scrollToEnd() {
  byId("scroller").scrollTop = byId("scroller").scrollHeight;
}

function onSubmit(form, handle) {
  form.onsubmit = (event) => {
    event.preventDefault();
    handle();
  };
}

onSubmit(byId("composer"), submit);
onSubmit(byId("sign-in"), signIn);
byId("composer").oninput = preview;
byId("download").onclick = download;
byId("restart").onclick = restart;
window.onbeforeunload = (event) => {
  if (hasUnsavedCorrections) event.preventDefault();
};
offerDictation(byId("dictate"), {
  onText(text, isFinal) {
    input.value = text;
    if (isFinal) submit();
    else preview();
  },
  onError: showProblem,
});
loadModel();
