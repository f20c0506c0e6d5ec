#!/usr/bin/env bash
# shellcheck source=../support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

small=$root/nets/small.g2n

test_the_engines_choices_are_pinned() {
    run 0 bench --signature --json
    expect_json '.signature == "97d1e9d549f0271c"'
    run 0 bench --signature --json --net "$small"
    expect_json '.signature == "847c582f6cc7ac6c"'
    G2048_CPU=scalar run 0 bench --signature --json --net "$small"
    expect_json '.signature == "847c582f6cc7ac6c" and .code_path == "portable"'
}

test_a_network_of_patterns_with_tables_plays_as_it_always_did() {
    run 0 bench --signature --json --net "$root/tests/golden/network-v2-trained.g2n"
    expect_json '.signature == "4301f9a662ada77c"'
}

test_the_recorded_game_makes_65536() {
    run 0 show "$root/docs/65536.2048" --json
    expect_json '.max_tile == 65536'
}

size_of() {
    wc -c <"$root/nets/$1.g2n"
}

test_the_shipped_networks_keep_to_their_sizes() {
    (($(size_of main) + $(size_of small) <= 32000000 && $(size_of small) <= 5000000))
    (($(size_of 3x3) <= 2000000 && $(size_of 3x4) <= 6000000))
}

test_a_crisis_is_not_judged_on_a_shallow_verdict() {
    for level in fast normal strong; do
        # Played on, right and left are as safe as each other.
        run 0 hint 1a87/b676/5543/4232 --level "$level" --json
        expect_json '.moves.R.loss < 0.02 and .moves.L.loss < 0.02'
    done
}

test_a_hint_and_a_drill_show_the_exact_chance_in_a_block() {
    run 0 hint edc2/ba91/0012/0000 --json
    expect_json '(.moves.L.formation - 0.833 | fabs) < 0.001 and .moves.D.formation == null'
    expect_json '.summary | endswith("Exact, for perfect play with the block unmoved: left 83.3% to merge the 512.")'
    run 0 practice --plain --drill dcb2/a981/0012/0000 <<<left
    expect_contains "${out//$'\n'/ }" "with the block unmoved: left 99.3% to merge the 256."
}

test_a_reckless_move_is_not_the_best_beside_a_safe_one() {
    for effort in --depth=1 --depth=2 --level=normal; do
        run 0 hint - "$effort" --net "$small" <<<ea54/d941/c850/2121
        [[ $out == [UD] ]] || fail "$effort: $out"
    done
}

test_no_figure_comes_from_a_bad_network() {
    head -c 5000 "$small" >short.g2n
    refused 1 "short.g2n: the network is cut short" hint 1100/0000/0000/0000 --net short.g2n
    refused 1 "LICENSE: not a network file" auto --net "$root/LICENSE"
    refused 1 "is for 3x3 boards, not 4x4" auto --net "$root/nets/3x3.g2n"
    refused 1 "is for 3x3 boards, not 4x4" bench --signature --net "$root/nets/3x3.g2n"
    for network in short.g2n absent.g2n; do
        G2048_NET=$network refused 1 "$network" auto --depth 1 --games 2
    done
}

run_tests
