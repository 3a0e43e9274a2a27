title: {en: Word problems with quadratic equations, zh: 一元二次方程的应用}
subject: math
grades: [9, 11]
names:
  en: [word problems with quadratics, quadratic word problems, quadratic equation word problems, forming and solving quadratic equations, applications of quadratic equations, problems leading to quadratic equations]
  zh: [一元二次方程的应用, 实际问题与一元二次方程, 一元二次方程应用题, 增长率问题, 列一元二次方程, 用一元二次方程解决问题]
units:
  en: [algebra, equations, quadratics, quadratic equations, word problems]
  zh: [代数, 方程, 一元二次方程, 方程与不等式, 应用题]

easy:
  - variables:
      t:
        of:
          - thing: {en: lawn, zh: 草坪}
          - thing: {en: vegetable plot, zh: 菜地}
          - thing: {en: patio, zh: 空地}
      x: {from: 3, to: 14}
      d: {from: 2, to: 8, step: 2}
      A: {is: x*(x + d)}
    conditions: [x > d]
    wordings:
      - en: A rectangular [[t.thing]] is [[d]] m longer than it is wide. Its area is [[A]] m².
        zh: 一块矩形[[t.thing]]的长比宽多 [[d]] m，面积为 [[A]] m²。
      - en: The area of a rectangular [[t.thing]] is [[A]] m², and its width is [[d]] m less than its length.
        zh: 一块面积为 [[A]] m² 的矩形[[t.thing]]，宽比长少 [[d]] m。
    steps:
      - ask:
          en: If the width is $x$ m, write an expression in $x$ for the area in m².
          zh: 设宽为 $x$ m，用含 $x$ 的式子表示面积（单位：m²）。
        gap:
          en: If the width is $x$ m, an expression in $x$ for the area in m² is ______.
          zh: 设宽为 $x$ m，则面积（单位：m²）用含 $x$ 的式子表示为 ______。
        answer: x(x + [[d]])
        form: any
        mistakes:
          - answer: 4x + [[2*d]]
            name: {en: Used the perimeter instead of the area, zh: 把面积当成了周长}
        method: {en: Multiplies the width by the length, zh: 用长乘宽表示面积}
        working:
          en: With a width of $x$ m, the length is $(x + [[d]])$ m and the area is $x(x + [[d]])$ m².
          zh: 设宽为 $x$ m，则长为 $(x + [[d]])$ m，面积为 $x(x + [[d]])$ m²。
      - ask: {en: 'Find the width of the [[t.thing]].', zh: '求这块[[t.thing]]的宽。'}
        gap: {en: 'The width of the [[t.thing]] is ______ m.', zh: '这块[[t.thing]]的宽是 ______ m。'}
        answer: '[[x]]'
        unit: m
        mistakes:
          - answer: '[[x + d]]'
            name: {en: Gave the length, zh: 求成了长}
          - answer: '[[(A - d)/2]]'
            name: {en: Added the sides instead of multiplying them, zh: 把长乘宽算成了长加宽}
          - answer: '[[x + d/2]]'
            name: {en: Stopped after taking the square root, zh: 配方开平方后没有移项}
          - answer: '[[abs(x - d)]]'
            name: {en: Subtracted the difference from the width, zh: 求出宽后又减去了长与宽的差}
        method:
          en: Forms an equation, solves it and rejects the root that doesn't fit
          zh: 列方程求解，并舍去不合题意的根
        working:
          en: $x(x + [[d]]) = [[A]]$ gives $x = [[x]]$ or $x = [[-x - d]]$. A width is positive, so it is [[x]] m.
          zh: 由 $x(x + [[d]]) = [[A]]$，得 $x = [[x]]$ 或 $x = [[-x - d]]$（舍去），所以宽为 [[x]] m。

