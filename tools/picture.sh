#!/usr/bin/env bash
# Photographs the terminal game in a real xterm. Without arguments it remakes the README's picture.
# Usage: tools/picture.sh [PICTURE 'TMUX KEYS' [GAME ARGUMENT...]]. SIZE sets the window's.
set -euo pipefail
cd "$(dirname "$0")/.."

if [[ -z ${IN_XVFB:-} ]]; then
    tools/setup.sh pictures
    (($#)) || set -- docs/images/terminal.png "s i" --board 0010/1201/5431/789a --seed 3
    IN_XVFB=1 exec xvfb-run -a -s "-screen 0 2000x1200x24" tools/picture.sh "$@"
fi

picture=$1
read -ra keys <<<"$2"
shift 2
home=$(mktemp -d)
export LC_ALL=C.UTF-8 XDG_STATE_HOME=$home XDG_CONFIG_HOME=$home
pane=(tmux -u -S "$home/tmux" -f /dev/null)
trap '"${pane[@]}" kill-server; rm -rf "$home"' EXIT

xterm -geometry "${SIZE:-80x24}+0+0" -fa "DejaVu Sans Mono" -fs 12 -b 0 -bw 0 -tn xterm-256color \
    -e "${pane[@]}" set -g status off \; set -g default-terminal tmux-256color \; \
    set -as terminal-features ',*:RGB' \; new-session env COLORTERM=truecolor build/2048 "$@" &
sleep 2
for key in "${keys[@]}"; do
    if [[ $key == wait ]]; then sleep 3; else "${pane[@]}" send-keys "$key"; fi
    sleep 0.3
done
sleep 1
import -window root -trim +repage -strip "$picture"
