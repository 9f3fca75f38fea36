// The cards of Bubbles.

#import "parts.typ": *

#let teal = if large { black } else { rgb("#0b6e75") }
#let sunshine = rgb("#ffd95e")

// A soft tint for the panel, and a deep one that carries white text.
#let palettes = (
  ("#ffe2dc", "#a8322a"),
  ("#dff1d8", "#2c6636"),
  ("#ebe2fa", "#573a94"),
  ("#ffeccb", "#96470a"),
  ("#dcebfb", "#1f5296"),
  ("#fde0ee", "#992a63"),
  ("#d6f1ee", "#0b6168"),
).map(pair => pair.map(rgb))

// A rounded bubble whose tail leaves the bottom, near the left or the right.
#let speech-bubble(width, height, tail: 8, round: 9, mirrored: false, unit: u, ..style) = {
  let point(x, y) = ((if mirrored { width - x } else { x }) * unit, y * unit)
  let bend(corner, end) = curve.quad(point(..corner), point(..end))
  let to(x, y) = curve.line(point(x, y))
  curve(
    ..style,
    curve.move(point(round, 0)),
    to(width - round, 0),
    bend((width, 0), (width, round)),
    to(width, height - round),
    bend((width, height), (width - round, height)),
    to(round + 1.6 * tail, height),
    bend((round + 0.9 * tail, height + 0.85 * tail), (round - 0.35 * tail, height + tail)),
    bend((round + 0.35 * tail, height + 0.55 * tail), (round + 0.3 * tail, height)),
    to(round, height),
    bend((0, height), (0, height - round)),
    to(0, round),
    bend((0, 0), (round, 0)),
    curve.close(mode: "straight"),
  )
}

#let rays(middle, fill) = place(top + left, curve(fill: fill, ..for ray in range(14) {
  let edge(turn) = ((28.5 + 90 * calc.cos(turn)) * u, (middle + 90 * calc.sin(turn)) * u)
  (
    curve.move((28.5 * u, middle * u)),
    curve.line(edge(ray * 360deg / 14)),
    curve.line(edge((ray + 0.5) * 360deg / 14)),
    curve.close(mode: "straight"),
  )
}))

#let emoji(picture, size) = text(
  font: data.fonts.emoji + data.fonts.text,
  top-edge: 0.93em,
  bottom-edge: -0.24em,
  one-line(picture, 1.3 * size * u, size * u),
)

#let picture-card(face) = {
  let (tint, deep) = palettes.at(calc.rem(face.at("number", default: 0), palettes.len()))
  let has-picture = face.at("picture", default: "") != ""
  let below-code = calc.max(notch(face) + 4, 22)
  let wordy = face.at("words", default: ()).len() > 12
  let bar = tall - 3 - if large or wordy { 35 } else { 21.5 }
  let middle = (below-code + bar) / 2 - 1.5
  let frame = if large { outline(0.8) } else { 0.5 * u + deep }

  if not large { panel(tint, edge: deep, body: rays(if has-picture { middle - 3 } else { 51 }, tint.lighten(50%))) }
  code-corner(face)
  area(6.5, 7, 51 - notch(face), 11, anchor: left + top, text(
    fill: if large { black } else { deep },
    numeral(face, 51 - notch(face), if large { 17 } else { 13 }),
  ))

  set text(weight: "bold")
  if has-picture {
    let room = bar - below-code
    area(3, middle - room / 2, 57, room, emoji(face.picture, calc.min((room - 1) / 1.17, 31)))
    let is-plain = large or low-ink
    let style = if is-plain { (stroke: frame, radius: 3.2 * u) } else { (fill: deep, radius: (bottom: 3.2 * u)) }
    area(3, bar, 57, tall - 3 - bar, ..style, none)
    set text(fill: white) if not is-plain
    fitted(6, bar + 1.5, 51, tall - 6 - bar, if large { 8 } else { 5.6 }, face.words)
  } else {
    let height = tall - 8 - below-code - 2
    if large or not low-ink { area(6, below-code + 2, 51, height + 2, fill: white, stroke: frame, radius: 2.4 * u, none) }
    if "words" in face {
      fitted(8.5, below-code + 4, 46, height - 2, if large { 9 } else { 7.2 }, face.words)
    } else {
      writing-lines(10, tall - 30, 43, 3)
    }
  }
  corner-mark()
}

