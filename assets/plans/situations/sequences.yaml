# Patterns in lists, tables and pictures. The recipe's `strategy` lists the operations that a rule may have.
rule-of-list:
  <<: &pattern {scenes: [tally], occasions: 4, repeats: true, spare: false, bar_model: none, within: {terms: each}}
  level: 1
  numbers: &four
    op: draw word_of_recipe()
    s: draw pattern_number(op, 'each')
    terms: draw pattern_terms(op, s, 4)
  tell: |
    This list shows how many {things} {who} <do.ed> {each}: {terms}. The numbers make a pattern. What is the rule?
    {Prep} the first four {groups}, {who} <do.ed {terms:things}>, in that order. What rule describes how this pattern changes from one {group} to the next?
  steps: &name_rule |
    x = name_rule(terms)
  answer: "{x}"
  accept: &same_rule Other words for the same rule are also right.

rule-of-days:
  <<: *pattern
  scenes: [stock]
  occasions: 0
  level: 2
  numbers: {<<: *four, labels: "draw graph_labels(terms, 'weekdays')"}
  figure: table_of(labels, terms)
  tell: |
    The table shows how many {things} {who} had at the end of each day. The numbers make a pattern. What is the rule?
    This table keeps track of how many {things} {who} has. The amount changes in the same way every day. What rule describes this pattern?
  steps: *name_rule
  answer: "{x}"
  accept: *same_rule

rule-of-picture:
  <<: &pictured {<<: *pattern, ones: true, figure: "graph_of('pictograph', labels, terms, 1)"}
  level: 1
  numbers: &rows {<<: *four, labels: "draw graph_labels(terms, 'occasions')"}
  tell: |
    The picture shows how many {things} {who} <do.ed> {each}. The rows make a pattern. What is the rule?
    The circles stand for the {things} that {who} <do.ed> {each}. What rule describes how the pattern changes from one row to the next?
  steps: |
    Count the circles in each row: {terms}.
    x = name_rule(terms)
  answer: "{x}"
  accept: *same_rule

next-of-picture:
  <<: *pictured
  level: 1
  occasions: 5
  numbers: &next_row {<<: *four, terms: "draw pattern_terms(op, s, 5)", shown: "draw first_terms(terms, 4)", labels: "draw graph_labels(shown, 'occasions')"}
  figure: graph_of('pictograph', labels, shown, 1)
  tell: |
    The picture shows how many {things} {who} <do.ed> {each}. The rows make a pattern. How many circles will be in the next row?
    The circles stand for the {things} that {who} <do.ed> {each}. If the pattern continues, how many circles belong in the next row?
  steps: |
    Count the circles in each row: {shown}.
    x = next_terms(shown, 1)
    y = with_noun(x, 'circle')
  answer: "{y}"

picture-in-numbers:
  <<: *pictured
  level: 1
  numbers: *rows
  tell: |
    The picture shows how many {things} {who} <do.ed> {each}. Write the same pattern with numbers.
    The circles stand for the {things} that {who} <do.ed> {each}. Show the same pattern with numbers, starting at the top row.
  steps: |
    x = count_pictured_terms(terms)
  answer: "{x}"

next-of-list:
  <<: *pattern
  level: 1
  occasions: 5
  numbers: *next_row
  tell: |
    This list shows how many {things} {who} <do.ed> {each}: {shown}. The pattern goes on. How many {things} will {he} <do> {prep} the next {group}?
    {Prep} the first four {groups}, {who} <do.ed {shown:things}>, in that order. If the pattern continues, how many {things} will {he} <do> {prep} the next {group}?
  steps: |
    x = next_terms(shown, 1)
  answer: "{x:things}"

next-two-of-list:
  <<: *pattern
  level: 2
  occasions: 6
  numbers: {<<: *four, terms: "draw pattern_terms(op, s, 6)", shown: "draw first_terms(terms, 4)"}
  tell: |
    This list shows how many {things} {who} <do.ed> {each}: {shown}. The pattern goes on. What are the next two numbers?
    {Prep} the first four {groups}, {who} <do.ed {shown:things}>, in that order. If the pattern continues, what will the next two amounts be?
  steps: |
    x, y = next_two_terms(shown)
  answer: "{x:units}, then {y:things}"

