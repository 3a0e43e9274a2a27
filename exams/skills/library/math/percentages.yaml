title: {en: Percentages, zh: 百分数的应用}
subject: math
grades: [6, 10]
names:
  en: [percentages, percentage change, percentage increase and decrease, percentage of an amount, reverse percentages, compound interest, percentage problems, discounts]
  zh: [百分数, 百分数的应用, 百分数应用题, 百分比, 折扣, 增长率, 求一个数的百分之几, 折扣与利率]
units:
  en: [financial maths, proportional reasoning, interest]
  zh: [百分数与比, 利率, 生活中的数学]

easy:
  - about: [percentage of an amount, 求一个数的百分之几, discounts, 折扣]
    variables:
      n: {from: 40, to: 240, step: 20}
      p: {of: [10, 15, 20, 25, 30, 35, 40]}
      d: {is: n*p/100}
      t:
        of:
          - {thing: {en: coat, zh: 外套}}
          - {thing: {en: tent, zh: 帐篷}}
          - {thing: {en: watch, zh: 手表}}
    conditions: [n != 100]
    wordings:
      - en: A [[t.thing]] costs £[[n]]. In a sale, its price is reduced by [[p]]%.
        zh: 某款[[t.thing]]原价 [[n]] 元，现在降价 [[p]]% 出售。
      - en: A shop takes [[p]]% off the price of a £[[n]] [[t.thing]].
        zh: 商店促销，把标价 [[n]] 元的[[t.thing]]降价 [[p]]%。
    steps:
      - ask:
          en: Find the reduction, in pounds.
          zh: 求降价的金额。
        gap: {en: The reduction is £______., zh: 降价的金额是 ______ 元。}
        answer: '[[d]]'
        unit: {en: '', zh: 元}
        mistakes:
          - answer: '[[n - d]]'
            name: {en: Gave the new amount instead of the change, zh: 求成了变化后的量}
        method: {en: Finds the percentage of the price, zh: 求原价的百分之几}
        working:
          en: $[[n]] \times [[p]]\% = [[d]]$.
          zh: $[[n]] \times [[p]]\% = [[d]]$。
      - ask:
          en: Find the sale price, in pounds.
          zh: 求现价。
        gap: {en: The sale price is £______., zh: 现价是 ______ 元。}
        answer: '[[n - d]]'
        unit: {en: '', zh: 元}
        mistakes:
          - answer: '[[d]]'
            name: {en: Gave the change instead of the new amount, zh: 求成了变化的量}
          - answer: '[[n + d]]'
            name: {en: Increased instead of decreasing, zh: 把降低算成了提高}
          - answer: '[[abs(n - p)]]'
            name: {en: Subtracted the percentage as an amount, zh: 把百分数当成了具体的数量}
        method: {en: Subtracts the reduction, zh: 原价减去降价的金额}
        working:
          en: $[[n]] - [[d]] = [[n - d]]$.
          zh: $[[n]] - [[d]] = [[n - d]]$。

