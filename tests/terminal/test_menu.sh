#!/usr/bin/env bash
# shellcheck source=tmux.sh
source "$(dirname "$0")/tmux.sh"

# answer TEXT replies to the prompt that is open.
answer() {
    sees "Enter OK"
    enter "$1"
}

test_a_backup_is_written_and_restored_and_replaces_nothing_else() {
    echo precious >notes
    resume_saved under-way
    play
    keys m End Up Up Up Enter
    answer "$PWD/notes"
    sees "not a backup"
    [[ $(<notes) == precious ]] || fail "the file was replaced"
    keys Escape
    eventually hides "Enter OK"
    keys m End Up Up Up Enter
    answer "my games"
    sees "Backed up 1 game"
    quit
    rm -r state
    play
    keys m End Up Up Enter
    answer "my games"
    sees "1 game"
    keys m End Up Up Up Up Up Up Enter
    sees "4×4 +372 +64"
}

test_a_bad_seed_can_be_mended() {
    run 0 --plain --seed 12 <<<"q"
    run 0 show --json
    local board
    board=$(jq .board <<<"$out")
    play --seed 1
    keys m Down Down Down Down Down Enter
    answer 12x
    sees "'12x' is not a seed"
    keys BSpace Enter
    saved ".seed == \"12\" and .board == $board"
}

test_a_file_is_opened_for_review_once_its_name_is_right() {
    cp "$root/tests/session/under-way.2048" game
    play --seed 1
    keys m End Up Up Up Up Enter
    answer games
    sees "cannot open games"
    keys BSpace Enter
    sees "accuracy"
}

run_tests
