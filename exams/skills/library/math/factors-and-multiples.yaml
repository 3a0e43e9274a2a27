title: {en: Factors and multiples, zh: 因数与倍数}
subject: math
grades: [4, 7]
names:
  en: [factors and multiples, highest common factor, lowest common multiple, HCF and LCM, greatest common factor, least common multiple, common factors, common multiples]
  zh: [因数与倍数, 因数和倍数, 倍数与因数, 最大公因数, 最小公倍数, 公因数, 公倍数, 最大公约数]
units:
  en: [properties of numbers, number theory]
  zh: [数的整除, 数的认识]

easy:
  - variables:
      t:
        of:
          - {n: 12, c: 6, fs: {en: '1, 2, 3, 4, 6, 12', zh: 1、2、3、4、6、12}}
          - {n: 18, c: 6, fs: {en: '1, 2, 3, 6, 9, 18', zh: 1、2、3、6、9、18}}
          - {n: 20, c: 6, fs: {en: '1, 2, 4, 5, 10, 20', zh: 1、2、4、5、10、20}}
          - {n: 16, c: 5, fs: {en: '1, 2, 4, 8, 16', zh: 1、2、4、8、16}}
          - {n: 24, c: 8, fs: {en: '1, 2, 3, 4, 6, 8, 12, 24', zh: 1、2、3、4、6、8、12、24}}
          - {n: 15, c: 4, fs: {en: '1, 3, 5, 15', zh: 1、3、5、15}}
          - {n: 14, c: 4, fs: {en: '1, 2, 7, 14', zh: 1、2、7、14}}
          - {n: 30, c: 8, fs: {en: '1, 2, 3, 5, 6, 10, 15, 30', zh: 1、2、3、5、6、10、15、30}}
      n: {is: t.n}
      m: {from: 40, to: 90, step: 10}
    conditions: [m % n > 0]
    wordings:
      - en: Think about the number [[n]].
        zh: 想一想 [[n]] 的因数和倍数。
      - en: Mia's number card shows [[n]].
        zh: 小丽的数字卡片上写着 [[n]]。
    steps:
      - ask:
          en: How many factors does [[n]] have?
          zh: '[[n]] 一共有多少个因数？'
        gap:
          en: '[[n]] has ______ factors.'
          zh: '[[n]] 一共有 ______ 个因数。'
        answer: '[[t.c]]'
        alone: true
        mistakes:
          - answer: '[[t.c - 2]]'
            name: {en: Left out 1 and the number itself, zh: 漏掉了 1 和它本身}
          - answer: '[[t.c - 1]]'
            name: {en: Missed one factor, zh: 漏掉了一个因数}
          - answer: '[[t.c + 1]]'
            name: {en: Counted one factor twice, zh: 重复数了一个因数}
          - answer: '[[ceil(t.c/2)]]'
            name: {en: Counted the pairs of factors, zh: 数的是因数的对数}
        method: {en: Lists the factors in pairs, zh: 成对地列出因数}
        working:
          en: The factors are [[t.fs]], so there are [[t.c]].
          zh: '[[n]] 的因数有 [[t.fs]]，共 [[t.c]] 个。'
      - ask:
          en: What is the first multiple of [[n]] above [[m]]?
          zh: 比 [[m]] 大的数中，[[n]] 的最小倍数是多少？
        gap:
          en: The first multiple of [[n]] above [[m]] is ______.
          zh: 比 [[m]] 大的数中，[[n]] 的最小倍数是 ______。
        answer: '[[n*ceil(m/n)]]'
        alone: true
        mistakes:
          - answer: '[[n*floor(m/n)]]'
            name: {en: Stopped one multiple too soon, zh: 少数了一个倍数}
          - answer: '[[m + n]]'
            name: {en: Counted on from the limit, zh: 从给出的界限开始加}
          - answer: '[[n*ceil(m/n) + n]]'
            name: {en: Went one multiple too far, zh: 多数了一个倍数}
        method: {en: Lists the multiples, zh: 依次列出倍数}
        working:
          en: $[[n]] \times [[floor(m/n)]] = [[n*floor(m/n)]]$ is too small, and $[[n]] \times [[ceil(m/n)]] = [[n*ceil(m/n)]]$.
          zh: $[[n]] \times [[floor(m/n)]] = [[n*floor(m/n)]]$，比 [[m]] 小；$[[n]] \times [[ceil(m/n)]] = [[n*ceil(m/n)]]$。

