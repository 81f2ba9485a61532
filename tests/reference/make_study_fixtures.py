"""Writes the references for the statistics, for sentence pairs and for sentence embeddings."""

import warnings

import mpmath
import numpy as np
import scikit_posthocs
import torch
from common import FIXTURES, ROOT, write_json
from scipy import stats
from statsmodels.stats.multicomp import pairwise_tukeyhsd
from statsmodels.stats.proportion import proportion_confint
from transformers import AutoModel, AutoModelForSequenceClassification, AutoTokenizer


def plain(value):
    """JSON has neither NaN nor infinity."""
    if np.ndim(value) > 0:
        return [plain(item) for item in value]
    return float(value) if np.isfinite(value) else str(float(value))


def group_case(name, groups):
    groups = [np.asarray(group, dtype=float) for group in groups]
    labels = np.repeat(np.arange(len(groups)), [len(group) for group in groups])
    tukey = np.ones((len(groups), len(groups)))
    tukey[np.triu_indices(len(groups), 1)] = pairwise_tukeyhsd(np.concatenate(groups), labels).pvalues
    return {
        "name": name,
        "groups": [plain(group) for group in groups],
        "kruskal": plain(list(stats.kruskal(*groups))),
        "anova": plain(list(stats.f_oneway(*groups))),
        "dunn": plain(scikit_posthocs.posthoc_dunn([list(group) for group in groups], p_adjust="holm").to_numpy()),
        "tukey": plain(np.minimum(tukey, tukey.T)),
    }


def statistics():
    draw = np.random.default_rng(0)
    ranges = [(0.3, 2, 1), (3.5, 3, 12), (40, 5, 2), (4.7, 12, 2868), (6, 100, 30), (5.5, 24, 50_000), (1, 40, 7)]
    return {
        "groups": [
            group_case("textbook", [[2.9, 3, 2.5, 2.6, 3.2], [3.8, 2.7, 4, 2.4], [2.8, 3.4, 3.7, 2.2, 2]]),
            group_case("ties", [draw.integers(0, 4 + shift, size) for shift, size in enumerate([9, 30, 14, 5])]),
            group_case("one constant group", [[0.1] * 7, draw.normal(1, 1, 5), draw.normal(0, 1, 11)]),
            group_case("all constant", [[1, 1, 1], [2, 2], [4, 4, 4, 4]]),
            group_case("a single value", [[5.0], [1, 2, 3], [2, 4]]),
            group_case("far from zero", [1e6 + draw.normal(mean, 1, 8) for mean in (0, 1, 3)]),
            group_case("layers", [np.round(draw.normal(0.22 * layer, 1, 240), 3) for layer in range(12)]),
        ],
        "ranges": [[*case, stats.studentized_range.sf(*case)] for case in ranges],
        "chi_squared": [[45_000, 11, float(mpmath.log10(mpmath.gammainc(5.5, 22_500, regularized=True)))]],
        "f": [[900, 11, 2868, float(mpmath.log10(mpmath.betainc(1434, 5.5, 0, 2868 / 12_768, regularized=True)))]],
        "wilson": [[k, n, *proportion_confint(k, n, method="wilson")] for k, n in [(0, 10), (7, 19), (50, 50)]],
        "student": [[1, 4, 2, 8], stats.ttest_1samp([1, 4, 2, 8], 0).confidence_interval()],
        "fisher": [9, 21, 14, 85, stats.fisher_exact([[9, 21], [14, 85]], alternative="greater").pvalue],
    }


def pairs(name):
    folder = FIXTURES / "models" / name
    tokenizer = AutoTokenizer.from_pretrained(folder)
    model = AutoModelForSequenceClassification.from_pretrained(folder).eval()
    short, long = "a dull film", "it is not the worst movie that i have seen this year"
    cases = []
    for first, second, limit in [(short, "fine", 20), (long, short, 14), (short, long, 13), (long, long + "!", 12)]:
        inputs = tokenizer(first, second, truncation=True, max_length=limit, return_tensors="pt")
        logits = model(**inputs).logits[0]
        multi_label = model.config.problem_type == "multi_label_classification"
        probabilities = (logits.sigmoid() if multi_label else logits.softmax(-1)).tolist()
        cases.append([first, second, limit, inputs["input_ids"][0].tolist(), probabilities])
    return cases


def embeddings():
    folder = ROOT / "resources" / "models" / "builtin-encoder"
    tokenizer, model = AutoTokenizer.from_pretrained(folder), AutoModel.from_pretrained(folder).eval()
    texts = ["this movie was fine", "What a cumbersome, unfocused plot!"]
    return {text: model(**tokenizer(text, return_tensors="pt")).last_hidden_state[0].mean(0).tolist() for text in texts}


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    torch.set_grad_enabled(False)
    write_json(FIXTURES / "statistics.json", statistics())
    by_model = {name: pairs(name) for name in ("bert", "roberta", "distilbert")}
    write_json(FIXTURES / "sentences.json", {"pairs": by_model, "embeddings": embeddings()})
