title: {en: The sine and cosine rules, zh: 正弦定理与余弦定理}
subject: math
grades: [10, 12]
names:
  en: [sine and cosine rules, sine rule, cosine rule, law of sines, law of cosines, non-right-angled trigonometry, solving triangles]
  zh: [正弦定理, 余弦定理, 正弦定理和余弦定理, 正余弦定理, 解三角形, 解斜三角形]
units:
  en: [trigonometry, triangles, geometry]
  zh: [三角函数, 三角形, 平面向量及其应用]

easy:
  - about: [sine rule, law of sines, 正弦定理]
    variables:
      a: {from: 5, to: 18}
      p: {from: 38, to: 80}
      q: {from: 35, to: 80}
    conditions: [abs(p - q) > 8, p + q != 90, p + q < 140]
    wordings:
      - en: In triangle $ABC$, $\angle A = [[p]]^\circ$, $\angle B = [[q]]^\circ$ and $BC = [[a]]$ cm. You may use a calculator.
        zh: 如图，在 $\triangle ABC$ 中，$\angle A = [[p]]^\circ$，$\angle B = [[q]]^\circ$，$BC = [[a]]$ cm（可使用计算器）。
      - en: The diagram shows triangle $ABC$, in which $\angle A = [[p]]^\circ$, $\angle B = [[q]]^\circ$ and $BC = [[a]]$ cm. You may use a calculator.
        zh: 如图，已知 $\triangle ABC$ 满足 $\angle A = [[p]]^\circ$，$\angle B = [[q]]^\circ$，$BC = [[a]]$ cm（可使用计算器）。
    figure:
      kind: geometry
      points:
        A: [0, 0]
        B: [a*sin(p + q)/sin(p), 0]
        C: {from: A, distance: a*sin(q)/sin(p), angle: p}
      polygons:
        - {points: A B C}
      segments:
        - {points: B C, label: '[[a]] cm'}
      angles:
        - {points: B A C, label: '[[p]]°'}
        - {points: A B C, label: '[[q]]°'}
    steps:
      - ask:
          en: Find the size of $\angle C$.
          zh: 求 $\angle C$ 的度数。
        gap:
          en: The size of $\angle C$ is ______°.
          zh: $\angle C$ 的度数是 ______°。
        answer: '[[180 - p - q]]'
        unit: °
        mistakes:
          - answer: '[[p + q]]'
            name: {en: Didn't subtract from 180°, zh: 没有用 180° 去减}
        method: {en: Uses the angle sum of a triangle, zh: 正确运用三角形内角和定理}
        working:
          en: Using the angle sum of a triangle, $\angle C = 180^\circ - [[p]]^\circ - [[q]]^\circ = [[180 - p - q]]^\circ$.
          zh: 由三角形内角和定理，得 $\angle C = 180^\circ - [[p]]^\circ - [[q]]^\circ = [[180 - p - q]]^\circ$。
      - ask:
          en: Find the length of $AC$, to 1 decimal place.
          zh: 求 $AC$ 的长（精确到 0.1 cm）。
        gap:
          en: The length of $AC$, to 1 decimal place, is ______ cm.
          zh: $AC$ 的长（精确到 0.1 cm）是 ______ cm。
        answer: '[[fixed(a*sin(q)/sin(p), 1)]]'
        unit: cm
        mistakes:
          - answer: '[[fixed(a*sin(p)/sin(q), 1)]]'
            name: {en: Turned the ratio upside down, zh: 把比的前后项弄反了}
          - answer: '[[fixed(a*sin(q), 1)]]'
            name: {en: Took the triangle as right-angled, zh: 误当作直角三角形}
          - answer: '[[fixed(a*cos(q)/cos(p), 1)]]'
            name: {en: Confused sine and cosine, zh: 混淆了正弦与余弦}
          - answer: '[[fixed(a*sin(p + q)/sin(p), 1)]]'
            name: {en: Found a different length, zh: 求成了另一条线段}
        method: {en: Uses the sine rule, zh: 正确运用正弦定理}
        working:
          en: Using the sine rule, $AC = \frac{[[a]] \sin [[q]]^\circ}{\sin [[p]]^\circ} \approx [[fixed(a*sin(q)/sin(p), 1)]]$.
          zh: 由正弦定理，得 $AC = \frac{[[a]] \sin [[q]]^\circ}{\sin [[p]]^\circ} \approx [[fixed(a*sin(q)/sin(p), 1)]]$。

medium:
  - about: [cosine rule, law of cosines, 余弦定理]
    variables:
      b: {from: 2, to: 9}
      c: {from: 3, to: 10}
      t:
        of: [60, 120]
      u: {is: 2*b*c*cos(t)}
    conditions: [b < c, c < 2.5*b]
    wordings:
      - en: In triangle $ABC$, $AB = [[c]]$, $AC = [[b]]$ and $\angle A = [[t]]^\circ$.
        zh: 如图，在 $\triangle ABC$ 中，$AB = [[c]]$，$AC = [[b]]$，$\angle A = [[t]]^\circ$。
      - en: The diagram shows triangle $ABC$, in which $AB = [[c]]$, $AC = [[b]]$ and $\angle A = [[t]]^\circ$.
        zh: 如图，已知 $\triangle ABC$ 满足 $AB = [[c]]$，$AC = [[b]]$，$\angle A = [[t]]^\circ$。
    figure:
      kind: geometry
      points:
        A: [0, 0]
        B: [c, 0]
        C: {from: A, distance: b, angle: t}
      polygons:
        - {points: A B C}
      segments:
        - {points: A B, label: '[[c]]'}
        - {points: A C, label: '[[b]]'}
      angles:
        - {points: B A C, label: '[[t]]°'}
    steps:
      - ask:
          en: Find the exact length of $BC$.
          zh: 求 $BC$ 的长（不取近似值）。
        gap:
          en: The exact length of $BC$ is ______.
          zh: $BC$ 的长（不取近似值）是 ______。
        answer: '[[sqrt(b^2 + c^2 - u)]]'
        alone: true
        mistakes:
          - answer: '[[sqrt(b^2 + c^2 + u)]]'
            name: {en: Used the wrong sign in the cosine rule, zh: 余弦定理中的符号出错}
          - answer: '[[sqrt(b^2 + c^2)]]'
            name: {en: Took the triangle as right-angled, zh: 误当作直角三角形}
          - answer: '[[b^2 + c^2 - u]]'
            name: {en: Forgot the square root, zh: 忘记开平方}
        method: {en: Uses the cosine rule, zh: 正确运用余弦定理}
        working:
          en: Using the cosine rule, $BC^2 = [[b]]^2 + [[c]]^2 - 2 \times [[b]] \times [[c]] \cos [[t]]^\circ = [[b^2 + c^2 - u]]$, so $BC = [[sqrt(b^2 + c^2 - u)]]$.
          zh: 由余弦定理，得 $BC^2 = [[b]]^2 + [[c]]^2 - 2 \times [[b]] \times [[c]] \cos [[t]]^\circ = [[b^2 + c^2 - u]]$，所以 $BC = [[sqrt(b^2 + c^2 - u)]]$。
      - ask:
          en: Find the exact area of the triangle.
          zh: 求 $\triangle ABC$ 的面积（不取近似值）。
        gap:
          en: The exact area of the triangle is ______.
          zh: $\triangle ABC$ 的面积（不取近似值）是 ______。
        answer: '[[b*c*sin(t)/2]]'
        alone: true
        mistakes:
          - answer: '[[b*c*sin(t)]]'
            name: {en: Forgot to halve, zh: 忘记除以 2}
          - answer: '[[b*c/4]]'
            name: {en: Confused sine and cosine, zh: 混淆了正弦与余弦}
          - answer: '[[b*c/2]]'
            name: {en: Left out the sine of the angle, zh: 漏乘夹角的正弦}
        method: {en: Uses the area of a triangle, zh: 正确运用三角形面积公式}
        working:
          en: Using the area of a triangle, $\frac{1}{2} \times [[b]] \times [[c]] \sin [[t]]^\circ = [[b*c*sin(t)/2]]$.
          zh: 由三角形面积公式，得 $\frac{1}{2} \times [[b]] \times [[c]] \sin [[t]]^\circ = [[b*c*sin(t)/2]]$。
  - about: [cosine rule, law of cosines, 余弦定理]
    variables:
      a: {from: 4, to: 12}
      b: {from: 4, to: 10}
      c: {from: 5, to: 11}
      k: {is: (b^2 + c^2 - a^2)/(2*b*c)}
    conditions: ['distinct(a, b, c)', 0.1 < abs(k) < 0.7, abs(b - c) < 4]
    wordings:
      - en: In triangle $ABC$, $BC = [[a]]$ m, $AC = [[b]]$ m and $AB = [[c]]$ m. You may use a calculator.
        zh: 如图，在 $\triangle ABC$ 中，$BC = [[a]]$ m，$AC = [[b]]$ m，$AB = [[c]]$ m（可使用计算器）。
      - en: A triangular flower bed $ABC$ has $BC = [[a]]$ m, $AC = [[b]]$ m and $AB = [[c]]$ m. You may use a calculator.
        zh: 如图，一个三角形花坛 $ABC$ 中，$BC = [[a]]$ m，$AC = [[b]]$ m，$AB = [[c]]$ m（可使用计算器）。
    figure:
      kind: geometry
      points:
        A: [0, 0]
        B: [c, 0]
        C:
          apex: A B
          sides: [b, a]
      polygons:
        - {points: A B C}
      segments:
        - {points: A B, label: '[[c]] m'}
        - {points: A C, label: '[[b]] m'}
        - {points: B C, label: '[[a]] m'}
    steps:
      - ask:
          en: Find the exact value of $\cos A$.
          zh: 求 $\cos A$ 的值（不取近似值）。
        gap:
          en: The exact value of $\cos A$ is ______.
          zh: $\cos A$ 的值（不取近似值）是 ______。
        answer: '[[frac(k)]]'
        alone: true
        mistakes:
          - answer: '[[frac(-k)]]'
            name: {en: Used the wrong sign in the cosine rule, zh: 余弦定理中的符号出错}
          - answer: '[[frac(2*k)]]'
            name: {en: Left out the 2 in the cosine rule, zh: 余弦定理中漏掉了系数 2}
          - answer: '[[frac((a^2 + c^2 - b^2)/(2*a*c))]]'
            name: {en: Found a different angle, zh: 求成了另一个角}
        method: {en: Uses the cosine rule, zh: 正确运用余弦定理}
        working:
          en: Using the cosine rule, $\cos A = \frac{[[b]]^2 + [[c]]^2 - [[a]]^2}{2 \times [[b]] \times [[c]]} = [[frac(k)]]$.
          zh: 由余弦定理，得 $\cos A = \frac{[[b]]^2 + [[c]]^2 - [[a]]^2}{2 \times [[b]] \times [[c]]} = [[frac(k)]]$。
      - ask:
          en: Find the size of $\angle A$, to 1 decimal place.
          zh: 求 $\angle A$ 的度数（精确到 0.1°）。
        gap:
          en: The size of $\angle A$, to 1 decimal place, is ______°.
          zh: $\angle A$ 的度数（精确到 0.1°）是 ______°。
        answer: '[[fixed(acos(k), 1)]]'
        unit: °
        alone: true
        mistakes:
          - answer: '[[fixed(acos(-k), 1)]]'
            name: {en: Used the wrong sign in the cosine rule, zh: 余弦定理中的符号出错}
          - answer: '[[fixed(asin(abs(k)), 1)]]'
            name: {en: Confused sine and cosine, zh: 混淆了正弦与余弦}
          - answer: '[[fixed(acos((a^2 + c^2 - b^2)/(2*a*c)), 1)]]'
            name: {en: Found a different angle, zh: 求成了另一个角}
        method: {en: Uses the inverse cosine, zh: 正确运用余弦值求角的方法}
        working:
          en: Using the inverse cosine, $\cos A = [[frac(k)]]$, so $\angle A \approx [[fixed(acos(k), 1)]]^\circ$.
          zh: 由余弦值求角的方法，得 $\cos A = [[frac(k)]]$，所以 $\angle A \approx [[fixed(acos(k), 1)]]^\circ$。

hard:
  - about: [sine rule, law of sines, 正弦定理, cosine rule, law of cosines, 余弦定理]
    variables:
      a: {from: 5, to: 12}
      b: {from: 5, to: 12}
      t: {from: 65, to: 115, step: 5}
      p: {from: 30, to: 50, step: 5}
      q: {from: 55, to: 80, step: 5}
      d: {is: sqrt(a^2 + b^2 - 2*a*b*cos(t))}
      span: {is: d*sin(p)/sin(q)}
    conditions: [t != 90, 0 < abs(a - b) < 5, p + q != 90]
    wordings:
      - en: In the convex quadrilateral $ABCD$, $AB = [[a]]$ m, $AD = [[b]]$ m, $\angle A = [[t]]^\circ$, $\angle BDC = [[p]]^\circ$ and $\angle C = [[q]]^\circ$. Use a calculator, and round only your final answers.
        zh: 如图，在凸四边形 $ABCD$ 中，$AB = [[a]]$ m，$AD = [[b]]$ m，$\angle A = [[t]]^\circ$，$\angle BDC = [[p]]^\circ$，$\angle C = [[q]]^\circ$（可使用计算器，中间结果不取近似值）。
      - en: A garden is a convex quadrilateral $ABCD$, with $AB = [[a]]$ m, $AD = [[b]]$ m, $\angle A = [[t]]^\circ$, $\angle BDC = [[p]]^\circ$ and $\angle C = [[q]]^\circ$. Use a calculator, and round only your final answers.
        zh: 如图，一块凸四边形绿地 $ABCD$ 中，$AB = [[a]]$ m，$AD = [[b]]$ m，$\angle A = [[t]]^\circ$，$\angle BDC = [[p]]^\circ$，$\angle C = [[q]]^\circ$（可使用计算器，中间结果不取近似值）。
    figure:
      kind: geometry
      points:
        A: [0, 0]
        B: [a, 0]
        D: {from: A, distance: b, angle: t}
        C:
          apex: D B
          sides: [d*sin(p + q)/sin(q), span]
      polygons:
        - {points: A B C D}
      segments:
        - {points: B D}
        - {points: A B, label: '[[a]] m'}
        - {points: A D, label: '[[b]] m'}
      angles:
        - {points: B A D, label: '[[t]]°'}
        - {points: B D C, label: '[[p]]°'}
        - {points: B C D, label: '[[q]]°'}
    steps:
      - ask:
          en: Find the length of $BD$, to 1 decimal place.
          zh: 求 $BD$ 的长（精确到 0.1 m）。
        gap:
          en: The length of $BD$, to 1 decimal place, is ______ m.
          zh: $BD$ 的长（精确到 0.1 m）是 ______ m。
        answer: '[[fixed(d, 1)]]'
        unit: m
        mistakes:
          - answer: '[[fixed(sqrt(a^2 + b^2 + 2*a*b*cos(t)), 1)]]'
            name: {en: Used the wrong sign in the cosine rule, zh: 余弦定理中的符号出错}
        method: {en: Uses the cosine rule, zh: 正确运用余弦定理}
        working:
          en: Using the cosine rule, $BD = \sqrt{[[a]]^2 + [[b]]^2 - 2 \times [[a]] \times [[b]] \cos [[t]]^\circ} \approx [[fixed(d, 1)]]$.
          zh: 由余弦定理，得 $BD = \sqrt{[[a]]^2 + [[b]]^2 - 2 \times [[a]] \times [[b]] \cos [[t]]^\circ} \approx [[fixed(d, 1)]]$。
      - ask:
          en: Find the length of $BC$, to 1 decimal place.
          zh: 求 $BC$ 的长（精确到 0.1 m）。
        gap:
          en: The length of $BC$, to 1 decimal place, is ______ m.
          zh: $BC$ 的长（精确到 0.1 m）是 ______ m。
        answer: '[[fixed(span, 1)]]'
        unit: m
        mistakes:
          - answer: '[[fixed(d*sin(q)/sin(p), 1)]]'
            name: {en: Turned the ratio upside down, zh: 把比的前后项弄反了}
          - answer: '[[fixed(d*sin(p + q)/sin(q), 1)]]'
            name: {en: Found a different length, zh: 求成了另一条线段}
          - answer: '[[fixed(d*cos(p)/cos(q), 1)]]'
            name: {en: Confused sine and cosine, zh: 混淆了正弦与余弦}
        method: {en: Uses the sine rule, zh: 正确运用正弦定理}
        working:
          en: Using the sine rule, $BC = \frac{BD \sin [[p]]^\circ}{\sin [[q]]^\circ} \approx [[fixed(span, 1)]]$.
          zh: 由正弦定理，得 $BC = \frac{BD \sin [[p]]^\circ}{\sin [[q]]^\circ} \approx [[fixed(span, 1)]]$。
