"""Train the `builtin` sentiment model, or measure a model on the test sets.

DATA holds sst2/{train,dev,test}.tsv and imdb/train.tsv.xz. Testing also reads attack-logs/yelp-bert-embedding-swap.csv.
"""

import argparse
import copy
import csv
import json
import lzma
import math
import random
import re
import time
import tomllib
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch import Tensor
from transformers import AutoModelForSequenceClassification, AutoTokenizer, BertForSequenceClassification, BertTokenizer

HERE = Path(__file__).resolve().parent
TEACHER = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
START = "sentence-transformers/all-MiniLM-L6-v2"
LABELS = ("negative", "positive")
LAYERS = 4
HEAD_WIDTH = 32
POSITIONS = 512
PIECES = 20_000
FILM_SENTENCES = 40_000
HELD_OUT_REVIEWS = 200
TEMPERATURE = 2.0
SURE = 0.98
TARGETS = {"negative": 1 - SURE, "neutral": 0.5, "positive": SURE}
BATCH_TOKENS = 1024
BATCHES_A_STEP = 2
WARM_UP_STEPS = 30
PEAK_RATE = 2e-4
SENTENCE_END = re.compile(r"(?<=[.!?])\s+")

# A network is a `transformers` model, whose submodules have no static types.
Network = Any


class Row(NamedTuple):
    text: str
    positive: float


class Round(NamedTuple):
    heads: int
    feed_forward: int
    first_rate: float = 1.0
    last_rate: float = 1.0


# The network shrinks a little at a time, so that each round can repair the last cut.
ROUNDS = [
    Round(12, 1536),
    Round(12, 768),
    Round(12, 512),
    Round(11, 512),
    Round(10, 512),
    Round(9, 512),
    Round(8, 512),
    *(Round(8, 512, 1 - step / 6, 1 - (step + 1) / 6) for step in range(6)),
]


def table(path: Path) -> list[list[str]]:
    content = lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()
    # Some reviews contain U+0085, at which splitlines() would cut them.
    return [line.split("\t") for line in content.decode().split("\n")[1:] if line]


def films(path: Path) -> list[Row]:
    return [Row(text.replace("<br />", " ").strip(), TARGETS[LABELS[int(label)]]) for text, label in table(path)]


def own_text(name: str) -> list[Row]:
    return [Row(cells[-2], TARGETS[cells[-1]]) for cells in table(HERE / name)]


def yelp(path: Path) -> list[Row]:
    with path.open(encoding="utf-8", newline="") as file:
        return [
            Row(re.sub(r"\[\[|\]\]", "", row["original_text"]), float(row["ground_truth_output"]))
            for row in csv.DictReader(file)
        ]


def everyday(held_out: bool) -> list[Row]:
    return [row for index, row in enumerate(own_text("everyday.tsv")) if (index % 8 == 7) == held_out]


def negations(count: int, held_out: bool, chance: random.Random) -> list[Row]:
    groups = tomllib.loads((HERE / "negation.toml").read_text(encoding="utf-8"))
    things = groups.pop("things")
    rows = []
    for group in chance.choices(list(groups.values()), [6, 2, 1, 1, 1, 1], k=count):
        words = [[w for index, w in enumerate(group[label]) if (index % 8 == 7) == held_out] for label in LABELS]
        if not all(words):
            continue
        side, flips = chance.randrange(2), chance.randrange(2)
        text = chance.choice(group["flips" if flips else "keeps"]).format(
            thing=chance.choice(things), word=chance.choice(words[side]), opposite=chance.choice(words[1 - side])
        )
        if chance.random() < 0.1:
            text = text.replace("n't", "nt")
        # "Not bad" is fainter praise than "good".
        target = 0.9 if flips and side == 0 else TARGETS[LABELS[side ^ flips]]
        rows.append(Row(text + chance.choice(["", "", ".", ".", "!"]), target))
    return rows


