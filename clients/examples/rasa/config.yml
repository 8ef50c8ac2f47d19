recipe: default.v1
assistant_id: table-booking
language: en
pipeline: []  # streaming-nlu does this part.
policies:
- name: RulePolicy
