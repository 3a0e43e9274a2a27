title: {en: Negative numbers and the order of operations, zh: 有理数的运算}
subject: math
grades: [6, 8]
names:
  en: [negative numbers, directed numbers, order of operations, BIDMAS, BODMAS, calculating with negative numbers, integer operations, adding and subtracting negative numbers]
  zh: [有理数运算, 有理数的运算, 有理数的混合运算, 有理数的加减法, 有理数的乘除法, 有理数的乘方, 有理数加减, 负数的运算]
units:
  en: [integers, rational numbers]
  zh: [有理数, 数与式]

easy:
  - about: [adding and subtracting negative numbers, 有理数的加减法, 有理数加减]
    variables:
      a: {from: 2, to: 12}
      b: {from: 2, to: 12}
      c: {from: 2, to: 9}
      d: {from: 3, to: 9}
    conditions: [a != b]
    wordings:
      - {en: Do not use a calculator., zh: 不用计算器，完成计算。}
      - {en: Use the rules for negative numbers., zh: 运用有理数的运算法则计算。}
    steps:
      - ask:
          en: Work out $-[[a]] - (-[[b]])$.
          zh: 计算 $-[[a]] - (-[[b]])$。
        gap:
          en: $-[[a]] - (-[[b]]) =$ ______
          zh: $-[[a]] - (-[[b]]) =$ ______
        answer: '[[b - a]]'
        alone: true
        mistakes:
          - answer: '[[-a - b]]'
            name: {en: Subtracted a negative as if it were positive, zh: 减去负数时没有变成加它的相反数}
          - answer: '[[a - b]]'
            name: {en: Gave the answer the wrong sign, zh: 结果的符号错误}
          - answer: '[[a + b]]'
            name: {en: Ignored the first minus sign, zh: 漏掉了第一个数的负号}
        method: {en: Adds the opposite, zh: 减去一个数等于加它的相反数}
        working:
          en: $-[[a]] - (-[[b]]) = -[[a]] + [[b]] = [[b - a]]$.
          zh: $-[[a]] - (-[[b]]) = -[[a]] + [[b]] = [[b - a]]$。
      - ask:
          en: Work out $(-[[c]]) \times (-[[d]])$.
          zh: 计算 $(-[[c]]) \times (-[[d]])$。
        gap:
          en: $(-[[c]]) \times (-[[d]]) =$ ______
          zh: $(-[[c]]) \times (-[[d]]) =$ ______
        answer: '[[c*d]]'
        alone: true
        mistakes:
          - answer: '[[-c*d]]'
            name: {en: Made the product of two negatives negative, zh: 两个负数相乘得了负数}
          - answer: '[[-c - d]]'
            name: {en: Added instead of multiplying, zh: 把乘法算成了加法}
          - answer: '[[c + d]]'
            name: {en: Added the sizes instead of multiplying them, zh: 把绝对值相乘算成了相加}
        method: {en: Finds the sign and then the size, zh: 先定符号，再把绝对值相乘}
        working:
          en: $(-[[c]]) \times (-[[d]]) = [[c]] \times [[d]] = [[c*d]]$.
          zh: $(-[[c]]) \times (-[[d]]) = [[c]] \times [[d]] = [[c*d]]$。

