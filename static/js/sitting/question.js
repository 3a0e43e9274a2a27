// One question's fields on the page: ticks, or boxes and lists that each hold one place of the value.
// A type that needs more wraps its fields in a custom element marked `data-answer`. That has `value`, `wasTouched`
// and `focus()`, and sends an `input` event for each change.

const isTick = (input) => ["radio", "checkbox"].includes(input.type);

function wasTouched(input) {
  if (isTick(input)) return input.checked !== input.defaultChecked;
  return input.value !== (input.defaultValue ?? input.querySelector("[selected]")?.value ?? "");
}

export class Question {
  constructor(section) {
    this.id = section.dataset.question;
    this.type = section.dataset.type;
    this.section = section;
    this.inputs = [...section.querySelectorAll('[name^="answer-"]')];
    this.element = section.querySelector("[data-answer]");
    if (this.element?.matches(":not(:defined)")) throw new Error("A type's script is missing, so the page stays a plain form.");
    // A long text is merged with another writer's, never replaced unseen. This is what the one shown was made from.
    this.includes = section.querySelector("[data-merges]") && {};
    this.mergedNotice = section.querySelector("[data-merged]");
    this.flag = section.querySelector("[data-flag]");
    this.clearButton = section.querySelector("[data-clear]");
    this.errorLine = section.querySelector("[data-error]");
    this.link = document.querySelector(`.numbers a[href="#${section.id}"]`);
    // Each of several parts is saved on its own, so that two devices can each fill one.
    this.parts = section.dataset.parts > 1 ? [...this.inputs.keys()] : [undefined];
  }

  partAt(input) {
    return this.parts[this.inputs.indexOf(input)];
  }

  focus() {
    (this.element ?? this.inputs[0]).focus();
  }

  read(kind) {
    if (kind === "flag") return this.flag.checked;
    return this.element?.value ?? this.inputs.filter((input) => !isTick(input) || input.checked).map((input) => input.value);
  }

  write(kind, value, part) {
    if (kind === "flag") this.flag.checked = value;
    else if (this.element) this.element.value = value;
    else {
      this.inputs.forEach((input, position) => {
        const text = value[position] ?? "";
        if (isTick(input)) input.checked = value.includes(input.value);
        else if ((part ?? position) === position && input.value !== text) {
          input.value = text; // Setting it anyway would move the caret.
          input.dispatchEvent(new Event("change"));
        }
      });
    }
    if (kind === "answer" && part === undefined) this.refuse("");
    this.draw();
  }

  // On a slow connection a student can answer before the script arrives.
  wasTouched(kind, part) {
    if (kind === "flag") return wasTouched(this.flag);
    return this.element?.wasTouched ?? (part === undefined ? this.inputs.some(wasTouched) : wasTouched(this.inputs[part]));
  }

  get isAnswered() {
    return this.read("answer").some((text) => text.trim()) || Boolean(this.section.querySelector("[data-photos] .saved"));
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
