#!/usr/bin/env bash
# Runs the unit tests of build/coverage, which `make coverage` builds, and fails if they reach under
# 95% of the lines of the rules, the game or the formats. build/coverage/lines.txt has every line.
set -euo pipefail
cd "$(dirname "$0")/.."

readonly FLOOR=95 build=$PWD/build/coverage
rm -rf "$build/profiles"
LLVM_PROFILE_FILE=$build/profiles/%m.profraw ctest --test-dir "$build" -L unit --no-tests=error \
    --output-on-failure -j "${JOBS:-2}" >"$build/tests.log" || { cat "$build/tests.log" && exit 1; }
llvm-profdata merge -o "$build/merged.profdata" "$build"/profiles/*.profraw

inputs=("$build/2048" -instr-profile "$build/merged.profdata")
for source in tests/unit/test_*.c; do
    inputs+=(-object "$build/tests/$(basename "$source" .c)")
done
llvm-cov show "${inputs[@]}" >"$build/lines.txt" 2>/dev/null
llvm-cov export -summary-only "${inputs[@]}" >"$build/summary.json" 2>/dev/null

failed=0
for folder in rules game formats; do
    read -r covered count < <(jq -r --arg folder "src/$folder/" '
        [.data[0].files[] | select(.filename | contains($folder)) | .summary.lines]
        | "\(map(.covered) | add) \(map(.count) | add)"' "$build/summary.json")
    permille=$((1000 * covered / count))
    printf '%-8s %d.%d%% of %d lines\n' "$folder" $((permille / 10)) $((permille % 10)) "$count"
    ((permille >= 10 * FLOOR)) || failed=1
done
exit "$failed"
