"""The gRPC server. `cli` starts workers, and `worker` puts the parts together."""
