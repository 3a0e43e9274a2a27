// Sends the outbox until the server has all of it. Revisions order the changes, so requests may overlap.

import { slotOf } from "./outbox.js";

const BATCH = 100;
const BATCH_CHARACTERS = 20_000; // A batch ends with the change that passes this.
const TIMEOUT = 8000;
const SLOWEST = 2; // bytes a millisecond
let keepaliveLeft = 65_000; // Browsers refuse more than 64 KB, in all, of requests that outlive the page.

// From the cookie, since signing in again in another tab replaces the token that the page came with.
export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";

// Another tab may have switched to another school.
export const pageHeaders = () => ({ "X-CSRFToken": csrfToken(), "X-Page-School": document.querySelector('meta[name="page-school"]').content });

const nameOf = (change) => `${slotOf(change)}:${change.revision}`;

function takeBatch(changes) {
  let size = 0;
  const last = changes.findIndex((change, at) => at + 1 === BATCH || (size += JSON.stringify(change).length) > BATCH_CHARACTERS);
  return changes.splice(0, last + 1 || changes.length);
}

export class Sender {
  trouble = ""; // "offline" or "signed-out"
  serverFailed = false; // With "offline": the server was reached, but couldn't save.
  #inFlight = new Set();
  #timer;
  #failures = 0;

  constructor(url, outbox, { onOutcome, onSettled, waitsForSignIn = true }) {
    Object.assign(this, { url, outbox, onOutcome, onSettled, waitsForSignIn });
  }

  sendSoon(delay) {
    this.#timer ??= setTimeout(() => this.send(), delay);
  }

  // With `again`, asks the server even about changes already on their way, or about none at all.
  async send({ again = false } = {}) {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const changes = this.outbox.list().filter((change) => again || !this.#inFlight.has(nameOf(change)));
    if (!changes.length && !again) return;
    do {
      await this.#sendBatch(takeBatch(changes));
    } while (changes.length && !this.trouble);
    this.#failures = this.trouble ? this.#failures + 1 : 0;
    // The jitter keeps a whole class from coming back in the same instant.
    if (this.trouble === "offline" || (this.trouble && this.waitsForSignIn)) this.sendSoon(Math.min(this.#failures, 3) * (700 + Math.random() * 600));
    this.onSettled();
  }

  async #sendBatch(changes) {
    changes.forEach((change) => this.#inFlight.add(nameOf(change)));
    const outcomes = await this.#post(JSON.stringify({ changes }));
    changes.forEach((change) => this.#inFlight.delete(nameOf(change)));
    outcomes?.forEach((outcome, position) => this.onOutcome(changes[position], outcome));
  }

  async #post(body) {
    const request = new AbortController();
    const { size } = new Blob([body]);
    const timeout = setTimeout(() => request.abort(), TIMEOUT + size / SLOWEST);
    const keepalive = size <= keepaliveLeft;
    if (keepalive) keepaliveLeft -= size;
    let status = 0;
    try {
      const response = await fetch(this.url, {
        method: "POST",
        headers: { "Content-Type": "application/json", ...pageHeaders() },
        body,
        redirect: "manual",
        keepalive,
        signal: request.signal,
      });
      status = response.status;
      // A 404 means that somebody else has signed in on this device.
      if (response.type === "opaqueredirect" || [403, 404].includes(response.status)) {
        this.trouble = "signed-out";
        return null;
      }
      const { outcomes } = await response.json(); // A wifi portal's page fails here, as it should.
      this.trouble = outcomes ? "" : "offline";
      return outcomes;
    } catch {
      this.trouble = "offline";
      return null;
    } finally {
      this.serverFailed = status >= 500;
      if (keepalive) keepaliveLeft += size;
      clearTimeout(timeout);
    }
  }
}