def composed_reviews(count: int, sentences: Sequence[Row], chance: random.Random) -> list[Row]:
    """Join sentences into reviews that, like real ones, hold plain facts and a few remarks for the other side."""
    sides = [[row.text for row in sentences if row.positive < 0.5], [r.text for r in sentences if r.positive > 0.5]]
    facts = [row.text for row in sentences if row.positive == 0.5]
    rows = []
    for _ in range(count):
        side, length = chance.randrange(2), chance.randint(1, 6)
        parts = chance.sample(sides[side], length) + chance.sample(facts, chance.randint(1, 4))
        parts += chance.sample(sides[1 - side], chance.randint(0, (length - 1) // 2))
        chance.shuffle(parts)
        rows.append(Row(" ".join(parts), TARGETS[LABELS[side]]))
    return rows


def abridged(review: Row, chance: random.Random) -> Row:
    """Leave out one sentence, so that no single one comes to stand for the review."""
    sentences = SENTENCE_END.split(review.text)
    if len(sentences) > 2:
        del sentences[chance.randrange(len(sentences))]
    return Row(" ".join(sentences), review.positive)


def film_sentences(reviews: Sequence[Row]) -> list[str]:
    """Take each review's first and last sentences, which hold more opinion and less plot than the middle."""
    found: set[str] = set()
    for review in reviews:
        sentences = SENTENCE_END.split(review.text)
        found.update(text for text in sentences[:1] + sentences[-2:] if 3 <= len(text.split()) <= 30)
    return random.Random(0).sample(sorted(found), FILM_SENTENCES)


def encode(tokenizer: Any, texts: Iterable[str], limit: int = POSITIONS) -> list[list[int]]:
    return list(tokenizer(list(texts), truncation=True, max_length=limit)["input_ids"])


def batches(encoded: Sequence[list[int]]) -> list[list[int]]:
    """Group the indices of texts of like length, so that little time goes on padding."""
    groups: list[list[int]] = [[]]
    for index in sorted(range(len(encoded)), key=lambda index: len(encoded[index])):
        if (len(groups[-1]) + 1) * len(encoded[index]) > BATCH_TOKENS:
            groups.append([])
        groups[-1].append(index)
    return groups


def margins(network: Network, encoded: Sequence[list[int]]) -> Tensor:
    longest = max(map(len, encoded))
    ids = torch.tensor([pieces + [0] * (longest - len(pieces)) for pieces in encoded])
    logits: Tensor = network(input_ids=ids, attention_mask=ids != 0).logits.float()
    return logits[:, 1] - logits[:, 0]


def predict(network: Network, tokenizer: Any, texts: Iterable[str]) -> Tensor:
    encoded = encode(tokenizer, texts, network.config.max_position_embeddings)
    result = torch.empty(len(encoded))
    network.eval()
    with torch.no_grad():
        for batch in batches(encoded):
            result[batch] = margins(network, [encoded[index] for index in batch])
    return result


def correct(network: Network, tokenizer: Any, rows: Sequence[Row]) -> int:
    said = predict(network, tokenizer, (row.text for row in rows)) > 0
    return int((said == torch.tensor([row.positive > 0.5 for row in rows])).sum())


def save(value: object, path: Path) -> None:
    # An interrupted run must not leave half a checkpoint to resume from.
    partial = path.with_suffix(".partial")
    torch.save(value, partial)
    partial.replace(path)


def taught(texts: Sequence[str], work: Path, name: str) -> list[Row]:
    """Label texts with the teacher's softened probabilities, which are kept for later runs."""
    path = work / f"teacher-{name}.pt"
    known: dict[str, float] = torch.load(path) if path.exists() else {}
    if missing := [text for text in texts if text not in known]:
        teacher = AutoModelForSequenceClassification.from_pretrained(TEACHER, dtype=torch.bfloat16)
        tokenizer = AutoTokenizer.from_pretrained(TEACHER)
        for start in range(0, len(missing), 5000):
            part = missing[start : start + 5000]
            known.update(zip(part, predict(teacher, tokenizer, part).tolist(), strict=True))
            save(known, path)
            print(f"Labelled {len(known)} {name} sentences after {time.process_time():.0f} s.", flush=True)
    return [Row(text, 1 / (1 + math.exp(-known[text] / TEMPERATURE))) for text in texts]


class Corpus:
    def __init__(self, data: Path, work: Path) -> None:
        reviews = films(data / "imdb" / "train.tsv.xz")
        self.reviews = reviews[HELD_OUT_REVIEWS:]
        # The teacher was fitted to these phrases, so their own labels spare it the work of repeating them.
        self.phrases = films(data / "sst2" / "train.tsv")
        random.Random(0).shuffle(self.phrases)
        self.sentences = taught(film_sentences(self.reviews), work, "film")
        written = everyday(held_out=False)
        self.everyday = [
            soft if (soft.positive - 0.5) * (row.positive - 0.5) > 0.15 else row
            for row, soft in zip(written, taught([row.text for row in written], work, "everyday"), strict=True)
        ]
        self.everyday_reviews = own_text("reviews.tsv")
        self.development = {
            "SST-2 dev": films(data / "sst2" / "dev.tsv"),
            "IMDB": reviews[:HELD_OUT_REVIEWS],
            "sentences": [row for row in everyday(held_out=True) if row.positive != 0.5],
            "reviews": own_text("reviews-dev.tsv"),
            "negations": negations(300, held_out=True, chance=random.Random(0)),
        }

    def for_round(self, number: int, chance: random.Random) -> list[Row]:
        # SST-2 writes "does n't", and people type "doesn't", which splits into other pieces.
        rows = [
            Row(row.text.replace(" n't", "n't"), row.positive) if chance.random() < 0.5 else row
            for row in self.phrases[number % 4 :: 4]
        ]
        rows += self.sentences[number % 5 :: 5] + chance.sample(self.reviews, 300)
        rows += self.everyday + [Row(row.text.rstrip(".!"), row.positive) for row in self.everyday]
        rows += [abridged(review, chance) for review in self.everyday_reviews * 2]
        return rows + composed_reviews(200, self.everyday, chance) + negations(2500, held_out=False, chance=chance)


def kept_pieces(corpus: Corpus) -> dict[str, int]:
    """Choose the vocabulary, and give each piece's row in the starting embeddings."""
    tokenizer = AutoTokenizer.from_pretrained(START)
    rows: dict[str, int] = tokenizer.get_vocab()
    texts = (row.text for row in corpus.phrases + corpus.sentences + (corpus.everyday + corpus.everyday_reviews) * 20)
    counts = Counter(index for pieces in encode(tokenizer, texts) for index in pieces)

    def rank(piece: str) -> tuple[bool, float]:
        # Characters and short endings stay so that any typo still splits into pieces.
        needed = (
            len(piece) == 1 or (piece.startswith("##") and len(piece) <= 5) or piece in tokenizer.all_special_tokens
        )
        # BERT lists its words by general frequency, which speaks for those that film reviews lack.
        return not needed, -counts[rows[piece]] - 20_000 / (rows[piece] + 1)

    best = sorted((piece for piece in rows if not piece.startswith("[unused")), key=rank)[:PIECES]
    return {piece: rows[piece] for piece in sorted(best, key=rows.__getitem__)}


def rebuilt(config: Any, weights: dict[str, Tensor]) -> Network:
    config = copy.deepcopy(config)
    config.vocab_size, config.hidden_size = weights["bert.embeddings.word_embeddings.weight"].shape
    config.num_attention_heads = config.hidden_size // HEAD_WIDTH
    config.intermediate_size = len(weights["bert.encoder.layer.0.intermediate.dense.bias"])
    network = BertForSequenceClassification(config)
    network.load_state_dict(weights)
    return network


def starting_network(pieces: dict[str, int]) -> Network:
    network = BertForSequenceClassification.from_pretrained(
        START,
        num_hidden_layers=LAYERS,
        attention_probs_dropout_prob=0.0,
        hidden_dropout_prob=0.0,
        # On a processor, the fused attention's backward pass is slow in bfloat16.
        attn_implementation="eager",
        id2label=dict(enumerate(LABELS)),
        label2id={label: index for index, label in enumerate(LABELS)},
    )
    weights = network.state_dict()
    name = "bert.embeddings.word_embeddings.weight"
    weights[name] = weights[name][list(pieces.values())]
    return rebuilt(network.config, weights)


def add_importance(network: Network, importance: dict[str, Tensor]) -> None:
    """Add up the first-order change in the loss from removing each head, neuron and hidden dimension."""

    def add(name: str, change: Tensor) -> None:
        importance[name] = importance.get(name, 0) + change.abs()

    def effect(weight: Any) -> Any:
        return weight.detach() * weight.grad

    for module in network.modules():
        if isinstance(module, torch.nn.LayerNorm):
            add("hidden", effect(module.weight) + effect(module.bias))
    for index, layer in enumerate(network.bert.encoder.layer):
        add(f"heads {index}", effect(layer.attention.output.dense.weight).sum(0).view(-1, HEAD_WIDTH).sum(1))
        add(f"neurons {index}", effect(layer.output.dense.weight).sum(0))


def pruned(network: Network, importance: dict[str, Tensor], shape: Round) -> Network:
    def best(name: str, count: int) -> Tensor:
        return importance[name].topk(count).indices.sort().values

    weights = network.state_dict()

    def cut(module: str, outputs: Tensor, inputs: Tensor) -> None:
        weights[f"{module}.weight"] = weights[f"{module}.weight"][outputs][:, inputs]
        weights[f"{module}.bias"] = weights[f"{module}.bias"][outputs]

    hidden = best("hidden", shape.heads * HEAD_WIDTH)
    for name in weights:
        if "LayerNorm" in name or "embeddings" in name:
            weights[name] = weights[name][..., hidden]
    for index in range(LAYERS):
        layer = f"bert.encoder.layer.{index}"
        heads = (best(f"heads {index}", shape.heads)[:, None] * HEAD_WIDTH + torch.arange(HEAD_WIDTH)).flatten()
        neurons = best(f"neurons {index}", shape.feed_forward)
        for projection in ("query", "key", "value"):
            cut(f"{layer}.attention.self.{projection}", heads, hidden)
        cut(f"{layer}.attention.output.dense", hidden, heads)
        cut(f"{layer}.intermediate.dense", neurons, hidden)
        cut(f"{layer}.output.dense", hidden, neurons)
    pooled = weights["classifier.weight"].abs().sum(0).topk(len(hidden)).indices.sort().values
    cut("bert.pooler.dense", pooled, hidden)
    cut("classifier", torch.arange(len(LABELS)), pooled)
    return rebuilt(network.config, weights)


def train_round(
    network: Network, tokenizer: Any, rows: Sequence[Row], plan: Round, chance: random.Random
) -> dict[str, Tensor]:
    encoded = encode(tokenizer, (row.text for row in rows))
    targets = torch.tensor([row.positive for row in rows])
    # A review says more than a phrase does, but not in proportion to its length.
    shares = torch.tensor([math.sqrt(len(pieces)) for pieces in encoded]) / BATCH_TOKENS
    order = batches(encoded)
    chance.shuffle(order)
    steps = len(order) // BATCHES_A_STEP
    # Pruning changes the shapes, so each round has a fresh optimiser and warms it up.
    optimiser = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.99), weight_decay=0.01, fused=True)
    importance: dict[str, Tensor] = {}
    network.train()
    for step in range(steps):
        rate = plan.first_rate + (plan.last_rate - plan.first_rate) * step / steps
        optimiser.param_groups[0]["lr"] = PEAK_RATE * rate * min(1, (step + 1) / WARM_UP_STEPS)
        for batch in order[step * BATCHES_A_STEP : (step + 1) * BATCHES_A_STEP]:
            with torch.autocast("cpu", torch.bfloat16):
                said = margins(network, [encoded[index] for index in batch])
            loss = torch.nn.functional.binary_cross_entropy_with_logits(
                said, targets[batch], shares[batch], reduction="sum"
            )
            torch.autograd.backward(loss)
        if step >= steps // 2:
            add_importance(network, importance)
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
    return importance


