// The form for a role's model: a service fills in its address, and the page says where data would go.
(() => {
  const form = document.getElementById("model-form");
  if (!form) return;
  const { service, base_url: address, region, api_key: key, model } = form.elements;
  const preset = () => form.querySelector(`[data-preset="${service.value}"]`).dataset;

  function destination({ local, plain }) {
    const { provider, address: usual } = preset();
    if (provider === "local") return local;
    if (provider === "bedrock" && !address.value.trim()) return `Amazon Bedrock ${region.value}`;
    try {
      const { host, protocol } = new URL(address.value.trim() || usual);
      return protocol === "http:" ? plain.replace("{host}", () => host) : host;
    } catch {
      return "–";
    }
  }

  function draw() {
    const { provider, example } = preset();
    address.placeholder = example;
    for (const help of form.querySelectorAll("[data-preset]")) help.hidden = help.dataset.preset !== service.value;
    for (const part of form.querySelectorAll("[data-only]")) part.hidden = part.dataset.only !== provider;
    for (const part of form.querySelectorAll("[data-unless]")) part.hidden = part.dataset.unless === provider;
    const shown = document.getElementById("destination");
    shown.textContent = destination(shown.dataset);
  }

  service.addEventListener("change", () => {
    address.value = preset().address;
    key.value = model.value = ""; // they were for another service
    document.getElementById("listed").replaceChildren();
    draw();
  });
  form.addEventListener("input", ({ target }) => {
    if (target.id === "listed-models" && target.value) model.value = target.value;
    target.removeAttribute("aria-invalid");
    draw();
  });
  form.addEventListener("htmx:afterRequest", ({ detail }) => {
    if (detail.requestConfig.verb === "post") document.getElementById("no-reply").hidden = detail.successful;
  });
  form.addEventListener("htmx:afterSwap", ({ target }) => {
    const field = document.getElementById(target.querySelector("[data-field]")?.dataset.field);
    field?.setAttribute("aria-invalid", "true");
    if (target.id === "outcome") target.scrollIntoView({ block: "nearest" });
  });
  window.addEventListener("pageshow", draw);
  draw();
})();
