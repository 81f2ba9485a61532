"""Fine-tunes bare encoders with Faultline, and checks that transformers loads the result whole and agrees on it."""

import sys
import tempfile
from pathlib import Path

import numpy as np
import torch
import transformers as hf
from common import FIXTURES, SENTENCES, argument_parser, run_json


def check(program, base, data, options, output):
    run_json(
        program, "train", "--base", base, "--data", data, "--labels", "bad,good", *options, "--out", output, "--json"
    )
    model, loading = hf.AutoModelForSequenceClassification.from_pretrained(output, output_loading_info=True)
    inputs = hf.AutoTokenizer.from_pretrained(output)(SENTENCES[0], return_tensors="pt")
    theirs = model.eval()(input_ids=inputs["input_ids"]).logits.softmax(-1)[0].numpy()
    ours = run_json(program, "predict", SENTENCES[0], "--model", output, "--json")["probabilities"]
    difference = np.abs(theirs - ours).max()
    whole = not any(loading.values()) and model.config.id2label == {0: "bad", 1: "good"}
    print(f"{Path(base).name}: loads {'whole' if whole else loading}, probabilities within {difference:.1e}")
    return whole and difference < 1e-4


def main():
    parser = argument_parser(__doc__)
    parser.add_argument("--base", action="append", default=[], help="a real encoder to try too")
    arguments = parser.parse_args()
    torch.set_grad_enabled(False)
    hf.logging.disable_progress_bar()
    bases = [FIXTURES / "models" / name for name in ["bert-bare", "roberta", "distilbert"]] + arguments.base
    options = ["--limit", 32, "--epochs", 1, "--freeze-layers", 1]
    program, data = arguments.build / "bin" / "faultline", arguments.data / "sst2" / "train.tsv"
    with tempfile.TemporaryDirectory() as scratch:
        results = [check(program, base, data, options, f"{scratch}/{index}") for index, base in enumerate(bases)]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
