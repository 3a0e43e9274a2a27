// The waterfall is drawn afresh while its workflow runs. What the reader has opened stays open.

let opened = [];

document.addEventListener("htmx:beforeSwap", () => {
  opened = [...document.querySelectorAll("#live details[open]")].map((row) => row.id);
});

document.addEventListener("htmx:afterSwap", () => {
  for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
});

const linked = document.getElementById(location.hash.slice(1));
if (linked?.matches("details")) linked.open = true;
