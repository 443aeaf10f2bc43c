"""Office files and EPUB books are zip files of XML."""

import re
import zipfile
from typing import Any

from lxml import etree


def xml_in(archive: zipfile.ZipFile, path: str) -> Any:
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    root = etree.fromstring(archive.read(path), parser)
    etree.strip_elements(root, etree.Entity, with_tail=False)
    return root


def labels_in(archive: zipfile.ZipFile) -> list[str]:
    """The sensitivity labels, such as "Confidential", that Microsoft Office has put on a file."""
    path = "docProps/custom.xml"
    properties = xml_in(archive, path) if path in archive.namelist() else []
    return [
        "".join(each.itertext())
        for each in properties
        if re.fullmatch(r"MSIP_Label_.*_Name|Sensitivity|Classification", each.get("name", ""))
    ]
