// Photos of working. They are sent one at a time, and one that isn't sent yet lasts only as long as the page.
// A photo is "sending", "saved", "failed" (it is tried again) or "refused" (it stays until it is removed).

import { pageHeaders } from "./sender.js";

const TIMEOUT = 30_000;
const SLOWEST = 20; // bytes a millisecond

const template = document.getElementById("photo");
const words = template?.dataset;

// The status and the reply, or nothing if Examgen wasn't reached or the student is signed out.
async function post(url, body, size = 0) {
  try {
    const signal = AbortSignal.timeout?.(Math.ceil(TIMEOUT + size / SLOWEST));
    const response = await fetch(url, { method: "POST", headers: pageHeaders(), body, redirect: "error", signal });
    return { status: response.status, ...(response.status === 413 ? { detail: words.tooLarge } : await response.json()) };
  } catch {
    return {};
  }
}

export class Photos {
  areTaken = Boolean(template);
  #all = new Set();
  #sending = Promise.resolve();
  #changedAt = 0; // by the server's clock: an older list of its photos is out of date

  constructor(questions, onChange) {
    Object.assign(this, { questions, onChange });
    for (const question of template ? questions.values() : []) {
      const [button, input] = question.section.querySelectorAll("[data-photos] > :is(button, input)");
      if (!button) continue;
      button.disabled = false;
      button.addEventListener("click", () => input.click());
      input.addEventListener("change", () => {
        for (const file of input.files) {
          const fits = file.size <= words.maxBytes;
          this.#show(this.#add(question, file), fits ? "sending" : "refused", fits ? "" : words.tooLarge);
        }
        input.value = "";
        this.send();
      });
    }
  }

  #in(...states) {
    return [...this.#all].filter((photo) => states.includes(photo.state));
  }

  get unsent() {
    return this.#in("sending", "failed");
  }

  get hasFailed() {
    return this.#in("failed").length > 0;
  }

  get cameTooLate() {
    return this.#in("refused").some((photo) => photo.isLate);
  }

  // A button of the first photo that the student must see to before handing in.
  get inTrouble() {
    return this.#in("failed", "refused")[0]?.row.querySelector("button:not([hidden])");
  }

  // Resolves once each unsent photo has been tried.
  send() {
    this.#sending = this.#sending.then(async () => {
      for (const photo of this.unsent) if (this.#all.has(photo)) await this.#upload(photo);
    });
    return this.#sending;
  }

  // Shows what the server holds, which another device may have changed.
  follow({ now, photos = [] }) {
    if (this.hasFailed && !this.#in("sending").length) this.send();
    if (now <= this.#changedAt) return;
    const stored = new Map(photos.flatMap(([question, own]) => own.map(([id, url]) => [id, { question, url }])));
    for (const photo of this.#in("saved")) if (!stored.delete(photo.id)) this.#drop(photo);
    for (const [id, { question, url }] of stored) this.#showSaved(this.#add(this.questions.get(question)), id, url);
  }

  #add(question, file) {
    const photo = { question, file, row: template.content.firstElementChild.cloneNode(true) };
    photo.row.querySelector("[data-retry]").addEventListener("click", () => this.send());
    photo.row.querySelector("[data-remove]").addEventListener("click", () => this.#remove(photo));
    question.section.querySelector("[data-photos] ul").append(photo.row);
    this.#all.add(photo);
    return photo;
  }

  async #upload(photo) {
    this.#show(photo, "sending");
    const body = new FormData();
    body.append("question", photo.question.id);
    body.append("photo", photo.file);
    const { status, id, url, now, detail } = await post(words.addUrl, body, photo.file.size);
    photo.isLate = status === 409;
    if (!id) return [400, 409, 413].includes(status) ? this.#show(photo, "refused", detail) : this.#show(photo, "failed");
    this.#changedAt = now;
    for (const twin of this.#in("saved")) if (twin.id === id) this.#drop(twin);
    this.#showSaved(photo, id, url);
  }

  async #remove(photo) {
    if (photo.id) {
      if (!confirm(words.confirmRemoval)) return;
      const { now, detail } = await post(words.removeUrl.replace(/[0-]{36}/, photo.id));
      if (!now) return this.#show(photo, "saved", detail ?? words.notRemoved);
      this.#changedAt = now;
    }
    photo.question.section.querySelector("[data-add]").focus();
    this.#drop(photo);
  }

  #drop(photo) {
    this.#all.delete(photo);
    photo.row.remove();
    photo.question.draw();
    this.onChange();
  }

  #showSaved(photo, id, url) {
    Object.assign(photo, { id, file: undefined });
    Object.assign(photo.row.querySelector("a"), { href: url, hidden: false }).firstElementChild.src = url;
    this.#show(photo, "saved");
  }

  #show(photo, state, news) {
    const { row } = photo;
    photo.state = row.className = state;
    row.querySelector("[data-name]").textContent = photo.file && !news?.includes(photo.file.name) ? `${photo.file.name}:` : "";
    row.querySelector("[data-news]").textContent = news || words[state];
    row.querySelector("[data-retry]").hidden = state !== "failed";
    row.querySelector("[data-remove]").hidden = state === "sending";
    photo.question.draw();
    this.onChange();
  }
}
