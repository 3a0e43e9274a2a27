title: {en: Standard form and rounding, zh: 科学记数法与近似数}
subject: math
grades: [7, 10]
names:
  en: [standard form, scientific notation, standard index form, standard form and rounding, significant figures, rounding to decimal places, calculating with standard form]
  zh: [科学记数法, 科学计数法, 近似数, 科学记数法与近似数, 有效数字, 用科学记数法表示数, 精确度]
units:
  en: [rounding, approximation, powers of ten]
  zh: [有理数, 数与式, 四舍五入]

easy:
  - about: [rounding to decimal places, 近似数, 精确度]
    variables:
      a: {from: 1.1, to: 9.9, step: 0.1}
      n: {from: 4, to: 7}
      x: {is: a*10^n}
      w: {from: 2, to: 29}
      p: {from: 1, to: 8}
      q: {from: 5, to: 8}
      r: {from: 5, to: 9}
      y: {is: w + p/10 + q/100 + r/1000}
    conditions: [not whole(a)]
    wordings:
      - en: Two numbers are [[x]] and [[y]].
        zh: 已知两个数 [[x]] 和 [[y]]。
      - en: A calculator shows the results [[x]] and [[y]].
        zh: 计算器先后显示了两个结果：[[x]] 和 [[y]]。
    steps:
      - ask:
          en: '[[x]] is written in standard form as $a \times 10^n$. Find $n$.'
          zh: 把 [[x]] 用科学记数法表示为 $a \times 10^n$，求 $n$ 的值。
        gap:
          en: When [[x]] is written in standard form as $a \times 10^n$, the value of $n$ is ______.
          zh: 把 [[x]] 用科学记数法表示为 $a \times 10^n$，则 $n$ 的值是 ______。
        answer: '[[n]]'
        alone: true
        mistakes:
          - answer: '[[n + 1]]'
            name: {en: Counted all the digits, zh: 把整数的位数当成了指数}
          - answer: '[[n - 1]]'
            name: {en: Counted only the zeros, zh: 把 0 的个数当成了指数}
          - answer: '[[-n]]'
            name: {en: Gave the power the wrong sign, zh: 指数的符号错误}
        method: {en: Counts the places that the point moves, zh: 数出小数点移动的位数}
        working:
          en: $[[x]] = [[a]] \times [[10^n]] = [[a]] \times 10^{[[n]]}$.
          zh: $[[x]] = [[a]] \times [[10^n]] = [[a]] \times 10^{[[n]]}$。
      - ask:
          en: Round [[y]] to 2 decimal places.
          zh: 用四舍五入法把 [[y]] 精确到百分位。
        gap:
          en: To 2 decimal places, [[y]] is ______.
          zh: 用四舍五入法把 [[y]] 精确到百分位，得 ______。
        answer: '[[fixed(y, 2)]]'
        alone: true
        mistakes:
          - answer: '[[y - r/1000]]'
            name: {en: Cut off the digits without rounding, zh: 直接舍去，没有进位}
          - answer: '[[round(y, 1)]]'
            name: {en: Rounded to the wrong place, zh: 精确到的数位不对}
          - answer: '[[y - r/1000 - 0.01]]'
            name: {en: Made the last digit smaller, zh: 把末位数字减了 1}
        method: {en: Looks at the next digit, zh: 看下一位数字}
        working:
          en: The third decimal digit is [[r]], so round up to [[fixed(y, 2)]].
          zh: 千分位上是 [[r]]，向百分位进 1，得 [[fixed(y, 2)]]。

