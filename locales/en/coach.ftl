# Hints, reviews, the analysis board, lessons and puzzles. The lessons' own words are in content/lessons.json.

study-score = { $mine }–{ $theirs }
called-you = you
result-win = a win for { $name }, { $score }
result-draw = a draw, { $score }
outlook-win = { $who ->
    [you] With best play you win { $score }.
   *[other] With best play { $name } wins { $score }.
}
outlook-draw = With best play it’s a draw, { $score }.
too-early = Too early to tell.
mark-best = a best line
mark-trap = the hardest line to answer
mark-winning = a winning line
mark-idea = the line that follows the idea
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

## Hints. A reason- is advice to whoever is to move, and a why- tells of a line that was or could have been drawn. Neither
## may say more than the Reason of that name in crates/coach. $mover and $other are in the form for the middle of a sentence.

hint-line = Draw { $line }.
hint-lost = This position is lost.
hint-trap = This line is the hardest to answer.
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
reason-chain_count = Best play then makes { $count ->
    [1] 1 long chain
    *[other] { $count } long chains
}, and { $other } must open first. After { $rival } the count is { $parity ->
    [even] odd
    *[odd] even
}.
reason-last_safe_line = In best play { $other } must then give boxes away first. After { $rival }, { $mover } must.
reason-sacrifice = It gives up { $count ->
    [1] 1 box
    *[other] { $count } boxes
} for control: in best play { $other } must open the first long chain or loop.
reason-open_middle = Open the pair in the middle, so that it can’t be handed back.
reason-give_least = { $count ->
    [1] No line is safe. This gives the fewest: 1 box.
   *[other] No line is safe. This gives the fewest: { $count } boxes.
}
reason-open_loop = Open the loop, not a chain: to keep control in a loop, { $other } must give up four boxes.
reason-grow_chains = In best play control goes to { $mover }, and the long chains and loops pay more than after { $rival }.
reason-shrink_chains = In best play control goes to { $other }, but the long chains and loops cost less than after { $rival }.
reason-stay_safe = It is safe, and { $rival } gives away { $count ->
    [1] a box
   *[other] { $count } boxes
}.
reason-control = In best play { $other } must then open the first long chain or loop. After { $rival }, { $mover } must.
reason-long_chains = In best play the long chains and loops then turn out better for { $mover } than after { $rival }.
reason-early_boxes = In best play { $mover } would do better than after { $rival }, before any long chain or loop is opened.
why-free_box = { $count ->
    [1] The box was free.
    *[other] All { $count } boxes were free.
}
why-take_all = Leaving the last boxes gains nothing here.
why-take_then_leave = After this box, the last { $count } are best left.
why-leave_two = It leaves two, so { $other } must draw again after taking them.
why-leave_four = It leaves four, so { $other } must draw again after taking them.
why-open_middle = It opens the pair in the middle, so { $other } cannot hand it back.
why-open_loop = It opens the loop: to keep control there, { $other } must give up four boxes.

## Guesses. None of these is shown without the label.

guess = This is a guess, not proven.
guess-line = { $line } looks good.
guess-any = Any of these will do: { $lines }.
guess-almost-sure = It almost surely wins.
guess-fairly-sure = It probably wins.
guess-open = The game could still go either way.
guess-best-try = The game is probably lost, but this is the best try.
guess-win = { $who ->
    [you] You seem to be winning.
   *[other] { $name } seems to be winning.
}
guess-draw = It looks like a draw.
guess-slip = The game may have slipped here: { $line } looks better.
mark-guess = looks good (a guess)

## The review

review-graph = Lines drawn
review-position = Line { $number } of { $all }
review-progress = Checked { $count } of { $all }
review-looking = Looking for the turning point…
review-pending = Not checked yet.
review-start = The start of the game.
review-turning-point = Turning point!
review-likely-turning-point = Probably the turning point.
review-go-to-turning-point = Turning point
review-no-turning-point = No line changed the result.
review-from-the-start = The result was the same from the first line on.
review-decided-early = It was decided earlier.
review-held = { $count ->
    [1] The last line did not change the result. Before that it’s too early to tell.
   *[other] None of the last { $count } lines changed the result. Before that it’s too early to tell.
}
review-better = { $line } leads to { $result }.
review-show = Show best play
review-back = Hide best play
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

## The review's tips. Each is one sentence, which has to read well with the signs alone, as in “✕ misses a box.”

