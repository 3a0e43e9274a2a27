"""Small real files to read."""

import io

PICTURE = b"q 595 0 0 842 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID \x80 EI Q "
RESOURCES = (
    b"<< /Font << /Latin << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>"
    b" /Song << /Type /Font /Subtype /Type0 /BaseFont /STSong-Light /Encoding /UniGB-UCS2-H /DescendantFonts"
    b" [<< /Type /Font /Subtype /CIDFontType0 /BaseFont /STSong-Light"
    b" /CIDSystemInfo << /Registry (Adobe) /Ordering (GB1) /Supplement 2 >> >>] >> >> >>"
)


def printed(text):
    """The drawing commands for these lines."""
    lines = (
        f"/Latin 10 Tf <{line.encode().hex()}> Tj T*"
        if line.isascii()
        else f"/Song 10 Tf <{line.encode('utf-16-be').hex()}> Tj T*"
        for line in text.split("\n")
    )
    return f"BT 13 TL 40 800 Td {' '.join(lines)} ET".encode()


def pdf_of(*pages, password=False):
    """Each page is its text, or its drawing commands as bytes."""
    kids = b" ".join(b"%d 0 R" % (4 + 2 * index) for index in range(len(pages)))
    objects = [
        b"<< /Type /Catalog /Pages 2 0 R >>",
        b"<< /Type /Pages /Kids [%s] /Count %d >>" % (kids, len(pages)),
    ]
    objects.append(RESOURCES)
    for page in pages:
        drawing = page if isinstance(page, bytes) else printed(page)
        objects.append(
            b"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Resources 3 0 R /Contents %d 0 R >>"
            % (len(objects) + 2)
        )
        objects.append(b"<< /Length %d >>\nstream\n%s\nendstream" % (len(drawing), drawing))
    data, offsets = bytearray(b"%PDF-1.4\n"), []
    for number, body in enumerate(objects, start=1):
        offsets.append(b"%010d 00000 n \n" % len(data))
        data += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    lock = b"/ID [<00> <00>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <%s> /U <%s> >>" % (
        b"1" * 64,
        b"2" * 64,
    )
    size = len(objects) + 1
    table = b"xref\n0 %d\n0000000000 65535 f \n%s" % (size, b"".join(offsets))
    trailer = b"trailer\n<< /Size %d /Root 1 0 R %s >>\n" % (size, lock if password else b"")
    return bytes(data) + table + trailer + b"startxref\n%d\n%%%%EOF\n" % len(data)


def saved(document):
    output = io.BytesIO()
    document.save(output)
    return output.getvalue()


def png():
    from PIL import Image

    output = io.BytesIO()
    Image.new("RGB", (8, 8)).save(output, "PNG")
    return output.getvalue()
