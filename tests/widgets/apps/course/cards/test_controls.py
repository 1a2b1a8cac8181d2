import pytest

from widgets.apps.course.cards.controls import Controls
from widgets.ui.rendering import ENVIRONMENT, ROOT


@pytest.mark.parametrize("controls", Controls)
def test_each_type_of_answer_has_its_template(controls):
    place = f"widgets/{controls.template}"
    assert (ROOT / controls.template).is_file(), f"{place} is missing"
    macros = ENVIRONMENT.get_template(controls.template).module
    assert hasattr(macros, "asking"), f"{place} needs the macro `asking`"