#let bubble-card(face) = {
  let mirrored = face.mirrored
  let top-edge = calc.max(notch(face) + 4.5, 23)
  let (x, width) = if large { (3.4, 56.2) } else { (5.5, 52) }
  let tail = if large { 6 } else { 7.5 }
  let height = tall - top-edge - tail - if large { 3.4 } else { 5.5 }
  let shape = speech-bubble.with(width, height, tail: tail, mirrored: mirrored)

  if not (large or low-ink) {
    panel(sunshine)
    spot(x + 0.8, top-edge + 0.9, shape(fill: sunshine.darken(18%).saturate(30%)))
  }
  code-corner(face, mirrored: mirrored)
  area(
    if mirrored { 5.5 + notch(face) } else { 6.5 },
    7,
    51 - notch(face),
    11,
    anchor: top + if mirrored { right } else { left },
    numeral(face, 51 - notch(face), if large { 17 } else { 13 }),
  )
  spot(x, top-edge, shape(fill: white, stroke: outline(if large { 0.8 } else { 0.55 })))

  set text(weight: "bold")
  if "words" in face {
    fitted(x + 3, top-edge + 3, width - 6, height - 6, if large { 7.4 } else { 5.8 }, face.words, accent: teal)
  } else {
    writing-lines(x + 5, top-edge + 13, width - 10, 4)
  }
  if face.at("picks", default: 1) == 2 {
    area(
      if mirrored { x + 1 } else { x + width - 28 },
      top-edge + height + 2,
      27,
      5.8,
      fill: ink,
      radius: 2.9 * u,
      text(fill: white, one-line(words.two_cards, 24 * u, 4.5 * u)),
    )
  }
  corner-mark(mirrored: mirrored)
}

#let confetti(fill) = for row in range(9) {
  for column in range(6) {
    let shift = if calc.even(row) { -4 } else { 2 }
    spot(12 * column + shift, 10 * row - 1, speech-bubble(
      7,
      4.6,
      tail: 1.6,
      round: 2.2,
      mirrored: calc.even(row),
      fill: fill,
    ))
  }
}

#let title-bubble(y, fill) = {
  spot(8.5, y, speech-bubble(46, 24, tail: 6.5, round: 8, fill: white, stroke: outline(0.6)))
  area(8.5, y + 4, 46, 10, text(weight: "bold", fill: fill, one-line(words.game.title, 39 * u, 9.5 * u)))
  for dot in (-1, 0, 1) { spot(30.3 + 4.4 * dot, y + 16.6, circle(radius: 1.2 * u, fill: fill)) }
}

// Without an outline, low-ink backs stay alike however crookedly they are cut.
#let back = if low-ink {
  area(3, 3, 57, tall - 6, text(weight: "bold", fill: teal, one-line(words.game.title, 39 * u, 6 * u)))
} else {
  let paint = rgb("#12858d")
  panel(paint, body: confetti(paint.lighten(22%)))
  title-bubble(tall / 2 - 14, teal)
}

#let cover = {
  panel(sunshine, body: confetti(sunshine.lighten(50%)))
  title-bubble(19, ink)
  if not low-ink { area(8.5, 58, 46, 18, fill: ink, radius: 3.2 * u, none) }
  text(fill: if low-ink { ink } else { white }, weight: "bold", fitted(10.5, 59.5, 42, 15, 4.8, plain(words.cover)))
}

#let painters = (picture: picture-card, bubble: bubble-card, cover: _ => cover, back: _ => back)
#let rules-style = (accent: teal, soft: sunshine.lighten(65%), banner: none)
