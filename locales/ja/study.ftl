# Hints, reviews, the analysis board, lessons and puzzles. The lessons' own words are in content/lessons.json.

study-score = { $mine }対{ $theirs }
outlook-win = { $who ->
    [you] 正しく引けば、{ $score }で勝てる。
   *[other] 正しく引けば、{ $score }で{ $name }の勝ち。
}
outlook-draw = 正しく引けば、{ $score }で引き分け。
too-early = まだ読みきれません。
mark-best = いちばんよい線
mark-worse = よくない線
mark-safe = 安全な線
stop = とめる
think-on = 先を読む
step-back = もどる
step-forward = すすむ

## The structure switch

count-long = 長いチェーン { $count }
count-loops = ループ { $count }
count-junctions = 分かれ道 { $count }
count-safe = 安全な線 { $count }
parity = { $who ->
    [you] めやす：長いチェーンが偶数ならあなた、奇数なら{ $odd }が有利。
   *[other] めやす：長いチェーンが偶数なら{ $name }、奇数なら{ $odd }が有利。
}
can-decline = { $who ->
    [you] ぜんぶ取ることも、さいごを残すこともできるよ。
   *[other] { $name }は、ぜんぶ取ることも、さいごを残すこともできる。
}

## Hints. A reason is read by whoever is to move, and must say no more than the Reason of that name in crates/coach.

hint-line = { $line }に引こう。
early-box = いま、取れるマスがあるよ。
early-safe = どのマスの3本目にもならない線なら、すぐには取られないよ。
early-give = どこに引いても、マスをわたすことになるよ。
reason-free_box = { $count ->
    [1] このマスは、ただで取れる。
   *[other] { $count }マスとも、ただで取れる。
}
reason-take_all = ぜんぶ取ろう。ここでは、残しても得にならない。
reason-take_then_leave = ここは取って、さいごの{ $count }マスは残そう。
reason-leave_two = 2マス残し！取った人が、つぎの線を引くことになる。
reason-leave_four = 4マス残し！取った人が、つぎの線を引くことになる。
reason-safe_line = 何もわたさない線。ここでは、安全な線ならどれでも同じ。
reason-chain_count = 正しく進むと長いチェーンが{ $count }本になって、先に開けるのはあいて。{ $rival }だと{ $parity ->
    [even] 奇数
   *[odd] 偶数
}本になってしまう。
reason-last_safe_line = 正しく進むと、先にマスをわたすのはあいて。{ $rival }だと自分が先になる。
reason-sacrifice = わざと{ $count }マスわたす捨て石。正しく進むと、長いチェーンやループはあいてが先に開ける。
reason-open_middle = 2マスのチェーンは、まん中から。2マス残しで返されずにすむ。
reason-give_least = 安全な線はもうない。ここなら、いちばん少ない{ $count }マスをわたすだけ。
reason-open_loop = チェーンよりループを開けよう。あいてが残すなら、2マスでなく4マスになる。
reason-grow_chains = 正しく進むと主導権は自分。{ $rival }より、長いチェーンやループで多くかせげる。
reason-shrink_chains = 正しく進むと主導権はあいて。でも{ $rival }より、長いチェーンやループでの損が少ない。

## Estimates. Each of these follows the label.

estimate = 予想なので、はずれるかも。
estimate-line = { $line }がよさそう。
estimate-win = { $who ->
    [you] いまのところ、勝てそう。
   *[other] いまのところ、{ $name }が勝ちそう。
}
estimate-draw = 引き分けになりそう。
estimate-slip = ここで勝ちをのがしたかも。{ $line }のほうがよさそう。
mark-guess = 予想ではよさそうな線

## The review

