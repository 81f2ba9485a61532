"""Writes what transformers and PEFT compute when a tiny checkpoint has an unusual setting or adapter.

A variant lists fixtures that are copied side by side, each with patches to its JSON files. The last is the model.
"""

import contextlib
import json
import shutil
import tempfile
from pathlib import Path

import family_tokenizers as tokenizers
import peft
import torch
import transformers as hf
from common import FIXTURES, SENTENCES, awkward_texts, write_json
from make_family_fixtures import LLAMA3_ROPE, SHAPE, prompt_cases, wordpiece
from make_model_fixtures import randomized
from reference_models import attention_case, load, rounded, token_digest

FOLDER = FIXTURES / "variants"
TEXTS = [SENTENCES[0], SENTENCES[1]]
LINEAR = {"rope_type": "linear", "factor": 3.0}
CONFIGS = {
    "DistilBERT with BERT's keys": (
        "models/distilbert",
        {"dim": 24, "hidden_size": 12, "num_attention_heads": 2, "num_hidden_layers": 1},
    ),
    "GPT-2 with BERT's keys": (
        "families/gpt2",
        {"n_embd": 16, "hidden_size": 8, "num_attention_heads": 4, "num_hidden_layers": 1}
        | {"n_positions": 9, "max_position_embeddings": 150},
    ),
    "ModernBERT's sliding_window": ("families/modernbert", {"sliding_window": 2}),
    "ModernBERT's rope_scaling": ("families/modernbert-biased", {"rope_scaling": LINEAR}),
    "ModernBERT's rope_scaling with the older type": (
        "families/modernbert",
        {"rope_scaling": {"type": "linear", "factor": 3.0}},
    ),
    "rope_scaling beside rope_parameters": ("families/llama2-generic", {"rope_scaling": LINEAR}),
    "rope_scaling with the older type": (
        "families/qwen3",
        {"rope_scaling": {"type": "linear", "factor": 3.0}, "rope_theta": 40.0},
    ),
    "an empty rope_scaling": ("families/llama2-generic", {"rope_scaling": {}}),
    "a top-level original length": ("families/llama3", {"original_max_position_embeddings": 16}),
    "a top-level original length and rope_parameters": (
        "families/llama2",
        {"rope_parameters": LLAMA3_ROPE, "original_max_position_embeddings": 16},
    ),
}
WORDS = "<s> <pad> </s> <unk> <mask> the movie fine don ' t cafe café 3 . 14 ... -- _ $ € ² 東京 नमस्ते नमसत น้ำ 😀 ❤"
WORD_LEVEL = {"vocab": {word: id for id, word in enumerate(WORDS.split())}, "unk_token": "<unk>", "unk_id": None}
STEPS = {
    "Whitespace": {"pre_tokenizer": {"type": "Whitespace"}},
    "CharDelimiterSplit": {"pre_tokenizer": {"type": "CharDelimiterSplit", "delimiter": "e"}},
    "StripAccents": {"normalizer": {"type": "StripAccents"}},
    "StripAccents after NFD": {
        "normalizer": {"type": "Sequence", "normalizers": [{"type": "NFD"}, {"type": "StripAccents"}]}
    },
    "Nmt": {"normalizer": {"type": "Nmt"}},
    "WordLevel": {"pre_tokenizer": {"type": "Whitespace"}, "model": WORD_LEVEL | {"type": "WordLevel"}},
    "WordLevel with no type": {
        "pre_tokenizer": {"type": "Whitespace"},
        "model": WORD_LEVEL | {"type": None, "byte_fallback": None},
    },
}


def merge_patch(value, patch):
    if not isinstance(patch, dict):
        return patch
    value = value if isinstance(value, dict) else {}
    value |= {key: merge_patch(value.get(key), each) for key, each in patch.items()}
    return {key: each for key, each in value.items() if key not in patch or patch[key] is not None}


def variant(copies, compute):
    """`compute` runs in the last copy's folder."""
    with tempfile.TemporaryDirectory() as scratch:
        for source, patches in copies:
            folder = shutil.copytree(FIXTURES / source, Path(scratch) / Path(source).name)
            for name, patch in patches.items():
                write_json(folder / name, merge_patch(json.loads((folder / name).read_text()), patch))
        with contextlib.chdir(folder):
            return {"copies": copies, "uses": []} | compute()


def classified():
    model, tokenizer = load(hf.AutoModelForSequenceClassification, "."), hf.AutoTokenizer.from_pretrained(".")
    limit = model.config.max_position_embeddings
    return {"cases": [attention_case(model, tokenizer, text, limit, 20)[0] for text in TEXTS]}


def classified_whole():
    model, tokenizer = load(hf.AutoModelForSequenceClassification, "."), hf.AutoTokenizer.from_pretrained(".")
    text = SENTENCES[4] * 2
    inputs = tokenizer(text, truncation=True, return_tensors="pt")
    assert inputs["input_ids"].shape[1] > 512
    return {"uses": [{"use": {}, "texts": [text], "probabilities": [rounded(model(**inputs).logits[0].softmax(-1))]}]}