medium:
  - variables:
      a: {from: 1.1, to: 9.9, step: 0.1}
      n: {from: 3, to: 5}
      x: {is: a/10^n}
      b: {from: 1.01, to: 9.99, step: 0.01}
      k: {from: 2, to: 4}
    conditions: [not whole(a), not whole(10*b)]
    wordings:
      - en: One particle is [[x]] m wide. Another is $[[b]] \times 10^{-[[k]]}$ m wide.
        zh: 甲种颗粒的直径是 [[x]] m，乙种颗粒的直径是 $[[b]] \times 10^{-[[k]]}$ m。
      - en: Two sheets of material are [[x]] m and $[[b]] \times 10^{-[[k]]}$ m thick.
        zh: 两种材料的厚度分别是 [[x]] m 和 $[[b]] \times 10^{-[[k]]}$ m。
    steps:
      - ask:
          en: '[[x]] is written in standard form as $a \times 10^n$. Find $n$.'
          zh: 把 [[x]] 用科学记数法表示为 $a \times 10^n$，求 $n$ 的值。
        gap:
          en: When [[x]] is written in standard form as $a \times 10^n$, the value of $n$ is ______.
          zh: 把 [[x]] 用科学记数法表示为 $a \times 10^n$，则 $n$ 的值是 ______。
        answer: '[[-n]]'
        alone: true
        mistakes:
          - answer: '[[n]]'
            name: {en: Gave the power the wrong sign, zh: 指数的符号错误}
          - answer: '[[1 - n]]'
            name: {en: Counted only the zeros after the point, zh: 只数了小数点后面的 0}
          - answer: '[[-n - 1]]'
            name: {en: Counted all the decimal places, zh: 把小数的位数当成了指数}
        method: {en: Counts the places that the point moves, zh: 数出小数点移动的位数}
        working:
          en: The point moves [[n]] places to the right, so $[[x]] = [[a]] \times 10^{[[-n]]}$.
          zh: 小数点向右移动 [[n]] 位，所以 $[[x]] = [[a]] \times 10^{[[-n]]}$。
      - ask:
          en: Write $[[b]] \times 10^{-[[k]]}$ as an ordinary decimal.
          zh: 把 $[[b]] \times 10^{-[[k]]}$ 写成小数。
        gap:
          en: As an ordinary decimal, $[[b]] \times 10^{-[[k]]}$ is ______.
          zh: $[[b]] \times 10^{-[[k]]}$ 写成小数是 ______。
        answer: '[[b/10^k]]'
        form: decimal
        mistakes:
          - answer: '[[b*10^k]]'
            name: {en: Moved the point the wrong way, zh: 小数点移动的方向反了}
        method: {en: Moves the point to the left, zh: 小数点向左移动}
        working:
          en: $[[b]] \div [[10^k]] = [[b/10^k]]$.
          zh: $[[b]] \div [[10^k]] = [[b/10^k]]$。
  - about: [significant figures, 有效数字, 近似数, 精确度]
    variables:
      a: {from: 11, to: 89}
      p: {from: 5, to: 9}
      r: {from: 11, to: 99}
      n: {from: 1, to: 3}
      x: {is: (1000*a + 100*p + r)*10^n}
      b: {is: (a + 1)/10}
    conditions: [a % 10 != 9, p < 9]
    wordings:
      - en: A website had [[x]] visits last year.
        zh: 某网站去年的访问量为 [[x]] 次。
      - en: A factory made [[x]] bottles last year.
        zh: 某工厂去年生产了 [[x]] 个玻璃瓶。
    steps:
      - ask:
          en: This number is written in standard form as $a \times 10^n$. Find $n$.
          zh: 把这个数用科学记数法表示为 $a \times 10^n$，求 $n$ 的值。
        gap:
          en: When this number is written in standard form as $a \times 10^n$, the value of $n$ is ______.
          zh: 把这个数用科学记数法表示为 $a \times 10^n$，则 $n$ 的值是 ______。
        answer: '[[n + 4]]'
        mistakes:
          - answer: '[[n + 5]]'
            name: {en: Counted all the digits, zh: 把整数的位数当成了指数}
        method: {en: Counts the places that the point moves, zh: 数出小数点移动的位数}
        working:
          en: $[[x]] = [[x/10^(n + 4)]] \times 10^{[[n + 4]]}$.
          zh: $[[x]] = [[x/10^(n + 4)]] \times 10^{[[n + 4]]}$。
      - ask:
          en: This number is rounded to 2 significant figures and written in standard form as $a \times 10^n$. Find $a$.
          zh: 把这个数精确到[[at(list('万', '十万', '百万'), n)]]位，并用科学记数法表示为 $a \times 10^n$，求 $a$ 的值。
        gap:
          en: When this number is rounded to 2 significant figures and written in standard form as $a \times 10^n$, the value of $a$ is ______.
          zh: 把这个数精确到[[at(list('万', '十万', '百万'), n)]]位，并用科学记数法表示为 $a \times 10^n$，则 $a$ 的值是 ______。
        answer: '[[b]]'
        mistakes:
          - answer: '[[a/10]]'
            name: {en: Cut off the digits without rounding, zh: 直接舍去，没有进位}
          - answer: '[[a + 1]]'
            name: {en: Didn't make the first number less than 10, zh: a 的值不小于 10}
          - answer: '[[b/10]]'
            name: {en: Made the first number less than 1, zh: a 的值小于 1}
          - answer: '[[round(x/10^(n + 4), 2)]]'
            name: {en: Rounded to the wrong place, zh: 精确到的数位不对}
        method: {en: Rounds and keeps the power of ten, zh: 四舍五入，指数不变}
        working:
          en: $[[x/10^(n + 4)]] \times 10^{[[n + 4]]} \approx [[b]] \times 10^{[[n + 4]]}$.
          zh: $[[x/10^(n + 4)]] \times 10^{[[n + 4]]} \approx [[b]] \times 10^{[[n + 4]]}$。

hard:
  - about: [calculating with standard form]
    variables:
      b: {of: [4, 5, 6, 8]}
      c: {of: [2.5, 3, 4, 5, 6, 7.5, 8]}
      a: {is: b*c/10}
      m: {from: 4, to: 5}
      n: {of: [2, 3]}
    conditions: [a > 1, a*b > 10, not whole(a*b/10)]
    wordings:
      - en: Let $p = [[a]] \times 10^{[[m]]}$ and $q = [[b]] \times 10^{-[[n]]}$.
        zh: 已知 $p = [[a]] \times 10^{[[m]]}$，$q = [[b]] \times 10^{-[[n]]}$。
      - en: Do not use a calculator. Two numbers are $p = [[a]] \times 10^{[[m]]}$ and $q = [[b]] \times 10^{-[[n]]}$.
        zh: 不用计算器计算。设 $p = [[a]] \times 10^{[[m]]}$，$q = [[b]] \times 10^{-[[n]]}$。
    steps:
      - ask:
          en: The value of $p \times q$ is written in standard form as $a \times 10^n$. Find $n$.
          zh: 把 $p \times q$ 的结果用科学记数法表示为 $a \times 10^n$，求 $n$ 的值。
        gap:
          en: When the value of $p \times q$ is written in standard form as $a \times 10^n$, the value of $n$ is ______.
          zh: 把 $p \times q$ 的结果用科学记数法表示为 $a \times 10^n$，则 $n$ 的值是 ______。
        answer: '[[m - n + 1]]'
        alone: true
        mistakes:
          - answer: '[[m - n]]'
            name: {en: Moved the point without changing the power, zh: 移动小数点后没有调整指数}
          - answer: '[[m + n + 1]]'
            name: {en: Ignored the sign of a power, zh: 忽略了指数的负号}
          - answer: '[[1 - m*n]]'
            name: {en: Multiplied the powers, zh: 把指数相乘了}
        method: {en: Multiplies the numbers and adds the powers, zh: 系数相乘，指数相加}
        working:
          en: $p \times q = [[a*b]] \times 10^{[[m - n]]} = [[a*b/10]] \times 10^{[[m - n + 1]]}$.
          zh: $p \times q = [[a*b]] \times 10^{[[m - n]]} = [[a*b/10]] \times 10^{[[m - n + 1]]}$。
      - ask:
          en: The value of $p \div q$ is written in standard form as $a \times 10^n$. Find $n$.
          zh: 把 $p \div q$ 的结果用科学记数法表示为 $a \times 10^n$，求 $n$ 的值。
        gap:
          en: When the value of $p \div q$ is written in standard form as $a \times 10^n$, the value of $n$ is ______.
          zh: 把 $p \div q$ 的结果用科学记数法表示为 $a \times 10^n$，则 $n$ 的值是 ______。
        answer: '[[m + n - 1]]'
        alone: true
        mistakes:
          - answer: '[[m + n]]'
            name: {en: Moved the point without changing the power, zh: 移动小数点后没有调整指数}
          - answer: '[[m - n - 1]]'
            name: {en: Ignored the sign of a power, zh: 忽略了指数的负号}
          - answer: '[[m + n + 1]]'
            name: {en: Changed the power the wrong way, zh: 指数调整的方向反了}
        method: {en: Divides the numbers and subtracts the powers, zh: 系数相除，指数相减}
        working:
          en: $p \div q = [[a/b]] \times 10^{[[m + n]]} = [[c]] \times 10^{[[m + n - 1]]}$.
          zh: $p \div q = [[a/b]] \times 10^{[[m + n]]} = [[c]] \times 10^{[[m + n - 1]]}$。
