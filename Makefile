# Uses the active virtual environment, or else creates .venv.
PYTHON ?= python3
VENV   := $(or $(VIRTUAL_ENV),$(CURDIR)/.venv)
BIN    := "$(VENV)/bin"
# The extras to install. `make EXTRAS=dev ...` leaves an environment's own runtimes alone.
EXTRAS ?= onnxruntime,tvm,cuda,examples,dev
LOCK   := requirements.lock
SOURCE := backends cases claims cli common generator harness oracle references reporting workflows
# ARGS goes to pytest or to `opconform run`; SPECS names a folder of your own specs.
ARGS   ?=
SPECS  ?=
# Where `conformance` and `nightly` leave their results and reports, and where the nights are kept.
RESULTS ?= results
HISTORY ?= $(RESULTS)/history
# How long `nightly` searches each backend, where 0 is not at all, and with which seed.
SEARCH_MINUTES ?= 5
SEARCH_SEED    ?= $(shell date -u +%Y%m%d)

.PHONY: conformance nightly install generate check-generated smoke quick test mutants expectations bench frameworks edge optimizers lint lock

# $(call recorded,NAME,COMMAND) runs a command into NAME.jsonl, and leaves its exit status in $$status. If it wrote no
# results the recipe ends there, so that an earlier run's are never reported as this one's.
recorded = mkdir -p "$(RESULTS)" && touch "$(RESULTS)/.$(1).started" || exit; \
	$(2) --results="$(RESULTS)/$(1).jsonl" $(ARGS); status=$$?; \
	[ -n "$$(find "$(RESULTS)/$(1).jsonl" -newer "$(RESULTS)/.$(1).started" 2>/dev/null)" ] || exit $$status

conformance: generate
	@$(call recorded,latest,$(BIN)/pytest generated_tests --progress); \
	$(BIN)/opconform report "$(RESULTS)/latest.jsonl" --out "$(RESULTS)/report"; reported=$$?; \
	exit $$((status ? status : reported))

# Not every fault of the full tier is a known one, so a night fails by what got worse, and not by what is unexpected.
# It also fails by a new finding. The site takes only the searches of this night.
nightly: install
	@$(call recorded,nightly,$(BIN)/opconform run --tier full $(if $(SPECS),--specs "$(SPECS)")); \
	$(BIN)/opconform history "$(HISTORY)" "$(RESULTS)/nightly.jsonl"; changed=$$?; \
	[ "$(SEARCH_MINUTES)" = 0 ] || $(BIN)/python -m opconform.cli.nightly_search "$(RESULTS)/nightly.jsonl" "$(RESULTS)" \
	  "$(SEARCH_SEED)" "$(SEARCH_MINUTES)" $(if $(SPECS),--specs "$(SPECS)") $(ARGS); found=$$?; \
	set -- "$(RESULTS)/nightly.jsonl"; \
	for file in "$(RESULTS)"/searches/*.jsonl; do [ "$$file" -nt "$(RESULTS)/.nightly.started" ] && set -- "$$@" "$$file"; done; \
	$(BIN)/opconform report "$$@" --history "$(HISTORY)" --out "$(RESULTS)/site" || exit; \
	exit $$((status > 1 ? status : changed > found ? changed : found))

# Installs again only when the checkout, the extras or the dependencies differ from last time.
install:
	@test -x $(BIN)/python || { \
	  $(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "opconform needs Python 3.11 or newer: set PYTHON")' \
	  && $(PYTHON) -m venv "$(VENV)"; }
	@wanted="$(CURDIR) $(EXTRAS) $$(cat pyproject.toml $(LOCK) | cksum)"; \
	if [ "$$wanted" != "$$(cat "$(VENV)/opconform.installed" 2>/dev/null)" ]; then \
	  echo "Installing opconform[$(EXTRAS)] into $(VENV)"; \
	  { $(BIN)/python -m pip --version || $(BIN)/python -m ensurepip; } >/dev/null 2>&1; \
	  $(BIN)/python -m pip install --quiet --compile --constraint $(LOCK) --editable ".[$(EXTRAS)]" \
	  && echo "$$wanted" > "$(VENV)/opconform.installed"; \
	fi
	@$(BIN)/python -m compileall -q $(SOURCE)

generate: install
	$(BIN)/opconform generate --out generated_tests $(if $(SPECS),--specs "$(SPECS)")
	@schema="$$($(BIN)/opconform schema)" && printf '%s\n' "$$schema" > specs/schema.json
	@$(BIN)/python -m opconform.reporting.faults docs/faults.md

check-generated: install
	$(BIN)/opconform generate --out generated_tests --check

smoke: install
	$(BIN)/pytest generated_tests -q --tier smoke --backend onnxruntime --backend tvm-llvm --backend reference $(ARGS)

quick: install
	$(BIN)/pytest tests -n logical --maxprocesses 4 --dist loadfile -q -m "not slow" $(ARGS)

test: install
	$(BIN)/pytest tests -n logical --maxprocesses 4 --dist loadfile $(ARGS)

# Plants faults of several kinds in every operator, and prints how many the cases catch. `make test` runs it too.
mutants: install
	$(BIN)/pytest tests/generator/audit/test_mutants.py tests/generator/audit/test_accelerator_mutants.py -q -rP

# Runs every case that a shipped `fail` expectation selects, and fails if one of them passes.
expectations: install
	$(BIN)/python -m opconform.harness.audit $(ARGS)

bench: install
	@set -e; for script in $(filter-out benchmarks/_%,$(sort $(wildcard benchmarks/*.py))); do \
	  echo "$$script"; $(BIN)/python "$$script"; \
	done

# TensorFlow and MindSpore take 4 GB, so they get an environment of their own.
frameworks:
	$(MAKE) install VENV="$(CURDIR)/.venv-frameworks" EXTRAS=tensorflow,mindspore
	.venv-frameworks/bin/opconform run --case 'pattern.*' --backend tensorflow --backend mindspore \
	  --results=results/frameworks.jsonl $(ARGS)
	.venv-frameworks/bin/pytest tests/backends/builtin/test_frameworks.py

edge:
	$(MAKE) install VENV="$(CURDIR)/.venv-edge" EXTRAS=openvino,litert
	.venv-edge/bin/opconform run --backend openvino --backend litert --results=results/edge.jsonl $(ARGS)
	.venv-edge/bin/pytest tests/backends/builtin/test_edge.py

# onnxslim's sympy needs an older mpmath than our tests use, so the optimisers get an environment and a lock of their own.
OPTIMIZERS := onnxoptimizer onnxscript onnxslim
optimizers:
	$(MAKE) install VENV="$(CURDIR)/.venv-optimizers" EXTRAS=onnxoptimizer,onnxscript,onnxslim LOCK=requirements-optimizers.lock
	.venv-optimizers/bin/opconform run --case 'pattern.*' $(OPTIMIZERS:%=--backend %) \
	  --results=results/optimizers.jsonl $(ARGS)
	.venv-optimizers/bin/pytest tests/backends/builtin/test_optimizers.py

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy specs/*/*.py
	$(BIN)/lint-imports
	DENO_NO_UPDATE_CHECK=1 $(BIN)/deno lint --config templates/report/deno.json templates/report

# Needs uv.
COMPILE := uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-header --no-annotate
lock:
	$(COMPILE) $(addprefix --extra ,onnxruntime tvm cuda tensorflow mindspore openvino litert examples dev) --output-file requirements.lock
	$(COMPILE) $(addprefix --extra ,$(OPTIMIZERS)) --output-file requirements-optimizers.lock