def tokenized():
    return {"tokens": token_digest(hf.AutoTokenizer.from_pretrained("."), awkward_texts(200))}


def masked():
    return {"uses": prompt_cases(load(hf.AutoModelForMaskedLM, "."), hf.AutoTokenizer.from_pretrained("."))}


def piped(tokenizer, classes):
    """The pipeline chooses between the softmax and sigmoids, and gives a regression's score as it is."""

    def compute():
        model = peft.AutoPeftModelForSequenceClassification.from_pretrained(
            ".", id2label=dict(enumerate(map(str, range(classes)))), ignore_mismatched_sizes=True
        )
        pipeline = hf.pipeline("text-classification", model=model, tokenizer=tokenizer, top_k=None)
        scores = torch.tensor(
            [[each["score"] for each in sorted(pipeline([text])[0], key=lambda x: x["label"])] for text in TEXTS]
        )
        is_regression = model.config.problem_type == "regression"
        rows = [rounded(row.sigmoid() if is_regression else row) for row in scores]
        return {"uses": [{"use": {}, "texts": TEXTS, "probabilities": rows}], "regression": is_regression}

    return compute


def write_untied(name, model_type, write_tokenizer, **settings):
    folder = FOLDER / name
    folder.mkdir(parents=True)
    config = hf.AutoConfig.for_model(
        model_type, vocab_size=write_tokenizer(folder), tie_word_embeddings=False, **SHAPE | settings
    )
    randomized(hf.AutoModelForMaskedLM.from_config(config)).save_pretrained(folder)


def write_adapter(name, base, model, task, saves_embeddings, **settings):
    model = peft.get_peft_model(model, peft.LoraConfig(r=2, task_type=task, **settings)).eval()
    for parameter in model.parameters():
        if parameter.requires_grad:
            parameter.normal_(0, 0.3)
    model.peft_config["default"].base_model_name_or_path = f"../{base}"
    model.save_pretrained(FOLDER / name, save_embedding_layers=saves_embeddings)
    (FOLDER / name / "README.md").unlink()
    return model


def adapters():
    def original(name, kind=hf.AutoModelForSequenceClassification):
        return load(kind, FIXTURES / "families" / name)

    def on(base, adapter, compute, **config):
        return variant([(f"families/{base}", {"config.json": config}), (adapter, {})], compute)

    write_adapter("one-output-lora", "xlm-generic", original("xlm-generic"), "SEQ_CLS", False)

    tokenizer = hf.AutoTokenizer.from_pretrained(FIXTURES / "families/llama2-generic")
    tokenizer.add_special_tokens({"pad_token": "[PAD]"})
    model = original("llama2-generic")
    model.resize_token_embeddings(len(tokenizer), mean_resizing=False)
    write_adapter("padded-lora", "llama2-generic", model, "SEQ_CLS", True)
    tokenizer.save_pretrained(FOLDER / "padded-lora")

    model = original("gpt2", hf.AutoModelForCausalLM)
    model.resize_token_embeddings(model.config.vocab_size + 5, mean_resizing=False)
    resized = write_adapter("resized-lora", "gpt2", model, "CAUSAL_LM", True, fan_in_fan_out=True)
    uses = prompt_cases(resized, hf.AutoTokenizer.from_pretrained(FIXTURES / "families/gpt2"))
    return {
        "an adapter on a multi-label base": on(
            "deberta-v3", "families/deberta-lora", piped("../deberta-v3", 4), problem_type="multi_label_classification"
        ),
        "an adapter on a regression": on(
            "xlm-generic", "variants/one-output-lora", piped("../xlm-generic", 1), problem_type="regression"
        ),
        "an adapter with an added token": on("llama2-generic", "variants/padded-lora", piped(".", 2)),
        "an adapter with more embeddings": on("gpt2", "variants/resized-lora", lambda: {"uses": uses}),
    }


def main():
    torch.manual_seed(0)
    torch.set_grad_enabled(False)
    hf.logging.set_verbosity_error()
    hf.logging.disable_progress_bar()
    shutil.rmtree(FOLDER, ignore_errors=True)
    write_untied("bert-untied", "bert", wordpiece)
    write_untied("xlm-untied", "xlm-roberta", tokenizers.fairseq, type_vocab_size=1)
    expected = {
        name: variant([(source, {"config.json": patch})], classified) for name, (source, patch) in CONFIGS.items()
    }
    for name, patch in STEPS.items():
        expected[name] = variant([("families/xlm-generic", {"tokenizer.json": patch})], tokenized)
    for name in ["bert-untied", "xlm-untied"]:
        expected[name] = variant([(f"variants/{name}", {})], masked)
    expected["untied weights that are called tied"] = variant(
        [("variants/bert-untied", {"config.json": {"tie_word_embeddings": True}})], masked
    )
    expected["DeBERTa-v3 beyond its positions"] = variant(
        [("families/deberta-v3", {"tokenizer_config.json": {"model_max_length": None}})], classified_whole
    )
    write_json(FIXTURES / "variants.json", expected | adapters())


if __name__ == "__main__":
    main()
