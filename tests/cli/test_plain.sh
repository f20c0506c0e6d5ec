#!/usr/bin/env bash
# The game as lines of text, and what it keeps.
# shellcheck source=../support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

export G2048_NET=$root/nets/small.g2n

expect_game() {
    run 0 show --json
    expect_json "$1"
}

test_keys_and_words_play_the_same_game() {
    run 0 --plain --seed 3 <<<"asdw"
    run 0 show --json
    local by_keys=$out
    run 0 --plain --seed 3 < <(printf '\xef\xbb\xbfLEFT\r\n\r\ndown, right\r\nk\nundo\nredo\nquit\nleft\n')
    expect_game "del(.ms) == ($by_keys | del(.ms)) and .moves == 4"
}

test_a_pipe_or_a_dumb_terminal_gets_no_escape_codes() {
    run 0 --board 1100/0000/0000/000b <<<$'a\n\e[2Jx\n?'
    [[ $out$err != *$'\e'* ]] || fail "an escape code in: $out$err"
    expect_contains "$out" "2048"
    expect_contains "$err" "is not a command"
}

test_it_resumes_with_its_history() {
    run 0 --plain <<<"asdwasdw"
    expect_game '.assisted == false'
    local moves
    moves=$(jq .moves <<<"$out")
    run 0 --plain <<<"u u r"
    expect_game ".moves == $moves - 1 and .assisted"
}

test_classic_refuses_help_and_is_remembered() {
    run 0 --plain --classic <<<"asdw"
    run 0 --plain <<<"u i p"
    expect_contains "$out" "Classic"
    expect_game '.assisted == false and .moves > 0'
}

test_hints_and_automatic_moves() {
    run 0 --plain --new --level fast <<<"hint auto 20"
    expect_contains "$out" "risk"
    expect_game '.moves == 20 and .assisted'
}

test_a_player_that_cannot_play_the_size_says_so_and_hints_stay_on() {
    run 0 --plain --size 5x5 --seed 1 <<<$'hint on\nauto keen 3\nauto three 1'
    expect_contains "$err" "Autoplay cannot move: the keen player plays only on 4x4."
    [[ $(grep -c '^Hint:' <<<"$out") == 2 ]] || fail "no hint after the move: $out"
    expect_game '.moves == 1'
}

test_a_script_is_not_asked() {
    mkdir -p state/2048/games
    cp "$root/tests/session/under-way.2048" state/2048/games
    run 0 --plain <<<"undo"
    expect_game '.moves == 49 and .assisted'
}

test_a_review_names_its_moves_and_shows_how_one_goes_wrong() {
    run 0 auto --player three --games 1 --seed 1 --save .
    mv ./*.2048 lost
    run 0 review lost --json
    local worst
    worst=$(jq '.worst[0]' <<<"$out")
    run 0 --plain <<<"review lost"$'\n'"why $worst same"$'\nboard'
    expect_contains "$out" "Move $worst"
    expect_contains "$out" "Step 1 of"
    expect_contains "$out" "to beat"
}

test_warn_me_holds_a_blunder_back_once() {
    run 0 --plain --board 0001/1210/5432/789a <<<"set warn on up"
    expect_contains "$out" "Held back"
    expect_game '.moves == 0'
    run 0 --plain <<<"up up"
    expect_game '.moves == 1'
}

test_following_a_game_leaves_ones_own_alone() {
    run 0 --plain <<<$'follow 1100/0000/0000/0000\nleft 1 1\n4 4 4\ndone'
    expect_contains "$out" "empty cell"
    [[ $out =~ \ 4.Hint ]] || fail "no advice after the new tile: $out"
    expect_game '.moves == 0 and .assisted == false'
}

test_a_sprint_waits_at_its_tile() {
    local moves
    moves=$(printf 'asdw%.0s' {1..20})
    run 0 --plain --sprint 16 <<<"$moves"
    expect_contains "$out" "16 in 0:"
    expect_game '.max_tile == 16'
    run 0 --plain <<<"sprint 8 $moves continue $moves"
    expect_game '.max_tile > 8'
}

test_the_daily_result_stands_and_is_shared() {
    run 0 --plain --daily --size 2 <<<"$(printf 'asdw%.0s' {1..40})"
    local result
    result=$(grep '^Daily' <<<"$out")
    G2048_URL=https://a.example/ run 0 --plain <<<"new daily share repeat"
    expect_contains "$out" "$result"
    expect_contains "$out" "https://a.example/#daily"
    expect_game '.moves == 0 and .assisted'
}

test_a_link_to_a_game_is_replayed_and_any_other_is_played() {
    run 0 --plain --seed 3 <<<"asdw share"
    local link
    link=$(grep '#game=' <<<"$out")
    expect_contains "$out" "2048 LINK"
    run 0 --plain "https://a.example/#seed=9&size=3x5" </dev/null
    run 0 --plain "$link" </dev/null
    expect_contains "$out" "Move 4:"
    expect_game '.rows == 3 and .cols == 5'
    run 0 --plain --same-deal "$link" <<<"asdw"
    expect_game "del(.ms) == ($("$program" show "$link" --json | jq '.format = "native" | del(.ms)'))"
}

test_saving_replaces_no_file() {
    echo mine >taken
    run 0 --plain <<<$'asd save taken\nsave free'
    expect_equal "$(<taken)" mine
    run 0 show free
}

test_the_game_reads_the_endgames_when_it_comes_to_them() {
    unset G2048_NET
    local start=(--plain --level fast --seed 1 --board edbb/0001/0000/0000) whole
    run 0 "${start[@]}" --net "$root/nets/main.g2n" <<<"auto 300"
    whole=${out##*Score}
    run 0 "${start[@]}" <<<"auto 300"
    expect_equal "${out##*Score}" "$whole"
    expect_game '.moves == 300'
}

test_the_first_settings_format_still_opens() {
    mkdir -p config/2048
    cp "$root/tests/golden/settings-v1" config/2048/settings
    run 0 --plain <<<"asd u"
    expect_equal "$err" ""
    expect_contains "$out" "Classic"
    expect_game '.rows == 5 and .cols == 3'
}

test_settings_as_people_save_them() {
    mkdir -p config/2048
    printf '\xef\xbb\xbf# mine\r\n\r\nSIZE: 3X3\r\ntheme = purple\r\n' >config/2048/settings
    run 0 --plain --classic </dev/null
    expect_contains "$err" "line 4"
    expect_game '.rows == 3'
    expect_contains "$(<config/2048/settings)" "# mine"
}

test_storage_that_cannot_be_written_is_told_of() {
    touch state
    run 1 --plain <<<$'a\ns'
    expect_contains "$out" "Not being saved"
}

test_a_bad_start_changes_nothing() {
    run 0 --plain <<<"asd"
    cp -r state before
    refused 1 "--board" --plain --board 12/3
    refused 2 "--size" --plain --size 9
    refused 1 "LICENSE" --plain "$root/LICENSE"
    diff -r state before
}

run_tests
