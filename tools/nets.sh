#!/usr/bin/env bash
# Rebuilds the files in nets/ from nothing (docs/training.md).
# Usage: tools/nets.sh [4x4] [3x3] [3x4] [players] [coach]. Without a name it makes them all.
# Checkpoints stay in build/training, so a run that was stopped goes on from where it was.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
program=$root/build/2048
nets=$root/nets
threads=${JOBS:-1}
mkdir -p "$root/build/training"
cd "$root/build/training"

make_4x4() {
    "$program" train 4x4.g2t --deep --tutor --moves 2.2G --threads "$threads" \
        --max-size 16M -o main.g2n
    "$program" train 4x4.g2t --time 0 --max-size 4.7M -o small.g2n
    "$program" solve main.g2n --max-size 22M -o "$nets/main.g2n"
    "$program" solve small.g2n --max-size 5M -o "$nets/small.g2n"
}

make_3x3() {
    "$program" train 3x3.g2t --size 3x3 --threads 1 --moves 40M
    "$program" train 3x3.g2t --threads 1 --moves 55M --rate 0.4
    "$program" train 3x3.g2t --threads 1 --moves 62M --rate 0.1 --max-size 1M -o 3x3.g2n
    "$program" solve 3x3.g2n --max-size 2M -o "$nets/3x3.g2n"
}

make_3x4() {
    "$program" train 3x4.g2t --size 3x4 --classes 12 --threads 1 --moves 600M
    "$program" train 3x4.g2t --threads 1 --moves 720M --rate 0.8
    "$program" train 3x4.g2t --threads 1 --moves 800M --rate 0.4
    "$program" train 3x4.g2t --threads 1 --moves 850M --rate 0.1 --max-size 2M -o 3x4.g2n
    "$program" solve 3x4.g2n --width 80k --max-size 6M -o "$nets/3x4.g2n"
}

make_players() {
    "$program" train players.g2t --threads 1 --moves 3.1G
    "$program" train players.g2t --threads 1 --moves 3.8G --rate 0.5
    "$program" train players.g2t --threads 1 --moves 4G --rate 0.15 --max-size 8M -o players.g2n
}

make_coach() {
    make_players
    "$program" fit --players players.g2n -o "$nets/coach.g2c"
}

# All but 4x4 train on one core, so they take turns beside it.
make_all() {
    echo "Training, with progress in $PWD/*.log"
    # shellcheck disable=SC2016 # the inner shell expands them
    JOBS=$((threads > 1 ? threads - 1 : 1)) xargs -n 1 -P 2 \
        sh -c '"$0" "$1" >"$1.log" 2>&1 || { tail -n 1 "$1.log" >&2; exit 1; }' \
        "$root/tools/nets.sh" <<<"4x4 players 3x3 3x4"
    make_coach
}

(($#)) || make_all
for part; do
    case $part in
    4x4 | 3x3 | 3x4 | players | coach) "make_$part" ;;
    *)
        echo "nets.sh: '$part' is not 4x4, 3x3, 3x4, players or coach" >&2
        exit 2
        ;;
    esac
done
