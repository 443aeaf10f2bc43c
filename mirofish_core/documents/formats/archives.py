"""DOCX and EPUB files are zip files of XML."""

import zipfile
from typing import Any

from lxml import etree


def xml_in(archive: zipfile.ZipFile, path: str) -> Any:
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    root = etree.fromstring(archive.read(path), parser)
    etree.strip_elements(root, etree.Entity, with_tail=False)
    return root
