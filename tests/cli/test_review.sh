#!/usr/bin/env bash
# shellcheck source=../support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

export G2048_NET=$root/nets/small.g2n

test_a_review_grades_every_move_and_lists_the_worst() {
    run 0 auto --player three --games 1 --save .
    run 0 review 1.2048 --json
    expect_json '.accuracy > 0 and .accuracy < 1 and .moves[0].n == 1 and (.worst | length) == 10'
    # shellcheck disable=SC2016
    expect_json '. as $r | [.worst[] | $r.moves[. - 1].loss] == ([.moves[].loss] | sort | reverse)[:10]'
    expect_json '[.moves[].grade] - ["best", "good", "inaccuracy", "mistake", "blunder"] == []'
    run 0 review - <1.2048
    expect_contains "$out" "ccuracy"
    expect_contains "$out" "ended this game"
}

test_without_a_file_it_reviews_the_current_game() {
    refused 1 "game" review
    run 0 --plain --seed 1 <<<"asd"
    run 0 review --json
    expect_json '.moves | length == 3'
}

test_other_programs_games_are_reviewed() {
    needs_shared_data
    run 0 review "$shared/foreign/verse-4x4-prefix.vrs" --level fast --json
    expect_json '.moves | length == 370'
}

run_tests
