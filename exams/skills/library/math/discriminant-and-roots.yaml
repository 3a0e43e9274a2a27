title: {en: 'The discriminant, and sums and products of roots', zh: 根的判别式及根与系数的关系}
subject: math
grades: [9, 12]
names:
  en: [the discriminant, nature of roots, number of real roots, sum and product of roots, roots and coefficients, Vieta's formulas]
  zh: [根的判别式, 一元二次方程根的判别式, 根与系数的关系, 一元二次方程的根与系数的关系, 韦达定理, 判别式]
units:
  en: [algebra, equations, quadratics, quadratic equations]
  zh: [代数, 方程, 一元二次方程, 方程与不等式]

easy:
  - about: [the discriminant, nature of roots, number of real roots, 根的判别式, 一元二次方程根的判别式, 判别式]
    variables:
      a: {from: 2, to: 5}
      b: {from: -9, to: 9}
      c: {from: -6, to: 6}
      d: {is: b^2 - 4*a*c}
      n: {is: 1 + sign(d)}
    conditions: [abs(b) > 2, c != 0, 'gcd(a, b, c) = 1']
    wordings:
      - en: Consider the equation $[[poly(a, b, c)]] = 0$.
        zh: 已知一元二次方程 $[[poly(a, b, c)]] = 0$。
      - en: A quadratic equation is $[[poly(a, b, c)]] = 0$.
        zh: 关于 $x$ 的方程为 $[[poly(a, b, c)]] = 0$。
    steps:
      - ask: {en: Find the discriminant of the equation., zh: 求方程的根的判别式的值。}
        gap: {en: The discriminant of the equation is ______., zh: 方程的根的判别式的值是 ______。}
        answer: '[[d]]'
        alone: true
        mistakes:
          - answer: '[[b^2 + 4*a*c]]'
            name: {en: Got the sign of 4ac wrong, zh: 4ac 的符号出错}
          - answer: '[[b^2 - a*c]]'
            name: {en: Left out the 4 in 4ac, zh: 漏掉 4ac 中的 4}
          - answer: '[[2*b - 4*a*c]]'
            name: {en: Doubled instead of squaring, zh: 把平方算成了乘 2}
          - answer: '[[-d]]'
            name: {en: Subtracted the wrong way round, zh: 相减的顺序弄反}
        method: {en: Substitutes into b² − 4ac, zh: 正确代入 b² − 4ac}
        working:
          en: $b^2 - 4ac = [[b]]^2 - 4 \times [[a]] \times [[c]] = [[d]]$.
          zh: $b^2 - 4ac = [[b]]^2 - 4 \times [[a]] \times [[c]] = [[d]]$。
      - ask: {en: Find the number of different real roots., zh: 求方程的不同实数根的个数。}
        gap: {en: The number of different real roots is ______., zh: 方程的不同实数根的个数是 ______。}
        answer: '[[n]]'
        mistakes:
          - answer: '[[if(n = 2, 0, 2)]]'
            name: {en: Misread the sign of the discriminant, zh: 判别式的符号与根的个数对应错误}
        method: {en: Uses the sign of the discriminant, zh: 根据判别式的符号判断}
        working:
          en: The discriminant is [[if(d > 0, 'positive', if(d < 0, 'negative', 'zero'))]], so the number of different real roots is $[[n]]$.
          zh: 因为 $\Delta [[if(d > 0, '>', if(d < 0, '<', '='))]] 0$，所以不同实数根的个数是 $[[n]]$。

medium:
  - about: [sum and product of roots, roots and coefficients, Vieta's formulas, 根与系数的关系, 一元二次方程的根与系数的关系, 韦达定理]
    variables:
      b: {from: -9, to: 9}
      c: {from: -9, to: 9}
      s: {is: -b}
    conditions: [abs(b) > 1, c != 0, b^2 > 4*c, s != c]
    wordings:
      - en: The roots of $[[poly(1, b, c)]] = 0$ are $\alpha$ and $\beta$.
        zh: 已知方程 $[[poly(1, b, c)]] = 0$ 的两根为 $\alpha$，$\beta$。
      - en: The numbers $\alpha$ and $\beta$ are the two solutions of $[[poly(1, b, 0)]] = [[-c]]$.
        zh: 设 $\alpha$，$\beta$ 是方程 $[[poly(1, b, 0)]] = [[-c]]$ 的两个实数根。
    steps:
      - ask:
          en: Find the value of $\alpha + \beta$.
          zh: 求 $\alpha + \beta$ 的值。
        gap:
          en: The value of $\alpha + \beta$ is ______.
          zh: $\alpha + \beta$ 的值是 ______。
        answer: '[[s]]'
        mistakes:
          - answer: '[[b]]'
            name: {en: Got the sign of the sum of the roots wrong, zh: 两根之和的符号出错}
        method: {en: Uses −b/a for the sum, zh: 用 −b/a 求两根之和}
        working:
          en: For $[[poly(1, b, c)]] = 0$, the sum of the roots is $\alpha + \beta = [[s]]$.
          zh: 对于 $[[poly(1, b, c)]] = 0$，由根与系数的关系，得 $\alpha + \beta = [[s]]$。
      - ask:
          en: Find the value of $\alpha\beta$.
          zh: 求 $\alpha\beta$ 的值。
        gap:
          en: The value of $\alpha\beta$ is ______.
          zh: $\alpha\beta$ 的值是 ______。
        answer: '[[c]]'
        mistakes:
          - answer: '[[-c]]'
            name: {en: Got the sign of the product of the roots wrong, zh: 两根之积的符号出错}
        method: {en: Uses c/a for the product, zh: 用 c/a 求两根之积}
        working:
          en: The product of the roots is $\alpha\beta = [[c]]$.
          zh: 两根之积 $\alpha\beta = [[c]]$。
      - ask:
          en: Find the value of $\alpha^2 + \beta^2$.
          zh: 求 $\alpha^2 + \beta^2$ 的值。
        gap:
          en: The value of $\alpha^2 + \beta^2$ is ______.
          zh: $\alpha^2 + \beta^2$ 的值是 ______。
        answer: '[[s^2 - 2*c]]'
        alone: true
        mistakes:
          - answer: '[[s^2]]'
            name: {en: Squared each term and left out the middle term, zh: 完全平方展开时漏掉中间项}
          - answer: '[[s^2 + 2*c]]'
            name: {en: Got the sign of the product of the roots wrong, zh: 两根之积的符号出错}
          - answer: '[[s^2 - c]]'
            name: {en: Didn't double the middle term, zh: 中间项漏乘 2}
          - answer: '[[s^2 - 4*c]]'
            name: {en: Found the square of the difference of the roots, zh: 求成了两根之差的平方}
        method: {en: Writes the expression using the sum and the product, zh: 用两根的和与积表示所求的式子}
        working:
          en: $\alpha^2 + \beta^2 = (\alpha + \beta)^2 - 2\alpha\beta = [[s]]^2 - 2 \times [[c]] = [[s^2 - 2*c]]$.
          zh: $\alpha^2 + \beta^2 = (\alpha + \beta)^2 - 2\alpha\beta = [[s]]^2 - 2 \times [[c]] = [[s^2 - 2*c]]$。
  - about: [the discriminant, nature of roots, number of real roots, 根的判别式, 一元二次方程根的判别式, 判别式]
    variables:
      h: {of: [-6, -5, -4, -3, -2, 2, 3, 4, 5, 6]}
      b: {is: 2*h}
      c: {from: -9, to: 9}
      k: {is: h^2 - c}
    conditions: [c != 0, k != 0, abs(k) < 31]
    wordings:
      - en: The equation $x^2 + [[b]]x + k + [[c]] = 0$, where $k$ is a constant, has two different real roots.
        zh: 已知关于 $x$ 的方程 $x^2 + [[b]]x + k + [[c]] = 0$ 有两个不相等的实数根。
      - en: For a constant $k$, exactly two real values of $x$ satisfy $x^2 + [[b]]x + k + [[c]] = 0$.
        zh: 已知 $k$ 为常数，恰有两个不同的实数 $x$ 满足 $x^2 + [[b]]x + k + [[c]] = 0$。
    steps:
      - ask:
          en: Write the discriminant in terms of $k$, without brackets.
          zh: 用含 $k$ 的式子表示根的判别式，并化简。
        gap:
          en: In terms of $k$ and without brackets, the discriminant is ______.
          zh: 用含 $k$ 的式子表示根的判别式，化简得 ______。
        answer: '[[terms(4*k, -4, ''k'')]]'
        form: expanded
        mistakes:
          - answer: '[[terms(b^2 + 4*c, -4, ''k'')]]'
            name: {en: Kept a sign inside a bracket that is subtracted, zh: 括号前是负号，去括号没有变号}
        method: {en: Substitutes into b² − 4ac, zh: 正确代入 b² − 4ac}
        working:
          en: The discriminant is $[[b]]^2 - 4(k + [[c]]) = [[terms(4*k, -4, 'k')]]$.
          zh: $\Delta = [[b]]^2 - 4(k + [[c]]) = [[terms(4*k, -4, 'k')]]$。
      - ask:
          en: Find the range of possible values of $k$.
          zh: 求 $k$ 的取值范围。
        gap:
          en: The range of possible values of $k$ is ______.
          zh: $k$ 的取值范围是 ______。
        answer: k < [[k]]
        mistakes:
          - answer: k > [[k]]
            name:
              en: Didn't reverse the inequality when dividing by a negative number
              zh: 两边同除以负数时没有改变不等号的方向
          - answer: k \le [[k]]
            name: {en: Included the case of equal roots, zh: 把两根相等的情形也包括在内}
          - answer: k < [[h^2 + c]]
            name: {en: Kept a sign inside a bracket that is subtracted, zh: 括号前是负号，去括号没有变号}
          - answer: k > [[h^2 + c]]
            name: {en: Kept a sign in the bracket and didn't reverse the inequality, zh: 去括号没有变号，且没有改变不等号的方向}
        method: {en: Makes the discriminant positive and solves, zh: 由判别式大于 0 列不等式并求解}
        working:
          en: $[[terms(4*k, -4, 'k')]] > 0$ gives $k < [[k]]$.
          zh: 由 $[[terms(4*k, -4, 'k')]] > 0$，得 $k < [[k]]$。

hard:
  - about: [sum and product of roots, roots and coefficients, Vieta's formulas, 根与系数的关系, 一元二次方程的根与系数的关系, 韦达定理]
    variables:
      k: {from: -5, to: 6}
      p: {from: 1, to: 4}
      c: {from: -6, to: 6}
      o: {is: -4*p - k}
      s: {is: 2*(k + p)}
      v: {is: s^2 - 2*(k^2 + c)}
    conditions: [c != 0, k != 0, k > o, 2*p*k + p^2 > c, 2*p*o + p^2 < c]
    wordings:
      - en: The equation $x^2 - 2(k + [[p]])x + k^2 + [[c]] = 0$ has real roots $\alpha$ and $\beta$, and $\alpha^2 + \beta^2 = [[v]]$.
        zh: 已知关于 $x$ 的方程 $x^2 - 2(k + [[p]])x + k^2 + [[c]] = 0$ 有两个实数根 $\alpha$，$\beta$，且 $\alpha^2 + \beta^2 = [[v]]$。
      - en: For a constant $k$, the equation $x^2 - 2(k + [[p]])x + k^2 + [[c]] = 0$ has two real roots, $\alpha$ and $\beta$. The sum of their squares is $[[v]]$.
        zh: 设 $k$ 为常数，方程 $x^2 - 2(k + [[p]])x + k^2 + [[c]] = 0$ 的两个实数根 $\alpha$，$\beta$ 的平方和为 $[[v]]$。
    steps:
      - ask:
          en: Use the coefficients to write $\alpha^2 + \beta^2$ in terms of $k$, without brackets.
          zh: 利用根与系数的关系，用含 $k$ 的式子表示 $\alpha^2 + \beta^2$，并化简。
        gap:
          en: In terms of $k$ and without brackets, the coefficients give $\alpha^2 + \beta^2 =$ ______.
          zh: 利用根与系数的关系，用含 $k$ 的式子表示并化简，得 $\alpha^2 + \beta^2 =$ ______。
        answer: '[[poly(''k'', 2, 8*p, 4*p^2 - 2*c)]]'
        form: expanded
        mistakes:
          - answer: '[[poly(''k'', 4, 8*p, 4*p^2)]]'
            name: {en: Squared each term and left out the middle term, zh: 完全平方展开时漏掉中间项}
        method: {en: Writes the expression using the sum and the product, zh: 用两根的和与积表示所求的式子}
        working:
          en: $\alpha^2 + \beta^2 = 4(k + [[p]])^2 - 2(k^2 + [[c]]) = [[poly('k', 2, 8*p, 4*p^2 - 2*c)]]$.
          zh: $\alpha^2 + \beta^2 = 4(k + [[p]])^2 - 2(k^2 + [[c]]) = [[poly('k', 2, 8*p, 4*p^2 - 2*c)]]$。
      - ask:
          en: Find every possible value of $k$.
          zh: 求 $k$ 的所有可能的值。
        gap:
          en: The complete list of possible values of $k$ is ______.
          zh: $k$ 的所有可能的值是 ______。
        answer: '[[k]]'
        mistakes:
          - answer: '[[o]]'
            name: {en: Kept the value that gives no real roots, zh: 保留了使方程没有实数根的值}
          - answer: '[[o]], [[k]]'
            name: {en: Didn't check the discriminant, zh: 没有检验判别式}
          - answer: '[[-o]], [[-k]]'
            name: {en: Changed both signs and didn't check the discriminant, zh: 两个值的符号都出错，且没有检验判别式}
          - answer: '[[-k]]'
            name: {en: Read the roots from the brackets without changing their signs, zh: 由因式写根时没有变号}
        method: {en: Solves for k and checks the discriminant, zh: 解出 k 并用判别式检验}
        working:
          en: Making this equal to $[[v]]$ gives $k = [[k]]$ or $k = [[o]]$. The discriminant, $[[poly('k', 8*p, 4*p^2 - 4*c)]]$, is negative when $k = [[o]]$, so $k = [[k]]$.
          zh: 令它等于 $[[v]]$，解得 $k = [[k]]$ 或 $k = [[o]]$。当 $k = [[o]]$ 时，判别式 $[[poly('k', 8*p, 4*p^2 - 4*c)]]$ 小于 0，舍去，所以 $k = [[k]]$。
