#!/usr/bin/env bash
# The README's commands, the installer and the .deb in a bare Debian 12 made with debootstrap, as
# root and as a user with sudo. Needs root. Usage: bare_debian.sh [play], which leaves out the tests.
# DEBIAN_MIRROR replaces debootstrap's own mirror.
set -euo pipefail
root=$(realpath "$(dirname "$0")/../..")
# shellcheck source=../support/snapshot.sh
source "$root/tests/support/snapshot.sh"

((EUID == 0)) || { echo "debootstrap and chroot need root" && exit 77; }
"$root/tools/setup.sh" platforms
mkdir -p "$root/build"
work=$(mktemp -d -p "$root/build")
trap 'rm -rf --one-file-system "$work"' EXIT
debootstrap --variant=minbase --include=git,make,sudo bookworm "$work/bare" \
    ${DEBIAN_MIRROR:+"$DEBIAN_MIRROR"} >/dev/null
snapshot "$work/bare/srv/2048"
shared=${G2048_SHARED_DATA:-$root/../shared/data}
if [[ -d $shared ]]; then
    cp -rL "$shared" "$work/bare/srv/data"
fi
if command -v micromamba >/dev/null; then
    cp "$(command -v micromamba)" "$work/bare/usr/local/bin"
fi
# npm and micromamba there trust what this system does, which matters behind a proxy.
cp /etc/ssl/certs/ca-certificates.crt "$work/bare/srv"
echo 'export {NODE_EXTRA_CA_CERTS,MAMBA_SSL_VERIFY}=/srv/ca-certificates.crt' \
    >"$work/bare/etc/profile.d/trust.sh"

# inside USER SCRIPT. The mounts belong to a namespace of its own, and end with it.
inside() {
    echo "== $1: $2"
    # shellcheck disable=SC2016
    unshare --mount --pid --fork --kill-child bash -ec '
        mount -t proc proc "$1/proc"
        mount --rbind /dev "$1/dev"
        chroot "$1" env -i TERM=xterm su -l "$2" -c "set -eo pipefail; $3"' - "$work/system" "$@"
}

fresh_system() {
    rm -rf --one-file-system "$work/system"
    cp -a "$work/bare" "$work/system"
    inside root "useradd -m -s /bin/bash player; git config --system safe.directory '*'
        echo 'player ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/player"
}

readonly HINT='2048 hint 1100/0000/0020/789a >~/hint 2>&1; cat ~/hint
    if grep -qi weaker ~/hint; then exit 1; fi'

for user in root player; do
    fresh_system
    inside "$user" "git clone -q file:///srv/2048; cd 2048
        printf 'a\ns\nd\nw\nq\n' | make play
        build/2048 show --json | grep '\"moves\":[1-4]'; build/$HINT
        if command -v clang node chromium; then exit 1; fi"
    inside "$user" "cd 2048; sudo make install; $HINT; /sbin/ldconfig -p | grep libg2048.so.1
        [ -z \"\$(find . ! -user $user)\" ]; sudo make uninstall; [ ! -e /usr/local/bin/2048 ]
        make package"
    cp "$work/system"/{root,home/player}/2048/build/dist/*.deb "$work" 2>/dev/null || true
    if [[ ${1:-} != play ]]; then
        inside "$user" "cd 2048; [ ! -d /srv/data ] || export G2048_SHARED_DATA=/srv/data; make test"
    fi
done

fresh_system
cp "$work"/*.deb "$work/system/srv"
inside root "apt-get -q update; apt-get -q install -y 2048; apt-get -q install -y /srv/*.deb
    /usr/games/$HINT; dpkg --verify g2048 libg2048-1 libg2048-dev
    [ ! -e /usr/share/applications/2048.desktop ]"
