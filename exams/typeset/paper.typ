// One copy of a paper, or its key. papers.py makes the data.
// What only frames the questions is tagged as an artifact, so that readers of the PDF can leave it out.

#import "fonts.typ": bold, with-fonts
#import "content.typ": fitted, rich

#let data = json("data.json")
#let (words, size) = (data.words, data.size)
#let sealed = size.seal > 0
#let em = data.font_size * 1pt
#let column = (width: data.column_width * 1mm, height: (size.height - 2 * size.margin) * 1mm)
#let hang = data.hang * em
#let room = (width: column.width - hang - 2 * em, height: 0.6 * column.height, zoom: data.font_size / 11)
#let frame = pdf.artifact
#let set-all(nodes) = { for node in nodes { rich(node, room) } }

#let field(label, value, width) = {
  label + words.colon
  let body = if value == "" { hide[M] } else { value }
  context box(
    width: calc.max(width, calc.min(measure(body).width + 2mm, 1.8 * width)),
    stroke: (bottom: 0.5pt), align(center, body),
  )
}
#let fields(width) = data.fields.map(((label, value)) => box(field(label, value, width)))

// It lies at the binding: on the left of a sheet's front, and on the right of its back.
#let seal = context {
  set text(size: 10.5pt)
  let (front, length) = (calc.odd(here().page()), column.height)
  let dots = box(width: 1fr, line(length: 100%, stroke: (thickness: 0.6pt, dash: "dashed")), baseline: -0.3em)
  let rule = dots + words.seal.map(part => h(0.5em) + part + h(0.5em) + dots).join()
  let upright(body, at) = place(
    horizon + if front { left } else { right }, dx: if front { at } else { -at },
    rotate(if front { -90deg } else { 90deg }, reflow: true, block(width: length, body)),
  )
  upright(rule, (size.margin + size.seal - 11) * 1mm)
  if front { upright(h(1fr) + fields(38mm).join(h(1fr)) + h(1fr), 14mm) }
}

// Each column of a wide sheet is a page, as it is when folded.
#let footer = context {
  set text(size: 0.82 * em)
  let pages = counter(page).final().first() * size.columns
  let number(at) = {
    let page = (here().page() - 1) * size.columns + at + 1
    data.footer.map(part => part + h(1.5em)).join()
    words.page.replace("{page}", str(page)).replace("{pages}", str(pages))
    if words.end != "" and not data.is_key and at + 1 == size.columns {
      h(1.5em) + bold(if page == pages { words.end } else { words.over })
    }
  }
  grid(columns: (1fr,) * size.columns, gutter: size.gutter * 1mm, align: center, ..range(size.columns).map(at => fitted(number(at), column.width)))
}

#set document(title: if data.title != "" { data.title })
#show: with-fonts.with(data.language)
#set text(size: em, top-edge: 0.8em, bottom-edge: -0.2em, hyphenate: false, cjk-latin-spacing: none, overhang: false)
#set par(leading: if data.language == "zh" { 0.6em } else { 0.35em }, spacing: 0.65em)
#set smartquote(enabled: false)
#set columns(gutter: size.gutter * 1mm)
#set page(
  width: size.width * 1mm, height: size.height * 1mm, columns: size.columns, binding: left,
  margin: (y: size.margin * 1mm, inside: (size.margin + size.seal) * 1mm, outside: size.margin * 1mm),
  footer: footer, background: if sealed { seal },
)
#show raw: set text(font: ("DejaVu Sans Mono", "Examgen Song"), size: 0.85 * em)
#show regex("[!-^`-~]{32,}"): it => it.text.clusters().chunks(4).map(array.join).join(box())

// A block stays on one page, unless that would leave most of a page empty or it is too tall for one.
#let together(body, most: 0.9, ..settings) = context block(
  width: 100%, breakable: measure(body, width: column.width).height > most * column.height, ..settings, body,
)
#let labelled(label, body, width: hang) = grid(columns: (width, 1fr), label, body)
// The label is in the text's first line, so that the two share a baseline beside a tall formula.
#let hanging(label, nodes, width, indent: 0pt, lead: none) = {
  let (first, rest) = if nodes.len() > 0 and nodes.first().at(0) == "par" {
    (("row", ..nodes.first().slice(1)), nodes.slice(1))
  } else { ("", nodes) }
  pad(left: indent + width, {
    context h(-width) + box(width: calc.max(width, measure(label).width + 0.3 * em), label) + lead + rich(first, room)
    parbreak()
    set-all(rest)
  })
}

#let entry(one, room: room) = {
  let pictures = one.pictures.map(picture => rich(picture, room)).join(" ")
  let words = rich(one.text, room)
  pad(left: 1.7em, h(-1.7em) + box(width: 1.7em, one.label + " ") + words + if pictures != none { [ ] + pictures })
}

#let options(entries) = context {
  let width = column.width - hang
  let pictured = entries.all(one => one.pictures != ())
  let room = if pictured { (..room, width: width / (if room.zoom > 1.2 { 2 } else { 4 }) - 3 * em) } else { room }
  let cells = entries.map(entry.with(room: room))
  let widest = calc.max(..cells.map(cell => measure(cell).width))
  let count = (4, 2, 1).find(count => count == 1 or widest + 0.8 * em <= width / count)
  if count == 4 and cells.len() in (5, 6) { count = 3 }
  let line(row) = if count == 1 { row.first() } else {
    grid(columns: (1fr,) * count, align: horizon, ..row)
  }
  for row in cells.chunks(count) { block(spacing: 0.6em, line(row)) }
}

