# shellcheck shell=bash
# shellcheck source=../support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

readonly SHIPPED=${SHIPPED:?run these through tests/install/run.sh}
readonly BOARD=1100/0000/0020/789a

# plays_and_hints PROGRAM. With no network the engine would say so, and value the moves otherwise.
plays_and_hints() {
    local program=$1 shipped
    run 0 --plain --seed 5 <<<$'a\ns\nd\nw\nq'
    run 0 show --json
    expect_json '.moves >= 3'
    run 0 hint "$BOARD" --depth 1 --json
    expect_equal "$err" ""
    shipped=$out
    run 0 hint "$BOARD" --depth 1 --json --net "$root/nets/main.g2n"
    expect_equal "$shipped" "$out"
}