def export(network: Network, pieces: Iterable[str], out: Path) -> None:
    network.half().save_pretrained(out)
    (out / "vocab.txt").write_text("".join(f"{piece}\n" for piece in pieces), encoding="utf-8")
    options = {"do_lower_case": True, "model_max_length": POSITIONS, "tokenizer_class": "BertTokenizer"}
    (out / "tokenizer_config.json").write_text(json.dumps(options, indent=2) + "\n", encoding="utf-8")


def train(data: Path, work: Path, out: Path) -> None:
    work.mkdir(parents=True, exist_ok=True)
    corpus = Corpus(data, work)
    pieces = kept_pieces(corpus)
    tokenizer = BertTokenizer(vocab={piece: index for index, piece in enumerate(pieces)})
    torch.manual_seed(0)
    network = starting_network(pieces)
    importance: dict[str, Tensor] = {}
    for number, plan in enumerate(ROUNDS):
        checkpoint = work / f"round-{number}.pt"
        if checkpoint.exists():
            weights, importance = torch.load(checkpoint)
            network = rebuilt(network.config, weights)
            continue
        if importance:
            network = pruned(network, importance, plan)
        torch.manual_seed(number)
        chance = random.Random(number)
        importance = train_round(network, tokenizer, corpus.for_round(number, chance), plan, chance)
        save((network.state_dict(), importance), checkpoint)
        with torch.autocast("cpu", torch.bfloat16):
            scores = [f"{name} {correct(network, tokenizer, r)}/{len(r)}" for name, r in corpus.development.items()]
        print(f"Round {number} after {time.process_time():.0f} s: {', '.join(scores)}", flush=True)
    export(network, pieces, out)


