### The sticker page and "My progress".

rival-about = { $rival ->
    [chick] マスを作っても、取るのをわすれるよ。
    [mouse] 取れるマスに、2回に1回くらい気づくよ。
    [frog] ときどき、3本目に気をつけるよ。
    [rabbit] マスはたいてい取るけれど、あわてんぼうだよ。
    [easy] ときどきミスをするよ。
    [pig] ミスは少ないよ。でも、長いチェーンも開けちゃうよ。
    [cat] うっかりしないよ。わたすときは1マスからだよ。
    [dog] 短いチェーンから先にわたすよ。
    [normal] 取れるマスは、のがさず取ってくるよ。
    [monkey] いつでも2マス残すよ。損なときでもね。
    [tanuki] 残すか、ぜんぶ取るか、数えて決めるよ。
    [fox] 長いチェーンを数えるよ。ぎりぎりになってからね。
    [panda] 安全な線が4本になると、さいごまで読むよ。
    [bear] 安全な線が6本になると、さいごまで読むよ。
    [owl] 安全な線が8本になると、さいごまで読むよ。
    [hard] おわりが近づくと、さいごまで読んでくるよ。
    [wolf] おわりが近づく前から、主導権をねらうよ。
    [tiger] おおかみより先まで読んで、主導権をねらうよ。
    [lion] 中ばんから、いい形がわかるよ。
    [elephant] 早いうちから、チェーンの作戦を立てるよ。
    [eagle] 早めの捨て石も、お見通しだよ。
    [ogre] ゲームのはじめから、先を読んでくるよ。
    [dragon] ノヴァまで、あと少しの強さだよ。
   *[master] いちばん強いコンピューターだよ。
}
rivals-beaten = ライバルの階段は、ぜんぶで{ $all }段。そのうち{ $count }段をクリアしたよ。はたが立っているのが、つぎのあいて。だれからでも遊べるよ。
rivals-stars = 勝つと、シールとほしがもらえるよ。おたすけなしで1回勝つとほしは2つ、3回勝つと3つだよ。
rivals-next = つぎのあいて
wins-set-up = ハンデ・とちゅうスタートありで{ $count }勝
picture = あなたのハンコ
picture-name = 名前
picture-star = ほし
picture-heart = ハート
picture-flower = はな
picture-rocket = ロケット
picture-fish = さかな

## My progress

progress-none = おたすけなしでライバルと遊ぶと、いまの強さがここに出るよ。
progress-like = { $size }では、{ $name }くらいの強さ
progress-unsure = まだ、だいたいの強さだよ。遊ぶほど、はっきりしてくるよ。
progress-since = { $count }ゲーム前は、{ $name }くらいだったよ。
habit = つぎは、ここをがんばろう
habit-none = さいきんのゲームに、ミスは見つからなかったよ。
habit-games = さいきんの{ $count }ゲームでは、{ $rest }
habit-count = { $all }回のチャンスのうち、{ $theme ->
    [take_box] マスを取れた
    [safe_line] 安全な線を引けた
    [give_least] 少なくわたせた
    [leave_two] 2マス残せた
    [take_all] ぜんぶ取れた
    [open_middle] まん中から開けられた
    [leave_four] 4マス残せた
    [open_loop] ループを開けられた
    [chain_count] チェーンの数を合わせられた
   *[sacrifice] 捨て石ができた
}のは{ $count }回だよ。
trend-too-early = もう少し遊ぶと、ミスがへっているかわかるよ。
trend-rarer = このミスは、へってきているよ！
trend-same = このミスは、前と同じくらいだよ。
trend-commoner = このミスは、前よりふえているよ。
drill = れんしゅうする
