title: {en: Word problems with linear equations, zh: 一元一次方程的应用}
subject: math
grades: [7, 9]
names:
  en: [word problems with linear equations, linear equation word problems, forming and solving equations, setting up equations, applications of linear equations, equations from word problems]
  zh: [一元一次方程的应用, 实际问题与一元一次方程, 一元一次方程应用题, 列方程解应用题, 列一元一次方程, 用方程解决问题]
units:
  en: [algebra, equations, linear equations, word problems]
  zh: [代数, 方程, 一元一次方程, 方程与不等式, 应用题]

easy:
  - variables:
      t:
        of:
          - thing: {en: kayak, zh: 皮划艇}
          - thing: {en: rowing boat, zh: 游船}
          - thing: {en: tandem bicycle, zh: 双人自行车}
      x: {from: 2, to: 8}
      a: {of: [4, 5, 6, 8, 10, 12]}
      j: {from: 1, to: 3}
      b: {is: a*j}
      c: {is: a*x + b}
    conditions: [j > 1, b < 25, x > j]
    wordings:
      - en: Hiring a [[t.thing]] costs a fixed fee of £[[b]] plus £[[a]] for each hour. Amy pays £[[c]] in total.
        zh: 租一次[[t.thing]]要付 [[b]] 元服务费，另外每小时收费 [[a]] 元。小明租用一次，共付了 [[c]] 元。
      - en: Ben pays £[[c]] to hire a [[t.thing]]. The charge is £[[a]] per hour plus a booking fee of £[[b]].
        zh: 小华租[[t.thing]]共花了 [[c]] 元，其中包括 [[b]] 元预约费，其余按每小时 [[a]] 元计费。
    steps:
      - ask:
          en: Write an expression for the total cost, in pounds, of a hire of $x$ hours.
          zh: 用含 $x$ 的式子表示租用 $x$ 小时的总费用（单位：元）。
        gap:
          en: The total cost, in pounds, of a hire of $x$ hours is ______.
          zh: 租用 $x$ 小时的总费用（单位：元）可表示为 ______。
        answer: '[[a]]x + [[b]]'
        mistakes:
          - answer: '[[a + b]]x'
            name: {en: Charged the fixed fee for every hour, zh: 把固定费用也按小时计算}
        method: {en: Adds the fixed fee to the hourly charge, zh: 用固定费用加按时计算的费用}
        working:
          en: The hours cost $[[a]]x$ pounds, so the total is $[[a]]x + [[b]]$.
          zh: 按时计算的费用为 $[[a]]x$ 元，总费用为 $([[a]]x + [[b]])$ 元。
      - ask: {en: 'For how many hours is the [[t.thing]] hired?', zh: 这次租用了多少小时？}
        gap: {en: 'The [[t.thing]] is hired for ______ hours.', zh: 这次租用了 ______ 小时。}
        answer: '[[x]]'
        unit: {en: hours, zh: 小时}
        mistakes:
          - answer: '[[c/a]]'
            name: {en: Left out the fixed fee, zh: 漏掉了固定费用}
          - answer: '[[(c + b)/a]]'
            name: {en: Moved a term without changing its sign, zh: 移项没有变号}
          - answer: '[[x - j]]'
            name: {en: Subtracted the fixed fee twice, zh: 把固定费用减了两次}
        method: {en: Forms an equation and solves it, zh: 正确列出方程并求解}
        working:
          en: $[[a]]x + [[b]] = [[c]]$ gives $[[a]]x = [[a*x]]$, so $x = [[x]]$.
          zh: 由 $[[a]]x + [[b]] = [[c]]$，得 $[[a]]x = [[a*x]]$，所以 $x = [[x]]$。

