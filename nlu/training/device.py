"""Where training runs."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import torch

from nlu.model.bert import has_bfloat16


@contextmanager
def threads_for(heavy: bool) -> Iterator[None]:
    """Light work gets one thread. More would spend their time waiting for each other."""
    threads = torch.get_num_threads()
    torch.set_num_threads(threads if heavy else 1)
    try:
        yield
    finally:
        torch.set_num_threads(threads)


@contextmanager
def fast_arithmetic() -> Iterator[None]:
    """Gives up precision that training does not need, where a CPU gains by it."""
    products = torch.backends.mkldnn.matmul  # type: ignore[attr-defined]
    precision = products.fp32_precision
    if has_bfloat16(torch.device("cpu")):
        products.fp32_precision = "bf16"
    torch.set_flush_denormal(True)  # The CRF's tiny probabilities are slow to multiply.
    try:
        yield
    finally:
        torch.set_flush_denormal(False)
        products.fp32_precision = precision


def set_up_torch(seed: int) -> torch.device:
    """Under `torchrun`, joins the other processes. Returns this one's device."""
    for cache in ("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY"):
        os.environ.setdefault(cache, "16384")  # The default holds kernels for only a few shapes.
    torch.manual_seed(seed)
    gpu = torch.cuda.is_available()
    device = (
        torch.device("cuda", int(os.environ.get("LOCAL_RANK", 0))) if gpu else torch.device("cpu")
    )
    if gpu:
        torch.cuda.set_device(device)
        torch.backends.cuda.matmul.allow_tf32 = True
    if "WORLD_SIZE" in os.environ and not torch.distributed.is_initialized():
        torch.distributed.init_process_group("nccl" if gpu else "gloo")
    return device
