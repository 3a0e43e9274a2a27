// Behaviour that every page shares.

document.addEventListener("htmx:configRequest", (event) => {
  event.detail.headers["X-CSRFToken"] = document.querySelector('meta[name="csrf-token"]').content;
});

// A form or its button with data-confirm asks first.
document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
  if (question && !window.confirm(question)) event.preventDefault();
});

document.addEventListener("click", (event) => {
  if (event.target.closest("[data-print]")) window.print();
});

// Mark the section that this page is in: the longest link that its address starts with.
[...document.querySelectorAll(".bar nav a")]
  .filter((link) => location.pathname.startsWith(link.pathname))
  .sort((a, b) => b.pathname.length - a.pathname.length)[0]
  ?.setAttribute("aria-current", "page");

document.querySelector('[aria-invalid="true"]')?.focus();

document.addEventListener("change", ({ target }) => {
  if (!target.dataset.tickAll) return;
  for (const box of document.getElementsByName(target.dataset.tickAll)) box.checked = target.checked;
});
