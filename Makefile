PYTHON ?= python3
BIN := .venv/bin

# With no MODEL, a small model on a few easy problems. With one, the paper's protocol on every code problem.
PRESET := --model hf:HuggingFaceTB/SmolLM2-360M-Instruct -k 1 --max-tokens 200 --problems \
	moles_from_mass,dilution_volume,gibbs_energy,henry_solubility,standard_error
# A name with no kind, such as Qwen/Qwen2.5-Coder-1.5B, is a Hugging Face model.
SPEC = $(if $(or $(findstring :,$(MODEL)),$(filter reference,$(MODEL))),,hf:)$(MODEL)

.PHONY: setup eval test lint bench

setup: .venv/installed
	@$(BIN)/fumehood environment build

# The environment is built on first use, so that `make eval` also works where there is nothing to grade.
eval: .venv/installed
	@$(BIN)/fumehood eval $(if $(MODEL),--model '$(SPEC)',$(PRESET)) $(ARGS)

test: .venv/installed-dev setup
	$(BIN)/pytest $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: .venv/installed-dev setup
	$(BIN)/python benchmarks/grading.py $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "fumehood needs Python 3.11 or later: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/installed: EXTRAS := hf
.venv/installed-dev: EXTRAS := hf,cluster,dev
# pip would compile on one core. Some packages ship files that are not valid Python, so that status says nothing.
.venv/installed .venv/installed-dev: pyproject.toml | $(BIN)/pip
	@[ "$$(uname -sm)" = "Linux x86_64" ] || echo "Grading code needs Linux on x86-64." \
		"Generation (ARGS=--generate-only), entailment and reports work here."
	@echo "Installing fumehood and PyTorch into .venv. This takes a few minutes, once."
	@$(BIN)/pip install --quiet --no-compile --editable '.[$(EXTRAS)]'
	@$(BIN)/python -W ignore -m compileall -qq -j 0 .venv/lib harness || true
	@touch .venv/installed $@
