title: {en: Uniform acceleration and free fall, zh: 匀变速直线运动与自由落体}
subject: physics
grades: [9, 11]
names:
  en: [acceleration, uniform acceleration, constant acceleration, equations of motion, suvat, free fall, stopping distance]
  zh: [加速度, 匀变速直线运动, 匀变速直线运动的研究, 匀加速直线运动, 自由落体运动, 刹车问题, 运动学公式]
units:
  en: [mechanics, motion, kinematics, forces and motion]
  zh: [力学, 运动学, 直线运动]
easy:
  - variables:
      t:
        of:
          - {name: {en: car, zh: 汽车}}
          - {name: {en: motorbike, zh: 摩托车}}
          - {name: {en: van, zh: 面包车}}
      u: {from: 4, to: 14}
      a: {of: [0.5, 1.5, 2, 2.5]}
      n: {from: 4, to: 8, step: 2}
      v: {is: u + a*n}
    wordings:
      - en: A [[t.name]] on a straight road speeds up uniformly from [[u]] m/s to [[v]] m/s in [[n]] s.
        zh: 一辆[[t.name]]在平直公路上做匀加速直线运动，经过 [[n]] s，速度由 [[u]] m/s 增大到 [[v]] m/s。
      - en: A [[t.name]] passes a sign at [[u]] m/s. It accelerates uniformly in a straight line, and [[n]] s later its speed is [[v]] m/s.
        zh: 一辆[[t.name]]做匀加速直线运动，经过路标时速度为 [[u]] m/s，[[n]] s 后速度为 [[v]] m/s。
    steps:
      - ask:
          en: Find the increase in its speed, in m/s.
          zh: 求这段时间内速度的增加量（单位：m/s）。
        gap:
          en: The increase in its speed is ______ m/s.
          zh: 这段时间内速度的增加量为 ______ m/s。
        answer: '[[v - u]]'
        unit: m/s
        mistakes:
          - answer: '[[v + u]]'
            name: {en: Added the two speeds, zh: 把初、末速度相加}
        method: {en: Uses $\Delta v = v - v_0$, zh: 正确运用 $\Delta v = v - v_0$}
        working:
          en: Using $\Delta v = v - v_0$, the increase in its speed is $[[v]] - [[u]] = [[v - u]]$ m/s.
          zh: 由 $\Delta v = v - v_0$ 得，这段时间内速度的增加量为 $[[v]] - [[u]] = [[v - u]]$ m/s。
      - ask:
          en: Find its acceleration, in m/s².
          zh: 求它的加速度大小（单位：m/s²）。
        gap:
          en: Its acceleration is ______ m/s².
          zh: 它的加速度大小为 ______ m/s²。
        answer: '[[a]]'
        unit: m/s²
        mistakes:
          - answer: '[[round(v/n, 1)]]'
            name: {en: Left out the initial speed, zh: 漏掉了初速度}
          - answer: '[[round((v + u)/n, 1)]]'
            name: {en: Added the two speeds, zh: 把初、末速度相加}
          - answer: '[[round(n/(v - u), 2)]]'
            name: {en: Divided the wrong way round, zh: 把分子和分母颠倒了}
          - answer: '[[(v - u)*n]]'
            name: {en: Multiplied instead of dividing, zh: 把除法算成了乘法}
        method: {en: Uses $a = \Delta v/t$, zh: 正确运用 $a = \Delta v/t$}
        working:
          en: Using $a = \Delta v/t$, its acceleration is $[[v - u]] \div [[n]] = [[a]]$ m/s².
          zh: 由 $a = \Delta v/t$ 得，它的加速度大小为 $[[v - u]] \div [[n]] = [[a]]$ m/s²。
