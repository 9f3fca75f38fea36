import pytest
from hypothesis import given
from hypothesis import strategies as st

from voice_host.audio.voices.spoken_forms import spoken_form
from voice_host.audio.voices.text import pieces

ENGLISH = """
a $500 sandwich | a 500 dollar sandwich
It cost $500 and my pride. | It cost 500 dollars and my pride.
a $4.99 wig | a 4 dollar 99 wig
£3.50, $1 and 20€ | 3 pounds 50, one dollar and 20 euros
$0.99 | 99 cents
$1 million in coins | 1 million dollars in coins
a $2.5M yacht | a 2.5 million dollar yacht
$1,000,000. | 1,000,000 dollars.
$5-$10 | 5 to 10 dollars
World War II | World War 2
World War I poetry | World War 1 poetry
WWII | World War 2
Henry VIII's wives | Henry the eighth's wives
Queen Elizabeth II. | Queen Elizabeth the second.
Rocky V and Final Fantasy XIV | Rocky 5 and Final Fantasy 14
an IV drip | an I V drip
Malcolm X, an XL shirt, Henry and I | Malcolm X, an XL shirt, Henry and I
The war I lost | The war I lost
the 1990s and the '80s | the 19 nineties and the eighties
born in 1984 | born in 19 84
a 5kg cat at 60 mph in 20°C | a 5 kilo cat at 60 miles an hour in 20 degrees Celsius
1 1/2 socks, 24/7 | 1 and a half socks, 24 7
my #1 fan vs. Batman | my number 1 fan versus Batman
at 6:00 or 6:05 | at 6 o'clock or 6 oh 5
Card 42. Anna 3, Ben 12. The code is 1984. | Card 42. Anna 3, Ben 12. The code is 1984.
"""
GERMAN = """
ein Brot für 3,50 € | ein Brot für 3 Euro 50
€500 und $5 | 500 Euro und 5 Dollar
nur 1 € oder 0,99 € | nur ein Euro oder 99 Cent
5,- € | 5 Euro
2 Mio. € | 2 Millionen Euro
1 kg Mett bei 20 °C | ein Kilo Mett bei 20 Grad
am 3. Mai | am dritten Mai
der 2. Platz | der zweite Platz
im II. Weltkrieg | im zweiten Weltkrieg
Ludwig XIV. tanzt | Ludwig der vierzehnte tanzt
Rocky II | Rocky 2
im Jahr 1984 | im Jahr 19 hundert 84
um 10:30 Uhr | um 10 Uhr 30
ca. 5-10 Enten, z. B. Nr. 5 | circa 5 bis 10 Enten, zum Beispiel Nummer 5
Runde 2. Anna ist dran. | Runde 2. Anna ist dran.
"""


@pytest.mark.parametrize(
    ("language", "row"),
    [(code, row) for code, rows in (("en", ENGLISH), ("de", GERMAN)) for row in rows.strip().split("\n")],
)
def test_it_is_said_as_a_person_would(language, row):
    written, said = row.split(" | ")
    assert " ".join(spoken_form(piece, language) for piece in pieces(written)) == said


@given(
    st.lists(st.sampled_from([*"$€¥.,:/- IVXL019²٣", "a ", "Henry ", "der ", "Part ", "kg"]), max_size=12),
    st.sampled_from(["en", "de", "it"]),
)
def test_any_mixture_gives_text(parts, language):
    text = "".join(parts)
    assert bool(spoken_form(text, language).strip()) == bool(text.strip())
