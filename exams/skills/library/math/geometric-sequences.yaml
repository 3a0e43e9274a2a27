title: {en: Geometric sequences, zh: 等比数列}
subject: math
grades: [10, 12]
names:
  en: [geometric sequences, geometric progressions, geometric series, common ratio, nth term of a geometric sequence, sum of a geometric series]
  zh: [等比数列, 等比数列的通项公式, 等比数列的前n项和, 等比数列求和, 等比数列的概念, 等比数列的性质]
units:
  en: [algebra, sequences, sequences and series]
  zh: [代数, 数列]

easy:
  - variables:
      a: {from: 2, to: 7}
      r: {of: [-3, -2, 2, 3]}
      n: {from: 5, to: 7}
      b: {is: a*r}
      c: {is: b*r}
    wordings:
      - en: A geometric sequence begins $[[a]], [[b]], [[c]], \ldots$
        zh: 已知等比数列 $[[a]], [[b]], [[c]], \ldots$。
      - en: The first three terms of a geometric sequence are $[[a]], [[b]], [[c]]$.
        zh: 一个等比数列的前 3 项依次为 $[[a]], [[b]], [[c]]$。
    steps:
      - ask: {en: Find the common ratio., zh: 求公比。}
        gap: {en: The common ratio is ______., zh: 公比是 ______。}
        answer: '[[r]]'
        mistakes:
          - answer: '[[b - a]]'
            name: {en: Subtracted the terms instead of dividing, zh: 把公比算成了两项之差}
        method: {en: Divides a term by the one before, zh: 用后一项除以前一项}
        working:
          en: The common ratio is $[[b]] \div [[a]] = [[r]]$.
          zh: 公比为 $[[b]] \div [[a]] = [[r]]$。
      - ask: {en: 'Find the [[n]]th term of the sequence.', zh: '求这个数列的第 [[n]] 项。'}
        gap: {en: 'The [[n]]th term of the sequence is ______.', zh: '这个数列的第 [[n]] 项是 ______。'}
        answer: '[[a*r^(n - 1)]]'
        mistakes:
          - answer: '[[a*r^n]]'
            name: {en: Used the power n instead of n − 1, zh: 把指数 n − 1 写成 n}
          - answer: '[[a + (n - 1)*(b - a)]]'
            name: {en: Treated the sequence as arithmetic, zh: 当成了等差数列}
          - answer: '[[r^(n - 1)]]'
            name: {en: Left out the first term, zh: 漏乘首项}
          - answer: '[[a*r*(n - 1)]]'
            name: {en: Multiplied by the index instead of raising to the power, zh: 把乘方算成了乘指数}
        method: {en: Uses the formula for the nth term, zh: 正确运用通项公式}
        working:
          en: $[[a]] \times [[r]]^[[n - 1]] = [[a*r^(n - 1)]]$.
          zh: $[[a]] \times [[r]]^[[n - 1]] = [[a*r^(n - 1)]]$。

