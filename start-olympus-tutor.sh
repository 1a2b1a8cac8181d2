#!/bin/sh
# Starts Olympus Tutor on Linux, and on macOS by way of "Start Olympus Tutor.command".
cd "$(dirname "$0")" || exit 1

# A file manager gives no terminal, and so nowhere to show the first install or a fault.
if [ ! -t 1 ] && [ -z "$OLYMPUS_TUTOR_IN_TERMINAL" ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ] && [ "$(uname)" = Linux ]; then
  export OLYMPUS_TUTOR_IN_TERMINAL=1
  for terminal in "x-terminal-emulator -e" "gnome-terminal --" "konsole -e" "xfce4-terminal -x" "xterm -e"; do
    if command -v "${terminal%% *}" >/dev/null; then
      exec $terminal sh "$PWD/start-olympus-tutor.sh" "$@"
    fi
  done
fi

wait_to_close() {
  if [ -t 0 ]; then
    echo "Press Enter to close. / Pulsa Intro para cerrar. / Aperte Enter para fechar."
    read -r _
  fi
  exit "$1"
}

for python in python3 python3.15 python3.14 python3.13 python3.12 python3.11 python; do
  # A Mac's own python3 is too old, and asks to install developer tools when it is run.
  if [ "$(uname)" = Darwin ] && [ "$(command -v "$python")" = /usr/bin/python3 ]; then
    continue
  fi
  if "$python" -c "import sys; sys.exit(sys.version_info < (3, 11))" 2>/dev/null; then
    "$python" run.py "$@" || wait_to_close $?
    exit 0
  fi
done

cat <<WORDS
Olympus Tutor needs Python 3.11 or later, which is free.
Get it from https://www.python.org/downloads/ and install it. On Linux, install python3 and
python3-venv from your software centre. Then start the tutor again.

Olympus Tutor necesita Python 3.11 o posterior, que es gratis.
Descárgalo de esa dirección e instálalo. Después inicia el tutor otra vez.

O Olympus Tutor precisa do Python 3.11 ou mais novo, que é gratuito.
Baixe-o desse endereço e instale. Depois inicie o tutor de novo.

WORDS
wait_to_close 1
