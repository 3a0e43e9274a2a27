// Shows the chosen type's fields, keeps the preview up to date, and warns before unsaved work is left.
(() => {
  "use strict";

  const editor = document.getElementById("editor");
  const folders = JSON.parse(document.getElementById("type-folders").textContent);
  let unsaved = "unsaved" in editor.dataset;

  function showType() {
    for (const part of editor.querySelectorAll("[data-folders]")) {
      part.hidden = !part.dataset.folders.split(" ").includes(folders[editor.elements.type.value]);
    }
    const onPassage = document.getElementById("on-passage");
    const hasPicture = editor.querySelector('[value="passage"]:checked');
    if (onPassage) onPassage.hidden = !(editor.elements.passage.value.trim() || hasPicture);
  }

  function edited() {
    showType();
    unsaved = true;
    if (document.getElementById("preview")) htmx.trigger("#preview", "edited");
  }

  editor.addEventListener("input", ({ target }) => {
    const rows = target.closest(`[data-one-key-for="${editor.elements.type.value}"]`);
    if (rows && target.matches(".key-tick :checked")) {
      for (const box of rows.querySelectorAll(".key-tick input")) box.checked = box === target;
    }
    edited();
  });

  editor.addEventListener("htmx:afterSettle", () => {
    const next = document.getElementById("editor-fields").dataset.focus;
    document.getElementById(next || "editor-errors")?.focus();
    edited();
  });

  editor.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.isComposing) return;
    event.preventDefault();
    editor.querySelector("[data-next]")?.click();
  });

  // A row's button must reach the page's whole address, which may name the question that this one is beside.
  editor.addEventListener("htmx:configRequest", ({ detail }) => (detail.path = location.pathname + location.search));

  editor.addEventListener("submit", () => (unsaved = false));
  window.addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
  window.addEventListener("pageshow", showType); // a browser may restore the type that was chosen
  if ("new" in editor.dataset) editor.elements.stem.focus();
  document.getElementById("editor-errors")?.focus();
})();
