# Kinds of angle and triangle, and missing angles.
kind-of-pictured-angle:
  scenes: [outline]
  level: 1
  numbers: &pictured
    a: draw angle_of_any_kind(20)
    stance: draw pose(0, 0, 15, 40, 110, 200, 330)
  figure: one_angle(a, stance)
  tell: |
    {Subject} draws this angle as part of the {thing}. Is the angle acute, right, obtuse, or straight?
    The picture shows an angle that {who} uses in the {thing}. Is the angle acute, right, obtuse, or straight?
  steps: &looked |
    x = classify_angle(a, 'pictured')
  answer: "{x} angle"

kind-of-angle-between-lines:
  scenes: [lines]
  level: 2
  numbers: *pictured
  figure: one_angle(a, stance)
  tell: |
    Two of the {things} meet at this angle. Is the angle acute, right, obtuse, or straight?
    The picture shows the angle where two of the {things} meet. Should {who} label it acute, right, obtuse, or straight?
  steps: *looked
  answer: "{x} angle"

kind-of-measured-angle:
  scenes: [lines]
  level: 3
  numbers:
    a: draw angle_of_any_kind(2)
  tell: |
    Two of the {things} meet at an angle of {a}°. Is the angle acute, right, obtuse, or straight?
    With a protractor, {who} finds that two of the {things} make an angle of {a}°. Is that angle acute, right, obtuse, or straight?
  steps: |
    x = classify_angle(a, 'measured')
  answer: "{x} angle"

triangle-by-angles:
  scenes: [outline]
  level: 1
  numbers:
    b: draw largest_angle()
    a: draw second_angle(b, 'scalene')
    c: =180 - a - b
  tell: |
    The {thing} is a triangle. Its angles are {a}°, {b}°, and {c}°. Is the triangle acute, right, or obtuse?
    {Subject} makes the {thing} in the shape of a triangle with angles of {b}°, {c}°, and {a}°. Is it an acute, a right, or an obtuse triangle?
  steps: |
    x = classify_by_angles(a, b, c)
  answer: "{x} triangle"

triangle-by-sides:
  scenes: [flat]
  level: 2
  needs: [any_shape]
  spare: false
  repeats: true
  numbers: {a: length, b: draw side_like(a), c: draw side_like(a)}
  within: {b: length, c: length}
  require: [a + c > b + 1, b + c > a + 1, a + b > c + 1]
  tell: |
    The {thing} is a triangle. Its sides are {a:units}, {b:units}, and {c:units} long. Which name fits it best: equilateral, isosceles, or scalene?
    The {thing} has three straight sides, which measure {b:units}, {c:units}, and {a:units}. Which name fits this triangle best: equilateral, isosceles, or scalene?
  steps: |
    x = classify_by_sides(a, b, c)
  answer: "{x}"

triangle-both-ways:
  scenes: [outline]
  level: 3
  repeats: true
  numbers:
    a: draw largest_angle()
    sides: draw any_of('isosceles', 'isosceles', 'scalene')
    b: draw second_angle(a, sides)
    stance: draw pose(0, 0, 20, 180, 340)
  figure: marked_triangle(a, b, stance)
  tell: |
    The picture shows the shape of the {thing}. Any congruent sides are marked. What kind of triangle is it, by its angles and by its sides?
    On this plan of the {thing}, {who} has labeled the angles and marked any congruent sides. How is the triangle classified by its angles and by its sides?
  steps: |
    x, y = classify_both_ways(a, b)
  answer: "{x} and {y}"

third-angle-pictured:
  scenes: [outline]
  level: 1
  bar_model: none
  numbers: &two {a: [28, 115], b: [28, 85]}
  require: &room [a + b < 153, a + b > 60, a != 90]
  figure: triangle_missing_an_angle(a, b)
  tell: |
    The picture shows the shape of the {thing}. {Who} has measured two angles of the triangle. What is the measure of the third angle?
    {Subject} chooses this triangle as the shape of the {thing}. What is the measure of the angle with the question mark?
  steps: &third |
    The three angles of a triangle add up to 180°.
    c = third_angle(a, b)
  answer: "{c}°"

