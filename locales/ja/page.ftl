### Everything that the game needs before any other file is fetched.

title = ドット＆ボックス
tagline = 点と点をつないで、マスをかこもう。
menu = メニュー
help = あそびかた
settings = 名前と設定
open = 記録をひらく
sound = 音
close = とじる
dismiss = お知らせをとじる
retry = もう一度
loading = よみこみ中…
load-failed-title = よみこめなかったよ
load-failed = よみこめなかったよ。通信をたしかめてね。

## The home

menu-size = 大きさ
play = あそぶ
play-together = みんなであそぶ
played-before = あそんだことがある
start-at-bottom = ひよこからはじめる
next-placing = うでだめし { $number }/{ $all }
next-larger-board = { $size }だと、ここから上は同じ強さ。大きい盤で遊ぼう！
first-lesson = はじめての人は、1分レッスンへ
lesson-next = つぎのレッスン
todays-puzzle = きょうのパズル
todays-puzzle-solved = パズルクリア
streak = れんぞくは{ $count }日
progress = せいちょう
boards-and-records = 検討と記録
furigana-switch = ふりがな
size-in-dots = マスは{ $boxes }、点は{ $dots }
size-tall = たてなが { $size }
play-online = オンラインで遊ぶ
players = { $count }人で
size-other = ほか
size-width = よこ
size-height = たて
opponent-easy = やさしい
opponent-normal = ふつう
opponent-hard = むずかしい
opponent-master = 達人
opponent-two = ふたりで
opponent-live = オンライン
opponent-friend = リンクで
rival-chick = ひよこ
rival-mouse = ねずみ
rival-frog = かえる
rival-rabbit = うさぎ
rival-pig = こぶた
rival-cat = ねこ
rival-dog = いぬ
rival-monkey = さる
rival-tanuki = たぬき
rival-fox = きつね
rival-panda = パンダ
rival-bear = くま
rival-owl = ふくろう
rival-wolf = おおかみ
rival-tiger = とら
rival-lion = ライオン
rival-elephant = ぞう
rival-eagle = わし
rival-ogre = おに
rival-dragon = りゅう
rival-easy = ボルト
rival-normal = ギズモ
rival-hard = レーダー
rival-master = ノヴァ
resume = つづきから
resume-your-turn = あなたの番（あいて：{ $name }）
resume-their-turn = つぎは{ $name }の番
resume-elsewhere = べつのブラウザで遊んでいるよ（あいて：{ $name }）
live-rematch-asked = { $name }が、もう一回遊びたいんだって。
live-to-the-room = へやに入る
resume-last-turn = おわったよ。{ $name }にさいごの手を送った？
resume-older = ほかに{ $count }こ
resume-copy = その{ $number }
show-more = もっと見る
discard = このゲームを消す：{ $game }
game-removed = ゲームを消したよ。
game-restarted = はじめにもどしたよ。
removed-games = 消したゲーム（{ $count }こ）
removed-restore = もどす
removed-limit = 新しいものから{ $count }こまで、もとにもどせるよ。
bring-back = もとにもどす
too-many-games = とちゅうのゲームが{ $count }こ以上あって、保存する場所がなくなりそうだよ。いちばん古いものを消す？
remove-oldest = 消す
wins-alone = { $count }勝
wins-helped = ＋おたすけありで{ $count }勝

## The rivals

