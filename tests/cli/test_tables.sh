#!/usr/bin/env bash
# shellcheck source=../support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

# It reaches no crisis, so its tables are built at once.
weak=$root/tests/golden/network-v4.g2n
listed=dcb6/a952/0310/0001

test_the_tables_are_built_once_and_again_if_damaged() {
    export XDG_CACHE_HOME=$PWD/cache
    run 0 hint "$listed" --net "$weak" --tables --depth 1 --json
    expect_contains "$err" "kept the tables in $PWD/cache/2048/tables-"
    G2048_NET=$weak run 0 auto --tables --depth 1 --games 1 --log games.jsonl
    expect_equal "$err" ""
    expect_contains "$(head -1 games.jsonl)" " --tables"
    truncate --size -1 cache/2048/tables-*.g2n
    run 0 bot engine --net "$weak" --tables <<<"$listed"
    expect_contains "$err" "building the tables"
    run 0 hint "$listed" --net "$root/tests/golden/network-v4-details.g2n" --tables
    expect_equal "$(find cache -type f | wc -l)" 2
}

test_the_tables_count_only_when_they_are_named() {
    export XDG_CACHE_HOME=$PWD/cache
    run 0 hint "$listed" --net "$weak" --tables
    cp "$root/tests/golden/network-v4-crises.g2n" cache/2048/tables-*.g2n
    run 0 hint "$listed" --net "$weak" --tables --depth 1 --json
    expect_json '.best == "D"'
    run 0 hint "$listed" --net "$weak" --depth 1 --json
    expect_json '.best != "D"'
}

test_bad_requests_are_refused_before_any_work() {
    export XDG_CACHE_HOME=$PWD/cache
    refused 1 "is for a deep network" hint "$listed" --tables --net "$root/tests/golden/network-v1.g2n"
    refused 1 "absent.g2n" hint "$listed" --tables --net absent.g2n
    refused 2 "--tables is for 4x4" auto --size 3 --tables
    refused 2 "are for --player engine" auto --player random --tables
    refused 2 "not both" hint "$listed" --tables --depth 1 --level fast
    refused 1 "row 2" hint 1100/00 --tables --net "$weak"
    refused 1 "absent.2048" review absent.2048 --tables --net "$weak"
    mkdir empty
    refused 1 "no game to review" review empty --tables --net "$weak"
    [[ ! -e cache ]] || fail "the tables were built"
    touch cache
    refused 1 "cache" hint "$listed" --tables
}

run_tests
