// Marks blanks on the exported practice page. It knows less than the server's marker (no number words, unit
// conversions or algebra), so where it can't be sure it shows the key and says so, rather than guess.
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
    if (number && key.numbers.some((wanted) => isWithin(number, wanted, key.tolerance))) return "right";
    if (key.numbers.length === key.texts.length) return number ? "wrong" : "review";
    return key.texts.some((wanted) => /[\d+=^/]/.test(wanted) || isNearly(wanted, text)) ? "review" : "wrong";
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

  markers.blank = (question, key) => markOfParts([...question.querySelectorAll("input")].map((input, at) => markBlank(key[at], input.value)));
})();
