"""Times each kind of fit of 15,000 rows, beside SciPy. Usage: fits.py FITTER"""

import math
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

SKIPPED = 77  # as meson reads an exit status

try:
    import numpy as np
    import scipy  # type: ignore
    from scipy.integrate import odeint, trapezoid  # type: ignore
    from scipy.optimize import curve_fit, least_squares  # type: ignore
    from scipy.signal import savgol_filter  # type: ignore
    from scipy.stats import linregress  # type: ignore
except ImportError as missing:
    print(f"Skipped: {missing}")
    sys.exit(SKIPPED)

Array = Any
X0, V0, OFFSET, OMEGA, RATE, THRESHOLD = range(6)
TRUTH = (1.0, 0.5, 3.0, 6.0, 0.02, 0.003)  # it stops after 54 of the 75 s
DURATION = 75.0
ROWS, MANY_ROWS = 15_000, 1_000_000
G = 9.81
MODELS = ([THRESHOLD], [RATE], [RATE, THRESHOLD])
START_SCALES = (0.25, 0.5, 1, 2, 4)


def motion(params: Array, t: Array) -> Array:
    """The underdamped closed form: a loop over the swings, and then one pass over the times."""
    x, v, offset, omega, rate, threshold = params
    damped = math.sqrt(max(omega**2 - rate**2, 1e-12))
    swings = []
    start = 0.0
    while start <= t[-1] and (v != 0 or abs(x) > threshold):
        side = math.copysign(1, v if v != 0 else -x)
        cosine = x + side * threshold
        sine = (v + rate * cosine) / damped
        swings.append((start, -side * threshold, cosine, sine))
        length = math.atan2(abs(v) * damped, side * (omega**2 * cosine + rate * v)) / damped
        angle = damped * length
        x = math.exp(-rate * length) * (cosine * math.cos(angle) + sine * math.sin(angle)) - side * threshold
        start, v = start + length, 0.0
    table = np.array([*swings, (start, x, 0, 0)])
    starts, middles, cosines, sines = table[np.searchsorted(table[:, 0], t, side="right") - 1].T
    since = t - starts
    waves = cosines * np.cos(damped * since) + sines * np.sin(damped * since)
    return offset + middles + np.exp(-rate * since) * waves


def fit_spring(t: Array, x: Array, friction: list[int]) -> Array:
    """The best parameters from five starts, with the frequency from a padded FFT."""
    spectrum = np.abs(np.fft.rfft(x - x.mean(), 4 * len(x)))
    omega = 2 * math.pi * float(np.argmax(spectrum)) / (4 * t[-1])
    envelope = np.exp(-1.5 * t / t[-1])
    terms = np.column_stack((envelope * np.cos(omega * t), envelope * np.sin(omega * t), np.ones_like(t)))
    cosine, sine, offset = np.linalg.lstsq(terms, x, rcond=None)[0]
    usual = {RATE: 1.5 / t[-1], THRESHOLD: math.hypot(cosine, sine) * math.pi / (2 * omega * t[-1])}
    free = [X0, V0, OFFSET, OMEGA, *friction]

    def residuals(values: Array) -> Array:
        params = np.zeros(len(TRUTH))
        params[free] = values
        return motion(params, t) - x

    bounds = ([-np.inf] * OMEGA + [0] * (len(free) - OMEGA), np.inf)
    starts = ([cosine, sine * omega, offset, omega, *(scale * usual[i] for i in friction)] for scale in START_SCALES)
    fits = (least_squares(residuals, start, bounds=bounds, x_scale="jac") for start in starts)
    return min(fits, key=lambda fit: fit.cost).x


def fit_decay(t: Array, x: Array) -> float:
    """The three spring models, of which the last gives the rate."""
    return float([fit_spring(t, x, friction) for friction in MODELS][-1][-2])


def pendulum(t: Array, start: float, speed: float, omega: float, rate: float, drag: float) -> Array:
    def slope(state: Array, _: float) -> tuple[float, float]:
        return state[1], -(omega**2) * math.sin(state[0]) - (2 * rate + drag * abs(state[1])) * state[1]

    return odeint(slope, (start, speed), t, rtol=1e-7, atol=1e-8)[:, 0]


def fit_pendulum(t: Array, x: Array) -> float:
    """The three springs, whose residuals are results too; then one pendulum, started near the truth."""
    fit_decay(t, x)
    return float(curve_fit(pendulum, t, x, p0=(1.2, 0, 4.001, 0.0102, 0.0198))[0][4])


def pull(t: Array) -> Array:
    return np.where(t < 25, np.maximum(t - 10, 0) / 6, np.where(t < 65, 1.5, 0))


def fit_pull(t: Array, force: Array) -> float:
    """Smooths the force, finds its peak and takes the mean of what follows."""
    smooth = savgol_filter(force, 51, 2)
    peak = int(np.argmax(smooth))
    return float(force[peak + 51 :][smooth[peak + 51 :] > smooth[peak] / 3].mean() - force[t < 5].mean())


def slide(t: Array, start: float, stop: float, rest: float, deceleration: float) -> Array:
    return rest - deceleration * (stop - np.clip(t, start, stop)) ** 2 / 2


def stribeck(v: Array, fc: float, fs: float, speed: float, exponent: float, viscous: float) -> Array:
    return fc + (fs - fc) * np.exp(-((v / speed) ** exponent)) + viscous * v


