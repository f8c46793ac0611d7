# The paper's models and settings. It needs four 80 GB cards, and we have not run it at full size.
extends: null
seed: 1
stages: [data, sft, kto, classifier, export, evaluate]
model: google/gemma-3-12b-it
billion_parameters: 12.2
device: cuda
lora: null
four_bit: false
launch: fsdp
standards: []

# These four make labels of your own. `stages` leaves them out, since the authors published theirs.
label:
  # Our choice: the two models of the paper's next stage.
  model: meta-llama/Llama-3.3-70B-Instruct
  second_model: google/gemma-3-27b-it
  billions: &sizes {meta-llama/Llama-3.3-70B-Instruct: 70.6, google/gemma-3-27b-it: 27.4}
  parallel: 8
  grades: [3, 4, 5]
  most_rows: null
  most_tokens: 400

synthesize:
  model: meta-llama/Llama-3.3-70B-Instruct
  billions: *sizes
  parallel: 8
  per_combination: 80
  most_tries: 160
  temperature: 1.0
  most_tokens: 600
  batch: 50

aggregate:
  least_raters: 2

judge:
  model: google/gemma-3-27b-it
  billions: *sizes
  parallel: 8
  working_tokens: 400
  most_rows: null
  least_kappa: null

data:
  authors: true
  hugging_face:
    stem.csv: bryanchrist/STEM
    annotations.csv: bryanchrist/EDUMATH_annotations
  validation: 0.1
  test: 0.1
  # The three combinations that have no generated problems.
  classifier_asdiv: [3.CE.1e, 3.CE.2e, 4.CE.2j+4.CE.2k]

sft:
  epochs: 5
  learning_rate: 1.0e-6
  batch: 1
  accumulate: 1
  warmup: 0.1
  problems_per_conversation: 1
  most_tokens: 2048
  most_characters: null
  most_rows: null
  most_validation_rows: null
  save_every: 250
  validate_every: 250
  activation_checkpointing: true

kto:
  epochs: 5
  learning_rate: 5.0e-6
  # On four cards, this makes the paper's batch of 8.
  batch: 2
  accumulate: 1
  warmup: 0.1
  beta: 0.1
  balanced: false
  most_tokens: 2048
  most_characters: null
  most_rows: null
  most_validation_rows: null
  save_every: 200
  validate_every: 200
  activation_checkpointing: true

classifier:
  # full fine-tunes the whole encoder, as the paper did. head fits the light head that we ship.
  method: full
  # Any of the settings in classifier.yaml.
  head: {}
  full:
    model: answerdotai/ModernBERT-large
    billion_parameters: 0.4
    epochs: 10
    learning_rate: 1.0e-5
    batch: 8
    accumulate: 1
    warmup: 0.1
    most_tokens: 1024
    most_characters: null
    most_rows: null
    most_validation_rows: null
    save_every: 200
    validate_every: 200
    activation_checkpointing: false

export:
  name: edumath-paper
  quantization: Q4_K_M
  add_to_app: true

evaluate:
  samples: 1000
  most_tries: 5000
  temperature: 1.0
  most_tokens: 600
  reviewers: 10
  perplexity_model: openai-community/gpt2
  bertscore_model: FacebookAI/roberta-base
  bertscore_layer: 10
  bertscore_questions: 250

study:
  standards: [3.CE.1e, 3.CE.2e]
  pupils: 94
  pairs: 2
  paper: letter
  writer: planned
  model: null
  filter: false
