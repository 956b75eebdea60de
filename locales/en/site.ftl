### What the site's pages say of themselves. Only the site builder reads this.

site-home = Dots and Boxes: play and learn, free in your browser
site-home-about = Play Dots and Boxes against a rival of your own strength or with friends, and learn to win from a coach. Free, with no account, and it works offline.
site-guide = How to play Dots and Boxes, and how to win
site-guide-about = The exact rules of Dots and Boxes, then third sides, chains, loops and the double-cross, with diagrams that you can play on.
site-room = You’re invited to play Dots and Boxes
site-room-about = A friend has opened a room. Open the link to play live, with no account and nothing to install.
site-class = You’re invited to a Dots and Boxes tournament
site-class-about = Open the link to join. You get a name and a stamp at once, with no account and nothing to install.
site-turn = It’s your turn at Dots and Boxes
site-turn-about = A friend invites you to a game by link. Open it, draw your line, and send a link back.
site-picture = A game of Dots and Boxes in blue and red pencil on a notebook page
site-needs-script = To play here, turn JavaScript on. The guide needs none.
site-to-guide = Read the rules, and how to win
