# About an hour and a half on one processor core. docs/training-results.md has what came of it.
extends: paper
stages: [data, sft, kto, export, evaluate]
model: HuggingFaceTB/SmolLM2-135M-Instruct
billion_parameters: 0.135
device: cpu
lora: {rank: 16, alpha: 32}
launch: null
# So little training would be spread too thin over all 38 combinations.
standards: [3.CE.1e, 3.CE.2e, 3.CE.1e+3.CE.2e, 3.NS.4d, 4.CE.1d, 4.CE.2h, 4.CE.2j]

label:
  model: smollm2-1.7b
  second_model: smollm2-135m
  most_rows: 3
  most_tokens: 80

synthesize:
  model: smollm2-135m
  per_combination: 1
  most_tries: 2
  temperature: 0.8
  most_tokens: 120

judge:
  model: smollm2-135m
  working_tokens: 0
  most_rows: 20
  least_kappa: 0.2

sft:
  epochs: 1
  learning_rate: 1.0e-3
  problems_per_conversation: 4
  most_characters: 750
  most_validation_rows: 24
  save_every: 10
  validate_every: 65
  activation_checkpointing: false

kto:
  epochs: 1
  learning_rate: 5.0e-5
  batch: 4
  most_characters: 750
  balanced: true
  most_rows: 112
  most_validation_rows: 12
  save_every: 5
  validate_every: 100
  activation_checkpointing: false

classifier:
  method: head

export:
  name: edumath-cpu
  quantization: Q8_0

evaluate:
  samples: 63
  most_tries: 420
  # The app's own temperature.
  temperature: 0.8
  most_tokens: 300
  reviewers: 4
  bertscore_questions: 63

study:
  pupils: 24
