// The grid of marks from paper. A cell is saved when it is left; one that is refused keeps what was typed.
import { post } from "./post.js";

const root = document.getElementById("mark-grid");
const part = (name) => root.querySelector(`[data-${name}]`);
const rows = [...root.querySelectorAll("tbody tr")].map((row) => [...row.querySelectorAll("input")]);
const numbers = [...root.querySelectorAll("[data-number]")].map((heading) => heading.dataset.number);
const unsent = new Map(); // the text of each cell that waits to be sent
const errors = new Map();
let isSending = false;

for (const row of rows) {
  row.forEach((cell, column) => {
    cell.ariaLabel = `${cell.closest("tr").dataset.name} · ${numbers[column]}`;
    cell.dataset.stored = cell.dataset.sent = cell.value;
  });
}

function placeOf(cell) {
  const row = rows.findIndex((cells) => cells.includes(cell));
  return [row, rows[row].indexOf(cell)];
}

function save(cells) {
  for (const cell of cells) unsent.set(cell, (cell.dataset.sent = cell.value));
  if (cells.length) send();
}

const changed = (cells) => cells.filter((cell) => cell.value !== cell.dataset.sent);

async function send() {
  if (isSending) return;
  isSending = true;
  while (unsent.size) {
    drawStatus();
    const batch = [...unsent].slice(0, Number(root.dataset.atOnce));
    const cells = batch.map(([cell, text]) => {
      unsent.delete(cell);
      const { item, stored } = cell.dataset;
      return { student: cell.closest("tr").dataset.student, item, text, stored };
    });
    const reply = await post(location.href, new URLSearchParams({ cells: JSON.stringify(cells) }), root.dataset.offline);
    batch.forEach(([cell], at) => {
      const { error, stored } = reply.cells?.[at] ?? reply;
      cell.dataset.stored = stored ?? cell.dataset.stored;
      cell.ariaInvalid = error ? "true" : null;
      cell.title = error;
      if (error) errors.set(cell, error);
      else errors.delete(cell);
    });
    for (const [student, [total, isIncomplete]] of Object.entries(reply.totals ?? {})) {
      const row = root.querySelector(`[data-student="${student}"]`);
      row.querySelector("[data-total]").textContent = total;
      row.querySelector("[data-incomplete]").hidden = !isIncomplete;
    }
  }
  isSending = false;
  drawStatus();
}

function drawStatus(...more) {
  const texts = [...more, ...[...errors].map(([cell, error]) => `${cell.ariaLabel}: ${error}`)];
  const items = texts.map((textContent) => Object.assign(document.createElement("li"), { textContent }));
  const list = part("failures").querySelector("ul");
  if (list.textContent !== texts.join("")) list.replaceChildren(...items);
  part("failures").hidden = !texts.length;
  const [text, tone] = isSending ? ["saving", "info"] : texts.length ? ["notSaved", "error"] : ["saved", "success"];
  Object.assign(part("status"), { hidden: false, textContent: root.dataset[text], className: `badge ${tone}` });
}

root.addEventListener("keydown", (event) => {
  const cell = event.target;
  if (!cell.matches("input") || event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
  const [row, column] = placeOf(cell);
  const next = {
    ArrowUp: () => rows[row - 1]?.[column],
    ArrowDown: () => rows[row + 1]?.[column],
    ArrowLeft: () => rows[row][column - 1],
    ArrowRight: () => rows[row][column + 1],
    // Through one paper, then on to the next.
    Enter() {
      const all = rows.flat().filter((one) => one === cell || !one.readOnly);
      return all[all.indexOf(cell) + (event.shiftKey ? -1 : 1)];
    },
  }[event.key];
  if (!next) return;
  event.preventDefault();
  save(changed([cell]));
  const target = next() ?? cell;
  target.focus();
  target.select();
});

root.addEventListener("paste", (event) => {
  if (!event.target.matches("input")) return;
  event.preventDefault();
  const [row, column] = placeOf(event.target);
  const lines = event.clipboardData.getData("text/plain").replace(/(\r\n|\r|\n)$/, "").split(/\r\n|\r|\n/);
  // An empty cell of the block leaves the mark that is there.
  const pasted = lines
    .flatMap((line, down) => line.split("\t").map((text, along) => [rows[row + down]?.[column + along], text.trim()]))
    .filter(([, text]) => text);
  if (pasted.some(([cell]) => !cell)) return drawStatus(root.dataset.tooBig);
  const open = pasted.filter(([cell]) => !cell.readOnly);
  for (const [cell, text] of open) cell.value = text;
  save(changed(open.map(([cell]) => cell)));
});

root.addEventListener("focusout", ({ target }) => target.matches("input") && save(changed([target])));
part("retry").addEventListener("click", () => save([...errors.keys()]));
window.addEventListener("beforeunload", (event) => {
  save(changed(rows.flat()));
  if (isSending || errors.size) event.preventDefault();
});
