"""`python -m tutor.course.chapter_notebooks [GAME...]`: writes each chapter's notebook.

A lesson's words have one home, its file. A test fails while a notebook is behind it.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from tutor.course.catalog import read_toml
from tutor.files import Json, places

_CHANGE = (
    "## Change it\n\nThis is the position of the last question. Make any move, or go back and "
    "make another. The board says what happens, and why."
)
_WORDS = ("question", "marks", "tips")
Cell = tuple[str, str]


def notebooks(game: str) -> Iterator[tuple[Path, str]]:
    """Each notebook's place, and its text."""
    folder = places.bundled("lessons") / game
    contents = read_toml(folder / "course.toml")
    for order, chapter in enumerate(contents["chapter"], 1):
        lessons = [read_toml(folder / f"{name}.toml") for name in chapter["lessons"]]
        about = {key: chapter[key] for key in ("title", "summary")}
        about |= {"section": "chapter", "order": order, "access": "anyone"}
        path = places.bundled("notebooks") / game / f"{chapter['id']}.ipynb"
        yield path, text_of(list(_cells(game, contents["board"], chapter, lessons)), about)


def text_of(cells: list[Cell], about: Json | None) -> str:
    """A notebook as JupyterLab saves it. A cell's kind is `markdown`, `code` or `app`."""
    kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
    metadata = {"kernelspec": kernel, "language_info": {"name": "python"}}
    notebook = {
        "cells": [_saved(number, *cell) for number, cell in enumerate(cells)],
        "metadata": metadata | ({"olympus": about, "title": about["title"]} if about else {}),
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(notebook, indent=1, ensure_ascii=False, sort_keys=True) + "\n"


def _saved(number: int, kind: str, source: str) -> Json:
    cell = {"id": f"cell-{number}", "source": source.splitlines(keepends=True)}
    if kind == "markdown":
        return cell | {"cell_type": kind, "metadata": {}}
    tags = {"tags": ["app"]} if kind == "app" else {}
    return cell | {"cell_type": "code", "metadata": tags, "outputs": [], "execution_count": None}


def _cells(game: str, board: str, chapter: Json, lessons: list[Json]) -> Iterator[Cell]:
    yield "markdown", f"# {chapter['title']}\n\n{chapter['summary']}"
    # An exam keeps its verdicts back, which a cell cannot do.
    taught = [(lesson, _chosen(lesson)) for lesson in lessons if not lesson.get("exam")]
    steps = [step for _, chosen in taught for step in chosen]
    last = next((step for step in reversed(steps) if "ask" in step), None)
    has_words = any("_(" in _literal(key, step[key]) for step in steps for key in step)
    imports = "from tutor.language import _\n" if has_words else ""
    yield "code", f"{imports}from widgets import {f'{board}, ' if last else ''}Try"
    for lesson, chosen in taught:
        heading = [f"## {lesson['title']}"]
        for step in chosen:
            words = [*heading, *filter(None, [step.get("say")])]
            if words:
                yield "markdown", "\n\n".join(words)
            heading, call = [], _call(game, lesson, step)
            if step.keys() - {"say"}:
                yield "code", f"question = {call}\nquestion" if step is last else call
    if last:
        yield "markdown", _CHANGE
        yield "code", f"{board}(question.match, playable=True)"
    yield "app", f'from widgets import Chapter\n\nChapter("{game}", "{chapter["id"]}")'


def _chosen(lesson: Json) -> list[Json]:
    """Its steps up to and with the first in which the learner acts."""
    steps: list[Json] = lesson["step"]
    acts = (number for number, step in enumerate(steps, 1) if step.keys() & {"ask", "play"})
    return steps[: next(acts, None)]


def _call(game: str, lesson: Json, step: Json) -> str:
    keys = {key: value for key, value in step.items() if key not in ("say", "id")}
    position = keys.get("position")
    if isinstance(position, str):
        keys["position"] = lesson.get("positions", {}).get(position, position)
    arguments = [f'"{game}"', f'"{lesson["rules"][0]}"']
    arguments += [f"{key}={_literal(key, value)}" for key, value in keys.items()]
    line = f"Try({', '.join(arguments)})"
    if len(line) < 88:
        return line
    return "Try(\n" + "".join(f"    {argument},\n" for argument in arguments) + ")"


def _literal(key: str, value: object) -> str:
    """As Python, with any words marked for translation."""
    match value:
        case dict():
            items = [f"{json.dumps(name)}: {_literal(key, item)}," for name, item in value.items()]
            line = " ".join(items)
            if len(line) < 70:
                return f"{{{line[:-1]}}}"
            return "{\n" + "".join(f"        {item}\n" for item in items) + "    }"
        case list():
            return f"[{', '.join(_literal(key, item) for item in value)}]"
        case str():
            text = json.dumps(value, ensure_ascii=False)
            return f"_({text})" if key in _WORDS and value else text
    return repr(value)


if __name__ == "__main__":
    courses = places.bundled("lessons").glob("*/course.toml")
    for name in sys.argv[1:] or [course.parent.name for course in courses]:
        for file, text in notebooks(name):
            file.write_text(text, encoding="utf-8", newline="\n")