review-reading = Looking at the game…
review-whole = Whole game
tips = Tips
tip-next = Next tip
tip-puzzle = Try a puzzle
tip-take_box = { $line } missed { $count ->
    [1] a box
   *[other] { $count } boxes
}: { $cost ->
    [win] drawing { $better } would have won
   *[boxes] { $better } was there to take
}.
tip-safe_line = { $line } gave away { $count ->
    [1] a box
   *[other] { $count } boxes
}, but { $better } was safe{ $cost ->
    [win] {" "}and would have won
   *[boxes] {""}
}.
tip-give_least = { $line } gave away { $count } boxes, but { $better } gives fewer{ $cost ->
    [win] {" "}and would have won
   *[boxes] {""}
}.
tip-leave_two = { $line } took everything, but leaving two with { $better } would have won.
tip-take_all = { $line } left boxes behind, but taking them with { $better } would have won.
tip-open_middle = { $line } opened the pair at an end, but { $better } in the middle would have won.
tip-leave_four = { $line } took the whole loop, but leaving four with { $better } would have won.
tip-open_loop = { $line } opened a chain, but opening the loop with { $better } would have won.
tip-chain_count = { $line } led to the wrong number of long chains, and { $better } would have won.
tip-sacrifice = Giving boxes away with { $better }, in place of { $line }, would have won.
tip-turning-point = { $better } would have { $aim ->
    [draw] drawn
   *[win] won
}: { $reason ->
    [free_box] it takes what { $line } left behind
    [take_all] it takes what { $line } left behind
    [take_then_leave] it takes what { $line } left behind
    [leave_two] it leaves two, so { $other } must draw again after taking them
    [leave_four] it leaves four, so { $other } must draw again after taking them
    [safe_line] it is safe, and { $line } gave boxes away
    [stay_safe] it is safe, and { $line } gave boxes away
    [give_least] no line gives fewer boxes
    [open_middle] it opens the pair in the middle, so it can’t be handed back
    [open_loop] it opens the loop, and { $line } opened a chain
    [chain_count] { $line } leads to the wrong number of long chains
    [last_safe_line] after { $line }, { $mover } must give boxes away first
    [sacrifice] it gives up { $count }, so that { $other } must open the long ones
    [control] after { $line }, { $mover } must open the first long chain or loop
    [early_boxes] { $line } loses too many boxes before the long chains
   *[long_chains] after { $line }, the long chains and loops turn out worse
}.
tip-haul = After the marked line, { $other } took { $count ->
    [1] this box
   *[other] these { $count } boxes
} from { $mover }.
tip-haul-forced = No safe line was left for { $mover }, and { $other } took { $count ->
    [1] this box
   *[other] these { $count } boxes
}.
praise = Well done: with { $line }, { $name } used the idea “{ $idea }”.

## The analysis board

analysis-numbers = A number is the lead in boxes for { $name } from here on. The best are green.
analysis-chances = A percentage is a guess at the chance that { $name } can force a win after that line{ $draws ->
    [possible] , with a draw as half
   *[none] {""}
}.
analysis-favourites = ☆ is a guess at a good line for { $name }. No chances can be given here.
analysis-mirrors = A mirror image of a line is just as good.
analysis-won = A win for { $name } is proven.
analysis-play = Play from here
analysis-rival = Who do you want to play?
analysis-progress = { $count } of { $all } lines are proven.
say-lines-drawn = Lines drawn: { $count }.
say-best-lines = Best: { $lines }.
value-wins = value { $value }, wins
value-draws = value { $value }, draws
value-loses = value { $value }, loses
set-up = Set up
set-up-how = Tap to add a line, or to rub one out. +1 hands a closed box over.
set-up-clear = Clear
set-up-swap = Swap colours

## Lessons and puzzles

lessons-about = Short lessons, played on the board. Start anywhere.
course-first_steps = First steps
course-control = Control
course-middle_game = The middle game
course-rival = With these ideas you can beat this rival.
lesson-step = Step { $number } of { $all }
lesson-done = Lesson done!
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
wrong-not-the-idea = { $line } is not it. Look again.
drill-ask = You were here in a game. This time: { $idea }.
wrong-no-win = { $line } lets the win go.
wrong-cost = Watch: best play now ends in { $result }. It could have been { $best }.

puzzle-ask = Your turn, and you can win. Find the line!
puzzle-finish = Right so far. Now finish the win.
puzzle-solved = Solved!
puzzle-theme = The idea: { $theme }.
puzzle-next = Next puzzle
puzzle-number = Puzzle { $number }
puzzle-today = Puzzle of the day
puzzle-today-hard = Hard puzzle of the day
puzzle-streak = { $count ->
    [0] Solve one today to start a streak.
    [1] Streak: 1 day.
    *[other] Streak: { $count } days.
}
puzzle-result = Dots and Boxes: { $title }, solved { $how ->
    [clean] at the first try
    *[other] after a few tries
}.
puzzle-returns = It will come back in { $count } days, for another try.
puzzle-own = From your game
no-such-puzzle = That puzzle is not here. One made from your own game stays only as long as that game is kept.
puzzles-own = From your games
puzzles-own-one = A win that got away
puzzles-today = Today
puzzles-for-you = For you
puzzles-own-level = At your level
puzzles-again = One that you missed
puzzles-all = All puzzles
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

## The ladder

console-thinking = The coach is looking at your games…
console-lesson = A tough run! This lesson would help: { $idea }.
console-easier = A tough run! Warm up against { $name } first?
play-rival = Play { $name }
lesson = Lesson
