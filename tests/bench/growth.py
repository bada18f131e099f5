"""How the time and the memory from scene to pixels grow with ten times the events."""

from collections.abc import Callable

import swings
from server import FULL_HD, megabytes, serve, verdict

MOST_GROWTH = 12  # about tenfold
FRAMES = 3

# A scene for a scale and a frame, and the smaller of its two scales.
SCENES: dict[str, tuple[Callable[[int, int], str], int]] = {
    "oscillator, decay": (swings.decay, 100_000),
    "oscillator, driven": (swings.driven, 10_000),
    "stickslip, Stribeck": (lambda scale, frame: f"stickslip duration={scale + frame}", 2000),
    "stickslip, LuGre": (lambda scale, frame: f"stickslip law=lugre duration={scale + frame}", 1000),
}


def measure(scene: Callable[[int, int], str], scale: int) -> tuple[int, float, float]:
    """Events, the least CPU ms, and the MB that the first picture adds to the peak of the lab's default one."""
    with serve() as server:
        server.ask("paint", *FULL_HD, "default", scene(scale, 0).split()[0])
        before = megabytes(server.pid, "VmHWM")
        answers = [server.ask("paint", *FULL_HD, "default", scene(scale, 0))]
        memory = megabytes(server.pid, "VmHWM") - before
        answers += [server.ask("paint", *FULL_HD, "default", scene(scale, frame)) for frame in range(1, FRAMES)]
    return answers[0].events, min(answer.milliseconds for answer in answers), memory


if __name__ == "__main__":
    print(f"{'Scene to pixels':22} {'events':^19} {'CPU ms':^25} {'MB more':^23}")
    for title, (scaled, smaller) in SCENES.items():
        (few, time, memory), (many, more_time, more_memory) = measure(scaled, smaller), measure(scaled, 10 * smaller)
        slower, larger = more_time / time, more_memory / max(memory, 1)  # less than 1 MB is within the noise
        print(
            f"{title:22} {few:7} → {many:7}   {time:7.1f} → {more_time:7.1f} {slower:4.1f}×"
            f"   {memory:5.1f} → {more_memory:6.1f} {larger:4.1f}×  {verdict(max(slower, larger) <= MOST_GROWTH)}",
            flush=True,
        )