gap-in-table:
  <<: *pattern
  level: 3
  occasions: 5
  numbers: &gap
    <<: *four
    terms: draw pattern_terms(op, s, 5)
    place: [2, 4]
    shown: draw terms_around(terms, place)
    labels: draw graph_labels(terms, 'occasions')
  figure: &gap_table table_with_gap(labels, shown, place)
  tell: |
    The table shows how many {things} {who} <do.ed> {each}. The numbers make a pattern. What number is missing?
    This table keeps track of how many {things} {who} <do.ed> {each}. The amounts follow a pattern. What is the missing amount?
  steps: &missing_term |
    x = missing_term(shown, place)
  answer: "{x:things}"

gap-in-days:
  <<: *pattern
  scenes: [stock]
  occasions: 0
  level: 2
  numbers: {<<: *gap, labels: "draw graph_labels(terms, 'weekdays')"}
  figure: *gap_table
  tell: |
    The table shows how many {things} {who} had at the end of each day. The numbers make a pattern. What number is missing?
    This table keeps track of how many {things} {who} has. The amount changes in the same way every day. What is the missing amount?
  steps: *missing_term
  answer: "{x:things}"

rule-of-products:
  <<: &in_and_out {scenes: [make, pack], needs: [person], repeats: true, spare: false, bar_model: none, within: {ins: count}, figure: "rule_table('{Groups}', '{Things}', ins, outs)"}
  level: 2
  numbers: &products {k: each, ins: draw table_inputs('count'), outs: "draw table_outputs(ins, 'multiply by', k)"}
  tell: |
    Every {group} gets the same number of {things}. {Who} makes this table. What rule turns the number of {groups} into the number of {things}?
    Every {group} gets the same number of {things}. In {who}'s table, the input is the number of {groups}. The output is the total number of {things}. What rule turns each input into its output?
  steps: &table_rule |
    Look across each row.
    x = name_table_rule(ins, outs)
  answer: "{x}"
  accept: *same_rule

rule-of-quotients:
  <<: *in_and_out
  level: 3
  numbers: *products
  figure: rule_table('{Things}', '{Groups}', outs, ins)
  tell: |
    Every {group} gets the same number of {things}. {Who} makes this table. What rule turns the number of {things} into the number of {groups}?
    Every {group} gets the same number of {things}. In {who}'s table, the input is the total number of {things}. The output is the number of {groups}. What rule turns each input into its output?
  steps: |
    Look across each row.
    x = name_table_rule(outs, ins)
  answer: "{x}"
  accept: *same_rule

missing-product:
  <<: *in_and_out
  level: 2
  numbers: {<<: *products, shown: "draw first_terms(outs, 3)"}
  figure: &shown_table rule_table('{Groups}', '{Things}', ins, shown)
  tell: |
    Every {group} gets the same number of {things}. {Who} makes a table to find how many {things} {he} needs. Every row follows the same rule. What number is missing?
    Every {group} gets the same number of {things}. In {who}'s table, the input is the number of {groups}. The output is the total number of {things}. What is the missing output?
  steps: &missing_output |
    x = missing_output(ins, shown)
  answer: "{x:things}"

missing-quotient:
  <<: *in_and_out
  level: 3
  numbers: {<<: *products, shown: "draw first_terms(ins, 3)"}
  figure: rule_table('{Things}', '{Groups}', outs, shown)
  tell: |
    Every {group} gets the same number of {things}. {Who} makes a table to find how many {groups} {he} will have. Every row follows the same rule. What number is missing?
    Every {group} gets the same number of {things}. In {who}'s table, the input is the total number of {things}. The output is the number of {groups}. What is the missing output?
  steps: |
    x = missing_output(outs, shown)
  answer: "{x:groups}"

