markers.matching = (question, key) =>
  markOfParts([...question.querySelectorAll("select")].map(({ value }, at) => (value === key[at] ? "right" : value ? "wrong" : "empty")));