#let matching(lefts, rights) = {
  let side(entries) = for one in entries { block(spacing: 0.6em, entry(one, room: (..room, width: room.width / 2.3))) }
  grid(columns: (1fr, 1fr), gutter: 1.5em, side(lefts), side(rights))
}

#let answer-line(item) = frame(par(leading: 1.1em, item.answer_line))

// Room to write. The last quarter is left out where the page ends, so that no stray lines begin the next.
#let rules(item) = {
  let ruling = data.ruling * 1mm
  let spare = calc.quo(item.ruled_lines, 4)
  let count = item.ruled_lines - spare
  let kept = if count * ruling < 0.55 * column.height { count } else { 3 }
  let rule = frame(line(length: column.width - hang, stroke: 0.4pt + luma(90)))
  // These are drawn over the space under the block, so how many fit can't change the layout.
  let last-lines = context {
    let left = (size.height - size.margin + 3) * 1mm - here().position().y
    let last = calc.clamp(calc.floor(left / ruling) - 1, 0, spare)
    for at in range(last + 1) {
      let body = if at == last and item.answer_line != "" { answer-line(item) } else { rule }
      place(top, dy: at * ruling, block(width: column.width, height: ruling, place(bottom + right, body)))
    }
  }
  for at in range(1, count + 1) {
    let is-last = at == count
    block(
      width: 100%, height: ruling, breakable: false,
      above: 0pt, below: if is-last { spare * ruling + 1.3 * em } else { 0pt },
      sticky: (at < kept or at > count - 3) and not is-last,
      if is-last { place(top, last-lines) } else { place(bottom + right, rule) },
    )
  }
}

#let question(item) = {
  let is-passage = item.number == "" and item.part == ""
  let lead = (item.part, item.points).filter(one => one != "").map(one => one + words.space).join()
  let body = if is-passage { set-all(item.text) } else {
    hanging(if item.number != "" { bold(item.number + " ") }, item.text, hang, lead: lead)
    let under = {
      if item.hint != "" { block(if item.answer_line != "" { frame(emph(item.hint)) } else { emph(item.hint) }) }
      if item.lefts != () { matching(item.lefts, item.options) } else if item.options != () { options(item.options) }
      if item.answer_line != "" and item.ruled_lines == 0 { block(above: 1.3em, answer-line(item)) }
    }
    if under != none { pad(left: hang, under) }
  }
  together(
    body, above: if item.has_gap { 1.8em } else if item.number == "" and not is-passage { 1em } else { 1.2em }, below: 0pt,
    most: if is-passage or item.leads { 0.3 } else { 0.97 },
    sticky: item.leads or item.ruled_lines > 0,
  )
  rules(item)
}

#let key(item) = if "short" in item {
  block(above: 0.9em, below: 0pt, grid(columns: (1fr,) * 5, ..item.short.map(((number, key)) => bold(number) + " " + key)))
} else {
  let body = grid(
    columns: (1fr, 6.5em),
    hanging(if item.number != "" { bold(item.number + " ") }, item.text, hang, lead: if item.part != "" { item.part + " " }),
    frame(align(right, text(size: 0.85em, item.notes.join(linebreak())))),
  )
  together(body, above: 0.9em, below: 0pt, most: 0.3)
}

#align(center, {
  if data.title != "" { block(below: 0.9em, heading(outlined: false, text(size: calc.min(1.55 * em, 22pt), bold(data.title)))) }
  if data.subtitle != "" { block(below: 0.9em, text(size: 1.2em, bold(data.subtitle))) }
  if data.facts != () { block(data.facts.join(h(2em) + " ")) }
  if data.fields != () and not sealed {
    block(above: 1.7em, frame(par(leading: 1.2em, fields(30mm * room.zoom).join(h(0.8em) + " "))))
  }
  if data.score_table != () {
    let count = data.score_table.first().len()
    set text(size: if count > 8 { calc.min(em, 9.5pt) } else { em })
    block(above: 1.3em, frame(table(
      columns: (auto,) + (calc.min(22mm * room.zoom, (column.width - 26mm) / (count - 1)),) * (count - 1),
      rows: (auto, auto, 2.4em), inset: (x, y) => (x: if x == 0 { 0.7em } else { 1pt }, y: 0.4em),
      align: center + horizon, stroke: 0.5pt, ..data.score_table.flatten(),
    )))
  }
})
#if data.instructions != () { block(above: 1.2em, set-all(data.instructions)) }

#for section in data.sections {
  if section.title != "" {
    block(above: 1.5em, below: 0pt, sticky: true, text(size: 1.08em, bold(section.title)) + words.space + section.about)
  }
  if section.instructions != () { block(above: 0.7em, below: 0pt, sticky: true, set-all(section.instructions)) }
  for item in section.items { if data.is_key { key(item) } else { question(item) } }
}
