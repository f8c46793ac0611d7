# QLoRA on one NVIDIA card with 8 GB. We have not run it on a card.
extends: paper
model: Qwen/Qwen3-4B-Instruct-2507
billion_parameters: 4.0
lora: {rank: 16, alpha: 32}
four_bit: true
launch: null

label:
  model: qwen3-4b
  second_model: smollm2-1.7b

synthesize:
  model: qwen3-4b
  per_combination: 10
  most_tries: 30

judge:
  model: qwen3-4b
  working_tokens: 300
  least_kappa: 0.2

sft:
  epochs: 2
  learning_rate: 2.0e-4
  accumulate: 8
  most_tokens: 1024
  save_every: 25
  validate_every: 100

kto:
  epochs: 1
  learning_rate: 2.0e-5
  accumulate: 4
  most_tokens: 1024
  save_every: 25
  validate_every: 100

classifier:
  method: head

export:
  name: edumath-laptop

evaluate:
  samples: 152
  most_tries: 760
  reviewers: 4

study:
  pupils: 24
