title: {en: Probability of single and combined events, zh: 概率的计算}
subject: math
grades: [7, 11]
names:
  en: [probability, simple probability, combined events, tree diagrams, independent events, probability without replacement, calculating probabilities, sample space diagrams]
  zh: [概率, 概率初步, 概率的计算, 用列举法求概率, 用树状图求概率, 古典概型, 简单事件的概率, 相互独立事件]
units:
  en: [probability and statistics, chance]
  zh: [统计与概率, 概率与统计]

easy:
  - about: [simple probability]
    variables:
      a: {from: 2, to: 7}
      b: {from: 2, to: 9}
      c: {from: 2, to: 9}
      n: {is: a + b + c}
    conditions: ['distinct(a, b, c)', a < b + c, b != a + c, n != 3*a, n != 3*b]
    wordings:
      - en: A bag holds [[a]] red, [[b]] blue and [[c]] green balls. One is taken at random.
        zh: 袋中有 [[a]] 个红球、[[b]] 个蓝球和 [[c]] 个绿球，它们除颜色外都相同。从中随机摸出一个球。
      - en: A ball is picked at random from a box of [[b]] blue, [[c]] green and [[a]] red balls.
        zh: 盒中装有除颜色外完全相同的 [[b]] 个蓝球、[[c]] 个绿球和 [[a]] 个红球，从中任意摸出一个。
    steps:
      - ask: {en: Find the exact probability that the ball is red., zh: 求摸到红球的概率。}
        gap: {en: The exact probability that the ball is red is ______., zh: 摸到红球的概率是 ______。}
        answer: '[[frac(a/n)]]'
        alone: true
        mistakes:
          - answer: '[[frac(a/(b + c))]]'
            name: {en: Divided by the other outcomes instead of all of them, zh: 分母用了其余结果的个数}
          - answer: '[[frac(1/3)]]'
            name: {en: Took the colours to be equally likely, zh: 认为摸到各种颜色是等可能的}
          - answer: '[[frac(1 - a/n)]]'
            name: {en: Found the opposite event, zh: 求成了对立事件的概率}
          - answer: '[[frac(1/n)]]'
            name: {en: Counted only one outcome, zh: 只数了一种结果}
        method: {en: Divides the favourable outcomes by all outcomes, zh: 符合条件的结果数除以总数}
        working:
          en: '[[a]] of the [[n]] balls are red, so the probability is $[[frac(a/n)]]$.'
          zh: 共 [[n]] 个球，红球有 [[a]] 个，概率是 $[[frac(a/n)]]$。
      - ask: {en: Find the exact probability that the ball is not blue., zh: 求摸到的不是蓝球的概率。}
        gap: {en: The exact probability that the ball is not blue is ______., zh: 摸到的不是蓝球的概率是 ______。}
        answer: '[[frac(1 - b/n)]]'
        alone: true
        mistakes:
          - answer: '[[frac(b/n)]]'
            name: {en: Found the opposite event, zh: 求成了对立事件的概率}
          - answer: '[[frac(2/3)]]'
            name: {en: Took the colours to be equally likely, zh: 认为摸到各种颜色是等可能的}
          - answer: '[[frac(c/n)]]'
            name: {en: Counted only one of the other colours, zh: 只数了另外一种颜色}
        method: {en: Subtracts from 1, zh: 用 1 减去摸到蓝球的概率}
        working:
          en: $1 - \frac{[[b]]}{[[n]]} = [[frac(1 - b/n)]]$.
          zh: $1 - \frac{[[b]]}{[[n]]} = [[frac(1 - b/n)]]$。