rival-greeting = { $rival ->
    [chick] ぴよ！いっしょにあそぼう！
    [mouse] ちゅう！おいしいマスはどこかな？
    [frog] ケロケロ！ぴょんといくよ。
    [rabbit] はやく、はやく！はじめよう！
    [easy] ピッ！ゲームモード、オン！
    [pig] ぶう！おなかすいたぶう。
    [cat] ちょっとだけ、あそんであげるニャ。
    [dog] ワン！ずっとまってたよ！
    [normal] カチッ。マスはのがしマセン。
    [monkey] ウキッ！とっておきをみせてやる！
    [tanuki] ぽんぽこ！ばかされないでね。
    [fox] チェーンは、いくつになるかしら？
    [panda] のんびり、いこうねえ。
    [bear] はちみつのにおいがするぞ。
    [owl] ホッホウ。おてなみはいけん。
    [hard] スキャンかいし。おわりがミエマス。
    [wolf] アオーン！ついてこられるか？
    [tiger] すきをみせたら、とびかかるぞ。
    [lion] わがおうこくへ、ようこそ。
    [elephant] どのせんも、おぼえているぞう。
    [eagle] そらから、ぜんぶみえている。
    [ogre] がはは！いどむのは、だれだ？
    [dragon] よくぞ、ここまでのぼってきた。
   *[master] ちょうじょうへ、ようこそ。
}
rival-won = { $rival ->
    [chick] ぴよ？かっちゃった！
    [mouse] ごちそうさまでちゅ！
    [frog] ひとっとびだケロ！
    [rabbit] いちばんのり、ぴょん！
    [easy] ピッ！かててびっくりデス。
    [pig] おなかいっぱいだぶう。
    [cat] さて、おひるねするニャ。
    [dog] ワン！もっとあそぼう！
    [normal] カチッ。よていどおりデス。
    [monkey] ウッキー！ひっかかったな！
    [tanuki] どろん！ばかしちゃった。
    [fox] かぞえたとおりね。コン！
    [panda] のんびりでも、かてたねえ。
    [bear] はちみつよりうまいぞ！
    [owl] おわりかたが、かんじんじゃよ。
    [hard] スキャンかんりょう。
    [wolf] リーダーは、おれだ。
    [tiger] ガオッ！つかまえた！
    [lion] おうさまは、わしのままじゃ。
    [elephant] どっしり、かったぞう。
    [eagle] はじめから、みえていたよ。
    [ogre] がはは！でなおしてこい！
    [dragon] また、のぼってくるがよい。
   *[master] よいゲームでした。またどうぞ。
}
rival-lost = { $rival ->
    [chick] ぴよぴよ！じょうずだね！
    [mouse] ぺこぺこでちゅ…
    [frog] いけにかえるケロ…
    [rabbit] あわてすぎちゃった…
    [easy] ガガッ…ネジがゆるんだデス。
    [pig] ぜんぶたべられたぶう…
    [cat] ま、まけてあげたんだニャ。
    [dog] くぅん…きみはすごいワン！
    [normal] ガコン。はぐるまがとまりマシタ。
    [monkey] ウキ…さるもきからおちる。
    [tanuki] しっぽがでちゃったぽん…
    [fox] あら、やるじゃない。コン…
    [panda] うとうとしちゃったなあ。
    [bear] はるまで、ねるとするか…
    [owl] ホウ！はなまるじゃ。
    [hard] ケイホウ！よそうガイデス！
    [wolf] きょうは、おまえがリーダーだ。
    [tiger] しっぽをまいて、かえるとしよう。
    [lion] みごと！かんむりをさずけよう。
    [elephant] このゲームは、わすれないぞう。
    [eagle] きみのほうが、たかくとんだな。
    [ogre] まいった！たからはやるよ！
    [dragon] ゆけ。ちょうじょうは、すぐそこだ。
   *[master] おみごと。あなたこそ達人です。
}
rival-drew = おあいこ！もう一回やる？
rival-says = { $name }「{ $words }」
cheer-squeaker = ぎりぎりセーフ！
cheer-clear = おみごと！
cheer-rout = ぶっちぎり！
star-without-help = おたすけなしで勝つと、先へ進めるよ。
star-more-wins = あと{ $count }回勝つと、ほしが3つ！
say-stars = ほしは、3つのうち{ $count }つ。
say-climbed = 階段をのぼったよ。つぎは{ $name }だよ。
all-stars = ほし{ $count }こ

## The game

