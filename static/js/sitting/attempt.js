// The exam page: every change goes to the outbox at once, and from there to the server.
// Without this script the page is a plain form.

import { Clock } from "./clock.js";
import { Outbox, fieldOf, forgetAbandoned } from "./outbox.js";
import { Photos } from "./photos.js";
import { Question } from "./question.js";
import { Sender, csrfToken, pageHeaders } from "./sender.js";

const TYPING_DELAY = 400;
const LONGEST_DELAY = 3000; // for a long text, which is sent whole each time
const LONG_TEXT = 200; // The clock's reply leaves out a longer one that this page has.
const MOST_HELD = 30; // which keeps the header short
const COMPOSING_DELAY = 4000;
const LAST_MOMENTS = 10_000;
const LAST_CHANCE = 3000;

const form = document.getElementById("sitting");
const clockLine = document.getElementById("clock");
const fields = document.getElementById("answers");
const saveState = document.getElementById("save-state");
const questions = new Map([...form.querySelectorAll("[data-question]")].map((section) => [section.dataset.question, new Question(section)]));
const limits = JSON.parse(form.dataset.limits);
const outbox = new Outbox(form.dataset.outbox);
const sender = new Sender(form.dataset.saveUrl, outbox, { onOutcome, onSettled: draw });
const clock = new Clock(document.getElementById("countdown"), document.getElementById("time-news"), onTick);
const photos = new Photos(questions, draw);
const writer = crypto.getRandomValues(new Uint32Array(1))[0].toString(36); // names this load of the page
const held = new Map(); // the revisions of long texts that the server has sent
const revisions = new Map(); // of what each field now shows
let composing = null; // {question, part, timer}, while an input method is in the middle of a word; no timer once recorded
let handInFailed = false;
let ended = false; // as the server says
let lastRecorded = -1; // the revision of this page's own last change
let leaving = false;
let lastRefresh = 0;

const questionAt = (element) => questions.get(element.closest("[data-question]")?.dataset.question);

const includesAll = (includes, others) => Object.entries(others).every(([name, revision]) => includes[name] >= revision);

function record(question, kind, part, delay = 0) {
  const change = { kind, question: question.id, value: question.read(kind), part };
  if (kind === "answer") {
    // Checked here too, so that it doesn't take the place of an earlier answer that is still unsent.
    const [longest, tooLong] = limits[question.type];
    const isTooLong = (text) => [...text].length > longest;
    question.refuse(change.value.some(isTooLong) ? tooLong : "");
    change.value = change.value.map((text, place) => ((part ?? place) === place ? text : ""));
    if (change.value.some(isTooLong)) return draw();
  }
  // By the server's clock, so the student's latest change wins whichever device sends first.
  change.revision = Math.max(clock.now(), (revisions.get(fieldOf(change)) ?? 0) + 1);
  revisions.set(fieldOf(change), change.revision);
  lastRecorded = Math.max(lastRecorded, change.revision);
  if (kind === "answer" && question.includes) {
    question.includes = { ...question.includes, [writer]: change.revision };
    Object.assign(change, { writer, includes: question.includes });
    if (delay) delay = Math.min(delay + change.value[0].length / 4, LONGEST_DELAY);
  }
  outbox.put(change);
  question.draw();
  if (delay && clock.left() > LAST_MOMENTS) sender.sendSoon(delay);
  else sender.send();
  draw();
}

// Shows a change that came from the server, another tab or an earlier visit.
function adopt(change) {
  const question = questions.get(change.question);
  if (!question || composing?.question === question) return;
  if (change.includes) {
    // Only a text that holds all that was typed here. Otherwise the server will merge the two.
    if (question.isRefused || !includesAll(change.includes, question.includes)) return;
    if (includesAll(question.includes, change.includes) && !(change.revision > revisions.get(fieldOf(change)))) return;
    question.includes = change.includes;
  } else if (change.revision <= revisions.get(fieldOf(change))) return;
  revisions.set(fieldOf(change), change.revision);
  question.write(change.kind, change.value, change.part);
}

// What the server holds, with a change for each part that is saved on its own.
function savedIn(state) {
  return state.saved.flatMap((change) => {
    if (change.kind === "flag") return [change];
    const question = questions.get(change.question);
    if (question.includes) return [{ ...change, includes: change.partRevisions ?? { "": change.revision } }];
    return question.parts.map((part) => ({ ...change, part, revision: change.partRevisions?.[part] ?? change.revision }));
  });
}

