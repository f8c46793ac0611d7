# How the shipped head was trained. A recipe of your own need hold only the settings that differ.
seed: 1
folds: 5
# The ridge penalty. Larger gives smaller weights.
penalty: 2.0
# How far a standard's own weights may stray from the shared ones. 0 gives all standards the same.
own_weights: 1.0
# How large each block of weights may grow: [the shared ones, a standard's own]. [0, 0] leaves a block out.
# ModernBERT's vectors of the question and of the solution:
question: [0.12, 0.09]
solution: [0.48, 0.36]
# The solution's phrases, the exact checks' results, and the other exact facts:
phrases: [0.7, 0.1]
checks: [0.08, 0]
facts: [0.15, 0.3]
# How many good problems are spoiled, in two ways each, to show the head what nonsense is.
spoiled_problems: 300
# How many of the planned writer's problems join them, each as it is and spoiled in two ways.
planned_problems: 320
sense_penalty: 0.001
# A cut-off lets through at least this share of its standard's good problems,
keep_good: 0.8
# and at least this share of all its problems, however few were good,
keep_all: 0.25
# and is never above this.
highest_cutoff: 0.5
