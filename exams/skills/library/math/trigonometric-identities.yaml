title: {en: Trigonometric values and identities, zh: 三角函数值与三角恒等式}
subject: math
grades: [10, 12]
names:
  en: [trigonometric identities, trig identities, exact trigonometric values, exact trig values, Pythagorean identity, double angle formulae, trigonometric ratios of any angle]
  zh: [同角三角函数的基本关系, 任意角的三角函数, 三角函数的概念, 诱导公式, 三角函数求值, 二倍角公式, 三角恒等变换]
units:
  en: [trigonometry, trigonometric functions]
  zh: [三角函数]

easy:
  - about: [exact trigonometric values, exact trig values, 诱导公式]
    variables:
      b:
        of: [30, 60]
      j:
        of:
          - {m: 180, s: -1}
          - {m: 180, s: 1}
          - {m: 360, s: -1}
          - {m: 360, s: 1}
          - {m: 0, s: -1}
          - {m: -180, s: 1}
          - {m: -180, s: -1}
          - {m: 540, s: -1}
      t: {is: j.m + j.s*b}
    wordings:
      - en: Let $\theta = [[t]]^\circ$. Do not use a calculator.
        zh: 已知 $\theta = [[t]]^\circ$，不使用计算器。
      - en: The angle $\theta$ is $[[t]]^\circ$. Do not use a calculator.
        zh: 设角 $\theta$ 为 $[[t]]^\circ$，不使用计算器。
    steps:
      - ask:
          en: Find the exact value of $\sin \theta$.
          zh: 求 $\sin \theta$ 的值。
        gap:
          en: The exact value of $\sin \theta$ is ______.
          zh: $\sin \theta$ 的值是 ______。
        answer: '[[frac(sin(t))]]'
        alone: true
        mistakes:
          - answer: '[[frac(-sin(t))]]'
            name: {en: Took the wrong sign for the quadrant, zh: 象限的符号判断错误}
          - answer: '[[frac(cos(t))]]'
            name: {en: Confused sine and cosine, zh: 混淆了正弦与余弦}
          - answer: '[[frac(-cos(t))]]'
            name: {en: Confused the ratios and the sign, zh: 函数名与符号都弄错了}
        method: {en: Uses the related acute angle and the sign in the quadrant, zh: 正确运用诱导公式}
        working:
          en: Using the related acute angle and the sign in the quadrant, $\sin \theta = [[if(sin(t) < 0, '-', '')]]\sin [[b]]^\circ = [[frac(sin(t))]]$.
          zh: 由诱导公式，得 $\sin \theta = [[if(sin(t) < 0, '-', '')]]\sin [[b]]^\circ = [[frac(sin(t))]]$。
      - ask:
          en: Find the exact value of $\tan \theta$.
          zh: 求 $\tan \theta$ 的值。
        gap:
          en: The exact value of $\tan \theta$ is ______.
          zh: $\tan \theta$ 的值是 ______。
        answer: '[[tan(t)]]'
        alone: true
        mistakes:
          - answer: '[[-tan(t)]]'
            name: {en: Took the wrong sign for the quadrant, zh: 象限的符号判断错误}
          - answer: '[[1/tan(t)]]'
            name: {en: Turned the ratio upside down, zh: 把比的前后项弄反了}
          - answer: '[[frac(sin(t))]]'
            name: {en: Used the sine, zh: 误用了正弦}
        method: {en: Uses the related acute angle and the sign in the quadrant, zh: 正确运用诱导公式}
        working:
          en: Using the related acute angle and the sign in the quadrant, $\tan \theta = [[if(tan(t) < 0, '-', '')]]\tan [[b]]^\circ = [[tan(t)]]$.
          zh: 由诱导公式，得 $\tan \theta = [[if(tan(t) < 0, '-', '')]]\tan [[b]]^\circ = [[tan(t)]]$。

