"""Tiny random models, and a small data folder in the form of the authors'."""

import csv
import json

import torch
import transformers
from tokenizers import Regex, Tokenizer, decoders, models, normalizers, pre_tokenizers, trainers

TEXT = "Question: Mia has 1,234 red stickers and she's given 56 more.\nSolution:\n1234 + 56 = 1290"
SHAPE = {
    "hidden_size": 64,
    "intermediate_size": 64,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
    "num_key_value_heads": 1,
    "head_dim": 32,
    "max_position_embeddings": 4096,
    # Large enough for attention to matter.
    "initializer_range": 0.15,
}
_TEMPLATE = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)
_SPECIAL = ["<pad>", "<|im_start|>", "<|im_end|>"]
_WORDS = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|%s"
    r"| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
)


def byte_level_tokenizer(digits=r"\p{N}", text=TEXT):
    """Qwen's kind, or with `\\p{N}{1,3}` Llama 3's."""
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence(
        [
            pre_tokenizers.Split(Regex(_WORDS % digits), "isolated"),
            pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False),
        ]
    )
    tokenizer.decoder = decoders.ByteLevel()
    alphabet = pre_tokenizers.ByteLevel.alphabet()
    return _trained(tokenizer, text, special_tokens=_SPECIAL, initial_alphabet=alphabet)


def gemma_tokenizer():
    tokenizer = Tokenizer(models.BPE(byte_fallback=True))
    tokenizer.normalizer = normalizers.Replace(" ", "▁")
    tokenizer.pre_tokenizer = pre_tokenizers.Split("▁", "merged_with_next")
    pieces = [*_SPECIAL, *(f"<0x{byte:02X}>" for byte in range(256))]
    saved = json.loads(_trained(tokenizer, TEXT, special_tokens=pieces).backend_tokenizer.to_str())
    saved["added_tokens"] = saved["added_tokens"][: len(_SPECIAL)]
    return _wrapped(Tokenizer.from_str(json.dumps(saved)))


def _trained(tokenizer, text, **options):
    tokenizer.train_from_iterator([text], trainers.BpeTrainer(vocab_size=600, show_progress=False, **options))
    return _wrapped(tokenizer)


def _wrapped(tokenizer):
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=tokenizer,
        pad_token="<pad>",
        bos_token="<|im_start|>",
        eos_token="<|im_end|>",
        chat_template=_TEMPLATE,
    )


def sizes_of(tokenizer):
    ids = {f"{name}_token_id": getattr(tokenizer, f"{name}_token_id") for name in ("pad", "bos", "eos")}
    return {"vocab_size": len(tokenizer), **ids}


def llama3():
    tokenizer = byte_level_tokenizer(r"\p{N}{1,3}")
    rope = {"rope_type": "llama3", "rope_theta": 500.0, "factor": 8.0, "original_max_position_embeddings": 64}
    rope |= {"low_freq_factor": 1.0, "high_freq_factor": 4.0}
    return transformers.LlamaConfig(**SHAPE, **sizes_of(tokenizer), rope_parameters=rope), tokenizer


def qwen3():
    tokenizer = byte_level_tokenizer()
    return transformers.Qwen3Config(**SHAPE, **sizes_of(tokenizer)), tokenizer


def gemma3():
    tokenizer = gemma_tokenizer()
    rope = {
        "full_attention": {"rope_type": "linear", "factor": 8.0, "rope_theta": 1e6},
        "sliding_attention": {"rope_type": "default", "rope_theta": 1e4},
    }
    # Every sixth layer sees beyond the window.
    shape = SHAPE | {"num_hidden_layers": 6, "sliding_window": 8, "query_pre_attn_scalar": 32}
    return transformers.Gemma3TextConfig(**shape, **sizes_of(tokenizer), rope_parameters=rope), tokenizer


def gemma3_with_sight():
    text, tokenizer = gemma3()
    sight = {"hidden_size": 8, "intermediate_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1}
    return transformers.Gemma3Config(text_config=text, vision_config=sight), tokenizer


def save_model(folder, config, tokenizer):
    torch.manual_seed(0)
    model = transformers.AutoModelForCausalLM.from_config(config).eval()
    # Fresh norms are all alike, and would hide a mix-up between them.
    for weights in model.parameters():
        if weights.ndim == 1:
            weights.data += 0.3 * torch.randn_like(weights)
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return model


TOPICS = {
    "1. Sums": "3.CE.1:\ne) Add in a story.",
    "1. Products": "4.CE.2:\ng) Multiply:\n    i) by one digit;\nh) Multiply in a story.",
}
SUMS, PRODUCTS = TOPICS


def problem(number, topic, *, right=True):
    if topic == SUMS:
        question = f"Mia has {number} stickers. She gets 15 more. How many stickers does she have now?"
        step, answer = f"{number} + 15", number + 15
    else:
        question = f"Each box holds {number} pears. How many pears are in 6 boxes?"
        step, answer = f"{number} x 6", number * 6
    answer += not right
    solution = f"{step} = {answer}\nThe final answer is {answer}."
    return {"question": question, "solution": solution, "math_topic": topic, "grade": 3 + (topic != SUMS)}


def write_csv(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)


def authors_tables():
    """60 annotated problems, of which teachers failed 15 and the judge 10 more, and 20 + 10 from ASDiv."""
    annotated = [problem(100 + n, PRODUCTS, right=n >= 15) for n in range(60)]
    asdiv = [problem(200 + n, SUMS if n < 20 else PRODUCTS) for n in range(30)]
    votes = {"solvability": 1, "appropriateness": 1, "standards_alignment": 1}

    def coded(rows):
        return [row | {"substandard": TOPICS[row["math_topic"]]} for row in rows]

    return {
        "annotations": [row | votes | {"accuracy": int(n >= 15)} for n, row in enumerate(annotated)],
        "classifier": [
            {
                "text": "4.CE.2\nQuestion: {question}\nSolution:\n{solution}".format(**row),
                "label": int(n < 25),
            }
            for n, row in enumerate(annotated)
        ],
        "asdiv_labelled": coded(asdiv),
        "combinations": coded({"math_topic": topic} for topic in TOPICS),
        "stem": coded(annotated[25:] + asdiv),
    }


def write_authors_folder(folder):
    for name, rows in authors_tables().items():
        write_csv(folder / f"{name}.csv", rows)
    return folder
