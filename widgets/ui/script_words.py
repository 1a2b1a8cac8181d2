"""The few words that the scripts show by themselves."""

from tutor.language import _, pgettext


def script_words() -> dict[str, str]:
    return {
        "stopped": _("This has stopped. Run its cell again."),
        "copied": _("Copied."),
        "copyByKeys": _("Press Ctrl + C to copy."),
        "ArrowLeft": pgettext("key", "Left arrow"),
        "ArrowRight": pgettext("key", "Right arrow"),
        "Control": pgettext("key", "Ctrl"),
        "Shift": pgettext("key", "Shift"),
        "Home": pgettext("key", "Home"),
        "End": pgettext("key", "End"),
    }
