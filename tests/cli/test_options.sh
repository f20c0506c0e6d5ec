#!/usr/bin/env bash
# shellcheck source=../support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

commands() {
    "$program" --help | sed -n '/^Commands/,$s/^  \([a-z]*\) .*/\1/p'
}

test_the_version_is_printed() {
    run 0 --version
    [[ $out =~ ^2048\ [0-9]+\.[0-9]+\.[0-9]+$ ]] || fail "$out"
}

test_every_command_has_help_that_fits_the_screen() {
    expect_contains "$(commands)" convert
    for command in '' $(commands); do
        run 0 ${command:+"$command"} --help
        expect_contains "$out" "Usage: 2048 $command"
        expect_equal "$(grep '.\{81\}' <<<"$out")" ''
    done
    run 0 help move
    expect_contains "$out" 'Usage: 2048 move'
}

test_a_slip_gets_a_suggestion() {
    refused 2 "did you mean 'show'?" shwo
    refused 2 "did you mean 'stats'?" STATS
    refused 2 "did you mean '--json'?" show --jsno
    refused 2 "did you mean '--json'?" show -json
    refused 2 "did you mean 'native'?" convert --to nativ
    refused 2 "'xyzzy' is not a command or a file" xyzzy
}

test_wrong_usage_is_named() {
    refused 2 '--to needs a value' convert --to
    refused 2 '--json takes no value' show --json=yes
    refused 2 "unexpected argument 'b'" show a b
    refused 2 "unknown option '--?[2J'" show $'--\033[2J'
}

test_bench_leaves_nothing_behind() {
    mkdir temporary
    TMPDIR=$PWD/temporary run 0 bench --only core --json
    expect_json '.save_kb < 400 and (map(numbers > 0) | length == 8 and all)'
    expect_equal "$(find . -mindepth 1 -not -name '.*')" ./temporary
}

run_tests
