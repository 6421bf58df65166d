"""Builds XML in the shape that it is written."""

from xml.etree.ElementTree import Element, indent, tostring


def tag(name: str, /, *content: Element | str, **attributes: str) -> Element:
    element = Element(name, attributes)
    element.text = "".join(part for part in content if isinstance(part, str))
    element.extend([part for part in content if isinstance(part, Element)])
    return element


def document(root: Element) -> bytes:
    indent(root)
    return tostring(root, encoding="UTF-8", xml_declaration=True)