medium:
  - variables:
      g: {of: [4, 6, 8, 10, 12]}
      p: {from: 2, to: 5}
      q: {from: 3, to: 7}
      a: {is: g*p}
      b: {is: g*q}
    conditions: [p < q, 'gcd(p, q) == 1', b <= 60]
    wordings:
      - en: Two numbers are [[a]] and [[b]].
        zh: 已知两个数 [[a]] 和 [[b]]。
      - en: Two number cards show [[a]] and [[b]].
        zh: 两张数字卡片上分别写着 [[a]] 和 [[b]]。
    steps:
      - ask: {en: Find their highest common factor., zh: 求它们的最大公因数。}
        gap: {en: Their highest common factor is ______., zh: 它们的最大公因数是 ______。}
        answer: '[[g]]'
        alone: true
        mistakes:
          - answer: '[[g/2]]'
            name: {en: Gave a common factor that isn't the highest, zh: 找到的公因数不是最大的}
          - answer: '[[g*p*q]]'
            name: {en: Mixed up factors and multiples, zh: 混淆了最大公因数和最小公倍数}
          - answer: '[[a]]'
            name: {en: Gave the smaller number, zh: 直接取了较小的数}
        method: {en: Finds the common factors, zh: 找出公因数}
        working:
          en: $[[a]] = [[g]] \times [[p]]$ and $[[b]] = [[g]] \times [[q]]$. As [[p]] and [[q]] share no factor but 1, the highest common factor is [[g]].
          zh: $[[a]] = [[g]] \times [[p]]$，$[[b]] = [[g]] \times [[q]]$，[[p]] 和 [[q]] 只有公因数 1，所以最大公因数是 [[g]]。
      - ask: {en: Find their lowest common multiple., zh: 求它们的最小公倍数。}
        gap: {en: Their lowest common multiple is ______., zh: 它们的最小公倍数是 ______。}
        answer: '[[g*p*q]]'
        alone: true
        mistakes:
          - answer: '[[a*b]]'
            name: {en: Multiplied the two numbers, zh: 直接把两个数相乘}
          - answer: '[[g]]'
            name: {en: Mixed up factors and multiples, zh: 混淆了最大公因数和最小公倍数}
          - answer: '[[p*q]]'
            name: {en: Left out the common factor, zh: 漏乘公因数}
          - answer: '[[2*g*p*q]]'
            name: {en: Gave a common multiple that isn't the lowest, zh: 找到的公倍数不是最小的}
        method: {en: Uses the common factor once, zh: 公有的因数只乘一次}
        working:
          en: $[[g]] \times [[p]] \times [[q]] = [[g*p*q]]$.
          zh: $[[g]] \times [[p]] \times [[q]] = [[g*p*q]]$。
  - variables:
      g: {from: 2, to: 5}
      p: {from: 2, to: 5}
      q: {from: 3, to: 7}
      a: {is: g*p}
      b: {is: g*q}
      m: {is: g*p*q}
    conditions: [p < q, 'gcd(p, q) == 1', b <= 30]
    wordings:
      - en: Red buses leave a station every [[a]] minutes and blue buses every [[b]] minutes. One of each has just left together.
        zh: 1 路车每 [[a]] 分钟发一班，2 路车每 [[b]] 分钟发一班，两路车刚刚同时发车。
      - en: A red bus and a blue bus leave together at 7 am. Red buses leave every [[a]] minutes and blue buses every [[b]] minutes.
        zh: 早上 7 时，1 路车和 2 路车同时发车。1 路车每 [[a]] 分钟发一班，2 路车每 [[b]] 分钟发一班。
    steps:
      - ask:
          en: After how many minutes do a red bus and a blue bus next leave together?
          zh: 至少再过多少分钟，两路车又同时发车？
        gap:
          en: A red bus and a blue bus next leave together after ______ minutes.
          zh: 至少再过 ______ 分钟，两路车又同时发车。
        answer: '[[m]]'
        alone: true
        mistakes:
          - answer: '[[a*b]]'
            name: {en: Multiplied the two numbers, zh: 直接把两个数相乘}
          - answer: '[[g]]'
            name: {en: Mixed up factors and multiples, zh: 混淆了最大公因数和最小公倍数}
          - answer: '[[a + b]]'
            name: {en: Added the two numbers in the question, zh: 直接把题中的两个数相加}
        method: {en: Finds the lowest common multiple, zh: 求最小公倍数}
        working:
          en: The lowest common multiple of [[a]] and [[b]] is $[[g]] \times [[p]] \times [[q]] = [[m]]$.
          zh: '[[a]] 和 [[b]] 的最小公倍数是 $[[g]] \times [[p]] \times [[q]] = [[m]]$。'
      - ask:
          en: How many more red buses leave, up to and including the next one that leaves with a blue bus?
          zh: 到下一次同时发车（含这一班），1 路车又发了多少班？
        gap:
          en: Up to and including the next one that leaves with a blue bus, ______ more red buses leave.
          zh: 到下一次同时发车（含这一班），1 路车又发了 ______ 班。
        answer: '[[q]]'
        mistakes:
          - answer: '[[p]]'
            name: {en: Divided by the wrong interval, zh: 除错了间隔时间}
        method: {en: Divides the time by the interval, zh: 用时间除以间隔}
        working:
          en: $[[m]] \div [[a]] = [[q]]$.
          zh: $[[m]] \div [[a]] = [[q]]$。

hard:
  - variables:
      g: {of: [4, 6, 8, 10, 12]}
      p: {from: 2, to: 5}
      q: {from: 3, to: 8}
      a: {is: g*p}
      b: {is: g*q}
    conditions: [p < q, 'gcd(p, q) == 1']
    wordings:
      - en: A rectangular card is [[b]] cm by [[a]] cm. It is cut into equal squares, as large as possible, with nothing left over.
        zh: 把一张长 [[b]] cm、宽 [[a]] cm 的长方形纸剪成同样大小的正方形，没有剩余，且正方形尽可能大。
      - en: A tray [[b]] cm long and [[a]] cm wide is covered exactly with identical square tiles. The tiles are whole, and as large as possible.
        zh: 用同样大小的整块正方形瓷片，正好铺满长 [[b]] cm、宽 [[a]] cm 的长方形托盘，且瓷片尽可能大。
    steps:
      - ask: {en: Find the side length of each square., zh: 求每个正方形的边长。}
        gap: {en: The side length of each square is ______ cm., zh: 每个正方形的边长是 ______ cm。}
        answer: '[[g]]'
        unit: cm
        mistakes:
          - answer: '[[g/2]]'
            name: {en: Gave a common factor that isn't the highest, zh: 找到的公因数不是最大的}
        method: {en: Finds the highest common factor, zh: 求最大公因数}
        working:
          en: The highest common factor of [[a]] and [[b]] is [[g]].
          zh: '[[a]] 和 [[b]] 的最大公因数是 [[g]]。'
      - ask:
          en: How many squares are there?
          zh: 一共有多少个这样的正方形？
        gap: {en: There are ______ squares., zh: 一共有 ______ 个这样的正方形。}
        answer: '[[p*q]]'
        mistakes:
          - answer: '[[p + q]]'
            name: {en: Added the rows and the columns, zh: 把行数和列数相加}
          - answer: '[[g*p*q]]'
            name: {en: Divided the area by the side of a square, zh: 用面积除以边长}
          - answer: '[[4*p*q]]'
            name: {en: Used a common factor that isn't the highest, zh: 用的公因数不是最大的}
          - answer: '[[g]]'
            name: {en: Stopped after the first step, zh: 只算了第一步}
        method: {en: Multiplies the rows by the columns, zh: 行数乘列数}
        working:
          en: $([[b]] \div [[g]]) \times ([[a]] \div [[g]]) = [[p*q]]$.
          zh: $([[b]] \div [[g]]) \times ([[a]] \div [[g]]) = [[p*q]]$。
