"""Copies a transformers tokenizer into a GGUF file."""

import json
import re
from pathlib import Path
from typing import Any

import gguf

from worksheets.errors import EdumathError

_WORDS = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|DIGITS"
    r"| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
)
# llama.cpp knows ways of splitting text by name. A wrong name raises no error, only worse tokens.
_PRE_TOKENIZERS = {
    ("Digits", "ByteLevel"): "smollm",
    ("ByteLevel",): "gpt-2",
    (_WORDS.replace("DIGITS", r"\p{N}"), "ByteLevel"): "qwen2",
    (_WORDS.replace("DIGITS", r"\p{N}{1,3}"), "ByteLevel"): "llama-bpe",
}
_GEMMA_NORMALIZER = {"type": "Replace", "pattern": {"String": " "}, "content": "▁"}


def unsupported(what: str) -> EdumathError:
    return EdumathError(f"This model cannot be converted to GGUF here: {what}.")


def add_vocabulary(writer: gguf.GGUFWriter, folder: Path, size: int) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    splitter = tokenizer.get("pre_tokenizer") or {"type": None}
    steps = tuple(
        step.get("pattern", {}).get("Regex", step["type"])
        for step in splitter.get("pretokenizers", [splitter])
    )
    like_gemma = tokenizer["model"].get("byte_fallback") and tokenizer["normalizer"] == _GEMMA_NORMALIZER
    if tokenizer["model"]["type"] != "BPE" or not (like_gemma or steps in _PRE_TOKENIZERS):
        raise unsupported("its tokenizer is not of SmolLM's, GPT-2's, Llama 3's, Qwen's or Gemma's kind")
    texts, kinds = _tokens(tokenizer, size, like_gemma)
    writer.add_tokenizer_model("llama" if like_gemma else "gpt2")
    writer.add_tokenizer_pre("default" if like_gemma else _PRE_TOKENIZERS[steps])
    writer.add_token_list(texts)
    writer.add_token_types(kinds)
    if like_gemma:
        # SentencePiece joins the pieces with the highest score first, and numbers them in that order.
        writer.add_token_scores([-float(index) for index in range(size)])
        writer.add_add_space_prefix(False)
    gguf.SpecialVocab(folder, load_merges=not like_gemma).add_to_gguf(writer, quiet=True)


def _tokens(tokenizer: dict[str, Any], size: int, like_gemma: bool) -> tuple[list[str], list[gguf.TokenType]]:
    tokens = {}
    for text, index in tokenizer["model"]["vocab"].items():
        is_byte = like_gemma and re.fullmatch("<0x[0-9A-F]{2}>", text)
        tokens[index] = text, gguf.TokenType.BYTE if is_byte else gguf.TokenType.NORMAL
    for added in tokenizer["added_tokens"]:
        # llama.cpp looks for added tokens in the text as it was typed.
        text = added["content"].replace("▁", " ") if like_gemma else added["content"]
        tokens[added["id"]] = (
            text,
            gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED,
        )
    listed = [tokens.get(index, (f"[PAD{index}]", gguf.TokenType.UNUSED)) for index in range(size)]
    return [text for text, _ in listed], [kind for _, kind in listed]