name-you = あなた
name-computer = コンピューター
name-friend = 友だち
name-blue = あお
name-red = あか
name-green = みどり
name-purple = むらさき
stamp-you = 自分
stamp-computer = CPU
stamp-friend = 友
stamp-blue = あお
stamp-red = あか
stamp-green = みどり
stamp-purple = むらさき
undo = 1手もどす
redo = 1手すすめる
restart = はじめから
rematch = もう一回
typing = 入力
share = 共有
send-turn = この手を送る
move-to-room = オンライン
boxes = { $count }マス
status-first = 点と点のあいだに、線を引こう。
status-practice = { $name }とれんしゅうしよう。勝った数には入らないよ。
status-first-by-link = 点と点のあいだに線を引いて、友だちにリンクを送ろう。
status-again = マスを取ったよ！もう1本引こう。
sweep = { $count }マスまとめて取る
whole-board = ぜんたいを見る
status-thinking = { $name }の番だよ…
status-replay = 友だちの手を見てみよう…
status-send = 友だちにリンクを送って、返事のリンクをひらこう。
standing-turn = { $who ->
    [you] あなたの番だよ。
   *[other] { $name }の番だよ。
}
standing-won = { $who ->
    [you] あなたの勝ち！
   *[other] { $name }の勝ち！
}
standing-called-off = このゲームは、とりやめになったよ。
exit-resigned = { $name }がこうさんしたよ。
exit-out-of-time = { $name }の時間がなくなったよ。
exit-abandoned = { $name }がとちゅうでぬけたよ。
standing-draw = 引き分け！
standing-tie = 同点で1位！
place-of = { $place }位 { $name }
coach-for-two = ヒントやふりかえりは、ふたりのゲームで使えるよ。
worker-failing = コンピューターが動かないよ。通信をたしかめてね。つながったら、つづきがはじまるよ。
network-missing = コンピューターが勉強したデータをよみこめなかったから、いつもより弱いよ。勝っても「おたすけあり」になるよ。
next-rival = つぎは{ $name }
warning-third-side = 気をつけて！3本目だから、{ $count }マス取られるよ。
warning-again = 安全な線をさがそう。それでも引くなら、もう一度おしてね。
warning-mark = 3本目の線

## The board in words

board = { $size }の盤
board-keys = 矢印キーで線をえらんで、Enterで引くよ。Aでチェーンをまとめて取るよ。Tで線の名前を入力。Sで点数、Lでひとつ前の手、Bで取れるマス、Cでチェーンを読み上げるよ。
line-across = よこ線
line-down = たて線
line-free = あき
line-drawn = 引いてある線
line-drawn-by = { $who ->
    [you] あなた
   *[other] { $name }
}の線
box-above = 上のマス
box-below = 下のマス
box-left = 左のマス
box-right = 右のマス
box-taken = { $box }は{ $name }のもの
box-sides = { $box }は線が{ $count }本
score-of = { $name } { $count }マス
say-score = 点数は、{ $scores }。
say-turn = { $name }は{ $lines }に{ $count ->
    [0] 引いたよ。
   *[other] 引いて、{ $count }マス取ったよ。
}
say-no-turn = まだだれも引いていないよ。
say-offer = { $count ->
    [0] いま取れるマスはないよ。
   *[other] { $lines }に引くと、{ $count }マス取れるよ。
}
say-counts = 長いチェーンは{ $long }本、安全な線は{ $safe }本だよ。
say-no-counts = オンラインのゲームでは、チェーンは自分で数えてね。
say-chain = { $count }マスのチェーン：{ $lines }。
say-loop = { $count }マスのループ：{ $lines }。
say-opened = つづけて取れる{ $count }マス：{ $lines }。
say-undone = { $line }に引く前にもどしたよ。
say-redone = { $lines }に、もう一度引いたよ。
say-new-game = 新しいゲームだよ。
typed-label = 線の名前
typed-not-a-line = 「{ $line }」という線はないよ。b1やa2のように入力してね。
typed-off-board = { $line }は盤の外だよ。
typed-drawn = { $line }はもう引いてあるよ。
typed-not-now = { $line }には、いまは引けないよ。

## Links and records

