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
load-failed-title = よみこめません
load-failed = このページをよみこめませんでした。通信をたしかめてください。

## The menu

menu-opponent = あいて
menu-size = 大きさ
menu-first = 先手
start = はじめる
size-other = ほか
size-width = よこ
size-height = たて
opponent-easy = やさしい
opponent-normal = ふつう
opponent-hard = むずかしい
opponent-master = 達人
opponent-two = ふたりで
opponent-friend = リンクで
about-easy = ときどきミスをするよ。はじめての人に。
about-normal = 取れるマスは、のがさず取ってくるよ。
about-hard = 終わりが近づくと、さいごまで読んでくるよ。
about-master = いちばん強いコンピューターだよ。
about-two = この画面で、かわりばんこに引こう。
about-friend = 遠くの友だちと、リンクを送りあって対戦。
resume = つづきから
resume-your-turn = あなたの番（あいて：{ $name }）
resume-their-turn = つぎは{ $name }の番
resume-last-turn = おわり。{ $name }にさいごの手を送った？
resume-older = ほかに{ $count }件
resume-limit = とちゅうのゲームとリンク対戦は、新しいものから{ $count }件ずつ残ります。
discard = このゲームを消す：{ $game }
game-removed = ゲームを消しました。
game-restarted = はじめからにしました。
bring-back = もとにもどす
wins = 勝った数
wins-alone = { $count }勝
wins-helped = ＋もどす・ヒントありで{ $count }勝

## The game

name-you = あなた
name-computer = コンピューター
name-friend = 友だち
name-blue = あお
name-red = あか
stamp-you = 自分
stamp-computer = CPU
stamp-friend = 友
stamp-blue = 青
stamp-red = 赤
undo = 1手もどす
restart = はじめから
rematch = もう一回
typing = 入力
share = 共有
send-turn = リンクを送る
boxes = { $count }マス
status-first = 点と点のあいだに、線を引こう。
status-first-by-link = 点と点のあいだに線を引いて、友だちにリンクを送ろう。
status-again = マスを取った！もう1本引こう。
status-thinking = コンピューターの番です…
status-replay = 友だちの手を見てみよう…
status-send = 友だちにリンクを送って、返事のリンクをひらこう。
standing-turn = { $who ->
    [you] あなたの番です。
   *[other] { $name }の番です。
}
standing-won = { $who ->
    [you] あなたの勝ち！
   *[other] { $name }の勝ち！
}
standing-draw = 引き分け！
worker-failing = コンピューターを動かせません。通信をたしかめてください。つながると、つづきが始まります。

## The board in words

board = { $size }の盤
board-keys = 矢印キーで線をえらび、Enterで引きます。Tで線の名前を入力。Sで点数、Lで直前の手、Bで取れるマス、Cでチェーンを読み上げます。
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
box-sides = { $box }は{ $count }辺
score-of = { $name } { $count }マス
say-score = 点数は、{ $scores }。
say-turn = { $name }が{ $lines }を{ $count ->
    [0] 引きました。
   *[other] 引いて、{ $count }マス取りました。
}
say-no-turn = まだだれも引いていません。
say-offer = { $count ->
    [0] いま取れるマスはありません。
   *[other] { $count }マス取れます。引く線は{ $lines }。
}
say-counts = 長いチェーンは{ $long }本、安全な線は{ $safe }本。
say-chain = { $count }マスのチェーン：{ $lines }。
say-loop = { $count }マスのループ：{ $lines }。
say-opened = つづけて取れる{ $count }マス：{ $lines }。
say-undone = { $line }を引く前にもどしました。
say-new-game = 新しいゲームです。
typed-label = 線の名前
typed-not-a-line = 「{ $line }」は線の名前ではありません。b1やa2のように入力してください。
typed-off-board = { $line }は盤の外です。
typed-drawn = { $line }はもう引いてあります。
typed-not-now = { $line }は、いまは引けません。

## Links and records

