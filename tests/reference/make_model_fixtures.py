"""Writes tiny random models in every format that Faultline loads, and what transformers computes with them."""

import json
import shutil
from collections import OrderedDict

import torch
import transformers as hf
from common import FIXTURES, FRAGMENTS, ROOT, SENTENCES, awkward_texts, byte_offsets, write_json
from safetensors.torch import load_file
from tokenizers import ByteLevelBPETokenizer
from tokenizers.normalizers import BertNormalizer

MODELS = FIXTURES / "models"
LIMIT = 24
SHAPE = {"hidden_size": 12, "num_hidden_layers": 2, "num_attention_heads": 3, "intermediate_size": 20}


def wordpiece_files(folder, lower_case=True):
    sample = " ".join(FRAGMENTS + SENTENCES)
    letters = set(BertNormalizer().normalize_str(sample) + BertNormalizer(lowercase=False).normalize_str(sample))
    letters = sorted(letter for letter in letters if not letter.isspace() and letter not in "京😀")
    words = "this the The movie was fine film plot un ##focus ##ed ##s ##ing cafe aaaa ##aaaa don".split()
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters, *["##" + letter for letter in letters], *words]
    pieces = list(dict.fromkeys(pieces))
    folder.mkdir(parents=True)
    (folder / "vocab.txt").write_text("\n".join(pieces) + "\n")
    if not lower_case:
        write_json(folder / "tokenizer_config.json", {"do_lower_case": False})
    return len(pieces)


def bpe_files(folder):
    tokenizer = ByteLevelBPETokenizer()
    specials = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]
    tokenizer.train_from_iterator(SENTENCES + awkward_texts(200, seed=1), vocab_size=420, special_tokens=specials)
    folder.mkdir(parents=True)
    tokenizer.save_model(str(folder))
    return tokenizer.get_vocab_size()


def randomized(model):
    """Fresh weights are so small that attention is flat, which would hide mistakes."""
    with torch.no_grad():
        for name, parameter in model.named_parameters():
            parameter.normal_(1.0 if "orm.weight" in name else 0.0, 0.4)
    return model.eval()


def copy_without_weights(source, name):
    return shutil.copytree(MODELS / source, MODELS / name, ignore=shutil.ignore_patterns("*.safetensors"))


def write_berts():
    size = wordpiece_files(MODELS / "bert")
    labels = dict(enumerate(["bad", "middling", "good"]))
    config = hf.BertConfig(vocab_size=size, max_position_embeddings=LIMIT, id2label=labels, **SHAPE)
    model = randomized(hf.BertForSequenceClassification(config))
    model.save_pretrained(MODELS / "bert")
    model.save_pretrained(copy_without_weights("bert", "bert-sharded"), max_shard_size="8KB")
    model.bert.save_pretrained(copy_without_weights("bert", "bert-bare"))
    torch.save(model.state_dict(), copy_without_weights("bert", "bert-zip") / "pytorch_model.bin")

    # As old checkpoints are: gamma and beta, an integer buffer, transposed views and views into shared storage.
    old = OrderedDict({"bert.embeddings.position_ids": torch.arange(LIMIT)[None]})
    for name, tensor in model.state_dict().items():
        name = name.replace("LayerNorm.weight", "LayerNorm.gamma").replace("LayerNorm.bias", "LayerNorm.beta")
        old[name] = tensor.t().contiguous().t() if tensor.dim() == 2 else torch.cat([tensor, tensor])[len(tensor) :]
    path = copy_without_weights("bert", "bert-legacy") / "pytorch_model.bin"
    torch.save(old, path, _use_new_zipfile_serialization=False)

    model.to(torch.float16).save_pretrained(copy_without_weights("bert", "bert-f16"))
    model.to(torch.bfloat16).save_pretrained(copy_without_weights("bert", "bert-bf16"))


