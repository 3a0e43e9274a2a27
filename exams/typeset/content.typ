// Sets the trees of content.py and formulas.py. A node is a string, or an array of its kind and its parts.

#import "fonts.typ": bold, italic

#let sides = (left: left, center: center, right: right)
#let fonts = (
  upright: math.upright, bold: it => math.bold(math.upright(it)), bold-italic: math.bold, bb: math.bb,
  cal: math.cal, frak: math.frak, sans: math.sans, mono: math.mono,
)
#let wrappers = (
  overline: math.overline, underline: math.underline, overbrace: math.overbrace, underbrace: math.underbrace,
  arc: math.overparen, cancel: math.cancel,
  boxed: it => box(stroke: 0.05em, inset: (x: 0.25em), outset: (y: 0.25em), math.equation(it)),
)

// A fraction that stands in a line is full size, as in school papers: a small one doesn't photocopy.
#let maths(node, outer: false) = {
  let (kind, ..parts) = node
  if kind == "sign" { [#symbol(parts.at(0))] }
  else if kind == "plain" { math.class("normal", symbol(parts.at(0))) }
  else if kind == "bar" { math.class(parts.at(0), symbol("|")) }
  else if kind == "text" { math.class("normal", math.upright(parts.at(0))) }
  else if kind == "op" { math.op(parts.at(0), limits: parts.at(0) in ("lim", "max", "min")) }
  else if kind in ("row", "fenced") {
    let body = []
    for part in parts { body += maths(part, outer: outer) }
    if kind == "row" { body } else { math.lr(body) }
  } else if kind == "frac" {
    let body = math.frac(maths(parts.at(0)), maths(parts.at(1)))
    if outer { math.display(body) } else { body }
  } else if kind == "stack" { math.vec(delim: none, maths(parts.at(0)), maths(parts.at(1))) }
  else if kind == "root" {
    math.root(if parts.at(1) != none { maths(parts.at(1)) }, maths(parts.at(0), outer: outer))
  } else if kind in ("attach", "limits") {
    let base = maths(parts.at(0), outer: outer)
    let scripts = (:)
    for (place, script) in parts.at(1) { scripts.insert(place, maths(script)) }
    if kind == "limits" {
      base = math.limits(if parts.at(2) { math.stretch(base, size: 100% + 0.8em) } else { base })
    }
    math.attach(base, ..scripts)
  } else if kind == "primes" { math.attach(maths(parts.at(0)), tr: math.primes(parts.at(1))) }
  else if kind == "accent" { math.accent(maths(parts.at(0)), parts.at(1)) }
  else if kind == "wrap" { wrappers.at(parts.at(0))(maths(parts.at(1), outer: outer)) }
  else if kind == "font" { fonts.at(parts.at(0))(maths(parts.at(1))) }
  else if kind == "negated" { math.class("relation", math.cancel(maths(parts.at(0)), angle: 20deg)) }
  else if kind == "space" { h(parts.at(0) * 1em) }
  else if kind == "table" {
    let (rows, aligns, hline, vline) = parts
    let paired = aligns.first() == "right" and aligns.at(1, default: "") == "left" and vline == ()
    let cells = ()
    for row in rows {
      let set-row = ()
      for cell in row { set-row.push(math.inline(maths(cell, outer: outer))) }
      cells.push(if paired { (set-row.join($&$.body),) } else { set-row })
    }
    let side = if paired or aligns.dedup().len() > 1 { center } else { sides.at(aligns.first(), default: center) }
    math.mat(delim: none, align: side, row-gap: 0.4em, column-gap: 1em, augment: (hline: hline, vline: vline), ..cells)
  } else { [] }
}

// Nothing may run off the page.
#let fitted(body, width) = context {
  let natural = measure(body).width
  if natural <= width { body } else { box(scale(width / natural * 100%, reflow: true, box(width: natural + 1pt, body))) }
}

#let styles = (
  bold: bold, emph: italic, underline: underline.with(offset: 0.2em, evade: false), sub: sub, super: super,
  quote: it => pad(left: 1.5em, it),
)

// `room` has the `width` and `height` that a picture or a formula may take, and the `zoom` of large print.
#let rich(node, room) = {
  if type(node) == str { return node }
  let (kind, ..parts) = node
  let all(nodes, room) = { for one in nodes { rich(one, room) } }
  if kind == "row" { [#all(parts, room)] }
  else if kind == "par" { parbreak(); all(parts, room); parbreak() }
  else if kind == "break" { linebreak() }
  else if kind == "style" { styles.at(parts.first())([#all(parts.slice(1), room)]) }
  else if kind == "maths" {
    let (tree, display, source) = parts
    let body = maths(tree, outer: true)
    let equation = math.equation(alt: source, if display { math.display(body) } else { body })
    // Without leading, a tall formula pushes the lines apart and can't touch them.
    let whole = box({ set par(leading: 0pt); equation })
    if display { block(width: 100%, align(center, fitted(whole, room.width))) }
    else if tree.first() == "row" and tree.len() > 20 { equation } // may break between lines
    else if source.len() < 40 { whole }
    else { fitted(whole, room.width) }
  } else if kind == "code" { raw(parts.at(0), block: parts.at(1)) }
  else if kind == "picture" {
    let (name, width, shape, alt) = parts
    let width = calc.min(width * 1mm * room.zoom, room.width, room.height / shape)
    box(image(name, width: width, alt: if alt != "" { alt }))
  } else if kind == "pictures" { block(width: 100%, align(center, parts.map(one => rich(one, room)).join(h(1.5em, weak: true)))) }
  else if kind == "list" {
    let items = parts.slice(1).map(one => rich(one, room))
    if parts.first() == none { list(..items) } else { enum(start: parts.first(), ..items) }
  } else if kind == "table" {
    let (aligns, ..rows) = parts
    let count = aligns.len()
    let cell(one) = rich(one, (..room, width: room.width / calc.min(count, 2) - 5mm))
    let body = table(
      columns: count, align: aligns.map(side => sides.at(side) + horizon), stroke: 0.5pt,
      inset: (x: if count > 8 { 0.4em } else { 0.9em }, y: 0.5em),
      ..rows.map(row => row.map(one => if one.len() == 1 { h(2em) } else { cell(one) })).flatten(),
    )
    context {
      let whole = measure(body, width: room.width).height < room.height
      block(width: 100%, breakable: not whole, align(center, if count > 8 and whole { fitted(body, room.width) } else { body }))
    }
  }
}