share-turn-note = このリンクにゲームがまるごと入っています。チャットで送るか、QRコードを読みとってもらいましょう。
share-game-note = リンクをひらいた人は、このゲームを見たり、つづきを遊んだりできます。
share-local = いまはこのパソコンの中だけで動いているので、リンクはほかの端末ではひらけません。友だちには「記録をひらく」にはりつけてもらってください。
share-link = リンク
share-text = 文字にした記録
share-qr = リンクのQRコード
share-sheet = 送る…
share-copy-link = リンクをコピー
share-copy-text = 記録をコピー
share-save-text = 記録を保存
share-save-picture = 画像を保存
share-copied = コピーしました。
share-copy-by-hand = 自動ではコピーできませんでした。えらんである文字をコピーしてください。
share-saved = 画像をダウンロードしました。
share-not-saved = このブラウザでは画像を作れませんでした。
link-damaged = このリンクは、とちゅうで切れているか、こわれています。もう一度送ってもらってください。
link-newer = 新しいバージョンのリンクです。通信できるところでページをよみこみ直して、もう一度ひらいてください。
link-own = これはあなたが送ったリンクです。友だちにひらいてもらいましょう。ゲームはそのままです。
link-repeated = このリンクは、もうひらいたことがあります。ゲームはそのままです。
link-old = これは古いリンクです。いちばん新しい盤面を表示しています。
link-changed = このリンクは、{ $number }手目があなたの記録とちがうので使いませんでした。ゲームはそのままです。
link-ahead = このリンクでは、あなたが{ $lines }を引いたことになっています。このブラウザには、その記録がありません。
link-accept = 自分で引いた
open-label = 記録やリンクをはりつけてください
open-text = ひらく
open-review = ふりかえる
open-with-size = この大きさでひらく
open-file = ファイルをえらぶ
open-note = 「5x5 d5 i6」のような記録、このゲームのリンク、trmphとLittle Golemの記録を読めます。ファイルはどこにも送られません。
file-unreadable = このファイルは、文字として読めませんでした。
record-too-large = 1 MBをこえています。ゲームの記録にしては大きすぎます。
record-no-game = ゲームの記録が見つかりません。記録は「5x5 b1 a2」のように書きます。
record-several = ゲームが2つ以上入っています。1つだけにしてください。
record-size-needed = この記録には盤の大きさが書かれていません。下で大きさをえらんでください。
record-size-conflict = この記録には、ちがう大きさが2つ書かれています。
bad-size = 「{ $text }」という大きさの盤はありません。大きさは2x2から7x7までです。
bad-move-name = { $number }手目：「{ $text }」は線の名前ではありません。線はb1のように書きます。
bad-move-not-a-line = { $number }手目：{ $text }は点かマスで、線ではありません。
bad-move-off-board = { $number }手目：{ $text }は盤の外です。
bad-move-repeated = { $number }手目：{ $text }はもう引いてあります。
bad-move-out-of-turn = { $number }手目：{ $text }を引く人の順番がちがいます。
route-unknown = 「{ $text }」というページはありません。
route-too-long = アドレスが長すぎます。このゲームのものではないようです。
route-vs = 「{ $text }」というあいてはいません。vsに書けるのは{ $known }です。
route-first = 「{ $text }」は先手にできません。firstに書けるのはmeかcomputerです。
route-option = 「{ $text }」という指定はありません。使えるのはsize、vs、firstです。
route-no-game = そのゲームは、このブラウザには保存されていません。人に見せるときは「共有」を使ってください。

## Settings and stored data

names = 名前
names-blue = あなた（あお）
names-red = ふたりめ（あか）
names-note = 名前はハンコになります（12文字まで）。あなたの名前は、友だちに送るリンクにも入ります。
display = 表示と操作
theme = 紙の色
theme-auto = 端末に合わせる
theme-light = 明るい
theme-dark = 暗い
typed-moves = 座標を表示して、線の名前で入力する
letter-keys = 文字キー（Mでメニューなど）をどこでも使う
data = 保存データ
data-note = 設定、勝った数、ゲーム、レッスンやパズルの進みぐあいは、このブラウザの中だけに保存されます。ファイルに書き出すと、ほかの端末に持っていけます。よみこむと、勝った数やゲームはいまのものに足され、設定はファイルのものになります。
data-export = ファイルに書き出す
data-import = ファイルをよみこむ
data-erase = ぜんぶ消す
data-erase-confirm = このブラウザの設定、勝った数、ゲーム、進みぐあいをぜんぶ消しますか？もとにはもどせません。
data-erased = 保存データをぜんぶ消しました。
data-unreadable = よけてあるデータを書き出す
import-done = ファイルをよみこみました。
import-damaged = このゲームのデータではないか、こわれています。何も変えていません。
import-newer = 新しいバージョンのデータなので読めません。何も変えていません。
import-too-large = 5 MBをこえています。このゲームのデータではないようです。
storage-failing = このブラウザでは保存できません。遊べますが、ページをとじるとゲームは消えます。
storage-damaged = 保存データを読めませんでした。消さずに、そのままよけてあります。
storage-newer = 新しいバージョンの保存データがあります。消さずに、そのままよけてあります。
