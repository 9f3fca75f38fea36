# Winning, and live captions, on the pages.

web-you-win = You win!
web-your-title = Your title: { $title }
web-told = What is being told
table-captions_on = I'll show what is told as captions. They aren't stored.
table-captions_off = No more captions of the tale.
