"""E-mail, as EML and MSG: who wrote to whom and when, the message, and its attachments."""

import email
import email.policy
import re
import struct
from collections.abc import Mapping
from datetime import datetime
from email.message import EmailMessage
from email.utils import getaddresses
from typing import Any

from mirofish_core.documents.decoding import decode
from mirofish_core.documents.formats.content import Content
from mirofish_core.documents.formats.html_text import html_paragraphs
from mirofish_core.documents.lines import unwrap
from mirofish_core.workspace.errors import UserError

PEOPLE = ("from", "to", "cc")
# The numbers of an Outlook message's properties.
SENSITIVITY, SENDER_NAME, SHOWN_CC, SHOWN_TO = 0x0036, 0x0C1A, 0x0E03, 0x0E04
RICH_TEXT_BODY, HTML_BODY = 0x1009, 0x1013
SENSITIVITIES = {2: "Private", 3: "Confidential"}

_QUOTED = re.compile(r"(?m)^(?:> ?)+")
_LABEL = re.compile(r"_Name=([^;]+)")


def read_eml(content: bytes, name: str) -> Content:
    mail = email.message_from_bytes(
        content.removeprefix(b"\xef\xbb\xbf"), policy=email.policy.default
    )
    if not mail.keys():
        raise UserError(f"“{name}” is not an e-mail: it has no headers. Save the message again.")
    body = mail.get_body(("html", "plain"))
    text = _text(body, name) if body else ""
    is_html = body is not None and body.get_content_subtype() == "html"
    headers = {key.casefold(): str(value) for key, value in mail.items()}
    headers |= {key: _people(headers.get(key, "")) for key in PEOPLE}
    sent = mail["date"].datetime if mail["date"] else None
    parts = [_attachment(part) for part in mail.iter_attachments() if _is_document(part)]
    return _content(headers, sent, text, parts, is_html=is_html)


def read_msg(content: bytes, name: str) -> Content:
    from oxmsg import Message

    try:
        mail = Message.load(content)
        files = [each for each in mail.attachments if "image/" not in (each.mime_type or "")]
        parts = [
            (each.file_name or "attachment", each.file_bytes) for each in files if each.file_bytes
        ]
        page = _outlook_page(mail)
        text = page or mail.body or ""
        found = _content(_outlook_headers(mail), mail.sent_date, text, parts, is_html=bool(page))
        is_unread = not text and mail.properties.binary_prop_value(RICH_TEXT_BODY)
    except (ValueError, OSError, LookupError, struct.error):
        raise UserError(
            f"“{name}” is damaged or is not an Outlook message. Save it again."
        ) from None
    if is_unread:
        found.notices.append(
            f"The message in “{name}” is in Outlook's rich text, and was left out. "
            "Save it from Outlook as HTML or text."
        )
    if len(parts) < len(files):
        found.notices.append(
            f"A message or link attached to “{name}” was left out. Save it as a file of its own."
        )
    return found


def _outlook_page(mail: Any) -> str:
    """Outlook often names a wrong code page for it."""
    try:
        return mail.html_body or ""
    except UnicodeDecodeError:
        return decode(mail.properties.binary_prop_value(HTML_BODY))


def _outlook_headers(mail: Any) -> dict[str, str]:
    """Mail that was sent, or that never left its company, has properties but no headers."""
    said = mail.properties.str_prop_value
    listed = "; ".join(each.name or each.email_address for each in mail.recipients)
    headers = {
        "from": said(SENDER_NAME) or mail.sender or "",
        "to": said(SHOWN_TO) or listed,
        "cc": said(SHOWN_CC) or "",
        "sensitivity": SENSITIVITIES.get(mail.properties.int_prop_value(SENSITIVITY), ""),
    }
    for key, value in mail.message_headers.items():
        text = str(email.policy.default.header_fetch_parse(key, value))
        headers[key.casefold()] = _people(text) if key.casefold() in PEOPLE else text
    return headers | {"subject": mail.subject}


def _content(
    headers: Mapping[str, str],
    sent: datetime | None,
    text: str,
    parts: list[tuple[str, bytes]],
    *,
    is_html: bool,
) -> Content:
    fields = {key.title(): headers.get(key, "") for key in PEOPLE}
    fields |= {"Date": f"{sent:%Y-%m-%d}" if sent else "", "Subject": headers.get("subject", "")}
    body = html_paragraphs(text) if is_html else unwrap(_QUOTED.sub("", text))
    markings = [headers.get("sensitivity", "").replace("-", " "), fields["Subject"]]
    return Content(
        [f"{label}: {value}" for label, value in fields.items() if value] + body,
        markings + _LABEL.findall(headers.get("msip_labels", "")),
        parts=parts,
    )


def _people(header: str) -> str:
    found = getaddresses([header])
    return "; ".join(filter(None, (name or address for name, address in found))) or header


def _text(body: Any, name: str) -> str:
    """Some mail names no character set, or a wrong one."""
    raw = body.get_payload(decode=True) or b""
    try:
        return str(raw.decode(body.get_content_charset() or "utf-8"))
    except (LookupError, UnicodeDecodeError):
        return decode(raw, name)


def _is_document(part: Any) -> bool:
    """Pictures in mail are mostly logos in signatures."""
    is_named = part.get_filename() and part.get_content_maintype() != "image"
    return bool(is_named or part.get_content_type() == "message/rfc822")


def _attachment(part: Any) -> tuple[str, bytes]:
    if isinstance(inner := part.is_multipart() and part.get_payload(0), EmailMessage):
        return "forwarded message.eml", inner.as_bytes()
    return part.get_filename(), part.get_payload(decode=True) or b""
