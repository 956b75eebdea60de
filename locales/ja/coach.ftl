# Hints, reviews, the analysis board, lessons and puzzles. The lessons' own words are in content/lessons.json.

study-score = { $mine }対{ $theirs }
called-you = あなた
result-win = { $score }で{ $name }の勝ち
result-draw = { $score }で引き分け
outlook-win = { $who ->
    [you] おたがいベストなら、{ $score }であなたの勝ちだよ。
   *[other] おたがいベストなら、{ $score }で{ $name }の勝ちだよ。
}
outlook-draw = おたがいベストなら、{ $score }で引き分けだよ。
too-early = まだ読みきれないよ。
mark-best = いちばんいい線
mark-trap = いちばんねばれる線
mark-winning = 勝てる線
mark-idea = コツのとおりの線
mark-worse = よくない線
mark-safe = 安全な線
stop = とめる
think-on = もっと考える
step-back = もどる
step-forward = すすむ

## The structure switch

count-long = 長いチェーン { $count }
count-loops = ループ { $count }
count-junctions = 分かれ道 { $count }
count-safe = 安全な線 { $count }
parity = { $who ->
    [you] 長いチェーンが偶数ならあなた、奇数なら{ $odd }が勝ちやすいよ。
   *[other] 長いチェーンが偶数なら{ $name }、奇数なら{ $odd }が勝ちやすいよ。
}
can-decline = { $who ->
    [you] ぜんぶ取ることも、さいごを残すこともできるよ。
   *[other] { $name }は、ぜんぶ取ることも、さいごを残すこともできるよ。
}

## Hints. A reason- is advice to whoever is to move, and a why- tells of a line that was or could have been drawn. Neither
## may say more than the Reason of that name in crates/coach. $mover and $other are in the form for the middle of a sentence.

hint-line = { $line }に引こう。
hint-lost = いまは負けている場面だよ。
hint-trap = でも、これがいちばんねばれる線だよ。
early-box = いま、取れるマスがあるよ。
early-safe = どのマスの3本目にもならない線なら、すぐには取られないよ。
early-give = どこに引いても、マスをわたすことになるよ。
reason-free_box = { $count ->
    [1] このマスは、ただで取れるよ。
   *[other] { $count }マスとも、ただで取れるよ。
}
reason-take_all = ぜんぶ取ろう。ここでは、残しても得しないよ。
reason-take_then_leave = ここは取って、さいごの{ $count }マスは残そう。
reason-leave_two = 2マス残そう！取った人が、つぎの線を引くことになるよ。
reason-leave_four = 4マス残そう！取った人が、つぎの線を引くことになるよ。
reason-safe_line = 何もわたさない線だよ。ここでは、安全な線ならどれでもいいよ。
reason-chain_count = おたがいベストなら、長いチェーンは{ $count }本で、{ $other }が先に開けるよ。{ $rival }だと長いチェーンが{ $parity ->
    [even] 奇数
    *[odd] 偶数
}になって、不利だよ。
reason-last_safe_line = おたがいベストなら、{ $other }が先にマスをわたすよ。{ $rival }だと、{ $mover }が先になるよ。
reason-sacrifice = わざと{ $count }マスわたす、捨て石だよ。おたがいベストなら、長いチェーンやループは{ $other }が先に開けるよ。
reason-open_middle = 2マスのチェーンは、まん中から開けよう。2マス残しで返されずにすむよ。
reason-give_least = 安全な線はもうないよ。ここなら、わたすのはいちばん少ない{ $count }マスだよ。
reason-open_loop = チェーンよりループを開けよう。{ $other }は、4マスわたさないと主導権をにぎれないよ。
reason-grow_chains = おたがいベストなら、主導権は{ $mover }のものだよ。{ $rival }より、長いチェーンやループで多く取れるよ。
reason-shrink_chains = おたがいベストなら、主導権は{ $other }のものだよ。でも{ $rival }より、長いチェーンやループでの損が少ないよ。
reason-stay_safe = こちらは安全な線だよ。{ $rival }だと{ $count }マスわたしてしまうよ。
reason-control = おたがいベストなら、長いチェーンやループは{ $other }が先に開けるよ。{ $rival }だと、{ $mover }が先になるよ。
reason-long_chains = おたがいベストなら、{ $mover }は{ $rival }より、長いチェーンやループで得をするよ。
reason-early_boxes = おたがいベストなら、{ $mover }は{ $rival }より、長いチェーンやループが開く前に得をするよ。
why-free_box = { $count ->
    [1] ただで取れるマスだったよ。
    *[other] { $count }マスとも、ただで取れるマスだったよ。
}
why-take_all = ここでは、さいごを残しても得しないよ。
why-take_then_leave = ここは取って、さいごの{ $count }マスを残すのがいいよ。
why-leave_two = 2マス残しだよ。取った{ $other }が、つぎの線を引くことになるよ。
why-leave_four = 4マス残しだよ。取った{ $other }が、つぎの線を引くことになるよ。
why-open_middle = 2マスのチェーンをまん中から開けると、{ $other }は2マス残しで返せないよ。
why-open_loop = ループを開けると、{ $other }は4マスわたさないと主導権をにぎれないよ。