medium:
  - about: [order of operations, BIDMAS, BODMAS, 有理数的混合运算]
    variables:
      a: {from: 2, to: 15}
      b: {from: 2, to: 6}
      c: {from: 2, to: 7}
      e: {from: 2, to: 5}
      k: {from: 2, to: 6}
      d: {is: e*k}
    conditions: [a != b]
    wordings:
      - en: Consider the calculation $[[a]] - [[b]] \times (-[[c]]) + (-[[d]]) \div [[e]]$.
        zh: 已知算式 $[[a]] - [[b]] \times (-[[c]]) + (-[[d]]) \div [[e]]$。
      - en: Without a calculator, Sam is working out $[[a]] - [[b]] \times (-[[c]]) + (-[[d]]) \div [[e]]$.
        zh: 小明正在计算 $[[a]] - [[b]] \times (-[[c]]) + (-[[d]]) \div [[e]]$。
    steps:
      - ask:
          en: Work out $(-[[d]]) \div [[e]]$.
          zh: 计算 $(-[[d]]) \div [[e]]$。
        gap:
          en: $(-[[d]]) \div [[e]] =$ ______
          zh: $(-[[d]]) \div [[e]] =$ ______
        answer: '[[-k]]'
        mistakes:
          - answer: '[[k]]'
            name: {en: Gave the answer the wrong sign, zh: 结果的符号错误}
        method: {en: Divides numbers with different signs, zh: 异号两数相除得负}
        working:
          en: $(-[[d]]) \div [[e]] = [[-k]]$.
          zh: $(-[[d]]) \div [[e]] = [[-k]]$。
      - ask: {en: Find the value of the whole calculation., zh: 求整个算式的值。}
        gap: {en: The value of the whole calculation is ______., zh: 整个算式的值是 ______。}
        answer: '[[a + b*c - k]]'
        mistakes:
          - answer: '[[a - b*c - k]]'
            name: {en: Subtracted a negative as if it were positive, zh: 减去负数时没有变成加它的相反数}
          - answer: '[[a + b*c + k]]'
            name: {en: Made a negative divided by a positive positive, zh: 异号两数相除得了正数}
          - answer: '[[(b - a)*c - k]]'
            name: {en: Subtracted before multiplying, zh: 先算减法，后算乘法}
        method: {en: Multiplies and divides before adding and subtracting, zh: 先乘除，后加减}
        working:
          en: $[[a]] - ([[-b*c]]) + ([[-k]]) = [[a]] + [[b*c]] - [[k]] = [[a + b*c - k]]$.
          zh: $[[a]] - ([[-b*c]]) + ([[-k]]) = [[a]] + [[b*c]] - [[k]] = [[a + b*c - k]]$。
  - about: [有理数的乘方, order of operations, BIDMAS, BODMAS, 有理数的混合运算]
    variables:
      a: {from: 2, to: 5}
      b: {from: 2, to: 6}
      c: {from: 1, to: 6}
      g: {from: 2, to: 6}
      d: {is: c + g}
    wordings:
      - en: Consider the calculation $(-[[a]])^2 - [[b]] \times ([[c]] - [[d]])$.
        zh: 已知算式 $(-[[a]])^2 - [[b]] \times ([[c]] - [[d]])$。
      - en: Without a calculator, Mia is working out $(-[[a]])^2 - [[b]] \times ([[c]] - [[d]])$.
        zh: 小丽正在计算 $(-[[a]])^2 - [[b]] \times ([[c]] - [[d]])$。
    steps:
      - ask:
          en: Work out $[[b]] \times ([[c]] - [[d]])$.
          zh: 计算 $[[b]] \times ([[c]] - [[d]])$。
        gap:
          en: $[[b]] \times ([[c]] - [[d]]) =$ ______
          zh: $[[b]] \times ([[c]] - [[d]]) =$ ______
        answer: '[[-b*g]]'
        mistakes:
          - answer: '[[b*g]]'
            name: {en: Gave the answer the wrong sign, zh: 结果的符号错误}
        method: {en: Works out the bracket first, zh: 先算括号里的}
        working:
          en: $[[b]] \times ([[c]] - [[d]]) = [[b]] \times ([[-g]]) = [[-b*g]]$.
          zh: $[[b]] \times ([[c]] - [[d]]) = [[b]] \times ([[-g]]) = [[-b*g]]$。
      - ask: {en: Find the value of the whole calculation., zh: 求整个算式的值。}
        gap: {en: The value of the whole calculation is ______., zh: 整个算式的值是 ______。}
        answer: '[[a*a + b*g]]'
        mistakes:
          - answer: '[[b*g - a*a]]'
            name: {en: Made the square of a negative negative, zh: 负数的平方得了负数}
          - answer: '[[a*a - b*g]]'
            name: {en: Subtracted a negative as if it were positive, zh: 减去负数时没有变成加它的相反数}
          - answer: '[[(b - a*a)*g]]'
            name: {en: Subtracted before multiplying, zh: 先算减法，后算乘法}
          - answer: '[[a*a - b*c - d]]'
            name: {en: Ignored the brackets, zh: 没有先算括号里的}
        method: {en: Squares and then subtracts, zh: 先乘方，再相减}
        working:
          en: $[[a*a]] - ([[-b*g]]) = [[a*a + b*g]]$.
          zh: $[[a*a]] - ([[-b*g]]) = [[a*a + b*g]]$。

