title: {en: Permutations and combinations, zh: 排列与组合}
subject: math
grades: [10, 12]
names:
  en: [permutations and combinations, permutations, combinations, arrangements and selections, counting principles, product rule for counting, combinatorics]
  zh: [排列组合, 排列与组合, 排列, 组合, 排列数, 组合数, 分步乘法计数原理, 捆绑法与插空法]
units:
  en: [counting, discrete mathematics]
  zh: [计数原理, 概率与统计]

easy:
  - variables:
      n: {from: 5, to: 12}
      k: {of: [3, 4]}
    wordings:
      - en: A club has [[n]] members.
        zh: 某社团有 [[n]] 名成员。
      - en: There are [[n]] students on a school council.
        zh: 学生会共有 [[n]] 名成员。
    steps:
      - ask:
          en: In how many ways can two of them be chosen, one as chair and one as secretary?
          zh: 从中选出正、副组长各 1 名，有多少种不同的选法？
        gap:
          en: Two of them can be chosen, one as chair and one as secretary, in ______ ways.
          zh: 从中选出正、副组长各 1 名，有 ______ 种不同的选法。
        answer: '[[n*(n - 1)]]'
        alone: true
        mistakes:
          - answer: '[[comb(n, 2)]]'
            name: {en: Ignored the order, zh: 没有考虑顺序}
          - answer: '[[n^2]]'
            name: {en: Allowed the same one to be chosen again, zh: 允许了重复选取}
          - answer: '[[2*n - 1]]'
            name: {en: Added the choices instead of multiplying, zh: 把分步相乘算成了相加}
        method: {en: Multiplies the choices for each post, zh: 分步相乘}
        working:
          en: $[[n]] \times [[n - 1]] = [[n*(n - 1)]]$.
          zh: $[[n]] \times [[n - 1]] = [[n*(n - 1)]]$。
      - ask:
          en: In how many ways can a team of [[k]] be chosen from them?
          zh: 从中选出 [[k]] 人参加活动，有多少种不同的选法？
        gap:
          en: A team of [[k]] can be chosen from them in ______ ways.
          zh: 从中选出 [[k]] 人参加活动，有 ______ 种不同的选法。
        answer: '[[comb(n, k)]]'
        alone: true
        mistakes:
          - answer: '[[perm(n, k)]]'
            name: {en: Counted different orders separately, zh: 把组合当成了排列}
          - answer: '[[n*k]]'
            name: {en: Multiplied the two numbers, zh: 直接把两个数相乘}
          - answer: '[[perm(n, k)/k]]'
            name: {en: Divided by the size instead of its factorial, zh: 除以了人数而不是它的阶乘}
        method: {en: Uses combinations, zh: 用组合数计算}
        working:
          en: $\binom{[[n]]}{[[k]]} = [[perm(n, k)]] \div [[factorial(k)]] = [[comb(n, k)]]$.
          zh: $\mathrm{C}_{[[n]]}^{[[k]]} = [[perm(n, k)]] \div [[factorial(k)]] = [[comb(n, k)]]$。