## Guesses. None of these is shown without the label.

guess = 予想だから、はずれるかも。
guess-line = { $line }がよさそうだよ。
guess-any = { $lines }なら、どれでもいいよ。
guess-almost-sure = ほとんど勝てそうだよ。
guess-fairly-sure = たぶん勝てるよ。
guess-open = まだ、どちらが勝ってもおかしくないよ。
guess-best-try = たぶん負けているけれど、いちばんねばれる線だよ。
guess-win = { $who ->
    [you] いまのところ、あなたが勝ちそうだよ。
   *[other] いまのところ、{ $name }が勝ちそうだよ。
}
guess-draw = 引き分けになりそうだよ。
guess-slip = ここで悪くなったかも。{ $line }のほうがよさそうだよ。
mark-guess = 予想ではよさそうな線

## The review

review-graph = 引いた線の数
review-position = { $all }手のうち{ $number }手目
review-progress = { $count } / { $all }手 しらべたよ
review-looking = 勝負どころをさがしているよ…
review-pending = いま、しらべているよ。
review-start = ゲームのはじめだよ。
review-turning-point = ここが勝負どころ！
review-likely-turning-point = たぶん、ここが勝負どころ。
review-go-to-turning-point = 勝負どころ
review-no-turning-point = 勝ち負けをかえた線はなかったよ。
review-from-the-start = はじめから、こうなる勝負だったよ。
review-decided-early = 勝負は、もっと前に決まっていたよ。
review-held = さいごの{ $count }手では、勝ち負けはかわっていないよ。その前は、まだ読みきれないよ。
review-better = { $line }なら、{ $result }だったよ。
review-show = お手本を見る
review-back = お手本をとじる
review-best-play = { $line }からのお手本だよ。
review-retry = ここからやり直す
review-analyse = 検討
say-place = { $place }。
say-best-play = { $lines }。
verdict-unknown = { $name }は{ $line }に引いたよ。
verdict-best = { $name }の{ $line }は、いちばんいい線だよ。
verdict-lost-boxes = { $name }は{ $line }で{ $count }マス損したよ。勝ち負けはかわらないよ。
verdict-lost-win = { $name }は{ $line }で勝ちをのがしたよ。
verdict-lost-draw = { $name }は{ $line }で引き分けをのがしたよ。

## The review's tips. Each is one sentence, which has to read well with the signs alone, as in “✕ misses a box.”

