#!/usr/bin/env bash
# Rebuilds the files in nets/ from nothing (docs/training.md).
# Usage: tools/nets.sh [4x4] [3x3] [3x4] [coach]. Without a name it makes all four.
# Checkpoints stay in build/training, so a run that was stopped goes on from where it was.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
program=$root/build/2048
nets=$root/nets
mkdir -p "$root/build/training"
cd "$root/build/training"

make_4x4() {
    "$program" train 4x4.g2t --deep --tutor --moves 2.2G --max-size 16M -o main.g2n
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

make_coach() {
    "$program" train players.g2t --threads 1 --moves 3.1G
    "$program" train players.g2t --threads 1 --moves 3.8G --rate 0.5
    "$program" train players.g2t --threads 1 --moves 4G --rate 0.15 --max-size 8M -o players.g2n
    "$program" fit --players players.g2n -o "$nets/coach.g2c"
}

(($#)) || set -- 4x4 3x3 3x4 coach
for part; do
    case $part in
    4x4) make_4x4 ;;
    3x3) make_3x3 ;;
    3x4) make_3x4 ;;
    coach) make_coach ;;
    *)
        echo "nets.sh: '$part' is not 4x4, 3x3, 3x4 or coach" >&2
        exit 2
        ;;
    esac
done
