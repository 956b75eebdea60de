### The Print screen, and its sheets.

print-what = 何を印刷する？
print-paper = ドット用紙
print-rules = ルール
print-league = リーグ表
print-certificate = 賞状
print-game = ゲームの記録
print-lesson = 授業プラン
print-fits = A4でもレターでも、白黒できれいに印刷できるよ。
print-only-here = いまはこのパソコンの中だけで動いているから、QRコードをスマホで読んでもひらけないよ。
print-boards = 1まいの盤の数
print-players = 人数
print-grade = むずかしさ
print-set = セット
print-honour = しゅるい
print-certificates = 賞状をわたす人
print-first-three = 3位まで
print-everyone = ぜんいん
print-which-game = ゲーム
print-this-game = ひらいているゲーム
print-tablets = 使うもの
print-without-tablets = 紙とえんぴつだけ
print-with-tablets = タブレットを使う
print-no-game = まだゲームがないよ。遊んだゲームや検討ノートをひらいて、「{ share }」から「{ print }」をえらんでね。
print-no-puzzles = あてはまるパズルがないよ。コツやむずかしさ、セットをえらび直してね。
print-date = { $year }年{ $month }月{ $day }日

## Sheets

sheet-name = なまえ
sheet-boxes = マス
sheet-try = 友だちとやってみよう
sheet-try-how = ハンコがなければ、取ったマスに、自分の名前のさいしょの文字を書こう。
sheet-scan = QRコードを読みとると、画面でも遊べるよ。
sheet-puzzles-ask = あなたの番だよ。勝てる線を1本引こう。QRコードを読みとると、つづきを遊べるよ。
sheet-score =
    取ったマス
    自分：{ $mine }
    あいて：{ $theirs }
sheet-answers = パズルの答え
sheet-answers-about = ★の線なら、どれでもせいかい。そのあとまちがえなければ、勝てるよ。ほかの線では勝てないよ。
sheet-league-how = 左に名前を書こう。小さい数字は、そのあいてと何回目に遊ぶかだよ。おわったら、勝ちは2点、引き分けは1点、負けは0点を書こう。
sheet-standings = 大会のけっか
sheet-place = 順位
sheet-points = 勝ち点
sheet-wins = 勝ち
sheet-draws = 引き分け
sheet-losses = 負け
sheet-game = ゲームの記録
sheet-lines = { $count ->
    [0] はじめの場面
    [1] { $first }手目
   *[other] { $first }〜{ $last }手目
}
sheet-variation = 枝分かれ：{ $count ->
    [0] はじめの場面
    [1] { $first }手目
   *[other] { $first }〜{ $last }手目
}

## Certificates

honour-beating = { $name }に勝った
honour-place = 大会で{ $count }位
honour-taking-part = 大会でがんばった
certificate = 賞状
certificate-after-name = さん
certificate-beating = あなたはドット＆ボックスで、{ $rung }段目のライバル「{ $name }」に、みごと勝ちました。そのがんばりをたたえます。
certificate-place = あなたはドット＆ボックス大会で、みごと{ $count ->
    [1] 優勝しました
   *[other] { $count }位になりました
}。そのがんばりをたたえます。
certificate-taking-part = あなたはドット＆ボックス大会で、よく考えて線を引きました。そのがんばりをたたえます。
certificate-signed = サイン

## The plan of a lesson, for a teacher

lesson-plan = { $count }分の授業プラン
lesson-plan-minutes = { $count }分
lesson-plan-aim = ねらい
lesson-plan-aim-text = ルールを知り、「3本目の線を引くとマスを取られる」ことに自分で気づいて、1手先を考えてから線を引けるようになる。
lesson-plan-needs = 用意するもの
lesson-plan-needs-paper = ひとりひとりに、えんぴつ、「{ help }」、「パズル」。4人の班ごとに、「ドット用紙」、「リーグ表」、「賞状」。先生用に「パズルの答え」。どれも、このページのあとについています。
lesson-plan-needs-tablets = ひとりひとりに、タブレット、えんぴつ、「{ help }」、「パズル」。先生用に、「パズルの答え」、プロジェクター、同じネットワークで「Start dotbox」を動かしたパソコン。プリントは、このページのあとについています。
lesson-plan-further = 早くおわった子には
lesson-plan-further-text = 「取れるマスを、わざと取らないほうがいいことはある？」と聞いてみてください。答えは「ある」です。コツが「2マス残し」のパズルで、そのわけがわかります。
activity-rules = ルールを知る
activity-rules-how = 「{ help }」をくばります。黒板に点を3つずつ3列かいて、先生対クラスで遊びます。子どもにマスを取らせ、つづけてもう1本引くことをたしかめます。
activity-first = 遊んでみる
activity-first-paper = 「{ help }」の下にある盤で、となりの人と遊びます。マスを取った子がもう1本引いているか、見てまわります。
activity-first-tablets = 「{ help }」のQRコードを読みとり、1分のレッスンをしてから、さいしょのライバルと遊びます。
activity-talk = 気づいたことを話す
activity-talk-how = 「どんなときにマスを取られた？」と聞き、「3本目を引いたとき」に気づかせます。マスを取られない線を「安全な線」とよび、みんなでさがします。
activity-puzzles-paper = 「パズル」をくばります。勝てる安全な線をひとりでさがし、となりの人とくらべてから、答え合わせをします。
activity-puzzles-tablets = 「パズル」をくばります。まずえんぴつで答えをかき、それからQRコードを読みとって、ためします。
activity-contest = 大会をする
activity-contest-paper = 班ごとに「リーグ表」の順で、「ドット用紙」を使って3回対戦します（1回5分）。この盤は後手が有利なので、先手はじゃんけんで決めます。
activity-contest-tablets = 画面をうつし、「{ play-together }」「オンライン」「大会をひらく」の順におします。子どもがQRコードで入ったら「スタート」。10分間、あいては自動で決まります。
activity-end = ふりかえる
activity-end-paper = 勝ち点を合計して、班ごとに「賞状」を書きます。はじめて遊ぶ人に教えたいコツを、となりの人とひとつずつ話しあいます。
activity-end-tablets = 表彰台を見てから、「ゲームをふりかえる」でゲームをひとつ、みんなで見ます。同じ画面の「{ print }」で、けっかと賞状を作れます。
