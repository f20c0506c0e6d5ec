# shellcheck shell=bash
# Sourced by tests of the command line, whose first argument is the program. Each function named
# test_* runs in a fresh folder with a fresh home; call run_tests last.
set -uo pipefail

program=$(realpath "$1")
root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
shared=${G2048_SHARED_DATA:-$root/../shared/data}
readonly SKIPPED=77

fail() {
    printf '%s\n' "$*" >&2
    exit 1
}

# run STATUS ARGUMENT... runs the program, expects that exit status, and sets $out and $err.
run() {
    local expected=$1 status=0
    shift
    "$program" "$@" >.out 2>.err || status=$?
    out=$(tr -d '\0' <.out)
    err=$(<.err)
    ((status == expected)) || fail "2048 $*: exit status $status, not $expected: $out $err"
}

expect_equal() {
    [[ $1 == "$2" ]] || fail "expected '$2', got '$1'"
}

expect_contains() {
    [[ $1 == *"$2"* ]] || fail "expected '$2' in '$1'"
}

# expect_json CONDITION tests $out with jq.
expect_json() {
    [[ $(jq "$1" <<<"$out") == true ]] || fail "expected $1 of $out"
}

# await COMMAND... waits until the command succeeds.
await() {
    local deadline=$((SECONDS + ${PATIENCE:-60}))
    until "$@"; do
        ((SECONDS < deadline)) || fail "gave up waiting for: $*"
        sleep 0.02
    done
}

# refused STATUS TEXT ARGUMENT... expects that status, no output, and one line that holds TEXT.
refused() {
    local status=$1 text=$2
    shift 2
    run "$status" "$@"
    expect_equal "$out" ""
    expect_contains "$err" "$text"
    [[ $err != *$'\n'* ]] || fail "more than one line: $err"
}

needs_shared_data() {
    [[ -d $shared ]] && return
    [[ -z ${CI:-} ]] || fail "no shared test data at $shared"
    exit "$SKIPPED"
}

run_tests() {
    local name scratch failed=0
    for name in $(compgen -A function test_); do
        scratch=$(mktemp -d)
        (
            set -e
            cd "$scratch"
            export HOME=$scratch XDG_STATE_HOME=$scratch/state XDG_CONFIG_HOME=$scratch/config
            "$name"
        )
        case $? in
        0) echo "ok $name" ;;
        "$SKIPPED") echo "skipped $name" ;;
        *) echo "FAILED $name" && failed=1 ;;
        esac
        rm -rf "$scratch"
    done
    return "$failed"
}
