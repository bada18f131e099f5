"""One point of a sweep, beside SciPy's DOP853 with events at rtol 1e-9. SciPy gets the stops in closed form."""

import math
import time
from collections.abc import Callable
from statistics import mean
from typing import Any, NamedTuple

import scipy  # type: ignore
from scipy.integrate import solve_ivp  # type: ignore

from server import Server, serve, verdict

POINTS = 24
REPEATS = 50  # of each of Stiction's points, which are too brief to time singly
ALLOWED_ERROR = 1e-6  # of x at the end, over the block's reach


class Block(NamedTuple):
    """m x'' = −k x − s(w) sign w − b w, with w = x' − belt_speed and s(w) = F_c + (F_s − F_c) exp(−|w|/v_s)."""

    mass: float
    stiffness: float
    kinetic: float
    limit: float
    duration: float
    x0: float = 0.0
    viscous: float = 0.0
    belt_speed: float = 0.0
    stribeck_velocity: float = 1.0

    @property
    def reach(self) -> float:
        return max(self.x0, self.limit / self.stiffness)


def slide(block: Block, t: float, x: float, v: float) -> tuple[float, float]:
    """The time and x where w is back at 0, or at the end."""
    mass, stiffness, kinetic, limit, duration, _, viscous, belt_speed, stribeck_velocity = block
    direction = math.copysign(1, v - belt_speed if v != belt_speed else -x)

    def rate(_: float, y: Any) -> tuple[float, float]:
        x, v = y.tolist()
        w = v - belt_speed
        level = (
            kinetic + (limit - kinetic) * math.exp(-direction * w / stribeck_velocity) if limit > kinetic else kinetic
        )
        return v, -(stiffness * x + direction * level + viscous * w) / mass

    def speed(now: float, y: Any) -> float:
        return float(direction * (y[1] - belt_speed)) if now > t else 1.0  # the start is no stop

    setattr(speed, "terminal", True)
    solution = solve_ivp(rate, (t, duration), (x, v), "DOP853", events=speed, rtol=1e-9, atol=1e-9 * block.reach)
    return solution.t[-1], solution.y[0, -1]


def x_end(block: Block) -> float:
    t, x = slide(block, 0, block.x0, 0)
    breakaway = block.limit / block.stiffness
    while t < block.duration:
        if abs(x) <= breakaway:
            left = block.belt_speed * (block.duration - t)
            if x + left <= breakaway:
                return x + left
            t, x = t + (breakaway - x) / block.belt_speed, breakaway
        t, x = slide(block, t, x, block.belt_speed)
    return x


def oscillator(share: float) -> tuple[str, Block]:
    beta = 0.02 + 0.3 * share
    return f"oscillator beta={beta!r}", Block(0.5, 20, 8 * beta, 8 * beta, 5, x0=0.4)


def stickslip(share: float) -> tuple[str, Block]:
    speed = 0.05 + 0.45 * share
    return f"stickslip belt_speed={speed!r}", Block(
        1, 50, 5, 8, 10, viscous=0.5, belt_speed=speed, stribeck_velocity=0.1
    )


def print_race(server: Server, point: Callable[[float], tuple[str, Block]], target: int) -> None:
    ours, theirs, worst = [], [], 0.0
    for index in range(POINTS):
        scene, block = point(index / (POINTS - 1))
        answer = server.ask("solve", REPEATS, scene)
        start = time.process_time()
        x = x_end(block)
        theirs.append(1e3 * (time.process_time() - start))
        ours.append(answer.milliseconds)
        worst = max(worst, abs(x - answer.x_end) / block.reach)
    ratio = mean(theirs) / mean(ours)
    print(
        f"{point.__name__:12} {mean(ours):9.4f} {mean(theirs):14.2f} {worst:11.1e} {ratio:7.0f}× {target:6}×",
        verdict(ratio >= target),
    )
    assert worst <= ALLOWED_ERROR, "the two sides disagree"


if __name__ == "__main__":
    print(f"One point of a sweep, mean CPU ms over {POINTS}")
    print(
        f"{'lab':12} {'Stiction':>9} {'SciPy ' + scipy.__version__:>14} {'difference':>11} {'ratio':>8} {'target':>7}"
    )
    with serve() as running:
        print_race(running, oscillator, 200)
        print_race(running, stickslip, 100)
