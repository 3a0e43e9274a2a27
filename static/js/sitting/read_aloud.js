// For a student who has questions read aloud: a button on each question and passage.
import { hush, say } from "../voice/speaking.js";
import { spokenMaths } from "../voice/maths.js";

const labels = document.querySelector("#read-aloud").dataset;
const GAP = { en: " blank ", zh: "，空，" };

function spoken(node, language) {
  if (node.nodeType === Node.TEXT_NODE) return node.data.replace(/_{3,}/g, GAP[language]);
  if (node.nodeType !== Node.ELEMENT_NODE) return "";
  if (node.matches(".gap")) return GAP[language] + node.textContent;
  if (node.matches("img")) return ` ${node.alt}\n`;
  if (node.matches(".maths") && node.querySelector("math")) return ` ${spokenMaths(node.querySelector("math"), language)} `;
  const inside = [...node.childNodes].map((child) => spoken(child, language)).join("");
  return node.matches("p, li, td, th, br") ? `${inside}\n` : inside;
}

function read(card, button) {
  const parts = [...card.querySelectorAll(".text, .letter")].filter((part) => !part.parentElement.closest(".text"));
  const language = /\p{Script=Han}/u.test(parts.map((part) => part.textContent).join("")) ? "zh" : "en";
  const lines = parts.flatMap((part) => spoken(part, language).split(/\n|(?<=[。！？])|(?<=[.!?])\s/));
  const done = () => (button.textContent = labels.start);
  if (say(lines.filter((line) => line.trim()), language, done)) button.textContent = labels.stop;
  else button.nextElementSibling.textContent = labels.noVoice;
}

function offer() {
  for (const card of document.querySelectorAll(".question, .passage, .section-head:has(.text), .instructions")) {
    if (card.querySelector(".read-aloud")) continue;
    const button = Object.assign(document.createElement("button"), { type: "button", className: "button small", textContent: labels.start });
    const note = Object.assign(document.createElement("span"), { role: "status", className: "small" });
    button.addEventListener("click", () => {
      const wasReading = button.textContent === labels.stop;
      hush();
      for (const other of document.querySelectorAll(".read-aloud button")) other.textContent = labels.start;
      note.textContent = "";
      if (!wasReading) read(card, button);
    });
    const row = Object.assign(document.createElement("p"), { className: "read-aloud row" });
    row.append(button, note);
    (card.querySelector(".text") ?? card.lastElementChild).before(row);
  }
}

window.speechSynthesis?.getVoices(); // starts loading them
document.addEventListener("htmx:afterSettle", offer);
window.addEventListener("pagehide", hush);
offer();
