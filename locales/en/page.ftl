### Everything that the game needs before any other file is fetched.

title = Dots and Boxes
tagline = Join two dots. Close a box, and it’s yours.
menu = Menu
help = How to play
settings = Names and settings
open = Open a game
sound = Sound
close = Close
dismiss = Dismiss
retry = Try again
loading = Loading…
load-failed-title = Not loaded
load-failed = This page could not be loaded. Check the connection.

## The home

menu-size = Board
play = Play
play-together = Play with friends
played-before = I’ve played before
start-at-bottom = Start from the bottom
next-placing = Finding your level: game { $number } of { $all }
next-larger-board = On { $size } the rivals from here up play alike. Try a larger board!
first-lesson = New here? Learn in a minute
lesson-next = Next lesson
todays-puzzle = Today’s puzzle
todays-puzzle-solved = Puzzle solved
streak = { $count }-day streak
progress = My progress
boards-and-records = Boards and records
furigana-switch = ふりがな
size-in-dots = { $boxes } boxes, { $dots } dots
size-tall = { $size }, tall
play-online = Play online
players = { $count } players
size-other = Other
size-width = Across
size-height = Down
opponent-easy = Easy
opponent-normal = Normal
opponent-hard = Hard
opponent-master = Master
opponent-two = Two players
opponent-live = Online
opponent-friend = By link
rival-chick = Chick
rival-mouse = Mouse
rival-frog = Frog
rival-rabbit = Rabbit
rival-pig = Piglet
rival-cat = Cat
rival-dog = Dog
rival-monkey = Monkey
rival-tanuki = Tanuki
rival-fox = Fox
rival-panda = Panda
rival-bear = Bear
rival-owl = Owl
rival-wolf = Wolf
rival-tiger = Tiger
rival-lion = Lion
rival-elephant = Elephant
rival-eagle = Eagle
rival-ogre = Ogre
rival-dragon = Dragon
rival-easy = Bolt
rival-normal = Gizmo
rival-hard = Radar
rival-master = Nova
resume = Resume
resume-your-turn = Your turn against { $name }
resume-their-turn = { $name } is next
resume-elsewhere = Against { $name }, in another browser
live-rematch-asked = { $name } would like a rematch.
live-to-the-room = Go to the room
resume-last-turn = Finished. Has { $name } seen your last turn?
resume-older = { $count } more
resume-copy = copy { $number }
show-more = Show more
discard = Remove the game: { $game }
game-removed = The game was removed.
game-restarted = The last game was cleared.
removed-games = Removed games: { $count }
removed-restore = Restore
removed-limit = The last { $count } can be brought back.
bring-back = Bring it back
too-many-games = There are { $count } unfinished games or more, and the browser may run out of room. Remove the oldest?
remove-oldest = Remove it
wins-alone = { $count ->
    [1] 1 win
   *[other] { $count } wins
}
wins-helped = + { $count } with help

## The rivals

