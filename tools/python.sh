#!/usr/bin/env bash
# Runs a command in the Python environment of the wheel, its tests and its linters, which it makes
# first if need be. Usage: tools/python.sh COMMAND...
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
place=$root/build/python
# A linter's next release may bring new rules.
packages=(numpy 'gymnasium>=1.1' 'scikit-build-core>=1.0' pytest 'ruff>=0.16,<0.17' 'mypy>=1.20,<2')

make_environment() {
    echo "Making a Python environment in $place..."
    rm -rf "$place"
    if command -v micromamba >/dev/null; then
        # The oldest Python that the package serves. With -q a failure would not say why.
        micromamba create -y -p "$place" -c conda-forge python=3.10 pip "${packages[@]}" >/dev/null
    elif ! { python3 -m venv "$place" && "$place/bin/pip" install -q "${packages[@]}"; }; then
        echo "This needs Python 3.10 or later with venv and pip, or else micromamba." >&2
        exit 1
    fi
    echo "${packages[*]}" >"$place/wanted"
}

[[ $(cat "$place/wanted" 2>/dev/null) == "${packages[*]}" ]] || make_environment >&2
export PYTHONDONTWRITEBYTECODE=1 PIP_ROOT_USER_ACTION=ignore RUFF_CACHE_DIR=$root/build/ruff
PATH=$place/bin:$PATH exec "$@"
