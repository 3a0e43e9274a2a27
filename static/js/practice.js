// Marks the exported practice page. Each type's own script adds a function from (element, key) to {share, status}.
const markers = {};

function markOfParts(statuses) {
  const share = statuses.filter((status) => status === "right").length / statuses.length;
  if (statuses.includes("review")) return { share, status: "review" };
  if (statuses.every((status) => status === statuses[0])) return { share, status: statuses[0] };
  return { share, status: share ? "partial" : "wrong" };
}

(() => {
  "use strict";

  const form = document.getElementById("practice");
  const score = document.getElementById("score");
  const keys = JSON.parse(document.getElementById("keys").textContent);
  const questions = [...form.querySelectorAll(".question")];

  function show(question, status) {
    question.dataset.status = status;
    question.querySelector(".status").textContent = form.dataset[status] ?? "";
    question.querySelector(".feedback").hidden = !status;
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    let earned = 0;
    questions.forEach((question, at) => {
      const { share, status } = markers[keys[at].type](question, keys[at].key);
      earned += share * keys[at].points;
      show(question, status);
    });
    const total = keys.reduce((sum, key) => sum + key.points, 0);
    const rounded = (points) => Number(points.toFixed(2));
    score.textContent = form.dataset.score.replace("{score}", rounded(earned)).replace("{total}", rounded(total));
    score.focus();
  });

  // Enter in a box would give every key away before the student has finished.
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.matches("input") && !event.isComposing) event.preventDefault();
  });

  form.addEventListener("input", (event) => {
    show(event.target.closest(".question"), "");
    score.textContent = "";
  });

  form.addEventListener("reset", () => {
    questions.forEach((question) => show(question, ""));
    score.textContent = "";
    questions[0]?.querySelector("[data-answer], input, select").focus();
  });
})();
