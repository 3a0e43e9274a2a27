// The assistant's message box.

const box = document.querySelector("[data-enter-sends]");

box.addEventListener("keydown", (event) => {
  // While Chinese is being typed, Enter picks a word. Safari says so only by key code 229.
  const composing = event.isComposing || event.keyCode === 229;
  if (event.key !== "Enter" || event.shiftKey || composing) return;
  event.preventDefault();
  box.form.requestSubmit();
});

// A second press while the first is on its way would start a second conversation.
let sent = false;
box.form.addEventListener("submit", (event) => {
  if (sent) event.preventDefault();
  sent = true;
  setTimeout(() => (sent = false), 3000);
});

for (const example of document.querySelectorAll("[data-example]")) {
  example.addEventListener("click", () => {
    box.value = example.textContent;
    box.focus();
  });
}

document.querySelector("[data-refusal]")?.focus();
