// <maths-keys>: keys that type into the plain text boxes beside it, and a line that shows how each box is read.
// The keys are the same for every question, so they hint at no answer.

const KEYS = [
  "+", "−", "×", "÷", ["a/b", "/"], "=",
  ["x²", "²"], ["xⁿ", "^"], ["√", "√(", ")"], ["∛", "∛(", ")"], "π", ["|x|", "|", "|"],
  "<", ">", "≤", "≥", "≠", "±",
  "(", ")", "[", "]", "∞", "∪",
  "{", "}", ",", ":", "°", "%",
]; // A key types its label, or is [label, what goes before the caret, what goes after it].
const GEOMETRY = ["∠", "△", "⊥", "∥", "≌", "∽", "∵", "∴", "≈", "∈", "∩", "→"]; // for proofs
const BOXES = 'input[type="text"], textarea';
const PAUSE = 500;
const PATIENCE = 4000;

const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

function type(box, before, after = "") {
  box.focus();
  const { selectionStart: start, selectionEnd: end } = box;
  const inside = after ? box.value.slice(start, end) : "";
  const text = before + inside + after;
  // execCommand keeps Undo working, and sends the input event itself.
  if (!document.execCommand("insertText", false, text)) {
    box.setRangeText(text, start, end, "end");
    box.dispatchEvent(new InputEvent("input", { bubbles: true }));
  }
  if (after && !inside) box.setSelectionRange(box.selectionEnd - after.length, box.selectionEnd - after.length);
}

class MathsKeys extends HTMLElement {
  previews = new Map(); // for each box: {line, text, timer}

  connectedCallback() {
    if (this.toggle) return;
    const around = this.parentElement;
    this.box = around.querySelector(BOXES);
    this.toggle = this.querySelector("button");
    this.toggle.hidden = false;
    this.toggle.addEventListener("click", () => this.showKeys(this.toggle.getAttribute("aria-expanded") !== "true"));
    // The box keeps the focus, so a phone's own keyboard stays open.
    this.addEventListener("mousedown", (event) => event.target.closest("button") && event.preventDefault());
    around.addEventListener("focusin", ({ target }) => {
      if (!target.matches(BOXES)) return;
      this.box = target;
      this.loadStyles();
      this.previewSoon(target);
    });
    around.addEventListener("input", ({ target }) => this.previewSoon(target));
  }

  loadStyles() {
    const href = this.dataset.styles;
    if (!document.querySelector(`link[href="${href}"]`)) document.head.append(make("link", { rel: "stylesheet", href }));
  }

  showKeys(isOpen) {
    this.loadStyles();
    this.previewSoon(this.box);
    this.keys ??= this.appendChild(this.makeKeys());
    this.keys.hidden = !isOpen;
    this.toggle.setAttribute("aria-expanded", isOpen);
  }

  // One stop for Tab; the arrows move among the keys.
  makeKeys() {
    const keys = make("div", { className: "maths-keys" });
    keys.setAttribute("role", "toolbar");
    keys.setAttribute("aria-label", this.toggle.lastChild.textContent.trim());
    for (const key of this.box.matches("textarea") ? [...KEYS, ...GEOMETRY] : KEYS) {
      const [label, before = label, after] = [key].flat();
      const button = make("button", { type: "button", className: "button large", textContent: label, tabIndex: keys.firstChild ? -1 : 0 });
      button.addEventListener("click", () => type(this.box, before, after));
      keys.append(button);
    }
    keys.addEventListener("keydown", (event) => {
      const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
      if (!step) return;
      event.preventDefault();
      const all = [...keys.children];
      const next = all.at((all.indexOf(event.target) + step) % all.length);
      all.forEach((one) => (one.tabIndex = one === next ? 0 : -1));
      next.focus();
    });
    return keys;
  }

  previewSoon(box) {
    if (!this.dataset.preview || this.previews.get(box)?.text === box.value) return;
    if (!this.previews.has(box)) {
      const line = make("p", { className: "maths-preview" });
      line.setAttribute("role", "status");
      (box.closest("label") ?? box).after(line);
      this.previews.set(box, { line });
    }
    const preview = this.previews.get(box);
    clearTimeout(preview.timer);
    preview.text = box.value;
    preview.line.classList.add("stale");
    preview.timer = setTimeout(() => this.preview(box, preview.line), PAUSE);
  }

  async preview(box, line) {
    const text = box.value;
    const { latex, problem } = /^[\d\s.]*$/.test(text) ? {} : await this.read(text);
    if (box.value !== text) return;
    line.classList.remove("stale");
    line.textContent = latex ? `${this.dataset.readAs} ` : (problem ?? "");
    if (!latex) return;
    const maths = line.appendChild(make("span", { className: "maths", textContent: `\\(${latex}\\)` }));
    await window.typesetMaths();
    if (maths.isConnected && maths.dataset.typeset !== "done") line.textContent = "";
  }

  // Without a connection there is no preview, and the answer is kept as any other is.
  async read(text) {
    try {
      const request = { method: "POST", headers: pageRequests.headers(), body: new URLSearchParams({ text }), redirect: "error" };
      return await (await fetch(this.dataset.preview, { ...request, signal: AbortSignal.timeout?.(PATIENCE) })).json();
    } catch {
      return {};
    }
  }
}

if (!customElements.get("maths-keys")) customElements.define("maths-keys", MathsKeys);
