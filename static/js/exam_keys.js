// Ticking many questions on the exam's page, and its keys. They work only while the focus is on a card.
(() => {
  "use strict";

  const exam = document.getElementById("exam");
  const cards = document.getElementById("exam-cards");
  const form = document.getElementById("ticked");
  const count = document.getElementById("ticked-count");
  const ticks = () => [...cards.querySelectorAll("[name=ticked]")];
  let lastId; // of the box that was ticked last

  function ticksUnder(sectionBox) {
    const found = [];
    let card = sectionBox.closest(".section-head");
    while ((card = card.nextElementSibling) && !card.matches(".section-head")) {
      found.push(...card.querySelectorAll("[name=ticked]"));
    }
    return found;
  }

  function showTicks() {
    count.textContent = count.dataset.text.replace("{count}", ticks().filter((box) => box.checked).length);
    for (const box of cards.querySelectorAll("[data-tick-section]")) {
      box.checked = ticksUnder(box).every((each) => each.checked);
    }
  }

  cards.addEventListener("click", ({ target, shiftKey }) => {
    if (!target.matches("[type=checkbox]")) return;
    const all = ticks();
    const ends = [all.findIndex(({ id }) => id === lastId), all.indexOf(target)].sort((a, b) => a - b);
    const range = shiftKey && ends[0] >= 0 ? all.slice(ends[0], ends[1] + 1) : [];
    for (const box of target.matches("[data-tick-section]") ? ticksUnder(target) : range) box.checked = target.checked;
    lastId = target.id;
    showTicks();
    target.scrollIntoView({ block: "nearest" }); // the form has just appeared, perhaps over it
  });

  form.addEventListener("reset", () => {
    if (form.contains(document.activeElement)) document.getElementById(lastId)?.focus();
    setTimeout(showTicks);
  });
  exam.addEventListener("merged", ({ detail }) => (detail.done.has(form) ? form.reset() : showTicks()));

  cards.addEventListener("keydown", (event) => {
    const card = event.target.closest("#exam-cards > *");
    if (!card || event.ctrlKey || event.metaKey || event.target.matches("input:not([type=checkbox])")) return;
    const press = (selector) => card.querySelector(selector)?.click();
    const move = () => press(`[data-key=${event.key}]`);
    const keys = event.altKey
      ? { arrowup: move, arrowdown: move }
      : {
          j: () => card.nextElementSibling?.focus(),
          k: () => card.previousElementSibling?.focus(),
          x: () => press("[type=checkbox]"),
          e: () => press("[data-key=e]"),
          t: () => form.elements.each.focus(),
        };
    const act = keys[event.key.toLowerCase()];
    if (!act) return;
    event.preventDefault();
    act();
  });
})();
