title: {en: Trigonometry in right-angled triangles, zh: 锐角三角函数与解直角三角形}
subject: math
grades: [9, 11]
names:
  en: [right-angled trigonometry, trigonometry in right-angled triangles, right triangle trigonometry, SOHCAHTOA, trigonometric ratios, trig ratios, angles of elevation]
  zh: [锐角三角函数, 解直角三角形, 解直角三角形的应用, 直角三角形的边角关系, 仰角, 三角函数的应用]
units:
  en: [trigonometry, geometry, triangles, right-angled triangles]
  zh: [三角函数, 几何, 直角三角形, 三角形]

easy:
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
      k: {from: 1, to: 6}
      a: {is: k*t.a}
      b: {is: k*t.b}
      c: {is: k*t.c}
    conditions: [c < 40]
    wordings:
      - en: In triangle $ABC$, $\angle C = 90^\circ$, $BC = [[a]]$, $AC = [[b]]$ and $AB = [[c]]$.
        zh: 如图，在 $\triangle ABC$ 中，$\angle C = 90^\circ$，$BC = [[a]]$，$AC = [[b]]$，$AB = [[c]]$。
      - en: Triangle $ABC$ has a right angle at $C$, with $BC = [[a]]$, $AC = [[b]]$ and $AB = [[c]]$.
        zh: 如图，直角三角形 $ABC$ 的斜边为 $AB$，$BC = [[a]]$，$AC = [[b]]$，$AB = [[c]]$。
    figure:
      kind: geometry
      points:
        A: [0, 0]
        C: [b, 0]
        B: [b, a]
      polygons:
        - {points: A B C}
      segments:
        - {points: B C, label: '[[a]]'}
        - {points: A C, label: '[[b]]'}
        - {points: A B, label: '[[c]]'}
      angles:
        - {points: A C B, right: true}
    steps:
      - ask:
          en: Find the exact value of $\sin A$.
          zh: 求 $\sin A$ 的值。
        gap:
          en: The exact value of $\sin A$ is ______.
          zh: $\sin A$ 的值是 ______。
        answer: '[[frac(a/c)]]'
        alone: true
        mistakes:
          - answer: '[[frac(b/c)]]'
            name: {en: Confused sine and cosine, zh: 混淆了正弦与余弦}
          - answer: '[[frac(a/b)]]'
            name: {en: Used the tangent, zh: 误用了正切}
          - answer: '[[frac(c/a)]]'
            name: {en: Turned the ratio upside down, zh: 把比的前后项弄反了}
        method: {en: Uses the sine ratio, zh: 正确运用正弦的定义}
        working:
          en: Using the sine ratio, $\sin A = \frac{BC}{AB} = [[frac(a/c)]]$.
          zh: 由正弦的定义，得 $\sin A = \frac{BC}{AB} = [[frac(a/c)]]$。
      - ask:
          en: Find the exact value of $\tan B$.
          zh: 求 $\tan B$ 的值。
        gap:
          en: The exact value of $\tan B$ is ______.
          zh: $\tan B$ 的值是 ______。
        answer: '[[frac(b/a)]]'
        alone: true
        mistakes:
          - answer: '[[frac(a/b)]]'
            name: {en: Turned the ratio upside down, zh: 把比的前后项弄反了}
          - answer: '[[frac(b/c)]]'
            name: {en: Used the sine, zh: 误用了正弦}
          - answer: '[[frac(a/c)]]'
            name: {en: Used the cosine, zh: 误用了余弦}
        method: {en: Uses the tangent ratio, zh: 正确运用正切的定义}
        working:
          en: Using the tangent ratio, $\tan B = \frac{AC}{BC} = [[frac(b/a)]]$.
          zh: 由正切的定义，得 $\tan B = \frac{AC}{BC} = [[frac(b/a)]]$。

