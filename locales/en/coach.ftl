# The coach’s buttons and links. Built into the page; everything else of the coach’s is in study.ftl.

hint = Hint
hint-thinking = Thinking…
structure = Chains
review = Review
analysis = Analysis board
lessons = Lessons
puzzles = Puzzles
history = Past games
first-lesson = New here? Learn in a minute
