// Text that always stays inside its box. Lines are broken here because Typst lets a long word overflow.

#let leading = 1.22
#let probe = 100pt

#let draw-run((style, letters), accent) = if style == "gap" {
  box(width: 3.4em, height: 0.7em, inset: (x: 0.08em), place(
    bottom,
    dy: 0.14em,
    rect(width: 100%, height: 0.12em, radius: 0.06em, fill: accent),
  ))
} else if style == "italic" {
  text(style: "italic", fill: accent, letters)
} else {
  letters
}

// A word with its width, in ems.
#let measured(runs, spaced, accent) = {
  let body = runs.map(run => draw-run(run, accent)).join()
  (body: body, spaced: spaced, width: measure(text(probe, body)).width / probe)
}

#let letter-by-letter(word, accent) = {
  let runs = for (style, letters) in word.runs {
    if style == "gap" { ((style, letters),) } else { letters.clusters().map(letter => (style, letter)) }
  }
  runs.enumerate().map(((index, run)) => measured((run,), word.spaced and index == 0, accent))
}

// The index at which each line starts.
#let line-starts(items, room, space) = {
  let starts = (0,)
  let used = 0
  for (index, item) in items.enumerate() {
    let step = item.width + if item.spaced and index > 0 { space } else { 0 }
    if index > 0 and used + step > room {
      starts.push(index)
      used = item.width
    } else {
      used += step
    }
  }
  starts
}

// Centres `words` at the largest size that fits, up to `size`. A word is split only where keeping it
// whole would take the text below `split-below`.
#let fit(words, width, height, size, split-below: 9pt, accent: black) = context {
  let space = (measure(text(probe, "x x")).width - measure(text(probe, "xx")).width) / probe
  let items = for word in words {
    let whole = measured(word.runs, word.spaced, accent)
    if whole.width * split-below > width { letter-by-letter(word, accent) } else { (whole,) }
  }
  if items == none { return }
  let widest = calc.max(0.1, ..items.map(item => item.width))
  let size = calc.min(size, width / widest)
  while line-starts(items, width / size, space).len() * leading * size > height { size *= 0.96 }

  // The narrowest measure that takes no more lines gives lines of even length.
  let (narrow, room) = (widest, width / size)
  let count = line-starts(items, room, space).len()
  for _ in range(6) {
    let middle = (narrow + room) / 2
    if line-starts(items, middle, space).len() > count { narrow = middle } else { room = middle }
  }

  let lines = (..line-starts(items, room, space), items.len()).windows(2).map(((start, end)) => {
    let body = for (index, item) in items.slice(start, end).enumerate() {
      if item.spaced and index > 0 { " " }
      item.body
    }
    // Wider than the box, so that Typst finds no reason to break the line again.
    block(width: 3 * width, height: leading * size, align(center + horizon, text(size, body)))
  })
  block(width: width, height: height, place(center + horizon, block(width: 3 * width, stack(..lines))))
}

#let plain(letters) = letters.split(" ").map(word => (spaced: true, runs: (("plain", word),)))

// One line, made smaller if it would be wider than `width`.
#let one-line(body, width, size) = context {
  let natural = measure(text(size, body)).width
  box(text(if natural > width { size * (width / natural) * 0.99 } else { size }, body))
}
