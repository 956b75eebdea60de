### Tournaments, and the wait for a stranger.

class-title = 大会
class-name = 大会 { $code }
class-arena = どんどん対戦 { $count }分
class-rounds = ラウンド戦
class-swiss = { $count }ラウンド戦
class-time-left = 残り { $time }
class-last-games = さいごのゲーム
class-round = ラウンド { $round }
class-round-of = ラウンド { $round } / { $count }
class-over = けっか発表
class-ties-arena = 勝ちは2点、引き分けは1点。同点なら、負けの少なさ、マスの差の順にくらべるよ。
class-ties-swiss = 勝ちと不戦勝は2点、引き分けは1点。同点なら、あいての点の合計（ブッフホルツ）、マスの差の順にくらべるよ。
class-ties-all = 勝ちは2点、引き分けは1点。同点なら、強いあいてに勝ったか（SB）、マスの差の順にくらべるよ。
class-no-server = このサイトにはサーバーがないから、ほかの人とはあつまれないよ。パソコンで「dotbox」を動かすと、サーバーになるよ。
class-unreachable = サーバーにつながらないよ。つなぎ直しているから、まってね…
class-unknown = その大会は見つからないよ。番号をたしかめてね。もう消されたのかもしれないよ。
class-closed = この大会は、うけつけをしめきっているよ。大会をひらいた人に聞いてね。
class-full = 人がいっぱいで、もう入れないよ。
class-removed = この大会からはずされたよ。大会をひらいた人に聞いてね。
class-not-host = この大会をひらいたのは、べつのパソコンやタブレットだよ。そちらの「そのほか」から、ここで使うリンクを出せるよ。
class-bad-name = その名前は使えないよ。べつの名前にしてね。
class-name-field = 名前
class-rename = かえる
class-points = { $count }点

## The host

host-joined = { $count ->
    [0] QRコードを読みとってね
    [1] ひとり あつまったよ
    [2] ふたり あつまったよ
   *[other] { $count }人 あつまったよ
}
host-or-open = または、ここをひらいて番号を入れてね
host-only-here = いまは、このパソコンからしか入れません。「Start dotbox」でひらくか、--host 0.0.0.0 をつけて動かしてください。
host-start = スタート
host-pause = ひとやすみ
host-paused = ひとやすみ
host-resume = つづける
host-end = おわる
host-end-ask = とちゅうのゲームは、勝ち点に入りません。
host-end-now = いますぐおわる
host-more = そのほか
host-new = 新しい大会
host-left = この画面をとじても、大会はつづくよ。
host-rules = 大会のやりかた
host-format = しゅるい
host-board = 大きさ
host-both-sides = 先手と後手で1回ずつ
host-yes = する
host-no = しない
host-arena-about = ゲームがおわった人から、すぐにつぎのあいてと対戦します。時間になるまでつづきます。
host-rounds-about = ラウンドごとに、みんないっしょにはじめます。人数が少なければ総当たり、多ければ勝ち点の近い人どうしの対戦（スイス式）です。
host-door = うけつけ
host-door-open = あけておく
host-door-closed = しめきる
host-names = 名前
host-names-made-up = おまかせの名前
host-names-typed = 自分でつけてもよい
host-choose = えらぶ…
host-remove = 大会からはずす
host-readmit = はずした人をもどす
host-put-back = タブレットをかえた人なら、もとの名前は
host-watch = ゲームを見る
host-rival = { $name }（CPU）
host-away = るす
host-bye = 休み
host-done = できた
host-task = レッスン・パズル
host-task-about = ゲームがおわった人から画面がかわり、だれができたか、ここでわかります。そのあいだ、大会はとまります。
host-task-list = みんなにやってもらうもの
host-puzzle-number = または、パズルの番号
host-send = 送る
host-finished = できた人 { $done } / { $count }
host-call-back = みんなをよびもどす
host-games = ゲームをふりかえる
host-games-about = みんなで見るゲームをえらんでください。
host-no-games = おわったゲームは、まだありません。
host-save-results = けっかを保存（CSV）
host-save-games = ゲームを保存（PGN）
host-columns = 順位,名前,勝ち点,対戦数,勝ち,引き分け,負け,不戦勝,コンピューター戦,タイブレーク,マスの差
host-invite = リンクを送る
host-invite-note = このリンクをひらいた人は、だれでも大会に入れます。
host-key = べつの端末でも使う
host-key-warning = つぎのQRコードを見た人は、だれでも大会を動かせます。先に、プロジェクターにうつらないようにしてください。
host-key-show = QRコードを出す
host-kept = 名前・けっか・ゲームは、さいごに使ってから{ $count }日でサーバーから消えます。
host-delete = 大会を消す
host-delete-ask = 名前・けっか・ゲームをサーバーから消します。もとにはもどせません。それぞれの端末にある記録は残ります。
host-delete-now = ぜんぶ消す

