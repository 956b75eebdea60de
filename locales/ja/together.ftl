### Live rooms, and the form for playing with people.

plan-place = どこで
plan-here = この画面で
plan-here-about = この画面で、かわりばんこに引こう。
plan-online-about = へやを作って、はなれた人といっしょに遊ぼう。
plan-link-about = 遠くの友だちと、リンクを送りあおう。
plan-more = 人数やハンデ
plan-opponent = あいて
plan-first = 先手
plan-ahead = ハンデ（はじめにマスをもらう人）
plan-handicap = もらうマスの数
plan-start = はじめる
plan-players = 人数
plan-player-count = { $count ->
    [2] ふたり
   *[other] { $count }人
}
plan-person = 人
plan-computers-about = コンピューターの「やさしい」はよくうっかりするけれど、「ふつう」はしないよ。「むずかしい」は先を読むよ。
plan-none = なし
plan-quick = とちゅうスタート
plan-border = まわり
plan-random = おまかせ
plan-quick-about = 「まわり」や「おまかせ」だと、はじめから線が引いてあって早くおわるよ。
plan-clock = ひとりの持ち時間
plan-minutes = { $count }分
plan-days = 何日でも
plan-open-room = へやを作る
plan-meet = あいてさがし
plan-host = 大会をひらく
plan-enter = 大会に入る
plan-friends-room = 友だちのへや
plan-code = あいことば
plan-join = 入る
plan-code-missing = 友だちにあいことばを聞いて、入力してね。
live-title = へや { $code }
live-connecting = つないでいるよ…
live-reconnecting = 通信が切れたよ。つなぎ直しているから、まってね…
live-unreachable = へやのサーバーにつながらないよ。通信をたしかめてね。つながったら、すぐはじまるよ。
live-no-server = このサイトには、オンラインのへやがないよ。リンクを送りあえば、遠くの友だちと遊べるよ。
live-no-room = そのへやは見つからないよ。あいことばをたしかめてね。長いあいだ遊ばなかったへやは、消えてしまうよ。
live-version = ページとサーバーのバージョンがちがうから、どちらかを新しくしないといけないよ。ページを2回よみこみ直してね。ゲームは消えていないよ。
live-old-server = このゲームで遊ぶには、へやのサーバーを新しくしないといけないよ。ゲームは消えていないよ。
live-crowded = 見ている人がいっぱいだよ。あいたら入れるから、まってね。
live-too-fast = 一度にたくさん送りすぎたよ。少しまってね。
live-store-away = いま、サーバーに保存できないよ。直るまでまってね。
live-not-saved-yet = いま、サーバーに保存できないよ。直ったらすぐ送るね。そのあいだ、持ち時間はへらないよ。
live-lost = { $count ->
    [0] サーバーの記録が前にもどってしまったよ。ここからつづけてね。
   *[other] サーバーの記録が前にもどって、さいごの線が{ $count }本、消えてしまったよ。ここからつづけてね。
}
live-not-allowed = いまは、それはできないよ。
live-by-link = リンクで遊ぶ
live-play-on = ゲームをここでひらく
live-waiting = 友だちをまっているよ。あいことばは「{ $code }」だよ。
live-tournament-game = 大会
live-someone-else = べつの人と
live-all-here = みんなそろったよ。
live-joined = { $name }が来たよ。
live-waiting-by-link = 友だちをまっているよ。さそうか、「オンライン」をおしてもらってね。
live-back-to-links = リンクにもどす
live-seat-kept = あなたは見るだけだよ。もうひとつのせきは、このゲームのリンクを持っている人のものだよ。
live-away = もどってくるのを、少しまっているよ…
live-gone = { $name }は、いなくなったみたい。
live-idle = { $name }が、ずっと線を引いていないよ。
live-computer-takes-over = CPUにかわってもらう
live-claim = 勝ちにする
live-call-off = なしにする
live-call-off-tool = やめる
live-call-off-ask = このゲームは、なしにする？勝ち負けはつかないよ。
live-seats = せき
live-which-seat = だれのせき？
live-own-seat = あなたのせき
live-other-seat = { $name }の名前とひとこと
live-sit = せきにつく
live-leave = 見るだけにする
live-free-seat = せきをあける
live-hide = かくす
live-show = 見せる
live-move-seat = せきのひっこし
live-move-seat-note = つづきを遊びたいスマホやパソコンで、このリンクかQRコードをひらいてね。せきがそちらにうつるよ。使えるのは一度だけ。ほかの人には見せないでね。
live-seat-elsewhere = あなたのせきは、べつのブラウザにあるよ。そちらで「せき」をおすと、ここにうつせるよ。
live-seat-yours = 自分のせきなら、前のブラウザの「せき」からうつせるよ。
live-seat-link-spent = そのリンクはもう使われたから、見るだけだよ。せきのあるブラウザで「せき」をおして、新しいリンクを作ってね。
live-seat-lost = このブラウザのせきがなくなったから、見るだけだよ。
live-invite = さそう
live-invite-friend = 友だちをさそう
live-invite-note = リンクを送るか、QRコードを見せるか、あいことばを教えてね。せきがうまってから来た人は、見るだけだよ。
live-invite-local = いまはこのパソコンの中だけで動いているから、ほかのパソコンやスマホからは入れないよ。おとなの人に「--host 0.0.0.0」をつけて動かしてもらってね。
live-add-computer = CPUを入れる
live-computer-ask = どの強さにする？
live-name = 名前
live-nickname = ニックネーム
live-nickname-note = へやのみんなに見えるよ。本当の名前は書かないでね。はじめの線を引くまでは、かえられるよ。
live-own-name = みんなには「{ $name }」と見えているよ。
live-name-unfit = その名前は使えないよ。ほかのにしてね。
live-nickname-done = これにする
live-you-watch = あなたは見るだけだよ。
live-undo-asked = { $name }が、線を{ $lines }本{ $boxes ->
    [0] {""}
   *[other] とマスを{ $boxes }こ
}、もどしたいんだって。
live-would-go = もどす線
live-withdraw = やっぱりやめる
live-watchers = { $count ->
    [1] ひとりが見ているよ。
    [2] ふたりが見ているよ。
   *[other] { $count }人が見ているよ。
}
live-undo-waiting = もどしてもいいか、返事をまっているよ…
live-undo-yes = いいよ
live-undo-no = そのまま
live-undo-declined = 線はそのままだよ。
live-resign = こうさん
live-resign-ask = このゲームは、こうさんする？
live-resign-yes = こうさんする
live-resign-no = つづける
live-rematch-waiting = もう一回遊ぶか、返事をまっているよ…
live-rematch-lapsed = もう一回遊ぶかどうか、返事がなかったよ。
live-start-without = 先にはじめる
live-react = ひとこと
live-react-ask = なんて言う？
live-says = { $name }：{ $words }
reaction-hello = よろしく
reaction-nice = うまい！
reaction-oops = しまった
reaction-thanks = ありがとう
seat-free = あいてるよ
seat-kept = まってるよ
seat-present = いるよ
seat-away = おるす
seat-resigned = こうさん
seat-out-of-time = 時間切れ
seat-left = かえったよ
