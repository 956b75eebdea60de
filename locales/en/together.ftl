### Live rooms, and the form for playing with people.

plan-place = Where
plan-here = This screen
plan-here-about = Take turns on this screen.
plan-online-about = Open a room, and play at the same time.
plan-link-about = Send a friend a link after each turn.
plan-more = More options
plan-opponent = Play against
plan-first = Who starts
plan-ahead = Handicap: who starts with boxes
plan-handicap = How many boxes
plan-start = Start
plan-players = Players
plan-player-count = { $count }
plan-person = Person
plan-computers-about = The computer’s Easy slips often, Normal never does, and Hard thinks ahead.
plan-none = None
plan-quick = Quick start
plan-border = Border
plan-random = Random
plan-quick-about = Border and Random draw some lines for you, so the game is shorter.
plan-clock = Time for each player
plan-minutes = { $count } min
plan-days = Days
plan-open-room = Open a room
plan-meet = Find an opponent
plan-host = Run a tournament
plan-enter = Join a tournament
plan-friends-room = A friend’s room
plan-code = Room code
plan-join = Join
plan-code-missing = Ask your friend for the room’s code, and type it here.
live-title = Room { $code }
live-connecting = Connecting…
live-reconnecting = The connection was lost. Trying again…
live-unreachable = The room server cannot be reached. Check the connection: this page will keep trying.
live-no-server = This site has no live rooms. You can still play a friend far away, by sending a link after each turn.
live-no-room = There is no such room. Check the code: a room is also deleted when nobody has played in it for a long time.
live-version = This page and the server are different versions, so one of them needs updating. Reload the page, and then once more. Nothing has been lost.
live-old-server = The room server needs updating before it can take this game. Nothing has been lost.
live-crowded = This room is full, even for watching. This page will keep trying.
live-too-fast = That was too much at once. Wait a moment.
live-store-away = The server cannot save games just now. This page will keep trying.
live-not-saved-yet = The server cannot save just now. This page will keep trying, and no clock runs meanwhile.
live-lost = { $count ->
    [0] The server went back to an earlier save, so the game goes on from here.
    [1] The server went back to an earlier save, and the last line was lost. The game goes on from here.
   *[other] The server went back to an earlier save, and the last { $count } lines were lost. The game goes on from here.
}
live-not-allowed = That cannot be done now.
live-by-link = Play by link
live-play-on = Open its game here
live-waiting = Waiting for a friend. The room’s code is { $code }.
live-tournament-game = Tournament
live-someone-else = Someone else
live-all-here = Everyone is here.
live-joined = { $name } has come.
live-waiting-by-link = Waiting for your friend. They can tap “Play live” too, or open your invitation.
live-back-to-links = Back to links
live-seat-kept = You are watching. The other seat is kept for whoever has this game’s link.
live-away = Waiting a little for them to come back…
live-gone = { $name } seems to have gone.
live-idle = { $name } has not drawn for a long time.
live-computer-takes-over = Let the computer play
live-claim = Claim the win
live-call-off = Call it off
live-call-off-tool = Call off
live-call-off-ask = Call this game off? It will count for nobody.
live-seats = Seats
live-which-seat = Whose seat?
live-own-seat = Your seat
live-other-seat = { $name }’s name and words
live-sit = Take a seat
live-leave = Only watch
live-free-seat = Free the seat
live-hide = Hide them
live-show = Show them
live-move-seat = Move to another device
live-move-seat-note = Open this link, or scan the code, where you want to play on. It works once, and takes your seat there. Keep it to yourself.
live-seat-elsewhere = Your seat is in another browser. To play here, tap “Seats” there and move it.
live-seat-yours = Is a seat yours? Move it here from “Seats” in your other browser.
live-seat-link-spent = That link has been used, so you are watching. Get a new one from “Seats”, in the browser that has your seat.
live-seat-lost = Your seat is no longer in this browser, so you are watching.
live-invite = Invite
live-invite-friend = Invite a friend
live-invite-note = Send the link, show the QR code, or read the code aloud. Whoever comes takes a free seat, and later ones watch.
live-invite-local = The game is running on this computer, so the link opens only here. For other devices, start it with --host 0.0.0.0.
live-add-computer = Add a computer
live-computer-ask = How strong should it be?
live-name = Name
live-nickname = Your nickname
live-nickname-note = Everyone in the room sees it, so leave your real name out. You can change it until your first line.
live-own-name = The others see you as { $name }.
live-name-unfit = That cannot be a name here. Try another.
live-nickname-done = Done
live-you-watch = You are watching.
live-watchers = { $count } watching.
live-undo-asked = { $name } asks to take { $lines ->
    [1] a line
   *[other] { $lines } lines
}{ $boxes ->
    [0] {""}
    [1] {" "}and a box
   *[other] {" "}and { $boxes } boxes
} back.
live-would-go = would be taken back
live-withdraw = Never mind
live-undo-waiting = Waiting for an answer about the undo…
live-undo-yes = Allow it
live-undo-no = Play on
live-undo-declined = The line stays.
live-resign = Resign
live-resign-ask = Give this game up?
live-resign-yes = Give up
live-resign-no = Keep playing
live-rematch-waiting = Waiting for an answer about the rematch…
live-rematch-lapsed = There was no answer about the rematch.
live-start-without = Start without them
live-react = Say
live-react-ask = What will you say?
live-says = { $name }: { $words }
reaction-hello = Hello!
reaction-nice = Nice!
reaction-oops = Oops!
reaction-thanks = Thanks!
seat-free = free seat
seat-kept = expected
seat-present = here
seat-away = away
seat-resigned = resigned
seat-out-of-time = out of time
seat-left = left
