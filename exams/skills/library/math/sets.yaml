title:
  en: Union, intersection and complement of sets
  zh: 集合的基本运算
subject: math
grades: [8, 11]
names:
  en: [sets, set operations, union and intersection, complement of a set, set notation, Venn diagrams, sets and Venn diagrams]
  zh: [集合, 集合的运算, 集合的基本运算, 交集与并集, 交集, 并集, 补集, 韦恩图, 容斥原理]
units:
  en: [set theory, sets and logic]
  zh: [集合与常用逻辑用语, 集合与逻辑]

easy:
  - about: [union and intersection, 交集与并集, 交集, 并集]
    variables:
      a: {from: 1, to: 3}
      c: {from: a + 1, to: 5}
      e: {from: c + 1, to: 6}
      d: {from: e + 1, to: 7}
      b: {from: d + 1, to: 9}
    wordings:
      - en: Let $A = \{[[sort(a, b, c, d)]]\}$ and $B = \{[[sort(c, d, e)]]\}$.
        zh: 已知集合 $A = \{[[sort(a, b, c, d)]]\}$，$B = \{[[sort(c, d, e)]]\}$。
      - en: Two sets are $A = \{[[sort(c, d, e)]]\}$ and $B = \{[[sort(a, b, c, d)]]\}$.
        zh: 设集合 $A = \{[[sort(c, d, e)]]\}$，$B = \{[[sort(a, b, c, d)]]\}$。
    steps:
      - ask:
          en: Find $A \cap B$.
          zh: 求 $A \cap B$。
        gap:
          en: $A \cap B =$ ______
          zh: $A \cap B =$ ______
        answer: \{[[sort(c, d)]]\}
        alone: true
        mistakes:
          - answer: \{[[sort(a, b, c, d, e)]]\}
            name: {en: Mixed up union and intersection, zh: 混淆了交集和并集}
          - answer: \{[[sort(a, b, e)]]\}
            name: {en: Listed the elements in only one set, zh: 取了只属于一个集合的元素}
          - answer: \{[[c]]\}
            name: {en: Missed a common element, zh: 漏掉了一个公共元素}
        method: {en: Lists the elements in both sets, zh: 找出公共元素}
        working:
          en: The elements in both sets give $A \cap B = \{[[sort(c, d)]]\}$.
          zh: 取两个集合的公共元素，得 $A \cap B = \{[[sort(c, d)]]\}$。
      - ask:
          en: Find $A \cup B$.
          zh: 求 $A \cup B$。
        gap:
          en: $A \cup B =$ ______
          zh: $A \cup B =$ ______
        answer: \{[[sort(a, b, c, d, e)]]\}
        alone: true
        mistakes:
          - answer: \{[[sort(c, d)]]\}
            name: {en: Mixed up union and intersection, zh: 混淆了交集和并集}
          - answer: \{[[sort(a, b, e)]]\}
            name: {en: Listed the elements in only one set, zh: 取了只属于一个集合的元素}
          - answer: \{[[sort(a, b, c, d)]]\}
            name: {en: Gave the larger set, zh: 直接取了元素较多的集合}
        method: {en: Lists every element once, zh: 取所有元素，重复的只写一次}
        working:
          en: The elements in either set give $A \cup B = \{[[sort(a, b, c, d, e)]]\}$.
          zh: 取两个集合的所有元素，得 $A \cup B = \{[[sort(a, b, c, d, e)]]\}$。