third-angle-told:
  scenes: [outline]
  level: 2
  bar_model: none
  numbers: *two
  require: *room
  tell: |
    The {thing} is a triangle. One angle is {a}°. Another is {b}°. What is the measure of the third angle?
    {Subject} draws a triangle for the {thing}, starting with angles of {a}° and {b}°. What will the third angle measure?
  steps: *third
  answer: "{c}°"

third-angle-of-a-right-triangle:
  scenes: [outline]
  level: 3
  bar_model: none
  numbers: {b: [24, 66]}
  figure: triangle_missing_an_angle(90, b)
  tell: |
    The {thing} is a right triangle. One of its angles is {b}°. What is the measure of the angle with the question mark?
    {Subject} designs the {thing} as a right triangle with one angle of {b}°. What does its other acute angle measure?
  steps: |
    The three angles of a triangle add up to 180°. The right angle is 90°.
    c = third_angle(90, b)
  answer: "{c}°"

angle-from-two-parts:
  scenes: [lines]
  level: 1
  bar_model: none
  numbers: {a: [22, 85], b: [22, 85]}
  require: [a + b != 90]
  figure: angle_from_parts(a, b)
  tell: |
    Three of the {things} run straight out from one point, as shown. What is the measure of the whole angle between the outer two?
    The diagram shows three of the {things}. {Who} has measured the two small angles. What is the measure of the angle that they make together?
  steps: |
    The whole angle is the two smaller angles put together.
    t = whole_angle(a, b)
  answer: "{t}°"

part-of-an-angle:
  scenes: [lines]
  level: 2
  bar_model: none
  numbers: {t: [65, 168], a: [22, 110]}
  require: [t != 90, a != 90, t - a != 90]
  figure: angle_missing_a_part(t, a)
  tell: |
    The diagram shows where three of the {things} meet. The whole angle is {t}°. What is the measure of the part with the question mark?
    Two of the {things} make an angle of {t}°, and {who} adds another between them, as shown. What is the measure of the missing angle?
  steps: |
    The two parts add up to the whole angle, {t}°.
    x = missing_part_of_angle(t, a)
  answer: "{x}°"

part-of-a-right-angle:
  scenes: [outline]
  level: 2
  bar_model: none
  numbers: {a: [22, 68]}
  figure: angle_missing_a_part(90, a)
  tell: |
    One corner of the {thing} is a right angle. {Who} splits that corner into two smaller angles, as shown. What is the measure of the missing angle?
    {Subject} draws a line from a square corner of the {thing}, as in the diagram. What is the measure of the angle with the question mark?
  steps: |
    The two parts make a right angle, which is 90°.
    x = missing_part_of_angle(90, a)
  answer: "{x}°"

part-of-a-straight-angle:
  scenes: [lines]
  level: 2
  bar_model: none
  numbers: {a: [25, 155]}
  require: [a != 90]
  figure: angle_missing_a_part(180, a)
  tell: |
    One of the {things} branches off from another, as shown. Together, the two angles make a straight angle. What is the measure of the missing angle?
    The diagram shows where two of the {things} meet. {Who} has measured one part of the straight angle. What is the measure of the other part?
  steps: |
    The two parts make a straight angle, which is 180°.
    x = missing_part_of_angle(180, a)
  answer: "{x}°"

third-part-of-a-straight-angle:
  scenes: [outline]
  level: 3
  bar_model: none
  numbers: {a: [25, 85], b: [25, 85]}
  require: [a + b != 90]
  figure: angle_missing_a_part(180, a, b)
  tell: |
    {Subject} draws two lines from one point on a straight edge of the {thing}, as shown. What is the measure of the missing angle?
    Three sections of the {thing} meet at a point on its edge, as shown. Their angles make a straight angle. What is the measure of the angle with the question mark?
  steps: |
    The three parts make a straight angle, which is 180°.
    x = missing_part_of_angle(180, a, b)
  answer: "{x}°"
