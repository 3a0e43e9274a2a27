// Keeps the preview up to date, a single choice to one key, and unsaved work from being left by accident.
(() => {
  "use strict";

  const editor = document.getElementById("editor");
  let unsaved = "unsaved" in editor.dataset;

  function edited() {
    unsaved = true;
    htmx.trigger("#preview", "edited");
  }

  editor.addEventListener("input", ({ target }) => {
    if (target.matches(".key-tick :checked") && editor.elements.type.value === "single") {
      for (const box of editor.querySelectorAll(".key-tick input")) box.checked = box === target;
    }
    edited();
  });

  editor.addEventListener("htmx:afterSettle", () => {
    const next = document.getElementById("editor-fields").dataset.focus;
    document.getElementById(next || "editor-errors")?.focus();
    edited();
  });

  editor.addEventListener("submit", () => (unsaved = false));
  window.addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
  document.getElementById("editor-errors")?.focus();
})();
