from tests.widgets.screens import Viewer, arriving
from widgets.apps.rules.rules_page import RulesPage


def test_back_from_try_it_stays_on_the_page_and_a_reload_keeps_the_position(monkeypatch):
    page = Viewer(RulesPage(arriving(), "prometheus"))
    rule = page.root.entries[0].rule.id
    page.do(f"try_out:{rule}")
    assert page.effects[-1]["isNew"] and page.effects[-1]["query"] == {"trying": rule}
    page.do("travel:", value="")
    assert page.root.trial is None
    monkeypatch.setenv("QUERY_STRING", f"trying={rule}")
    assert RulesPage(arriving(), "prometheus").trial.rule.id == rule
