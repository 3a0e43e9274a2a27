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

  const isUnsent = (input) => input.value !== (input.dataset.sent ?? input.defaultValue);

  function replace(old, fresh) {
    const twin = (element) => fresh.querySelector(`#${CSS.escape(element.id)}`) ?? {};
    for (const panel of old.querySelectorAll("details[id][open]")) twin(panel).open = true;
    for (const input of old.querySelectorAll("input[id]")) {
      if (input.checked) twin(input).checked = true;
      if (isUnsent(input)) twin(input).value = input.value;
    }
    for (const list of old.querySelectorAll("select[id]")) {
      if ([...(twin(list).options ?? [])].some(({ value }) => value === list.value)) twin(list).value = list.value;
    }
    old.replaceWith(fresh);
    htmx.process(fresh);
  }

  // Tokens differ in every answer, and an open panel or typeset maths is the browser's doing.
  const sources = new WeakMap();
  const sourceOf = (part) => part.outerHTML.replace(/name="(csrfmiddlewaretoken|form_token)" value="\w+"/g, "");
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

  function merge(update, isPoll) {
    const focused = document.activeElement;
    const card = focused.closest("#exam-cards > *");
    const fallbacks = [focused, card, card?.nextElementSibling, card?.previousElementSibling].map((each) => each?.id);
    const top = card?.getBoundingClientRect().top;

    const freshCards = update.getElementById("exam-cards");
    const typing = focused.matches("input:not([type=checkbox])") && (isPoll || isUnsent(focused)) ? focused : null;
    const complete = !freshCards || mergeCards(freshCards, typing);
    for (const part of update.querySelectorAll("[data-part]")) {
      if (complete || part.id !== "exam-poller") mergePart(part);
    }

    if (document.activeElement !== focused) {
      const candidates = fallbacks.map((id) => id && document.getElementById(id));
      candidates.find((element) => element && !element.disabled)?.focus({ preventScroll: true });
    }
    const moved = card && document.getElementById(card.id);
    if (moved) window.scrollBy(0, moved.getBoundingClientRect().top - top);
    window.typesetMaths();
  }

  exam.addEventListener("htmx:configRequest", ({ detail }) => {
    detail.headers["X-Seen-Stamp"] = cards.dataset.stamp;
  });

  // Requests go one at a time, in order. The page is merged only after the last of them, because htmx drops
  // a waiting request whose form has been replaced.
  const waiting = [];
  let current; // the element whose request is under way
  let batch = { notices: [], forms: new Set() };

  function sendNext() {
    while (!current && waiting.length) waiting.shift()();
    if (!current) showBatch();
  }

  function showBatch() {
    const { update, notices, forms, link } = batch;
    const hasAction = forms.size > 0;
    batch = { notices: [], forms: new Set() };
    if (update) merge(update, !hasAction);
    for (const input of exam.querySelectorAll("[name=points][data-sent]")) {
      // Its card was not replaced, so unless the teacher is typing again the stored points are still these.
      if (!isUnsent(input)) input.form.elements.shown.value = input.value = input.defaultValue;
    }
    for (const input of exam.querySelectorAll("[data-sent]")) {
      if (!isUnsent(input)) delete input.dataset.sent;
    }
    const errors = notices.filter((notice) => notice.matches(".error"));
    if (notices.length || hasAction || toast.querySelector("#no-answer")) tell(...(errors.length ? errors : notices.slice(-1)));
    exam.dispatchEvent(new CustomEvent("merged", { detail: { done: errors.length ? new Set() : forms } }));
    if (link && !errors.length) location.assign(link);
  }

  exam.addEventListener("htmx:confirm", (event) => {
    const { verb, elt, question, issueRequest } = event.detail;
    if (verb === "get" && !current && !waiting.length) return;
    event.preventDefault();
    // A second press of a button would get the first one's reply, which may no longer be the latest.
    const isRepeat = batch.forms.has(elt) && !elt.elements.points;
    if (verb === "get" || isRepeat || (question && !window.confirm(question))) return;
    batch.forms.add(elt);
    waiting.push(() => issueRequest(true));
    sendNext();
  });

  exam.addEventListener("htmx:beforeSend", ({ detail }) => {
    current = detail.elt;
    for (const input of current.querySelectorAll("input[id]")) input.dataset.sent = input.value;
  });

  exam.addEventListener("htmx:afterRequest", ({ detail: { xhr, elt, successful } }) => {
    if (xhr.getResponseHeader("HX-Refresh")) return void (waiting.length = 0);
    if (xhr.status === 404) return (waiting.length = 0), location.reload(); // The exam was deleted.
    if (successful) {
      elt.closest("[data-closes]")?.removeAttribute("open");
      batch.update = new DOMParser().parseFromString(xhr.responseText, "text/html");
      batch.notices.push(...(batch.update.getElementById("exam-messages")?.children ?? []));
      const { points, shown } = elt.elements ?? {};
      if (shown) shown.value = points.dataset.sent;
    } else if (!batch.notices.some(({ id }) => id === "no-answer")) {
      const notice = { id: "no-answer", className: "notice error", textContent: exam.dataset.failure };
      batch.notices.push(Object.assign(document.createElement("p"), notice));
    }
    setTimeout(() => ((current = null), sendNext())); // once htmx has finished with this request
  });

  // A link, such as Publish, waits for the changes made before it.
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    if (!link || !batch.forms.size || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    batch.link = link.href;
  });
  window.addEventListener("beforeunload", (event) => waiting.length && event.preventDefault());

  toast.addEventListener("click", () => toast.replaceChildren());
})();