def wilson(right: int, count: int) -> tuple[float, float]:
    z = 1.96
    centre = (right + z * z / 2) / (count + z * z)
    half = z * math.sqrt(right * (count - right) / count + z * z / 4) / (count + z * z)
    return centre - half, centre + half


def test(data: Path, models: Sequence[str]) -> None:
    sets = {
        "SST-2 test": films(data / "sst2" / "test.tsv"),
        "Yelp": yelp(data / "attack-logs" / "yelp-bert-embedding-swap.csv"),
        "negations": own_text("negation-test.tsv"),
    }
    for model in models:
        network = AutoModelForSequenceClassification.from_pretrained(model, dtype=torch.float32)
        tokenizer = AutoTokenizer.from_pretrained(model)
        for name, rows in sets.items():
            right = correct(network, tokenizer, rows)
            low, high = wilson(right, len(rows))
            print(
                f"{model}, {name}: {right}/{len(rows)}, {right / len(rows):.1%} ({low:.1%} to {high:.1%})", flush=True
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    training = commands.add_parser("train", help="train the model, going on from any checkpoints")
    training.add_argument("data", type=Path, metavar="DATA")
    training.add_argument("--work", type=Path, required=True, help="a folder for the teacher's labels and checkpoints")
    training.add_argument("--out", type=Path, required=True, help="the model folder to write")
    testing = commands.add_parser("test", help="print accuracies with 95%% Wilson intervals")
    testing.add_argument("data", type=Path, metavar="DATA")
    testing.add_argument("models", nargs="+", metavar="MODEL", help="a folder or a hub name")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    if arguments.command == "train":
        train(arguments.data, arguments.work, arguments.out)
    else:
        test(arguments.data, arguments.models)


if __name__ == "__main__":
    main()
