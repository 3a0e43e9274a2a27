"""A page's form, sent as a browser would send it."""

import lxml.html
from pypdfium2 import PdfDocument


def pdf_pages(data):
    """The text of each page."""
    with PdfDocument(data) as pdf:
        texts = [page.get_textpage().get_text_bounded() for page in pdf]
    return [" ".join(text.split()) for text in texts]


class Tab:
    def __init__(self, client, url, reply=None):
        self.client, self.url = client, url
        self.reply = reply or client.get(url)
        if self.reply["Content-Type"] == "application/pdf":
            self.page = lxml.html.Element("pre")
            self.page.text = " ".join(pdf_pages(self.reply.getvalue()))
        else:
            self.page = lxml.html.fromstring(self.reply.text)

    @property
    def text(self):
        return " ".join(self.page.text_content().split())

    def value(self, name):
        return self.page.xpath("//input[@name=$name]/@value", name=name)[0]

    def press(self, label, typed=()):
        """Presses the first button with this label, and returns the page that follows."""
        button = self.page.xpath("//main//button[normalize-space()=$label]", label=label)[0]
        form, data = next(button.iterancestors("form")), {}
        for empty in form.xpath(".//input[not(@value)][@type!='checkbox']"):
            empty.set("value", "")
        for name, value in [*form.form_values(), (button.get("name"), button.get("value"))]:
            data.setdefault(name, []).append(value or "")
        data.pop(None, None)
        reply = self.client.post(form.get("action") or self.url, data | dict(typed), follow=True)
        return Tab(self.client, reply.request["PATH_INFO"], reply)
