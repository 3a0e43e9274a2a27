// One question's fields on the page.

export class Question {
  constructor(section) {
    this.id = section.dataset.question;
    this.section = section;
    this.inputs = [...section.querySelectorAll('[name^="answer-"]')];
    this.flag = section.querySelector("[data-flag]");
    this.clearButton = section.querySelector("[data-clear]");
    this.errorLine = section.querySelector("[data-error]");
    this.link = document.querySelector(`.numbers a[href="#${section.id}"]`);
    this.isTyped = this.inputs[0].type === "text";
    // Each of several blanks is saved on its own, so that two devices can each fill one.
    this.blanks = this.isTyped && this.inputs.length > 1 ? [...this.inputs.keys()] : [undefined];
  }

  blankAt(input) {
    return this.blanks[this.inputs.indexOf(input)];
  }

  read(kind) {
    if (kind === "flag") return this.flag.checked;
    return this.inputs.filter((input) => this.isTyped || input.checked).map((input) => input.value);
  }

  write(kind, value, blank) {
    if (kind === "flag") this.flag.checked = value;
    else if (!this.isTyped) this.inputs.forEach((input) => (input.checked = value.includes(input.value)));
    else {
      this.inputs.forEach((input, position) => {
        const text = value[position] ?? "";
        if ((blank ?? position) === position && input.value !== text) input.value = text; // Setting it anyway would move the caret.
      });
    }
    if (kind === "answer" && blank === undefined) this.refuse("");
    this.draw();
  }

  // On a slow connection a student can answer before the script arrives.
  wasTouched(kind, blank) {
    const touched = (input) => (input.type === "text" ? input.value !== input.defaultValue : input.checked !== input.defaultChecked);
    if (kind === "flag") return touched(this.flag);
    return blank === undefined ? this.inputs.some(touched) : touched(this.inputs[blank]);
  }

  get isAnswered() {
    return this.read("answer").some((text) => text.trim());
  }

  get isRefused() {
    return Boolean(this.errorLine.textContent);
  }

  refuse(message) {
    if (this.errorLine.textContent === message) return;
    this.errorLine.textContent = message;
    for (const input of this.inputs) {
      if (message) input.setAttribute("aria-invalid", "true");
      else input.removeAttribute("aria-invalid");
    }
  }

  draw() {
    this.link.classList.toggle("answered", this.isAnswered);
    this.link.classList.toggle("flagged", this.flag.checked);
    if (this.clearButton) this.clearButton.hidden = !this.isAnswered;
  }
}
