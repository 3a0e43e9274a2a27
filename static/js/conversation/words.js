// Tapping a word. Each reply is one stop for Tab, and the arrow keys move within it.

import { Refusal, request } from "./requests.js";

const chat = document.getElementById("chat");
const card = document.getElementById("meaning");
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };
let chosen = null;

export function allowTabbing(reply) {
  reply.querySelector(".word")?.setAttribute("tabindex", "0");
}

export function closeMeaning() {
  if (card.contains(document.activeElement)) chosen?.focus();
  chosen?.classList.remove("chosen");
  chosen = null;
  card.hidden = true;
}

async function lookUp(word) {
  closeMeaning();
  chosen = word;
  word.classList.add("chosen");
  card.hidden = false;
  card.firstElementChild.textContent = chat.dataset.looking;
  const meaning = await request(chat.dataset.wordUrl, { word: word.textContent }).catch((error) =>
    error instanceof Refusal ? error.message : chat.dataset.noAnswer,
  );
  if (chosen !== word) return;
  card.firstElementChild.replaceChildren(meaning);
  // The card has made the dock taller, perhaps over the word itself.
  const hidden = word.getBoundingClientRect().bottom + 24 - card.parentElement.getBoundingClientRect().top;
  if (hidden > 0) window.scrollBy(0, hidden);
}

chat.addEventListener("click", ({ target }) => {
  if (target.matches(".word")) lookUp(target);
  if (target.matches("#meaning button")) closeMeaning();
});

chat.addEventListener("keydown", (event) => {
  const word = event.target;
  if (event.key === "Escape") closeMeaning();
  if (!word.matches(".word")) return;
  if (event.key === "Enter" || event.key === " ") {
    event.preventDefault();
    lookUp(word);
  }
  const words = [...word.parentElement.querySelectorAll(".word")];
  const next = words[words.indexOf(word) + STEPS[event.key]];
  if (next) {
    word.tabIndex = -1;
    next.tabIndex = 0;
    next.focus();
  }
});