rival-greeting = { $rival ->
    [chick] Peep! Will you play with me?
    [mouse] Squeak! Any boxes to nibble?
    [frog] Ribbit! Let’s hop to it.
    [rabbit] Quick, quick! No time to lose!
    [easy] Beep! Game mode is on.
    [pig] Oink! I’m hungry for boxes.
    [cat] I suppose I can spare a minute.
    [dog] Woof! I’ve waited all day!
    [normal] Click, whirr. I miss no box.
    [monkey] Ook! Want to see my trick?
    [tanuki] Pom pom! Don’t be fooled.
    [fox] Odd or even? I do love to count.
    [panda] No hurry. Have some bamboo.
    [bear] Grr. Those boxes smell of honey.
    [owl] Hoo! Class is in session.
    [hard] Scanning… I can see the end.
    [wolf] Awoo! The hunt is on.
    [tiger] I’m watching. One slip, and I pounce.
    [lion] Welcome to my kingdom.
    [elephant] I remember every line.
    [eagle] From up here I see it all.
    [ogre] Ha! Who dares to play me?
    [dragon] Few have climbed this far.
   *[master] Welcome to the top. Show me your best.
}
rival-won = { $rival ->
    [chick] Peep? I won?
    [mouse] Yum. Tasty boxes!
    [frog] Ribbit! One hop ahead!
    [rabbit] Done! What’s next? What’s next?
    [easy] Beep! Did I do that?
    [pig] Oink! I’m so full.
    [cat] Purr. Time for my nap.
    [dog] Woof! Again! Again!
    [normal] Click. All as planned.
    [monkey] Ook ook! Two for you, the rest for me!
    [tanuki] Pom! Fooled you.
    [fox] Just as I counted.
    [panda] Slow and steady.
    [bear] Sweet as honey!
    [owl] Hoo. Study the ending, my dear.
    [hard] Scan complete. Target met.
    [wolf] Awoo! I lead this pack.
    [tiger] Pounced!
    [lion] The crown stays with me.
    [elephant] One heavy step at a time.
    [eagle] I saw that from miles away.
    [ogre] Ha ha! Come back when you’re bigger!
    [dragon] Rest, and climb again.
   *[master] A fine game. I will be here.
}
rival-lost = { $rival ->
    [chick] Peep peep! You’re good!
    [mouse] Squeak! Not a crumb for me!
    [frog] Ribbit. Back to my pond.
    [rabbit] Oh dear. I went too fast.
    [easy] Bzzt. A screw came loose.
    [pig] Oink. You ate my lunch.
    [cat] Hmph. I meant to do that.
    [dog] Woof! You’re the best!
    [normal] Clunk. My gears are stuck.
    [monkey] Eek! You knew my trick!
    [tanuki] Pom… you saw my tail.
    [fox] Outfoxed! How clever.
    [panda] Oh. I dozed off there.
    [bear] Grr. Wake me in spring.
    [owl] Hoo! Top marks for you.
    [hard] Alert! That was off my screen.
    [wolf] You lead the pack today.
    [tiger] You’ve earned your stripes.
    [lion] Well fought. The crown is yours.
    [elephant] I shall never forget this game.
    [eagle] You flew higher than me.
    [ogre] Waah! Take my treasure!
    [dragon] Go on. The summit awaits.
   *[master] Magnificent. Now you are the master.
}
rival-drew = Level! One more?
rival-says = { $name }: “{ $words }”
cheer-squeaker = By a whisker!
cheer-clear = Well played!
cheer-rout = What a rout!
star-without-help = Win without help to climb on.
star-more-wins = { $count ->
    [1] 1 more win for the last star.
   *[other] { $count } more wins for the last star.
}
say-stars = Stars: { $count } of 3.
say-climbed = You climb the stairs. { $name } is next.
all-stars = { $count ->
    [1] 1 star
   *[other] { $count } stars
}

## The game

name-you = You
name-computer = Computer
name-friend = Friend
name-blue = Blue
name-red = Red
name-green = Green
name-purple = Purple
stamp-you = YOU
stamp-computer = CPU
stamp-friend = PAL
stamp-blue = BLUE
stamp-red = RED
stamp-green = GREEN
stamp-purple = PURPLE
undo = Undo
redo = Redo
restart = Restart
rematch = Rematch
typing = Type
share = Share
send-turn = Send your turn
move-to-room = Play live
boxes = { $count ->
    [1] 1 box
   *[other] { $count } boxes
}
status-first = Draw a line between two dots.
status-practice = Practice against { $name }. It does not count as a win.
status-first-by-link = Draw a line between two dots, then send your friend the link.
status-again = A box! Draw again.
sweep = Take { $count } boxes
whole-board = Whole board
status-thinking = { $name } is drawing…
status-replay = Watch your friend’s turn…
status-send = Now send your friend the link, and open the one that comes back.
standing-turn = { $who ->
    [you] Your turn.
   *[other] { $name }’s turn.
}
standing-won = { $who ->
    [you] You win!
   *[other] { $name } wins!
}
standing-called-off = The game was called off.
exit-resigned = { $name } resigned.
exit-out-of-time = { $name } ran out of time.
exit-abandoned = { $name } left the game.
standing-draw = It’s a draw!
standing-tie = First place is shared!
place-of = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] 4th
} { $name }
coach-for-two = The coach is for games of two players.
worker-failing = The computer player could not start. Check the connection: it will keep trying.
network-missing = The computer could not load its trained network, so it is weaker than usual, and a win counts as helped. It will keep trying.
next-rival = Next: { $name }
warning-third-side = { $count ->
    [1] Careful! That third side gives away a box.
    *[other] Careful! That third side gives away { $count } boxes.
}
warning-again = Look for a safe line, or draw it again if you mean it.
warning-mark = a third side

