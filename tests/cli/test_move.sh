#!/usr/bin/env bash
# shellcheck source=../support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

test_a_slide_prints_the_board_and_the_gain() {
    run 0 move 1120/0000/0000/0000 L
    expect_equal "$out" $'2200/0000/0000/0000\t4'
    run 0 move FF00000000000000 left
    expect_equal "$out" $'g000/0000/0000/0000\t65536'
    run 0 move '- 2 2;4 . 0' Right
    expect_equal "$out" $'002/002\t4'
    run 0 move 12/00 u
    expect_equal "$out" $'12/00\t0'
}

test_every_slide_of_the_original_game_agrees() {
    needs_shared_data
    cut -f 1,2 "$shared/moves.tsv" >input
    run 0 move - <input
    expect_equal "$out" "$(cut -f 3,4 "$shared/moves.tsv")"
}

test_lines_may_come_from_any_editor() {
    printf '\357\273\27711/00 L\r\n\r\n2,2;0,0,right\r\n2 2/0 0\tDOWN' >input
    run 0 move - <input
    expect_equal "$out" $'20/00\t4\n02/00\t4\n00/11\t0'
}

test_an_answer_is_not_held_back() {
    coproc mover { "$program" move -; }
    echo '11/00 L' >&"${mover[1]}"
    read -r -t 60 answer <&"${mover[0]}"
    expect_equal "$answer" $'20/00\t4'
}

test_bad_input_names_its_cause_and_place() {
    refused 1 'row 2 has 3 cells' move 1100/000 L
    refused 1 "'X' is not a direction" move 11/00 X
    refused 1 "'?' is not a tile" move $'1\033/00' L
    refused 2 'needs a direction' move 11/00
    refused 2 'move needs' move
    refused 1 'line 2: expected a board and then a direction' move - <<<$'\n11/00'
    refused 1 'line 1 is longer' move - </dev/zero
}

test_a_failed_write_is_a_failure() {
    ! "$program" move 11/00 L >/dev/full 2>.err || fail 'succeeded'
    expect_contains "$(<.err)" 'No space left'
}

run_tests
