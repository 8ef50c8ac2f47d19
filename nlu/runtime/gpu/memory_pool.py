"""Sessions' memories, resident on the device. When it is full, the oldest move to the host."""

import weakref
from collections import OrderedDict, deque
from collections.abc import Sequence

import torch
from torch import Tensor

BLANK_SLOT = 0  # A batch's padding reads this one,
SCRATCH_SLOT = 1  # and writes this one.


class Resident:
    """One memory: in a slot, or on the host. Its slot is free again once nothing refers to it."""

    __slots__ = ("__weakref__", "_free", "host", "slot")

    def __init__(
        self, free: deque[int], slot: int | None = None, host: Tensor | None = None
    ) -> None:
        self._free, self.slot, self.host = free, slot, host

    def __del__(self) -> None:
        if self.slot is not None:
            self._free.append(self.slot)  # Atomic, so any thread may drop a memory.


class SlotPool:
    def __init__(self, slots: int, size: int, dtype: torch.dtype, device: torch.device) -> None:
        reserved = SCRATCH_SLOT + 1
        self.memories = torch.zeros(reserved + slots, size, dtype=dtype, device=device)
        self._free = deque(range(reserved, reserved + slots))
        self._owners: OrderedDict[int, weakref.ref[Resident]] = OrderedDict()  # Oldest first.

    def adopt(self, memory: Tensor) -> Resident:
        return Resident(self._free, host=memory.to(self.memories.dtype))

    def prepare(self, pasts: Sequence[Resident]) -> list[Resident]:
        """Brings `pasts` onto the device, and returns a new memory for each step to write."""
        absent = {past: past.host for past in pasts if past.slot is None and past.host is not None}
        if len(self._free) < len(absent) + len(pasts):
            self._evict(len(absent) + len(pasts), keep=set(pasts))
        if absent:
            slots = [self._place(past) for past in absent]
            self.memories[slots] = torch.stack(list(absent.values())).to(self.memories.device)
        futures = [Resident(self._free) for _ in pasts]
        for future in futures:
            self._place(future)
        return futures

    def _place(self, resident: Resident) -> int:
        slot = self._free.popleft()
        resident.slot, resident.host = slot, None
        self._owners[slot] = weakref.ref(resident)
        self._owners.move_to_end(slot)
        return slot

    def _evict(self, needed: int, keep: set[Resident]) -> None:
        leaving: dict[int, Resident] = {}
        for slot, owner in self._owners.items():
            if len(self._free) + len(leaving) >= needed:
                break
            resident = owner()
            if resident is not None and resident.slot == slot and resident not in keep:
                leaving[slot] = resident
        for (slot, resident), memory in zip(leaving.items(), self.memories[list(leaving)].cpu()):
            resident.slot, resident.host = None, memory.clone()
            self._free.append(slot)
