const reference = document.getElementById("reference");

// Swagger UI puts a link inside each operation's button, where a screen reader can't reach it.
// Opening an operation still puts it in the address.
const withoutNestedLinks = ({ React }) => ({
  components: { DeepLink: ({ text }) => React.createElement("span", null, text) },
});

SwaggerUIBundle({
  domNode: reference,
  url: reference.dataset.schema,
  deepLinking: true,
  plugins: [withoutNestedLinks],
  validatorUrl: null, // its default is a badge from another host
});

// What it leaves without a name, or out of the keyboard's reach. It speaks only English.
const MISSING_ATTRIBUTES = [
  [".close-modal", "aria-label", "Close"],
  [".body-param__text", "aria-label", "Request body"],
  ["pre.microlight", "tabindex", "0"],
];
new MutationObserver(() => {
  for (const [selector, name, value] of MISSING_ATTRIBUTES) {
    for (const element of reference.querySelectorAll(selector)) element.setAttribute(name, value);
  }
}).observe(reference, { childList: true, subtree: true });
