### Tournaments, and the wait for a stranger.

class-title = Tournament
class-name = Tournament { $code }
class-arena = Arena, { $count } min
class-rounds = Rounds
class-swiss = Rounds: { $count }
class-time-left = { $time } left
class-last-games = Last games
class-round = Round { $round }
class-round-of = Round { $round } of { $count }
class-over = Results
class-ties-arena = A win is 2 points, a draw 1. Ties go to fewer losses, then to the margin of boxes.
class-ties-swiss = A win or a bye is 2 points, a draw 1. Ties go to the opponents' points (Buchholz), then to the margin of boxes.
class-ties-all = A win is 2 points, a draw 1. Ties go to wins over stronger players (Sonneborn–Berger), then to the margin of boxes.
class-no-server = This site has no server, so it cannot bring players together. The program “dotbox” starts one on any laptop.
class-unreachable = The server cannot be reached. Trying again…
class-unknown = There is no such tournament. Check the digits. It may also have been deleted.
class-closed = This tournament is not taking new players. Ask whoever is running it.
class-full = There is no room for more players.
class-removed = You have been taken out of this tournament. Ask whoever is running it.
class-not-host = This device does not run that tournament. The device that does can show a link for this one, under “More”.
class-bad-name = That name cannot be used. Try another.
class-name-field = Name
class-rename = Change
class-points = { $count ->
    [one] 1 point
   *[other] { $count } points
}

## The host

host-joined = { $count ->
    [0] Scan the code to join
   *[other] { $count } joined
}
host-or-open = or open
host-only-here = Only this computer can join. Start the server with “Start dotbox”, or with --host 0.0.0.0.
host-start = Start
host-pause = Pause
host-paused = Paused
host-resume = Go on
host-end = End
host-end-ask = Games that are not over will not count.
host-end-now = End now
host-more = More
host-new = New tournament
host-left = Your tournament goes on without this screen.
host-rules = How to play it
host-format = Kind
host-board = Board
host-both-sides = Play both sides
host-yes = Yes
host-no = No
host-arena-about = Whoever finishes a game soon gets the next, until the time is up.
host-rounds-about = Everyone starts each round together. With few players, everyone plays everyone; with more, players meet those with the same points (Swiss).
host-door = New players
host-door-open = May join
host-door-closed = May not join
host-names = Names
host-names-made-up = Made up
host-names-typed = Players may type their own
host-choose = Choose…
host-remove = Remove
host-readmit = Let back in
host-put-back = On a new device? Give them the place of
host-watch = The board
host-rival = { $name } (CPU)
host-away = away
host-bye = bye
host-done = done
host-task = Lesson or puzzle
host-task-about = Everyone goes there once their game is over, and you see who has finished. The tournament waits.
host-task-list = Send everyone to
host-puzzle-number = Or a puzzle's number
host-send = Send
host-finished = { $done } of { $count } have finished
host-call-back = Call everyone back
host-games = Review a game
host-games-about = Choose a game to go through together.
host-no-games = No game has been finished yet.
host-save-results = Save results (CSV)
host-save-games = Save games (PGN)
host-columns = Place,Name,Points,Games,Wins,Draws,Losses,Byes,Games against the computer,Tie-break,Margin of boxes
host-invite = Send the link
host-invite-note = Whoever opens this link joins the tournament.
host-key = Use a second device
host-key-warning = Anyone who sees the next code can run this tournament. Take this screen off the projector first.
host-key-show = Show the code
host-kept = The server keeps names, results and games for { $count } days after the last change.
host-delete = Delete
host-delete-ask = The names, results and games go from the server for good. Players keep their own games.
host-delete-now = Delete for good

## A member

join-title = Join a tournament
join-digits = The nine digits
join-enter = Join
join-hosted = Run your tournament { $code }
join-privacy = Everyone in the tournament sees your name there and your results. The server keeps them, and your games, for { $count } days.
join-gathering = You're in! It will start soon.
join-pairing = Finding your next game…
join-next-round = The next round starts when every game is over.
join-bye = You have no opponent this round, so it counts as a win.
join-sitting-out = You have no opponent this round.
join-paused = The tournament is paused.
join-time-up = Time is up! The last games are being finished.
join-resigned = You resigned, so your next game comes in { $count } s.
join-resting = Your last game ended because you drew no line. Are you still there?
join-return = I'm here
join-over = That's all. Well played!
join-standing = Place { $place } of { $players }, with { class-points }
join-own-games = See my games
join-try-again = Try again
join-left = You have left the tournament.
join-go-back = Go back
join-task-is-sent = Your teacher is told when you finish this.
join-task-done = You have finished. Wait for the others.
join-open-task = Open it
award-streak = You won { $count } games in a row!
award-comeback = You won from { $count } boxes behind!
award-big-turn = You took { $count } boxes in one turn!
award-played-out = { $count ->
    [one] You played your game to the last line!
   *[other] You played { $count } games to the last line!
}
award-boxes = { $count ->
    [one] You took a box!
   *[other] You took { $count } boxes!
}
award-took-part = You came and joined in. Thank you!

## Strangers

meet-title = Find an opponent
meet-waiting = { $count ->
    [0] Nobody else is waiting just now. Play something meanwhile, and you will be called when someone comes.
    [one] One other is waiting, but for another board or another opponent. You will be called when someone comes.
   *[other] { $count } others are waiting, but for other boards or other opponents. You will be called when someone comes.
}
meet-found = Someone has come! Waiting for them to answer…
meet-called = Someone has come to play!
meet-answer = Play
meet-missed = Your wait has ended.
meet-again = Wait again
meet-meanwhile = You will be called when someone comes.
meet-stopped = You are no longer waiting for an opponent.
meet-rival = Play the computer
meet-puzzle = Solve a puzzle
meet-avoid = Not my last opponent
meet-privacy = Your opponent sees only this made-up name and the four reactions.
meet-turned-off = This server does not pair people who do not know each other.
