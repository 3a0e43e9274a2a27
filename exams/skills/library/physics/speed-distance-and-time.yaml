title: {en: 'Speed, distance and time', zh: 速度、路程和时间}
subject: physics
grades: [7, 10]
names:
  en: [speed, speed distance and time, average speed, calculating speed, distance-time graphs, constant speed]
  zh: [速度, 运动的快慢, 平均速度, 速度的计算, 匀速直线运动, 路程—时间图像, s-t 图像, 测量平均速度]
units:
  en: [mechanics, motion, forces and motion, compound measures]
  zh: [力学, 机械运动, 运动学]
easy:
  - variables:
      t:
        of:
          - {name: {en: cyclist, zh: 自行车}, low: 4, high: 8}
          - {name: {en: bus, zh: 公交车}, low: 8, high: 14}
          - {name: {en: tram, zh: 有轨电车}, low: 9, high: 15}
      v: {from: t.low, to: t.high}
      n: {from: 2, to: 8}
      d: {is: 60*v*n}
    wordings:
      - en: A [[t.name]] travels [[d]] m in [[n]] minutes at a steady speed.
        zh: 一辆[[t.name]]匀速行驶，[[n]] min 内通过的路程为 [[d]] m。
      - en: It takes a [[t.name]] [[n]] minutes to cover [[d]] m at a constant speed.
        zh: 一辆[[t.name]]匀速通过一段长 [[d]] m 的路，用时 [[n]] min。
    steps:
      - ask:
          en: Find the time taken, in seconds.
          zh: 求所用的时间（单位：s）。
        gap:
          en: The time taken is ______ s.
          zh: 所用的时间为 ______ s。
        answer: '[[60*n]]'
        unit: s
        mistakes:
          - answer: '[[100*n]]'
            name: {en: Took a minute as 100 seconds, zh: 把 1 分钟当成了 100 秒}
        method:
          en: Uses the fact that a minute is 60 seconds
          zh: 依据：1 min = 60 s
        working:
          en: Since a minute is 60 seconds, the time taken is $[[n]] \times 60 = [[60*n]]$ s.
          zh: 因为 1 min = 60 s，所以，所用的时间为 $[[n]] \times 60 = [[60*n]]$ s。
      - ask:
          en: Find the speed, in m/s.
          zh: 求它的速度（单位：m/s）。
        gap:
          en: The speed is ______ m/s.
          zh: 它的速度为 ______ m/s。
        answer: '[[v]]'
        unit: m/s
        mistakes:
          - answer: '[[d/n]]'
            name: {en: Didn't change minutes into seconds, zh: 没有把分钟换算成秒}
          - answer: '[[0.6*v]]'
            name: {en: Took a minute as 100 seconds, zh: 把 1 分钟当成了 100 秒}
          - answer: '[[3.6*v]]'
            name: {en: Gave the speed in km/h, zh: 求成了以 km/h 为单位的数值}
        method: {en: Uses $v = s/t$, zh: 正确运用 $v = s/t$}
        working:
          en: Using $v = s/t$, the speed is $[[d]] \div [[60*n]] = [[v]]$ m/s.
          zh: 由 $v = s/t$ 得，它的速度为 $[[d]] \div [[60*n]] = [[v]]$ m/s。
medium:
  - variables:
      u: {from: 30, to: 60, step: 10}
      v: {from: 60, to: 100, step: 10}
      a: {of: [0.5, 1, 1.5, 2]}
      b: {of: [0.5, 1, 1.5, 2, 3]}
      d: {is: u*a}
      e: {is: v*b}
      w: {is: (d + e)/(a + b)}
    conditions: [a != b, u < v, whole(w)]
    wordings:
      - en: A car travels [[d]] km at [[u]] km/h, and then [[e]] km at [[v]] km/h.
        zh: 一辆汽车先以 [[u]] km/h 的速度行驶了 [[d]] km，接着以 [[v]] km/h 的速度行驶了 [[e]] km。
      - en: A coach covers [[d]] km of country roads at [[u]] km/h. Without stopping, it then covers [[e]] km of motorway at [[v]] km/h.
        zh: 一辆客车以 [[u]] km/h 的速度通过 [[d]] km 的普通公路，随即以 [[v]] km/h 的速度通过 [[e]] km 的快速路。
    steps:
      - ask:
          en: Find the time for the first stage, in hours.
          zh: 求第一段路程所用的时间（单位：h）。
        gap:
          en: The time for the first stage is ______ h.
          zh: 第一段路程所用的时间为 ______ h。
        answer: '[[a]]'
        unit: h
        mistakes:
          - answer: '[[d*u]]'
            name: {en: Multiplied instead of dividing, zh: 把除法算成了乘法}
        method: {en: Uses $t = s/v$, zh: 正确运用 $t = s/v$}
        working:
          en: Using $t = s/v$, the time for the first stage is $[[d]] \div [[u]] = [[a]]$ h.
          zh: 由 $t = s/v$ 得，第一段路程所用的时间为 $[[d]] \div [[u]] = [[a]]$ h。
      - ask:
          en: Find the time for the whole journey, in hours.
          zh: 求全程所用的时间（单位：h）。
        gap:
          en: The time for the whole journey is ______ h.
          zh: 全程所用的时间为 ______ h。
        answer: '[[a + b]]'
        unit: h
        mistakes:
          - answer: '[[round((d + e)/(u + v), 2)]]'
            name: {en: Divided the total distance by the sum of the speeds, zh: 用总路程除以了两个速度之和}
        method: {en: Uses $t = t_1 + t_2$, zh: 正确运用 $t = t_1 + t_2$}
        working:
          en: Using $t = t_1 + t_2$, the time for the whole journey is $[[a]] + [[e]] \div [[v]] = [[a + b]]$ h.
          zh: 由 $t = t_1 + t_2$ 得，全程所用的时间为 $[[a]] + [[e]] \div [[v]] = [[a + b]]$ h。
      - ask:
          en: Find the average speed for the whole journey, in km/h.
          zh: 求全程的平均速度（单位：km/h）。
        gap:
          en: The average speed for the whole journey is ______ km/h.
          zh: 全程的平均速度为 ______ km/h。
        answer: '[[w]]'
        unit: km/h
        mistakes:
          - answer: '[[(u + v)/2]]'
            name: {en: Averaged the two speeds, zh: 把两个速度直接求平均}
          - answer: '[[round((d + e)/b, 0)]]'
            name: {en: Left out the time for the first stage, zh: 漏掉了第一段的时间}
          - answer: '[[(u*b + v*a)/(a + b)]]'
            name: {en: Paired each speed with the other stage's time, zh: 速度与时间对应错误}
        method:
          en: Uses the fact that average speed is total distance divided by total time
          zh: 依据：平均速度等于总路程除以总时间
        working:
          en: Since average speed is total distance divided by total time, the average speed for the whole journey is $([[d]] + [[e]]) \div [[a + b]] = [[w]]$ km/h.
          zh: 因为平均速度等于总路程除以总时间，所以全程的平均速度为 $([[d]] + [[e]]) \div [[a + b]] = [[w]]$ km/h。
  - about: [distance-time graphs, 路程—时间图像, s-t 图像]
    variables:
      a: {from: 20, to: 40, step: 10}
      b: {from: a + 10, to: a + 30, step: 10}
      c: {of: [80, 100]}
      d: {from: 100, to: 300, step: 50}
      e: {from: d + 100, to: d + 300, step: 50}
      u: {is: d/a}
      v: {is: (e - d)/(c - b)}
    conditions: [whole(2*u), whole(10*e/c), 3 <= u <= 10, 2.5 <= v <= 10, u != v, u != e/c, b - a != a]
    wordings:
      - en: The distance–time graph shows a cyclist's ride, from the start through A and B to the finish at C.
        zh: 如图是小明骑车的路程—时间图像，他从起点出发，图中 C 点对应到达终点。
      - en: A courier rides an electric scooter along a straight road. The distance–time graph shows the whole trip, which ends at C.
        zh: 快递员骑电动车沿平直道路送货，全程的路程—时间图像如图所示，C 点对应行程结束。
    steps:
      - ask:
          en: Find the time spent at rest, in seconds.
          zh: 求途中停留的时间（单位：s）。
        gap:
          en: The time spent at rest is ______ s.
          zh: 途中停留的时间为 ______ s。
        answer: '[[b - a]]'
        unit: s
        mistakes:
          - answer: '[[b]]'
            name: {en: Read the time at the end of the stop, zh: 把停留结束的时刻当成了停留的时间}
        method:
          en: Uses the fact that the graph is level from A to B
          zh: 依据：AB 段的路程不变
        working:
          en: Since the graph is level from A to B, the time spent at rest is $[[b]] - [[a]] = [[b - a]]$ s.
          zh: 因为 AB 段的路程不变，所以途中停留的时间为 $[[b]] - [[a]] = [[b - a]]$ s。
      - ask:
          en: Find the speed before the stop, in m/s.
          zh: 求停留前的速度（单位：m/s）。
        gap:
          en: The speed before the stop is ______ m/s.
          zh: 停留前的速度为 ______ m/s。
        answer: '[[u]]'
        unit: m/s
        mistakes:
          - answer: '[[round(d/b, 1)]]'
            name: {en: Included the stop in the time, zh: 把停留的时间也算了进去}
        method: {en: Uses $v = s/t$, zh: 正确运用 $v = s/t$}
        working:
          en: Using $v = s/t$, the speed before the stop is $[[d]] \div [[a]] = [[u]]$ m/s.
          zh: 由 $v = s/t$ 得，停留前的速度为 $[[d]] \div [[a]] = [[u]]$ m/s。
      - ask:
          en: Find the average speed for the whole journey, in m/s.
          zh: 求全程的平均速度（单位：m/s）。
        gap:
          en: The average speed for the whole journey is ______ m/s.
          zh: 全程的平均速度为 ______ m/s。
        answer: '[[e/c]]'
        unit: m/s
        mistakes:
          - answer: '[[round(e/(c - b + a), 1)]]'
            name: {en: Left the stop out of the time, zh: 总时间中漏掉了停留的时间}
          - answer: '[[round((u + v)/2, 1)]]'
            name: {en: Averaged the two speeds, zh: 把两个速度直接求平均}
          - answer: '[[round((e - d)/c, 1)]]'
            name: {en: Used only the last stage's distance, zh: 只用了最后一段的路程}
        method:
          en: Uses the fact that the total time includes the stop
          zh: 依据：总时间包括停留的时间
        working:
          en: Since the total time includes the stop, the average speed for the whole journey is $[[e]] \div [[c]] = [[e/c]]$ m/s.
          zh: 因为总时间包括停留的时间，所以全程的平均速度为 $[[e]] \div [[c]] = [[e/c]]$ m/s。
    figure:
      kind: axes
      x:
        from: 0
        to: 100
        step: 10
        label: t / s
      y:
        from: 0
        to: 600
        step: 50
        label: s / m
      grid: true
      points:
        _O:
          - 0
          - 0
        A:
          - a
          - d
        B:
          - b
          - d
        C:
          - c
          - e
      segments:
        - points: _O A
        - points: A B
        - points: B C
hard:
  - variables:
      v: {of: [15, 20, 25, 30, 40]}
      k: {is: 3.6*v}
      a: {from: 150, to: 400, step: 50}
      d: {from: 600, to: 2000, step: 100}
    conditions: [whole((d + a)/v), whole(2*(d - a)/v)]
    wordings:
      - en: A train [[a]] m long passes through a tunnel [[d]] m long at a steady [[k]] km/h.
        zh: 一列长 [[a]] m 的火车以 [[k]] km/h 的速度匀速穿过一条长 [[d]] m 的隧道。
      - en: A railway tunnel is [[d]] m long. A train of length [[a]] m goes through it at a constant speed of [[k]] km/h.
        zh: 某铁路隧道全长 [[d]] m，一列车长 [[a]] m 的列车匀速通过该隧道，速度为 [[k]] km/h。
    steps:
      - ask:
          en: Find the train's speed, in m/s.
          zh: 求火车的速度（单位：m/s）。
        gap:
          en: The train's speed is ______ m/s.
          zh: 火车的速度为 ______ m/s。
        answer: '[[v]]'
        unit: m/s
        mistakes:
          - answer: '[[k*1000/60]]'
            name: {en: Changed hours into minutes only, zh: 只把小时换算成了分钟}
        method:
          en: Uses the fact that 1 m/s is 3.6 km/h
          zh: 依据：1 m/s = 3.6 km/h
        working:
          en: Since 1 m/s is 3.6 km/h, the train's speed is $[[k]] \div 3.6 = [[v]]$ m/s.
          zh: 因为 1 m/s = 3.6 km/h，所以火车的速度为 $[[k]] \div 3.6 = [[v]]$ m/s。
      - ask:
          en: Find the time from the front entering the tunnel to the rear leaving it, in seconds.
          zh: 求从车头进入隧道到车尾离开隧道所用的时间（单位：s）。
        gap:
          en: The time from the front entering the tunnel to the rear leaving it is ______ s.
          zh: 从车头进入隧道到车尾离开隧道所用的时间为 ______ s。
        answer: '[[(d + a)/v]]'
        unit: s
        alone: true
        mistakes:
          - answer: '[[d/v]]'
            name: {en: Ignored the length of the train, zh: 忽略了车长}
          - answer: '[[round((d + a)/k, 1)]]'
            name: {en: Didn't change km/h into m/s, zh: 没有把 km/h 换算成 m/s}
          - answer: '[[(d + 2*a)/v]]'
            name: {en: Counted the train's length twice, zh: 把车长算了两次}
          - answer: '[[(d - a)/v]]'
            name: {en: Subtracted the train's length, zh: 减去了车长}
        method:
          en: Uses the fact that the train moves the tunnel's length plus its own
          zh: 依据：路程等于隧道长加车长
        working:
          en: Since the train moves the tunnel's length plus its own, the time from the front entering the tunnel to the rear leaving it is $([[d]] + [[a]]) \div [[v]] = [[(d + a)/v]]$ s.
          zh: 因为路程等于隧道长加车长，所以从车头进入隧道到车尾离开隧道所用的时间为 $([[d]] + [[a]]) \div [[v]] = [[(d + a)/v]]$ s。
      - ask:
          en: Find the time for which the whole train is inside the tunnel, in seconds.
          zh: 求火车全部在隧道内的时间（单位：s）。
        gap:
          en: The time for which the whole train is inside the tunnel is ______ s.
          zh: 火车全部在隧道内的时间为 ______ s。
        answer: '[[(d - a)/v]]'
        unit: s
        alone: true
        mistakes:
          - answer: '[[d/v]]'
            name: {en: Ignored the length of the train, zh: 忽略了车长}
          - answer: '[[round((d - a)/k, 1)]]'
            name: {en: Didn't change km/h into m/s, zh: 没有把 km/h 换算成 m/s}
          - answer: '[[(d + a)/v]]'
            name: {en: Added the train's length, zh: 加上了车长}
        method:
          en: Uses the fact that the train moves the tunnel's length minus its own
          zh: 依据：路程等于隧道长减车长
        working:
          en: Since the train moves the tunnel's length minus its own, the time for which the whole train is inside the tunnel is $([[d]] - [[a]]) \div [[v]] = [[(d - a)/v]]$ s.
          zh: 因为路程等于隧道长减车长，所以火车全部在隧道内的时间为 $([[d]] - [[a]]) \div [[v]] = [[(d - a)/v]]$ s。
