// The data, and what cards and stickers share: the page, its grid of cells, and the QR code.

#let data = json(bytes(sys.inputs.data))
#let words = data.words
#let large = data.at("large", default: false)
#let low-ink = data.at("low_ink", default: false)
#let ink = if large { black } else { rgb("#2b2030") }

#let paper = (width: data.paper.at(0) * 1mm, height: data.paper.at(1) * 1mm)
#let cell = (width: data.grid.width * 1mm, height: data.grid.height * 1mm)
#let (columns, rows) = (data.grid.columns, data.grid.rows)
#let pitch = cell.width + data.grid.column_gap * 1mm
#let margin = (
  x: (paper.width - (columns - 1) * pitch - cell.width) / 2,
  y: (paper.height - rows * cell.height) / 2,
)

#let at(x, y, body) = place(top + left, dx: x, dy: y, body)
#let svg(source, ..options) = image(bytes(source), format: "svg", ..options)

#let setup(body) = {
  set document(title: data.name)
  set page(width: paper.width, height: paper.height, margin: 0pt)
  set text(font: data.fonts.text + data.fonts.emoji, lang: data.language, fill: ink, overhang: false)
  // Fixed edges keep the layout the same whichever font is found.
  set text(top-edge: 0.72em, bottom-edge: 0em)
  body
}

// The back of a sheet runs from right to left, so that each cell lies behind its front.
#let in-cells(bodies, back: false) = for (index, body) in bodies.enumerate() {
  let column = calc.rem(index, columns)
  if back { column = columns - 1 - column }
  at(margin.x + column * pitch, margin.y + calc.quo(index, columns) * cell.height, block(..cell, body))
}

#let sheet-label(index, count, advice) = {
  let name = data.name.clusters()
  let name = if name.len() > 30 { name.slice(0, 30).join() + "…" } else { data.name }
  let sheet = words.sheet.replace("{sheet}", str(index + 1)).replace("{sheets}", str(count))
  text(6.5pt, fill: luma(90), (name, sheet, advice).join("  ·  "))
}

// Modules of 0.6 mm, or smaller where the code would outgrow its room.
#let code-side(code, room, scale: 1) = calc.min(code.modules * 0.6mm * scale, room)
