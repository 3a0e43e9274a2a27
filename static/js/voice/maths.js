// School maths in words, from its MathML. Voices skip most signs, and know nothing of fractions and powers.

const SIGNS = {
  "+": ["plus", "加"], "−": ["minus", "减"], "×": ["times", "乘"], "⋅": ["times", "乘"], "÷": ["divided by", "除以"],
  "/": ["over", "除以"], "=": ["equals", "等于"], "≠": ["is not equal to", "不等于"], "≈": ["is about", "约等于"],
  "<": ["is less than", "小于"], ">": ["is greater than", "大于"], "≤": ["is at most", "小于等于"], "≥": ["is at least", "大于等于"],
  "±": ["plus or minus", "正负"], "(": ["open bracket", "左括号"], ")": ["close bracket", "右括号"], "∣": ["bar", "竖线"],
  "π": ["pi", "派"], "∠": ["angle", "角"], "△": ["triangle", "三角形"], "∘": ["degrees", "度"], "°": ["degrees", "度"],
  "⊥": ["is perpendicular to", "垂直于"], "∥": ["is parallel to", "平行于"], "∞": ["infinity", "无穷大"],
};

export function spokenMaths(node, language) {
  const pick = (english, chinese) => (language === "zh" ? chinese : english);
  const parts = [...node.children].map((child) => spokenMaths(child, language));
  const [first, second] = parts;
  // The end of a fraction, root or power must be heard where it holds more than one thing.
  const end = (word) => (parts.some((part) => part.trim().includes(" ")) ? `, ${word},` : "");
  switch (node.localName) {
    case "annotation":
      return "";
    case "mfrac":
      return pick(`${end("the fraction")} ${first} over ${second}${end("end of fraction")}`, `${end("分数")}${second}分之${first}${end("分数结束")}`).trim();
    case "msqrt":
      return pick(`the square root of ${parts.join(" ")}${end("end of root")}`, `根号${parts.join(" ")}${end("根号结束")}`);
    case "mroot":
      return pick(`root ${second} of ${first}${end("end of root")}`, `${second}次根号${first}${end("根号结束")}`);
    case "msup":
      if (SIGNS["°"].includes(second)) return `${first} ${second}`;
      return `${first} ${{ 2: pick("squared", "的平方"), 3: pick("cubed", "的立方") }[second] ?? pick(`to the power of ${second},`, `的${second}次方`)}`;
    case "mo":
      if (node.textContent === "−" && !node.previousElementSibling?.matches("mn, mi, mfrac, msup, msub, msqrt, mrow") && node.previousElementSibling?.textContent !== ")") return pick("negative", "负");
  }
  if (parts.length) return parts.filter(Boolean).join(" ");
  return node.textContent in SIGNS ? pick(...SIGNS[node.textContent]) : node.textContent;
}