medium:
  - variables:
      t:
        of:
          - things: {en: books, zh: 本图书}
          - things: {en: stickers, zh: 张贴纸}
          - things: {en: pencils, zh: 支铅笔}
      x: {from: 12, to: 36}
      a: {from: 2, to: 5}
      b: {is: a + 2}
      r: {from: 4, to: 20, step: 2}
      s: {is: 2*x - r}
      n: {is: a*x + r}
    conditions: [2 <= s <= 30, s != r, r < x]
    wordings:
      - en: A teacher shares some [[t.things]] among a class. If each student gets [[a]], there are [[r]] left over. To give each student [[b]], the teacher would need [[s]] more.
        zh: 老师给全班同学发奖品，若每人分 [[a]] [[t.things]]，则剩余 [[r]] [[t.things]]；若每人分 [[b]] [[t.things]]，则还缺 [[s]] [[t.things]]。
      - en: A club has a box of [[t.things]]. Giving each student [[a]] would leave [[r]] in the box. The box is [[s]] short of having enough to give each student [[b]].
        zh: 社团给同学们发纪念品，每人发 [[a]] [[t.things]]，就多出 [[r]] [[t.things]]；每人发 [[b]] [[t.things]]，就少 [[s]] [[t.things]]。
    steps:
      - ask: {en: 'How many students are there?', zh: 一共有多少名同学？}
        gap: {en: There are ______ students., zh: 一共有 ______ 名同学。}
        answer: '[[x]]'
        alone: true
        mistakes:
          - answer: '[[abs(r - s)/2]]'
            name: {en: Treated the shortage as a surplus, zh: 把不足当成了剩余}
          - answer: '[[r + s]]'
            name: {en: Didn't divide by the coefficient, zh: 没有把系数化为 1}
          - answer: '[[s/2]]'
            name: {en: Left out the number left over, zh: 漏掉了剩余的数量}
        method: {en: Writes the total in two ways and equates them, zh: 用两种方式表示总数，列出方程}
        working:
          en: With $x$ students, $[[a]]x + [[r]] = [[b]]x - [[s]]$. So $2x = [[r + s]]$ and $x = [[x]]$.
          zh: 设有 $x$ 名同学，则 $[[a]]x + [[r]] = [[b]]x - [[s]]$，即 $2x = [[r + s]]$，解得 $x = [[x]]$。
      - ask: {en: 'How many [[t.things]] are there?', zh: '一共有多少[[t.things]]？'}
        gap: {en: 'There are ______ [[t.things]].', zh: '一共有 ______ [[t.things]]。'}
        answer: '[[n]]'
        alone: true
        mistakes:
          - answer: '[[a*x]]'
            name: {en: Left out the number left over, zh: 漏掉了剩余的数量}
          - answer: '[[b*x + s]]'
            name: {en: Treated the shortage as a surplus, zh: 把不足当成了剩余}
          - answer: '[[b*x]]'
            name: {en: Left out the shortage, zh: 漏掉了不足的数量}
        method: {en: Substitutes into one of the expressions, zh: 代入其中一个式子求值}
        working:
          en: There are $[[a]] \times [[x]] + [[r]] = [[n]]$ [[t.things]].
          zh: 一共有 $[[a]] \times [[x]] + [[r]] = [[n]]$ [[t.things]]。
  - variables:
      u: {from: 10, to: 16}
      v: {from: u + 2, to: 20}
      x: {of: [1, 1.5, 2, 2.5, 3]}
      d: {is: (u + v)*x + u}
    conditions: [whole(d), whole(v*x)]
    wordings:
      - en: Two towns are [[d]] km apart. Amy cycles from one towards the other at [[u]] km/h. One hour later, Ben sets off from the other town and cycles towards her at [[v]] km/h.
        zh: A，B 两地相距 [[d]] km。甲以 [[u]] km/h 的速度从 A 地骑车前往 B 地，1 h 后，乙以 [[v]] km/h 的速度从 B 地骑车出发，与甲相向而行。
      - en: Amy and Ben cycle towards each other from opposite ends of a trail [[d]] km long. Amy rides at [[u]] km/h and starts one hour before Ben, who rides at [[v]] km/h.
        zh: 甲、乙两人从一条长 [[d]] km 的绿道两端骑车相向而行。甲的速度是 [[u]] km/h，乙的速度是 [[v]] km/h，甲比乙早出发 1 h。
    steps:
      - ask:
          en: Write a simplified expression for the total distance, in km, that they have cycled $x$ hours after Ben starts.
          zh: 用含 $x$ 的式子表示乙出发 $x$ h 后两人骑行的路程之和（单位：km），并化简。
        gap:
          en: The total distance, in km, that they have cycled $x$ hours after Ben starts is ______.
          zh: 乙出发 $x$ h 后，两人骑行的路程之和（单位：km）可表示为 ______。
        answer: '[[u + v]]x + [[u]]'
        mistakes:
          - answer: '[[u + v]]x + [[v]]'
            name: {en: Gave the extra hour to the wrong cyclist, zh: 把先行的 1 小时算给了另一人}
        method: {en: Uses distance = speed × time for each cyclist, zh: 用速度乘时间表示两人的路程}
        working:
          en: In $x$ hours after Ben starts, the total is $[[u]](x + 1) + [[v]]x = [[u + v]]x + [[u]]$.
          zh: 乙出发 $x$ h 后，路程之和为 $[[u]](x + 1) + [[v]]x = [[u + v]]x + [[u]]$。
      - ask: {en: 'How far has Ben cycled when they meet?', zh: 两人相遇时，乙骑行了多少千米？}
        gap: {en: 'When they meet, Ben has cycled ______ km.', zh: 两人相遇时，乙骑行了 ______ km。}
        answer: '[[v*x]]'
        unit: km
        mistakes:
          - answer: '[[u*(x + 1)]]'
            name: {en: Found the other cyclist's distance, zh: 求成了另一人的路程}
          - answer: '[[v*(x + 1)]]'
            name: {en: Gave the extra hour to the wrong cyclist, zh: 把先行的 1 小时算给了另一人}
          - answer: '[[u*x]]'
            name: {en: Used the other cyclist's speed, zh: 用了另一人的速度}
          - answer: '[[d - u]]'
            name: {en: Found the gap when the second cyclist starts, zh: 求成了后出发者出发时两人的距离}
        method: {en: Forms an equation and solves it, zh: 正确列出方程并求解}
        working:
          en: $[[u + v]]x + [[u]] = [[d]]$ gives $x = [[x]]$, so Ben cycles $[[v]] \times [[x]] = [[v*x]]$ km.
          zh: 由 $[[u + v]]x + [[u]] = [[d]]$，得 $x = [[x]]$，所以乙骑行了 $[[v]] \times [[x]] = [[v*x]]$（km）。

hard:
  - variables:
      t:
        of:
          - thing: {en: coat, zh: 件外套}
          - thing: {en: tent, zh: 顶帐篷}
          - thing: {en: desk, zh: 张书桌}
      x: {from: 100, to: 300, step: 20}
      m: {of: [40, 50, 60, 80]}
      d: {of: [10, 20, 25]}
      k: {is: (1 + m/100)*(1 - d/100)}
      g: {is: (k - 1)*x}
      M: {is: x*(1 + m/100)}
    conditions: [k > 1.1, whole(g), whole(100*k)]
    wordings:
      - en: A shop marks a [[t.thing]] at [[m]]% above its cost price. In a sale it takes [[d]]% off the marked price, and still makes a profit of £[[g]].
        zh: 某商店将一[[t.thing]]按进价提高 [[m]]% 标价，再按标价降价 [[d]]% 售出，仍获利 [[g]] 元。
      - en: A trader adds [[m]]% to the cost price of a [[t.thing]] to get its marked price. After a discount of [[d]]% on the marked price, the profit is £[[g]].
        zh: 一[[t.thing]]的标价比进价高 [[m]]%，商家按标价优惠 [[d]]% 卖出后，获得利润 [[g]] 元。
    steps:
      - ask:
          en: Write a simplified expression for the selling price in pounds, if the cost price is £$x$.
          zh: 设进价为 $x$ 元，用含 $x$ 的式子表示实际售价（单位：元），并化简。
        gap:
          en: If the cost price is £$x$, the selling price in pounds is ______.
          zh: 设进价为 $x$ 元，则实际售价（单位：元）可表示为 ______。
        answer: '[[k]]x'
        mistakes:
          - answer: '[[1 + (m - d)/100]]x'
            name: {en: Subtracted one percentage from the other, zh: 把两个百分数直接相减}
        method: {en: Applies both percentage changes in turn, zh: 依次表示标价和售价}
        working:
          en: With a cost price of £$x$, the selling price is $[[1 + m/100]]x \times [[1 - d/100]] = [[k]]x$.
          zh: 设进价为 $x$ 元，则售价为 $[[1 + m/100]]x \times [[1 - d/100]] = [[k]]x$（元）。
      - ask: {en: Find the marked price in pounds., zh: 求标价。}
        gap: {en: The marked price in pounds is ______., zh: 标价是 ______ 元。}
        answer: '[[M]]'
        unit: {en: '', zh: 元}
        also:
          - {en: '£[[M]]', zh: '[[M]] 元'}
        mistakes:
          - answer: '[[x]]'
            name: {en: Gave the cost price, zh: 求成了进价}
          - answer: '[[x + g]]'
            name: {en: Gave the selling price, zh: 求成了实际售价}
          - answer: '[[M + g]]'
            name: {en: Added the profit to the marked price, zh: 在标价上又加了利润}
          - answer: '[[round(g*(100 + m)/(m - d))]]'
            name: {en: Subtracted one percentage from the other, zh: 把两个百分数直接相减}
        method:
          en: Uses profit = selling price − cost price, then finds the marked price
          zh: 根据利润等于售价减进价列方程，再求标价
        working:
          en: $[[k]]x - x = [[g]]$ gives $x = [[x]]$, so the marked price is $[[1 + m/100]] \times [[x]] = [[M]]$ pounds.
          zh: 由 $[[k]]x - x = [[g]]$，得 $x = [[x]]$，所以标价为 $[[1 + m/100]] \times [[x]] = [[M]]$（元）。
