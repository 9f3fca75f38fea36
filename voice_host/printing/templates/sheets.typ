// Sheets of cards, each followed by its back, and then the rules.
// cards.typ is the game's: it has `painters`, one for each kind of face, and `rules-style`.

#import "setup.typ": *
#import "cards.typ": painters
#import "rules.typ": rules

#show: setup

#let paint(face) = painters.at(face.kind)(face)

// Only on the fronts: on a back, what is left of a mark after cutting would tell cards apart.
#let crop-marks = {
  let mark(x, y, dx, dy) = at(0pt, 0pt, line(start: (x, y), end: (x + dx, y + dy), stroke: 0.3pt + black))
  let xs = range(columns + 1).map(column => margin.x + column * cell.width)
  let ys = range(rows + 1).map(row => margin.y + row * cell.height)
  for x in xs {
    mark(x, ys.first(), 0mm, -6mm)
    mark(x, ys.last(), 0mm, 6mm)
  }
  for y in ys {
    mark(xs.first(), y, -6mm, 0mm)
    mark(xs.last(), y, 6mm, 0mm)
  }
  // Crosses at the cards' corners still guide the scissors once the margins are gone.
  for x in xs {
    for y in ys {
      mark(x - 1.2mm, y, 2.4mm, 0mm)
      mark(x, y - 1.2mm, 0mm, 2.4mm)
    }
  }
}

// In whichever margin is wider, because printers cannot reach the paper's edge.
#let in-margin(body) = if margin.y > margin.x {
  place(bottom + center, dy: 8.5mm - margin.y, body)
} else {
  place(left + horizon, dx: margin.x - 8mm, rotate(-90deg, reflow: true, body))
}

#let sheets = data.pieces.chunks(columns * rows)
#for (index, pieces) in sheets.enumerate() {
  page({
    crop-marks
    in-cells(pieces.map(((front, _)) => paint(front)))
    in-margin(sheet-label(index, sheets.len(), words.cutting))
  })
  page(in-cells(pieces.map(((_, back)) => paint(back)), back: true))
}
#if data.rules { rules() }
