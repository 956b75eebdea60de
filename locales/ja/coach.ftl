# The coach's buttons and links. Built into the page; everything else of the coach's is in study.ftl.

hint = ヒント
hint-thinking = 考え中…
structure = チェーン
review = ふりかえり
analysis = 検討ボード
lessons = レッスン
puzzles = パズル
history = これまでの対戦
first-lesson = はじめての人は、1分レッスンへ
