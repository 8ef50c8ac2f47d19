"""The server. `cli` starts workers, and a worker puts doors such as `grpc` before one `core`."""