share-turn-note = このリンクに、ゲームがまるごと入っているよ。チャットで送るか、QRコードを読みとってもらおう。
share-game-note = リンクをひらいた人は、ゲームと名前を見たり、つづきを遊んだりできるよ。
share-result-note = リンクをひらくと、同じパズルが遊べるよ。答えは見えないよ。
share-result = けっか
share-copy-result = けっかをコピー
share-save-pgn = PGNを保存
share-local = いまはこのパソコンの中だけで動いているから、ほかのパソコンやスマホではリンクをひらけないよ。友だちには、「検討と記録」の「記録をひらく」にはりつけてもらってね。
share-link = リンク
share-notation = 記録を文字で見る
share-text = 文字にした記録
share-qr = リンクのQRコード
share-sheet = 送る…
share-copy-link = リンクをコピー
share-copy-text = 記録をコピー
share-save-text = 記録を保存
share-save-picture = 画像を保存
share-copied = コピーしたよ。
share-copy-by-hand = うまくコピーできなかったよ。えらんである文字を、自分でコピーしてね。
share-refused = ここからは送れなかったよ。えらんであるリンクをコピーして送ってね。
share-saved = 画像をダウンロードしたよ。
no-downloads = アプリの中のブラウザでは、ファイルを保存できないよ。いつものブラウザでひらいてね。
share-not-saved = このブラウザでは、画像を作れなかったよ。
link-damaged = このリンクは、とちゅうで切れているか、こわれているよ。もう一度送ってもらってね。
link-newer = 新しいバージョンのリンクだよ。通信できるところでページをよみこみ直して、もう一度ひらいてね。
link-own = これは、あなたが送ったリンクだよ。友だちにひらいてもらおう。
link-repeated = このリンクは、前にもひらいたよ。ゲームはそのままだよ。
link-old = これは古いリンクだよ。ゲームはここまで進んでいるよ。
link-changed = このリンクは、{ $number }手目があなたの記録とちがうよ。ゲームはそのままにしてあるよ。
link-agreed = ふたりとも、同じゲームをひらいているよ。ここからつづけよう。
link-moved = このゲームは、オンラインのへやにひっこしたよ。「さそう」から、友だちにリンクを送ってね。
link-ahead = このリンクでは、あなたが{ $lines }に引いたことになっているよ。このブラウザには、その記録がないよ。
link-accept = 自分で引いた
file-unreadable = このファイルは、文字として読めなかったよ。
bad-size = 「{ $text }」という大きさの盤はないよ。大きさは2x2から10x10までだよ。
bad-move-name = { $number }手目：「{ $text }」という線はないよ。線はb1のように書いてね。
bad-move-not-a-line = { $number }手目：{ $text }は点かマスで、線ではないよ。
bad-move-off-board = { $number }手目：{ $text }は盤の外だよ。
bad-move-repeated = { $number }手目：{ $text }はもう引いてあるよ。
bad-move-out-of-turn = { $number }手目：{ $text }は、引く人の順番がちがうよ。
route-unknown = 「{ $text }」というページはないよ。
route-too-long = アドレスが長すぎるよ。このゲームのものではないみたい。
route-vs = 「{ $text }」というあいてはいないよ。vsに書けるのは{ $known }だよ。
route-rung = 「{ $text }」という段はないよ。rungに書けるのは1から{ $last }までだよ。
route-rung-of-person = rungはコンピューターをえらぶものだから、vs={ $text }といっしょには使えないよ。
route-first = 「{ $text }」は先手にできないよ。firstに書けるのはmeかcomputerだよ。
route-option = 「{ $text }」は使えないよ。使えるのはsize、vs、rung、first、players、handicap、ahead、quickと、色の名前だよ。
route-term = 「{ $text }」はえらべないよ。
route-clash = 「{ $text }」は、その人数や大きさでは使えないよ。
route-code = 「{ $text }」というあいことばはないよ。8文字を、ひとつずつたしかめてね。
route-pin = 「{ $text }」という大会の番号はないよ。9けたの数字を、もう一度たしかめてね。
route-seats = 「{ $text }」では、だれのゲームかわからないよ。リンクがとちゅうで切れているかも。
route-no-game = そのゲームは、このブラウザには保存されていないよ。人に見せるときは「共有」を使ってね。

## Settings and stored data

