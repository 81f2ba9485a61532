"""What the reference scripts and the benchmarks share."""

import argparse
import json
import random
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FIXTURES = ROOT / "tests" / "fixtures"
DISTILBERT = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
BERT = "google-bert/bert-base-uncased"
ROBERTA = "FacebookAI/roberta-base"

SENTENCES = [
    "this movie was fine",
    "It isn't the worst film I've seen, but the unfocused plot wore me out.",
    "Café  naïve 😀 東京 — $5, €5\u00a0and [SEP] <mask> <pad> stay text?",
    "x",
    "A slow start, a muddled middle and a rushed ending, yet somehow I left smiling. " * 12,
]

# Each of these has tripped some tokenizer.
FRAGMENTS = [
    *"the The MOVIE fine unfocused don't DON'T it's we'll I'M 'tis 3.14 1,000 ² ½ $ € ... -- _ ` ^".split(),
    *"[SEP] [CLS] [MASK] [UNK] [PAD] [sep] <s> </s> <mask> <pad> <unk> ## ##s Ġ".split(),
    *"café cafe\u0301 İstanbul ΟΔΟΣ Straße ǅ ﬁ Å 한국어 東京 ｆｕｌｌ привет مَرْحَبًا नमस्ते น้ำ".split(),
    *"😀 👩\u200d👩\u200d👧 🇩🇪 ❤\ufe0f \u2e43 \u08d4 \U0002b820 \U0002b920 \ue000 \ufffd \u0378".split(),
    *[" ", " ", " ", "  ", "\t", "\n", "\r\n", "\u00a0", "\u2003", "\u3000", "\u2028", "\u0085", "\u200b", "\u00ad"],
    *["\x00", "\x07", "\x1c", "\x7f", "\ufeff", "\u0301", "a" * 100, "a" * 101],
]


def awkward_texts(count, seed=0):
    """Seeded mixtures of the fragments above, glued together with and without spaces."""
    draw = random.Random(seed)
    return [
        "".join(draw.choice(FRAGMENTS) + draw.choice(["", " "]) for _ in range(draw.randint(1, 9)))
        for _ in range(count)
    ]


def read_texts(path):
    """The first column of an unquoted TSV file with a header."""
    lines = Path(path).read_bytes().decode().split("\n")[1:]
    return [line.rsplit("\t", 1)[0].strip(" ") for line in lines if line]


def byte_offsets(text, offsets):
    starts = [0]
    for character in text:
        starts.append(starts[-1] + len(character.encode()))
    return [[starts[begin], starts[end]] for begin, end in offsets]


def argument_parser(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, required=True, help="the folder with sst2/ and imdb/")
    parser.add_argument("--build", type=Path, default=ROOT / "build" / "release")
    return parser


def run_json(*command, text=None):
    """Runs a program that prints one JSON value."""
    result = subprocess.run([str(part) for part in command], input=text, stdout=subprocess.PIPE, text=True, check=True)
    return json.loads(result.stdout)


def write_json(path, value):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(json.dumps(value, separators=(",", ":")) + "\n")
