#!/usr/bin/env bash
# The library's interface as a list of facts: signatures, struct layouts, enum and macro values.
#   tools/api.sh list [INCLUDE_DIR]    prints them
#   tools/api.sh check [INCLUDE_DIR]   fails if a fact of the baseline no longer holds
#   tools/api.sh update                adds today's facts to the baseline, if none was broken
#   tools/api.sh reset                 makes them the baseline, for a new major version
set -euo pipefail
export LC_ALL=C
root=$(cd "$(dirname "$0")/.." && pwd)
include=${2:-$root/include}
baseline=$root/tests/api/baseline.txt
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Turns clang's syntax tree into statements that print each fact, with the compiler's own numbers.
print_declarations() {
    clang -I"$include" -fsyntax-only -fno-color-diagnostics -Xclang -ast-dump -x c \
        "$include/g2048/g2048.h" | awk -F"'" '
        { count = split($1, words, " "); name = words[count] }
        /^[|`]-/ { record = "" }
        /^[|`]-RecordDecl.* struct g2048_[a-z0-9_]+ definition/ {
            record = words[count - 1]
            printf "printf(\"struct %s: size %%zu, alignment %%zu\\n\", sizeof(%s), _Alignof(%s));\n",
                record, record, record
        }
        /-FieldDecl/ && record && name !~ /^reserved/ {
            printf "printf(\"field %s.%s: %s at %%zu\\n\", offsetof(%s, %s));\n",
                record, name, $2, record, name
        }
        /-EnumConstantDecl/ && name ~ /^G2048_/ { printf "NUMBER(%s);\n", name }
        /-TypedefDecl/ && name ~ /^g2048_/ { printf "puts(\"type %s: %s\");\n", name, $2 }
        /-FunctionDecl/ && name ~ /^g2048_/ { printf "puts(\"function %s: %s\");\n", name, $2 }'
}

print_macros() {
    clang -I"$include" -E -dM -x c "$include/g2048/g2048.h" |
        awk '$2 ~ /^G2048_[A-Z0-9_]+$/ && $3 ~ /^[0-9(U]/ { printf "NUMBER(%s);\n", $2 }'
}

list() {
    cat >"$work/probe.c" <<END
#include <g2048/g2048.h>
#include <stdio.h>
#define NUMBER(name) printf("constant " #name ": %.17g\n", (double)(name))
int main(void) {
$(print_declarations)
$(print_macros)
}
END
    clang -I"$include" "$work/probe.c" -o "$work/probe"
    "$work/probe" | sed -E 's/\b_Bool\b/bool/g' | sort -u
}

check() {
    list >"$work/now"
    if comm -23 "$baseline" "$work/now" | sed 's/^/no longer true: /' | grep . >&2; then
        echo "This change breaks programs built against an earlier libg2048." >&2
        exit 1
    fi
}

case ${1:-} in
list) list ;;
check)
    check
    added=$(comm -13 "$baseline" "$work/now" | wc -l)
    ((added == 0)) || echo "$added new facts are not protected yet: run tools/api.sh update." >&2
    ;;
update)
    check
    cp "$work/now" "$baseline"
    ;;
reset)
    list >"$work/now"
    cp "$work/now" "$baseline"
    ;;
*)
    echo "usage: $0 list|check [INCLUDE_DIR] | update | reset" >&2
    exit 2
    ;;
esac