medium:
  - about: [combinations, 组合, 组合数]
    variables:
      a: {from: 4, to: 7}
      b: {from: 3, to: 6}
      k: {of: [3, 4]}
      n: {is: a + b}
      x: {is: 'comb(a, k - 2)'}
      y: {is: 'comb(b, 2)'}
    wordings:
      - en: A team of [[k]] is chosen from [[a]] boys and [[b]] girls.
        zh: 从 [[a]] 名男生和 [[b]] 名女生中选出 [[k]] 人组成一队。
      - en: A club has [[a]] boys and [[b]] girls. It sends a team of [[k]] to a competition.
        zh: 某小组有 [[a]] 名男生、[[b]] 名女生，现选派 [[k]] 人参加比赛。
    steps:
      - ask:
          en: How many possible teams have exactly 2 girls?
          zh: 恰有 2 名女生的选法有多少种？
        gap: {en: ______ possible teams have exactly 2 girls., zh: 恰有 2 名女生的选法有 ______ 种。}
        answer: '[[x*y]]'
        alone: true
        mistakes:
          - answer: '[[x + y]]'
            name: {en: Added the choices instead of multiplying, zh: 把分步相乘算成了相加}
          - answer: '[[perm(a, k - 2)*perm(b, 2)]]'
            name: {en: Counted different orders separately, zh: 把组合当成了排列}
          - answer: '[[y]]'
            name: {en: Chose only the girls, zh: 只选了女生}
          - answer: '[[y*comb(n - 2, k - 2)]]'
            name: {en: Chose the rest from everyone left, zh: 其余的人从剩下的所有人中选}
        method: {en: Chooses the girls and the boys and multiplies, zh: 分别选女生和男生，再相乘}
        working:
          en: $\binom{[[b]]}{2} \times \binom{[[a]]}{[[k - 2]]} = [[y]] \times [[x]] = [[x*y]]$.
          zh: $\mathrm{C}_{[[b]]}^{2} \times \mathrm{C}_{[[a]]}^{[[k - 2]]} = [[y]] \times [[x]] = [[x*y]]$。
      - ask:
          en: How many possible teams have at least one girl?
          zh: 至少有 1 名女生的选法有多少种？
        gap: {en: ______ possible teams have at least one girl., zh: 至少有 1 名女生的选法有 ______ 种。}
        answer: '[[comb(n, k) - comb(a, k)]]'
        alone: true
        mistakes:
          - answer: '[[b*comb(n - 1, k - 1)]]'
            name: {en: Chose one girl first and counted teams more than once, zh: 先选一名女生再任选，造成重复}
          - answer: '[[b*comb(a, k - 1)]]'
            name: {en: Found exactly one instead of at least one, zh: 把“至少一个”算成了“恰有一个”}
          - answer: '[[comb(n, k)]]'
            name: {en: Ignored the restriction, zh: 没有考虑限制条件}
        method: {en: Subtracts the teams with no girl, zh: 总数减去没有女生的选法}
        working:
          en: $\binom{[[n]]}{[[k]]} - \binom{[[a]]}{[[k]]} = [[comb(n, k)]] - [[comb(a, k)]] = [[comb(n, k) - comb(a, k)]]$.
          zh: $\mathrm{C}_{[[n]]}^{[[k]]} - \mathrm{C}_{[[a]]}^{[[k]]} = [[comb(n, k)]] - [[comb(a, k)]] = [[comb(n, k) - comb(a, k)]]$。
  - about: [permutations, 排列, 排列数]
    variables:
      n: {from: 4, to: 9}
      k: {of: [3, 4]}
      e: {is: n//2}
    wordings:
      - en: Numbers with [[k]] digits are made from the digits 1 to [[n]]. No digit is used twice in a number.
        zh: 用 1 到 [[n]] 这 [[n]] 个数字组成没有重复数字的[[if(k == 3, '三', '四')]]位数。
      - en: A [[k]]-digit number is made by choosing [[k]] different digits from 1 to [[n]].
        zh: 从数字 1 到 [[n]] 中任取 [[k]] 个不同的数字，排成一个[[if(k == 3, '三', '四')]]位数。
    steps:
      - ask:
          en: How many different numbers can be made?
          zh: 一共可以组成多少个不同的数？
        gap: {en: ______ different numbers can be made., zh: 一共可以组成 ______ 个不同的数。}
        answer: '[[perm(n, k)]]'
        mistakes:
          - answer: '[[n^k]]'
            name: {en: Allowed the same one to be chosen again, zh: 允许了重复选取}
        method: {en: Multiplies the choices for each place, zh: 各数位的选法相乘}
        working:
          en: $[[n]] \times [[perm(n - 1, k - 1)]] = [[perm(n, k)]]$.
          zh: $[[n]] \times [[perm(n - 1, k - 1)]] = [[perm(n, k)]]$。
      - ask:
          en: How many different even numbers can be made?
          zh: 可以组成多少个不同的偶数？
        gap: {en: ______ different even numbers can be made., zh: 可以组成 ______ 个不同的偶数。}
        answer: '[[e*perm(n - 1, k - 1)]]'
        mistakes:
          - answer: '[[e*perm(n, k - 1)]]'
            name: {en: Used the last digit again, zh: 个位用过的数字又用了一次}
          - answer: '[[e*n^(k - 1)]]'
            name: {en: Allowed the same one to be chosen again, zh: 允许了重复选取}
          - answer: '[[e*comb(n - 1, k - 1)]]'
            name: {en: Ignored the order, zh: 没有考虑顺序}
          - answer: '[[perm(n, k)]]'
            name: {en: Ignored the restriction, zh: 没有考虑限制条件}
        method: {en: Fills the last place first, zh: 先排个位}
        working:
          en: 'There are [[e]] choices for the last digit and [[perm(n - 1, k - 1)]] ways to fill the other places: $[[e]] \times [[perm(n - 1, k - 1)]] = [[e*perm(n - 1, k - 1)]]$.'
          zh: 个位有 [[e]] 种选法，其余数位有 [[perm(n - 1, k - 1)]] 种排法：$[[e]] \times [[perm(n - 1, k - 1)]] = [[e*perm(n - 1, k - 1)]]$。

hard:
  - about: [permutations, 排列, 排列数, 捆绑法与插空法]
    variables:
      a: {from: 3, to: 7}
      b: {from: 2, to: 4}
      n: {is: a + b}
      x: {is: factorial(a + 1)*factorial(b)}
      y: {is: 'factorial(a)*perm(a + 1, b)'}
    wordings:
      - en: '[[a]] boys and [[b]] girls stand in a row for a photograph.'
        zh: '[[a]] 名男生和 [[b]] 名女生站成一排照相。'
      - en: '[[b]] girls and [[a]] boys sit in a row of [[n]] seats.'
        zh: '[[b]] 名女生和 [[a]] 名男生坐在一排 [[n]] 个座位上。'
    steps:
      - ask:
          en: In how many arrangements are the girls all together?
          zh: 女生全部相邻的排法有多少种？
        gap: {en: The girls are all together in ______ arrangements., zh: 女生全部相邻的排法有 ______ 种。}
        answer: '[[x]]'
        alone: true
        mistakes:
          - answer: '[[factorial(a + 1)]]'
            name: {en: Didn't arrange the girls within their block, zh: 捆绑后没有考虑内部顺序}
          - answer: '[[factorial(a)*factorial(b)]]'
            name: {en: Didn't count the block as one more to arrange, zh: 没有把捆绑的整体参与排列}
          - answer: '[[factorial(n)]]'
            name: {en: Ignored the restriction, zh: 没有考虑限制条件}
          - answer: '[[factorial(a + 1) + factorial(b)]]'
            name: {en: Added the choices instead of multiplying, zh: 把分步相乘算成了相加}
        method: {en: Treats the girls as one block, zh: 用捆绑法}
        working:
          en: 'Arrange the boys and one block of girls, then the girls within it: $[[a + 1]]! \times [[b]]! = [[x]]$.'
          zh: 把女生看作一个整体与男生排列，再排女生内部：$[[a + 1]]! \times [[b]]! = [[x]]$。
      - ask:
          en: In how many arrangements are no two girls next to each other?
          zh: 任意两名女生都不相邻的排法有多少种？
        gap: {en: No two girls are next to each other in ______ arrangements., zh: 任意两名女生都不相邻的排法有 ______ 种。}
        answer: '[[y]]'
        alone: true
        mistakes:
          - answer: '[[factorial(a)*comb(a + 1, b)]]'
            name: {en: Chose the gaps but didn't arrange the girls, zh: 只选了空位，没有排女生}
          - answer: '[[perm(a + 1, b)]]'
            name: {en: Didn't arrange the boys, zh: 没有排男生}
          - answer: '[[factorial(n)]]'
            name: {en: Ignored the restriction, zh: 没有考虑限制条件}
        method: {en: Places the girls in the gaps between the boys, zh: 用插空法}
        working:
          en: 'Arrange the boys, then put the girls in different ones of the [[a + 1]] gaps, ends included: $[[a]]! \times [[perm(a + 1, b)]] = [[y]]$.'
          zh: 先排男生，再把女生插入 [[a + 1]] 个空位（含两端）：$[[a]]! \times [[perm(a + 1, b)]] = [[y]]$。
