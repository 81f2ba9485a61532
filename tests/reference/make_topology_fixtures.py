"""Writes what Ripser, persim, GUDHI's POT and Hera, SciPy and NumPy compute for seeded inputs."""

import numpy as np
import persim
from common import FIXTURES, write_json
from gudhi.hera import bottleneck_distance
from gudhi.wasserstein import wasserstein_distance
from ripser import ripser
from scipy.stats import gaussian_kde


def bars(diagram):
    return [[birth, None if np.isinf(death) else death] for birth, death in sorted(diagram.tolist()) if death > birth]


def diagram_cases(random):
    for size in [9, 20, 40]:
        # Whole numbers, because Ripser works in float32.
        upper = np.triu(random.integers(1, 400, (size, size)), 1)
        matrix = upper + upper.T
        diagrams = ripser(matrix.astype(float), distance_matrix=True, maxdim=2)["dgms"]
        yield {"distances": matrix.flatten().tolist(), "size": size, "bars": [bars(diagram) for diagram in diagrams]}


def distance_cases(random):
    def diagram(size):
        births = 1 - random.exponential(0.02, size)
        return np.round(np.column_stack([births, births + random.exponential(0.01, size) + 1e-6]), 7)

    for left, right in [(diagram(12), diagram(5)), (diagram(60), diagram(70)), (diagram(150), diagram(140))]:
        yield {
            "left": left.tolist(),
            "right": right.tolist(),
            "persim": persim.wasserstein(left, right),
            "hera": bottleneck_distance(left, right, delta=0),
            "pot": [
                [wasserstein_distance(left, right, order=order, internal_p=p) for p in (2, np.inf)] for order in (1, 2)
            ],
        }


def density_case(random):
    x = np.round(random.normal(0.9, 0.03, 25), 5)
    y = np.round(x + random.exponential(0.01, 25), 5)
    places = np.array([[0.88, 0.9, 0.93], [0.89, 0.92, 0.935]])
    return {
        "x": x.tolist(),
        "y": y.tolist(),
        "places": places.T.tolist(),
        "line": gaussian_kde(x)(places[0]).tolist(),
        "plane": gaussian_kde([x, y])(places).tolist(),
        "quartiles": np.quantile(x[:24], [0.25, 0.5, 0.75]).tolist(),
    }


def write_arrays():
    folder = FIXTURES / "npy"
    folder.mkdir(exist_ok=True)
    values = np.arange(24).reshape(2, 3, 4) / 32
    for name, kind in {"f16": "<f2", "f32": "<f4", "f64": "<f8", "f64-big-endian": ">f8"}.items():
        np.save(folder / f"{name}.npy", values.astype(kind))
    np.save(folder / "f32-fortran.npy", np.asfortranarray(values.astype("<f4")))
    np.save(folder / "complex.npy", values.astype("<c8"))


def main():
    random = np.random.default_rng(0)
    cases = {
        "diagrams": list(diagram_cases(random)),
        "distances": list(distance_cases(random)),
        "density": density_case(random),
    }
    write_json(FIXTURES / "topology.json", cases)
    write_arrays()


if __name__ == "__main__":
    main()
