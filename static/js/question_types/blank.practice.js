// Marks blanks on the exported practice page. It knows less than the server's marker (no number words, unit
// conversions, algebra or forms), so where it can't be sure it shows the key and says so, rather than guess.
(() => {
  "use strict";

  function normalForm(typed, caseSensitive) {
    const text = typed
      .replace(/[⁰¹²³⁴-⁹⁺⁻]+/g, "^$&") // NFKC alone would turn 10² into 102,
      .replace(/[¼-¾⅐-⅞]/g, " $&") // and 2¼ into 21/4.
      .normalize("NFKC")
      .replace(/[−–—]/g, "-")
      .replace(/[‘’]/g, "'")
      .replace(/[“”]/g, '"')
      .replace(/⁄/g, "/")
      .replace(/。/g, ".")
      .replace(/\s+/g, " ")
      .trim()
      .replace(/(.)[.,;:?]+$/, "$1")
      .replace(/(\D)!$/, "$1")
      .replace(/(.) (?=(.))/g, (whole, before, after) => (spaceCounts(before, after) ? whole : before));
    return caseSensitive ? text : text.toLowerCase();
  }

  function spaceCounts(before, after) {
    return [/\d/, /[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}]/u].some(
      (kind) => kind.test(before) && kind.test(after),
    );
  }

  // As an exact [numerator, denominator], so that 0.4 is within 0.1 of 0.3.
  function readNumber(text) {
    const plain = /^-?[1-9]\d{0,2}([, ]\d{3})+(\.\d+)?$/.test(text) ? text.replace(/[, ]/g, "") : text;
    let match = /^([-+]?)(?=\.?\d)(\d*)(?:\.(\d+))?(%?)$/.exec(plain);
    if (match) {
      const [, sign, whole, decimals = "", percent] = match;
      return [BigInt(sign + (whole + decimals)), 10n ** BigInt(decimals.length + (percent ? 2 : 0))];
    }
    match = /^(-?)(?:(\d+) )?(\d+)\/([1-9]\d*)$/.exec(plain);
    if (!match) return null;
    const [whole, top, bottom] = match.slice(2).map((digits) => BigInt(digits ?? 0));
    return [(match[1] ? -1n : 1n) * (whole * bottom + top), bottom];
  }

  function isWithin([top, bottom], wanted, tolerance) {
    const [wantedTop, wantedBottom, allowedTop, allowedBottom] = [...wanted, ...tolerance].map(BigInt);
    const gap = top * wantedBottom - wantedTop * bottom;
    return (gap < 0n ? -gap : gap) * allowedBottom <= allowedTop * bottom * wantedBottom;
  }

  function markBlank(key, typed) {
    const text = normalForm(typed, key.caseSensitive);
    if (!text) return "empty";
    const hasUnit = key.unit && text.toLowerCase().endsWith(key.unit);
    const bare = hasUnit ? text.slice(0, -key.unit.length).trim() : text;
    if (key.texts.includes(text) || key.texts.includes(bare)) return "right";
    if (key.exact) return "wrong";
    const number = readNumber(bare);
    if (number && key.numbers.some((wanted) => isWithin(number, wanted, key.tolerance))) return key.hasForm ? "review" : "right";
    if (key.numbers.length === key.texts.length) return number ? "wrong" : "review";
    return key.isMaths || key.texts.some((wanted) => /[\d+=^/]/.test(wanted) || isNearly(wanted, text)) ? "review" : "wrong";
  }

  // Whether they differ only in a letter or two somewhere in the middle or at an end.
  function isNearly(wanted, typed) {
    if (wanted.length < 5 || wanted.toLowerCase() === typed.toLowerCase()) return false;
    const shorter = Math.min(wanted.length, typed.length);
    let start = 0;
    let end = 0;
    while (start < shorter && wanted[start] === typed[start]) start += 1;
    while (start + end < shorter && wanted.at(-1 - end) === typed.at(-1 - end)) end += 1;
    return Math.max(wanted.length, typed.length) - start - end <= (wanted.length > 8 ? 2 : 1);
  }

  // Each blank is filled once. A gap gives way to a later one if it can fill another blank instead.
  function markInAnyOrder(blanks, typed) {
    const table = typed.map((text, gap) =>
      blanks.map((blank) => {
        const status = markBlank(blank, text);
        const isTypedTwice = typed.slice(0, gap).some((other) => normalForm(other, blank.caseSensitive) === normalForm(text, blank.caseSensitive));
        return status === "right" && isTypedTwice && blank.texts.length > 1 ? "review" : status;
      }),
    );
    const filled = new Map();
    const place = (gap, tried) =>
      table[gap].some((status, blank) => {
        if (status !== "right" || tried.has(blank)) return false;
        tried.add(blank);
        return (!filled.has(blank) || place(filled.get(blank), tried)) && filled.set(blank, gap);
      });
    const placed = table.map((_row, gap) => place(gap, new Set()));
    return table.map((row, gap) => {
      const free = row.filter((_status, blank) => !filled.has(blank));
      return placed[gap] ? "right" : (["empty", "review"].find((status) => free.includes(status)) ?? "wrong");
    });
  }

  markers.blank = (question, { blanks, anyOrder }) => {
    const typed = [...question.querySelectorAll("input")].map((input) => input.value);
    return markOfParts(anyOrder ? markInAnyOrder(blanks, typed) : typed.map((text, at) => markBlank(blanks[at], text)));
  };
})();