medium:
  - variables:
      c: {from: 6, to: 25}
      t: {from: 24, to: 66}
    conditions: [abs(t - 45) > 3, t != 30, t != 60]
    wordings:
      - en: In triangle $ABC$, $\angle C = 90^\circ$, $AB = [[c]]$ cm and $\angle A = [[t]]^\circ$. You may use a calculator.
        zh: 如图，在 $\triangle ABC$ 中，$\angle C = 90^\circ$，$AB = [[c]]$ cm，$\angle A = [[t]]^\circ$（可使用计算器）。
      - en: A metal bracket is a triangle $ABC$ with a right angle at $C$, $AB = [[c]]$ cm and $\angle A = [[t]]^\circ$. You may use a calculator.
        zh: 如图，一个三角形支架 $ABC$ 中，$\angle C = 90^\circ$，$AB = [[c]]$ cm，$\angle A = [[t]]^\circ$（可使用计算器）。
    figure:
      kind: geometry
      points:
        A: [0, 0]
        C: [c*cos(t), 0]
        B: {from: A, distance: c, angle: t}
      polygons:
        - {points: A B C}
      segments:
        - {points: A B, label: '[[c]] cm'}
      angles:
        - {points: B A C, label: '[[t]]°'}
        - {points: A C B, right: true}
    steps:
      - ask:
          en: Find the length of $BC$, to 1 decimal place.
          zh: 求 $BC$ 的长（精确到 0.1 cm）。
        gap:
          en: The length of $BC$, to 1 decimal place, is ______ cm.
          zh: $BC$ 的长（精确到 0.1 cm）是 ______ cm。
        answer: '[[fixed(c*sin(t), 1)]]'
        unit: cm
        alone: true
        mistakes:
          - answer: '[[fixed(c*cos(t), 1)]]'
            name: {en: Confused sine and cosine, zh: 混淆了正弦与余弦}
          - answer: '[[fixed(c*tan(t), 1)]]'
            name: {en: Used the tangent, zh: 误用了正切}
          - answer: '[[fixed(c/sin(t), 1)]]'
            name: {en: Divided instead of multiplying, zh: 把乘算成了除}
        method: {en: Uses the sine ratio, zh: 正确运用正弦的定义}
        working:
          en: Using the sine ratio, $BC = [[c]] \sin [[t]]^\circ \approx [[fixed(c*sin(t), 1)]]$.
          zh: 由正弦的定义，得 $BC = [[c]] \sin [[t]]^\circ \approx [[fixed(c*sin(t), 1)]]$。
      - ask:
          en: Find the length of $AC$, to 1 decimal place.
          zh: 求 $AC$ 的长（精确到 0.1 cm）。
        gap:
          en: The length of $AC$, to 1 decimal place, is ______ cm.
          zh: $AC$ 的长（精确到 0.1 cm）是 ______ cm。
        answer: '[[fixed(c*cos(t), 1)]]'
        unit: cm
        alone: true
        mistakes:
          - answer: '[[fixed(c*sin(t), 1)]]'
            name: {en: Confused sine and cosine, zh: 混淆了正弦与余弦}
          - answer: '[[fixed(c/tan(t), 1)]]'
            name: {en: Used the tangent, zh: 误用了正切}
          - answer: '[[fixed(c/cos(t), 1)]]'
            name: {en: Divided instead of multiplying, zh: 把乘算成了除}
        method: {en: Uses the cosine ratio, zh: 正确运用余弦的定义}
        working:
          en: Using the cosine ratio, $AC = [[c]] \cos [[t]]^\circ \approx [[fixed(c*cos(t), 1)]]$.
          zh: 由余弦的定义，得 $AC = [[c]] \cos [[t]]^\circ \approx [[fixed(c*cos(t), 1)]]$。
  - about: [angles of elevation, 仰角, 解直角三角形的应用]
    variables:
      a: {from: 4, to: 16}
      b: {from: 5, to: 20}
    conditions: [a < b, a/b > 0.38]
    wordings:
      - en: A vertical flagpole $BC$, $[[a]]$ m tall, casts a shadow $AC$ of length $[[b]]$ m on level ground. You may use a calculator.
        zh: 如图，一根竖直的旗杆 $BC$ 高 $[[a]]$ m，它在水平地面上的影子 $AC$ 长 $[[b]]$ m（可使用计算器）。
      - en: An upright tree $BC$, $[[a]]$ m tall, casts a shadow $AC$ of length $[[b]]$ m on level ground. You may use a calculator.
        zh: 如图，一棵竖直的树 $BC$ 高 $[[a]]$ m，它在水平地面上的影子 $AC$ 长 $[[b]]$ m（可使用计算器）。
    figure:
      kind: geometry
      points:
        A: [0, 0]
        C: [b, 0]
        B: [b, a]
      segments:
        - {points: A B, dashed: true}
        - {points: B C, label: '[[a]] m'}
        - {points: A C, label: '[[b]] m'}
      angles:
        - {points: A C B, right: true}
    steps:
      - ask:
          en: Find the exact value of $\tan A$.
          zh: 求 $\tan A$ 的值（不取近似值）。
        gap:
          en: The exact value of $\tan A$ is ______.
          zh: $\tan A$ 的值（不取近似值）是 ______。
        answer: '[[frac(a/b)]]'
        mistakes:
          - answer: '[[frac(b/a)]]'
            name: {en: Turned the ratio upside down, zh: 把比的前后项弄反了}
        method: {en: Uses the tangent ratio, zh: 正确运用正切的定义}
        working:
          en: Using the tangent ratio, $\tan A = \frac{BC}{AC} = [[frac(a/b)]]$.
          zh: 由正切的定义，得 $\tan A = \frac{BC}{AC} = [[frac(a/b)]]$。
      - ask:
          en: Find the angle of elevation of the sun, to 1 decimal place.
          zh: 求太阳光线与地面的夹角（精确到 0.1°）。
        gap:
          en: The angle of elevation of the sun, to 1 decimal place, is ______°.
          zh: 太阳光线与地面的夹角（精确到 0.1°）是 ______°。
        answer: '[[fixed(atan(a/b), 1)]]'
        unit: °
        mistakes:
          - answer: '[[fixed(atan(b/a), 1)]]'
            name: {en: Turned the ratio upside down, zh: 把比的前后项弄反了}
          - answer: '[[fixed(asin(a/b), 1)]]'
            name: {en: Used the sine, zh: 误用了正弦}
          - answer: '[[fixed(acos(a/b), 1)]]'
            name: {en: Used the cosine, zh: 误用了余弦}
        method: {en: Uses the inverse tangent, zh: 正确运用正切值求角的方法}
        working:
          en: Using the inverse tangent, $\tan A = [[frac(a/b)]]$, so $\angle A \approx [[fixed(atan(a/b), 1)]]^\circ$.
          zh: 由正切值求角的方法，得 $\tan A = [[frac(a/b)]]$，所以 $\angle A \approx [[fixed(atan(a/b), 1)]]^\circ$。

