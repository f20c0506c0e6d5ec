#!/usr/bin/env bash
# Runs the fuzz target fuzz_NAME from its seeds in tests/fuzz/seeds/NAME, under a memory cap.
# Usage: tools/fuzz.sh PROGRAM [LIBFUZZER-FLAG...]. A finding is written beside the program.
set -euo pipefail

program=$1
shift
name=${program##*/fuzz_}
corpus=$(mktemp -d)
trap 'rm -rf "$corpus"' EXIT
"$program" -rss_limit_mb=1024 -malloc_limit_mb=512 -timeout=60 -max_len=8192 -verbosity=0 \
    -print_final_stats=1 -artifact_prefix="$program-" "$@" \
    "$corpus" "$(dirname "$0")/../tests/fuzz/seeds/$name"
