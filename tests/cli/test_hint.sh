#!/usr/bin/env bash
# shellcheck source=../support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

small=$root/nets/small.g2n
crisis=dcba/6789/5432/0121

test_the_engines_choices_are_pinned() {
    run 0 bench --signature --json
    expect_json '.signature == "a7dc7ab9b69a9d65"'
    run 0 bench --signature --json --net "$small"
    expect_json '.signature == "8391e564eabd0b2d"'
    G2048_CPU=scalar run 0 bench --signature --json --net "$small"
    expect_json '.signature == "8391e564eabd0b2d" and .code_path == "portable"'
}

test_the_shipped_networks_keep_to_their_sizes() {
    (($(wc -c <"$root/nets/main.g2n") + $(wc -c <"$small") <= 32000000 && $(wc -c <"$small") <= 4000000))
}

test_a_hint_values_all_four_moves() {
    run 0 hint "$crisis" --json
    expect_equal "$err" ""
    expect_json '.moves.U == null and .moves.R == null and .best == "L" and .moves.L.loss == 0'
    expect_json '(.moves.D.loss - 1 + .moves.D.value / .moves.L.value | fabs) < 1e-9'
    run 0 hint "$crisis" --net "$small"
    expect_contains "$out" "blocked"
    run 0 hint 12/21 --json
    expect_equal "$out" '{"best":null,"moves":{"U":null,"D":null,"L":null,"R":null}}'
}

test_a_stream_answers_each_line_at_once() {
    local answer
    coproc "$program" hint - --net "$small"
    for pair in "$crisis=L" "1212/2121/1212/2121=-" $'0 4; 2 8\r=[UL]'; do
        echo "${pair%=*}" >&"${COPROC[1]}"
        read -r -t 60 answer <&"${COPROC[0]}"
        [[ $answer =~ ^${pair#*=}$ ]] || fail "$pair: got $answer"
    done
    kill "$COPROC_PID"
}

test_a_bad_network_is_refused_by_name() {
    head -c 5000 "$small" >short.g2n
    refused 1 "short.g2n: the network is cut short" hint "$crisis" --net short.g2n
    refused 1 "LICENSE: not a network file" auto --net "$root/LICENSE"
    refused 1 "absent.g2n" hint "$crisis" --net absent.g2n
}

test_without_its_network_the_engine_says_so_and_plays() {
    head -c 5000 "$small" >short.g2n
    for network in short.g2n absent.g2n; do
        G2048_NET=$network run 0 auto --depth 2 --games 2 --json
        expect_contains "$err" "using the weaker general evaluation"
        expect_json '.mean_score > 5000'
    done
}

run_tests