## The board in words

board = Board, { $size }
board-keys = Arrow keys move between lines, and Enter draws. A takes a whole chain. T to type a move. S for the score, L for the last turn, B for boxes on offer, C for chains.
line-across = across
line-down = down
line-free = free
line-drawn = drawn
line-drawn-by = drawn by { $who ->
    [you] you
   *[other] { $name }
}
box-above = box above
box-below = box below
box-left = left box
box-right = right box
box-taken = { $box } taken by { $name }
box-sides = { $box } has { $count ->
    [1] 1 side
   *[other] { $count } sides
}
score-of = { $name } { $count }
say-score = Score: { $scores }.
say-turn = { $name } drew { $lines }{ $count ->
    [0] .
    [1] { " " }and took 1 box.
   *[other] { " " }and took { $count } boxes.
}
say-no-turn = No turn has been played yet.
say-offer = { $count ->
    [0] No box is on offer.
    [1] 1 box is on offer: draw { $lines }.
   *[other] { $count } boxes are on offer. Start with { $lines }.
}
say-counts = Long chains: { $long }. Safe lines: { $safe }.
say-no-counts = In a live game, counting the chains is up to you.
say-chain = A chain of { $count }: { $lines }.
say-loop = A loop of { $count }: { $lines }.
say-opened = An opened run of { $count }: { $lines }.
say-undone = Undone, back to before { $line }.
say-redone = Drawn again: { $lines }.
say-new-game = New game.
typed-label = Type a line
typed-not-a-line = “{ $line }” is not a line. A line is a letter and a number, such as b1 or a2.
typed-off-board = { $line } is not on this board.
typed-drawn = { $line } is already drawn.
typed-not-now = { $line } cannot be drawn now.

## Links and records

share-turn-note = The whole game is in this link. Send it in any chat, or let your friend scan the code.
share-game-note = Anyone with this link can see the game and its players’ names, and play on from here.
share-result-note = The link opens the same puzzle, and does not give the answer away.
share-result = Your result
share-copy-result = Copy result
share-save-pgn = Save PGN
share-local = The game is running on this computer, so the link opens only here. A friend can paste it into “Open a game”, under “Boards and records” in their own copy.
share-link = Link
share-notation = Notation
share-text = The game as text
share-qr = The link as a QR code
share-sheet = Send…
share-copy-link = Copy link
share-copy-text = Copy text
share-save-text = Save text
share-save-picture = Save picture
share-copied = Copied.
share-copy-by-hand = The browser would not copy it. It is selected, so that you can.
share-refused = The browser would not send it. Copy the link instead: it is selected.
share-saved = The picture is in your downloads.
no-downloads = This app’s own browser cannot save files. To save one, open the page in your usual browser.
share-not-saved = The browser would not make the picture.
link-damaged = This link is cut short or damaged. Ask for it again, and open the whole of it.
link-newer = This link is from a newer version of the game. Reload while online, then open it again.
link-own = This is your own link, for your friend to open. Here is the game as it stands.
link-repeated = You have already opened this link. Here is the game as it stands.
link-old = This is an old link: the game has moved on. Here it is as it stands.
link-changed = This link differs from your game at move { $number }, so it was not used. Your game is as it was.
link-agreed = You both have this game now. Here it is as it stands.
link-moved = This game has moved to a live room. Tap “Invite” to send your friend its link.
link-ahead = This link says that you drew { $lines }, which this browser has not seen.
link-accept = Yes, I did
file-unreadable = That file could not be read as text.
bad-size = “{ $text }” is not a board size. Sizes go from 2x2 to 10x10.
bad-move-name = Move { $number }: “{ $text }” is not the name of a line, such as b1.
bad-move-not-a-line = Move { $number }: { $text } is a dot or a box, not a line.
bad-move-off-board = Move { $number }: { $text } is not on this board.
bad-move-repeated = Move { $number }: { $text } is already drawn.
bad-move-out-of-turn = Move { $number }: { $text } is played out of turn.
route-unknown = There is no page called “{ $text }”.
route-too-long = That address is too long to be one of this game’s.
route-vs = “{ $text }” is not an opponent. “vs” can be { $known }.
route-rung = “{ $text }” is not a rung. “rung” goes from 1 to { $last }.
route-rung-of-person = “rung” chooses a computer, so it cannot go with “vs={ $text }”.
route-first = “{ $text }” cannot start. “first” can be me or computer.
route-option = “{ $text }” is not an option. The options are size, vs, rung, first, players, handicap, ahead, quick and each colour.
route-term = “{ $text }” cannot be chosen.
route-clash = “{ $text }” does not go with that number of players or that board.
route-code = “{ $text }” is not a room’s code. Check each letter: a code has eight, and never a vowel, 0 or 1.
route-pin = “{ $text }” is not a tournament's code. Check each of its nine digits.
route-seats = “{ $text }” does not say who plays. The link may be cut short.
route-no-game = That game is not stored in this browser. To pass a game on, use Share.

