"""What lies on a PDF's page without being part of its text: a form's answers, and stamps."""

import ctypes
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import pypdfium2 as pdfium
from pypdfium2 import raw

from mirofish_core.documents.tick_boxes import EMPTY, TICKED

BOXES = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
STAMPS = (raw.FPDF_ANNOT_STAMP, raw.FPDF_ANNOT_FREETEXT, raw.FPDF_ANNOT_WATERMARK)


@dataclass(frozen=True)
class FormAnswer:
    """What was typed into a field, or the sign of a ticked or an empty box, and where it lies."""

    text: str
    left: float
    bottom: float
    right: float
    top: float


def form_answers(page: pdfium.PdfPage) -> list[FormAnswer]:
    """The file's `init_forms` must have been called before the page was opened."""
    answers, form = [], page.formenv
    for field in _annotations(page, (raw.FPDF_ANNOT_WIDGET,)) if form else ():
        if raw.FPDFAnnot_GetFormFieldType(form, field) in BOXES:
            # PDFium calls a box empty if the file has no drawing of its ticked state.
            state = _string(partial(raw.FPDFAnnot_GetStringValue, field, b"AS"))
            is_ticked = state != "Off" if state else raw.FPDFAnnot_IsChecked(form, field)
            text = TICKED if is_ticked else EMPTY
        else:
            text = " ".join(_string(partial(raw.FPDFAnnot_GetFormFieldValue, form, field)).split())
        place = raw.FS_RECTF()
        if text and raw.FPDFAnnot_GetRect(field, place):
            answers.append(FormAnswer(text, place.left, place.bottom, place.right, place.top))
    return answers


def stamps(page: pdfium.PdfPage) -> list[str]:
    """A ready-made stamp may have no words but its name, such as "NotForPublicRelease"."""
    texts = [
        _string(partial(raw.FPDFAnnot_GetStringValue, stamp, key))
        for stamp in _annotations(page, STAMPS)
        for key in (b"Contents", b"Subj", b"Name")
    ]
    return [re.sub(r"(?<=[A-Za-z])(?=[A-Z][a-z])", " ", text) for text in texts if text]


def _annotations(page: pdfium.PdfPage, kinds: tuple[int, ...]) -> Iterator[Any]:
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        is_hidden = raw.FPDFAnnot_GetFlags(annotation) & raw.FPDF_ANNOT_FLAG_HIDDEN
        if raw.FPDFAnnot_GetSubtype(annotation) in kinds and not is_hidden:
            yield annotation
        raw.FPDFPage_CloseAnnot(annotation)


def _string(read: Callable[[Any, int], int]) -> str:
    """PDFium is asked for a string's size in bytes, and then for the string."""
    size = read(None, 0)
    buffer = (ctypes.c_ushort * (size // 2))()
    read(buffer, size)
    return bytes(buffer)[:-2].decode("utf-16-le", "replace")