review-reading = ゲームを見ているよ…
review-whole = くわしく見る
tips = コツ
tip-next = つぎのコツ
tip-puzzle = パズルでためす
tip-take_box = { $line }で{ $count }マス見のがしたけれど、{ $better }なら{ $cost ->
    [win] 取れて、勝てたよ
   *[boxes] 取れたよ
}。
tip-safe_line = { $line }で{ $count }マスわたしたけれど、{ $better }なら{ $cost ->
    [win] 安全で、勝てたよ
   *[boxes] 安全だったよ
}。
tip-give_least = { $line }で{ $count }マスもわたしたけれど、{ $better }なら{ $cost ->
    [win] もっと少なくて、勝てたよ
   *[boxes] もっと少なかったよ
}。
tip-leave_two = { $line }でぜんぶ取らずに、{ $better }で2マス残せば勝てたよ。
tip-take_all = { $line }で残さずに、{ $better }でぜんぶ取れば勝てたよ。
tip-open_middle = はしの{ $line }ではなく、まん中の{ $better }から開ければ勝てたよ。
tip-leave_four = { $line }でループをぜんぶ取らずに、{ $better }で4マス残せば勝てたよ。
tip-open_loop = { $line }でチェーンを開けずに、{ $better }でループを開ければ勝てたよ。
tip-chain_count = { $line }だと長いチェーンの数が合わないけれど、{ $better }なら勝てたよ。
tip-sacrifice = { $line }ではなく、{ $better }でわざとわたせば勝てたよ。
tip-turning-point = { $reason ->
    [free_box] { $line }で残さずに、{ $better }で取れば
    [take_all] { $line }で残さずに、{ $better }で取れば
    [take_then_leave] { $line }で残さずに、{ $better }で取れば
    [leave_two] { $better }で2マス残して、つぎの線を{ $other }に引かせれば
    [leave_four] { $better }で4マス残して、つぎの線を{ $other }に引かせれば
    [safe_line] { $line }でマスをわたさずに、安全な{ $better }に引けば
    [stay_safe] { $line }でマスをわたさずに、安全な{ $better }に引けば
    [give_least] わたすマスがいちばん少ない{ $better }なら
    [open_middle] はしの{ $line }ではなく、まん中の{ $better }から開ければ
    [open_loop] { $line }でチェーンを開けずに、{ $better }でループを開ければ
    [chain_count] { $line }だと長いチェーンの数が合わないけれど、{ $better }なら
    [last_safe_line] { $line }だと{ $mover }が先にマスをわたすけれど、{ $better }なら
    [sacrifice] { $better }でわざと{ $count }マスわたして、長いチェーンやループを{ $other }に開けさせれば
    [control] { $line }だと{ $mover }が先に長いチェーンやループを開けるけれど、{ $better }なら
    [early_boxes] { $line }だと長いチェーンの前に損をするけれど、{ $better }なら
   *[long_chains] { $line }だと長いチェーンやループで損をするけれど、{ $better }なら
}{ $aim ->
    [draw] 引き分けにできたよ
   *[win] 勝てたよ
}。
tip-haul = { $mover }がしるしの線を引いたあと、この{ $count }マスを{ $other }に取られたよ。
tip-haul-forced = { $mover }の番で安全な線がなくなって、この{ $count }マスを{ $other }に取られたよ。
praise = { $name }の{ $line }は、「{ $idea }」のコツのとおりの、うまい手だね！

## The analysis board

analysis-numbers = 数字は、この先{ $name }があいてより多く取れるマスの数だよ。みどりがいちばんいい線だよ。
analysis-chances = ％は、その線のあと、おたがいベストなら、{ $name }が勝つ見こみだよ。予想だから、はずれるかも。{ $draws ->
    [possible] 引き分けは、はんぶんに数えるよ。
   *[none] {""}
}
analysis-favourites = ☆は、{ $name }によさそうな線の予想だよ。勝つ見こみは、ここでは出せないよ。
analysis-mirrors = かがみにうつした場所の線も、同じだよ。
analysis-won = { $name }の勝ちを読みきったよ。
analysis-play = ここから遊ぶ
analysis-rival = だれと遊ぶ？
analysis-progress = { $all }本のうち{ $count }本を読みきったよ。
say-lines-drawn = 線は{ $count }本だよ。
say-best-lines = いちばんいい線は{ $lines }だよ。
value-wins = { $value }、勝ち
value-draws = { $value }、引き分け
value-loses = { $value }、負け
set-up = ならべる
set-up-how = タップすると、線を足したり消したりできるよ。+1で、マスの持ち主がかわるよ。
set-up-clear = ぜんぶ消す
set-up-swap = 色をかえる