function onOutcome(change, { code, detail }) {
  outbox.settle(change);
  const question = questions.get(change.question);
  if (code === "too_long_together") {
    if (change.writer !== writer) {
      question.write("answer", change.value); // an earlier visit's, which is nowhere else
      question.includes = change.includes;
    }
    return question.refuse(detail);
  }
  if (code === "merged") {
    question.mergedNotice.hidden = false;
    return refresh();
  }
  if (code === "attempt_closed") return refresh(); // The server keeps it as a late answer.
  if (revisions.get(fieldOf(change)) !== change.revision) return;
  if (code === "refused") question.refuse(detail);
  if (code === "older_revision") {
    if (!change.includes) revisions.delete(fieldOf(change));
    refresh();
  }
}

function refresh() {
  lastRefresh = performance.now();
  window.htmx?.trigger(clockLine, "refresh");
}

const readState = () => JSON.parse(clockLine.querySelector("[data-state]").dataset.state);

function follow(state) {
  const saved = savedIn(state);
  saved.forEach((change) => outbox.settle(change));
  [...saved, ...outbox.list()].forEach(adopt);
  for (const { question, includes, value, revision } of saved) {
    if (includes && value[0]?.length > LONG_TEXT && includesAll(questions.get(question).includes, includes)) held.set(question, revision);
  }
  photos.follow(state);
  ended = !state.open;
  lock();
  if (ended) return leave();
  if (sender.trouble) sender.send({ again: true });
  else sender.send();
  draw();
}

// At zero by this page's own clock, since the server may be out of reach. More time opens the fields again.
function lock() {
  const isOver = ended || clock.left() <= 0;
  if (fields.disabled === isOver) return;
  recordComposition();
  composing = null;
  fields.disabled = isOver;
  sender.send();
  draw();
}

async function leave() {
  await sender.send({ again: true });
  await photos.send();
  if (outbox.list().length || photos.unsent.length || photos.cameTooLate || leaving || !ended) return;
  leaving = true;
  // Only the device in use can say that nothing more is coming. An idle one would cut off another's answers.
  // Photos often come from a second device, so a paper that takes them keeps its minute.
  if (!photos.areTaken && lastRecorded >= Math.max(0, ...revisions.values())) {
    const request = { method: "POST", headers: pageHeaders(), signal: AbortSignal.timeout?.(LAST_CHANCE) };
    await fetch(form.dataset.allSentUrl, request).catch(() => {}); // Without it, the result waits a minute.
  }
  location.replace(form.dataset.resultUrl);
}

function onTick(left) {
  if (left < LAST_CHANCE) recordComposition();
  lock();
  if ((ended || left < LAST_MOMENTS) && performance.now() - lastRefresh > 2000) refresh();
}

// Android keyboards compose every word, and may never end the last one, so a pause counts as an end.
function recordComposition() {
  if (!composing?.timer) return;
  clearTimeout(composing.timer);
  composing.timer = null;
  record(composing.question, "answer", composing.part);
}

function draw() {
  const all = [...questions.values()];
  const waiting = outbox.list().length > 0;
  if (!sender.trouble) handInFailed = false;
  let state = revisions.size ? "saved" : "fresh";
  if (waiting || composing?.timer || photos.unsent.length) state = "saving";
  if (all.some((question) => question.isRefused) || (waiting && sender.trouble) || photos.inTrouble) state = "unsaved";
  if (saveState.className !== state) {
    saveState.setAttribute("aria-busy", state === "saving"); // Only the outcome is read aloud.
    saveState.className = state;
    saveState.textContent = saveState.dataset[state];
  }

  let trouble = sender.trouble;
  if (trouble === "offline") trouble = handInFailed ? "hand-in" : outbox.unkept.size ? "unkept" : waiting ? trouble : "";
  if (trouble && sender.serverFailed) trouble = "server";
  if (fields.disabled && trouble !== "signed-out") trouble = waiting && sender.trouble ? "time-up" : "";
  if (!trouble && photos.inTrouble) trouble = photos.cameTooLate ? "photo-late" : photos.hasFailed ? "photo-failed" : "photo-refused";
  document.getElementById("countdown").classList.toggle("visually-hidden", trouble === "time-up");
  for (const line of form.querySelectorAll("[data-trouble]")) line.hidden = line.dataset.trouble !== trouble;
  document.getElementById("answered").textContent = all.filter((question) => question.isAnswered).length;
}

