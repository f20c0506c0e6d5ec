#!/usr/bin/env bash
# Packs the built project into build/dist as a .tar.gz and, where there is dpkg, a .deb.
# shellcheck source=staging.sh
source "$(dirname "$0")/staging.sh"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
version=$(build/2048 --version | cut -d ' ' -f 2)
maintainer="${DEBFULLNAME:-The 2048 maintainers} <${DEBEMAIL:-g2048@example.org}>"
# One date for every file, so that the same commit packs to the same bytes.
export SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || date +%s)}

make_tarball() {
    local name
    name=g2048-$version-linux-$(uname -m)
    stage "$work/$name"
    tar -C "$work" --sort=name --owner=0 --group=0 --numeric-owner --mtime="@$SOURCE_DATE_EPOCH" \
        -c "$name" | gzip -n >"build/dist/$name.tar.gz"
}

# arrange_for_debian USR moves files to where Debian's policy and shells want them.
arrange_for_debian() {
    local doc=$1/share/doc/g2048
    mv "$1/share/zsh/site-functions" "$1/share/zsh/vendor-completions"
    mv "$doc/LICENSE" "$doc/copyright"
    printf 'g2048 (%s) unstable; urgency=medium\n\n  * Release %s.\n\n -- %s  %s\n' "$version" \
        "$version" "$maintainer" "$(date -uRd "@$SOURCE_DATE_EPOCH")" >"$doc/changelog"
    gzip -9n "$doc/changelog" "$1/share/man/man1/2048.1"
    chmod 644 "$1/lib/libg2048.so.$version"
    strip --remove-section=.comment --remove-section=.note "$1/bin/2048" \
        "$1/lib/libg2048.so.$version"
    install -Dm 644 packaging/lintian-overrides "$1/share/lintian/overrides/g2048"
}

# The packages of the libraries that the binaries link. dpkg-shlibdeps wants a source package.
find_dependencies() {
    mkdir "$work/debian"
    touch "$work/debian/control"
    (cd "$work" && dpkg-shlibdeps -O deb/usr/bin/2048 "deb/usr/lib/libg2048.so.$version") |
        cut -d = -f 2-
}

make_deb() {
    local tree=$work/deb architecture depends size
    architecture=$(dpkg --print-architecture)
    stage "$tree/usr"
    arrange_for_debian "$tree/usr"
    size=$(du -sk --apparent-size "$tree" | cut -f 1)
    mkdir "$tree/DEBIAN"
    depends=$(find_dependencies)
    {
        printf '%s\n' "Package: g2048" "Version: $version" "Architecture: $architecture" \
            "Maintainer: $maintainer" "Installed-Size: $size" "Depends: $depends"
        cat packaging/control
    } >"$tree/DEBIAN/control"
    echo "libg2048 ${version%%.*} g2048 (>= $version)" >"$tree/DEBIAN/shlibs"
    echo "activate-noawait ldconfig" >"$tree/DEBIAN/triggers"
    (cd "$tree" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
    dpkg-deb --root-owner-group -Zgzip -z6 --build "$tree" \
        "build/dist/g2048_${version}_$architecture.deb" >/dev/null
}

rm -rf build/dist
mkdir build/dist
make_tarball
if command -v dpkg-deb >/dev/null; then
    make_deb
else
    echo "There is no dpkg here, so no .deb is made." >&2
fi
ls build/dist/*
