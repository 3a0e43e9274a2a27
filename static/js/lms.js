// An LMS's frame gets no cookies, so Examgen opens in a tab. An exam that is picked there goes back through the frame.
const opening = document.getElementById("lms-open");
const reply = document.getElementById("lms-reply");
const GIVE_UP_AFTER = 2 * 60 * 60 * 1000;

async function waitForPick() {
  const body = new URLSearchParams({ frame: opening.elements.frame.value });
  for (const end = Date.now() + GIVE_UP_AFTER; Date.now() < end; ) {
    await new Promise((resolve) => setTimeout(resolve, 1500));
    const said = await fetch(opening.dataset.picked, { method: "POST", body })
      .then((response) => response.json())
      .catch(() => ({ waits: true }));
    if (said.token) {
      reply.action = said.address;
      reply.elements.JWT.value = said.token;
      return reply.submit();
    }
    if (!said.waits) return;
  }
}

if (opening && window.top === window.self) {
  opening.target = "";
  opening.elements.frame.value = "";
  opening.submit();
} else if (opening) {
  opening.addEventListener("submit", (event) => {
    // Moodle lets a login be used once, so a second click would only open an error.
    if (opening.hidden) return event.preventDefault();
    opening.hidden = true;
    document.getElementById("lms-opened").hidden = false;
    waitForPick();
  });
} else if (reply && performance.getEntriesByType("navigation")[0]?.type === "navigate") {
  reply.submit(); // but not after Back, which would add the exam twice
}
