"""Small files that cost far more to read than their size suggests. The benchmarks use them too."""

import io
import zipfile
from xml.sax.saxutils import escape

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PACKAGE = "http://schemas.openxmlformats.org/package/2006"
KIND = "application/vnd.openxmlformats-officedocument.spreadsheetml"


def names_grid(cell):
    """Return results with a night to a row and a place to a column, and `cell` as one winner."""
    return f"Date,1st,2nd,3rd\n2026-01-02,Al,Bea,Cy\n2026-01-09,{cell},Al,Bea\n".encode()


def shared_text_workbook(text, rows=100, columns=20, listed=1):
    """Return an xlsx whose cells all point to one text, and which lists its sheet so many times."""
    row = "<row>" + '<c t="s"><v>0</v></c>' * columns + "</row>"
    sheets = "".join(f'<sheet name="S{n}" sheetId="{n + 1}" r:id="a"/>' for n in range(listed))
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{PACKAGE}/content-types">'
        f'<Override PartName="/xl/workbook.xml" ContentType="{KIND}.sheet.main+xml"/>'
        f'<Override PartName="/xl/texts.xml" ContentType="{KIND}.sharedStrings+xml"/></Types>',
        "xl/workbook.xml": f'<workbook xmlns="{MAIN}" xmlns:r="{LINKS}">'
        f"<sheets>{sheets}</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": f'<Relationships xmlns="{PACKAGE}/relationships">'
        f'<Relationship Id="a" Type="{LINKS}/worksheet" Target="a.xml"/></Relationships>',
        "xl/texts.xml": f'<sst xmlns="{MAIN}"><si><t>{escape(text)}</t></si></sst>',
        "xl/a.xml": f'<worksheet xmlns="{MAIN}"><sheetData>{row * rows}</sheetData></worksheet>',
    }
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, xml in parts.items():
            archive.writestr(path, xml)
    return out.getvalue()
