# Add `token:` to both if the server has a --token-file.
nlu:
  url: http://127.0.0.1:8080

event_broker:
  type: nlu_broker.NluBroker
  url: http://127.0.0.1:8080
