title: {en: Solving quadratic equations, zh: 解一元二次方程}
subject: math
grades: [9, 11]
names:
  en: [quadratic equations, solving quadratic equations, solving quadratics, solving quadratics by factorising, the quadratic formula, completing the square]
  zh: [一元二次方程, 解一元二次方程, 一元二次方程的解法, 配方法, 公式法解一元二次方程, 因式分解法解一元二次方程, 求根公式]
units:
  en: [algebra, equations, quadratics]
  zh: [代数, 方程, 方程与不等式]

easy:
  - about: [solving quadratics by factorising, 因式分解法解一元二次方程]
    variables:
      p: {from: -9, to: 8}
      q: {from: p + 1, to: 9}
      b: {is: -p - q}
      c: {is: p*q}
    conditions: [b*c != 0]
    wordings:
      - en: Consider the equation $[[poly(1, b, c)]] = 0$.
        zh: 已知方程 $[[poly(1, b, c)]] = 0$。
      - en: The number $x$ satisfies the equation $[[poly(1, b, c)]] = 0$.
        zh: 已知 $x$ 满足方程 $[[poly(1, b, c)]] = 0$。
    steps:
      - ask: {en: Factorise the left-hand side fully., zh: 把方程的左边分解因式。}
        gap: {en: Factorising the left-hand side fully gives ______., zh: 把方程的左边分解因式，结果是 ______。}
        answer: (x + [[-p]])(x + [[-q]])
        form: factorised
        mistakes:
          - answer: (x + [[p]])(x + [[q]])
            name: {en: Reversed both signs, zh: 两个因式中的符号都弄反}
        method: {en: Finds two numbers with the right sum and product, zh: 用十字相乘法分解因式}
        working:
          en: $[[poly(1, b, c)]] = (x + [[-p]])(x + [[-q]])$.
          zh: $[[poly(1, b, c)]] = (x + [[-p]])(x + [[-q]])$。
      - ask: {en: Solve the equation., zh: 解这个方程。}
        gap: {en: Solving the equation gives ______., zh: 这个方程的解是 ______。}
        answer: {en: 'x = [[p]] \text{ or } x = [[q]]', zh: 'x = [[p]] \text{ 或 } x = [[q]]'}
        mistakes:
          - answer: {en: 'x = [[-q]] \text{ or } x = [[-p]]', zh: 'x = [[-q]] \text{ 或 } x = [[-p]]'}
            name: {en: Read the roots from the brackets without changing their signs, zh: 由因式写根时没有变号}
          - answer: {en: 'x = [[-p]] \text{ or } x = [[q]]', zh: 'x = [[-p]] \text{ 或 } x = [[q]]'}
            name: {en: Got the sign of the smaller root wrong, zh: 较小的根符号出错}
          - answer: {en: 'x = [[p]] \text{ or } x = [[-q]]', zh: 'x = [[p]] \text{ 或 } x = [[-q]]'}
            name: {en: Got the sign of the larger root wrong, zh: 较大的根符号出错}
        method: {en: Makes each factor zero, zh: 令每个因式等于 0}
        working:
          en: One of the factors is zero, so $x = [[p]]$ or $x = [[q]]$.
          zh: 令每个因式等于 0，得 $x = [[p]]$ 或 $x = [[q]]$。

