PYTHON ?= python3
RASA_PYTHON ?= python3.10
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: demo test soak integrations lint protos bench

demo: $(VENV)/.base
	@$(BIN)/python clients/examples/demo.py

test: $(VENV)/.dev
	$(BIN)/pytest -n 2 --dist loadfile $(ARGS)

soak: $(VENV)/.dev
	$(BIN)/pytest -m soak -s --timeout 3600 $(ARGS)

# Each framework gets an environment of its own, into which the SDK is installed alone.
integrations: $(VENV)/.dev .tools/rasa/bin/rasa .tools/pipecat/.done .tools/livekit/.done
	for each in rasa pipecat livekit; do .tools/$$each/bin/pip install -q ./clients || exit; done
	$(BIN)/pytest -m integration tests/integrations $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/mypy --python-version 3.10 clients/nlu_client/__init__.py

bench: $(VENV)/.dev
	$(BIN)/python -m benchmarks.speed $(ARGS)

# Stubs demand at least the grpcio and protobuf that made them. These are as old as Rasa's pins,
# so that the SDK can share its environment. They have wheels for Python 3.11 and no later.
protos:
	$(PYTHON) -m venv .tools/protoc
	.tools/protoc/bin/pip install -q grpcio-tools==1.56.2
	.tools/protoc/bin/python -m grpc_tools.protoc -Iprotos --python_out=protos --pyi_out=protos \
		--grpc_python_out=protos protos/nlu_api/v1/nlu.proto

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.base: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e .
	@touch $@

# Without its dependencies, torch-tensorrt can still lower a graph, which needs no GPU.
$(VENV)/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q --no-compile -e '.[dev]'
	[ "$$(uname -sm)" != "Linux x86_64" ] || $(BIN)/pip install -q --no-deps torch-tensorrt==2.13.0
	@touch $@ $(VENV)/.base

.tools/rasa/bin/rasa:
	$(RASA_PYTHON) -m venv .tools/rasa
	.tools/rasa/bin/pip install -q rasa==3.6.21

.tools/pipecat/.done: FRAMEWORK = pipecat-ai==1.15.*
.tools/livekit/.done: FRAMEWORK = livekit-agents==1.8.*
.tools/%/.done:
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/pip install -q '$(FRAMEWORK)'
	@touch $@
