// The sheet of rules and things to say. It shrinks to fit one page; large print runs on instead.

#import "parts.typ": *
#import "cards.typ": rules-style

#let game = words.game
#let accent = if large { black } else { rules-style.accent }
#let soft = if large or low-ink { white } else { rules-style.soft }

#let steps = {
  heading(level: 2, words.rules_heading)
  let badge(number) = box(
    width: 1.6em,
    height: 1.6em,
    radius: 50%,
    fill: accent,
    align(center + horizon, text(fill: white, weight: "bold", str(number))),
  )
  grid(
    columns: (auto, 1fr),
    column-gutter: 0.7em,
    row-gutter: 0.9em,
    ..for (index, (lead, rest)) in game.rules.enumerate() {
      (
        grid.cell(breakable: false, badge(index + 1)),
        grid.cell(breakable: false, pad(top: 0.42em, [#strong(lead) #rest])),
      )
    },
  )
}

#let phrases(title, rows) = block(
  width: 100%,
  fill: soft,
  stroke: if large { 1.5pt } else if low-ink { 0.6pt + accent },
  radius: 4mm,
  inset: 5mm,
  breakable: false,
  {
    heading(level: 2, title)
    for (when, ..lines) in rows {
      let quoted = lines.map(line => box(words.quotes.first() + line + words.quotes.last()))
      let (above, then) = if large { (0.75em, [: ]) } else { (1em, linebreak()) }
      block(above: above, below: 0em, strong(when) + then + quoted.join([ #h(0.3em) ]))
    }
  },
)

#let sheet(size) = {
  set text(size)
  set par(leading: 0.58em)
  show heading: set text(fill: accent)
  show heading.where(level: 1): set text(2.2em)
  show heading.where(level: 2): set block(above: 0em, below: 0.85em)
  heading(level: 1, game.title)
  block(above: 1.4em, below: 1.1em, text(1.15em, game.tagline))
  line(length: 100%, stroke: (paint: accent, thickness: 2pt, cap: "round"))
  rules-style.banner
  v(if large { 1.4em } else { 0.9em })
  let say = phrases(words.say_heading, game.say)
  let wake = phrases(words.wake_heading.replace("{wake_word}", words.wake_word), game.wake)
  let access = block(above: 1.8em, words.access)
  if large {
    steps + access + say + wake
  } else {
    let boxes = stack(spacing: 1em, say, wake)
    grid(columns: (1.1fr, 1fr), column-gutter: 1.8em, pad(top: 5mm, steps + access), boxes)
  }
}

#let rules() = page(margin: 16mm, if large { sheet(18pt) } else {
  layout(room => {
    let size = 13pt
    while measure(sheet(size), width: room.width).height > room.height { size *= 0.97 }
    sheet(size)
  })
})
