title: {en: Similar triangles, zh: 相似三角形}
subject: math
grades: [8, 10]
names:
  en: [similar triangles, similarity, similar shapes, lengths in similar triangles, areas of similar triangles, similar figures]
  zh: [相似三角形, 相似, 图形的相似, 相似三角形的性质, 相似三角形的应用, 相似比, 平行线分线段成比例]
units:
  en: [geometry, triangles, plane geometry, congruence and similarity]
  zh: [几何, 三角形, 平面几何, 图形与几何]

easy:
  - variables:
      c: {from: 4, to: 12, step: 2}
      a: {from: 3, to: 11}
      k:
        of: [1.5, 2, 2.5]
      f: {is: k*c}
    conditions: [a != c, 0.7 < a/c < 1.3]
    wordings:
      - en: Triangles $ABC$ and $DEF$ are similar, with $A$, $B$ and $C$ matching $D$, $E$ and $F$. $AB = [[c]]$ cm, $BC = [[a]]$ cm and $DE = [[f]]$ cm.
        zh: 如图，$\triangle ABC \sim \triangle DEF$，$AB = [[c]]$ cm，$BC = [[a]]$ cm，$DE = [[f]]$ cm。
      - en: In triangles $ABC$ and $DEF$, $\angle A = \angle D$ and $\angle B = \angle E$. $AB = [[c]]$ cm, $BC = [[a]]$ cm and $DE = [[f]]$ cm.
        zh: 如图，在 $\triangle ABC$ 和 $\triangle DEF$ 中，$\angle A = \angle D$，$\angle B = \angle E$，$AB = [[c]]$ cm，$BC = [[a]]$ cm，$DE = [[f]]$ cm。
    figure:
      kind: geometry
      points:
        A: [0, 0]
        B: [c, 0]
        C: {from: B, distance: a, angle: 115}
        D: [1.7*c, 0]
        E: {from: D, distance: f, angle: 0}
        F: {from: E, distance: k*a, angle: 115}
      polygons:
        - {points: A B C}
        - {points: D E F}
      segments:
        - {points: A B, label: '[[c]] cm'}
        - {points: B C, label: '[[a]] cm'}
        - {points: D E, label: '[[f]] cm'}
    steps:
      - ask:
          en: Find the scale factor from triangle $ABC$ to triangle $DEF$.
          zh: 求 $\triangle DEF$ 与 $\triangle ABC$ 的相似比（写成一个数）。
        gap:
          en: The scale factor from triangle $ABC$ to triangle $DEF$ is ______.
          zh: $\triangle DEF$ 与 $\triangle ABC$ 的相似比（写成一个数）是 ______。
        answer: '[[k]]'
        mistakes:
          - answer: '[[frac(1/k)]]'
            name: {en: Turned the ratio upside down, zh: 把比的前后项弄反了}
        method: {en: Uses a pair of corresponding sides, zh: 正确运用相似比的定义}
        working:
          en: Using a pair of corresponding sides, $DE \div AB = [[f]] \div [[c]] = [[k]]$.
          zh: 由相似比的定义，得 $DE \div AB = [[f]] \div [[c]] = [[k]]$。
      - ask:
          en: Find the length of $EF$.
          zh: 求 $EF$ 的长。
        gap:
          en: The length of $EF$ is ______ cm.
          zh: $EF$ 的长是 ______ cm。
        answer: '[[k*a]]'
        unit: cm
        mistakes:
          - answer: '[[a + f - c]]'
            name: {en: Added the difference instead of scaling, zh: 把成比例当成了相差相同的数}
          - answer: '[[round(a/k, 1)]]'
            name: {en: Turned the ratio upside down, zh: 把比的前后项弄反了}
          - answer: '[[k^2*a]]'
            name: {en: Used the ratio of the areas, zh: 误用了面积比}
        method: {en: Uses the proportional sides of similar triangles, zh: 正确运用相似三角形的对应边成比例}
        working:
          en: Using the proportional sides of similar triangles, $EF = [[a]] \times [[k]] = [[k*a]]$.
          zh: 由相似三角形的对应边成比例，得 $EF = [[a]] \times [[k]] = [[k*a]]$。

