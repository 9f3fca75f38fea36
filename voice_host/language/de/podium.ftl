# Winning, and live captions, on the pages.

web-you-win = Du gewinnst!
web-your-title = Dein Titel: { $title }
web-told = Was gerade erzählt wird
table-captions_on = Ich zeige als Untertitel, was erzählt wird. Sie werden nicht gespeichert.
table-captions_off = Die Untertitel sind aus.
