// Keeps a field that saves itself from showing as saved what the kernel did not take.

function settleField(sent, isAccepted) {
  // A field that was changed again meanwhile has another answer coming.
  if (!sent?.field.isConnected || valueOf(sent.field) !== sent.value) return;
  const { field } = sent;
  if (isLive(field) && field.matches("textarea, input:not([type=checkbox], [type=radio], [type=range])")) {
    // Its text may be half typed, so it stays, marked until it is taken.
    field.isRefused = !isAccepted;
    if (isAccepted) field.removeAttribute("aria-invalid");
    else field.setAttribute("aria-invalid", "true");
  } else if (!isAccepted || (!isLive(field) && field.matches("input[value]:not([type=checkbox], [type=radio])"))) {
    showGiven(field);
  }
}

const isLive = (field) => field.matches("[data-live], form[data-live] :not([type=file])");

// Puts back what the kernel's HTML says that the field holds.
function showGiven(field) {
  if (field.nodeName === "SELECT") {
    field.selectedIndex = Math.max([...field.options].findIndex((option) => option.defaultSelected), 0);
  } else if (field.type === "radio") {
    const group = field.closest("form, [data-part]").querySelectorAll("[type=radio]");
    for (const radio of group) if (radio.name === field.name) radio.checked = radio.defaultChecked;
  } else if (field.type === "checkbox") {
    field.checked = field.defaultChecked;
  } else if (field.value !== field.defaultValue) {
    field.value = field.defaultValue;
  }
}