medium:
  - about: [tree diagrams, 用树状图求概率, independent events, 相互独立事件]
    variables:
      a: {from: 2, to: 6}
      b: {from: 2, to: 7}
      n: {is: a + b}
      p: {is: a/n}
    conditions: [a != b]
    wordings:
      - en: A bag holds [[a]] red and [[b]] blue balls. One is taken at random and put back. Then another is taken at random.
        zh: 袋中有除颜色外都相同的 [[a]] 个红球和 [[b]] 个蓝球。随机摸出一个，放回摇匀，再随机摸出一个。
      - en: Two balls are drawn at random, one after the other, from a box of [[a]] red and [[b]] blue balls. The first is replaced before the second is drawn.
        zh: 盒中有 [[a]] 个红球和 [[b]] 个蓝球，它们除颜色外都相同。从中有放回地随机摸球两次，每次摸一个。
    steps:
      - ask: {en: Find the exact probability that both balls are red., zh: 求两次都摸到红球的概率。}
        gap: {en: The exact probability that both balls are red is ______., zh: 两次都摸到红球的概率是 ______。}
        answer: '[[frac(p^2)]]'
        alone: true
        mistakes:
          - answer: '[[frac(p*(a - 1)/(n - 1))]]'
            name: {en: Didn't put the first ball back, zh: 按不放回计算}
          - answer: '[[frac(p)]]'
            name: {en: Counted only one draw, zh: 只算了一次}
          - answer: '[[frac(1/4)]]'
            name: {en: Took the colours to be equally likely, zh: 认为摸到各种颜色是等可能的}
        method: {en: Multiplies the probabilities, zh: 把两次的概率相乘}
        working:
          en: $[[frac(p)]] \times [[frac(p)]] = [[frac(p^2)]]$.
          zh: $[[frac(p)]] \times [[frac(p)]] = [[frac(p^2)]]$。
      - ask: {en: Find the exact probability that the two balls are different colours., zh: 求两次摸到的球颜色不同的概率。}
        gap: {en: The exact probability that the two balls are different colours is ______., zh: 两次摸到的球颜色不同的概率是 ______。}
        answer: '[[frac(2*p*(1 - p))]]'
        alone: true
        mistakes:
          - answer: '[[frac(p*(1 - p))]]'
            name: {en: Counted only one order, zh: 只考虑了一种顺序}
          - answer: '[[frac(1 - 2*p*(1 - p))]]'
            name: {en: Found the opposite event, zh: 求成了对立事件的概率}
          - answer: '[[frac(2*a*b/(n*(n - 1)))]]'
            name: {en: Didn't put the first ball back, zh: 按不放回计算}
        method: {en: Adds the probabilities of both orders, zh: 两种顺序的概率相加}
        working:
          en: $[[frac(p)]] \times [[frac(1 - p)]] + [[frac(1 - p)]] \times [[frac(p)]] = [[frac(2*p*(1 - p))]]$.
          zh: $[[frac(p)]] \times [[frac(1 - p)]] + [[frac(1 - p)]] \times [[frac(p)]] = [[frac(2*p*(1 - p))]]$。
  - about: [independent events, 相互独立事件, sample space diagrams]
    variables:
      a: {from: 3, to: 5}
      b: {from: 4, to: 6}
      s: {from: 4, to: a + b - 1}
      k: {is: 'min(s - 1, a, a + b + 1 - s)'}
    conditions: [a < b]
    wordings:
      - en: Two fair spinners have equal sections, numbered 1 to [[a]] on one and 1 to [[b]] on the other. Each is spun once.
        zh: 两个转盘分别被等分成 [[a]] 份和 [[b]] 份，依次标有整数 1 到 [[a]] 和 1 到 [[b]]。各转一次（指针指在分界线上则重转）。
      - en: One pack has [[a]] cards numbered 1 to [[a]]. Another has [[b]] cards numbered 1 to [[b]]. One card is taken at random from each.
        zh: 甲盒中有 [[a]] 张卡片，分别标有整数 1 到 [[a]]；乙盒中有 [[b]] 张卡片，分别标有整数 1 到 [[b]]。从两盒中各随机抽取一张。
    steps:
      - ask:
          en: How many equally likely outcomes are there for the two numbers?
          zh: 得到的两个数共有多少种等可能的结果？
        gap: {en: There are ______ equally likely outcomes for the two numbers., zh: 得到的两个数共有 ______ 种等可能的结果。}
        answer: '[[a*b]]'
        mistakes:
          - answer: '[[a + b]]'
            name: {en: Added instead of multiplying, zh: 把乘法算成了加法}
        method: {en: Lists the outcomes in a table, zh: 列表或画树状图}
        working:
          en: $[[a]] \times [[b]] = [[a*b]]$.
          zh: $[[a]] \times [[b]] = [[a*b]]$。
      - ask:
          en: Find the exact probability that the two numbers add up to [[s]].
          zh: 求两个数之和为 [[s]] 的概率。
        gap:
          en: The exact probability that the two numbers add up to [[s]] is ______.
          zh: 两个数之和为 [[s]] 的概率是 ______。
        answer: '[[frac(k/(a*b))]]'
        mistakes:
          - answer: '[[frac(1/(a + b - 1))]]'
            name: {en: Took the totals to be equally likely, zh: 认为各种和是等可能的}
          - answer: '[[frac(k/(a + b))]]'
            name: {en: Added to count the outcomes, zh: 用加法求结果总数}
          - answer: '[[frac((k - 1)/(a*b))]]'
            name: {en: Missed an outcome, zh: 漏掉了一种结果}
          - answer: '[[frac(1 - k/(a*b))]]'
            name: {en: Found the opposite event, zh: 求成了对立事件的概率}
        method: {en: Counts the outcomes with this total, zh: 数出符合条件的结果}
        working:
          en: '[[k]] of the [[a*b]] outcomes add up to [[s]], so the probability is $[[frac(k/(a*b))]]$.'
          zh: '[[a*b]] 种结果中，和为 [[s]] 的有 [[k]] 种，概率是 $[[frac(k/(a*b))]]$。'

hard:
  - about: [probability without replacement, tree diagrams, 用树状图求概率]
    variables:
      a: {from: 3, to: 7}
      b: {from: 2, to: 6}
      n: {is: a + b}
      w: {is: n*(n - 1)}
      x: {is: a*(a - 1)/w}
      y: {is: b*(b - 1)/w}
    conditions: [a != b]
    wordings:
      - en: A bag holds [[a]] red and [[b]] blue balls. Two are taken at random, without replacement.
        zh: 袋中有除颜色外都相同的 [[a]] 个红球和 [[b]] 个蓝球，从中不放回地随机摸出两个球。
      - en: A box holds [[b]] blue and [[a]] red balls. Mia takes one at random and keeps it. Then she takes another at random.
        zh: 盒中有 [[b]] 个蓝球和 [[a]] 个红球，它们除颜色外都相同。小丽随机摸出一个，不放回，再随机摸出一个。
    steps:
      - ask: {en: Find the exact probability that the two balls are the same colour., zh: 求两个球颜色相同的概率。}
        gap: {en: The exact probability that the two balls are the same colour is ______., zh: 两个球颜色相同的概率是 ______。}
        answer: '[[frac(x + y)]]'
        alone: true
        mistakes:
          - answer: '[[frac((a*a + b*b)/n^2)]]'
            name: {en: Put the first ball back, zh: 按放回计算}
          - answer: '[[frac(x)]]'
            name: {en: Counted only one colour, zh: 只算了一种颜色}
          - answer: '[[frac((x + y)*w/n^2)]]'
            name: {en: Didn't reduce the total for the second draw, zh: 第二次摸球时总数没有减 1}
          - answer: '[[frac(1 - x - y)]]'
            name: {en: Found the opposite event, zh: 求成了对立事件的概率}
        method: {en: Multiplies along each branch and adds, zh: 分别求两种颜色的概率，再相加}
        working:
          en: $\frac{[[a]]}{[[n]]} \times \frac{[[a - 1]]}{[[n - 1]]} + \frac{[[b]]}{[[n]]} \times \frac{[[b - 1]]}{[[n - 1]]} = [[frac(x + y)]]$.
          zh: $\frac{[[a]]}{[[n]]} \times \frac{[[a - 1]]}{[[n - 1]]} + \frac{[[b]]}{[[n]]} \times \frac{[[b - 1]]}{[[n - 1]]} = [[frac(x + y)]]$。
      - ask: {en: Find the exact probability that at least one ball is red., zh: 求至少有一个红球的概率。}
        gap: {en: The exact probability that at least one ball is red is ______., zh: 至少有一个红球的概率是 ______。}
        answer: '[[frac(1 - y)]]'
        alone: true
        mistakes:
          - answer: '[[frac(1 - (b/n)^2)]]'
            name: {en: Put the first ball back, zh: 按放回计算}
          - answer: '[[frac(1 - x - y)]]'
            name: {en: Found exactly one instead of at least one, zh: 把“至少一个”算成了“恰有一个”}
          - answer: '[[frac(y)]]'
            name: {en: Found the opposite event, zh: 求成了对立事件的概率}
        method: {en: Subtracts the probability of no red from 1, zh: 用 1 减去没有红球的概率}
        working:
          en: $1 - \frac{[[b]]}{[[n]]} \times \frac{[[b - 1]]}{[[n - 1]]} = [[frac(1 - y)]]$.
          zh: $1 - \frac{[[b]]}{[[n]]} \times \frac{[[b - 1]]}{[[n - 1]]} = [[frac(1 - y)]]$。
