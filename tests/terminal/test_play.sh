#!/usr/bin/env bash
# shellcheck source=tmux.sh
source "$(dirname "$0")/tmux.sh"

test_every_kind_of_key_moves_in_order() {
    run 0 --plain --seed 4 <<<"asdwasdwasdwasdwa"
    run 0 show --json
    local expected=$out
    play --seed 4
    keys Left Down Right Up a s d w h j l k A S D W
    keys -l $'\eOD'
    saved_like "$expected"
    sees "Moves +$(jq .moves <<<"$expected")"
}

test_other_keys_move_nothing_and_swallow_nothing() {
    play --board 0000/0500/0000/0000
    keys NPage IC F5 Escape
    keys d
    saved '.moves == 1 and (.board | test("^..../...5"))'
}

test_a_burst_of_keys_is_all_applied() {
    local burst
    burst=$(printf 'wasd%.0s' {1..250})
    run 0 --plain --seed 2 --size 8 <<<"$burst"
    run 0 show --json
    play --seed 2 --size 8
    keys -l "$burst"
    saved_like "$out"
}

test_it_resumes_with_undo_and_redo() {
    play --seed 4
    keys a s d w u
    quit
    play
    sees "Moves +3"
    keys r
    sees "Moves +4"
    keys u u u u
    saved '.moves == 0'
}

test_the_win_screen_outlasts_keys_in_flight() {
    play --board aa00/0000/0000/0000
    keys a s d s
    sees "Keep going"
    keys Enter s
    saved '.moves == 2'
    sees "4096"
    hides "Keep going"
}

test_game_over_offers_undo_and_a_new_game() {
    play --board 3456/4567/5678/0349
    keys a
    sees "Game over.*Undo"
    keys u
    eventually hides "Game over"
    keys a n
    saved '.score == 0'
}

test_a_stray_new_game_asks_first_and_can_be_taken_back() {
    play --seed 5
    keys -l "$(printf 'asd%.0s' {1..40})n"
    sees "kept"
    keys Escape
    eventually hides "kept"
    run 0 show --json
    keys n y
    saved '.moves == 0'
    keys b
    saved_like "$out"
}

test_the_menu_needs_no_flags_and_remembers() {
    play
    keys m Down Right Enter
    saved '.rows == 5 and .cols == 5'
    keys a s m Down Down Down Enter
    sees "daily"
    keys t m Down Down Down Down Down Enter
    sees "Earlier games"
    keys Escape
    keys '?'
    sees "descending chain"
    quit
    expect_contains "$(<config/2048/settings)" "5x5"
    expect_contains "$(<config/2048/settings)" "light"
}

test_a_hint_shows_four_moves_and_makes_the_game_assisted() {
    play
    keys i
    sees "worth +risk"
    saved '.assisted'
}

test_autoplay_steps_stops_at_a_tile_and_yields() {
    play --seed 1 --level fast
    keys . .
    saved '.moves == 2'
    keys + + + + + g p
    sees "Stopped at 512"
    saved '.max_tile == 512'
    keys o - - - - p
    sees "three"
    keys a s d
    eventually hides "three"
}

test_a_second_copy_plays_a_game_of_its_own() {
    play --seed 4
    keys a s
    saved '.moves == 2'
    run 0 --plain --seed 4 <<<"asdwas"
    keys a
    sees "Moves +3"
    quit
    for game in state/2048/games/*; do
        "$program" show "$game" --json | jq .moves
    done | sort >moves
    expect_equal "$(xargs <moves)" "3 6"
}

run_tests
