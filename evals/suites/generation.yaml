kind: generation
cases:
  - id: arithmetic
    subject: math
    grade: 3
    count: 4
    language: en
    types: single
    difficulty: easy
    topics: multiplication
  - id: arithmetic-zh
    subject: math
    grade: 4
    count: 2
    language: zh
    types: blank
    difficulty: medium
    topics: 分数加法
  - id: passage
    subject: science
    grade: 5
    count: 2
    language: en
    types: [single, blank]
    difficulty: easy
    reference: >-
      Beavers build dams from branches and mud. The pond behind a dam protects the beavers from wolves.
      A beaver's front teeth are orange because they contain iron. Beavers slap the water with their tails
      to warn each other of danger.
  - id: passage-zh
    subject: science
    grade: 5
    count: 2
    language: zh
    types: [single, blank]
    difficulty: easy
    reference: 骆驼生活在干旱的沙漠里。骆驼的驼峰里储存着脂肪。骆驼宽大的脚掌能防止身体陷进沙子。骆驼的长睫毛可以挡住风沙。
  - id: topic-hard
    subject: biology
    grade: 8
    count: 1
    language: en
    types: single
    difficulty: hard
    topics: food webs
  - id: topic-zh
    subject: geography
    grade: 7
    count: 1
    language: zh
    types: multiple
    difficulty: medium
    topics: 地球的自转
