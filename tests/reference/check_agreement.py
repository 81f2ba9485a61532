"""Compares Faultline with transformers on real BERT, RoBERTa and DistilBERT, and exits with 1 if they differ.

With --record it also writes the digest of transformers' results that the C++ tests check without Python.
"""

import hashlib
import json
import sys
import tempfile
from pathlib import Path

import numpy as np
import torch
import transformers as hf
from common import (
    BERT,
    DISTILBERT,
    FIXTURES,
    ROBERTA,
    SENTENCES,
    argument_parser,
    awkward_texts,
    byte_offsets,
    read_texts,
    run_json,
    write_json,
)
from huggingface_hub import hf_hub_download

TOLERANCE = 1e-4


def every_code_point():
    points = [chr(point) for point in range(0x110000) if not 0xD800 <= point <= 0xDFFF]
    return ["".join(f"a{point}b " for point in points[first : first + 64]) for first in range(0, len(points), 64)]


def count_token_differences(build, folder, tokenizer, texts):
    ours = run_json(build / "bin" / "tokenize_texts", folder, text=json.dumps(texts))
    theirs = tokenizer(texts, return_offsets_mapping=True)
    wrong_ids = sum(mine["ids"] != ids for mine, ids in zip(ours, theirs["input_ids"], strict=True))
    offsets = map(byte_offsets, texts, theirs["offset_mapping"])
    wrong_offsets = sum(mine["offsets"] != spans for mine, spans in zip(ours, offsets, strict=True))
    return wrong_ids, wrong_offsets


def digest_of_ids(tokenizer, texts):
    lines = "".join(" ".join(map(str, ids)) + "\n" for ids in tokenizer(texts)["input_ids"])
    return hashlib.sha256(lines.encode()).hexdigest()


def compare_outputs(build, name, tokenizer, texts, scratch):
    """The largest differences in probability and attention. A bare encoder gets a seeded head first."""
    torch.manual_seed(0)
    model = hf.AutoModelForSequenceClassification.from_pretrained(name, attn_implementation="eager").eval()
    if name != DISTILBERT:
        model.save_pretrained(scratch)
        tokenizer.save_pretrained(scratch)
    worst = np.zeros(2)
    cases = []
    for text in texts:
        ids = tokenizer(text, truncation=True, max_length=512, return_tensors="pt")["input_ids"]
        output = model(input_ids=ids, output_attentions=True)
        probabilities, attention = output.logits.softmax(-1)[0].numpy(), torch.cat(output.attentions).numpy()
        common = ["--model", name if name == DISTILBERT else scratch, "--max-tokens", 512, "--json"]
        program, path = build / "bin" / "faultline", scratch / "attention.npy"
        results = [
            run_json(program, "attention", *common, "--out", path, "--", text),
            run_json(program, "predict", *common, "--", text),
        ]
        for result in results:
            worst[0] = max(worst[0], np.abs(result["probabilities"] - probabilities).max())
        worst[1] = max(worst[1], np.abs(np.load(path) - attention).max())
        stride = attention.size // 150 + 1
        case = {"text": text, "ids": ids[0].tolist(), "stride": stride}
        case["attention"] = [round(weight, 7) for weight in attention.flatten()[::stride].tolist()]
        cases.append(case | ({"probabilities": probabilities.tolist()} if name == DISTILBERT else {}))
    return worst, cases


def main():
    parser = argument_parser(__doc__)
    parser.add_argument("--record", action="store_true")
    arguments = parser.parse_args()
    torch.set_grad_enabled(False)
    hf.logging.set_verbosity_error()
    hf.logging.disable_progress_bar()
    corpora = {name: read_texts(arguments.data / name) for name in ["sst2/dev.tsv", "imdb/test.tsv"]}
    synthetic = {"awkward Unicode": awkward_texts(20_000), "every code point": every_code_point()}
    reviews = corpora["imdb/test.tsv"]
    texts = SENTENCES + corpora["sst2/dev.tsv"][:4] + reviews[:2] + [max(reviews, key=len)]
    agree, record = True, {}
    for name in [DISTILBERT, BERT, ROBERTA]:
        print(name)
        tokenizer = hf.AutoTokenizer.from_pretrained(name)
        folder = Path(hf_hub_download(name, "config.json")).parent
        for title, corpus in (corpora | synthetic).items():
            wrong_ids, wrong_offsets = count_token_differences(arguments.build, folder, tokenizer, corpus)
            print(f"  {title}: of {len(corpus)} texts, {wrong_ids} differ in ids and {wrong_offsets} in offsets")
            agree &= wrong_ids == 0
        with tempfile.TemporaryDirectory() as scratch:
            worst, cases = compare_outputs(arguments.build, name, tokenizer, texts, Path(scratch))
        print(f"  {len(texts)} texts: probabilities within {worst[0]:.1e}, attention within {worst[1]:.1e}", flush=True)
        agree &= worst.max() <= TOLERANCE
        digests = {title: digest_of_ids(tokenizer, corpus) for title, corpus in corpora.items()}
        digests["awkward"] = digest_of_ids(tokenizer, awkward_texts(200))
        record[name] = {"id_digests": digests, "cases": cases[: len(SENTENCES)]}
    if arguments.record:
        write_json(FIXTURES / "hub_models.json", record)
    return 0 if agree else 1


if __name__ == "__main__":
    sys.exit(main())