medium:
  - about: [增长率问题]
    variables:
      t:
        of:
          - who: {en: A factory, zh: 某工厂}
            things: {en: bicycles, zh: 辆自行车}
          - who: {en: A workshop, zh: 某家具厂}
            things: {en: chairs, zh: 把椅子}
          - who: {en: A company, zh: 某公司}
            things: {en: printers, zh: 台打印机}
      a: {from: 400, to: 4000, step: 400}
      r: {of: [10, 20, 30, 40, 50]}
      n: {is: a*(1 + r/100)}
      b: {is: n*(1 + r/100)}
    wordings:
      - en: '[[t.who]] made [[a]] [[t.things]] in January and [[b]] in March. Its output rose by the same percentage each month.'
        zh: '[[t.who]] 1 月份生产了 [[a]] [[t.things]]，3 月份生产了 [[b]] [[t.things]]，且每月产量的增长率相同。'
      - en: '[[t.who]] raised its monthly output of [[t.things]] from [[a]] in January to [[b]] in March, by two equal percentage increases.'
        zh: '[[t.who]]的月产量从 1 月份的 [[a]] [[t.things]]增加到 3 月份的 [[b]] [[t.things]]，这两个月的增长率相同。'
    steps:
      - ask: {en: Find the monthly percentage increase., zh: 求每月产量的增长率。}
        gap: {en: The monthly percentage increase is ______%., zh: 每月产量的增长率是 ______%。}
        answer: '[[r]]'
        unit: '%'
        alone: true
        mistakes:
          - answer: '[[(b/a - 1)*50]]'
            name: {en: Halved the total increase, zh: 把总增长量平均分到两个月}
          - answer: '[[(b/a - 1)*100]]'
            name: {en: Gave the increase over both months, zh: 求成了两个月的总增长率}
          - answer: '[[100 + r]]'
            name: {en: Didn't subtract 1 from the multiplier, zh: 开平方后没有减去 1}
          - answer: '[[r/2]]'
            name: {en: Halved the rate after taking the square root, zh: 开平方后又除以 2}
        method:
          en: Forms an equation, solves it and rejects the root that doesn't fit
          zh: 列方程求解，并舍去不合题意的根
        working:
          en: With a monthly rate of $x$, $[[a]](1 + x)^2 = [[b]]$. The multiplier is positive, so $1 + x = [[1 + r/100]]$ and the increase is [[r]]%.
          zh: 设月增长率为 $x$，则 $[[a]](1 + x)^2 = [[b]]$，得 $1 + x = [[1 + r/100]]$（负值舍去），所以增长率为 [[r]]%。
      - ask: {en: 'How many [[t.things]] were made in February?', zh: '2 月份生产了多少[[t.things]]？'}
        gap: {en: 'In February, ______ [[t.things]] were made.', zh: '2 月份生产了 ______ [[t.things]]。'}
        answer: '[[n]]'
        alone: true
        mistakes:
          - answer: '[[round((a + b)/2)]]'
            name: {en: Halved the total increase, zh: 把总增长量平均分到两个月}
          - answer: '[[n - a]]'
            name: {en: Gave only the increase, zh: 只求了增加的数量}
          - answer: '[[round(b*(1 - r/100))]]'
            name: {en: Took the percentage off the later figure, zh: 用 3 月份的产量按同一百分率减少}
        method: {en: Applies one month's increase, zh: 按增长率计算一个月后的产量}
        working:
          en: February's output is $[[a]] \times [[1 + r/100]] = [[n]]$.
          zh: 2 月份的产量为 $[[a]] \times [[1 + r/100]] = [[n]]$。
  - variables:
      b: {from: 12, to: 24, step: 2}
      a: {from: b + 4, to: 36, step: 2}
      x: {from: 1, to: 4}
      A: {is: (a - 2*x)*(b - 2*x)}
      o: {is: (a + b)/2 - x}
    conditions: [4*x < b]
    wordings:
      - en: A rectangular garden is [[a]] m by [[b]] m. A path of constant width runs round the inside of its edge. The rest is a lawn of area [[A]] m².
        zh: 一块矩形场地长 [[a]] m，宽 [[b]] m。沿场地四周的内侧修一条等宽的小路，余下部分铺成面积为 [[A]] m² 的草坪。
      - en: A rectangular park measures [[a]] m by [[b]] m. It consists of a rectangular lawn of area [[A]] m² with a path of constant width all round it.
        zh: 一个长 [[a]] m、宽 [[b]] m 的矩形花园，中间是面积为 [[A]] m² 的矩形草坪，四周是宽度相同的小路。
    steps:
      - ask:
          en: If the path is $x$ m wide, write an expression in $x$ for the area of the lawn in m².
          zh: 设小路的宽为 $x$ m，用含 $x$ 的式子表示草坪的面积（单位：m²）。
        gap:
          en: If the path is $x$ m wide, an expression in $x$ for the area of the lawn in m² is ______.
          zh: 设小路的宽为 $x$ m，则草坪的面积（单位：m²）用含 $x$ 的式子表示为 ______。
        answer: ([[a]] - 2x)([[b]] - 2x)
        form: any
        mistakes:
          - answer: ([[a]] - x)([[b]] - x)
            name: {en: Allowed for the path on one side only, zh: 长和宽都只减去了一个路宽}
        method: {en: Takes two widths of the path off each side, zh: 长和宽各减去两个路宽}
        working:
          en: With a path $x$ m wide, the lawn's area is $([[a]] - 2x)([[b]] - 2x)$ m².
          zh: 设小路的宽为 $x$ m，则草坪的面积为 $([[a]] - 2x)([[b]] - 2x)$ m²。
      - ask: {en: Find the width of the path., zh: 求小路的宽。}
        gap: {en: The width of the path is ______ m., zh: 小路的宽是 ______ m。}
        answer: '[[x]]'
        unit: m
        mistakes:
          - answer: '[[2*x]]'
            name: {en: Allowed for the path on one side only, zh: 长和宽都只减去了一个路宽}
          - answer: '[[o]]'
            name: {en: Kept the root that doesn't fit, zh: 没有舍去不合题意的根}
          - answer: '[[b - 2*x]]'
            name: {en: Gave the width of the lawn, zh: 求成了草坪的宽}
          - answer: '[[x/2]]'
            name: {en: Halved the width again, zh: 把求出的路宽又除以 2}
        method:
          en: Forms an equation, solves it and rejects the root that doesn't fit
          zh: 列方程求解，并舍去不合题意的根
        working:
          en: $([[a]] - 2x)([[b]] - 2x) = [[A]]$ gives $x = [[x]]$ or $x = [[o]]$. A path [[o]] m wide would not fit, so the width is [[x]] m.
          zh: 由 $([[a]] - 2x)([[b]] - 2x) = [[A]]$，得 $x = [[x]]$ 或 $x = [[o]]$（不合题意，舍去），所以小路的宽为 [[x]] m。

hard:
  - variables:
      t:
        of:
          - thing: {en: shirt, zh: 衬衫}
          - thing: {en: jumper, zh: 毛衣}
          - thing: {en: jacket, zh: 夹克}
      c: {from: 20, to: 50, step: 5}
      g: {from: 20, to: 40, step: 5}
      p: {is: c + g}
      k: {from: 2, to: 4}
      j: {from: 4, to: 12, step: 2}
      n: {is: k*j}
      y: {from: 2, to: 8}
      x: {is: g - j - y}
      P: {is: (g - x)*(n + k*x)}
    conditions: [x > y, x <= 20]
    wordings:
      - en: A shop buys [[t.thing]]s at £[[c]] each. At a price of £[[p]] it sells [[n]] a week, and each £1 off the price sells [[k]] more a week. It wants a weekly profit of exactly £[[P]], while selling as many as possible.
        zh: 某商店销售一种[[t.thing]]，每件进价 [[c]] 元。售价为 [[p]] 元时每周可售出 [[n]] 件，每降价 1 元，每周可多售出 [[k]] 件。商店要使每周的利润恰为 [[P]] 元，且销量尽可能大。
      - en: A stall sells [[n]] [[t.thing]]s a week at £[[p]] each, and pays £[[c]] for each one. For every £1 cut in price, weekly sales rise by [[k]]. The owner chooses the lowest price that gives a weekly profit of £[[P]].
        zh: 一种[[t.thing]]每件进价 [[c]] 元，按每件 [[p]] 元销售，每周能卖 [[n]] 件；单价每降低 1 元，每周多卖 [[k]] 件。店主要使每周获利 [[P]] 元，并尽可能让利于顾客。
    steps:
      - ask:
          en: Write an expression in $x$ for the weekly profit, in pounds, after a price cut of £$x$.
          zh: 设每件降价 $x$ 元，用含 $x$ 的式子表示每周的利润（单位：元）。
        gap:
          en: After a price cut of £$x$, an expression in $x$ for the weekly profit in pounds is ______.
          zh: 设每件降价 $x$ 元，则每周的利润（单位：元）用含 $x$ 的式子表示为 ______。
        answer: ([[g]] - x)([[n]] + [[k]]x)
        form: any
        mistakes:
          - answer: ([[p]] - x)([[n]] + [[k]]x)
            name: {en: Used the price instead of the profit on each item, zh: 把售价当成了每件的利润}
        method: {en: Multiplies the profit on each item by the number sold, zh: 用每件的利润乘销量}
        working:
          en: After a cut of £$x$, each item makes $[[g]] - x$ pounds and $[[n]] + [[k]]x$ are sold, so the profit is $([[g]] - x)([[n]] + [[k]]x)$.
          zh: 降价 $x$ 元后，每件获利 $([[g]] - x)$ 元，售出 $([[n]] + [[k]]x)$ 件，每周的利润为 $([[g]] - x)([[n]] + [[k]]x)$ 元。
      - ask: {en: Find the new price in pounds., zh: 求每件应定的售价。}
        gap: {en: The new price in pounds is ______., zh: 每件应定的售价是 ______ 元。}
        answer: '[[p - x]]'
        unit: {en: '', zh: 元}
        also:
          - {en: '£[[p - x]]', zh: '[[p - x]] 元'}
        mistakes:
          - answer: '[[p - y]]'
            name: {en: Kept the root that doesn't fit, zh: 没有舍去不合题意的根}
          - answer: '[[x]]'
            name: {en: Gave the price cut, zh: 求成了降价的金额}
          - answer: '[[g - x]]'
            name: {en: Gave the profit on each item, zh: 求成了每件的利润}
          - answer: '[[p + x]]'
            name: {en: Added the cut to the price, zh: 把降价算成了涨价}
        method:
          en: Forms an equation, solves it and rejects the root that doesn't fit
          zh: 列方程求解，并舍去不合题意的根
        working:
          en: $([[g]] - x)([[n]] + [[k]]x) = [[P]]$ gives $x = [[y]]$ or $x = [[x]]$. The larger cut is wanted, so the price is $[[p]] - [[x]] = [[p - x]]$ pounds.
          zh: 由 $([[g]] - x)([[n]] + [[k]]x) = [[P]]$，得 $x = [[y]]$ 或 $x = [[x]]$。依题意取降价较多的，售价为 $[[p]] - [[x]] = [[p - x]]$（元）。
