"""Measures how often our part of speech for a word that an attack may change agrees with spaCy's en_core_web_sm.

Usage: check_tagger.py TAG_TEXTS_PROGRAM DATA.tsv ROWS
"""

import subprocess
import sys
from pathlib import Path

import spacy

PARTS = {"NOUN": "noun", "PROPN": "noun", "VERB": "verb", "AUX": "verb", "ADJ": "adjective", "ADV": "adverb"}


def main(program, path, rows):
    lines = Path(path).read_text().split("\n")[1 : int(rows) + 1]
    # In ASCII our byte offsets are spaCy's character offsets.
    texts = [text for line in lines if (text := line.split("\t")[0].replace("<br />", " ")) and text.isascii()]
    ours = subprocess.run([program], input="\n".join(texts), text=True, capture_output=True, check=True).stdout
    agreements = []
    for document, tags in zip(spacy.load("en_core_web_sm").pipe(texts), ours.splitlines(), strict=True):
        theirs = {(token.idx, token.idx + len(token)): PARTS.get(token.pos_, "other") for token in document}
        for begin, end, part in (tag.split(":") for tag in tags.split()):
            if (int(begin), int(end)) in theirs:
                agreements.append(theirs[int(begin), int(end)] == part)
    print(f"{sum(agreements) / len(agreements):.1%} of {len(agreements)} words")


if __name__ == "__main__":
    main(*sys.argv[1:])
