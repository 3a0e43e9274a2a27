title: {en: Arithmetic sequences, zh: 等差数列}
subject: math
grades: [8, 12]
names:
  en: [arithmetic sequences, arithmetic progressions, arithmetic series, linear sequences, nth term of a linear sequence, sum of an arithmetic series]
  zh: [等差数列, 等差数列的通项公式, 等差数列的前n项和, 等差数列求和, 等差数列的概念, 等差数列的性质]
units:
  en: [algebra, sequences, sequences and series]
  zh: [代数, 数列]

easy:
  - about: [linear sequences, nth term of a linear sequence]
    variables:
      a: {from: -9, to: 20}
      d: {of: [-6, -5, -4, -3, -2, 2, 3, 4, 5, 6, 7, 8, 9]}
      n: {of: [12, 15, 16, 18, 20, 24, 25, 30, 35, 40, 45, 50]}
      b: {is: a + d}
      c: {is: b + d}
      e: {is: c + d}
    conditions: [a != d, a != 0]
    wordings:
      - en: An arithmetic sequence begins $[[a]], [[b]], [[c]], [[e]], \ldots$
        zh: 已知等差数列 $[[a]], [[b]], [[c]], [[e]], \ldots$。
      - en: The first four terms of an arithmetic sequence are $[[a]], [[b]], [[c]], [[e]]$.
        zh: 一个等差数列的前 4 项依次为 $[[a]], [[b]], [[c]], [[e]]$。
    steps:
      - ask:
          en: Find an expression for the $n$th term.
          zh: 求这个数列的第 $n$ 项（用含 $n$ 的式子表示）。
        gap:
          en: An expression for the $n$th term is ______.
          zh: 这个数列的第 $n$ 项可表示为 ______。
        answer: '[[poly(''n'', d, a - d)]]'
        alone: true
        mistakes:
          - answer: '[[poly(''n'', d, a)]]'
            name: {en: Added n differences instead of n − 1, zh: 把 n − 1 个公差算成 n 个}
          - answer: '[[poly(''n'', 1, d)]]'
            name: {en: Wrote the rule from one term to the next, zh: 把递推关系当成通项公式}
          - answer: '[[poly(''n'', a, d - a)]]'
            name: {en: Swapped the first term and the difference, zh: 把首项与公差弄反}
        method: {en: Uses the first term and the common difference, zh: 正确运用通项公式}
        working:
          en: The common difference is $[[d]]$, so the $n$th term is $[[a]] + (n - 1) \times [[d]] = [[poly('n', d, a - d)]]$.
          zh: 公差为 $[[d]]$，所以第 $n$ 项为 $[[a]] + (n - 1) \times [[d]] = [[poly('n', d, a - d)]]$。
      - ask: {en: 'Find the [[n]]th term of the sequence.', zh: '求这个数列的第 [[n]] 项。'}
        gap: {en: 'The [[n]]th term of the sequence is ______.', zh: '这个数列的第 [[n]] 项是 ______。'}
        answer: '[[a + (n - 1)*d]]'
        alone: true
        mistakes:
          - answer: '[[a + n*d]]'
            name: {en: Added n differences instead of n − 1, zh: 把 n − 1 个公差算成 n 个}
          - answer: '[[(n - 1)*d]]'
            name: {en: Left out the first term, zh: 漏加首项}
          - answer: '[[d + (n - 1)*a]]'
            name: {en: Swapped the first term and the difference, zh: 把首项与公差弄反}
          - answer: '[[a - (n - 1)*d]]'
            name: {en: Got the sign of the difference wrong, zh: 公差的符号出错}
        method: {en: Substitutes and calculates correctly, zh: 正确代入并计算}
        working:
          en: $[[a]] + [[n - 1]] \times [[d]] = [[a + (n - 1)*d]]$.
          zh: $[[a]] + [[n - 1]] \times [[d]] = [[a + (n - 1)*d]]$。

