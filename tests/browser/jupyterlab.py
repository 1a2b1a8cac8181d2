"""Starting and driving a real JupyterLab."""

from playwright.sync_api import expect

from tests.browser.boards import drawn
from tests.serving import Server

# JupyterLab asks for a few optional things, and logs their absence.
LAB_NOISE = ["404"]
LAB_WINDOW = {"width": 1600, "height": 1100}


def lab_server(tutor, folder, env=(), cwd=None):
    """`olympus-tutor lab`, with all of Jupyter's own files kept in this folder too."""
    private = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    env = {"JUPYTER_TOKEN": "test", **{name: str(folder / name) for name in private}, **dict(env)}
    command = [*tutor, "lab", folder / "copies", "--no-browser", "--port", "{port}"]
    return Server(command, folder / "home", env=env, cwd=cwd)


def menu(page, *path):
    page.get_by_role("menuitem", name=path[0], exact=True).click()
    for label in path[1:]:
        page.locator(".lm-Menu").get_by_text(label, exact=True).click()


def run_notebook(page, lab, name):
    page.goto(f"{lab.url}lab/tree/{name}.ipynb?token=test&reset")
    expect(page.locator("#jp-main-statusbar")).to_contain_text("Idle")
    menu(page, "Run", "Run All Cells")
    drawn(page)
