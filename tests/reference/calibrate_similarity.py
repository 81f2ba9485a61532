"""Sets the similarity thresholds from a TextAttack log of TextFooler.

Every substitution in such a log passed the Universal Sentence Encoder's threshold. An encoder's threshold is the
cosine that 95% of them reach under it. Random words in the same places show how much it then rejects.

Usage: calibrate_similarity.py LOG.csv ENCODER...
"""

import csv
import random
import re
import sys

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

WINDOW = 15
WORD = re.compile(r"\[\[.*?\]\]|\w+(?:['-]\w+)*")


def windows(path):
    """For each substitution in a text of at least 15 words: what precedes it, both words, and what follows."""
    with open(path, newline="") as log:
        for row in csv.DictReader(log):
            text = row["original_text"]
            words = list(WORD.finditer(text))
            changed = [index for index, word in enumerate(words) if word[0].startswith("[[")]
            replacements = re.findall(r"\[\[(.*?)\]\]", row["perturbed_text"])
            if len(words) < WINDOW or len(changed) != len(replacements):
                continue
            for index, replacement in zip(changed, replacements, strict=True):
                first = min(max(index - WINDOW // 2, 0), len(words) - WINDOW)
                before = text[words[first].start() : words[index].start()]
                after = text[words[index].end() : words[first + WINDOW - 1].end()]
                yield [re.sub(r"\[\[|\]\]", "", part) for part in (before, words[index][0], replacement, after)]


def embed(tokenizer, model, texts):
    means = []
    for start in range(0, len(texts), 32):
        batch = tokenizer(texts[start : start + 32], padding=True, return_tensors="pt")
        mask = batch["attention_mask"].unsqueeze(-1)
        with torch.no_grad():
            means.append((model(**batch).last_hidden_state * mask).sum(1) / mask.sum(1))
    return torch.nn.functional.normalize(torch.cat(means)).numpy()


def main(path, *encoders):
    cases = list(windows(path))
    strangers = random.Random(0).sample([case[2] for case in cases], len(cases))
    for name in encoders:
        tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name).eval()
        original, accepted, chance = (
            embed(tokenizer, model, [case[0] + word + case[3] for case, word in zip(cases, words, strict=True)])
            for words in ([case[1] for case in cases], [case[2] for case in cases], strangers)
        )
        threshold = np.quantile((original * accepted).sum(1), 0.05)
        rejected = ((original * chance).sum(1) < threshold).mean()
        print(f"{name}: {len(cases)} substitutions, threshold {threshold:.3f}, rejects {rejected:.1%} of random words")


if __name__ == "__main__":
    main(*sys.argv[1:])
