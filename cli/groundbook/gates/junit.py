"""A gate's receipt as JUnit XML, for CI."""

import re
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from groundbook.database.session import Record
from groundbook.writers.json_values import json_text

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def junit_xml(receipt: Record) -> bytes:
    root = Element("testsuites", name="groundbook gate")
    for name, results in groupby(receipt["verdict"], key=lambda result: result["suite"]):
        suite = SubElement(root, "testsuite", name=name)
        for result in results:
            _case(SubElement(suite, "testcase", classname=name, name=result["criterion"]), result)
    for element in (root, *root):
        tags = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}
        for attribute, tag in tags.items():
            element.set(attribute, str(len(element.findall(f".//{tag}"))))
    indent(root)
    text = _NOT_XML.sub("\ufffd", tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()


def _case(case: Element, result: Record) -> None:
    if result["error"]:
        SubElement(case, "error", message=result["error"])
    elif result["verdict"] == "fail":
        count = result["offender_count"]
        found = f"{count} offenders" if count else f"observed {json_text(result['observed'])}"
        message = f"{result['formula']}: {found}"
        SubElement(case, "failure", message=message).text = "\n".join(
            map(json_text, result["offenders"])
        )
    elif result["verdict"] != "pass":
        SubElement(case, "skipped", message=f"{result['verdict']}: {result['formula']}")