## Settings and stored data

names = Names
names-blue = You (blue)
names-red = The second player (red)
names-green = The third player (green)
names-purple = The fourth player (purple)
names-note = A name goes on the stamp, up to 12 letters. It is also in the links that you send, and the first is shown in the live rooms that you enter.
display = Display and controls
theme = Paper
theme-auto = Automatic
theme-light = Light
theme-dark = Dark
typed-moves = Show coordinates and type moves
warning = Warn me before a third side (counts as help)
furigana = Show furigana
letter-keys = Letter keys work anywhere, such as M for the menu
data = Your data
data-note = Settings, wins, games and progress are stored in this browser only. Export them to take them to another device. Importing adds to the wins and games here, and takes the file’s settings.
data-rooms = Nothing is sent anywhere until you open or join a live room. Its server keeps only lines, nicknames and times, and deletes the room after { $count } days without play.
data-persisted = The browser has promised to keep this data.
data-not-persisted = The browser has not promised to keep this data. Safari clears it after seven days without a visit. An exported file is safe.
data-home-screen = On an iPhone or iPad, a game added to the home screen keeps its data longer, but has a separate store and starts empty. To bring this data along, copy or export it in Safari, then paste or import it there.
data-apart = Have you played in Safari? The game on the home screen has a separate store, so those games are not here yet.
data-bring = Bring them along
data-copy = Copy for the home screen
data-copied = Copied. Open the game from the home screen, and tap “Paste from Safari” in its settings.
data-not-copied = The data could not be copied. Export it to a file instead.
data-paste = Paste from Safari
data-pasted = Your data from Safari is here now.
data-not-pasted = There is no data to paste. First open the game in Safari, and tap “Copy for the home screen” in its settings.
offline-ready = The offline copy is ready: the game works with no connection.
offline-not-ready = There is no offline copy yet, so the game needs a connection.
data-export = Export to a file
data-import = Import a file
data-erase = Erase everything
data-erase-confirm = Erase all settings, wins, games and progress in this browser? This cannot be undone.
data-erased = All stored data was erased.
data-unreadable = Save the data kept aside
import-done = The file was imported.
import-not-saved = The file was read, but this browser is not saving all of it. Keep the file.
import-damaged = That is not a data file from this game, or it is damaged. Nothing was changed.
import-newer = That file is from a newer version of the game. Nothing was changed.
import-too-large = That file is over 20 MB, so it is not a data file from this game.
storage-failing = This browser is not saving. You can play, but a reload will lose the game.
storage-full = Storage is full, so this browser is not saving. Remove some studies or games, and what is waiting will be saved.
storage-damaged = The stored data could not be read. It is kept aside, untouched.
storage-newer = The stored data is from a newer version. It is kept aside, untouched.
storage-set-aside = { $count ->
    [1] 1 entry could not be read. It is
   *[other] { $count } entries could not be read. They are
} kept aside, and the rest is here.

## The coach's buttons and links

hint = Hint
hint-thinking = Thinking…
structure = Chains
review = Review
analysis = Analysis board
studies = Studies
lessons = Lessons
rivals = Rivals
puzzles = Puzzles
history = Past games
print = Print
