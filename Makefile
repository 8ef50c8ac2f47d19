PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: demo test soak lint protos bench

demo: $(VENV)/.base
	@$(BIN)/python clients/examples/demo.py

test: $(VENV)/.dev
	$(BIN)/pytest -n 2 --dist loadfile $(ARGS)

soak: $(VENV)/.dev
	$(BIN)/pytest -m soak -s --timeout 3600 $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

bench: $(VENV)/.dev
	$(BIN)/python -m benchmarks.speed $(ARGS)

# Stubs demand at least the grpcio and protobuf that made them, so the oldest supported do.
protos:
	$(PYTHON) -m venv .tools/protoc
	.tools/protoc/bin/pip install -q grpcio-tools==1.76.0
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
