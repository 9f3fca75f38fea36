// Labels with a number and a code, for cards that someone already owns.

#import "setup.typ": *
#import "fit.typ": one-line

#show: setup
#set text(fill: black, weight: "bold")

#let sticker(face) = {
  // What is left of the label is the code's quiet zone.
  let side = code-side(face.code, calc.min(22mm, cell.height - 3.4mm))
  let rim = calc.min((cell.height - side) / 2, 3mm)
  let free = cell.width - side - rim - 4.5mm
  place(right + horizon, dx: -rim, svg(face.code.svg, width: side))
  place(left + horizon, dx: 2mm, block(width: free, align(center, stack(
    spacing: 2.2mm,
    one-line(face.word, free, 10pt),
    one-line(str(face.number), free, 32pt),
  ))))
}

#let sheets = data.stickers.chunks(columns * rows)
#for (index, stickers) in sheets.enumerate() {
  page({
    in-cells(stickers.map(sticker))
    let advice = data.grid.product + "  ·  " + words.labels
    place(bottom + center, dy: 5mm - margin.y, sheet-label(index, sheets.len(), advice))
  })
}
