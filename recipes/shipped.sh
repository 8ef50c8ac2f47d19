#!/usr/bin/env bash
# Trains the shipped model: recipes/shipped.sh SGD_FOLDER CLINC150_JSON
# SGD_FOLDER has train/ and dev/, split as docs/accuracy.md describes.
set -euo pipefail
here=$(dirname "$0")
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

python "$here/clinc_for_sgd.py" "$2" train > "$scratch/train.jsonl"
python "$here/clinc_for_sgd.py" "$2" val > "$scratch/dev.jsonl"
nlu train "$1/train" "$scratch/train.jsonl" --dev "$1/dev" --dev "$scratch/dev.jsonl" \
  --config "$here/shipped.yml" --out "$here/../nlu/shipped"