hard:
  - about: [angles of elevation, 仰角, 解直角三角形的应用]
    variables:
      d: {from: 10, to: 40, step: 2}
      p: {from: 24, to: 36}
      q: {from: 48, to: 64}
      h: {is: d/(1/tan(p) - 1/tan(q))}
    conditions: [abs(q - 2*p) > 2]
    wordings:
      - en: $A$, $B$ and the foot $C$ of a vertical tower $CD$ lie in that order in a straight line on level ground, with $AB = [[d]]$ m. The angle of elevation of $D$ is $[[p]]^\circ$ from $A$ and $[[q]]^\circ$ from $B$. Use a calculator, and round only your final answers.
        zh: 如图，点 $A$、$B$ 与竖直的塔 $CD$ 的底部 $C$ 依次在水平地面的同一直线上，$AB = [[d]]$ m，在 $A$、$B$ 处测得顶端 $D$ 的仰角分别为 $[[p]]^\circ$、$[[q]]^\circ$（可使用计算器，中间结果不取近似值）。
      - en: $A$, $B$ and the foot $C$ of a vertical mast $CD$ lie in that order in a straight line on level ground, with $AB = [[d]]$ m. The angle of elevation of $D$ is $[[p]]^\circ$ from $A$ and $[[q]]^\circ$ from $B$. Use a calculator, and round only your final answers.
        zh: 如图，点 $A$、$B$ 与竖直的信号杆 $CD$ 的底部 $C$ 依次在水平地面的同一直线上，$AB = [[d]]$ m，在 $A$、$B$ 处测得顶端 $D$ 的仰角分别为 $[[p]]^\circ$、$[[q]]^\circ$（可使用计算器，中间结果不取近似值）。
    figure:
      kind: geometry
      points:
        A: [0, 0]
        B: [d, 0]
        C: [h/tan(p), 0]
        D: [h/tan(p), h]
      segments:
        - {points: A B, label: '[[d]] m'}
        - {points: B C}
        - {points: C D}
        - {points: A D, dashed: true}
        - {points: B D, dashed: true}
      angles:
        - {points: B A D, label: '[[p]]°'}
        - {points: C B D, label: '[[q]]°'}
        - {points: B C D, right: true}
    steps:
      - ask:
          en: Find the length of $BC$, to 1 decimal place.
          zh: 求 $BC$ 的长（精确到 0.1 m）。
        gap:
          en: The length of $BC$, to 1 decimal place, is ______ m.
          zh: $BC$ 的长（精确到 0.1 m）是 ______ m。
        answer: '[[fixed(h/tan(q), 1)]]'
        unit: m
        alone: true
        mistakes:
          - answer: '[[fixed(h/tan(p), 1)]]'
            name: {en: Found a different length, zh: 求成了另一条线段}
          - answer: '[[fixed(d*tan(p)/(tan(q) + tan(p)), 1)]]'
            name: {en: Made a sign error, zh: 符号出错}
          - answer: '[[fixed(d*cos(q), 1)]]'
            name: {en: Took BD to equal AB, zh: 误认为 BD 等于 AB}
        method: {en: Uses the tangent ratio in both triangles, zh: 正确运用两个直角三角形中正切的定义}
        working:
          en: Using the tangent ratio in both triangles, $BC \tan [[q]]^\circ = (BC + [[d]]) \tan [[p]]^\circ$, so $BC = \frac{[[d]] \tan [[p]]^\circ}{\tan [[q]]^\circ - \tan [[p]]^\circ} \approx [[fixed(h/tan(q), 1)]]$.
          zh: 由两个直角三角形中正切的定义，得 $BC \tan [[q]]^\circ = (BC + [[d]]) \tan [[p]]^\circ$，所以 $BC = \frac{[[d]] \tan [[p]]^\circ}{\tan [[q]]^\circ - \tan [[p]]^\circ} \approx [[fixed(h/tan(q), 1)]]$。
      - ask:
          en: Find the height $CD$, to 1 decimal place.
          zh: 求 $CD$ 的高（精确到 0.1 m）。
        gap:
          en: The height $CD$, to 1 decimal place, is ______ m.
          zh: $CD$ 的高（精确到 0.1 m）是 ______ m。
        answer: '[[fixed(h, 1)]]'
        unit: m
        alone: true
        mistakes:
          - answer: '[[fixed(d*tan(p), 1)]]'
            name: {en: Used AB as the adjacent side, zh: 把 AB 当成了直角边}
          - answer: '[[fixed(h/sin(q), 1)]]'
            name: {en: Found a different length, zh: 求成了另一条线段}
          - answer: '[[fixed(d/(1/tan(p) + 1/tan(q)), 1)]]'
            name: {en: Made a sign error, zh: 符号出错}
          - answer: '[[fixed(d*tan(q), 1)]]'
            name: {en: Used AB in place of BC, zh: 把 AB 当成了 BC}
        method: {en: Uses the tangent ratio, zh: 正确运用正切的定义}
        working:
          en: Using the tangent ratio, $CD = BC \tan [[q]]^\circ \approx [[fixed(h, 1)]]$.
          zh: 由正切的定义，得 $CD = BC \tan [[q]]^\circ \approx [[fixed(h, 1)]]$。
