PYTHON ?= python3
PORT ?= 8000
PIP = .venv/bin/python -m pip install --quiet --disable-pip-version-check

.PHONY: run install voice test lint messages pictures lock

run: install
	@.venv/bin/examgen serve --demo --port $(PORT)

install: .venv/installed

# Speaking to the tutor.
voice: install
	@$(PIP) --constraint requirements-dev.txt ctranslate2

test: .venv/installed-dev
	.venv/bin/pytest $(ARGS)

lint: .venv/installed-dev
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy
	.venv/bin/lint-imports
	.venv/bin/examgen makemigrations --check --dry-run
	.venv/bin/python scripts/messages.py --check

# Adds new strings to the Chinese catalogue, and lists those still to translate.
messages: .venv/installed-dev
	.venv/bin/python scripts/messages.py

# The guides' pictures. Needs Chromium.
pictures: .venv/installed-dev
	.venv/bin/python scripts/pictures.py

# Needs uv.
lock:
	uv pip compile --quiet --universal --python-version 3.11 --no-header pyproject.toml -o requirements.txt
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate --extra dev --extra voice \
		--constraint requirements.txt pyproject.toml -o requirements-dev.txt

.venv/installed: requirements.txt pyproject.toml $(wildcard locale/*/LC_MESSAGES/*.po)
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Examgen needs Python 3.11 or later: make PYTHON=python3.11")'
	@echo "Installing into .venv (a few minutes, the first time)..."
	@test -x .venv/bin/pip || $(PYTHON) -m venv .venv
	@$(PIP) --no-deps -r requirements.txt
	@$(PIP) --no-deps -e .
	@touch $@

.venv/installed-dev: .venv/installed requirements-dev.txt
	@$(PIP) --no-deps -r requirements-dev.txt
	@touch $@
