// Reading text aloud. A voice that isn't local would send the conversation to the browser's maker.

function localVoice() {
  const english = (window.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService && /^en\b/i.test(voice.lang.replace("_", "-")));
  return english.find((voice) => voice.default) ?? english.find((voice) => /^en.(US|GB)$/i.test(voice.lang)) ?? english[0];
}

export function hush() {
  window.speechSynthesis?.cancel();
}

function speak(element) {
  const voice = localVoice();
  if (!voice) return;
  hush();
  const utterance = new SpeechSynthesisUtterance(element.textContent);
  Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 });
  speechSynthesis.speak(utterance);
}

// Gives each [data-speak] a button, and reads a new one at once while `atOnce()` holds.
export function offerListening(label, atOnce) {
  const seen = new Set();
  function update() {
    for (const element of document.querySelectorAll("[data-speak]")) {
      if (!seen.has(element.dataset.speak) && atOnce()) speak(element);
      seen.add(element.dataset.speak);
      if (element.nextElementSibling?.matches(".listen") || !localVoice()) continue;
      const button = Object.assign(document.createElement("button"), { type: "button", className: "button small listen", textContent: label });
      button.addEventListener("click", () => speak(element));
      element.after(button);
    }
  }
  new MutationObserver(update).observe(document.querySelector("main"), { childList: true, subtree: true });
  window.speechSynthesis?.addEventListener("voiceschanged", update);
  window.addEventListener("pagehide", hush);
  update();
}
