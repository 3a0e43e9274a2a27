// Marking one question. A key acts at once on the answer that is shown; marks are then sent one at a time,
// each with its answer's id, so a slow server can't put one on the wrong answer.
import { post } from "./post.js";

const root = document.getElementById("marking");
const part = (name) => root.querySelector(`[data-${name}]`);
const panel = root.querySelector("fieldset");
const { points: pointsBox, comment: commentBox } = panel.elements;
const lineButtons = [...panel.querySelectorAll("[data-line]")];
const LOAD_AHEAD = 8;

const cards = [];
const heldKeys = []; // pressed while the next answer was on its way
let [place, more, isLoading, loadFailed, isSending] = [0, null, false, false, false];

const linesIn = (text) => (text ? text.split(",").map(Number) : []);
const storedIn = ({ dataset: { seen, points, lines, comment } }) => ({ seen, points, comment, lines: linesIn(lines) });
const isWaiting = () => place === cards.length && more;
const parse = (html) => Object.assign(document.createElement("template"), { innerHTML: html }).content;

function adopt(fragment) {
  more = fragment.querySelector("[data-more]")?.href;
  for (const element of fragment.querySelectorAll(".answer-card")) {
    if (cards.some((card) => card.element.dataset.id === element.dataset.id)) continue;
    cards.push({ element, ...storedIn(element) });
    part("cards").append(element);
    window.htmx?.process(element);
  }
  window.typesetMaths?.();
}

async function loadMore() {
  if (!more || isLoading || loadFailed || cards.length - place > LOAD_AHEAD) return;
  isLoading = true;
  try {
    const reply = await fetch(more, { redirect: "error", signal: AbortSignal.timeout(30_000) });
    if (!reply.ok) throw new Error(reply.statusText);
    const wasWaiting = isWaiting();
    adopt(parse(await reply.text()));
    isLoading = false;
    if (wasWaiting) show(place);
  } catch {
    [isLoading, loadFailed, heldKeys.length] = [false, true, 0];
  }
  while (heldKeys.length && !isWaiting()) replay(heldKeys.shift());
  drawStatus();
}

function show(next) {
  commit();
  if (cards[place] && next !== place) cards[place].visit = null;
  place = Math.max(0, Math.min(next, cards.length));
  cards.forEach((card, at) => (card.element.hidden = at !== place));
  // A template's rubric has each student's own numbers.
  cards[place]?.element.querySelectorAll("[data-own-line]").forEach((line, at) => {
    lineButtons[at]?.querySelector(".wording").replaceChildren(...line.cloneNode(true).childNodes);
  });
  part("loading").hidden = !isWaiting();
  part("end").hidden = place < cards.length || Boolean(more);
  (cards[place]?.element ?? part("end")).focus({ preventScroll: true });
  if (root.getBoundingClientRect().top < 0) root.scrollIntoView();
  drawMark();
  loadMore();
}

function drawMark() {
  const card = cards[place];
  panel.disabled = !card;
  [pointsBox.value, commentBox.value] = [card?.points ?? "", card?.comment ?? ""];
  lineButtons.forEach((button, at) => (button.ariaPressed = Boolean(card?.lines.includes(at))));
  drawStatus();
}

function drawStatus() {
  const failed = cards.filter((card) => card.error);
  const items = failed.map((card) => {
    const link = Object.assign(document.createElement("a"), { href: "#marking" });
    link.textContent = `${card.element.querySelector("h3").textContent.trim()} (${card.points || "–"})`;
    link.onclick = (event) => (event.preventDefault(), show(cards.indexOf(card)));
    return [link, ` · ${root.dataset.notSaved} · ${card.error}`];
  });
  if (loadFailed) items.push([root.dataset.offline]);
  const list = part("failures").querySelector("ul");
  if (list.textContent !== items.flat().map((each) => each.textContent ?? each).join("")) {
    list.replaceChildren();
    for (const item of items) list.appendChild(document.createElement("li")).append(...item);
  }
  part("failures").hidden = !items.length;
  part("clash").hidden = !cards[place]?.clashes;
  const [text, tone] = failed.length ? ["notSaved", "error"] : isSending ? ["saving", "info"] : ["saved", "success"];
  Object.assign(part("status"), { textContent: root.dataset[text], className: `badge ${tone}` });
}

// What is typed in the boxes becomes the mark when the teacher leaves them.
function commit() {
  const card = cards[place];
  if (!card?.isTyped) return;
  card.isTyped = false;
  const [points, comment] = [pointsBox.value.trim(), commentBox.value.trim()];
  if (points !== card.points) change({ points, lines: [], comment });
  else if (comment !== card.comment) change({ comment });
}

function change(values) {
  const card = cards[place];
  if (!card) return;
  Object.assign(card, values, { isUnsent: true, visit: card.visit ?? {} });
  card.changedIn = card.visit;
  card.element.querySelector("[data-earlier]")?.toggleAttribute("hidden", !card.clashes);
  part("status").hidden = false;
  offer(card.comment);
  send();
  drawMark();
}

function offer(comment) {
  const offered = part("comments");
  if (!comment || [...offered.children].some((button) => button.textContent === comment)) return;
  offered.prepend(Object.assign(document.createElement("button"), { type: "button", className: "button small", textContent: comment }));
}

function giveLines(lines) {
  const sum = lines.reduce((total, at) => total + Number(lineButtons[at].dataset.points), 0);
  change({ lines, points: lines.length ? String(Number(sum.toFixed(4))) : "" });
}

