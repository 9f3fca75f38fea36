// The cards of Story. A colour never appears without its shape and its word.

#import "parts.typ": *

#let cream = rgb("#fff8e7")

#let shape(colour, size) = svg(data.colours.at(colour).shape, width: size, alt: words.colours.at(colour))
#let colour-word(colour, width, size) = text(
  weight: "bold",
  one-line(words.colours.at(colour), width * u, size * u),
)

#let story-card(face) = {
  let paint = rgb(data.colours.at(face.colour).paint)
  let on-paint = if large or low-ink { black } else { rgb(data.colours.at(face.colour).ink) }
  let top-edge = 28.4
  let side = tall - top-edge - 10.2
  let x = (63 - side) / 2
  let free = 52 - calc.max(notch(face), 20)

  panel(paint, thickness: 1.1)
  // Large print is black on white, whatever the card's colour.
  if large { area(4.6, 4.6, free + 1.6, 22.6, fill: white, radius: 2 * u, none) }
  code-corner(face)
  area(6.5, 6.2, free, 10, anchor: left + top, text(fill: on-paint, numeral(face, free, 12)))
  area(6.3, 17.2, 9.4, 9.4, fill: white, radius: 2 * u, shape(face.colour, 8 * u))
  area(17, 16.8, free - 11.4, 9.4, anchor: left + horizon, text(
    fill: on-paint,
    colour-word(face.colour, free - 11.4, 6.6),
  ))

  area(x, top-edge, side, side, fill: white, radius: 2 * u, clip: true, if "scene" in face {
    svg(face.scene, width: 100%, height: 100%)
  })
  if "words" in face {
    text(weight: "bold", fitted(x + 2, top-edge + 2, side - 4, side - 4, 6, face.words))
  }
  area(x, top-edge, side, side, radius: 2 * u, stroke: outline(0.35), none)

  for (index, colour) in face.associated.enumerate() {
    area(x + (side / 2 + 0.6) * index, tall - 9.3, side / 2 - 0.6, 5.4, fill: white, radius: 2.7 * u, grid(
      columns: 2,
      column-gutter: 1.2 * u,
      align: horizon,
      shape(colour, 4.6 * u),
      move(dy: -0.25 * u, colour-word(colour, 17, if large { 4.6 } else { 3.9 })),
    ))
  }
  corner-mark()
}

// The six colours round a circle, each between the two that may follow it.
#let ring(middle, radius, draw) = for (index, colour) in data.colours.keys().enumerate() {
  let turn = index * 60deg
  area(21.5 + radius * calc.sin(turn), middle - 10 - radius * calc.cos(turn), 20, 20, draw(colour))
}

#let leaves(fill) = for row in range(10) {
  for column in range(7) {
    let leaf = curve(
      fill: fill,
      curve.quad((4.6 * u, -0.4 * u), (5 * u, 5 * u)),
      curve.quad((0.4 * u, 5.4 * u), (0pt, 0pt)),
    )
    let even = calc.even(row)
    spot(10 * column - if even { 4 } else { -1 }, 9 * row - 2, rotate(if even { 0deg } else { 90deg }, leaf))
  }
}

#let back() = if low-ink {
  area(3, 3, 57, tall - 6, text(weight: "bold", fill: rgb("#3d7a4a"), one-line(words.game.title, 39 * u, 6 * u)))
} else {
  let paint = rgb("#3d7a4a")
  panel(paint, body: leaves(paint.lighten(20%)))
  spot(7, tall / 2 - 24.5, circle(radius: 24.5 * u, fill: cream, stroke: outline(0.6)))
  ring(tall / 2, 17.6, colour => shape(colour, 7.5 * u))
  area(3, tall / 2 - 5, 57, 9.4, text(weight: "bold", one-line(words.game.title, 36 * u, 9 * u)))
}

#let wheel() = {
  let middle = tall / 2 - 0.5
  panel(if large { white } else { cream }, stroke: outline(0.5))
  area(3, 4, 57, 9, text(weight: "bold", one-line(words.game.title, 46 * u, 7 * u)))
  spot(12, middle - 19.5, circle(radius: 19.5 * u, stroke: outline(1.6)))
  ring(middle, 19.5, colour => circle(
    radius: 8.6 * u,
    inset: 0pt,
    fill: white,
    stroke: 0.8 * u + rgb(data.colours.at(colour).paint),
    place(center + horizon, dy: -1 * u, block(width: 14 * u, align(center, stack(
      spacing: 0.5 * u,
      shape(colour, 7.4 * u),
      colour-word(colour, 13, 3.8),
    )))),
  ))
  text(weight: "bold", fitted(7, tall - 15, 49, 10.5, 4.3, plain(words.wheel)))
}

#let cast() = grid(
  columns: 6,
  column-gutter: 1fr,
  align: center,
  ..data.characters.pairs().map(((name, drawing)) => stack(
    spacing: 0.4em,
    svg(drawing, height: 24mm, alt: words.characters.at(name)),
    strong(words.characters.at(name)),
  )),
)

#let painters = (story: story-card, wheel: _ => wheel(), back: _ => back())
#let rules-style = (accent: rgb("#2c6636"), soft: rgb("#e6f3df"), banner: block(above: 1em, cast()))