def write_others():
    size = wordpiece_files(MODELS / "distilbert", lower_case=False)
    config = hf.DistilBertConfig(
        vocab_size=size,
        max_position_embeddings=LIMIT,
        dim=12,
        n_layers=2,
        n_heads=3,
        hidden_dim=20,
        activation="gelu_new",
    )
    model = randomized(hf.DistilBertForSequenceClassification(config))
    model.save_pretrained(MODELS / "distilbert")

    config = hf.RobertaConfig(
        vocab_size=bpe_files(MODELS / "roberta"),
        max_position_embeddings=LIMIT + 2,
        type_vocab_size=1,
        layer_norm_eps=1e-5,
        problem_type="multi_label_classification",
        id2label=dict(enumerate(["funny", "sad", "<b>long</b>", "loud"])),
        **SHAPE,
    )
    randomized(hf.RobertaForSequenceClassification(config)).save_pretrained(MODELS / "roberta")

    for name in ["distilbert", "roberta"]:
        folder = MODELS / f"{name}-json"
        shutil.copytree(MODELS / name, folder, ignore=shutil.ignore_patterns("vocab.*", "merges.txt", "tokenizer*"))
        hf.AutoTokenizer.from_pretrained(MODELS / name).backend_tokenizer.save(
            str(folder / "tokenizer.json"), pretty=False
        )
    shutil.copy(MODELS / "distilbert" / "tokenizer_config.json", MODELS / "distilbert-json")


def expected_of(folder, limit):
    tokenizer = hf.AutoTokenizer.from_pretrained(folder)
    kind = hf.AutoModel if folder.name.endswith("bare") else hf.AutoModelForSequenceClassification
    model = kind.from_pretrained(folder, attn_implementation="eager", dtype=torch.float32).eval()
    cases = []
    for text in SENTENCES:
        inputs = tokenizer(text, truncation=True, max_length=limit, return_tensors="pt")
        output = model(input_ids=inputs["input_ids"], output_attentions=True)
        case = {"text": text, "ids": inputs["input_ids"][0].tolist()}
        # Every seventh weight keeps the file small, and still visits every row, column and head.
        weights = torch.cat(output.attentions).flatten()[::7][:400]
        case["attention"] = [round(weight, 7) for weight in weights.tolist()]
        if hasattr(output, "logits"):
            multi_label = model.config.problem_type == "multi_label_classification"
            case["probabilities"] = (output.logits.sigmoid() if multi_label else output.logits.softmax(-1))[0].tolist()
        cases.append(case)
    return cases


def expected_tokens(folder):
    tokenizer = hf.AutoTokenizer.from_pretrained(folder)
    encodings = [(text, tokenizer(text, return_offsets_mapping=True)) for text in awkward_texts(200)]
    return [
        {"ids": code["input_ids"], "offsets": byte_offsets(text, code["offset_mapping"])} for text, code in encodings
    ]


def expected_of_bilstm():
    """The built-in BiLSTM as plain torch.nn modules, on texts whose words are split by spaces."""
    folder = ROOT / "resources" / "models" / "builtin-bilstm"
    alphabet = json.loads((folder / "config.json").read_text())["alphabet"]
    network = torch.nn.ModuleDict(
        {
            "characters": torch.nn.Embedding(len(alphabet) + 1, 32),
            "word_lstm": torch.nn.LSTM(32, 32, bidirectional=True),
            "sentence_lstm": torch.nn.LSTM(64, 64, bidirectional=True),
            "classifier": torch.nn.Linear(128, 2),
        }
    )
    network.load_state_dict(load_file(folder / "model.safetensors"))
    cases = []
    for text in ["this movie was fine", "it is n't a good film , is it ?", "a", "dull dull 東京 plot"]:
        ids = [torch.tensor([alphabet.find(letter) + 1 for letter in word]) for word in text.split()]
        words = torch.stack([network["word_lstm"](network["characters"](word))[1][0].flatten() for word in ids])
        logits = network["classifier"](network["sentence_lstm"](words)[1][0].flatten())
        cases.append({"text": text, "probabilities": logits.softmax(-1).tolist()})
    return cases


def main():
    torch.manual_seed(0)
    torch.set_grad_enabled(False)
    shutil.rmtree(MODELS, ignore_errors=True)
    write_berts()
    write_others()
    # The folders that only store the same weights another way share the first one's results.
    names = ["bert", "bert-bare", "bert-f16", "bert-bf16", "distilbert", "roberta"]
    expected = {name: expected_of(MODELS / name, LIMIT) for name in names}
    expected["builtin-encoder"] = expected_of(ROOT / "resources" / "models" / "builtin-encoder", 128)
    expected["builtin-bilstm"] = expected_of_bilstm()
    write_json(FIXTURES / "model_outputs.json", expected)
    tokens = {name: expected_tokens(MODELS / name) for name in ["bert", "distilbert", "roberta"]}
    write_json(FIXTURES / "tokens.json", {"texts": awkward_texts(200), **tokens})


if __name__ == "__main__":
    main()