medium:
  - about: [solving quadratics by factorising, 因式分解法解一元二次方程]
    variables:
      a: {of: [2, 3, 5]}
      p: {from: -7, to: 7}
      q: {from: -6, to: 6}
      b: {is: -p - a*q}
      c: {is: -p*q}
    conditions: ['gcd(a, p) = 1', b*c != 0, abs(p) != abs(q)]
    wordings:
      - en: Consider the equation $[[poly(a, b, 0)]] = [[c]]$.
        zh: 已知方程 $[[poly(a, b, 0)]] = [[c]]$。
      - en: The number $x$ satisfies the equation $[[poly(a, b, 0)]] = [[c]]$.
        zh: 已知 $x$ 满足方程 $[[poly(a, b, 0)]] = [[c]]$。
    steps:
      - ask:
          en: Factorise $[[poly(a, b, -c)]]$ fully.
          zh: 把 $[[poly(a, b, -c)]]$ 分解因式。
        gap:
          en: Factorising $[[poly(a, b, -c)]]$ fully gives ______.
          zh: 把 $[[poly(a, b, -c)]]$ 分解因式，结果是 ______。
        answer: ([[a]]x + [[-p]])(x + [[-q]])
        form: factorised
        mistakes:
          - answer: ([[a]]x + [[-q]])(x + [[-p]])
            name: {en: Put the constants in the wrong brackets, zh: 十字相乘时两个常数的位置放反}
        method: {en: Finds brackets that give the right middle term, zh: 用十字相乘法分解因式}
        working:
          en: Rearranging gives $[[poly(a, b, -c)]] = 0$, and $[[poly(a, b, -c)]] = ([[a]]x + [[-p]])(x + [[-q]])$.
          zh: 移项，得 $[[poly(a, b, -c)]] = 0$，其中 $[[poly(a, b, -c)]] = ([[a]]x + [[-p]])(x + [[-q]])$。
      - ask: {en: Solve the equation., zh: 解这个方程。}
        gap: {en: Solving the equation gives ______., zh: 这个方程的解是 ______。}
        answer: {en: 'x = [[frac(p/a)]] \text{ or } x = [[q]]', zh: 'x = [[frac(p/a)]] \text{ 或 } x = [[q]]'}
        mistakes:
          - answer:
              en: x = [[frac(-p/a)]] \text{ or } x = [[-q]]
              zh: x = [[frac(-p/a)]] \text{ 或 } x = [[-q]]
            name: {en: Read the roots from the brackets without changing their signs, zh: 由因式写根时没有变号}
          - answer: {en: 'x = [[p]] \text{ or } x = [[q]]', zh: 'x = [[p]] \text{ 或 } x = [[q]]'}
            name: {en: Didn't divide by the coefficient, zh: 没有把系数化为 1}
          - answer: {en: 'x = [[frac(q/a)]] \text{ or } x = [[p]]', zh: 'x = [[frac(q/a)]] \text{ 或 } x = [[p]]'}
            name: {en: Put the constants in the wrong brackets, zh: 十字相乘时两个常数的位置放反}
        method: {en: Makes each factor zero, zh: 令每个因式等于 0}
        working:
          en: One of the factors is zero, so $x = [[frac(p/a)]]$ or $x = [[q]]$.
          zh: 令每个因式等于 0，得 $x = [[frac(p/a)]]$ 或 $x = [[q]]$。
  - about: [completing the square, 配方法, the quadratic formula, 公式法解一元二次方程, 求根公式]
    variables:
      h: {of: [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6]}
      n: {of: [2, 3, 5, 6, 7, 10, 11, 13]}
      b: {is: -2*h}
      c: {is: h^2 - n}
    wordings:
      - en: Consider the equation $[[poly(1, b, c)]] = 0$.
        zh: 已知方程 $[[poly(1, b, c)]] = 0$。
      - en: The number $x$ satisfies the equation $[[poly(1, b, c)]] = 0$.
        zh: 已知 $x$ 满足方程 $[[poly(1, b, c)]] = 0$。
    steps:
      - ask:
          en: The equation can be written as $(x + p)^2 = q$. Find $q$.
          zh: 把方程配方成 $(x + p)^2 = q$ 的形式，求 $q$ 的值。
        gap:
          en: When the equation is written as $(x + p)^2 = q$, the value of $q$ is ______.
          zh: 把方程配方成 $(x + p)^2 = q$ 的形式，则 $q$ 的值是 ______。
        answer: '[[n]]'
        mistakes:
          - answer: '[[h^2 + c]]'
            name: {en: Moved a term without changing its sign, zh: 移项没有变号}
        method: {en: Adds the square of half the coefficient of x to both sides, zh: 两边同加一次项系数一半的平方}
        working:
          en: $[[poly(1, b, h^2)]] = [[-c]] + [[h^2]]$, so $(x + [[-h]])^2 = [[n]]$.
          zh: $[[poly(1, b, h^2)]] = [[-c]] + [[h^2]]$，所以 $(x + [[-h]])^2 = [[n]]$。
      - ask: {en: 'Solve the equation, giving exact values.', zh: 解这个方程（结果保留根号）。}
        gap:
          en: The exact solutions are $x =$ ______.
          zh: 这个方程的解是 $x =$ ______（结果保留根号）。
        answer: '[[h]] \pm \sqrt{[[n]]}'
        mistakes:
          - answer: '[[-h]] \pm \sqrt{[[n]]}'
            name: {en: Moved a term without changing its sign, zh: 移项没有变号}
          - answer: '[[h]] \pm [[n]]'
            name: {en: Didn't take the square root, zh: 右边没有开平方}
          - answer: '[[2*h]] \pm \sqrt{[[n]]}'
            name: {en: Didn't halve the coefficient of x, zh: 配方时没有取一次项系数的一半}
        method: {en: Takes both square roots, zh: 开平方并取正、负两个值}
        working:
          en: $x + [[-h]] = \pm\sqrt{[[n]]}$, so $x = [[h]] \pm \sqrt{[[n]]}$.
          zh: $x + [[-h]] = \pm\sqrt{[[n]]}$，所以 $x = [[h]] \pm \sqrt{[[n]]}$。

hard:
  - about: [the quadratic formula, 公式法解一元二次方程, 求根公式]
    variables:
      a: {from: 2, to: 3}
      b: {of: [-7, -5, -3, -1, 1, 3, 5, 7]}
      c: {from: -5, to: 3}
      d: {is: b^2 - 4*a*c}
      k: {from: 1, to: 4}
      p: {from: 1, to: 3}
      e: {is: b + k}
      f: {is: c + k*p}
    conditions: [c != 0, d > 1, not whole(sqrt(d)), d % 9 != 0, d % 25 != 0, d % 49 != 0, e*f != 0]
    wordings:
      - en: Consider the equation $[[poly(a, e, f)]] = [[k]](x + [[p]])$.
        zh: 已知方程 $[[poly(a, e, f)]] = [[k]](x + [[p]])$。
      - en: The number $x$ satisfies the equation $[[poly(a, e, f)]] = [[k]](x + [[p]])$.
        zh: 已知 $x$ 满足方程 $[[poly(a, e, f)]] = [[k]](x + [[p]])$。
    steps:
      - ask:
          en: Rearrange the equation as $[[a]]x^2 + bx + c = 0$, and find its discriminant.
          zh: 把方程化为 $[[a]]x^2 + bx + c = 0$ 的形式，求根的判别式的值。
        gap:
          en: When the equation is rearranged as $[[a]]x^2 + bx + c = 0$, its discriminant is ______.
          zh: 把方程化为 $[[a]]x^2 + bx + c = 0$ 的形式后，根的判别式的值是 ______。
        answer: '[[d]]'
        mistakes:
          - answer: '[[b^2 + 4*a*c]]'
            name: {en: Got the sign of 4ac wrong, zh: 4ac 的符号出错}
        method: {en: Rearranges the equation and works out b² − 4ac, zh: 化为一般形式并计算 b² − 4ac}
        working:
          en: The equation is $[[poly(a, b, c)]] = 0$, so the discriminant is $[[b]]^2 - 4 \times [[a]] \times [[c]] = [[d]]$.
          zh: 方程化为 $[[poly(a, b, c)]] = 0$，所以 $\Delta = [[b]]^2 - 4 \times [[a]] \times [[c]] = [[d]]$。
      - ask: {en: 'Solve the equation, giving exact values.', zh: 解这个方程（结果保留根号）。}
        gap:
          en: The exact solutions are $x =$ ______.
          zh: 这个方程的解是 $x =$ ______（结果保留根号）。
        answer: \frac{[[-b]] \pm \sqrt{[[d]]}}{[[2*a]]}
        mistakes:
          - answer: \frac{[[b]] \pm \sqrt{[[d]]}}{[[2*a]]}
            name: {en: Used b instead of −b, zh: 求根公式中漏掉 b 前的负号}
          - answer: \frac{[[-b]] \pm \sqrt{[[d]]}}{[[a]]}
            name: {en: Divided by a instead of 2a, zh: 分母写成 a 而不是 2a}
          - answer: '[[-b]] \pm \frac{\sqrt{[[d]]}}{[[2*a]]}'
            name: {en: Divided only the root by 2a, zh: 只把根式除以 2a}
        method: {en: Substitutes into the quadratic formula, zh: 正确代入求根公式}
        working:
          en: The quadratic formula gives $x = \frac{[[-b]] \pm \sqrt{[[d]]}}{[[2*a]]}$.
          zh: 由求根公式，得 $x = \frac{[[-b]] \pm \sqrt{[[d]]}}{[[2*a]]}$。
