# Records, studies, the move list and the lists of games.

## Opening records

open-label = 記録やリンクをはりつけてね
open-text = ひらく
open-review = ふりかえる
open-with-size = この大きさでひらく
open-file = ファイルをえらぶ
open-note = 「5x5 d5 i6」のような記録、PGN、このゲームのリンク、trmph・Little Golem・OpenSpiel・中国の大会の記録を読めるよ。ゲームがいくつ入っていてもいいよ。ファイルはどこにも送られないよ。
open-choose = ゲームをえらんでね
open-players = { $first } 対 { $second }
open-winner = { $name }の勝ち
open-drawn = 引き分け
record-too-large = 1 MBより大きいよ。ゲームの記録にしては大きすぎるみたい。
record-no-game = ゲームの記録が見つからないよ。記録は「5x5 b1 a2」のように書いてね。
record-several = ゲームが2つ以上入っているよ。1つだけにしてね。
record-size-needed = この記録には、盤の大きさが書いてないよ。下で大きさをえらんでね。
record-size-conflict = この記録には、ちがう大きさが2つ書いてあるよ。
record-game = { $count }こめのゲーム：
record-row = { $count }行目：
record-refused = 読めなかったゲームは、ぜんぶで{ $count }こだよ。
record-file-too-large = 16 MBより大きいファイルは読めないよ。いくつかに分けてね。
record-too-many = ゲームが50,000こより多いと読めないよ。いくつかに分けてね。
record-picture = これは画像だよ。記録は文字だから、リンクか、線の名前をはりつけてね。
record-other-file = これは{ $text }のファイルだよ。文字だけのファイルをえらんでね。
record-export = これは記録ではなく、このゲームの保存データだよ。「名前と設定」の「ファイルをよみこむ」でひらいてね。
record-json = このJSONは、こわれているか、とちゅうで切れているよ。
record-more-players = 3人や4人のゲームには、メモや枝分かれ、はじめの場面はつけられないよ。
record-move-number = { $after }手目のあとに{ $number }手目があるよ。引いた順にならべてね。
record-only-numbers = 数字しか書いてないよ。OpenSpielの手の番号かな？
record-as-actions = そのとおり
record-tag = 「{ $name }」の「{ $value }」がわからないよ。ちがうゲームになるかもしれないから、読むのをやめたよ。
record-tag-conflict = 「{ $text }」が2回出てきて、中身がちがうよ。
record-bracket = かっこ「{ $text }」がとじていないか、場所がちがうよ。
record-position = はじめの場面が、正しく書かれていないよ。

## Studies

moves = 手順
moves-start = はじめ
moves-turn = { $number }回目、{ $name }
moves-variation = 枝分かれした手
sign-lost-boxes = マスを損する線
sign-lost-result = 勝ち負けをかえた線
sign-likely-slip = 予想では、よくなさそうな線
study-note = メモ
study-promote = 上げる
study-delete = 消す
study-undo = とりけす
study-save = 保存
study-rename = 名前
study-saved = 「検討ノート」に保存したよ。このあとは、自動で保存されるよ。
study-not-saved = いまは保存できないよ。「共有」でリンクにしておくと、なくならないよ。
study-left = ここからは新しい盤だよ。保存した検討ノートは、そのまま残っているよ。
study-removed = ノートを消したよ。
study-remove = このノートを消す：{ $name }
study-damaged = このリンクのノートは、とちゅうで切れているか、こわれているか、新しいバージョンのものだよ。もう一度送ってもらってね。
study-not-stored = そのノートは、このブラウザには保存されていないよ。人に見せるときは「共有」を使ってね。
study-too-large = 1つのノートには入りきらないよ。線は{ $count }本まで、メモは100 KBくらいまでだよ。
studies-removed = 消したノート（{ $count }こ）
export-list = まとめてPGNに書き出す
prompt-note = この手のメモ
prompt-name = ノートの名前
prompt-position = 場面をはりつけてね
prompt-ok = これでOK
prompt-too-long = { $count }文字までにしてね。
prompt-no-name = 名前をつけてね。
value-chance = 勝つ見こみは{ $chance }（予想）
plan-chance = 予想 { $chance }
nimstring-regions = ニムストリングの値（まとまりごと）：{ $regions }。
nimstring-loony = ルーニー
review-variation = { $number }手目から枝分かれ
review-to-game = ゲームにもどる

## Setting up

set-up-turn = { $name }の番
set-up-give = { $name } +1
set-up-paste = はりつけ
position-parts = 場面は「3x3 b1,a2 1 0-0」のように、大きさ、線、だれの番か、点数の4つを書いてね。
position-lines = この盤にない線か、2回書いてある線があるよ。
position-turn = 「{ $text }」では、だれの番かわからないよ。1か2を書いてね。
position-score = 「{ $text }」では、点数がわからないよ。2-1のように書いてね。
position-sum = 点数を足すと{ $scored }だけれど、かこまれたマスは{ $closed }こだよ。

## Past games

filter-any = ぜんぶ
filter-here = この画面で
filter-opponent = あいて
filter-result = けっか
filter-won = 勝ち
filter-lost = 負け
filter-drawn = 引き分け
filter-none = あてはまるゲームはないよ。
history-set-up = ハンデ・とちゅうスタート