def slider(phase: Array) -> Array:
    """The force on a slider behind a spring, which is moved by cos(phase)."""
    way = -np.sign(np.sin(phase))
    return way * np.minimum((1 + way * np.cos(phase)) / 0.3 - 1, 1)


def fit_loop(x: Array, force: Array) -> float:
    """The mean area of the cycles between the upward crossings of the middle, with a dead band against noise."""
    low, high = np.quantile(x, (0.01, 0.99))
    ahead = x - (low + high) / 2
    outside = np.flatnonzero(np.abs(ahead) > 0.1 * (high - low))
    cuts = outside[1:][np.diff(np.sign(ahead[outside])) > 0]
    return float(np.mean([trapezoid(force[a : b + 1], x[a : b + 1]) for a, b in zip(cuts, cuts[1:])]))


def hertz(depth: Array, stiffness: float, contact: float, baseline: float, exponent: float = 1.5) -> Array:
    return baseline + stiffness * np.maximum(depth - contact, 0) ** exponent


def fit_indentation(depth: Array, load: Array) -> float:
    """Hertz's law, and then the same with a free exponent, which is a result too."""
    best = curve_fit(hertz, depth, load, p0=(np.ptp(load), depth.mean(), load[0]))[0]
    curve_fit(hertz, depth, load, p0=(*best, 1.5))
    return float(best[1])


class Case(NamedTuple):
    name: str
    kind: str
    heading: str
    x: Array
    y: Array
    result: str
    peer: Callable[[Array, Array], float]


def cases(rows: int) -> list[Case]:
    t, brief, v = np.linspace(0, DURATION, rows), np.linspace(0, 3, rows), np.geomspace(1e-3, 1, rows)
    depth = np.linspace(0, 1, rows)
    return [
        Case("decay of a spring", "decay", "t (s),x (m)", t, motion(TRUTH, t), "viscous_rate", fit_decay),
        Case("wide pendulum", "decay", "t (s),x (rad)", t, pendulum(t, 1.2, 0, 4, 0.01, 0.02), "drag", fit_pendulum),
        Case("pull", "pull", "t (s),F (N)", t, pull(t), "kinetic_force", fit_pull),
        Case("line", "line", "Load (N),F (N)", t, 0.3 * t, "mu", lambda x, y: linregress(x, y).slope),
        Case(
            "slide",
            "slide",
            "t (s),x (m)",
            brief,
            slide(brief, 0.5, 2, 4, 0.3 * G),
            "mu",
            lambda x, y: curve_fit(slide, x, y, p0=(0.4, 1.8, y[-1], 2))[0][3] / G,
        ),
        Case(
            "curve",
            "curve",
            "v (m/s),F (N)",
            v,
            stribeck(v, 3, 5, 0.02, 1.5, 0.8),
            "stribeck_velocity",
            lambda x, y: curve_fit(stribeck, x, y, p0=(y.min(), y.max(), np.median(x), 2, 0))[0][2],
        ),
        Case("loop", "loop", "x (m),F (N)", np.cos(t), slider(t), "dissipation", fit_loop),
        Case(
            "indentation",
            "indentation",
            "Depth (m),Load (N)",
            depth,
            hertz(depth, 2, 0.4, 0.1),
            "contact_point",
            fit_indentation,
        ),
    ]


def write(case: Case, path: Path) -> None:
    noise = np.random.default_rng(1).normal(0, 0.01, len(case.x))
    np.savetxt(
        path, np.column_stack((case.x, case.y + noise)), fmt="%.7f", delimiter=",", header=case.heading, comments=""
    )


def ours(fitter: str, case: Case, path: Path, rounds: int) -> tuple[float, float]:
    """The least processor time, ms, and the result."""
    command = [fitter, case.kind, str(path), case.result, str(rounds)]
    output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    return float(output.split()[0]), float(output.split()[1])


def theirs(case: Case, path: Path, count: int) -> tuple[float, float]:
    x, y = np.ascontiguousarray(np.loadtxt(path, delimiter=",", skiprows=1, unpack=True))
    rounds = []
    for _ in range(count):
        start = time.thread_time()  # which leaves out the idling of BLAS's threads
        value = case.peer(x, y)
        rounds.append((1e3 * (time.thread_time() - start), value))
    return min(rounds)


def main(fitter: str, path: Path) -> None:
    print(f"Fitting {ROWS} rows, beside SciPy {scipy.__version__}; the least processor time of some rounds")
    print(f"{'':<20}{'ms':>9}{'SciPy':>9}  {'result':<18}{'ours':>10}{'SciPy':>10}")
    for case in cases(ROWS):
        write(case, path)
        rounds = 2 if case.kind == "decay" else 20
        (own, value), (peer, other) = ours(fitter, case, path, rounds), theirs(case, path, rounds)
        verdict = "met" if own <= peer else "MISSED"
        print(f"{case.name:<20}{own:>9.2f}{peer:>9.2f}  {case.result:<18}{value:>10.5f}{other:>10.5f}  {verdict}")
    case = cases(MANY_ROWS)[0]
    write(case, path)
    print(f"{case.name}, {MANY_ROWS} rows: {ours(fitter, case, path, 1)[0]:.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], Path(scratch) / "table.csv")
