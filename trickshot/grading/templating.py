"""The report's templates. They translate every value, and escape it so that it is only text."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from solvers.i18n import _, capitalized, ngettext
from trickshot.terminal import localized

_TEMPLATES = Environment(
    loader=PackageLoader("trickshot.grading"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    finalize=localized,
)
_TEMPLATES.globals.update(_=_, ngettext=ngettext, capitalized=capitalized)


def render(template: str, **values: object) -> str:
    return _TEMPLATES.get_template(template).render(values)
