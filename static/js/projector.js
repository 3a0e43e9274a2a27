// Shows one question at a time. Without this script, they are all listed with their answers folded away.
const slides = [...document.querySelectorAll(".slide")];
let current = 0;

function show(place) {
  current = Math.min(Math.max(place, 0), slides.length - 1);
  slides.forEach((slide, at) => {
    slide.hidden = at !== current;
    slide.querySelector("details").open = false;
  });
  slides[current].focus({ preventScroll: true });
  history.replaceState(null, "", `#${current + 1}`);
  scrollTo(0, 0);
}

function step(by) {
  if (slides[current + by]) show(current + by);
}

function onKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const answer = slides[current].querySelector("details");
  const toggle = () => (answer.open = !answer.open);
  const action = {
    ArrowRight: () => step(1),
    ArrowLeft: () => step(-1),
    PageDown: () => (answer.open ? step(1) : toggle()), // a presenter's remote has only these two
    PageUp: () => step(-1),
    Home: () => show(0),
    End: () => show(slides.length - 1),
    ...(event.target.closest("a, button, summary") ? {} : { " ": toggle, Enter: toggle }),
  }[event.key];
  if (action) {
    event.preventDefault();
    action();
  }
}

if (slides.length) {
  show((parseInt(location.hash.slice(1), 10) || 1) - 1);
  document.addEventListener("keydown", onKey);
  for (const button of document.querySelectorAll("[data-step]")) {
    button.addEventListener("click", () => step(Number(button.dataset.step)));
  }
}
