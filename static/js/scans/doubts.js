// One key settles a doubtful mark. A held key or a double click must not settle the next one unseen.
const form = document.getElementById("doubt");
const picture = form?.querySelector("img");

form?.addEventListener("click", (event) => {
  if (event.target.closest("button") && (event.detail > 1 || !picture.complete)) event.preventDefault();
});

document.addEventListener("keydown", (event) => {
  if (!form || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.key === "Enter" && event.target.closest("a, button")) return;
  const control = [...form.querySelectorAll("[data-key]")].find(({ dataset }) => dataset.key === event.key.toUpperCase());
  if (!control) return;
  event.preventDefault();
  if (!event.repeat) control.click();
});

form?.scrollIntoView({ block: "nearest" });
