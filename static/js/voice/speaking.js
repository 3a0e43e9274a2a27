// Reading text aloud. A voice that isn't local would send the conversation to the browser's maker.

const LANGUAGES = { en: /^en\b/i, zh: /^(zh|cmn)\b(?!.*HK)/i };

function localVoice(language = "en") {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService && LANGUAGES[language].test(voice.lang.replace("_", "-")));
  return voices.find((voice) => voice.default) ?? voices.find((voice) => /(US|GB|CN)$/i.test(voice.lang)) ?? voices[0];
}

export function hush() {
  window.speechSynthesis?.cancel();
}

// False without a voice. `onend` is called after the last line.
export function say(lines, language, onend = null) {
  const voice = localVoice(language);
  if (!voice) return false;
  hush();
  const utterances = lines.map((line) => Object.assign(new SpeechSynthesisUtterance(line), { voice, lang: voice.lang, rate: 0.9 }));
  if (utterances.length) utterances.at(-1).onend = onend;
  for (const utterance of utterances) speechSynthesis.speak(utterance);
  return true;
}

function speak(element) {
  say([element.textContent], "en");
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