missing-sale-price:
  <<: &coupon {scenes: [shop], repeats: true, spare: false, bar_model: none, within: {ins: price1}, figure: "rule_table('Price', 'Price with the coupon', ins, shown)"}
  level: 2
  numbers: &prices
    s: draw pattern_number('subtract', 'price1')
    ins: draw table_inputs('price1')
    outs: draw table_outputs(ins, 'subtract', s)
    shown: draw first_terms(outs, 3)
  tell: |
    {Subject} has a coupon for {a_good1}. The table shows what different {goods1} cost with the coupon. Every row follows the same rule. What price is missing?
    {At}, {who} compares {goods1} and works out each price with a coupon. The same rule works in every row of the table. What is the missing price?
  steps: *missing_output
  answer: "{x}"

list-from-rule:
  <<: *pattern
  level: 1
  numbers: &from_rule {<<: *four, a: draw first_of(terms)}
  tell: |
    {Subject} <do.ed {a:things}> {at1}. After that, the {amount} follows a pattern. The rule is to {op} {s} each time. List the amounts for the first four {groups}.
    {At1}, {who} <do.ed {a:things}>. From one {group} to the next, the rule is to {op} {s}. What are the first four numbers in this pattern?
  steps: &from_start |
    x = terms_from_rule(a, op, s, 4)
  answer: "{x:things}"

days-from-rule:
  <<: *pattern
  scenes: [stock]
  occasions: 0
  level: 2
  numbers: *from_rule
  tell: |
    {Subject} has {a:things} on Monday. The amount changes each day. The rule is to {op} {s}. List the amounts for the first four days, starting with Monday.
    On Monday, {who} has {a:things}. From one day to the next, the rule is to {op} {s}. Starting with Monday, what are the first four numbers in this pattern?
  steps: *from_start
  answer: "{x:things}"

products-from-rule:
  <<: *in_and_out
  level: 2
  numbers: {<<: *products, shown: "draw first_terms(outs, 1)"}
  figure: *shown_table
  tell: |
    {Subject} makes a table to find how many {things} {he} needs for {his} {groups}. The rule is to multiply by {k}. What are the missing numbers, from top to bottom?
    Every {group} gets the same number of {things}. In {who}'s table, the input is the number of {groups}. The rule is to multiply by {k}. What are the missing outputs, in order?
  steps: |
    x = outputs_from_rule(ins, shown, 'multiply by', k)
  answer: "{x:things}"

sale-prices-from-rule:
  <<: *coupon
  level: 3
  numbers: {<<: *prices, shown: "draw first_terms(outs, 1)"}
  tell: |
    {Subject} has a coupon for {a_good1}. The table lists what different {goods1} cost. The rule is to subtract {s} from the price. What are the missing prices in the table, from top to bottom?
    {At}, {who} lists the prices of some {goods1}. {He} has a coupon, so the rule is to subtract {s} from the price. What are the missing prices, in order?
  steps: |
    x = outputs_from_rule(ins, shown, 'subtract', s)
  answer: "{x}"

repeating-part:
  <<: &repeating {scenes: [pick], spare: false, ones: true, repeats: true, bar_model: none}
  level: 1
  numbers: &whole_repeats {row: draw repeating_row('whole')}
  tell: |
    {Subject} has cards that show {whats}. {He} lays them in a pattern: {row}. What is the shortest part that repeats to make the whole row?
    {Subject} writes one {what} on each card. {He} lines up the cards in this pattern: {row}. What is the shortest group of cards that repeats to make the whole row?
  steps: |
    x = repeating_part(row)
  answer: "{x}"

repeating-next:
  <<: *repeating
  level: 2
  numbers: {row: draw repeating_row('anywhere')}
  tell: |
    {Subject} has cards that show {whats}. {He} lays them in a pattern: {row}. What are the next two cards?
    {Subject} writes one {what} on each card. {He} lines up the cards in this pattern: {row}. If the pattern continues, what will the next two cards be?
  steps: |
    x = next_in_row(row, 2)
  answer: "{x}"

repeating-in-letters:
  <<: *repeating
  level: 2
  numbers: *whole_repeats
  tell: |
    {Subject} has cards that show {whats}. {He} lays them in a pattern: {row}. Write the same pattern with letters. Start with A.
    {Subject} writes one {what} on each card. {He} lines up the cards in this pattern: {row}. Starting with A, write the same pattern with letters.
  steps: |
    x = row_in_letters(row)
  answer: "{x}"
  accept: Any letters that repeat in the same way are also right.