medium:
  - about: [double angle formulae, 二倍角公式]
    variables:
      t:
        of:
          - {a: 3, b: 4, c: 5}
          - {a: 4, b: 3, c: 5}
          - {a: 5, b: 12, c: 13}
          - {a: 12, b: 5, c: 13}
          - {a: 8, b: 15, c: 17}
          - {a: 15, b: 8, c: 17}
          - {a: 20, b: 21, c: 29}
          - {a: 21, b: 20, c: 29}
      low:
        of: [90, 180, 270]
      s: {is: sign(sin(low + 45))*t.a/t.c}
      c: {is: sign(cos(low + 45))*t.b/t.c}
    wordings:
      - en: It is given that $\sin \alpha = [[frac(s)]]$ and $[[low]]^\circ < \alpha < [[low + 90]]^\circ$.
        zh: 已知 $\sin \alpha = [[frac(s)]]$，且 $[[low]]^\circ < \alpha < [[low + 90]]^\circ$。
      - en: The angle $\alpha$ satisfies $\sin \alpha = [[frac(s)]]$ and $[[low]]^\circ < \alpha < [[low + 90]]^\circ$.
        zh: 角 $\alpha$ 满足 $\sin \alpha = [[frac(s)]]$，且 $[[low]]^\circ < \alpha < [[low + 90]]^\circ$。
    steps:
      - ask:
          en: Find the exact value of $\cos \alpha$.
          zh: 求 $\cos \alpha$ 的值。
        gap:
          en: The exact value of $\cos \alpha$ is ______.
          zh: $\cos \alpha$ 的值是 ______。
        answer: '[[frac(c)]]'
        alone: true
        mistakes:
          - answer: '[[frac(-c)]]'
            name: {en: Took the wrong sign for the quadrant, zh: 象限的符号判断错误}
          - answer: '[[frac(c^2)]]'
            name: {en: Forgot the square root, zh: 忘记开平方}
          - answer: '[[frac(sign(c)*(1 - abs(s)))]]'
            name: {en: Left out the squares in the identity, zh: 平方关系中漏掉了平方}
        method:
          en: Uses $\sin^2 \alpha + \cos^2 \alpha = 1$ and the sign in the quadrant
          zh: 正确运用平方关系和角所在的象限
        working:
          en: Using $\sin^2 \alpha + \cos^2 \alpha = 1$ and the sign in the quadrant, $\cos^2 \alpha = [[frac(c^2)]]$, so $\cos \alpha = [[frac(c)]]$.
          zh: 由平方关系和角所在的象限，得 $\cos^2 \alpha = [[frac(c^2)]]$，所以 $\cos \alpha = [[frac(c)]]$。
      - ask:
          en: Find the exact value of $\tan \alpha$.
          zh: 求 $\tan \alpha$ 的值。
        gap:
          en: The exact value of $\tan \alpha$ is ______.
          zh: $\tan \alpha$ 的值是 ______。
        answer: '[[frac(s/c)]]'
        alone: true
        mistakes:
          - answer: '[[frac(-s/c)]]'
            name: {en: Took the wrong sign for the quadrant, zh: 象限的符号判断错误}
          - answer: '[[frac(c/s)]]'
            name: {en: Turned the ratio upside down, zh: 把比的前后项弄反了}
          - answer: '[[frac(s*c)]]'
            name: {en: Multiplied instead of dividing, zh: 把除算成了乘}
        method: {en: Uses the quotient identity, zh: 正确运用商数关系}
        working:
          en: Using the quotient identity, $\tan \alpha = \frac{\sin \alpha}{\cos \alpha} = [[frac(s/c)]]$.
          zh: 由商数关系，得 $\tan \alpha = \frac{\sin \alpha}{\cos \alpha} = [[frac(s/c)]]$。
      - ask:
          en: Find the exact value of $\sin 2\alpha$.
          zh: 求 $\sin 2\alpha$ 的值。
        gap:
          en: The exact value of $\sin 2\alpha$ is ______.
          zh: $\sin 2\alpha$ 的值是 ______。
        answer: '[[frac(2*s*c)]]'
        alone: true
        mistakes:
          - answer: '[[frac(-2*s*c)]]'
            name: {en: Took the wrong sign for the quadrant, zh: 象限的符号判断错误}
          - answer: '[[frac(2*s)]]'
            name: {en: Doubled the sine, zh: 误认为 sin 2α = 2 sin α}
          - answer: '[[frac(s*c)]]'
            name: {en: Forgot to double, zh: 忘记乘 2}
          - answer: '[[frac(c^2 - s^2)]]'
            name: {en: Confused sine and cosine, zh: 混淆了正弦与余弦}
        method: {en: Uses the double angle formula, zh: 正确运用二倍角公式}
        working:
          en: Using the double angle formula, $\sin 2\alpha = 2 \sin \alpha \cos \alpha = [[frac(2*s*c)]]$.
          zh: 由二倍角公式，得 $\sin 2\alpha = 2 \sin \alpha \cos \alpha = [[frac(2*s*c)]]$。
  - variables:
      t:
        of: [-4, -3, -2, 2, 3, 4, 5]
      a: {from: 2, to: 4}
      b: {from: 1, to: 5}
      c: {from: 1, to: 3}
    conditions: [t != c, t != -c, c*t != 1, a*t + b != 0, a != b]
    wordings:
      - en: It is given that $\tan \alpha = [[t]]$.
        zh: 已知 $\tan \alpha = [[t]]$。
      - en: The angle $\alpha$ satisfies $\tan \alpha = [[t]]$.
        zh: 角 $\alpha$ 满足 $\tan \alpha = [[t]]$。
    steps:
      - ask:
          en: Find the exact value of $\frac{[[a]]\sin \alpha + [[b]]\cos \alpha}{\sin \alpha - [[c]]\cos \alpha}$.
          zh: 求 $\frac{[[a]]\sin \alpha + [[b]]\cos \alpha}{\sin \alpha - [[c]]\cos \alpha}$ 的值。
        gap:
          en: The exact value of $\frac{[[a]]\sin \alpha + [[b]]\cos \alpha}{\sin \alpha - [[c]]\cos \alpha}$ is ______.
          zh: $\frac{[[a]]\sin \alpha + [[b]]\cos \alpha}{\sin \alpha - [[c]]\cos \alpha}$ 的值是 ______。
        answer: '[[frac((a*t + b)/(t - c))]]'
        alone: true
        mistakes:
          - answer: '[[frac((a + b*t)/(1 - c*t))]]'
            name: {en: Took the tangent as cosine over sine, zh: 把正切当成了余弦除以正弦}
          - answer: '[[frac((a*t + b)/(t + c))]]'
            name: {en: Made a sign error, zh: 符号出错}
          - answer: '[[frac((t - c)/(a*t + b))]]'
            name: {en: Turned the ratio upside down, zh: 把比的前后项弄反了}
        method:
          en: Uses division of the top and bottom by $\cos \alpha$
          zh: 正确运用商数关系（分子、分母同除以 $\cos \alpha$）
        working:
          en: Using division of the top and bottom by $\cos \alpha$, $\frac{[[a]]\tan \alpha + [[b]]}{\tan \alpha - [[c]]} = [[frac((a*t + b)/(t - c))]]$.
          zh: 由商数关系（分子、分母同除以 $\cos \alpha$），得 $\frac{[[a]]\tan \alpha + [[b]]}{\tan \alpha - [[c]]} = [[frac((a*t + b)/(t - c))]]$。
      - ask:
          en: Find the exact value of $\sin \alpha \cos \alpha$.
          zh: 求 $\sin \alpha \cos \alpha$ 的值。
        gap:
          en: The exact value of $\sin \alpha \cos \alpha$ is ______.
          zh: $\sin \alpha \cos \alpha$ 的值是 ______。
        answer: '[[frac(t/(1 + t^2))]]'
        alone: true
        mistakes:
          - answer: '[[frac(2*t/(1 + t^2))]]'
            name: {en: Forgot to halve, zh: 忘记除以 2}
          - answer: '[[frac(t/(1 + t))]]'
            name: {en: Left out the squares in the identity, zh: 平方关系中漏掉了平方}
          - answer: '[[frac(1/(1 + t^2))]]'
            name: {en: Found the square of the cosine, zh: 求成了余弦的平方}
          - answer: '[[frac(-t/(1 + t^2))]]'
            name: {en: Made a sign error, zh: 符号出错}
        method:
          en: Uses $\sin^2 \alpha + \cos^2 \alpha = 1$
          zh: 正确运用平方关系
        working:
          en: Using $\sin^2 \alpha + \cos^2 \alpha = 1$, $\frac{\sin \alpha \cos \alpha}{\sin^2 \alpha + \cos^2 \alpha} = \frac{\tan \alpha}{\tan^2 \alpha + 1} = [[frac(t/(1 + t^2))]]$.
          zh: 由平方关系，得 $\frac{\sin \alpha \cos \alpha}{\sin^2 \alpha + \cos^2 \alpha} = \frac{\tan \alpha}{\tan^2 \alpha + 1} = [[frac(t/(1 + t^2))]]$。

