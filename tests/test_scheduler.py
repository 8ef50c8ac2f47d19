import asyncio

from nlu.frames import Utterance
from nlu_server.core.scheduler import Scheduler


def finishing_order(model, work):
    async def main():
        scheduler, order = Scheduler(is_alone=lambda: False), []

        async def read(caller, reading):
            await scheduler.read(model, reading, caller)
            order.append(caller)

        readings = [
            (caller, model.begin(Utterance(text, "user"), model.blank)) for caller, text in work
        ]
        await asyncio.gather(*(read(*each) for each in readings))
        await scheduler.close()
        return order

    return asyncio.run(main())


def test_long_turns_do_not_hold_up_short_ones(model):
    order = finishing_order(model, [("long", "word " * 1900)] * 3 + [("short", "hi")] * 10)
    assert order == ["short"] * 10 + ["long"] * 3


def test_a_flood_does_not_hold_up_another_caller(model):
    order = finishing_order(model, [("flood", "a bus to Reno")] * 400 + [("other", "hi")])
    assert order.index("other") < 200


def test_ever_new_callers_do_not_hold_up_one_that_was_served(model):
    async def main():
        scheduler, served = Scheduler(is_alone=lambda: False), []

        async def read(callers):
            for caller in callers:
                await scheduler.read(
                    model, model.begin(Utterance("hi", "user"), model.blank), caller
                )
                served.append(caller)

        newcomers = iter(range(600))
        await asyncio.gather(read(["regular"] * 2), *(read(newcomers) for _ in range(60)))
        await scheduler.close()
        return served

    assert asyncio.run(main())[:300].count("regular") == 2


def test_waiting_turns_share_a_batch(reference, monkeypatch):
    sizes, step = [], reference.backend.step
    monkeypatch.setattr(
        reference.backend, "step", lambda steps: sizes.append(len(steps)) or step(steps)
    )
    assert (
        len(finishing_order(reference, [(caller, "hi") for caller in range(40)]))
        == sum(sizes)
        == 40
    )
    assert max(sizes) == reference.backend.max_batch
