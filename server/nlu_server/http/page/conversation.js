// One dialog: the turns on the page, kept in step with a session on the server.

import { ApiError, sendTurn } from "./api.js";

const LABELS = ["intents", "acts", "slots", "rejected_slots", "requested_slots", "out_of_scope"];

export class Conversation {
  /** Each has what was `said`, its `frame`, its `latency`, and whether it was `corrected`. */
  turns = [];
  #session = randomId();
  #stored = 0; // How many of the turns the session holds.
  #storedAt = 0;
  #queue = Promise.resolve();

  /** Calls go out one at a time, in order. A partial turn is answered, but not kept. */
  say(turn, { partial = false } = {}) {
    const answered = this.#queue.then(() => this.#say(turn, partial));
    this.#queue = answered.catch(() => {});
    return answered;
  }

  get expected() {
    const last = this.turns.at(-1);
    return last?.said.speaker === "system" ? last.frame.requested_slots : [];
  }

  /** One line in the format that `nlu train` reads. */
  toJsonLines() {
    const turns = this.turns.map(({ said, frame, corrected }) => ({
      ...said,
      expects: corrected ? undefined : said.expects, // It would overrule a corrected request.
      ...Object.fromEntries(LABELS.map((name) => [name, frame[name]])),
    }));
    return `${JSON.stringify({ id: this.#session, turns })}\n`;
  }

  async #say(turn, partial) {
    const said = { ...turn, time: new Date().toISOString() };
    if (!this.turns.length) said.time_zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    const answer = await this.#send(said, partial).catch((error) => {
      this.#recover(error);
      return this.#send(said, partial);
    });
    if (!partial) this.#stored = this.turns.push(answer);
    return answer;
  }

  /** First sends the turns that the session lacks. */
  async #send(said, partial) {
    for (; this.#stored < this.turns.length; this.#stored++) {
      await this.#post(this.turns[this.#stored].said, false);
    }
    return { said, ...(await this.#post(said, partial)), corrected: false };
  }

  async #post(said, partial) {
    const answer = await sendTurn(this.#session, { ...said, partial, turn_index: this.#stored });
    if (!partial) this.#storedAt = Date.now();
    return answer;
  }

  /** After a restart, or a reply that was lost, the dialog goes on in a session of its own. */
  #recover(error) {
    const isLost = error.code === "HISTORY_LOST";
    const isTooLate = Date.now() - this.#storedAt > 1000 * (error.replay_within_seconds ?? 0);
    if (error.code === "SESSION_DELETED" || (isLost && isTooLate)) {
      throw new ApiError({ message: "This session has ended. Download it, or start a new dialog." });
    }
    if (!isLost && error.code !== "TURN_CONFLICT") throw error;
    this.#session = randomId();
    this.#stored = 0;
  }
}

/** `crypto.randomUUID` exists only on HTTPS and localhost. */
function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
