# shellcheck shell=bash

# snapshot DIRECTORY makes a git repository of the working tree, uncommitted changes and all.
snapshot() {
    local root
    root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
    git init -q -b main "$1"
    git -C "$1" config core.compression 0 # the networks take long to compress
    git -C "$root" --git-dir="$1/.git" --work-tree=. add -A
    git -C "$1" -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false \
        commit -q --no-verify -m "Snapshot"
}
