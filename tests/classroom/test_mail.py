from email.message import EmailMessage

import pytest

from tests.serving import ROOT
from tutor.classroom.at_home import codes, mail
from tutor.errors import BadInput

CODE = codes.find((ROOT / "tests/samples/hand-in-1.txt").read_text())[0].read().code
WIDE = "".join(chr(ord(sign) + 0xFEE0) for sign in CODE.replace("-", ""))
PAGE = f"<p>Here:<b>{CODE[:9]}</b><wbr><span class='x'>{CODE[9:].replace('-', '&ndash;')}</span>"


def forwarded(message):
    inner = EmailMessage()
    inner.set_content(CODE)
    message.add_attachment(inner)


def twice(message):
    message["Subject"] = CODE
    message.set_content(CODE)
    message.add_alternative(PAGE, "html")


def encoded():
    message = EmailMessage()
    message["From"] = "jose@example.org"
    message.set_content(CODE, cte="base64")
    return message.as_bytes()


def attached(data, subtype="octet-stream"):
    return lambda message: message.add_attachment(data, "application", subtype, filename="a.txt")


WAYS = {
    "only HTML": lambda message: message.set_content(PAGE, "html", cte="base64"),
    "subject": lambda message: message.add_header("Subject", f"Tarea de José: {CODE}"),
    "octet-stream": attached(CODE.encode("utf-16")),
    "undeclared": attached(f"宿題、です。{CODE}".encode("shift_jis")),
    "Shift JIS": lambda message: message.set_content(f"宿題、{WIDE}", charset="shift_jis"),
    "ISO-2022-JP": lambda message: message.set_content(f"宿題{WIDE}", charset="iso-2022-jp"),
    "forwarded": forwarded,
    "forwarded as a file": attached(encoded()),
    "twice": twice,
}


@pytest.mark.parametrize("way", WAYS)
def test_a_code_is_found_once_wherever_a_mail_has_it(way):
    message = EmailMessage()
    WAYS[way](message)
    message.add_attachment(bytes(range(256)), "application", "pdf", filename="other.pdf")
    [found] = codes.find(mail.text_of("saved.eml", message.as_bytes()))
    assert found.read().code == CODE


MAILBOX = b"From ana@example.org Mon Feb  1 18:02:00 2027\n%b\n"
SAVED = {
    "original.txt": encoded(),
    "Homework": encoded(),
    "notepad.eml": b"\xef\xbb\xbf" + encoded(),
    "12.emlx": b"%d     \n%b" % (len(encoded()), encoded()),
    "class.mbox": MAILBOX % b"Content-Type: text/plain\n\nHello\n" + MAILBOX % encoded(),
    "thunderbird.eml": MAILBOX % f"A: b\n\nHello\nFrom Ana: {CODE}".encode(),
    "chat.txt": f"Ana: {CODE}\nFrom Ana, with thanks".encode(),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_mail_is_read_however_it_was_saved(name):
    [found] = codes.find(mail.text_of(name, SAVED[name]))
    assert found.read().code == CODE


def nested(depth):
    opening = "Content-Type: multipart/mixed; boundary={0}\n\n--{0}\n"
    return "".join(map(opening.format, range(depth)))


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (nested(1) + "\n--0\n" * 280_000, "1,000 parts"),
        (nested(2000), "32 deep"),
        (MAILBOX.decode().replace("%b", "A: b\n") * 20_000, "1,000 parts"),
        ("Content-Type: application/octet-stream\n\n" * 2000, "no hand-in code"),
        ("Content-Type: message/rfc822\n\n" * 2000, "32 deep"),
        ("Content-Type: message/delivery-status\n\n" + "a:\n\n" * 280_000, "1,000 parts"),
        ('Content-Type: text/plain; a="' + ";" * 2_000_000, "no hand-in code"),
        ("Content-Type: text/html\n\n" + "<a" * 900_000 + "&#" + "9" * 9000, "no hand-in code"),
        ("Content-Type: text/plain; charset=punycode\n\n" + "a" * 2_000_000, "no hand-in code"),
        ("Subject: =?x?b?a?= é =?utf-8?q?\n\n", "no hand-in code"),
    ],
    ids=range(10),
)
def test_a_mail_past_a_limit_is_refused(text, limit):
    with pytest.raises(BadInput, match=limit):
        codes.find(mail.text_of("saved.eml", text.encode()))
