// Answer sheets. Every position comes from layout.py, in millimetres.
#import "fonts.typ": with-fonts, bold

#let data = json("data.json")
#let words = data.words
#set document(title: data.title)
#set page(width: data.width * 1mm, height: data.height * 1mm, margin: 0mm)
#show: with-fonts.with(data.language)
#set text(size: 10pt, top-edge: "cap-height", bottom-edge: "baseline")

#let at(x, y, body) = place(top + left, dx: x * 1mm, dy: y * 1mm, body)

// One line, made smaller if it is too wide for its area.
#let fitted(area, side, body) = context {
  let (x, y, width, height) = area
  let natural = measure(body).width
  let line = if natural > width * 1mm { scale(width * 1mm / natural * 100%, reflow: true, box(width: natural + 1pt, body)) } else { body }
  at(x, y, box(width: width * 1mm, height: height * 1mm, align(side + horizon, line)))
}

#let bubble(fill: none) = circle(radius: data.radius * 1mm, stroke: 0.35mm + black, fill: fill)
#let frame(area) = at(area.at(0), area.at(1), rect(width: area.at(2) * 1mm, height: area.at(3) * 1mm, stroke: 0.25mm))

// Dots, which the reader can tell from handwriting by their size.
#let ruled = (paint: luma(70), thickness: 0.25mm, cap: "round", dash: (0mm, 1.4mm))

#let form(layout) = {
  let side = data.marker
  for (x, y) in layout.markers { at(x - side / 2, y - side / 2, square(size: side * 1mm, fill: black)) }
  for (x, y) in layout.bubbles { at(x - data.radius, y - data.radius, bubble()) }
  for (area, lines) in layout.boxes {
    frame(area)
    for y in lines { at(area.at(0) + 2.5, y, line(length: (area.at(2) - 5) * 1mm, stroke: ruled)) }
  }
  for (label, area, style) in layout.labels {
    if style == "letter" { fitted(area, center, label) }
    else if style == "number" { fitted(area, right, bold(text(11pt, label))) }
    else if style == "row" { fitted(area, right, text(9pt, label)) }
    else if style == "heading" { fitted(area, left, bold(text(11pt, label))) }
    else { frame(area) }
  }
  if layout.number != none { fitted(layout.number, left, [#bold(words.number) #h(1em) #words.how_to_number]) }
}
#let forms = data.layouts.map(form)

#let empty(name, width) = [#name #box(width: width, stroke: (bottom: 0.2mm), outset: (bottom: 1mm)) #h(0.8em)]

#for one in data.pages {
  page(if one != none {
    let (x, y, side, _) = data.code
    let width = x - data.margin - 6
    forms.at(one.layout)
    at(x, y, image(bytes(one.code), format: "svg", width: side * 1mm, height: side * 1mm))
    fitted((data.margin, y, width, 6), left, bold(text(14pt, one.title)))
    fitted((data.margin, y + 7, width, 4), left, one.subtitle)
    fitted((data.margin, y + 13, width, 7), left, if one.name == "" {
      empty(words.name, 55mm) + empty(words.class, 35mm)
    } else [#bold(text(14pt, one.name)) #h(1em) #one.detail])
    fitted((data.margin, y + 21.5, width, 4), left, text(9pt)[#words.how_to_fill #box(baseline: 0.7mm, circle(radius: 1.6mm, fill: black)) #h(0.5em) #words.how_to_change])
    fitted((data.margin, y + 26, width, 3), left, text(9pt, words.keep_clean))
  })
}
