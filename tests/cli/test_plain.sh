#!/usr/bin/env bash
# The game as lines of text, and what it keeps.
# shellcheck source=../support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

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

test_the_game_reads_the_endgames_when_it_comes_to_them() {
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
