// Some letters in the fonts of the cards, to find those that no font has.
#let (fonts, letters) = json(bytes(sys.inputs.data))
#set text(font: fonts.text + fonts.emoji)
#letters.join(" ")
