// Behaviour that every page shares.

// What a script sends carries what a form does: the page's school, and a token that makes it act once.
// The token changes with each reply, so a click made before the reply came is a repeat, and one after it is new.
window.pageRequests = {
  repliedAt: [],
  headers(askedAt = performance.now()) {
    const meta = (name) => document.querySelector(`meta[name="${name}"]`).content;
    return {
      "X-CSRFToken": meta("csrf-token"),
      "X-Page-School": meta("page-school"),
      "X-Form-Token": `${meta("form-token")}-${this.repliedAt.filter((time) => time <= askedAt).length}`,
    };
  },
  replied() {
    this.repliedAt.push(performance.now());
  },
};

document.addEventListener("htmx:configRequest", ({ detail }) => {
  Object.assign(detail.headers, pageRequests.headers(detail.triggeringEvent?.timeStamp));
});
document.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  if (detail.requestConfig.verb === "post" && detail.xhr.status < 500) pageRequests.replied();
});

// A form or its button with data-confirm asks first.
document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
  if (question && !window.confirm(question)) event.preventDefault();
});

document.addEventListener("click", (event) => {
  if (event.target.closest("[data-print]")) window.print();
});

// Mark the section that this page is in: the link that its address starts with, or whose data-also it
// starts with. The home page's address starts them all, so it has data-exact.
[...document.querySelectorAll(".bar nav a")]
  .find(({ pathname, dataset }) => {
    if ("exact" in dataset) return location.pathname === pathname;
    return [pathname, ...(dataset.also?.split(" ") ?? [])].some((start) => location.pathname.startsWith(start));
  })
  ?.setAttribute("aria-current", "page");

// On a phone a long menu scrolls sideways. scrollIntoView would also move the page, and where Tab starts.
const markedSection = document.querySelector(".bar nav.long [aria-current]");
if (markedSection) {
  const { left, width } = markedSection.getBoundingClientRect();
  markedSection.parentElement.scrollLeft += left + (width - innerWidth) / 2;
}

document.querySelector('[aria-invalid="true"]')?.focus();

document.addEventListener("change", ({ target }) => {
  if (!target.dataset.tickAll) return;
  for (const box of document.getElementsByName(target.dataset.tickAll)) box.checked = target.checked;
});

// A form with data-once is slow, or makes something: a second click must not send it again.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !form.matches("[data-once]")) return;
  if (form.ariaBusy) event.preventDefault();
  form.ariaBusy = "true";
  setTimeout(() => (form.ariaBusy = null), 30_000); // a page is never told that the request was stopped
});
window.addEventListener("pageshow", () => {
  for (const form of document.querySelectorAll("form[data-once]")) form.ariaBusy = null;
});