hard:
  - about: [有理数的乘方, order of operations, BIDMAS, BODMAS, 有理数的混合运算]
    variables:
      a: {from: 2, to: 5}
      b: {of: [2, 3]}
      d: {from: 2, to: 4}
      k: {from: 2, to: 8}
      c: {is: d*k - b^3}
      e: {from: 2, to: 3}
    conditions: [c > 0, d != e]
    wordings:
      - en: Consider the calculation $-[[a]]^2 - [[[c]] - (-[[b]])^3] \div (-[[d]]) \times [[e]]$.
        zh: 已知算式 $-[[a]]^2 - [[[c]] - (-[[b]])^3] \div (-[[d]]) \times [[e]]$。
      - en: Without a calculator, Sam is working out $-[[a]]^2 - [[[c]] - (-[[b]])^3] \div (-[[d]]) \times [[e]]$.
        zh: 小明正在计算 $-[[a]]^2 - [[[c]] - (-[[b]])^3] \div (-[[d]]) \times [[e]]$。
    steps:
      - ask:
          en: Work out $[[c]] - (-[[b]])^3$.
          zh: 计算 $[[c]] - (-[[b]])^3$。
        gap:
          en: $[[c]] - (-[[b]])^3 =$ ______
          zh: $[[c]] - (-[[b]])^3 =$ ______
        answer: '[[d*k]]'
        mistakes:
          - answer: '[[c - b^3]]'
            name: {en: Made the cube of a negative positive, zh: 负数的立方得了正数}
        method: {en: Works out the power first, zh: 先算乘方}
        working:
          en: $[[c]] - ([[-b^3]]) = [[d*k]]$.
          zh: $[[c]] - ([[-b^3]]) = [[d*k]]$。
      - ask: {en: Find the value of the whole calculation., zh: 求整个算式的值。}
        gap: {en: The value of the whole calculation is ______., zh: 整个算式的值是 ______。}
        answer: '[[k*e - a*a]]'
        mistakes:
          - answer: '[[k*e + a*a]]'
            name: {en: Squared the minus sign too, zh: 把底数前的负号也平方了}
          - answer: '[[-k*e - a*a]]'
            name: {en: Lost a minus sign when dividing, zh: 相除时漏掉了负号}
          - answer: '[[frac(k/e - a*a)]]'
            name: {en: Multiplied before dividing, zh: 同级运算没有从左到右}
          - answer: '[[k*e - 2*a]]'
            name: {en: Doubled instead of squaring, zh: 把平方算成了乘 2}
        method: {en: Divides and multiplies from left to right and then subtracts, zh: 乘除从左到右，最后相减}
        working:
          en: $[[-a*a]] - [[d*k]] \div (-[[d]]) \times [[e]] = [[-a*a]] - ([[-k*e]]) = [[k*e - a*a]]$.
          zh: $[[-a*a]] - [[d*k]] \div (-[[d]]) \times [[e]] = [[-a*a]] - ([[-k*e]]) = [[k*e - a*a]]$。