medium:
  - variables:
      t:
        of:
          - {name: {en: car, zh: 汽车}}
          - {name: {en: motorbike, zh: 摩托车}}
          - {name: {en: van, zh: 面包车}}
      u: {from: 2, to: 12}
      a: {of: [0.5, 1, 1.5, 2, 2.5]}
      n: {from: 4, to: 10, step: 2}
      v: {is: u + a*n}
      d: {is: u*n + a*n^2/2}
    conditions: [v <= 32]
    wordings:
      - en: A [[t.name]] moving at [[u]] m/s accelerates uniformly at [[a]] m/s² for [[n]] s along a straight road.
        zh: 一辆[[t.name]]以 [[u]] m/s 的初速度、[[a]] m/s² 的加速度沿平直公路匀加速行驶了 [[n]] s。
      - en: A [[t.name]] leaves a village at [[u]] m/s on a straight road. For the next [[n]] s it speeds up with a constant acceleration of [[a]] m/s².
        zh: 一辆[[t.name]]驶出村庄时速度为 [[u]] m/s，此后 [[n]] s 内做匀加速直线运动，加速度大小为 [[a]] m/s²。
    steps:
      - ask:
          en: Find its speed at the end of the [[n]] s, in m/s.
          zh: 求它在 [[n]] s 末的速度大小（单位：m/s）。
        gap:
          en: Its speed at the end of the [[n]] s is ______ m/s.
          zh: 它在 [[n]] s 末的速度大小为 ______ m/s。
        answer: '[[v]]'
        unit: m/s
        alone: true
        mistakes:
          - answer: '[[a*n]]'
            name: {en: Left out the initial speed, zh: 漏掉了初速度}
          - answer: '[[u + a*n/2]]'
            name: {en: Found the average speed, zh: 求成了平均速度}
          - answer: '[[(u + a)*n]]'
            name: {en: Multiplied the initial speed by the time too, zh: 把初速度也乘了时间}
        method: {en: Uses $v = v_0 + at$, zh: 正确运用 $v = v_0 + at$}
        working:
          en: Using $v = v_0 + at$, its speed at the end of the [[n]] s is $[[u]] + [[a]] \times [[n]] = [[v]]$ m/s.
          zh: 由 $v = v_0 + at$ 得，它在 [[n]] s 末的速度大小为 $[[u]] + [[a]] \times [[n]] = [[v]]$ m/s。
      - ask:
          en: Find the distance it travels in the [[n]] s, in metres.
          zh: 求它在这 [[n]] s 内的位移大小（单位：m）。
        gap:
          en: The distance it travels in the [[n]] s is ______ m.
          zh: 它在这 [[n]] s 内的位移大小为 ______ m。
        answer: '[[d]]'
        unit: m
        alone: true
        mistakes:
          - answer: '[[u*n + a*n^2]]'
            name: {en: Left out the factor of one half, zh: 漏掉了系数二分之一}
          - answer: '[[a*n^2/2]]'
            name: {en: Left out the initial speed, zh: 漏掉了初速度}
          - answer: '[[u*n + a*n/2]]'
            name: {en: Forgot to square, zh: 漏掉了平方}
          - answer: '[[u*n]]'
            name: {en: Ignored the acceleration, zh: 当成了匀速运动}
        method: {en: 'Uses $s = v_0 t + \frac{1}{2}at^2$', zh: '正确运用 $s = v_0 t + \frac{1}{2}at^2$'}
        working:
          en: Using $s = v_0 t + \frac{1}{2}at^2$, the distance it travels in the [[n]] s is $[[u]] \times [[n]] + \frac{1}{2} \times [[a]] \times [[n]]^2 = [[d]]$ m.
          zh: 由 $s = v_0 t + \frac{1}{2}at^2$ 得，它在这 [[n]] s 内的位移大小为 $[[u]] \times [[n]] + \frac{1}{2} \times [[a]] \times [[n]]^2 = [[d]]$ m。
  - about: [free fall, 自由落体运动]
    variables:
      t:
        of:
          - {name: {en: stone, zh: 石块}}
          - {name: {en: steel ball, zh: 钢球}}
          - {name: {en: bolt, zh: 螺栓}}
      v: {from: 16, to: 40, step: 2}
      n: {is: v/10}
      h: {is: 5*n^2}
    conditions: [v != 20]
    wordings:
      - en: A [[t.name]] is dropped from rest and hits the ground at [[v]] m/s. Ignore air resistance and take g = 10 m/s².
        zh: 一个[[t.name]]从高处由静止开始下落，落地时速度大小为 [[v]] m/s。不计空气阻力，g 取 10 m/s²。
      - en: In an experiment a [[t.name]] is released from rest at the top of a tower. A sensor at the bottom records its landing speed as [[v]] m/s. Ignore air resistance and take g = 10 m/s².
        zh: 实验中，一个[[t.name]]从塔顶由静止释放，传感器测得它落地时的速度大小为 [[v]] m/s。不计空气阻力，g 取 10 m/s²。
    steps:
      - ask:
          en: Find the time it takes to fall, in seconds.
          zh: 求它下落的时间（单位：s）。
        gap:
          en: The time it takes to fall is ______ s.
          zh: 它下落的时间为 ______ s。
        answer: '[[n]]'
        unit: s
        mistakes:
          - answer: '[[2*n]]'
            name: {en: Took the landing speed as the average speed, zh: 把末速度当成了平均速度}
        method: {en: Uses $v = gt$, zh: 正确运用 $v = gt$}
        working:
          en: Using $v = gt$, the time it takes to fall is $[[v]] \div 10 = [[n]]$ s.
          zh: 由 $v = gt$ 得，它下落的时间为 $[[v]] \div 10 = [[n]]$ s。
      - ask:
          en: Find the height it falls from, in metres.
          zh: 求它下落的高度（单位：m）。
        gap:
          en: The height it falls from is ______ m.
          zh: 它下落的高度为 ______ m。
        answer: '[[h]]'
        unit: m
        alone: true
        mistakes:
          - answer: '[[2*h]]'
            name: {en: Left out the factor of one half, zh: 漏掉了系数二分之一}
          - answer: '[[5*n]]'
            name: {en: Forgot to square, zh: 漏掉了平方}
          - answer: '[[h/2]]'
            name: {en: Halved twice, zh: 多乘了一次二分之一}
        method: {en: 'Uses $h = \frac{1}{2}gt^2$', zh: '正确运用 $h = \frac{1}{2}gt^2$'}
        working:
          en: Using $h = \frac{1}{2}gt^2$, the height it falls from is $\frac{1}{2} \times 10 \times [[n]]^2 = [[h]]$ m.
          zh: 由 $h = \frac{1}{2}gt^2$ 得，它下落的高度为 $\frac{1}{2} \times 10 \times [[n]]^2 = [[h]]$ m。
      - ask:
          en: Find the distance it falls in the last second, in metres.
          zh: 求它在最后 1 s 内下落的距离（单位：m）。
        gap:
          en: The distance it falls in the last second is ______ m.
          zh: 它在最后 1 s 内下落的距离为 ______ m。
        answer: '[[v - 5]]'
        unit: m
        alone: true
        mistakes:
          - answer: '[[v]]'
            name: {en: Used the landing speed for the whole last second, zh: 把最后 1 s 当成以末速度匀速下落}
          - answer: '[[5]]'
            name: {en: Found the distance in the first second, zh: 求成了第 1 s 内的位移}
          - answer: '[[h/n]]'
            name: {en: Assumed equal distances in each second, zh: 认为每秒下落的距离相等}
        method: {en: 'Uses $\Delta h = h - \frac{1}{2}g(t - 1)^2$', zh: '正确运用 $\Delta h = h - \frac{1}{2}g(t - 1)^2$'}
        working:
          en: Using $\Delta h = h - \frac{1}{2}g(t - 1)^2$, the distance it falls in the last second is $[[h]] - \frac{1}{2} \times 10 \times [[n - 1]]^2 = [[v - 5]]$ m.
          zh: 由 $\Delta h = h - \frac{1}{2}g(t - 1)^2$ 得，它在最后 1 s 内下落的距离为 $[[h]] - \frac{1}{2} \times 10 \times [[n - 1]]^2 = [[v - 5]]$ m。
