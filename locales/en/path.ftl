### The sticker page and "My progress".

rival-about = { $rival ->
    [chick] Builds boxes, and forgets to take them.
    [mouse] Spots a box about half of the time.
    [frog] Sometimes looks out for a third side.
    [rabbit] Takes most boxes, but is in a hurry.
    [easy] Makes a mistake now and then.
    [pig] Seldom slips, but opens any chain.
    [cat] Never slips, and gives single boxes first.
    [dog] Gives the short chains before the long ones.
    [normal] Takes every box that it can.
    [monkey] Leaves two every time, even when it does not pay.
    [tanuki] Works out when to leave two, and when to take all.
    [fox] Counts the long chains, but only at the last moment.
    [panda] Reads to the end from 4 safe lines.
    [bear] Reads to the end from 6 safe lines.
    [owl] Reads to the end from 8 safe lines.
    [hard] Reads the endgame to the last line.
    [wolf] Fights for control before the endgame.
    [tiger] Fights for control, and reads further than Wolf.
    [lion] Has a feel for the middle game.
    [elephant] Plans the chains from early on.
    [eagle] Sees an early sacrifice coming.
    [ogre] Looks ahead from the very first lines.
    [dragon] Almost as strong as Nova.
   *[master] The strongest. Plans from early on.
}
rivals-beaten = You have beaten { $count } of { $all }. The flag marks the one to play next, but you can play any of them.
rivals-stars = A win earns a sticker and a star, a win without help a second star, and three of those a third.
rivals-next = next to play
wins-set-up = Wins with a handicap or a quick start: { $count }
picture = Your stamp
picture-name = Your name
picture-star = Star
picture-heart = Heart
picture-flower = Flower
picture-rocket = Rocket
picture-fish = Fish

## My progress

progress-none = Finish a game against a rival without help, and your level will show here.
progress-like = On { $size } you play like { $name }
progress-unsure = This is a first guess. It gets surer with each game.
progress-since = { $count ->
    [1] A game
   *[other] { $count } games
} ago you played like { $name }.
habit = One thing to work on
habit-none = The coach found no mistake in your latest games.
habit-games = { $count ->
    [1] In your last game
   *[other] In your last { $count } games
} { $rest }
habit-count = you { $theme ->
    [take_box] took the box
    [safe_line] found a safe line
    [give_least] gave the least
    [leave_two] left two
    [take_all] took everything
    [open_middle] opened the middle
    [leave_four] left four
    [open_loop] opened the loop
    [chain_count] got the count right
   *[sacrifice] made the sacrifice
} in { $count } of { $all ->
    [1] 1 chance
   *[other] { $all } chances
}.
trend-too-early = A few more games will show whether the mistake is getting rarer.
trend-rarer = The mistake is getting rarer!
trend-same = The mistake is about as common as before.
trend-commoner = The mistake has become more common.
drill = Practise it
