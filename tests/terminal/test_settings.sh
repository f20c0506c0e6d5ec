#!/usr/bin/env bash
# shellcheck source=tmux.sh
source "$(dirname "$0")/tmux.sh"

open_settings() {
    keys m End Up Enter
    sees "Mode +‹ helped ›"
}

test_warn_me_asks_before_it_ends_an_unaided_run() {
    resume_saved under-way
    play
    open_settings
    keys Down Right
    sees "End your unaided run"
    keys n
    eventually hides "End your unaided run"
    sees "Warn me +‹ off ›"
    saved '.assisted | not'
    keys Enter
    sees "End your unaided run"
    keys y
    sees "Warn me +‹ on ›"
    saved '.assisted'
}

test_classic_mode_refuses_warn_me_and_says_so() {
    play --seed 1
    open_settings
    keys Right Down Right
    sees "Classic mode has no"
    sees "Warn me +‹ off ›"
    quit
}

test_every_setting_shows_each_of_its_values_both_ways_round() {
    play --seed 1
    open_settings
    local row values index
    for row in "Mode: helped classic" "Warn me: off on" "Skill: auto casual keen expert engine" \
        "Autoplay: engine expert keen casual three random" "Engine: normal strong fast" \
        "Clock: on off" "Theme: dark light" "Tiles: glaze colour-blind monochrome" \
        "Animation: on off" "Digits: large plain"; do
        read -ra values <<<"${row#*:}"
        for ((index = 1; index <= ${#values[@]}; index++)); do
            keys Right
            sees "${row%:*} +‹ ${values[index % ${#values[@]}]} ›"
        done
        for ((index = ${#values[@]} - 1; index >= 0; index--)); do
            keys Left
            sees "${row%:*} +‹ ${values[index]} ›"
        done
        keys Down
    done
}

run_tests