medium:
  - about: [complement of a set, 补集]
    variables:
      a: {from: 1, to: 3}
      b: {from: a + 1, to: 5}
      c: {from: b + 1, to: 7}
      d: {from: c + 1, to: 9}
      e: {from: 1, to: 12}
      f: {from: 1, to: 12}
      g: {from: 1, to: 12}
    conditions: ['distinct(a, b, c, d, e, f, g)']
    wordings:
      - en: The universal set is $\{[[sort(a, b, c, d, e, f, g)]]\}$, with $A = \{[[sort(a, c, e)]]\}$ and $B = \{[[sort(b, e, f)]]\}$.
        zh: 已知全集 $U = \{[[sort(a, b, c, d, e, f, g)]]\}$，集合 $A = \{[[sort(a, c, e)]]\}$，$B = \{[[sort(b, e, f)]]\}$。
      - en: $A = \{[[sort(a, c, e)]]\}$ and $B = \{[[sort(b, e, f)]]\}$ are subsets of the universal set $\{[[sort(a, b, c, d, e, f, g)]]\}$.
        zh: 设 $A = \{[[sort(a, c, e)]]\}$，$B = \{[[sort(b, e, f)]]\}$ 都是全集 $U = \{[[sort(a, b, c, d, e, f, g)]]\}$ 的子集。
    steps:
      - ask:
          en: Find $A' \cap B$.
          zh: 求 $(\complement_U A) \cap B$。
        gap:
          en: $A' \cap B =$ ______
          zh: $(\complement_U A) \cap B =$ ______
        answer: \{[[sort(b, f)]]\}
        alone: true
        mistakes:
          - answer: \{[[e]]\}
            name: {en: Didn't take the complement, zh: 没有求补集}
          - answer: \{[[sort(b, d, e, f, g)]]\}
            name: {en: Mixed up union and intersection, zh: 混淆了交集和并集}
          - answer: \{[[sort(a, c)]]\}
            name: {en: Took the complement of the wrong set, zh: 求错了集合的补集}
        method: {en: Finds the complement and then the intersection, zh: 先求补集，再求交集}
        working:
          en: $A' = \{[[sort(b, d, f, g)]]\}$, so $A' \cap B = \{[[sort(b, f)]]\}$.
          zh: $\complement_U A = \{[[sort(b, d, f, g)]]\}$，所以 $(\complement_U A) \cap B = \{[[sort(b, f)]]\}$。
      - ask:
          en: Find $(A \cup B)'$.
          zh: 求 $\complement_U (A \cup B)$。
        gap:
          en: $(A \cup B)' =$ ______
          zh: $\complement_U (A \cup B) =$ ______
        answer: \{[[sort(d, g)]]\}
        alone: true
        mistakes:
          - answer: \{[[sort(a, b, c, e, f)]]\}
            name: {en: Didn't take the complement, zh: 没有求补集}
          - answer: \{[[sort(a, b, c, d, f, g)]]\}
            name: {en: Mixed up union and intersection, zh: 混淆了交集和并集}
          - answer: \{[[sort(b, d, f, g)]]\}
            name: {en: Took the complement of only one set, zh: 只求了一个集合的补集}
        method: {en: Finds the union and then its complement, zh: 先求并集，再求补集}
        working:
          en: $A \cup B = \{[[sort(a, b, c, e, f)]]\}$, so $(A \cup B)' = \{[[sort(d, g)]]\}$.
          zh: $A \cup B = \{[[sort(a, b, c, e, f)]]\}$，所以 $\complement_U (A \cup B) = \{[[sort(d, g)]]\}$。
  - about: [Venn diagrams, 韦恩图, 容斥原理]
    variables:
      x: {from: 3, to: 9}
      p: {from: 5, to: 14}
      q: {from: 4, to: 12}
      z: {from: 2, to: 8}
      a: {is: p + x}
      b: {is: q + x}
      n: {is: p + q + x + z}
    conditions: ['distinct(x, z, p, q)', x > z]
    wordings:
      - en: In a class of [[n]] students, [[a]] play football, [[b]] play basketball and [[z]] play neither.
        zh: 某班有 [[n]] 名学生，其中 [[a]] 人喜欢足球，[[b]] 人喜欢篮球，[[z]] 人两项都不喜欢。
      - en: Of [[n]] students surveyed, [[z]] play neither football nor basketball. [[a]] play football and [[b]] play basketball.
        zh: 调查了 [[n]] 名学生，喜欢足球的有 [[a]] 人，喜欢篮球的有 [[b]] 人，两项都不喜欢的有 [[z]] 人。
    steps:
      - ask:
          en: How many students play both sports?
          zh: 两项都喜欢的有多少人？
        gap: {en: ______ students play both sports., zh: 两项都喜欢的有 ______ 人。}
        answer: '[[x]]'
        alone: true
        mistakes:
          - answer: '[[x - z]]'
            name: {en: Ignored those in neither set, zh: 没有考虑两项都不喜欢的人}
          - answer: '[[n - z]]'
            name: {en: Found the union, zh: 求成了并集的元素个数}
          - answer: '[[p + q]]'
            name: {en: Counted those in exactly one set, zh: 求成了只喜欢一项的人数}
        method: {en: Compares the sum of the sets with their union, zh: 两个集合的元素个数之和减去并集的元素个数}
        working:
          en: $[[a]] + [[b]] - ([[n]] - [[z]]) = [[x]]$.
          zh: $[[a]] + [[b]] - ([[n]] - [[z]]) = [[x]]$。
      - ask:
          en: How many students play football but not basketball?
          zh: 喜欢足球但不喜欢篮球的有多少人？
        gap: {en: ______ students play football but not basketball., zh: 喜欢足球但不喜欢篮球的有 ______ 人。}
        answer: '[[p]]'
        alone: true
        mistakes:
          - answer: '[[a]]'
            name: {en: Didn't take away those in both sets, zh: 没有减去两项都喜欢的人}
          - answer: '[[p + z]]'
            name: {en: Ignored those in neither set, zh: 没有考虑两项都不喜欢的人}
          - answer: '[[q]]'
            name: {en: Found the other part, zh: 求成了另一部分}
        method: {en: Takes away those in both sets, zh: 减去两项都喜欢的人数}
        working:
          en: $[[a]] - [[x]] = [[p]]$.
          zh: $[[a]] - [[x]] = [[p]]$。

hard:
  - about: [complement of a set, 补集]
    variables:
      p: {from: -4, to: 1}
      q: {from: p + 4, to: p + 7}
      k: {from: p + 1, to: q - 2}
      b: {is: -p - q}
      c: {is: p*q}
    conditions: [b != 0, c != 0]
    wordings:
      - en: 'The universal set is the integers, with $A = \{x : [[poly(1, b, c)]] \le 0\}$ and $B = \{x : x \gt [[k]]\}$.'
        zh: 已知全集 $U = \mathbb{Z}$，集合 $A = \{x \in \mathbb{Z} \mid [[poly(1, b, c)]] \le 0\}$，$B = \{x \in \mathbb{Z} \mid x \gt [[k]]\}$。
      - en: Within the universal set of integers, $A$ is the set of solutions of $[[poly(1, b, c)]] \le 0$ and $B$ is the set of integers greater than $[[k]]$.
        zh: 设全集为整数集 $U$，$A$ 是不等式 $[[poly(1, b, c)]] \le 0$ 的整数解的集合，$B$ 是大于 $[[k]]$ 的整数的集合。
    steps:
      - ask:
          en: How many elements does $A \cap B$ have?
          zh: $A \cap B$ 中有多少个元素？
        gap:
          en: $A \cap B$ has ______ elements.
          zh: $A \cap B$ 中有 ______ 个元素。
        answer: '[[q - k]]'
        mistakes:
          - answer: '[[q - k + 1]]'
            name: {en: Included an end that is left out, zh: 多算了取不到的端点}
        method: {en: Solves the inequality and counts the common elements, zh: 解不等式，再数公共元素}
        working:
          en: $A$ is the integers from $[[p]]$ to $[[q]]$, so $A \cap B$ is those from $[[k + 1]]$ to $[[q]]$. There are [[q - k]].
          zh: $A$ 由 $[[p]]$ 到 $[[q]]$ 的整数组成，$A \cap B$ 由 $[[k + 1]]$ 到 $[[q]]$ 的整数组成，共 [[q - k]] 个。
      - ask:
          en: How many subsets does $A \cap B'$ have?
          zh: $A \cap (\complement_U B)$ 有多少个子集？
        gap:
          en: $A \cap B'$ has ______ subsets.
          zh: $A \cap (\complement_U B)$ 有 ______ 个子集。
        answer: '[[2^(k - p + 1)]]'
        mistakes:
          - answer: '[[2^(k - p)]]'
            name: {en: Left out an end that is included, zh: 漏掉了能取到的端点}
          - answer: '[[2^(k - p + 1) - 1]]'
            name: {en: Left out the empty set, zh: 漏掉了空集}
          - answer: '[[k - p + 1]]'
            name: {en: Counted the elements instead of the subsets, zh: 求成了元素的个数}
          - answer: '[[2^(q - p + 1)]]'
            name: {en: Counted the subsets of the whole of A, zh: 求成了集合 A 的子集个数}
        method: {en: Finds the set and counts its subsets, zh: 求出集合，再求子集个数}
        working:
          en: $A \cap B'$ is the [[k - p + 1]] integers from $[[p]]$ to $[[k]]$, so it has $2^{[[k - p + 1]]} = [[2^(k - p + 1)]]$ subsets.
          zh: $A \cap (\complement_U B)$ 由 $[[p]]$ 到 $[[k]]$ 的 [[k - p + 1]] 个整数组成，有 $2^{[[k - p + 1]]} = [[2^(k - p + 1)]]$ 个子集。
