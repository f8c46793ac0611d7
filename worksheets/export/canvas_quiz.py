"""A sheet as a QTI 1.2 package, in the layout that Canvas imports. Forms A and B become two quizzes."""

from html import escape
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from worksheets.choices import choices_for
from worksheets.errors import EdumathError
from worksheets.export.archive import zipped
from worksheets.export.canvas_marking import Marking, canvas_marking
from worksheets.export.forms import Form, doubts, forms_of
from worksheets.export.pages import Document
from worksheets.export.pictures import figure_picture
from worksheets.export.typeset import clean_lines, one_line
from worksheets.problem import Problem
from worksheets.sheet import Worksheet

_QTI = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
_PACKAGE = "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"
_CANVAS = "http://canvas.instructure.com/xsd/cccv1p0"
_SETTINGS_TYPE = "associatedcontent/imscc_xmlv1p1/learning-application-resource"
# Canvas puts an error message in place of a question of over 16,384 characters.
_LONGEST_STEM = 16_000
_RESPONSE = "response1"


def canvas_zip(sheet: Worksheet) -> Document:
    forms = forms_of(sheet)
    files: dict[str, bytes] = {}
    warnings = list(doubts(forms))
    manifest = Element("manifest", identifier=f"edumath_{forms[0].code}_manifest", xmlns=_PACKAGE)
    metadata = SubElement(manifest, "metadata")
    _leaves(metadata, schema="IMS Content", schemaversion="1.1.3")
    SubElement(manifest, "organizations")
    resources = SubElement(manifest, "resources")
    for form in forms:
        ident = f"edumath_{form.code}{form.letter}"
        quiz_path, settings_path = f"{ident}/{ident}.xml", f"{ident}/assessment_meta.xml"
        quiz, pictures = _quiz(form, ident, warnings)
        files |= {quiz_path: _xml(quiz), settings_path: _xml(_settings(form, ident)), **pictures}
        listed = _resource(resources, ident, "imsqti_xmlv1p2", quiz_path)
        SubElement(listed, "dependency", identifierref=f"{ident}_meta")
        _resource(resources, f"{ident}_meta", _SETTINGS_TYPE, settings_path)
        for place, path in enumerate(pictures):
            _resource(resources, f"{ident}_image{place}", "webcontent", path)
    return Document(zipped({"imsmanifest.xml": _xml(manifest), **files}), warnings=tuple(warnings))


def _quiz(form: Form, ident: str, warnings: list[str]) -> tuple[Element, dict[str, bytes]]:
    """The questions, and the pictures that they need. Adds to `warnings`."""
    quiz = Element("questestinterop", xmlns=_QTI)
    assessment = SubElement(quiz, "assessment", ident=ident, title=one_line(form.full_title))
    _fields(assessment, cc_maxattempts="1")
    section = SubElement(assessment, "section", ident="root_section")
    pictures = {}
    for item, fallback in zip(form.items, choices_for([item.problem for item in form.items]), strict=True):
        problem, name = item.problem, f"{ident}_q{item.number}"
        marking = canvas_marking(problem, fallback, wants_choices=form.options.multiple_choice)
        if marking.warning:
            warnings.append(f"{form.where(item)} {marking.warning}")
        stem = _html(problem.question)
        if problem.figure:
            picture, path = figure_picture(problem.figure), f"images/{name}.png"
            pictures[path] = picture.png
            alt, pixels = escape(one_line(picture.description)), round(picture.width * 4 / 3)
            stem += f'<p><img src="%24IMS-CC-FILEBASE%24/{path}" alt="{alt}" width="{pixels}"></p>'
        stem += _html(marking.hint)
        if len(stem) > _LONGEST_STEM:
            raise EdumathError(
                f"{form.where(item)} is too long for Canvas: over {_LONGEST_STEM:,} characters."
            )
        _question(
            SubElement(section, "item", ident=name, title=f"Problem {item.number}"), stem, marking, problem
        )
    return quiz, pictures


