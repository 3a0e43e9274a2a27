// A written answer's word count, and a preview of its maths. The server draws that, as it does for the teacher.

const PREVIEW_DELAY = 700;
const MAY_HOLD_MATHS = /\$[^$]+\$|\\[([]|\\begin\{/;
// Each Chinese character counts as a word. Punctuation doesn't count.
const WORD = /\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}\p{M}]|(?<=[\p{L}\p{N}])['’-](?=\p{sc=Latin})|(?<=\d)[.,](?=\d))+/gu;

for (const field of document.querySelectorAll("[data-writing]")) {
  const box = field.querySelector("textarea");
  const count = field.querySelector("[data-count]");
  const preview = field.querySelector("[data-preview]");
  const limit = Number(count.dataset.limit);
  let timer;

  async function drawPreview() {
    const text = box.value;
    let html = "";
    try {
      const headers = { ...window.pageRequests.headers(), "X-CSRFToken": document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] };
      const reply = await fetch(field.dataset.previewUrl, { method: "POST", headers, body: new URLSearchParams({ text }), redirect: "error" });
      ({ html } = await reply.json());
    } catch {
      // Without a connection there is no preview, rather than an old one.
    }
    if (text !== box.value) return;
    preview.lastElementChild.innerHTML = html ?? "";
    preview.hidden = !preview.querySelector(".maths");
    window.typesetMaths();
  }

  function draw() {
    const facts = { words: box.value.match(WORD)?.length ?? 0, used: [...box.value].length, limit };
    count.textContent = count.dataset.count.replace(/\{(\w+)\}/g, (_whole, name) => facts[name].toLocaleString("en"));
    count.classList.toggle("over", facts.used > limit);
    clearTimeout(timer);
    if (facts.used <= limit && MAY_HOLD_MATHS.test(box.value)) timer = setTimeout(drawPreview, PREVIEW_DELAY);
    else preview.hidden = true;
  }

  box.addEventListener("input", draw);
  box.addEventListener("change", draw); // also sent when the text comes from another tab or device
  draw();
}
