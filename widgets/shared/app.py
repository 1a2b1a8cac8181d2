"""The widget of a whole app. It reads the visit once, and hands it to the app's page."""

from collections.abc import Callable

from widgets.shared.page import Page
from widgets.shared.visit import SomeoneElsesTab, Visit
from widgets.shared.whose_tab import WhoseTab
from widgets.ui.screen import Screen


class App(Screen):
    def __init__(self, make_page: Callable[[Visit], Page], **traits: object) -> None:
        visit = Visit.from_environment()
        try:
            page = make_page(visit)
        except SomeoneElsesTab as fault:
            page = WhoseTab(visit, fault)
        super().__init__(page, **traits)