medium:
  - variables:
      a: {from: 2, to: 7}
      r: {of: [-3, -2, 2, 3]}
      p: {from: 2, to: 3}
      q: {is: p + 3}
      n: {from: 5, to: 7}
      u: {is: a*r^(p - 1)}
      v: {is: u*r^3}
      S: {is: a*(r^n - 1)/(r - 1)}
    wordings:
      - en: In a geometric sequence, $a_{[[p]]} = [[u]]$ and $a_{[[q]]} = [[v]]$.
        zh: 在等比数列 $\{a_n\}$ 中，$a_{[[p]]} = [[u]]$，$a_{[[q]]} = [[v]]$。
      - en: The [[p]][[if(p = 2, 'nd', 'rd')]] term of a geometric sequence is $[[u]]$, and the [[q]]th term is $[[v]]$.
        zh: 一个等比数列的第 [[p]] 项是 $[[u]]$，第 [[q]] 项是 $[[v]]$。
    steps:
      - ask: {en: Find the common ratio., zh: 求公比。}
        gap: {en: The common ratio is ______., zh: 公比是 ______。}
        answer: '[[r]]'
        mistakes:
          - answer: '[[r^3]]'
            name: {en: Didn't take the cube root, zh: 没有开立方}
        method: {en: Divides the terms and takes the cube root, zh: 两项相除后开立方}
        working:
          en: $r^3 = [[v]] \div [[u]] = [[r^3]]$, so $r = [[r]]$.
          zh: $q^3 = [[v]] \div [[u]] = [[r^3]]$，所以 $q = [[r]]$。
      - ask: {en: Find the first term., zh: 求首项。}
        gap: {en: The first term is ______., zh: 首项是 ______。}
        answer: '[[a]]'
        mistakes:
          - answer: '[[frac(a/r)]]'
            name: {en: Used the power n instead of n − 1, zh: 把指数 n − 1 写成 n}
        method: {en: Uses the formula for the nth term, zh: 正确运用通项公式}
        working:
          en: The first term is $[[u]] \div [[r^(p - 1)]] = [[a]]$.
          zh: 首项为 $[[u]] \div [[r^(p - 1)]] = [[a]]$。
      - ask: {en: 'Find the sum of the first [[n]] terms.', zh: '求前 [[n]] 项的和。'}
        gap: {en: 'The sum of the first [[n]] terms is ______.', zh: '前 [[n]] 项的和是 ______。'}
        answer: '[[S]]'
        mistakes:
          - answer: '[[a*(r^(n - 1) - 1)/(r - 1)]]'
            name: {en: Added one term too few, zh: 少加了一项}
          - answer: '[[a*r^(n - 1)]]'
            name: {en: Gave the last term instead of the sum, zh: 求成了末项}
          - answer: '[[S*r^(p - 1)]]'
            name: {en: Used a given term as the first term, zh: 把已知的项当成首项}
          - answer: '[[-S]]'
            name: {en: Mixed up 1 − r and r − 1, zh: 求和公式中分母的符号出错}
        method: {en: Uses the formula for the sum, zh: 正确运用前 n 项和公式}
        working:
          en: $S_{[[n]]} = \frac{[[a]] \times (1 - [[r]]^[[n]])}{1 - [[r]]} = [[S]]$.
          zh: $S_{[[n]]} = \frac{[[a]] \times (1 - [[r]]^[[n]])}{1 - [[r]]} = [[S]]$。
  - variables:
      t:
        of:
          - thing: {en: video, zh: 视频}
          - thing: {en: podcast, zh: 播客节目}
          - thing: {en: song, zh: 歌曲}
      a: {from: 10, to: 90, step: 10}
      r: {from: 2, to: 3}
      n: {from: 5, to: 7}
      S: {is: a*(r^n - 1)/(r - 1)}
    wordings:
      - en: A new [[t.thing]] is played [[a]] times on day 1. On each day after that, it is played [[if(r = 2, 'twice', 'three times')]] as often as on the day before.
        zh: 某[[t.thing]]发布后第 1 天播放了 [[a]] 次，此后每天的播放量都是前一天的 [[r]] 倍。
      - en: The daily number of plays of a [[t.thing]] forms a geometric sequence with common ratio [[r]]. There are [[a]] plays on day 1.
        zh: 某[[t.thing]]每天的播放量构成公比为 [[r]] 的等比数列，第 1 天播放了 [[a]] 次。
    steps:
      - ask: {en: 'Find the number of plays on day [[n]].', zh: '求第 [[n]] 天的播放次数。'}
        gap: {en: 'The number of plays on day [[n]] is ______.', zh: '第 [[n]] 天的播放次数是 ______。'}
        answer: '[[a*r^(n - 1)]]'
        alone: true
        mistakes:
          - answer: '[[a*r^n]]'
            name: {en: Used the power n instead of n − 1, zh: 把指数 n − 1 写成 n}
          - answer: '[[a*r*(n - 1)]]'
            name: {en: Multiplied by the index instead of raising to the power, zh: 把乘方算成了乘指数}
          - answer: '[[S]]'
            name: {en: Gave the total instead of one term, zh: 求成了前 n 项的和}
          - answer: '[[r^(n - 1)]]'
            name: {en: Left out the first term, zh: 漏乘首项}
        method: {en: Uses the formula for the nth term, zh: 正确运用通项公式}
        working:
          en: $[[a]] \times [[r]]^[[n - 1]] = [[a*r^(n - 1)]]$.
          zh: $[[a]] \times [[r]]^[[n - 1]] = [[a*r^(n - 1)]]$。
      - ask: {en: 'Find the total number of plays in the first [[n]] days.', zh: '求前 [[n]] 天的播放总次数。'}
        gap:
          en: The total number of plays in the first [[n]] days is ______.
          zh: 前 [[n]] 天的播放总次数是 ______。
        answer: '[[S]]'
        alone: true
        mistakes:
          - answer: '[[a*(r^(n - 1) - 1)/(r - 1)]]'
            name: {en: Added one term too few, zh: 少加了一项}
          - answer: '[[a*r^(n - 1)]]'
            name: {en: Gave the last term instead of the sum, zh: 求成了末项}
          - answer: '[[S*r + a]]'
            name: {en: Added one term too many, zh: 多加了一项}
          - answer: '[[a*r^n/(r - 1)]]'
            name: {en: Left out the 1 in the numerator, zh: 求和公式的分子漏减 1}
        method: {en: Uses the formula for the sum, zh: 正确运用前 n 项和公式}
        working:
          en: $S_{[[n]]} = \frac{[[a]] \times ([[r]]^[[n]] - 1)}{[[r]] - 1} = [[S]]$.
          zh: $S_{[[n]]} = \frac{[[a]] \times ([[r]]^[[n]] - 1)}{[[r]] - 1} = [[S]]$。

hard:
  - variables:
      a: {from: 1, to: 7}
      r: {from: 2, to: 3}
      n: {from: 5, to: 8}
      u: {is: a*(1 + r)}
      v: {is: u*r^2}
      S: {is: a*(r^n - 1)/(r - 1)}
    conditions: [S < 5000]
    wordings:
      - en: A geometric sequence of positive terms has $a_1 + a_2 = [[u]]$ and $a_3 + a_4 = [[v]]$. The sum of its first $n$ terms is $[[S]]$.
        zh: 已知等比数列 $\{a_n\}$ 的各项均为正数，$a_1 + a_2 = [[u]]$，$a_3 + a_4 = [[v]]$，前 $n$ 项和为 $[[S]]$。
      - en: All the terms of a geometric sequence are positive. The first two add up to $[[u]]$, the next two add up to $[[v]]$, and the first $n$ add up to $[[S]]$.
        zh: 一个等比数列的各项均为正数，前两项的和为 $[[u]]$，第 3 项与第 4 项的和为 $[[v]]$，前 $n$ 项的和为 $[[S]]$。
    steps:
      - ask: {en: Find the common ratio., zh: 求公比。}
        gap: {en: The common ratio is ______., zh: 公比是 ______。}
        answer: '[[r]]'
        mistakes:
          - answer: '[[r^2]]'
            name: {en: Didn't take the square root, zh: 没有开平方}
        method: {en: Divides one sum by the other, zh: 两式相除求公比}
        working:
          en: $r^2 = [[v]] \div [[u]] = [[r^2]]$, and the terms are positive, so $r = [[r]]$.
          zh: $q^2 = [[v]] \div [[u]] = [[r^2]]$，又各项均为正数，所以 $q = [[r]]$。
      - ask: {en: Find the first term., zh: 求首项。}
        gap: {en: The first term is ______., zh: 首项是 ______。}
        answer: '[[a]]'
        mistakes:
          - answer: '[[frac(u/r)]]'
            name: {en: Took the sum of two terms for the second term, zh: 把前两项的和当成第 2 项}
        method: {en: Substitutes the ratio into one of the sums, zh: 把公比代入求首项}
        working:
          en: $a_1(1 + [[r]]) = [[u]]$, so $a_1 = [[a]]$.
          zh: $a_1(1 + [[r]]) = [[u]]$，所以 $a_1 = [[a]]$。
      - ask:
          en: Find the value of $n$.
          zh: 求 $n$ 的值。
        gap:
          en: The value of $n$ is ______.
          zh: $n$ 的值是 ______。
        answer: '[[n]]'
        mistakes:
          - answer: '[[n + 1]]'
            name: {en: Used the power n − 1 in the formula for the sum, zh: 把求和公式中的指数写成 n − 1}
          - answer: '[[n - 1]]'
            name: {en: Counted the steps instead of the terms, zh: 把乘公比的次数当成项数}
          - answer: '[[r^n]]'
            name: {en: Gave the power instead of the index, zh: 求出幂后没有求指数}
          - answer: '[[r^(n - 1)]]'
            name: {en: Divided by the ratio instead of finding the index, zh: 把求指数算成了除以公比}
        method: {en: Uses the formula for the sum, zh: 正确运用前 n 项和公式}
        working:
          en: $\frac{[[a]] \times ([[r]]^n - 1)}{[[r]] - 1} = [[S]]$ gives $[[r]]^n = [[r^n]]$, so $n = [[n]]$.
          zh: 由 $\frac{[[a]] \times ([[r]]^n - 1)}{[[r]] - 1} = [[S]]$，得 $[[r]]^n = [[r^n]]$，所以 $n = [[n]]$。