review-graph = 引いた線の数
review-position = { $all }手のうち{ $number }手目
review-progress = { $count } / { $all }手 たしかめた
review-looking = 勝負の分かれ目をさがしています…
review-pending = いま、たしかめています。
review-start = 対戦のはじめ。
review-turning-point = ここが分かれ目！
review-go-to-turning-point = 分かれ目
review-no-turning-point = 勝ち負けを変えた線はありません。
review-from-the-start = はじめから、こうなる勝負でした。
review-decided-early = 勝負は、もっと前に決まっていました。
review-held = さいごの{ $count }手では、勝ち負けは変わっていません。その前は、まだ読みきれません。
review-better = { $line }なら{ $score }。
review-show = お手本を見る
review-back = 対戦にもどる
review-best-play = { $line }からのお手本。
review-retry = ここからやり直す
review-analyse = 検討
say-place = { $place }。
say-best-play = { $lines }。
verdict-unknown = { $name }の{ $line }。
verdict-best = { $name }の{ $line }は、いちばんよい線。
verdict-lost-boxes = { $name }の{ $line }は{ $count }マスの損。勝ち負けは同じ。
verdict-lost-win = { $name }の{ $line }で勝ちをのがした。
verdict-lost-draw = { $name }の{ $line }で引き分けをのがした。

## The analysis board

analysis-numbers = 数字は、そこに引くと、この先{ $name }があいてより多く取れるマスの数。黄色がいちばんいい線。
analysis-progress = { $all }本のうち{ $count }本を読みきりました。
say-lines-drawn = 線は{ $count }本。
say-best-lines = いちばんよい線は{ $lines }。
value-wins = { $value }、勝ち
value-draws = { $value }、引き分け
value-loses = { $value }、負け
set-up = ならべる
set-up-how = タップで、線を足したり消したりできます。
set-up-clear = ぜんぶ消す
set-up-swap = 色を入れかえる

## Lessons and puzzles

lessons-about = じっさいに線を引いておぼえる、短いレッスンです。どこからでもどうぞ。
lesson-step = { $all }問のうち{ $number }問目
lesson-done = レッスンクリア！
lesson-next = つぎのレッスン
no-such-lesson = その名前のレッスンはありません。
done = クリア
next = つぎへ
try-again = もう一度
start-over = はじめから
wrong-loses = { $line }だと負けてしまう。
wrong-draws = { $line }だと引き分けどまり。
wrong-boxes = { $line }だと{ $count }マスの損。
wrong-cost = 見てみよう。このあと正しく引いても{ $score }。本当は{ $best }にできるよ。

puzzle-ask = あなたの番。勝てる線を見つけよう！
puzzle-finish = ここまではせいかい。さいごまで勝ちきろう。
puzzle-solved = とけた！
puzzle-theme = ポイントは「{ $theme }」。
puzzle-next = つぎのパズル
puzzle-number = パズル { $number }
puzzle-today = きょうのパズル
puzzle-own = 自分の対戦から
no-such-puzzle = そのパズルは見つかりません。自分の対戦からできたパズルは、その対戦が残っている間だけ遊べます。
puzzles-own = 自分の対戦から
puzzles-own-none = 勝てたはずの対戦で負けると、ここにパズルができます。
puzzles-own-one = 勝てたはずの場面
puzzles-board = 大きさ
puzzles-theme = テーマ
puzzles-solved = { $all }問のうち{ $count }問クリア
puzzles-none = この大きさでは、あてはまるパズルがありません。
grade-1 = ★ 初級
grade-2 = ★★ 中級
grade-3 = ★★★ 上級
idea-any = ぜんぶ
idea-take_all = ぜんぶ取る
idea-leave_two = 2マス残し
idea-leave_four = 4マス残し
idea-open_middle = まん中から開ける
idea-open_loop = ループを開ける
idea-chain_count = 長いチェーンの数
idea-sacrifice = 捨て石

## Past games

history-limit = 終わった対戦を、新しいものから{ $count }件まで、このブラウザの中だけに残します。えらぶと、ふりかえりができます。
history-none = 終わった対戦は、まだありません。
show-more = もっと見る
