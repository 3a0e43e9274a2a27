// The fonts of everything printed. Use as `#show: with-fonts.with("zh")`.

#let chinese = "Examgen Song"
#let han = regex("[\p{Han}，。、：；？！（）《》]+")

// The Chinese font has one weight, so bold is an outline, as in Word.
#let bold(body) = {
  show han: it => context text(stroke: 0.028em + text.fill, it)
  text(weight: "bold", body)
}

// Nor has it italics.
#let italic(body) = {
  show han: it => context text(stroke: 0.028em + text.fill, it)
  emph(body)
}

#let with-fonts(language, body) = {
  // Quotation marks, dashes and ellipses are full-width in Chinese.
  let latin = if language == "zh" { (name: "Libertinus Serif", covers: "latin-in-cjk") } else { "Libertinus Serif" }
  let enclosed = (name: chinese, covers: regex("[\u{2460}-\u{25ff}\u{2103}∠⊥≌∽]"))
  // Ligatures would change the letters that a reader of the PDF gets.
  set text(font: (enclosed, latin, chinese, "New Computer Modern Math"), lang: language, ligatures: false)
  show math.equation: set text(font: ("New Computer Modern Math", chinese), weight: 450)
  body
}
