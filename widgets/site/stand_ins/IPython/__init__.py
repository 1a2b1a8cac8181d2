"""ipywidgets and ipycanvas import IPython, which no app of the site uses."""


def get_ipython() -> None:
    return None