async function handIn(button) {
  await photos.send();
  await sender.send({ again: true });
  handInFailed = Boolean(sender.trouble);
  draw();
  const refused = [...questions.values()].find((question) => question.isRefused);
  if (refused) return refused.focus();
  if (photos.inTrouble) return photos.inTrouble.focus();
  if (sender.trouble || outbox.list().length || photos.unsent.length || leaving) return;
  form.elements.csrfmiddlewaretoken.value = csrfToken();
  form.append(Object.assign(document.createElement("input"), { type: "hidden", name: button.name }));
  form.submit();
}

function onInput(event) {
  if (event.target.type === "file") return;
  const question = questionAt(event.target);
  if (event.target === question.flag) return record(question, "flag");
  clearTimeout(composing?.timer);
  const part = question.partAt(event.target);
  composing = event.isComposing ? { question, part, timer: setTimeout(recordComposition, COMPOSING_DELAY) } : null;
  if (composing) draw();
  else record(question, "answer", part, event.target.matches("[type=text], textarea") ? TYPING_DELAY : 0);
}

function sendEverything() {
  recordComposition();
  sender.send();
}

form.addEventListener("input", onInput);
form.addEventListener("compositionend", onInput);
form.addEventListener("focusout", sendEverything);
form.addEventListener("click", (event) => {
  if (!event.target.matches("[data-clear]")) return;
  const question = questionAt(event.target);
  question.write("answer", []);
  question.focus();
  record(question, "answer");
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  recordComposition();
  if (event.submitter?.name === "hand_in") handIn(event.submitter);
  else sender.send();
});

clockLine.addEventListener("htmx:configRequest", ({ detail }) => {
  if (held.size) detail.headers["X-Held"] = String(new URLSearchParams([...held].slice(0, MOST_HELD)));
});
clockLine.addEventListener("htmx:beforeOnLoad", (event) => {
  // HTMX would reload into the sign-in page in the middle of a word.
  const { xhr } = event.detail;
  if (!xhr.getResponseHeader("HX-Refresh") && xhr.status === 200 && xhr.responseText.includes("data-state")) return;
  event.preventDefault();
  sender.send({ again: true }); // which finds out what is wrong, and says so
});
clockLine.addEventListener("htmx:afterSwap", () => {
  const state = readState();
  clock.set(state);
  follow(state);
});

outbox.watch((change) => {
  if (change) adopt(change);
  sender.sendSoon(2000); // in case that tab is closed before it sends
  draw();
});
window.addEventListener("online", () => {
  sender.send({ again: true });
  refresh();
});
window.addEventListener("pagehide", sendEverything);
document.addEventListener("visibilitychange", () => (document.hidden ? sendEverything() : refresh()));
window.addEventListener("beforeunload", (event) => {
  sendEverything();
  const isOnlyHere = photos.unsent.length || [...questions.values()].some((question) => question.includes && question.isRefused);
  if (!leaving && (isOnlyHere || outbox.unkept.size || (sender.trouble === "offline" && outbox.list().length))) event.preventDefault();
});

function begin() {
  const state = readState();
  const [navigation] = performance.getEntriesByType("navigation");
  clock.set(state, performance.now() - (navigation?.responseStart ?? 0));
  forgetAbandoned(state.now);
  for (const change of savedIn(state)) {
    const question = questions.get(change.question);
    revisions.set(fieldOf(change), change.revision);
    if (!change.includes) continue;
    // The box and the state are read a moment apart, so a save can come between them.
    if (question.inputs[0].defaultValue === (change.value[0] ?? "")) question.includes = change.includes;
  }
  for (const question of questions.values()) {
    question.parts.filter((part) => question.wasTouched("answer", part)).forEach((part) => record(question, "answer", part));
    if (question.wasTouched("flag")) record(question, "flag");
    question.draw();
  }
  form.querySelectorAll("[data-plain-form]").forEach((input) => input.remove());
  document.getElementById("save").hidden = true;
  saveState.hidden = false;
  follow(state);
}

begin();
