"""Writes what Ripser, persim, GUDHI's POT and Hera, SciPy and NumPy compute for seeded inputs."""

import numpy as np
import persim
import torch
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
    np.savez(folder / "condensed.npz", np.arange(4.0, 10.0))


def write_attention():
    """Eleven layers, so that the order of their names is not that of the alphabet."""
    folder = FIXTURES / "npy"
    maps = (np.arange(1, 89, dtype="<f4") / 128).reshape(11, 2, 2, 2)
    np.savez_compressed(folder / "with-tokens.npz", tokens=["a", "b"], ids=[5, 6], weights=maps)
    np.savez_compressed(folder / "layers.npz", **{f"layer_{index}": maps[index] for index in range(10, -1, -1)})
    np.savez_compressed(folder / "two-texts.npz", clean=maps, typo=maps)
    tensor = torch.from_numpy(maps)
    torch.save(tensor.bfloat16().mT.contiguous().mT, folder / "tensor.pt")
    torch.save(tensor.split(1), folder / "layers.pt")
    torch.save({"tokens": ["a", "b"], "logits": torch.eye(2), "attentions": list(tensor)}, folder / "outputs.pt")
    torch.save(tensor[:4].split(2), folder / "batch.pt")


def main():
    random = np.random.default_rng(0)
    cases = {
        "diagrams": list(diagram_cases(random)),
        "distances": list(distance_cases(random)),
        "density": density_case(random),
    }
    write_json(FIXTURES / "topology.json", cases)
    write_arrays()
    write_attention()


if __name__ == "__main__":
    main()
