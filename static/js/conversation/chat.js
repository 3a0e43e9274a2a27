// The chat. The server renders its state; this sends, asks for news while any is due, and swaps what changed.

import { Refusal, request } from "./requests.js";
import { allowTabbing, closeMeaning } from "./words.js";

const WHILE_ANSWERING = 300;
const WHILE_REVIEWING = 1500;
const byId = (id) => document.getElementById(id);
const [chat, log, form, box, problem] = ["chat", "log", "say", "text", "problem"].map(byId);

// What the server last sent for each part. Comparing with the page itself would undo what scripts have added.
const sources = new Map();
let sent = null; // the message that hasn't become a turn yet
let returned = null; // one that went back in the box, but may have got through after all
let sending = false;
let asked = 0;
let timer;

const isAnswering = () => sending || "answering" in log.dataset;
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
const toEnd = () => window.scrollTo(0, document.documentElement.scrollHeight);

function fresh(part) {
  if (sources.get(part.id) === part.outerHTML && byId(part.id)) return byId(part.id);
  sources.set(part.id, part.outerHTML);
  if ("announce" in part.dataset) {
    byId("announcer").append(Object.assign(document.createElement("p"), { textContent: part.textContent }));
  }
  allowTabbing(part);
  byId(part.id)?.replaceWith(part);
  return part;
}

function show(state) {
  const atEnd = window.innerHeight + window.scrollY > document.documentElement.scrollHeight - 120;
  const newLog = state.getElementById("log");
  const items = [...newLog.children].map(fresh);
  for (const old of [...log.children]) if (!items.includes(old)) old.remove();
  items.forEach((item, at) => log.children[at] === item || log.insertBefore(item, log.children[at] ?? null));
  for (const name of ["turns", "answering", "reviewing", "ended"]) {
    if (name in newLog.dataset) log.dataset[name] = newLog.dataset[name];
    else delete log.dataset[name];
  }
  state.querySelectorAll("[data-part]").forEach(fresh);
  settle();
  if (atEnd) toEnd();
}

function settle() {
  if (returned && log.dataset.turns !== returned.turns) {
    if (box.value === returned.text) box.value = problem.textContent = "";
    form.elements.key.value = newKey();
    returned = null;
  }
  if (sent && !isAnswering()) {
    if (log.dataset.turns === sent.turns) giveBack(chat.dataset.noAnswer);
    sent = null;
  }
  if ("ended" in log.dataset && form && !form.hidden) {
    for (const part of chat.querySelectorAll("[data-while-open]")) part.hidden = true;
    byId("task").querySelector("a").focus();
  } else if (form) {
    form.querySelector(".primary").ariaDisabled = isAnswering();
    byId("more-help").ariaDisabled = isAnswering() || "noMoreHelp" in byId("task").dataset;
  }
  clearTimeout(timer);
  if ("answering" in log.dataset) timer = setTimeout(poll, WHILE_ANSWERING);
  else if ("reviewing" in log.dataset) timer = setTimeout(poll, WHILE_REVIEWING);
}

async function poll() {
  const mine = ++asked;
  const state = await request(location.pathname).catch(() => null);
  if (mine !== asked || sending) return; // something newer is on its way
  if (state) return show(state);
  settle();
  clearTimeout(timer);
  timer = setTimeout(poll, WHILE_REVIEWING);
}

function giveBack(message) {
  box.value = box.value.trim() ? `${sent.text} ${box.value}` : sent.text;
  form.elements.key.value = sent.key;
  problem.textContent = message;
  returned = sent;
}

async function post(target, fields, failure) {
  problem.textContent = "";
  sending = true;
  asked += 1;
  settle();
  const state = await request(target.action, fields).catch((error) => {
    failure(error instanceof Refusal ? error.message : chat.dataset.offline);
  });
  sending = false;
  if (state) show(state);
  else await poll(); // the conversation may have moved on, in another tab or despite the failure
}

const complain = (message) => (problem.textContent = message);

function listen() {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isAnswering()) return;
    const fields = new FormData(form);
    sent = { text: box.value, key: fields.get("key"), turns: log.dataset.turns };
    returned = null;
    box.value = "";
    form.elements.key.value = newKey();
    closeMeaning();
    await post(form, fields, (message) => {
      giveBack(message);
      sent = null;
    });
    toEnd();
  });
  // The key stands for these words: sent again unchanged, they make no second turn.
  box.addEventListener("input", () => (form.elements.key.value = newKey()));
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    form.requestSubmit();
  });
  byId("help").addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isAnswering()) return;
    closeMeaning();
    await post(event.target, { step: byId("task").dataset.step }, complain);
    toEnd();
  });
  byId("tutoring").addEventListener("change", async ({ currentTarget }) => {
    await request(currentTarget.action, new FormData(currentTarget)).then(poll, (error) =>
      complain(error instanceof Refusal ? error.message : chat.dataset.noAnswer),
    );
  });
  chat.addEventListener("click", ({ target }) => {
    if (!target.matches("[data-use]")) return;
    box.value = target.textContent.replace("…", "");
    form.elements.key.value = newKey();
    box.focus();
  });
}

for (const part of [...log.children, ...chat.querySelectorAll("[data-part]")]) {
  sources.set(part.id, part.outerHTML);
  allowTabbing(part);
}
if (form) {
  listen();
  if (byId("sending")) sent = { text: byId("sending").textContent, key: newKey(), turns: log.dataset.turns };
  toEnd();
  // On a phone, the keyboard would cover the tutor's line before it is read.
  if (!matchMedia("(pointer: coarse)").matches) box.focus({ preventScroll: true });
}
settle();
