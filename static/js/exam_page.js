// Merges the server's view of an exam into the page, keeping the focus, open panels and what is being typed.
(() => {
  "use strict";

  const exam = document.getElementById("exam");
  const cards = document.getElementById("exam-cards");
  const toast = document.getElementById("toast");
  const TOAST_MILLISECONDS = 5000;
  let toastTimer;

  function tell(...notices) {
    clearTimeout(toastTimer);
    notices.forEach((notice) => notice.removeAttribute("role")); // The toast is the live region.
    toast.replaceChildren(...notices);
    if (!toast.querySelector(".error")) toastTimer = setTimeout(() => toast.replaceChildren(), TOAST_MILLISECONDS);
  }

  function replace(old, fresh) {
    const twin = (element) => fresh.querySelector(`#${CSS.escape(element.id)}`) ?? {};
    for (const panel of old.querySelectorAll("details[id][open]")) twin(panel).open = true;
    for (const input of old.querySelectorAll("input[id]")) {
      if (input.value !== input.defaultValue) twin(input).value = input.value;
    }
    old.replaceWith(fresh);
    htmx.process(fresh);
  }

  // Tokens differ in every answer, and an open panel or typeset maths is the browser's doing.
  const sources = new WeakMap();
  const sourceOf = (part) => part.outerHTML.replace(/name="csrfmiddlewaretoken" value="\w+"/g, "");
  exam.querySelectorAll("[data-part]").forEach((part) => sources.set(part, sourceOf(part)));

  function mergePart(fresh) {
    const old = document.getElementById(fresh.id);
    sources.set(fresh, sourceOf(fresh));
    if (sources.get(old) !== sources.get(fresh)) replace(old, fresh);
  }

  // Returns false if a card had to wait: replacing a field would break off typing through an input method.
  function mergeCards(fresh, typing) {
    const wanted = [...fresh.children];
    let complete = true;
    for (const card of [...cards.children]) {
      if (!wanted.some(({ id }) => id === card.id)) card.remove();
    }
    wanted.forEach((card, position) => {
      const old = document.getElementById(card.id);
      const occupant = cards.children[position] ?? null;
      if (occupant !== old || !old) cards.insertBefore(old ?? card, occupant);
      if (!old) htmx.process(card);
      else if (old.dataset.stamp === card.dataset.stamp) return;
      else if (old.contains(typing)) complete = false;
      else replace(old, card);
    });
    if (complete) cards.dataset.stamp = fresh.dataset.stamp;
    return complete;
  }

  function merge(html, isPoll) {
    const update = new DOMParser().parseFromString(html, "text/html");
    const focused = document.activeElement;
    const card = focused.closest(".question-card");
    const fallbacks = [focused, card, card?.nextElementSibling, card?.previousElementSibling].map((each) => each?.id);
    const top = card?.getBoundingClientRect().top;

    const freshCards = update.getElementById("exam-cards");
    const complete = !freshCards || mergeCards(freshCards, isPoll && focused.matches("input") ? focused : null);
    for (const part of update.querySelectorAll("[data-part]")) {
      if (complete || part.id !== "exam-poller") mergePart(part);
    }

    if (document.activeElement !== focused) {
      const candidates = fallbacks.map((id) => id && document.getElementById(id));
      candidates.find((element) => element && !element.disabled)?.focus({ preventScroll: true });
    }
    const moved = card && document.getElementById(card.id);
    if (moved) window.scrollBy(0, moved.getBoundingClientRect().top - top);

    const notices = [...update.getElementById("exam-messages").children];
    if (notices.length || !isPoll || toast.querySelector("#no-answer")) tell(...notices);
    window.typesetMaths();
  }

  exam.addEventListener("htmx:configRequest", ({ detail }) => {
    detail.headers["X-Seen-Stamp"] = cards.dataset.stamp;
  });

  exam.addEventListener("htmx:afterRequest", ({ detail }) => {
    if (detail.xhr.getResponseHeader("HX-Refresh")) return;
    if (detail.xhr.status === 404) return location.reload(); // The exam was deleted.
    if (!detail.successful) {
      const notice = { id: "no-answer", className: "notice error", textContent: exam.dataset.failure };
      return tell(Object.assign(document.createElement("p"), notice));
    }
    detail.elt.closest("[data-closes]")?.removeAttribute("open");
    merge(detail.xhr.responseText, detail.requestConfig.verb === "get");
  });

  toast.addEventListener("click", () => toast.replaceChildren());
})();
