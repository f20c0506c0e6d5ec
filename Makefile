# The front door. CMake does the building, and tools/setup.sh installs what each target needs.

JOBS ?= $(shell nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
export JOBS
PREFIX ?= /usr/local
export PREFIX DESTDIR
MAKEFLAGS += --no-print-directory

# $(call cmake_build,DIRECTORY,OPTIONS[,BUILD_OPTIONS]). CMake's make is not to see our flags.
define cmake_build
	@cmake -S . -B $(1) --log-level=WARNING -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF \
		$(2) >/dev/null
	@MAKEFLAGS=--no-print-directory $(GENTLY) cmake --build $(1) -j $(JOBS) $(3)
endef

CTEST = ctest --output-on-failure --no-tests=error -j $(JOBS) --test-dir
CHECKED = -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS=-O1 \
	-DCMAKE_C_FLAGS_DEBUG=-gline-tables-only -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld \
	-DG2048_WERROR=ON -DG2048_TESTS=ON
CHECK_BUILD = $(CHECKED) -DG2048_FUZZ=ON -DG2048_BENCH=ON -DG2048_SANITIZE=address,undefined
GCC_BUILD = -DCMAKE_C_COMPILER=gcc -DCMAKE_BUILD_TYPE=None -DG2048_WERROR=ON -DG2048_TESTS=ON \
	-DG2048_BENCH=ON
COVERED = -fprofile-instr-generate -fcoverage-mapping -fcoverage-compilation-dir=$(CURDIR)

.PHONY: bench-build build coverage play test setup-test check-build lint test-native format clean
.PHONY: install uninstall package test-threads test-install soak nets
.PHONY: web serve test-web check-configure python test-python bench-python test-systems

ifdef SIDE_BY_SIDE
# Compilers and linters give way to the tests, which wait for programs to answer.
GENTLY = nice
# These builds compile the same files alike, in the checkout and in clones of it.
build python test-install: export CMAKE_C_COMPILER_LAUNCHER = ccache
build python test-install: export CCACHE_DIR = $(CURDIR)/build/ccache
build python test-install: export CCACHE_BASEDIR = $(CURDIR)
test-install: build python
# Unlike make, Ninja does not wait for one module before it compiles the next.
check-configure check-build test-threads web: export CMAKE_GENERATOR = Ninja
else
.NOTPARALLEL:
endif

build:
	@tools/setup.sh play
	@test -x build/2048 || echo "Building 2048..." >&2
	$(call cmake_build,build,$(CMAKE_OPTIONS))

play: build
	@build/2048 $(ARGS)

web:
	@tools/setup.sh web
	$(call cmake_build,build/wasm,--toolchain cmake/wasm32.cmake --no-warn-unused-cli,--target wasm)
	@node tools/web/build.js build/wasm nets build/web

serve: web
	@node tools/web/serve.js build/web $(PORT)

install:
	@tools/install.sh

uninstall:
	@tools/uninstall.sh

package: build
	@tools/setup.sh package python
	@tools/package.sh

# Three stages at a time, so that one which waits or uses a single core leaves none idle.
test:
	@tools/setup.sh play test test-terminal web test-web python package test-install
	@tools/python.sh true
	@$(MAKE) -j 3 --output-sync=target SIDE_BY_SIDE=1 CMAKE_OPTIONS=-DG2048_WERROR=ON \
		test-web test-native lint test-python test-install test-threads

setup-test:
	@tools/setup.sh play test test-terminal

# Everything, with clang, under AddressSanitizer and UndefinedBehaviorSanitizer.
check-configure: setup-test
	@cmake -S . -B build/check --log-level=WARNING $(CHECK_BUILD) >/dev/null

check-build: check-configure
	$(call cmake_build,build/check,$(CHECK_BUILD))

# Only here does gcc see the tests and the benchmarks.
lint: check-configure
	@tools/setup.sh web python
	$(call cmake_build,build/gcc,$(GCC_BUILD))
	@$(GENTLY) tools/lint.sh

test-native: check-build
	$(CTEST) build/check

# The wheel, unpacked into build/site.
python:
	@tools/setup.sh play python
	@rm -rf build/site
	@$(GENTLY) tools/wheel.sh build/site
	@tools/python.sh pip install -q --no-deps --no-compile --target build/site build/site/*.whl

test-python: build python setup-test
	PYTHONPATH=build/site tools/python.sh pytest -q

bench-python: python
	@PYTHONPATH=build/site tools/python.sh python bench/package.py

# The library and the wheel for Windows and macOS, the tests under Wine, the program for macOS.
test-systems:
	@tools/setup.sh play test python package windows
	tests/platforms/windows.sh
	tests/platforms/macos.sh

bench-build:
	@tools/setup.sh test-terminal
	@$(MAKE) build CMAKE_OPTIONS=-DG2048_BENCH=ON

# The page in Chromium and Firefox, and WebAssembly against the native program.
test-web: build web
	@tools/setup.sh test-web
	node --test tests/web/all.js tests/web/parity.js tests/web/firefox.js

# What runs on more than one thread, under ThreadSanitizer.
test-threads: setup-test
	$(call cmake_build,build/threads,$(CHECKED) -DG2048_SANITIZE=thread,--target threaded_tests)
	$(CTEST) build/threads -R thread

coverage: setup-test
	$(call cmake_build,build/coverage,$(CHECKED) -DCMAKE_C_FLAGS='-O1 $(COVERED)')
	@tools/coverage.sh

# A fresh clone, built by gcc with -Werror, installed and packaged, then used once it is gone.
test-install:
	@tools/setup.sh play test python package test-install
	@tests/install/run.sh

# Hours of fuzzing and other long proofs; ONLY="NAME..." picks some.
soak: bench-build check-build web
	@tools/setup.sh test-web
	@tools/soak.sh $(ONLY)

# About three hours; ONLY="NAME..." picks some of the files.
nets: build
	@tools/nets.sh $(ONLY)

format: setup-test
	find bench examples include src tests -name '*.[ch]' | xargs clang-format -i
	@tools/setup.sh web
	npx biome check --write
	tools/python.sh ruff format

clean:
	rm -rf build
