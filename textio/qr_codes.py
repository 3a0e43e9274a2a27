import base64


def qr_address(text: str) -> str:
    """A QR code, as the address of an <img>."""
    import zxingcpp

    svg = zxingcpp.create_barcode(text, zxingcpp.BarcodeFormat.QRCode).to_svg(scale=4)
    return f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"