function toggleLine(at) {
  const lines = cards[place]?.lines;
  if (lines && lineButtons[at]) giveLines(lines.includes(at) ? lines.filter((one) => one !== at) : [...lines, at]);
}

async function send() {
  if (isSending) return;
  isSending = true;
  for (let card; (card = cards.find((one) => one.isUnsent && !one.clashes)); ) {
    const { seen, points, comment, lines, changedIn, element } = card;
    const fields = { answer: element.dataset.id, seen, points, comment, rubric: root.dataset.rubric };
    const body = new URLSearchParams({ ...fields, amends: card.savedIn === changedIn });
    lines.forEach((line) => body.append("lines", line));
    card.isUnsent = false;
    const reply = await post(root.dataset.save, body, root.dataset.offline);
    card.error = reply.error;
    if (reply.card) showClash(card, parse(reply.card).querySelector(".answer-card"));
    if (!reply.error) {
      Object.assign(card, { seen: reply.seen, savedIn: changedIn });
      Object.assign(root.querySelector("progress"), { max: reply.total, value: reply.done });
      part("count").textContent = `${reply.done} / ${reply.total}`;
    }
    drawStatus();
  }
  isSending = false;
  drawStatus();
}

// Nothing more is sent for this answer until the teacher has seen what it is now, and has chosen.
function showClash(card, element) {
  element.hidden = card.element.hidden;
  card.element.replaceWith(element);
  Object.assign(card, { element, seen: element.dataset.seen, clashes: true, savedIn: null });
  window.htmx?.process(element);
  window.typesetMaths?.();
}

function edit(box) {
  box.focus();
  box.select();
}

const actions = {
  next: () => show(place + 1),
  back: () => show(place - 1),
  full: () => (lineButtons.length ? giveLines([...lineButtons.keys()]) : change({ points: root.dataset.full, lines: [] })),
  none: () => change({ points: "0", lines: [] }),
  points: () => edit(pointsBox),
  comment: () => edit(commentBox),
  accept() {
    const { points, lines } = cards[place]?.element.querySelector("[data-accept]")?.dataset ?? {};
    if (points) change({ points, lines: linesIn(lines) });
  },
  mine() {
    cards[place].clashes = false;
    change({});
  },
  theirs() {
    const card = cards[place];
    Object.assign(card, storedIn(card.element), { clashes: false, isUnsent: false, error: null });
    drawMark();
  },
  retry() {
    for (const card of cards) card.isUnsent ||= Boolean(card.error);
    loadFailed = false;
    loadMore();
    send();
  },
};
const KEYS = {
  enter: "next", arrowright: "next", j: "next", arrowleft: "back", k: "back",
  f: "full", n: "none", 0: "none", p: "points", c: "comment", a: "accept",
};
const activeBox = () => [pointsBox, commentBox].find((box) => box === document.activeElement);

// Says whether it used the key. Without a rubric, a digit starts the points, and is left to be typed there.
function press(key) {
  if (activeBox()) {
    if (key === "Enter" || key === "Escape") show(key === "Enter" ? place + 1 : place);
    else if (activeBox() === pointsBox && /^([cfjkn]|Arrow(Left|Right))$/.test(key) && pointsBox.dataset.byDigit) {
      show(place);
      return press(key);
    } else return false;
  } else if (/^[\d.]$/.test(key) && !lineButtons.length) {
    edit(pointsBox);
    pointsBox.dataset.byDigit = "yes";
    return false;
  } else if (/^[1-9]$/.test(key)) toggleLine(key - 1);
  else if (Object.hasOwn(KEYS, key.toLowerCase())) actions[KEYS[key.toLowerCase()]]();
  else return false;
  return true;
}

function replay(key) {
  const box = !press(key) && activeBox();
  if (!box) return;
  if (key === "Backspace") box.value = box.value.slice(0, -1);
  else if (key.length === 1) box.setRangeText(key, box.selectionStart, box.selectionEnd, "end");
  cards[place].isTyped = true;
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || key === "Tab") return;
  if (!activeBox() && target.closest("input, select, textarea")) return;
  if (key === "Enter" && target.closest("a, button, summary")) return;
  if (event.repeat && (key === "Enter" || !activeBox())) return key === "Enter" && event.preventDefault();
  if (isWaiting() && !loadFailed) heldKeys.push(key);
  else if (!press(key)) return;
  event.preventDefault();
});

root.addEventListener("click", (event) => {
  const button = event.target.closest("button[type=button]");
  if (!button) return;
  commit();
  if (event.detail) cards[place]?.element.focus({ preventScroll: true }); // so that Enter moves on
  if (event.detail === 2 && button.dataset.line) return; // a double click would take the line back
  if (button.dataset.do) actions[button.dataset.do]();
  else if (button.dataset.line) toggleLine(Number(button.dataset.line));
  else if ("accept" in button.dataset) actions.accept();
  else if (part("comments").contains(button)) change({ comment: button.textContent });
});

panel.addEventListener("input", () => (cards[place].isTyped = true));
panel.addEventListener("focusout", () => {
  delete pointsBox.dataset.byDigit;
  if (document.hasFocus()) commit();
});
window.addEventListener("online", actions.retry);
window.addEventListener("beforeunload", (event) => {
  commit();
  if (isSending || cards.some((card) => card.error)) event.preventDefault();
});

adopt(part("cards"));
show(0);
