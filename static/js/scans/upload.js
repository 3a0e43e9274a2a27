// Sends a pile one file at a time, then the form with their tokens. After a failure it goes on where it stopped.
const form = document.getElementById("scan-upload");
const input = form.elements.files;
const part = (name) => form.querySelector(`[data-${name}]`);
const tokens = new WeakMap();
let isSending = false;

// A file without a token is named by the server, and the others are read.
async function send(file) {
  if (file.size > Number(form.dataset.maxBytes)) return "";
  const isReadable = await file.slice(0, 1).arrayBuffer().then(() => true, () => false);
  if (!isReadable) return "";
  const body = new FormData();
  body.append("file", file);
  const reply = await fetch(form.dataset.add, { method: "POST", body, headers: pageRequests.headers(), redirect: "error" });
  return reply.status === 413 ? "" : (await reply.json()).token;
}

function show(sending) {
  isSending = input.disabled = sending;
  part("sending").hidden = !sending;
  form.ariaBusy = sending || null;
}

input.addEventListener("change", () => {
  const isTooMany = input.files.length > Number(form.dataset.maxFiles);
  input.setCustomValidity(isTooMany ? document.getElementById("scan-limits").textContent : "");
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (isSending) return;
  const files = [...input.files];
  const bar = Object.assign(form.querySelector("progress"), { max: files.length, value: 0 });
  part("failed").hidden = true;
  show(true);
  try {
    for (const file of files) {
      if (!tokens.has(file)) tokens.set(file, await send(file));
      bar.value += 1;
    }
  } catch {
    part("failed").hidden = false;
    return show(false);
  }
  for (const file of files) {
    for (const [name, value] of [["name", file.name], ["token", tokens.get(file)]]) {
      form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
    }
  }
  window.removeEventListener("beforeunload", warn);
  form.submit();
});

const warn = (event) => isSending && event.preventDefault();
window.addEventListener("beforeunload", warn);
window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