hard:
  - variables:
      t:
        of:
          - {a: 3, b: 4, c: 5}
          - {a: 4, b: 3, c: 5}
          - {a: 5, b: 12, c: 13}
          - {a: 12, b: 5, c: 13}
          - {a: 8, b: 15, c: 17}
          - {a: 15, b: 8, c: 17}
          - {a: 20, b: 21, c: 29}
          - {a: 21, b: 20, c: 29}
      g:
        of: [-1, 1]
      s: {is: g*t.a/t.c}
      c: {is: -g*t.b/t.c}
      k: {is: s + c}
      low: {is: 90 - 90*g}
    wordings:
      - en: It is given that $\sin \alpha + \cos \alpha = [[frac(k)]]$ and $[[low]]^\circ < \alpha < [[low + 180]]^\circ$.
        zh: 已知 $\sin \alpha + \cos \alpha = [[frac(k)]]$，且 $[[low]]^\circ < \alpha < [[low + 180]]^\circ$。
      - en: The angle $\alpha$ satisfies $\sin \alpha + \cos \alpha = [[frac(k)]]$ and $[[low]]^\circ < \alpha < [[low + 180]]^\circ$.
        zh: 角 $\alpha$ 满足 $\sin \alpha + \cos \alpha = [[frac(k)]]$，且 $[[low]]^\circ < \alpha < [[low + 180]]^\circ$。
    steps:
      - ask:
          en: Find the exact value of $\sin \alpha \cos \alpha$.
          zh: 求 $\sin \alpha \cos \alpha$ 的值。
        gap:
          en: The exact value of $\sin \alpha \cos \alpha$ is ______.
          zh: $\sin \alpha \cos \alpha$ 的值是 ______。
        answer: '[[frac(s*c)]]'
        mistakes:
          - answer: '[[frac(2*s*c)]]'
            name: {en: Forgot to halve, zh: 忘记除以 2}
        method: {en: Uses the square of the given equation, zh: 正确运用平方关系（已知等式两边平方）}
        working:
          en: Using the square of the given equation, $1 + 2 \sin \alpha \cos \alpha = [[frac(k^2)]]$, so $\sin \alpha \cos \alpha = [[frac(s*c)]]$.
          zh: 由平方关系（已知等式两边平方），得 $1 + 2 \sin \alpha \cos \alpha = [[frac(k^2)]]$，所以 $\sin \alpha \cos \alpha = [[frac(s*c)]]$。
      - ask:
          en: Find the exact value of $\sin \alpha - \cos \alpha$.
          zh: 求 $\sin \alpha - \cos \alpha$ 的值。
        gap:
          en: The exact value of $\sin \alpha - \cos \alpha$ is ______.
          zh: $\sin \alpha - \cos \alpha$ 的值是 ______。
        answer: '[[frac(s - c)]]'
        alone: true
        mistakes:
          - answer: '[[frac(c - s)]]'
            name: {en: Took the wrong sign for the quadrant, zh: 象限的符号判断错误}
          - answer: '[[frac((s - c)^2)]]'
            name: {en: Forgot the square root, zh: 忘记开平方}
          - answer: '[[frac(-k)]]'
            name: {en: Changed the sign of the given sum, zh: 误取了已知和的相反数}
        method:
          en: Uses the signs $\sin \alpha [[if(g > 0, '>', '<')]] 0$ and $\cos \alpha [[if(g > 0, '<', '>')]] 0$
          zh: 正确运用 $\sin \alpha [[if(g > 0, '>', '<')]] 0$，$\cos \alpha [[if(g > 0, '<', '>')]] 0$
        working:
          en: Using the signs $\sin \alpha [[if(g > 0, '>', '<')]] 0$ and $\cos \alpha [[if(g > 0, '<', '>')]] 0$, $(\sin \alpha - \cos \alpha )^2 = 1 - 2 \sin \alpha \cos \alpha = [[frac((s - c)^2)]]$, so $\sin \alpha - \cos \alpha = [[frac(s - c)]]$.
          zh: 由 $\sin \alpha [[if(g > 0, '>', '<')]] 0$，$\cos \alpha [[if(g > 0, '<', '>')]] 0$，得 $(\sin \alpha - \cos \alpha )^2 = 1 - 2 \sin \alpha \cos \alpha = [[frac((s - c)^2)]]$，所以 $\sin \alpha - \cos \alpha = [[frac(s - c)]]$。
      - ask:
          en: Find the exact value of $\tan \alpha$.
          zh: 求 $\tan \alpha$ 的值。
        gap:
          en: The exact value of $\tan \alpha$ is ______.
          zh: $\tan \alpha$ 的值是 ______。
        answer: '[[frac(s/c)]]'
        alone: true
        mistakes:
          - answer: '[[frac(c/s)]]'
            name: {en: Turned the ratio upside down, zh: 把比的前后项弄反了}
          - answer: '[[frac(-s/c)]]'
            name: {en: Took the wrong sign for the quadrant, zh: 象限的符号判断错误}
          - answer: '[[frac(-c/s)]]'
            name: {en: Confused the ratios and the sign, zh: 比的顺序与符号都弄错了}
        method: {en: Uses the sum and the difference together, zh: 正确运用和与差联立}
        working:
          en: Using the sum and the difference together, $\sin \alpha = [[frac(s)]],\ \cos \alpha = [[frac(c)]]$, so $\tan \alpha = [[frac(s/c)]]$.
          zh: 由和与差联立，得 $\sin \alpha = [[frac(s)]],\ \cos \alpha = [[frac(c)]]$，所以 $\tan \alpha = [[frac(s/c)]]$。
