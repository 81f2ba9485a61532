"""Compares small hub models at what the faithful recipe asks of its helpers: telling a true synonym from a wrong sense.

substitutions.tsv has 250 random synonyms from the plain and the common thesaurus, each with its row of SST-2 dev and
its place among that row's words, counted from 0. They were model-labelled by reading, before any of these models ran.
"""

import argparse
import csv
import time
from pathlib import Path

import numpy as np
import torch
import transformers as hf
from scipy import stats

MASKED = [
    "distilbert/distilroberta-base",
    "FacebookAI/roberta-base",
    "google-bert/bert-base-cased",
    "answerdotai/ModernBERT-base",
]
NLI = [
    "cross-encoder/nli-deberta-v3-xsmall",
    "cross-encoder/nli-MiniLM2-L6-H768",
    "cross-encoder/nli-deberta-v3-small",
    "cross-encoder/nli-deberta-v3-base",
]
GUESSES = 200


def read_table(path):
    with open(path, newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def with_word(words, place, word):
    return " ".join([*words[:place], word, *words[place + 1 :]])


def place_among_guesses(model, tokenizer, words, place, new):
    """Higher is better. A word of several tokens has no place, and stands at the recipe's limit."""
    inputs = tokenizer(" ".join(words) + "\n" + with_word(words, place, tokenizer.mask_token), return_tensors="pt")
    logits = model(**inputs).logits[inputs["input_ids"] == tokenizer.mask_token_id][0]
    ids = tokenizer(" " + new if place > 0 else new, add_special_tokens=False)["input_ids"]
    return -(logits > logits[ids[0]]).sum().item() if len(ids) == 1 else -GUESSES


def meaning(model, tokenizer, words, place, new):
    texts = [" ".join(words), with_word(words, place, new)]
    logits = model(**tokenizer(texts, texts[::-1], return_tensors="pt", padding=True)).logits
    return logits.softmax(-1)[:, model.config.label2id["entailment"]].min().item()


def auc(good, bad):
    return stats.mannwhitneyu(good, bad).statistic / (len(good) * len(bad))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    sentences = read_table(parser.parse_args().data / "sst2/dev.tsv")
    rows = read_table(Path(__file__).with_name("substitutions.tsv"))
    cases = [(sentences[int(row["row"])]["sentence"].split(), int(row["word"]), row["replacement"]) for row in rows]
    keeps = np.array([row["keeps_meaning"] == "1" for row in rows])
    torch.set_grad_enabled(False)
    torch.set_num_threads(1)
    hf.logging.set_verbosity_error()
    hf.logging.disable_progress_bar()
    for names, loader, score in [
        (MASKED, hf.AutoModelForMaskedLM, place_among_guesses),
        (NLI, hf.AutoModelForSequenceClassification, meaning),
    ]:
        for name in names:
            model, tokenizer = loader.from_pretrained(name).eval(), hf.AutoTokenizer.from_pretrained(name)
            start = time.process_time()
            scores = np.array([score(model, tokenizer, *case) for case in cases])
            each = (time.process_time() - start) / len(cases)
            sides = scores[keeps], scores[~keeps]
            low, high = stats.bootstrap(sides, auc, n_resamples=1000, method="percentile", rng=0).confidence_interval
            print(
                f"{name}: AUC {auc(*sides):.2f} ({low:.2f} to {high:.2f}), {1000 * each:.0f} ms, "
                f"{model.num_parameters() / 1e6:.0f} M parameters",
                flush=True,
            )


if __name__ == "__main__":
    main()
