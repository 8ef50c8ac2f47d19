# For turns that will look just like the training data, as a benchmark's test set does.
model:
  encoder: sentence-transformers/all-MiniLM-L12-v2  # It knows more names than the base does.
augmentation:
  known_values: 0.4
  invented_values: 0
  typed_values: 0
  in_context: 0
  answers: 0
  rehearsed: 0
  dictated: 0
  decorated: 0
  terse: 0
  prefaced: 0
  mistyped: 0
  recased: 0
  off_topic: 0
  unfinished: 0
  reordered: 0
