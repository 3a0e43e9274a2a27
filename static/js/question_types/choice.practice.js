markers.choice = (question, key) => {
  const inputs = [...question.querySelectorAll("input")];
  if (!inputs.some((input) => input.checked)) return { share: 0, status: "empty" };
  const right = inputs.every((input, at) => input.checked === key[at]);
  return { share: Number(right), status: right ? "right" : "wrong" };
};