hard:
  - about: [stopping distance, 刹车问题]
    variables:
      v: {of: [10, 15, 20, 25, 30]}
      k: {is: 3.6*v}
      r: {from: 0.4, to: 1.2, step: 0.2}
      a: {of: [4, 5, 6, 7.5, 8]}
      b: {is: v^2/(2*a)}
    conditions: [whole(10*b)]
    wordings:
      - en: A car is travelling at [[k]] km/h on a straight road when the driver sees a hazard. The car keeps its speed for the reaction time of [[r]] s, then brakes to rest with a uniform deceleration of [[a]] m/s².
        zh: 汽车以 [[k]] km/h 的速度在平直公路上行驶，司机发现险情后，经过 [[r]] s 的反应时间开始刹车（反应时间内车速不变），刹车后汽车做匀减速直线运动直至停止，加速度大小为 [[a]] m/s²。
      - en: On a straight test track, a car moves at a steady [[k]] km/h. The brakes act [[r]] s after the driver sees a stop signal, and slow the car uniformly at [[a]] m/s² until it stops.
        zh: 在平直试车道上，汽车以 [[k]] km/h 的速度匀速行驶。司机看到停车信号 [[r]] s 后开始刹车，汽车以大小为 [[a]] m/s² 的加速度匀减速直至停止。
    steps:
      - ask:
          en: Find the distance travelled during the reaction time, in metres.
          zh: 求反应时间内汽车行驶的距离（单位：m）。
        gap:
          en: The distance travelled during the reaction time is ______ m.
          zh: 反应时间内汽车行驶的距离为 ______ m。
        answer: '[[v*r]]'
        unit: m
        mistakes:
          - answer: '[[k*r]]'
            name: {en: Didn't change km/h into m/s, zh: 没有把 km/h 换算成 m/s}
        method: {en: Uses $s = vt$, zh: 正确运用 $s = vt$}
        working:
          en: Using $s = vt$, the distance travelled during the reaction time is $([[k]] \div 3.6) \times [[r]] = [[v*r]]$ m.
          zh: 由 $s = vt$ 得，反应时间内汽车行驶的距离为 $([[k]] \div 3.6) \times [[r]] = [[v*r]]$ m。
      - ask:
          en: Find the braking distance, in metres.
          zh: 求从开始刹车到停止汽车行驶的距离（单位：m）。
        gap:
          en: The braking distance is ______ m.
          zh: 从开始刹车到停止汽车行驶的距离为 ______ m。
        answer: '[[b]]'
        unit: m
        mistakes:
          - answer: '[[2*b]]'
            name: {en: Left out the 2 in 2as, zh: 漏掉了 2as 中的 2}
        method: {en: Uses $v^2 = 2as$, zh: 正确运用 $v^2 = 2as$}
        working:
          en: Using $v^2 = 2as$, the braking distance is $[[v]]^2 \div (2 \times [[a]]) = [[b]]$ m.
          zh: 由 $v^2 = 2as$ 得，从开始刹车到停止汽车行驶的距离为 $[[v]]^2 \div (2 \times [[a]]) = [[b]]$ m。
      - ask:
          en: Find the total stopping distance (thinking and braking together), in metres.
          zh: 求从司机发现需要停车到汽车停止，汽车行驶的总距离（单位：m）。
        gap:
          en: The total stopping distance (thinking and braking together) is ______ m.
          zh: 从司机发现需要停车到汽车停止，汽车行驶的总距离为 ______ m。
        answer: '[[v*r + b]]'
        unit: m
        mistakes:
          - answer: '[[b]]'
            name: {en: Left out the thinking distance, zh: 漏掉了反应距离}
          - answer: '[[v*r + 2*b]]'
            name: {en: Left out the 2 in 2as, zh: 漏掉了 2as 中的 2}
          - answer: '[[v*r/2 + b]]'
            name: {en: Let the car slow down during the reaction time, zh: 把反应时间内的运动当成了减速运动}
          - answer: '[[k*r + k^2/(2*a)]]'
            name: {en: Didn't change km/h into m/s, zh: 没有把 km/h 换算成 m/s}
        method: {en: Uses $s = s_1 + s_2$, zh: 正确运用 $s = s_1 + s_2$}
        working:
          en: Using $s = s_1 + s_2$, the total stopping distance (thinking and braking together) is $[[v*r]] + [[b]] = [[v*r + b]]$ m.
          zh: 由 $s = s_1 + s_2$ 得，从司机发现需要停车到汽车停止，汽车行驶的总距离为 $[[v*r]] + [[b]] = [[v*r + b]]$ m。
