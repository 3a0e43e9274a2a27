// Changes that the server hasn't acknowledged yet. They outlive the page, and all tabs share them.
// A change is {kind: "answer" | "flag", question, value, revision}. With `part`, it is of that place in `value` only.
// A text that is merged has its `writer`, and `includes`: the last revision from each writer that it was made from.

const ROOT = "examgen:unsent:";
const KEPT_FOR = 30 * 24 * 3600 * 1000;

export const fieldOf = (change) => `${change.kind}${change.part ?? ""}:${change.question}`;

// Each writer has its own, so that a stale tab can't take the place of another tab's unsent text.
export const slotOf = (change) => (change.writer ? `${change.writer}-` : "") + fieldOf(change);

// Changes kept from before an upgrade name their part `blank`.
function parse(text) {
  try {
    const change = JSON.parse(text);
    return Number.isInteger(change?.revision) ? { part: change.blank, ...change } : null;
  } catch {
    return null;
  }
}

function storedKeys(prefix) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return []; // Storage is switched off.
  }
}

export class Outbox {
  // `owner` names the student and the attempt, so nobody sends a classmate's answers from a shared device.
  // Each change has a key of its own, so two tabs can't write over each other's list.
  constructor(owner) {
    this.prefix = `${ROOT}${owner}:`;
    this.unkept = new Map(); // What storage wouldn't take lasts only as long as the page.
  }

  put(change) {
    try {
      localStorage.setItem(this.prefix + slotOf(change), JSON.stringify(change));
      this.unkept.delete(slotOf(change));
    } catch {
      this.unkept.set(slotOf(change), change);
    }
  }

  list() {
    const stored = storedKeys(this.prefix).map((key) => parse(localStorage.getItem(key)));
    return [...stored.filter(Boolean), ...this.unkept.values()];
  }

  // The server has this change or a newer one. Anything typed since then stays.
  settle(change) {
    const slot = slotOf(change);
    if (this.unkept.get(slot)?.revision <= change.revision) this.unkept.delete(slot);
    try {
      if (parse(localStorage.getItem(this.prefix + slot))?.revision <= change.revision) localStorage.removeItem(this.prefix + slot);
    } catch {
      // Storage is switched off.
    }
  }

  // Calls back when another tab adds a change (with it) or settles one (with null).
  watch(callback) {
    window.addEventListener("storage", (event) => {
      if (event.key?.startsWith(this.prefix)) callback(parse(event.newValue));
    });
  }
}

export function attemptsWithUnsent(student) {
  const prefix = `${ROOT}${student}:`;
  return [...new Set(storedKeys(prefix).map((key) => key.slice(prefix.length).split(":")[0]))];
}

// A revision is the server's time, so it tells the age too.
export function forgetAbandoned(now) {
  for (const key of storedKeys(ROOT)) {
    if (!(parse(localStorage.getItem(key))?.revision > now - KEPT_FOR)) localStorage.removeItem(key);
  }
}
