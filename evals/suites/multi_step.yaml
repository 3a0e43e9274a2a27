documents:
  - name: Trip letter
    text: A museum ticket costs 17 dollars for each pupil.
  - name: 采购清单
    text: 每台显微镜的价格是386元。
  - name: Science syllabus
    text: In week 9, grade 6 studies volcanoes.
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
  - id: look-up-then-sum
    language: en
    input: Look up the museum ticket's price in our documents, and work out the cost for 139 pupils.
    tools: [search_knowledge, calculate]
    in_order: true
    keywords: ["2363"]
  - id: look-up-then-sum-zh
    language: zh
    input: 在学校资料里查一下显微镜的单价，再算出买27台要多少钱。
    tools: [search_knowledge, calculate]
    in_order: true
    keywords: ["10422"]
  - id: syllabus-then-exam
    language: en
    input: Find what our syllabus has grade 6 study in week 9, and write one science question on it.
    tools:
      - search_knowledge
      - name: start_exam
        arguments: {grade: 6, count: 1, topics: volcano}
    in_order: true
    changes: 1
  - id: sum-on-a-sum-zh
    language: zh
    input: [347 × 29 是多少？, 再把结果减去 1875。]
    tools: [calculate]
    keywords: ["8188"]
  - id: open-then-remove
    language: en
    input: Open my Magnets exam and remove question 1.
    tools:
      - open_exam
      - name: remove_question
        arguments: {number: 1}
    in_order: true
    changes: 1
  - id: open-then-harder-zh
    language: zh
    input: [打开试卷“图形”。, 把第一题改难一些。]
    tools:
      - open_exam
      - name: rewrite_question
        arguments: {number: 1}
    in_order: true
    changes: 1
  - id: remove-two
    language: en
    open_exam: Magnets
    input: Remove questions 2 and 3.
    tools:
      - name: remove_question
        arguments: {number: 2}
      - name: remove_question
        arguments: {number: 3}
    changes: 2
  - id: remove-and-add-zh
    language: zh
    open_exam: 图形
    input: 删掉第3题，然后加一道填空题。
    tools:
      - name: remove_question
        arguments: {number: 3}
      - name: add_questions
        arguments: {count: 1, types: blank}
    changes: 2
  - id: read-then-rewrite
    language: en
    open_exam: Magnets
    input: ["What does question 2 ask?", "Make that one easier."]
    tools:
      - name: rewrite_question
        arguments: {number: 2}
    changes: 1
  - id: read-then-remove-zh
    language: zh
    open_exam: 图形
    input: [第3题问的是什么？, 把这道题删掉。]
    tools:
      - name: remove_question
        arguments: {number: 3}
    changes: 1
