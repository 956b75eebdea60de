### Live rooms, and the choices that the menu leaves out.

plan-players = 人数
plan-player-count = { $count ->
    [2] ふたり
   *[other] { $count }人
}
plan-person = ひと
plan-computers-about = コンピューターの「やさしい」はよくうっかりするけれど、「ふつう」はしないよ。「むずかしい」は先を読むよ。
plan-none = なし
plan-quick = とちゅうスタート
plan-border = まわり
plan-random = おまかせ
plan-quick-about = 「まわり」や「おまかせ」だと、はじめから線が引いてあって早くおわるよ。
plan-clock = ひとりの持ち時間
plan-minutes = { $count }分
plan-handicap = ハンデ（はじめにもらうマス）
plan-ahead = マスをもらう人
plan-open-room = へやを作る
plan-new-room = 新しいへや
plan-friends-room = 友だちのへや
plan-code = あいことば
plan-join = 入る
plan-code-missing = 友だちにあいことばを聞いて、入力してね。
live-title = へや { $code }
live-connecting = つないでいるよ…
live-reconnecting = 通信が切れたよ。つなぎ直しているから、まってね…
live-unreachable = へやのサーバーにつながらないよ。通信をたしかめてね。つながったら、すぐ始まるよ。
live-no-server = このサイトには、オンラインのへやがないよ。リンクを送りあえば、遠くの友だちと遊べるよ。
live-no-room = そのへやは見つからないよ。あいことばをたしかめてね。長いあいだ遊ばなかったへやは、消えてしまうよ。
live-version = ページとサーバーのバージョンがちがうよ。ページを2回よみこみ直してね。
live-crowded = 見ている人がいっぱいだよ。あいたら入れるから、まってね。
live-too-fast = 一度にたくさん送りすぎたよ。少しまってね。
live-store-away = いま、サーバーに保存できないよ。直るまでまってね。
live-line-not-saved = サーバーに保存できなかったよ。少しまってから、もう一度やってね。
live-not-allowed = いまは、それはできないよ。
live-by-link = リンクで遊ぶ
live-play-on = ゲームをここでひらく
live-waiting = 友だちをまっているよ。あいことばは「{ $code }」だよ。
live-all-here = みんなそろったよ。
live-invite = さそう
live-invite-friend = 友だちをさそう
live-invite-note = リンクを送るか、QRコードを見せるか、あいことばを教えてね。せきがうまってから来た人は、見るだけだよ。
live-invite-local = いまはこのパソコンの中だけで動いているから、ほかのパソコンやスマホからは入れないよ。おとなの人に「--host 0.0.0.0」をつけて動かしてもらってね。
live-add-computer = CPUを入れる
live-computer-ask = どの強さにする？
live-name = 名前
live-nickname = ニックネーム
live-nickname-note = へやのみんなに見えるよ。本当の名前は書かないでね。
live-nickname-done = これにする
live-you-watch = あなたは見るだけだよ。
live-watchers = { $count ->
    [1] ひとりが見ているよ。
    [2] ふたりが見ているよ。
   *[other] { $count }人が見ているよ。
}
live-undo-asked = { $name }が、1手もどしたいんだって。
live-undo-waiting = もどしてもいいか、返事をまっているよ…
live-undo-yes = いいよ
live-undo-no = そのまま
live-undo-declined = 線はそのままだよ。
live-resign = こうさん
live-resign-ask = このゲームは、こうさんする？
live-resign-yes = こうさんする
live-resign-no = つづける
live-resigned = { $name }がこうさんしたよ。
live-out-of-time = { $name }の時間がなくなったよ。
live-rematch-asked = { $name }が、もう一回遊びたいんだって。
live-rematch-waiting = もう一回遊ぶか、返事をまっているよ…
live-react = ひとこと
live-react-ask = なんて言う？
live-says = { $name }：{ $words }
reaction-hello = よろしく
reaction-nice = うまい！
reaction-oops = しまった
reaction-thanks = ありがとう
seat-free = あいてるよ
seat-present = いるよ
seat-away = おるす
seat-resigned = こうさん
seat-out-of-time = 時間切れ