medium:
  - about: [平行线分线段成比例]
    variables:
      m: {from: 2, to: 12}
      n: {from: 2, to: 10}
      d: {from: 3, to: 15}
      b: {is: d*(m + n)/m}
    conditions: [m != n, whole(2*b), 0.6 < d/m < 1.5, 0.4 < m/n < 2.6]
    wordings:
      - en: In triangle $ABC$, $D$ is on $AB$, $E$ is on $AC$ and $DE \parallel BC$. $AD = [[m]]$ cm, $DB = [[n]]$ cm and $DE = [[d]]$ cm.
        zh: 如图，在 $\triangle ABC$ 中，点 $D$、$E$ 分别在 $AB$、$AC$ 上，$DE \parallel BC$，$AD = [[m]]$ cm，$DB = [[n]]$ cm，$DE = [[d]]$ cm。
      - en: A line parallel to the side $BC$ of triangle $ABC$ cuts $AB$ at $D$ and $AC$ at $E$. $AD = [[m]]$ cm, $DB = [[n]]$ cm and $DE = [[d]]$ cm.
        zh: 如图，在 $\triangle ABC$ 中，平行于 $BC$ 的直线分别交 $AB$、$AC$ 于点 $D$、$E$，$AD = [[m]]$ cm，$DB = [[n]]$ cm，$DE = [[d]]$ cm。
    figure:
      kind: geometry
      points:
        B: [0, 0]
        C: [b, 0]
        A: {from: B, distance: m + n, angle: 62}
        D: {between: A B, at: m/(m + n)}
        E: {between: A C, at: m/(m + n)}
      polygons:
        - {points: A B C}
      segments:
        - {points: A D, label: '[[m]] cm'}
        - {points: D B, label: '[[n]] cm'}
        - {points: D E, label: '[[d]] cm', arrows: 1}
        - {points: B C, arrows: 1}
    steps:
      - ask:
          en: Find the value of $\frac{AE}{AC}$.
          zh: 求 $\frac{AE}{AC}$ 的值。
        gap:
          en: The value of $\frac{AE}{AC}$ is ______.
          zh: $\frac{AE}{AC}$ 的值是 ______。
        answer: '[[frac(m/(m + n))]]'
        mistakes:
          - answer: '[[frac(m/n)]]'
            name: {en: 'Compared a part with the other part, not the whole', zh: 把部分与整体的比当成了两部分的比}
        method:
          en: Uses the similar triangles $ADE$ and $ABC$
          zh: 正确运用 $\triangle ADE \sim \triangle ABC$
        working:
          en: Using the similar triangles $ADE$ and $ABC$, $\frac{AE}{AC} = \frac{AD}{AB} = [[frac(m/(m + n))]]$.
          zh: 由 $\triangle ADE \sim \triangle ABC$，得 $\frac{AE}{AC} = \frac{AD}{AB} = [[frac(m/(m + n))]]$。
      - ask:
          en: Find the length of $BC$.
          zh: 求 $BC$ 的长。
        gap:
          en: The length of $BC$ is ______ cm.
          zh: $BC$ 的长是 ______ cm。
        answer: '[[b]]'
        unit: cm
        mistakes:
          - answer: '[[round(d*n/m, 1)]]'
            name: {en: 'Compared a part with the other part, not the whole', zh: 把部分与整体的比当成了两部分的比}
          - answer: '[[d + n]]'
            name: {en: Added the difference instead of scaling, zh: 把成比例当成了相差相同的数}
          - answer: '[[round(d*m/(m + n), 1)]]'
            name: {en: Turned the ratio upside down, zh: 把比的前后项弄反了}
          - answer: '[[2*d]]'
            name: {en: Took DE to join the midpoints, zh: 误把 DE 当作中位线}
        method: {en: Uses the proportional sides of similar triangles, zh: 正确运用相似三角形的对应边成比例}
        working:
          en: Using the proportional sides of similar triangles, $BC = [[d]] \times \frac{[[m + n]]}{[[m]]} = [[b]]$.
          zh: 由相似三角形的对应边成比例，得 $BC = [[d]] \times \frac{[[m + n]]}{[[m]]} = [[b]]$。
  - about: [相似三角形的应用]
    variables:
      h: {from: '1.5', to: '1.8', step: '0.1'}
      s: {from: 2, to: 4, step: '0.5'}
      d: {from: 3, to: 9}
      span: {is: h*(d + s)/s}
    conditions: [whole(10*span), 3.5 < span < 7, d != s]
    wordings:
      - en: A student $CD$, $[[h]]$ m tall, stands on level ground $[[d]]$ m from the foot $B$ of a vertical lamp post $AB$. The lamp at $A$ casts a shadow $DE$ that is $[[s]]$ m long.
        zh: 如图，身高 $[[h]]$ m 的学生 $CD$ 站在水平地面上，与竖直的路灯杆 $AB$ 的底部 $B$ 相距 $[[d]]$ m，在灯 $A$ 的照射下，影长 $DE = [[s]]$ m。
      - en: A person $CD$, $[[h]]$ m tall, stands on level ground $[[d]]$ m from the foot $B$ of a vertical lamp post $AB$. The lamp at $A$ casts a shadow $DE$ that is $[[s]]$ m long.
        zh: 如图，身高 $[[h]]$ m 的行人 $CD$ 站在水平地面上，与竖直的路灯杆 $AB$ 的底部 $B$ 相距 $[[d]]$ m，在灯 $A$ 的照射下，影长 $DE = [[s]]$ m。
    figure:
      kind: geometry
      points:
        B: [0, 0]
        A: [0, span]
        D: [d, 0]
        C: [d, h]
        E: [d + s, 0]
      segments:
        - {points: A B}
        - {points: B D, label: '[[d]] m'}
        - {points: D E, label: '[[s]] m'}
        - {points: C D, label: '[[h]] m'}
        - {points: A E, dashed: true}
      angles:
        - {points: A B D, right: true}
    steps:
      - ask:
          en: Find the value of $\frac{AB}{CD}$.
          zh: 求 $\frac{AB}{CD}$ 的值。
        gap:
          en: The value of $\frac{AB}{CD}$ is ______.
          zh: $\frac{AB}{CD}$ 的值是 ______。
        answer: '[[frac((d + s)/s)]]'
        mistakes:
          - answer: '[[frac(d/s)]]'
            name: {en: 'Compared a part with the other part, not the whole', zh: 把部分与整体的比当成了两部分的比}
        method:
          en: Uses the similar triangles $ABE$ and $CDE$
          zh: 正确运用 $\triangle ABE \sim \triangle CDE$
        working:
          en: Using the similar triangles $ABE$ and $CDE$, $\frac{AB}{CD} = \frac{BE}{DE} = \frac{[[d + s]]}{[[s]]} = [[frac((d + s)/s)]]$.
          zh: 由 $\triangle ABE \sim \triangle CDE$，得 $\frac{AB}{CD} = \frac{BE}{DE} = \frac{[[d + s]]}{[[s]]} = [[frac((d + s)/s)]]$。
      - ask:
          en: Find the height of the lamp post.
          zh: 求路灯杆 $AB$ 的高。
        gap:
          en: The height of the lamp post is ______ m.
          zh: 路灯杆 $AB$ 的高是 ______ m。
        answer: '[[span]]'
        unit: m
        mistakes:
          - answer: '[[span - h]]'
            name: {en: 'Compared a part with the other part, not the whole', zh: 把部分与整体的比当成了两部分的比}
          - answer: '[[h + d]]'
            name: {en: Added the difference instead of scaling, zh: 把成比例当成了相差相同的数}
          - answer: '[[round(h*(d + s)/d, 1)]]'
            name: {en: Matched the wrong vertices, zh: 找错了对应关系}
        method: {en: Uses the proportional sides of similar triangles, zh: 正确运用相似三角形的对应边成比例}
        working:
          en: Using the proportional sides of similar triangles, $AB = [[h]] \times \frac{[[d + s]]}{[[s]]} = [[span]]$.
          zh: 由相似三角形的对应边成比例，得 $AB = [[h]] \times \frac{[[d + s]]}{[[s]]} = [[span]]$。

