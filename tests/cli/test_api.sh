#!/usr/bin/env bash
# The headers against the baseline of the public API, and that check against changed headers.
# shellcheck source=../support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

# check_after SED_SCRIPT
check_after() {
    rm -rf include
    cp -r "$root/include" .
    sed -i "$1" include/g2048/*.h
    ! diff -rq "$root/include" include >/dev/null || fail "'$1' changed nothing"
    "$root/tools/api.sh" check "$PWD/include" 2>.err
}

# breaks SED_SCRIPT FACT
breaks() {
    ! check_after "$1" || fail "'$1' passed"
    expect_contains "$(<.err)" "no longer true: $2"
}

test_the_headers_keep_the_baseline() {
    "$root/tools/api.sh" check
}

test_breaks_fail() {
    breaks '/g2048_version(void)/d' "function g2048_version"
    breaks 's/daily_seed(int64_t/daily_seed(int32_t/' "function g2048_daily_seed"
    breaks 's/uint8_t rows, cols;/uint8_t cols, rows;/' "field g2048_board.rows"
    breaks 's/^} g2048_hint;/int more; &/' "struct g2048_hint"
    breaks 's/G2048_UP, G2048_DOWN/G2048_DOWN, G2048_UP/' "constant G2048_UP"
    breaks 's/TEXT_SIZE 72/TEXT_SIZE 80/' "constant G2048_BOARD_TEXT_SIZE"
}

test_additions_pass() {
    check_after 's/^#define G2048_VERSION .*/&\nG2048_API int g2048_more(void);/
        s/G2048_LEVEL_STRONG }/G2048_LEVEL_STRONG, G2048_LEVEL_MORE }/
        s/uint64_t reserved\[2\];/uint64_t more, reserved[1];/'
}

run_tests
