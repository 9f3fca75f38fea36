"""The sample deck, and ways to save cards as other programs do."""

import io
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

from voice_host.decks.importing.grid import column_letter

SAMPLES = Path(__file__).with_name("samples")
FIXTURES = Path(__file__).with_name("fixtures")

PROMPTS = (SAMPLES / "prompts.txt").read_text("utf-8").splitlines()
CARDS = (SAMPLES / "answers.txt").read_text("utf-8").splitlines()
BUBBLES = [
    "My suitcase is full of ___.",
    "___ ruined the wedding.",
    "What woke the neighbours?",
    "It only works on my ___.",
    "Well... I never expected ___!",
]


def texts(deck):
    return [bubble.text for bubble in deck.bubbles], [card.text for card in deck.cards]


def zipped(parts):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return content.getvalue()


def xlsx_of_xml(sheets):
    """`sheets` maps each name to the XML of its rows."""
    names = "".join(f'<sheet name={quoteattr(name)} r:id="r{index}"/>' for index, name in enumerate(sheets))
    links = "".join(
        f'<Relationship Id="r{index}" Type="worksheet" Target="/xl/{index}.xml"/>'
        for index in range(len(sheets))
    )
    parts = {
        f"xl/{index}.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
        for index, rows in enumerate(sheets.values())
    }
    parts["xl/workbook.xml"] = f'<workbook xmlns:r="r"><sheets>{names}</sheets></workbook>'
    parts["xl/_rels/workbook.xml.rels"] = f"<Relationships>{links}</Relationships>"
    return zipped(parts)


def xlsx(sheets):
    def cell(place, value):
        if isinstance(value, str):
            return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        return f'<c r="{place}"><v>{value}</v></c>'

    def row(number, values):
        cells = (cell(f"{column_letter(index)}{number}", value) for index, value in enumerate(values))
        return f'<row r="{number}">{"".join(cells)}</row>'

    return xlsx_of_xml(
        {name: "".join(row(*each) for each in enumerate(rows, 1)) for name, rows in sheets.items()}
    )


def ods_of_xml(sheets):
    tables = (
        f"<table:table table:name={quoteattr(name)}>{rows}</table:table>" for name, rows in sheets.items()
    )
    return zipped({"content.xml": f"<office:spreadsheet>{''.join(tables)}</office:spreadsheet>"})


def ods(sheets):
    def row(values):
        cells = (
            f"<table:table-cell><text:p>{escape(str(value))}</text:p></table:table-cell>" for value in values
        )
        return f"<table:table-row>{''.join(cells)}</table:table-row>"

    return ods_of_xml({name: "".join(map(row, rows)) for name, rows in sheets.items()})
