# Records, studies, the move list and the lists of games.

## Opening records

open-label = Paste a game or a link
open-text = Open
open-review = Review it
open-with-size = Open at this size
open-file = Choose a file
open-note = This reads text such as “5x5 d5 i6”, PGN, links from this game, and records from trmph, Little Golem, OpenSpiel and the Chinese championship. A file may hold many games. It stays on your device.
open-choose = Choose a game
open-players = { $first } v { $second }
open-winner = { $name } won
open-drawn = drawn
record-too-large = That is over 1 MB, far more than any game needs.
record-no-game = No game was found there. A game looks like “5x5 b1 a2”.
record-several = There is more than one game there. Keep only one.
record-size-needed = The record does not say how large the board is. Choose its size below.
record-size-conflict = The record names two different sizes.
record-game = Game { $count }.
record-row = Row { $count }.
record-refused = In all, { $count } games could not be read.
record-file-too-large = That file is over 16 MB. Split it, and open each part.
record-too-many = That file holds over 50,000 games. Split it, and open each part.
record-picture = That is a picture, and a record is text. Copy the game’s link or its lines instead.
record-other-file = That is a { $text } file, and a record is plain text.
record-export = That is this game’s own export, not a record. Import it under “Names and settings”.
record-json = That is not valid JSON, or it is cut short.
record-more-players = A game of three or four cannot have notes, variations or a start position.
record-move-number = Move { $number } comes after move { $after }. Put the moves in the order in which they were played.
record-only-numbers = There are only numbers there. Are they OpenSpiel’s actions?
record-as-actions = Yes, read them
record-tag = “{ $name }” is “{ $value }”, which is not understood and may change the game.
record-tag-conflict = “{ $text }” is given twice, with different values.
record-bracket = A “{ $text }” has no partner, or is out of place.
record-position = The start position is wrong.

## Studies

moves = Moves
moves-start = Start
moves-turn = turn { $number }, { $name }
moves-variation = variation
sign-lost-boxes = loses boxes
sign-lost-result = changes the result
sign-likely-slip = may be a slip (a guess)
study-note = Note
study-promote = Promote
study-delete = Delete
study-undo = Undo
study-save = Save
study-rename = Rename
study-saved = Saved under “Studies”. From now on every change is saved.
study-not-saved = The study is not saved yet, because this browser cannot store it. “Share” gives a link that holds it.
study-left = This is a new board now. The saved study is as it was.
study-removed = The study was removed.
study-remove = Remove the study: { $name }
study-damaged = The study in this link is cut short, damaged or from a newer version. Ask for the whole link again.
study-not-stored = That study is not stored in this browser. To pass one on, use Share.
study-too-large = That is too much for one study: at most { $count } lines, and about 100 KB of notes.
studies-removed = Removed studies: { $count }
export-list = Save these as one PGN file
prompt-note = A note on this move
prompt-name = The study’s name
prompt-position = Paste a position
prompt-ok = OK
prompt-too-long = That is over { $count } letters.
prompt-no-name = Give it a name.
value-chance = guessed chance { $chance }
plan-chance = guess: { $chance }
nimstring-regions = Nimstring, by each region’s first box: { $regions }.
nimstring-loony = loony
review-variation = Variation after { $number }
review-to-game = Back to the game

## Setting up

set-up-turn = { $name } to move
set-up-give = { $name } +1
set-up-paste = Paste
position-parts = A position has four parts, as in “3x3 b1,a2 1 0-0”: the size, the lines, who is to move, and the score.
position-lines = One of the lines is not a line of this board, or is given twice.
position-turn = “{ $text }” cannot be to move: write 1 or 2.
position-score = “{ $text }” is not a score such as 2-1.
position-sum = The score adds up to { $scored }, but the number of closed boxes is { $closed }.

## Past games

filter-any = Any
filter-here = At this screen
filter-opponent = Opponent
filter-result = Result
filter-won = Won
filter-lost = Lost
filter-drawn = Drawn
filter-none = No games match.
history-set-up = handicap or quick start
