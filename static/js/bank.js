// Keeps the bank's ticks through paging and searching, until they are used or the tab is closed.
(() => {
  "use strict";

  const form = document.getElementById("bank-results");
  const elsewhere = document.getElementById("ticked-elsewhere");
  const counter = document.getElementById("ticked-count");
  const key = `bank ${form.dataset.owner}`;
  const boxes = () => [...form.querySelectorAll("[name=version]")];
  let ticks; // each version's stem, in the order of ticking

  function keep(isUsed = false) {
    sessionStorage.setItem(key, JSON.stringify({ ticked: [...ticks], isUsed }));
    counter.textContent = counter.dataset.text.replace("{count}", ticks.size);
    counter.hidden = !ticks.size;
  }

  function listElsewhere(version, stem) {
    const box = Object.assign(document.createElement("input"), { type: "checkbox", name: "version", value: version });
    const label = Object.assign(document.createElement("label"), { className: "tick" });
    box.dataset.stem = stem;
    label.append(box, stem);
    elsewhere.append(label);
    elsewhere.hidden = counter.parentElement.hidden = false;
  }

  function restore() {
    const { ticked = [], isUsed } = JSON.parse(sessionStorage.getItem(key) ?? "{}");
    const wasRefused = document.querySelector(".notice.error");
    ticks = new Map(isUsed && !wasRefused ? [] : ticked);
    const shown = new Set(boxes().map((box) => box.value));
    for (const [version, stem] of ticks) if (!shown.has(version)) listElsewhere(version, stem);
    for (const box of boxes()) box.checked = ticks.has(box.value);
    keep();
  }

  restore();
  window.addEventListener("pageshow", ({ persisted }) => persisted && restore());

  form.addEventListener("change", ({ target }) => {
    if (target.name !== "version") return;
    if (target.checked) ticks.set(target.value, target.dataset.stem);
    else ticks.delete(target.value);
    keep();
  });
  form.addEventListener("submit", () => keep(true));
  form.addEventListener("formdata", ({ formData }) => {
    formData.delete("version");
    for (const version of ticks.keys()) formData.append("version", version);
  });
})();