def _question(item: Element, stem: str, marking: Marking, problem: Problem) -> None:
    _fields(SubElement(item, "itemmetadata"), question_type=marking.kind, points_possible="1")
    presentation = SubElement(item, "presentation")
    _material(presentation, stem, "text/html")
    if marking.choices:
        response = SubElement(presentation, "response_lid", ident=_RESPONSE, rcardinality="Single")
        offered = SubElement(response, "render_choice")
        for place, text in enumerate(marking.choices, 1):
            _material(SubElement(offered, "response_label", ident=str(place)), one_line(text), "text/plain")
    else:
        response = SubElement(presentation, "response_str", ident=_RESPONSE, rcardinality="Single")
        blank = SubElement(
            response, "render_fib", {"fibtype": "Decimal"} if marking.kind == "numerical_question" else {}
        )
        SubElement(blank, "response_label", ident="answer1", rshuffle="No")

    processing = SubElement(item, "resprocessing")
    outcomes = SubElement(processing, "outcomes")
    SubElement(outcomes, "decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal")
    # The steps come first, since nothing is read after the condition that scores.
    always = SubElement(processing, "respcondition", {"continue": "Yes"})
    SubElement(SubElement(always, "conditionvar"), "other")
    SubElement(always, "displayfeedback", feedbacktype="Response", linkrefid="general_fb")
    _scoring(SubElement(processing, "respcondition", {"continue": "No"}), marking)

    feedback = SubElement(SubElement(item, "itemfeedback", ident="general_fb"), "flow_mat")
    steps = f"{problem.solution}\n{problem.also_accept}"
    # Canvas takes a lone paragraph for plain text, and would show its "<" as "&lt;".
    if len(clean_lines(steps)) > 1:
        _material(feedback, _html(steps), "text/html")
    else:
        _material(feedback, one_line(steps), "text/plain")


def _scoring(condition: Element, marking: Marking) -> None:
    test = SubElement(condition, "conditionvar")
    if not marking.accepted:
        SubElement(test, "other")
        return
    if marking.kind == "numerical_question":
        test = SubElement(test, "or")
    for accepted in marking.accepted:
        SubElement(test, "varequal", respident=_RESPONSE).text = accepted
    if marking.kind == "numerical_question":
        margin = SubElement(test, "and")
        for bound in ("vargte", "varlte"):
            SubElement(margin, bound, respident=_RESPONSE).text = marking.accepted[0]
    SubElement(condition, "setvar", action="Set", varname="SCORE").text = "100"


def _settings(form: Form, ident: str) -> Element:
    """Unpublished, with the choices in the order of the printed key."""
    quiz = Element("quiz", identifier=ident, xmlns=_CANVAS)
    _leaves(
        quiz,
        title=one_line(form.full_title),
        description="".join(_html(f"{entry.word}: {entry.meaning}") for entry in form.words),
        shuffle_answers="false",
        scoring_policy="keep_highest",
        quiz_type="assignment",
        points_possible=f"{len(form.items)}.0",
        show_correct_answers="true",
        allowed_attempts="1",
        available="false",
    )
    return quiz


def _resource(resources: Element, ident: str, kind: str, path: str) -> Element:
    resource = SubElement(resources, "resource", identifier=ident, type=kind, href=path)
    SubElement(resource, "file", href=path)
    return resource


def _leaves(parent: Element, **texts: str) -> None:
    for tag, text in texts.items():
        SubElement(parent, tag).text = text


def _fields(parent: Element, **entries: str) -> None:
    metadata = SubElement(parent, "qtimetadata")
    for label, entry in entries.items():
        _leaves(SubElement(metadata, "qtimetadatafield"), fieldlabel=label, fieldentry=entry)


def _material(parent: Element, text: str, kind: str) -> None:
    SubElement(SubElement(parent, "material"), "mattext", texttype=kind).text = text


def _html(text: str) -> str:
    return "".join(f"<p>{escape(line, quote=False)}</p>" for line in clean_lines(text))


def _xml(root: Element) -> bytes:
    # Namespaces are plain attributes above, because Canvas does not find an element that has a prefix.
    indent(root)
    return tostring(root, encoding="UTF-8", xml_declaration=True)
