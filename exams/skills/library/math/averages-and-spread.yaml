title:
  en: Averages, range and variance
  zh: 平均数、中位数与方差
subject: math
grades: [6, 10]
names:
  en: [averages, averages and range, mean median and mode, mean, median, range of data, variance, mean from a frequency table]
  zh: [平均数, 中位数, 众数, 方差, 极差, 加权平均数, 数据的集中趋势, 数据的波动程度, 数据的分析]
units:
  en: [statistics, data handling]
  zh: [统计, 统计与概率, 统计图]

easy:
  - about: [range of data, 极差]
    variables:
      a: {from: 2, to: 12}
      b: {from: 2, to: 12}
      c: {from: 2, to: 12}
      d: {from: 2, to: 12}
      m: {from: 5, to: 9}
      e: {is: 5*m - a - b - c - d}
    conditions: [1 < e < 13, 'median(a, b, c, d, e) != m', 'abs(a - e) != max(a, b, c, d, e) - min(a, b, c, d, e)']
    wordings:
      - en: The line graph shows how many books a class borrowed on each of five days.
        zh: 某班五天中每天借书的本数如图所示。
      - en: The line graph shows how many books a stall sold on each of five days.
        zh: 某书摊五天中每天卖出图书的本数如图所示。
    figure:
      kind: line
      categories:
        - {en: Mon, zh: 周一}
        - {en: Tue, zh: 周二}
        - {en: Wed, zh: 周三}
        - {en: Thu, zh: 周四}
        - {en: Fri, zh: 周五}
      values:
        - a
        - b
        - c
        - d
        - e
      y_label:
        en: Books
        zh: 本数
      step: 2
    steps:
      - ask: {en: Find the mean of the five numbers., zh: 求这五个数的平均数。}
        gap: {en: The mean of the five numbers is ______., zh: 这五个数的平均数是 ______。}
        answer: '[[m]]'
        alone: true
        mistakes:
          - answer: '[[5*m]]'
            name: {en: Didn't divide by the number of values, zh: 没有除以数据的个数}
          - answer: '[[median(a, b, c, d, e)]]'
            name: {en: Mixed up the mean and the median, zh: 混淆了平均数和中位数}
          - answer: '[[5*m/4]]'
            name: {en: Divided by the wrong number of values, zh: 数错了数据的个数}
          - answer: '[[max(a, b, c, d, e) - min(a, b, c, d, e)]]'
            name: {en: Gave the range, zh: 求成了极差}
        method: {en: Divides the total by five, zh: 总数除以个数}
        working:
          en: $([[a]] + [[b]] + [[c]] + [[d]] + [[e]]) \div 5 = [[m]]$.
          zh: $([[a]] + [[b]] + [[c]] + [[d]] + [[e]]) \div 5 = [[m]]$。
      - ask: {en: Find the range of the five numbers., zh: 求这五个数中最大值与最小值的差。}
        gap: {en: The range of the five numbers is ______., zh: 这五个数中最大值与最小值的差是 ______。}
        answer: '[[max(a, b, c, d, e) - min(a, b, c, d, e)]]'
        mistakes:
          - answer: '[[abs(a - e)]]'
            name: {en: Used the first and last values, zh: 用了第一个和最后一个数据}
        method: {en: Takes the smallest from the largest, zh: 最大值减最小值}
        working:
          en: $[[max(a, b, c, d, e)]] - [[min(a, b, c, d, e)]] = [[max(a, b, c, d, e) - min(a, b, c, d, e)]]$.
          zh: $[[max(a, b, c, d, e)]] - [[min(a, b, c, d, e)]] = [[max(a, b, c, d, e) - min(a, b, c, d, e)]]$。

medium:
  - about: [median, 中位数]
    variables:
      a: {from: 11, to: 28}
      b: {from: 11, to: 28}
      c: {from: 11, to: 28}
      d: {from: 11, to: 28}
      e: {from: 11, to: 28}
      m: {from: 16, to: 23}
      f: {is: 6*m - a - b - c - d - e}
      s: {is: 'sort(a, b, c, d, e, f)'}
      z: {is: median(s)}
    conditions: [10 < f < 29, 'at(s, 3) != at(s, 4)', 'distinct(z, m, (c + d)/2)']
    wordings:
      - en: Six pupils score [[a]], [[b]], [[c]], [[d]], [[e]] and [[f]] in a quiz.
        zh: 六名同学的竞赛得分分别是 [[a]]，[[b]]，[[c]]，[[d]]，[[e]]，[[f]]。
      - en: A player scores [[a]], [[b]], [[c]], [[d]], [[e]] and [[f]] points in six basketball games.
        zh: 某篮球队员六场比赛的得分分别是 [[a]]，[[b]]，[[c]]，[[d]]，[[e]]，[[f]]。
    steps:
      - ask: {en: Find the median score., zh: 求这组数据的中位数。}
        gap: {en: The median score is ______., zh: 这组数据的中位数是 ______。}
        answer: '[[z]]'
        alone: true
        mistakes:
          - answer: '[[(c + d)/2]]'
            name: {en: Didn't put the values in order, zh: 没有先排序}
          - answer: '[[at(s, 3)]]'
            name: {en: Took only the lower middle value, zh: 只取了中间较小的数}
          - answer: '[[at(s, 4)]]'
            name: {en: Took only the upper middle value, zh: 只取了中间较大的数}
          - answer: '[[m]]'
            name: {en: Mixed up the mean and the median, zh: 混淆了平均数和中位数}
        method: {en: Orders the values and averages the middle two, zh: 排序后取中间两数的平均数}
        working:
          en: In order the scores are [[s]], so the median is $([[at(s, 3)]] + [[at(s, 4)]]) \div 2 = [[z]]$.
          zh: 从小到大排列为 $[[s]]$，中位数是 $([[at(s, 3)]] + [[at(s, 4)]]) \div 2 = [[z]]$。
      - ask: {en: Find the mean score., zh: 求这组数据的平均数。}
        gap: {en: The mean score is ______., zh: 这组数据的平均数是 ______。}
        answer: '[[m]]'
        alone: true
        mistakes:
          - answer: '[[z]]'
            name: {en: Mixed up the mean and the median, zh: 混淆了平均数和中位数}
          - answer: '[[6*m]]'
            name: {en: Didn't divide by the number of values, zh: 没有除以数据的个数}
          - answer: '[[6*m/5]]'
            name: {en: Divided by the wrong number of values, zh: 数错了数据的个数}
        method: {en: Divides the total by six, zh: 总数除以个数}
        working:
          en: $([[a]] + [[b]] + [[c]] + [[d]] + [[e]] + [[f]]) \div 6 = [[m]]$.
          zh: $([[a]] + [[b]] + [[c]] + [[d]] + [[e]] + [[f]]) \div 6 = [[m]]$。
  - about: [mean from a frequency table, 加权平均数, 众数]
    variables:
      n: {of: [20, 25]}
      a: {from: 2, to: 9}
      b: {from: 2, to: 9}
      c: {from: 2, to: 9}
      d: {is: n - a - b - c}
      s: {is: a + 2*b + 3*c + 4*d}
      top: {is: 'max(a, b, c)'}
      k: {is: 'if(a == top, 1, if(b == top, 2, 3))'}
    conditions: [0 < d < top, s/n != 2.5, 'distinct(a, b, c)']
    wordings:
      - en: The bar chart shows how many books each pupil in a group read last month.
        zh: 某小组同学上个月读书本数的统计图如图所示。
      - en: Some pupils were asked how many books they read in the holidays. The bar chart shows the results.
        zh: 调查了部分同学假期读书的本数，结果如图所示。
    figure:
      kind: bar
      categories:
        - '1'
        - '2'
        - '3'
        - '4'
      values:
        - a
        - b
        - c
        - d
      x_label:
        en: Books read
        zh: 读书本数
      y_label:
        en: Pupils
        zh: 人数
      step: 1
    steps:
      - ask:
          en: How many books did the pupils read altogether?
          zh: 这些同学一共读了多少本书？
        gap: {en: Altogether the pupils read ______ books., zh: 这些同学一共读了 ______ 本书。}
        answer: '[[s]]'
        mistakes:
          - answer: '[[n]]'
            name: {en: Added the frequencies, zh: 只把人数相加}
        method: {en: Multiplies each value by its frequency, zh: 每个数据乘它的人数，再相加}
        working:
          en: $1 \times [[a]] + 2 \times [[b]] + 3 \times [[c]] + 4 \times [[d]] = [[s]]$.
          zh: $1 \times [[a]] + 2 \times [[b]] + 3 \times [[c]] + 4 \times [[d]] = [[s]]$。
      - ask: {en: Find the mean number of books read per pupil., zh: 求这些同学读书本数的平均数。}
        gap: {en: The mean number of books read per pupil is ______., zh: 这些同学读书本数的平均数是 ______。}
        answer: '[[s/n]]'
        mistakes:
          - answer: '[[s/4]]'
            name: {en: Divided by the number of bars, zh: 除以了组数}
          - answer: '[[n/4]]'
            name: {en: Found the mean of the frequencies, zh: 求成了人数的平均数}
          - answer: '[[2.5]]'
            name: {en: Ignored the frequencies, zh: 没有考虑各数据的权}
        method: {en: Divides by the total frequency, zh: 总本数除以总人数}
        working:
          en: $[[s]] \div ([[a]] + [[b]] + [[c]] + [[d]]) = [[s/n]]$.
          zh: $[[s]] \div ([[a]] + [[b]] + [[c]] + [[d]]) = [[s/n]]$。
      - ask: {en: Find the mode of the numbers of books read., zh: 求这些同学读书本数的众数。}
        gap: {en: The mode of the numbers of books read is ______., zh: 这些同学读书本数的众数是 ______。}
        answer: '[[k]]'
        alone: true
        mistakes:
          - answer: '[[top]]'
            name: {en: Gave the highest frequency, zh: 把出现的次数当成了众数}
          - answer: '4'
            name: {en: Gave the largest value, zh: 把最大的数据当成了众数}
          - answer: '2.5'
            name: {en: Took the middle of the scale, zh: 取了横轴上各数的中位数}
        method: {en: Reads the value under the tallest bar, zh: 找出出现次数最多的数据}
        working:
          en: The tallest bar, with [[top]] pupils, is at [[k]], so the mode is [[k]].
          zh: 读 [[k]] 本的人数最多，有 [[top]] 人，所以众数是 [[k]]。

hard:
  - about: [variance, 方差, 数据的波动程度]
    variables:
      m: {from: 12, to: 25}
      p: {from: -4, to: 4}
      q: {from: -4, to: 4}
      r: {from: -4, to: 4}
      s: {from: -4, to: 4}
      u: {is: -p - q - r - s}
      a: {is: m + p}
      b: {is: m + q}
      c: {is: m + r}
      d: {is: m + s}
      w: {is: p^2 + q^2 + r^2 + s^2 + u^2}
    conditions: [0 < abs(u) < 6, w > 9]
    wordings:
      - en: The five numbers [[a]], [[b]], [[c]], [[d]] and $x$ have a mean of [[m]].
        zh: 已知一组数据 [[a]]，[[b]]，[[c]]，[[d]]，$x$ 的平均数是 [[m]]。
      - en: A player's scores in five games are [[a]], [[b]], $x$, [[c]] and [[d]]. The mean score is [[m]].
        zh: 某队员五场比赛的得分是 [[a]]，[[b]]，$x$，[[c]]，[[d]]，平均得分是 [[m]]。
    steps:
      - ask:
          en: Find the value of $x$.
          zh: 求 $x$ 的值。
        gap:
          en: The value of $x$ is ______.
          zh: $x$ 的值是 ______。
        answer: '[[m + u]]'
        mistakes:
          - answer: '[[(a + b + c + d)/4]]'
            name: {en: Found the mean of the other values, zh: 求成了其余数据的平均数}
        method: {en: Uses the total of the five values, zh: 由平均数求出总和}
        working:
          en: $x = 5 \times [[m]] - ([[a]] + [[b]] + [[c]] + [[d]]) = [[m + u]]$.
          zh: $x = 5 \times [[m]] - ([[a]] + [[b]] + [[c]] + [[d]]) = [[m + u]]$。
      - ask: {en: Find the population variance of the five values., zh: 求这组数据的方差。}
        gap: {en: The population variance of the five values is ______., zh: 这组数据的方差是 ______。}
        answer: '[[w/5]]'
        mistakes:
          - answer: '[[w]]'
            name: {en: Didn't divide by the number of values, zh: 没有除以数据的个数}
          - answer: '[[(abs(p) + abs(q) + abs(r) + abs(s) + abs(u))/5]]'
            name: {en: Didn't square the deviations, zh: 偏差没有平方}
          - answer: '[[(w - u^2)/5]]'
            name: {en: Left out the missing value, zh: 漏掉了未知的那个数据}
          - answer: '[[w/4]]'
            name: {en: Divided by one less than the number of values, zh: 除以了数据个数减 1}
        method: {en: Finds the mean of the squared deviations, zh: 求各数据与平均数之差的平方的平均数}
        working:
          en: The squared deviations from [[m]] give $([[p^2]] + [[q^2]] + [[r^2]] + [[s^2]] + [[u^2]]) \div 5 = [[w/5]]$.
          zh: 各数据与 [[m]] 之差的平方的平均数是 $([[p^2]] + [[q^2]] + [[r^2]] + [[s^2]] + [[u^2]]) \div 5 = [[w/5]]$。
