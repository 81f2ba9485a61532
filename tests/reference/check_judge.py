"""Measures how many of AdvGLUE's attacks on SST-2 Faultline's judge accepts.

People confirmed that each of those attacks keeps its label, though not that it keeps its meaning. As a baseline, the
judge is also given each original beside the next one of the other label, which it should reject.
"""

import argparse
import collections
import csv
import json
import re
import subprocess
import tempfile
from pathlib import Path

KINDS = {
    "TextBugger": "Typos",
    "TextFooler": "Other words",
    "SememePSO": "Other words",
    "BERT-ATTACK": "Other words",
    "SemAttack": "Other words",
    "T3": "Other words",
    "SCPN": "Another syntax",
    "StressTest": "Added text",
    "CheckList": "Added text",
}


def alike(text):
    """Some attacks also space and capitalise the text differently, which is no part of the attack."""
    return re.sub(r" ?([^\w\s]) ?", r"\1 ", text.lower()).replace("' ", "'").replace("- ", "-").strip()


def judged(pairs, arguments):
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder) / "pairs.csv"
        with log.open("w", newline="", encoding="utf-8") as file:
            writer = csv.writer(file)
            writer.writerow(["original_text", "perturbed_text", "result_type"])
            writer.writerows([alike(original), alike(perturbed), "Successful"] for _, original, perturbed in pairs)
        command = [arguments.program, "pairs", log, "--judge", arguments.judge, "--json"]
        return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)["pairs"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("advglue", type=Path, help="AdvGLUE's dev_ann.json")
    parser.add_argument("--program", default="build/release/bin/faultline")
    parser.add_argument("--judge", default="cross-encoder/nli-deberta-v3-base")
    arguments = parser.parse_args()
    rows = [row for row in json.loads(arguments.advglue.read_text())["sst2"] if row.get("original_sentence")]
    pairs = [(KINDS[row["method"]], row["original_sentence"], row["sentence"]) for row in rows]
    originals = list(dict.fromkeys((row["original_sentence"].strip(), row["label"]) for row in rows))
    pairs += [
        ("A sentence of the other label", one, other)
        for (one, label), (other, other_label) in zip(originals, originals[1:], strict=False)
        if label != other_label
    ]
    counts = collections.defaultdict(collections.Counter)
    for (kind, _, _), verdict in zip(pairs, judged(pairs, arguments), strict=True):
        counts[kind].update(pairs=1, entailed=verdict["meaning"] >= 0.5, valid=verdict["valid"])
    print("| Change | Pairs | Entailed both ways | Valid |")
    for kind, count in counts.items():
        print(f"| {kind} | {count['pairs']} | {count['entailed']} | {count['valid']} |")


if __name__ == "__main__":
    main()
