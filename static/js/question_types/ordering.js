// Replaces an ordering's drop-down lists with buttons that move its items. The hidden lists follow, for plain forms.

class OrderingAnswer extends HTMLElement {
  #placed = []; // ids in the student's order; empty until an item is moved or the order is kept

  connectedCallback() {
    this.keep = this.querySelector("input");
    const first = this.#rows;
    const place = (row) => row.querySelector("select").selectedIndex;
    const numbered = first.filter(place).sort((one, other) => place(one) - place(other));
    this.wasTouched = this.keep.checked !== this.keep.defaultChecked || first.some((row) => place(row) !== (row.querySelector("[selected]")?.index ?? 0));
    this.value = (this.keep.checked ? [...new Set([...numbered, ...first])] : numbered).map((row) => row.dataset.id);
    this.querySelectorAll("select, .place, button").forEach((control) => (control.hidden = !control.hidden));

    this.keep.addEventListener("input", () => (this.value = this.keep.checked ? this.#ids : []));
    this.addEventListener("click", ({ target }) => target.dataset.move && this.#move(target.closest("li"), Number(target.dataset.move)));
    this.keep.form?.addEventListener("reset", () => {
      this.querySelector("ol").append(...first);
      this.value = [];
    });
  }

  get #rows() {
    return [...this.querySelectorAll("li")];
  }

  get #ids() {
    return this.#rows.map((row) => row.dataset.id);
  }

  get value() {
    return [...this.#placed];
  }

  set value(ids) {
    this.#placed = ids;
    const byId = new Map(this.#rows.map((row) => [row.dataset.id, row]));
    const rows = [...new Set([...ids, ...byId.keys()])].map((id) => byId.get(id));
    // The others move around the row that has the focus, which would lose it if it were moved.
    const still = Math.max(rows.findIndex((row) => row.contains(document.activeElement)), 0);
    rows[still].before(...rows.slice(0, still));
    rows[still].after(...rows.slice(still + 1));
    rows.forEach((row, at) => {
      const place = at < ids.length ? at + 1 : 0;
      row.classList.toggle("placed", place > 0);
      row.querySelector("select").selectedIndex = place;
      row.querySelector(".place").textContent = place || "–";
      for (const button of row.querySelectorAll("button")) button.setAttribute("aria-disabled", !rows[at + Number(button.dataset.move)]);
    });
    this.keep.checked = ids.length === rows.length;
    this.keep.value = `keep:${this.#ids.join(" ")}`;
  }

  focus() {
    this.querySelector("button").focus();
  }

  #move(row, step) {
    const ids = this.#ids;
    const from = ids.indexOf(row.dataset.id);
    const to = from + step;
    if (!ids[to]) return;
    [ids[from], ids[to]] = [ids[to], ids[from]];
    this.value = ids;
    row.scrollIntoView({ block: "nearest" });
    const facts = { item: row.dataset.name, place: to + 1, count: ids.length };
    this.querySelector("[aria-live]").textContent = this.dataset.moved.replace(/\{(\w+)\}/g, (_whole, name) => facts[name]);
    this.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

customElements.define("ordering-answer", OrderingAnswer);
