# `make bench` runs every bench/NAME.bench.ts. The variables of this file's targets are:
#
# ONLY      The benchmarks to run: ONLY='catch speed'
# METERS    The presets and peers to compare: METERS='standard zxcvbn'
# LISTS     Paths of more password lists to judge by
# PHRASES   Paths of lists of real passphrases, one to a line
# SAMPLES   Paths of a breach's tables, named cracked-SITE.tsv or popular-SITE.tsv, with the columns
#           password, users and, if cracked, guesses. RockYou's are ignored, as it is a source
# HASHES    The number of hashes in one more SHA-1 filter to measure
# RELEASES  Commits to build. Today's `check`, `has` and `build` race theirs, and today's code is
#           tried on their standard presets
# BASE      The commit that `make try` compares with, whose module must have today's exports.
#           `make try` also reads LISTS, PHRASES and SAMPLES
# DROP      `make docs/benchmarks.md` refuses a run that would lose some of the page's figures.
#           DROP=yes lets it do without HASHES or RELEASES
BENCHMARKS := machine catch rejects today tricks messages rules accuracy composition flips languages speed \
  terms worst startup releases filter build bloom breach
RUN_BENCHMARKS = $(or $(ONLY),$(BENCHMARKS))

# These only count, so they may share the machine. The others have it to themselves.
UNTIMED := catch rejects today tricks messages rules accuracy composition flips filter
RUN_EACH = -I{} sh -c 'node --expose-gc --import tsx bench/{}.bench.ts > build/bench/{}.md'

.PHONY: bench bench-page bench-tools try docs/benchmarks.md
bench: dist bench-tools $(RELEASES:%=build/bench/releases/%/dist)
	@printf '%s\n' $(filter $(UNTIMED),$(RUN_BENCHMARKS)) | xargs -t -P$(CORES) $(RUN_EACH)
	@printf '%s\n' $(filter-out $(UNTIMED),$(RUN_BENCHMARKS)) | xargs -t $(RUN_EACH)
	@cat $(RUN_BENCHMARKS:%=build/bench/%.md)

# The short loop for a change to the estimator: its module alone is built, and set beside a commit's.
BASE ?= HEAD
try: build/wasm/checker.wasm node_modules/.package-lock.json
	@scripts/need-packages git python3-django
	@node --import tsx bench/try.ts $(BASE) $<

# The page is written from one whole run.
docs/benchmarks.md: node_modules/.package-lock.json
	@node --import tsx bench/may-publish.ts
	@rm -f build/bench/*.md build/bench/*.svg
	$(MAKE) --no-print-directory bench
	$(MAKE) --no-print-directory bench-page

# Writes the page again from the results in build/bench, and measures nothing.
bench-page: node_modules/.package-lock.json
	node --import tsx bench/page.ts
	cp build/bench/catch-curves.svg docs/

BENCH_PROGRAMS := $(addprefix build/bench/,query_floor false_rates generate_hashes)
bench-tools: build/presets/candidates.txt build/presets/words.txt $(LANGUAGE_PACKAGES) \
    build/bench/first-verdict.js build/bench/bloom $(BENCH_PROGRAMS)
	scripts/need-packages passwdqc python3-django unicode-cldr-core chromium time \
	  hashcat ocl-icd-libopencl1

# A commit as it was, built with today's tools.
build/bench/releases/%/dist: | node_modules/.package-lock.json
	scripts/need-packages git
	mkdir -p $(@D) && git archive $* | tar -x -C $(@D)
	ln -sfn $(CURDIR)/node_modules $(@D)/node_modules
	cd $(@D) && npm run --silent prepare

build/bench/first-verdict.js: bench/first-verdict.ts node_modules/.package-lock.json
	$(BIN)/esbuild --log-level=warning $< --outfile=$@

$(BENCH_PROGRAMS): build/bench/%: bench/%.c bench/filter_file.h $(READER) $(BREACH_READER) \
    $(wildcard core/*/*/*.h) | native-packages
	@mkdir -p $(@D)
	$(CC) $(C_FLAGS) $(CFLAGS) -march=native $(filter %.c,$^) -lm -o $@

build/bench/bloom: bench/bloom/native.c $(NATIVE)
	scripts/need-packages libbloom-dev
	@mkdir -p $(@D)
	$(CC) $(C_FLAGS) $(CFLAGS) $< -Lbuild/native -l:$(SONAME) -Wl,-rpath,'$$ORIGIN/../native' -lbloom -o $@
