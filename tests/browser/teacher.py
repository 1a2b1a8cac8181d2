"""Finding one's way on the teacher's page."""

from tests.browser.driving import idle
from widgets.apps.classroom.teaching.teacher_page import GROUPS, TABS


def open_tab(page, label):
    """Opens a tab's group, and then the tab, unless the group shows only that one."""
    [group] = [title for title, names in GROUPS if label in [str(TABS[name][0]) for name in names]]
    page.locator(".class-tabs").get_by_role("button", name=str(group)).click()
    idle(page)
    tab = page.locator(".class-subtabs").get_by_role("button", name=label)
    if tab.count():
        tab.click()
        idle(page)
