// The Speak button: record, have the server recognise it, and hand the words to the page.

import { startRecording } from "./recorder.js";
import { hush, offerListening } from "./speaking.js";

const RETRY_PAUSE = 3000;
const root = document.getElementById("voice");
const settings = root.dataset;
const button = root.querySelector("[data-record]");
const status = root.querySelector('[role="status"]');
const spoken = root.querySelector('[name="spoken"]');
const field = settings.field && document.getElementById(settings.field);
const speakLabel = button?.textContent;
let take = null; // the recording under way: {stop, timer, sending}

function tell(message, isProblem = false) {
  status.textContent = message;
  status.classList.toggle("problem", isProblem);
}

function post(url, body) {
  return fetch(url, { method: "POST", body, headers: pageRequests.headers() }).finally(() => pageRequests.replied());
}

function show(isActive) {
  button.textContent = isActive ? settings.stop : speakLabel;
  button.classList.toggle("recording", isActive);
}

async function begin() {
  if (!navigator.mediaDevices) return tell(settings.insecure, true);
  hush();
  const own = (take = {});
  post(settings.readyUrl).catch(() => {}); // the recording's own request reports any fault
  try {
    own.stop = await startRecording();
  } catch {
    take = null;
    return tell(settings.refused, true);
  }
  if (take !== own) return own.stop(0);
  own.timer = setTimeout(finish, settings.seconds * 1000);
  show(true);
  tell(settings.recording);
}

function cancel() {
  clearTimeout(take.timer);
  take.stop?.(0);
  take = null;
  show(false);
  tell("");
}

async function finish() {
  const own = take;
  clearTimeout(own.timer);
  own.sending = true;
  button.classList.remove("recording");
  tell(settings.working);
  const answer = await recognised(await own.stop(settings.seconds), own);
  if (take !== own) return;
  take = null;
  show(false);
  tell(answer.error ?? "", true);
  if (!answer.error) deliver(answer);
}

// While the server is busy or getting ready, the recording waits here and is sent again.
async function recognised(recording, own) {
  while (take === own) {
    const answer = await post(settings.url, recording)
      .then((response) => response.json())
      .catch(() => ({ error: settings.failed }));
    if (!answer.passing || take !== own) return answer;
    tell(answer.error);
    await new Promise((resolve) => setTimeout(resolve, RETRY_PAUSE * (0.5 + Math.random())));
  }
}

function deliver(answer) {
  if (!field) {
    const result = document.getElementById(settings.result);
    result.innerHTML = answer.html;
    return result.scrollIntoView({ block: "nearest" });
  }
  field.value = `${field.value} ${answer.text}`.trim();
  field.dispatchEvent(new Event("input", { bubbles: true }));
  spoken.value = "1";
  field.form.requestSubmit();
}

if (button) {
  button.hidden = false;
  button.addEventListener("click", () => {
    if (!take) begin();
    else if (take.sending) cancel();
    else if (take.stop) finish();
  });
  document.addEventListener("keydown", (event) => event.key === "Escape" && take && cancel());
  if (field) field.addEventListener("input", () => (spoken.value = ""));
}
offerListening(settings.listen, () => spoken?.value === "1");
