#!/usr/bin/env bash
# The commands that use threads. Under ThreadSanitizer a race makes the program fail.
# shellcheck source=../support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

export G2048_NET=$root/nets/small.g2n

# same_on_any_threads OPTION...
same_on_any_threads() {
    run 0 auto "$@" --threads 1 --log one.jsonl
    run 0 auto "$@" --threads 4 --log four.jsonl --save games
    expect_equal "$err" ""
    cmp one.jsonl four.jsonl
}

test_simple_players() {
    same_on_any_threads --player random --games 100
}

test_engines_that_share_a_network() {
    same_on_any_threads --player engine --depth 2 --games 6 --max-moves 200
}

test_a_bot_that_asks_the_engine_plays_as_the_engine_does() {
    same_on_any_threads --bot "${program@Q} hint --depth 1 -" --timeout 60 --name engine --games 4 \
        --max-moves 200
    run 0 auto --player engine --depth 1 --name engine --games 4 --max-moves 200 --log own.jsonl
    cmp own.jsonl one.jsonl
}

test_one_fault_stops_every_thread() {
    refused 1 "move 1: " auto --bot 'mkdir first 2>/dev/null && exit; sleep 600' --threads 4 \
        --timeout 600
}

test_an_interruption_cancels_every_search() {
    local status=0
    "$program" auto --player engine --depth 8 --threads 3 --log started >.out 2>.err &
    await test -e started
    kill -TERM $!
    wait $! || status=$?
    expect_equal "$status" 143
    expect_equal "$(<.err)" "2048: interrupted after 0 of 10 games; the rest are --seed 1 --games 10"
}

test_a_review() {
    run 0 auto --player three --games 1 --save .
    run 0 review 1.2048 --depth 2 --json
    expect_json ".moves | length == $("$program" show 1.2048 --json | jq .moves)"
}

run_tests