## A member

join-title = 大会に入る
join-digits = 9けたの番号
join-enter = 入る
join-hosted = 自分がひらいた大会 { $code }
join-privacy = ここでの名前とけっかは、大会のみんなに見えるよ。ゲームといっしょに、サーバーに{ $count }日間、残るよ。
join-gathering = 大会に入れたよ！はじまるまで、まってね。
join-pairing = つぎのあいてをさがしているよ…
join-next-round = みんなのゲームがおわったら、つぎのラウンドだよ。
join-bye = このラウンドはあいてがいないから、勝ちになるよ。
join-sitting-out = このラウンドはお休みだよ。
join-paused = 大会は、ひとやすみしているよ。
join-time-up = 時間だよ！さいごのゲームがおわるまで、まってね。
join-resigned = こうさんしたから、つぎのゲームまで、あと{ $count }秒だよ。
join-resting = 線を引かなかったから、さっきのゲームはおわったよ。つづける？
join-return = つづける
join-over = これでおしまい。よくがんばったね！
join-standing = { class-points }で{ $place }位（ぜんぶで{ $players ->
    [1] ひとり
    [2] ふたり
   *[other] { $players }人
}）
join-own-games = 自分のゲームを見る
join-try-again = もう一度ためす
join-left = 大会からぬけたよ。
join-go-back = 大会にもどる
join-task-is-sent = これができたら、先生につたわるよ。
join-task-done = できたね！みんなをまってね。
join-open-task = ひらく
award-streak = { $count }回つづけて勝ったね！
award-comeback = { $count }マス負けていたのに、ぎゃくてんしたね！
award-big-turn = 一度に{ $count }マスも取ったね！
award-played-out = { $count }ゲーム、さいごまであきらめなかったね！
award-boxes = ぜんぶで{ $count }マス取ったね！
award-took-part = さんかしてくれて、ありがとう！

## Strangers

meet-title = あいてさがし
meet-waiting = { $count ->
    [0] いまは、ほかにだれもまっていないよ。だれか来たらよぶから、遊びながらまってね。
   *[other] ほかにまっている人は、{ $count ->
        [1] ひとり
        [2] ふたり
       *[other] { $count }人
    }。でも、遊びたい大きさやあいてがちがうよ。だれか来たらよぶね。
}
meet-found = だれか来たよ！返事をまっているよ…
meet-called = あいてが見つかったよ！
meet-answer = 対戦する
meet-missed = あいてさがしは、おわったよ。
meet-again = もう一度さがす
meet-meanwhile = だれか来たらよぶね。
meet-stopped = あいてさがしをやめたよ。
meet-rival = コンピューターと遊ぶ
meet-puzzle = パズルをとく
meet-avoid = さっきの人はさける
meet-privacy = あいてに見えるのは、このおまかせの名前と、4つのひとことだけだよ。
meet-turned-off = このサーバーでは、知らない人との対戦はできないよ。
