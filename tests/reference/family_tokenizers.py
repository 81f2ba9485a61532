"""Tiny tokenizers of the kinds that today's models have. Each function fills a folder and returns the number of ids."""

import io
import json
import tempfile
from pathlib import Path

import sentencepiece
import transformers as hf
from common import SENTENCES, awkward_texts, write_json
from sentencepiece import sentencepiece_model_pb2
from tokenizers import AddedToken, Regex, Tokenizer, models, normalizers, pre_tokenizers, processors, trainers

WORDS = "Review : It was bad good This example is about sports politics , . the film"
CORPUS = SENTENCES + [WORDS] * 40 + awkward_texts(200, seed=1)
# A few of SentencePiece's usual rules: characters that vanish, split, join and become spaces.
RULES = [
    "7\t",
    "7F\t",
    "FB01\t66 69",
    "BD\t31 2044 32",
    "65 301\tE9",
    "FF46\t66",
    "A0\t20",
    "9\t20",
    "A\t20",
    "200B\t20",
]
LLAMA3_WORDS = r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}|"
LLAMA3_WORDS += r" ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"


def sentencepiece_model(path, **options):
    model = io.BytesIO()
    with tempfile.TemporaryDirectory() as scratch:
        rules = Path(scratch) / "rules.tsv"
        rules.write_text("\n".join(RULES) + "\n")
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=(text.replace("\0", "").replace("京", "") for text in CORPUS),
            model_writer=model,
            vocab_size=230,
            normalization_rule_tsv=str(rules),
            minloglevel=2,
            **options,
        )

    parsed = sentencepiece_model_pb2.ModelProto.FromString(model.getvalue())
    parsed.normalizer_spec.ClearField("normalization_rule_tsv")
    path.write_bytes(parsed.SerializeToString())


def save(folder, tokenizer, **settings):
    tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    write_json(folder / "tokenizer_config.json", settings)
    return tokenizer.get_vocab_size()


def deberta(folder):
    markers = {"pad_piece": "[PAD]", "bos_piece": "[CLS]", "eos_piece": "[SEP]", "unk_piece": "[UNK]"}
    sentencepiece_model(folder / "spm.model", pad_id=0, bos_id=1, eos_id=2, unk_id=3, **markers)
    write_json(folder / "tokenizer_config.json", {"model_max_length": 150})
    return 231


def deberta_json(folder):
    """It has no character map, and so takes the class's other normalizers."""
    deberta(folder)
    tokenizer = hf.DebertaV2Tokenizer.from_pretrained(folder).backend_tokenizer
    tokenizer.normalizer = normalizers.NFKC()
    (folder / "spm.model").unlink()
    return save(folder, tokenizer, do_lower_case=True, split_by_punct=True)


def fairseq(folder):
    sentencepiece_model(folder / "sentencepiece.bpe.model")
    return 235


def unigram_json(folder):
    """The generic class takes these steps as they are."""
    fairseq(folder)
    tokenizer = hf.XLMRobertaTokenizer.from_pretrained(folder).backend_tokenizer
    tokenizer.normalizer = normalizers.Sequence([normalizers.Strip(), tokenizer.normalizer, normalizers.NFKD()])
    digits = pre_tokenizers.Digits(individual_digits=False)
    commas = pre_tokenizers.Split(",", "merged_with_previous")
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence(
        [digits, commas, pre_tokenizers.Metaspace(prepend_scheme="first")]
    )
    (folder / "sentencepiece.bpe.model").unlink()
    return save(folder, tokenizer, tokenizer_class="PreTrainedTokenizerFast", mask_token="<mask>")


def byte_level(specials, without=""):
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    alphabet = [letter for letter in pre_tokenizers.ByteLevel.alphabet() if letter not in without]
    trainer = trainers.BpeTrainer(
        vocab_size=340, special_tokens=specials, initial_alphabet=alphabet, show_progress=False
    )
    tokenizer.train_from_iterator([text.replace("\7", "") for text in CORPUS], trainer)
    return tokenizer


def modernbert(folder):
    tokenizer = byte_level(["[UNK]", "[CLS]", "[SEP]", "[PAD]", AddedToken("[MASK]", lstrip=True, special=True)])
    tokenizer.normalizer = normalizers.NFC()
    tokenizer.add_tokens([AddedToken("  ", normalized=True)])
    tokenizer.post_processor = processors.TemplateProcessing(
        single="[CLS] $A [SEP]", pair="[CLS] $A [SEP] $B [SEP]", special_tokens=[("[CLS]", 1), ("[SEP]", 2)]
    )
    return save(folder, tokenizer, tokenizer_class="PreTrainedTokenizerFast", mask_token="[MASK]")


def gpt2(folder):
    """Like SmolLM2's, its vocabulary lacks a byte: that of the bell."""
    tokenizer = byte_level(["<|endoftext|>"], without="ć")
    tokenizer.model.save(str(folder))
    return tokenizer.get_vocab_size()


def qwen(folder):
    tokenizer = byte_level(["<|endoftext|>"])
    tokenizer.post_processor = processors.ByteLevel(add_prefix_space=False, trim_offsets=False)
    return save(folder, tokenizer, tokenizer_class="Qwen2Tokenizer")


def with_start(start):
    return processors.TemplateProcessing(
        single=f"{start} $A", pair=f"{start} $A {start}:1 $B:1", special_tokens=[(start, 1)]
    )


def llama3(folder):
    tokenizer = byte_level(["</s>", "<s>"])
    words = pre_tokenizers.Split(Regex(LLAMA3_WORDS), "isolated")
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence([words, pre_tokenizers.ByteLevel(False, use_regex=False)])
    tokenizer.post_processor = processors.Sequence([processors.ByteLevel(trim_offsets=True), with_start("<s>")])
    description = json.loads(tokenizer.to_str())
    description["model"]["ignore_merges"] = True
    description["model"]["merges"] = description["model"]["merges"][:40]
    return save(folder, Tokenizer.from_str(json.dumps(description)), tokenizer_class="PreTrainedTokenizerFast")


def llama2(folder, tokenizer_class="LlamaTokenizer"):
    tokenizer = Tokenizer(models.BPE(unk_token="<unk>", fuse_unk=True, byte_fallback=True))
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    trainer = trainers.BpeTrainer(
        vocab_size=140, special_tokens=["<unk>", "<s>", "</s>"], limit_alphabet=50, show_progress=False
    )
    tokenizer.train_from_iterator(CORPUS, trainer)
    tokenizer.pre_tokenizer = None
    tokenizer.normalizer = normalizers.Sequence([normalizers.Prepend("▁"), normalizers.Replace(" ", "▁")])
    tokenizer.post_processor = with_start("<s>")
    description = json.loads(tokenizer.to_str())
    vocabulary = description["model"]["vocab"]
    for byte in range(256):
        vocabulary[f"<0x{byte:02X}>"] = len(vocabulary)
    return save(folder, Tokenizer.from_str(json.dumps(description)), tokenizer_class=tokenizer_class)


def llama2_generic(folder):
    return llama2(folder, "PreTrainedTokenizerFast")
