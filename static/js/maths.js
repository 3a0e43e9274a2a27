// Typesets the <span class="maths"> elements that the server writes. KaTeX is loaded only when a page has one.
(() => {
  "use strict";

  const scriptAddress = document.currentScript.src;
  let katexLoaded;

  function load(tag, properties) {
    return new Promise((resolve, reject) => {
      const element = Object.assign(document.createElement(tag), properties);
      element.addEventListener("load", resolve);
      element.addEventListener("error", reject);
      document.head.append(element);
    });
  }

  function loadKatex() {
    if (!scriptAddress) return Promise.resolve(); // A self-contained file carries KaTeX inline too.
    const vendor = new URL("../vendor/katex/", scriptAddress);
    katexLoaded ??= Promise.all([
      load("link", { rel: "stylesheet", href: new URL("katex.min.css", vendor) }),
      load("script", { src: new URL("katex.min.js", vendor) }).then(() =>
        load("script", { src: new URL("mhchem.min.js", vendor) }),
      ),
    ]).catch((error) => {
      katexLoaded = undefined; // Bad wifi: try again at the next swap, or when the network is back.
      throw error;
    });
    return katexLoaded;
  }

  function waiting() {
    return document.querySelectorAll(".maths:not([data-typeset])");
  }

  function typeset(element) {
    const source = element.textContent;
    const displayMode = source.startsWith("\\[");
    try {
      // The HTML is for the eye and the MathML for screen readers.
      const options = { displayMode, output: "htmlAndMathml", strict: "ignore", maxSize: 20 };
      window.katex.render(source.slice(2, -2), element, options);
      if (displayMode) Object.assign(element.style, { display: "block", overflow: "auto hidden" });
      element.dataset.typeset = "done";
    } catch {
      element.textContent = source; // Broken LaTeX stays readable as typed.
      element.dataset.typeset = "failed";
    }
  }

  async function typesetPage() {
    if (!waiting().length) return;
    try {
      await loadKatex();
    } catch {
      return;
    }
    waiting().forEach(typeset);
  }

  window.typesetMaths = typesetPage;
  document.addEventListener("htmx:afterSwap", typesetPage);
  document.addEventListener("htmx:load", typesetPage);
  window.addEventListener("online", typesetPage);
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", typesetPage);
  else typesetPage();
})();
