import asyncio

from twokeys.rooms import gathering


def test_one_room_is_never_held_and_several_are_let_go_together_in_order(monkeypatch):
    monkeypatch.setattr(gathering, "GATHER_SECONDS", 0.5)
    gate, through = gathering.Gathering(), []

    async def act(code):
        await gate.wait(code)
        through.append(code)

    async def play():
        actions = [asyncio.create_task(act(code)) for code in "AAABBA"]
        await asyncio.sleep(0)
        assert through == list("AAA")
        await asyncio.gather(*actions)
        assert through == list("AAABBA")

    asyncio.run(play())
