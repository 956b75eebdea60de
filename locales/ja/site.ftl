### What the site's pages say of themselves. Only the site builder reads this.

site-home = ドット＆ボックス｜無料で遊べる点つなぎ・陣取りゲーム
site-home-about = 点と点をつないでマスを取りあう、ドット＆ボックス。ちょうどいい強さのライバルや友だちと遊んで、勝ちかたもおぼえよう。無料で、登録はいらないよ。
site-guide = ドット＆ボックスのルールと勝ちかた
site-guide-about = ドット＆ボックス（点つなぎゲーム・四角取り）のルールから、3本目の線、チェーンとループ、ダブルクロスまで。図の場面は、そのまま遊べるよ。
site-room = ドット＆ボックスに招待されたよ
site-room-about = 友だちが、へやでまっているよ。リンクをひらくと、すぐいっしょに遊べるよ。登録もアプリもいらないよ。
site-class = ドット＆ボックスの大会に招待されたよ
site-class-about = リンクをひらくと、名前とハンコをもらって、すぐ大会に入れるよ。登録もアプリもいらないよ。
site-turn = ドット＆ボックス、あなたの番だよ
site-turn-about = 友だちから、ゲームのおさそいがとどいたよ。リンクをひらいて線を引いたら、リンクを送り返そう。
site-picture = ノートに、あおとあかのえんぴつでかいたドット＆ボックス
site-needs-script = ここで遊ぶには、JavaScriptをオンにしてね。ルールは、このままでも読めるよ。
site-to-guide = ルールと勝ちかたを読む
