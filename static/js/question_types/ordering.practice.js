markers.ordering = (question, { order, partialCredit }) => {
  const places = question.querySelector("[data-answer]").value.map((id) => order.indexOf(id));
  if (!places.length) return { share: 0, status: "empty" };
  const runs = []; // for each item, how many can stay in order up to it
  for (const place of places) runs.push(1 + Math.max(0, ...runs.filter((_run, at) => places[at] < place)));
  const inOrder = (Math.max(...runs) - 1) / (order.length - 1);
  const share = partialCredit ? inOrder : Math.floor(inOrder);
  return { share, status: share === 1 ? "right" : share ? "partial" : "wrong" };
};
