#!/usr/bin/env bash
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

deb=$(echo "$SHIPPED"/dist/g2048_*.deb)

test_an_installed_tree_can_be_moved_and_linked_to() {
    ln -s "$program" link
    plays_and_hints ./link
    expect_equal "$(grep -rlF "$SHIPPED" "$SHIPPED/prefix" || true)" ""
}

test_the_tarball_plays_and_hints() {
    tar -xf "$SHIPPED"/dist/*.tar.gz
    plays_and_hints g2048-*/bin/2048
}

test_the_deb_plays_and_hints() {
    dpkg-deb -x "$deb" .
    plays_and_hints usr/bin/2048
    expect_contains "$(dpkg-deb -f "$deb" Depends)" libncursesw
}

test_the_deb_passes_lintian() {
    lintian --allow-root --fail-on error,warning "$deb" >.out 2>&1 || fail "$(<.out)"
}

test_the_deb_takes_no_name_of_debians_own_2048() {
    local theirs='/games/2048$|/applications/2048\.desktop|/doc/2048/|/2048\.6|/pixmaps/2048'
    expect_equal "$(dpkg-deb -f "$deb" Package)" g2048
    expect_equal "$(dpkg-deb -c "$deb" | { grep -E "$theirs" || true; })" ""
}

test_the_desktop_entry_is_valid() {
    local share=$SHIPPED/prefix/share
    expect_equal "$(desktop-file-validate "$share/applications/g2048.desktop" 2>&1)" ""
    test -s "$share/icons/hicolor/scalable/apps/$(sed -n 's/^Icon=//p' "$share"/applications/*).svg"
}

run_tests
