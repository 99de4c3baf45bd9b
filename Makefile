# A thin front to the CMake presets. docs/building.md describes each target.

PREFIX ?= /usr/local
WERROR ?= OFF
PAGE ?= ON
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
TRAINING ?= $(or $(XDG_STATE_HOME),$(HOME)/.local/state)/kibitz/training
GAMES ?= $(if $(KIBITZ_DATA),$(wildcard $(KIBITZ_DATA)/annotated/*.zst $(KIBITZ_DATA)/human/blitz*))
NEEDED_GAMES = $(or $(GAMES),$(error set GAMES or KIBITZ_DATA))
UNBALANCED ?= $(if $(KIBITZ_DATA),$(KIBITZ_DATA)/openings/unbalanced.epd)
FUZZ_SECONDS ?= 600
HUMAN_ARGS ?= --capped-source oneplayer-a

# Morphy against the Duke of Brunswick and Count Isouard, Paris 1858, before 10. Nxb5.
SAMPLE := rn2kb1r/p3qppp/2p2n2/1p2p1B1/2B1P3/1QN5/PPP2PPP/R3K2R w KQkq - 0 10

# Folders count too, so that deleting a file rebuilds the page.
PAGE_SOURCES := $(shell find web/src web/public web/scripts) \
	$(addprefix web/,index.html package-lock.json tsconfig.json vite.config.js)
BUILT_PAGE := web/dist/index.html
NPM := npm --prefix web --silent

PYTHON := .venv/bin/python
CTEST := ctest --output-on-failure --no-tests=error --timeout 600 -j $(JOBS) --test-dir
# By file, so that the tests of one share its servers.
PYTEST := $(PYTHON) -m pytest -q --numprocesses $(JOBS) --dist loadfile
THREADED_TESTS := $(PYTEST) tests/e2e/test_uci.py tests/e2e/test_serve_*.py

# $(call configure,PRESET[,FLAGS]) and $(call compile,FOLDER,TARGETS)
configure = cmake --preset $(1) -DKIBITZ_WERROR=$(WERROR) $(2) --log-level=WARNING >/dev/null
compile = cmake --build $(1) -j $(JOBS) --target $(2)

.PHONY: native library deb deploy-check fuzz
.PHONY: build run install tools test sanitize portability lint format bench load suites signature \
	audit llm-eval network human-model refit test-page bench-page clean
# The targets share build folders and the package manager; each is parallel within itself.
.NOTPARALLEL:

$(BUILT_PAGE): $(PAGE_SOURCES)
	@scripts/require.sh page
	$(NPM) run build

build: $(if $(filter ON,$(PAGE)),$(BUILT_PAGE))
	@scripts/require.sh build
	@$(call configure,release)
	@$(call compile,build,kibitz)

native: $(if $(filter ON,$(PAGE)),$(BUILT_PAGE))
	@scripts/require.sh build
	@$(call configure,native,-DKIBITZ_PROFILE=generate)
	@$(call compile,build/native,kibitz)
	find build/native -name '*.gcda' -delete
	build/native/kibitz bench
	@$(call configure,native,-DKIBITZ_PROFILE=use)
	@$(call compile,build/native,kibitz)
	build/native/kibitz bench

run: build
	build/kibitz explain "$(SAMPLE)"
	@printf '\nFor the page, run: build/kibitz serve --open\n'

library: build
	@$(call compile,build,libkibitz)

deb: library
	@scripts/require.sh package
	cd build && cpack

install: library
	cmake --install build --prefix "$(PREFIX:~/%=$(HOME)/%)" --strip

tools: build
	@$(call compile,build,all)

test: test-page
	@scripts/require.sh build test
	@$(call configure,release)
	@$(call compile,build,all)
	@$(call configure,check)
	@$(call compile,build/check,all)
	$(CTEST) build/check
	$(PYTEST)

test-page: $(BUILT_PAGE) build
	@scripts/require.sh page browser
	$(NPM) run size
	$(NPM) test
	$(NPM) run test:browser -- $(ARGS)

sanitize:
	@scripts/require.sh build test
	@$(call configure,asan)
	@$(call compile,build/asan,all)
	$(CTEST) build/asan
	KIBITZ=build/asan/kibitz $(THREADED_TESTS)
	@$(call configure,tsan)
	@$(call compile,build/tsan,kibitz threaded_tests)
	scripts/with-tsan.sh $(CTEST) build/tsan -L threads
	KIBITZ=build/tsan/kibitz scripts/with-tsan.sh $(THREADED_TESTS)

portability: build
	@scripts/require.sh unit portability
	@$(call configure,check)
	@$(call compile,build/check,fingerprint)
	@$(call configure,arm64)
	@$(call compile,build/arm64,fingerprint)
	tests/portability/compare.sh

fuzz:
	@scripts/require.sh build unit fuzz
	@$(call configure,fuzz)
	@$(call compile,build/fuzz,fuzzers)
	JOBS=$(JOBS) tests/fuzz/run.sh $(FUZZ_SECONDS) $(ARGS)

deploy-check: build
	@scripts/require.sh test deploy
	PATH="$$PATH:/usr/sbin" $(PYTHON) -m pytest -q tests/e2e/deploy/check_*.py $(ARGS)

lint:
	@scripts/require.sh build unit lint page
	@$(call configure,check)
	JOBS=$(JOBS) scripts/lint.sh

format:
	@scripts/require.sh lint page
	scripts/lint.sh --format

bench: build
	@scripts/require.sh bench
	$(PYTHON) -m bench.figures $(ARGS)

load: build
	@scripts/require.sh peers
	$(PYTHON) -m bench.serve $(ARGS)

bench-page: $(BUILT_PAGE) build
	@scripts/require.sh page browser
	$(NPM) run size
	$(NPM) run bench

suites: build
	@scripts/require.sh peers
	$(PYTHON) -m bench.suites $(ARGS)

llm-eval: build
	@scripts/require.sh llm
	@$(call compile,build,kibitz-gate)
	$(PYTHON) -m tools.llm_eval planted
	$(PYTHON) -m tools.llm_eval paraphrases
	$(PYTHON) -m tools.llm_eval model $(ARGS)

audit: build
	@scripts/require.sh peers
	$(PYTHON) -m tools.audit.explanations "$(or $(KIBITZ_DATA),$(error set KIBITZ_DATA))" $(ARGS)

signature: build
	build/kibitz bench >build/bench.txt
	awk '$$2 == "nodes" { print $$1 }' build/bench.txt | tee bench/signature.txt

network: tools
	@scripts/require.sh peers
	tools/train/train.sh "$(TRAINING)" $(ARGS)

# GAMES are PGN files of rated games, such as a Lichess monthly dump.
human-model: tools
	tools/human/refit.sh "$(TRAINING)/human" $(HUMAN_ARGS) $(NEEDED_GAMES)
	@$(call compile,build,all)

# Everything that is fitted to the network, or recorded from it.
refit: tools
	@scripts/require.sh peers
	$(PYTHON) tools/wdl/fit_wdl.py --concurrency $(JOBS) $(ARGS) \
		--unbalanced "$(or $(UNBALANCED),$(error set UNBALANCED or KIBITZ_DATA))"
	@$(MAKE) human-model GAMES="$(NEEDED_GAMES)"
	$(PYTHON) -m tools.levels fit --concurrency $(JOBS) $(LEVELS_ARGS)
	@$(MAKE) signature

clean:
	rm -rf build web/dist