hard:
  - about: [areas of similar triangles]
    variables:
      m: {from: 1, to: 4}
      n: {from: 1, to: 3}
      j: {from: 1, to: 5}
      s: {is: j*m^2}
      u: {is: m + n}
    conditions: ['gcd(m, n) == 1', n <= 2*m, m <= 3*n, s > 1]
    wordings:
      - en: 'In the parallelogram $ABCD$, $E$ is on $AB$ with $AE : EB = [[m]] : [[n]]$. $DE$ crosses $AC$ at $F$, and triangle $AEF$ has an area of $[[s]]$ cm².'
        zh: '如图，在平行四边形 $ABCD$ 中，点 $E$ 在 $AB$ 上，$AE : EB = [[m]] : [[n]]$，$DE$ 交 $AC$ 于点 $F$，$\triangle AEF$ 的面积为 $[[s]]$ cm²。'
      - en: '$E$ lies on the side $AB$ of the parallelogram $ABCD$, with $AE : EB = [[m]] : [[n]]$. $DE$ crosses $AC$ at $F$, and triangle $AEF$ has an area of $[[s]]$ cm².'
        zh: '如图，$E$ 是平行四边形 $ABCD$ 的边 $AB$ 上一点，$AE : EB = [[m]] : [[n]]$，$DE$ 交 $AC$ 于点 $F$，$\triangle AEF$ 的面积为 $[[s]]$ cm²。'
    figure:
      kind: geometry
      points:
        A: [0, 0]
        B: [7, 0]
        D: ['1.5', '4.5']
        C: ['8.5', '4.5']
        E: {between: A B, at: m/u}
        F: {meet: A C D E}
      polygons:
        - {points: A E F, shaded: true}
        - {points: A B C D}
      segments:
        - {points: A C}
        - {points: D E}
    steps:
      - ask:
          en: Find the value of $\frac{AF}{FC}$.
          zh: 求 $\frac{AF}{FC}$ 的值。
        gap:
          en: The value of $\frac{AF}{FC}$ is ______.
          zh: $\frac{AF}{FC}$ 的值是 ______。
        answer: '[[frac(m/u)]]'
        mistakes:
          - answer: '[[frac(m/n)]]'
            name: {en: 'Compared a part with the other part, not the whole', zh: 把部分与整体的比当成了两部分的比}
        method:
          en: Uses the similar triangles $AEF$ and $CDF$
          zh: 正确运用 $\triangle AEF \sim \triangle CDF$
        working:
          en: Using the similar triangles $AEF$ and $CDF$, $\frac{AF}{FC} = \frac{AE}{CD} = [[frac(m/u)]]$.
          zh: 由 $\triangle AEF \sim \triangle CDF$，得 $\frac{AF}{FC} = \frac{AE}{CD} = [[frac(m/u)]]$。
      - ask:
          en: Find the area of triangle $CDF$.
          zh: 求 $\triangle CDF$ 的面积。
        gap:
          en: The area of triangle $CDF$ is ______ cm².
          zh: $\triangle CDF$ 的面积是 ______ cm²。
        answer: '[[j*u^2]]'
        unit: cm²
        alone: true
        mistakes:
          - answer: '[[j*m*u]]'
            name: {en: Didn't square the scale factor, zh: 面积比没有取相似比的平方}
          - answer: '[[j*n^2]]'
            name: {en: 'Compared a part with the other part, not the whole', zh: 把部分与整体的比当成了两部分的比}
          - answer: '[[j*u^2 + j*m*u]]'
            name: {en: Found the area of triangle ACD, zh: 求成了 △ACD 的面积}
        method: {en: Uses the square of the scale factor, zh: 正确运用面积比等于相似比的平方}
        working:
          en: Using the square of the scale factor, $[[s]] \times [[frac(u/m)]]^2 = [[j*u^2]]$.
          zh: 由面积比等于相似比的平方，得 $[[s]] \times [[frac(u/m)]]^2 = [[j*u^2]]$。
      - ask:
          en: Find the area of the parallelogram.
          zh: 求平行四边形 $ABCD$ 的面积。
        gap:
          en: The area of the parallelogram is ______ cm².
          zh: 平行四边形 $ABCD$ 的面积是 ______ cm²。
        answer: '[[2*j*u*(u + m)]]'
        unit: cm²
        alone: true
        mistakes:
          - answer: '[[j*u*(u + m)]]'
            name: {en: Forgot to double, zh: 忘记乘 2}
          - answer: '[[2*j*u^2]]'
            name: {en: Left out triangle ADF, zh: 漏掉了 △ADF}
          - answer: '[[2*j*(u^2 + m^2)]]'
            name: {en: Took triangles ADF and AEF as equal, zh: 误认为 △ADF 与 △AEF 面积相等}
        method:
          en: Uses triangles $ADF$ and $CDF$, which have the same height
          zh: 正确运用等高三角形的面积比等于底之比
        working:
          en: Using triangles $ADF$ and $CDF$, which have the same height, $S_{ADF} = [[j*u^2]] \times [[frac(m/u)]] = [[j*m*u]]$, so $S_{ABCD} = 2 \times ([[j*m*u]] + [[j*u^2]]) = [[2*j*u*(u + m)]]$.
          zh: 由等高三角形的面积比等于底之比，得 $S_{ADF} = [[j*u^2]] \times [[frac(m/u)]] = [[j*m*u]]$，所以 $S_{ABCD} = 2 \times ([[j*m*u]] + [[j*u^2]]) = [[2*j*u*(u + m)]]$。