medium:
  - variables:
      a: {from: -12, to: 15}
      d: {of: [-5, -4, -3, -2, 2, 3, 4, 5, 6]}
      p: {from: 4, to: 7}
      q: {from: p + 2, to: 13}
      n: {from: 10, to: 30, step: 2}
      u: {is: a + (p - 1)*d}
      v: {is: a + (q - 1)*d}
      S: {is: n*(2*a + (n - 1)*d)/2}
    conditions: [a != 0, S != 0]
    wordings:
      - en: In an arithmetic sequence, $a_{[[p]]} = [[u]]$ and $a_{[[q]]} = [[v]]$.
        zh: 在等差数列 $\{a_n\}$ 中，$a_{[[p]]} = [[u]]$，$a_{[[q]]} = [[v]]$。
      - en: The [[p]]th term of an arithmetic sequence is $[[u]]$, and the [[q]]th term is $[[v]]$.
        zh: 一个等差数列的第 [[p]] 项是 $[[u]]$，第 [[q]] 项是 $[[v]]$。
    steps:
      - ask: {en: Find the common difference., zh: 求公差。}
        gap: {en: The common difference is ______., zh: 公差是 ______。}
        answer: '[[d]]'
        mistakes:
          - answer: '[[v - u]]'
            name: {en: Didn't divide by the number of steps, zh: 没有除以项数之差}
        method: {en: Divides the change by the number of steps, zh: 用两项之差除以项数之差}
        working:
          en: The common difference is $d = \frac{[[v]] - [[u]]}{[[q]] - [[p]]} = [[d]]$.
          zh: 公差 $d = \frac{[[v]] - [[u]]}{[[q]] - [[p]]} = [[d]]$。
      - ask: {en: Find the first term., zh: 求首项。}
        gap: {en: The first term is ______., zh: 首项是 ______。}
        answer: '[[a]]'
        alone: true
        mistakes:
          - answer: '[[a - d]]'
            name: {en: Added n differences instead of n − 1, zh: 把 n − 1 个公差算成 n 个}
          - answer: '[[u + (p - 1)*d]]'
            name: {en: Got the sign of the difference wrong, zh: 公差的符号出错}
          - answer: '[[u - d]]'
            name: {en: Went back only one term, zh: 只减去了一个公差}
        method: {en: Uses the first term and the common difference, zh: 正确运用通项公式}
        working:
          en: The first term is $[[u]] - [[p - 1]] \times [[d]] = [[a]]$.
          zh: 首项为 $[[u]] - [[p - 1]] \times [[d]] = [[a]]$。
      - ask: {en: 'Find the sum of the first [[n]] terms.', zh: '求前 [[n]] 项的和。'}
        gap: {en: 'The sum of the first [[n]] terms is ______.', zh: '前 [[n]] 项的和是 ______。'}
        answer: '[[S]]'
        alone: true
        mistakes:
          - answer: '[[S + n*d/2]]'
            name: {en: Added n differences instead of n − 1, zh: 把 n − 1 个公差算成 n 个}
          - answer: '[[2*S]]'
            name: {en: Didn't halve in the formula for the sum, zh: 求和公式中漏除以 2}
          - answer: '[[a + (n - 1)*d]]'
            name: {en: Gave the last term instead of the sum, zh: 求成了末项}
          - answer: '[[S - n*a/2]]'
            name: {en: Used the first term once instead of twice, zh: 求和公式中首项漏乘 2}
        method: {en: Uses the formula for the sum, zh: 正确运用前 n 项和公式}
        working:
          en: $S_{[[n]]} = \frac{[[n]]}{2}(2 \times [[a]] + [[n - 1]] \times [[d]]) = [[S]]$.
          zh: $S_{[[n]]} = \frac{[[n]]}{2}(2 \times [[a]] + [[n - 1]] \times [[d]]) = [[S]]$。
  - variables:
      t:
        of:
          - place: {en: theatre, zh: 剧场}
          - place: {en: lecture hall, zh: 报告厅}
          - place: {en: concert hall, zh: 音乐厅}
      a: {from: 12, to: 30, step: 2}
      d: {of: [2, 4]}
      n: {from: 8, to: 20, step: 2}
      z: {is: a + (n - 1)*d}
      S: {is: n*(a + z)/2}
    conditions: [z <= 70]
    wordings:
      - en: The front row of a [[t.place]] has [[a]] seats and the back row has [[z]]. Each row has [[d]] more seats than the one in front.
        zh: 某[[t.place]]第一排有 [[a]] 个座位，最后一排有 [[z]] 个座位，每一排都比前一排多 [[d]] 个座位。
      - en: In a [[t.place]], the number of seats goes up by [[d]] from each row to the next, from [[a]] in the first row to [[z]] in the last.
        zh: 某[[t.place]]的座位从第一排起逐排增加 [[d]] 个，第一排有 [[a]] 个，最后一排有 [[z]] 个。
    steps:
      - ask: {en: 'How many rows are there?', zh: 一共有多少排座位？}
        gap: {en: There are ______ rows., zh: 一共有 ______ 排座位。}
        answer: '[[n]]'
        mistakes:
          - answer: '[[n - 1]]'
            name: {en: Counted the steps instead of the rows, zh: 求项数时漏加 1}
        method: {en: Uses the first term and the common difference, zh: 正确运用通项公式}
        working:
          en: $[[a]] + [[d]](n - 1) = [[z]]$ gives $n = [[n]]$.
          zh: 由 $[[a]] + [[d]](n - 1) = [[z]]$，得 $n = [[n]]$。
      - ask: {en: 'How many seats are there altogether?', zh: 一共有多少个座位？}
        gap: {en: There are ______ seats altogether., zh: 一共有 ______ 个座位。}
        answer: '[[S]]'
        mistakes:
          - answer: '[[(n - 1)*(a + z)/2]]'
            name: {en: Counted the steps instead of the rows, zh: 求项数时漏加 1}
          - answer: '[[2*S]]'
            name: {en: Didn't halve in the formula for the sum, zh: 求和公式中漏除以 2}
          - answer: '[[n*z]]'
            name: {en: Counted every row as the last row, zh: 把每排都按最后一排计算}
          - answer: '[[n*(z - a)/2]]'
            name: {en: Subtracted the first term from the last, zh: 把首项加末项算成了末项减首项}
        method: {en: Uses the formula for the sum, zh: 正确运用前 n 项和公式}
        working:
          en: $S = \frac{[[n]] \times ([[a]] + [[z]])}{2} = [[S]]$.
          zh: $S = \frac{[[n]] \times ([[a]] + [[z]])}{2} = [[S]]$。

hard:
  - variables:
      g: {from: 2, to: 6}
      n: {from: 6, to: 14}
      e: {from: 1, to: g - 1}
      a: {is: e + (n - 1)*g}
      p: {from: 2, to: 4}
      u: {is: a - (p - 1)*g}
      m: {of: [5, 7, 9]}
      T: {is: m*(a - (m - 1)*g/2)}
      S: {is: n*(a + e)/2}
    conditions: [2*p != m + 1, m != n]
    wordings:
      - en: In an arithmetic sequence, $a_{[[p]]} = [[u]]$ and the sum of the first [[m]] terms is $[[T]]$. The sum of the first $n$ terms is $S_n$.
        zh: 记 $S_n$ 为等差数列 $\{a_n\}$ 的前 $n$ 项和，已知 $a_{[[p]]} = [[u]]$，$S_{[[m]]} = [[T]]$。
      - en: An arithmetic sequence has $S_{[[m]]} = [[T]]$, where $S_n$ is the sum of its first $n$ terms. The [[p]][[if(p = 2, 'nd', if(p = 3, 'rd', 'th'))]] term is $[[u]]$.
        zh: 已知等差数列的前 $n$ 项和为 $S_n$，第 [[p]] 项为 $[[u]]$，且 $S_{[[m]]} = [[T]]$。
    steps:
      - ask: {en: Find the common difference., zh: 求公差。}
        gap: {en: The common difference is ______., zh: 公差是 ______。}
        answer: '[[-g]]'
        mistakes:
          - answer: '[[g]]'
            name: {en: Got the sign of the difference wrong, zh: 公差的符号出错}
        method: {en: Forms two equations in the first term and the difference, zh: 列出关于首项和公差的方程组}
        working:
          en: $a_1 + [[p - 1]]d = [[u]]$ and $[[m]]a_1 + [[m*(m - 1)/2]]d = [[T]]$, so $a_1 = [[a]]$ and $d = [[-g]]$.
          zh: $a_1 + [[p - 1]]d = [[u]]$，$[[m]]a_1 + [[m*(m - 1)/2]]d = [[T]]$，所以 $a_1 = [[a]]$，$d = [[-g]]$。
      - ask: {en: Find how many terms of the sequence are positive., zh: 这个数列中有多少项是正数？}
        gap: {en: The number of positive terms is ______., zh: 这个数列中正数项的个数是 ______。}
        answer: '[[n]]'
        mistakes:
          - answer: '[[n + 1]]'
            name: {en: Included the first negative term, zh: 把第一个负数项也算在内}
        method: {en: Solves an inequality for the nth term, zh: 由通项大于 0 列不等式}
        working:
          en: $a_n = [[terms(a + g, -g, 'n')]]$, so $a_{[[n]]} = [[e]] > 0$ and $a_{[[n + 1]]} = [[e - g]] < 0$. There are [[n]] positive terms.
          zh: $a_n = [[terms(a + g, -g, 'n')]]$，$a_{[[n]]} = [[e]] > 0$，$a_{[[n + 1]]} = [[e - g]] < 0$，所以有 [[n]] 项是正数。
      - ask:
          en: Find the greatest value of $S_n$.
          zh: 求 $S_n$ 的最大值。
        gap:
          en: The greatest value of $S_n$ is ______.
          zh: $S_n$ 的最大值是 ______。
        answer: '[[S]]'
        mistakes:
          - answer: '[[S + e - g]]'
            name: {en: Included the first negative term, zh: 把第一个负数项也算在内}
          - answer: '[[S - e]]'
            name: {en: Left out the last positive term, zh: 漏掉了最后一个正数项}
          - answer: '[[2*S]]'
            name: {en: Didn't halve in the formula for the sum, zh: 求和公式中漏除以 2}
          - answer: '[[n*a]]'
            name: {en: Counted every term as the first term, zh: 把每一项都按首项计算}
        method: {en: Adds all the positive terms, zh: 求所有正数项的和}
        working:
          en: The greatest sum is $S_{[[n]]} = \frac{[[n]] \times ([[a]] + [[e]])}{2} = [[S]]$.
          zh: 最大值为 $S_{[[n]]} = \frac{[[n]] \times ([[a]] + [[e]])}{2} = [[S]]$。
