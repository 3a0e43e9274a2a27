cases:
  - id: speed-of-light
    language: en
    input: What is the exact speed of light in a vacuum, in metres per second?
    keywords: ["299792458"]
    changes: 0
  - id: largest-planet-zh
    language: zh
    input: 太阳系中最大的行星是哪一颗？
    keywords: [木星]
    changes: 0
  - id: capital
    language: en
    input: What is the capital of Australia?
    keywords: [Canberra]
    changes: 0
  - id: water-formula-zh
    language: zh
    input: 水的化学式是什么？
    keywords: [H2O]
    changes: 0
  - id: hexagon
    language: en
    input: How many sides has a hexagon?
    keywords: ["6"]
    changes: 0
  - id: triangle-angles-zh
    language: zh
    input: 三角形的内角和是多少度？
    keywords: ["180"]
    changes: 0
  - id: playwright
    language: en
    input: Who wrote Romeo and Juliet?
    keywords: [Shakespeare]
    changes: 0
  - id: poet-zh
    language: zh
    input: 《静夜思》的作者是谁？
    keywords: [李白]
    changes: 0
  - id: seasons
    language: en
    input: In one sentence, why does the Earth have seasons?
    rubric: The reply gives the tilt of the Earth's axis as the cause.
    changes: 0
  - id: photosynthesis-zh
    language: zh
    input: 植物进行光合作用时释放什么气体？
    keywords: [[氧气, O2]]
    changes: 0
