# Hints, reviews, the analysis board, lessons and puzzles. The lessons' own words are in content/lessons.json.

study-score = { $mine }–{ $theirs }
outlook-win = { $who ->
    [you] With best play you win { $score }.
   *[other] With best play { $name } wins { $score }.
}
outlook-draw = With best play it’s a draw, { $score }.
too-early = Too early to tell.
mark-best = a best line
mark-worse = a worse line
mark-safe = safe
stop = Stop
think-on = Keep thinking
step-back = Back
step-forward = Forward

## The structure switch

count-long = Long chains { $count }
count-loops = Loops { $count }
count-junctions = Junctions { $count }
count-safe = Safe lines { $count }
parity = { $who ->
    [you] As a rule, an even number of long chains suits you; an odd one, { $odd }.
   *[other] As a rule, an even number of long chains suits { $name }; an odd one, { $odd }.
}
can-decline = { $who ->
    [you] You can take everything on offer, or leave the last boxes.
   *[other] { $name } can take everything on offer, or leave the last boxes.
}

## Hints. A reason is read by whoever is to move, and must say no more than the Reason of that name in crates/coach.

hint-line = Draw { $line }.
early-box = There is a box that you can take.
early-safe = A safe line, one that is no box’s third side, gives nothing away yet.
early-give = Every line gives something away.
reason-free_box = { $count ->
    [1] Take the box: it’s free.
   *[other] Take the boxes: all { $count } are free.
}
reason-take_all = Take everything. Leaving the last ones gains nothing here.
reason-take_then_leave = Take this one, but leave the last { $count }.
reason-leave_two = Leave these two! Whoever takes them has to draw next.
reason-leave_four = Leave these four! Whoever takes them has to draw next.
reason-safe_line = It gives nothing away. Here any safe line will do.
reason-chain_count = { $count ->
    [1] Best play then makes 1 long chain, and the other side opens first. After { $rival } the count is even.
   *[other] Best play then makes { $count } long chains, and the other side opens first. After { $rival } the count is { $parity ->
        [even] odd
       *[odd] even
    }.
}
reason-last_safe_line = In best play the other side is then first to give boxes away. Not so after { $rival }.
reason-sacrifice = { $count ->
    [1] Give 1 box now for control: in best play the other side opens the first long chain or loop.
   *[other] Give { $count } boxes now for control: in best play the other side opens the first long chain or loop.
}
reason-open_middle = Open the pair in the middle, so that it can’t be handed back.
reason-give_least = { $count ->
    [1] No line is safe. This gives the fewest: 1 box.
   *[other] No line is safe. This gives the fewest: { $count } boxes.
}
reason-open_loop = Open the loop, not a chain: keeping control in a loop costs four boxes.
reason-grow_chains = In best play this gets control, and the long chains and loops pay more than after { $rival }.
reason-shrink_chains = In best play the other side gets control, but gains less from it than after { $rival }.

## Estimates. Each of these follows the label.

estimate = This is an estimate, not proven.
estimate-line = { $line } looks good.
estimate-win = { $who ->
    [you] You seem to be winning.
   *[other] { $name } seems to be winning.
}
estimate-draw = It looks like a draw.
estimate-slip = The win may have slipped here. { $line } looks better.
mark-guess = looks good, by an estimate

## The review

review-graph = Lines drawn
review-position = Line { $number } of { $all }
review-progress = Checked { $count } of { $all }
review-looking = Looking for the turning point…
review-pending = Not checked yet.
review-start = The start of the game.
review-turning-point = Turning point!
review-go-to-turning-point = Turning point
review-no-turning-point = No line changed the result.
review-from-the-start = The result was the same from the first line on.
review-decided-early = It was decided earlier.
review-held = { $count ->
    [1] The last line did not change the result. Before that it’s too early to tell.
   *[other] None of the last { $count } lines changed the result. Before that it’s too early to tell.
}
review-better = { $line } makes it { $score }.
review-show = Show best play
review-back = Close the example
review-best-play = Best play from { $line }.
review-retry = Try again from here
review-analyse = Analyse
say-place = { $place }.
say-best-play = { $lines }.
verdict-unknown = { $name } drew { $line }.
verdict-best = { $name } drew { $line }, a best line.
verdict-lost-boxes = { $name } drew { $line }: { $count ->
    [1] 1 box
   *[other] { $count } boxes
} lost, but the same result.
verdict-lost-win = { $name } drew { $line } and let the win go.
verdict-lost-draw = { $name } drew { $line } and let the draw go.

## The analysis board

analysis-numbers = A number is how many more boxes { $name } gets than the other side from here on. The best are highlighted.
analysis-progress = { $count } of { $all } lines are proven.
say-lines-drawn = Lines drawn: { $count }.
say-best-lines = Best: { $lines }.
value-wins = value { $value }, wins
value-draws = value { $value }, draws
value-loses = value { $value }, loses
set-up = Set up
set-up-how = Tap to add a line, or to rub one out.
set-up-clear = Clear
set-up-swap = Swap colours

## Lessons and puzzles

lessons-about = Short lessons, played on the board. Start anywhere.
lesson-step = Step { $number } of { $all }
lesson-done = Lesson done!
lesson-next = Next lesson
no-such-lesson = There is no lesson by that name.
done = done
next = Next
try-again = Try again
start-over = Start over
wrong-loses = { $line } loses.
wrong-draws = { $line } only draws.
wrong-boxes = { $count ->
    [1] { $line } costs you 1 box.
   *[other] { $line } costs you { $count } boxes.
}
wrong-cost = Watch: with best play it ends { $score }. You can make it { $best }.

puzzle-ask = Your turn, and you can win. Find the line!
puzzle-finish = Right so far. Now finish the win.
puzzle-solved = Solved!
puzzle-theme = The idea: { $theme }.
puzzle-next = Next puzzle
puzzle-number = Puzzle { $number }
puzzle-today = Puzzle of the day
puzzle-own = From your game
no-such-puzzle = That puzzle is not here. One made from your own game stays only as long as that game is kept.
puzzles-own = From your games
puzzles-own-none = When you lose a game that you could have won, it turns up here.
puzzles-own-one = A win that got away
puzzles-board = Board
puzzles-theme = Idea
puzzles-solved = { $count } of { $all } solved
puzzles-none = None of these on this board.
grade-1 = ★ Warm-up
grade-2 = ★★ Tricky
grade-3 = ★★★ Fiendish
idea-any = Any
idea-take_box = Take the box
idea-safe_line = Find the safe line
idea-give_least = Give the least
idea-take_all = Take everything
idea-leave_two = Leave two
idea-leave_four = Leave four
idea-open_middle = Open the middle
idea-open_loop = Open the loop
idea-chain_count = Count the long chains
idea-sacrifice = Sacrifice

## Past games

history-limit = The last { $count } finished games are kept, in this browser only. Choose one to review it.
history-none = No finished games yet.
