### The coach's labels in the menu and the game, which are built into the page.
