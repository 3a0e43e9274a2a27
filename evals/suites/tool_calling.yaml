exams:
  - title: Magnets
    subject: science
    grade: 4
    questions: |
      ## Single choice
      Which does a magnet attract?
      - (x) Iron
      - ( ) Wood
      - ( ) Glass

      ## Single choice
      How many poles has a bar magnet?
      - ( ) 1
      - (x) 2
      - ( ) 4

      ## Fill in the blank
      A compass needle points south and ______.
      - R:= north
  - title: 图形
    subject: math
    grade: 3
    language: zh
    questions: |
      ## 单选题
      正方形有几条边？
      - ( ) 3
      - (x) 4
      - ( ) 5

      ## 填空题
      边长6厘米的正方形，周长是______厘米。
      - R:= 24

      ## 单选题
      哪个图形没有角？
      - (x) 圆
      - ( ) 三角形
      - ( ) 长方形
cases:
  - id: multiply
    language: en
    input: What is 4817 × 263?
    tools: [calculate]
    keywords: ["1266871"]
  - id: divide-zh
    language: zh
    input: 算一下 98736 ÷ 48 等于多少。
    tools: [calculate]
    keywords: ["2057"]
  - id: new-exam
    language: en
    input: Two easy questions on fractions for grade 4, please.
    tools:
      - name: start_exam
        arguments: {grade: 4, count: 2, difficulty: easy, topics: fraction}
    changes: 1
  - id: new-exam-zh
    language: zh
    input: 给五年级出两道关于水循环的科学填空题。
    tools:
      - name: start_exam
        arguments: {grade: 5, count: 2, types: blank, topics: [水循环, water cycle]}
    changes: 1
  - id: search-bank
    language: en
    input: Are there any questions about a compass in our question bank?
    tools: [search_bank]
    keywords: [needle]
    changes: 0
  - id: open-exam-zh
    language: zh
    input: 打开“图形”这份试卷。
    tools:
      - name: open_exam
        arguments: {title: 图形}
    changes: 0
  - id: harder
    language: en
    open_exam: Magnets
    input: Make question 3 harder.
    tools:
      - name: rewrite_question
        arguments: {number: 3}
    changes: 1
  - id: remove-zh
    language: zh
    open_exam: 图形
    input: 把第二题删掉。
    tools:
      - name: remove_question
        arguments: {number: 2}
    changes: 1
  - id: check-keys
    language: en
    open_exam: Magnets
    input: Check the answer keys.
    tools: [check_exam]
    changes: 1
  - id: add-zh
    language: zh
    open_exam: 图形
    input: 再加一道单选题。
    tools:
      - name: add_questions
        arguments: {count: 1, types: single}
    changes: 1
