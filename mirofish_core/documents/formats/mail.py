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
    sent = mail["date"].datetime if mail["date"] else None
    parts = [_attachment(part) for part in mail.iter_attachments() if _is_document(part)]
    return _content(headers, sent, text, parts, is_html=is_html)


def read_msg(content: bytes, name: str) -> Content:
    from oxmsg import Message

    try:
        mail = Message.load(content)
        headers = {
            "from": mail.sender or "",
            "to": ", ".join(f'"{each.name}" <{each.email_address}>' for each in mail.recipients),
        }
        headers |= {key.casefold(): value for key, value in mail.message_headers.items()}
        headers["subject"] = mail.subject
        parts = [
            (each.file_name, each.file_bytes)
            for each in mail.attachments
            if each.file_name and each.file_bytes and "image/" not in (each.mime_type or "")
        ]
        text = mail.html_body or mail.body or ""
        return _content(headers, mail.sent_date, text, parts, is_html=bool(mail.html_body))
    except (ValueError, OSError, LookupError, struct.error):
        raise UserError(
            f"“{name}” is damaged or is not an Outlook message. Save it again."
        ) from None


def _content(
    headers: Mapping[str, str],
    sent: datetime | None,
    text: str,
    parts: list[tuple[str, bytes]],
    *,
    is_html: bool,
) -> Content:
    fields = {key.title(): _people(headers.get(key, "")) for key in ("from", "to", "cc")}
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
