#!/usr/bin/env bash
# shellcheck source=tmux.sh
source "$(dirname "$0")/tmux.sh"

test_review_jump_to_the_worst_move_and_retry_it() {
    run 0 auto --player three --games 1 --save .
    cp 1.2048 original
    run 0 review 1.2048 --json
    first_words=accuracy play replay 1.2048
    sees "ended this game"
    keys 1
    sees "Move $(jq '.worst[0]' <<<"$out") "
    keys r
    sees "Retrying"
    saved ".assisted and .board == $(jq '.moves[.worst[0] - 1].board' <<<"$out")"
    keys b
    sees "accuracy"
    cmp 1.2048 original
}

test_a_replay_steps_seeks_and_plays() {
    run 0 auto --player three --games 1 --save .
    first_words=accuracy play replay 1.2048
    keys Right Right
    sees "Move 3 "
    keys g 5 0 Enter
    sees "Move 50 "
    keys + + + + + Space
    sees "ended this game"
}

test_game_over_leads_to_the_review() {
    play --board 3456/4567/5678/0349
    keys a
    sees "Game over"
    keys v
    sees "accuracy"
}

test_the_editor_takes_a_pasted_board_and_plays_from_it() {
    play --seed 1
    keys e
    sees "editor"
    pane set-buffer $'2 4 8\n0 . 16\n- 0 0'
    pane paste-buffer -p
    sees "123/004/000"
    sees "worth +risk"
    keys 6 4 Enter
    saved '.board == "623/004/000" and .assisted'
}

test_the_good_start_of_a_damaged_file_is_offered() {
    run 0 auto --player three --games 1 --save .
    sed '30s/.*/\x1b[2Jnonsense/' 1.2048 >damaged
    first_words="line 30" play damaged
    keys y
    saved '.moves > 20 and .moves < 30'
}

run_tests
