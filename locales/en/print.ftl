### The Print screen, and its sheets.

print-what = What to print
print-paper = Dot paper
print-rules = The rules
print-league = League table
print-certificate = Certificate
print-game = A game
print-lesson = Lesson plan
print-fits = Fits A4 and Letter, and needs no colour.
print-only-here = The game is running on this computer, so no phone can open these QR codes.
print-boards = Boards to a page
print-players = Players
print-grade = Grade
print-set = Set
print-honour = For
print-certificates = Certificates for
print-first-three = The first three
print-everyone = Everyone
print-which-game = Game
print-this-game = The one that is open
print-tablets = Class
print-without-tablets = With pencils only
print-with-tablets = With tablets
print-no-game = There is no game here yet. Play one, or open any game or study and choose “Share”, then “Print”.
print-no-puzzles = There are no such puzzles. Choose another idea, grade or set.
print-date = { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }

## Sheets

sheet-name = Name
sheet-boxes = Boxes
sheet-try = Try it with a friend
sheet-try-how = No stamp? Write your initial in each box that you close.
sheet-scan = Scan this to play on a screen.
sheet-puzzles-ask = It is your turn, and you can win. Draw your next line. Scan a code to play it out.
sheet-score =
    Boxes so far
    You: { $mine }
    Opponent: { $theirs }
sheet-answers = Answers
sheet-answers-about = Every line with a ★ wins, if you go on playing well. No other line does.
sheet-league-how = Write your name in a row. The small number says in which round you play each other letter. Write your points there: 2 for a win, 1 for a draw, 0 for a loss.
sheet-standings = Tournament results
sheet-place = Place
sheet-points = Points
sheet-wins = Wins
sheet-draws = Draws
sheet-losses = Losses
sheet-game = A game, line by line
sheet-lines = { $count ->
    [0] The start
    [1] Line { $first }
   *[other] Lines { $first }–{ $last }
}
sheet-variation = Variation: { $count ->
    [0] the start
    [1] line { $first }
   *[other] lines { $first }–{ $last }
}

## Certificates

honour-beating = Beating { $name }
honour-place = { $count ->
    [1] First
    [2] Second
   *[other] Third
} place
honour-taking-part = Taking part
certificate = Certificate
certificate-after-name = { "" }
certificate-beating = has beaten { $name }, the rival on step { $rung } of the staircase, at Dots and Boxes. Well played!
certificate-place = came { $count ->
    [1] first
    [2] second
   *[other] third
} in the Dots and Boxes tournament. Well played!
certificate-taking-part = took part in the Dots and Boxes tournament, and thought hard. Well played!
certificate-signed = Signed

## The plan of a lesson, for a teacher

lesson-plan = A lesson of { $count } minutes
lesson-plan-minutes = { $count } min
lesson-plan-aim = Aim
lesson-plan-aim-text = Pupils learn the rules, find out for themselves that a third side gives a box away, and look one turn ahead before they draw.
lesson-plan-needs = What you need
lesson-plan-needs-paper = For each pupil: a pencil, “How to play” and “Puzzles”. For each table of four: a sheet of “Dot paper”, a “League table” and a “Certificate”. For you: “Answers”. They all follow this page.
lesson-plan-needs-tablets = For each pupil: a tablet, a pencil, “How to play” and “Puzzles”. For you: “Answers”, a projector, and a laptop on the same network with “Start dotbox” running. The sheets follow this page.
lesson-plan-further = For those who finish early
lesson-plan-further-text = Ask: is it ever right to leave a box that you could take? It is. The puzzles of the idea “Leave two” show why.
activity-rules = The rules
activity-rules-how = Hand out “How to play”. Draw three rows of three dots where all can see, and play the class. Let them close a box, and insist on the extra line.
activity-first = A first game
activity-first-paper = Pairs play on the board at the foot of “How to play”. Check that whoever closes a box draws again.
activity-first-tablets = Pupils scan the code on “How to play”, do the lesson of one minute, and play the first rival.
activity-talk = What did you notice?
activity-talk-how = Ask: when did the other player get a box? Lead them to “after I drew its third side”. Call a line that gives nothing away a safe line, and find some together.
activity-puzzles-paper = Hand out “Puzzles”. Each pupil looks for the safe line that wins, and compares with a neighbour. Go through “Answers”.
activity-puzzles-tablets = Hand out “Puzzles”. Pupils draw their answer in pencil first, and then scan its code to try it.
activity-contest = A tournament
activity-contest-paper = Each table plays the three rounds of its “League table” on “Dot paper”, five minutes to a round. Toss for who starts: on this board it helps to go second.
activity-contest-tablets = On the projector choose “Play with friends”, “Online” and “Run a tournament”. Pupils scan its code. Press Start: it pairs them for ten minutes.
activity-end = Looking back
activity-end-paper = Add up the points, and fill in a “Certificate” for each table. Everyone tells a neighbour one tip for a beginner.
activity-end-tablets = Show the podium, and look at one game together with “Review a game”. “Print” there makes the results and the certificates.
