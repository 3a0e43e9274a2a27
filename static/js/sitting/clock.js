// The countdown. It only shows the server's time: the server decides when an attempt is over.

const MINUTE = 60_000;

export class Clock {
  constructor(display, news, onTick) {
    Object.assign(this, { display, news, onTick });
    setInterval(() => this.tick(), 500);
  }

  // `age` is how many milliseconds ago the server's reply began to arrive.
  set({ now, deadline }, age = 0) {
    this.base = { server: now + age, wall: Date.now(), steady: performance.now() };
    if (this.deadline !== undefined && deadline !== this.deadline) {
      this.news.textContent = this.display.dataset.moved;
      this.stage = undefined;
    }
    this.deadline = deadline;
    this.draw();
  }

  now() {
    // The steady clock stops while a tablet sleeps, and the wall clock can be set back.
    const passed = Math.max(Date.now() - this.base.wall, performance.now() - this.base.steady);
    return Math.floor(this.base.server + passed);
  }

  left() {
    return this.deadline === null ? Infinity : this.deadline - this.now();
  }

  tick() {
    this.draw();
    this.onTick(this.left());
  }

  draw() {
    const left = this.left();
    const words = this.display.dataset;
    this.display.hidden = left === Infinity;
    if (this.display.hidden) return;
    const text = left > 0 ? format(left, words.days) : words.up;
    if (this.display.textContent !== text) this.display.textContent = text;
    this.display.setAttribute("aria-label", words.label);
    this.display.classList.toggle("soon", left < 5 * MINUTE);

    // A screen reader hears only these moments, not every second.
    const stage = left <= 0 ? "up" : left < MINUTE ? "one" : left < 5 * MINUTE ? "five" : "early";
    if (this.stage && stage !== this.stage && stage !== "early") this.news.textContent = words[stage];
    this.stage = stage;
  }
}

function format(milliseconds, daysPattern) {
  const seconds = Math.floor(milliseconds / 1000);
  const [days, hours, minutes] = [seconds / 86400, (seconds / 3600) % 24, (seconds / 60) % 60].map(Math.floor);
  const two = (number) => String(number).padStart(2, "0");
  if (!days && !hours) return `${minutes}:${two(seconds % 60)}`;
  return `${days ? `${daysPattern.replace("{days}", days)} ` : ""}${hours}:${two(minutes)}:${two(seconds % 60)}`;
}
