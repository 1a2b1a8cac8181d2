"""HTML that stands alone, such as a report in a notebook, from a template beside its module."""

from functools import cache
from pathlib import Path

from tutor.language.templates import environment

_environment = cache(environment)


def render(template: Path, /, **values: object) -> str:
    """All text is escaped. The template may include the other files of its folder."""
    return _environment(template.parent).get_template(template.name).render(**values)