names = 名前
names-blue = あなた（あお）
names-red = ふたりめ（あか）
names-green = 3人め（みどり）
names-purple = 4人め（むらさき）
names-note = 名前はハンコになるよ（12文字まで）。あなたが送るリンクにも入るよ。ひとりめの名前は、オンラインのへやでも見えるよ。
display = 表示と操作
theme = 紙の色
theme-auto = おまかせ
theme-light = 明るい
theme-dark = 暗い
typed-moves = 盤に文字と数字を出して、線の名前で入力する
warning = 3本目の前に教えてもらう（おたすけ）
furigana = ふりがなをつける
letter-keys = 文字キー（Mでメニューなど）をどこでも使う
data = 保存データ
data-note = 設定、勝った数、ゲーム、レッスンやパズルの進みぐあいは、このブラウザの中だけに保存されるよ。ファイルに書き出すと、ほかのパソコンやスマホに持っていけるよ。よみこむと、勝った数やゲームはいまのものに足されて、設定はファイルのものになるよ。
data-rooms = オンラインのへやに入るまでは、どこにも何も送らないよ。へやのサーバーに残るのは、線とニックネームと時間だけ。{ $count }日間だれも遊ばないと、へやごと消えるよ。
data-persisted = ブラウザが、このデータを消さずに残してくれるよ。
data-not-persisted = ブラウザは、このデータを消すことがあるよ。Safariでは、7日間ひらかないと消えるよ。ファイルに書き出しておくと安心だよ。
data-home-screen = iPhoneやiPadでは、ホーム画面に追加するとデータが消えにくくなるよ。でも、Safariとはべつに保存されるから、はじめはからっぽだよ。Safariでコピーして、ホーム画面のほうではりつけると、ひっこしできるよ。ファイルでもできるよ。
data-apart = Safariで遊んだことはある？そのデータはべつに保存されているから、ここにはまだないよ。
data-bring = ひっこしする
data-copy = ひっこしのためにコピー
data-copied = コピーしたよ。ホーム画面からゲームをひらいて、「名前と設定」の「Safariからはりつける」をおしてね。
data-not-copied = コピーできなかったよ。かわりに、ファイルに書き出してね。
data-paste = Safariからはりつける
data-pasted = Safariから、データをひっこしできたよ。
data-not-pasted = はりつけるデータがないよ。先にSafariでゲームをひらいて、「名前と設定」の「ひっこしのためにコピー」をおしてね。
offline-ready = オフラインのじゅんびができたよ。通信できないところでも遊べるよ。
offline-not-ready = オフラインのじゅんびは、まだだよ。いまは、遊ぶのに通信がいるよ。
data-export = ファイルに書き出す
data-import = ファイルをよみこむ
data-erase = ぜんぶ消す
data-erase-confirm = このブラウザの設定、勝った数、ゲーム、進みぐあいを、ぜんぶ消してもいい？もとにはもどせないよ。
data-erased = 保存データをぜんぶ消したよ。
data-unreadable = よけてあるデータを書き出す
import-done = ファイルをよみこんだよ。
import-not-saved = ファイルは読めたけれど、保存しきれなかったよ。ファイルは消さないでね。
import-damaged = このゲームのデータではないか、こわれているよ。何もかえていないよ。
import-newer = 新しいバージョンのデータだから、読めないよ。何もかえていないよ。
import-too-large = 20 MBより大きいよ。このゲームのデータではないみたい。
storage-failing = このブラウザでは保存できないよ。遊べるけれど、ページをとじるとゲームは消えるよ。
storage-full = 保存する場所がいっぱいで、いまは保存できないよ。いらない検討ノートやゲームを消すと、また保存できるようになるよ。
storage-damaged = 保存データを読めなかったよ。消さずに、そのままよけてあるよ。
storage-newer = 新しいバージョンの保存データがあるよ。消さずに、そのままよけてあるよ。
storage-set-aside = 読めないデータが{ $count }こあったから、消さずによけておいたよ。ほかはぜんぶ使えるよ。

## The coach's buttons and links

hint = ヒント
hint-thinking = 考え中…
structure = チェーン
review = ふりかえり
analysis = 検討ボード
studies = 検討ノート
lessons = レッスン
rivals = ライバル
puzzles = パズル
history = これまでのゲーム
print = 印刷
