"""A quiz as a QTI 1.2 package, in the form that Canvas itself exports.

Canvas reads it with QTIMigrationTool, and then with gems/plugins/qti_exporter of canvas-lms.
"""

import hashlib
import io
import zipfile
from xml.etree.ElementTree import Element

from autograder.papers import wording
from autograder.papers.elements import document, tag
from autograder.papers.quiz import Quiz
from linclass.markup import to_mathjax_html
from linclass.quiz import text
from linclass.quiz.numbers import TOLERANCE
from linclass.quiz.question import Calculation, Posed, TrueFalse

RESPONSE = "response1"
GENERAL = "general_fb"  # the importer tells the kinds of feedback apart by their names


def export(quiz: Quiz) -> bytes:
    # Canvas knows what it has imported by these names, so another quiz must have others.
    ident = "q" + hashlib.sha256(repr(quiz).encode()).hexdigest()[:24]
    entries = [_entry(variants, f"{ident}_{n}") for n, variants in enumerate(quiz.variants(), 1)]
    assessment = tag(
        "assessment",
        _metadata(cc_maxattempts="1"),
        tag("section", *entries, ident="root_section"),
        ident=ident,
        title=quiz.title,
    )
    path = f"{ident}/{ident}.xml"
    resource = tag("resource", tag("file", href=path), identifier=ident, type="imsqti_xmlv1p2")
    files = {
        "imsmanifest.xml": tag(
            "manifest",
            tag("metadata", tag("schema", "IMS Content"), tag("schemaversion", "1.1.3")),
            tag("organizations"),
            tag("resources", resource),
            identifier=f"{ident}_manifest",
            xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1",
        ),
        path: tag(
            "questestinterop", assessment, xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
        ),
    }
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, root in files.items():
            info = zipfile.ZipInfo(name)  # with a fixed date, so the same quiz gives the same zip
            info.external_attr = 0o100644 << 16
            archive.writestr(info, document(root), zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _entry(variants: list[Posed], ident: str) -> Element:
    """One question, or a group from which each student gets one set of numbers."""
    if len(variants) == 1:
        return _item(variants[0], ident)
    points = tag("selection_extension", tag("points_per_item", "1"))
    return tag(
        "section",
        tag("selection_ordering", tag("selection", tag("selection_number", "1"), points)),
        *(_item(posed, f"{ident}_{n}") for n, posed in enumerate(variants, 1)),
        ident=ident,
        title=variants[0].question.section,
    )


def _item(posed: Posed, ident: str) -> Element:
    if isinstance(posed.question, Calculation):
        # The importer gives full marks to every number that has a condition, whatever its score.
        # So the slips have none, and are explained in the general feedback.
        kind, (response, rules) = "numerical_question", _number(posed.key.value)
        feedback = {GENERAL: text.explanation(posed)}
    else:
        true_false = isinstance(posed.question, TrueFalse)
        kind = "true_false_question" if true_false else "multiple_choice_question"
        response, rules, feedback = _options(posed)
        feedback[GENERAL] = wording.answer(posed)
    feedback[GENERAL] += f"\n\n{wording.reread(posed)}"
    score = tag("decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal")
    return tag(
        "item",
        tag("itemmetadata", _metadata(question_type=kind, points_possible="1")),
        tag("presentation", _html(wording.on_screen(posed)), response),
        tag("resprocessing", tag("outcomes", score), _show(tag("other"), GENERAL), *rules),
        *(
            tag("itemfeedback", tag("flow_mat", _html(markdown)), ident=name)
            for name, markdown in feedback.items()
        ),
        ident=ident,
        title=posed.question.section,  # an id could hint at the answer
    )


def _options(posed: Posed) -> tuple[Element, list[Element], dict[str, str]]:
    labels, rules, feedback = [], [], {}
    for number, option in enumerate(posed.options, 1):
        plain = tag("material", tag("mattext", option.text, texttype="text/plain"))
        material = plain if isinstance(posed.question, TrueFalse) else _html(option.text)
        labels.append(tag("response_label", material, ident=str(number)))
        if not option.right:
            rules.append(_show(_compare("varequal", number), f"{number}_fb"))
            feedback[f"{number}_fb"] = option.why
    rules.append(_full_marks(_compare("varequal", posed.options.index(posed.key) + 1)))
    choice = tag("render_choice", *labels)
    return tag("response_lid", choice, ident=RESPONSE, rcardinality="Single"), rules, feedback


def _number(value: float) -> tuple[Element, list[Element]]:
    box = tag("render_fib", tag("response_label", ident="answer1"), fibtype="Decimal")
    value = round(value, 6)
    near = tag("and", _compare("vargte", value - TOLERANCE), _compare("varlte", value + TOLERANCE))
    rule = _full_marks(tag("or", _compare("varequal", value), near))
    return tag("response_str", box, ident=RESPONSE, rcardinality="Single"), [rule]


def _compare(how: str, value: float) -> Element:
    return tag(how, wording.decimal(value), respident=RESPONSE)


def _show(condition: Element, feedback: str) -> Element:
    shown = tag("displayfeedback", feedbacktype="Response", linkrefid=feedback)
    return tag("respcondition", tag("conditionvar", condition), shown, **{"continue": "Yes"})


def _full_marks(condition: Element) -> Element:
    score = tag("setvar", "100", action="Set", varname="SCORE")
    return tag("respcondition", tag("conditionvar", condition), score, **{"continue": "No"})


def _html(markdown: str) -> Element:
    return tag("material", tag("mattext", to_mathjax_html(markdown), texttype="text/html"))


def _metadata(**fields: str) -> Element:
    entries = (
        tag("qtimetadatafield", tag("fieldlabel", label), tag("fieldentry", entry))
        for label, entry in fields.items()
    )
    return tag("qtimetadata", *entries)