medium:
  - about: [增长率]
    variables:
      a: {from: 120, to: 600, step: 40}
      p: {of: [5, 10, 15, 20, 25, 30, 40, 60]}
      d: {is: a*p/100}
      b: {is: a + d}
    conditions: [d != p]
    wordings:
      - en: A club had [[a]] members last year. This year it has [[b]].
        zh: 某俱乐部去年有会员 [[a]] 人，今年有 [[b]] 人。
      - en: The number of members of a gym rose from [[a]] to [[b]].
        zh: 某健身房的会员从 [[a]] 人增加到 [[b]] 人。
    steps:
      - ask:
          en: By how many did the number of members increase?
          zh: 会员增加了多少人？
        gap: {en: The number of members increased by ______., zh: 会员增加了 ______ 人。}
        answer: '[[d]]'
        mistakes:
          - answer: '[[a + b]]'
            name: {en: Added instead of subtracting, zh: 把减法算成了加法}
        method: {en: Finds the change, zh: 求出增加的量}
        working:
          en: $[[b]] - [[a]] = [[d]]$.
          zh: $[[b]] - [[a]] = [[d]]$。
      - ask: {en: Find the percentage increase., zh: 求会员人数的增长率。}
        gap: {en: The percentage increase is ______%., zh: 会员人数的增长率是 ______%。}
        answer: '[[p]]'
        unit: '%'
        mistakes:
          - answer: '[[round(100*d/b)]]'
            name: {en: Divided by the new amount, zh: 除以了变化后的量}
          - answer: '[[100 + p]]'
            name: {en: Gave the new amount as a percentage of the old, zh: 求成了现在是原来的百分之几}
          - answer: '[[d]]'
            name: {en: Gave the change as the percentage, zh: 把增加的量当成了百分数}
          - answer: '[[p/100]]'
            name: {en: Didn't multiply by 100, zh: 化成百分数时没有乘 100}
        method: {en: Divides the change by the original amount, zh: 增加的量除以原来的量}
        working:
          en: $\frac{[[d]]}{[[a]]} \times 100\% = [[p]]\%$.
          zh: $\frac{[[d]]}{[[a]]} \times 100\% = [[p]]\%$。
  - about: [reverse percentages, discounts, 折扣]
    variables:
      n: {from: 200, to: 900, step: 50}
      p: {of: [10, 20, 30, 40]}
      c: {is: n*(100 - p)/100}
      t:
        of:
          - {thing: {en: bicycle, zh: 自行车}}
          - {thing: {en: phone, zh: 手机}}
          - {thing: {en: desk, zh: 书桌}}
    wordings:
      - en: After a [[p]]% reduction, a [[t.thing]] costs £[[c]].
        zh: 某款[[t.thing]]降价 [[p]]% 后，售价是 [[c]] 元。
      - en: In a sale, all prices are cut by [[p]]%. Sam pays £[[c]] for a [[t.thing]].
        zh: 商场所有商品一律降价 [[p]]%，王老师买某款[[t.thing]]花了 [[c]] 元。
    steps:
      - ask:
          en: What percentage of the original price is the sale price?
          zh: 现价是原价的百分之几？
        gap: {en: The sale price is ______% of the original price., zh: 现价是原价的 ______%。}
        answer: '[[100 - p]]'
        unit: '%'
        mistakes:
          - answer: '[[100 + p]]'
            name: {en: Increased instead of decreasing, zh: 把降低算成了提高}
        method: {en: Takes the original price as 100%, zh: 把原价看作单位“1”}
        working:
          en: $100\% - [[p]]\% = [[100 - p]]\%$.
          zh: $100\% - [[p]]\% = [[100 - p]]\%$。
      - ask:
          en: Find the original price, in pounds.
          zh: 求原价。
        gap: {en: The original price is £______., zh: 原价是 ______ 元。}
        answer: '[[fixed(n, 2)]]'
        unit: {en: '', zh: 元}
        mistakes:
          - answer: '[[fixed(c*(100 + p)/100, 2)]]'
            name: {en: Added the percentage of the sale price, zh: 把现价当成了单位“1”}
          - answer: '[[fixed(c*(100 - p)/100, 2)]]'
            name: {en: Reduced the price again, zh: 又降了一次价}
          - answer: '[[fixed(c + p, 2)]]'
            name: {en: Added the percentage as an amount, zh: 把百分数直接加到了价钱上}
          - answer: '[[fixed(100*c/p, 2)]]'
            name: {en: Divided by the percentage taken off, zh: 除以了降价的百分数}
        method: {en: Divides by the multiplier, zh: 现价除以对应的百分数}
        working:
          en: $[[c]] \div [[1 - p/100]] = [[n]]$.
          zh: $[[c]] \div [[1 - p/100]] = [[n]]$。

hard:
  - about: [compound interest]
    variables:
      n: {from: 2000, to: 9000, step: 1000}
      p: {from: 2, to: 5}
      y: {of: [2, 3]}
      a: {is: n*(1 + p/100)^y}
    wordings:
      - en: Mia saves £[[n]] for [[y]] years at [[p]]% a year compound interest. Round final answers to the nearest penny.
        zh: 李阿姨存入 [[n]] 元，年利率为 [[p]]%，每年的利息计入下一年的本金，共存 [[y]] 年（结果精确到 0.01 元）。
      - en: An account pays [[p]]% compound interest a year. Ben puts in £[[n]] and leaves it for [[y]] years. Round final answers to the nearest penny.
        zh: 某储蓄产品年利率为 [[p]]%，按年复利计息。王叔叔存入 [[n]] 元，存 [[y]] 年（结果精确到 0.01 元）。
    steps:
      - ask:
          en: Find the amount in the account after one year, in pounds.
          zh: 求一年后的本息和。
        gap: {en: The amount in the account after one year is £______., zh: 一年后的本息和是 ______ 元。}
        answer: '[[fixed(n*(1 + p/100), 2)]]'
        unit: {en: '', zh: 元}
        mistakes:
          - answer: '[[fixed(n*p/100, 2)]]'
            name: {en: Gave the change instead of the new amount, zh: 求成了变化的量}
        method: {en: Increases by the rate, zh: 本金乘（1 + 年利率）}
        working:
          en: $[[n]] \times [[1 + p/100]] = [[n*(1 + p/100)]]$.
          zh: $[[n]] \times [[1 + p/100]] = [[n*(1 + p/100)]]$。
      - ask:
          en: Find the total interest earned in the [[y]] years, in pounds.
          zh: 求 [[y]] 年的利息总额。
        gap:
          en: The total interest earned in the [[y]] years is £______.
          zh: '[[y]] 年的利息总额是 ______ 元。'
        answer: '[[fixed(a - n, 2)]]'
        unit: {en: '', zh: 元}
        mistakes:
          - answer: '[[fixed(n*p*y/100, 2)]]'
            name: {en: Used simple interest, zh: 按单利计算}
          - answer: '[[fixed(a, 2)]]'
            name: {en: Gave the whole amount instead of the interest, zh: 求成了本息和}
          - answer: '[[fixed(a*(1 + p/100) - n, 2)]]'
            name: {en: Counted one year too many, zh: 多算了一年}
          - answer: '[[fixed(a/(1 + p/100) - n, 2)]]'
            name: {en: Counted one year too few, zh: 少算了一年}
        method: {en: Uses the multiplier for each year and subtracts the deposit, zh: 逐年计息，再减去本金}
        working:
          en: To the nearest penny, $[[n]] \times [[1 + p/100]]^[[y]] - [[n]] = [[fixed(a - n, 2)]]$.
          zh: 精确到 0.01 元，$[[n]] \times [[1 + p/100]]^[[y]] - [[n]] = [[fixed(a - n, 2)]]$。
