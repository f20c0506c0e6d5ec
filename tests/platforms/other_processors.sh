#!/usr/bin/env bash
# Under qemu-user: build/2048 on old x86-64 models, and the tests on aarch64. Each must make the
# same choices as this processor.
set -euo pipefail
root=$(realpath "$(dirname "$0")/../..")
cd "$root"

[[ $(uname -m) == x86_64 ]] || { echo "this runs on x86-64" && exit 77; }
tools/setup.sh platforms
work=$root/build/aarch64
sysroot=$work/sysroot

# Unpacks the arm64 libraries with an apt state of its own, which leaves the system's alone.
fetch_libraries() {
    local apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64
        -o Dir::State="$work/apt" -o Dir::State::status=/dev/null -o Dir::Cache="$work/apt")
    mkdir -p "$work"/apt/{lists,archives}/partial "$sysroot"
    "${apt[@]}" update || true
    (cd "$work/apt" && "${apt[@]}" download libcmocka{0,-dev} libncurses{6,w6,-dev} libtinfo6 \
        libjsmn-dev libvterm{0,-dev} libc6)
    # The cross compiler's C library lacks only the converters that the tests' iconv needs.
    dpkg-deb --fsys-tarfile "$work"/apt/libc6_*.deb |
        tar -x -C "$sysroot" ./usr/lib/aarch64-linux-gnu/gconv
    rm "$work"/apt/libc6_*.deb
    for package in "$work"/apt/*.deb; do
        dpkg-deb -x "$package" "$sysroot"
    done
    cp -P "$sysroot"/lib/aarch64-linux-gnu/* "$sysroot/usr/lib/aarch64-linux-gnu/"
    ln -sf libtinfo.so.6 "$sysroot/usr/lib/aarch64-linux-gnu/libtinfo.so"
}

# choices COMMAND... prints games and values that depend on every part of the rules and the engine.
choices() {
    "$@" auto --player three --games 200 --log -
    "$@" auto --player engine --depth 1 --games 4 --log -
    "$@" auto --player engine --depth 2 --games 2 --max-moves 2000 --log -
    "$@" auto --player engine --games 1 --max-moves 300 --log -
    "$@" auto --player engine --size 3 --games 1 --log -
    "$@" hint 1123/0245/0138/gfeb --level strong --json
    "$@" auto --player three --games 1 --save "$work/games" >/dev/null
    "$@" review "$work/games/1.2048" --json
}

mkdir -p "$work"
choices build/2048 >"$work/choices"

# qemu64 without SSE3 is the first x86-64; Core 2 adds SSSE3; Sandy Bridge has AVX but not AVX2.
for model in qemu64,-sse3 core2duo SandyBridge; do
    choices qemu-x86_64 -cpu "$model" build/2048 2> >(grep -v "doesn't support" >&2) |
        cmp - "$work/choices"
    echo "$model: the same choices"
done

[[ -d $sysroot ]] || fetch_libraries
libraries=$sysroot/usr/lib/aarch64-linux-gnu
emulator=(qemu-aarch64 -L /usr/aarch64-linux-gnu -E LD_LIBRARY_PATH="$libraries"
    -E GCONV_PATH="$libraries/gconv")
cmake -S . -B "$work" --log-level=WARNING -DCMAKE_SYSTEM_NAME=Linux \
    -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc \
    -DCMAKE_C_FLAGS="-isystem $sysroot/usr/include" -DCMAKE_FIND_ROOT_PATH="$sysroot" \
    -DCMAKE_EXE_LINKER_FLAGS="-L$libraries -Wl,-rpath-link,$libraries" \
    -DCMAKE_CROSSCOMPILING_EMULATOR="$(IFS=';' && echo "${emulator[*]}")" \
    -DG2048_TESTS=ON -DG2048_WERROR=ON >/dev/null
cmake --build "$work" -j "${JOBS:-2}" >/dev/null
choices "${emulator[@]}" "$work/2048" | cmp - "$work/choices"
echo "aarch64: the same choices"

ctest --test-dir "$work" --output-on-failure --no-tests=error -j "${JOBS:-2}" -L unit
printf '#!/usr/bin/env bash\nexec %s "$@"\n' "${emulator[*]@Q} ${work@Q}/2048" >"$work/emulated"
chmod +x "$work/emulated"
for script in tests/cli/test_*.sh; do
    UNDER_QEMU=1 bash "$script" "$work/emulated"
done