## Lessons and puzzles

lessons-about = 線を引きながらおぼえる、短いレッスンだよ。どこからはじめてもいいよ。
course-first_steps = はじめの一歩
course-control = 主導権をにぎろう
course-middle_game = 中ばんの作戦
course-rival = ここまでおぼえたら、このライバルに勝てるよ。
lesson-step = { $all }問のうち{ $number }問目
lesson-done = レッスンクリア！
no-such-lesson = その名前のレッスンはないよ。
done = クリア
next = つぎへ
try-again = もう一度
start-over = はじめから
wrong-loses = { $line }だと負けてしまうよ。
wrong-draws = { $line }だと引き分けにしかならないよ。
wrong-boxes = { $line }だと{ $count }マス損するよ。
wrong-not-the-idea = { $line }ではないよ。もう一度さがそう。
drill-ask = 前のゲームの場面だよ。こんどは「{ $idea }」でいこう。
wrong-no-win = { $line }だと、勝ちをのがすよ。
wrong-cost = 見てみよう。おたがいベストなら、{ $result }だよ。本当は、{ $best }にできたよ。

puzzle-ask = あなたの番だよ。勝てる線を見つけよう！
puzzle-finish = ここまではせいかい！さいごまで勝ちきろう。
puzzle-solved = とけた！
puzzle-theme = コツは「{ $theme }」だよ。
puzzle-next = つぎのパズル
puzzle-number = パズル { $number }
puzzle-today = きょうのパズル
puzzle-today-hard = きょうのチャレンジ
puzzle-streak = { $count ->
    [0] 毎日といて、れんぞく記録を作ろう。
    *[other] れんぞく記録は{ $count }日だよ。
}
puzzle-result = ドット＆ボックスの「{ $title }」を、{ $how ->
    [clean] 1回で
    *[other] 何回かやって
}といたよ。
puzzle-returns = { $count }日たったら、もう一度出てくるよ。
puzzle-own = 自分のゲームから
no-such-puzzle = そのパズルは見つからないよ。自分のゲームからできたパズルは、そのゲームが残っているあいだだけ遊べるよ。
puzzles-own = 自分のゲームから
puzzles-own-one = 勝てたはずの場面
puzzles-today = きょうの2問
puzzles-for-you = あなたにおすすめ
puzzles-own-level = ちょうどいいパズル
puzzles-again = 前にまちがえたパズル
puzzles-all = ぜんぶのパズル
puzzles-board = 大きさ
puzzles-theme = コツ
puzzles-solved = { $all }問のうち{ $count }問クリア
puzzles-none = この大きさには、あてはまるパズルがないよ。
grade-1 = ★ 初級
grade-2 = ★★ 中級
grade-3 = ★★★ 上級
idea-any = ぜんぶ
idea-take_box = マスを取ろう
idea-safe_line = 安全な線
idea-give_least = わたすなら少なく
idea-take_all = ぜんぶ取る
idea-leave_two = 2マス残し
idea-leave_four = 4マス残し
idea-open_middle = まん中から開ける
idea-open_loop = ループを開ける
idea-chain_count = 長いチェーンの数
idea-sacrifice = 捨て石

## Past games

history-limit = おわったゲームは、新しいものから{ $count }こまで、このブラウザの中だけに残るよ。えらぶと、ふりかえりができるよ。
history-none = おわったゲームは、まだないよ。

## The ladder

console-thinking = これまでのゲームを見ているよ…
console-lesson = むずかしかったね。「{ $idea }」のレッスンが役に立つよ。
console-easier = むずかしかったね。{ $name }とれんしゅうしてみる？
play-rival = { $name }と遊ぶ
lesson = レッスン
