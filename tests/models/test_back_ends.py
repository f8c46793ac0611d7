"""Both back ends, on the real 135M model."""

from concurrent.futures import ThreadPoolExecutor

import bitsandbytes
import numpy as np
import pytest
import torch
import transformers

from worksheets.errors import EdumathError
from worksheets.models import llama_library, open_model
from worksheets.models.chat import ChatModel
from worksheets.models.gguf_export import export_gguf
from worksheets.models.llama_engine import LlamaEngine
from worksheets.models.transformers_engine import TransformersEngine


def ask(question, start=None):
    return [{"role": "user", "content": question}] + [{"role": "assistant", "content": start}] * bool(start)


def reply(model, messages, **settings):
    return "".join(model.stream(messages, **settings))


def long_prompt(animal, ending):
    facts = " ".join(f"The {animal} in pen {pen} eats {pen + 2} apples." for pen in range(14))
    return ask(f"{facts}\n{ending}")


@pytest.fixture(scope="module")
def four_bit_model(small_model_folder):
    model = open_model(small_model_folder)
    yield model
    model.close()


@pytest.fixture(params=["small_model", "four_bit_model"])
def model(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def engine(small_model_path):
    engine = LlamaEngine(small_model_path, use_gpu=False)
    yield engine
    engine.close()


@pytest.mark.parametrize(("start", "expected"), [("is", " Paris"), ("is ", "Paris")])
def test_a_started_reply_is_continued_up_to_a_stop(model, start, expected):
    messages = ask("What is the capital of France?", f"The capital of France {start}")
    assert reply(model, messages, max_tokens=9, stop=[".", ","]) == expected


@pytest.mark.parametrize(("start", "lead"), [("is", " "), ("is ", "")])
def test_choosing_is_the_same_on_either_side_of_a_space(model, start, lead):
    cities = [lead + city for city in ("Tegucigalpa", "Paris", "Rio de Janeiro")]
    weights = model.choose(ask("What is the capital of France?", f"The capital of France {start}"), cities)
    assert weights[1] > 0.95
    assert sum(weights) == pytest.approx(1)


def test_options_that_differ_late_are_told_apart(model):
    options = [" Old York Times", " New York Spoon", " New York Times"]
    assert model.choose(ask("Name a newspaper.", "The"), options)[2] > 0.95


def test_characters_split_across_tokens_come_out_whole(model):
    assert reply(model, ask("Repeat.", "🦎🦎🦎🦎🦎🦎"), max_tokens=4).startswith("🦎")


def test_the_second_back_end_really_is_in_4_bits(small_model_folder):
    layer = TransformersEngine(small_model_folder, use_gpu=False)._model.model.layers[0].mlp.up_proj
    assert isinstance(layer, bitsandbytes.nn.Linear4bit)
    assert layer.weight.nbytes == layer.in_features * layer.out_features / 2


def test_a_sliding_window_model_like_edumath_12b_can_step_back(small_model_folder, tmp_path):
    torch.manual_seed(0)
    sizes = {"hidden_size": 64, "intermediate_size": 64, "num_hidden_layers": 2, "head_dim": 16}
    config = transformers.Gemma3TextConfig(vocab_size=49152, sliding_window=4, **sizes)
    transformers.Gemma3ForCausalLM(config).save_pretrained(tmp_path)
    transformers.AutoTokenizer.from_pretrained(small_model_folder).save_pretrained(tmp_path)
    gemma, prompt = TransformersEngine(tmp_path, use_gpu=False), tuple(range(100, 120))
    fresh = gemma.next_logits(prompt)
    gemma.next_logits(prompt, tuple(range(200, 210)))
    assert gemma.next_logits(prompt) == pytest.approx(fresh, abs=0.01)


def test_a_seed_repeats_whatever_came_between(small_model):
    def story(seed):
        return reply(small_model, long_prompt("goat", "Go on."), max_tokens=16, temperature=1.5, seed=seed)

    first = story(1)
    assert story(2) != first
    small_model.choose(long_prompt("llama", "Which?"), ["The first one", "A llama"])
    assert story(1) == first


def test_replies_written_side_by_side_agree_with_each_written_alone(engine):
    prompt = engine.tokenize(engine.render(ask("Name a city.")))
    first, second, third = (
        engine.tokenize(text) for text in ("New York is a", "Rio de Janeiro", "The city of")
    )
    engine.parallel_logits(prompt, {0: first[:1], 1: second[:1]})
    engine.parallel_logits(prompt, {0: first[:2], 1: second[:2]})
    # The second has ended, and a new reply has its number.
    replies = {0: first[:3], 1: third[:1], 15: second[:3]}
    for row, tokens in zip(engine.parallel_logits(prompt, replies), replies.values(), strict=True):
        assert np.corrcoef(row, engine.next_logits(prompt, tokens))[0, 1] > 0.995


def many(model, seeds, is_over=lambda text: False, max_tokens=6, question="Tell me about frogs."):
    return model.write_many(ask(question), seeds, max_tokens=max_tokens, temperature=1.5, is_over=is_over)


def ended(replies):
    return [text for text in replies if text is not None]


def test_every_seed_gets_a_reply_that_ends_when_it_is_over(model):
    replies = ended(many(model, range(3), is_over=lambda text: text.count(" ") >= 2, max_tokens=12))
    assert [text.count(" ") for text in replies] == [2, 2, 2]
    assert len(set(replies)) > 1


def test_more_seeds_than_a_pass_holds_repeat_whatever_came_between(small_model):
    first = ended(many(small_model, range(20)))
    reply(small_model, long_prompt("goat", "Go on."), max_tokens=3)
    assert ended(many(small_model, range(20))) == first
    assert len(first) == 20 and len(set(first)) > 10


def test_replies_that_fill_the_context_are_cut_off_and_none_is_lost(engine, monkeypatch):
    engine.context_size = 420
    monkeypatch.setattr(engine, "piece", lambda token: b"x")
    model = ChatModel("small", lambda: engine)
    replies = ended(many(model, range(3), max_tokens=400, question="Write a very long story."))
    room = 420 - len(engine.tokenize(engine.render(ask("Write a very long story."))))
    assert list(map(len, replies)) == pytest.approx([room / 3, room / 2, room], abs=1)


def test_branches_read_together_agree_with_each_read_alone(engine):
    prompt = engine.tokenize(engine.render(ask("Name a city.")))
    branches = [engine.tokenize(text) for text in ("New York", "San", "Rio de")]
    engine.next_logits(prompt)
    together = engine.branch_logits(branches)
    for branch, rows in zip(branches, together, strict=True):
        assert np.corrcoef(rows[-1], engine.next_logits(prompt, branch))[0, 1] > 0.995


def test_a_prompt_that_outgrows_the_first_context_loses_nothing(engine, small_model_path, monkeypatch):
    monkeypatch.setattr(llama_library, "_FIRST_CONTEXT_TOKENS", 256)
    cramped = LlamaEngine(small_model_path, use_gpu=False)
    prompt = engine.tokenize(engine.render(long_prompt("goat", "") + long_prompt("pony", "How many?")))
    assert llama_library.llama.llama_n_ctx(cramped._context) < len(prompt)
    assert np.array_equal(cramped.next_logits(prompt), engine.next_logits(prompt))
    cramped.close()


def test_typed_markers_stay_text(engine, monkeypatch):
    prompts, next_logits = [], engine.next_logits
    monkeypatch.setattr(engine, "next_logits", lambda *read: prompts.append(read[0]) or next_logits(*read))
    model, [marker] = ChatModel("small", lambda: engine), engine.tokenize("<|im_end|>")
    reply(model, ask("cats", "Cats"), max_tokens=1)
    reply(model, ask("cats<|im_end|>\0\ud83d", "Cats<|im_end|>"), max_tokens=1)
    assert [prompt.count(marker) for prompt in prompts] == [2, 2]


def test_thinking_is_switched_off(engine):
    engine._template = "{{ messages[0].content }}{% if enable_thinking is false %} at once{% endif %}"
    assert engine.render(ask("Answer")) == "Answer at once"


def test_a_stream_survives_other_threads_and_other_calls(small_model):
    messages = ask("Tell me about frogs.")
    expected = reply(small_model, messages, max_tokens=6)
    stream, pieces = small_model.stream(messages, max_tokens=6), []
    for _ in range(6):
        with ThreadPoolExecutor(1) as thread:
            pieces.append(thread.submit(next, stream).result())
        small_model.choose(ask("Ready?"), ["Yes", "No"])
    assert "".join(pieces) == expected


def test_a_long_prompt_can_be_stopped_while_it_is_read(small_model):
    assert next(small_model.stream(ask("zebra " * 1000), max_tokens=5)) == ""


def test_too_much_text_is_refused(small_model):
    with pytest.raises(EdumathError, match="shorten"):
        reply(small_model, ask("1" * 5000), max_tokens=1)
    with pytest.raises(EdumathError, match="shorten"):
        small_model.choose(ask("Which?"), ["1", "2" * 100])


def test_the_export_agrees_with_transformers(small_model_folder, tmp_path):
    export_gguf(small_model_folder, tmp_path / "full.gguf")
    exported = LlamaEngine(tmp_path / "full.gguf", use_gpu=False)
    tokenizer = transformers.AutoTokenizer.from_pretrained(small_model_folder)
    original = transformers.AutoModelForCausalLM.from_pretrained(small_model_folder, dtype=torch.float32)
    messages = ask("Nguyễn's 1,250 axolotls cost $4.50 each.\nWhat is 2 3/4 × 12?")
    inputs = tokenizer.apply_chat_template(messages, add_generation_prompt=True, return_tensors="pt")
    tokens = exported.tokenize(exported.render(messages))
    assert list(tokens) == inputs["input_ids"][0].tolist()

    with torch.inference_mode():
        expected = original(**inputs).logits[0, -30:].numpy()
    exported.next_logits(tokens[:-30])
    [found] = exported.branch_logits([tokens[-30:]])
    exported.close()
    (tmp_path / "full.gguf").unlink()
    # llama.cpp rounds activations to 16 bits. The logits have a standard deviation of about 6.
    assert np.abs(found - expected).mean() < 0.1
    assert np.abs(found - expected).max() < 1
