// What cards are built from. They are drawn in units of `u`: a millimetre on a card of the standard size.

#import "setup.typ": *
#import "fit.typ": *

#let u = cell.width / 63
#let tall = cell.height / u

#let spot(x, y, body) = at(x * u, y * u, body)
#let area(x, y, width, height, body, anchor: center + horizon, ..style) = spot(
  x,
  y,
  block(width: width * u, height: height * u, ..style, align(anchor, body)),
)
#let fitted(x, y, width, height, size, words, ..options) = spot(
  x,
  y,
  fit(words, width * u, height * u, size * u, split-below: 3.1 * u, ..options),
)

// The white rim around it forgives a wobbly cut, and a printer whose two sides do not quite meet.
// With low ink it is only a line in the colour `edge`, and has no pattern.
#let panel(fill, body: none, stroke: none, edge: auto, thickness: 0.4) = area(
  3,
  3,
  57,
  tall - 6,
  fill: if not low-ink { fill },
  stroke: if low-ink and stroke == none { thickness * u + if edge == auto { fill } else { edge } } else { stroke },
  radius: 3.2 * u,
  clip: body != none and not low-ink,
  if not low-ink { body },
)

#let corner-mark(mirrored: false) = {
  let (edge, along) = if mirrored { (63, 56.5) } else { (0, 6.5) }
  spot(0, 0, line(
    start: (edge * u, 6.5 * u),
    end: (along * u, 0pt),
    stroke: (paint: if large { black } else { luma(110) }, thickness: 0.2 * u, dash: (0.8 * u, 0.6 * u)),
  ))
}

// The code sits in a white notch in a top corner of the panel, which is its quiet zone.
#let notch(face) = if "code" in face { code-side(face.code, 22 * u, scale: u / 1mm) / u + 2.6 } else { 0 }
#let code-corner(face, mirrored: false) = if "code" in face {
  let side = notch(face) - 2.6
  let (x, corner) = if mirrored { (2, "bottom-right") } else { (60 - notch(face), "bottom-left") }
  area(x, 2, notch(face) + 1, notch(face) + 1, fill: white, radius: ((corner): 2.4 * u), none)
  spot(if mirrored { 3.2 } else { 59.8 - side }, 3.2, svg(face.code.svg, width: side * u))
}

#let numeral(face, width, size) = if "number" in face {
  text(weight: "bold", one-line(str(face.number), width * u, size * u))
}

#let writing-lines(x, y, width, count) = for row in range(count) {
  spot(x, y + 9 * row, line(length: width * u, stroke: (paint: luma(150), thickness: 0.2 * u, dash: "dotted")))
}

#let outline(thickness) = (paint: ink, thickness: thickness * u, join: "round")
