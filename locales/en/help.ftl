### The how-to-play page, which is also the guide. Paragraphs are numbered from 1 without gaps.

help-rules = The rules
help-rules-1 = Take turns joining two neighbouring dots, across or down.
help-rules-2 = Draw the fourth side of a box and it is yours: your stamp goes in, and you must draw again. One line can close two boxes. Both count, and you still get just one extra line.
help-rules-3 = Nobody passes, and you never have to take a box. When every line is drawn, whoever has more boxes wins. A board with an even number of boxes can end in a draw.
help-figure-three-sides = Blue draws a third side…
help-figure-closed = …so Red closes the box, and draws again.
help-contents = Contents
help-play-figure = Play this

help-safe = Third sides and safe lines
help-safe-1 = A box with three sides is a present for the next player. A safe line closes nothing and gives no box its third side. A game starts with both players drawing safe lines, and the real fight begins as they run out.
help-figure-safe = The dotted lines are safe. Any other gives a box away.

help-chains = Chains and loops
help-chains-1 = A chain is a run of boxes with two sides drawn each. Draw any of its lines and you open it: the other player can take the whole run. A chain of one or two boxes is short. Three or more is long.
help-chains-2 = A loop is a chain closed on itself. Chains can also meet at a junction, a box with three or four free sides. On the larger boards there is usually one left when the safe lines are gone.
help-figure-groups = A loop of 4 and a long chain of 5.

help-double-cross = The double-cross
help-double-cross-1 = Take a whole chain and you must draw again, which often opens the next one. Instead, take all but two boxes and draw the chain’s far end. The other player gets both with one line, and then has to open the next chain for you. That is called keeping control.
help-double-cross-2 = In a loop, leave four boxes and draw the line in their middle.
help-figure-take-all = Red has opened the three (left). If Blue takes them all, Blue must open the six, and loses 3–6 (right).
help-figure-leave-two = Instead, Blue takes one and leaves two.
help-figure-control = Now Red must open the six. Blue wins 7–2.

help-tips = How to win: five rules of thumb
help-tips-1-title = Avoid third sides.
help-tips-1 = This is right early on. Later, giving away a box or two on purpose can be the only way to win.
help-tips-2-title = Count the safe lines.
help-tips-2 = If an odd number can still be drawn, taking turns, and it is your move, you get the last. Take care: one line can spoil several others.
help-tips-3-title = Steer the number of long chains.
help-tips-3 = On 3×3, 5×5 and 7×7 the first player wants an even number of them and the second an odd number. On any board, the first player wants dots plus long chains to be even. Loops do not count. As a rule the right number gives you control, and control usually wins, but not always.
help-tips-4-title = Open a chain of 2 in the middle.
help-tips-4 = Open it at an end, and the other player may hand both boxes back with a double-cross. Open it in the middle, the hard-hearted handout, and they cannot.
help-tips-5-title = Leave two.
help-tips-5 = A double-cross is right when control of the rest is worth more than 2 boxes, or more than 4 if you are in a loop. If just three chains of 3 or two loops of 4 would remain, or nothing at all, take everything.
help-figure-middle = A chain of 2 opened in the middle.

help-levels = Levels and opponents
help-rivals = The rivals stand on a staircase, from Chick up to Nova, and each is a little stronger than the one below. The home offers one that suits you, but you can play any of them. Wins earn stickers and stars.
help-level-easy = Draws a third side now and then, sometimes overlooks a box, and opens long chains without a care.
help-level-normal = Draws safe lines, takes every box, and gives away as few as it can at that moment. It never double-crosses.
help-level-hard = Once fewer than 12 safe lines are left it reads to the end, sacrifices and double-crosses included. If a large board is too deep for that, it counts chains and loops.
help-level-master = The strongest. A trained network tells it which shapes win, long before the end. It reads to the end as soon as it can, and sets traps when it is losing. It thinks for up to about a second a turn.
help-level-two = Two people at one screen. A rematch swaps who starts.
help-level-friend = After your turn, send your friend the link. They open it, move, and send one back. The game travels in the link, with no server.
help-online = Open a room, and send its link or read its code aloud. Lines appear as they are drawn. There are no hints until the game is over.
help-more-ways = Three or four can play, and the computer can take a seat. A handicap gives the weaker player some boxes at the start. A quick start draws the first lines for you.

help-coach = Getting better
help-coach-hint = ★ marks a line that the coach has checked by reading to the end. ☆ is only its guess.
help-coach-review = After a game, see a few tips and the line that decided it. Draw any other line there to find out what would have happened.
help-coach-analysis = Play both sides, or set up a position, and see what each line is worth. Save it with your notes as a study.

help-controls = Controls
help-controls-1-title = Mouse
help-controls-1 = Click between two dots. A grey dotted line shows which one you will get.
help-controls-2-title = Touch
help-controls-2 = Press to see the line, slide to correct it, and lift to draw. Or stroke from one dot to the next, as with a pencil, or tap one dot and then its neighbour. Slide off the board to think again. A stroke along an open chain takes it, and two fingers zoom a large board.
help-controls-3-title = Keyboard
help-controls-3 = The arrows move the cursor, and Enter or Space draws. U undoes and R redoes. M or Esc goes to the menu, which keeps your game.
help-controls-4-title = Typing
help-controls-4 = Press T, or turn typing on in the settings, then enter a line’s name. Letters run left to right and numbers bottom to top, counting dots and the gaps between them: a1 is the bottom-left dot, b1 the line to its right, and a2 the line above it.
help-controls-5-title = Screen readers
help-controls-5 = Each line says how many sides its boxes have. S reads the score, L the last turn, B the boxes on offer and C the chains. Those letters can be typed as moves too.

help-about = What is Dots and Boxes?
help-about-1 = Dots and Boxes is a game for two, played with a pencil on a grid of dots. You join dots to close boxes, and whoever has more boxes wins. There is no luck in it.
help-about-2 = The French mathematician Édouard Lucas published the game in 1889. It is deeper than it looks: the mathematician Elwyn Berlekamp wrote a whole book on its strategy.
help-about-3 = In Japan it is ドット＆ボックス, and also goes by 点つなぎゲーム (joining dots), 四角取り (taking squares) and 陣取りゲーム (taking ground).

help-stored = What is stored
help-stored-1 = Your settings and names, your wins, your games in progress, all your finished games, your studies, and your progress in lessons and puzzles are stored in this browser. There is no account. A game and your name reach someone else only in a link that you share, or in a live room or a tournament that you join.
help-stored-2 = Wins with help (an undo, a hint or the third-side warning) are counted apart. Under “Names and settings” you can export, import or erase all of it.
