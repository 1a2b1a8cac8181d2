"""The commands' help. Typer takes it at import, so it is marked then and translated later."""

from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption

from tutor.language import translated


def N_(message: str) -> str:
    """gettext's usual name for marking a message without translating it."""
    return message


def translate_help(command: object) -> None:
    """Of a command, its parameters, and the commands inside it."""
    if isinstance(command, TyperCommand | TyperGroup | TyperOption | TyperArgument):
        command.help = translated(command.help or "")
    if isinstance(command, TyperCommand | TyperGroup):
        inner = command.commands.values() if isinstance(command, TyperGroup) else ()
        for each in (*command.params, *inner):
            translate_help(each)
