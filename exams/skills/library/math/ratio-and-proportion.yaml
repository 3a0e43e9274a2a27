title: {en: Ratio and proportion, zh: 比和比例}
subject: math
grades: [6, 9]
names:
  en: [ratio and proportion, ratio, ratios, sharing in a ratio, dividing in a ratio, ratio problems, proportion]
  zh: [比和比例, 比的应用, 按比例分配, 按比分配, 比例的应用, 用比例解决问题, 比例]
units:
  en: [proportional reasoning]
  zh: [比与比例, 数与代数]

easy:
  - about: [ratio, ratios, ratio problems, 比的应用]
    variables:
      p: {from: 2, to: 5}
      q: {from: 3, to: 9}
      k: {from: 3, to: 12}
      a: {is: p*k}
    conditions: [p < q, 'gcd(p, q) == 1']
    wordings:
      - en: 'Blue and white paint are mixed in the ratio $[[p]] : [[q]]$. One batch uses [[a]] litres of blue paint.'
        zh: '蓝色涂料与白色涂料按 $[[p]] : [[q]]$ 的体积比混合，其中蓝色涂料用了 [[a]] L。'
      - en: 'A painter mixes [[a]] litres of blue paint with white paint. The ratio of blue to white is $[[p]] : [[q]]$.'
        zh: '工人用 [[a]] L 蓝色涂料和一些白色涂料调色，蓝色与白色涂料的体积比是 $[[p]] : [[q]]$。'
    steps:
      - ask: {en: Find the volume of white paint., zh: 求白色涂料的体积。}
        gap: {en: The volume of white paint is ______ L., zh: 白色涂料的体积是 ______ L。}
        answer: '[[q*k]]'
        unit: L
        alone: true
        mistakes:
          - answer: '[[a + q - p]]'
            name: {en: Added the difference instead of scaling, zh: 按相差的数量算，没有按倍数算}
          - answer: '[[a*q]]'
            name: {en: Didn't find one part first, zh: 没有先求一份}
          - answer: '[[k]]'
            name: {en: Found only one part, zh: 只求出了一份}
        method: {en: Finds one part and multiplies, zh: 先求一份，再乘份数}
        working:
          en: $[[a]] \div [[p]] \times [[q]] = [[q*k]]$.
          zh: $[[a]] \div [[p]] \times [[q]] = [[q*k]]$。
      - ask: {en: Find the total volume of paint used., zh: 求两种涂料的总体积。}
        gap: {en: The total volume of paint used is ______ L., zh: 两种涂料的总体积是 ______ L。}
        answer: '[[(p + q)*k]]'
        unit: L
        mistakes:
          - answer: '[[a*(p + q)]]'
            name: {en: Didn't find one part first, zh: 没有先求一份}
        method: {en: Adds the two amounts, zh: 把两部分相加}
        working:
          en: $[[a]] + [[q*k]] = [[(p + q)*k]]$.
          zh: $[[a]] + [[q*k]] = [[(p + q)*k]]$。

medium:
  - about: [sharing in a ratio, dividing in a ratio, 按比例分配, 按比分配, ratio, ratios, ratio problems, 比的应用]
    variables:
      p: {from: 2, to: 5}
      q: {from: 3, to: 8}
      k: {from: 4, to: 15}
      n: {is: (p + q)*k}
      t:
        of:
          - {things: {en: stickers, zh: 贴纸}, measure: 张}
          - {things: {en: stamps, zh: 邮票}, measure: 枚}
          - {things: {en: cards, zh: 卡片}, measure: 张}
    conditions: [p < q, 'gcd(p, q) == 1', q - p > 1]
    wordings:
      - en: 'Amy and Ben share [[n]] [[t.things]] in the ratio $[[p]] : [[q]]$.'
        zh: '把 [[n]] [[t.measure]][[t.things]]按 $[[p]] : [[q]]$ 分给甲、乙两人。'
      - en: 'Amy and Ben have [[n]] [[t.things]] between them. The ratio of Amy''s to Ben''s is $[[p]] : [[q]]$.'
        zh: '甲、乙两人共有 [[n]] [[t.measure]][[t.things]]，甲与乙的数量之比是 $[[p]] : [[q]]$。'
    steps:
      - ask:
          en: How many [[t.things]] does Amy have?
          zh: 甲有多少[[t.measure]][[t.things]]？
        gap:
          en: Amy has ______ [[t.things]].
          zh: 甲有 ______ [[t.measure]][[t.things]]。
        answer: '[[p*k]]'
        alone: true
        mistakes:
          - answer: '[[q*k]]'
            name: {en: Found the other share, zh: 求成了另一部分}
          - answer: '[[k]]'
            name: {en: Found only one part, zh: 只求出了一份}
          - answer: '[[round(n/p)]]'
            name: {en: Divided by one number in the ratio, zh: 用总量除以比的一项}
          - answer: '[[round(n*p/q)]]'
            name: {en: Took the ratio as a fraction of the total, zh: 把部分与部分的比当成了部分与整体的比}
        method: {en: Divides by the total number of parts, zh: 总量除以总份数，再乘份数}
        working:
          en: $[[n]] \div ([[p]] + [[q]]) \times [[p]] = [[p*k]]$.
          zh: $[[n]] \div ([[p]] + [[q]]) \times [[p]] = [[p*k]]$。
      - ask:
          en: How many more [[t.things]] does Ben have than Amy?
          zh: 乙比甲多多少[[t.measure]][[t.things]]？
        gap:
          en: Ben has ______ more [[t.things]] than Amy.
          zh: 乙比甲多 ______ [[t.measure]][[t.things]]。
        answer: '[[(q - p)*k]]'
        alone: true
        mistakes:
          - answer: '[[q - p]]'
            name: {en: Gave the difference in parts, zh: 只求出了相差的份数}
          - answer: '[[q*k]]'
            name: {en: Gave the larger share, zh: 求成了较大的一部分}
          - answer: '[[k]]'
            name: {en: Found only one part, zh: 只求出了一份}
        method: {en: Subtracts the shares, zh: 两部分相减}
        working:
          en: $[[q*k]] - [[p*k]] = [[(q - p)*k]]$.
          zh: $[[q*k]] - [[p*k]] = [[(q - p)*k]]$。
  - variables:
      a: {from: 2, to: 6}
      b: {from: 3, to: 12}
      k: {from: 1, to: 3}
      d: {is: 'k*lcm(a, b)/a'}
      n: {is: a*d}
    conditions: [a < b, 4 <= d <= 24, n/b > 1, d != b, d + a > b]
    wordings:
      - en: '[[a]] identical machines take [[d]] hours to finish an order.'
        zh: '[[a]] 台同样的机器完成一批订单需要 [[d]] 小时。'
      - en: An order takes [[d]] hours when [[a]] machines work on it. All machines work at the same rate.
        zh: 一批零件由 [[a]] 台机器加工，[[d]] 小时可以完成，每台机器的效率相同。
    steps:
      - ask:
          en: How many hours would one machine take?
          zh: 只用 1 台机器，需要多少小时？
        gap: {en: One machine would take ______ hours., zh: 只用 1 台机器，需要 ______ 小时。}
        answer: '[[n]]'
        mistakes:
          - answer: '[[frac(d/a)]]'
            name: {en: Used direct proportion, zh: 把反比例当成了正比例}
        method: {en: Finds the total machine hours, zh: 求出工作总量}
        working:
          en: $[[a]] \times [[d]] = [[n]]$.
          zh: $[[a]] \times [[d]] = [[n]]$。
      - ask:
          en: How many hours would [[b]] of these machines take?
          zh: 用 [[b]] 台这样的机器，需要多少小时？
        gap:
          en: '[[b]] of these machines would take ______ hours.'
          zh: 用 [[b]] 台这样的机器，需要 ______ 小时。
        answer: '[[n/b]]'
        mistakes:
          - answer: '[[frac(d*b/a)]]'
            name: {en: Used direct proportion, zh: 把反比例当成了正比例}
          - answer: '[[d - (b - a)]]'
            name: {en: Took off an hour for each extra machine, zh: 每多一台机器就减去 1 小时}
          - answer: '[[n]]'
            name: {en: Stopped after the first step, zh: 只算了第一步}
          - answer: '[[frac(d/b)]]'
            name: {en: Didn't find the time for one machine first, zh: 没有先求工作总量}
        method: {en: Divides by the new number of machines, zh: 工作总量除以台数}
        working:
          en: $[[n]] \div [[b]] = [[n/b]]$.
          zh: $[[n]] \div [[b]] = [[n/b]]$。

hard:
  - about: [ratio, ratios, ratio problems, 比的应用]
    variables:
      p: {from: 1, to: 3}
      q: {from: 2, to: 5}
      r: {from: 2, to: 4}
      s: {from: 3, to: 7}
      m: {is: 'lcm(q, r)'}
      x: {is: p*m/q}
      z: {is: s*m/r}
      k: {from: 2, to: 6}
      d: {is: (z - x)*k}
    conditions: [p < q, r < s, q != r, 'gcd(p, q) == 1', 'gcd(r, s) == 1', s - p > 0]
    wordings:
      - en: 'A bag holds only red, blue and green beads. The ratio of red to blue is $[[p]] : [[q]]$, and of blue to green is $[[r]] : [[s]]$. There are [[d]] more green beads than red.'
        zh: '袋中只有红、蓝、绿三种珠子。红珠与蓝珠的数量比是 $[[p]] : [[q]]$，蓝珠与绿珠的数量比是 $[[r]] : [[s]]$，绿珠比红珠多 [[d]] 颗。'
      - en: 'A necklace of red, blue and green beads has [[d]] fewer red beads than green. Red and blue are in the ratio $[[p]] : [[q]]$, and blue and green in the ratio $[[r]] : [[s]]$.'
        zh: '一串项链由红、蓝、绿三种珠子串成，红珠比绿珠少 [[d]] 颗。红珠与蓝珠的数量比是 $[[p]] : [[q]]$，蓝珠与绿珠的数量比是 $[[r]] : [[s]]$。'
    steps:
      - ask:
          en: How many blue beads are there?
          zh: 蓝珠有多少颗？
        gap: {en: There are ______ blue beads., zh: 蓝珠有 ______ 颗。}
        answer: '[[m*k]]'
        mistakes:
          - answer: '[[m]]'
            name: {en: Gave the number of parts, zh: 只求出了份数}
        method: {en: Combines the ratios and finds one part, zh: 化成连比，求出一份}
        working:
          en: 'Red : blue : green is $[[x]] : [[m]] : [[z]]$. One part is $[[d]] \div ([[z]] - [[x]]) = [[k]]$, so there are $[[m]] \times [[k]] = [[m*k]]$ blue beads.'
          zh: '红、蓝、绿的数量比是 $[[x]] : [[m]] : [[z]]$。一份是 $[[d]] \div ([[z]] - [[x]]) = [[k]]$（颗），蓝珠有 $[[m]] \times [[k]] = [[m*k]]$（颗）。'
      - ask:
          en: How many beads are there altogether?
          zh: 三种珠子一共有多少颗？
        gap: {en: There are ______ beads altogether., zh: 三种珠子一共有 ______ 颗。}
        answer: '[[(x + m + z)*k]]'
        mistakes:
          - answer: '[[x + m + z]]'
            name: {en: Gave the number of parts, zh: 只求出了份数}
          - answer: '[[(x + m + z)*d]]'
            name: {en: Took the difference as one part, zh: 把相差的数量当成了一份}
          - answer: '[[(x + 2*m + z)*k]]'
            name: {en: Counted the blue beads twice, zh: 蓝珠算了两次}
          - answer: '[[(x + z)*k]]'
            name: {en: Left out the blue beads, zh: 漏算了蓝珠}
        method: {en: Multiplies one part by the total number of parts, zh: 一份的数量乘总份数}
        working:
          en: $([[x]] + [[m]] + [[z]]) \times [[k]] = [[(x + m + z)*k]]$.
          zh: $([[x]] + [[m]] + [[z]]) \times [[k]] = [[(x + m + z)*k]]$。
